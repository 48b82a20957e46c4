#pragma once

#include <array>
#include <cstddef>

#include "shared/world/tileset.hpp"

/// A terrain's `Tile::joins` holds four pieces that are shown by quarters, or a sheet of whole tiles: one for
/// each way that neighbors can join. A *pattern* has a bit for each cell of a `Neighborhood` that joins.
namespace skerry {

inline constexpr unsigned all_joined = 0x1FF;

/// Which of four pieces shows a quarter of a pattern; `join_piece_count` if that quarter has no edge.
JoinPiece quarter_piece(unsigned pattern, int quarter);
/// Which tile of a sheet of 16 or 47 shows a pattern. The last is the one with no edge.
size_t join_place(size_t sheet_size, unsigned pattern);
/// The pattern that the tile at a place of any list of joins shows.
unsigned join_pattern(size_t list_size, size_t place);

}  // namespace skerry
