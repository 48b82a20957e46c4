// The real interface with no window and no GL driver.

#include "shared/world/island.hpp"
#include "tests/bench/desk.hpp"
#include "tests/bench/patterns.hpp"

namespace skerry::bench {
namespace {

constexpr double frame_target = 0.004;
constexpr int frames_a_drag = 400;

/// Drags at each zoom, from the whole view (0) to 800%, and reports the slowest.
void time_drags(const std::string& work, Desk& desk, bool paints) {
  double worst = 0;
  double worst_zoom = 0;
  for (const double zoom : {0.0, 1.0 / 32, 1.0 / 16, 0.125, 0.1875, 0.25, 0.5, 1.0, 2.0, 8.0}) {
    desk.editor.viewpoint().zoom = zoom;
    desk.settle();
    const double seconds = percentile(
        paints ? desk.timed_stroke(frames_a_drag) : desk.timed_drag(ImGuiMouseButton_Middle, frames_a_drag),
        99);
    if (paints) desk.editor.go_to_step(0);
    if (seconds > worst) worst_zoom = desk.editor.viewpoint().zoom;
    worst = std::max(worst, seconds);
  }
  print({work, "4 ms at p99, any zoom", "",
         cat(time_text(worst), " at p99, at ", figure(worst_zoom * 100), "%"), worst <= frame_target});
}

void time_play(const std::string& size, const World& world, const std::string& target, double limit) {
  Desk desk(world);
  const Cost start = median_cost(5, [&] {
    desk.editor.playtest.stop();
    desk.editor.go_to_step(0);
    desk.settle();
    desk.timed_stroke(2);
    const double seconds = desk.timed_key(ImGuiKey_F5);
    require(desk.editor.playtest.active(), "F5 did not start the game");
    return Cost{seconds};
  });
  print({"Edit, then F5, to the first played frame, " + size, target, "", time_text(start.seconds),
         start.seconds <= limit});
  desk.editor.use_stamp(stamp_of(TileRef{island::tileset, island::path}));
  desk.editor.use_tool(Tool::brush);
  const double slowest = percentile(desk.timed_stroke(60), 100);
  require(desk.editor.playtest.running(), "painting stopped the game");
  print({"Paint during play, slowest frame, " + size, target, "", time_text(slowest), slowest <= limit});
}

void time_deluxe_frame(const std::string& where, World world) {
  world.frame = {1920, 1080};
  world.tile_size = 96;
  Game game = ok(Game::start(world, {.skip_title = true}));
  Renderer renderer;
  Canvas frame(world.frame);
  constexpr int ticks = 300;
  std::vector<double> times;
  times.reserve(ticks);
  for (int tick = 0; tick < ticks; ++tick) {
    times.push_back(seconds_for([&] {
      game.tick(1 << (tick / 40 % 4));
      renderer.use(world);
      game.play().draw(frame, renderer);
    }));
  }
  const double slow = percentile(times, 99);
  print({"Game frame, 96 px tiles at 1920 x 1080, " + where, "16.7 ms", "", time_text(slow) + " at p99",
         slow <= 1.0 / 60});
}

}  // namespace

void time_frames() {
  Desk desk(island_world(4096, 4));
  time_drags("Frame, painting 4096² x 4 layers", desk, true);
  time_drags("Frame, panning 4096² x 4 layers", desk, false);
}

void time_patterns() {
  Desk desk(with_rules(island_world(4096, 1)));
  time_drags("Frame, painting 4096² under 40 pattern rules", desk, true);
  time_drags("Frame, panning 4096² under 40 pattern rules", desk, false);
}

void time_playing() {
  time_play("200 x 150", generated({"archipelago", 1}), "one frame, 16.7 ms", 1.0 / 60);
  time_play("4096²", island_world(4096, 2), "50 ms", 0.05);
  time_deluxe_frame("on the surface", generated({"archipelago", 1}));
  World cave = generated({"cave", 1});
  set_field(cave.maps[0].edit().fields, "dark", true);
  time_deluxe_frame("in a dark cave", cave);
}

void time_large_worlds() {
  {
    Desk desk(crowded_world(100'000));
    time_drags("Frame, panning 1024² with 100,000 entities", desk, false);
  }
  Desk desk(world_of_caves(1000));
  desk.editor.world_view = true;
  time_drags("Frame, panning the world view of 1,000 maps", desk, false);
}

}  // namespace skerry::bench
