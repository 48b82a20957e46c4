#pragma once

#include "editor/rules/platform/distances.hpp"
#include "runtime/input/recording.hpp"
#include "runtime/rules/platform/run.hpp"

/// The solver's inner search: all that cats can do until something besides themselves changes.
namespace skerry::platform {

/// A key that is the same for cats that differ by less than a stride of 1, 2 or 4.
uint64_t blurred(const Cat& cat, int stride);

/// A part of a plan, which ends as the scene changes.
struct Leg {
  std::string moves;  ///< Each is buttons, held for `stride` ticks or until the scene changes.
  int stride = 1;
  int eggs_laid = 0;  ///< After the moves, eggs are laid until the level has had so many.
};

/// Plays a leg with the real rules, and adds its buttons to `inputs` if that is given.
void play_leg(Run& run, const Room& room, const Leg& leg, Recording* inputs = nullptr);

/// A way to change the scene: by a death, a switch, a fire or eggs.
struct Outcome {
  Leg leg;
  uint64_t key = 0;  ///< Equal for outcomes that are much the same.
  unsigned events = 0;
  Point cell;        ///< Where it happens.
  int distance = 0;  ///< Of that cell.
  int deaths = 0;
  bool gates_open = false;
  bool burnt = false;
};

struct Life {
  std::optional<Leg> win;
  std::vector<Outcome> outcomes;
  std::vector<Point> cells;  ///< That a cat was in.
  int nearest = Distances::cut_off;
  int64_t work = 0;  ///< Ticks tried, times cats.
};

/// What all lives of one search share.
struct Venue {
  const Room& room;
  const Budget& budget;
  Contents contents{room};
  Distances distances{room, budget};
  bool stops_at_door = true;
};

/// Tries moves of `stride` ticks, towards the door first. Cats that are within so many pixels of each other
/// count as the same, so a stride of 4 is about fifty times as quick as one of 1.
Life explore_life(const Venue& venue, const Run& start, int stride, Random& random);

}  // namespace skerry::platform
