#include "editor/formats/tiled/tree.hpp"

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

int number_in(const Json& node, int high) {
  return node.is_number() && node >= 1 && node <= high ? node.get<int>() : 0;
}

std::string argb_text(Color color) {
  return cat("#", color.a == 255 ? "" : hex(color.a, 2), hex(color.r, 2), hex(color.g, 2), hex(color.b, 2));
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

}  // namespace skerry::tiled
