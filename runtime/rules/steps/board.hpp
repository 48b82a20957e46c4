#pragma once

#include <string_view>
#include <vector>

#include "shared/base/geometry.hpp"

/// The rules of 13-step puzzles, which the game and the solver share.
namespace skerry::steps {

inline constexpr int full_steps = 13;

/// The tile ids of the built-in tileset, which are also the letters of a level string, from A at 1.
enum class Ground : uint8_t {
  floor,
  arrow,
  block,
  chain_start,
  boulder,
  crate,
  flag,
  striker,
  gong,
  filled_hole,
  hole,
  key_holder,
  key,
  lock,
  rock,
  start,  ///< A spawn point that is lit.
  spawn,
  trap,
  dune,
  statue,
  spikes,
  lowered_switch,
  raised_switch,
  trigger,
  shrub,
  bush,
  star,
};
inline constexpr int ground_count = 27;

template <class... Options>
constexpr bool is_any(Ground ground, Options... options) {
  return ((1U << static_cast<int>(options)) | ...) >> static_cast<int>(ground) & 1;
}
constexpr bool takes_piece(Ground ground) {
  using enum Ground;
  return is_any(ground, floor, arrow, filled_hole, hole, trap, spikes, lowered_switch, trigger);
}
constexpr bool takes_hero(Ground ground) {
  using enum Ground;
  return takes_piece(ground) || is_any(ground, flag, key_holder, key, start, spawn);
}
constexpr bool has_color(Ground ground) {
  using enum Ground;
  return is_any(ground, striker, gong, lowered_switch, raised_switch, trigger);
}

enum class Piece : uint8_t { none, boulder, crate };

struct Square {
  Ground ground = Ground::floor;
  uint8_t variant = 0;  ///< A color, or a block's direction as an index of `four_sides`. Otherwise zero.
  Piece piece = Piece::none;
  bool struck = false;

  bool operator==(const Square&) const = default;
};

/// Whether the hero can walk onto it and stay there.
constexpr bool is_safe(Square square) {
  return takes_hero(square.ground) && square.piece == Piece::none &&
         !is_any(square.ground, Ground::hole, Ground::spikes);
}

/// `cell` and `spawn` index `Board::squares`.
struct Hero {
  int cell = 0;
  int spawn = 0;
  int steps = full_steps;
  int keys = 0;

  bool operator==(const Hero&) const = default;
};

/// All the state of a puzzle. A ring of rock surrounds the map's cells, so no rule looks for an edge.
struct Board {
  Rect bounds;  ///< In the map's cells, with the ring.
  std::vector<Square> squares;
  Hero hero;

  bool operator==(const Board&) const = default;
  int count() const { return static_cast<int>(squares.size()); }
  int index(Point cell) const { return (cell.y - bounds.y) * bounds.width + cell.x - bounds.x; }
  Point point(int cell) const { return bounds.origin() + Point{cell % bounds.width, cell / bounds.width}; }
  /// `way` indexes `four_sides`.
  int beside(int cell, int way) const { return cell + four_sides[way].x + four_sides[way].y * bounds.width; }
  bool won() const { return squares[hero.cell].ground == Ground::flag; }
};

/// The letters of the four ways.
inline constexpr std::string_view way_letters = "URDL";
/// The way that the hero faces when at rest.
inline constexpr int way_down = 2;
/// Less than zero for any other letter.
constexpr int way_of(char letter) { return static_cast<int>(way_letters.find(letter)); }

/// What a square was before a step changed it.
struct Change {
  int cell = 0;
  Square before;
};
using Changes = std::vector<Change>;

/// What a step did, for those who show it.
struct Outcome {
  enum Kind : uint8_t { bump, walk, push, unlock, strike, chain };
  Kind kind = bump;
  bool fell = false;
  bool respawned = false;
  int target = 0;
  Piece piece = Piece::none;  ///< The one that was pushed.
  int landing = 0;            ///< Where it stopped.
  size_t landed = 0;          ///< The number of changes before it did.
};

/// Plays one direction on a board that is not yet won, and appends what it changes.
Outcome take_step(Board& board, int way, Changes& changes);
/// Takes back all changes after the first `kept`.
void take_back(Board& board, Changes& changes, size_t kept);
/// The cells that a push on the chain's start would clear, in order.
Changes chain_from(Board board, int cell);

}  // namespace skerry::steps
