#pragma once

#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

/// A world's maps, in groups that no door, wire or shared edge ties to each other. To start a game takes a
/// look at every map of its world, so a check of many games gives each a world of its own group alone.
class MapGroups {
 public:
  /// The world must outlive it.
  explicit MapGroups(const World& world);

  /// The world with only the group of the map at `index`, in which that map plays as it does in the whole.
  /// Checkers tell the main game by the first map, so an empty one stands in if that is in another group.
  World world_around(int index) const;

 private:
  const World& world_;
  World assets_;
  std::vector<int> firsts_;                ///< For each map, the first of its group.
  std::vector<std::vector<int>> members_;  ///< For each map that is a first.
};

}  // namespace skerry
