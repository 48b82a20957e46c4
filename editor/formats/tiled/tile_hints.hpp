#pragma once

#include <map>
#include <string>

#include "shared/world/tileset.hpp"

namespace skerry {

/// What Tiled knew of a tile that tells what it is for.
class TileHints {
 public:
  static std::string class_of(const Tileset& tileset, int tile);
  /// About how much of the tile its collision shapes cover, from 0.
  static double collision_share(const Tileset& tileset, int tile);
  /// The name of the Wang color that fills it, if any.
  std::string terrain_of(const Tileset& tileset, int tile);

 private:
  std::map<Id, std::map<int, std::string>> terrains_;
};

}  // namespace skerry
