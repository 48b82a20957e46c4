#include "editor/formats/formats.hpp"
#include "editor/rules/tools.hpp"
#include "tests/bench/bench.hpp"

namespace skerry::bench {

void time_step_puzzles() {
  if (test::no_corpus())
    return print({"Solve the step puzzles of the corpus", "", "", "SKERRY_CORPUS is not set"});
  for (int level = 1; level <= 6; ++level) {
    const World world =
        ok(load_world(cat(test::corpus_dir().string(), "/steps/level-0", level, ".steps"))).world;
    Solution solution;
    const double seconds = median_seconds(3, [&] { solution = solve_map(world, {}, Budget(10)); });
    const bool shortest = level < 6;
    const double target = shortest ? 0.3 : 3;
    print({cat(shortest ? "Shortest win" : "Any win", " of step puzzle ", level), time_text(target), "",
           cat(time_text(seconds), ", ", solution.inputs.size(), " moves"),
           seconds <= target && solution.status == SolveStatus::solved && (solution.optimal || !shortest)});
  }
}

}  // namespace skerry::bench
