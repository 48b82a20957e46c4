#include "editor/rules/map_groups.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "shared/world/map_index.hpp"
#include "shared/world/neighbors.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

using namespace skerry;
using namespace skerry::test;

namespace {

/// Each finding as "code map:x,y", with a "?" after a warning.
std::string findings_of(const World& world) {
  std::string text;
  for (const Finding& finding : check_world(world).findings) {
    text += cat(text.empty() ? "" : " ", finding.code, finding.severity == Severity::warning ? "? " : " ",
                index_of(world.maps, finding.map));
    if (finding.cell) text += cat(":", finding.cell->x, ",", finding.cell->y);
  }
  return text;
}

void check_fault(const World& world, const std::string& findings) {
  CHECK(findings_of(world) == findings);
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
}

void check_winnable(const World& world) {
  const Solution solution = solve_map(world);
  REQUIRE_MESSAGE(solution.status == SolveStatus::solved, solution.reason);
  CHECK(ok(replay(world, ok(parse_recording(solution.inputs)))).play().won());
}

}  // namespace

TEST_CASE("checker: the starter world is sound") {
  const World world = ok(starter_world("treasure"));
  CHECK(findings_of(world) == "");
  check_winnable(world);
  CHECK(refusal(starter_world("chess")) == doctest::Contains("treasure"));
}

TEST_CASE("checker: each planted fault is found where it is") {
  check_fault(sketch_world({{"..x"}}), "no-hero 0");
  check_fault(sketch_world({{"H.."}}), "no-bones 0");
  check_fault(sketch_world({{"#H#x", "###."}}), "start-blocked 0:1,0");
  check_fault(sketch_world({{"xHD~x"}}), "boat-on-land 0:2,0 bone-unreachable 0:4,0");
  check_fault(sketch_world({{"xH.X"}}), "bone-not-diggable 0:3,0");
  check_fault(sketch_world({{"xH#.", "..#x"}}), "bone-unreachable 0:3,1");
  check_fault(sketch_world({{"xHL.kx"}}), "item-behind-obstacle 0:4,0 bone-unreachable 0:5,0");
  check_fault(sketch_world({{"xHR.bx"}}), "item-behind-obstacle 0:4,0 bone-unreachable 0:5,0");
  check_fault(sketch_world({{"xHS"}, {"Ebx"}}), "item-behind-obstacle 1:1,0 bone-unreachable 1:2,0");
  check_fault(sketch_world({{"HkL.L.x"}}), "too-few-keys 0:4,0");
  check_fault(sketch_world({{"HbRR.x"}}), "too-few-bombs 0:3,0");
  check_fault(sketch_world({{"xHC"}, {"..x"}}), "broken-link 0:2,0 bone-unreachable 1:2,0");
}

TEST_CASE("checker: findings name the entity and the missing item") {
  World world = sketch_world({{"xHF.x"}});
  const Report report = check_world(world);
  REQUIRE(report.findings.size() == 1);
  CHECK(report.has_errors());
  CHECK(report.findings[0].entity == entity_at(world, 0, {4, 0}).id);
  CHECK(report.findings[0].message.find("needs the machete") != std::string::npos);
}

TEST_CASE("checker: a cave with no way back is fatal only if it cannot be left for last") {
  World world = sketch_world({{"CxHC"}, {"E.x"}, {"E.x"}});
  const auto strand = [&](int map) {
    remove_entity(world, map, {0, 0});
    add_entity(world, map, "hero", {0, 0});
  };
  strand(1);
  CHECK(findings_of(world) == "no-way-back? 0:0,0");
  check_winnable(world);
  strand(2);
  check_fault(world, "no-way-back 0:0,0 no-way-back 0:3,0 bone-cut-off 2:2,0");
}

TEST_CASE("checker: links to what is gone, unused maps and unknown items are reported") {
  World world = sketch_world({{"xHCk"}, {"E."}, {".."}});
  set_field(entity_at(world, 0, {3, 0}).fields, "item", Choice{"lasso"});
  set_field(entity_at(world, 1, {0, 0}).fields, "to", EntityRef{world.maps[0]->id, "gone"_id});
  CHECK(findings_of(world) == "unknown-item? 0:3,0 broken-link? 1:0,0 map-unused? 2");
  world.maps.resize(1);
  CHECK(findings_of(world) == "broken-link 0:2,0 unknown-item? 0:3,0");
}

TEST_CASE("checker: a game is checked with the maps that bear on it, and no others") {
  World world = sketch_world({{"Hx"}, {"HC"}, {"Ex"}, {"H."}, {".x"}, {"H."}});
  const auto around = [&](int index) {
    std::string text;
    const World part = MapGroups(world).world_around(index);
    for (const auto& map : part.maps) text += map->rules.empty() ? "-" : cat(index_of(world.maps, map->id));
    return text;
  };
  set_field(entity_at(world, 1, {1, 0}).fields, "to", MapRef{world.maps[2]->id});
  set_field(entity_at(world, 2, {0, 0}).fields, "to", MapRef{world.maps[1]->id});
  world.maps[4].edit().place = world.maps[3]->place + Point{0, 16};
  CHECK(around(0) == "0");
  CHECK(around(2) == "-12");
  CHECK(around(3) == "-34");
  CHECK(around(5) == "-5");
  CHECK(findings_of(world) == "no-bones? 5");

  const Reaction open{Response::open, {{}, entity_at(world, 0, {0, 0}).id}};
  entity_at(world, 5, {0, 0}).wires = {{.then = {open}}};
  CHECK(around(5) == "05");
  edit_entity_type(world, "sign")->fields.push_back({"to", MapRef{world.maps[2]->id}});
  CHECK(around(5) == "012345");
}

TEST_CASE("checker: the index of maps finds the neighbors that a look at each would") {
  World world;
  Random random(1);
  for (int i = 0; i < 300; ++i) {
    world.maps.emplace_back(Map{.id = fresh_id(random),
                                .place = {16 * random.between(-9, 9), 16 * random.between(-9, 9)},
                                .bounds = {0, 0, random.between(1, 4), random.between(1, 4)}});
  }
  const MapIndex index(world);
  CHECK(index.find("gone"_id) == -1);
  for (int i = 0; i < std::ssize(world.maps); ++i) {
    CHECK(index.find(world.maps[i]->id) == i);
    CHECK(same_items(index.neighbors(*world.maps[i]), neighbors_of(world, *world.maps[i])));
  }
}

TEST_CASE("solver: it wins where the order or the place of things matters") {
  const std::vector<std::vector<Sketch>> worlds{
      {{"HB~x~~x", "~~~~~~~"}},                 // Islands of one cell.
      {{"xHB~~.B~~x", "##~x~#####"}},           // Two seas, and boats that stay where they were left.
      {{"x.L.Hk.L.k.x"}},                       // Only one lock gives the key back.
      {{"xR#..", "#.bH.", "xR#.."}},            // One bomb must do for two walls.
      {{"x.R.H.RbbS", "####b#####"}, {"E.x"}},  // Too few bombs unless the right wall goes first.
      {{"qHQ~w~F.x", "mr#######"}},             // Keys for the boat, a fish, and foliage cut from the water.
      {{"H.C.x"}, {"E."}},                      // A cave that fills a passage.
      {{"HB~~C"}, {"E.C"}, {"xE"}},             // A cave in the sea, and one within it.
  };
  for (size_t i = 0; i < worlds.size(); ++i) {
    CAPTURE(i);
    check_winnable(sketch_world(worlds[i]));
  }
  check_winnable(sketch_world({{"xH.B~s"}}, {{"shovel", false}}));
}

TEST_CASE("solver: bones are dug from beside them, and from under what can be cleared") {
  World world = sketch_world({{"HmbF.R.L", "k......."}});
  for (const int x : {3, 5, 7}) add_entity(world, 0, "bone", {x, 0});
  check_winnable(world);
}

TEST_CASE("solver: corners, unsailed seas and bombs afloat give no way through") {
  CHECK(solve_map(sketch_world({{"H#", "#x"}})).status == SolveStatus::unsolvable);
  CHECK(solve_map(sketch_world({{"HB~.~~x"}})).status == SolveStatus::unsolvable);
  CHECK(solve_map(sketch_world({{"H#~", "#Bx"}})).status == SolveStatus::unsolvable);
  CHECK(solve_map(sketch_world({{"bHB~Rx"}})).status == SolveStatus::unsolvable);
}

TEST_CASE("solver: a long wall among scattered rubble takes exactly as many bombs as it is thick") {
  Sketch sketch(40, std::string(30, '.') + "RRRR..");
  for (int i = 0; i < 100; ++i) sketch[2 + i / 10 * 3][2 + i % 10 * 2] = 'R';
  sketch[0][0] = 'H';
  sketch[20][35] = 'x';
  check_winnable(sketch_world({sketch}, {{"bombs", int64_t{4}}}));
  const Report report = check_world(sketch_world({sketch}, {{"bombs", int64_t{3}}}), Budget(60));
  CHECK(report.solution.status == SolveStatus::unsolvable);
  CHECK(report.findings.at(0).code == "too-few-bombs");
  CHECK(report.findings.at(0).cell.value().x == 33);
}

TEST_CASE("solver: what it can neither win nor rule out is unknown") {
  World world = sketch_world({{"HmF#x"}});
  world.tile_kinds.emplace_back(TileKind{.name = "foliage", .cuttable = true});
  CHECK(solve_map(world).status == SolveStatus::unknown);

  const World starter = ok(starter_world("treasure"));
  const std::atomic<bool> cancel = true;
  CHECK(solve_map(starter, {}, Budget(0)).status == SolveStatus::unknown);
  CHECK(solve_map(starter, {}, Budget(60, &cancel)).status == SolveStatus::unknown);
  CHECK_FALSE(check_world(starter, Budget(0)).complete);
}

TEST_CASE("checker: the overlay says with what each cell is reached") {
  const Reach reach = find_reach(sketch_world({{"HB~mF.#."}}));
  CHECK(reach.labels == std::vector<std::string>{"on foot", "by boat", "with the machete"});
  std::string stages;
  for (int x = 0; x < 8; ++x) stages += cat(reach.maps.at(0).stages.get({x, 0}).bits);
  CHECK(stages == "12223300");
}

TEST_CASE("checker: a replay that an edit breaks is reported where it goes wrong") {
  World world = sketch_world({{"Hx....x", "......."}});
  const std::string inputs = "C*1 CR*1 R*1 A*1 R*50 A*1";
  world.maps[0].edit().replays = {{"Best", inputs}};
  const Trace before = ok(trace_replay(world, {}, {.inputs = inputs}));
  CHECK(check_world(world).replays.at(0).won);
  CHECK(before.hash == ok(replay(world, ok(parse_recording(inputs)))).hash());
  CHECK(before.steps.back() == Trace::Step{before.ticks, world.maps[0]->id, {6, 0}, Deed::find});
  CHECK_FALSE(find_departure(before, before));

  ground_of(world).set({4, 0}, Cell::of(0, island::rock));
  CHECK(findings_of(world) == "replay-lost 0:4,0");
  CHECK(check_world(world).solution.status == SolveStatus::solved);
  CHECK(find_departure(ok(trace_replay(world, {}, {.inputs = inputs})), before).value().cell == Point{4, 0});
  world.maps[0].edit().replays = {{"Typo", "R*x"}};
  CHECK(findings_of(world) == "replay-broken 0");
}

TEST_CASE("checker: the editor can list a rule set's fields") {
  CHECK(map_fields("treasure").size() == 4);
  const std::vector<FieldDefinition> fields =
      start_fields(sketch_world({{"H"}}, {{"bombs", int64_t{4}}}), "treasure");
  for (const treasure::ItemFacts& item : treasure::items)
    CHECK(treasure::find_named(fields, item.hero_field));
  CHECK(fields.at(treasure::find_named(fields, "bombs").value()).initial == Value(int64_t{4}));
}
