// How the slowest frame of each thing that a designer does grows with the world.

#include <unistd.h>

#include "editor/formats/formats.hpp"
#include "editor/session/actions.hpp"
#include "tests/bench/desk.hpp"
#include "tests/bench/growth.hpp"

namespace skerry::bench {
namespace {

void act(Desk& desk, std::string_view ids) {
  for (const std::string_view id : split(ids)) {
    require(can_run(desk.editor, action(id)), cat("\"", id, "\" is not enabled"));
    run_action(desk.editor, id);
    desk.frame();
  }
}

/// Drags over most of the map, with all of it in view.
void sweep(Desk& desk) {
  const Rect map = desk.editor.map()->bounds;
  desk.drag(desk.cell({map.width / 8, map.height / 8}), desk.cell({map.width * 3 / 4, map.height * 7 / 8}));
}

void click_sea(Desk& desk) {
  const Rect map = desk.editor.map()->bounds;
  desk.click(desk.cell({map.width / 100, map.height / 2}));
}

void roam(Desk& desk) { desk.timed_drag(ImGuiMouseButton_Middle, 30); }

void paint_pixels(Desk& desk) {
  const Tileset* sheet = find_tileset(desk.editor.world(), "sheet"_id);
  desk.editor.art.choose_tile(sheet ? TileRef{sheet->id, 0} : TileRef{island::tileset, island::sand});
  desk.frame();
  const uint64_t before = desk.editor.document.revision();
  desk.drag(desk.widget("easel", 0.4F), desk.widget("easel", 0.6F));
  require(desk.editor.document.revision() != before, "the stroke changed no pixel");
}

void generate(Desk& desk) {
  const uint64_t before = desk.editor.document.revision();
  desk.editor.tuning.request(recipe_to_fill(*find_generator("landmass"), *desk.editor.map(), 1));
  while (desk.frame(), desk.editor.tuning.busy()) usleep(16'000);
  require(desk.editor.document.revision() != before,
          "nothing was generated: " + desk.editor.tuning.problem());
}

void run_on(Desk& desk) {
  for (int i = 0; i < 60; ++i) desk.frame();
}

void show_tabs(Desk& desk) {
  for (const Tab tab : {Tab::things, Tab::stamps, Tab::maps, Tab::history, Tab::budget, Tab::generator,
                        Tab::inspector, Tab::layers, Tab::tiles}) {
    desk.editor.wanted_tab = tab;
    for (int i = 0; i < 3; ++i) desk.frame();
  }
}

void await_recovery(Desk& desk) {
  desk.editor.update(desk.editor.now() + 60);
  desk.frame();
}

/// Runs the `before` actions untimed, and then times the `actions`, the mouse's work and those `after` it.
struct Deed {
  std::string_view work;
  std::string_view before;
  std::string_view actions;
  void (*mouse)(Desk&) = nullptr;
  std::string_view after{};
};

constexpr Deed deeds[]{{"Brush", "brush", "", sweep},
                       {"Eraser", "eraser", "", sweep},
                       {"Replace", "replace", "", sweep},
                       {"Line", "line", "", sweep},
                       {"Rectangle", "rectangle", "", sweep},
                       {"Ellipse", "ellipse", "", sweep},
                       {"Picker", "picker", "", sweep},
                       {"Fill the sea, undo, redo", "fill", "", click_sea, "undo redo"},
                       {"Magic wand", "select_wand", "", click_sea},
                       {"Select same tile, invert", "select_same", "", click_sea, "invert"},
                       {"Select all cells, copy", "select_rectangle", "select_all copy"},
                       {"Paste them", "select_rectangle select_all copy select_none", "paste"},
                       {"Drag them", "select_rectangle select_all", "", sweep},
                       {"Flip and rotate them", "select_rectangle select_all", "flip_across rotate"},
                       {"Delete them", "select_rectangle select_all", "delete"},
                       {"Place a thing", "place", "", click_sea},
                       {"Place a cave", "cave", "", click_sea},
                       {"Box things", "move", "", sweep},
                       {"Select all things, copy", "move", "select_all copy"},
                       {"Paste those", "move select_all copy select_none", "paste"},
                       {"Nudge those", "move select_all", "nudge_right"},
                       {"Delete those, undo", "move select_all", "delete undo"},
                       {"Generate the map anew", "", "", generate},
                       {"Add a layer", "", "add_tile_layer"},
                       {"Crop the map", "", "crop_map"},
                       {"False color", "", "false_color", roam, "false_color"},
                       {"World view", "", "world_view", roam, "world_view"},
                       {"Each panel", "", "problems", show_tabs, "problems"},
                       {"Play for a second", "", "play", run_on, "stop"},
                       {"Art workspace", "", "workspace_art", run_on},
                       {"Paint on a tile", "workspace_art", "", paint_pixels},
                       {"Sound workspace, listen", "", "workspace_sound roll_fit listen", run_on, "listen"},
                       {"Copy and paste all notes", "workspace_sound", "select_notes copy_notes paste_notes"},
                       {"Keep a recovery copy", "add_tile_layer", "", await_recovery},
                       {"Save", "add_tile_layer", "save"}};

/// The slowest frame, with whatever the window's thread did since the one before.
double slowest_frame(Desk& desk, const Deed& deed) {
  const size_t step = desk.editor.document.position();
  act(desk, deed.before);
  desk.frame();
  double slowest = 0;
  double last = thread_seconds();
  desk.after_frame = [&] {
    const double now = thread_seconds();
    slowest = std::max(slowest, now - std::exchange(last, now));
  };
  act(desk, deed.actions);
  if (deed.mouse) deed.mouse(desk);
  act(desk, deed.after);
  for (int i = 0; i < 3; ++i) desk.frame();
  desk.after_frame = nullptr;

  desk.editor.workspace = Workspace::map;
  desk.editor.select({});
  desk.editor.document.commit();
  desk.editor.go_to_step(step);
  desk.editor.viewpoint().zoom = 0;
  desk.take_brush();
  while (desk.frame(), desk.screen.next_frame() == 0) {
  }
  return slowest;
}

std::vector<double> time_deeds(const Subject& subject, bool large) {
  std::vector<double> times(std::size(deeds));
  if (std::none_of(std::begin(deeds), std::end(deeds),
                   [&](const Deed& deed) { return is_wanted(deed.work, subject.name); }))
    return times;
  const test::Scratch folder;
  ok(export_world(subject.make(large), folder / "project"));
  Desk desk(ok(read_for_editing(folder / "project")), folder / "state");
  desk.editor.viewpoint().zoom = 0;
  desk.settle();
  for (size_t i = 0; i < times.size(); ++i) {
    if (is_wanted(deeds[i].work, subject.name)) times[i] = slowest_frame(desk, deeds[i]);
  }
  return times;
}

}  // namespace

void time_growth_in_window() {
  Words heading{"Slowest frame"};
  std::vector<Words> rows;
  for (const Deed& deed : deeds) rows.push_back({std::string(deed.work)});
  for (const Subject& subject : subjects()) {
    heading.emplace_back(subject.name);
    const std::vector<double> small = time_deeds(subject, false);
    const std::vector<double> large = time_deeds(subject, true);
    for (size_t i = 0; i < rows.size(); ++i)
      rows[i].push_back(large[i] > 0 ? grown(small[i], large[i], time_text(large[i])) : "");
  }
  print_heading(heading);
  for (const Words& row : rows) print_cells(row);
}

}  // namespace skerry::bench
