#include "editor/formats/formats.hpp"
#include "editor/rules/bricks/arrange.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "tests/bench/bench.hpp"

namespace skerry::bench {

void time_bricks() {
  if (test::no_corpus()) return;
  const World world = ok(load_world((test::corpus_dir() / "bricks/levels.bricks").string())).world;
  const auto time_levels = [&](std::string_view work, const std::function<bool(const Map&)>& succeeds) {
    std::vector<double> seconds;
    seconds.reserve(world.maps.size());
    for (const auto& map : world.maps)
      seconds.push_back(median_seconds(3, [&] { require(succeeds(*map), cat(work, ": ", map->name)); }));
    print({cat(work, ", each of ", seconds.size(), " brick levels"), "", "",
           cat(time_text(percentile(seconds, 50)), " median, ",
               time_text(*std::max_element(seconds.begin(), seconds.end())), " at most")});
  };
  time_levels("Solve",
              [&](const Map& map) { return solve_map(world, map.id).status == SolveStatus::solved; });
  time_levels("Find a solution without the stored one", [&](const Map& map) {
    return bricks::find_arrangements({world, map}, INT64_MAX, Budget(20), [](const auto&) { return true; }) ==
           SearchEnd::accepted;
  });
  time_levels("Check, with other solutions", [&](const Map& map) {
    std::vector<Finding> findings;
    std::vector<Id> covered;
    return bricks::check(world, map.id, {}, findings, covered).status == SolveStatus::solved;
  });
  time_levels("Overlay for a frame",
              [&](const Map& map) { return !bricks::overlay(world, map, {}).empty(); });
}

}  // namespace skerry::bench
