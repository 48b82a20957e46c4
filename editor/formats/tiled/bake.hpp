#pragma once

#include <vector>

#include "shared/world/world.hpp"

namespace skerry::tiled {

/// A map in which every cell shows one true-color tile and nothing else, as in Tiled.
struct Baked {
  struct Slot {
    Shared<Tileset> tileset;  ///< Absent if all that the map used of it was baked.
    int used_end = 0;         ///< One more than the highest tile that the map uses.
  };

  Map map;
  std::vector<Slot> slots;  ///< The map's own, then the new sheets.
};

/// Each different look that Skerry derives becomes a tile that has the meaning of the cell it came from.
/// Upright tiles move to layers of their own above the rest. Other tiles stay as they are. Throws `Failure`.
Baked bake(const World& world, const Map& map);

/// Whether the tileset itself goes into the export, so that its plain tiles keep their numbers.
bool is_exported(const World& world, const Tileset& tileset);
/// Whether Tiled would draw the tile's own picture as Skerry does.
bool shows_as_stored(const Tileset& tileset, int id);

/// The columns and rows that Tiled cuts a tileset's sheet into.
Size tiles_on_sheet(const Tileset& tileset);

}  // namespace skerry::tiled
