#include "shared/world/map.hpp"

#include "shared/base/random.hpp"

#include <algorithm>

namespace skerry {

Layer make_layer(const Map& map, Id id, std::string name, LayerKind kind) {
  Layer layer{.id = id, .name = std::move(name), .kind = kind};
  if (kind == LayerKind::tiles) layer.cells = Grid(map.bounds);
  return layer;
}

int subtree_end(const Map& map, int index) {
  int end = index + 1;
  while (end < static_cast<int>(map.layers.size()) && map.layers[end]->parent == map.layers[index]->id) {
    end = subtree_end(map, end);
  }
  return end;
}

std::optional<int> claim_slot(std::vector<Id>& slots, Id tileset) {
  const auto slot = static_cast<int>(std::find(slots.begin(), slots.end(), tileset) - slots.begin());
  if (slot >= Cell::max_slots) return std::nullopt;
  if (slot == static_cast<int>(slots.size())) slots.push_back(tileset);
  return slot;
}

const Entity* find_entity(const Map& map, Id id) {
  for (const auto& layer : map.layers) {
    if (const Entity* entity = find_by_id(layer->entities, id)) return entity;
  }
  return nullptr;
}

int64_t cell_count(const Map& map) {
  int64_t count = 0;
  for (const auto& layer : map.layers) count += layer->cells.bounds().area() + layer->pinned.bounds().area();
  return count;
}

void hash_cells(const Grid& grid, Hasher& hasher) {
  const Rect used = grid.used_bounds();
  for (int y = used.y; y < used.bottom(); ++y) {
    grid.for_each_run(y, [&](int x, int length, Cell cell) {
      if (!cell.empty()) hasher.add(Point{x, y}).add(length).add(cell.bits);
    });
  }
}

LayerStyle layer_style(const Map& map, const Layer& layer) {
  const Layer* group = layer.parent ? find_by_id(map.layers, layer.parent) : nullptr;
  const LayerStyle outer = group ? layer_style(map, *group) : LayerStyle{};
  const auto times = [](uint8_t a, uint8_t b) { return static_cast<uint8_t>((a * b + 127) / 255); };
  return {.visible = outer.visible && layer.visible,
          .guide = outer.guide || layer.guide,
          .locked = outer.locked || layer.locked,
          .opacity = outer.opacity * layer.opacity,
          .tint = {times(outer.tint.r, layer.tint.r), times(outer.tint.g, layer.tint.g),
                   times(outer.tint.b, layer.tint.b), times(outer.tint.a, layer.tint.a)},
          .offset = outer.offset + layer.offset,
          .parallax = {outer.parallax.x * layer.parallax.x, outer.parallax.y * layer.parallax.y}};
}

}  // namespace skerry
