#pragma once

#include <functional>
#include <map>
#include <set>

#include "shared/base/result.hpp"
#include "shared/world/world.hpp"

namespace skerry::gen {

/// How a map differs from what its stored recipe gives.
struct HandWork {
  Id ground_layer;  ///< Absent if the map has none to generate into.
  Id things_layer;
  Size generated_size;  ///< Empty if the map has no recipe that works.
  Fields generated_fields;

  Grid ground;  ///< The ground layer as the designer left it.
  Grid marks;   ///< Non-empty at its hand cells. It is stored as `Layer::kept`; see `hand_mark`.

  std::set<Id> untouched;       ///< Generated entities, just as they were made.
  std::set<Id> unmoved;         ///< Edited ones, which still go where the generator puts them.
  std::map<Id, Point> deleted;  ///< With the cell that each was on.
  std::set<Id> free_caves;      ///< Inner maps that may be replaced or dropped.
  std::set<Id> kept_caves;      ///< Generated inner maps that may not.
};

HandWork find_hand_work(const World& world, const Map& map);

/// A mark keeps the cell's tile, so that the ground on which things were settled can be had again.
inline Cell hand_mark(Cell cell) { return cell.empty() ? Cell::of(0, Cell::max_tile) : cell; }
/// The mark of a cell that was regenerated alone, and so may be again.
inline Cell patch_mark(Cell cell) {
  return Cell::of(cell.slot(), cell.tile(), flip_diagonal | flip_vertical | flip_horizontal,
                  Cell::max_looks - 1);
}

/// Calls `visit` for each non-empty cell, at a cost that follows the chunks that hold any.
void for_each_marked(const Grid& marks, const std::function<void(Point)>& visit);
/// Whether any of the fields of `entity` refers to one of `maps`.
bool leads_to(const Entity& entity, const std::set<Id>& maps);

/// A generated map's contents, in the tileset slots, bounds and cell size of another map.
struct Fitted {
  Grid cells;
  std::vector<Entity> things;
};
/// Adds the built-in tileset to `map` if need be.
Result<Fitted> fit_to(Map& map, const Map& generated);
/// Gives the ground layer of `map` the fitted cells, but `hand`'s where there are `marks`. Returns the fitted
/// things, moved to suit the outcome; the boat follows `hero`, if given, or else the generated one.
std::vector<Entity> lay_over(const World& world, Map& map, Id layer, const Fitted& fitted, const Grid& marks,
                             const Grid& hand, const Entity* hero);

}  // namespace skerry::gen
