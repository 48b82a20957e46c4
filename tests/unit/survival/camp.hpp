#pragma once

#include "runtime/rules/survival/run.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

/// Small survival maps drawn as text, with no monsters.
///
///     .  sand    ~  water    #  rock    @  survivor    o  boat    n  ranger
///     u  ruin    h  hut      p  portal  d  satellite
namespace skerry::test {

inline void set_on(World& world, Point cell, std::string_view field, Value value) {
  set_field(entity_at(world, 0, cell).fields, field, std::move(value));
}

inline World camp(const Sketch& sketch, const Fields& kit = {}) {
  constexpr std::string_view letters = "@onuhpd";
  constexpr const char* types[] = {"survivor", "supply_boat", "ranger", "ruin", "hut", "portal", "satellite"};
  World world = sketch_world({sketch});
  world.maps[0].edit().rules = survival::rules_name;
  set_field(world.maps[0].edit().fields, "monsters", int64_t{0});
  for (int y = 0; y < std::ssize(sketch); ++y) {
    for (int x = 0; x < std::ssize(sketch[y]); ++x) {
      const size_t type = letters.find(sketch[y][x]);
      if (type == std::string_view::npos) continue;
      Fields& fields = add_entity(world, 0, types[type], {x, y}).fields;
      if (sketch[y][x] == '@') fields = kit;
      if (sketch[y][x] == 'u') set_field(fields, "keys", int64_t{0});
    }
  }
  return world;
}

inline survival::Run land_on(const World& world) {
  return ok(survival::start_run(std::make_shared<const survival::Island>(world, world.maps[0]->id), {}));
}

inline void take(survival::Run& run, std::string_view letters) {
  for (const char letter : letters) take_turn(run, letter);
}

inline bool said(const survival::Run& run, survival::Say what) {
  return std::any_of(run.notices.begin(), run.notices.end(),
                     [&](const survival::Notice& notice) { return notice.what == what; });
}

}  // namespace skerry::test
