#pragma once

#include "runtime/game/live.hpp"

namespace skerry {

/// The shipping game, less its host: a host feeds it devices and time, and shows and sounds the results.
class Player {
 public:
  /// `seed` drives maps that make a new world every game. `progress` is what the host has stored under
  /// `progress_key`.
  static Result<std::unique_ptr<Player>> open(const World& world, uint64_t seed, OpenTape open_tape = nullptr,
                                              std::string progress = {});

  Controls& controls() { return controls_; }
  /// Returns the commands that only the host can carry out: quit, fullscreen and keeping progress.
  Commands advance(double seconds);
  /// Losing focus pauses the game, and getting it back ends that pause.
  void set_focus(bool focused);

  bool paused() const { return paused_; }
  const World& world() const { return world_; }
  const Game& game() const { return game_; }
  const std::string& progress() const { return progress_; }
  const Canvas& draw();
  /// At `sample_rate`.
  void render_sound(std::span<float> out);

  bool can_quit = true;  ///< A page cannot, so its pause screen does not offer to.

 private:
  Player(World stored, World world, Game game, uint64_t seed, OpenTape open_tape);
  void restart();
  void draw_pause_screen();

  World stored_;
  World world_;  ///< As dealt for this game.
  Game game_;
  std::string progress_;
  Random seeds_;
  Controls controls_;
  TickClock clock_;
  Synth synth_;
  Renderer renderer_;
  Canvas frame_;
  Buttons ignored_ = 0;  ///< Those that ended a pause, until they are let go.
  bool paused_ = false;
  bool paused_by_focus_ = false;
  bool muted_ = false;
  float volume_ = 1;
};

/// Letters and digits that name the place where a host keeps the progress of this game.
std::string progress_key(const World& world);

}  // namespace skerry
