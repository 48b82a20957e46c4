#pragma once

#include <memory>

#include "runtime/rules/survival/island.hpp"
#include "runtime/rules/survival/story.hpp"

namespace skerry::survival {

inline constexpr int hour = 60;
inline constexpr int day_length = 24 * hour;
inline constexpr int dawn = 6 * hour;
inline constexpr int bedtime = 17 * hour;
inline constexpr int dusk = 18 * hour;
inline constexpr int full_health = 20;
inline constexpr int recharge_chips = 3;
inline constexpr int usual_monsters = 8;
/// Portals rest while there are this many, so that a turn stays quick on the largest map.
inline constexpr int most_monsters = 500;

enum class Ending : uint8_t { none, victory, defeat, death };
/// The floor of a hut from west to east, named by what stands north of it. The door is south of the last.
enum Spot : uint8_t { at_computer, at_synthesiser, at_bed };
/// A computer's menu, from the top.
enum class Option : uint8_t {
  diagnostics,
  repair,
  restore,
  notes,
  map,
  make_food,
  make_mod_chips,
  make_satellite_chip,
  recharge,
  call,
  log_off
};

struct Monster {
  Point cell;
  int health = 1;
  Point from;  ///< Where it was a minute ago, for drawing.
};

/// The whole state of a game. It changes only by turns.
struct Run {
  std::shared_ptr<const Island> island;
  Random random;
  int minute = dusk - 5;  ///< Since the midnight before the landing.
  int health = full_health;
  Stock bag{};
  Point hero;    ///< While in a hut, the cell from which it was entered.
  int hut = -1;  ///< The place that the hero is in.
  int spot = at_bed;
  std::optional<Option> option;  ///< The menu's cursor, while at a computer.
  int open_note = 1;
  int notes = 1;
  bool mod_recipe = false;
  bool satellite_recipe = false;
  unsigned sectors = 0;  ///< A bit for each known one.
  Ending ending = Ending::none;
  std::vector<Condition> conditions;  ///< Of each place.
  std::vector<Monster> monsters;
  Grid seen;

  /// What the last turn did.
  std::vector<Notice> notices;
  std::optional<Deed> deed;

  int time_of_day() const { return minute % day_length; }
  int day() const { return minute / day_length; }
  bool night() const { return time_of_day() < dawn || time_of_day() >= dusk; }
  bool may_sleep() const { return time_of_day() < dawn || time_of_day() >= bedtime; }
  bool indoors() const { return hut >= 0; }
  Point cell() const { return indoors() ? island->places[hut].cell : hero; }
  /// How many places of that role are, or are not, `done`.
  int count(Role role, bool done) const;
  int open_portals() const { return count(Role::portal, false); }
  bool satellite_works() const { return count(Role::satellite, true) > 0; }
  /// The index of the monster on that cell, or -1.
  int monster_at(Point at) const;

  void say(Say what, int number = 0);
  void gain(Item item, int amount) { bag[item] = std::min(bag[item] + amount, most_of_an_item); }
  /// Takes the items from the bag, or else says `refusal`.
  bool spend(Item item, int amount, Say refusal);
};

// run.cpp
Result<Run> start_run(std::shared_ptr<const Island> island, const Start& start);
/// Goes on in an edited map. A place that was not edited stays as the run left it.
void carry_over(Run& run, std::shared_ptr<const Island> island);
void lift_fog(Run& run);
void hash_run(const Run& run, Hasher& hasher);

// turn.cpp
/// Takes one of U, D, L, R, A and C. Nothing changes once the run has an ending.
void take_turn(Run& run, char letter);

// clock.cpp
void pass_minute(Run& run, bool asleep = false);
void scatter_monsters(Run& run, int count);
/// Whether, at night, one is on a cell around the hero.
bool monster_near(const Run& run);

// computer.cpp
/// What the computer of the hero's hut offers.
std::vector<Option> options_of(const Run& run);
void use_menu(Run& run, char letter);
/// The letters that move the menu's cursor to an option that it offers.
std::string letters_to(const Run& run, Option option);

}  // namespace skerry::survival
