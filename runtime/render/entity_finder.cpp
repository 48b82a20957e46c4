#include "runtime/render/entity_finder.hpp"

#include <algorithm>
#include <cmath>

#include "shared/world/limits.hpp"

namespace skerry {

int to_pixel(double value) {
  return static_cast<int>(
      std::clamp<double>(std::floor(value + 0.5), -limits::coordinate, limits::coordinate));
}

Rect entity_extent(const Map& map, const Entity& entity) {
  Rect extent;
  for (const Vec2 corner : entity_corners(entity))
    extent = unite(extent, {to_pixel(corner.x), to_pixel(corner.y), 1, 1});
  return extent.grown(4 * std::max(map.cell_size.width, map.cell_size.height));
}

const std::vector<Rect>& EntityFinder::extents_of(const Map& map, const Shared<Layer>& layer) {
  auto known = std::find_if(known_.begin(), known_.end(),
                            [&](const Known& each) { return each.layer->id == layer->id; });
  if (known == known_.end()) {
    if (known_.size() == limits::layers) known_.erase(known_.begin());
    known = known_.insert(known_.end(), Known{});
  }
  const size_t measured = known->cell_size == map.cell_size ? known->extents.size() : 0;
  if (measured > 0 && known->layer.same(layer)) return known->extents;
  known->extents.resize(layer->entities.size());
  for (size_t i = 0; i < layer->entities.size(); ++i) {
    if (i >= measured || !layer->entities[i].same(known->layer->entities[i]))
      known->extents[i] = entity_extent(map, *layer->entities[i]);
  }
  known->layer = layer;
  known->cell_size = map.cell_size;
  return known->extents;
}

void EntityFinder::for_each_near(const Map& map, const Shared<Layer>& layer, Rect pixels,
                                 const std::function<void(const Entity&)>& visit) {
  constexpr size_t crowd = 256;
  if (layer->entities.size() < crowd) {
    for (const auto& entity : layer->entities) visit(*entity);
    return;
  }
  const std::vector<Rect>& extents = extents_of(map, layer);
  for (const Rect& box : extents) {
    // One test, of four signs at once, is far quicker than four that cannot be predicted.
    if (((box.right() - pixels.x) | (pixels.right() - box.x) | (box.bottom() - pixels.y) |
         (pixels.bottom() - box.y)) >= 0)
      visit(*layer->entities[&box - extents.data()]);
  }
}

}  // namespace skerry
