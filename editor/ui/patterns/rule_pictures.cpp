#include "editor/ui/patterns/rule_views.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/looks/patterns.hpp"

namespace skerry {
namespace {

void draw_test(const RuleView& view, const PatternTest& test, ImVec2 min, ImVec2 max) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const float side = max.x - min.x;
  if (test.tiles.empty() && test.is) list->AddCircleFilled((min + max) / 2, side * 0.3F, theme::text);
  // Several tiles share the cell, two by two.
  const size_t count = std::min<size_t>(test.tiles.size(), 4);
  const ImVec2 part = (max - min) / (count > 1 ? 2.0F : 1.0F);
  for (size_t i = 0; i < count; ++i) {
    const ImVec2 corner = min + ImVec2(i % 2 == 1 ? part.x : 0, i > 1 ? part.y : 0);
    draw_set_tile(view.ui, view.set, test.tiles[i], corner, corner + part);
  }
  if (test.is) return;
  list->AddRectFilled(min, max, faded(theme::backdrop, 130));
  const ImVec2 inset(side * 0.15F, side * 0.15F);
  const ImVec2 from = min + inset;
  const ImVec2 to = max - inset;
  list->AddLine(from, to, theme::bad, std::max(side / 14, 1.0F));
  list->AddLine({from.x, to.y}, {to.x, from.y}, theme::bad, std::max(side / 14, 1.0F));
}

}  // namespace

void draw_set_tile(Context& ui, const PatternSet& set, Cell cell, ImVec2 min, ImVec2 max) {
  if (cell.empty()) return;
  const ImVec2 flipped(cell.flips() & flip_horizontal ? 1 : 0, cell.flips() & flip_vertical ? 1 : 0);
  ui.pictures.bare_tile({set.tilesets[cell.slot()], cell.tile()})
      .draw(ImGui::GetWindowDrawList(), min, max, flipped, ImVec2(1, 1) - flipped);
}

int radius_of(const PatternRule& rule) {
  int radius = 0;
  for (const PatternTest& test : rule.tests)
    radius = std::max({radius, std::abs(test.at.x), std::abs(test.at.y)});
  return radius;
}

void draw_tests(const RuleView& view, int radius, ImVec2 corner, float cell_side) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  const auto min_of = [&](Point at) { return corner + ImVec2(at.x + radius, at.y + radius) * cell_side; };
  const ImVec2 size(cell_side - 1, cell_side - 1);
  for (int y = -radius; y <= radius; ++y) {
    for (int x = -radius; x <= radius; ++x)
      list->AddRectFilled(min_of({x, y}), min_of({x, y}) + size, theme::field);
  }
  for (const PatternTest& test : view.rule.tests)
    draw_test(view, test, min_of(test.at), min_of(test.at) + size);
  if (cell_side > px(12)) list->AddRect(min_of({}), min_of({}) + size, theme::sand, 0.0F, px(1.5F));
}

void draw_result(const RuleView& view, const PatternResult& result, ImVec2 corner, float side) {
  Rect block;
  for (const PatternTile& placed : result.tiles) block = unite(block, Rect::at(placed.cell, {1, 1}));
  ImGui::GetWindowDrawList()->AddRectFilled(corner, corner + ImVec2(side, side), theme::field);
  const float cell = side / std::max({block.width, block.height, 1});
  corner += ImVec2(side - block.width * cell, side - block.height * cell) / 2;
  for (const PatternTile& placed : result.tiles) {
    const ImVec2 min = corner + ImVec2(placed.cell.x - block.x, placed.cell.y - block.y) * cell;
    draw_set_tile(view.ui, view.set, placed.tile, min, min + ImVec2(cell, cell));
  }
}

void draw_pattern_overlay(const Context& ui, const Map& map, const Lens& lens) {
  constexpr int most_cells = 1 << 16;
  const Layer* layer = find_by_id(map.layers, ui.spotlit_rule.first);
  const PatternSet* set = layer ? find_by_id(ui.editor.world().pattern_sets, layer->derivation.set) : nullptr;
  if (!set) return;
  const Size cell = layer_cell_size(map, *layer);
  const Point offset = cell_at(layer_style(map, *layer).offset, {1, 1});
  const Rect shown = intersect(cells_touching(lens.cells_shown({1, 1}).moved(Point{} - offset), cell),
                               layer_bounds(map, *layer));
  if (shown.area() > most_cells) return;
  for (const Firing& firing : Patterns(*set, map, *layer).fire(map, *layer, shown)) {
    if (firing.rule->key == ui.spotlit_rule.second)
      lens.outline(pixels_of(Rect::at(firing.cell, {1, 1}), cell).moved(offset), theme::accent);
  }
}

}  // namespace skerry
