#pragma once

#include <functional>

#include "shared/world/map.hpp"

namespace skerry {

/// The nearest pixel, held to the limit on coordinates.
int to_pixel(double value);
/// The map pixels that drawing an entity can touch.
Rect entity_extent(const Map& map, const Entity& entity);

/// Finds the entities in a part of a layer without reading the others. It remembers the last few crowded
/// layers, and after an edit measures only the entities that changed.
class EntityFinder {
 public:
  /// Calls `visit`, in the layer's order, for at least all whose extent touches the `pixels`.
  void for_each_near(const Map& map, const Shared<Layer>& layer, Rect pixels,
                     const std::function<void(const Entity&)>& visit);

 private:
  struct Known {
    Shared<Layer> layer;
    Size cell_size;
    std::vector<Rect> extents;
  };
  const std::vector<Rect>& extents_of(const Map& map, const Shared<Layer>& layer);

  std::vector<Known> known_;
};

}  // namespace skerry
