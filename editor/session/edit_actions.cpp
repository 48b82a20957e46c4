#include <algorithm>

#include "editor/session/action_list.hpp"
#include "editor/session/terrains.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

bool has_selection(const Editor& editor) { return shows_map(editor) && !editor.selection.empty(); }
bool has_selected_cells(const Editor& editor) { return shows_map(editor) && editor.selection.has_cells(); }

/// Backs out of one thing at a time.
void escape(Editor& editor) {
  if (editor.gesture) return cancel_gesture(editor);
  if (editor.workspace == Workspace::art && editor.art.back_out()) return;
  if (std::exchange(editor.picking, nullptr)) return;
  if (editor.playtest.active()) return editor.playtest.stop();
  if (std::exchange(editor.world_view, false)) return;
  editor.tuning.show_stage(all_stages);
  editor.flagged_cell.reset();
  editor.select({});
}

void store_stamp(Editor& editor, int key) {
  Stamp stamp = editor.options.paint.stamp;
  stamp.key = key;
  const bool saved = editor.edit("Save stamp", [&](World& world) {
    stamp.name = unused_name("Stamp", [&](const std::string& name) { return has_name(world.stamps, name); });
    for (auto& other : world.stamps) {
      if (key != 0 && other->key == key) other.edit().key = 0;
    }
    world.stamps.emplace_back(stamp);
    return validate_stamp_cells(world);
  });
  if (!saved) return;
  editor.tell(key != 0 ? cat("Saved \"", stamp.name, "\". Press ", key, " to use it.")
                       : cat("Saved \"", stamp.name, "\" in the Stamps tab."));
}

void recall_stamp(Editor& editor, int key) {
  for (const auto& stamp : editor.world().stamps) {
    if (stamp->key == key) return editor.use_stamp(*stamp);
  }
  editor.tell(cat("No stamp is on key ", key, " yet."));
}

void add_turn(ActionList& list, std::string id, std::string label, std::string keys, Twist turn) {
  list.add({std::move(id), std::move(label), std::move(keys),
            "Turn the brush's stamp, or with a selecting tool in hand, the selection.",
            [turn](Editor& editor) { turn_selected_or_stamp(editor, turn); }, shows_map});
}

void add_tool(ActionList& list, Tool tool, std::string id, std::string label, std::string keys,
              std::string help) {
  list.add({std::move(id), std::move(label), std::move(keys), std::move(help),
            [tool](Editor& editor) { editor.use_tool(tool); },
            [tool](const Editor& editor) {
              return tool == Tool::steer ? editor.playtest.active() : has_map(editor);
            },
            [tool](const Editor& editor) { return editor.options.tool == tool; }});
}

}  // namespace

void add_edit_actions(ActionList& list) {
  list.group("Edit");
  list.add({"undo", "Undo", "Ctrl+Z", "Take back the last edit.",
            [](Editor& editor) {
              editor.document.commit();
              if (editor.document.can_undo()) editor.go_to_step(editor.document.position() - 1);
            },
            [](const Editor& editor) { return editor.document.can_undo(); }, nullptr, true});
  list.add({"redo", "Redo", "Ctrl+Y Ctrl+Shift+Z", "Make the undone edit again.",
            [](Editor& editor) { editor.go_to_step(editor.document.position() + 1); },
            [](const Editor& editor) { return editor.document.can_redo(); }, nullptr, true});

  list.in(Workspace::map);
  list.group("Edit");
  list.add({"cut", "Cut", "Ctrl+X", "Copy the selection and delete it.",
            [](Editor& editor) {
              copy_selected(editor);
              delete_selected(editor);
            },
            has_selection});
  list.add({"copy", "Copy", "Ctrl+C", "Copy the selection, for any layer, map or running editor.",
            copy_selected, has_selection});
  list.add({"paste", "Paste", "Ctrl+V", "Paste under the mouse. Drag it into place afterwards.",
            [](Editor& editor) { paste(editor, false); }, shows_map});
  list.add({"paste_in_place", "Paste in Place", "Ctrl+Shift+V", "Paste on the cells that it was copied from.",
            [](Editor& editor) { paste(editor, true); }, shows_map});
  list.add({"duplicate", "Duplicate", "Ctrl+D", "Copy the selection to one cell further on.",
            duplicate_selected, has_selection});
  list.add({"delete", "Delete", "Delete Backspace", "Delete the selection.", delete_selected, has_selection});

  list.group("Edit");
  list.add({"select_all", "Select All", "Ctrl+A",
            "Select every cell or, with an entity tool in hand, every entity.", select_all, shows_map});
  list.add({"select_none", "Select None", "Ctrl+Shift+A", "Drop the selection.",
            [](Editor& editor) { editor.select({}); }, has_selection});
  list.add({"invert", "Invert Selection", "Ctrl+I", "Select the cells that are not selected.",
            invert_selection, shows_map});

  list.group("Edit");
  add_turn(list, "flip_across", "Flip Left to Right", "X", Twist::flip_across);
  add_turn(list, "flip_down", "Flip Top to Bottom", "Y", Twist::flip_down);
  add_turn(list, "rotate", "Rotate Clockwise", "Z", Twist::clockwise);
  add_turn(list, "rotate_back", "Rotate Counterclockwise", "Shift+Z", Twist::counterclockwise);

  list.group("Edit");
  list.dialog("entity_types", "Entity Types...", "", "Define your own kinds of entity, and their fields.",
              Dialog::entity_types);

  list.group("-Keys");
  list.in({});
  list.add({"escape", "Back Out", "Escape", "Cancel a drag, stop playing, or drop the selection.", escape});
  list.in(Workspace::map);
  list.add(
      {"finish", "Finish Shape", "Enter", "End the polygon or path that is being drawn.", finish_gesture});
  const std::pair<const char*, const char*> ways[] = {
      {"Up", "UpArrow"}, {"Right", "RightArrow"}, {"Down", "DownArrow"}, {"Left", "LeftArrow"}};
  for (size_t i = 0; i < four_sides.size(); ++i) {
    list.add({"nudge_" + lower_case(ways[i].first), cat("Nudge or Pan ", ways[i].first), ways[i].second,
              "Move the selection one cell or, with none in hand, the view.",
              [way = four_sides[i]](Editor& editor) {
                if (has_selection(editor) && !paints(editor.options.tool)) return nudge_selected(editor, way);
                if (editor.viewpoint().zoom > 0) editor.viewpoint().pan({-64.0 * way.x, -64.0 * way.y});
              },
              nullptr, nullptr, true});
  }
}

void add_tool_actions(ActionList& list) {
  list.in(Workspace::map);
  list.group("Tools");
  add_tool(list, Tool::brush, "brush", "Brush", "B",
           "Paint with the stamp. Alt-click picks a tile from the map.");
  add_tool(list, Tool::eraser, "eraser", "Eraser", "E",
           "Clear cells. On the lowest layer, land goes back to sea.");
  add_tool(list, Tool::fill, "fill", "Fill", "F", "Fill a connected area, or every equal cell.");
  add_tool(list, Tool::line, "line", "Line", "L", "Drag a line. Shift keeps it straight or diagonal.");
  add_tool(list, Tool::rectangle, "rectangle", "Rectangle", "P", "Drag a rectangle. Shift keeps it square.");
  add_tool(list, Tool::ellipse, "ellipse", "Ellipse", "O", "Drag an ellipse. Shift keeps it round.");
  add_tool(list, Tool::replace, "replace", "Replace", "H",
           "Paint only over the tile that the stroke starts on.");
  add_tool(list, Tool::picker, "picker", "Picker", "I",
           "Click a tile, or drag over many, to take them as the stamp.");

  list.group("Tools");
  add_tool(list, Tool::select_rectangle, "select_rectangle", "Select Rectangle", "R|M",
           "Drag to select; Shift adds and Ctrl subtracts. Drag the selection to move it.");
  add_tool(list, Tool::select_wand, "select_wand", "Magic Wand", "W",
           "Select connected equal cells; Shift adds and Ctrl subtracts.");
  add_tool(list, Tool::select_same, "select_same", "Select Same Tile", "S",
           "Select all equal cells; Shift adds and Ctrl subtracts.");

  list.group("Tools");
  add_tool(list, Tool::move, "move", "Select and Move Things", "V",
           "Click or drag over entities. Drag them, or their handles.");
  add_tool(list, Tool::place, "place", "Place Things", "A",
           "Click to place the entity chosen under Things. Right-click removes one.");
  add_tool(list, Tool::cave, "cave", "Place Cave", "C",
           "Click to add an entrance, its inner map and the way back. Double-click goes inside.");
  add_tool(list, Tool::steer, "steer", "Steer with the Mouse", "",
           "In play, hold to walk towards the mouse and click to use the item.");

  list.group("Tools");
  list.add({"terrain", "Next Terrain", "T",
            "Take the next Wang color of the map's tilesets, or tile that joins its neighbors.", next_terrain,
            has_map});
  list.add({"larger", "Larger Brush", "]", "Widen the brush by one cell.",
            [](Editor& editor) { editor.options.size = std::min(editor.options.size + 1, max_brush_size); },
            nullptr, nullptr, true});
  list.add({"smaller", "Smaller Brush", "[", "Narrow the brush by one cell.",
            [](Editor& editor) { editor.options.size = std::max(editor.options.size - 1, 1); }, nullptr,
            nullptr, true});
  list.toggle("random", "Random Tiles", "D|R", "Paint each cell with one of the stamp's tiles, by weight.",
              [](Editor& editor) -> bool& { return editor.options.paint.random; });
  list.toggle("mirror_across", "Mirror Left and Right", "", "Paint on both sides of the map's middle.",
              [](Editor& editor) -> bool& { return editor.options.paint.mirror_across; });
  list.toggle("mirror_down", "Mirror Top and Bottom", "", "Paint above and below the map's middle.",
              [](Editor& editor) -> bool& { return editor.options.paint.mirror_down; });

  list.group("Tools");
  const auto has_stamp = [](const Editor& editor) { return !editor.options.paint.stamp.size.empty(); };
  list.add({"stamp_selection", "Stamp from Selection", "Ctrl+B", "Paint with the selected cells.",
            stamp_from_selection, has_selected_cells});
  list.add({"save_stamp", "Save Stamp", "", "Keep the brush's stamp in the project.",
            [](Editor& editor) { store_stamp(editor, 0); }, has_stamp});
  list.group("-Stamps");
  for (int key = 1; key <= 9; ++key) {
    list.add({cat("stamp_", key), cat("Use Stamp ", key), cat(key), "Paint with a saved stamp.",
              [key](Editor& editor) { recall_stamp(editor, key); }});
    list.add({cat("store_stamp_", key), cat("Save Stamp on ", key), cat("Ctrl+", key),
              "Keep the brush's stamp under a number key.",
              [key](Editor& editor) { store_stamp(editor, key); }, has_stamp});
  }
}

}  // namespace skerry
