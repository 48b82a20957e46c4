#pragma once

#include <array>
#include <optional>
#include <string_view>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry::platform {

/// Pixels of the rules in a cell, and the side of a cat, whatever the map's cell size is.
inline constexpr int side = 8;
inline constexpr size_t most_spawns = 256;

/// What a cell is. All but `empty` are also the ids of the built-in tiles.
enum class Block : uint8_t { wall, spikes, spawn, laser, door, lever, gate, burnable, empty };
/// A tile kind with one of these names, with or without "platform-" before it, means that block.
inline constexpr std::array<std::string_view, 8> block_names{"wall", "spikes", "spawn", "laser",
                                                             "door", "switch", "gate",  "burnable"};
inline constexpr Id tileset = "platform"_id;
/// The side of a cell in that tileset's art.
inline constexpr int art_side = 12;
inline constexpr Id default_song = "catwalk"_id;

/// Of the other kinds, hazards are spikes, goals are doors and solid ones are walls.
Block block_of(const TileKind* kind);

/// The cell that holds a pixel of the rules.
constexpr Point cell_holding(Point pixel) { return {pixel.x >> 3, pixel.y >> 3}; }
constexpr bool reads_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

/// A map as the rules see it. Play never changes it.
struct Room {
  Rect bounds;  ///< In cells.
  Grid blocks;
  std::vector<Point> spawns;  ///< In reading order. One more than `most_spawns` means too many.
  std::optional<Point> last_door;

  /// Cells outside are wall.
  Block at(Point cell) const { return static_cast<Block>(blocks.get(cell).bits); }
  /// The first of up, left, right and down that has a wall behind the spikes and an empty cell before them.
  /// No step if none has. `for_looks` lets them point into a gate or a door as well.
  Point spike_direction(Point cell, bool for_looks = false) const;
};

/// Reads only the cells of `area`; the others become wall.
Room read_room(const World& world, const Map& map, Rect area);
inline Room read_room(const World& world, const Map& map) { return read_room(world, map, map.bounds); }

}  // namespace skerry::platform
