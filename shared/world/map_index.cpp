#include "shared/world/map_index.hpp"

#include "shared/base/sort.hpp"
#include "shared/world/neighbors.hpp"

namespace skerry {
namespace {

constexpr int sides_of_map = 4;

/// Where a map's left, top, right or bottom side lies in the world view.
int side_line(const Map& map, int which) {
  const Rect box = placed_bounds(map);
  const int lines[sides_of_map] = {box.x, box.y, box.right(), box.bottom()};
  return lines[which];
}

Id chain_name(int line, int which) { return {static_cast<uint64_t>(int64_t{line} * sides_of_map + which)}; }

}  // namespace

MapIndex::MapIndex(const World& world) : world_(world) {
  for (int index = 0; index < std::ssize(world.maps); ++index) {
    by_id_.set(world.maps[index]->id, index);
    for (int which = 0; which < sides_of_map; ++which) {
      const Id chain = chain_name(side_line(*world.maps[index], which), which);
      previous_on_line_.push_back(last_on_line_.find(chain));
      last_on_line_.set(chain, index * sides_of_map + which);
    }
  }
}

std::vector<Shared<Map>> MapIndex::neighbors(const Map& map) const {
  std::vector<uint64_t> in_line;
  for (int which = 0; which < sides_of_map; ++which) {
    const int facing = (which + 2) % sides_of_map;
    const Id chain = chain_name(side_line(map, which), facing);
    for (int other = last_on_line_.find(chain); other >= 0; other = previous_on_line_[other])
      in_line.push_back(other / sides_of_map);
  }
  // One that is on two of the lines meets the map at a corner at most, so no neighbor comes twice.
  sort_list(in_line);
  World candidates;
  for (const uint64_t index : in_line) candidates.maps.push_back(world_.maps[static_cast<size_t>(index)]);
  return neighbors_of(candidates, map);
}

}  // namespace skerry
