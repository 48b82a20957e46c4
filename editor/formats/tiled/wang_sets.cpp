#include "editor/formats/tiled/wang_sets.hpp"

#include "editor/document/terrain/wang_set.hpp"
#include "editor/formats/tiled/tree.hpp"

namespace skerry {
namespace tiled {
namespace {

// This data was carried along unchecked, so whatever makes no sense counts as absent.

constexpr int max_wang_colors = 255;

int index_in(const Json& node, int high) {
  return node.is_number() && node >= 0 && node <= high ? node.get<int>() : -1;
}

double probability_of(const Json& owner) {
  const Json& stated = member(owner, "probability");
  return stated.is_number() ? std::clamp(stated.get<double>(), 0.0, 1e9) : 1;
}

void add_shades(WangSet& set, const Json& list) {
  for (const Json& node : list) {
    if (set.shades.size() == max_wang_colors) return;
    set.shades.push_back({std::string(node_text(member(node, "name"))),
                          parse_color(node_text(member(node, "color"))).value_or(white),
                          index_in(member(node, "tile"), Cell::max_tile), probability_of(node)});
  }
}

/// Files from before Tiled 1.5 do not state it, and Tiled takes a wrong one for mixed.
WangKind kind_of(const Json& node, const WangSet& set) {
  const std::string_view stated = node_text(member(node, "type"));
  if (!stated.empty())
    return stated == "corner" ? WangKind::corner : stated == "edge" ? WangKind::edge : WangKind::mixed;
  std::array<bool, 2> used{};
  for (const auto& [tile, colors] : set.tiles) {
    for (size_t side = 0; side < colors.size(); ++side) used[side % 2] |= colors[side] != 0;
  }
  return used[0] == used[1] ? WangKind::mixed : used[0] ? WangKind::edge : WangKind::corner;
}

WangSet read_wang_set(const Json& node) {
  WangSet set{.name = std::string(node_text(member(node, "name")))};
  add_shades(set, member(node, "colors"));
  // Old files number the colors of edges and those of corners apart.
  add_shades(set, member(node, "edgecolors"));
  const int first_corner = member(node, "cornercolors").empty() ? 0 : static_cast<int>(set.shades.size());
  add_shades(set, member(node, "cornercolors"));
  for (const Json& tile : member(node, "wangtiles")) {
    const Json& stated = member(tile, "wangid");
    const bool turned =
        member(tile, "hflip") == true || member(tile, "vflip") == true || member(tile, "dflip") == true;
    if (!stated.is_array() || stated.size() != wang_sides.size() || turned) continue;
    WangColors& colors = set.tiles[index_in(member(tile, "tileid"), Cell::max_tile)];
    for (size_t side = 0; side < colors.size(); ++side) {
      const int color = index_in(stated[side], max_wang_colors - first_corner);
      colors[side] = color <= 0 ? 0 : color + (side % 2 == 1 ? first_corner : 0);
    }
  }
  set.kind = kind_of(node, set);
  return set;
}

/// `corners` are the top left, top right, bottom left and bottom right one, from 0.
void add_old_terrain(WangSet& set, int tile, const Json& corners) {
  constexpr std::array<size_t, 4> sides{7, 1, 5, 3};
  if (!corners.is_array() || corners.size() != sides.size()) return;
  for (size_t i = 0; i < sides.size(); ++i)
    set.tiles[tile][sides[i]] = index_in(corners[i], max_wang_colors - 1) + 1;
}

std::vector<WangSet> wang_sets_of(const Tileset& tileset) {
  const Json kept = kept_in(tileset.foreign);
  if (!kept.contains("wangsets") && !kept.contains("terrains")) return {};
  const Json& turns = member(kept, "transformations");
  WangFreedom freedom{member(turns, "hflip") == true, member(turns, "vflip") == true,
                      member(turns, "rotate") == true, member(turns, "preferuntransformed") == true};
  WangSet old{.name = "Terrains", .kind = WangKind::corner};
  add_shades(old, member(kept, "terrains"));
  for (const Tile& tile : tileset.tiles) {
    const Json of_tile = kept_in(tile.foreign);
    if (of_tile.contains("probability")) freedom.probabilities[tile.id] = probability_of(of_tile);
    add_old_terrain(old, tile.id, member(of_tile, "terrain"));
  }
  std::vector<WangSet> sets{std::move(old)};
  for (const Json& node : member(kept, "wangsets")) sets.push_back(read_wang_set(node));
  for (WangSet& set : sets) {
    set.tileset = tileset.id;
    std::erase_if(set.tiles, [&](const auto& entry) {
      return entry.first < 0 || (entry.first >= tileset.tile_count && !find_tile(tileset, entry.first));
    });
    complete(set, freedom);
  }
  return sets;
}

}  // namespace
}  // namespace tiled

std::vector<Terrain> terrains_of(const Tileset& tileset) {
  std::vector<Terrain> terrains;
  for (WangSet& read : tiled::wang_sets_of(tileset)) {
    if (read.patterns.empty()) continue;
    const auto set = std::make_shared<const WangSet>(std::move(read));
    for (int color = 1; color <= std::ssize(set->shades); ++color) terrains.push_back({set, color});
    if (set->fades_out()) terrains.push_back({set, 0});
  }
  return terrains;
}

}  // namespace skerry
