// A tileset as a whole, and the kinds that tiles can have.

#include "editor/document/art/tile_edits.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

void draw_kinds(Context& ui, const World& world) {
  heading("Kinds of tile");
  if (ImGui::Button("Add a kind")) add_tile_kind(ui.editor.change("Add kind"));
  ui.mark("add kind");
  // The designer's own come last in this list, and first in the panel.
  const std::vector<const TileKind*> kinds = all_tile_kinds(world);
  for (int row = static_cast<int>(kinds.size()) - 1; row >= 0; --row) {
    const TileKind* kind = kinds[row];
    ImGui::PushID(row);
    const bool open =
        ImGui::TreeNodeEx("kind", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth,
                          "%s", kind->name.c_str());
    ui.mark("kind " + kind->name);
    if (open) draw_kind(ui, world, *kind);
    ImGui::PopID();
  }
}

}  // namespace

void draw_tileset_properties(Context& ui, const World& world, const Tileset& tileset) {
  Editor& editor = ui.editor;
  ImGui::PushID(tileset.id.text().c_str());
  property("Name");
  if (const auto name = edit_name("##name", tileset.name))
    edit_tileset(editor.change("Rename tileset"), tileset.id)->name = *name;
  if (tileset.color_set) {
    property("Colors", "The color set of every tile that has no looks of its own.");
    if (const auto picked = choose_color_set(ui, "tileset colors", world, tileset.color_set))
      edit_tileset(editor.change("Set tileset colors"), tileset.id)->color_set = editor.art.chosen.color_set =
          *picked;
  }
  paragraph(cat(tileset.color_set ? "Indexed" : "True color", ", ", tileset.tile_size.width, " x ",
                tileset.tile_size.height, " pixels a tile."));
  if (!tileset.sheet.file.empty())
    paragraph(cat("It follows ", tileset.sheet.file, " until you draw on it here."));
  action_button(ui, "export_tileset", icon::image, "Export PNG...");
  ImGui::SameLine();
  action_button(ui, "delete_tileset", icon::trash_2);
  ImGui::PopID();
  draw_kinds(ui, world);
}

}  // namespace skerry
