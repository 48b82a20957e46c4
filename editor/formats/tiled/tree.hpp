#pragma once

#include <optional>
#include <string>
#include <string_view>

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
/// The text of a string or of a CSV node.
std::string_view node_text(const Json& node);
/// Whole numbers are written without a fraction.
Json number_node(double number);
/// "#rrggbb", or "#aarrggbb" unless it is opaque.
std::string argb_text(Color color);
/// The member, or null. `node` may be anything.
const Json& member(const Json& node, std::string_view key);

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

/// An object of the tree, being read. Reading a member removes it, so what Skerry does not model remains.
class Element {
 public:
  Element(Json node, std::string place);

  bool has(std::string_view key) const { return !member(node_, key).is_null(); }
  Json take(std::string_view key);
  Json list(std::string_view key);
  std::string text(std::string_view key, std::string_view fallback = {});
  double number(std::string_view key, double fallback = 0);
  int64_t integer(std::string_view key, int64_t low, int64_t high, int64_t fallback = 0);
  int whole(std::string_view key, int fallback = 0);
  bool flag(std::string_view key, bool fallback = false);
  std::optional<Color> color(std::string_view key);

  Json& rest() { return node_; }
  const std::string& place() const { return place_; }
  /// The place of a part of this element.
  std::string inside(std::string_view part) const { return cat(place_, place_.empty() ? "" : ", ", part); }
  void call(std::string place) { place_ = std::move(place); }
  [[noreturn]] void refuse(std::string cause) const { fail(place_, std::move(cause)); }

 private:
  [[noreturn]] void expected(std::string_view key, std::string_view what, const Json& found) const;

  Json node_;
  std::string place_;
};

}  // namespace skerry::tiled
