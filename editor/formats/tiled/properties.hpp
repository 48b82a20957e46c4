#pragma once

#include <unordered_map>

#include "editor/formats/tiled/tree.hpp"

namespace skerry::tiled {

/// The Tiled id of each entity in a map. A tileset has no map and no entities.
struct ObjectIds {
  Id map;
  std::unordered_map<int, Id> entity_of;        ///< For reading.
  std::unordered_map<uint64_t, int> number_of;  ///< For writing, by the value of the entity's id.
};

/// A text as the type of `like`, if that is one that is written as text. Otherwise it stays a text.
Value text_as(const std::string& text, const Value& like);

/// Takes the element's "properties".
Fields read_properties(Element& owner, const ObjectIds& objects);
void write_properties(Json& owner, const Fields& fields, const ObjectIds& objects);

}  // namespace skerry::tiled
