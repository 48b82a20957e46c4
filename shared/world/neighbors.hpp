#pragma once

#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

/// The map's pixels in the world view.
inline Rect placed_bounds(const Map& map) { return Rect::at(map.place, pixel_bounds(map).size()); }

/// The maps that connect to this one in play: those of its rule set and cell size that share a stretch of its
/// edge in the world view. Levels that are played one at a time make no use of that.
std::vector<Shared<Map>> neighbors_of(const World& world, const Map& map);

}  // namespace skerry
