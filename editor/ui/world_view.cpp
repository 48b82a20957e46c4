// The viewport's view of all maps at once.

#include "editor/ui/overlays.hpp"
#include "editor/ui/viewport.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/ids.hpp"

namespace skerry {
namespace {

Rect area_of(const Map& map) { return Rect::at(map.place, pixel_bounds(map).size()); }

Vec2 in_world(const Map& map, Vec2 pixel) {
  const Point shift = map.place - pixel_bounds(map).origin();
  return pixel + Vec2{1.0 * shift.x, 1.0 * shift.y};
}

/// An arrow for each reference to another map. Two that answer each other bend apart.
void draw_links(const World& world, const Map& map, const Lens& lens) {
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    if (entity.fields.empty()) return;
    for_each_reference(entity, [&](EntityRef target) {
      const Map* other = target.map == map.id ? nullptr : find_by_id(world.maps, target.map);
      if (!other) return;
      const Entity* end = find_entity(*other, target.entity);
      const ImVec2 from = lens.to_screen(in_world(map, entity_center(entity)));
      const ImVec2 to = end ? lens.to_screen(in_world(*other, entity_center(*end)))
                            : lens.to_screen(area_of(*other).center());
      const ImVec2 span = to - from;
      const ImVec2 aside = ImVec2(span.y, -span.x) * (px(3) / std::max(std::hypot(span.x, span.y), 1.0F));
      draw_arrow(from + aside, to + aside, ink(0xD9B8FF));
    });
  });
}

}  // namespace

void Viewport::arrange_maps(Context& ui, bool hovered) {
  Editor& editor = ui.editor;
  const Vec2 mouse = lens_.to_map(ImGui::GetMousePos());
  Id under;
  for (const auto& map : editor.world().maps) {
    if (hovered && area_of(*map).contains(cell_at(mouse, {1, 1}))) under = map->id;
  }
  const bool menu = hovered && ImGui::IsMouseClicked(ImGuiMouseButton_Right);
  if (under && (menu || ImGui::IsMouseClicked(ImGuiMouseButton_Left))) editor.choose_map(under);
  if (under && ImGui::IsMouseClicked(ImGuiMouseButton_Left)) {
    dragged_map_ = under;
    grip_ = mouse - Vec2{1.0 * editor.map()->place.x, 1.0 * editor.map()->place.y};
    if (ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left)) editor.open_map(std::exchange(dragged_map_, {}));
  }
  if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) dragged_map_ = {};
  if (dragged_map_ == editor.map_id() && ImGui::IsMouseDragging(ImGuiMouseButton_Left) &&
      ImGui::IsMousePosValid()) {
    const Size cell = editor.map()->cell_size;
    const auto snap = [](double value, int step) {
      return static_cast<int>(std::clamp(value, -0.9 * limits::coordinate, 0.9 * limits::coordinate) / step) *
             step;
    };
    editor.change_map("Arrange maps").place = {snap(mouse.x - grip_.x, cell.width),
                                               snap(mouse.y - grip_.y, cell.height)};
  }
  if (menu) ImGui::OpenPopup("map menu");
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(10), px(8)});
  if (ImGui::BeginPopup("map menu")) {
    for (const char* id : {"new_map", "duplicate_map", "first_map", "map_earlier", "map_later", "delete_map"})
      action_menu_item(ui, id);
    ImGui::EndPopup();
  }
  ImGui::PopStyleVar();
}

void Viewport::draw_world(Context& ui, ImVec2 min, ImVec2 max) {
  Editor& editor = ui.editor;
  leave_tool(editor);
  tool_button_.reset();
  Rect all;
  for (const auto& map : editor.world().maps) all = unite(all, area_of(*map));
  const bool hovered = catch_mouse(ui, min, max);
  const bool panning = navigate(ui, all.grown(std::max(all.width, all.height) / 16), min, max, hovered);
  arrange_maps(ui, hovered && !panning);

  const World world = editor.world();
  const Rect shown = lens_.cells_shown({1, 1});
  for (const auto& map : world.maps) {
    const Rect area = area_of(*map);
    if (intersect(area, shown).empty()) continue;
    const ImVec2 corner = lens_.to_screen(area.origin());
    const ImVec2 size = lens_.to_screen(Point{area.right(), area.bottom()}) - corner;
    lens_.fill(area, theme::field);
    ui.pictures.map(map, static_cast<int>(std::min(std::max(size.x, size.y) * 1.4F, 2048.0F)))
        .draw(ImGui::GetWindowDrawList(), corner, corner + size);
    const bool current = map->id == editor.map_id();
    lens_.outline(area, current ? theme::sand : theme::hover, px(current ? 2 : 1));
    if (size.x < px(36) && !current) continue;
    const int number = static_cast<int>(&map - world.maps.data()) + 1;
    draw_label({corner.x + size.x / 2, corner.y - px(24)},
               size.x < px(70) && !current ? cat(number) : cat(number, "  ", map->name),
               current ? theme::sand : theme::text);
  }
  for (const auto& map : world.maps) draw_links(world, *map, lens_);
  draw_label({(min.x + max.x) / 2, max.y - px(30)},
             "Drag to arrange. Double-click to open. Right-click for more.", theme::quiet);
}

}  // namespace skerry
