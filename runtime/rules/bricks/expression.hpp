#pragma once

#include <optional>

#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {

/// Reads an expression a symbol at a time. The rules round each number and each sum to a double, which
/// IEEE 754 makes the same on every platform.
class Reading {
 public:
  void add(char symbol);

  /// Of the symbols so far.
  double value() const { return sum_ + term(); }
  /// The number being read, with its sign; zero between numbers.
  double term() const;
  bool in_number() const { return in_number_; }
  /// Whether the next digit would count against the value.
  bool negative() const { return negative_; }
  /// Two readings that add the same go on in the same way.
  void hash(Hasher& hasher) const;

 private:
  static constexpr int limb_bits = 48;

  double sum_ = 0;
  std::array<uint64_t, 3> number_{};  ///< Exact for a container's 40 digits. The lowest limb is first.
  bool negative_ = false;
  bool in_number_ = false;
};

/// The container's symbols, as they are read.
std::string content_of(const Layout& layout, int container);
double value_of(std::string_view content);
/// With each run of signs reduced to one, and each number less one leading zero.
std::string shown_expression(std::string_view content);
/// Absent for a value that is too large to show.
std::optional<int> shown_value(std::string_view content);
bool meets_target(const Layout& layout, const Targets& targets, int container);
bool meets_targets(const Layout& layout, const Targets& targets);

}  // namespace skerry::bricks
