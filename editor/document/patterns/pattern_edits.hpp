#pragma once

#include <functional>
#include <optional>

#include "editor/document/paint.hpp"

namespace skerry {

/// Adds a pattern layer with that id above the tile layer `source`, with a new set that has one blank rule.
Status add_pattern_layer(World& world, Id map, Id source, Id layer);
/// Makes a pattern layer read another tile layer, and take its grid.
void set_pattern_source(Map& map, Id layer, Id source);
/// Removes the sets that no layer applies, and returns how many there were.
int remove_unused_pattern_sets(World& world);

/// The place of the rule with that key, or -1.
int rule_index(const PatternSet& set, int key);
/// Inserts the rule with a key that the set does not have, from `salt`, and returns the key.
Result<int> insert_rule(PatternSet& set, int index, PatternRule rule, Id salt);
/// Changes a rule. If that changes its odds or its results, it loses the throws that an import pinned.
void change_rule(World& world, Id set, int key, const std::function<void(PatternRule&)>& change);
void remove_rule(World& world, Id set, int key);

/// The tiles in the set's slots, which gain their tilesets.
Result<std::vector<Cell>> cells_in_set(PatternSet& set, const std::vector<TileRef>& tiles);
/// Puts a test on its cell, in place of any other. If it is there already, it is taken away.
void toggle_test(PatternRule& rule, const PatternTest& test);
/// A block gives one result that stands on the middle of its bottom row, and a random mix one for each tile.
Result<std::vector<PatternResult>> results_of(PatternSet& set, const Paint& paint);

/// The tiles that the set's tests name, in the order that they first occur.
std::vector<TileRef> tested_tiles(const PatternSet& set);
/// The key of the rule whose tile shows topmost in a cell.
std::optional<int> rule_shown_at(const PatternSet& set, const Map& map, const Layer& layer, Point cell);

}  // namespace skerry
