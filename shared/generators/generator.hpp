#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// The one description of a setting, behind its slider, `--set` and the docs.
struct Parameter {
  std::string_view name;
  std::string_view label;
  std::string_view help;
  int low = 0;
  int high = 0;
  int initial = 0;
  int slider_high = 0;  ///< Where a slider should end, if `high` is far past the useful range.
};

struct Preset {
  std::string_view name;
  std::vector<Setting> settings;
};

class Draft;

/// What a generator offers, and the function that runs it.
struct Generator {
  std::string_view name;
  std::string_view help;
  std::vector<Parameter> parameters;
  std::vector<std::string_view> stages;
  Status (*run)(Draft& draft) = nullptr;
  std::string_view rules = "treasure";  ///< Of the maps that it makes.
  std::string_view hero = "hero";       ///< The entity type that marks the start.
  std::string_view landscape;           ///< The generator whose land it puts to use for other rules, if any.
  std::vector<Preset> presets;
};

std::span<const Generator> generators();
const Generator* find_generator(std::string_view name);
/// The generator that makes maps of those rules on the land of the one named, or else null.
const Generator* find_generator(std::string_view name, std::string_view rules);
/// The recipe's value for a parameter, or else its default.
int setting_of(const Recipe& recipe, const Parameter& parameter);
void change_setting(Recipe& recipe, std::string_view name, int value);

inline constexpr int all_stages = 1 << 30;

/// Makes a winnable map with the id `id`, followed by the inner maps of its caves; or says which setting
/// cannot be met. Every other id derives from `id`. With `stages`, it stops after that many.
Result<std::vector<Map>> generate_maps(const Recipe& recipe, Id id, int stages = all_stages);

/// A new world of those maps.
Result<World> generate_world(const Recipe& recipe, const World* library);

}  // namespace skerry
