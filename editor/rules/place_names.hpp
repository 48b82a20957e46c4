#pragma once

#include <optional>
#include <string>

#include "shared/base/text.hpp"
#include "shared/world/map.hpp"

/// How messages name a place in a world.
namespace skerry {

/// "cell 3,4".
inline std::string cell_name(Point cell) { return cat("cell ", cell.x, ",", cell.y); }

/// `map "Cove"`, or `map "Cove", cell 3,4`.
inline std::string place_in(const Map& map, std::optional<Point> cell = std::nullopt) {
  return cat("map \"", map.name, "\"", cell ? ", " + cell_name(*cell) : "");
}

inline Error refusal_at(const Map& map, Point cell, std::string cause) {
  return {"", place_in(map, cell), std::move(cause)};
}

}  // namespace skerry
