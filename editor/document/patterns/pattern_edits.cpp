#include "editor/document/patterns/pattern_edits.hpp"

#include <set>
#include <tuple>

#include "editor/document/layer_edits.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/patterns.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

Error too_many_tilesets() {
  return failure(cat("a set of rules can use at most ", Cell::max_slots, " tilesets"));
}

/// All that gives a throw of the rule's dice its meaning.
auto odds_of(const PatternRule& rule) {
  std::vector<int> weights;
  weights.reserve(rule.results.size());
  for (const PatternResult& result : rule.results) weights.push_back(result.weight);
  return std::tuple(rule.key, rule.chance, rule.patches, rule.scatter, weights);
}

void unpin_rule(World& world, Id set, int key) {
  const auto of_rule = [&](const Dice& dice) { return dice.rule == key; };
  const auto has_rule = [&](const std::vector<Dice>& pin) {
    return std::any_of(pin.begin(), pin.end(), of_rule);
  };
  for (auto& map : world.maps) {
    for (size_t i = 0; i < map->layers.size(); ++i) {
      const Derivation& before = map->layers[i]->derivation;
      if (before.set != set || std::none_of(before.pins.begin(), before.pins.end(), has_rule)) continue;
      Layer& layer = map.edit().layers[i].edit();
      auto& pins = layer.derivation.pins;
      size_t left = 0;
      for (std::vector<Dice>& pin : pins) left += (std::erase_if(pin, of_rule), pin.size());
      if (left > 0) continue;
      pins.clear();
      layer.derivation.pinned_area = {};
      layer.pinned = {};
    }
  }
}

}  // namespace

Status add_pattern_layer(World& world, Id map_id, Id source, Id layer_id) {
  const Map& map = *find_by_id(world.maps, map_id);
  const std::string name = unused_layer_name(map, "Patterns");
  PatternSet set{derived_id(layer_id, "set"), unused_name(name, [&](const std::string& tried) {
                   return has_name(world.pattern_sets, tried);
                 })};
  if (const Result<int> key = insert_rule(set, 0, {}, layer_id); !key) return key.error();
  const Layer& read = *find_by_id(map.layers, source);
  const Layer layer{.id = layer_id,
                    .name = name,
                    .kind = LayerKind::patterns,
                    .offset = read.offset,
                    .parallax = read.parallax,
                    .cell_size = read.cell_size,
                    .derivation = {.set = set.id, .source = source}};
  world.pattern_sets.emplace_back(std::move(set));
  return add_layer(world, map_id, layer, source);
}

void set_pattern_source(Map& map, Id layer_id, Id source) {
  const Size cell_size = find_by_id(map.layers, source)->cell_size;
  Layer& layer = *edit_by_id(map.layers, layer_id);
  layer.derivation.source = source;
  layer.cell_size = cell_size;
}

int remove_unused_pattern_sets(World& world) {
  std::set<Id> applied;
  for (const auto& map : world.maps) {
    for (const auto& layer : map->layers) applied.insert(layer->derivation.set);
  }
  return static_cast<int>(
      std::erase_if(world.pattern_sets, [&](const auto& set) { return !applied.contains(set->id); }));
}

int rule_index(const PatternSet& set, int key) {
  const auto found = std::find_if(set.rules.begin(), set.rules.end(),
                                  [&](const PatternRule& rule) { return rule.key == key; });
  return found == set.rules.end() ? -1 : static_cast<int>(found - set.rules.begin());
}

Result<int> insert_rule(PatternSet& set, int index, PatternRule rule, Id salt) {
  if (set.rules.size() >= limits::pattern_rules)
    return failure(cat("a set has at most ", limits::pattern_rules, " rules"));
  // Random, so that the rules of two layers do not throw alike; short, because packs hold it.
  constexpr int keys = 1 << 13;
  rule.key = Random(salt.value).below(keys);
  while (rule_index(set, rule.key) >= 0) ++rule.key;
  return set.rules.insert(set.rules.begin() + index, std::move(rule))->key;
}

void change_rule(World& world, Id set_id, int key, const std::function<void(PatternRule&)>& change) {
  PatternSet& set = *edit_by_id(world.pattern_sets, set_id);
  PatternRule& rule = set.rules[rule_index(set, key)];
  const auto before = odds_of(rule);
  change(rule);
  if (odds_of(rule) != before) unpin_rule(world, set_id, key);
}

void remove_rule(World& world, Id set, int key) {
  std::erase_if(edit_by_id(world.pattern_sets, set)->rules,
                [&](const PatternRule& rule) { return rule.key == key; });
  unpin_rule(world, set, key);
}

Result<std::vector<Cell>> cells_in_set(PatternSet& set, const std::vector<TileRef>& tiles) {
  std::vector<Cell> cells;
  for (const TileRef tile : tiles) {
    const std::optional<int> slot = claim_slot(set.tilesets, tile.tileset);
    if (!slot) return too_many_tilesets();
    cells.push_back(Cell::of(*slot, tile.tile));
  }
  std::sort(cells.begin(), cells.end());
  return cells;
}

void toggle_test(PatternRule& rule, const PatternTest& test) {
  const bool there = std::find(rule.tests.begin(), rule.tests.end(), test) != rule.tests.end();
  std::erase_if(rule.tests, [&](const PatternTest& other) { return other.at == test.at; });
  if (!there) rule.tests.push_back(test);
}

Result<std::vector<PatternResult>> results_of(PatternSet& set, const Paint& paint) {
  const Stamp& stamp = paint.stamp;
  const Rect used = stamp.cells.used_bounds();
  if (used.empty()) return failure("choose a tile in the palette first");
  if (std::max(used.width, used.height) > limits::pattern_reach)
    return failure(cat("a result has at most ", limits::pattern_reach, " tiles a side"));
  const Point foot{used.x + (used.width - 1) / 2, used.bottom() - 1};
  std::vector<PatternResult> results(paint.random ? 0 : 1);
  for (int i = 0; i < used.area(); ++i) {
    const Point at = used.origin() + Point{i % used.width, i / used.width};
    const Cell cell = stamp.cells.get(at);
    if (cell.empty()) continue;
    const std::optional<int> slot = claim_slot(set.tilesets, stamp.tilesets[cell.slot()]);
    if (!slot) return too_many_tilesets();
    const Cell tile = cell.with_slot(*slot);
    if (!paint.random) {
      results.front().tiles.push_back({tile, at - foot});
      continue;
    }
    const auto same = std::find_if(results.begin(), results.end(), [&](const PatternResult& result) {
      return result.tiles.front().tile == tile;
    });
    ++(same == results.end() ? results.emplace_back(PatternResult{0, {{tile}}}) : *same).weight;
  }
  return results;
}

std::vector<TileRef> tested_tiles(const PatternSet& set) {
  std::vector<TileRef> tiles;
  std::set<Cell> seen;
  for (const PatternRule& rule : set.rules) {
    for (const PatternTest& test : rule.tests) {
      for (const Cell cell : test.tiles) {
        if (!cell.empty() && seen.insert(cell).second)
          tiles.push_back({set.tilesets[cell.slot()], cell.tile()});
      }
    }
  }
  return tiles;
}

std::optional<int> rule_shown_at(const PatternSet& set, const Map& map, const Layer& layer, Point cell) {
  const Patterns patterns(set, map, layer);
  std::optional<int> key;
  for (const Firing& firing :
       patterns.fire(map, layer, Rect::at(cell, {1, 1}).grown(patterns.reach().tiles))) {
    for_each_fired_tile(firing, [&](const PatternTile& placed) {
      if (placed.cell == cell) key = firing.rule->key;
    });
  }
  return key;
}

}  // namespace skerry
