#include "editor/rules/steps/outlook.hpp"

#include <array>
#include <deque>
#include <utility>

namespace skerry::steps {
namespace {

/// What might be opened, as far as a flood has found.
class Openings {
 public:
  explicit Openings(const Board& board) : board_(board), cleared_(board.count()) {
    for (const Square square : board.squares) {
      crates_ |= square.piece == Piece::crate;
      boulders_ |= square.piece == Piece::boulder;
    }
    // Pieces work things from afar.
    for (const Square square : board.squares) {
      if (square.ground == Ground::trigger) flips_[square.variant] = crates_ || boulders_;
      if (square.ground == Ground::striker) strikes_[square.variant] = boulders_;
    }
  }

  /// Notes what the hero can do by stepping that way into a cell. Returns whether it opens anything new.
  bool touch(int cell, int way) {
    const Square square = board_.squares[cell];
    switch (square.ground) {
      case Ground::key: return !std::exchange(key_, true);
      case Ground::trigger: return !std::exchange(flips_[square.variant], true);
      case Ground::striker: return !std::exchange(strikes_[square.variant], true);
      case Ground::chain_start:
        if (square.variant != way || cleared_[cell]) return false;
        for (const Change& link : chain_from(board_, cell)) cleared_[link.cell] = true;
        return true;
      default: return false;
    }
  }

  bool lets_in(int cell) const {
    const Square square = board_.squares[cell];
    switch (square.ground) {
      case Ground::spikes: return false;
      case Ground::hole: return crates_;
      case Ground::lock: return key_;
      case Ground::gong: return strikes_[square.variant];
      case Ground::raised_switch: return flips_[square.variant];
      default: return takes_hero(square.ground) || cleared_[cell];
    }
  }

 private:
  const Board& board_;
  std::vector<bool> cleared_;
  std::array<bool, 4> flips_{};
  std::array<bool, 4> strikes_{};
  bool crates_ = false;
  bool boulders_ = false;
  bool key_ = false;
};

/// For each cell, the fewest squares that take a toll which the hero must enter on the way to a flag.
template <class Test>
std::vector<int> tolls_to_flag(const Board& board, Test takes_toll) {
  const std::vector<bool> hopeful = hopeful_cells(board);
  std::vector<int> tolls(board.count(), no_way);
  std::deque<int> open;
  const auto reach = [&](int cell, int toll) {
    if (!hopeful[cell] || tolls[cell] <= toll) return;
    tolls[cell] = toll;
    takes_toll(board.squares[cell]) ? open.push_back(cell) : open.push_front(cell);
  };
  for (int cell = 0; cell < board.count(); ++cell) {
    if (board.squares[cell].ground == Ground::flag) reach(cell, 0);
  }
  while (!open.empty()) {
    const int cell = open.front();
    open.pop_front();
    for (int way = 0; way < 4; ++way)
      reach(board.beside(cell, way), tolls[cell] + takes_toll(board.squares[cell]));
  }
  return tolls;
}

}  // namespace

std::vector<bool> hopeful_cells(const Board& board, bool count_steps) {
  Openings openings(board);
  std::vector<int> most_steps(board.count(), -1);
  most_steps[board.hero.cell] = full_steps;
  for (bool grew = true; std::exchange(grew, false);) {
    for (int cell = 0; cell < board.count(); ++cell) {
      if (most_steps[cell] <= 0 || board.squares[cell].ground == Ground::flag) continue;
      for (int way = 0; way < 4; ++way) {
        const int next = board.beside(cell, way);
        const bool refills = !count_steps || is_any(board.squares[next].ground, Ground::start, Ground::spawn);
        const int steps = refills ? full_steps : most_steps[cell] - 1;
        grew |= openings.touch(next, way);
        if (steps <= most_steps[next] || !openings.lets_in(next)) continue;
        most_steps[next] = steps;
        grew = true;
      }
    }
  }
  std::vector<bool> hopeful(board.count());
  for (int cell = 0; cell < board.count(); ++cell) hopeful[cell] = most_steps[cell] >= 0;
  return hopeful;
}

std::vector<int> flag_distances(const Board& board) {
  return tolls_to_flag(board, [](Square) { return true; });
}

int fewest_on_the_way(const Board& board, Ground ground) {
  return tolls_to_flag(board, [&](Square square) { return square.ground == ground; })[board.hero.cell];
}

}  // namespace skerry::steps
