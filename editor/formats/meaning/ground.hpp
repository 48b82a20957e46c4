#pragma once

#include "shared/world/world.hpp"

namespace skerry {

/// Puts `cell` wherever the entity's shape covers the middle of a cell. A path, or a shape too thin to cover
/// any, takes the cells that it passes through. `offset` is its layer's.
void fill_under(Grid& cells, Size cell_size, const Entity& entity, Vec2 offset, Cell cell);

/// A cell for a hero, near the middle of the map and with room to walk. From the side, it has ground below.
Point place_for_hero(const World& world, const Map& map, bool from_the_side);

}  // namespace skerry
