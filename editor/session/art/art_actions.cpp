#include <map>

#include "editor/document/art/color_edits.hpp"
#include "editor/document/art/tile_edits.hpp"
#include "editor/session/action_list.hpp"
#include "editor/session/art/art_files.hpp"
#include "editor/session/art/easel.hpp"
#include "editor/session/sharing.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

Easel& easel_of(const Editor& editor) { return const_cast<Editor&>(editor).art.easel(); }
bool has_tileset(const Editor& editor) { return editor.art.tileset() != nullptr; }
bool has_picture(const Editor& editor) { return editor.art.picture() >= 0; }
bool has_colors(const Editor& editor) { return editor.art.color_set() != nullptr; }
bool has_frames(const Editor& editor) { return !editor.art.piece().frames.empty(); }

/// The map's actions that make sense for pixels, under the same labels and keys.
void add_pixel_actions(ActionList& list) {
  // An empty help is the map's own.
  const std::map<std::string, std::string> helps{
      {"cut", ""},
      {"copy", "Copy the selected pixels, for any picture."},
      {"paste", ""},
      {"paste_in_place", "Paste on the pixels that it was copied from."},
      {"duplicate", "Copy the selection to one pixel further on."},
      {"delete", ""},
      {"select_all", "Select every pixel."},
      {"select_none", ""},
      {"invert", "Select the pixels that are not selected."},
      {"flip_across", ""},
      {"flip_down", ""},
      {"rotate", ""},
      {"rotate_back", ""},
      {"nudge_up", ""},
      {"nudge_right", ""},
      {"nudge_down", ""},
      {"nudge_left", ""},
      {"brush", "Paint with the chosen color. Alt-click picks one from the picture."},
      {"eraser", "Make pixels transparent."},
      {"fill", "Fill a connected area, or every pixel of that color."},
      {"line", ""},
      {"rectangle", ""},
      {"ellipse", ""},
      {"replace", "Paint only over the color that the stroke starts on."},
      {"picker", "Click to take a color, or drag to take a block as the brush."},
      {"select_rectangle", ""},
      {"select_wand", "Select connected pixels of one color."},
      {"select_same", "Select all pixels of one color."},
      {"larger", "Widen the brush by one pixel."},
      {"smaller", "Narrow the brush by one pixel."},
      {"mirror_across", "Paint on both sides of the picture's middle."},
      {"mirror_down", "Paint above and below the picture's middle."},
      {"stamp_selection", "Paint with the selected pixels."},
      {"zoom_in", ""},
      {"zoom_out", ""},
      {"zoom_actual", "One screen pixel for each of the picture's."},
      {"zoom_fit", "Show the whole picture."},
      {"grid", "Draw lines between pixels."}};
  ActionList on_map;
  for (const auto add : {add_edit_actions, add_tool_actions, add_view_actions}) add(on_map);
  for (const Action& original : on_map.take()) {
    const auto help = helps.find(original.id);
    if (help == helps.end()) continue;
    if (original.starts_group || original.id == "nudge_up" || original.id == "larger")
      list.group(original.menu);
    Action action = original;
    action.id = cat(pixel_prefix, original.id);
    if (original.id == "select_same") action.label = "Select Same Color";
    if (!help->second.empty()) action.help = help->second;
    action.run = [id = original.id](Editor& editor) {
      Easel& easel = editor.art.easel();
      easel.use([&](Editor& hand) { run_action(hand, id); });
      if (easel.hand.gesture) return;
      easel.hand.document.commit();
      editor.document.commit();
    };
    action.enabled = [enabled = original.enabled](const Editor& editor) {
      return easel_of(editor).has_picture() && (!enabled || enabled(easel_of(editor).hand));
    };
    if (original.checked)
      action.checked = [checked = original.checked](const Editor& editor) {
        return checked(easel_of(editor).hand);
      };
    list.add(std::move(action));
  }
}

/// An action that changes the chosen tileset in one undo step.
std::function<void(Editor&)> on_tileset(const char* label, void (*work)(Tileset&, ArtStudio::Chosen&)) {
  return [label, work](Editor& editor) {
    editor.art.follow();
    editor.document.commit();
    editor.art.change_tileset(label, [&](Tileset& tileset) {
      work(tileset, editor.art.chosen);
      return Done{};
    });
    editor.document.commit();
  };
}

void add_tile_actions(ActionList& list) {
  using Chosen = ArtStudio::Chosen;
  list.group("Art");
  list.dialog("new_tileset", "New Tileset...", "", "Begin a tileset of your own, indexed or true-color.",
              Dialog::new_tileset);
  list.add({"import_sheet", "Import Sheet...", "",
            "Cut an image into tiles. Dropping it on the window does the same.",
            [](Editor& editor) { ask_to_import(editor, "Choose an image"); }});
  list.add({"export_tileset", "Export Tileset as PNG...", "", "Write the tileset's pictures as one sheet.",
            export_tileset, has_tileset});
  list.add({"delete_tileset", "Delete or Reset Tileset", "",
            "Delete a tileset that nothing uses, or drop your changes to a built-in one.",
            [](Editor& editor) {
              editor.edit("Delete tileset",
                          [&](World& world) { return delete_tileset(world, editor.art.chosen.tileset); });
            },
            [](const Editor& editor) {
              return find_by_id(editor.world().tilesets, editor.art.chosen.tileset) != nullptr;
            }});

  list.group("Art");
  list.add(
      {"new_tile", "New Tile", "N", "Add a blank tile to the tileset.",
       on_tileset("Add tile", [](Tileset& tileset,
                                 Chosen& chosen) { chosen.tile = chosen.piece = add_blank_tile(tileset); }),
       has_tileset});
  list.add({"duplicate_tile", "Duplicate Tile", "Shift+N",
            "Copy the tile, with its frames, variants and pieces.",
            on_tileset("Duplicate tile",
                       [](Tileset& tileset, Chosen& chosen) {
                         chosen.tile = chosen.piece = duplicate_tile(tileset, chosen.tile);
                       }),
            has_picture});
  list.add({"delete_tile", "Delete Tile", "", "Delete a tile that nothing uses.",
            [](Editor& editor) {
              editor.edit("Delete tile", [&](World& world) {
                return delete_tile(world, {editor.art.chosen.tileset, editor.art.chosen.tile});
              });
            },
            has_picture});
  list.add({"copy_sprite_string", "Copy as Sprite String", "",
            "Copy the tile's frames as one line of text. It holds four colors.", copy_sprite_string,
            has_picture});
  list.add({"paste_sprite_string", "Paste Sprite String", "",
            "Add a tile from a run-length sprite string on the clipboard.", paste_sprite_string,
            has_tileset});

  list.group("Art");
  list.add({"add_frame", "Add Frame", "Alt+N", "Add a copy of this frame after it.",
            on_tileset("Add frame", [](Tileset& tileset,
                                       Chosen& chosen) { add_frame(tileset, chosen.piece, chosen.frame++); }),
            has_picture});
  list.add(
      {"delete_frame", "Delete Frame", "", "Take this frame out of the animation.",
       on_tileset("Delete frame", [](Tileset& tileset,
                                     Chosen& chosen) { remove_frame(tileset, chosen.piece, chosen.frame); }),
       has_frames});
  list.add({"previous_frame", "Previous Frame", ",", "Draw on the frame before.",
            [](Editor& editor) { editor.art.choose_frame(editor.art.chosen.frame - 1); }, has_frames, nullptr,
            true});
  list.add({"next_frame", "Next Frame", ".", "Draw on the frame after.",
            [](Editor& editor) { editor.art.choose_frame(editor.art.chosen.frame + 1); }, has_frames, nullptr,
            true});
  list.toggle("onion_skin", "Onion Skin", "Shift+O",
              "Show the frame before in red, and the one after in blue.",
              [](Editor& editor) -> bool& { return editor.art.onion_skin; });
  list.toggle("tiling", "Tiling Preview", "T", "Repeat the picture all round, to see its seams.",
              [](Editor& editor) -> bool& { return editor.art.tiling; });
}

void start_color_set(Editor& editor, const ColorSet& set) {
  editor.edit("Add color set", [&](World& world) {
    add_color_set(world, set);
    return Done{};
  });
  editor.art.chosen.color_set = set.id;
}

void add_color_actions(ActionList& list) {
  list.group("Art");
  list.add({"new_color_set", "New Color Set", "", "Begin a set for new art.", [](Editor& editor) {
              start_color_set(
                  editor,
                  {editor.fresh_id(), "Colors", {rgb(0x1A1C2C), rgb(0x566C86), rgb(0xA4B8C8), white}});
            }});
  list.add({"duplicate_color_set", "Duplicate Color Set", "",
            "Make a variation, to recolor a tile, the hero or a whole map.",
            [](Editor& editor) {
              start_color_set(editor, variation_of(*editor.art.color_set(), editor.fresh_id()));
            },
            has_colors});
  list.add({"delete_color_set", "Delete or Reset Color Set", "",
            "Delete a set that no art is drawn with, or drop your changes to a built-in one.",
            [](Editor& editor) {
              editor.edit("Delete color set",
                          [&](World& world) { return delete_color_set(world, editor.art.chosen.color_set); });
            },
            [](const Editor& editor) {
              return find_by_id(editor.world().color_sets, editor.art.chosen.color_set) != nullptr;
            }});
  list.add({"import_palette", "Import Palette...", "",
            "Add a color set from a .gpl or .hex file, or from an image.", [](Editor& editor) {
              editor.file_request = {"Choose a palette", false, editor.filing.folder(), "",
                                     [&editor](const std::string& path) { import_palette(editor, path); }};
            }});
  list.group("Art/Export Palette");
  for (const std::string extension : {"gpl", "hex", "png"}) {
    list.add({"export_palette_" + extension, cat("Palette as .", extension, "..."), "",
              "Write the color set for other programs.",
              [extension](Editor& editor) { export_palette(editor, "." + extension); }, has_colors});
  }
}

}  // namespace

void add_art_actions(ActionList& list) {
  list.in(Workspace::art);
  add_pixel_actions(list);
  add_tile_actions(list);
  add_color_actions(list);
}

}  // namespace skerry
