#include "tests/bench/patterns.hpp"

#include "editor/document/patterns/pattern_edits.hpp"
#include "shared/world/island.hpp"
#include "tests/bench/bench.hpp"

namespace skerry::bench {

World with_rules(World world) {
  ok(add_pattern_layer(world, world.maps[0]->id, world.maps[0]->layers[0]->id, "rules"_id));
  PatternSet& set = world.pattern_sets[0].edit();
  set.tilesets = {island::tileset};
  set.rules.clear();
  const std::array ground{Cell::of(0, island::sand), Cell::of(0, island::grass), Cell::of(0, island::water)};
  const std::array results{Cell::of(0, island::rock), Cell::of(0, island::barrier)};
  Random random(1);
  for (int key = 0; key < 40; ++key) {
    PatternRule rule{.key = key,
                     .tests = {{.tiles = {ground[key % 2]}}},
                     .results = {{2, {{results[0]}}}, {1, {{results[1]}, {results[0], {1, 0}}}}},
                     .flips = key % 3 == 0 ? flip_horizontal | flip_vertical : flip_none,
                     .stops = key % 4 != 0,
                     .chance = key % 5 == 0 ? 30 : 100};
    for (int i = 0; i < 4; ++i)
      rule.tests.push_back({{random.between(-2, 2), random.between(-2, 2)}, i == 0, {random.pick(ground)}});
    set.rules.push_back(std::move(rule));
  }
  return world;
}

}  // namespace skerry::bench
