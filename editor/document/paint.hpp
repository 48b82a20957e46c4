#pragma once

#include <memory>
#include <optional>

#include "shared/world/world.hpp"

namespace skerry {

struct WangSet;

/// One color of a Wang set. Color 0 is no terrain.
struct Terrain {
  std::shared_ptr<const WangSet> set;
  int color = 0;

  bool operator==(const Terrain&) const = default;
};

/// How every painting tool fills the cells that it marks.
struct Paint {
  Stamp stamp;
  Terrain terrain{};    ///< If it has a set, it is painted in place of the stamp.
  bool random = false;  ///< Each cell is one of the stamp's, as likely as it is frequent there.
  int density = 100;    ///< The percentage of marked cells that are painted at all.
  bool mirror_across = false;
  bool mirror_down = false;
  bool erase_to_ground = true;  ///< On the lowest layer, erasing terrain leaves what it stands on: the sea.

  bool operator==(const Paint&) const = default;
};

/// One use of a tool.
struct Stroke {
  Id map;
  Id layer;
  Grid marks;
  Point anchor;  ///< Where the stamp's top left corner lies; it repeats from there.
  uint32_t seed = 0;
  bool erase = false;
  std::optional<Cell> only;  ///< Paint over this value and no other.
  Grid selection;            ///< If it has bounds, paint only inside it.
  /// Corners and edges to give a terrain's color, in half cells: 0, 0 is the top left corner of cell 0, 0.
  std::vector<Point> spots{};
};

Status apply_stroke(World& world, const Paint& paint, const Stroke& stroke);

/// What erasing a cell of that layer leaves.
Cell erased(const World& world, const Map& map, Id layer, Cell cell);

Stamp stamp_of(TileRef tile);
/// A block of a sheet's tiles.
Stamp stamp_of(const Tileset& tileset, Rect area);

/// A stamp seen as tiles to choose among: each with how often it occurs. Empty for a very large stamp.
using Mix = std::vector<std::pair<TileRef, int>>;
Mix mix_of(const Stamp& stamp);
Stamp stamp_of(const Mix& mix);
/// A stamp of the cells in `area`.
Stamp stamp_of(const Map& map, const Grid& cells, Rect area);

/// For each of `from`, its slot in the map, which gains the tilesets that `used` needs.
Result<std::vector<int>> claim_slots(Map& map, const std::vector<Id>& from, const std::vector<Cell>& used);
inline Cell in_slots(Cell cell, const std::vector<int>& slots) {
  return cell.empty() ? cell : cell.with_slot(slots[cell.slot()]);
}

}  // namespace skerry
