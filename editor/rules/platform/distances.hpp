#pragma once

#include "editor/rules/search.hpp"
#include "runtime/rules/platform/room.hpp"

namespace skerry::platform {

/// Whether the room has a cell of each block.
class Contents {
 public:
  explicit Contents(const Room& room);
  bool has(Block block) const { return blocks_ >> static_cast<int>(block) & 1; }

 private:
  unsigned blocks_ = 0;
};

/// Calls `visit` for each cell of that block, in reading order, until it returns false.
void for_each_cell(const Room& room, Block block, const std::function<bool(Point)>& visit);

/// How many cells a cat that could fly and burn has to go to a door, by way of a switch if gates are in the
/// way. Spikes count for many. It only guides: the rules have tricks that it does not know.
class Distances {
 public:
  static constexpr int cut_off = 1 << 20;

  Distances(const Room& room, const Budget& budget);

  int from(Point cell, bool gates_open) const;
  /// Whether no spawn has a way to a door.
  bool walled_in() const;

 private:
  size_t index_of(Point cell) const;
  void spread(bool gates_open, const Budget& budget);

  const Room& room_;
  /// With gates closed, and open. Empty if the room is too large, or time ran out.
  std::array<std::vector<int>, 2> cells_;
};

}  // namespace skerry::platform
