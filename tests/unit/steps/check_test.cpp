#include "resources/samples.hpp"
#include "shared/pack/pack.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

/// Each finding as "code x,y".
std::string puzzle_findings(const World& world) {
  std::string text;
  for (const Finding& finding : check_world(world).findings) {
    text += cat(text.empty() ? "" : "; ", finding.code);
    if (finding.cell) text += cat(" ", finding.cell->x, ",", finding.cell->y);
    if (!finding.inputs.empty()) CHECK(wins_puzzle(world, finding.inputs));
  }
  return text;
}

World with_replay(World world, std::string inputs) {
  world.maps.front().edit().replays.push_back({"Mine", std::move(inputs)});
  return world;
}

TEST_CASE("steps: the checker says why a level cannot be won") {
  CHECK(puzzle_findings(puzzle("F")) == "no-start");
  CHECK(puzzle_findings(puzzle("O")) == "no-flag");
  CHECK(puzzle_findings(puzzle("O-13F")) == "flag-too-far 14,0");
  CHECK(puzzle_findings(walled_puzzle({"OJF"})) == "flag-shut-in 2,0");
  CHECK(puzzle_findings(walled_puzzle({"OLMMF"})) == "too-few-keys 4,0");
  CHECK(puzzle_findings(walled_puzzle({"OEJJF"})) == "too-few-crates 4,0");
  CHECK(puzzle_findings(walled_puzzle({"EOJF"})) == "no-win 3,0");
  CHECK(puzzle_findings(walled_puzzle({"GOHxF"})) == "flag-shut-in 3,0; unpaired 0,0; unpaired 2,0");
  CHECK(puzzle_findings(puzzle("OOF")) == "several-starts 0,0");
  CHECK(solve_map(walled_puzzle({"OLMMF"})).status == SolveStatus::unsolvable);
}

TEST_CASE("steps: a win shorter than the saved replay is a shortcut, but slips in the replay are not") {
  const World world = puzzle("O-2F");
  CHECK(puzzle_findings(with_replay(world, "RDRRU")) == "shortcut-shorter 2,0");
  CHECK(puzzle_findings(with_replay(world, "R*1 -*20 D*1 -*20 R*1 -*20 R*1 -*20 U*1")) ==
        "shortcut-shorter 2,0");
  CHECK(puzzle_findings(with_replay(world, "DDXRUDZRR")).empty());
}

TEST_CASE("steps: a thing that some win does without is a shortcut, even if that win is longer") {
  CHECK(puzzle_findings(walled_puzzle({"OEJF"})).empty());
  CHECK(puzzle_findings(walled_puzzle({"EOF"})) == "shortcut-unused 0,0");
  CHECK(puzzle_findings(walled_puzzle({"OEJF", "-NN-", "----"})) == "shortcut-unused 1,0");
  CHECK(puzzle_findings(walled_puzzle({"WOUF"})) == "shortcut-unused 0,0");
}

TEST_CASE("steps: reach tells what is open at first from what opens later") {
  const Reach reach = find_reach(walled_puzzle({"OL-M-M-"}));
  std::string stages;
  for (int x = 0; x < 7; ++x) stages += cat(reach.maps.at(0).stages.get({x, 0}).bits);
  CHECK(stages == "1122200");
}

TEST_CASE("steps: the overlay counts steps from a spawn point and points out partners") {
  const World world = puzzle("O-17N18WxVxUxV");
  const auto marks_at = [&](Point cell) {
    return steps::overlay(world, *world.maps.front(), center_of_cell(cell, {12, 12}));
  };
  CHECK(marks_at({0, 0}).back().text == "13");
  CHECK(marks_at({1, 0}).empty());
  CHECK(marks_at({0, 2}).size() == 2);
}

TEST_CASE(
    "steps: the starter, a new map and the sample are clean, and the sample's levels are solved shortest") {
  CHECK(puzzle_findings(ok(starter_world("steps"))).empty());
  CHECK(puzzle_findings(steps::world_of(steps::new_map({}, "new"_id), &builtin_library())).empty());
  int levels = 0;
  for (const Sample& sample : samples()) {
    const World world = ok(decode_pack(sample.pack, &builtin_library()));
    if (world.maps.front()->rules != steps::rules_name) continue;
    CHECK(puzzle_findings(world).empty());
    for (const auto& map : world.maps) {
      const Solution solution = solve_map(world, map->id);
      CHECK(solution.optimal);
      CHECK(solution.inputs.size() == map->replays.at(0).inputs.size());
      ++levels;
    }
  }
  CHECK(levels >= 5);
}

}  // namespace
}  // namespace skerry::test
