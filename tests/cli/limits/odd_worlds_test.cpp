// Worlds that are within every limit, and once crashed or overflowed something.

#include <cmath>

#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"
#include "tests/fuzz/exercise.hpp"
#include "tests/fuzz/targets.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

TEST_CASE("every fuzz target has seeds, which are read") {
  for (const fuzz::Target& target : fuzz::targets()) {
    CAPTURE(target.name);
    const std::vector<std::string> seeds = fuzz::seeds_of(target);
    REQUIRE(!seeds.empty());
    ok(fuzz::exercise(ok(fuzz::read_input(target, seeds.back())).world, 1));
  }
}

TEST_CASE("scaling stops far off the canvas, and a product of scales keeps its ratio") {
  CHECK(Scale{4096, 1}.apply(limits::coordinate) == 1 << 29);
  CHECK(Scale{4096, 1}.apply(-limits::coordinate) == -(1 << 29));
  const Scale tiny = Scale{56, 1 << 25} * Scale{4096, 128};
  CHECK(tiny.apply(1 << 25) == 56 * 32);
}

TEST_CASE("one frame's sprites cannot fill the memory") {
  const Tileset missing{.tile_size = {limits::image_side, limits::image_side}};
  Sprites sprites;
  int64_t pixels = 0;
  for (int tile = 0; tile < 4; ++tile) pixels += sprites.tile(&missing, tile).size().area();
  CHECK(pixels < 3 * missing.tile_size.area());
}

TEST_CASE("a step puzzle takes the kind that a pattern rule gives a cell") {
  World world = ok(starter_world("steps"));
  Map& map = world.maps[0].edit();
  const PatternRule everywhere{.results = {{.tiles = {{Cell::of(0, 0)}}}}};
  world.pattern_sets = {PatternSet{.id = "all"_id, .tilesets = map.tilesets, .rules = {everywhere}}};
  world.tile_kinds = {TileKind{.name = "rubble", .solid = true}};
  map.layers.emplace_back(Layer{.id = "over"_id,
                                .kind = LayerKind::patterns,
                                .tile_kind = "rubble",
                                .derivation = {.set = "all"_id, .source = map.layers[0]->id}});
  ok(validate(world));
  CHECK(refusal(Game::start(world)) == doctest::Contains("it has no start"));
}

TEST_CASE("groups cannot add their offsets up past the limit") {
  Map map = sea_map("Cove");
  map.layers = {Layer{.id = "outer"_id, .kind = LayerKind::group, .offset = {limits::coordinate, 0}},
                Layer{.id = "inner"_id, .kind = LayerKind::group, .parent = "outer"_id, .offset = {1, 0}}};
  CHECK(refusal(validate(map)) == doctest::Contains("with those of its groups"));
}

TEST_CASE("the widest maps can be laid side by side without end") {
  World world;
  for (uint64_t id = 1; id <= 70; ++id)
    append_map(world,
               {.id = {id}, .bounds = {0, 0, limits::map_side, 1}, .cell_size = {limits::cell_pixels, 1}});
  ok(validate(world));
}

TEST_CASE("a pack keeps a parallax of zero") {
  World world = two_seas();
  world.maps[0].edit().layers[0].edit().parallax = {0.5, 0};
  CHECK(ok(decode_pack(ok(encode_pack(world)), world.library)).maps[0]->layers[0]->parallax == Vec2{0.5, 0});
}

TEST_CASE("a field that is not a number counts as zero") {
  const Value nothing = std::nan("");
  CHECK(number_of(&nothing) == 0);
}

}  // namespace
}  // namespace skerry::test
