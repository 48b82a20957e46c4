#pragma once

#include <optional>
#include <string>

#include "runtime/game/play.hpp"

namespace skerry::survival {

/// All that the game can tell the player. The finds come first, in the order of `Item`.
enum class Say : uint8_t {
  found_key,
  found_chip,
  found_backup,
  found_food,
  found_mod_chip,
  found_satellite_chip,
  ruin_cleared,
  ruin_empty,
  search_broken,
  ranger,
  boat,
  dusk,
  dawn,
  starving,
  bitten,
  dodged,
  hit,
  missed,
  slain,
  hut_locked,
  hut_unlocked,
  not_tired,
  slept,
  synthesiser,
  portal_open,
  portal_closed,
  portal_dead,
  satellite_broken,
  satellite_repaired,
  satellite_works,
  too_few_chips,
  computer_repaired,
  spent,
  still_charged,
  recharged,
  made_food,
  made_mod_chips,
  made_satellite_chip,
  no_backup,
  restored_note,
  restored_mod_recipe,
  restored_satellite_recipe,
  restored_sector,
  restored_nothing,
  no_signal,
};

struct Notice {
  Say what = Say::found_key;
  int number = 0;

  bool operator==(const Notice&) const = default;
};

enum class Tone : uint8_t { plain, good, refusal, danger };

struct Line {
  const char* text;  ///< "#" stands for the notice's number, and "@" for the sector of that number.
  Id sound;
  Tone tone = Tone::plain;
};
const Line& line_of(Say what);
/// `columns` is how many sectors the map has in a row.
std::string notice_text(Notice notice, int columns);
/// As "B2".
std::string sector_name(int sector, int columns);

inline constexpr int note_count = 8;
/// From 1.
std::string_view note_text(int note);

struct Page {
  std::string_view title;
  std::string_view text;
};
inline constexpr Page opening{
    "Radio silence",
    "The ranger of this island has not called in for nine days. The boat has put you "
    "ashore to find out why. It is nearly dark."};
/// In the order of `Ending`, from its second.
inline constexpr Page endings[] = {
    {"Rescued",
     "The crew lands at first light. With no portal left to feed them, the last of the monsters fall to you "
     "and your rescuers. The island is quiet again."},
    {"Called too soon",
     "The crew lands at dusk, unwarned, and the open portals pour out to meet them. You hear all of it on "
     "the "
     "radio. No second boat will come."},
    {"The island keeps you", "Your strength gives out. Some day another boat will come, to find out why."}};

}  // namespace skerry::survival
