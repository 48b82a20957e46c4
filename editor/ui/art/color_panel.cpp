#include <cstring>

#include "editor/document/art/color_edits.hpp"
#include "editor/session/art/easel.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

void draw_set_choice(Context& ui, const World& world) {
  Editor& editor = ui.editor;
  Id& id = editor.art.chosen.color_set;
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto picked = choose_color_set(ui, "color set", world, id)) id = *picked;
  for (const auto& [action, sign] : {std::pair("new_color_set", icon::plus),
                                     {"duplicate_color_set", icon::copy},
                                     {"delete_color_set", icon::trash_2},
                                     {"import_palette", icon::folder}}) {
    action_button(ui, action, sign);
    ImGui::SameLine(0, px(2));
  }
  const bool own = find_by_id(world.color_sets, id) && !(world.library && find_color_set(*world.library, id));
  if (icon_button(ui, icon::chevron_up, "Move the set up the list", own))
    move_color_set(editor.change("Move color set"), id, false);
  ImGui::SameLine(0, px(2));
  if (icon_button(ui, icon::chevron_down, "Move the set down the list", own))
    move_color_set(editor.change("Move color set"), id, true);
}

/// Returns the position of a swatch that was dropped on the last widget.
std::optional<int> drag_swatch(int position) {
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload("swatch", &position, sizeof position);
    text("Move the color. Art keeps its look.");
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return std::nullopt;
  const ImGuiPayload* payload = ImGui::AcceptDragDropPayload("swatch");
  if (payload) std::memcpy(&position, payload->Data, sizeof position);
  ImGui::EndDragDropTarget();
  return payload ? std::optional(position) : std::nullopt;
}

void draw_swatches(Context& ui, const ColorSet& set) {
  ArtStudio& studio = ui.editor.art;
  draw_squares(static_cast<int>(set.colors.size()), px(20), [&](int position, float side) {
    if (ImGui::InvisibleButton(cat("swatch", position).c_str(), {side, side})) {
      if (ImGui::GetIO().KeyShift) {
        studio.chosen.ramp_end = position;
      } else {
        studio.choose_color(position);
      }
    }
    ui.mark(cat("swatch ", position));
    const ImVec2 min = ImGui::GetItemRectMin();
    const ImVec2 max = ImGui::GetItemRectMax();
    ImDrawList* list = ImGui::GetWindowDrawList();
    if (set.colors[position].a != 255) draw_checks(min, max, side / 2);
    list->AddRectFilled(min, max, ink(set.colors[position]));
    if (position == studio.chosen.color || position == studio.chosen.ramp_end) {
      list->AddRect(min + ImVec2(px(2), px(2)), max - ImVec2(px(2), px(2)), theme::backdrop, 0.0F, px(2));
      list->AddRect(min, max, position == studio.chosen.color ? theme::sand : theme::accent, 0.0F, px(2));
    }
    tooltip(cat(position + 1, "   ", color_text(set.colors[position])),
            "Drag to reorder. Shift-click marks the other end of a ramp.");
    if (const auto from = drag_swatch(position)) {
      move_color(ui.editor.change("Move color"), set.id, *from, position);
      studio.chosen.color = studio.chosen.ramp_end = position;
    }
  });
}

void draw_swatch_buttons(Context& ui, const ColorSet& set) {
  Editor& editor = ui.editor;
  ArtStudio& studio = editor.art;
  const size_t first = std::min(studio.chosen.color, studio.chosen.ramp_end);
  const size_t last = std::max(studio.chosen.color, studio.chosen.ramp_end);
  const auto append = [&](const char* label, const std::vector<Color>& colors) {
    if (editor.edit(label, [&](World& world) { return add_colors(world, set.id, colors); }))
      studio.choose_color(static_cast<int>(set.colors.size()));
  };
  const bool uses_ink = !studio.easel().indexed() || set.colors.empty();
  if (icon_button(ui, icon::plus, "Add the color in hand"))
    append("Add color", {uses_ink ? studio.chosen.ink : set.colors[studio.chosen.color]});
  ImGui::SameLine(0, px(2));
  if (icon_button(ui, icon::trash_2, "Remove the color; its pixels take the nearest", set.colors.size() > 1))
    editor.edit("Remove color",
                [&](World& world) { return remove_color(world, set.id, studio.chosen.color); });
  ImGui::SameLine();
  ImGui::BeginDisabled(first == last);
  if (ImGui::Button("Ramp...")) ImGui::OpenPopup("ramp");
  ImGui::EndDisabled();
  ui.mark("ramp");
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
    tooltip("Click one color and Shift-click another to make even steps between them.");
  if (!ImGui::BeginPopup("ramp")) return;
  if (ImGui::MenuItem("Blend the colors that lie between", nullptr, false, last > first + 1)) {
    const std::vector<Color> steps = ramp(set.colors[first], set.colors[last], last - first - 1);
    std::copy(steps.begin(), steps.end(),
              edit_color_set(editor.change("Blend colors"), set.id)->colors.begin() + first + 1);
  }
  ui.mark("blend");
  for (const int count : {1, 2, 3, 4, 6, 8, 14}) {
    if (ImGui::MenuItem(cat("Add ", counted(count, "new step")).c_str()))
      append("Add ramp", ramp(set.colors[first], set.colors[last], count));
    ui.mark(cat("ramp ", count));
  }
  ImGui::EndPopup();
}

bool pick_color(Context& ui, Color& color) {
  ImVec4 levels = ImGui::ColorConvertU32ToFloat4(ink(color));
  ImGui::SetNextItemWidth(std::min(steady_width(), px(210)));
  const bool dragged = ImGui::ColorPicker4(
      "##picker", &levels.x,
      ImGuiColorEditFlags_AlphaBar | ImGuiColorEditFlags_NoInputs | ImGuiColorEditFlags_NoSidePreview);
  const auto byte = [](float level) {
    return static_cast<uint8_t>(std::lround(std::clamp(level, 0.0F, 1.0F) * 255));
  };
  if (dragged) color = {byte(levels.x), byte(levels.y), byte(levels.z), byte(levels.w)};
  property("Hex", "#rrggbb, or #rrggbbaa for a color that lets some through.");
  const std::optional<std::string> typed = edit_name("##hex", color_text(color));
  ui.mark("hex");
  const std::optional<Color> parsed = typed ? parse_color(trimmed(*typed)) : std::nullopt;
  if (typed && !parsed) ui.editor.warn(failure("a color is six or eight hex digits, such as #ff8800"));
  color = parsed.value_or(color);
  return dragged || parsed;
}

void draw_set_properties(Context& ui, const World& world, const ColorSet& set) {
  Editor& editor = ui.editor;
  ImGui::PushID(set.id.text().c_str());
  heading("This set");
  property("Name");
  if (const auto name = edit_name("##name", set.name))
    edit_color_set(editor.change("Rename color set"), set.id)->name = *name;
  ui.mark("set name");
  property(
      "Variation of",
      "The set that this one recolors, color for color. A map's look needs it to know what becomes what.");
  const auto is_base = [&](const ColorSet& other) { return !other.base && other.id != set.id; };
  if (const auto base = choose_color_set(ui, "base set", world, set.base, "nothing", is_base))
    edit_color_set(editor.change("Set base colors"), set.id)->base = *base;
  if (const Map* map = find_by_id(world.maps, editor.map_id())) {
    if (bool worn = map->color_set == set.id; ImGui::Checkbox("The open map's look", &worn))
      editor.change_map("Set look").color_set = worn ? set.id : Id{};
    ui.mark("as look");
  }
  ImGui::PopID();
}

void draw_set_uses(const World& world, Id set, ColorSetUses& uses) {
  // A drag changes the world in every frame, so the list waits for its end.
  if (uses.set != set || (!ImGui::IsAnyMouseDown() && !same_parts(uses.world, world)))
    uses = {world, set, color_set_uses(world, set)};
  heading("Used by");
  if (uses.lines.empty())
    paragraph("Nothing yet. Give it to a tile or a tileset in their tabs, or to the hero in the Inspector.");
  draw_rows(uses.lines.size(), [&](int row) { text(uses.lines[row], theme::quiet); });
}

}  // namespace

void draw_colors(Context& ui, const World& world, ColorSetUses& uses) {
  ArtStudio& studio = ui.editor.art;
  const Id before = studio.chosen.color_set;
  draw_set_choice(ui, world);
  const ColorSet* set = find_color_set(world, before);
  if (!set || before != studio.chosen.color_set || !studio.color_set()) return ui.redraw_within(0);
  const int position = studio.chosen.color;
  draw_swatches(ui, *set);
  draw_swatch_buttons(ui, *set);
  const bool indexed = studio.easel().indexed();
  if (!indexed) {
    ImGui::SameLine();
    if (icon_button(ui, icon::replace, "Put the color in hand in the chosen swatch", !set->colors.empty()))
      edit_color_set(ui.editor.change("Change color"), set->id)->colors[position] = studio.chosen.ink;
    if (Color color = studio.chosen.ink; pick_color(ui, color)) studio.choose_ink(color);
  } else if (position < std::ssize(set->colors) && position < std::ssize(studio.color_set()->colors)) {
    if (Color color = set->colors[position]; pick_color(ui, color))
      edit_color_set(ui.editor.change("Change color"), set->id)->colors[position] = color;
  }
  draw_set_properties(ui, world, *set);
  draw_set_uses(world, set->id, uses);
}

}  // namespace skerry
