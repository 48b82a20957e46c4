#include "editor/rules/survival/ways.hpp"

namespace skerry::survival {
namespace {

/// A cell's bits. The top two hold the side by which it was come to.
enum CellBit : uint8_t { is_open = 1, has_place = 2, is_visited = 4 };
constexpr int side_shift = 6;

}  // namespace

Ways::Ways(const Island& island)
    : island_(&island), bounds_(island.map.bounds.grown(1)), cells_(bounds_.area()) {}

std::optional<Ways> Ways::of(const Island& island, const Budget& budget) {
  Ways ways(island);
  const Rect bounds = island.map.bounds;
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    if (budget.spent()) return std::nullopt;
    island.read_firm_row(y, &ways.cells_[ways.index_of({bounds.x, y})]);
  }
  for (const Place& place : island.places)
    ways.cells_[ways.index_of(place.cell)] = has_place | (island.open(place.cell) ? is_open : 0);
  return ways;
}

uint32_t Ways::index_of(Point cell) const {
  return (cell.y - bounds_.y) * bounds_.width + cell.x - bounds_.x;
}

Point Ways::cell_at(uint32_t index) const {
  const auto at = static_cast<int>(index);
  return bounds_.origin() + Point{at % bounds_.width, at / bounds_.width};
}

Ways::Walk Ways::walk_to(int place, int steps) const {
  Walk walk{place, std::string(steps, ' ')};
  Point at = island_->places[place].cell;
  for (int step = steps - 1; step >= 0; --step) {
    const int side = cells_[index_of(at)] >> side_shift;
    walk.steps[step] = "URDL"[side];
    at = at - four_sides[side];
    if (step == steps - 1) walk.beside = at;
  }
  return walk;
}

std::optional<Ways::Walk> Ways::cheapest(Point from, const Detour& detour) {
  for (const uint32_t index : queue_) cells_[index] &= is_open | has_place;
  queue_ = {index_of(from)};
  // Who starts on the ranger has to step off and back on.
  if (!(cells_[queue_[0]] & has_place)) cells_[queue_[0]] |= is_visited;
  const int strides[] = {-bounds_.width, 1, bounds_.width, -1};
  int best = -1;
  int best_steps = 0;
  int best_cost = INT32_MAX;
  size_t next = 0;
  for (int steps = 1; next < queue_.size() && steps < best_cost; ++steps) {
    for (const size_t end = queue_.size(); next < end; ++next) {
      if (!(cells_[queue_[next]] & is_open)) continue;
      for (int side = 0; side < 4; ++side) {
        const uint32_t index = queue_[next] + strides[side];
        uint8_t& cell = cells_[index];
        if (cell == 0 || (cell & is_visited)) continue;
        cell |= is_visited | side << side_shift;
        queue_.push_back(index);
        if (!(cell & has_place)) continue;
        const int place = island_->place_at(cell_at(index));
        const std::optional<int> extra = detour(place);
        if (!extra || steps + *extra >= best_cost) continue;
        best = place;
        best_steps = steps;
        best_cost = steps + *extra;
      }
    }
  }
  return best < 0 ? std::nullopt : std::optional(walk_to(best, best_steps));
}

std::vector<bool> Ways::reachable_places(Point from) {
  std::vector<bool> reached(island_->places.size());
  cheapest(from, [&](int place) {
    reached[place] = true;
    return std::nullopt;
  });
  return reached;
}

Grid Ways::visited() const {
  const Rect bounds = island_->map.bounds;
  Grid grid(bounds);
  std::vector<Cell> row(bounds.width);
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    const uint8_t* cells = &cells_[index_of({bounds.x, y})];
    for (int x = 0; x < bounds.width; ++x) row[x].bits = (cells[x] & is_visited) != 0;
    grid.write_row({bounds.x, y}, row);
  }
  return grid;
}

}  // namespace skerry::survival
