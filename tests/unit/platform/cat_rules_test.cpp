// The platform rules that the corpus does not cover, and the game around them.

#include "editor/formats/playable.hpp"
#include "shared/looks/looks.hpp"
#include "tests/support/rooms.hpp"

namespace skerry::test {
namespace {

using platform::Block;

void hold_for(Game& game, Buttons buttons, int ticks) {
  for (int tick = 0; tick < ticks; ++tick) game.tick(buttons);
}
void paint_block(World& world, Point cell, Block block) {
  world.maps[0].edit().layers[0].edit().cells.set(cell, Cell::of(0, static_cast<int>(block)));
}

TEST_CASE("platform: an egg takes 31 unbroken ticks, and action must be let go between eggs") {
  Played level(room_world({".H..D", "XXXXX"}));
  CHECK(level.play("-*1 A*30 -*1 RA*30").run.eggs.empty());
  CHECK(level.cat().at == Point{8, 0});
  CHECK(level.play("A*100").run.eggs == std::vector<Point>{{6, 0}});
  CHECK(level.play("L*1 A*31").run.eggs.back() == Point{9, 0});
  CHECK(Played(room_world({".H..D"})).lay(1).run.eggs.empty());
}

TEST_CASE("platform: any cat breathes fire once the eighth egg is laid") {
  const World world = room_world({"BHBD", "XXXX"});
  CHECK(Played(world).lay(7).play("A*31").run.burnt.empty());
  Played level(world);
  CHECK(level.lay(7).play("A*32").run.burnt == std::vector<Point>{{2, 0}});
  CHECK(level.play("R*12").run.won);
}

TEST_CASE("platform: the last switch flipped decides all gates, and a laser is a plain block") {
  Played level(room_world({"HWWGL", "XXXXX"}));
  CHECK(level.play("R*4").run.gates_open);
  CHECK(level.play("R*40").cat().at.x == 24);
  CHECK_FALSE(level.play("L*8").run.gates_open);
  CHECK(level.run.levers_on == std::vector<Point>{{1, 0}});
}

TEST_CASE("platform: spikes that face a door or a spawn leave a corpse at the cat's middle") {
  CHECK(Played(room_world({"..D", "HSX", "XXX"})).play("R*4").run.corpses[0] == Rect{5, 8, 6, 1});
  CHECK(Played(room_world({".D.", "HSX", "XXX"})).play("R*4").run.corpses[0] == Rect{5, 12, 6, 1});
}

TEST_CASE("platform: a loss reloads after 60 ticks, and only once if reset comes first") {
  const World world = room_world({"H.S.D", "XXXXX"});
  Played lost(world);
  CHECK(lost.play("R*12 -*59").run.cats.empty());
  CHECK(lost.play("R*1").cat().at.x == 1);
  CHECK(lost.run.corpses.empty());
  Played reset(world);
  CHECK(reset.play("R*12 -*9 RC*5 -*99").cat().at.x == 5);
  CHECK(reset.run.tally.cats == 2);
  CHECK(reset.run.tally.losses == 1);
}

TEST_CASE("platform: each spawn makes a cat, and they block each other") {
  Played level(room_world({"H.H.X", "XXXXX"}));
  level.play("R*40");
  CHECK(level.run.cats[0].at.x == 16);
  CHECK(level.run.cats[1].at.x == 24);
}

TEST_CASE("platform: a win ends after 60 ticks whatever is pressed, and its figures go on") {
  Game first = ok(Game::start(room_world({"H...D", "XXXXX"})));
  hold_for(first, button_right, 28);
  REQUIRE(first.play().won());
  hold_for(first, button_choose, 59);
  CHECK_FALSE(first.play().finished());
  first.tick({});
  CHECK(first.play().finished());

  // With no door, the cat faces that of the level before, and so burns what is on its right.
  Game second = ok(Game::start(room_world({"BHB", "XXX"}), {.hero = first.play().carried()}));
  for (int egg = 0; egg < 8; ++egg) {
    second.tick({});
    hold_for(second, button_use, 31);
  }
  second.tick(Buttons{button_use});
  CHECK(second.play().deed() == Deed{Deed::find, {2, 0}});
  CHECK(platform::summary(second.play().carried()) == "Time 0:04\n2 cats, 8 eggs laid\n0 deaths with no egg");
}

TEST_CASE("platform: play starts at the cursor, and goes on while the designer paints") {
  World world = room_world({"H.......", "........", "XXXXXXXX"});
  Game game = ok(Game::start(world, {.cell = Point{4, 2}}));
  CHECK(cell_at(game.play().camera().hero, {12, 12}) == Point{4, 1});
  paint_block(world, {4, 1}, Block::wall);
  paint_block(world, {7, 1}, Block::door);
  game.change_world(world);
  game.tick({});
  CHECK(cell_at(game.play().camera().hero, {12, 12}) == Point{4, 0});
  hold_for(game, button_right, 30);
  CHECK(game.play().won());
  CHECK(refusal(Game::start(room_world({"..D"}))) == doctest::Contains("no spawn"));
}

TEST_CASE("platform: foreign tiles, a hero, any origin and any cell size play the same") {
  const World own = room_world({"H.....D", "XXXSXXX"});
  Map map{.id = "far"_id, .bounds = {-9, -5, 7, 2}, .cell_size = {32, 20}, .tilesets = {"foreign"_id}};
  Layer tiles = make_layer(map, "tiles"_id, "Tiles", LayerKind::tiles);
  tiles.cells.fill({-9, -4, 7, 1}, Cell::of(0, 0));
  tiles.cells.set({-6, -4}, Cell::of(0, 1));
  tiles.cells.set({-3, -5}, Cell::of(0, 2));
  Layer things = make_layer(map, "things"_id, "Things", LayerKind::entities);
  things.entities.emplace_back(
      Entity{.id = "h"_id, .type = "hero", .position = center_of_cell({-9, -5}, map.cell_size)});
  map.layers = {tiles, things};
  World world{.tilesets = {Tileset{.id = "foreign"_id, .columns = 3, .tile_count = 3}},
              .maps = {map},
              .library = own.library};
  ok(give_meaning(
      world, {.rules = "platform", .tiles = {{1, "solid"}, {2, "platform-spikes"}, {3, "platform-door"}}}));
  const Solution solution = solve_map(own);
  REQUIRE(solution.status == SolveStatus::solved);
  const Recording inputs = ok(parse_recording(solution.inputs));
  const Game game = ok(replay(world, inputs));
  CHECK(game.play().won());
  CHECK(game.ticks() == inputs.ticks());
  CHECK(Played(world).play("R*40").run.corpses[0].moved({72, 40}) == Played(own).play("R*40").run.corpses[0]);
}

TEST_CASE("platform: the view follows the cat along a wide map, and stops at its end") {
  const std::string air = "H" + std::string(59, '.');
  const std::string ground(60, 'X');
  Game game = ok(Game::start(room_world({air, ground})));
  CHECK(game.play().camera().view.origin.x == 0);
  hold_for(game, button_right, 236);
  CHECK(game.play().camera().view.origin.x == 30 * 12 - 120);
  hold_for(game, button_right, 300);
  CHECK(game.play().camera().view.origin.x == 60 * 12 - 240);
}

TEST_CASE("platform: spikes are drawn pointing away from their wall") {
  const World world = room_world({".......", "...S...", ".GSXSD.", "...S...", "......."});
  const Map& map = *world.maps[0];
  Looks looks(world, map.tilesets);
  const auto flips_at = [&](Point cell) {
    int flips = -1;
    looks.derive(neighborhood(map.layers[0]->cells, cell), cell, true,
                 [&](const Piece& piece) { return (flips = piece.cell.flips()) < 0; });
    return flips;
  };
  CHECK(flips_at({3, 1}) == flip_none);
  CHECK(flips_at({2, 2}) == flip_diagonal);
  CHECK(flips_at({4, 2}) == (flip_diagonal | flip_horizontal));
  CHECK(flips_at({3, 3}) == flip_vertical);
}

}  // namespace
}  // namespace skerry::test
