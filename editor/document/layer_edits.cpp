#include "editor/document/layer_edits.hpp"

#include <algorithm>

#include "shared/base/text.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {

bool is_editable(const Map& map, const Layer& layer) {
  const LayerStyle style = layer_style(map, layer);
  return style.visible && !style.locked;
}

std::string unused_layer_name(const Map& map, const std::string& wanted) {
  return unused_name(wanted, [&](const std::string& name) { return has_name(map.layers, name); });
}

Status check_sizes(const World& world, const Map& changed) {
  if (changed.layers.size() > limits::layers)
    return failure(cat("a map has at most ", limits::layers, " layers"));
  if (world.maps.size() > limits::maps) return failure(cat("a world has at most ", limits::maps, " maps"));
  int64_t cells = 0;
  for (const auto& map : world.maps) cells += cell_count(*map);
  return validate_cell_count(cells);
}

Status add_layer(World& world, Id map_id, Layer layer, Id above) {
  Map& map = *edit_by_id(world.maps, map_id);
  const int index = index_of(map.layers, above);
  if (index >= 0)
    layer.parent = map.layers[index]->kind == LayerKind::group ? above : map.layers[index]->parent;
  map.layers.emplace(index < 0 ? map.layers.end() : map.layers.begin() + subtree_end(map, index),
                     std::move(layer));
  return check_sizes(world, map);
}

Result<Id> duplicate_layer(World& world, Id map_id, Id layer, Id salt) {
  Map& map = *edit_by_id(world.maps, map_id);
  const int index = index_of(map.layers, layer);
  const auto end = map.layers.begin() + subtree_end(map, index);
  Map copy = copy_with_new_ids({.layers = {map.layers.begin() + index, end}}, salt);
  Layer& top = copy.layers.front().edit();
  top.name = unused_layer_name(map, top.name + " copy");
  top.parent = map.layers[index]->parent;
  for (auto& copied : copy.layers) {
    std::erase_if(copied.edit().entities, [&](const auto& entity) {
      const EntityType* type = find_entity_type(world, entity->type);
      return type && type->unique;
    });
  }
  map.layers.insert(end, copy.layers.begin(), copy.layers.end());
  const Status fits = check_sizes(world, map);
  return fits ? Result<Id>(copy.layers.front()->id) : fits.error();
}

void remove_layer(Map& map, Id layer) {
  const int index = index_of(map.layers, layer);
  map.layers.erase(map.layers.begin() + index, map.layers.begin() + subtree_end(map, index));
}

void move_layer(Map& map, Id layer, Id target, Drop drop) {
  const int from = index_of(map.layers, layer);
  const int end = subtree_end(map, from);
  if (const int to = index_of(map.layers, target); to < 0 || (to >= from && to < end)) return;
  std::vector moved(map.layers.begin() + from, map.layers.begin() + end);
  remove_layer(map, layer);
  const int to = index_of(map.layers, target);
  const bool inside = drop == Drop::inside && map.layers[to]->kind == LayerKind::group;
  moved.front().edit().parent = inside ? target : map.layers[to]->parent;
  map.layers.insert(map.layers.begin() + (drop == Drop::below ? to : subtree_end(map, to)), moved.begin(),
                    moved.end());
}

void step_layer(Map& map, Id layer, bool up) {
  const int index = index_of(map.layers, layer);
  const Id parent = map.layers[index]->parent;
  Id neighbor = parent;
  for (int i = index + (up ? 1 : -1); neighbor == parent && i >= 0 && i < static_cast<int>(map.layers.size());
       i += up ? 1 : -1) {
    if (map.layers[i]->parent == parent) neighbor = map.layers[i]->id;
  }
  move_layer(map, layer, neighbor, up ? Drop::above : Drop::below);
}

Status set_layer_cell_size(World& world, Id map_id, Id layer_id, Size cell_size) {
  Map& map = *edit_by_id(world.maps, map_id);
  Layer& layer = *edit_by_id(map.layers, layer_id);
  if (Status fits = validate_grid_size({0, 0, 1, 1}, cell_size); !fits) return fits;
  layer.cell_size = cell_size == map.cell_size ? Size{} : cell_size;
  if (layer.kind != LayerKind::tiles) return Done{};
  const Rect bounds = layer_bounds(map, layer);
  if (Status fits = validate_grid_size(bounds, cell_size); !fits) return fits;
  const Rect used = layer.cells.used_bounds();
  if (!used.empty() && intersect(used, bounds) != used)
    return failure("painted cells would fall off the map with that grid");
  layer.cells = layer.cells.reframed(bounds);
  layer.kept = {};
  for (auto& other : map.layers) {
    if (other->derivation.source == layer_id) other.edit().cell_size = layer.cell_size;
  }
  return check_sizes(world, map);
}

}  // namespace skerry
