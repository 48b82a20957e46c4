// The viewport's view of all maps at once, and of those beside the open one.

#include "editor/rules/levels.hpp"
#include "editor/ui/overlays.hpp"
#include "editor/ui/viewport.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/neighbors.hpp"

namespace skerry {
namespace {

Vec2 in_world(const Map& map, Vec2 pixel) {
  const Point shift = map.place - pixel_bounds(map).origin();
  return pixel + Vec2{1.0 * shift.x, 1.0 * shift.y};
}

/// An arrow for each reference to another map. Two that answer each other bend apart.
void draw_map_links(const World& world, const std::vector<MapLink>& links, const Lens& lens) {
  for (const MapLink& link : links) {
    const Map& other = *world.maps[link.to_map];
    const ImVec2 from = lens.to_screen(in_world(*world.maps[link.from_map], link.from));
    const ImVec2 to =
        link.to ? lens.to_screen(in_world(other, *link.to)) : lens.to_screen(placed_bounds(other).center());
    const ImVec2 span = to - from;
    const ImVec2 aside = ImVec2(span.y, -span.x) * (px(3) / std::max(std::hypot(span.x, span.y), 1.0F));
    if (lens.shows_between(from, to, px(10))) draw_arrow(from + aside, to + aside, ink(0xD9B8FF));
  }
}

/// Pulls a map that is dragged to within `pull` pixels of another's side against it, so that they connect.
Point dock(const World& world, const Map& map, Point place, int pull) {
  const Rect own = Rect::at(place, pixel_bounds(map).size());
  Point shift{pull + 1, pull + 1};
  const auto consider = [](int& best, std::initializer_list<int> gaps) {
    for (const int gap : gaps) best = std::abs(gap) < std::abs(best) ? gap : best;
  };
  for (const auto& other : world.maps) {
    const Rect box = placed_bounds(*other);
    if (other->id == map.id || intersect(box.grown(pull + 1), own).empty()) continue;
    consider(shift.x, {box.right() - own.x, box.x - own.right(), box.x - own.x});
    consider(shift.y, {box.bottom() - own.y, box.y - own.bottom(), box.y - own.y});
  }
  return place + Point{shift.x > pull ? 0 : shift.x, shift.y > pull ? 0 : shift.y};
}

}  // namespace

void Viewport::draw_neighbors(Context& ui, const World& world, const Map& map, bool hovered) {
  if (is_level(map)) return;
  for (const auto& other : neighbors_of(world, map)) {
    const Rect area =
        Rect::at(other->place - map.place + pixel_bounds(map).origin(), pixel_bounds(*other).size());
    if (intersect(area, lens_.cells_shown({1, 1})).empty()) continue;
    const ImVec2 min = lens_.to_screen(area.origin());
    const ImVec2 max = lens_.to_screen(Point{area.right(), area.bottom()});
    ui.pictures.map(other, 1024).draw(ImGui::GetWindowDrawList(), min, max);
    lens_.fill(area, faded(theme::backdrop, 130));
    if (!hovered || tool_button_ || !ImGui::IsMouseHoveringRect(min, max)) continue;
    over_neighbor_ = true;
    ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);
    draw_label({(std::max(min.x, lens_.min.x) + std::min(max.x, lens_.max.x)) / 2,
                (std::max(min.y, lens_.min.y) + std::min(max.y, lens_.max.y)) / 2},
               other->name, theme::text);
    if (!ImGui::IsMouseClicked(ImGuiMouseButton_Left) || ImGui::IsKeyDown(ImGuiKey_Space)) continue;
    // The view stays where it is.
    Viewpoint view = ui.editor.viewpoint();
    const Point shift = pixel_bounds(*other).origin() - area.origin();
    view.center = view.center + Vec2{1.0 * shift.x, 1.0 * shift.y};
    ui.editor.open_map(other->id);
    ui.editor.viewpoint() = view;
    return;
  }
}

void Viewport::arrange_maps(Context& ui, bool hovered) {
  Editor& editor = ui.editor;
  const Vec2 mouse = lens_.to_map(ImGui::GetMousePos());
  Id under;
  for (const auto& map : editor.world().maps) {
    if (hovered && placed_bounds(*map).contains(cell_at(mouse, {1, 1}))) under = map->id;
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
    const Point place{snap(mouse.x - grip_.x, cell.width), snap(mouse.y - grip_.y, cell.height)};
    const Point docked =
        dock(editor.world(), *editor.map(), place, static_cast<int>(std::min(px(10) / lens_.zoom, 1e6)));
    editor.change_map("Arrange maps").place = docked;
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
  for (const auto& map : editor.world().maps) all = unite(all, placed_bounds(*map));
  const bool hovered = catch_mouse(ui, min, max);
  const bool panning = navigate(ui, all.grown(std::max(all.width, all.height) / 16), min, max, hovered);
  arrange_maps(ui, hovered && !panning);

  const World world = editor.world();
  const Rect shown = lens_.cells_shown({1, 1});
  for (const auto& map : world.maps) {
    const Rect area = placed_bounds(*map);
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
  draw_map_links(world, links_.of(world), lens_);
  draw_label({(min.x + max.x) / 2, max.y - px(30)},
             "Drag to arrange; maps that touch connect. Double-click to open. Right-click for more.",
             theme::quiet);
}

}  // namespace skerry
