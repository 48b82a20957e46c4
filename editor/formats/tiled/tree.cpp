#include "editor/formats/tiled/tree.hpp"

#include <climits>
#include <cmath>

#include "editor/formats/tiled/xml_shape.hpp"

namespace skerry::tiled {
namespace {

constexpr std::string_view before_id = R"({"tiled":{"id":)";
constexpr std::string_view after_id = "}}";

/// Files from before Tiled 1.0 do not say what they are.
std::string type_of(const Json& tree) {
  if (const Json& type = member(tree, "type"); type.is_string()) return type;
  if (tree.contains("layers")) return "map";
  if (tree.contains("maps") || tree.contains("patterns")) return "world";
  return tree.contains("tilewidth") && tree.contains("tileheight") ? "tileset" : "";
}

std::string_view implied_type(const Json& value) {
  if (value.is_boolean()) return "bool";
  if (value.is_number()) return value.is_number_float() ? "float" : "int";
  if (value.is_structured()) return value.is_object() ? "class" : "list";
  return "string";
}

Json implied_members(const Json& values) {
  Json members = Json::array();
  if (!values.is_object()) return members;
  for (const auto& [name, value] : values.items())
    members.push_back({{"name", name}, {"type", implied_type(value)}, {"value", value}});
  return members;
}

Json values_of(const Json& members) {
  Json values = Json::object();
  for (const Json& property : members)
    values[std::string(node_text(member(property, "name")))] = member(property, "value");
  return values;
}

}  // namespace

Syntax syntax_of(const Path& file) {
  constexpr auto json = std::to_array<std::string_view>({".tmj", ".tsj", ".tj", ".json", ".js", ".world"});
  return among(json, extension_of(file)) ? Syntax::json : Syntax::xml;
}

Json read_tree(const Path& file, std::string_view type, PlainObjects* plain) {
  return must(guarded(file.string(), [&] {
    std::string text = must(read_file(file));
    Json tree = syntax_of(file) == Syntax::json ? tree_from_json(std::move(text), plain)
                                                : tree_from_xml(std::move(text), file, plain);
    if (type_of(tree) != type) fail("", cat("it is not a Tiled ", type));
    for (const char* key : {"type", "version", "tiledversion"}) tree.erase(key);
    return tree;
  }));
}

std::string tree_text(const Json& tree, Syntax syntax, Output& output) {
  return syntax == Syntax::xml ? xml_text(tree, output) : json_file_text(tree);
}

Json csv_node(std::string_view text) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  return Json::binary(std::vector<uint8_t>(bytes, bytes + text.size()));
}

std::string_view node_text(const Json& node) {
  if (node.is_string()) return node.get_ref<const std::string&>();
  if (!node.is_binary()) return {};
  return {reinterpret_cast<const char*>(node.get_binary().data()), node.get_binary().size()};
}

Json number_node(double number) {
  if (std::abs(number) < 1e15 && number == std::floor(number)) return static_cast<int64_t>(number);
  return number;
}

std::string argb_text(Color color) {
  return cat("#", color.a == 255 ? "" : hex(color.a, 2), hex(color.r, 2), hex(color.g, 2), hex(color.b, 2));
}

const Json& member(const Json& node, std::string_view key) {
  static const Json null;
  const auto found = node.find(key);
  return found == node.end() ? null : *found;
}

Json class_members(const Json& property) {
  const Json& members = member(property, "members");
  const Json& values = member(property, "value");
  return members.is_array() && values_of(members) == values ? members : implied_members(values);
}

void set_class_members(Json& property, Json members) {
  property["value"] = values_of(members);
  if (implied_members(property["value"]) != members) property["members"] = std::move(members);
}

Json kept_in(const Foreign& foreign) {
  if (foreign.json.empty()) return Json::object();
  Result<Json> all = parse_json(foreign.json);
  return all && member(*all, "tiled").is_object() ? std::move((*all)["tiled"]) : Json::object();
}

Foreign keep(const Json& rest) { return {rest.empty() ? "" : cat("{\"tiled\":", json_text(rest), "}")}; }

Foreign keep_id(int id) { return {cat(before_id, id, after_id)}; }

std::optional<int> only_id_in(const Foreign& foreign) {
  const std::string_view text = foreign.json;
  if (text.empty()) return 0;
  if (!text.starts_with(before_id) || !text.ends_with(after_id)) return std::nullopt;
  return parse_integer(text.substr(before_id.size(), text.size() - before_id.size() - after_id.size()));
}

Element::Element(Json node, std::string place) : node_(std::move(node)), place_(std::move(place)) {
  if (!node_.is_object()) refuse(cat("expected a JSON object, not ", node_.type_name()));
}

void Element::expected(std::string_view key, std::string_view what, const Json& found) const {
  const bool brief = found.is_primitive() && node_text(found).size() <= 40;
  refuse(cat("\"", key, "\" must be ", what, ", not ", brief ? json_text(found) : found.type_name()));
}

Json Element::take(std::string_view key) {
  const auto found = node_.find(key);
  if (found == node_.end()) return nullptr;
  Json value = std::move(*found);
  node_.erase(found);
  return value;
}

Json Element::list(std::string_view key) {
  Json value = take(key);
  if (value.is_null()) return Json::array();
  if (!value.is_array()) expected(key, "a list", value);
  return value;
}

std::string Element::text(std::string_view key, std::string_view fallback) {
  const Json value = take(key);
  if (!value.is_null() && !value.is_string()) expected(key, "text", value);
  return std::string(value.is_null() ? fallback : node_text(value));
}

double Element::number(std::string_view key, double fallback) {
  const Json value = take(key);
  if (!value.is_null() && !value.is_number()) expected(key, "a number", value);
  return value.is_null() ? fallback : value.get<double>();
}

int64_t Element::integer(std::string_view key, int64_t low, int64_t high, int64_t fallback) {
  const Json found = take(key);
  if (found.is_null()) return fallback;
  const Json value = found.is_number_float() ? number_node(found.get<double>()) : found;
  if (!value.is_number_integer()) expected(key, "a whole number", value);
  const auto number = value.get<int64_t>();
  if (number < low || number > high || (number < 0 && value.is_number_unsigned()))
    expected(key, cat("from ", low, " to ", high), value);
  return number;
}

int Element::whole(std::string_view key, int fallback) {
  // Half the range, so that the sum of two still fits.
  return static_cast<int>(integer(key, INT_MIN / 2, INT_MAX / 2, fallback));
}

bool Element::flag(std::string_view key, bool fallback) {
  const Json value = take(key);
  if (value.is_number()) return value.get<double>() != 0;
  if (!value.is_null() && !value.is_boolean()) expected(key, "true or false", value);
  return value.is_null() ? fallback : value.get<bool>();
}

std::optional<Color> Element::color(std::string_view key) {
  const std::string written = text(key);
  if (written.empty()) return std::nullopt;
  const std::optional<Color> read = parse_color(written);
  if (!read) expected(key, "a color, #rrggbb or #aarrggbb", written);
  const bool alpha_first = written.size() >= 8;
  return alpha_first ? Color{read->g, read->b, read->a, read->r} : *read;
}

}  // namespace skerry::tiled
