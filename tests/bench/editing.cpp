// The real interface with no window and no GL driver, and the edits and saves behind it.
#include <cmath>

#include "editor/document/map_edits.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "shared/world/island.hpp"
#include "tests/bench/bench.hpp"
#include "tests/bench/patterns.hpp"
#include "tests/support/driver.hpp"

namespace skerry::bench {
namespace {

constexpr double frame_target = 0.004;
constexpr int frames_a_drag = 400;

/// The editor at 1920 x 1080, with a brush of sand in hand.
struct Desk : test::Driver {
  explicit Desk(World world) : Driver({std::move(world)}, {1920, 1080}, {}, false) {
    editor.choose_layer(editor.map()->layers.front()->id);
    editor.use_stamp(stamp_of(TileRef{island::tileset, island::sand}));
    editor.use_tool(Tool::brush);
    editor.options.size = 8;
    move_to(widget("viewport"));
  }

  double timed_frame() {
    return seconds_for([&] { frame(); });
  }

  /// The time of the frame in which a key goes down.
  double timed_key(ImGuiKey key) {
    ImGui::GetIO().AddKeyEvent(key, true);
    const double seconds = timed_frame();
    ImGui::GetIO().AddKeyEvent(key, false);
    frame();
    return seconds;
  }

  /// The time of each frame of a drag in wide loops, at about 1,200 pixels a second.
  std::vector<double> timed_drag(ImGuiMouseButton button, int frames) {
    const ImVec2 middle = widget("viewport");
    move_to(middle);
    std::vector<double> times;
    for (int i = 0; i <= frames; ++i) {
      const auto turn = static_cast<float>(i) / 20;
      ImGui::GetIO().AddMousePosEvent(middle.x + 450 * std::sin(turn),
                                      middle.y + 350 * std::sin(turn * 0.77F));
      if (i == 0 || i == frames) ImGui::GetIO().AddMouseButtonEvent(button, i == 0);
      times.push_back(timed_frame());
    }
    return times;
  }

  std::vector<double> timed_stroke(int frames) {
    const uint64_t before = editor.document.revision();
    std::vector<double> times = timed_drag(ImGuiMouseButton_Left, frames);
    require(editor.document.revision() != before, "the stroke changed nothing");
    return times;
  }
};

/// Drags at each zoom, from the whole view (0) to 800%, and reports the slowest.
void time_drags(const std::string& work, Desk& desk, bool paints, bool targeted) {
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
  print({work, targeted ? "4 ms at p99, any zoom" : "", "",
         cat(time_text(worst), " at p99, at ", figure(worst_zoom * 100), "%"),
         targeted ? std::optional(worst <= frame_target) : std::nullopt});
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

World world_of(Map map) { return {.maps = {std::move(map)}, .library = &builtin_library()}; }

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

void time_project() {
  const test::Scratch folder;
  World world = island_world(4096, 2);
  ProjectFolder project = ok(ProjectFolder::create(folder / "project", world));
  print({"Open a project, 4096²", "", "",
         time_text(median_seconds(3, [&] { ok(ProjectFolder::open(project.path(), world.library)); }))});
  Point cell;
  const double saving = median_seconds(3, [&] {
    world.maps[0].edit().layers[0].edit().cells.set(cell = cell + Point{1, 1}, Cell::of(0, island::path));
    require(ok(project.save(world)).saved(), "the project was not saved");
  });
  print({"Save it with one cell changed", "", "", time_text(saving)});
}

void time_fill() {
  Desk desk(world_of(sea_map("sea"_id, "Sea", {4096, 4096})));
  const auto corner = [&] { return desk.editor.map()->layers[0]->cells.get({}).tile(); };
  const double filling = seconds_for([&] {
    desk.editor.use_tool(Tool::fill);
    desk.click(desk.widget("viewport"));
  });
  require(corner() == island::sand, "the fill did not reach the corner");
  const double undoing = seconds_for([&] { desk.key("Ctrl+Z"); });
  require(corner() == island::water, "the fill was not undone");
  print({"Fill a 4096² sea, all frames of the click", "", "", time_text(filling)});
  print({"Undo that, all frames of the key press", "", "", time_text(undoing)});
}

void time_crowd() {
  Map map = sea_map("crowd"_id, "Crowd", {1024, 1024});
  Random random(1);
  for (int i = 0; i < 100'000; ++i) {
    map.layers[1].edit().entities.emplace_back(
        Entity{.id = derived_id(map.id, "bone", i),
               .type = "bone",
               .position = center_of_cell({random.below(1024), random.below(1024)}, map.cell_size)});
  }
  Desk desk(world_of(std::move(map)));
  time_drags("Frame, panning 1024² with 100,000 entities", desk, false, false);
}

void time_world_view() {
  World world{.library = &builtin_library()};
  for (int i = 0; i < 1000; ++i) {
    Map map = ok(generate_maps({"cave", i}, derived_id({}, "cave", i))).front();
    map.order = i;
    map.place = {i % 32 * 1100, i / 32 * 850};
    world.maps.emplace_back(std::move(map));
  }
  Desk desk(std::move(world));
  desk.editor.world_view = true;
  time_drags("Frame, panning the world view of 1,000 maps", desk, false, false);
}

}  // namespace

void time_frames() {
  Desk desk(island_world(4096, 4));
  time_drags("Frame, painting 4096² x 4 layers", desk, true, true);
  time_drags("Frame, panning 4096² x 4 layers", desk, false, true);
}

void time_patterns() {
  Desk desk(with_rules(island_world(4096, 1)));
  time_drags("Frame, painting 4096² under 40 pattern rules", desk, true, true);
  time_drags("Frame, panning 4096² under 40 pattern rules", desk, false, true);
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
  time_project();
  time_fill();
  time_crowd();
  time_world_view();
}

}  // namespace skerry::bench
