#include "editor/rules/map_groups.hpp"

#include <algorithm>
#include <numeric>

#include "shared/world/behavior_fields.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/map_index.hpp"

namespace skerry {
namespace {

/// Sets of maps, each known by its first.
class MapTies {
 public:
  explicit MapTies(size_t maps) : parents_(maps) { std::iota(parents_.begin(), parents_.end(), 0); }

  int first_with(int map) {
    while (parents_[map] != map) map = parents_[map] = parents_[parents_[map]];
    return map;
  }
  /// `other` may be -1, for none.
  void tie(int map, int other) {
    if (other < 0) return;
    const int a = first_with(map);
    const int b = first_with(other);
    parents_[std::max(a, b)] = std::min(a, b);
  }

 private:
  std::vector<int> parents_;
};

/// Whether an entity type or a tile kind names a map, which any map may then lead to.
bool assets_name_a_map(const World& world) {
  bool found = false;
  for_each_asset_reference(world, [&](EntityRef target) { found = found || target.map; });
  return found;
}

/// A wire finds what it opens by the entity's id alone, whichever map it names.
void tie_by_wires(const World& world, MapTies& ties) {
  IdIndex aimed_from;
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    for_each_reaction(*world.maps[map], [&](const Reaction& reaction) {
      if (!reaction.target.entity) return;
      ties.tie(map, aimed_from.find(reaction.target.entity));
      aimed_from.set(reaction.target.entity, map);
    });
  }
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    for_each_entity(*world.maps[map],
                    [&](const Layer&, const Entity& entity) { ties.tie(map, aimed_from.find(entity.id)); });
  }
}

}  // namespace

MapGroups::MapGroups(const World& world) : world_(world), assets_(world), members_(world.maps.size()) {
  assets_.maps.clear();
  const MapIndex index(world);
  const bool all_one = assets_name_a_map(world);
  MapTies ties(world.maps.size());
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    if (all_one) ties.tie(map, 0);
    for_each_reference(*world.maps[map], [&](EntityRef target) { ties.tie(map, index.find(target.map)); });
    for (const auto& neighbor : index.neighbors(*world.maps[map])) ties.tie(map, index.find(neighbor->id));
  }
  tie_by_wires(world, ties);
  firsts_.reserve(world.maps.size());
  for (int map = 0; map < std::ssize(world.maps); ++map) {
    firsts_.push_back(ties.first_with(map));
    members_[firsts_.back()].push_back(map);
  }
}

World MapGroups::world_around(int index) const {
  World world = assets_;
  const int first = firsts_[index];
  if (first != 0) world.maps.emplace_back(Map{.id = world_.maps.front()->id, .rules = ""});
  for (const int member : members_[first]) world.maps.push_back(world_.maps[member]);
  return world;
}

}  // namespace skerry
