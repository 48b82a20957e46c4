#pragma once

#include "runtime/game/game.hpp"

namespace skerry {

/// A game inside another: a level that was picked from the menu, or a cave with rules of its own. The player
/// can always leave it.
class Visit {
 public:
  Visit(Game game, Size frame) : game_(std::move(game)), frame_(frame) {}

  void tick(const Input& input, Sounds& sounds);
  void change_world(const World& world);

  const Play& play() const { return game_.play(); }
  bool over() const { return left_ || play().finished(); }
  Turn turn() const { return left_ ? Turn{'B'} : play().turn(); }
  Handling handling() const;
  void draw(Canvas& frame, Renderer& renderer) const;

 private:
  Rect way_out() const;

  Game game_;
  Size frame_;
  Buttons ignored_ = 0xFF;  ///< Those that led here, until they are let go.
  bool touch_ignored_ = true;
  bool arriving_ = true;
  bool left_ = false;
};

}  // namespace skerry
