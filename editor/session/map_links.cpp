#include "editor/session/map_links.hpp"

#include <map>

#include "shared/world/ids.hpp"

namespace skerry {

const std::vector<MapLink>& MapLinks::of(const World& world) {
  const auto same_layers = [](const Shared<Map>& a, const Shared<Map>& b) {
    return a.same(b) || (a->id == b->id && same_items(a->layers, b->layers));
  };
  if (!std::equal(maps_.begin(), maps_.end(), world.maps.begin(), world.maps.end(), same_layers)) {
    maps_ = world.maps;
    find_all();
  }
  return links_;
}

void MapLinks::find_all() {
  std::map<Id, size_t> numbers;
  for (size_t number = 0; number < maps_.size(); ++number) numbers[maps_[number]->id] = number;
  links_.clear();
  // For each map, the links that end at each of its entities, so that one walk finds all their ends.
  std::vector<std::map<Id, std::vector<size_t>>> arriving(maps_.size());
  for (size_t number = 0; number < maps_.size(); ++number) {
    for_each_entity(*maps_[number], [&](const Layer&, const Entity& entity) {
      if (entity.fields.empty() && entity.wires.empty()) return;
      for_each_reference(entity, [&](EntityRef target) {
        const auto other = numbers.find(target.map);
        if (other == numbers.end() || other->second == number) return;
        if (target.entity) arriving[other->second][target.entity].push_back(links_.size());
        links_.push_back({number, entity_center(entity), other->second, std::nullopt});
      });
    });
  }
  for (size_t number = 0; number < maps_.size(); ++number) {
    if (arriving[number].empty()) continue;
    for_each_entity(*maps_[number], [&](const Layer&, const Entity& entity) {
      const auto ending = arriving[number].find(entity.id);
      if (ending == arriving[number].end()) return;
      for (const size_t link : ending->second) links_[link].to = entity_center(entity);
    });
  }
}

}  // namespace skerry
