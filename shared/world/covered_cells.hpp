#pragma once

#include <functional>

#include "shared/world/entity.hpp"

namespace skerry {

/// Calls `visit(first, length)` for each run along a row of the cells `within` whose middles lie inside the
/// entity's shape, once that is moved by `offset`. Points and paths cover nothing.
void for_each_covered_run(const Entity& entity, Vec2 offset, Size cell_size, Rect within,
                          const std::function<void(Point first, int length)>& visit);

}  // namespace skerry
