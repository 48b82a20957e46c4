#include "editor/ui/widgets.hpp"

#include <imgui_internal.h>

#include "editor/session/actions.hpp"

namespace skerry {

void text(std::string_view words, ImU32 color) {
  ImGui::PushStyleColor(ImGuiCol_Text, color);
  const char* first = words.empty() ? "" : &words.front();
  ImGui::TextUnformatted(first, first + words.size());
  ImGui::PopStyleColor();
}

void paragraph(std::string_view words, ImU32 color) {
  ImGui::PushTextWrapPos(0);
  text(words, color);
  ImGui::PopTextWrapPos();
}

void heading(const char* words) {
  ImGui::PushFont(strong_font(), 0);
  ImGui::SeparatorText(words);
  ImGui::PopFont();
}

void tooltip(std::string_view title, std::string_view help, std::string_view keys) {
  if (ImGui::IsAnyMouseDown() || !ImGui::BeginItemTooltip()) return;
  ImGui::PushTextWrapPos(px(320));
  text(title);
  if (!keys.empty()) {
    ImGui::SameLine(0, px(14));
    text(keys, theme::sand);
  }
  if (!help.empty()) text(help, theme::quiet);
  ImGui::PopTextWrapPos();
  ImGui::EndTooltip();
}

std::string key_text(std::string key) {
  if (key.ends_with("Arrow")) key.resize(key.size() - 5);
  return key == "Escape" ? "Esc" : key;
}

std::string clock_text(int64_t ms) {
  return cat(ms / 60000, ":", ms / 10000 % 6, ms / 1000 % 10, ".", ms / 100 % 10);
}

std::string key_hint(const Editor& editor, std::string_view action_id) {
  const std::vector<std::string> keys = keys_of(editor.settings, action(action_id));
  return keys.empty() ? "" : key_text(keys.front());
}

bool flat_button(const char* label, bool on, ImVec2 size) {
  ImGui::PushStyleColor(ImGuiCol_Button, on ? theme::chosen : 0);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, on ? theme::chosen : theme::hover);
  const bool pressed = ImGui::Button(label, size);
  ImGui::PopStyleColor(2);
  return pressed;
}

bool accent_button(const char* label, ImVec2 size) {
  ImGui::PushStyleColor(ImGuiCol_Button, theme::accent);
  ImGui::PushStyleColor(ImGuiCol_ButtonHovered, ink(0x6FE0D9));
  ImGui::PushStyleColor(ImGuiCol_Text, theme::backdrop);
  ImGui::PushFont(strong_font(), 0);
  const bool pressed = ImGui::Button(label, size);
  ImGui::PopFont();
  ImGui::PopStyleColor(3);
  return pressed;
}

bool icon_button(Context& ui, const char* icon, const char* name, bool enabled) {
  ImGui::BeginDisabled(!enabled);
  const bool pressed = flat_button(cat(icon, "##", name).c_str());
  ImGui::EndDisabled();
  ui.mark(name);
  tooltip(name);
  return pressed;
}

void action_button(Context& ui, std::string_view id, const char* icon, const char* words, ImVec2 size) {
  const Action& entry = action(id);
  const std::string label = cat(icon, words ? "  " : "", words ? words : "", "###", id);
  ImGui::BeginDisabled(!can_run(ui.editor, entry));
  const bool pressed = words && !entry.checked
                           ? ImGui::Button(label.c_str(), size)
                           : flat_button(label.c_str(), entry.checked && entry.checked(ui.editor), size);
  ImGui::EndDisabled();
  ui.mark(entry.id);
  if (ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenDisabled))
    tooltip(entry.label, entry.help, key_hint(ui.editor, id));
  if (pressed) run_action(ui.editor, id);
}

void action_buttons(Context& ui, std::initializer_list<ActionIcon> list, float gap) {
  for (const auto& [id, icon] : list) {
    ImGui::SameLine(0, px(std::exchange(gap, 2)));
    action_button(ui, id, icon);
  }
}

void action_menu_item(Context& ui, std::string_view id) {
  const Action& entry = action(id);
  const bool pressed = ImGui::MenuItem(entry.label.c_str(), key_hint(ui.editor, id).c_str(),
                                       entry.checked && entry.checked(ui.editor), can_run(ui.editor, entry));
  tooltip(entry.help);
  if (pressed) run_action(ui.editor, id);
}

bool list_row(int id, std::string_view words, bool selected, std::string_view detail, ImU32 color) {
  ImGui::PushID(id);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  const float width = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  const bool pressed = ImGui::Selectable(
      "", selected, ImGuiSelectableFlags_AllowDoubleClick | ImGuiSelectableFlags_AllowOverlap);
  ImGui::PopID();
  if (!ImGui::IsItemVisible()) return pressed;
  const std::string left(words.substr(0, words.find('\n')));
  const std::string right(detail);
  const float detail_width = std::min(ImGui::CalcTextSize(right.c_str()).x, width * 0.6F);
  const auto write = [&](const std::string& part, float from, float to, ImU32 part_color) {
    const ImVec4 clip(corner.x + from, corner.y - px(2), corner.x + to, corner.y + ImGui::GetFrameHeight());
    const ImVec2 at(corner.x + from,
                    (ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - ImGui::GetFontSize()) / 2);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, at, ImGui::GetColorU32(part_color), part.c_str(), nullptr,
                                        0, &clip);
  };
  write(left, px(2), width - detail_width - px(6), color);
  write(right, width - detail_width - px(2), width, theme::quiet);
  return pressed;
}

bool picture_button(int id, const Texture& picture, float side, bool selected) {
  ImGui::PushID(id);
  const bool pressed = ImGui::InvisibleButton("", {side, side});
  ImGui::PopID();
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 max = ImGui::GetItemRectMax();
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, ImGui::IsItemHovered() ? theme::hover : theme::field, px(4));
  picture.draw_fitted(list, min + ImVec2(px(3), px(3)), max - ImVec2(px(3), px(3)));
  if (selected) list->AddRect(min, max, theme::sand, px(4), px(2));
  return pressed;
}

void draw_rows(size_t count, const std::function<void(int index)>& draw, float height) {
  ImGuiListClipper clipper;
  clipper.Begin(static_cast<int>(count), height);
  while (clipper.Step()) {
    for (int index = clipper.DisplayStart; index < clipper.DisplayEnd; ++index) draw(index);
  }
}

void draw_squares(int count, float wanted_side, const std::function<void(int index, float side)>& draw) {
  const float spacing = px(4);
  const float width = steady_width() + spacing;
  const int columns = std::max(static_cast<int>(width / (wanted_side + spacing)), 1);
  const float side = std::max(std::floor(width / columns - spacing), 1.0F);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {spacing, spacing});
  draw_rows(ceil_div(count, columns), [&](int row) {
    for (int index = row * columns; index < std::min((row + 1) * columns, count); ++index) {
      if (index % columns != 0) ImGui::SameLine();
      draw(index, side);
    }
  });
  ImGui::PopStyleVar();
}

void align_right(float width) { ImGui::SameLine(std::max(ImGui::GetWindowWidth() - width - px(8), 0.0F)); }

void flow(float width) {
  ImGui::SameLine();
  if (ImGui::GetContentRegionAvail().x < width) ImGui::NewLine();
}

void property(std::string_view label, std::string_view help, bool widens) {
  const float start = ImGui::GetCursorPosX();
  const float room = ImGui::GetContentRegionAvail().x;
  const float needed =
      widens ? std::min(ImGui::CalcTextSize(std::string(label).c_str()).x + px(8), room - px(52)) : 0;
  const float column = std::max(std::min(room * 0.42F, px(150)), needed);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  ImGui::AlignTextToFramePadding();
  ImGui::PushClipRect(corner, corner + ImVec2(column - px(4), ImGui::GetFrameHeight()), true);
  text(label, theme::quiet);
  if (!help.empty() || ImGui::GetItemRectSize().x > column) tooltip(label, help);
  ImGui::PopClipRect();
  ImGui::SameLine();
  ImGui::SetCursorPosX(start + column);
  ImGui::SetNextItemWidth(-FLT_MIN);
}

std::optional<size_t> choose(const char* id, std::string_view shown,
                             const std::vector<std::string>& options) {
  if (!ImGui::BeginCombo(id, std::string(shown).c_str(), ImGuiComboFlags_HeightLarge)) return std::nullopt;
  std::optional<size_t> picked;
  for (size_t i = 0; i < options.size(); ++i) {
    if (list_row(static_cast<int>(i), options[i], options[i] == shown)) picked = i;
  }
  ImGui::EndCombo();
  return picked;
}

std::optional<std::string> choose_kind(const char* id, const World& world, const std::string& kind,
                                       const std::string& none) {
  std::vector<std::string> names{none};
  for (const TileKind* option : all_tile_kinds(world)) names.push_back(option->name);
  const std::optional<size_t> picked = choose(id, kind.empty() ? none : kind, names);
  if (!picked) return std::nullopt;
  return *picked == 0 ? "" : names[*picked];
}

bool edit_color(const char* id, Color& color) {
  ImVec4 levels = ImGui::ColorConvertU32ToFloat4(ink(color));
  if (!ImGui::ColorEdit4(id, &levels.x,
                         ImGuiColorEditFlags_DisplayHex | ImGuiColorEditFlags_AlphaBar |
                             ImGuiColorEditFlags_AlphaPreviewHalf))
    return false;
  const auto byte = [](float level) { return static_cast<uint8_t>(IM_F32_TO_INT8_SAT(level)); };
  color = {byte(levels.x), byte(levels.y), byte(levels.z), byte(levels.w)};
  return true;
}

bool edit_pair(const char* id, Vec2& pair, float speed, double limit) {
  double values[] = {pair.x, pair.y};
  const double low = -limit;
  if (!ImGui::DragScalarN(id, ImGuiDataType_Double, values, 2, speed, &low, &limit, "%.7g",
                          ImGuiSliderFlags_AlwaysClamp))
    return false;
  if (std::isnan(values[0]) || std::isnan(values[1])) return false;
  pair = {values[0], values[1]};
  return true;
}

bool edit_pair(const char* id, int& x, int& y, int low, int high) {
  int values[] = {x, y};
  if (!ImGui::InputInt2(id, values)) return false;
  x = std::clamp(values[0], low, high);
  y = std::clamp(values[1], low, high);
  return true;
}

std::optional<std::string> edit_name(const char* id, std::string name) {
  const std::string before = name;
  ImGui::InputText(id, &name, ImGuiInputTextFlags_AutoSelectAll);
  return ImGui::IsItemDeactivatedAfterEdit() && name != before ? std::optional(name) : std::nullopt;
}

void splitter(const char* id, bool upright, int& size, int direction, int low, int high) {
  const ImVec2 room = ImGui::GetContentRegionAvail();
  ImGui::InvisibleButton(
      id, upright ? ImVec2(px(4), std::max(room.y, 1.0F)) : ImVec2(std::max(room.x, 1.0F), px(4)));
  const bool hot = ImGui::IsItemHovered() || ImGui::IsItemActive();
  ImGui::GetWindowDrawList()->AddRectFilled(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
                                            hot ? theme::accent : theme::bar);
  if (hot) ImGui::SetMouseCursor(upright ? ImGuiMouseCursor_ResizeEW : ImGuiMouseCursor_ResizeNS);
  if (!ImGui::IsItemActive()) return;
  const ImVec2 away = ImGui::GetMousePos() - (ImGui::GetItemRectMin() + ImGui::GetItemRectMax()) / 2;
  size = std::clamp(
      size + static_cast<int>((upright ? away.x : away.y) * direction / ImGui::GetStyle().FontScaleMain), low,
      std::max(low, high));
}

void empty_state(std::string_view words) {
  ImGui::Dummy({0, px(6)});
  paragraph(words);
  ImGui::Dummy({0, px(2)});
}

float steady_width() {
  const bool scrolls = ImGui::GetCurrentWindowRead()->ScrollbarY;
  return std::max(ImGui::GetContentRegionAvail().x - (scrolls ? 0 : ImGui::GetStyle().ScrollbarSize), 1.0F);
}

}  // namespace skerry
