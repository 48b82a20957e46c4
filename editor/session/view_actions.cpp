#include "editor/session/action_list.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

bool is_playing(const Editor& editor) { return editor.playtest.active(); }

bool is_solved(const Editor& editor) {
  return editor.checking.current() && editor.map() &&
         editor.checking.solution()->status == SolveStatus::solved;
}

void add_speed(ActionList& list, const std::string& name, double speed) {
  list.add({"speed_" + lower_case(name), name + " Speed", "",
            cat("Play at ", speed, " times the normal speed."),
            [speed](Editor& editor) { editor.playtest.speed = speed; }, nullptr,
            [speed](const Editor& editor) { return editor.playtest.speed == speed; }});
}

void add_workspace(ActionList& list, const std::string& name, std::string keys, std::string help,
                   Workspace workspace) {
  list.add({"workspace_" + lower_case(name), name + " Workspace", std::move(keys), std::move(help),
            [workspace](Editor& editor) {
              finish_gesture(editor);
              leave_tool(editor);
              editor.workspace = workspace;
            },
            nullptr, [workspace](const Editor& editor) { return editor.workspace == workspace; }});
}

void add_preset(ActionList& list, const std::string& name, InputPreset preset, std::string help) {
  list.add({"preset_" + lower_case(name), name + " Keys and Mouse", "", std::move(help),
            [preset](Editor& editor) { editor.settings.preset = preset; }, nullptr,
            [preset](const Editor& editor) { return editor.settings.preset == preset; }});
}

}  // namespace

void add_view_actions(ActionList& list) {
  list.group("View");
  add_workspace(list, "Map", "Alt+1", "Paint maps and place things.", Workspace::map);
  add_workspace(list, "Art", "Alt+2", "Edit color sets, tiles and sprites.", Workspace::art);
  add_workspace(list, "Sound", "Alt+3", "Edit songs and sound effects.", Workspace::sound);

  list.in(Workspace::map);
  list.group("View");
  list.add({"world_view", "World View", "Shift+W", "See and arrange all maps.",
            [](Editor& editor) {
              finish_gesture(editor);
              editor.playtest.stop();
              editor.world_view = !editor.world_view;
            },
            nullptr, [](const Editor& editor) { return editor.world_view; }});
  list.group("View");
  list.add({"zoom_in", "Zoom In", "= Ctrl+= KeypadAdd", "Look closer.",
            [](Editor& editor) { editor.viewpoint().zoom_by(1); }, nullptr, nullptr, true});
  list.add({"zoom_out", "Zoom Out", "- Ctrl+- KeypadSubtract", "See more.",
            [](Editor& editor) { editor.viewpoint().zoom_by(-1); }, nullptr, nullptr, true});
  list.add({"zoom_actual", "Actual Size", "Ctrl+0", "One screen pixel for each of the map's.",
            [](Editor& editor) { editor.viewpoint().zoom = 1; }});
  list.add({"zoom_fit", "Fit in View", "0 Home", "Show the whole map.",
            [](Editor& editor) { editor.viewpoint().zoom = 0; }});

  list.group("View");
  list.toggle("grid", "Grid", "G Ctrl+G", "Draw lines between cells.",
              [](Editor& editor) -> bool& { return editor.settings.grid; });
  list.toggle("minimap", "Minimap", "", "Show the whole map in a corner; click it to go there.",
              [](Editor& editor) -> bool& { return editor.settings.minimap; });
  list.toggle("screen_guide", "Game Screen Guide", "Shift+G",
              "Outline what the player would see, around the mouse.",
              [](Editor& editor) -> bool& { return editor.settings.screen_guide; });
  list.toggle("animate", "Animate Tiles", "", "Let water and other animated tiles move while you edit.",
              [](Editor& editor) -> bool& { return editor.settings.animate; });
  list.toggle("false_color", "False Color", "Shift+F",
              "Show each cell in the color of what it means in play.",
              [](Editor& editor) -> bool& { return editor.tuning.false_color; });
  list.toggle("reach", "What Can Be Reached", "Shift+R", "Tint the map by what the hero needs to get there.",
              [](Editor& editor) -> bool& { return editor.checking.show_reach; });
  list.toggle("trail", "Last Run's Trail", "", "Show where the hero went and dug in the last play test.",
              [](Editor& editor) -> bool& { return editor.checking.show_trail; });

  list.group("View");
  list.toggle("panels", "Panels", "Tab", "Show or hide everything around the map.",
              [](Editor& editor) -> bool& { return editor.settings.panels; });
  list.toggle("problems", "Problems and Replays", "F8", "List what the checker found, and the saved replays.",
              [](Editor& editor) -> bool& { return editor.settings.problems; });

  list.in({});
  list.group("View/Interface Size");
  for (const int percent : {0, 100, 125, 150, 175, 200, 250}) {
    list.add({cat("scale_", percent),
              percent == 0 ? "Interface Size of the Display" : cat("Interface at ", percent, "%"), "",
              "Scale text and icons.", [percent](Editor& editor) { editor.settings.ui_scale = percent; },
              nullptr, [percent](const Editor& editor) { return editor.settings.ui_scale == percent; }});
  }
  list.group("View/Input Preset");
  add_preset(list, "Tiled", InputPreset::tiled,
             "The right button picks, Shift-click draws a line, and Ctrl+wheel zooms.");
  add_preset(list, "LDtk", InputPreset::ldtk,
             "The right button erases, Shift draws a rectangle or fills, and the wheel zooms.");
}

void add_play_actions(ActionList& list) {
  list.group("Play");
  list.add({"play", "Play", "F5", "Play from the start, here and unsaved. Tools keep working.",
            [](Editor& editor) { editor.playtest.start(); }, has_map});
  list.add(
      {"play_here", "Play from the Cursor", "F6 Shift+F5", "Play from the cell under the mouse.",
       [](Editor& editor) { editor.playtest.start(cell_at(editor.pointed_at(), editor.map()->cell_size)); },
       shows_map});
  list.add({"play_title", "Play from the Title Screen", "", "Play as the shipped game begins.",
            [](Editor& editor) { editor.playtest.start_as_shipped(); }, has_map});
  list.dialog("inventory", "Starting Inventory...", "", "Choose what the hero has in play tests.",
              Dialog::inventory)
      .enabled = has_map;
  list.add({"stop", "Stop", "", "Go back to the map. Escape does the same.",
            [](Editor& editor) { editor.playtest.stop(); }, is_playing});

  list.group("Play");
  list.add({"pause", "Pause", "F9", "Hold the game still.",
            [](Editor& editor) { editor.playtest.paused = !editor.playtest.paused; }, is_playing,
            [](const Editor& editor) { return editor.playtest.active() && editor.playtest.paused; }});
  list.add({"step", "Step", "F10", "Play one tick.", [](Editor& editor) { editor.playtest.step(); },
            is_playing, nullptr, true});
  list.add(
      {"rewind", "Rewind a Second", "F7",
       "Go back in time. Edit the map if you like, and play on from there.",
       [](Editor& editor) { editor.playtest.seek(editor.playtest.timeline()->now() - ticks_per_second); },
       is_playing, nullptr, true});
  list.add({"restart", "Restart", "", "Begin this run again.",
            [](Editor& editor) { editor.playtest.restart(); }, is_playing});
  list.toggle("overview", "Map While Playing", "F4", "Show the whole map to edit, with the game in a corner.",
              [](Editor& editor) -> bool& { return editor.playtest.overview; });
  list.toggle("mute", "Mute", "Ctrl+M", "Silence play tests.",
              [](Editor& editor) -> bool& { return editor.settings.muted; });

  list.group("Play");
  add_speed(list, "Slow", 0.25);
  add_speed(list, "Normal", 1);
  add_speed(list, "Fast", 4);

  list.group("Play");
  list.add({"save_replay", "Save Run as Replay", "",
            "Keep this run in the project, to be checked after every edit.",
            [](Editor& editor) { editor.playtest.save_replay(); },
            [](const Editor& editor) {
              return editor.playtest.timeline() && editor.playtest.timeline()->now() > 0;
            }});
  list.add({"watch_solution", "Watch Solution", "Ctrl+F5", "Play the inputs with which the checker won.",
            [](Editor& editor) {
              const Id map = is_level(*editor.map()) ? editor.map_id() : editor.world().maps.front()->id;
              editor.playtest.watch({.map = map, .skip_title = true}, editor.checking.solution()->inputs);
            },
            is_solved});
}

}  // namespace skerry
