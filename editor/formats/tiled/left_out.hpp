#pragma once

#include <string>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

/// A world as one Tiled file can hold it.
struct Fitted {
  World world;
  std::vector<std::string> left_out;  ///< In the designer's words, as "songs". Sorted.
};

/// The file holds `map`, or else the first, and is called `name`. A member that the schema gains counts as
/// left out until this is told that it travels, so nothing new is ever lost without a word.
Fitted fit_to_tiled(World world, Id map, const std::string& name);

}  // namespace skerry
