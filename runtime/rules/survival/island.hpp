#pragma once

#include <array>
#include <optional>
#include <vector>

#include "shared/generators/survival_island.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::survival {

enum Item : uint8_t { key, chip, backup, food, mod_chip, satellite_chip };
/// The fields in which an entity holds them. A ruin's food is counted in caches.
inline constexpr std::array<std::string_view, 6> item_fields{"keys", "chips",     "backups",
                                                             "food", "mod_chips", "satellite_chips"};
using Stock = std::array<int, item_fields.size()>;
inline constexpr int most_of_an_item = 9999;
int item_count(const Stock& stock);

enum class Role : uint8_t { boat, ranger, ruin, hut, portal, satellite };
/// The entity type of each.
inline constexpr std::array<std::string_view, 6> role_types{"supply_boat", "ranger", "ruin",
                                                            "hut",         "portal", "satellite"};

/// What play changes about a place.
struct Condition {
  Stock stock{};
  bool done = false;      ///< A hut is unlocked, a portal closed, or a satellite repaired.
  bool computer = false;  ///< A hut's computer is repaired.
  int used_on = -1;       ///< The day on which a hut last synthesised.

  bool operator==(const Condition&) const = default;
};

struct Place {
  Role role = Role::boat;
  Point cell;
  Id entity;
  Condition initial;
};

/// A map as the survival rules read it. No run changes it. If no ruin has contents of its own, they share
/// the usual budget.
struct Island {
  Island(World whole, Id map_id);

  /// The index of the place on that cell, or -1.
  int place_at(Point cell) const;
  /// Writes 1 for each cell of a row whose terrain lets a walker on, and 0 for the others.
  void read_firm_row(int y, uint8_t* out) const;
  /// Whether the terrain lets a walker on, and no place but the ranger is there.
  bool open(Point cell) const;
  std::optional<Point> nearest_open(Point cell) const;
  Random luck() const { return Random(number_of(find_field(map.fields, "seed"))); }
  Size sectors() const { return sector_grid(map.bounds.size()); }
  /// Counted row by row.
  int sector_of(Point cell) const;
  /// What an entity holds, with `overrides` in place of its own fields.
  Stock stock_of(const Entity& entity, const Fields& overrides = {}) const;

  World world;
  const Map& map;
  Meanings meanings;
  std::vector<Place> places;   ///< In row order, at most one a cell.
  std::vector<Place> ignored;  ///< Those that are off the map or on another's cell.
  Entity survivor{.type = std::string(hero_type)};
  std::optional<Point> start;
  Id actor_layer;
  /// What `open` says of each cell, row by row, since every monster asks every minute. Empty on a map so
  /// large that to fill it would hold up the start.
  std::vector<uint8_t> open_cells;
};

/// The cells of a sector, on a map with those bounds.
Rect sector_cells(Rect bounds, int sector);

constexpr bool is_firm(const TileKind* kind) { return !kind || (!kind->solid && !kind->sailable); }

}  // namespace skerry::survival
