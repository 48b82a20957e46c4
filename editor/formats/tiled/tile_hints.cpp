#include "editor/formats/tiled/tile_hints.hpp"

#include <cmath>

#include "editor/document/terrain/wang_set.hpp"
#include "editor/formats/tiled/tree.hpp"
#include "editor/formats/tiled/wang_sets.hpp"

namespace skerry {
namespace {

Json kept_by_tile(const Tileset& tileset, int id) {
  const Tile* tile = find_tile(tileset, id);
  return tiled::kept_in(tile ? tile->foreign : Foreign{});
}

double area_of_shape(const Json& object) {
  const auto number = [](const Json& owner, const char* key) {
    return tiled::member(owner, key).is_number() ? owner[key].get<double>() : 0;
  };
  const Json& points = tiled::member(object, "polygon");
  if (!points.is_array()) return number(object, "width") * number(object, "height");
  double twice = 0;
  for (size_t i = 0; i < points.size(); ++i) {
    const Json& next = points[(i + 1) % points.size()];
    twice += number(points[i], "x") * number(next, "y") - number(next, "x") * number(points[i], "y");
  }
  return std::abs(twice) / 2;
}

}  // namespace

std::string TileHints::class_of(const Tileset& tileset, int tile) {
  return std::string(tiled::node_text(tiled::member(kept_by_tile(tileset, tile), "type")));
}

double TileHints::collision_share(const Tileset& tileset, int tile) {
  const Json kept = kept_by_tile(tileset, tile);
  double covered = 0;
  for (const Json& object : tiled::member(tiled::member(kept, "objectgroup"), "objects"))
    covered += area_of_shape(object);
  return covered / static_cast<double>(std::max<int64_t>(tile_pixels(tileset, tile).area.area(), 1));
}

std::string TileHints::terrain_of(const Tileset& tileset, int tile) {
  const auto [entry, added] = terrains_.try_emplace(tileset.id);
  for (const Terrain& terrain : added ? terrains_of(tileset) : std::vector<Terrain>()) {
    const WangSet::Pattern* whole = terrain.set->whole(terrain.color);
    if (!whole) continue;
    for (const WangSet::Choice& choice : whole->choices)
      entry->second[choice.tile] = terrain.set->shades[terrain.color - 1].name;
  }
  return entry->second[tile];
}

}  // namespace skerry
