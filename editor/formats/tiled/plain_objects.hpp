#pragma once

#include <deque>
#include <optional>
#include <string>
#include <string_view>

#include "shared/world/entity.hpp"

namespace pugi {
class xml_node;
}

/// Most objects have only a name, a class, a shape and simple properties. A node for each of their members
/// would cost more than all the rest of a conversion, so these go between text and entities without the tree.
/// Whatever is not plain, or is wrong, takes the way through the tree, which has the only error messages.
namespace skerry::tiled {

/// Tiled's names for the first alternatives of `Value`, and for each `Shape`.
inline constexpr std::array<std::string_view, 4> plain_type_names{"bool", "int", "float", "string"};
inline constexpr std::array<std::string_view, 5> plain_shape_names{"point", "", "ellipse", "polygon",
                                                                   "polyline"};

struct PlainObject {
  int id = 0;
  uint32_t gid = 0;
  Entity entity{.shape = Shape::rectangle};  ///< At the position that the file states, and with no tile.

  /// Each returns false for a member that a plain object does not have.
  bool set_number(std::string_view key, double value);
  bool set_text(std::string_view key, std::string_view value);
  bool set_shape(std::string_view key);
};

/// In the tree, each is the number `~index`, as a list of gids is.
using PlainObjects = std::deque<PlainObject>;

/// The whole of the text as a finite number.
std::optional<double> plain_number(std::string_view text);
std::optional<PlainObject> plain_from_xml(const pugi::xml_node& node);
std::optional<PlainObject> plain_from_json(std::string_view text);

/// Whether the writers below can say all of the entity's names and fields.
bool is_plain_object(const Entity& entity);
/// The object's text as the tree's writer would have it, with no indent and no line break at the end.
std::string plain_xml(const PlainObject& object);
std::string plain_json(const PlainObject& object);

}  // namespace skerry::tiled
