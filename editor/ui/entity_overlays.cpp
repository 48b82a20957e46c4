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
/// Past this many it is a crowd, whose markers are plainer and far quicker to make.
constexpr int most_fine = 300;
constexpr int most_labelled = 200;
constexpr int most_wired = 100;

void draw_shape(const Entity& entity, const Lens& lens, ImU32 color, float thickness) {
  std::vector<ImVec2> corners;
  for (const Vec2 corner : entity_corners(entity)) corners.push_back(lens.to_screen(corner));
  ImDrawList* list = ImGui::GetWindowDrawList();
  if (entity.shape != Shape::ellipse) {
    return list->AddPolyline(corners.data(), static_cast<int>(corners.size()), color, thickness,
                             entity.shape == Shape::path ? ImDrawFlags_None : ImDrawFlags_Closed);
  }
  const ImVec2 radius(entity.size.x * lens.zoom / 2, entity.size.y * lens.zoom / 2);
  const auto segments = static_cast<int>(std::clamp(2 * std::max(radius.x, radius.y), 8.0F, 48.0F));
  list->AddEllipse((corners[0] + corners[2]) / 2, radius, color, entity.rotation * std::numbers::pi / 180,
                   segments, thickness);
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
void draw_wire_arrows(Context& ui, const World& world, const Map& map, const Entity& entity, const Lens& lens,
                      bool labelled) {
  constexpr ImU32 copper = ink(0xFF9A4D);
  const ImVec2 from = lens.to_screen(entity_center(entity));
  ImVec2 note = from + ImVec2(0, px(26));
  for (const Wire& wire : entity.wires) {
    for (const Reaction& reaction : wire.then) {
      const Map* holder = find_by_id(world.maps, reaction.target.map);
      if (!holder) continue;
      const Entity* other = holder->id == map.id ? ui.entities.find(map, reaction.target.entity) : nullptr;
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

/// An arrow to each entity of this map that its fields name, and along each list of cells.
void draw_links(Context& ui, const Map& map, const Entity& entity, const Lens& lens) {
  const ImVec2 from = lens.to_screen(entity_center(entity));
  for_each_reference(entity.fields, [&](EntityRef target) {
    const Entity* other = target.map == map.id ? ui.entities.find(map, target.entity) : nullptr;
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

/// Marks the entities of one frame, and counts them to know when they become a crowd.
class Marking {
 public:
  Marking(Context& ui, const World& world, const Map& map, bool sprites_shown)
      : ui_(ui), world_(world), map_(map), sprites_shown_(sprites_shown) {}

  bool wants(const Entity& entity) const {
    return drawn_ < most_markers || (hovered_ && entity.id == hovered_) ||
           (!selected_.empty() && selected_.size() < most_markers && selected_.contains(entity.id));
  }

  void draw(const Entity& entity, const Lens& lens) {
    ++drawn_;
    const bool selected = selected_.contains(entity.id);
    const bool hovered = entity.id == hovered_;
    const bool alone = selected && selected_.size() == 1;
    const bool point = entity.shape == Shape::point;
    const EntityType* type = type_of(entity);
    const bool pictured = !entity.tile.empty() || (type && type->sprite_sheet && !type->sprite.empty());
    const ImU32 own_color = faded(type ? ink(type->color) : ink(0xC9D4E3), entity.visible ? 255 : 110);
    const ImU32 color = selected ? theme::sand : hovered ? theme::text : own_color;
    const ImVec2 at = lens.to_screen(entity_center(entity));
    const auto cell = static_cast<float>(lens.zoom * map_.cell_size.width);
    const float half_cell = std::max(cell / 2, px(5));

    if (!point && (entity.tile.empty() || selected || hovered))
      draw_outline(entity, lens, color, px(selected ? 2 : 1));
    if (point && (!pictured || cell < 7 || !sprites_shown_ || !entity.visible))
      draw_dot(at, pictured ? px(2.5F) : std::clamp(cell * 0.3F, px(3), px(9)), color);
    if (point && (selected || hovered)) draw_frame(at, half_cell, color);

    const std::string& label = entity.name.empty() && !pictured ? entity.type : entity.name;
    // A rule set's own shapes lie over its tiles, which their type's name would hide.
    const bool plain = !point && entity.name.empty() && type && !type->rules.empty();
    if (!label.empty() && (alone || hovered || (cell >= 24 && drawn_ < most_labelled && !plain)))
      draw_label(at + ImVec2(0, point ? half_cell + px(3) : -px(9)), label, color);
    if (!entity.wires.empty() && (alone || (sprites_shown_ && ++wired_ <= most_wired)))
      draw_wire_arrows(ui_, world_, map_, entity, lens, alone || hovered);
    if (alone) draw_links(ui_, map_, entity, lens);
    if (alone && !point && ui_.editor.options.tool == Tool::move) draw_handles(entity, lens);
  }

 private:
  bool crowded() const { return drawn_ > most_fine; }

  /// Entities of one type mostly come in runs.
  const EntityType* type_of(const Entity& entity) {
    if (!type_name_ || *type_name_ != entity.type) type_ = find_entity_type(world_, entity.type);
    type_name_ = &entity.type;
    return type_;
  }

  void draw_outline(const Entity& entity, const Lens& lens, ImU32 color, float thickness) const {
    if (!crowded()) draw_shape(entity, lens, ink(0x000000, 130), thickness + 2);
    draw_shape(entity, lens, color, thickness);
  }

  void draw_dot(ImVec2 at, float radius, ImU32 color) const {
    for (const auto& [size, fill] : {std::pair(radius + px(1.5F), ink(0x000000, 170)), {radius, color}}) {
      crowded() ? list_.AddRectFilled(at - ImVec2(size, size), at + ImVec2(size, size), fill)
                : list_.AddCircleFilled(at, size, fill, 10);
    }
  }

  void draw_frame(ImVec2 at, float half_side, ImU32 color) const {
    const ImVec2 half(half_side, half_side);
    if (!crowded()) list_.AddRect(at - half, at + half, ink(0x000000, 150), px(3), px(4));
    list_.AddRect(at - half, at + half, color, crowded() ? 0 : px(3), px(2));
  }

  Context& ui_;
  const World& world_;
  const Map& map_;
  bool sprites_shown_;
  const IdSet& selected_ = ui_.editor.selection.entities;
  Id hovered_ = ui_.editor.preview.entity;
  ImDrawList& list_ = *ImGui::GetWindowDrawList();
  int drawn_ = 0;
  int wired_ = 0;
  const std::string* type_name_ = nullptr;
  const EntityType* type_ = nullptr;
};

}  // namespace

void draw_entity_overlays(Context& ui, const World& world, const Map& map, const Lens& lens,
                          bool sprites_shown) {
  Marking marking(ui, world, map, sprites_shown);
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
