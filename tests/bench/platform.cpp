// The platform rules' solver and overlay.

#include "editor/formats/formats.hpp"
#include "editor/rules/platform/platform_tools.hpp"
#include "tests/bench/bench.hpp"

namespace skerry::bench {

void time_platform() {
  const World level = ok(starter_world("platform"));
  const double overlay = median_seconds(21, [&] {
    require(!platform::jump_overlay(level, *level.maps[0], Vec2{90, 90}).empty(), "the overlay is empty");
  });
  print({"Jump overlay of a platform level", "", "", time_text(overlay)});

  const std::string work = "Solve the 10 platform maps of the corpus";
  const std::string target = "8 won, in 20 s each";
  if (test::no_corpus()) return print({work, target, "", "SKERRY_CORPUS is not set"});
  std::vector<double> seconds;
  int won = 0;
  for (int number = 1; number <= 10; ++number) {
    const Path file = test::corpus_dir() / "platform" / cat("m", number / 10, number % 10, ".map");
    const World world = ok(load_world(file.string())).world;
    seconds.push_back(
        seconds_for([&] { won += solve_map(world, {}, Budget(20)).status == SolveStatus::solved; }));
  }
  print({work, target, "",
         cat(won, " won; median ", time_text(percentile(seconds, 50)), ", slowest ",
             time_text(percentile(seconds, 100))),
         won >= 8});
}

}  // namespace skerry::bench
