// The panels that are lists: layers, maps, history and problems.

#include <cstring>

#include "editor/document/layer_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/session/sharing.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

/// Makes the last row a thing to drag and a place to drop. Returns the id dropped on it, if any, and sets
/// `height` to how far down the row that was, from 0 to 1.
Id drag_and_drop(const char* kind, Id own, const std::string& name, float& height) {
  height = (ImGui::GetMousePos().y - ImGui::GetItemRectMin().y) / ImGui::GetItemRectSize().y;
  if (ImGui::BeginDragDropSource()) {
    ImGui::SetDragDropPayload(kind, &own.value, sizeof own.value);
    text(name);
    ImGui::EndDragDropSource();
  }
  if (!ImGui::BeginDragDropTarget()) return {};
  const ImGuiPayload* payload = ImGui::AcceptDragDropPayload(kind);
  Id dropped;
  if (payload) std::memcpy(&dropped.value, payload->Data, sizeof dropped.value);
  ImGui::EndDragDropTarget();
  return dropped;
}

bool small_switch(const char* id, bool on, const char* on_icon, const char* off_icon, bool stands_out) {
  ImGui::PushStyleColor(ImGuiCol_Text, stands_out ? theme::sand : faded(theme::quiet, 170));
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(2), 0});
  const bool pressed = flat_button(cat(on ? on_icon : off_icon, "###", id).c_str());
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  return pressed;
}

/// Topmost first, each group above what it holds.
void draw_layer_rows(Context& ui, const Map& map, Id parent, int depth) {
  constexpr const char* icons[] = {icon::grid_3x3, icon::map_pin, icon::image, icon::folder,
                                   icon::wand_sparkles};
  Editor& editor = ui.editor;
  for (int index = static_cast<int>(map.layers.size()) - 1; index >= 0; --index) {
    const Layer& layer = *map.layers[index];
    if (layer.parent != parent) continue;
    const auto edit = [&](std::string_view label) {
      return edit_by_id(editor.change_map(label).layers, layer.id);
    };
    ImGui::PushID(layer.id.text().c_str());
    if (small_switch("shown", layer.visible, icon::eye, icon::eye_off, !layer.visible))
      edit("Show or hide layer")->visible = !layer.visible;
    tooltip("Show or hide", "", key_hint(editor, "show_layer"));
    ImGui::SameLine(0, px(2));
    if (small_switch("locked", layer.locked, icon::lock, icon::lock_open, layer.locked))
      edit("Lock or unlock layer")->locked = !layer.locked;
    tooltip("Lock or unlock");
    ImGui::SameLine(0, px(8 + 14 * depth));
    const std::string detail = !layer.tile_kind.empty() ? layer.tile_kind
                               : layer.entities.empty() ? ""
                                                        : cat(layer.entities.size());
    if (list_row(0, cat(icons[static_cast<int>(layer.kind)], "  ", layer.name), layer.id == editor.layer_id(),
                 detail, layer_style(map, layer).visible ? theme::text : theme::quiet)) {
      editor.choose_layer(layer.id);
      if (!editor.selection.has_cells()) editor.select({});
      if (layer.kind == LayerKind::entities && editor.options.tool < Tool::move) editor.use_tool(Tool::move);
      if (layer.kind == LayerKind::tiles && editor.options.tool >= Tool::move) editor.use_tool(Tool::brush);
      if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.wanted_tab = Tab::inspector;
    }
    ui.mark("layer " + layer.name);
    float height = 0;
    if (const Id dropped = drag_and_drop("layer", layer.id, layer.name, height)) {
      const Drop drop = layer.kind == LayerKind::group && height > 0.3F ? Drop::inside
                        : height < 0.5F                                 ? Drop::above
                                                                        : Drop::below;
      if (find_by_id(map.layers, dropped))
        move_layer(editor.change_map("Reorder layers"), dropped, layer.id, drop);
    }
    ImGui::PopID();
    draw_layer_rows(ui, map, layer.id, depth + 1);
  }
}

void draw_findings(Context& ui, const Report& report) {
  Editor& editor = ui.editor;
  const bool won = report.solution.status == SolveStatus::solved;
  if (report.findings.empty())
    paragraph(won ? "No problems. The checker has played this world to a win." : report.solution.reason);
  constexpr int most = 200;
  const int count = static_cast<int>(report.findings.size());
  for (int index = 0; index < std::min(count, most); ++index) {
    const Finding& finding = report.findings[index];
    const Map* map = find_by_id(editor.world().maps, finding.map);
    const bool error = finding.severity == Severity::error;
    const std::string place =
        cat(map ? map->name : "", finding.cell ? cat(" at ", finding.cell->x, ", ", finding.cell->y) : "");
    const std::string words = cat(place, place.empty() ? "" : ": ", finding.message);
    const bool flagged =
        finding.cell && finding.cell == editor.flagged_cell && finding.map == editor.map_id();
    const ImVec2 corner = ImGui::GetCursorScreenPos();
    const float wrap = std::max(ImGui::GetContentRegionAvail().x - px(26), px(40));
    if (ImGui::Selectable(cat("##", index).c_str(), flagged, 0,
                          {0, ImGui::CalcTextSize(words.c_str(), nullptr, false, wrap).y})) {
      editor.playtest.stop();
      editor.reveal(finding.map, finding.entity, finding.cell);
      if (!finding.inputs.empty())
        editor.playtest.watch({.map = finding.map, .skip_title = true}, finding.inputs);
    }
    if (!finding.inputs.empty()) tooltip("Click to watch it");
    ui.mark(cat("finding ", index + 1));
    ImGui::GetWindowDrawList()->AddText(corner, error ? theme::bad : theme::sand,
                                        error ? icon::circle_alert : icon::triangle_alert);
    ImGui::GetWindowDrawList()->AddText(nullptr, 0, corner + ImVec2(px(22), 0), theme::text, words.c_str(),
                                        nullptr, wrap);
  }
  if (count > most) paragraph(cat("And ", count - most, " more; skerry check lists them all."));
}

/// Null until the checker has played it.
const ReplayResult* result_of(const Checking& checking, const Map& map, const Replay& replay) {
  if (!checking.outcome()) return nullptr;
  for (const ReplayResult& result : checking.outcome()->report.replays) {
    if (result.map == map.id && result.name == replay.name) return &result;
  }
  return nullptr;
}

void draw_replay(Context& ui, const Map& map, size_t index) {
  Editor& editor = ui.editor;
  const Replay& replay = map.replays[index];
  const ReplayResult* result = result_of(editor.checking, map, replay);
  ImGui::PushID(cat(map.id.text(), index).c_str());
  if (small_switch("watch", true, icon::play, "", false))
    editor.playtest.watch(start_of(map.id, replay), replay.inputs);
  tooltip("Watch it");
  ImGui::SameLine(0, px(2));
  if (small_switch("gif", true, icon::film, "", false))
    export_as(editor, ".gif", {.map = map.id, .replay = replay.name});
  tooltip("Export it as a GIF");
  ImGui::SameLine(0, px(2));
  if (small_switch("delete", true, icon::trash_2, "", false))
    std::erase(edit_by_id(editor.change("Delete replay").maps, map.id)->replays, replay);
  tooltip("Delete it");
  ImGui::SameLine();
  const bool departs = result && !result->holds && !result->cut_short;
  const std::string state = !result || result->cut_short ? ""
                            : !departs                   ? (result->won ? "wins" : "holds")
                            : result->trouble
                                ? cat("departs at ", result->trouble->cell.x, ", ", result->trouble->cell.y)
                                : "fails";
  if (list_row(0, replay.name, false, state, departs ? theme::bad : theme::text) && departs &&
      result->trouble) {
    editor.playtest.stop();
    editor.reveal(result->trouble->map, {}, result->trouble->cell);
  }
  ui.mark("replay " + replay.name);
  ImGui::PopID();
}

std::string map_detail(const Editor& editor, const Map& map, bool first) {
  const Checking::Outcome* outcome = editor.checking.outcome();
  if (!outcome || !outcome->report.levels.contains(map.id))
    return cat(first ? "start    " : "", map.bounds.width, " x ", map.bounds.height);
  constexpr const char* signs[] = {icon::circle_check, icon::triangle_alert, "?"};
  return cat(map.rules, "  ", signs[static_cast<int>(outcome->report.levels.at(map.id).status)]);
}

}  // namespace

void draw_layers(Context& ui) {
  const Shared<Map> map = ui.held_map();
  if (!map) return empty_state("Add a map first.");
  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (map->layers.empty()) empty_state("This map has no layers. Add one with the + below.");
  draw_layer_rows(ui, *map, {}, 0);
  ImGui::EndChild();
  if (flat_button(icon::plus)) ImGui::OpenPopup("add");
  tooltip("Add a layer");
  if (ImGui::BeginPopup("add")) {
    for (const char* id : {"add_tile_layer", "add_solid_layer", "add_pattern_layer", "add_entity_layer",
                           "add_image_layer", "add_group"})
      action_menu_item(ui, id);
    ImGui::EndPopup();
  }
  action_buttons(ui,
                 {{"duplicate_layer", icon::copy},
                  {"raise_layer", icon::chevron_up},
                  {"lower_layer", icon::chevron_down},
                  {"delete_layer", icon::trash_2},
                  {"dim_others", icon::layers}},
                 2);
}

void draw_maps(Context& ui) {
  Editor& editor = ui.editor;
  const std::vector<Shared<Map>> maps = editor.world().maps;
  ImGui::BeginChild("rows", {0, -ImGui::GetFrameHeightWithSpacing()});
  if (maps.empty()) empty_state("Add a map with the + below.");
  draw_rows(maps.size(), [&](int index) {
    const Map& map = *maps[index];
    if (list_row(index, cat(index + 1, "   ", map.name), map.id == editor.map_id(),
                 map_detail(editor, map, index == 0))) {
      editor.playtest.stop();
      editor.open_map(map.id);
    }
    float height = 0;
    const Id dropped = drag_and_drop("map", map.id, map.name, height);
    if (dropped && find_by_id(editor.world().maps, dropped))
      reorder_map(editor.change("Reorder maps"), dropped, index);
  });
  ImGui::EndChild();
  action_button(ui, "new_map", icon::plus);
  action_buttons(ui,
                 {{"duplicate_map", icon::copy},
                  {"map_earlier", icon::chevron_up},
                  {"map_later", icon::chevron_down},
                  {"delete_map", icon::trash_2}},
                 2);
}

void draw_history(Context& ui) {
  const Document& document = ui.editor.document;
  std::optional<size_t> clicked;
  ImGui::BeginChild("rows");
  draw_rows(document.steps().size(), [&](int row) {
    const size_t index = document.steps().size() - 1 - row;
    const Document::Step& step = document.steps()[index];
    const Map* map = find_by_id(step.world.maps, step.map);
    if (list_row(row, step.label, index == document.position(), map ? map->name : "",
                 index > document.position() ? theme::quiet : theme::text))
      clicked = index;
    ui.mark(cat("step ", index));
  });
  if (document.steps().size() == 1) empty_state("Each edit will be listed here. Click one to go back to it.");
  ImGui::EndChild();
  if (clicked) ui.editor.go_to_step(*clicked);
}

void draw_problems(Context& ui) {
  const World world = ui.editor.world();
  const float side = std::min(px(290), ImGui::GetContentRegionAvail().x * 0.45F);
  ImGui::BeginChild("findings", {-side, 0});
  if (const Checking::Outcome* outcome = ui.editor.checking.outcome()) {
    draw_findings(ui, outcome->report);
  } else {
    paragraph("Checking...");
  }
  ImGui::EndChild();
  ImGui::SameLine(0, px(14));
  ImGui::BeginChild("replays");
  action_button(ui, "watch_solution", icon::play, "Watch solution");
  flow(px(124));
  action_button(ui, "save_replay", icon::clapperboard, "Save last run");
  std::vector<std::pair<const Map*, size_t>> replays;
  for (const auto& map : world.maps) {
    for (size_t index = 0; index < map->replays.size(); ++index) replays.emplace_back(map.get(), index);
  }
  draw_rows(replays.size(), [&](int row) { draw_replay(ui, *replays[row].first, replays[row].second); });
  if (replays.empty())
    paragraph("Play, then save the run. It is played again after every edit, to show when one breaks it.");
  ImGui::EndChild();
}

}  // namespace skerry
