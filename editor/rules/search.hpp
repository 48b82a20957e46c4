#pragma once

#include <atomic>
#include <cstdint>
#include <string>
#include <string_view>
#include <unordered_set>
#include <utility>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

class LevelMemory;

/// How long a check or a search may go on. It is a value, and safe to read from any thread.
class Budget {
 public:
  /// No limit.
  Budget() = default;
  /// Ends `seconds` from now, or as soon as `cancel` is set. The flag must outlive the work.
  explicit Budget(double seconds, const std::atomic<bool>* cancel = nullptr);

  bool spent() const;
  bool cancelled() const { return cancel_ && cancel_->load(std::memory_order_relaxed); }
  /// One of so many equal parts of the time that is left.
  Budget share(int parts) const;
  /// Rounded up, for sizing work that is worth doing only if there is time.
  int64_t seconds_left() const;

  LevelMemory* memory = nullptr;  ///< What earlier work has already paid for, if anyone keeps that.

 private:
  int64_t deadline_ns_ = INT64_MAX;
  const std::atomic<bool>* cancel_ = nullptr;
};

enum class SolveStatus : uint8_t { solved, unsolvable, unknown };
/// "solved", "unsolvable" or "unknown".
std::string_view status_name(SolveStatus status);

struct Solution {
  SolveStatus status = SolveStatus::unknown;
  std::string inputs;    ///< With which the real game has been won, from the map's first tick.
  bool optimal = false;  ///< Whether it is proved that no shorter inputs win.
  std::string reason;    ///< Why it is not solved, in words for the designer.
};

/// Plays a planner's inputs in the real game. They are a solution only if they win.
Solution confirm(const World& world, Id map, std::string inputs, bool optimal, const Budget& budget);
Solution out_of_time();

enum class SearchEnd : uint8_t {
  accepted,   ///< The problem accepted a plan.
  rejected,   ///< Plans reach the goal, but it accepted none.
  exhausted,  ///< No plan reaches the goal.
  gave_up,    ///< Time or memory ran out.
};

/// Searches depth first and visits no state twice. A problem has the types `State` and `Move`, and:
///
///     std::vector<Move> moves(const State&)       the most promising first
///     State after(const State&, const Move&)
///     uint64_t key(const State&)                  equal for equal states
///     bool is_goal(const State&)
///     bool accept(const std::vector<Move>& plan)  false to search on
template <class Problem>
SearchEnd search_depth_first(Problem& problem, typename Problem::State start, const Budget& budget) {
  constexpr size_t most_states = size_t{4} << 20;
  struct Branch {
    typename Problem::State state;
    std::vector<typename Problem::Move> moves;
    size_t tried = 0;
  };
  std::vector<Branch> path;
  std::unordered_set<uint64_t> seen;
  SearchEnd end = SearchEnd::exhausted;
  const auto visit = [&](typename Problem::State state) {
    if (!seen.insert(problem.key(state)).second) return;
    if (problem.is_goal(state)) {
      std::vector<typename Problem::Move> plan;
      plan.reserve(path.size());
      for (const Branch& branch : path) plan.push_back(branch.moves[branch.tried - 1]);
      end = problem.accept(plan) ? SearchEnd::accepted : SearchEnd::rejected;
      return;
    }
    std::vector<typename Problem::Move> moves = problem.moves(state);
    path.push_back({std::move(state), std::move(moves)});
  };
  for (visit(std::move(start)); end != SearchEnd::accepted && !path.empty();) {
    if (budget.spent() || seen.size() > most_states) return SearchEnd::gave_up;
    Branch& branch = path.back();
    if (branch.tried == branch.moves.size()) {
      path.pop_back();
    } else {
      visit(problem.after(branch.state, branch.moves[branch.tried++]));
    }
  }
  return end;
}

}  // namespace skerry
