#pragma once

#include <algorithm>
#include <deque>
#include <queue>

#include "editor/rules/search.hpp"

namespace skerry {

/// The lowest cost at which each state has been reached, by its key.
class LowestCosts {
 public:
  /// Notes the cost. Returns false if the state had been reached as cheaply.
  bool lower(uint64_t key, int cost) {
    if (2 * used_ >= slots_.size()) grow();
    Slot& slot = slot_of(key);
    if (slot.cost <= cost) return false;
    used_ += slot.cost == INT32_MAX;
    slot = {key, cost};
    return true;
  }
  int of(uint64_t key) { return slot_of(key).cost; }

 private:
  struct Slot {
    uint64_t key = 0;
    int cost = INT32_MAX;
  };
  Slot& slot_of(uint64_t key) {
    for (size_t at = key * 0x9E3779B97F4A7C15 >> 32;; ++at) {
      Slot& slot = slots_[at & (slots_.size() - 1)];
      if (slot.cost == INT32_MAX || slot.key == key) return slot;
    }
  }
  void grow() {
    for (const Slot& slot : std::exchange(slots_, std::vector<Slot>(4 * slots_.size()))) {
      if (slot.cost != INT32_MAX) slot_of(slot.key) = slot;
    }
  }

  std::vector<Slot> slots_{1024};
  size_t used_ = 0;
};

/// Goes on from the state whose cost plus estimate is lowest. The plan is a cheapest one if no estimate is
/// too high. A problem has the types `State` and `Move`, and:
///
///     void expand(const State&, emit)   calls emit(move, next state, cost of the move)
///     uint64_t key(const State&)        equal for equal states
///     int estimate(const State&)        of the cost to go; less than zero rules the state out
///     bool is_goal(const State&)
///     bool gives_up()                   optional, for limits of its own
template <class Problem>
SearchEnd search_best_first(Problem& problem, const typename Problem::State& start, const Budget& budget,
                            std::vector<typename Problem::Move>& plan, size_t memory = size_t{768} << 20) {
  struct Node {
    typename Problem::State state;
    typename Problem::Move move{};
    uint32_t parent = 0;
    int cost = 0;
  };
  // Among equals the newest goes first, which is the one nearest the goal.
  const auto rank = [](int64_t score, size_t index) {
    return static_cast<uint64_t>(score) << 32 | ~static_cast<uint32_t>(index);
  };
  constexpr size_t bookkeeping = 64;
  std::deque<Node> nodes{{start}};
  std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>> open;
  LowestCosts costs;
  costs.lower(problem.key(start), 0);
  open.push(rank(0, 0));
  for (uint32_t round = 0; !open.empty(); ++round) {
    if (round % 64 == 0 && (budget.spent() || nodes.size() > memory / (sizeof(Node) + bookkeeping)))
      return SearchEnd::gave_up;
    if constexpr (requires { problem.gives_up(); }) {
      if (problem.gives_up()) return SearchEnd::gave_up;
    }
    const auto index = ~static_cast<uint32_t>(open.top());
    open.pop();
    const Node& node = nodes[index];
    if (costs.of(problem.key(node.state)) < node.cost) continue;
    if (problem.is_goal(node.state)) {
      plan.clear();
      for (uint32_t at = index; at != 0; at = nodes[at].parent) plan.push_back(nodes[at].move);
      std::reverse(plan.begin(), plan.end());
      return SearchEnd::accepted;
    }
    problem.expand(node.state,
                   [&](const typename Problem::Move& move, const typename Problem::State& next, int step) {
                     const int cost = node.cost + step;
                     if (!costs.lower(problem.key(next), cost)) return;
                     const int64_t left = problem.estimate(next);
                     if (left < 0) return;
                     open.push(rank(cost + left, nodes.size()));
                     nodes.push_back({next, move, index, cost});
                   });
  }
  return SearchEnd::exhausted;
}

}  // namespace skerry
