#include "editor/rules/steps/things.hpp"

#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

/// A switch counts as raised, whichever way it starts.
Square plain(Square square) {
  if (square.ground == Ground::lowered_switch) square.ground = Ground::raised_switch;
  return square;
}

Square partner_of(Square square) {
  using enum Ground;
  constexpr std::pair<Ground, Ground> pairs[] = {{key, lock}, {striker, gong}, {trigger, raised_switch}};
  for (const auto& [one, other] : pairs) {
    if (plain(square).ground == one) return {other, square.variant};
    if (plain(square).ground == other) return {one, square.variant};
  }
  return {};
}

std::string name_of(Square square) {
  // Strikers and gongs count their colors from the second.
  constexpr std::string_view colors[] = {"purple", "bronze", "silver", "gold", "purple"};
  if (square.piece != Piece::none) return square.piece == Piece::crate ? "crate" : "boulder";
  switch (plain(square).ground) {
    case Ground::key: return "key";
    case Ground::lock: return "lock";
    case Ground::chain_start: return "chain";
    case Ground::striker: return cat(colors[square.variant + 1], " striker");
    case Ground::gong: return cat(colors[square.variant + 1], " gong");
    case Ground::trigger: return cat(colors[square.variant], " trigger");
    case Ground::raised_switch: return cat(colors[square.variant], " switch");
    default: return "";
  }
}

}  // namespace

bool is_thing(Square square) {
  using enum Ground;
  return square.piece != Piece::none || is_any(square.ground, key, lock, striker, trigger, chain_start);
}

bool are_partners(Square a, Square b) { return b.ground != Ground::floor && partner_of(a) == plain(b); }

std::string partner_name(Square square) { return name_of(partner_of(square)); }

std::string thing_name(const Board& board, int cell) {
  return cat(name_of(board.squares[cell]), " at ", board.point(cell).x, ",", board.point(cell).y);
}

}  // namespace skerry::steps
