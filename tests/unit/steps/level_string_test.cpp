#include "editor/formats/formats.hpp"
#include "shared/world/island.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

World puzzle_of_size(std::string_view text, Size size, steps::Ground fill) {
  World world = puzzle(text);
  Map& map = world.maps.front().edit();
  map.bounds = Rect::at({}, size);
  map.layers.front().edit().cells =
      map.layers.front()->cells.reframed(map.bounds, {}, steps::tile_of({fill}));
  return world;
}

TEST_CASE("steps: a URL opens as its level, however it was passed on") {
  for (const char* url : {"index.html?level=O-3Bx2F", "https://example.org/13/?a=1&level=O-3Bx2F&b=N#top",
                          " ?level=O%2d3Bx%32F\r\n", "\xEF\xBB\xBFindex.html?level=O-3B\r\nx2F"})
    CHECK(ok(puzzle_text(ok(load_world(url)).world)) == "O-3Bx2F");
  CHECK(refusal(load_world("index.html?level=")) == doctest::Contains("nothing after"));
  CHECK_FALSE(steps::is_level_url("https://example.org/?sublevel=OF"));
  CHECK_FALSE(steps::is_level_url(R"({"link": "index.html?level=OF"})"));
}

TEST_CASE("steps: line ends and huge counts do no harm, and binary data is refused") {
  CHECK(ok(puzzle_text(puzzle("\xEF\xBB\xBFO-2F\r\n\r\n"))) == "O-2F");
  CHECK(ok(puzzle_text(puzzle("ON99999999999999999999999F"))) == "ON143");
  CHECK(refusal(steps::read_level({"O\0F\0", 4}, "", &builtin_library())) == doctest::Contains("plain text"));
}

TEST_CASE("steps: export names the cell that a level string cannot hold") {
  World world = puzzle("O-2F");
  Map& map = world.maps.front().edit();
  Layer over = make_layer(map, "over"_id, "Over", LayerKind::tiles);
  SUBCASE("another tileset's tile") {
    over.cells.set({3, 5}, Cell::of(*claim_slot(map.tilesets, island::tileset), island::palm));
  }
  SUBCASE("two tiles") {
    paint_puzzle(world, {3, 5}, steps::Ground::trigger);
    over.cells.set({3, 5}, steps::tile_of({steps::Ground::crate}));
  }
  SUBCASE("a tile of a finer grid") {
    over.cell_size = {1, 1};
    over.cells = Grid(layer_bounds(map, over));
    over.cells.set(Point{3, 5} * steps::art_side + Point{6, 6}, steps::tile_of({steps::Ground::rock}));
  }
  SUBCASE("a tile that a rule puts down") {
    paint_puzzle(world, {3, 5}, steps::Ground::lock);
    const PatternTest on_lock{.tiles = {steps::tile_of({steps::Ground::lock})}};
    const PatternResult rock{.tiles = {PatternTile{steps::tile_of({steps::Ground::rock})}}};
    const PatternRule rule{.tests = {on_lock}, .results = {rock}};
    world.pattern_sets.emplace_back(PatternSet{"set"_id, "Set", {steps::tileset_id}, {rule}});
    over.kind = LayerKind::patterns;
    over.cells = {};
    over.derivation = {.set = "set"_id, .source = map.layers.front()->id};
  }
  SUBCASE("a thing") {
    over = make_layer(map, over.id, "Things", LayerKind::entities);
    over.entities.emplace_back(Entity{.type = "bone", .position = center_of_cell({3, 5}, map.cell_size)});
  }
  map.layers.emplace_back(over);
  CHECK(refusal(puzzle_text(world)) == doctest::Contains("cell 3,5"));
}

TEST_CASE("steps: maps of other sizes play, and export if only rock is added or lost") {
  CHECK(ok(puzzle_text(puzzle_of_size("O-F", {3, 1}, steps::Ground::rock))) == "O-FN141");
  World wide = puzzle_of_size("-16O", {30, 8}, steps::Ground::rock);
  CHECK(ok(puzzle_text(wide)) == "-16O");
  paint_puzzle(wide, {18, 0}, steps::Ground::flag);
  CHECK(solve_map(wide).inputs == "RR");
  CHECK(refusal(puzzle_text(wide)) == doctest::Contains("cell 18,0"));
  CHECK(check_world(puzzle_of_size("OF", {65, 8}, steps::Ground::floor)).findings.at(0).code ==
        "map-too-large");
}

}  // namespace
}  // namespace skerry::test
