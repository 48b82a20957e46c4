#include "editor/session/action_list.hpp"
#include "editor/session/sharing.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

void add_map_export(ActionList& list, std::string id, std::string label, std::string help,
                    const std::string& extension, bool false_color = false) {
  list.add({std::move(id), std::move(label), "", std::move(help),
            [=](Editor& editor) {
              export_as(editor, extension, {.map = editor.map_id(), .false_color = false_color});
            },
            has_map});
}

void add_game_exports(ActionList& list) {
  for (const RuleTools& rules : rule_tools()) {
    for (const GameFormat& format : rules.formats) {
      list.add(
          {cat("export_", rules.name, "_", format.extension.substr(1)),
           cat("Export ", format.name, " (", format.extension, ")..."), "",
           cat("Write ", format.many ? "the levels" : "this level", " as the original game stores it."),
           [&format](Editor& editor) {
             export_as(editor, std::string(format.extension), {.map = format.many ? Id{} : editor.map_id()});
           },
           [&rules](const Editor& editor) { return editor.map() && editor.map()->rules == rules.name; }});
    }
  }
}

}  // namespace

void add_file_actions(ActionList& list) {
  list.group("File");
  list.dialog("new", "New World...", "Ctrl+N", "Start from a template or a sample.", Dialog::new_world);
  list.add({"open", "Open...", "Ctrl+O", "Open a project, a pack, a link file, a web game or a Tiled map.",
            [](Editor& editor) {
              editor.file_request = {"Open", false, editor.filing.folder(), "",
                                     [&editor](const std::string& path) { editor.filing.open(path); }};
            }});
  list.add({"import", "Import into This World...", "", "Add another file's maps, or an image as a tileset.",
            [](Editor& editor) { ask_to_import(editor, "Import"); }});
  list.add({"recover", "Restore Unsaved Work...", "",
            "Look for work that an editor left behind when it was closed or crashed.", [](Editor& editor) {
              if (!editor.filing.offer_recovery()) editor.tell("No unsaved work was left behind.");
            }});

  list.group("File");
  list.add({"save", "Save", "Ctrl+S", "Save the project, or the Tiled map that was opened.",
            [](Editor& editor) { editor.filing.save(); }});
  list.add({"save_as", "Save As...", "Ctrl+Shift+S", "Save the project in another folder.",
            [](Editor& editor) { editor.filing.save_as(); }});

  list.group("File");
  list.add({"copy_link", "Copy Link", "Ctrl+L",
            "Put the whole world on the clipboard as one line of text to share.", copy_link, has_map});
  list.add({"paste_link", "Paste Link", "Ctrl+Shift+L", "Open the world in the link on the clipboard.",
            paste_link});

  list.group("File/Export");
  list.add({"export_pack", "Export Pack...", "Ctrl+E", "Write the world as a .skpack file, for skerry-play.",
            [](Editor& editor) { export_as(editor, ".skpack", {}); }});
  list.add({"export_web", "Export Web Game...", "", "Write one HTML file that plays in a browser.",
            [](Editor& editor) { export_as(editor, ".html", {}); }, has_map});
  list.add({"export_desktop", "Export Desktop Game...", "",
            "Write a folder that runs on other Linux machines.",
            [](Editor& editor) { export_as(editor, std::string(desktop_format), {}); }, has_map});
  list.add({"budget", "Budget and Editions", "",
            "See the pack's size by part, and export a choice of maps, art and music.", [](Editor& editor) {
              editor.workspace = Workspace::map;
              editor.settings.panels = true;
              editor.wanted_tab = Tab::budget;
            }});
  list.dialog("export_cover", "Export Cover Picture...", "",
              "Frame a view of this map, with the title over it.", Dialog::cover)
      .enabled = has_map;
  add_map_export(list, "export_tmx", "Export Tiled Map (TMX)...", "Write this map in Tiled's XML format.",
                 ".tmx");
  add_map_export(list, "export_tmj", "Export Tiled Map (TMJ)...", "Write this map in Tiled's JSON format.",
                 ".tmj");
  add_game_exports(list);
  add_map_export(list, "export_png", "Export Picture (PNG)...", "Write this map's tile layers at full size.",
                 ".png");
  add_map_export(list, "export_false_color", "Export False-Color Picture (PNG)...",
                 "Write a pixel for each cell, in the color of its kind.", ".png", true);
  add_map_export(list, "export_gif", "Export Replay (GIF)...",
                 "Film this map's first replay or, if it has none, a solution.", ".gif");
  add_map_export(list, "export_wav", "Export Song (WAV)...", "Write this map's song as sound.", ".wav");

  add_pipeline_actions(list);

  list.group("File");
  list.add({"quit", "Quit", "Ctrl+Q", "Close Skerry.", [](Editor& editor) { editor.filing.quit(); }});
}

}  // namespace skerry
