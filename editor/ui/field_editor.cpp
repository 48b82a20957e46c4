// Widgets for typed fields.

#include <cmath>

#include "editor/document/entity_edits.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// A button at the end of the row that sends the next click on the map to `picked`.
void pick_button(Context& ui, std::string_view help, std::function<void(const Pointer&)> picked) {
  ImGui::SameLine(0, px(2));
  if (flat_button(icon::crosshair)) {
    ui.editor.picking = std::move(picked);
    ui.editor.world_view = false;
  }
  ui.mark("pick");
  tooltip(help);
}

float width_beside_button() { return ImGui::CalcItemWidth() - px(32); }

std::string describe(Context& ui, EntityRef target) {
  const Map* map = find_by_id(ui.editor.world().maps, target.map);
  const Entity* entity = map ? ui.entities.find(*map, target.entity) : nullptr;
  if (!target.map) return "nothing";
  if (!map || (target.entity && !entity)) return "(deleted)";
  return entity ? cat(describe_entity(*map, *entity), " in ", map->name) : map->name;
}

struct ValueEditor {
  Context& ui;
  const FieldDefinition& definition;
  const SetValue& set;

  void operator()(bool value) const {
    if (ImGui::Checkbox("##value", &value)) set(value);
  }
  void operator()(int64_t value) const {
    const int64_t step = 1;
    if (ImGui::InputScalar("##value", ImGuiDataType_S64, &value, &step)) set(value);
  }
  void operator()(double value) const {
    if (ImGui::InputDouble("##value", &value, 0, 0, "%.10g") && std::isfinite(value)) set(value);
  }
  void operator()(std::string value) const {
    const auto lines = static_cast<float>(
        std::clamp<size_t>(std::count(value.begin(), value.end(), '\n') + 1 + value.size() / 22, 1, 6));
    const ImVec2 size(0, ImGui::GetFrameHeight() + (lines - 1) * ImGui::GetTextLineHeight());
    if (ImGui::InputTextMultiline("##value", &value, size,
                                  ImGuiInputTextFlags_WordWrap | ImGuiInputTextFlags_CtrlEnterForNewLine))
      set(value);
  }
  void operator()(FileName value) const {
    if (ImGui::InputText("##value", &value.path)) set(value);
  }
  void operator()(Color value) const {
    if (edit_color("##value", value)) set(value);
  }
  void operator()(Choice value) const {
    if (definition.options.empty()) {
      if (ImGui::InputText("##value", &value.name)) set(value);
    } else if (const auto picked = choose("##value", value.name, definition.options)) {
      set(Choice{definition.options[*picked]});
    }
  }
  void operator()(Point value) const {
    ImGui::SetNextItemWidth(width_beside_button());
    if (edit_pair("##value", value.x, value.y, -limits::map_side * 8, limits::map_side * 8)) set(value);
    pick_button(ui, "Click a cell on the map", [&editor = ui.editor, set = set](const Pointer& pointer) {
      set(cell_at(pointer.at, editor.map()->cell_size));
    });
  }
  void operator()(MapRef value) const {
    const World& world = ui.editor.world();
    std::vector<std::string> names{"nothing"};
    for (const auto& map : world.maps) names.push_back(map->name);
    if (const auto picked = choose("##value", describe(ui, {value.map, {}}), names))
      set(MapRef{*picked == 0 ? Id{} : world.maps[*picked - 1]->id});
  }
  void operator()(EntityRef value) const {
    const std::string shown = describe(ui, value);
    ImGui::SetNextItemWidth(width_beside_button());
    if (ImGui::BeginCombo("##value", shown.c_str(), ImGuiComboFlags_HeightLarge)) {
      if (ImGui::Selectable("nothing")) set(EntityRef{});
      const std::vector<Shared<Map>> maps = ui.editor.world().maps;
      for (const auto& map : maps) list_entities(*map);
      ImGui::EndCombo();
    }
    tooltip(shown);
    pick_button(ui, "Click an entity on this map, or on another that you open",
                [&editor = ui.editor, set = set](const Pointer& pointer) {
                  if (const Entity* entity = entity_at(*editor.map(), pointer.at, pointer.slack))
                    set(EntityRef{editor.map_id(), entity->id});
                });
  }
  void list_entities(const Map& map) const {
    constexpr int most = 200;
    if (!ImGui::BeginMenu(cat(map.name, "###", map.id.text()).c_str())) return;
    ImGui::Dummy({px(200), 0});
    if (ImGui::MenuItem("the map itself")) set(EntityRef{map.id, {}});
    int count = 0;
    for_each_entity(map, [&](const Layer&, const Entity& entity) {
      ++count;
      if (count <= most && list_row(count, describe_entity(map, entity), false))
        set(EntityRef{map.id, entity.id});
    });
    ImGui::EndMenu();
  }
  void operator()(const Array& value) const {
    if (ImGui::Button(cat(icon::plus, "  Add").c_str(), {ImGui::CalcItemWidth(), 0})) {
      Array longer = value;
      longer.items.push_back(definition.array      ? Field{"", definition.initial}
                             : value.items.empty() ? Field{"", std::string()}
                                                   : value.items.back());
      set(longer);
    }
    edit_items(value.items, true, [set = set](Fields items) { set(Array{std::move(items)}); });
  }
  void operator()(const Record& value) const {
    ImGui::NewLine();
    edit_items(value.members, false, [set = set](Fields members) { set(Record{std::move(members)}); });
  }
  void edit_items(const Fields& items, bool removable, const std::function<void(Fields)>& store) const {
    // Each item's setter may outlive this frame. They share one copy of the list.
    const auto held = std::make_shared<const Fields>(items);
    ImGui::Indent(px(10));
    for (size_t i = 0; i < items.size(); ++i) {
      ImGui::PushID(static_cast<int>(i));
      if (removable && flat_button(icon::x)) {
        Fields fewer = items;
        fewer.erase(fewer.begin() + static_cast<ptrdiff_t>(i));
        store(fewer);
      }
      if (removable) ImGui::SameLine();
      removable ? ImGui::SetNextItemWidth(-FLT_MIN) : property(items[i].name);
      edit_value(ui, items[i].value, {.options = definition.options}, [held, i, store](Value changed) {
        Fields edited = *held;
        edited[i].value = std::move(changed);
        store(std::move(edited));
      });
      ImGui::PopID();
    }
    ImGui::Unindent(px(10));
  }
};

void edit_field(Context& ui, const FieldDefinition& definition, const Value* own, bool defined,
                const SetField& set) {
  ImGui::PushID(cat("field ", hex(Hasher().add_text(definition.name).value(), 16)).c_str());
  std::string label = definition.name;
  if (defined) std::replace(label.begin(), label.end(), '_', ' ');
  if (defined && !label.empty() && label[0] >= 'a' && label[0] <= 'z')
    label[0] = static_cast<char>(label[0] - 'a' + 'A');
  const Value shown = own ? *own : definition.array ? Array{} : definition.initial;
  property(label, {}, std::holds_alternative<bool>(shown));
  ImGui::SetNextItemWidth(-px(24));
  const ImVec2 reset_at = ImGui::GetCursorScreenPos() + ImVec2(ImGui::GetContentRegionAvail().x - px(22), 0);
  ImGui::BeginGroup();
  edit_value(ui, shown, definition,
             [set, name = definition.name](Value value) { set(name, std::move(value)); });
  ImGui::EndGroup();
  ui.mark("field " + definition.name);
  if (own) {
    ImGui::SameLine();
    ImGui::SetCursorScreenPos(reset_at);
    ImGui::PushStyleVarX(ImGuiStyleVar_FramePadding, px(3));
    if (flat_button(cat(defined ? icon::rotate_ccw : icon::x, "##reset").c_str()))
      set(definition.name, std::nullopt);
    ImGui::PopStyleVar();
    tooltip(defined ? "Go back to the default" : "Remove this field");
  }
  ImGui::PopID();
}

}  // namespace

void edit_value(Context& ui, const Value& value, const FieldDefinition& definition, const SetValue& set) {
  std::visit(ValueEditor{ui, definition, set}, value);
}

void edit_fields(Context& ui, const Fields& fields, const std::vector<FieldDefinition>& definitions,
                 const SetField& set) {
  for (const FieldDefinition& definition : definitions)
    edit_field(ui, definition, find_field(fields, definition.name), true, set);
  for (const Field& field : fields) {
    const auto names_it = [&](const FieldDefinition& definition) { return definition.name == field.name; };
    if (std::none_of(definitions.begin(), definitions.end(), names_it))
      edit_field(ui, {field.name}, &field.value, false, set);
  }
}

void store_field(Fields& fields, const std::string& name, std::optional<Value> value) {
  if (value) return set_field(fields, name, std::move(*value));
  std::erase_if(fields, [&](const Field& field) { return field.name == name; });
}

}  // namespace skerry
