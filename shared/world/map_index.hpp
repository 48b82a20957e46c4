#pragma once

#include "shared/base/id_index.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// Finds a world's maps by id and by place, without a look at all the others. The world must outlive it.
class MapIndex {
 public:
  explicit MapIndex(const World& world);

  /// The map's position in the world, or -1.
  int find(Id map) const { return by_id_.find(map); }
  /// The same as `neighbors_of`.
  std::vector<Shared<Map>> neighbors(const Map& map) const;

 private:
  const World& world_;
  IdIndex by_id_;
  /// Each map has four sides, numbered on from those of the map before. The like sides that lie on one line
  /// of the world view form a chain, from the last to the first.
  IdIndex last_on_line_;
  std::vector<int> previous_on_line_;
};

}  // namespace skerry
