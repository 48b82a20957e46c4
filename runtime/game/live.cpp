#include "runtime/game/live.hpp"

#include <algorithm>
#include <cmath>

namespace skerry {
namespace {

Shared<Song> held_song(const World& world, Id id) {
  if (const int index = index_of(world.songs, id); index >= 0) return world.songs[index];
  return world.library ? held_song(*world.library, id) : Shared<Song>();
}

}  // namespace

int TickClock::ticks_for(double seconds, double speed) {
  constexpr double longest_gap = 4;
  double ticks = std::min(seconds * ticks_per_second, longest_gap);
  // A 60 Hz display reports times a little off a tick; rounding them avoids a stutter now and then.
  if (std::abs(ticks - 1) < 0.04) ticks = 1;
  owed_ += ticks * speed;
  const int whole = static_cast<int>(owed_);
  owed_ -= whole;
  return whole;
}

Aim aim_of(const World& world, const Game& game) {
  const Camera camera = game.play().camera();
  return {camera.view.scale.apply(cell_at(camera.hero, {1, 1})) - camera.view.origin, world.tile_size,
          camera.bar_height, game.play().handling()};
}

void sound_tick(Synth& synth, const World& world, const Game& game, const Sounds& sounds) {
  synth.set_song(held_song(world, game.play().song()));
  for (const Id id : sounds) {
    if (const Song* effect = find_effect(world, id)) synth.play_effect(*effect);
  }
}

Rect fit_frame(Size frame, Size window) {
  const double room = std::min(1.0 * window.width / frame.width, 1.0 * window.height / frame.height);
  const double scale = room >= 1 ? std::floor(room) : room;
  const Size size{std::max(static_cast<int>(frame.width * scale), 1),
                  std::max(static_cast<int>(frame.height * scale), 1)};
  return Rect::at({(window.width - size.width) / 2, (window.height - size.height) / 2}, size);
}

Point frame_point(Size frame, Rect shown, Point in_window) {
  return Scale{frame.width, shown.width}.apply(in_window - shown.origin());
}

}  // namespace skerry
