#pragma once

#include <deque>
#include <vector>

#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"

namespace skerry {

/// A run that can be wound back and forth, and whose world can be edited on the way.
///
/// It keeps each tick's input and a copy of the game now and then; any other moment is played again
/// from the copy before it. An edit is a copy too, so winding back shows the map as it was.
class Timeline {
 public:
  /// The earliest moments are forgotten once edits hold more than `memory` bytes.
  Timeline(World world, Game game, size_t memory = size_t{128} << 20);

  const Game& game() const { return game_; }
  /// The world at this moment of the run.
  const World& world() const { return world_; }

  int64_t first() const { return marks_.front().game.ticks(); }
  int64_t now() const { return game_.ticks(); }
  int64_t last() const { return static_cast<int64_t>(inputs_.size()); }

  /// Plays on from this moment; whatever had followed it is dropped.
  Sounds tick(const Input& input);
  /// Goes on in an edited world; whatever had followed is dropped.
  void edit(const World& world);
  void seek(int64_t tick);

  /// The input from the start to this moment.
  Recording recording() const;
  std::vector<int64_t> edit_ticks() const;
  const Trace& trail() const { return trail_; }
  size_t save_points() const { return marks_.size(); }

 private:
  struct Mark {
    Game game;
    World world;
    bool edit = false;
    size_t bytes = 0;
  };
  void drop_future();
  void add_mark(bool edit, size_t bytes);

  World world_;
  Game game_;
  size_t memory_;
  size_t used_ = 0;
  int64_t spacing_ = ticks_per_second;
  std::deque<Input> inputs_;
  std::deque<Input> heard_;  ///< What a replay keeps of each.
  /// Whether the game takes turns from its start, so that waiting counts for nothing.
  bool turns_only_ = false;
  std::deque<Mark> marks_;
  Trace trail_;
};

}  // namespace skerry
