#pragma once

#include "shared/base/id.hpp"

/// The names by which code knows the assets in `resources/builtin/common`.
namespace skerry::island {

inline constexpr Id tileset = "island"_id;
inline constexpr Id actors = "actors"_id;
inline constexpr Id font = "font"_id;
inline constexpr Id play_song = "shanty"_id;
inline constexpr Id cave_song = "hollow"_id;

/// Tile ids in `tileset`.
enum TileId {
  water,
  sand,
  palm,
  grass,
  rock,
  cave_floor,
  cave_wall,
  shallows,
  shells,
  barrier,
  foliage,
  cliff,
  path,
  lake,
  tree,
  cracked_rock,
  mountain,
  planks,
  ruin,
  flowers,
  cave_rubble,
  crystal,
};

}  // namespace skerry::island
