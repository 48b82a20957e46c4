#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "editor/io/failure.hpp"
#include "editor/io/json.hpp"
#include "shared/base/color.hpp"
#include "shared/base/text.hpp"

/// Reading another editor's JSON, with errors that name the place. These throw `Failure`.
namespace skerry::importing {

/// The member, or null. `node` may be anything.
const Json& member(const Json& node, std::string_view key);
/// The text of a string or of a binary node.
std::string_view node_text(const Json& node);
/// Whole numbers are written without a fraction.
Json number_node(double number);

/// A JSON object, being read. Reading a member removes it, so what Skerry does not model remains.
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

}  // namespace skerry::importing
