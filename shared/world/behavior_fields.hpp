#pragma once

#include "shared/world/map.hpp"

namespace skerry {

/// The fields that are a behavior's settings, with their defaults.
std::vector<FieldDefinition> behavior_fields(Behavior behavior);

/// Calls `visit` for each reaction of each wire on the map.
template <class Visit>
void for_each_reaction(const Map& map, Visit visit) {
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    for (const Wire& wire : entity.wires) {
      for (const Reaction& reaction : wire.then) visit(reaction);
    }
  });
}

}  // namespace skerry
