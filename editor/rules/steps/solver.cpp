#include "editor/rules/steps/solver.hpp"

#include "editor/rules/steps/outlook.hpp"

namespace skerry::steps {
namespace {

struct ShortestWin {
  using State = Place;
  using Move = char;

  Space& space;
  std::vector<int> distances;
  std::span<const uint32_t> layouts;
  int64_t effort;

  template <class Emit>
  void expand(Place place, Emit emit) {
    --effort;
    for (int way = 0; way < 4; ++way) {
      const std::optional<Place> next = space.after(place, way);
      if (next && (layouts.empty() || std::binary_search(layouts.begin(), layouts.end(), next->layout)))
        emit(way_letters[way], *next, 1);
    }
  }
  static uint64_t key(Place place) { return place.key(); }
  /// The hero walks to a flag either from here, or from the spawn point once the steps have run out.
  int estimate(Place place) const {
    const int least = std::min(distances[place.cell], place.steps + distances[space.spawn(place)]);
    return least >= no_way ? -1 : least;
  }
  bool is_goal(Place place) const { return space.won(place); }
  bool gives_up() const { return effort <= 0 || (layouts.empty() && space.bytes() > search_bytes / 2); }
};

/// If the moves win, those of them up to the flag that are not bumps. It leaves the board as it was.
std::optional<std::string> winning_part(Board& board, std::string_view moves) {
  const Hero hero = board.hero;
  Changes changes;
  std::string taken;
  for (size_t i = 0; i < moves.size() && !board.won(); ++i) {
    if (take_step(board, way_of(moves[i]), changes).kind != Outcome::bump) taken += moves[i];
  }
  const bool won = board.won();
  take_back(board, changes, 0);
  board.hero = hero;
  return won ? std::optional(taken) : std::nullopt;
}

}  // namespace

Plan find_shortest(Space& space, int64_t effort, const Budget& budget, std::span<const uint32_t> layouts) {
  ShortestWin problem{space, flag_distances(space.start()), layouts, effort};
  std::vector<char> moves;
  const SearchEnd end = search_best_first(problem, space.first(), budget, moves, search_bytes);
  return {end, {moves.begin(), moves.end()}, end == SearchEnd::accepted && layouts.empty()};
}

std::string trimmed_moves(const Board& start, std::string moves, const Budget& budget) {
  constexpr size_t longest_cut = 40;
  Board board = start;
  Changes changes;
  for (size_t at = 0; at < moves.size() && !budget.spent(); ++at) {
    for (size_t cut = longest_cut; cut > 0; --cut) {
      if (at + cut >= moves.size()) continue;
      if (const auto rest = winning_part(board, std::string_view(moves).substr(at + cut)))
        moves = moves.substr(0, at) + *rest;
    }
    take_step(board, way_of(moves[at]), changes);
  }
  return moves;
}

Plan find_win(const Board& start, int64_t effort, const Budget& budget) {
  Space space(start);
  Plan plan = find_shortest(space, effort, budget);
  if (plan.end != SearchEnd::gave_up) return plan;
  for (const Exploring manner : {Exploring::hasty, Exploring::thorough}) {
    space = Space(start);
    plan = explore(space, manner, any_effort, budget);
    if (plan.end != SearchEnd::exhausted) break;
  }
  if (plan.wins()) plan.moves = trimmed_moves(start, std::move(plan.moves), budget);
  return plan;
}

}  // namespace skerry::steps
