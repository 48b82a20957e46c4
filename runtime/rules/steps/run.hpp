#pragma once

#include "runtime/game/play.hpp"
#include "runtime/rules/steps/level.hpp"

namespace skerry::steps {

/// What stays the same while a map is played.
struct Level {
  World world;
  Shared<Map> map;
  Board board;
  Meanings meanings{world, *map};
};

/// A walk or an action that can be undone.
struct Taken {
  Hero hero;           ///< Before it.
  size_t changes = 0;  ///< How many there were before it.
};

/// How long things take, in ticks. A step has all its effects at once, and these only pace the picture.
inline constexpr int walk_ticks = 8;
inline constexpr int link_ticks = 3;
inline constexpr int vanish_ticks = 10;
inline constexpr int return_ticks = 22;
inline constexpr int cheer_ticks = 80;

struct Run {
  std::shared_ptr<const Level> level;
  std::optional<Point> first_cell;  ///< Of a play test.
  Board board;
  std::vector<Taken> history;
  Changes changes;

  Outcome last;           ///< The step being shown. It has no target if there is none.
  int facing = way_down;  ///< Indexes `four_sides`.
  int age = 0;            ///< Ticks since the last turn.
  int64_t ticks = 0;
};

Result<Run> start_run(const World& world, const Start& start);
/// Plays a direction, an undo or a restart. Returns false for any other letter.
bool take_turn(Run& run, char letter, Sounds& sounds);
/// Takes over the cells that were edited, and keeps the rest of the run.
void carry_over(Run& run, const World& world);
void hash_run(const Run& run, Hasher& hasher);

/// The first of the changes that the step being shown made.
size_t first_shown_change(const Run& run);
/// The age at which the picture shows that change.
int age_of_change(const Run& run, size_t change);
/// The age at which the pushed piece stops.
int age_of_landing(const Run& run);
/// Whether the last step has been shown to its end.
bool at_rest(const Run& run);
/// Adds the sounds that go with the picture at this age.
void sound_step(const Run& run, Sounds& sounds);

}  // namespace skerry::steps
