#pragma once

#include <functional>

#include "shared/world/meanings.hpp"

namespace skerry::gen {

/// Moves generated things off cells that hand work has made unfit for them.
class Settler {
 public:
  /// `map` is the map with its hand work, and must outlive this.
  Settler(const World& world, const Map& map) : map_(map), meanings_(world, map) {}

  /// Moves each thing that is out of place to the nearest free cell that fits, if one is near. `afloat`
  /// tells which belong on water.
  void settle(std::vector<Entity>& things, const std::function<bool(const Entity&)>& afloat) const;
  /// Moves the boat, and its keys, to the island of a hero who cannot walk to them.
  void bring_boat(std::vector<Entity>& things, Point hero) const;

 private:
  /// The cells that a walker can reach, nearest first. Empty if they stretch too far to search.
  std::vector<Point> island_of(Point start) const;
  bool walkable(Point at) const;
  bool sailable(Point at) const;
  bool fits(const Entity& thing, bool afloat, Point at) const;

  const Map& map_;
  Meanings meanings_;
};

}  // namespace skerry::gen
