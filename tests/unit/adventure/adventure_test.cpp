#include "editor/document/play/behavior_edits.hpp"
#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/island.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

using test::add_entity;
using test::begin;
using test::entity_at;
using test::ok;
using test::play;

/// A world that only a goal wins, whose hero has no tools.
World adventure(const std::vector<test::Sketch>& sketches) {
  World world = test::sketch_world(sketches, {{"wand", false}, {"shovel", false}, {"compass", false}});
  world.victory.quest = Quest::goal;
  return world;
}

Entity& add_thing(World& world, Point cell, const std::string& type, const std::vector<Behavior>& behaviors,
                  Fields fields = {}, int map = 0) {
  for (const Behavior behavior : behaviors) set_type_behavior(world, type, behavior, true);
  return add_entity(world, map, type, cell, std::move(fields));
}

EntityRef ref_to(World& world, Point cell, int map = 0) {
  return {world.maps[map]->id, entity_at(world, map, cell).id};
}

int count_of(const treasure::Run& run, std::string_view item) {
  return run.inventory.count(treasure::find_item(run.hunt->world, item));
}

bool has_won(const treasure::Run& run) { return run.phase != treasure::Phase::playing; }

bool finds(const World& world, std::string_view code) {
  const Report report = check_world(world);
  return std::any_of(report.findings.begin(), report.findings.end(),
                     [&](const Finding& each) { return each.code == code; });
}

/// Also plays the solution on the world's pack.
void require_solved(const World& world) {
  const Solution solution = solve_map(world, {}, Budget(30));
  INFO(solution.reason);
  REQUIRE(solution.status == SolveStatus::solved);
  const Recording inputs = ok(parse_recording(solution.inputs));
  const Game shipped = ok(replay(ok(decode_pack(ok(encode_pack(world)), &builtin_library())), inputs));
  CHECK(shipped.play().won());
  CHECK(shipped.hash() == ok(replay(world, inputs)).hash());
}

TEST_CASE("adventure: a door takes its item, and a goal wins") {
  World world = adventure({{"..H...."}});
  add_thing(world, {4, 0}, "gate", {Behavior::door}, {{"needs", Choice{"Gem"}}, {"count", int64_t{2}}});
  add_thing(world, {6, 0}, "flag", {Behavior::goal});
  add_thing(world, {1, 0}, "gem", {Behavior::pickup});
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
  CHECK(finds(world, "item-missing"));
  CHECK(finds(world, "goal-unreachable"));

  add_thing(world, {0, 0}, "gem", {});
  treasure::Run run = begin(world);
  play(run, "R*60");
  CHECK(run.hero.cell() == Point{3, 0});
  play(run, "L*40");
  CHECK(count_of(run, "gem") == 2);
  play(run, "R*70");
  CHECK(count_of(run, "gem") == 0);
  CHECK(has_won(run));
  CHECK(check_world(world).findings.empty());
  require_solved(world);
}

TEST_CASE("adventure: a hazard sends the hero back to the last checkpoint") {
  World world = adventure({{"H......"}});
  add_thing(world, {2, 0}, "camp", {Behavior::checkpoint});
  add_thing(world, {5, 0}, "thorn", {Behavior::hazard});
  treasure::Run run = begin(world);
  play(run, "R*50");
  CHECK(run.deaths == 1);
  CHECK(run.hero.cell() == Point{2, 0});
}

TEST_CASE("adventure: the solver gives up on a hero who is hurt too often to read") {
  World world = adventure({{"H...."}});
  add_thing(world, {4, 0}, "flag", {Behavior::goal});
  add_thing(world, {0, 0}, "thorn", {Behavior::hazard}).wires = {{.then = {{Response::say, {}, "Ouch."}}}};
  CHECK(solve_map(world, {}, Budget(1)).status == SolveStatus::unknown);
}

TEST_CASE("adventure: tile kinds have behaviors too") {
  World world = adventure({{"H.,.F", "....."}});
  set_kind_behavior(world, "path", {}, Behavior::pickup, true);
  set_kind_behavior(world, "foliage", {}, Behavior::hazard, true);
  world.victory = {Quest::count, "path", 2};
  CHECK(finds(world, "item-missing"));
  treasure::Run run = begin(world);
  play(run, "R*40");
  CHECK(count_of(run, "path") == 1);
  CHECK(run.ground().kind({2, 0})->name != "path");
  CHECK(run.deaths == 1);
  test::ground_of(world).set({4, 1}, Cell::of(0, island::path));
  require_solved(world);
}

TEST_CASE("adventure: a crate that is pushed onto a plate opens a gate") {
  World world = adventure({{"......#..", "H.....,..", "......#.."}});
  add_thing(world, {2, 1}, "crate", {Behavior::pushable});
  add_thing(world, {6, 1}, "bars", {Behavior::solid});
  add_thing(world, {8, 0}, "flag", {Behavior::goal});
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
  const EntityRef bars = ref_to(world, {6, 1});
  add_thing(world, {4, 1}, "plate", {}).wires = {{.once = true, .then = {{Response::open, bars}}}};
  treasure::Run run = begin(world);
  play(run, "R*31 -*10");
  CHECK(run.hero.cell() == Point{3, 1});
  CHECK(run.footing({6, 1}) == treasure::Footing::land);
  require_solved(world);
}

TEST_CASE("adventure: the solver pushes a crate out of the way") {
  World world = adventure({{"###.###", "H......", "#...###", "#...###"}});
  add_thing(world, {3, 1}, "crate", {Behavior::pushable});
  add_thing(world, {6, 1}, "flag", {Behavior::goal});
  add_thing(world, {5, 1}, "thorn", {Behavior::solid});
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
  entity_at(world, 0, {5, 1}).type = "flag";
  require_solved(world);
}

TEST_CASE("adventure: patrols keep to their path, chasers follow, and the solver times its way past") {
  World world = adventure({{"##.#####", "##.#####", "H.......", "##.#####"}});
  add_thing(world, {2, 0}, "guard", {Behavior::patrol, Behavior::hazard},
            {{"path", Array{{{"", Point{2, 3}}}}}, {"speed", int64_t{6}}});
  add_thing(world, {7, 2}, "flag", {Behavior::goal});
  treasure::Run run = begin(world);
  play(run, "-*30");
  CHECK(run.bodies[0].spot.cell() == Point{2, 3});
  play(run, "-*30");
  CHECK(run.bodies[0].spot.cell() == Point{2, 0});
  play(run, "R*30");
  CHECK(run.deaths == 1);
  require_solved(world);

  add_thing(world, {5, 2}, "hound", {Behavior::chase, Behavior::hazard});
  run = begin(world);
  play(run, "-*100");
  CHECK(run.deaths == 1);
  CHECK(solve_map(world, {}, Budget(0.3)).status != SolveStatus::unsolvable);
}

TEST_CASE("adventure: wires read their conditions first, count, and cannot loop for ever") {
  World world = adventure({{"H...", "...."}});
  add_item(world, "lit", ItemKind::flag);
  add_item(world, "pulls", ItemKind::counter);
  const Reaction pull{Response::give, {}, "pulls"};
  add_thing(world, {0, 1}, "lever", {Behavior::solid}).wires = {
      {.when = Trigger::used, .needs = "lit", .lacks = true, .then = {{Response::give, {}, "lit"}, pull}},
      {.when = Trigger::used,
       .needs = "lit",
       .then = {{Response::give, {}, "lit", -1}, pull, {.response = Response::colors, .asset = "night"_id}}},
      {.when = Trigger::counted,
       .item = "pulls",
       .count = 3,
       .then = {{Response::say, {}, "Done."}, {Response::win}}}};
  treasure::Run run = begin(world);
  play(run, "A*1 -*1");
  CHECK(count_of(run, "lit") == 1);
  play(run, "A*1 -*1");
  CHECK(count_of(run, "lit") == 0);
  CHECK(run.here().map->color_set == "night"_id);
  CHECK_FALSE(has_won(run));
  require_solved(world);

  entity_at(world, 0, {0, 1})
      .wires.push_back({.when = Trigger::counted,
                        .item = "lit",
                        .then = {{Response::give, {}, "lit", -1}, {Response::give, {}, "lit"}}});
  run = begin(world);
  play(run, "A*1");
  CHECK(count_of(run, "pulls") == 1);
  REQUIRE(rename_item(world, 1, "tugs"));
  CHECK(entity_at(world, 0, {0, 1}).wires[2].item == "tugs");
  CHECK_FALSE(finds(world, "broken-wire"));
  world.items.pop_back();
  CHECK(finds(world, "broken-wire"));
}

TEST_CASE("adventure: digging can send the hero to another map, and toggling brings a thing in") {
  World world = adventure({{"H.."}, {"...."}});
  set_field(entity_at(world, 0, {0, 0}).fields, "shovel", true);
  add_thing(world, {0, 0}, "pad", {}, {}, 1);
  add_thing(world, {3, 0}, "flag", {Behavior::goal}, {{"starts_open", true}}, 1);
  const Wire wire{
      .when = Trigger::dug,
      .then = {{Response::toggle, ref_to(world, {3, 0}, 1)}, {Response::go, ref_to(world, {0, 0}, 1)}}};
  add_thing(world, {2, 0}, "mound", {}).wires = {wire};
  CHECK(begin(world).ground(1).spent(0));
  require_solved(world);
}

TEST_CASE("adventure: a box is solid or touched wherever it reaches") {
  World world = adventure({{"H....", ".....", "....."}});
  add_thing(world, {4, 2}, "flag", {Behavior::goal});
  Entity& wall = add_thing(world, {2, 0}, "wall", {Behavior::solid});
  wall.shape = Shape::rectangle;
  wall.position = {32, 0};
  wall.size = {16, 48};
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
  world.maps[0].edit().layers[1].edit().entities.back().edit().size.y = 32;
  require_solved(world);
}

TEST_CASE("adventure: maps that touch connect, on foot and by boat, for the checker too") {
  World world = test::sketch_world({{"H.B~", "####"}, {"####", "~~.."}, {".x"}});
  CHECK(solve_map(world).status == SolveStatus::unsolvable);
  world.maps[1].edit().place = {64, -16};
  world.maps[2].edit().place = {64 + 48, 16};
  CHECK(check_world(world).findings.empty());
  require_solved(world);
  test::ground_of(world, 1).set({3, 1}, Cell::of(0, island::rock));
  CHECK(finds(world, "bone-unreachable"));
}

TEST_CASE("adventure: from the side, the hero jumps as high as the world says") {
  World world = adventure({{"........", "........", ".....###", ".....###", "H....###", "########"}});
  set_field(world.maps[0].edit().fields, "side_view", true);
  add_thing(world, {7, 1}, "flag", {Behavior::goal});
  require_solved(world);
  world.hero.jump = 20;
  CHECK(solve_map(world, {}, Budget(10)).status == SolveStatus::unknown);
  add_thing(world, {2, 0}, "crate", {Behavior::pushable});
  require_solved(world);
}

World random_adventure(Random& random) {
  test::Sketch sketch(4, std::string(6, '.'));
  for (int wall = 0; wall < 7; ++wall) sketch[random.below(4)][random.between(1, 5)] = '#';
  sketch[0][0] = 'H';
  World world = adventure({sketch});
  set_field(world.maps[0].edit().fields, "side_view", random.chance(1, 5));
  add_item(world, "gem");
  std::vector<EntityRef> things;
  for (int index = 0; index < 7; ++index) {
    const Fields fields{{"item", Choice{"gem"}},
                        {"needs", Choice{random.chance(1, 2) ? "gem" : ""}},
                        {"count", int64_t{random.between(1, 2)}},
                        {"starts_open", random.chance(1, 3)},
                        {"to", things.empty() ? EntityRef{} : random.pick(things)}};
    const auto some = [&] { return static_cast<Behavior>(random.below(static_cast<int>(Behavior::goal))); };
    const std::vector<Behavior> behaviors = index == 0            ? std::vector{Behavior::goal}
                                            : random.chance(1, 3) ? std::vector{some(), some()}
                                                                  : std::vector{some()};
    Entity& thing = add_thing(world, {random.between(1, 5), random.below(4)},
                              std::string(1, static_cast<char>('a' + index)), behaviors, fields);
    things.push_back({world.maps[0]->id, thing.id});
    if (!random.chance(1, 2)) continue;
    constexpr std::array responses{Response::open, Response::toggle, Response::give, Response::go};
    thing.wires = {{.when = static_cast<Trigger>(random.below(4)),
                    .item = "gem",
                    .needs = random.chance(1, 3) ? "gem" : "",
                    .lacks = random.chance(1, 2),
                    .once = random.chance(1, 2),
                    .then = {{random.pick(responses), random.pick(things), "gem", random.between(-1, 2)}}}};
  }
  return world;
}

TEST_CASE("adventure: what is called unsolvable is never won by playing at random") {
  int refuted = 0;
  for (int seed = 0; seed < 300; ++seed) {
    CAPTURE(seed);
    Random random(seed);
    const World world = random_adventure(random);
    if (solve_map(world, {}, Budget(0.01)).status != SolveStatus::unsolvable) continue;
    ++refuted;
    Result<Game> game = Game::start(world);
    for (int hold = 0; game && hold < 1500; ++hold) {
      const auto buttons = static_cast<Buttons>(1 << random.below(4) | (random.below(4) << 4));
      for (int tick = random.between(1, 14); tick > 0; --tick) game->tick(buttons);
    }
    CHECK_FALSE((game && game->play().won()));
  }
  CHECK(refuted > 30);
}

TEST_CASE("adventure: an edit keeps the items, the wires that have fired and the crates") {
  World world = adventure({{"H......"}});
  add_thing(world, {1, 0}, "gem", {Behavior::pickup}).wires = {{.once = true}};
  add_thing(world, {2, 0}, "crate", {Behavior::pushable});
  treasure::Run run = begin(world);
  play(run, "R*25 -*10");
  const Point crate = run.bodies[0].cell;
  REQUIRE(crate != Point{2, 0});
  world.items.insert(world.items.begin(), {.name = "coin", .start = 7});
  treasure::carry_over(run, world);
  CHECK(count_of(run, "gem") == 1);
  CHECK(count_of(run, "coin") == 7);
  CHECK(run.fired == std::vector{true});
  CHECK(run.bodies[0].cell == crate);
}

TEST_CASE("adventure: what the hero stands on can be edited away, and edited again before the next tick") {
  World world = adventure({{"H.."}});
  add_thing(world, {0, 0}, "plate", {Behavior::checkpoint});
  treasure::Run run = begin(world);
  play(run, "-*1");
  REQUIRE(run.touching.things().size() == 1);
  world.maps[0].edit().layers[1].edit().entities.pop_back();
  treasure::carry_over(run, world);
  treasure::carry_over(run, world);
  CHECK(run.touching.things().empty());
}

TEST_CASE("adventure: each of a heap of bodies is touched once") {
  World world = adventure({{"H.."}});
  add_item(world, "bites", ItemKind::counter);
  set_type_behavior(world, "moth", Behavior::chase, true);
  for (int i = 0; i < 200; ++i)
    add_entity(world, 0, "moth", {0, 0}).wires = {{.then = {{Response::give, {}, "bites"}}}};
  treasure::Run run = begin(world);
  play(run, "-*5");
  CHECK(count_of(run, "bites") == 200);
}

TEST_CASE("adventure: a hero who is sent back to a start at sea has a boat there") {
  World world = adventure({{"H~"}, {"~~~~"}});
  test::ground_of(world).set({0, 0}, Cell::of(0, island::water));
  add_entity(world, 0, "boat", {0, 0});
  world.maps[1].edit().place = world.maps[0]->place + Point{32, 0};
  treasure::Run run = begin(world);
  play(run, "R*18");
  REQUIRE(run.at == 1);
  run.edit_here().map.edit().layers[0].edit().cells.fill({0, 0, 4, 1}, Cell::of(0, island::rock));
  treasure::rescue_hero(run);
  CHECK(run.place() == treasure::Place{0, {0, 0}});
  CHECK(run.boat == 0);
  CHECK(run.here().boats.size() == 1);
}

}  // namespace
}  // namespace skerry
