#include "editor/formats/importing/element.hpp"

#include <climits>
#include <cmath>

namespace skerry::importing {

const Json& member(const Json& node, std::string_view key) {
  static const Json null;
  const auto found = node.find(key);
  return found == node.end() ? null : *found;
}

std::string_view node_text(const Json& node) {
  if (node.is_string()) return node.get_ref<const std::string&>();
  if (!node.is_binary()) return {};
  return {reinterpret_cast<const char*>(node.get_binary().data()), node.get_binary().size()};
}

Json number_node(double number) {
  if (std::abs(number) < 1e15 && number == std::floor(number)) return static_cast<int64_t>(number);
  return number;
}

Element::Element(Json node, std::string place) : node_(std::move(node)), place_(std::move(place)) {
  if (!node_.is_object()) refuse(cat("expected a JSON object, not ", node_.type_name()));
}

void Element::expected(std::string_view key, std::string_view what, const Json& found) const {
  const bool brief = found.is_primitive() && node_text(found).size() <= 40;
  refuse(cat("\"", key, "\" must be ", what, ", not ", brief ? json_text(found) : found.type_name()));
}

Json Element::take(std::string_view key) {
  const auto found = node_.find(key);
  if (found == node_.end()) return nullptr;
  Json value = std::move(*found);
  node_.erase(found);
  return value;
}

Json Element::list(std::string_view key) {
  Json value = take(key);
  if (value.is_null()) return Json::array();
  if (!value.is_array()) expected(key, "a list", value);
  return value;
}

std::string Element::text(std::string_view key, std::string_view fallback) {
  const Json value = take(key);
  if (!value.is_null() && !value.is_string()) expected(key, "text", value);
  return std::string(value.is_null() ? fallback : node_text(value));
}

double Element::number(std::string_view key, double fallback) {
  const Json value = take(key);
  if (!value.is_null() && !value.is_number()) expected(key, "a number", value);
  return value.is_null() ? fallback : value.get<double>();
}

int64_t Element::integer(std::string_view key, int64_t low, int64_t high, int64_t fallback) {
  const Json found = take(key);
  if (found.is_null()) return fallback;
  const Json value = found.is_number_float() ? number_node(found.get<double>()) : found;
  if (!value.is_number_integer()) expected(key, "a whole number", value);
  const auto number = value.get<int64_t>();
  if (number < low || number > high || (number < 0 && value.is_number_unsigned()))
    expected(key, cat("from ", low, " to ", high), value);
  return number;
}

int Element::whole(std::string_view key, int fallback) {
  // Half the range, so that the sum of two still fits.
  return static_cast<int>(integer(key, INT_MIN / 2, INT_MAX / 2, fallback));
}

bool Element::flag(std::string_view key, bool fallback) {
  const Json value = take(key);
  if (value.is_number()) return value.get<double>() != 0;
  if (!value.is_null() && !value.is_boolean()) expected(key, "true or false", value);
  return value.is_null() ? fallback : value.get<bool>();
}

std::optional<Color> Element::color(std::string_view key) {
  const std::string written = text(key);
  if (written.empty()) return std::nullopt;
  const std::optional<Color> read = parse_color(written);
  if (!read) expected(key, "a color, #rrggbb or #aarrggbb", written);
  const bool alpha_first = written.size() >= 8;
  return alpha_first ? Color{read->g, read->b, read->a, read->r} : *read;
}

}  // namespace skerry::importing
