#pragma once

#include <string>
#include <utility>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

/// What the tiles, layers and objects of an imported map are to mean in play.
struct Meaning {
  std::string rules;                               ///< Empty to leave each map's rule set.
  std::vector<std::pair<int, std::string>> tiles;  ///< A tile's gid, and its kind. No kind is plain ground.
  std::vector<std::pair<std::string, std::string>>
      layers;  ///< A tile layer's name, and the kind of all in it.
  /// An object's type, or its name if it has no type, and the entity type that it becomes.
  std::vector<std::pair<std::string, std::string>> objects;

  bool operator==(const Meaning&) const = default;
};

/// Applies it to every map, and gives those with no song the play song. If a name is unknown, or a gid,
/// layer or object is in no map, the world stays as it was.
Status give_meaning(World& world, const Meaning& meaning);

/// Whether the map came from another editor, and has no hero or nothing that stops one.
bool needs_meaning(const World& world, const Map& map);

}  // namespace skerry
