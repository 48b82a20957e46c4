// Painting with Wang sets.

#include "editor/document/mask.hpp"
#include "editor/document/terrain/terrain_paint.hpp"
#include "editor/document/terrain/wang_set.hpp"
#include "editor/formats/tiled/wang_sets.hpp"
#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

/// A map of one layer that starts as all of the first terrain, if a tile is.
struct Meadow {
  explicit Meadow(const Tileset& tileset, size_t first = 0) : terrains(terrains_of(tileset)) {
    Map map{.id = "map"_id, .bounds = {0, 0, 24, 24}};
    map.layers.emplace_back(make_layer(map, "ground"_id, "Ground", LayerKind::tiles));
    world = {.tilesets = {tileset}, .maps = {map}};
    Stroke all = stroke();
    all.marks.fill(map.bounds, marked);
    if (set(first).whole(terrains[first].color)) paint(first, all);
  }

  const WangSet& set(size_t terrain = 0) const { return *terrains.at(terrain).set; }
  const Grid& cells() const { return world.maps[0]->layers[0]->cells; }
  Stroke stroke() const { return {.map = "map"_id, .layer = "ground"_id, .marks = Grid(cells().bounds())}; }
  void paint(size_t terrain, const Stroke& marks) {
    ok(apply_stroke(world, {.terrain = terrains.at(terrain)}, marks));
  }
  void dab(size_t terrain, Point spot) {
    Stroke one = stroke();
    one.spots = {spot};
    paint(terrain, one);
  }

  WangColors colors(Point at, size_t terrain = 0) const {
    const Cell cell = cells().get(at);
    return cell.empty() ? WangColors{} : flipped(set(terrain).tiles.at(cell.tile()), cell.flips());
  }
  /// How many pairs of neighbors disagree on a side that they share.
  int seams(size_t terrain = 0) const {
    int count = 0;
    for (int y = 1; y < 24; ++y) {
      for (int x = 1; x < 24; ++x) {
        const WangColors own = colors({x, y}, terrain);
        const WangColors left = colors({x - 1, y}, terrain);
        const WangColors above = colors({x, y - 1}, terrain);
        count += own[7] != left[1] || own[6] != left[2] || own[5] != left[3];
        count += own[7] != above[5] || own[0] != above[4] || own[1] != above[3];
      }
    }
    return count;
  }

  std::vector<Terrain> terrains;
  World world;
};

Tileset wang_tileset(const std::string& inside) {
  const Scratch folder;
  const std::string text =
      cat(R"(<tileset name="t" tilewidth="8" tileheight="8" tilecount="64" columns="8">)",
          R"(<image source="t.png" width="64" height="64"/>)", inside, "</tileset>");
  return *ok(read_tiled_tileset(folder.write("t.tsx", text))).world.tilesets[0];
}

/// Every mix of two colors on the corners, or on the edges, from tile `first`.
std::string all_mixes(int first, int a, int b, bool corners = true) {
  std::string tiles;
  for (int mix = 0; mix < 16; ++mix) {
    std::string sides;
    for (int side = 0; side < 8; ++side)
      sides += cat(",", side % 2 != corners ? 0 : mix >> side / 2 & 1 ? b : a);
    tiles += cat("<wangtile tileid=\"", first + mix, "\" wangid=\"", sides.substr(1), "\"/>");
  }
  return tiles;
}

std::string wang_set(std::string_view type, const std::string& tiles) {
  return cat(R"(<wangsets><wangset name="s" type=")", type,
             R"("><wangcolor name="grass"/><wangcolor name="sand"/><wangcolor name="sea"/>)", tiles,
             "</wangset></wangsets>");
}

TEST_CASE("a corner changes four tiles, and a color with no direct transition gets one between") {
  Meadow meadow(wang_tileset(wang_set("corner", all_mixes(0, 1, 2) + all_mixes(16, 2, 3))));
  meadow.dab(1, {8, 8});
  CHECK(meadow.colors({3, 3}) == WangColors{0, 1, 0, 2, 0, 1, 0, 1});
  CHECK(matching_cells(meadow.cells(), Cell::of(0, 0), {0, 0, 24, 24}).get({2, 3}) == marked);
  meadow.dab(2, {24, 24});
  CHECK(meadow.colors({11, 11}) == WangColors{0, 2, 0, 3, 0, 2, 0, 2});
  CHECK(meadow.colors({10, 10}) == WangColors{0, 1, 0, 2, 0, 1, 0, 1});
  CHECK(meadow.cells().get({9, 11}) == Cell::of(0, 0));
  CHECK(meadow.seams() == 0);
}

TEST_CASE("terrain leaves other tiles, cells outside the selection, and colors that it cannot reach") {
  Meadow meadow(wang_tileset(
      wang_set("corner", all_mixes(0, 1, 2) + R"(<wangtile tileid="40" wangid="0,3,0,3,0,3,0,3"/>)")));
  meadow.world.maps[0].edit().layers[0].edit().cells.set({4, 5}, Cell::of(0, 63));
  Stroke stroke = meadow.stroke();
  stroke.marks.set({5, 5}, marked);
  stroke.selection = Grid(stroke.marks.bounds());
  stroke.selection.fill({0, 0, 6, 24}, marked);
  meadow.paint(1, stroke);
  CHECK(meadow.cells().get({5, 5}) == Cell::of(0, 15));
  CHECK(meadow.colors({5, 4}) == WangColors{0, 1, 0, 2, 0, 2, 0, 1});
  CHECK(meadow.cells().get({4, 5}) == Cell::of(0, 63));
  CHECK(meadow.cells().get({6, 5}) == Cell::of(0, 0));
  meadow.dab(2, {30, 30});
  CHECK(matching_cells(meadow.cells(), Cell::of(0, 40), {0, 0, 24, 24}).used_bounds() == Rect{14, 14, 2, 2});
}

TEST_CASE("a drag with an edge set lays a road, and erasing takes it away") {
  Meadow meadow(wang_tileset(wang_set("edge", all_mixes(0, 0, 1, false))), 3);
  Stroke road = meadow.stroke();
  road.spots = spots_between(meadow.set(), {2.5, 2.5}, {5.5, 2.5});
  meadow.paint(0, road);
  CHECK(meadow.cells().used_bounds() == Rect{2, 2, 4, 1});
  CHECK(meadow.colors({3, 2}) == WangColors{0, 0, 1, 0, 0, 0, 1, 0});
  meadow.paint(3, road);
  CHECK(meadow.cells().used_bounds().empty());
}

TEST_CASE("terrain turns tiles only as the tileset allows, and heeds their probabilities") {
  const std::string tiles = wang_set(
      "corner",
      R"(<wangtile tileid="0" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
    <wangtile tileid="2" wangid="0,1,0,1,0,1,0,1"/><wangtile tileid="3" wangid="0,1,0,2,0,1,0,1"/>)");
  const std::string odds = R"(<tile id="1" probability="0.1"/><tile id="2" probability="0"/>)";
  Meadow turning(wang_tileset(R"(<transformations rotate="1" preferuntransformed="1"/>)" + odds + tiles));
  CHECK(turning.cells().distinct() == std::vector{Cell::of(0, 0), Cell::of(0, 1)});
  int rare = 0;
  for (int i = 0; i < 24 * 24; ++i) rare += turning.cells().get({i % 24, i / 24}).tile();
  CHECK((rare > 30 && rare < 80));
  turning.dab(1, {8, 8});
  CHECK(turning.cells().get({4, 3}) == Cell::of(0, 3, flip_diagonal | flip_horizontal));
  CHECK(turning.seams() == 0);

  Meadow fixed(wang_tileset(tiles));
  fixed.dab(1, {8, 8});
  for (const Cell cell : fixed.cells().distinct()) CHECK(cell.flips() == flip_none);
}

TEST_CASE("terrains from before Tiled 1.5 are a corner set, and nonsense in a set is passed over") {
  const Meadow old(wang_tileset(R"(<terraintypes><terrain name="a"/><terrain name="b"/></terraintypes>
    <tile id="0" terrain="0,0,0,0"/><tile id="1" terrain="1,0,0,"/>)"));
  CHECK(old.set().tiles.at(1) == WangColors{0, 1, 0, 0, 0, 1, 0, 2});
  CHECK(terrains_of(wang_tileset(wang_set("mixed", R"(<wangtile tileid="900" wangid="1,1,1,1,1,1,1,1"/>
    <wangtile tileid="1" wangid="1,1"/><wangtile tileid="x" wangid="9,9,9,9,9,9,9,9"/>)")))
            .empty());
}

TEST_CASE("random strokes with the corpus's complete Wang sets leave no seam" * doctest::skip(no_corpus())) {
  for (const char* name :
       {"tiled-examples/desert.tsx", "tiled-wangtiles/wangblob.tsx", "tiled-wangtiles/walkways.tsx"}) {
    const Tileset tileset = *ok(read_tiled_tileset(corpus_dir() / "tiled" / name)).world.tilesets[0];
    const std::vector<Terrain> terrains = terrains_of(tileset);
    for (size_t first = 0, end = 0; first < terrains.size(); first = end) {
      while (end < terrains.size() && terrains[end].set == terrains[first].set) ++end;
      INFO(terrains[first].set->name);
      Meadow meadow(tileset, first);
      Random random(1);
      int broken = 0;
      for (int i = 0; i < 150; ++i) {
        const Vec2 at{random.below(240) / 10.0, random.below(240) / 10.0};
        const size_t terrain = first + random.below(static_cast<int>(end - first));
        const Point spot = spots_between(meadow.set(first), at, at).front();
        if (cells_at_spot(spot).area() > 1) meadow.dab(terrain, spot);
        broken += meadow.seams(first) > 0;
      }
      CHECK(broken == 0);
    }
  }
}

}  // namespace
}  // namespace skerry
