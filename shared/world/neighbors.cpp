#include "shared/world/neighbors.hpp"

namespace skerry {

std::vector<Shared<Map>> neighbors_of(const World& world, const Map& map) {
  const Rect own = placed_bounds(map);
  std::vector<Shared<Map>> neighbors;
  for (const auto& other : world.maps) {
    const Rect box = placed_bounds(*other);
    const int across = std::min(own.right(), box.right()) - std::max(own.x, box.x);
    const int down = std::min(own.bottom(), box.bottom()) - std::max(own.y, box.y);
    if (((across == 0 && down > 0) || (down == 0 && across > 0)) && other->rules == map.rules &&
        other->cell_size == map.cell_size)
      neighbors.push_back(other);
  }
  return neighbors;
}

}  // namespace skerry
