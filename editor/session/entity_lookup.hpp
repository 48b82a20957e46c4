#pragma once

#include <map>
#include <set>

#include "shared/world/map.hpp"

namespace skerry {

/// `find_entity` for those who ask for the same few entities every frame. It looks first where each was last.
class EntityLookup {
 public:
  const Entity* find(const Map& map, Id id);

 private:
  struct Place {
    size_t layer = 0;
    size_t entity = 0;
  };

  std::map<Id, Place> places_;
  std::vector<Shared<Layer>> searched_;
  std::set<Id> absent_;  ///< From those layers.
};

}  // namespace skerry
