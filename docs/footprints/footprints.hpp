#pragma once

#include "runtime/game/play.hpp"

/// An example rule set: tread on every cell of sand, and on none twice.
namespace skerry::footprints {

inline constexpr std::string_view rules_name = "footprints";

/// The whole state. The game and the solver both play by `step`.
struct Walk {
  Point hero;
  Grid untrodden;
  int left = 0;

  /// False, with nothing changed, if there is no fresh sand on that side.
  bool step(Point side);
  uint64_t hash() const;
};

Result<Walk> first_walk(const World& world, const Map& map);
Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start);

}  // namespace skerry::footprints
