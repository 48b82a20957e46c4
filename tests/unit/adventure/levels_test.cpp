#include "editor/rules/levels.hpp"

#include "resources/builtin.hpp"
#include "runtime/game/level_select.hpp"
#include "runtime/game/player.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/files.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

/// A hunt with one cave, right of the hero, that holds a new level.
World hunt_with_level(const RuleTools& rules) {
  World world = test::sketch_world({{"HC."}});
  append_map(world, rules.new_map(world, "level"_id));
  set_field(test::entity_at(world, 0, {1, 0}).fields, "to", EntityRef{"level"_id, {}});
  return world;
}

TEST_CASE("levels: each rule set serves as a cave, which can be left and whose reward is won") {
  for (const RuleTools& rules : rule_tools()) {
    if (!rules.new_map) continue;
    INFO(rules.name);
    World world = hunt_with_level(rules);
    CHECK(levels_of(world).empty());
    treasure::Run run = test::begin(world);
    test::play(run, "R*3 -*2");
    CHECK(run.trial.has_value());
    test::play(run, "B*1");
    CHECK_FALSE(run.trial.has_value());
    CHECK(run.bones() == 0);

    const Solution solution = solve_map(world, {}, Budget(30));
    REQUIRE(solution.status == SolveStatus::solved);
    const Recording inputs = test::ok(parse_recording(solution.inputs));
    const World shipped = test::ok(decode_pack(test::ok(encode_pack(world)), &builtin_library()));
    CHECK(test::ok(replay(shipped, inputs)).hash() == test::ok(replay(world, inputs)).hash());
    CHECK(test::ok(replay(world, paced(inputs))).play().won());
  }
}

TEST_CASE("levels: a cave's item opens the way to a bone") {
  World world = test::sketch_world({{"CHLx"}});
  append_map(world, test::ok(find_rule_tools("steps"))->new_map(world, "level"_id));
  Fields& cave = test::entity_at(world, 0, {0, 0}).fields;
  cave = {{"to", EntityRef{"level"_id, {}}}, {"reward", Choice{"key"}}};
  CHECK(solve_map(world).status == SolveStatus::solved);
  Grid& cells = world.maps[1].edit().layers.front().edit().cells;
  cells = Grid(cells.bounds());
  const Report report = check_world(world);
  CHECK(report.solution.status == SolveStatus::unsolvable);
  CHECK(std::any_of(report.findings.begin(), report.findings.end(),
                    [](const Finding& each) { return each.code == "cave-unwinnable"; }));
}

TEST_CASE("levels: the menu unlocks a level for each win, and a later game remembers") {
  World world{.title = "Two", .library = &builtin_library()};
  append_map(world, test::ok(find_rule_tools("steps"))->new_map(world, "one"_id));
  append_map(world, test::ok(find_rule_tools("platform"))->new_map(world, "two"_id));
  const auto open = [&](const std::string& progress) {
    return test::ok(Player::open(world, 0, nullptr, progress));
  };
  Commands commands = 0;
  const auto press = [&](Player& player, std::string_view key) {
    for (const bool down : {true, false}) player.controls().key(key, down);
    for (int frame = 0; frame < 30; ++frame) commands |= player.advance(1.0 / 60);
  };
  const auto in_level = [](const Player& player) {
    return player.game().play().handling().steering != Steering::direct;
  };

  const auto first = open("");
  for (const char* key : {"ArrowRight", "Space"}) press(*first, key);
  CHECK_FALSE(in_level(*first));
  for (const char* key : {"ArrowLeft", "Space"}) press(*first, key);
  REQUIRE(in_level(*first));
  for (const char letter : solve_map(world).inputs)
    press(*first, letter == 'U'   ? "ArrowUp"
                  : letter == 'D' ? "ArrowDown"
                  : letter == 'L' ? "ArrowLeft"
                                  : "ArrowRight");
  CHECK((commands & command_keep_progress) != 0);

  const auto second = open(first->progress());
  press(*second, "Space");
  CHECK(in_level(*second));
  CHECK(second->game().play().camera().map == "two"_id);
  press(*second, "Backspace");
  CHECK_FALSE(in_level(*second));
}

TEST_CASE("levels: the example rule set makes, solves and replays a world") {
  const test::Scratch folder;
  const auto skerry = [&](std::vector<std::string> words) {
    words.insert(words.begin(), test::bin_dir() / "skerry-footprints");
    const test::Ran ran = test::run(folder.path(), words);
    REQUIRE_MESSAGE(ran.exit_code == 0, ran.err);
    return ran.out;
  };
  skerry({"new", "beach", "--rules", "footprints"});
  folder.write("inputs", skerry({"solve", "beach"}));
  CHECK(skerry({"replay", "beach", "--inputs", "inputs"}).starts_with("won after 14 ticks"));
  skerry({"render", "beach", "-o", "beach.gif"});
}

}  // namespace
}  // namespace skerry
