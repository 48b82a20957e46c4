#include "editor/rules/bricks/plan.hpp"

#include "runtime/input/recording.hpp"
#include "runtime/rules/bricks/expression.hpp"
#include "runtime/rules/bricks/moves.hpp"
#include "runtime/rules/bricks/shuffle.hpp"

namespace skerry::bricks {
namespace {

/// Spreads a container's bricks, in their order, over the slots where most of them lie already.
void spread(const Puzzle& puzzle, const Layout& goal, int container, Layout& wanted) {
  constexpr int impossible = -1'000'000;
  const int first = container * container_slots;
  std::vector<Brick> row;
  std::copy_if(goal.begin() + first, goal.begin() + first + container_slots, std::back_inserter(row),
               [](Brick brick) { return static_cast<bool>(brick); });
  const auto worth = [&](Brick brick, int slot) {
    if (brick.fixed ? slot != brick.home : puzzle.areas.of[slot] != puzzle.areas.of[brick.home])
      return impossible;
    return puzzle.start[slot].symbol == brick.symbol ? container_slots : puzzle.start[slot] ? 0 : 1;
  };
  // The best worth of the first so many bricks in the first so many slots.
  std::vector<std::array<int, container_slots + 1>> best(row.size() + 1);
  for (size_t count = 1; count <= row.size(); ++count) {
    best[count][0] = impossible;
    for (int slots = 1; slots <= container_slots; ++slots) {
      best[count][slots] = std::max(best[count][slots - 1],
                                    best[count - 1][slots - 1] + worth(row[count - 1], first + slots - 1));
    }
  }
  for (size_t count = row.size(), slots = container_slots; count > 0; --slots) {
    if (best[count][slots] != best[count][slots - 1]) wanted[first + slots - 1] = row[--count];
  }
}

/// One that takes a brick to where it is wanted, or else out of another's way.
std::optional<std::pair<int, int>> next_move(const Areas& areas, const Layout& now, const Layout& wanted) {
  std::optional<std::pair<int, int>> aside;
  for (int from = 0; from < slot_count; ++from) {
    if (!now[from] || now[from].symbol == wanted[from].symbol) continue;
    for (int to = 0; to < slot_count; ++to) {
      if (!now[to] && wanted[to].symbol == now[from].symbol && areas.of[to] == areas.of[from])
        return {{from, to}};
    }
    if (aside || !wanted[from]) continue;
    if (const int to = nearest_slot(areas, now[from], cell_of_slot(from), now); to >= 0) aside = {from, to};
  }
  return aside;
}

}  // namespace

Puzzle::Puzzle(const World& world, const Map& map) : level(read_level(world, map)), areas(level.walls) {
  const Deal dealt = deal(level, areas);
  start = dealt.layout;
  clash = dealt.clash;
}

bool Puzzle::is_pinned(int slot) const {
  return start[slot] && (start[slot].fixed || nearest_slot(areas, start[slot], {}, start) < 0);
}

std::optional<Plan> plan_moves(const Puzzle& puzzle, const Layout& goal) {
  Layout wanted;
  for (int container = 0; container < container_count; ++container) spread(puzzle, goal, container, wanted);
  Layout now = puzzle.start;
  Recording drags;
  while (!meets_targets(now, puzzle.level.targets)) {
    const auto move = next_move(puzzle.areas, now, wanted);
    if (!move) return std::nullopt;
    std::swap(now[move->first], now[move->second]);
    drags.add(Turn{Turn::drag, cell_of_slot(move->first), cell_of_slot(move->second)});
  }
  return Plan{recording_text(drags), static_cast<int>(drags.ticks()), now};
}

}  // namespace skerry::bricks
