#include "runtime/rules/platform/room.hpp"

#include <algorithm>

#include "shared/world/meanings.hpp"

namespace skerry::platform {
namespace {

constexpr Cell stored(Block block) { return {static_cast<uint32_t>(block)}; }

/// Whether the chunks show, without a scan, that all cells of `area` mean the same.
bool is_even(const Map& map, Rect area) {
  return std::all_of(map.layers.begin(), map.layers.end(), [&](const Shared<Layer>& layer) {
    if (layer->kind == LayerKind::patterns) return false;
    return layer->kind != LayerKind::tiles ||
           (layer->cell_size.empty() && layer_style(map, *layer).offset == Vec2{} &&
            layer->cells.uniform(area));
  });
}

void add_spawn(Room& room, Point cell) {
  const auto place = std::lower_bound(room.spawns.begin(), room.spawns.end(), cell, reads_before);
  if (room.spawns.size() <= most_spawns && (place == room.spawns.end() || *place != cell))
    room.spawns.insert(place, cell);
}

void read_chunk(Room& room, const Meanings& meanings, const Map& map, Rect area) {
  if (is_even(map, area)) {
    const Block block = block_of(meanings.at(map, area.origin()).kind);
    if (block != Block::spawn && block != Block::door) return room.blocks.fill(area, stored(block));
  }
  std::array<const TileKind*, Grid::chunk_side> kinds{};
  std::array<Cell, Grid::chunk_side> cells;
  const TileKind* known = nullptr;
  Block block = Block::empty;
  for (int y = area.y; y < area.bottom(); ++y) {
    meanings.read_row(map, {area.x, y}, std::span(kinds).first(area.width));
    for (int x = 0; x < area.width; ++x) {
      if (kinds[x] != known) block = block_of(known = kinds[x]);
      cells[x] = stored(block);
      const Point cell{area.x + x, y};
      if (block == Block::spawn) add_spawn(room, cell);
      if (block == Block::door && (!room.last_door || reads_before(*room.last_door, cell)))
        room.last_door = cell;
    }
    room.blocks.write_row({area.x, y}, std::span(cells).first(area.width));
  }
}

}  // namespace

Block block_of(const TileKind* kind) {
  if (!kind) return Block::empty;
  constexpr std::string_view prefix = "platform-";
  std::string_view name = kind->name;
  if (name.starts_with(prefix)) name.remove_prefix(prefix.size());
  for (size_t block = 0; block < block_names.size(); ++block) {
    if (block_names[block] == name) return static_cast<Block>(block);
  }
  for (const Behavior behavior : kind->behaviors) {
    if (behavior == Behavior::hazard) return Block::spikes;
    if (behavior == Behavior::goal) return Block::door;
    if (behavior == Behavior::solid) return Block::wall;
  }
  return kind->solid ? Block::wall : Block::empty;
}

Point Room::spike_direction(Point cell, bool for_looks) const {
  for (const Point way : {Point{0, -1}, {-1, 0}, {1, 0}, {0, 1}}) {
    const Block before = at(cell + way);
    const bool open =
        before == Block::empty || (for_looks && (before == Block::gate || before == Block::door));
    if (open && at(cell - way) == Block::wall) return way;
  }
  return {};
}

Room read_room(const World& world, const Map& map, Rect area) {
  constexpr int chunk = Grid::chunk_side;
  area = intersect(area, map.bounds);
  Room room{map.bounds, Grid(area)};
  const Meanings meanings(world, map);
  for (int y = area.y; y < area.bottom(); y += chunk) {
    for (int x = area.x; x < area.right(); x += chunk)
      read_chunk(room, meanings, map, intersect({x, y, chunk, chunk}, area));
  }
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    if (entity.type != "hero") return;
    const Point cell = cell_of(map, layer_style(map, layer).offset, entity);
    if (!area.contains(cell)) return;
    add_spawn(room, cell);
    if (room.at(cell) == Block::empty) room.blocks.set(cell, stored(Block::spawn));
  });
  return room;
}

}  // namespace skerry::platform
