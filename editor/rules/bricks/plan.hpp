#pragma once

#include <optional>

#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {

/// A level as it starts.
struct Puzzle {
  Level level;
  Areas areas;
  Layout start;
  int clash = -1;  ///< As `Deal` has it.

  Puzzle(const World& world, const Map& map);
  /// Whether the slot has a brick that no drag can move: it is fixed, or its area is full.
  bool is_pinned(int slot) const;
};

struct Plan {
  std::string inputs;
  int moves = 0;
  Layout end;
};

/// Drags that make each container read as it does in `goal`, leaving as many bricks alone as can be. They
/// stop at the first win. Absent if the bricks of a full area would have to move.
std::optional<Plan> plan_moves(const Puzzle& puzzle, const Layout& goal);

}  // namespace skerry::bricks
