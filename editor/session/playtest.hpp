#pragma once

#include <optional>

#include "editor/session/timeline.hpp"
#include "runtime/game/live.hpp"
#include "runtime/hosts/tape/file_tape.hpp"

namespace skerry {

class Editor;

/// The game in the viewport. It reads the document and never writes it.
class Playtest {
 public:
  explicit Playtest(Editor& editor) : editor_(editor) {}

  /// Plays the game that the open map belongs to: from its start, or from a cell of the open map.
  void start(std::optional<Point> cell = {});
  /// From the title screen, if there is one, and with the hero's own inventory.
  void start_as_shipped();
  /// Plays `inputs` by itself. Any button takes over.
  void watch(const Start& start, std::string_view inputs);
  void restart();
  /// Keeps the run, so that its trail shows and it can still be saved.
  void stop();
  void forget();

  bool active() const { return active_; }
  bool running() const { return active_ && !paused; }
  bool watching() const { return active_ && timeline_->now() < static_cast<int64_t>(script_.size()); }
  /// The present run, or the last one. Null if there has been none.
  const Timeline* timeline() const { return timeline_ ? &*timeline_ : nullptr; }

  /// Takes in edits and plays the ticks that are due. Returns whether the picture changed.
  bool update(double elapsed);
  /// Gives the game the document as it is now. Returns whether that was news to it.
  bool take_edits();
  void step();
  void seek(int64_t tick);
  /// Saves the run so far, after playing it again on the map as it is now.
  void save_replay();
  void render_sound(std::span<float> out);

  Controls controls;
  Fields inventory;  ///< What the designer chose to start with, in place of the hero's own.
  double speed = 1;
  bool paused = false;
  bool overview = false;  ///< The viewport shows the map, with the game in a corner.

 private:
  void begin(const Start& start);
  void tick();
  void follow_hero();

  Editor& editor_;
  std::optional<Timeline> timeline_;
  Start start_;
  std::vector<Input> script_;
  TickClock clock_;
  Synth synth_{sample_rate, open_file_tape};
  bool active_ = false;
  Id return_map_;
  uint64_t seen_revision_ = 0;
};

/// The map on which the game that `map` is part of starts. A level is tested alone, even if it is a cave.
Id game_start_for(const World& world, Id map);

}  // namespace skerry
