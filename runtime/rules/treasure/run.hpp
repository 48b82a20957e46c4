#pragma once

#include <string>

#include "runtime/game/visit.hpp"
#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/hunt.hpp"
#include "runtime/rules/treasure/units.hpp"

namespace skerry::treasure {

inline constexpr int bar_ticks = ticks_per_second / 3;
inline constexpr int ending_ticks = 2 * ticks_per_second;
inline constexpr int transfer_ticks = ticks_per_second * 3 / 10;
inline constexpr int fuse_ticks = 90;
inline constexpr int cast_ticks = 45;
inline constexpr std::array<Point, 9> blast_area{
    {{-1, -1}, {0, -1}, {1, -1}, {-1, 0}, {0, 0}, {1, 0}, {-1, 1}, {0, 1}, {1, 1}}};
/// The map item remembers squares of this many cells a side.
inline constexpr int seen_side = 2;
constexpr Point seen_square(Point cell) {
  return {floor_div(cell.x, seen_side), floor_div(cell.y, seen_side)};
}

struct Boat {
  int thing = -1;  ///< -1 for a boat that is lent, or has come from another map.
  Spot spot;       ///< Where it was left.
};

struct Clearing {
  Point cell;
  bool blasted = false;

  Weakness weakness() const { return blasted ? &TileKind::bombable : &TileKind::cuttable; }
};

inline constexpr Cell hole_mark{1};
inline constexpr Cell stump_mark{2};

/// What a run has done to one site.
struct Changes {
  Shared<Map> map;
  std::vector<Fate> fates;
  std::vector<Boat> boats;
  std::vector<Clearing> clearings;
  std::vector<Point> hints;  ///< The middles of the islands that helpers marked.
  Grid marks;                ///< Holes and stumps.
  Grid seen;
  int bones_left = 0;

  explicit Changes(const Site& site);
  bool has_seen(Point cell) const { return !seen.get(seen_square(cell)).empty(); }
};

/// A thing that moves. All go back to their places whenever the hero enters their map.
struct Body {
  int thing = 0;
  Point cell;  ///< Where it is, or is going.
  Spot spot;
  int speed = 0;
  int heading = 1;  ///< Left or right.
  int leg = 0;      ///< Of its path.

  bool at_rest() const { return spot == Spot::center_of(cell); }
};

/// The things that the hero met on one tick.
class Touches {
 public:
  /// In the order of meeting.
  const std::vector<int>& things() const { return things_; }
  bool has(int thing) const { return thing < std::ssize(met_) && met_[thing]; }
  void add(int thing);

 private:
  std::vector<int> things_;
  std::vector<bool> met_;  ///< For each thing, up to the last that was met.
};

struct Trial {
  Visit visit;
  int thing = 0;
};

struct Bomb {
  Place place;
  int fuse = fuse_ticks;
};

/// Something that shows for a moment and has no bearing on play.
struct Flash {
  enum Kind : uint8_t {
    nothing,
    near,
    fail,
    rainbow,
    swing,
    slash,
    blast,
    bone,
    bonus,
    tug,
    ping,
    arrive,
    death,
    kinds
  };
  int64_t tick = -1000;  ///< When it began.
  Spot from;
  Spot to;
  int variety = 0;
};

struct Speech {
  Shared<std::vector<std::string>> pages;  ///< Absent when nothing is being said.
  int page = 0;
  int64_t tick = 0;
  bool passing = false;  ///< A notice, which leaves by itself and does not take the Use button.
};

enum class Phase : uint8_t { title, playing, ending, result, leaving, finished };

/// The whole state of a treasure hunt, as a value.
struct Run {
  Shared<Hunt> hunt;
  std::vector<Shared<Changes>> changes;  ///< One for each site.

  Phase phase = Phase::playing;
  int64_t ticks = 0;
  int64_t phase_began = 0;
  int64_t clock = 0;  ///< Ticks of play up to the last bone.
  Buttons held = 0;

  int at = 0;  ///< The hero's site.
  Spot hero;
  Point facing{0, 1};
  int boat = -1;  ///< The index in the site's boats of the one that the hero is in.
  bool moving = false;
  int pause = 0;  ///< Ticks until the hero may move again.
  bool fishing = false;
  int64_t fall = 0;  ///< Units a tick, on a side-view map.
  int airtime = 0;
  Place checkpoint;
  int deaths = 0;

  std::vector<Body> bodies;
  Grid occupied;     ///< One more than the index of the solid body in each cell.
  Touches touching;  ///< On this tick.
  Touches touched_before;
  std::vector<bool> fired;  ///< For each circuit.
  std::optional<Trial> trial;

  // What the present tick has led to. It is acted on at the tick's end.
  std::optional<Place> departure;
  bool hurt = false;
  bool unsettled = false;  ///< Something may have appeared where the hero stands.
  bool triumphed = false;
  int firings = 0;

  Inventory inventory;
  Item tool = Item::wand;
  int bar = 0;  ///< How far the inventory is open, up to `bar_ticks`.
  bool reading_map = false;
  int sensing = 0;  ///< Ticks since the detector last sounded.
  std::vector<Bomb> bombs;

  int digs = 0;
  std::array<int, bonuses.size()> bonuses_found{};
  std::optional<Place> helper;  ///< The one who has given a hint since the hero last went away.
  std::string hint;

  Id colors;
  bool stirred = false;  ///< Until the first press, the controls are shown.
  Speech speech;
  std::array<Flash, Flash::kinds> flashes;
  std::optional<Deed> deed;
  Turn turn;             ///< That a trial took.
  bool charting = true;  ///< A search saves itself the work of the map item.

  const Site& site() const { return hunt->sites[at]; }
  const Changes& here() const { return *changes[at]; }
  Changes& edit_here() { return changes[at].edit(); }
  Ground ground(int index) const { return {hunt->sites[index], *changes[index]->map, changes[index]->fates}; }
  Ground ground() const { return ground(at); }
  /// The same as the ground's, but with bodies, and past the edges.
  Footing footing(Point cell) const;
  int bones() const { return inventory.count(Item::bone); }
  int64_t step() const { return afloat() ? sailing_step : hunt->walking_step; }
  /// Seen from the side the hero is slimmer, so as to drop through a gap of one cell.
  Size half_size() const {
    return {static_cast<int>(site().side_view ? unit * 35 / 100 : half_body), static_cast<int>(half_body)};
  }
  Place place() const { return {at, hero.cell()}; }
  Point ahead() const { return hero.cell() + facing; }
  bool afloat() const { return boat >= 0; }
  /// What the hero can move on.
  Footing medium() const { return afloat() ? Footing::water : Footing::land; }
  bool holds(Item item) const { return tool == item && inventory.has(item); }
  void flash(Flash::Kind kind, Spot to = {}, int variety = 0) { flashes[kind] = {ticks, hero, to, variety}; }
  void end_flash(Flash::Kind kind) { flashes[kind] = {}; }
};

// run.cpp
Result<Run> start_run(Shared<Hunt> hunt, const Start& start);
void advance(Run& run, const Input& input, Sounds& sounds);
void hash_run(const Run& run, Hasher& hasher);
/// Finds per dig or cast, as a rounded percentage. Digs that found only bonus treasure are not held against
/// it.
int accuracy(const Run& run);

// carry_over.cpp
/// Moves the hero out of whatever has come to be on their cell.
void rescue_hero(Run& run);
void carry_over(Run& run, const World& world);

// moving.cpp
void move_hero(Run& run, Buttons buttons, Buttons pressed, Sounds& sounds);
/// Touches what is on the hero's cell, and notes on the map what can be seen from it.
void look_around(Run& run, Sounds& sounds);
/// Puts the hero on a cell, opening whatever bars it.
void send_hero(Run& run, Place place);
/// Whether it takes the boat keys, and the hero has none.
bool is_locked(const Run& run, int site, const Boat& boat);
bool can_board(const Run& run, int site, const Boat& boat);

// bodies.cpp
void place_bodies(Run& run);
/// Brings `Run::occupied` up to date after a body has come or gone.
void note_bodies(Run& run);
void move_bodies(Run& run, Sounds& sounds);
/// Touches the solid body in a cell, if there is one, and pushes it on if it can be.
void push_body(Run& run, Point cell, Point step, Sounds& sounds);

// wiring.cpp; things are those of the hero's site, by index
void touch(Run& run, int index, Sounds& sounds);
void try_door(Run& run, int index, Sounds& sounds);
/// Returns whether any of the thing's wires fired.
bool fire(Run& run, int index, Trigger trigger, Sounds& sounds);
void give(Run& run, Item item, int amount, Sounds& sounds);
void announce(Run& run, Item item, int count);
void open_thing(Run& run, int site, int index);

// trials.cpp
void enter_trial(Run& run, int index, Sounds& sounds);
void play_trial(Run& run, const Input& input, Sounds& sounds);

// tools.cpp
void take_bone(Run& run, Point cell, Sounds& sounds);
void use_tool(Run& run, Sounds& sounds);
/// Equips the next tool that the hero has, to the right (1) or the left (-1).
void cycle_tool(Run& run, int direction);
/// Burns fuses, reels in the line and sounds the detector.
void tend_tools(Run& run, Sounds& sounds);
Point dig_target(const Run& run);
bool can_dig(const Run& run, Point cell);
/// The nearest buried treasure in range of the detector that the hero holds, or null.
const Thing* sensed_treasure(const Run& run);

// talk.cpp
/// Goes on with a conversation, or uses what is ahead. False if there is nothing to use.
bool talk(Run& run, Sounds& sounds);
void say(Run& run, std::string_view text);
void notify(Run& run, std::string text);
void tend_speech(Run& run);
/// The nearest bone on the hero's map, or with `doors` the nearest door with bones beyond it; or null.
const Thing* nearest_quarry(const Run& run, bool doors);

}  // namespace skerry::treasure
