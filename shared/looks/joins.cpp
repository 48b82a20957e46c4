#include "shared/looks/joins.hpp"

#include <algorithm>

#include "shared/looks/match.hpp"

namespace skerry {
namespace {

/// Asks whether a neighbor joins.
struct JoinTest {
  Point at;
  bool is = true;
};

constexpr bool joins_fit(std::initializer_list<JoinTest> tests, int flips, unsigned pattern) {
  return fitting_cells(tests, flips, 1, [pattern](JoinTest, Point at) -> uint64_t {
    return pattern >> ((at.y + 1) * 3 + at.x + 1);
  });
}

/// The rules for the top left quarter, of which the first that fits wins. The others are its mirror images.
constexpr JoinPiece quarter_rules(int flips, unsigned pattern) {
  if (joins_fit({{{-1, 0}, false}, {{0, -1}, false}}, flips, pattern)) return outer_corner;
  if (joins_fit({{{0, -1}, false}}, flips, pattern)) return horizontal_shore;
  if (joins_fit({{{-1, 0}, false}}, flips, pattern)) return vertical_shore;
  return joins_fit({{{-1, -1}, false}}, flips, pattern) ? inner_corner : join_piece_count;
}

constexpr auto quarter_pieces = [] {
  std::array<std::array<uint8_t, 4>, all_joined + 1> pieces{};
  for (unsigned pattern = 0; pattern <= all_joined; ++pattern) {
    for (size_t i = 0; i < 4; ++i) pieces[pattern][i] = quarter_rules(mirror_images[i], pattern);
  }
  return pieces;
}();

/// A pattern's bits for north, east, south and west.
constexpr std::array<unsigned, 4> side_bits{1, 5, 7, 3};

/// A bit for north, northeast, east and on round. A corner counts only between two sides that join.
constexpr unsigned ring_of(unsigned pattern) {
  constexpr std::array<size_t, 4> next_quarter{1, 3, 2, 0};
  unsigned ring = 0;
  for (size_t side = 0; side < 4; ++side) {
    const bool corner = quarter_pieces[pattern][next_quarter[side]] == join_piece_count;
    ring |= ((pattern >> side_bits[side] & 1) | (corner ? 2 : 0)) << 2 * side;
  }
  return ring;
}

/// For each pattern, the rank of its ring among the 47 that can occur.
constexpr auto blob_places = [] {
  std::array<uint8_t, 256> ranks{};
  for (unsigned pattern = 0; pattern <= all_joined; ++pattern) ranks[ring_of(pattern)] = 1;
  uint8_t next = 0;
  for (uint8_t& rank : ranks) next += std::exchange(rank, next);
  std::array<uint8_t, all_joined + 1> places{};
  for (unsigned pattern = 0; pattern <= all_joined; ++pattern) places[pattern] = ranks[ring_of(pattern)];
  return places;
}();

}  // namespace

JoinPiece quarter_piece(unsigned pattern, int quarter) {
  return static_cast<JoinPiece>(quarter_pieces[pattern][quarter]);
}

size_t join_place(size_t sheet_size, unsigned pattern) {
  if (sheet_size == blob_sheet_size) return blob_places[pattern];
  size_t sides = 0;
  for (size_t side = 0; side < 4; ++side) sides |= size_t{pattern >> side_bits[side] & 1} << side;
  return sides;
}

unsigned join_pattern(size_t list_size, size_t place) {
  // Each octal digit is a row of the neighborhood.
  constexpr std::array<unsigned, join_piece_count> pieces{0020, 0070, 0222, 0272};
  if (list_size == join_piece_count) return pieces[place];
  unsigned pattern = all_joined;
  while (pattern > 0 && join_place(list_size, pattern) != place) --pattern;
  return pattern;
}

}  // namespace skerry
