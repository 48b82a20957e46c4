#include "editor/rules/platform/distances.hpp"

#include <algorithm>
#include <cstdlib>
#include <queue>

namespace skerry::platform {

Contents::Contents(const Room& room) {
  for (const Cell cell : room.blocks.distinct()) blocks_ |= 1U << cell.bits;
}

void for_each_cell(const Room& room, Block block, const std::function<bool(Point)>& visit) {
  bool going = true;
  for (int y = room.bounds.y; going && y < room.bounds.bottom(); ++y) {
    room.blocks.for_each_run(y, [&](int x, int length, Cell cell) {
      if (static_cast<Block>(cell.bits) != block) return;
      for (int step = 0; going && step < length; ++step) going = visit({x + step, y});
    });
  }
}

Distances::Distances(const Room& room, const Budget& budget) : room_(room) {
  constexpr int64_t most_cells = 4 << 20;
  if (room.bounds.area() > most_cells) return;
  spread(true, budget);
  spread(false, budget);
  if (budget.spent()) cells_ = {};
}

size_t Distances::index_of(Point cell) const {
  return static_cast<size_t>(cell.y - room_.bounds.y) * room_.bounds.width + cell.x - room_.bounds.x;
}

void Distances::spread(bool gates_open, const Budget& budget) {
  constexpr int spikes_cost = 30;
  std::vector<int>& known = cells_[gates_open];
  known.assign(room_.bounds.area(), cut_off);
  std::priority_queue<std::array<int, 3>, std::vector<std::array<int, 3>>, std::greater<>> open;
  const auto offer = [&](Point cell, int distance) {
    if (distance < known[index_of(cell)]) open.push({known[index_of(cell)] = distance, cell.x, cell.y});
    return true;
  };
  for_each_cell(room_, Block::door, [&](Point cell) { return offer(cell, 0); });
  if (!gates_open)
    for_each_cell(room_, Block::lever, [&](Point cell) { return offer(cell, from(cell, true)); });
  for (int round = 1; !open.empty() && (round % 4096 != 0 || !budget.spent()); ++round) {
    const auto [distance, x, y] = open.top();
    open.pop();
    for (const Point way : four_sides) {
      const Point cell = Point{x, y} + way;
      const Block block = room_.at(cell);
      if (block == Block::wall || block == Block::laser || (block == Block::gate && !gates_open)) continue;
      offer(cell, distance + (block == Block::spikes ? spikes_cost : 1));
    }
  }
}

int Distances::from(Point cell, bool gates_open) const {
  if (!room_.bounds.contains(cell)) return cut_off;
  if (!cells_[gates_open].empty()) return cells_[gates_open][index_of(cell)];
  const Point way = cell - room_.last_door.value_or(cell);
  return std::abs(way.x) + std::abs(way.y);
}

bool Distances::walled_in() const {
  return std::all_of(room_.spawns.begin(), room_.spawns.end(),
                     [&](Point spawn) { return from(spawn, false) == cut_off; });
}

}  // namespace skerry::platform
