// Skerry's dice are not LDtk's. So each rule that fits is asked which throw would give the tiles that the
// level stores, and the throws that differ are pinned. Tiles that no throw gives come from a rule of their
// own.

#include "editor/formats/ldtk/project.hpp"
#include "shared/looks/patterns.hpp"

namespace skerry::ldtk {
namespace {

/// Row and column, which sort in reading order.
using CellKey = std::pair<int, int>;

/// The item's place in `items`, to which it is added unless one with an equal key is there.
template <class T>
int place_among(std::vector<T>& items, std::map<std::vector<int>, int>& places, std::vector<int> key,
                const T& item) {
  const auto [entry, added] = places.try_emplace(std::move(key), static_cast<int>(items.size()));
  if (added) items.push_back(item);
  return entry->second;
}

/// The set's "Stored tiles" rule for that value, added if need be. All levels share these. They lead the set,
/// the highest value first, and only pins make them fire.
PatternRule& stored_rule_for(Cell value, PatternSet& set, StoredStacks& known) {
  const auto [entry, added] = known.try_emplace(value);
  const auto place = set.rules.begin() + std::distance(std::next(entry), known.end());
  if (!added) return *place;
  PatternRule rule{.key = -1, .group = "Stored tiles", .chance = 0};
  for (const PatternRule& other : set.rules) rule.key = std::min(rule.key, other.key - 1);
  rule.tests = {value.empty() ? PatternTest{.is = false} : PatternTest{.tiles = {value}}};
  return *set.rules.insert(place, std::move(rule));
}

class Pinner {
 public:
  Pinner(int grid, const std::vector<StoredTile>& stored) : grid_(grid) {
    for (const StoredTile& tile : stored) stacks_[{tile.origin.y, tile.origin.x}].tiles.push_back(&tile);
    for (auto& [cell, stack] : stacks_) stack.left = stack.tiles;
  }

  void judge(Firing& firing) {
    const CellKey cell{firing.cell.y, firing.cell.x};
    const Dice thrown = firing.dice;
    const auto stack = stacks_.find(cell);
    if (stack == stacks_.end() || !explain(firing, stack->second.left)) {
      firing.dice = {thrown.rule, thrown.flips};
      if (firing.rule->chance == 100 && firing.rule->patches == 0) odd_.insert(cell);
    }
    if (firing.dice != thrown) pins_[cell].push_back(firing.dice);
  }

  /// Each stack with a tile left over becomes a result of a rule that only pins make fire. It tests the
  /// cell's value, so painting over the cell removes the stack.
  void keep_unexplained(const Grid& source, Shared<PatternSet>& set, StoredStacks& known) {
    for (const auto& [cell, stack] : stacks_) {
      if (stack.left.empty()) continue;
      const Cell value = source.get({cell.second, cell.first}).with_slot(values_slot);
      PatternRule& rule = stored_rule_for(value, set.edit(), known);
      pins_[cell] = {{.rule = rule.key, .result = add_result(rule, known[value], stack.tiles)}};
      odd_.insert(cell);
    }
  }

  void write(Project& project, Layer& layer) const {
    Rect area;
    for (const auto& [cell, pin] : pins_) area = unite(area, {cell.second, cell.first, 1, 1});
    project.claim_cells(area.area());
    layer.pinned = Grid(area);
    std::map<std::vector<int>, int> places;
    for (const auto& [cell, pin] : pins_) {
      std::vector<int> key;
      for (const Dice& dice : pin)
        key.insert(key.end(), {dice.rule, dice.flips, dice.result, dice.nudge.x, dice.nudge.y});
      const int place = place_among(layer.derivation.pins, places, std::move(key), pin);
      if (place > Cell::max_tile)
        fail("", cat("its rules fall in more than ", Cell::max_tile, " different ways"));
      layer.pinned.set({cell.second, cell.first}, Cell::of(0, place));
    }
    layer.derivation.pinned_area = area;
  }

  int64_t odd_cells() const { return std::ssize(odd_); }

 private:
  using Tiles = std::vector<const StoredTile*>;
  struct Stack {
    Tiles tiles;
    Tiles left;  ///< Not yet explained.
  };

  /// Finds the dice that give the next stored tiles of the firing's rule, and takes those off `left`.
  bool explain(Firing& firing, Tiles& left) const {
    const PatternRule& rule = *firing.rule;
    const auto first = std::find_if(left.begin(), left.end(),
                                    [&](const StoredTile* tile) { return tile->rule == rule.key; });
    if (first == left.end()) return false;
    Dice& dice = firing.dice;
    const int count = static_cast<int>(rule.results.size());
    // Of equal results, the one that was thrown needs no pin.
    const int thrown = std::max(dice.result, 0);
    for (int i = 0; i < count; ++i) {
      dice.result = (thrown + i) % count;
      const std::vector<PatternTile>& tiles = rule.results[dice.result].tiles;
      if (left.end() - first < std::ssize(tiles)) continue;
      dice.nudge = mirror_of((*first)->pixel - firing.cell * grid_, dice.flips) - tiles[0].cell * grid_ -
                   tiles[0].nudge;
      bool same = Rect::at(rule.scatter.origin(), {rule.scatter.width + 1, rule.scatter.height + 1})
                      .contains(dice.nudge);
      auto next = first;
      for_each_fired_tile(firing, [&](const PatternTile& placed) {
        const StoredTile& stored = **next++;
        same = same && stored.rule == rule.key && stored.tile == placed.tile &&
               stored.opacity == placed.opacity && stored.pixel == placed.cell * grid_ + placed.nudge;
      });
      if (!same) continue;
      left.erase(first, next);
      return true;
    }
    return false;
  }

  int add_result(PatternRule& rule, std::map<std::vector<int>, int>& places, const Tiles& tiles) const {
    PatternResult result;
    std::vector<int> key;
    for (const StoredTile* stored : tiles) {
      const Point pixel = stored->pixel - stored->origin * grid_;
      const Point cell{floor_div(pixel.x, grid_), floor_div(pixel.y, grid_)};
      result.tiles.push_back({stored->tile, cell, pixel - cell * grid_, stored->opacity});
      key.insert(key.end(), {stored->tile.tile(), stored->tile.flips(), pixel.x, pixel.y, stored->opacity});
    }
    return place_among(rule.results, places, std::move(key), result);
  }

  int grid_;
  std::map<CellKey, Stack> stacks_;
  std::map<CellKey, std::vector<Dice>> pins_;
  std::set<CellKey> odd_;
};

}  // namespace

int64_t pin_stored_tiles(Project& project, const Map& map, Layer& layer, Shared<PatternSet>& set,
                         const std::vector<StoredTile>& stored) {
  const Layer* mask = find_by_id(map.layers, layer.derivation.mask);
  const auto masked = [&](const StoredTile& tile) { return !mask->cells.get(tile.origin).empty(); };
  if (mask && std::any_of(stored.begin(), stored.end(), masked)) layer.derivation.mask = {};

  const Grid& source = source_of(map, layer)->cells;
  const Rect bounds = source.bounds();
  const Patterns patterns(*set, map, layer);
  Pinner pinner(layer_cell_size(map, layer).width, stored);
  for (int y = bounds.y; y < bounds.bottom(); y += Grid::chunk_side)
    patterns.fire(map, layer, {bounds.x, y, bounds.width, Grid::chunk_side},
                  [&](Firing& firing) { pinner.judge(firing); });
  pinner.keep_unexplained(source, set, project.stored_stacks[set->id]);
  pinner.write(project, layer);
  return pinner.odd_cells();
}

}  // namespace skerry::ldtk
