#pragma once

#include <string>
#include <vector>

#include "shared/base/geometry.hpp"
#include "shared/base/id.hpp"

namespace skerry {

/// The size limit of a js13k entry.
inline constexpr int default_budget = 13312;

/// A tileset, song or color set, and the one that ships in its place.
struct Swap {
  Id from;
  Id to;

  bool operator==(const Swap&) const = default;
};

/// A saved way to export the world.
struct Edition {
  std::string name;
  int budget = default_budget;  ///< In pack bytes.
  std::vector<Id> maps;         ///< In the order to play them; empty for all.
  std::vector<Swap> swaps;
  Size frame;         ///< Empty for the world's.
  int tile_size = 0;  ///< Zero for the world's.

  bool operator==(const Edition&) const = default;
};

}  // namespace skerry
