#include "editor/formats/formats.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "tests/support/paths.hpp"
#include "tests/unit/bricks/sketched_level.hpp"

namespace skerry::bricks {
namespace {

std::string codes_of(const World& world) {
  std::string codes;
  for (const Finding& finding : check_world(world).findings)
    codes += (codes.empty() ? "" : " ") + finding.code;
  return codes;
}

TEST_CASE("bricks: the starter and the sample are clean, and each level is won") {
  const World sample = test::ok(load_world((test::source_dir() / "resources/samples/bricks").string())).world;
  CHECK(sample.maps.size() >= 5);
  for (const auto& map : sample.maps) CHECK(map->replays.size() == 1);
  for (const World& world : {sample, test::ok(starter_world("bricks"))}) {
    CHECK(codes_of(world) == "");
    for (const auto& map : world.maps) CHECK(solve_map(world, map->id).status == SolveStatus::solved);
  }
}

TEST_CASE("bricks: the checker flags each fault") {
  CHECK(codes_of(world_with({})) == "no-bricks");
  CHECK(codes_of(world_with(sketched({"5....0....4"}))) == "misses-target no-solution");
  CHECK(codes_of(world_with(sketched({"e.........e"}))) == "starts-solved");
  CHECK(codes_of(world_with(sketched({"4.........4"}, {.shuffled = false}))) == "starts-solved");
  CHECK(codes_of(world_with(sketched({"5.........7"}, {.seed = 3, .targets = {5, 0, 7}}))) == "");
  CHECK(codes_of(world_with(sketched({"44"}, {.shuffled = false, .walls = {{-3, -1, 14, 5}}}))) ==
        "wall-shifts");

  World world = world_with(sketched({"44"}, {.shuffled = false, .walls = {{5, 5, 1, 1}}}));
  Map& map = world.maps[0].edit();
  map.layers[1].edit().entities[0].edit().position.x += 2;
  map.bounds.width = 20;
  Grid& cells = map.layers[0].edit().cells;
  cells = cells.reframed(map.bounds);
  cells.set({17, 2}, Cell::of(0, 1));
  CHECK(codes_of(world) == "brick-off-board wall-crooked");
  CHECK(check_world(world).findings[0].cell == Point{17, 2});
}

TEST_CASE("bricks: a shuffle onto a later fixed brick is mended and flagged") {
  // Seed 3 draws 10,7 first.
  const World world = world_with(sketched({"4", "", "", "", "", "", "", "..........e"}, {.seed = 3}));
  const Finding finding = check_world(world).findings.at(0);
  CHECK(finding.code == "shuffle-clash");
  CHECK(finding.cell == Point{10, 7});
  CHECK(layout_of(played(world))[slot_of({10, 7})].fixed);
  CHECK(solve_map(world).status == SolveStatus::solved);
}

TEST_CASE("bricks: a full area that the shuffle mixes up takes a hint") {
  int flagged = 0;
  for (int seed = 0; seed < 6; ++seed) {
    const World world = world_with(sketched({"7-3.......e"}, {.seed = seed, .walls = {{0, 0, 3, 1}}}));
    flagged += codes_of(world).find("needs-hint") != std::string::npos;
    CHECK(solve_map(world).status == SolveStatus::solved);
  }
  CHECK(flagged > 0);
}

TEST_CASE("bricks: other solutions come with runs that win, and a mere reordering is none") {
  CHECK(codes_of(world_with(sketched({"1+3.......e"}, {.seed = 3}))) == "");
  const World looser = world_with(sketched({"6-2..1-1..7-3..", "+"}, {.seed = 3}));
  const Report report = check_world(looser);
  REQUIRE_FALSE(report.findings.empty());
  for (const Finding& finding : report.findings) {
    CHECK(finding.code == "other-solution");
    CHECK(played(looser, finding.inputs).play().won());
  }
}

TEST_CASE("bricks: a search that runs out of time decides nothing") {
  const World world = world_with(sketched({"13579", "24680", "-+-+-"}, {.shuffled = false}));
  CHECK(solve_map(world, {}, Budget(0)).status == SolveStatus::unknown);
  CHECK(solve_map(world).status == SolveStatus::solved);
}

TEST_CASE("bricks: the overlay follows the layout and the seed") {
  const auto labels_of = [](const Level& level) {
    const World world = world_with(level);
    std::string labels;
    for (const Mark& mark : overlay(world, *world.maps[0], {}))
      labels += mark.text.empty() ? "" : mark.text + "|";
    return labels;
  };
  CHECK(labels_of(sketched({"1--3......07"}, {.seed = 9})) ==
        "1+3 = 4|0 = 0|7 = 7, not 4|Start with seed 9|");
  const World walled = world_with(sketched({"1....2"}, {.walls = {{5, -1, 5, 10}}}));
  CHECK(find_reach(walled).labels == std::vector<std::string>{"area 1", "area 2"});
}

}  // namespace
}  // namespace skerry::bricks
