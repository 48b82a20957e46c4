// The bar at the foot of the window.

#include "editor/session/actions.hpp"
#include "editor/ui/budget/budget_panel.hpp"
#include "editor/ui/map_pages.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

void draw_verdict(Context& ui) {
  const Checking& checking = ui.editor.checking;
  const Report* report = checking.outcome() ? &checking.outcome()->report : nullptr;
  const SolveStatus status = report ? report->solution.status : SolveStatus::unknown;
  const bool won = status == SolveStatus::solved;
  const bool lost = status == SolveStatus::unsolvable;
  std::string label = !report ? "Checking..."
                      : won   ? "Winnable"
                      : lost  ? "Cannot be won"
                              : "Not proved winnable";
  if (report && !report->findings.empty())
    label += cat(", ", counted(static_cast<int64_t>(report->findings.size()), "problem"));
  const ImU32 color = lost || (report && report->has_errors()) ? theme::bad
                      : won                                    ? theme::good
                                                               : theme::quiet;
  ImGui::PushStyleColor(ImGuiCol_Text, faded(color, checking.current() ? 255 : 150));
  const char* sign = color == theme::bad ? icon::triangle_alert
                     : won               ? icon::circle_check
                                         : icon::loader_circle;
  if (flat_button(cat(sign, "  ", label, "###verdict").c_str())) run_action(ui.editor, "problems");
  ImGui::PopStyleColor();
  ui.mark("verdict");
  tooltip("Problems and replays",
          report && !won ? report->solution.reason : "The checker plays the game after every edit.",
          key_hint(ui.editor, "problems"));
}

void draw_jobs(Context& ui) {
  constexpr double worth_showing = 0.25;
  for (const Jobs::Shown& job : ui.editor.jobs.shown()) {
    ui.redraw_within(0.05);
    if (job.seconds < worth_showing) continue;
    ImGui::SameLine(0, px(14));
    ImGui::ProgressBar(static_cast<float>(-job.seconds), {px(90), px(6) + ImGui::GetFontSize()}, "");
    ImGui::SameLine();
    text(cat(job.label, "... ", static_cast<int>(job.seconds), " s"));
    if (!job.stoppable) continue;
    ImGui::SameLine();
    if (ImGui::Button(cat("Cancel##", job.ticket).c_str())) ui.editor.cancel_job(job.ticket);
    ui.mark("cancel job");
  }
}

std::string key_hints(const Play& play) {
  std::string hints;
  for (const auto& [keys, effect] : play.handling().help) hints += cat(keys, ": ", effect, "    ");
  return hints + "Esc: go back";
}

}  // namespace

const Meanings& StatusBar::meanings(const World& world, const Shared<Map>& map) {
  if (meanings_ && same_assets(world, world_) && map->tilesets == map_->tilesets &&
      same_settings(*map, *map_))
    return *meanings_;
  world_ = world;
  map_ = map;
  return meanings_.emplace(world_, *map_);
}

std::string StatusBar::under_cursor(Context& ui) {
  Editor& editor = ui.editor;
  if (!editor.memory.hover || !editor.map()) return "";
  const Map& map = *editor.map();
  const Point at = editor.cell_under(editor.pointed_at());
  std::string words = cat(at.x, ", ", at.y);
  const Cell cell = editor.tile_layer() ? editor.tile_layer()->cells.get(at) : Cell{};
  const Tileset* tileset = cell.empty() ? nullptr : find_tileset(editor.world(), map.tilesets[cell.slot()]);
  const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  if (tileset)
    words +=
        tile && !tile->name.empty() ? cat("    ", tile->name) : cat("    ", tileset->name, " ", cell.tile());
  const TileKind* kind =
      meanings(editor.world(), ui.held_map()).at(map, cell_at(editor.pointed_at(), map.cell_size)).kind;
  if (kind && (!tile || tile->name != kind->name)) words += cat(" (", kind->name, ")");
  return cat(words, "    ", editor.preview.readout);
}

void StatusBar::draw(Context& ui) {
  Editor& editor = ui.editor;
  draw_verdict(ui);
  draw_budget_figure(ui);
  draw_jobs(ui);
  ImGui::SameLine(0, px(14));
  const bool hints = editor.playtest.active() && !editor.gesture;
  text(hints ? key_hints(editor.playtest.timeline()->game().play()) : under_cursor(ui), theme::quiet);
  if (!editor.map()) return;
  const Size size = editor.map()->bounds.size();
  const double percent = editor.viewpoint().zoom * 100;
  const std::string where = cat(editor.map()->name, "    ", size.width, " x ", size.height, "    ",
                                percent < 10 ? std::round(percent * 10) / 10 : std::round(percent), "%");
  const float width = ImGui::CalcTextSize(where.c_str()).x;
  if (ImGui::GetItemRectMax().x > ImGui::GetWindowPos().x + ImGui::GetWindowWidth() - width - px(24)) return;
  align_right(width + px(4));
  text(where, theme::quiet);
}

}  // namespace skerry
