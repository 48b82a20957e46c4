#pragma once

#include <functional>
#include <vector>

#include "shared/looks/match.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// One mirror image of a rule that fits at a cell, and how its dice fell.
struct Firing {
  const PatternRule* rule = nullptr;
  Point cell;
  Dice dice;
};

/// Calls `visit` with each tile that the firing puts down, mirrored and in its place on the map.
template <class Visit>
void for_each_fired_tile(const Firing& firing, Visit visit) {
  const int flips = firing.dice.flips;
  for (const PatternTile& tile : firing.rule->results[firing.dice.result].tiles) {
    visit(PatternTile{tile.tile.with_flips(tile.tile.flips() ^ flips),
                      firing.cell + mirror_of(tile.cell, flips),
                      mirror_of(tile.nudge + firing.dice.nudge, flips), tile.opacity});
  }
}

/// How far a set's rules look and put down tiles.
struct PatternReach {
  int tests = 0;  ///< In cells.
  int tiles = 0;  ///< In cells.
  int nudge = 0;  ///< In pixels, beyond that.

  /// How far from the cell of a firing the cells lie that its tiles are drawn in.
  int shown(Size cell) const { return tiles + ceil_div(nudge, std::min(cell.width, cell.height)); }
};
PatternReach reach_of(const PatternSet& set);

/// A layer's rules, made ready for one list of map tilesets. What they derive is a pure function of the
/// painted cells and the position, and is never stored: so no edit or undo can leave it stale. Threads can
/// share one. The set must outlive it.
class Patterns {
 public:
  /// May change how the dice of a fitting rule fell.
  using Judge = std::function<void(Firing&)>;

  Patterns(const PatternSet& set, const Map& map, const Layer& layer);

  const PatternSet& set() const { return *set_; }
  const PatternReach& reach() const { return reach_; }

  /// The firings that give a result in those cells, bottom first.
  std::vector<Firing> fire(const Map& map, const Layer& layer, Rect cells, const Judge& judge = {}) const;

  /// Numbers painted values, from 0 to `value_count()`, so that those which no rule tells apart are equal.
  size_t value_of(Cell painted) const;
  size_t value_count() const { return named_.size() + first_named; }

 private:
  static constexpr size_t nothing_painted = 0;
  static constexpr size_t unnamed = 1;
  static constexpr size_t first_named = 2;

  struct Test {
    Point at;
    bool is = true;
    bool outside = false;  ///< Whether one of `values` lies past the edge.
    std::vector<size_t> values;
  };
  struct Rule {
    const PatternRule* stored = nullptr;
    std::vector<Test> tests;
    int total_weight = 0;
  };
  class Run;

  const PatternSet* set_;
  PatternReach reach_;
  std::vector<Cell> named_;  ///< In the map's slots, sorted.
  std::vector<Rule> rules_;
};

/// The tile layer that a pattern layer reads. Null if it is gone.
const Layer* source_of(const Map& map, const Layer& layer);

}  // namespace skerry
