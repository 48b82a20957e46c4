#include "editor/formats/meaning/ground.hpp"

#include <cmath>

#include "editor/document/mask.hpp"
#include "shared/base/line.hpp"
#include "shared/world/covered_cells.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/meanings.hpp"

namespace skerry {
namespace {

/// The cells that the shape's outline passes through.
void fill_along(Grid& cells, Size cell_size, const Entity& entity, Vec2 offset, Cell cell) {
  const std::vector<Vec2> points = entity_corners(entity);
  Vec2 middle;
  for (const Vec2 point : points) middle = middle + point * (1.0 / static_cast<double>(points.size()));
  // An outline that runs along the grid belongs to the cells on its inner side.
  const auto cell_of_point = [&](size_t index) {
    const Vec2 point = points[index % points.size()];
    return cell_at(point + (middle - point) * 1e-6 + offset, cell_size);
  };
  const Rect near = cells.bounds().grown(limits::map_side);
  for (size_t i = 0; i + (entity.shape == Shape::path ? 1 : 0) < points.size(); ++i) {
    if (near.contains(cell_of_point(i)) && near.contains(cell_of_point(i + 1)))
      for_each_on_line(cell_of_point(i), cell_of_point(i + 1), [&](Point at) { cells.set(at, cell); });
  }
}

Grid open_cells(const World& world, const Map& map, Rect area, bool from_the_side) {
  const Meanings meanings(world, map);
  const auto shows_ground = [&](Point at) {
    return std::any_of(map.layers.begin(), map.layers.end(), [&](const auto& layer) {
      return !layer->cells.get(cell_at(center_of_cell(at, map.cell_size), layer_cell_size(map, *layer)))
                  .empty();
    });
  };
  Grid open(area);
  Grid on_ground(area);
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      const TileKind* kind = meanings.at(map, {x, y}).kind;
      if (kind && (kind->solid || kind->sailable)) continue;
      open.set({x, y}, marked);
      if (shows_ground({x, y})) on_ground.set({x, y}, marked);
    }
  }
  // Where the floor is not in tile layers at all, as when rules derive it, empty cells are all that there is.
  const auto count = [](const Grid& grid) {
    int64_t cells = 0;
    for (int y = grid.bounds().y; y < grid.bounds().bottom(); ++y)
      grid.for_each_run(y, [&](int, int length, Cell cell) { cells += cell.empty() ? 0 : length; });
    return cells;
  };
  return from_the_side || count(on_ground) * 4 < count(open) ? open : on_ground;
}

/// Takes the cells that connect to `start` out of the grid.
std::vector<Point> take_region(Grid& open, Point start) {
  std::vector<Point> region{start};
  open.set(start, {});
  for (size_t i = 0; i < region.size(); ++i) {
    for (const Point side : four_sides) {
      const Point next = region[i] + side;
      if (open.get(next).empty()) continue;
      open.set(next, {});
      region.push_back(next);
    }
  }
  return region;
}

}  // namespace

void fill_under(Grid& cells, Size cell_size, const Entity& entity, Vec2 offset, Cell cell) {
  bool any = false;
  for_each_covered_run(entity, offset, cell_size, cells.bounds(), [&](Point first, int length) {
    cells.fill(Rect::at(first, {length, 1}), cell);
    any = true;
  });
  if (!any) fill_along(cells, cell_size, entity, offset, cell);
}

Point place_for_hero(const World& world, const Map& map, bool from_the_side) {
  constexpr int reach = 128;
  const Point middle = map.bounds.center();
  const Rect area = intersect(Rect::at(middle, {1, 1}).grown(reach), map.bounds);
  const Grid open = open_cells(world, map, area, from_the_side);
  // A larger region is better, and so is a cell nearer to the middle.
  std::pair<double, Point> best{0, middle};
  Grid left = open;
  for (int y = area.y; y < area.bottom(); ++y) {
    for (int x = area.x; x < area.right(); ++x) {
      if (left.get({x, y}).empty()) continue;
      const std::vector<Point> region = take_region(left, {x, y});
      for (const Point cell : region) {
        const Point below = cell + Point{0, 1};
        if (from_the_side && (!area.contains(below) || !open.get(below).empty())) continue;
        const double worth = static_cast<double>(region.size()) /
                             (4 + std::sqrt(static_cast<double>(squared_distance(cell, middle))));
        if (worth > best.first) best = {worth, cell};
      }
    }
  }
  return best.second;
}

}  // namespace skerry
