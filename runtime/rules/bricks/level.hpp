#pragma once

#include <array>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry::bricks {

inline constexpr Rect board{0, 0, 15, 8};
inline constexpr int container_count = 3;
inline constexpr int container_width = board.width / container_count;
inline constexpr int container_slots = container_width * board.height;
inline constexpr int slot_count = container_count * container_slots;

/// Slots number the board's cells in the order that they are read: container by container, row by row.
constexpr int slot_of(Point cell) {
  return cell.x / container_width * container_slots + cell.y * container_width + cell.x % container_width;
}
constexpr int container_of(int slot) { return slot / container_slots; }
constexpr Point cell_of_slot(int slot) {
  return {container_of(slot) * container_width + slot % container_width,
          slot % container_slots / container_width};
}

/// The nearest cell of the board.
constexpr Point on_board(Point cell) {
  return {std::clamp(cell.x, 0, board.width - 1), std::clamp(cell.y, 0, board.height - 1)};
}

inline constexpr std::string_view symbols = "0123456789+-";
inline constexpr Id brick_tileset = "bricks"_id;
/// Of `brick_tileset`'s tiles, and so of a cell in a new map.
inline constexpr int brick_side = 12;
inline constexpr std::string_view wall_type = "brick_wall";
inline constexpr std::array<std::string_view, container_count> target_fields{"left_target", "middle_target",
                                                                             "right_target"};
using Targets = std::array<int, container_count>;
inline constexpr Targets default_targets{4, 0, 4};

struct Brick {
  char symbol = 0;  ///< Zero for no brick.
  bool fixed = false;
  uint8_t home = 0;  ///< The slot that it is stored in, which also tells it from all others.

  bool operator==(const Brick&) const = default;
  explicit operator bool() const { return symbol != 0; }
};

/// What lies in each slot.
using Layout = std::array<Brick, slot_count>;

/// A puzzle, apart from its looks.
struct Level {
  int seed = 0;
  bool shuffled = true;
  Targets targets = default_targets;
  std::string text;
  std::vector<Rect> walls;
  std::vector<Brick> bricks;  ///< In the order that the shuffle places them.

  bool operator==(const Level&) const = default;
  Layout stored() const;
};

/// The brick that a tile stands for: its kind is "brick" or "fixed_brick", and its name ends in its symbol.
Brick brick_of(const World& world, const Map& map, Cell cell);
/// The topmost cell at that place that is a brick, or an empty one.
Cell brick_cell(const World& world, const Map& map, Point at);
/// A wall's box, on the nearest cell edges.
Rect wall_of(const Map& map, const Layer& layer, const Entity& wall);
Level read_level(const World& world, const Map& map);

/// The board as its walls divide it.
struct Areas {
  /// Bit n is set if a wall lies on the side `four_sides[n]` of the slot.
  std::array<uint8_t, slot_count> walls{};
  /// From 1.
  std::array<uint8_t, slot_count> of{};
  int count = 0;

  explicit Areas(const std::vector<Rect>& outlines);
  bool holds_brick(int area, const std::vector<Brick>& bricks) const;
};

}  // namespace skerry::bricks
