#pragma once

#include <optional>
#include <vector>

#include "runtime/rules/treasure/items.hpp"
#include "shared/base/id_index.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::treasure {

/// A cell of one of the hunt's maps.
struct Place {
  int site = 0;
  Point cell;

  bool operator==(const Place&) const = default;
  Place operator+(Point step) const { return {site, cell + step}; }
};

/// What a thing is to the hunt, beyond its behaviors. A `trial` is a cave with rules of its own.
enum class Role : uint8_t { other, bone, treasure, boat, helper, trial };

constexpr unsigned bit_of(Behavior behavior) { return 1U << static_cast<unsigned>(behavior); }

/// An entity that takes part in the hunt, or a cell whose kind has behaviors.
struct Thing {
  Shared<Entity> entity;
  Role role = Role::other;
  unsigned behaviors = 0;
  Point cell;
  bool shown = true;
  bool barred = false;       ///< A door, a sealed cave or a locked boat.
  bool targeted = false;     ///< A wire can open or toggle it.
  bool starts_open = false;  ///< Only if it is targeted.
  bool wide = false;         ///< It covers more than its cell.
  int variety = 0;           ///< A treasure's index in `bonuses`.
  Item item = Item::none;    ///< What a pickup or a trial gives.
  Item needs = Item::none;   ///< What a door or a goal asks for.
  int count = 1;             ///< Of either.
  bool keeps_item = false;
  int step = 0;             ///< Units a tick, of one that moves.
  int range = 0;            ///< Of a chase, in cells.
  std::vector<Point> path;  ///< Of a patrol, from its start.
  std::optional<Place> to;  ///< Where a teleport leads; absent if its link is broken.
  Id trial;                 ///< A trial's map.
  int first_circuit = 0;    ///< Of its wires, in `Hunt::circuits`.

  bool has(Behavior behavior) const { return behaviors & bit_of(behavior); }
  bool buried() const { return role == Role::bone || role == Role::treasure; }
  bool holds_bone() const { return role == Role::bone || (role == Role::trial && item == Item::bone); }
  bool moves() const { return has(Behavior::pushable) || has(Behavior::patrol) || has(Behavior::chase); }
  bool leads_on() const { return has(Behavior::teleport) || role == Role::trial; }
  bool sealed() const { return barred && leads_on() && !has(Behavior::door); }
  bool takes_a_key() const { return has(Behavior::door) && needs == Item::key && count == 1 && !keeps_item; }
  /// Solid for good.
  bool is_wall() const { return has(Behavior::solid) && !barred && !targeted && !has(Behavior::pickup); }
};

/// One map of the hunt, with its things indexed by cell.
struct Site {
  /// Another site that this one touches.
  struct Edge {
    int site = 0;
    Rect cells;   ///< All of that site, in this one's cells.
    Point shift;  ///< From this one's cells to that one's.
  };
  /// A cell that a thing covers. Things that move have none.
  struct Peg {
    Point cell;
    int thing = 0;
    int next = -1;  ///< In its bucket.
  };
  /// Something that the game cannot make sense of, and leaves out.
  struct Misfit {
    Id entity;
    Point cell;
    bool too_large = false;  ///< If not, it names an unknown item.
  };

  Shared<Map> map;
  Meanings meanings;
  int parent = -1;  ///< The site whose door or edge first led here.
  bool dark = false;
  bool side_view = false;
  bool deadly_tiles = false;
  bool solid_movers = false;
  std::vector<Thing> things;
  std::vector<Peg> pegs;
  std::vector<int> treasures;
  std::vector<int> movers;
  std::vector<Edge> edges;
  std::vector<Misfit> misfits;
  int bones = 0;
  Shared<Entity> hero;
  Point hero_cell;
  Id actor_layer;
  std::optional<Point> exit;

  /// `targets` are the entities that any wire opens or toggles.
  Site(const World& world, Shared<Map> source, const IdIndex& targets);

  /// The index of the first thing on a cell that passes `test(index, thing)`, or -1.
  template <class Test>
  int find_at(Point cell, Test test) const {
    for (int i = buckets_[bucket_of(cell)]; i >= 0; i = pegs[i].next) {
      if (pegs[i].cell == cell && test(pegs[i].thing, things[pegs[i].thing])) return pegs[i].thing;
    }
    return -1;
  }
  /// Calls `visit(index, thing)` for the things on a cell, in the map's order.
  template <class Visit>
  void for_each_at(Point cell, Visit visit) const {
    find_at(cell, [&](int index, const Thing& thing) { return visit(index, thing), false; });
  }
  /// Where a cell past the map's edge lies, if another site is there.
  std::optional<Place> beyond(Point cell) const;

 private:
  size_t bucket_of(Point cell) const { return position_noise(cell) & (buckets_.size() - 1); }
  void add_entities(const World& world, int layer_index, const IdIndex& targets);
  void add_tiles(const World& world);
  void add(Thing thing);
  void cover_shape(Vec2 offset);

  std::vector<int> buckets_;
};

/// The world's own item of that name in any letter case, or else the built-in one. `none` if there is
/// neither.
Item find_item(const World& world, std::string_view name);
/// The world's own, or null for a built-in one.
const ItemType* own_item(const World& world, Item item);
std::string item_label(const World& world, Item item);
bool is_wired_for(const Thing& thing, Trigger trigger);
bool is_deadly(const TileKind* kind);

}  // namespace skerry::treasure
