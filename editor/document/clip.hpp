#pragma once

#include <set>
#include <string>

#include "editor/document/id_set.hpp"
#include "editor/document/turn.hpp"

namespace skerry {

/// What the designer has selected on one map: cells, or entities.
struct Selection {
  Grid cells;  ///< A mask over the active layer's grid; without bounds when nothing is selected.
  IdSet entities;

  bool has_cells() const { return !cells.bounds().empty(); }
  bool empty() const { return !has_cells() && entities.empty(); }
};

/// A piece of a map, on the clipboard or on the move. It is a world of one map, whose top left corner is
/// the origin, with the assets that the piece needs.
struct Clip {
  World world;
  Point origin;  ///< The cell that it was taken from.

  const Map& piece() const { return *world.maps.front(); }
};

/// Where an edit of the selection applies.
struct Scope {
  Id map;
  Id layer;
  /// Selected cells reach through every layer that is shown, unlocked and on the same grid, and take along
  /// the entities on them.
  bool all_layers = false;
};

/// The size of the cells that a clip is taken and put down by, while that layer is active.
Size clip_cell_size(const Map& map, Id layer);

Clip copy_selection(const World& world, const Scope& scope, const Selection& selection);
void delete_selection(World& world, const Scope& scope, const Selection& selection);

/// Puts the clip down with its corner on cell `at`, and returns what that selects. One layer of cells goes
/// onto the active layer, and several onto the layers with their names. With a `salt` it is a copy, whose
/// entities get new ids; with none it is a move.
Result<Selection> paste_clip(World& world, const Scope& scope, const Clip& clip, Point at, Id salt);

Clip turned(Clip clip, Twist turn);

/// For the system clipboard, and so for other running editors.
Result<std::string> clip_text(const Clip& clip);
bool is_clip_text(std::string_view text);
Result<Clip> clip_from_text(std::string_view text, const World* library);

}  // namespace skerry
