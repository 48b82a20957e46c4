#pragma once

#include "runtime/rules/treasure/site.hpp"

namespace skerry::treasure {

/// A wire, with all that it names looked up.
struct Circuit {
  struct Step {
    const Reaction* reaction = nullptr;
    Item item = Item::none;
    int site = -1;  ///< Of the thing to open or toggle, if the hunt has it.
    int thing = -1;
    std::optional<Place> to;
  };
  const Wire* wire = nullptr;
  int site = 0;
  int thing = 0;
  Item counted = Item::none;
  Item needs = Item::none;
  std::vector<Step> steps;

  bool allows(const Inventory& inventory) const {
    return wire->needs.empty() || (inventory.count(needs) >= std::max(wire->needed, 1)) != wire->lacks;
  }
};

/// All that stays the same during a run. Sites are in the order that doors, edges and wires lead to them,
/// which unlike their ids and their order in the world is the same in a project and in its pack.
struct Hunt {
  World world;
  std::vector<Site> sites;
  std::vector<Circuit> circuits;
  std::vector<int> counting;  ///< The circuits that wait for an item's count.
  int bones = 0;
  std::array<int, bonuses.size()> bonus_totals{};
  int64_t walking_step = 0;  ///< Units a tick.
  int64_t leap = 0;          ///< The speed at which a jump begins.
  Item quest_item = Item::none;

  /// Takes in the `roots` that exist, and every map that they lead to. Unless tiles have behaviors, it reads
  /// no more cells than those around doors.
  Hunt(World source, const std::vector<Id>& roots);

  /// The first hero of any site, or else one with its type's defaults.
  Entity hero() const;
  bool seeks_bones() const { return world.victory.quest == Quest::bones && bones > 0; }
  /// Whether having this wins.
  bool is_fulfilled(const Inventory& inventory) const;
};

/// How far from a blocked cell a hero who should start or arrive there is put instead.
inline constexpr int arrival_reach = 8;

/// Where a teleport's `to` field points. With no map named, that is its own.
EntityRef link_of(const World& world, const Map& map, const Entity& door);

}  // namespace skerry::treasure
