#include "editor/document/art/tile_edits.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {

std::optional<Id> choose_color_set(Context& ui, const char* name, const World& world, Id chosen,
                                   const char* none, const std::function<bool(const ColorSet&)>& fit) {
  const ColorSet* current = find_color_set(world, chosen);
  const char* shown = current ? current->name.c_str() : none ? none : "";
  if (!ImGui::BeginCombo(cat("##", name).c_str(), shown, ImGuiComboFlags_HeightLarge)) {
    ui.mark(name);
    return std::nullopt;
  }
  std::optional<Id> picked;
  int row = 0;
  if (none && list_row(row++, none, !current)) picked = Id{};
  for (const ColorSet* set : all_color_sets(world)) {
    if (fit && set != current && !fit(*set)) continue;
    if (list_row(row++, set->name, set == current)) picked = set->id;
    ui.mark("set " + set->name);
    const ImVec2 min(ImGui::GetItemRectMin().x + px(4), ImGui::GetItemRectMax().y - px(3));
    const float step = (ImGui::GetItemRectSize().x - px(8)) / std::max<size_t>(set->colors.size(), 1);
    for (size_t i = 0; i < set->colors.size(); ++i)
      ImGui::GetWindowDrawList()->AddRectFilled(min + ImVec2(i * step, 0),
                                                min + ImVec2((i + 1) * step, px(3)), ink(set->colors[i]));
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<int> pick_tile(Context& ui, const char* name, const Tileset& tileset, bool open) {
  if (open) ImGui::OpenPopup(name);
  if (!ImGui::BeginPopup(name)) return std::nullopt;
  text(name, theme::quiet);
  std::optional<int> picked;
  const std::vector<int> ids = tile_ids(tileset, true);
  ImGui::BeginChild("tiles", {px(340), px(260)});
  draw_squares(static_cast<int>(ids.size()), px(36), [&](int index, float side) {
    if (picture_button(index, ui.pictures.bare_tile({tileset.id, ids[index]}), side, false))
      picked = ids[index];
    ui.mark(cat("pick ", ids[index]));
    tooltip(tile_name(tileset, ids[index]));
  });
  ImGui::EndChild();
  if (picked) ImGui::CloseCurrentPopup();
  ImGui::EndPopup();
  return picked;
}

void draw_checks(ImVec2 min, ImVec2 max, float side) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, ink(0x4A505A));
  const auto first = [&](float clip, float start) {
    return std::max(static_cast<int>((clip - start) / side), 0);
  };
  const ImVec2 end(std::min(max.x, list->GetClipRectMax().x), std::min(max.y, list->GetClipRectMax().y));
  for (int y = first(list->GetClipRectMin().y, min.y); min.y + y * side < end.y; ++y) {
    for (int x = first(list->GetClipRectMin().x, min.x); min.x + x * side < end.x; ++x) {
      const ImVec2 corner = min + ImVec2(x, y) * side;
      if ((x + y) % 2 == 0)
        list->AddRectFilled(corner, {std::min(corner.x + side, max.x), std::min(corner.y + side, max.y)},
                            ink(0x5C636E));
    }
  }
}

}  // namespace skerry
