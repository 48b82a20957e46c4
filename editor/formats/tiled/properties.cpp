#include "editor/formats/tiled/properties.hpp"

#include <climits>

#include "editor/formats/tiled/marks.hpp"
#include "shared/world/limits.hpp"

namespace skerry::tiled {
namespace {

// Values that Tiled has no type for are strings with one of these as their custom type.
constexpr std::string_view choice_type = "skerry:enum";
constexpr std::string_view cell_type = "skerry:cell";
constexpr std::string_view map_type = "skerry:map";
constexpr std::string_view entity_type = "skerry:entity";

Value read_string(const std::string& text, std::string& type_name) {
  if (type_name.empty()) return text;
  if (!type_name.starts_with("skerry:")) return Choice{text};
  const std::string type = std::exchange(type_name, {});
  if (type == choice_type) return Choice{text};
  if (type == cell_type) return text_as(text, Point{});
  if (type == map_type) return text_as(text, MapRef{});
  return type == entity_type ? text_as(text, EntityRef{}) : text;
}

/// The number of an object that is not there is kept as an id of no map.
EntityRef read_reference(int number, const ObjectIds& objects) {
  const auto found = objects.entity_of.find(number);
  if (found == objects.entity_of.end()) return {{}, Id{static_cast<uint64_t>(number)}};
  return {objects.map, found->second};
}

Fields read_list(Json list, const Element& owner, const ObjectIds& objects, int depth);

Value read_value(Element& property, std::string& type_name, const ObjectIds& objects, int depth) {
  const std::string type = property.text("type", "string");
  if (type == "string") return read_string(property.text("value"), type_name);
  if (type == "bool") return property.flag("value");
  if (type == "int") return property.integer("value", INT64_MIN, INT64_MAX);
  if (type == "float") return property.number("value");
  if (type == "color") return property.color("value").value_or(Color{});
  if (type == "file") return FileName{property.text("value")};
  if (type == "object")
    return read_reference(static_cast<int>(property.integer("value", 0, INT_MAX)), objects);
  if (type == "class") return Record{read_list(class_members(property.rest()), property, objects, depth + 1)};
  if (type == "list") return Array{read_list(property.list("value"), property, objects, depth + 1)};
  const Json value = property.take("value");
  return value.is_string() ? value.get<std::string>() : json_text(value);
}

Fields read_list(Json list, const Element& owner, const ObjectIds& objects, int depth) {
  if (depth >= limits::nesting) owner.refuse(cat("properties nest at most ", limits::nesting, " deep"));
  Fields fields;
  for (Json& item : list) {
    Element property(std::move(item), owner.place());
    Field& field = fields.emplace_back(Field{property.text("name"), {}, property.text("propertytype")});
    if (!field.name.empty()) property.call(owner.inside(cat("property \"", field.name, "\"")));
    field.value = read_value(property, field.type_name, objects, depth);
  }
  return fields;
}

Json list_of(const Fields& fields, bool named, const ObjectIds& objects);

struct ValueWriter {
  const ObjectIds& objects;

  static Json typed(std::string_view type, Json value) {
    return {{"type", type}, {"value", std::move(value)}};
  }
  static Json custom(std::string_view type, const std::string& text) {
    return {{"type", "string"}, {"propertytype", type}, {"value", text}};
  }

  Json operator()(bool value) const { return typed("bool", value); }
  Json operator()(int64_t value) const { return typed("int", value); }
  Json operator()(double value) const { return typed("float", value); }
  Json operator()(const std::string& value) const { return typed("string", value); }
  Json operator()(const FileName& value) const { return typed("file", value.path); }
  Json operator()(const Choice& value) const { return custom(choice_type, value.name); }
  Json operator()(Point value) const { return custom(cell_type, cat(value.x, ",", value.y)); }
  Json operator()(MapRef value) const { return custom(map_type, value.map.text()); }
  Json operator()(const Array& value) const { return typed("list", list_of(value.items, false, objects)); }

  Json operator()(Color value) const {
    if (value == Color{}) return typed("color", "");
    return typed("color", cat("#", hex(value.a, 2), argb_text({value.r, value.g, value.b, 255}).substr(1)));
  }

  Json operator()(EntityRef value) const {
    const auto found = objects.number_of.find(value.entity.value);
    if (found != objects.number_of.end() && value.map == objects.map) return typed("object", found->second);
    if (!value.map && value.entity.value <= INT_MAX) return typed("object", value.entity.value);
    if (value.map == objects.map && value.entity) return typed("object", 0);
    return custom(entity_type, cat(value.map.text(), "/", value.entity.text()));
  }

  Json operator()(const Record& value) const {
    Json property{{"type", "class"}};
    set_class_members(property, list_of(value.members, true, objects));
    return property;
  }
};

Json list_of(const Fields& fields, bool named, const ObjectIds& objects) {
  Json list = Json::array();
  for (const Field& field : fields) {
    Json& property = list.emplace_back(std::visit(ValueWriter{objects}, field.value));
    if (named) property["name"] = field.name;
    const bool own_type = property.contains("propertytype") && !std::holds_alternative<Choice>(field.value);
    if (!field.type_name.empty() && !own_type) property["propertytype"] = field.type_name;
  }
  return list;
}

}  // namespace

Value text_as(const std::string& text, const Value& like) {
  if (std::holds_alternative<Choice>(like)) return Choice{text};
  const std::vector<int> numbers = numbers_in(text);
  if (std::holds_alternative<Point>(like) && numbers.size() == 2) return Point{numbers[0], numbers[1]};
  const size_t slash = text.find('/');
  const std::optional<Id> map = Id::parse(text.substr(0, slash));
  const std::optional<Id> entity =
      slash == std::string::npos ? std::nullopt : Id::parse(text.substr(slash + 1));
  if (std::holds_alternative<MapRef>(like) && map) return MapRef{*map};
  if (std::holds_alternative<EntityRef>(like) && map && entity) return EntityRef{*map, *entity};
  return text;
}

Fields read_properties(Element& owner, const ObjectIds& objects) {
  return read_list(owner.list("properties"), owner, objects, 0);
}

void write_properties(Json& owner, const Fields& fields, const ObjectIds& objects) {
  if (!fields.empty()) owner["properties"] = list_of(fields, true, objects);
}

}  // namespace skerry::tiled
