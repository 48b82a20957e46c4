#include "editor/session/terrains.hpp"

#include "editor/document/terrain/wang_set.hpp"
#include "editor/formats/tiled/wang_sets.hpp"
#include "editor/session/editor.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

std::vector<Terrain> terrains_on_map(const World& world, const Map& map) {
  std::vector<Terrain> terrains;
  for (const Id id : map.tilesets) {
    const Tileset* tileset = find_tileset(world, id);
    if (!tileset) continue;
    for (Terrain& terrain : terrains_of(*tileset)) terrains.push_back(std::move(terrain));
  }
  return terrains;
}

std::vector<Stamp> joining_tiles(const World& world) {
  std::vector<Stamp> stamps;
  for (const Tileset* tileset : all_tilesets(world)) {
    for (const Tile& tile : tileset->tiles) {
      if (!tile.joins.empty()) stamps.push_back(stamp_of({tileset->id, tile.id}));
    }
  }
  return stamps;
}

}  // namespace

bool same_terrain(const Terrain& a, const Terrain& b) {
  if (!a.set || !b.set || a.color != b.color) return false;
  return a.set == b.set ||
         (a.set->tileset == b.set->tileset && a.set->name == b.set->name && a.set->tiles == b.set->tiles);
}

std::string terrain_name(const Terrain& terrain) {
  if (terrain.color == 0) return "Erase";
  const std::string& name = terrain.set->shades[terrain.color - 1].name;
  return name.empty() ? cat("Terrain ", terrain.color) : name;
}

int terrain_icon(const Terrain& terrain) {
  if (terrain.color == 0) return -1;
  const int stated = terrain.set->shades[terrain.color - 1].tile;
  const WangSet::Pattern* whole = terrain.set->whole(terrain.color);
  return stated < 0 && whole ? whole->choices.front().tile : stated;
}

void use_terrain(Editor& editor, const Terrain& terrain) {
  editor.use_stamp(editor.options.paint.stamp);
  editor.options.paint.terrain = terrain;
  editor.wanted_tab = Tab::tiles;
}

void next_terrain(Editor& editor) {
  const Paint& paint = editor.options.paint;
  const std::vector<Terrain> colors = terrains_on_map(editor.world(), *editor.map());
  const std::vector<Stamp> tiles = joining_tiles(editor.world());
  const auto color = std::find_if(colors.begin(), colors.end(),
                                  [&](const Terrain& each) { return same_terrain(each, paint.terrain); });
  const auto tile = std::find(tiles.begin(), tiles.end(), paint.stamp);
  const size_t count = colors.size() + tiles.size();
  if (count == 0) return;
  size_t next = tile == tiles.end() ? 0 : colors.size() + (tile - tiles.begin()) + 1;
  if (color != colors.end()) next = color - colors.begin() + 1;
  next %= count;
  next < colors.size() ? use_terrain(editor, colors[next]) : editor.use_stamp(tiles[next - colors.size()]);
}

}  // namespace skerry
