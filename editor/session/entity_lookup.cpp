#include "editor/session/entity_lookup.hpp"

namespace skerry {

const Entity* EntityLookup::find(const Map& map, Id id) {
  if (!id) return nullptr;
  const auto last = places_.find(id);
  if (last != places_.end() && last->second.layer < map.layers.size()) {
    const auto& entities = map.layers[last->second.layer]->entities;
    const size_t index = last->second.entity;
    if (index < entities.size() && entities[index]->id == id) return entities[index].get();
  }
  if (!same_items(searched_, map.layers)) absent_.clear();
  if (absent_.contains(id)) return nullptr;
  for (size_t layer = 0; layer < map.layers.size(); ++layer) {
    const int index = index_of(map.layers[layer]->entities, id);
    if (index < 0) continue;
    places_[id] = {layer, static_cast<size_t>(index)};
    return map.layers[layer]->entities[index].get();
  }
  searched_ = map.layers;
  absent_.insert(id);
  return nullptr;
}

}  // namespace skerry
