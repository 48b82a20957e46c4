#include "runtime/rules/steps/level.hpp"

#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

/// Where the top of a flipped picture points.
uint8_t quarter_turns(int flips) {
  if (flips & flip_diagonal) return flips & flip_horizontal ? 1 : 3;
  return flips & flip_vertical ? 2 : 0;
}

Square square_of(Symbol symbol) {
  if (symbol.ground == Ground::boulder) return {.piece = Piece::boulder};
  if (symbol.ground == Ground::crate) return {.piece = Piece::crate};
  const bool varies = has_color(symbol.ground) || is_any(symbol.ground, Ground::block, Ground::chain_start);
  return {symbol.ground, varies ? symbol.variant : uint8_t{0}};
}

}  // namespace

std::optional<Symbol> symbol_of(const Map& map, Cell cell, const TileKind* kind) {
  const auto is_symbol = [](TileRef ref) {
    return ref.tileset == tileset_id && ref.tile >= 0 && ref.tile < ground_count;
  };
  // A cell that gets its kind from a pattern rule holds no tile.
  TileRef ref{cell.empty() ? Id{} : map.tilesets[cell.slot()], cell.tile()};
  if (!is_symbol(ref) && kind) ref = kind->stand_in;
  if (!is_symbol(ref)) return std::nullopt;
  const auto ground = static_cast<Ground>(ref.tile);
  return Symbol{ground,
                has_color(ground) ? static_cast<uint8_t>(cell.look() % 4) : quarter_turns(cell.flips())};
}

Cell tile_of(Symbol symbol, int slot) {
  constexpr int turned[] = {flip_none, flip_diagonal | flip_horizontal, flip_horizontal | flip_vertical,
                            flip_diagonal | flip_vertical};
  const int tile = static_cast<int>(symbol.ground);
  return has_color(symbol.ground) ? Cell::of(slot, tile, flip_none, symbol.variant)
                                  : Cell::of(slot, tile, turned[symbol.variant]);
}

Result<Board> lay_board(const World& world, const Map& map) {
  if (std::max(map.bounds.width, map.bounds.height) > longest_side)
    return failure(
        cat("a step puzzle can be at most ", longest_side, " cells wide and high; resize the map"));
  Board board{map.bounds.grown(1)};
  board.squares.resize(board.bounds.area(), {Ground::rock});
  const Meanings meanings(world, map);
  for (int index = 0; index < board.count(); ++index) {
    if (!map.bounds.contains(board.point(index))) continue;
    const auto [kind, layer, cell] = meanings.at(map, board.point(index));
    const Symbol plain{kind && (kind->solid || kind->sailable) ? Ground::rock : Ground::floor};
    const Symbol symbol =
        kind ? symbol_of(map, map.layers[layer]->cells.get(cell), kind).value_or(plain) : plain;
    board.squares[index] = square_of(symbol);
    if (symbol.ground == Ground::start) board.hero = {index, index};
  }
  return board;
}

Result<Board> starting_board(const World& world, const Map& map) {
  Result<Board> board = lay_board(world, map);
  if (board && board->hero.cell == 0) return failure("it has no start; paint the \"start\" tile");
  return board;
}

}  // namespace skerry::steps
