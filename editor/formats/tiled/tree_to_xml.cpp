#include <pugixml.hpp>
#include <span>

#include "editor/formats/tiled/tree.hpp"
#include "editor/formats/tiled/xml_shape.hpp"

namespace skerry::tiled {
namespace {

/// Attributes go in the order that Tiled's own files have, so that a file saved in place changes little.
constexpr auto attribute_order = std::to_array<std::string_view>({"version",
                                                                  "orientation",
                                                                  "renderorder",
                                                                  "compressionlevel",
                                                                  "firstgid",
                                                                  "source",
                                                                  "id",
                                                                  "tileid",
                                                                  "template",
                                                                  "name",
                                                                  "type",
                                                                  "propertytype",
                                                                  "class",
                                                                  "gid",
                                                                  "x",
                                                                  "y",
                                                                  "trans",
                                                                  "width",
                                                                  "height",
                                                                  "tilewidth",
                                                                  "tileheight",
                                                                  "spacing",
                                                                  "margin",
                                                                  "tilecount",
                                                                  "columns",
                                                                  "infinite",
                                                                  "backgroundcolor",
                                                                  "nextlayerid",
                                                                  "nextobjectid",
                                                                  "rotation",
                                                                  "visible",
                                                                  "locked",
                                                                  "opacity",
                                                                  "tintcolor",
                                                                  "offsetx",
                                                                  "offsety",
                                                                  "encoding"});

bool is_xml_name(std::string_view name) {
  const auto starts = [](char letter) {
    return (letter >= 'a' && letter <= 'z') || (letter >= 'A' && letter <= 'Z') || letter == '_';
  };
  const auto continues = [&](char letter) {
    return starts(letter) || (letter >= '0' && letter <= '9') || letter == '-' || letter == '.' ||
           letter == ':';
  };
  return !name.empty() && starts(name.front()) && std::all_of(name.begin(), name.end(), continues);
}

/// Whether the member is written as a child element, or not at all.
bool is_not_attribute(std::string_view tag, std::string_view key) {
  if (key == "properties" || key == unknown_elements) return true;
  if (key == "type")
    return tag == "map" || tag == "tileset" || tag == "template" || !layer_type_of(tag).empty();
  if (key == "layers") return tag == "map" || tag == "group";
  if (tag == "layer" || tag == "chunk") {
    return among(
        std::to_array<std::string_view>({"data", "chunks", "encoding", "compression", "startx", "starty"}),
        key);
  }
  if (tag == "object" && (key == "text" || among(shape_flags, key) || among(point_lists, key))) return true;
  return std::any_of(image_attributes.begin(), image_attributes.end(),
                     [&](XmlName name) { return name.json == key; }) ||
         std::any_of(xml_children.begin(), xml_children.end(),
                     [&](const XmlChild& child) { return child.key == key && child.parent == tag; });
}

std::string attribute_text(std::string_view key, const Json& value) {
  if (value.is_string()) return value;
  if (value.is_boolean()) return value.get<bool>() ? "1" : "0";
  if (value.is_number_float()) return cat(value.get<double>());
  if (value.is_number()) return cat(value.get<int64_t>());
  if (key != "wangid" && key != "terrain") return json_text(value);
  std::string text;
  for (const Json& index : value) text += cat(",", index == -1 ? "" : json_text(index));
  return text.empty() ? text : text.substr(1);
}

bool is_default(std::string_view tag, std::string_view key, std::string_view text) {
  return std::any_of(xml_defaults.begin(), xml_defaults.end(), [&](const XmlDefault& usual) {
    return usual.key == key && usual.text == text &&
           usual.tag == (layer_type_of(tag).empty() ? tag : "layer");
  });
}

class XmlWriter {
 public:
  std::string text = "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n";
  bool lost_characters = false;

  void element(std::string_view tag, const Json& node) {
    if (node.is_binary()) return lines(node_text(node));
    open(tag, node);
    const std::span table(xml_children);
    children(tag, node, table.first(leading_xml_children));
    properties(member(node, "properties"));
    image(node);
    children(tag, node, table.subspan(leading_xml_children));
    if (tag == "layer") data(node);
    if (tag == "object") shape(node);
    if (tag == "map" || tag == "group") layers(member(node, "layers"));
    for (const Json& unknown : member(node, unknown_elements)) verbatim(node_text(unknown));
    close(tag);
  }

 private:
  void escaped(std::string_view rest) {
    while (!rest.empty()) {
      const std::string_view from = rest;
      const char32_t point = take_code_point(rest);
      const std::string_view bytes = from.substr(0, from.size() - rest.size());
      const size_t markup =
          point < 128 ? std::string_view("<>&\"\t\n\r").find(from.front()) : std::string::npos;
      if (markup != std::string::npos) {
        text += std::array{"&lt;", "&gt;", "&amp;", "&quot;", "&#9;", "&#10;", "&#13;"}[markup];
      } else if (point < ' ' || (point >= 0xFFFD && point <= 0xFFFF)) {
        text += "\uFFFD";
        lost_characters = lost_characters || bytes != "\uFFFD";
      } else {
        text += bytes;
      }
    }
  }

  void new_line() {
    if (std::exchange(in_start_tag_, false)) text += ">\n";
    text.append(depth_, ' ');
  }

  void open(std::string_view tag, const Json& node = Json::object()) {
    new_line();
    text.append("<").append(tag);
    const auto attribute = [&](std::string_view key, const Json& value) {
      if (value.is_null() || !is_xml_name(key) || is_not_attribute(tag, key)) return;
      const std::string written = attribute_text(key, value);
      if (is_default(tag, key, written) && !node.contains("template")) return;
      text.append(" ").append(key).append("=\"");
      escaped(written);
      text += '"';
    };
    std::vector<std::pair<ptrdiff_t, Json::const_iterator>> ranked;
    for (auto item = node.begin(); node.is_object() && item != node.end(); ++item) {
      const auto rank = std::find(attribute_order.begin(), attribute_order.end(), item.key());
      ranked.emplace_back(rank - attribute_order.begin(), item);
    }
    std::stable_sort(ranked.begin(), ranked.end(),
                     [](const auto& a, const auto& b) { return a.first < b.first; });
    for (const auto& [rank, item] : ranked) attribute(item.key(), item.value());
    in_start_tag_ = true;
    ++depth_;
  }

  void close(std::string_view tag) {
    --depth_;
    text += std::exchange(in_start_tag_, false) ? "/>\n" : cat(std::string(depth_, ' '), "</", tag, ">\n");
  }

  void leaf(std::string_view tag, const Json& node = Json::object()) {
    open(tag, node);
    close(tag);
  }

  /// Ends the open element with text of its own.
  void close_after(std::string_view tag, std::string_view content, bool needs_escapes) {
    text += needs_escapes ? ">" : ">\n";
    needs_escapes ? escaped(content) : void(text += content);
    text += cat(needs_escapes ? "" : "\n", "</", tag, ">\n");
    in_start_tag_ = false;
    --depth_;
  }

  void lines(std::string_view ready) {
    for (size_t start = 0; start < ready.size();) {
      const size_t end = std::min(ready.find('\n', start), ready.size());
      new_line();
      text.append(ready, start, end - start) += '\n';
      start = end + 1;
    }
  }

  void verbatim(std::string_view markup) {
    pugi::xml_document check;
    if (!check.load_buffer(markup.data(), markup.size())) return;
    new_line();
    text.append(markup).append("\n");
  }

  void children(std::string_view tag, const Json& node, std::span<const XmlChild> table) {
    for (const XmlChild& child : table) {
      if (child.parent != tag || member(node, child.key).empty()) continue;
      if (!child.many) {
        element(child.tag, member(node, child.key));
        continue;
      }
      if (!child.wrapper.empty()) open(child.wrapper);
      for (const Json& item : member(node, child.key)) element(child.tag, item);
      if (!child.wrapper.empty()) close(child.wrapper);
    }
  }

  void layers(const Json& list) {
    for (const Json& layer : list) {
      for (const XmlName& name : layer_tags) {
        if (node_text(member(layer, "type")) == name.json) element(name.xml, layer);
      }
    }
  }

  void properties(const Json& list) {
    if (list.empty()) return;
    open("properties");
    for (const Json& item : list) property("property", item);
    close("properties");
  }

  void property(std::string_view tag, const Json& node) {
    if (!node.is_object()) return;
    const std::string_view type = node_text(member(node, "type"));
    const Json& value = member(node, "value");
    Json attributes = node;
    attributes.erase("members");
    if (value.is_structured()) attributes.erase("value");
    if (value.is_boolean()) attributes["value"] = json_text(value);
    open(tag, attributes);
    if (type == "class") properties(class_members(node));
    if (type == "list") {
      for (const Json& item : value) property("item", item);
    }
    close(tag);
  }

  void image(const Json& node) {
    if (node_text(member(node, "image")).empty()) return;
    Json attributes = Json::object();
    for (const XmlName& name : image_attributes) attributes[name.xml] = member(node, name.json);
    if (const std::string key(node_text(attributes["trans"])); key.starts_with('#'))
      attributes["trans"] = key.substr(1);
    leaf("image", attributes);
  }

  void shape(const Json& object) {
    for (const std::string_view flag : shape_flags) {
      if (member(object, flag) == true) leaf(flag);
    }
    for (const std::string_view tag : point_lists) {
      if (!object.contains(tag)) continue;
      std::string points;
      for (const Json& point : member(object, tag)) {
        points += cat(points.empty() ? "" : " ", attribute_text("x", member(point, "x")), ",",
                      attribute_text("y", member(point, "y")));
      }
      leaf(tag, {{"points", points}});
    }
    if (Json words = member(object, "text"); words.is_object()) {
      const std::string content(node_text(member(words, "text")));
      words.erase("text");
      open("text", words);
      close_after("text", content, true);
    }
  }

  void close_after_cells(std::string_view tag, const Json& cells, bool as_elements) {
    if (!as_elements) return close_after(tag, node_text(cells), false);
    const std::string_view csv = node_text(cells);
    for (size_t start = 0; start < csv.size();) {
      const size_t end = std::min(csv.find(',', start), csv.size());
      const std::string_view gid = trimmed(csv.substr(start, end - start));
      new_line();
      text += gid == "0" ? "<tile/>\n" : cat("<tile gid=\"", gid, "\"/>\n");
      start = end + 1;
    }
    close(tag);
  }

  void data(const Json& layer) {
    const std::string_view encoding = layer.contains("encoding") ? node_text(layer["encoding"]) : "csv";
    const bool as_elements = encoding == "xml";
    open("data", {{"encoding", as_elements ? Json() : Json(encoding)},
                  {"compression", member(layer, "compression")}});
    if (layer.contains("data")) return close_after_cells("data", layer["data"], as_elements);
    for (const Json& chunk : member(layer, "chunks")) {
      open("chunk", chunk);
      close_after_cells("chunk", member(chunk, "data"), as_elements);
    }
    close("data");
  }

  size_t depth_ = 0;
  bool in_start_tag_ = false;
};

}  // namespace

std::string xml_text(const Json& tree, Output& output) {
  XmlWriter writer;
  writer.element(node_text(member(tree, "type")), tree);
  if (writer.lost_characters)
    output.note("XML cannot hold control characters, so they were written as U+FFFD; TMJ keeps them");
  return std::move(writer.text);
}

}  // namespace skerry::tiled
