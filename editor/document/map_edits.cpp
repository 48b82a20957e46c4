#include "editor/document/map_edits.hpp"

#include <algorithm>

#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/paint.hpp"
#include "shared/base/text.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/island.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

/// What a layer has where nothing was painted, judged by its corner.
Cell backdrop(const World& world, const Map& map, const Layer& layer) {
  return erased(world, map, layer.id, layer.cells.get(layer.cells.bounds().origin()));
}

/// Removes the entities whose cell was inside `before` and is outside the map now.
int remove_fallen(Map& map, Rect before) {
  std::vector<Id> fallen;
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    const Point cell = cell_at(entity_center(entity), map.cell_size);
    if (before.contains(cell) && !map.bounds.contains(cell)) fallen.push_back(entity.id);
  });
  remove_entities(map, fallen);
  return static_cast<int>(fallen.size());
}

int wrapped(int value, int size) { return value - floor_div(value, size) * size; }

Grid shifted(const Grid& grid, Point by, bool wrap, Cell fill) {
  const Rect bounds = grid.bounds();
  if (!wrap || bounds.empty()) return grid.reframed(bounds, by, fill);
  Grid result(bounds);
  std::vector<Cell> row(bounds.width);
  for (int y = 0; y < bounds.height; ++y) {
    grid.read_row({bounds.x, bounds.y + wrapped(y - by.y, bounds.height)}, row);
    std::rotate(row.begin(), row.begin() + wrapped(-by.x, bounds.width), row.end());
    result.write_row({bounds.x, bounds.y + y}, row);
  }
  return result;
}

/// Moves all that makes a pattern layer's look depend on the position.
void move_dice(Layer& layer, Point by) {
  layer.derivation.origin = layer.derivation.origin + by;
  if (layer.pinned.bounds().empty()) return;
  layer.derivation.pinned_area = layer.derivation.pinned_area.moved(by);
  layer.pinned = layer.pinned.reframed(layer.derivation.pinned_area, by);
}

}  // namespace

std::string unused_map_name(const World& world, const std::string& wanted) {
  return unused_name(wanted, [&](const std::string& name) { return has_name(world.maps, name); });
}

Map sea_map(Id id, std::string name, Size size) {
  Map map{.id = id,
          .name = std::move(name),
          .bounds = Rect::at({}, size),
          .song = island::play_song,
          .tilesets = {island::tileset}};
  map.layers.emplace_back(Layer{
      .id = derived_id(id, "sea"), .name = "Ground", .cells = Grid(map.bounds, Cell::of(0, island::water))});
  map.layers.emplace_back(make_layer(map, derived_id(id, "afloat"), "Things", LayerKind::entities));
  return map;
}

Status add_map(World& world, Map map) {
  append_map(world, std::move(map));
  return check_sizes(world, *world.maps.back());
}

Result<Id> duplicate_map(World& world, Id map, Id salt) {
  Map copy = copy_with_new_ids(*find_by_id(world.maps, map), salt);
  copy.name = unused_map_name(world, copy.name + " copy");
  const Id id = copy.id;
  const Status added = add_map(world, std::move(copy));
  return added ? Result<Id>(id) : added.error();
}

void reorder_map(World& world, Id map, int position) {
  auto& maps = world.maps;
  const int from = index_of(maps, map);
  position = std::clamp(position, 0, static_cast<int>(maps.size()) - 1);
  if (from == position) return;
  const Shared<Map> moved = maps[from];
  maps.erase(maps.begin() + from);
  maps.insert(maps.begin() + position, moved);
  maps[position].edit().order = position == 0 ? maps[1]->order - 1 : maps[position - 1]->order + 1;
  for (size_t i = position + 1; i < maps.size() && maps[i]->order <= maps[i - 1]->order; ++i) {
    maps[i].edit().order = maps[i - 1]->order + 1;
  }
}

Result<int> resize_map(World& world, Id id, Rect bounds) {
  Map& map = *edit_by_id(world.maps, id);
  if (const Status fits = validate_grid_size(bounds, map.cell_size); !fits) return fits.error();
  const Rect before = std::exchange(map.bounds, bounds);
  for (auto& shared_layer : map.layers) {
    if (shared_layer->kind != LayerKind::tiles) continue;
    const Rect cells = layer_bounds(map, *shared_layer);
    if (const Status fits = validate_grid_size(cells, layer_cell_size(map, *shared_layer)); !fits)
      return fits.error();
    Layer& layer = shared_layer.edit();
    layer.cells = layer.cells.reframed(cells, {}, backdrop(world, map, layer));
    if (!layer.kept.bounds().empty()) layer.kept = layer.kept.reframed(cells);
  }
  if (const Status fits = check_sizes(world, map); !fits) return fits.error();
  return remove_fallen(map, before);
}

Result<int> shift_map(World& world, Id id, Point by, bool wrap) {
  Map& map = *edit_by_id(world.maps, id);
  const Rect bounds = map.bounds;
  if (std::abs(by.x) > bounds.width || std::abs(by.y) > bounds.height)
    return failure("a map shifts by at most its own size");
  const Size cell = map.cell_size;
  for (auto& shared_layer : map.layers) {
    Layer& layer = shared_layer.edit();
    const Size own = layer_cell_size(map, layer);
    const Point steps{by.x * cell.width / own.width, by.y * cell.height / own.height};
    layer.cells = shifted(layer.cells, steps, wrap, backdrop(world, map, layer));
    layer.kept = shifted(layer.kept, steps, wrap, {});
    if (layer.kind == LayerKind::patterns) move_dice(layer, steps);
    for (auto& entity : layer.entities) {
      const Point from = cell_at(entity_center(*entity), cell) - bounds.origin();
      const Point move =
          wrap ? Point{wrapped(from.x + by.x, bounds.width), wrapped(from.y + by.y, bounds.height)} - from
               : by;
      entity.edit().position = entity->position + Vec2{1.0 * move.x * cell.width, 1.0 * move.y * cell.height};
    }
  }
  return remove_fallen(map, bounds.moved(by));
}

Rect content_bounds(const World& world, const Map& map) {
  Rect pixels;
  for (const auto& layer : map.layers) {
    Grid painted = layer->cells;
    const Cell blank = backdrop(world, map, *layer);
    if (!blank.empty()) painted.transform([&](Cell cell) { return cell == blank ? Cell{} : cell; });
    // One cell of sea stays all round, so that boats can still get by.
    const Rect used = painted.used_bounds();
    if (!used.empty())
      pixels = unite(pixels, pixels_of(used.grown(blank.empty() ? 0 : 1), layer_cell_size(map, *layer)));
  }
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    pixels = unite(pixels, Rect::at(cell_at(entity_center(entity), {1, 1}), {1, 1}));
  });
  return pixels.empty() ? map.bounds : intersect(cells_touching(pixels, map.cell_size), map.bounds);
}

}  // namespace skerry
