#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <optional>
#include <string_view>
#include <vector>

namespace skerry::treasure {

/// The tools, which Use acts with, in the order of the bar; then the items that work by being carried.
enum class Item : int {
  never = -2,  ///< What a door asks for if its item does not exist.
  none,
  wand,
  shovel,
  machete,
  bomb,
  rod,
  metal_detector,
  magnifier,
  divining_rod,
  geiger,
  map,
  compass,
  boat_keys,
  key,
  bone,  ///< Only counts the bones that were found. The world's own items follow it.
};
inline constexpr int tool_count = 10;
inline constexpr int item_count = 13;
inline constexpr int first_own_item = item_count + 1;

struct ItemFacts {
  std::string_view name;        ///< In a pickup's `item` field, and in sprite names.
  std::string_view hero_field;  ///< Gives it at the start.
  std::string_view label;
  std::string_view help;
  bool used_up = false;
};

inline constexpr std::array<ItemFacts, item_count> items{{
    {"wand", "wand", "Rainbow wand", "Its rainbow curves around a bone."},
    {"shovel", "shovel", "Shovel", "Digs inside the green square."},
    {"machete", "machete", "Machete", "Cuts a way through foliage."},
    {"bomb", "bombs", "Bomb", "Breaks rubble and opens sealed caves.", true},
    {"rod", "rod", "Fishing rod", "Fishes bones out of the water."},
    {"metal_detector", "metal_detector", "Metal detector", "Beeps faster near gold."},
    {"magnifier", "magnifier", "Magnifying glass", "Shows the tracks around a fossil."},
    {"divining_rod", "divining_rod", "Divining rod", "Tugs towards a hidden spring."},
    {"geiger", "geiger", "Geiger counter", "Clicks at meteorites, even far away."},
    {"map", "map", "Map", "Shows where you have been."},
    {"compass", "compass", "Compass", "At sea, it points to a bone."},
    {"boat_keys", "boat_keys", "Boat keys", "They fit every locked boat."},
    {"key", "keys", "Key", "Opens one lock.", true},
}};

constexpr const ItemFacts& facts(Item item) { return items[static_cast<size_t>(item)]; }

constexpr bool is_in_table(Item item) { return item > Item::none && item < Item::bone; }
constexpr bool is_used_up(Item item) { return !is_in_table(item) || facts(item).used_up; }

/// How many of each item the hero has.
struct Inventory {
  static constexpr int most = 9999;
  std::array<int, first_own_item> counts{};
  std::vector<int> own;

  int count(Item item) const {
    const auto index = static_cast<size_t>(item);
    return index < counts.size()                ? counts[index]
           : index - counts.size() < own.size() ? own[index - counts.size()]
                                                : 0;
  }
  bool has(Item item) const { return count(item) > 0; }
  void set(Item item, int total) {
    if (item <= Item::none) return;
    const auto index = static_cast<size_t>(item);
    if (index >= counts.size() + own.size()) own.resize(index - counts.size() + 1);
    (index < counts.size() ? counts[index] : own[index - counts.size()]) = total;
  }
  void add(Item item, int64_t amount) {
    const int64_t limit = item == Item::bone ? INT32_MAX : is_used_up(item) ? most : 1;
    set(item, static_cast<int>(std::clamp<int64_t>(count(item) + amount, 0, limit)));
  }
};

/// A kind of bonus treasure, and the tool that senses it.
struct Bonus {
  std::string_view name;
  std::string_view label;
  Item detector;
  int range;  ///< In cells.
};

inline constexpr std::array<Bonus, 4> bonuses{{
    {"gold", "Gold!", Item::metal_detector, 12},
    {"fossil", "A fossil!", Item::magnifier, 5},
    {"spring", "A spring!", Item::divining_rod, 20},
    {"meteorite", "A meteorite!", Item::geiger, 60},
}};

/// The position in `list` of the entry with that name.
template <class List>
constexpr std::optional<int> find_named(const List& list, std::string_view name) {
  for (size_t i = 0; i < list.size(); ++i) {
    if (list[i].name == name) return static_cast<int>(i);
  }
  return std::nullopt;
}

}  // namespace skerry::treasure
