#include <pugixml.hpp>
#include <sstream>

#include "editor/formats/tiled/tree.hpp"
#include "editor/formats/tiled/xml_shape.hpp"

namespace skerry::tiled {
namespace {

constexpr int max_depth = 90;

constexpr auto number_attributes = std::to_array<std::string_view>({"id",
                                                                    "x",
                                                                    "y",
                                                                    "width",
                                                                    "height",
                                                                    "gid",
                                                                    "rotation",
                                                                    "tileid",
                                                                    "duration",
                                                                    "opacity",
                                                                    "offsetx",
                                                                    "offsety",
                                                                    "parallaxx",
                                                                    "parallaxy",
                                                                    "firstgid",
                                                                    "tilewidth",
                                                                    "tileheight",
                                                                    "tilecount",
                                                                    "columns",
                                                                    "margin",
                                                                    "spacing",
                                                                    "probability",
                                                                    "tile",
                                                                    "pixelsize",
                                                                    "skewx",
                                                                    "skewy",
                                                                    "nextlayerid",
                                                                    "nextobjectid",
                                                                    "hexsidelength",
                                                                    "compressionlevel",
                                                                    "parallaxoriginx",
                                                                    "parallaxoriginy"});
constexpr auto flag_attributes = std::to_array<std::string_view>(
    {"visible", "locked", "infinite", "repeatx", "repeaty", "bold", "italic", "underline", "strikeout",
     "kerning", "wrap", "hflip", "vflip", "dflip", "rotate", "preferuntransformed"});

// Text that is not what it should be stays text, for the reader of the tree to refuse with its place.
Json number_of(std::string_view text) {
  const std::string_view digits = trimmed(text);
  if (const auto whole = parse_integer<int64_t>(digits)) return *whole;
  const std::optional<double> number = plain_number(digits);
  return number ? number_node(*number) : Json(text);
}

Json flag_of(std::string_view text) {
  const std::string word = lower_case(trimmed(text));
  if (word == "1" || word == "true") return true;
  if (word == "0" || word == "false") return false;
  return text;
}

/// "1,,2" with -1 for the gap, or the eight hexadecimal digits of a Wang id from before Tiled 1.5.
Json indices_of(std::string_view text) {
  Json list = Json::array();
  if (const auto packed =
          text.starts_with("0x") ? parse_integer<uint32_t>(text.substr(2), 16) : std::nullopt) {
    for (int i = 0; i < 8; ++i) list.push_back(*packed >> (4 * i) & 15);
    return list;
  }
  for (size_t start = 0; start <= text.size();) {
    const size_t end = std::min(text.find(',', start), text.size());
    list.push_back(parse_integer(trimmed(text.substr(start, end - start))).value_or(-1));
    start = end + 1;
  }
  return list;
}

Json attribute_value(std::string_view name, std::string_view text) {
  if (among(number_attributes, name)) return number_of(text);
  if (among(flag_attributes, name)) return flag_of(text);
  return name == "wangid" || name == "terrain" ? indices_of(text) : Json(text);
}

Json attributes_of(pugi::xml_node node) {
  Json out = Json::object();
  for (const pugi::xml_attribute attribute : node.attributes())
    out[attribute.name()] = attribute_value(attribute.name(), attribute.value());
  if (out.contains("template") || out.contains("source")) return out;
  const std::string_view type = layer_type_of(node.name());
  if (!type.empty()) out["type"] = type;
  for (const XmlDefault& usual : xml_defaults) {
    if (usual.tag == (type.empty() ? node.name() : "layer") && !out.contains(usual.key))
      out[usual.key] = attribute_value(usual.key, usual.text);
  }
  return out;
}

void limit_depth(int depth) {
  if (depth > max_depth) fail("", cat("the XML nests more than ", max_depth, " deep"));
}

Json properties_of(pugi::xml_node parent, const char* tag, int depth) {
  limit_depth(depth);
  Json list = Json::array();
  for (const pugi::xml_node node : parent.children(tag)) {
    Json& property = list.emplace_back(attributes_of(node));
    const std::string type(node_text(property["type"]));
    const std::string_view text = node.attribute("value").as_string(node.text().get());
    if (type == "class") {
      // Each level copies those inside it, so these count for more.
      set_class_members(property, properties_of(node.child("properties"), "property", depth + 5));
    } else if (type == "list") {
      property["value"] = properties_of(node, "item", depth + 1);
    } else if (type == "int" || type == "float" || type == "object") {
      property["value"] = number_of(text.empty() ? "0" : text);
    } else {
      property["value"] = type == "bool" ? flag_of(text.empty() ? "0" : text) : Json(text);
    }
  }
  return list;
}

Json points_of(std::string_view text) {
  Json points = Json::array();
  for (const std::string_view pair : split(text)) {
    const size_t comma = std::min(pair.find(','), pair.size() - 1);
    points.push_back({{"x", number_of(pair.substr(0, comma))}, {"y", number_of(pair.substr(comma + 1))}});
  }
  return points;
}

void add_image(Json& out, pugi::xml_node image) {
  for (const XmlName& name : image_attributes) {
    const pugi::xml_attribute attribute = image.attribute(name.xml);
    if (attribute) out[name.json] = attribute_value(name.xml, attribute.value());
  }
  if (const std::string_view key = node_text(member(out, "transparentcolor")); key.size() == 6)
    out["transparentcolor"] = cat("#", key);
  if (const pugi::xml_node data = image.child("data"))
    out["image"] = cat("data:image/", image.attribute("format").value(), ";base64,", data.text().get());
}

Json cells_of(pugi::xml_node holder, std::string_view encoding) {
  const std::string_view text = holder.text().get();
  if (encoding != "xml") return encoding == "csv" ? csv_node(text) : Json(text);
  std::string csv;
  for (const pugi::xml_node tile : holder.children("tile"))
    csv.append(tile.attribute("gid").as_string("0")).append(",");
  return csv_node(csv);
}

void add_data(Json& layer, pugi::xml_node data) {
  const std::string_view encoding = data.attribute("encoding").as_string("xml");
  layer["encoding"] = encoding;
  if (data.attribute("compression")) layer["compression"] = data.attribute("compression").value();
  for (const pugi::xml_node node : data.children("chunk"))
    layer["chunks"].emplace_back(attributes_of(node))["data"] = cells_of(node, encoding);
  if (!data.child("chunk")) layer["data"] = cells_of(data, encoding);
}

/// The children that the table cannot describe. Returns whether it was one.
bool add_special(Json& out, std::string_view parent, pugi::xml_node child, int depth) {
  const std::string_view tag = child.name();
  if (tag == "properties") {
    out[tag] = properties_of(child, "property", depth);
  } else if (tag == "image") {
    add_image(out, child);
  } else if (parent == "layer" && tag == "data") {
    add_data(out, child);
  } else if (parent == "object" && among(shape_flags, tag)) {
    out[tag] = true;
  } else if (parent == "object" && among(point_lists, tag)) {
    out[tag] = points_of(child.attribute("points").value());
  } else if (parent == "object" && tag == "text") {
    (out[tag] = attributes_of(child))["text"] = child.text().get();
  } else {
    return false;
  }
  return true;
}

void append_to(Json& out, std::string_view key, Json item) {
  Json& list = out[key];
  if (!list.is_array()) list = Json::array();
  list.push_back(std::move(item));
}

/// Returns whether the child was a plain object.
bool add_plain(Json& out, pugi::xml_node child, PlainObjects& plain) {
  std::optional<PlainObject> object =
      child.name() == std::string_view("object") ? plain_from_xml(child) : std::nullopt;
  if (!object) return false;
  append_to(out, "objects", ~std::ssize(plain));
  plain.push_back(std::move(*object));
  return true;
}

/// `plain` is handed down only from the map to its layers.
Json element_of(pugi::xml_node node, int depth, PlainObjects* plain = nullptr) {
  limit_depth(depth);
  Json out = attributes_of(node);
  const std::string_view parent = node.name();
  for (const pugi::xml_node child : node.children()) {
    if (plain && parent == "objectgroup" && add_plain(out, child, *plain)) continue;
    if (child.type() != pugi::node_element || add_special(out, parent, child, depth)) continue;
    const std::string_view tag = child.name();
    const auto known = std::find_if(xml_children.begin(), xml_children.end(), [&](const XmlChild& entry) {
      return entry.parent == parent && (entry.wrapper.empty() ? entry.tag : entry.wrapper) == tag;
    });
    if ((parent == "map" || parent == "group") && !layer_type_of(tag).empty()) {
      append_to(out, "layers", element_of(child, depth + 1, plain));
    } else if (known == xml_children.end()) {
      std::ostringstream text;
      child.print(text, "", pugi::format_raw);
      append_to(out, unknown_elements, text.str());
    } else if (!known->many) {
      out[known->key] = element_of(child, depth + 1);
    } else if (known->wrapper.empty()) {
      append_to(out, known->key, element_of(child, depth + 1));
    } else {
      for (const pugi::xml_node item : child.children()) {
        if (item.name() == known->tag) append_to(out, known->key, element_of(item, depth + 1));
      }
    }
  }
  return out;
}

}  // namespace

Json tree_from_xml(std::string text, const Path& file, PlainObjects* plain) {
  pugi::xml_document document;
  const pugi::xml_parse_result result = document.load_buffer_inplace(
      text.data(), text.size(), pugi::parse_default | pugi::parse_ws_pcdata_single);
  // Parsing in place spares a copy of the cells but changes the text, so lines are counted in the file.
  if (!result) {
    fail(place_in_text(must(read_file(file)), result.offset),
         cat("not valid XML: ", lower_case(result.description())));
  }
  Json tree = element_of(document.document_element(), 0, plain);
  tree["type"] = document.document_element().name();
  return tree;
}

}  // namespace skerry::tiled
