#include "shared/generators/settle.hpp"

#include <optional>
#include <set>

#include "shared/generators/mask.hpp"

namespace skerry::gen {
namespace {

/// How far a thing may move, in cells. It bounds the cost on a large map.
constexpr int search_radius = 128;

std::optional<Point> nearest_cell(Point center, CellTest suits) {
  if (suits(center)) return center;
  for (int distance = 1; distance <= search_radius; ++distance) {
    for (int i = 0; i < distance; ++i) {
      const int j = distance - i;
      for (const Point offset : {Point{i, j}, Point{j, -i}, Point{-i, -j}, Point{-j, i}}) {
        if (suits(center + offset)) return center + offset;
      }
    }
  }
  return std::nullopt;
}

}  // namespace

bool Settler::walkable(Point at) const {
  if (!map_.bounds.contains(at)) return false;
  const TileKind* kind = meanings_.at(map_, at).kind;
  return !kind || (!kind->solid && !kind->sailable);
}

bool Settler::sailable(Point at) const {
  const TileKind* kind = map_.bounds.contains(at) ? meanings_.at(map_, at).kind : nullptr;
  return kind && kind->sailable && !kind->solid;
}

bool Settler::fits(const Entity& thing, bool afloat, Point at) const {
  if (afloat) return sailable(at);
  const auto leads_on = [&](Point side) { return walkable(at + side); };
  if (!walkable(at) || std::none_of(four_sides.begin(), four_sides.end(), leads_on)) return false;
  if (thing.type != "bone" && thing.type != "treasure") return true;
  const TileKind* kind = meanings_.at(map_, at).kind;
  return kind && kind->diggable;
}

void Settler::settle(std::vector<Entity>& things, const std::function<bool(const Entity&)>& afloat) const {
  std::set<std::pair<int, int>> used;
  std::vector<Entity*> misplaced;
  for (Entity& thing : things) {
    const Point at = cell_at(thing.position, map_.cell_size);
    used.emplace(at.x, at.y);
    if (!fits(thing, afloat(thing), at)) misplaced.push_back(&thing);
  }
  for (Entity* thing : misplaced) {
    const Point from = cell_at(thing->position, map_.cell_size);
    const Point inside{std::clamp(from.x, map_.bounds.x, map_.bounds.right() - 1),
                       std::clamp(from.y, map_.bounds.y, map_.bounds.bottom() - 1)};
    const bool floats = afloat(*thing);
    const auto to = nearest_cell(
        inside, [&](Point at) { return fits(*thing, floats, at) && !used.contains({at.x, at.y}); });
    if (!to) continue;
    used.emplace(to->x, to->y);
    thing->position = center_of_cell(*to, map_.cell_size);
  }
}

std::vector<Point> Settler::island_of(Point start) const {
  const Rect window = square_around(start, search_radius);
  if (!walkable(start)) return {};
  Mask seen(window.size());
  seen.add(start - window.origin());
  std::vector<Point> cells{start};
  for (size_t next = 0; next < cells.size(); ++next) {
    for (const Point side : four_sides) {
      const Point at = cells[next] + side;
      if (!window.contains(at)) return {};
      if (seen.has(at - window.origin())) continue;
      seen.add(at - window.origin());
      if (walkable(at)) cells.push_back(at);
    }
  }
  return cells;
}

void Settler::bring_boat(std::vector<Entity>& things, Point hero) const {
  const std::vector<Point> island = island_of(hero);
  std::vector<Point> shore;
  for (const Point at : island) {
    for (const Point side : four_sides) {
      if (sailable(at + side)) shore.push_back(at + side);
    }
  }
  if (shore.empty()) return;
  for (Entity& thing : things) {
    const Choice* item = field_as<Choice>(thing.fields, "item");
    const bool keys = item && item->name == "boat_keys";
    if (!keys && thing.type != "boat") continue;
    const std::vector<Point>& places = keys ? island : shore;
    if (std::find(places.begin(), places.end(), cell_at(thing.position, map_.cell_size)) == places.end())
      thing.position = center_of_cell(places[keys ? places.size() / 2 : 0], map_.cell_size);
  }
}

}  // namespace skerry::gen
