#pragma once

#include "shared/generators/draft.hpp"
#include "shared/generators/scatter.hpp"

namespace skerry::gen {

/// The ground of a draft, and the bookkeeping that keeps it winnable.
///
/// Nothing may block `ways`, and each of its cells can be reached without items. Once `survey` has run, so
/// can each cell of `open`: from then on, cells are blocked only where `can_block` allows.
struct Land {
  explicit Land(Draft& map);

  Draft& draft;
  Mask ground;                  ///< All that is not sea or solid rock.
  Mask open;                    ///< Walkable.
  Mask ways;                    ///< Shores, trails and paths.
  Mask taken;                   ///< Holds a thing, or must stay clear for one.
  std::vector<Region> regions;  ///< What things are spread over. The hero can walk to all of the first.
  Point start;
  Point boat;
};

/// Paints a solid tile on those of `cells` that are open and not ways. It may shut ground off, so it comes
/// before `survey`.
void cover_over(Land& land, Mask cells, Draft::Tile tile);
/// Paints a walkable tile on those of `cells` that show `old`.
void repaint(Land& land, const Mask& cells, Draft::Tile old, Draft::Tile tile);
/// Clears a path from `from` along `heading` until it meets the ways, and makes it one of them. Ways must
/// enclose the ground, as a shore does.
void lay_path(Land& land, Point from, Point heading, Random random);
/// Drops from `open` all that no way leads to.
void survey(Land& land);

/// Whether something solid can stand here and leave all other open cells joined.
bool can_block(const Land& land, Point at);
/// Paints a solid tile on each of `cells` where `can_block` allows.
void stand_props(Land& land, const Mask& cells, Draft::Tile tile);
/// Whether a walker can reach this cell, and it is free for a thing to lie on.
inline bool is_free(const Land& land, Point at) { return land.open.has(at) && !land.taken.has(at); }
/// Whether it is also diggable, with a place beside it to dig from.
bool can_bury(const Land& land, Point at);

/// A cell that `suits` in the region with the number `first`, or else in those after it, going round.
std::optional<Point> find_spot(std::span<const Region> regions, int first, Random random, CellTest suits);
/// A free cell for something that must be seen: if possible, one that no tree's crown hides.
std::optional<Point> find_showing_spot(const Land& land, std::span<const Region> regions, int first,
                                       Random random);
/// The cells where something tall would hide what stands `at`.
inline Rect foreground_of(Point at) { return {at.x - 1, at.y, 3, 3}; }
/// Places a thing and marks its cell as taken.
Entity& put(Land& land, std::string_view type, Point at, std::string_view role = {});
/// Places a solid thing, and keeps the cells around it clear.
Entity& put_solid(Land& land, std::string_view type, Point at);
void put_pickup(Land& land, Point at, std::string_view item, int count = 1);

/// Buries bones until there are as many as the setting asks, `hidden` of which lie elsewhere already.
/// They go to each region in turn and keep apart, as far as there is room.
Status bury_bones(Land& land, int hidden);

}  // namespace skerry::gen
