// The generator, the checker, the solver and the sample.

#include "editor/rules/tools.hpp"
#include "editor/formats/formats.hpp"
#include "editor/rules/survival/bot.hpp"
#include "runtime/game/game.hpp"
#include "shared/generators/regenerate.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/paths.hpp"
#include "tests/unit/survival/camp.hpp"

namespace skerry::survival {
namespace {

using test::camp;
using test::generated;
using test::ok;
using test::set_on;
using test::things_of;

doctest::String codes_of(const World& world) {
  const Report report = check_world(world);
  CHECK(report.has_errors() == (report.solution.status == SolveStatus::unsolvable));
  std::string codes;
  for (const Finding& finding : report.findings) codes += (codes.empty() ? "" : " ") + finding.code;
  return codes.c_str();
}

int in_ruins(const Map& map, std::string_view field) {
  int total = 0;
  for (const Entity* ruin : things_of(map, "ruin")) total += number_of(find_field(ruin->fields, field));
  return total;
}

World stocked(const test::Sketch& sketch) {
  return camp(sketch, {{"keys", int64_t{1}}, {"chips", int64_t{6}}, {"backups", int64_t{8}}});
}

TEST_CASE("survival: a generated island is the landmass, with the item budget in its ruins") {
  for (int seed = 0; seed < 5; ++seed) {
    const World world = generated({"survival", seed});
    const Map& map = *world.maps[0];
    CHECK(map.rules == "survival");
    CHECK(test::ground_of(map) == test::ground_of(ok(generate_maps({"landmass", seed}, map.id, 8)).front()));
    const auto huts = std::ssize(things_of(map, "hut"));
    CHECK((huts >= 10 && huts <= 12));
    CHECK((in_ruins(map, "keys") == huts + 2 && in_ruins(map, "chips") == 7 * huts));
    CHECK((in_ruins(map, "backups") == 50 && in_ruins(map, "food") == 2 * huts));
    CHECK(codes_of(world) == "");
  }
  CHECK(in_ruins(*generated({"survival", 1, {{"supplies", 0}}}).maps[0], "backups") == 23);
  CHECK(find_generator("landmass", "survival") == find_generator("survival"));
  CHECK_FALSE(find_generator("cave", "survival"));
}

TEST_CASE("survival: regenerating keeps a moved hut and a ruin's edited contents") {
  World world = generated({"survival", 1});
  const Entity hut = *things_of(*world.maps[0], "hut")[0];
  const Entity ruin = *things_of(*world.maps[0], "ruin")[0];
  set_on(world, test::cell_of(ruin), "mod_chips", int64_t{7});
  test::entity_at(world, 0, test::cell_of(hut)).position = {8, 8};
  const World other = ok(Regenerator(world, world.maps[0]->id).with({"survival", 2}));
  CHECK(find_entity(*other.maps[0], hut.id)->position == Vec2{8, 8});
  CHECK(find_entity(*other.maps[0], ruin.id)->position != ruin.position);
  CHECK(in_ruins(*other.maps[0], "mod_chips") == 7);

  const World hunt = generated({"landmass", 1});
  const World changed = ok(Regenerator(hunt, hunt.maps[0]->id).with({"survival", 1}));
  CHECK((changed.maps[0]->rules == "survival" && things_of(*changed.maps[0], "bone").empty()));
  CHECK(codes_of(changed) == "");
}

TEST_CASE("survival: a new world every game is a new island that can be won") {
  World world = generated(test::preset_recipe("survival", "Islet", 1));
  set_field(world.maps[0].edit().fields, new_world_field, true);
  const World packed = ok(decode_pack(ok(encode_pack(world)), world.library));
  const World dealt = ok(deal_world(packed, 5));
  CHECK(test::ground_of(*dealt.maps[0]) != test::ground_of(*world.maps[0]));
  CHECK(codes_of(dealt) == "");
}

TEST_CASE("survival: the list of open cells says what the map does") {
  const World world = generated(test::preset_recipe("survival", "Islet", 1));
  const Island listed(world, world.maps[0]->id);
  Island unlisted = listed;
  REQUIRE_FALSE(listed.open_cells.empty());
  unlisted.open_cells.clear();
  const Rect cells = listed.map.bounds.grown(1);
  int differences = 0;
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) differences += listed.open({x, y}) != unlisted.open({x, y});
  }
  CHECK(differences == 0);
}

TEST_CASE("survival: the checker proves what cannot be won") {
  CHECK(codes_of(stocked({"@..", "hpd"})) == "");
  CHECK(codes_of(stocked({"...", "hpd"})) == "no-start");
  CHECK(codes_of(stocked({"@..#p", "hpd#u"})) == "portal-unreachable place-unreachable");
  CHECK(codes_of(stocked({"@hd"})) == "satellite-unreachable");
  CHECK(codes_of(stocked({"@.."})) == "no-hut no-satellite");
  CHECK(codes_of(camp({"@..u", "hpd."})) == "no-key too-few-chips too-few-backups");

  World world = camp({"@..", "hpd"}, {{"satellite_chips", int64_t{1}}, {"backups", int64_t{4}}});
  set_on(world, {0, 1}, "unlocked", true);
  set_on(world, {0, 1}, "repaired", true);
  CHECK(codes_of(world) == "too-few-backups");
  set_on(world, {0, 0}, "backups", int64_t{5});
  CHECK(codes_of(world) == "");
  test::add_entity(world, 0, "portal", {0, 1});
  test::add_entity(world, 0, "portal", {-4, 1});
  test::ground_of(world).set({0, 0}, Cell::of(0, island::rock));
  test::entity_at(world, 0, {1, 1}).position = center_of_cell({2, 0}, {16, 16});
  CHECK(codes_of(world) == "start-blocked place-ignored place-ignored");
}

TEST_CASE("survival: the fewest backups are a warning, and the solver finds the luck for them") {
  const World world = stocked({"@" + std::string(159, '.'), "hpd" + std::string(157, '.')});
  CHECK(codes_of(world) == "backups-need-luck");
  CHECK(solve_map(world).status == SolveStatus::solved);
  CHECK(solve_map(world, {}, Budget(0)).status == SolveStatus::unknown);
}

TEST_CASE("survival: the solver tours an island of ten times the usual size") {
  const World world = generated({"survival", 3, {{"width", 512}, {"height", 512}}});
  const Solution solution = solve_map(world, {}, Budget(600));
  REQUIRE(solution.status == SolveStatus::solved);
  CHECK(ok(replay(world, ok(parse_recording(solution.inputs)))).play().won());
}

TEST_CASE("survival: a walk that nobody can survive is undecided, with a warning") {
  World world = stocked({"@" + std::string(1600, '.') + "h", "d" + std::string(1601, '#')});
  set_on(world, {0, 0}, "backups", int64_t{11});
  CHECK(codes_of(world) == "too-harsh");
  CHECK(solve_map(world).status == SolveStatus::unknown);
}

TEST_CASE("survival: ruins with no contents of their own share the usual budget") {
  World world = camp({"@..u", "hpd."});
  test::entity_at(world, 0, {3, 0}).fields.clear();
  CHECK(test::land_on(world).conditions[0].stock == Stock{3, 7, 14, 2, 0, 0});
  CHECK(codes_of(world) == "");
}

TEST_CASE("survival: the starter and a new map can be won, and the solver can lose too") {
  World world = ok(starter_world("survival"));
  CHECK(codes_of(world) == "");
  world.maps = {ok(find_rule_tools("survival"))->new_map(world, "cave"_id)};
  CHECK(codes_of(world) == "");
  CHECK(solve_map(world).inputs.size() < 1500);
  Run run = test::land_on(world);
  Ways ways = *Ways::of(*run.island, {});
  test::take(run, play_to(Ending::defeat, run, ways, {}).value_or(""));
  CHECK(run.ending == Ending::defeat);
}

TEST_CASE("survival: the sample's replays reach each ending, also from its pack") {
  const World world = ok(load_world((test::source_dir() / "resources/samples/survival").string())).world;
  const World packed = ok(decode_pack(ok(encode_pack(world)), world.library));
  CHECK(codes_of(world) == "");
  std::vector<Ending> reached;
  for (const Replay& saved : world.maps[0]->replays) {
    const Recording inputs = ok(parse_recording(saved.inputs));
    Run run = test::land_on(world);
    for (const auto& [input, ticks] : inputs.holds) test::take(run, std::string(ticks, input.turn.letter));
    reached.push_back(run.ending);
    CHECK(saved.ending.empty() == (run.ending == Ending::victory));
    if (run.ending == Ending::defeat)
      CHECK((run.health > 0 && run.satellite_works() && run.open_portals() > 0));
    CHECK(ok(replay(packed, inputs)).hash() == ok(replay(world, inputs)).hash());
  }
  CHECK(reached == std::vector{Ending::victory, Ending::defeat, Ending::death});
}

}  // namespace
}  // namespace skerry::survival
