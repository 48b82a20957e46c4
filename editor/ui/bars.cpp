// The menu bar, the tool strip, the bar above the viewport, and the timeline below it.

#include "editor/session/actions.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

bool belongs(const Editor& editor, const Action& entry) {
  return entry.workspace.value_or(editor.workspace) == editor.workspace;
}

void draw_recent(Context& ui) {
  if (!ImGui::BeginMenu("Open Recent", !ui.editor.settings.recent.empty())) return;
  int id = 0;
  for (const std::string& path : std::vector(ui.editor.settings.recent)) {
    ImGui::Dummy({std::min(ImGui::CalcTextSize(path.c_str()).x + px(12), px(640)), 0});
    if (list_row(++id, path, false)) ui.editor.filing.open(path);
  }
  ImGui::EndMenu();
}

void draw_menu(Context& ui, const std::string& menu) {
  std::string last;
  for (const Action& entry : actions()) {
    if (!belongs(ui.editor, entry)) continue;
    const bool own = entry.menu == menu;
    if (!own && (!entry.menu.starts_with(menu + "/") || entry.menu == last)) continue;
    if (entry.starts_group && !last.empty() && (own || last == menu)) ImGui::Separator();
    last = entry.menu;
    if (own) {
      action_menu_item(ui, entry.id);
      if (entry.id == "open") draw_recent(ui);
    } else if (ImGui::BeginMenu(entry.menu.c_str() + menu.size() + 1)) {
      draw_menu(ui, entry.menu);
      ImGui::EndMenu();
    }
  }
}

void gap() { ImGui::SameLine(0, px(14)); }

void option(const char* label, bool& value, std::string_view help) {
  gap();
  ImGui::Checkbox(label, &value);
  tooltip(help);
}

void slider(Context& ui, const char* name, int& value, int low, int high, const char* format,
            std::string_view help, ImGuiSliderFlags flags = 0) {
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(104));
  ImGui::SliderInt(cat("##", name).c_str(), &value, low, high, format, ImGuiSliderFlags_AlwaysClamp | flags);
  ui.mark(name);
  tooltip(help);
}

void draw_turns(Context& ui) {
  action_buttons(ui, {{"flip_across", icon::flip_horizontal_2},
                      {"flip_down", icon::flip_vertical_2},
                      {"rotate", icon::rotate_cw}});
}

void draw_paint_options(Context& ui, ToolOptions& options) {
  const Tool tool = options.tool;
  const bool shape = tool == Tool::rectangle || tool == Tool::ellipse;
  if (tool != Tool::fill && !(shape && options.filled)) {
    slider(ui, "size", options.size, 1, max_brush_size, "Size %d",
           cat("The brush's width in cells. ", key_hint(ui.editor, "smaller"), " and ",
               key_hint(ui.editor, "larger"), " change it."),
           ImGuiSliderFlags_Logarithmic);
  }
  slider(ui, "density", options.paint.density, 1, 100, "Cover %d%%",
         "Below 100%, the tool scatters: it paints only some of the cells.");
  if (shape) option("Filled", options.filled, "Off draws only the outline.");
  if (tool == Tool::fill) option("Everywhere", options.fill_all, "Fill every equal cell, connected or not.");
  if (tool == Tool::eraser)
    option("Leave sea", options.paint.erase_to_ground,
           "On the lowest layer, leave the sea or cave floor. Off leaves empty cells.");
  action_buttons(ui, {{"random", icon::dices},
                      {"mirror_across", icon::move_horizontal},
                      {"mirror_down", icon::move_vertical}});
  if (tool != Tool::eraser) draw_turns(ui);
}

void draw_place_options(Context& ui, ToolOptions& options) {
  std::vector<std::string> shapes{"its own shape"};
  for (const std::string_view name : names(schema::Of<Shape>{})) shapes.emplace_back(name);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(130));
  if (const auto picked =
          choose("##shape", shapes[options.shape ? static_cast<size_t>(*options.shape) + 1 : 0], shapes)) {
    options.shape = *picked == 0 ? std::nullopt : std::optional(static_cast<Shape>(*picked - 1));
  }
  ui.mark("shape");
  tooltip("Place a point, or draw an area or a path.");
}

void draw_tool_options(Context& ui) {
  ToolOptions& options = ui.editor.options;
  const auto current = std::find_if(actions().begin(), actions().end(), [&](const Action& entry) {
    return entry.menu == "Tools" && entry.checked && entry.checked(ui.editor);
  });
  ImGui::PushFont(strong_font(), 0);
  text(options.tool == Tool::place ? cat("Place ", options.entity_type) : current->label);
  ImGui::PopFont();
  tooltip(current->help);
  ImGui::SameLine();
  ImGui::Dummy({px(2), 0});
  if (paints(options.tool)) draw_paint_options(ui, options);
  if (selects_cells(options.tool))
    option("All layers", options.all_layers,
           "Move and copy through every layer, with the things on the cells.");
  if (options.tool == Tool::place) draw_place_options(ui, options);
  if (options.tool == Tool::move || options.tool == Tool::place)
    option("Snap", options.snap, "Keep to the grid. Holding Ctrl does the opposite.");
  if (selects_cells(options.tool) || options.tool == Tool::move) {
    draw_turns(ui);
    action_buttons(ui, {{"duplicate", icon::copy}, {"delete", icon::trash_2}});
  }
  if (options.tool != Tool::cave) return;
  CaveOptions& cave = ui.editor.cave_options;
  const std::vector<std::string> rules = names_in(rule_tools());
  ImGui::SameLine(0, px(12));
  ImGui::SetNextItemWidth(px(100));
  if (const auto picked = choose("##cave rules", options.cave_rules, rules))
    options.cave_rules = rules[*picked];
  tooltip("The rules inside", "With other rules than these, winning in the cave gives its reward.");
  option("Sealed", cave.sealed, "It takes a bomb to get in.");
  if (options.cave_rules != rules.front()) return;
  slider(ui, "cave bones", cave.bones, 0, 8, "Bones %d", "How many bones to bury inside.");
  option("Generated", cave.generated, "Off gives an empty room to paint.");
  option("Dark", cave.dark, "The hero sees only what is near.");
}

}  // namespace

void draw_menus(Context& ui) {
  if (!ImGui::BeginMenuBar()) return;
  for (const char* menu : {"File", "Edit", "Tools", "Map", "Layer", "Art", "Sound", "View", "Play", "Help"}) {
    const auto in_menu = [&](const Action& entry) { return entry.menu == menu && belongs(ui.editor, entry); };
    if (std::none_of(actions().begin(), actions().end(), in_menu) || !ImGui::BeginMenu(menu)) continue;
    draw_menu(ui, menu);
    ImGui::EndMenu();
  }
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + px(12), ImGui::GetWindowWidth() / 2 - px(120)));
  ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, px(2));
  action_button(ui, "workspace_map", icon::map, "Map");
  action_button(ui, "workspace_art", icon::palette, "Art");
  action_button(ui, "workspace_sound", icon::music, "Sound");
  ImGui::PopStyleVar();
  const Editor& editor = ui.editor;
  const std::string title = cat(editor.world().title.empty() ? "Untitled" : editor.world().title,
                                editor.filing.unsaved() ? "  (not saved)" : "");
  ImGui::SetCursorPosX(std::max(ImGui::GetCursorPosX() + px(20),
                                ImGui::GetWindowWidth() - ImGui::CalcTextSize(title.c_str()).x - px(14)));
  text(title, theme::quiet);
  ImGui::EndMenuBar();
}

void draw_tool_strip(Context& ui) {
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(2), px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  for (const auto& [id, icon] : tool_buttons) {
    const std::string_view name = id;
    if (name == "steer" && !ui.editor.playtest.active()) continue;
    if (name == "select_rectangle" || name == "move") {
      ImGui::Dummy({0, px(8)});
    } else if (name != "brush") {
      flow(px(32));
    }
    action_button(ui, id, icon, nullptr, {px(32), px(30)});
  }
  ImGui::PopStyleVar(2);
}

void draw_top_bar(Context& ui) {
  Editor& editor = ui.editor;
  const bool roomy = ImGui::GetWindowWidth() > px(940);
  const float right = px(roomy ? 368 : 150);
  ImGui::BeginChild("options", {std::max(ImGui::GetContentRegionAvail().x - right, 1.0F), 0}, 0,
                    ImGuiWindowFlags_NoScrollbar);
  action_button(ui, "undo", icon::undo_2);
  ImGui::SameLine(0, px(2));
  action_button(ui, "redo", icon::redo_2);
  gap();
  if (editor.world_view) {
    action_button(ui, "new_map", icon::plus, "New map");
    action_buttons(ui, {{"duplicate_map", icon::copy}, {"delete_map", icon::trash_2}});
  } else {
    draw_tool_options(ui);
  }
  ImGui::EndChild();
  ImGui::SameLine();
  action_button(ui, "world_view", icon::globe, roomy ? "World" : nullptr);
  if (roomy) {
    action_buttons(ui, {{"grid", icon::grid_3x3}, {"reach", icon::route}});
    ImGui::SameLine();
    action_button(ui, "copy_link", icon::link, "Copy link");
  }
  align_right(px(92));
  const char* id = editor.playtest.active() ? "stop" : "play";
  if (accent_button(
          editor.playtest.active() ? cat(icon::square, "  Stop").c_str() : cat(icon::play, "  Play").c_str(),
          {px(92), 0}))
    run_action(editor, id);
  ui.mark("play button");
  tooltip(action(id).label, action(id).help, key_hint(editor, editor.playtest.active() ? "escape" : id));
}

void draw_timeline(Context& ui) {
  Playtest& playtest = ui.editor.playtest;
  action_button(ui, "pause", playtest.paused ? icon::play : icon::pause);
  action_buttons(ui, {{"rewind", icon::rewind}, {"step", icon::step_forward}, {"restart", icon::rotate_ccw}});
  // In a narrow window the rest are left to the Play menu.
  const bool roomy = ImGui::GetWindowWidth() > px(560);
  if (roomy)
    action_buttons(
        ui, {{"speed_slow", icon::turtle}, {"speed_normal", icon::footprints}, {"speed_fast", icon::rabbit}});
  gap();
  const Timeline& run = *playtest.timeline();
  int64_t now = run.now();
  const int64_t first = run.first();
  const int64_t last = std::max(run.last(), first + 1);
  ImGui::SetNextItemWidth(std::max(ImGui::GetContentRegionAvail().x - px(roomy ? 146 : 0), px(40)));
  const bool scrubbed =
      ImGui::SliderScalar("##time", ImGuiDataType_S64, &now, &first, &last, "", ImGuiSliderFlags_NoInput);
  ui.mark("timeline");
  tooltip("Drag to go back in time. Yellow marks are your edits.");
  const ImVec2 min = ImGui::GetItemRectMin();
  const ImVec2 size = ImGui::GetItemRectSize();
  float drawn = -1;
  for (const int64_t tick : run.edit_ticks()) {
    const float x =
        std::floor(min.x + px(5) +
                   (size.x - px(12)) * static_cast<float>(tick - first) / static_cast<float>(last - first));
    if (std::exchange(drawn, x) != x)
      ImGui::GetWindowDrawList()->AddRectFilled({x, min.y + size.y - px(6)}, {x + px(2), min.y + size.y},
                                                theme::sand);
  }
  const std::string clock = cat(playtest.watching() ? "Watching  " : "", clock_text(ticks_to_ms(run.now())));
  ImGui::GetWindowDrawList()->AddText(min + (size - ImGui::CalcTextSize(clock.c_str())) / 2, theme::text,
                                      clock.c_str());
  if (scrubbed) playtest.seek(now);
  if (roomy)
    action_buttons(ui, {{"overview", icon::map},
                        {"inventory", icon::backpack},
                        {"mute", icon::volume_x},
                        {"save_replay", icon::clapperboard}});
}

}  // namespace skerry
