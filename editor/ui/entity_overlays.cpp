#include <numbers>

#include "editor/document/type_edits.hpp"
#include "editor/ui/overlays.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

/// More markers than this would only be a smear, and a slow one.
constexpr int most_markers = 2500;
constexpr int most_round = 300;
constexpr int most_wired = 100;

void draw_shape(const Entity& entity, const Lens& lens, ImU32 color, float thickness) {
  std::vector<ImVec2> corners;
  for (const Vec2 corner : entity_corners(entity)) corners.push_back(lens.to_screen(corner));
  ImDrawList* list = ImGui::GetWindowDrawList();
  for (const auto& [pen, width] :
       {std::pair(ink(0x000000, 130), thickness + 2), std::pair(color, thickness)}) {
    if (entity.shape == Shape::ellipse) {
      const ImVec2 radius(entity.size.x * lens.zoom / 2, entity.size.y * lens.zoom / 2);
      list->AddEllipse((corners[0] + corners[2]) / 2, radius, pen, entity.rotation * std::numbers::pi / 180,
                       48, width);
    } else {
      list->AddPolyline(corners.data(), static_cast<int>(corners.size()), pen, width,
                        entity.shape == Shape::path ? ImDrawFlags_None : ImDrawFlags_Closed);
    }
  }
}

void draw_handles(const Entity& entity, const Lens& lens) {
  for (const Vec2 corner : entity_corners(entity)) {
    const ImVec2 at = lens.to_screen(corner);
    ImGui::GetWindowDrawList()->AddRectFilled(at - ImVec2(px(5), px(5)), at + ImVec2(px(5), px(5)),
                                              theme::backdrop);
    ImGui::GetWindowDrawList()->AddRectFilled(at - ImVec2(px(3), px(3)), at + ImVec2(px(3), px(3)),
                                              theme::sand);
  }
}

/// An arrow to each target on this map, and the name of the map for each on another.
void draw_wires(const World& world, const Map& map, const Entity& entity, const Lens& lens, bool labelled) {
  constexpr ImU32 copper = ink(0xFF9A4D);
  const ImVec2 from = lens.to_screen(entity_center(entity));
  ImVec2 note = from + ImVec2(0, px(26));
  for (const Wire& wire : entity.wires) {
    for (const Reaction& reaction : wire.then) {
      const Map* holder = find_by_id(world.maps, reaction.target.map);
      if (!holder) continue;
      const Entity* other = holder->id == map.id ? find_entity(map, reaction.target.entity) : nullptr;
      const std::string verb(schema::name_of(reaction.response));
      const ImVec2 to = other ? lens.to_screen(entity_center(*other)) : from;
      draw_arrow(from, to, copper);
      if (labelled && other) draw_label((from + to) / 2, verb, copper);
      if (labelled && !other)
        draw_label(std::exchange(note, note + ImVec2(0, px(22))), cat(verb, ": ", holder->name), copper);
    }
  }
  ImGui::GetWindowDrawList()->AddCircleFilled(from, px(3), copper);
}

void draw_links(const Map& map, const Entity& entity, const Lens& lens) {
  const ImVec2 from = lens.to_screen(entity_center(entity));
  for_each_reference(entity.fields, [&](EntityRef target) {
    const Entity* other = target.map == map.id ? find_entity(map, target.entity) : nullptr;
    if (other) draw_arrow(from, lens.to_screen(entity_center(*other)), theme::accent);
  });
  for (const Field& field : entity.fields) {
    ImVec2 last = from;
    for (const Field& item : items_of(field.value)) {
      const auto* cell = std::get_if<Point>(&item.value);
      if (!cell) continue;
      const ImVec2 to = lens.to_screen(center_of_cell(*cell, map.cell_size));
      draw_arrow(std::exchange(last, to), to, theme::sand);
    }
  }
}

bool may_touch(const Map& map, const Entity& entity, Rect pixels) {
  if (entity.shape != Shape::point) return !intersect(entity_extent(map, entity), pixels).empty();
  return pixels.contains({static_cast<int>(entity.position.x), static_cast<int>(entity.position.y)});
}

struct Marking {
  const Editor& editor;
  const World& world;
  const Map& map;
  bool sprites_shown;
  int drawn = 0;
  int wired = 0;

  bool wants(const Entity& entity) const {
    const std::set<Id>& selected = editor.selection.entities;
    return drawn < most_markers || (editor.preview.entity && entity.id == editor.preview.entity) ||
           (!selected.empty() && selected.size() < most_markers && selected.contains(entity.id));
  }

  void draw(const Entity& entity, const Lens& lens) {
    const bool selected = editor.selection.entities.contains(entity.id);
    const bool hovered = entity.id == editor.preview.entity;
    ++drawn;

    const ImVec2 at = lens.to_screen(entity_center(entity));
    const bool point = entity.shape == Shape::point;
    const auto cell = static_cast<float>(lens.zoom * map.cell_size.width);
    ImDrawList* list = ImGui::GetWindowDrawList();
    const EntityType* type = find_entity_type(world, entity.type);
    const ImU32 color = selected ? theme::sand
                        : hovered
                            ? theme::text
                            : faded(type ? ink(type->color) : ink(0xC9D4E3), entity.visible ? 255 : 110);
    const bool pictured = !entity.tile.empty() || (type && type->sprite_sheet && !type->sprite.empty());
    if (!point && (entity.tile.empty() || selected || hovered))
      draw_shape(entity, lens, color, px(selected ? 2 : 1));
    if (point && (!pictured || cell < 7 || !sprites_shown || !entity.visible)) {
      const float radius = pictured ? px(2.5F) : std::clamp(cell * 0.3F, px(3), px(9));
      // In a crowd, squares are far quicker to make than circles.
      const auto dot = [&](float size, ImU32 fill) {
        drawn > most_round ? list->AddRectFilled(at - ImVec2(size, size), at + ImVec2(size, size), fill)
                           : list->AddCircleFilled(at, size, fill, 10);
      };
      dot(radius + px(1.5F), ink(0x000000, 170));
      dot(radius, color);
    }
    const ImVec2 half(std::max(cell / 2, px(5)), std::max(cell / 2, px(5)));
    if (point && (selected || hovered)) {
      list->AddRect(at - half, at + half, ink(0x000000, 150), px(3), px(4));
      list->AddRect(at - half, at + half, color, px(3), px(2));
    }
    const bool alone = selected && editor.selection.entities.size() == 1;
    const std::string& label = entity.name.empty() && !pictured ? entity.type : entity.name;
    // A rule set's own shapes lie over its tiles, which their type's name would hide.
    const bool plain = !point && entity.name.empty() && type && !type->rules.empty();
    if (!label.empty() && (alone || hovered || (cell >= 24 && drawn < 200 && !plain)))
      draw_label(at + ImVec2(0, point ? half.y + px(3) : -px(9)), label, color);
    if (!entity.wires.empty() && (alone || (sprites_shown && ++wired <= most_wired)))
      draw_wires(world, map, entity, lens, alone || hovered);
    if (alone) draw_links(map, entity, lens);
    if (alone && !point && editor.options.tool == Tool::move) draw_handles(entity, lens);
  }
};

}  // namespace

void draw_entity_overlays(Context& ui, const World& world, const Map& map, const Lens& lens,
                          bool sprites_shown) {
  Marking marking{ui.editor, world, map, sprites_shown};
  for (const auto& layer : map.layers) {
    const LayerStyle style = layer_style(map, *layer);
    const Lens shifted = lens.shifted(style.offset);
    const Rect shown = shifted.cells_shown({1, 1}).grown(map.cell_size.width);
    if (!style.visible) continue;
    ui.pictures.renderer().entities().for_each_near(map, layer, shown, [&](const Entity& entity) {
      if (marking.wants(entity) && may_touch(map, entity, shown)) marking.draw(entity, shifted);
    });
  }
}

}  // namespace skerry
