#include "editor/ui/overlays.hpp"

#include "editor/ui/patterns/pattern_panel.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

constexpr ImU32 shadow = ink(0x000000, 150);
constexpr ImU32 stage_colors[] = {ink(0x5CE07A), ink(0x62B6FF), ink(0xFFD24A), ink(0xD58BFF),
                                  ink(0xFF9A4D), ink(0x5CF0E0), ink(0xFF8FC7)};

/// Tints the cells of a grid by `color_of` and, if `edge` is set, outlines the tinted ones. When cells are
/// tiny it samples them, so the cost follows the screen and not the grid.
void draw_cells(const Lens& lens, const Grid& grid, Size cell_size,
                const std::function<ImU32(Cell)>& color_of, ImU32 edge = 0, Rect within = {}) {
  const Rect shown = intersect(lens.cells_shown(cell_size), within.empty() ? grid.bounds() : within);
  if (shown.empty()) return;
  const int step =
      std::max(1, static_cast<int>(std::lround(std::sqrt(static_cast<double>(shown.area()) / 20000))));
  const int left = shown.x - (shown.x - grid.bounds().x) % step;
  const int top = shown.y - (shown.y - grid.bounds().y) % step;
  const int columns = ceil_div(shown.right() - left, step);
  const auto corner = [&](int column, int y) {
    return lens.to_screen(Point{std::min(left + column * step, grid.bounds().right()) * cell_size.width,
                                std::min(y, grid.bounds().bottom()) * cell_size.height});
  };
  ImDrawList* list = ImGui::GetWindowDrawList();
  const auto line = [&](ImVec2 from, ImVec2 to) {
    list->AddRectFilled(from, to + ImVec2(2, 2), shadow);
    list->AddRectFilled(from, to + ImVec2(1, 1), edge);
  };
  std::vector<ImU32> above(columns + 1);
  std::vector<ImU32> row(columns + 1);
  Cell last;
  ImU32 last_color = color_of(last);
  for (int y = top; y < shown.bottom() + step; y += step) {
    for (int i = 0; i < columns; ++i) {
      const Cell cell = grid.get({left + i * step, y});
      if (std::exchange(last, cell) != cell) last_color = color_of(cell);
      row[i] = y < shown.bottom() ? last_color : 0;
    }
    for (int start = 0, i = 1; i <= columns; ++i) {
      if (i < columns && row[i] == row[start]) continue;
      if (row[start]) list->AddRectFilled(corner(start, y), corner(i, y + step), row[start]);
      for (const int side : {start, i}) {
        if (row[start] && edge) line(corner(side, y), corner(side, y + step));
      }
      start = i;
    }
    for (int start = 0, i = 0; edge && i <= columns; ++i) {
      if (!row[i] != !above[i]) continue;
      if (i > start) line(corner(start, y), corner(i, y));
      start = i + 1;
    }
    std::swap(row, above);
  }
}

void draw_mask(const Lens& lens, const Grid& mask, Size cell_size, ImU32 fill, ImU32 edge) {
  const Rect used = mask.used_bounds();
  if (!used.empty())
    draw_cells(lens, mask, cell_size, [fill](Cell cell) { return cell.empty() ? 0 : fill; }, edge, used);
}

void draw_grid(const Lens& lens, Rect bounds, Size cell_size) {
  int every = 1;
  while (lens.zoom * cell_size.width * every < 7) every *= 8;
  const Rect shown = intersect(lens.cells_shown(cell_size), bounds);
  const Rect area = pixels_of(shown, cell_size);
  const auto line = [&](int index, Point from, Point to) {
    ImGui::GetWindowDrawList()->AddRectFilled(lens.to_screen(from), lens.to_screen(to) + ImVec2(1, 1),
                                              ink(0x0A1020, index % (8 * every) == 0 ? 120 : 56));
  };
  for (int x = ceil_div(shown.x, every) * every; x < shown.right(); x += every)
    line(x, {x * cell_size.width, area.y}, {x * cell_size.width, area.bottom()});
  for (int y = ceil_div(shown.y, every) * every; y < shown.bottom(); y += every)
    line(y, {area.x, y * cell_size.height}, {area.right(), y * cell_size.height});
}

void draw_guides(Editor& editor, const Map& map, const Lens& lens) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const Rect bounds = pixel_bounds(map);
  const Point middle = bounds.center();
  const Paint& paint = editor.options.paint;
  if (paints(editor.options.tool) && paint.mirror_across)
    list->AddLine(lens.to_screen(Point{middle.x, bounds.y}), lens.to_screen(Point{middle.x, bounds.bottom()}),
                  theme::sand);
  if (paints(editor.options.tool) && paint.mirror_down)
    list->AddLine(lens.to_screen(Point{bounds.x, middle.y}), lens.to_screen(Point{bounds.right(), middle.y}),
                  theme::sand);
  if (!editor.settings.screen_guide || editor.playtest.active()) return;
  const Scale scale{map.cell_size.width, editor.world().tile_size};
  const Size screen{scale.apply(editor.world().frame.width), scale.apply(editor.world().frame.height)};
  const Point eye = cell_at(editor.pointed_at(), {1, 1});
  const auto place = [](int center, int side, int low, int extent) {
    return side >= extent ? low + (extent - side) / 2
                          : std::clamp(center - side / 2, low, low + extent - side);
  };
  const Rect guide = Rect::at({place(eye.x, screen.width, bounds.x, bounds.width),
                               place(eye.y, screen.height, bounds.y, bounds.height)},
                              screen);
  lens.outline(guide, shadow, 4);
  lens.outline(guide, theme::text, 2);
}

void draw_rule_marks(const Editor& editor, const Map& map, const Lens& lens) {
  const Result<const RuleTools*> tools = find_rule_tools(map.rules);
  if (!tools || !(*tools)->overlay || editor.playtest.active()) return;
  const auto cursor = editor.memory.hover ? std::optional(editor.memory.hover->pointer.at) : std::nullopt;
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const Mark& mark : (*tools)->overlay(editor.world(), map, cursor)) {
    const ImVec2 from = lens.to_screen(mark.from);
    const ImVec2 to = lens.to_screen(mark.to);
    switch (mark.kind) {
      case Mark::line: list->AddLine(from, to, ink(mark.color), px(2)); break;
      case Mark::box: list->AddRect(from, to, ink(mark.color), 0.0F, px(2)); break;
      case Mark::area: list->AddRectFilled(from, to, ink(mark.color)); break;
      case Mark::label:
        if (lens.shows(from, px(400))) draw_label(from, mark.text, ink(mark.color));
        break;
    }
  }
}

void draw_reach(const Reach& reach, const Map& map, const Lens& lens) {
  const auto color_of = [](size_t stage) { return stage_colors[stage % std::size(stage_colors)]; };
  const auto on_map = std::find_if(reach.maps.begin(), reach.maps.end(),
                                   [&](const Reach::OnMap& entry) { return entry.map == map.id; });
  if (on_map == reach.maps.end()) return;
  draw_cells(lens, on_map->stages, map.cell_size, [&](Cell cell) {
    return cell.empty() ? ink(0x1A0510, 165) : faded(color_of(cell.bits - 1), 105);
  });
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float line = ImGui::GetTextLineHeightWithSpacing();
  std::vector<std::string> labels = reach.labels;
  labels.emplace_back("out of reach");
  float width = 0;
  for (const std::string& label : labels) width = std::max(width, ImGui::CalcTextSize(label.c_str()).x);
  ImVec2 at = lens.min + ImVec2(px(18), px(16));
  list->AddRectFilled(at - ImVec2(px(8), px(6)), at + ImVec2(width + px(28), line * labels.size() + px(2)),
                      faded(theme::bar, 235), px(6));
  for (size_t stage = 0; stage < labels.size(); ++stage, at.y += line) {
    list->AddRectFilled(at + ImVec2(0, px(2)), at + ImVec2(px(12), px(14)),
                        stage < reach.labels.size() ? color_of(stage) : ink(0x4A2535), px(3));
    list->AddText(at + ImVec2(px(19), 0), theme::text, labels[stage].c_str());
  }
}

void draw_trail(const Trace& trace, int64_t until, const Map& map, const Lens& lens) {
  constexpr size_t most = 6000;
  ImDrawList* list = ImGui::GetWindowDrawList();
  const Trace::Step* last = nullptr;
  const float size = std::clamp(static_cast<float>(lens.zoom) * map.cell_size.width * 0.25F, px(3), px(9));
  for (size_t i = trace.steps.size() - std::min(trace.steps.size(), most);
       i < trace.steps.size() && trace.steps[i].tick <= until; ++i) {
    const Trace::Step& step = trace.steps[i];
    const ImVec2 at = lens.to_screen(center_of_cell(step.cell, map.cell_size));
    const bool shown = step.map == map.id && lens.shows(at, 100);
    if (shown && step.deed == Deed::find) list->AddCircle(at, size * 1.6F, theme::good, 12, px(2));
    for (const float lean : {-size, size}) {
      if (shown && (step.deed == Deed::miss || step.deed == Deed::death))
        list->AddLine(at - ImVec2(size, lean), at + ImVec2(size, lean), theme::bad, px(2));
    }
    if (shown && step.deed == Deed::death) list->AddCircle(at, size * 1.6F, theme::bad, 12, px(2));
    if (step.deed) continue;
    if (shown && last && last->map == map.id && squared_distance(last->cell, step.cell) <= 8) {
      list->AddLine(lens.to_screen(center_of_cell(last->cell, map.cell_size)), at, ink(0xFF5FA8, 215), px(2));
    }
    last = &step;
  }
}

/// Returns whether it is in view.
bool draw_finding(const Map& map, const Lens& lens, Point cell, ImU32 color, bool flagged) {
  const ImVec2 at = lens.to_screen(center_of_cell(cell, map.cell_size));
  const float radius = std::max(static_cast<float>(lens.zoom) * map.cell_size.width * (flagged ? 1.1F : 0.8F),
                                px(flagged ? 14 : 8));
  if (!lens.shows(at, radius)) return false;
  ImGui::GetWindowDrawList()->AddCircle(at, radius, shadow, 0, px(flagged ? 6 : 4));
  ImGui::GetWindowDrawList()->AddCircle(at, radius, color, 0, px(flagged ? 3 : 2));
  return true;
}

void draw_finding_rings(const Report& report, const Map& map, const Lens& lens) {
  constexpr int most = 300;
  int drawn = 0;
  for (const Finding& finding : report.findings) {
    if (finding.map != map.id || !finding.cell) continue;
    const ImU32 color = finding.severity == Severity::error ? theme::bad : theme::sand;
    if (draw_finding(map, lens, *finding.cell, color, false) && ++drawn == most) return;
  }
}

}  // namespace

void draw_arrow(ImVec2 from, ImVec2 to, ImU32 color) {
  const ImVec2 span = to - from;
  const float length = std::hypot(span.x, span.y);
  if (length < 4) return;
  const ImVec2 back = span * (-px(11) / length);
  const ImVec2 side(back.y * 0.45F, -back.x * 0.45F);
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddLine(from, to + back, shadow, px(4));
  list->AddLine(from, to + back, color, px(2));
  list->AddTriangleFilled(to, to + back + side, to + back - side, color);
}

void draw_label(ImVec2 at, const std::string& words, ImU32 color) {
  const ImVec2 size = ImGui::CalcTextSize(words.c_str());
  const ImVec2 corner(std::floor(at.x - size.x / 2), at.y + px(2));
  ImGui::GetWindowDrawList()->AddRectFilled(corner - ImVec2(px(5), px(2)),
                                            corner + size + ImVec2(px(5), px(2)), faded(theme::backdrop, 205),
                                            px(4));
  ImGui::GetWindowDrawList()->AddText(corner, color, words.c_str());
}

void draw_tool_overlays(Context& ui, const Map& map, const Lens& lens) {
  draw_pattern_overlay(ui, map, lens);
  Editor& editor = ui.editor;
  const Layer* layer = editor.tile_layer();
  const Lens cells = layer ? lens.shifted(layer_style(*editor.map(), *layer).offset) : lens;
  const Size cell_size = layer ? layer_cell_size(map, *layer) : map.cell_size;
  if (editor.settings.grid) draw_grid(cells, layer ? layer->cells.bounds() : map.bounds, cell_size);
  draw_guides(editor, map, lens);
  draw_rule_marks(editor, map, lens);
  draw_mask(cells, editor.selection.cells, cell_size, faded(theme::sand, 45), theme::sand);
  draw_mask(cells, editor.preview.cells, cell_size, ink(0xFFFFFF, editor.preview.world ? 1 : 50),
            ink(0xFFFFFF, 230));
  if (const auto& band = editor.preview.band) {
    const Rect box = Rect::spanning(cell_at(band->first, {1, 1}), cell_at(band->second, {1, 1}));
    lens.fill(box, faded(theme::sand, 35));
    lens.outline(box, theme::sand);
  }
}

void draw_check_overlays(Context& ui, const Map& map, const Lens& lens) {
  const Editor& editor = ui.editor;
  if (const Grid* hand = editor.tuning.hand_cells())
    draw_mask(lens, *hand, map.cell_size, ink(0xFF5FA8, 90), ink(0xFF5FA8));
  const Timeline* run = editor.playtest.timeline();
  if (run && editor.checking.show_trail && (!editor.playtest.running() || editor.playtest.overview))
    draw_trail(run->trail(), run->now(), map, lens);
  if (const Checking::Outcome* outcome = editor.checking.outcome()) {
    if (editor.checking.show_reach) draw_reach(outcome->reach, map, lens);
    draw_finding_rings(outcome->report, map, lens);
  }
  if (editor.flagged_cell) draw_finding(map, lens, *editor.flagged_cell, theme::text, true);
}

}  // namespace skerry
