#include "runtime/rules/bricks/moves.hpp"

namespace skerry::bricks {

int nearest_slot(const Areas& areas, Brick brick, Point cell, const Layout& taken) {
  int nearest = -1;
  int64_t least = INT64_MAX;
  for (int x = 0; x < board.width; ++x) {
    for (int y = 0; y < board.height; ++y) {
      const int slot = slot_of({x, y});
      const int64_t distance = squared_distance({x, y}, cell);
      if (areas.of[slot] != areas.of[brick.home] || taken[slot] || distance >= least) continue;
      nearest = slot;
      least = distance;
    }
  }
  return nearest;
}

int drop_slot(const Areas& areas, Brick brick, Point cell) {
  return nearest_slot(areas, brick, on_board(cell));
}

int find_brick(const Layout& layout, int home) {
  for (int slot = 0; slot < slot_count; ++slot) {
    if (layout[slot] && layout[slot].home == home) return slot;
  }
  return -1;
}

int pick_hint(const Level& level, unsigned hinted, Random& random) {
  constexpr int by_weight[] = {0, 1, 1, 2};
  unsigned open = 0;
  for (const Brick& brick : level.bricks) open |= 1 << container_of(brick.home);
  if (open & ~hinted) open &= ~hinted;
  while (open) {
    const int container = by_weight[random.below(std::size(by_weight))];
    if (open >> container & 1) return container;
  }
  return -1;
}

void apply_hint(const Level& level, int container, Layout& layout) {
  for (const Brick& brick : level.bricks) {
    if (container_of(brick.home) != container) continue;
    std::swap(layout[find_brick(layout, brick.home)], layout[brick.home]);
    layout[brick.home].fixed = true;
  }
}

Layout carry_over(const Level& level, const Areas& areas, const Layout& run, unsigned hinted) {
  Layout layout;
  // The fixed bricks choose first, then those that the run has, and the new ones last.
  for (int rank = 0; rank < 3; ++rank) {
    for (Brick brick : level.bricks) {
      brick.fixed = brick.fixed || (hinted >> container_of(brick.home) & 1);
      const int slot = brick.fixed ? brick.home : find_brick(run, brick.home);
      if (rank == (brick.fixed ? 0 : slot >= 0 ? 1 : 2))
        layout[nearest_slot(areas, brick, cell_of_slot(slot >= 0 ? slot : brick.home), layout)] = brick;
    }
  }
  return layout;
}

}  // namespace skerry::bricks
