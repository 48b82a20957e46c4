#include <algorithm>

#include "editor/formats/importing/json_scan.hpp"
#include "editor/formats/tiled/tree.hpp"

namespace skerry::tiled {
namespace {

using importing::string_end;

struct Span {
  size_t start = 0;
  size_t size = 0;
  size_t index = 0;  ///< In the list of spans or, for an object, of plain objects.
};

bool leads_to_cells(std::string_view key) { return key == "layers" || key == "chunks"; }

/// Finds the plain objects in the list that opens at `at`, and returns where the list closes.
size_t find_plain_objects(std::string_view text, size_t at, std::vector<Span>& spans, PlainObjects& plain) {
  size_t start = at;
  for (size_t depth = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') at = string_end(text, at);
    if ((letter == '{' || letter == '[') && ++depth == 2) start = at;
    if (letter != '}' && letter != ']') continue;
    if (--depth == 0) break;
    std::optional<PlainObject> object =
        depth == 1 ? plain_from_json(text.substr(start, at + 1 - start)) : std::nullopt;
    if (!object) continue;
    spans.push_back({start, at + 1 - start, plain.size()});
    plain.push_back(std::move(*object));
  }
  return at;
}

/// The "data" arrays of layers and chunks, brackets included. A node for each gid would cost more than all
/// the rest of an import, so these never reach the tree. Nor do plain objects.
std::vector<Span> find_spans(std::string_view text, PlainObjects* plain) {
  std::vector<Span> lists;
  std::string_view key;
  size_t depth = 0;
  size_t on_path = 0;  // How many of the open brackets are the root, or layers and chunks in it.
  for (size_t at = 0; at < text.size(); ++at) {
    const char letter = text[at];
    const bool list_of_layer = letter == '[' && depth == on_path && depth > 1 && depth % 2 == 1;
    if (letter == '"') {
      const size_t end = string_end(text, at);
      key = text.substr(at + 1, end - at - 1);
      at = end;
    } else if (list_of_layer && key == "objects" && plain) {
      at = find_plain_objects(text, at, lists, *plain);
    } else if (list_of_layer && key == "data") {
      const size_t end = text.find(']', at);
      if (end == std::string_view::npos)
        fail(place_in_text(text, at), "not valid JSON: this list never ends");
      lists.push_back({at, end + 1 - at, lists.size()});
      at = end;
    } else if (letter == '{' || letter == '[') {
      if (depth == on_path && (depth % 2 == 0 ? letter == '{' : letter == '[' && leads_to_cells(key)))
        ++on_path;
      ++depth;
    } else if ((letter == '}' || letter == ']') && depth > 0) {
      on_path = std::min(on_path, --depth);
    }
  }
  return lists;
}

void attach_gid_lists(Json& node, std::string_view text, const std::vector<Span>& lists) {
  if (!node.is_object()) return;
  for (const auto& [key, value] : node.items()) {
    if (key == "data" && value.is_number_integer() && value < 0 && ~value.get<size_t>() < lists.size()) {
      const Span list = lists[~value.get<size_t>()];
      value = csv_node(text.substr(list.start + 1, list.size - 2));
    } else if (leads_to_cells(key) && value.is_array()) {
      for (Json& item : value) attach_gid_lists(item, text, lists);
    }
  }
}

/// The error again, with its line and column as they are in the whole text.
Error placed_error(std::string text, const std::vector<Span>& lists) {
  for (const Span list : lists) {
    if (text[list.start] != '[') continue;
    char* const inside = &text[list.start + 1];
    std::replace_if(inside, inside + list.size - 2, [](char letter) { return letter != '\n'; }, ' ');
  }
  return parse_json(text).error();
}

/// Before Tiled 1.2, properties and tiles were objects with names and ids as their keys.
void modernize(Json& node) {
  if (!node.is_object()) return;
  if (member(node, "tiles").is_object() || member(node, "tileproperties").is_object()) {
    Json by_id = member(node, "tiles").is_object() ? node["tiles"] : Json::object();
    for (const auto& [id, values] : member(node, "tileproperties").items()) {
      by_id[id]["properties"] = values;
      by_id[id]["propertytypes"] = member(member(node, "tilepropertytypes"), id);
    }
    node["tiles"] = Json::array();
    for (const auto& [id, tile] : by_id.items()) {
      tile["id"] = parse_integer(id).value_or(-1);
      node["tiles"].push_back(std::move(tile));
    }
  }
  if (member(node, "properties").is_object()) {
    Json list = class_members({{"value", node["properties"]}});
    for (Json& property : list) {
      const Json& type = member(member(node, "propertytypes"), node_text(property["name"]));
      if (type.is_string()) property["type"] = type;
    }
    node["properties"] = std::move(list);
  }
  for (const char* key : {"propertytypes", "tileproperties", "tilepropertytypes"}) node.erase(key);
  for (const char* key : {"layers", "objects", "tilesets", "tiles"}) {
    if (!member(node, key).is_array()) continue;
    for (Json& item : node[key]) modernize(item);
  }
}

void write_spread(std::string& out, const Json& node, const std::string& indent);

/// Layers and tilesets get a line for each member; objects, tiles and properties get a line each.
void write_list(std::string& out, const Json& items, bool spread, const std::string& indent) {
  const char* separator = "[\n";
  for (const Json& item : items) {
    out.append(std::exchange(separator, ",\n")).append(indent).append(" ");
    if (spread && item.is_object() && !item.empty()) {
      write_spread(out, item, indent + " ");
    } else {
      item.is_binary() ? out += node_text(item) : out += json_text(item);
    }
  }
  out += cat("\n", indent, "]");
}

void write_spread(std::string& out, const Json& node, const std::string& indent) {
  const char* separator = "{\n";
  for (const auto& [key, value] : node.items()) {
    out += cat(std::exchange(separator, ",\n"), indent, " ", json_quoted(key), ": ");
    if (value.is_binary()) {
      out.append("[\n").append(node_text(value)).append("]");
    } else if (value.is_array() && !value.empty() &&
               (value.front().is_object() || value.front().is_binary())) {
      write_list(out, value, leads_to_cells(key) || key == "tilesets", indent + " ");
    } else {
      out += json_text(value);
    }
  }
  out += cat("\n", indent, "}");
}

}  // namespace

Json tree_from_json(std::string text, PlainObjects* plain) {
  const std::vector<Span> lists = find_spans(text, plain);
  std::string rest;
  size_t copied = 0;
  for (const Span span : lists) {
    // Each leaves its index behind, made negative so that no honest "data" looks like one.
    rest.append(text, copied, span.start - copied).append(cat(" -", span.index + 1, " "));
    copied = span.start + span.size;
  }
  Result<Json> tree = parse_json(rest.append(text, copied));
  if (!tree) fail(placed_error(std::move(text), lists));
  attach_gid_lists(*tree, text, lists);
  modernize(*tree);
  return std::move(*tree);
}

std::string json_file_text(const Json& tree) {
  std::string out;
  write_spread(out, tree, "");
  out += '\n';
  return out;
}

}  // namespace skerry::tiled
