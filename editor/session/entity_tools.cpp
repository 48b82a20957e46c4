#include <cmath>
#include <numbers>

#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/rules/levels.hpp"
#include "editor/session/editor.hpp"
#include "editor/session/gestures.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

bool is_box(Shape shape) { return shape == Shape::rectangle || shape == Shape::ellipse; }
double distance(Vec2 a, Vec2 b) { return std::hypot(a.x - b.x, a.y - b.y); }

Vec2 rotated(Vec2 point, double degrees) {
  if (degrees == 0) return point;
  const double angle = degrees * std::numbers::pi / 180;
  return {point.x * std::cos(angle) - point.y * std::sin(angle),
          point.x * std::sin(angle) + point.y * std::cos(angle)};
}

/// To the nearest multiple of `step` cells, or with snapping off (Ctrl toggles it) to the nearest pixel.
Vec2 snapped(const Editor& editor, const Pointer& pointer, Vec2 value, double step) {
  const Size cell = editor.map()->cell_size;
  const Vec2 unit =
      editor.options.snap != pointer.ctrl ? Vec2{cell.width * step, cell.height * step} : Vec2{1, 1};
  return {std::round(value.x / unit.x) * unit.x, std::round(value.y / unit.y) * unit.y};
}

Vec2 offset_of(const Map& map, const Layer* layer) {
  return layer ? layer_style(map, *layer).offset : Vec2{};
}

/// The layer for a new entity: the active one, the topmost that will do, or a new one.
Result<Id> layer_for_entities(const Editor& editor, World& world) {
  const Map& map = *editor.map();
  Id found;
  for (const auto& layer : map.layers) {
    if (layer->kind == LayerKind::entities && is_editable(map, *layer) &&
        (!found || found != editor.layer_id()))
      found = layer->id;
  }
  if (found) return found;
  const Id id = derived_id(editor.next_id(), "layer");
  const Status added = add_layer(
      world, map.id, make_layer(map, id, unused_layer_name(map, "Things"), LayerKind::entities), {});
  return added ? Result<Id>(id) : added.error();
}

Shape shape_to_place(const Editor& editor) {
  const EntityType* type = find_entity_type(editor.world(), editor.options.entity_type);
  return editor.options.shape.value_or(type ? type->shape : Shape::point);
}

/// Adds the entity that the Place tool makes at the pointer, before any drag shapes it.
Result<Id> place_entity(const Editor& editor, World& world, const Pointer& pointer) {
  const Result<Id> layer = layer_for_entities(editor, world);
  if (!layer) return layer.error();
  const Map& map = *editor.map();
  const Vec2 at = pointer.at - offset_of(map, find_by_id(map.layers, *layer));
  const Vec2 half{map.cell_size.width / 2.0, map.cell_size.height / 2.0};
  Entity entity{.id = editor.next_id(), .type = editor.options.entity_type, .shape = shape_to_place(editor)};
  if (entity.shape == Shape::point) entity.position = snapped(editor, pointer, at - half, 1) + half;
  if (is_box(entity.shape)) {
    entity.position = snapped(editor, pointer, at - half, 1);
    entity.size = half * 2;
  }
  if (entity.shape == Shape::polygon || entity.shape == Shape::path) {
    entity.position = snapped(editor, pointer, at, 0.5);
    entity.points = {{}, {}};
  }
  return add_entity(world, *edit_by_id(world.maps, map.id), *layer, std::move(entity));
}

/// Moves the selected entities.
class Dragging : public Gesture {
 public:
  Dragging(const Editor& editor, Vec2 from, std::string label)
      : from_(from), start_(*editor.map()), label_(std::move(label)) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    const Vec2 move = snapped(editor, pointer, pointer.at - from_, 1);
    if (std::exchange(last_, move) == move) return;
    Map& map = editor.change_map(label_);
    map.layers = start_.layers;
    move_entities(map, editor.selection.entities, move);
  }

 private:
  Vec2 from_;
  Vec2 last_;
  Map start_;
  std::string label_;
};

/// Drags one corner of a box, or one point of a polygon or path.
class Reshaping : public Gesture {
 public:
  Reshaping(const Editor& editor, Entity entity, size_t corner, Vec2 from, std::string label)
      : start_(std::move(entity)),
        corner_(corner),
        from_(from),
        label_(std::move(label)),
        offset_(offset_of(*editor.map(), layer_of(*editor.map(), start_.id))) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    moved_ = moved_ || distance(pointer.at, from_) > pointer.slack;
    if (!moved_) return;
    Entity entity = start_;
    const Vec2 to = snapped(editor, pointer, pointer.at - offset_, is_box(entity.shape) ? 1 : 0.5);
    const Vec2 local = rotated(to - entity.position, -entity.rotation);
    if (is_box(entity.shape)) {
      const Vec2 fixed{corner_ == 0 || corner_ == 3 ? entity.size.x : 0, corner_ < 2 ? entity.size.y : 0};
      if (local.x == fixed.x || local.y == fixed.y) return;
      entity.position = entity.position +
                        rotated({std::min(fixed.x, local.x), std::min(fixed.y, local.y)}, entity.rotation);
      entity.size = {std::abs(local.x - fixed.x), std::abs(local.y - fixed.y)};
      editor.preview.readout = cat(entity.size.x, " x ", entity.size.y, " px");
    } else {
      entity.points[corner_] = local;
    }
    edit_entities(editor.change_map(label_), {entity.id}, [&](Entity& stored) { stored = entity; });
  }

 private:
  Entity start_;
  size_t corner_;
  Vec2 from_;
  std::string label_;
  Vec2 offset_;
  bool moved_ = false;
};

/// Draws a polygon or path click by click. Its last point follows the mouse.
class Outlining : public Gesture {
 public:
  Outlining(const Editor& editor, Id entity, std::string label)
      : id_(entity),
        label_(std::move(label)),
        offset_(offset_of(*editor.map(), layer_of(*editor.map(), entity))) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    const Vec2 to = snapped(editor, pointer, pointer.at - offset_, 0.5);
    edit(editor, [&](Entity& entity) { entity.points.back() = to - entity.position; });
    editor.preview.readout = "Click to add a point. Double-click or Enter to finish.";
  }

  bool release(Editor& /*editor*/) override { return false; }

  bool press(Editor& editor, const Pointer& pointer) override {
    drag(editor, pointer);
    bool done = pointer.secondary;
    edit(editor, [&](Entity& entity) {
      const Vec2 point = entity.points.back();
      const bool repeats = point == entity.points[entity.points.size() - 2];
      done = done || (repeats && entity.points.size() > 2) ||
             (entity.shape == Shape::polygon && entity.points.size() > 3 && point == Vec2{});
      if (!done && !repeats) entity.points.push_back(point);
    });
    return done;
  }

  void finish(Editor& editor) override {
    bool whole = false;
    edit(editor, [&](Entity& entity) {
      entity.points.pop_back();
      whole = entity.points.size() >= (entity.shape == Shape::polygon ? 3 : 2);
    });
    if (!whole) editor.document.cancel();
  }

 private:
  void edit(Editor& editor, const std::function<void(Entity&)>& change) {
    edit_entities(editor.change_map(label_), {id_}, change);
  }

  Id id_;
  std::string label_;
  Vec2 offset_;
};

/// Selects the entities inside a rubber band.
class Lassoing : public Gesture {
 public:
  Lassoing(Vec2 from, IdSet kept) : from_(from), kept_(std::move(kept)) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    std::vector<Id> chosen = entities_in(*editor.map(), from_, pointer.at);
    chosen.insert(chosen.end(), kept_.begin(), kept_.end());
    editor.select(std::move(chosen));
    editor.preview.band = {from_, pointer.at};
  }

 private:
  Vec2 from_;
  IdSet kept_;
};

/// A press on a handle of the one selected shape, or a double click on its edge to add a point.
std::unique_ptr<Gesture> grab_handle(Editor& editor, const Pointer& pointer) {
  const Entity* selected = editor.only_selected();
  const Layer* layer = selected ? layer_of(*editor.map(), selected->id) : nullptr;
  if (!layer || selected->shape == Shape::point || !is_editable(*editor.map(), *layer)) return nullptr;
  Entity entity = *selected;
  const std::vector<Vec2> corners = entity_corners(entity);
  const Vec2 at = pointer.at - offset_of(*editor.map(), layer);
  const auto store = [&](std::string_view label) {
    edit_entities(editor.change_map(label), {entity.id}, [&](Entity& stored) { stored = entity; });
  };
  const size_t count = is_box(entity.shape) ? 4 : entity.points.size();
  for (size_t i = 0; i < count; ++i) {
    if (distance(corners[i], at) > 1.5 * pointer.slack) continue;
    if (!pointer.alt || is_box(entity.shape))
      return std::make_unique<Reshaping>(editor, entity, i, pointer.at, "Reshape");
    if (count > (entity.shape == Shape::polygon ? 3 : 2))
      entity.points.erase(entity.points.begin() + static_cast<ptrdiff_t>(i));
    store("Remove point");
    return std::make_unique<Dragging>(editor, pointer.at, "Remove point");
  }
  for (size_t i = 0; pointer.twice && !is_box(entity.shape) && i + (entity.shape == Shape::path) < count;
       ++i) {
    if (distance_to_segment(at, corners[i], corners[(i + 1) % count]) > pointer.slack) continue;
    entity.points.insert(entity.points.begin() + static_cast<ptrdiff_t>(i) + 1,
                         rotated(snapped(editor, pointer, at, 0.5) - entity.position, -entity.rotation));
    store("Add point");
    return std::make_unique<Reshaping>(editor, entity, i + 1, pointer.at, "Add point");
  }
  return nullptr;
}

/// A double click on anything that points at another map goes there.
bool follow_link(Editor& editor, const Entity& entity) {
  EntityRef link;
  for_each_reference(entity, [&](EntityRef target) {
    if (!link.map && target.map != editor.map_id() && find_by_id(editor.world().maps, target.map))
      link = target;
  });
  if (!link.map) return false;
  editor.reveal(link.map, link.entity);
  // The tool that led here is for a treasure hunt, and a level is made with the brush.
  if (is_level(*editor.map())) editor.use_tool(Tool::brush);
  return true;
}

std::unique_ptr<Gesture> grab_entity(Editor& editor, const Entity& entity, const Pointer& pointer) {
  if (pointer.twice && follow_link(editor, entity)) return nullptr;
  IdSet chosen = editor.selection.entities;
  if (pointer.shift) {
    chosen.toggle(entity.id);
  } else if (!chosen.contains(entity.id)) {
    chosen = {entity.id};
  }
  editor.select(std::move(chosen));
  return pointer.shift ? nullptr : std::make_unique<Dragging>(editor, pointer.at, "Move");
}

std::unique_ptr<Gesture> start_placing(Editor& editor, const Pointer& pointer) {
  const std::string label =
      cat("Place ", editor.options.entity_type.empty() ? "entity" : editor.options.entity_type);
  World world = editor.world();
  const Result<Id> placed = place_entity(editor, world, pointer);
  if (!placed) {
    editor.warn(placed.error());
    return nullptr;
  }
  editor.fresh_id();
  editor.change(label) = std::move(world);
  editor.select({*placed});
  const Entity& entity = *editor.only_selected();
  if (entity.shape == Shape::point || entity.shape != shape_to_place(editor))
    return std::make_unique<Dragging>(editor, pointer.at, label);
  if (is_box(entity.shape)) return std::make_unique<Reshaping>(editor, entity, 2, pointer.at, label);
  return entity.points.size() == 2 ? std::make_unique<Outlining>(editor, *placed, label) : nullptr;
}

Status add_level_cave(Editor& editor, World& world, const RuleTools& rules, Id layer, Entity entrance) {
  Map level = rules.new_map(world, editor.fresh_id());
  level.name = unused_map_name(world, cat("Cave of ", rules.name));
  entrance.fields = {{"to", EntityRef{level.id, {}}}};
  if (editor.cave_options.sealed) set_field(entrance.fields, "sealed", true);
  edit_by_id(edit_by_id(world.maps, editor.map_id())->layers, layer)
      ->entities.emplace_back(std::move(entrance));
  return add_map(world, std::move(level));
}

void place_cave(Editor& editor, const Pointer& pointer) {
  Id entrance;
  const bool placed = editor.edit("Place cave", [&](World& world) -> Status {
    const Result<Id> layer = layer_for_entities(editor, world);
    if (!layer) return layer.error();
    const Point cell = cell_at(pointer.at, editor.map()->cell_size);
    if (const auto rules = find_rule_tools(editor.options.cave_rules); rules && (*rules)->new_map) {
      entrance = editor.fresh_id();
      return add_level_cave(
          editor, world, **rules, *layer,
          {.id = entrance, .type = "cave", .position = center_of_cell(cell, editor.map()->cell_size)});
    }
    CaveOptions options = editor.cave_options;
    options.seed = editor.fresh_seed();
    const Result<PlacedCave> cave =
        place_cave(world, editor.map_id(), *layer, cell, editor.fresh_id(), options);
    if (!cave) return cave.error();
    entrance = cave->entrance;
    return check_sizes(world, *world.maps.back());
  });
  if (!placed) return;
  editor.select({entrance});
  editor.tell("Double-click the cave to go inside.");
}

/// With Place in hand, a press on a small thing takes hold of it: stacking two is never what is meant.
const Entity* entity_for(const Editor& editor, Tool tool, const Pointer& pointer) {
  const Entity* entity = entity_at(*editor.map(), pointer.at, pointer.slack);
  const bool holds =
      entity &&
      (tool == Tool::move || pointer.secondary ||
       (entity->shape == Shape::point && (tool == Tool::cave || shape_to_place(editor) == Shape::point)));
  return holds ? entity : nullptr;
}

}  // namespace

std::unique_ptr<Gesture> start_entity_tool(Editor& editor, Tool tool, const Pointer& pointer) {
  const Entity* entity = entity_for(editor, tool, pointer);
  if (pointer.secondary) {
    editor.select(entity ? IdSet{entity->id} : IdSet{});
    if (entity && (tool != Tool::move || editor.settings.preset == InputPreset::ldtk))
      delete_selected(editor);
    return nullptr;
  }
  if (auto gesture = tool == Tool::move ? grab_handle(editor, pointer) : nullptr) return gesture;
  if (entity) return grab_entity(editor, *entity, pointer);
  if (tool == Tool::move)
    return std::make_unique<Lassoing>(pointer.at, pointer.shift ? editor.selection.entities : IdSet{});
  if (!editor.map()->bounds.contains(cell_at(pointer.at, editor.map()->cell_size))) return nullptr;
  if (tool == Tool::place) return start_placing(editor, pointer);
  place_cave(editor, pointer);
  return nullptr;
}

void preview_entity_tool(Editor& editor, Tool tool, const Pointer& pointer) {
  const Map& map = *editor.map();
  if (const Entity* entity = entity_for(editor, tool, pointer)) {
    editor.preview.entity = entity->id;
    editor.preview.readout = describe_entity(map, *entity);
    return;
  }
  const Point cell = cell_at(pointer.at, map.cell_size);
  if (tool == Tool::move || !map.bounds.contains(cell)) return;
  World world = editor.world();
  Result<Id> ghost =
      tool == Tool::place ? place_entity(editor, world, pointer) : layer_for_entities(editor, world);
  if (ghost && tool == Tool::cave) {
    ghost =
        add_entity(world, *edit_by_id(world.maps, map.id), *ghost,
                   {.id = editor.next_id(), .type = "cave", .position = center_of_cell(cell, map.cell_size)});
  }
  if (!ghost) return;
  editor.preview.world = std::move(world);
  editor.preview.entity = *ghost;
}

}  // namespace skerry
