#include "runtime/rules/bricks/expression.hpp"

#include <bit>

namespace skerry::bricks {

void Reading::add(char symbol) {
  if (symbol == '+' || symbol == '-') {
    if (in_number_) {
      const double sum = value();
      *this = {};
      sum_ = sum;
    }
    negative_ = negative_ != (symbol == '-');
    return;
  }
  in_number_ = true;
  uint64_t carry = symbol - '0';
  for (uint64_t& limb : number_) {
    carry += limb * 10;
    limb = carry & ((uint64_t{1} << limb_bits) - 1);
    carry >>= limb_bits;
  }
}

double Reading::term() const {
  uint64_t top = number_[0];
  double scale = negative_ ? -1 : 1;
  if (number_[1] || number_[2]) {
    // The top 64 bits, the last of them set if any below is, round just as all of them would.
    top = number_[2];
    for (int bit = 2 * limb_bits - 1; bit >= 0; --bit) {
      const bool full = top >> 63;
      top = (full ? top : top << 1) | (number_[bit / limb_bits] >> bit % limb_bits & 1);
      if (full) scale *= 2;
    }
  }
  return static_cast<double>(top) * scale;
}

void Reading::hash(Hasher& hasher) const {
  hasher.add(std::bit_cast<int64_t>(sum_));
  hasher.add(static_cast<int64_t>(number_[0] << 2 | negative_ << 1 | in_number_));
  if (number_[1] || number_[2]) hasher.add(static_cast<int64_t>(scramble(number_[1]) + number_[2]));
}

std::string content_of(const Layout& layout, int container) {
  std::string content;
  for (int slot = container * container_slots; container_of(slot) == container; ++slot) {
    if (layout[slot]) content += layout[slot].symbol;
  }
  return content;
}

double value_of(std::string_view content) {
  Reading reading;
  for (const char symbol : content) reading.add(symbol);
  return reading.value();
}

std::string shown_expression(std::string_view content) {
  const auto is_digit = [&](size_t at) { return at < content.size() && content[at] >= '0'; };
  std::string shown;
  Reading reading;
  for (size_t at = 0; at < content.size(); reading.add(content[at++])) {
    if (!is_digit(at)) continue;
    const bool first = !reading.in_number();
    if (first && (reading.negative() || !shown.empty())) shown += reading.negative() ? '-' : '+';
    if (!first || content[at] != '0' || !is_digit(at + 1)) shown += content[at];
  }
  return shown.empty() ? "0" : shown;
}

std::optional<int> shown_value(std::string_view content) {
  constexpr double largest = 10000;
  const double value = value_of(content);
  return value >= -largest && value <= largest ? std::optional(static_cast<int>(value)) : std::nullopt;
}

bool meets_target(const Layout& layout, const Targets& targets, int container) {
  return value_of(content_of(layout, container)) == targets[container];
}

bool meets_targets(const Layout& layout, const Targets& targets) {
  for (int container = 0; container < container_count; ++container) {
    if (!meets_target(layout, targets, container)) return false;
  }
  return true;
}

}  // namespace skerry::bricks
