#pragma once

#include "editor/document/paint.hpp"

namespace skerry {

/// What can be painted with the Wang sets, or the terrains from before Tiled 1.5, that a tileset was imported
/// with: each color of each set, and "no terrain" for those that have transitions to it.
std::vector<Terrain> terrains_of(const Tileset& tileset);

}  // namespace skerry
