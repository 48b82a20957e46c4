#pragma once

#include "shared/world/world.hpp"

namespace skerry {

/// Replaces a pattern layer by tile layers that look and play the same: one for each level of its stacks.
/// Tiles that are faded or do not fill just their cell are cut into new tiles, of a new tileset. The map may
/// end up over the limit on layers.
Status paint_pattern_layer(World& world, Id map, Id layer);
/// The same for all of the map's.
Status paint_pattern_layers(World& world, Id map);

}  // namespace skerry
