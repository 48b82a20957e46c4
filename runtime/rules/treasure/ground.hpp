#pragma once

#include "runtime/rules/treasure/site.hpp"

namespace skerry::treasure {

enum class Footing : uint8_t { solid, land, water };

constexpr Footing footing_of(const TileKind* kind) {
  if (!kind) return Footing::land;
  if (kind->solid) return Footing::solid;
  return kind->sailable ? Footing::water : Footing::land;
}

/// What has become of a thing. `unbarred` is a cave that now lets the hero in; `spent` is gone, or won.
enum class Fate : uint8_t { untouched, hinted, unbarred, spent };

/// What opening it leads to. A trial is never opened further than its seal.
inline Fate open_fate(const Thing& thing) {
  return thing.role == Role::trial || (thing.barred && thing.leads_on()) ? Fate::unbarred : Fate::spent;
}

/// What a site's cells allow at one moment of a run. The simulation and the solver both ask this.
struct Ground {
  const Site& site;
  const Map& map;                 ///< The site's, with cut and blasted cells cleared.
  std::span<const Fate> fates{};  ///< Of each thing; empty before the run starts.

  Fate fate(int thing) const {
    if (!fates.empty()) return fates[thing];
    return site.things[thing].starts_open ? open_fate(site.things[thing]) : Fate::untouched;
  }
  bool spent(int thing) const { return fate(thing) == Fate::spent; }
  bool is_open(int thing) const { return fate(thing) >= Fate::unbarred; }
  bool is_barred(int thing) const {
    return site.things[thing].barred && site.things[thing].role != Role::boat && !is_open(thing);
  }
  /// Whether the thing fills its cell.
  bool blocks(int thing) const;
  const TileKind* kind(Point cell) const {
    return map.bounds.contains(cell) ? site.meanings.at(map, cell).kind : nullptr;
  }
  bool obstructed(Point cell) const;
  /// The teleport that walking onto the cell goes through, or null.
  const Thing* door_at(Point cell) const;
  /// What Use would talk to on the cell, or null.
  const Thing* talker_at(Point cell) const;
  /// An open door is land whatever its tile, so that a cave can be put in a cliff.
  Footing footing(Point cell) const;
  bool diggable(Point cell) const;
  /// The land cell nearest to `cell` and at most `reach` cells from it on each axis.
  std::optional<Point> nearest_land(Point cell, int reach) const;
};

/// Which of a kind's flags a tool needs: `&TileKind::cuttable` or `&TileKind::bombable`.
using Weakness = bool TileKind::*;

/// What a cut or blasted cell of a layer becomes: the tile under it, or nothing on an upper layer.
Cell cleared_cell(const World& world, const Map& map, int layer, Cell cell);
/// Turns the cell that a meaning comes from into `cleared_cell`.
void lift_cell(const World& world, Shared<Map>& map, const Meanings::Source& source);
/// Clears a cell until what is left lacks the weakness. Returns whether there was anything to clear.
bool clear_cell(const World& world, const Meanings& meanings, Shared<Map>& map, Point cell,
                Weakness weakness);

}  // namespace skerry::treasure
