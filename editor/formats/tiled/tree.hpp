#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/formats/importing/element.hpp"
#include "editor/formats/output.hpp"
#include "editor/formats/tiled/plain_objects.hpp"
#include "editor/io/failure.hpp"
#include "editor/io/json.hpp"
#include "shared/base/text.hpp"
#include "shared/world/field.hpp"

/// A Tiled file as a tree in the shape of Tiled's JSON format. XML is translated to and from that shape, so
/// the mapping to Skerry's model is written once. A list of gids is one binary node that holds its CSV text,
/// and so is an object whose text is ready to be written.
namespace skerry::tiled {

using importing::Element;
using importing::member;
using importing::node_text;
using importing::number_node;

enum class Syntax { xml, json };
/// By the extension.
Syntax syntax_of(const Path& file);

/// The file's tree. Fails unless it is a `type`: "map", "tileset", "template" or "world".
/// If there is a list for them, the plain objects of a map's layers go there.
Json read_tree(const Path& file, std::string_view type, PlainObjects* plain = nullptr);
std::string tree_text(const Json& tree, Syntax syntax, Output& output);

Json tree_from_xml(std::string text, const Path& file, PlainObjects* plain);
Json tree_from_json(std::string text, PlainObjects* plain);
std::string xml_text(const Json& tree, Output& output);
std::string json_file_text(const Json& tree);

Json csv_node(std::string_view text);
/// The node's number if that is from 1 to `high`, and otherwise 0.
int number_in(const Json& node, int high);
/// "#rrggbb", or "#aarrggbb" unless it is opaque.
std::string argb_text(Color color);

/// The members of a class property, as a list of properties.
Json class_members(const Json& property);
/// Tiled's JSON has no types for members. Where the values do not imply them, a "members" key is added.
void set_class_members(Json& property, Json members);

/// What an import kept for the way back out; an object, which may be empty.
Json kept_in(const Foreign& foreign);
Foreign keep(const Json& rest);
/// The same for an object that keeps nothing but its id, which is 0 if it keeps nothing at all.
Foreign keep_id(int id);
std::optional<int> only_id_in(const Foreign& foreign);

}  // namespace skerry::tiled
