#include <cmath>
#include <pugixml.hpp>

#include "editor/formats/tiled/map_reader.hpp"
#include "editor/formats/tiled/plain_objects.hpp"

namespace skerry::tiled {
namespace {

std::optional<Value> plain_value(std::string_view type, std::string_view text) {
  if (type == "string") return std::string(text);
  if (type == "int") return parse_integer<int64_t>(text);
  if (type == "float") return plain_number(text);
  if (type == "bool" && (text == "true" || text == "false")) return text == "true";
  return std::nullopt;
}

bool add_xml_properties(Fields& fields, pugi::xml_node list) {
  for (const pugi::xml_node node : list.children()) {
    const pugi::xml_attribute text = node.attribute("value");
    std::optional<Value> value = plain_value(node.attribute("type").as_string("string"), text.value());
    if (std::string_view(node.name()) != "property" || !text || !value || node.attribute("propertytype"))
      return false;
    fields.push_back({node.attribute("name").value(), std::move(*value)});
  }
  return true;
}

bool add_xml_points(Entity& entity, std::string_view text) {
  for (const std::string_view pair : split(text)) {
    const size_t comma = std::min(pair.find(','), pair.size() - 1);
    const std::optional<double> x = plain_number(pair.substr(0, comma));
    const std::optional<double> y = plain_number(pair.substr(comma + 1));
    if (!x || !y) return false;
    entity.points.push_back({*x, *y});
  }
  return true;
}

bool has_points(Shape shape) { return shape == Shape::polygon || shape == Shape::path; }

/// Hears the JSON parser's events for one object. Returning false gives up on it.
class PlainListener {
 public:
  PlainObject object;

  bool key(std::string& name) { return key_.swap(name), true; }
  bool start_array(size_t /*size*/) {
    in_properties_ = key_ == "properties";
    return ++depth_ == 2 && (in_properties_ ? object.entity.fields.empty()
                                            : object.set_shape(key_) && has_points(object.entity.shape));
  }
  bool end_array() { return --depth_, true; }
  bool start_object(size_t /*size*/) {
    if (++depth_ != 3) return depth_ == 1;
    type_ = "string";
    has_value_ = false;
    in_properties_ ? void(object.entity.fields.emplace_back()) : void(object.entity.points.emplace_back());
    return true;
  }
  bool end_object() { return depth_-- != 3 || !in_properties_ || settle_property(); }

  bool boolean(bool value) {
    if (depth_ != 1) return take_value(value);
    if (key_ == "visible") return object.entity.visible = value, true;
    return value && object.set_shape(key_) && !has_points(object.entity.shape);
  }
  bool number_integer(int64_t value) {
    return in_property() ? take_value(value) : number(static_cast<double>(value));
  }
  bool number_unsigned(uint64_t value) {
    return value <= INT64_MAX && number_integer(static_cast<int64_t>(value));
  }
  bool number_float(double value, const std::string& /*text*/) {
    return in_property() ? take_value(value) : number(value);
  }
  bool string(std::string& text) {
    if (depth_ == 1) return object.set_text(key_, text);
    if (!in_property() || (key_ != "name" && key_ != "type")) return take_value(text);
    (key_ == "name" ? object.entity.fields.back().name : type_) = text;
    return true;
  }

  static bool null() { return false; }
  static bool binary(Json::binary_t& /*bytes*/) { return false; }
  static bool parse_error(size_t /*at*/, const std::string& /*token*/, const Json::exception& /*error*/) {
    return false;
  }

 private:
  bool in_property() const { return depth_ == 3 && in_properties_; }

  bool number(double value) {
    if (depth_ == 1) return object.set_number(key_, value);
    if (depth_ != 3 || (key_ != "x" && key_ != "y")) return false;
    (key_ == "x" ? object.entity.points.back().x : object.entity.points.back().y) = value;
    return true;
  }

  bool take_value(Value value) {
    if (!in_property() || key_ != "value") return false;
    object.entity.fields.back().value = std::move(value);
    return has_value_ = true;
  }

  bool settle_property() {
    Value& value = object.entity.fields.back().value;
    if (const auto* whole = std::get_if<int64_t>(&value); whole && type_ == "float")
      value = static_cast<double>(*whole);
    return has_value_ && type_ == plain_type_names[value.index()];
  }

  std::string key_;
  std::string type_;
  int depth_ = 0;
  bool in_properties_ = false;
  bool has_value_ = false;
};

}  // namespace

std::optional<double> plain_number(std::string_view text) {
  double number = 0;
  const char* const first = text.data();
  const auto [end, error] = std::from_chars(first, first + text.size(), number);
  return error == std::errc{} && end == first + text.size() && std::isfinite(number) ? std::optional(number)
                                                                                     : std::nullopt;
}

bool PlainObject::set_number(std::string_view key, double value) {
  const auto is_whole_up_to = [&](double high) {
    return value >= 0 && value <= high && value == std::floor(value);
  };
  if (key == "id" && is_whole_up_to(max_tiled_id)) return id = static_cast<int>(value), true;
  if (key == "gid" && is_whole_up_to(UINT32_MAX)) return gid = static_cast<uint32_t>(value), true;
  if (key == "visible") return entity.visible = value != 0, value == 0 || value == 1;
  const std::pair<std::string_view, double*> members[] = {{"x", &entity.position.x},
                                                          {"y", &entity.position.y},
                                                          {"width", &entity.size.x},
                                                          {"height", &entity.size.y},
                                                          {"rotation", &entity.rotation}};
  for (const auto& [name, target] : members) {
    // Adding zero turns -0 into 0, as the tree does.
    if (name == key) return *target = value + 0.0, true;
  }
  return false;
}

bool PlainObject::set_text(std::string_view key, std::string_view value) {
  if (key == "name") return entity.name = value, true;
  if ((key != "type" && key != "class") || !entity.type.empty()) return false;
  return entity.type = value, true;
}

bool PlainObject::set_shape(std::string_view key) {
  const auto found = std::find(plain_shape_names.begin(), plain_shape_names.end(), key);
  if (found == plain_shape_names.end() || key.empty() || entity.shape != Shape::rectangle) return false;
  return entity.shape = static_cast<Shape>(found - plain_shape_names.begin()), true;
}

std::optional<PlainObject> plain_from_xml(const pugi::xml_node& node) {
  std::optional<PlainObject> object(std::in_place);
  for (const pugi::xml_attribute attribute : node.attributes()) {
    const std::string_view key = attribute.name();
    if (object->set_text(key, attribute.value())) continue;
    const std::optional<double> number = plain_number(attribute.value());
    if (!number || !object->set_number(key, *number)) return std::nullopt;
  }
  Entity& entity = object->entity;
  for (const pugi::xml_node child : node.children()) {
    const std::string_view tag = child.name();
    const bool taken = tag == "properties" ? entity.fields.empty() && add_xml_properties(entity.fields, child)
                                           : object->set_shape(tag) &&
                                                 (!has_points(entity.shape) ||
                                                  add_xml_points(entity, child.attribute("points").value()));
    if (!taken) return std::nullopt;
  }
  return object;
}

std::optional<PlainObject> plain_from_json(std::string_view text) {
  PlainListener listener;
  return Json::sax_parse(text, &listener) ? std::optional(std::move(listener.object)) : std::nullopt;
}

}  // namespace skerry::tiled
