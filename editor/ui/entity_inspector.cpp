// The properties of the selected entities.

#include "editor/document/art/color_edits.hpp"
#include "editor/document/entity_edits.hpp"
#include "editor/document/play/behavior_edits.hpp"
#include "editor/rules/levels.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/looks/colors.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// Far enough for any map, and near enough that sums of positions and sizes stay within the limit.
constexpr double far = limits::coordinate / 4.0;

/// Applies a change to every selected entity.
using EditEntities = std::function<void(std::string_view label, const std::function<void(Entity&)>& change)>;

void draw_geometry(const Entity& entity, const EditEntities& edit) {
  property("Position", "In pixels.");
  if (Vec2 at = entity.position; edit_pair("##position", at, 1, far))
    edit("Move", [&](Entity& stored) { stored.position = at; });
  if (entity.shape == Shape::rectangle || entity.shape == Shape::ellipse) {
    property("Size", "In pixels.");
    if (Vec2 size = entity.size; edit_pair("##size", size, 1, far)) {
      edit("Resize", [&](Entity& stored) { stored.size = {std::max(size.x, 0.0), std::max(size.y, 0.0)}; });
    }
  }
  if (entity.shape == Shape::point) return;
  property("Rotation", "Degrees clockwise.");
  auto degrees = static_cast<float>(entity.rotation);
  if (ImGui::DragFloat("##rotation", &degrees, 1, -360, 360, "%.0f", ImGuiSliderFlags_AlwaysClamp) &&
      !std::isnan(degrees)) {
    edit("Rotate", [&](Entity& stored) { stored.rotation = degrees; });
  }
  if (!entity.points.empty())
    paragraph("Drag a point to move it, double-click an edge to add one, and Alt-click one to remove it.");
}

/// Offers the variations of the set that the entity's sprites are drawn with.
std::optional<Id> choose_worn_colors(Context& ui, const World& world, const Entity& entity, Id drawn_with) {
  const ColorSet* own = find_color_set(world, drawn_with);
  property("Colors", "To add your own, duplicate one of these color sets in the Art workspace.");
  return choose_color_set(
      ui, "field colors", world, entity_colors(world, entity), "As drawn",
      [&](const ColorSet& set) { return own && &set != own && family_of(set) == family_of(*own); });
}

void draw_entity_fields(Context& ui, const World& world, const Entity& first,
                        std::vector<FieldDefinition> definitions, const EditEntities& edit) {
  if (first.fields.empty() && definitions.empty()) return;
  heading("Fields");
  Fields fields = first.fields;
  const auto names_colors = [](const auto& field) { return field.name == colors_field; };
  const EntityType* type = find_entity_type(world, first.type);
  const Tileset* sheet = type ? find_tileset(world, type->sprite_sheet) : nullptr;
  if (sheet && sheet->color_set && std::erase_if(definitions, names_colors) > 0) {
    std::erase_if(fields, names_colors);
    if (const auto colors = choose_worn_colors(ui, world, first, sheet->color_set)) {
      const std::optional<Value> value =
          *colors ? std::optional<Value>(Choice{colors->text()}) : std::nullopt;
      edit("Set colors",
           [&](Entity& entity) { store_field(entity.fields, std::string(colors_field), value); });
    }
  }
  edit_fields(ui, fields, definitions, [edit](const std::string& name, const std::optional<Value>& value) {
    edit(cat("Set ", name), [&](Entity& entity) { store_field(entity.fields, name, value); });
  });
}

}  // namespace

void Inspector::study_selection(const Editor& editor, const Map& map) {
  const bool same_ids = selected_.ids && *selected_.ids == editor.selection.entities;
  if (same_ids && selected_.map == map.id && same_parts(selected_.world, editor.world())) return;
  selected_ = {editor.world(), map.id,
               same_ids ? selected_.ids : std::make_shared<const IdSet>(editor.selection.entities)};
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    if (!selected_.ids->contains(entity.id)) return;
    if (!selected_.first) selected_.first = &entity;
    selected_.one_type = selected_.one_type && entity.type == selected_.first->type;
  });
  if (selected_.first) selected_.definitions = fields_for(selected_.world, map, *selected_.first);
}

void Inspector::draw_entities(Context& ui, const World& world, const Map& map) {
  study_selection(ui.editor, map);
  const Entity* first = selected_.first;
  if (!first) return;
  const size_t count = selected_.ids->size();
  const bool one_type = selected_.one_type;
  // A field can be filled in by a click on another map, so edits name their map.
  const EditEntities edit = [&editor = ui.editor, ids = selected_.ids, map_id = map.id](
                                std::string_view label, const std::function<void(Entity&)>& change) {
    if (Map* edited = edit_by_id(editor.change(label).maps, map_id)) edit_entities(*edited, *ids, change);
  };
  ImGui::PushID(first->id.text().c_str());
  const EntityType* type = one_type ? find_entity_type(world, first->type) : nullptr;
  heading(count == 1 ? "Entity" : cat(count, " entities").c_str());
  const std::vector<std::string> types = names_in(all_entity_types(world));
  property("Type");
  if (const auto picked = choose("##type", one_type ? first->type : "(several)", types))
    edit("Change type", [&](Entity& entity) { entity.type = types[*picked]; });
  if (count == 1) {
    property("Name");
    if (std::string name = first->name; ImGui::InputText("##name", &name))
      edit("Rename", [&](Entity& entity) { entity.name = name; });
    ui.mark("entity name");
    draw_geometry(*first, edit);
  }
  property("Visible");
  if (bool visible = first->visible; ImGui::Checkbox("##visible", &visible))
    edit("Show or hide", [&](Entity& entity) { entity.visible = visible; });
  if (one_type && !is_level(map)) draw_behaviors(ui, world, first->type);
  if (one_type) draw_entity_fields(ui, world, *first, selected_.definitions, edit);
  if (count == 1 && !is_level(map)) draw_wires(ui, world, map, *first);
  if (type && !type->help.empty()) empty_state(type->help);
  ImGui::PopID();
}

}  // namespace skerry
