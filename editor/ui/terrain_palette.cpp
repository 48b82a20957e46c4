// The Wang colors at the top of the tile palette.

#include "editor/document/terrain/wang_set.hpp"
#include "editor/formats/tiled/wang_sets.hpp"
#include "editor/session/terrains.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {

void TilePalette::draw_terrains(Context& ui, const World& world, Id tileset) {
  const int index = index_of(world.tilesets, tileset);
  if (index < 0) return;
  auto& [source, terrains] = terrains_;
  if (!source.same(world.tilesets[index]))
    terrains_ = {world.tilesets[index], terrains_of(*world.tilesets[index])};
  const float side = ImGui::GetFrameHeight();
  ImGui::PushID("terrains");
  for (int i = 0; i < std::ssize(terrains); ++i) {
    const Terrain& terrain = terrains[i];
    if (i == 0 || terrains[i - 1].set != terrain.set) text(terrain.set->name, theme::quiet);
    const bool in_hand = same_terrain(terrain, ui.editor.options.paint.terrain);
    const int icon = terrain_icon(terrain);
    ImGui::BeginGroup();
    const Texture none;
    bool taken = picture_button(i, icon < 0 ? none : ui.pictures.bare_tile({tileset, icon}), side, in_hand);
    ImGui::SameLine();
    ImGui::AlignTextToFramePadding();
    taken = list_row(-i - 1, terrain_name(terrain), in_hand) || taken;
    ImGui::EndGroup();
    ui.mark(cat("terrain ", terrain_name(terrain)));
    tooltip(terrain_name(terrain),
            "The brush paints corners and edges, or with Ctrl whole cells. Neighbors follow.",
            key_hint(ui.editor, "terrain"));
    if (taken) use_terrain(ui.editor, terrain);
  }
  ImGui::PopID();
}

}  // namespace skerry
