#pragma once

#include <string>
#include <vector>

#include "shared/base/geometry.hpp"
#include "shared/base/id.hpp"
#include "shared/world/cell.hpp"

/// Pattern rules: what a layer of kind `patterns` shows, given the cells that are painted on another.
namespace skerry {

/// What one cell near a rule's own must, or must not, hold. Flips and looks do not count.
struct PatternTest {
  Point at;
  bool is = true;
  std::vector<Cell> tiles;  ///< Any of these; with none, anything painted.

  bool operator==(const PatternTest&) const = default;
};

struct PatternTile {
  Cell tile;
  Point cell;   ///< From the cell where the rule fits.
  Point nudge;  ///< In pixels. It changes where the tile shows, not where it counts.
  int opacity = 100;

  bool operator==(const PatternTile&) const = default;
};

struct PatternResult {
  int weight = 1;
  std::vector<PatternTile> tiles;  ///< Bottom to top.
  bool covers = false;             ///< Later rules leave the cell alone, even if this one does not stop.

  bool operator==(const PatternResult&) const = default;
};

/// What a test finds past the map's edge.
enum class Beyond { nearest, tile, fails };
/// Which lines of a rule's lattice are moved on by one cell, every other time.
enum class Stagger { none, rows, columns };

struct PatternRule {
  int key = 0;  ///< Unique in its set. It seeds the rule's dice, and pins name the rule by it.
  std::string name;
  std::string group;
  bool active = true;
  std::vector<PatternTest> tests;
  std::vector<PatternResult> results;  ///< One is picked, by weight.
  int flips = flip_none;               ///< The mirror images that are tried too: horizontal and vertical.
  bool stops = true;                   ///< Where it gives a result, no later rule or mirror image is tried.
  int chance = 100;                    ///< In percent.
  int patches = 0;                     ///< If set, it applies on half the map, in patches about this wide.
  Size every{1, 1};                    ///< It applies only on a lattice with these steps,
  Point phase;                         ///< through this cell.
  Stagger stagger = Stagger::none;
  Rect scatter;  ///< The result moves by a random offset, in pixels, from its origin to its far corner.
  Beyond beyond = Beyond::nearest;
  Cell outside;  ///< For `Beyond::tile`; may be empty.

  bool operator==(const PatternRule&) const = default;
};

/// Rules that the layers of many maps can share. An earlier rule goes first, and shows above a later one.
struct PatternSet {
  Id id;
  std::string name;
  std::vector<Id> tilesets;  ///< What the slots of its cells index.
  std::vector<PatternRule> rules;

  bool operator==(const PatternSet&) const = default;
};

/// How the dice fell for one mirror image of a rule in one cell.
struct Dice {
  int rule = 0;  ///< Its key.
  int flips = flip_none;
  int result = nothing;
  Point nudge;

  static constexpr int nothing = -1;
  bool operator==(const Dice&) const = default;
};

struct Derivation {
  Id set;
  Id source;                       ///< The tile layer that the tests read.
  Id mask;                         ///< No rule applies where this tile layer is painted.
  std::vector<std::string> muted;  ///< The groups of rules that are off in this layer.
  Point origin;                    ///< Of the dice and lattices, so that a map keeps its look when shifted.
  /// Throws that overrule chance, so that an import keeps the look it came with. The tile number of a cell
  /// of `Layer::pinned` indexes these. A throw counts only while its rule's pattern fits.
  std::vector<std::vector<Dice>> pins;
  Rect pinned_area;  ///< The bounds of `Layer::pinned`.

  bool operator==(const Derivation&) const = default;
};

/// Calls `visit` with each cell value that the rule names; some may be empty.
template <class Rule, class Visit>
void for_each_named_cell(Rule& rule, Visit visit) {
  visit(rule.outside);
  for (auto& test : rule.tests) {
    for (auto& cell : test.tiles) visit(cell);
  }
  for (auto& result : rule.results) {
    for (auto& placed : result.tiles) visit(placed.tile);
  }
}

}  // namespace skerry
