#pragma once

#include <climits>

#include "runtime/input/buttons.hpp"
#include "runtime/rules/platform/room.hpp"

/// The state of a level in play, and the tick that advances it. Positions are pixels of the rules.
namespace skerry::platform {

inline constexpr int clutch = 8;         ///< The eggs that a level allows.
inline constexpr int plain_eggs = 4;     ///< Those laid after so many hatch with wings.
inline constexpr int laying_ticks = 31;  ///< The egg appears on the last.
inline constexpr int hatching_ticks = 20;
inline constexpr int ending_ticks = 60;

struct Cat {
  /// Past the end of both curves: jump must be let go first.
  static constexpr uint8_t spent = 255;

  Point at;                     ///< The top left of its box.
  Point last_cell{INT_MIN, 0};  ///< On its last active tick.
  uint8_t curve = spent;        ///< The steps taken of its jump or flap.
  uint8_t laying = 0;           ///< Ticks so far. It stays at `laying_ticks` until action is let go.
  uint8_t idle = 0;             ///< Ticks until it acts.
  bool grounded = false;
  bool faces_right = false;
  bool winged = false;

  bool operator==(const Cat&) const = default;
  Point center() const { return at + Point{side / 2, side / 2}; }
  Point cell() const { return cell_holding(center()); }
  Point cell_faced() const { return cell() + Point{faces_right ? 1 : -1, 0}; }
  bool sitting() const { return laying > 0 && laying < laying_ticks; }
};

enum Event : uint8_t {
  event_jump = 1,
  event_lay = 2,
  event_burn = 4,
  event_flip = 8,
  event_death = 16,
  event_loss = 32,  ///< A death with no egg to hatch.
  event_win = 64,
  event_load = 128,
};

/// The closing figures, which outlast a reload.
struct Tally {
  int ticks = 0;
  int cats = 0;
  int eggs = 0;
  int losses = 0;
};

struct Run {
  std::vector<Cat> cats;
  std::vector<Point> eggs;  ///< Oldest first, as are the corpses.
  std::vector<Rect> corpses;
  std::vector<Point> levers_on;  ///< Cells in reading order, as are the burnt.
  std::vector<Point> burnt;
  int eggs_laid = 0;
  int door_column = 0;  ///< What new cats face. A room with no door keeps that of the level before.
  int countdown = 0;    ///< Ticks until a lost level reloads, or a won one is over.
  bool gates_open = false;
  bool won = false;
  bool reset_held = false;

  Tally tally;
  unsigned events = 0;  ///< Of the last tick.
  Point event_cell;     ///< Of its last burn, flip, death or win.

  bool has_fire() const { return eggs_laid == clutch; }
  bool hatches_winged(size_t egg) const {
    return eggs_laid - std::ssize(eggs) + static_cast<int>(egg) >= plain_eggs;
  }
};

/// Puts the level as it starts. The tally goes on.
void load(Run& run, const Room& room);
/// One tick. Use is the action button, and Choose resets.
void advance(Run& run, const Room& room, Buttons buttons);

bool holds(const std::vector<Point>& cells, Point cell);
bool is_solid(const Run& run, const Room& room, Point cell);
/// Whether the cat stands as it must to lay an egg.
bool can_lay(const Run& run, const Room& room, const Cat& cat);
/// Whether fire would burn the cell that the cat faces.
bool faces_fuel(const Run& run, const Room& room, const Cat& cat);

/// Adds all but the cats and the countdown.
void hash_scene(const Run& run, Hasher& hasher);
void hash_cat(const Cat& cat, Hasher& hasher);

}  // namespace skerry::platform
