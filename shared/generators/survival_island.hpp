#pragma once

#include <string_view>

#include "shared/world/field.hpp"

/// What the generator, the game and the checker of survival islands all count on.
namespace skerry::survival {

inline constexpr std::string_view rules_name = "survival";
inline constexpr std::string_view hero_type = "survivor";
inline constexpr Id day_song = "vigil"_id;

inline constexpr int repair_chips = 6;
/// The notes that must be known before a backup gives each recipe.
inline constexpr int mod_recipe_note = 5;
inline constexpr int satellite_recipe_note = 7;
/// Note 1 is known from the start, and each other note and each recipe takes a backup.
inline constexpr int backups_for_mod_recipe = mod_recipe_note;
inline constexpr int backups_for_both_recipes = satellite_recipe_note + 1;

/// The columns and rows of a map's sectors: 40 cells wide at most, until there are four of them.
constexpr Size sector_grid(Size map) {
  return {std::clamp(ceil_div(map.width, 40), 1, 4), std::clamp(ceil_div(map.height, 40), 1, 4)};
}

/// How many backups can go on sectors, with the worst luck. The start's sector is known.
constexpr int unknown_sectors(Size map) { return static_cast<int>(sector_grid(map).area()) - 1; }

/// The contents of each ruin: `percent` of the usual budget, but enough for a player with the worst luck.
std::vector<Fields> share_supplies(Size map, int huts, int ruins, int percent, Random random);

}  // namespace skerry::survival
