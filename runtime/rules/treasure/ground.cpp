#include "runtime/rules/treasure/ground.hpp"

#include "shared/looks/looks.hpp"

namespace skerry::treasure {

bool Ground::blocks(int thing) const {
  const Thing& it = site.things[thing];
  return it.role == Role::trial || is_barred(thing) || (it.has(Behavior::solid) && !is_open(thing));
}

bool Ground::obstructed(Point cell) const {
  return site.find_at(cell, [&](int index, const Thing&) { return blocks(index); }) >= 0;
}

const Thing* Ground::door_at(Point cell) const {
  const int found =
      site.find_at(cell, [&](int index, const Thing& thing) { return thing.to && !spent(index); });
  return found < 0 ? nullptr : &site.things[found];
}

const Thing* Ground::talker_at(Point cell) const {
  const int found = site.find_at(
      cell, [&](int index, const Thing& thing) { return thing.has(Behavior::talk) && !spent(index); });
  return found < 0 ? nullptr : &site.things[found];
}

Footing Ground::footing(Point cell) const {
  if (!map.bounds.contains(cell)) return Footing::solid;
  if (site.find_at(cell, [](int, const Thing&) { return true; }) >= 0) {
    if (obstructed(cell)) return Footing::solid;
    if (site.find_at(cell, [&](int index, const Thing& thing) {
          return thing.has(Behavior::teleport) && !spent(index);
        }) >= 0)
      return Footing::land;
  }
  return footing_of(kind(cell));
}

bool Ground::diggable(Point cell) const {
  const TileKind* tile = kind(cell);
  return tile && tile->diggable && !obstructed(cell);
}

std::optional<Point> Ground::nearest_land(Point cell, int reach) const {
  std::optional<Point> best;
  for (int ring = 0; ring <= reach && !best; ++ring) {
    for (int y = -ring; y <= ring; ++y) {
      const int step = y == -ring || y == ring ? 1 : 2 * ring;
      for (int x = -ring; x <= ring; x += step) {
        const Point at = cell + Point{x, y};
        if (footing(at) != Footing::land) continue;
        if (!best || squared_distance(at, cell) < squared_distance(*best, cell)) best = at;
      }
    }
  }
  return best;
}

Cell cleared_cell(const World& world, const Map& map, int layer, Cell cell) {
  if (layer != lowest_tile_layer(map)) return {};
  const Tileset* tileset = find_tileset(world, map.tilesets[cell.slot()]);
  const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  return tile && tile->under >= 0 ? Cell::of(cell.slot(), tile->under) : Cell{};
}

void lift_cell(const World& world, Shared<Map>& map, const Meanings::Source& source) {
  Grid& cells = map.edit().layers[source.layer].edit().cells;
  const Cell cell = cells.get(source.cell);
  if (!cell.empty()) cells.set(source.cell, cleared_cell(world, *map, source.layer, cell));
}

bool clear_cell(const World& world, const Meanings& meanings, Shared<Map>& map, Point cell,
                Weakness weakness) {
  if (!map->bounds.contains(cell)) return false;
  for (bool cleared = false;; cleared = true) {
    const Meanings::Source source = meanings.at(*map, cell);
    if (!source.kind || !(source.kind->*weakness)) return cleared;
    lift_cell(world, map, source);
  }
}

}  // namespace skerry::treasure
