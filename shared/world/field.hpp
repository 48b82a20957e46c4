#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <variant>
#include <vector>

#include "shared/base/color.hpp"
#include "shared/base/geometry.hpp"
#include "shared/base/id.hpp"

namespace skerry {

/// One option of an enum.
struct Choice {
  std::string name;
  bool operator==(const Choice&) const = default;
};

struct EntityRef {
  Id map;
  Id entity;  ///< Absent to mean the map as a whole.
  bool operator==(const EntityRef&) const = default;
};

struct MapRef {
  Id map;
  bool operator==(const MapRef&) const = default;
};

/// A path that an imported property holds. Skerry never opens it.
struct FileName {
  std::string path;
  bool operator==(const FileName&) const = default;
};

struct Field;
using Fields = std::vector<Field>;

/// Unnamed fields, in order.
struct Array {
  Fields items;
  bool operator==(const Array&) const;
};

/// Named fields inside a field, as Tiled's class properties are.
struct Record {
  Fields members;
  bool operator==(const Record&) const;
};

/// A `Point` is a cell of the map.
using Value = std::variant<bool, int64_t, double, std::string, Color, Choice, Point, EntityRef, MapRef,
                           FileName, Array, Record>;

/// The names of `Value`'s alternatives, in project files and in the editor.
inline constexpr std::array<std::string_view, std::variant_size_v<Value>> value_type_names{
    "bool", "int", "float", "text", "color", "enum", "point", "entity", "map", "file", "array", "record"};

/// The zero value of the alternative with that index.
Value blank_value(size_t type);

struct Field {
  std::string name;
  Value value;
  std::string type_name{};  ///< The enum or class that the value belongs to in the format it came from.
  bool operator==(const Field&) const = default;
};

const Value* find_field(const Fields& fields, std::string_view name);
void set_field(Fields& fields, std::string_view name, Value value);

/// Imports bring enums as texts and whole numbers as fractions, so these read either. A number is held to
/// what an `int` can take, and anything else reads as empty or zero.
std::string_view text_of(const Value* value);
int number_of(const Value* value);

/// The field's value, if there is one and it is a `T`.
template <class T>
const T* field_as(const Fields& fields, std::string_view name) {
  return std::get_if<T>(find_field(fields, name));
}

/// Data of another format that Skerry does not use, kept for the way back out: a JSON object in compact
/// form with sorted keys, or empty. Each importer uses one key ("tiled").
struct Foreign {
  std::string json;
  bool operator==(const Foreign&) const = default;
};

}  // namespace skerry
