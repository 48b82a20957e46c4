#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/caves.hpp"
#include "shared/generators/regenerate.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

/// The solver wins the real game, and the checker has nothing to say.
void check_winnable(const World& world) {
  const Recipe& recipe = world.maps[0]->recipe;
  std::string command = cat(recipe.generator, " --seed ", recipe.seed);
  for (const Setting& setting : recipe.settings) command += cat(" --set ", setting.name, "=", setting.value);
  INFO(command);
  ok(validate(world));
  const Report report = check_world(world);
  CHECK_MESSAGE(report.solution.status == SolveStatus::solved, report.solution.reason);
  CHECK_MESSAGE(report.findings.empty(), report.findings.front().message);
}

/// Small maps, on which things crowd each other most, with settings at their ends as often as not.
Recipe random_recipe(const Generator& generator, int seed) {
  Random random(seed);
  Recipe recipe{std::string(generator.name), seed};
  for (const Parameter& parameter : generator.parameters) {
    const bool side = parameter.name == "width" || parameter.name == "height";
    const int high = side ? 90 : parameter.slider_high > 0 ? parameter.slider_high / 2 : parameter.high;
    const std::array values{parameter.low, high, random.between(parameter.low, high),
                            random.between(parameter.low, high)};
    if (parameter.name != "exit" && (side || random.chance(2, 3)))
      change_setting(recipe, parameter.name, random.pick(values));
  }
  return recipe;
}

}  // namespace

TEST_CASE("every preset can be won") {
  for (const Generator& generator : generators()) {
    check_winnable(generated({std::string(generator.name), 1}));
    for (const Preset& preset : generator.presets)
      check_winnable(generated({std::string(generator.name), 2, preset.settings}));
  }
}

TEST_CASE("every level of complexity can be won") {
  for (int level = 1; level <= 10; ++level) {
    for (const char* generator : {"archipelago", "landmass"})
      check_winnable(generated({generator, level, {{"complexity", level}}}));
  }
}

TEST_CASE("random settings give a map that can be won, or name one of themselves") {
  constexpr int seeds = 60;
  for (const Generator& generator : generators()) {
    int made = 0;
    for (int seed = 0; seed < seeds; ++seed) {
      const Recipe recipe = random_recipe(generator, seed);
      const Result<World> world = generate_world(recipe, &builtin_library());
      const auto named = [&](std::string_view name) {
        return std::find_if(generator.parameters.begin(), generator.parameters.end(),
                            [&](const Parameter& p) { return p.name == name; });
      };
      if (!world) {
        CHECK(named(world.error().place) != generator.parameters.end());
        continue;
      }
      ++made;
      if (named("bones") != generator.parameters.end())
        CHECK(count_things(*world, "bone") == setting_of(recipe, *named("bones")));
      check_winnable(*world);
    }
    CHECK(made > seeds / 3);
  }
}

TEST_CASE("many digs in one open room do not put the solver's hero off the row") {
  const Recipe room{"cave",
                    1903,
                    {{"width", 90},
                     {"height", 10},
                     {"chambers", 0},
                     {"bones", 16},
                     {"openness", 0},
                     {"winding", 0},
                     {"loops", 2},
                     {"crystals", 0},
                     {"treasure", 2}}};
  CHECK(solve_map(test::generated(room)).status == SolveStatus::solved);
}

TEST_CASE("default settings never fail") {
  for (Recipe recipe : {preset_recipe("archipelago", "Classic", 0), Recipe{"archipelago"}, Recipe{"landmass"},
                        Recipe{"cave"}}) {
    int failures = 0;
    for (; recipe.seed < 400; ++recipe.seed) failures += !generate_maps(recipe, "map"_id);
    CHECK(failures == 0);
  }
}

TEST_CASE("a hunt with a placed cave can be won after the cave is tuned") {
  for (int seed = 0; seed < 4; ++seed) {
    World world = generated(preset_recipe("archipelago", "Quick hunt", seed));
    const Map& map = *world.maps[0];
    const Point cell = cell_of(*things_of(map, "hero")[0]) + Point{1, 1};
    const PlacedCave cave = ok(
        place_cave(world, map.id, map.layers[1]->id, cell, "cave"_id, {.generated = seed > 0, .bones = 2}));
    check_winnable(world);
    Recipe recipe = world.maps[1]->recipe;
    recipe.seed = seed + 1;
    change_setting(recipe, "chambers", 3);
    check_winnable(ok(Regenerator(world, cave.inner_map).with(recipe)));
  }
}

}  // namespace skerry::test
