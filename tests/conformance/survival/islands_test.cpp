#include "editor/formats/playable.hpp"
#include "editor/rules/tools.hpp"
#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry::test {

TEST_CASE("survival: the model game's islands are won" * doctest::skip(no_corpus())) {
  Meaning meaning{.rules = "survival", .tiles = {{1, "water"}}};
  for (const int gid : {12, 13, 14, 15, 32, 33, 34}) meaning.tiles.emplace_back(gid, "solid");
  for (int number = 1; number <= 4; ++number) {
    CAPTURE(number);
    World world = open_tiled(corpus_dir() / "islands" / cat("survival-", number, ".tmj"));
    ok(give_meaning(world, meaning));
    const Report report = check_world(world);
    CHECK(report.findings.empty());
    CHECK_MESSAGE(report.solution.status == SolveStatus::solved, report.solution.reason);
  }
}

}  // namespace skerry::test
