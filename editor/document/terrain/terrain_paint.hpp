#pragma once

#include "editor/document/paint.hpp"

namespace skerry {

/// Gives the terrain's color to the stroke's spots and to the whole of its marked cells, and changes as few
/// tiles around them as it takes for all to match. Tiles of other sets are replaced only where it paints.
Status paint_terrain(World& world, const Terrain& terrain, const Stroke& stroke);

/// The spots that a thin brush covers on its way between two positions, which are in cells.
/// A spot in the middle of a cell stands for the whole cell.
std::vector<Point> spots_between(const WangSet& set, Vec2 from, Vec2 to);
/// The one, two or four cells that share a spot.
Rect cells_at_spot(Point spot);

}  // namespace skerry
