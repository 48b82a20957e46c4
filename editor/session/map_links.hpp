#pragma once

#include <optional>

#include "shared/world/world.hpp"

namespace skerry {

/// A reference from an entity to another map. Maps are given by their place in the world's list, and points
/// in each map's own pixels.
struct MapLink {
  size_t from_map = 0;
  Vec2 from;
  size_t to_map = 0;
  std::optional<Vec2> to;  ///< Absent if it leads to the map as a whole.
};

/// The arrows of the world view. They are found anew only when a map's layers change, and not when it moves.
class MapLinks {
 public:
  const std::vector<MapLink>& of(const World& world);

 private:
  void find_all();

  std::vector<Shared<Map>> maps_;
  std::vector<MapLink> links_;
};

}  // namespace skerry
