#include "runtime/rules/steps/board.hpp"

namespace skerry::steps {
namespace {

/// The parts of a step. Their order in `take` is what the game's oddities follow from.
class Stepper {
 public:
  Stepper(Board& board, Changes& changes) : board_(board), hero_(board.hero), changes_(changes) {}

  Outcome take(int way) {
    const int origin = hero_.cell;
    Outcome outcome{.target = board_.beside(origin, way)};
    outcome.kind = act(outcome, way);
    if (outcome.kind == Outcome::bump) return outcome;
    --hero_.steps;
    leave(origin);
    outcome.fell = is_any(at(hero_.cell).ground, Ground::hole, Ground::spikes);
    if (outcome.fell) {
      hero_.cell = origin;
      ++hero_.steps;
    } else {
      arrive();
    }
    outcome.respawned = hero_.steps == 0 && !board_.won();
    if (outcome.respawned) {
      hero_.cell = hero_.spawn;
      hero_.steps = full_steps;
    }
    outcome.landed = changes_.size();
    if (outcome.kind == Outcome::push) land(outcome.piece, outcome.landing, way);
    return outcome;
  }

  void clear_chain(int cell) {
    do {
      const int next = board_.beside(cell, at(cell).variant);
      edit(cell) = {};
      cell = next;
    } while (at(cell).ground == Ground::block);
  }

 private:
  const Square& at(int cell) const { return board_.squares[cell]; }
  Square& edit(int cell) {
    changes_.push_back({cell, at(cell)});
    return board_.squares[cell];
  }
  bool has_room(int cell) const { return takes_piece(at(cell).ground) && at(cell).piece == Piece::none; }

  Outcome::Kind act(Outcome& outcome, int way) {
    const int target = outcome.target;
    const Square square = at(target);
    if (square.piece != Piece::none) return lift(outcome, way);
    if (takes_hero(square.ground)) {
      hero_.cell = target;
      return Outcome::walk;
    }
    if (square.ground == Ground::lock && hero_.keys > 0) {
      edit(target) = {};
      --hero_.keys;
      return Outcome::unlock;
    }
    if (square.ground == Ground::chain_start && square.variant == way) {
      clear_chain(target);
      return Outcome::chain;
    }
    return strike(target) ? Outcome::strike : Outcome::bump;
  }

  Outcome::Kind lift(Outcome& outcome, int way) {
    int landing = board_.beside(outcome.target, way);
    if (!has_room(landing)) return Outcome::bump;
    outcome.piece = at(outcome.target).piece;
    while (outcome.piece == Piece::boulder && has_room(board_.beside(landing, way)))
      landing = board_.beside(landing, way);
    outcome.landing = landing;
    edit(outcome.target).piece = Piece::none;
    press(outcome.target);
    return Outcome::push;
  }

  void leave(int origin) {
    press(origin);
    if (at(origin).ground == Ground::trap && hero_.cell != origin && at(hero_.cell).ground != Ground::hole)
      edit(origin).ground = Ground::hole;
  }

  void arrive() {
    const Ground ground = at(hero_.cell).ground;
    if (ground == Ground::spawn) {
      edit(hero_.spawn).ground = Ground::spawn;
      edit(hero_.cell).ground = Ground::start;
      hero_.spawn = hero_.cell;
    } else if (ground == Ground::key) {
      edit(hero_.cell) = {};
      ++hero_.keys;
    }
    if (is_any(ground, Ground::start, Ground::spawn)) hero_.steps = full_steps;
    if (hero_.steps > 0) press(hero_.cell);
  }

  void land(Piece piece, int cell, int way) {
    Square& square = edit(cell);
    if (piece == Piece::crate && is_any(square.ground, Ground::hole, Ground::trap)) {
      square.ground = Ground::filled_hole;
    } else if (square.ground != Ground::raised_switch) {
      square.piece = piece;
    }
    press(cell);
    if (piece == Piece::boulder) strike(board_.beside(cell, way));
  }

  /// If the cell is a trigger, flips the switches of its color. Those that rise crush their pieces.
  void press(int trigger) {
    if (at(trigger).ground != Ground::trigger) return;
    const uint8_t color = at(trigger).variant;
    for (int cell = 0, count = board_.count(); cell < count; ++cell) {
      const Ground ground = at(cell).ground;
      if (is_any(ground, Ground::lowered_switch, Ground::raised_switch) && at(cell).variant == color)
        edit(cell) = {ground == Ground::raised_switch ? Ground::lowered_switch : Ground::raised_switch,
                      color};
    }
  }

  bool strike(int striker) {
    if (at(striker).ground != Ground::striker || at(striker).struck) return false;
    edit(striker).struck = true;
    const Square gong{Ground::gong, at(striker).variant};
    for (int cell = 0, count = board_.count(); cell < count; ++cell) {
      if (at(cell) == gong) edit(cell) = {};
    }
    return true;
  }

  Board& board_;
  Hero& hero_;
  Changes& changes_;
};

}  // namespace

Outcome take_step(Board& board, int way, Changes& changes) { return Stepper(board, changes).take(way); }

void take_back(Board& board, Changes& changes, size_t kept) {
  for (; changes.size() > kept; changes.pop_back())
    board.squares[changes.back().cell] = changes.back().before;
}

Changes chain_from(Board board, int cell) {
  Changes changes;
  Stepper(board, changes).clear_chain(cell);
  return changes;
}

}  // namespace skerry::steps
