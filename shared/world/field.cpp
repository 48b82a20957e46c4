#include "shared/world/field.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace skerry {
namespace {

template <size_t... Index>
Value blank_of(size_t type, std::index_sequence<Index...> /*all*/) {
  Value value;
  ((type == Index ? void(value.emplace<Index>()) : void()), ...);
  return value;
}

}  // namespace

bool Array::operator==(const Array& other) const { return items == other.items; }
bool Record::operator==(const Record& other) const { return members == other.members; }

Value blank_value(size_t type) {
  return blank_of(type, std::make_index_sequence<std::variant_size_v<Value>>{});
}

const Value* find_field(const Fields& fields, std::string_view name) {
  for (const Field& field : fields) {
    if (field.name == name) return &field.value;
  }
  return nullptr;
}

std::string_view text_of(const Value* value) {
  if (const auto* choice = std::get_if<Choice>(value)) return choice->name;
  if (const auto* text = std::get_if<std::string>(value)) return *text;
  return {};
}

int number_of(const Value* value) {
  if (const auto* flag = std::get_if<bool>(value)) return *flag;
  if (const auto* whole = std::get_if<int64_t>(value))
    return static_cast<int>(std::clamp<int64_t>(*whole, INT32_MIN, INT32_MAX));
  const auto* fraction = std::get_if<double>(value);
  if (!fraction || std::isnan(*fraction)) return 0;
  return static_cast<int>(std::clamp<double>(*fraction, INT32_MIN, INT32_MAX));
}

void set_field(Fields& fields, std::string_view name, Value value) {
  for (Field& field : fields) {
    if (field.name != name) continue;
    field.value = std::move(value);
    return;
  }
  fields.push_back({std::string(name), std::move(value)});
}

}  // namespace skerry
