#pragma once

#include <optional>

#include "runtime/rules/steps/board.hpp"
#include "shared/world/meanings.hpp"

/// Between a map and a board.
namespace skerry::steps {

inline constexpr Id tileset_id = "steps"_id;
/// The side of a cell in that tileset's art.
inline constexpr int art_side = 12;
/// The most cells that a side of a map can have.
inline constexpr int longest_side = 64;

/// What a cell of a map is.
struct Symbol {
  Ground ground = Ground::floor;
  uint8_t variant = 0;  ///< The color if it has one, and otherwise its quarter turns clockwise.

  bool operator==(const Symbol&) const = default;
};

/// A tile of the built-in tileset is itself. Another is the tile that stands in for its kind, if that is
/// one of those.
std::optional<Symbol> symbol_of(const Map& map, Cell cell, const TileKind* kind);
/// The cell that shows a symbol, if the built-in tileset is in that slot.
Cell tile_of(Symbol symbol, int slot = 0);

/// Tiles that are no symbols are rock if they would stop a walker, and otherwise floor. The hero is on the
/// last start, or with none on cell 0. Refuses a map that is too large.
Result<Board> lay_board(const World& world, const Map& map);
/// The same, but it also refuses a map with no start.
Result<Board> starting_board(const World& world, const Map& map);

}  // namespace skerry::steps
