#pragma once

#include <span>

#include "shared/world/world.hpp"

/// Edits of color sets. Positions in a set count from 0, so the color at position n is index n + 1 in art.
namespace skerry {

inline constexpr size_t max_set_colors = 255;

/// Adds the set, under a name that no other has.
void add_color_set(World& world, ColorSet set);
/// A copy to change into another look of the same art.
ColorSet variation_of(const ColorSet& set, Id id);
/// The set that a family of variations goes back to.
inline Id family_of(const ColorSet& set) { return set.base ? set.base : set.id; }
/// Refuses one that art is drawn with. A changed built-in set goes back to how it came.
Status delete_color_set(World& world, Id id);
/// Swaps one of the designer's own sets with the next of them, up or down the list.
void move_color_set(World& world, Id id, bool down);
/// A line for each tileset, tile, map, type of entity on a map, and variation that uses the set.
std::vector<std::string> color_set_uses(const World& world, Id id);

/// Appends to the set, and to any of its family that would otherwise lack those positions.
Status add_colors(World& world, Id id, std::span<const Color> colors);
/// These two also change the art and every set that it is shown with, so that all looks as before. The
/// pixels of a removed color take the nearest that is left.
void move_color(World& world, Id id, size_t from, size_t to);
Status remove_color(World& world, Id id, size_t position);
/// `count` even steps between two colors, without the two.
std::vector<Color> ramp(Color from, Color to, size_t count);

}  // namespace skerry
