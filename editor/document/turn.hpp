#pragma once

#include "shared/world/world.hpp"

namespace skerry {

enum class Twist { flip_across, flip_down, clockwise, counterclockwise };

inline bool swaps_axes(Twist turn) { return turn == Twist::clockwise || turn == Twist::counterclockwise; }

/// Where a point of a box with that size, at the origin, goes when the box is turned.
Vec2 turned(Vec2 point, Vec2 size, Twist turn);
/// A tile's picture turned in place.
Cell turned(Cell cell, Twist turn);
/// An entity inside a box at the origin.
Entity turned(Entity entity, Vec2 size, Twist turn);

/// Whether a cell's picture turns with its position. Terrain and standing things do not: their looks are
/// derived.
bool turns(const World& world, const std::vector<Id>& tilesets, Cell cell);
/// A grid at the origin, turned. A mask has no `tilesets`.
Grid turned(const Grid& grid, Twist turn, const World& world, const std::vector<Id>& tilesets);

}  // namespace skerry
