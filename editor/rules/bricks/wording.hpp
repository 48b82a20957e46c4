#pragma once

#include "runtime/rules/bricks/expression.hpp"
#include "shared/base/text.hpp"

namespace skerry::bricks {

inline constexpr std::array<std::string_view, container_count> container_names{"left", "middle", "right"};

/// As "10-6 = 4".
inline std::string equation_of(const Layout& layout, int container) {
  const std::string content = content_of(layout, container);
  const std::optional<int> value = shown_value(content);
  return cat(shown_expression(content), " = ", value ? cat(*value) : cat(value_of(content)));
}

}  // namespace skerry::bricks
