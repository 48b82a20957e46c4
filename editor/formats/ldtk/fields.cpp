#include "editor/formats/ldtk/project.hpp"

namespace skerry::ldtk {
namespace {

std::string_view item_type(std::string_view type) {
  constexpr std::string_view array = "Array<";
  return type.starts_with(array) ? type.substr(array.size(), type.size() - array.size() - 1) : type;
}

Value blank_of(std::string_view type) {
  if (!enum_in(type).empty()) return Choice{};
  type = item_type(type);
  if (type == "Int") return int64_t{0};
  if (type == "Float") return 0.0;
  if (type == "Bool") return false;
  if (type == "Color") return black;
  if (type == "Point") return Point{};
  if (type == "FilePath") return FileName{};
  if (type == "EntityRef") return EntityRef{};
  if (type == "Tile") return Record{};
  return std::string();
}

/// Reads the member "value" of an element as each type of field.
struct ValueReader {
  const Project& project;
  Element& holder;
  int grid;

  Element inner() const { return {holder.take("value"), holder.place()}; }

  void operator()(bool& out) const { out = holder.flag("value"); }
  void operator()(int64_t& out) const { out = holder.integer("value", INT64_MIN, INT64_MAX); }
  void operator()(double& out) const { out = holder.number("value"); }
  void operator()(std::string& out) const { out = holder.text("value"); }
  void operator()(Choice& out) const { out.name = holder.text("value"); }
  void operator()(FileName& out) const { out.path = holder.text("value"); }
  void operator()(Color& out) const {
    const bool number = member(holder.rest(), "value").is_number();
    out = number ? rgb(holder.whole("value")) : holder.color("value").value_or(out);
  }
  void operator()(Point& out) const {
    Element point = inner();
    constexpr int farthest = 1 << 16;
    const Point cell{static_cast<int>(point.integer("cx", -farthest, farthest)),
                     static_cast<int>(point.integer("cy", -farthest, farthest))};
    out = cell_at(center_of_cell(cell, {grid, grid}), project.cell_size);
  }
  void operator()(EntityRef& out) const {
    Element target = inner();
    out = {id_of_iid(target.text("levelIid")), id_of_iid(target.text("entityIid"))};
  }
  void operator()(Record& out) const {
    const auto [uid, area] = take_cutout(holder, "value").value_or(Cutout{});
    const auto tileset = project.tilesets.find(uid);
    out.members = {{"tileset", tileset == project.tilesets.end() ? "" : tileset->second.tileset.name},
                   {"x", int64_t{area.x}},
                   {"y", int64_t{area.y}},
                   {"width", int64_t{area.width}},
                   {"height", int64_t{area.height}}};
  }
  void operator()(MapRef& /*never*/) const {}
  void operator()(Array& /*never*/) const {}
};

/// Null gives the blank value.
Value read_value(const Project& project, const Element& field, Json node, std::string_view type, int grid) {
  Value value = blank_of(type);
  if (node.is_null()) return value;
  Element holder(Json::object(), field.place());
  holder.rest()["value"] = std::move(node);
  std::visit(ValueReader{project, holder, grid}, value);
  return value;
}

}  // namespace

std::string enum_in(std::string_view type) {
  constexpr std::string_view marker = "Enum.";
  type = item_type(type);
  const size_t at = type.find(marker);
  return std::string(at == std::string_view::npos ? "" : type.substr(at + marker.size()));
}

std::optional<Cutout> take_cutout(Element& owner, std::string_view key) {
  if (!owner.has(key)) return std::nullopt;
  Element rect(owner.take(key), owner.inside("its tile"));
  return Cutout{rect.whole("tilesetUid"),
                {take_coordinate(rect, "x"), take_coordinate(rect, "y"), take_coordinate(rect, "w"),
                 take_coordinate(rect, "h")}};
}

void read_enum(Project& project, Element& def) {
  auto& options = project.enums[def.text("identifier")];
  const int uid = def.whole("iconTilesetUid", -1);
  for (Element& value : take_elements(def, "values", "value")) {
    std::optional<Cutout> icon = take_cutout(value, "tileRect");
    if (!icon) icon = take_tile(project, value, uid);
    options.emplace_back(value.text("id"), icon);
  }
}

FieldDefinition read_field_definition(const Project& project, Element& def) {
  const std::string type = def.text("__type");
  FieldDefinition field{def.text("identifier"), blank_of(type), item_type(type) != type};
  const Json initial = member(def.take("defaultOverride"), "params");
  const bool plain = !std::holds_alternative<Point>(field.initial) &&
                     !std::holds_alternative<Record>(field.initial) &&
                     !std::holds_alternative<EntityRef>(field.initial);
  if (plain && initial.is_array() && !initial.empty())
    field.initial = read_value(project, def, initial[0], type, 1);
  if (const auto found = project.enums.find(enum_in(type)); found != project.enums.end()) {
    for (const auto& [name, icon] : found->second) field.options.push_back(name);
  }
  return field;
}

Fields read_fields(const Project& project, Element& owner, int grid) {
  Fields fields;
  for (Element& instance : take_elements(owner, "fieldInstances", "field")) {
    if (!instance.has("__value")) continue;
    const std::string type = instance.text("__type");
    Field& field = fields.emplace_back(Field{instance.text("__identifier")});
    if (item_type(type) == type) {
      field.value = read_value(project, instance, instance.take("__value"), type, grid);
      field.type_name = enum_in(type);
      continue;
    }
    Array array;
    for (Json& item : instance.list("__value"))
      array.items.push_back({"", read_value(project, instance, std::move(item), type, grid), enum_in(type)});
    field.value = std::move(array);
  }
  return fields;
}

}  // namespace skerry::ldtk
