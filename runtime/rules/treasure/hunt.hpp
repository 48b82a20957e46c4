#pragma once

#include <optional>
#include <span>
#include <vector>

#include "runtime/rules/treasure/items.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::treasure {

/// A cell of one of the hunt's maps.
struct Place {
  int site = 0;
  Point cell;

  bool operator==(const Place&) const = default;
  Place operator+(Point step) const { return {site, cell + step}; }
};

enum class Role : uint8_t { bone, treasure, pickup, boat, door, lock, sign, helper };

/// An entity that takes part in the hunt.
struct Thing {
  Shared<Entity> entity;
  Role role = Role::bone;
  Point cell;
  bool shown = true;
  bool barred = false;      ///< A lock, a sealed cave or a locked boat.
  int variety = 0;          ///< A pickup's `Item`, or a treasure's index in `bonuses`.
  int count = 0;            ///< Of a pickup.
  std::optional<Place> to;  ///< Where a door leads; absent if its link is broken.
  int next = -1;            ///< In its bucket of `Site::buckets`.

  Item item() const { return static_cast<Item>(variety); }
  bool buried() const { return role == Role::bone || role == Role::treasure; }
  bool talks() const { return role == Role::sign || role == Role::helper; }
};

/// One map of the hunt, with its entities indexed by cell.
struct Site {
  Shared<Map> map;
  Meanings meanings;
  int parent = -1;  ///< The site whose door first led here.
  bool dark = false;
  std::vector<Thing> things;
  std::vector<int> buckets;
  std::vector<int> treasures;
  std::vector<std::pair<Id, Point>> misfits;  ///< Pickups and treasures of no known kind.
  int bones = 0;
  Shared<Entity> hero;
  Point hero_cell;
  Id actor_layer;
  std::optional<Point> exit;

  Site(const World& world, Shared<Map> source);

  /// Calls `visit(index, thing)` for the things on a cell, in the map's order.
  template <class Visit>
  void for_each_at(Point cell, Visit visit) const {
    for (int i = buckets[bucket_of(cell)]; i >= 0; i = things[i].next) {
      if (things[i].cell == cell) visit(i, things[i]);
    }
  }
  /// The index of the first thing on a cell that passes `test(index, thing)`, or -1.
  template <class Test>
  int find_at(Point cell, Test test) const {
    for (int i = buckets[bucket_of(cell)]; i >= 0; i = things[i].next) {
      if (things[i].cell == cell && test(i, things[i])) return i;
    }
    return -1;
  }
  /// The door that walking onto the cell goes through, or null.
  const Thing* door_at(Point cell) const;
  /// The sign or helper on the cell, or null.
  const Thing* talker_at(Point cell) const;

 private:
  size_t bucket_of(Point cell) const { return position_noise(cell) & (buckets.size() - 1); }
  void add_entities(const World& world, int layer_index);
};

/// All that stays the same during a run. Sites are in the order that doors lead to them, which unlike
/// their ids and their order in the world is the same in a project and in its pack.
struct Hunt {
  World world;
  std::vector<Site> sites;
  int bones = 0;
  std::array<int, bonuses.size()> bonus_totals{};

  /// Takes in the `roots` that exist, and every map that doors lead to from them. It reads no more cells
  /// than those around doors.
  Hunt(World source, const std::vector<Id>& roots);

  /// The first hero of any site, or else one with its type's defaults.
  Entity hero() const;
};

/// How far from a blocked cell a hero who should start or arrive there is put instead.
inline constexpr int arrival_reach = 8;

/// Where a door's `to` field points. With no map named, that is the door's own.
EntityRef link_of(const World& world, const Map& map, const Entity& door);

}  // namespace skerry::treasure
