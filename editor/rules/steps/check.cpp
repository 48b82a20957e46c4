#include "editor/rules/steps/outlook.hpp"
#include "editor/rules/steps/shortcuts.hpp"
#include "editor/rules/steps/steps_tools.hpp"
#include "editor/rules/steps/things.hpp"
#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

/// How many states the search for a shortest win goes on from: in a check, at least in a solve, and in a
/// solve for each second that it may take.
constexpr int64_t check_effort = 300'000;
constexpr int64_t least_effort = 500'000;
constexpr int64_t effort_a_second = 60'000;

/// Why a map cannot be won.
struct Fault {
  std::string code;
  std::string reason;
  std::string remedy;
  std::optional<Point> cell;
};

std::vector<int> cells_with(const Board& board, Ground ground) {
  std::vector<int> cells;
  for (int cell = 0; cell < board.count(); ++cell) {
    if (board.squares[cell].ground == ground) cells.push_back(cell);
  }
  return cells;
}

/// A key opens one lock, and a crate fills one hole.
std::optional<Fault> shortage(const Board& board, Point flag) {
  const std::vector<bool> hopeful = hopeful_cells(board);
  int keys = 0;
  int crates = 0;
  for (int cell = 0; cell < board.count(); ++cell) {
    keys += hopeful[cell] && board.squares[cell].ground == Ground::key;
    crates += board.squares[cell].piece == Piece::crate;
  }
  const auto lack = [&](std::string_view supply, int supplied, std::string_view obstacle, int needed) {
    return Fault{cat("too-few-", supply, "s"),
                 cat("every way to the flag has at least ", counted(needed, obstacle), ", and only ",
                     counted(supplied, supply), " can be had"),
                 cat(" Add a ", supply, "."), flag};
  };
  if (const int locks = fewest_on_the_way(board, Ground::lock); locks > keys)
    return lack("key", keys, "lock", locks);
  if (const int holes = fewest_on_the_way(board, Ground::hole); holes > crates)
    return lack("crate", crates, "hole", holes);
  return std::nullopt;
}

/// One that takes no search to find.
std::optional<Fault> plain_fault(const Result<Board>& board) {
  if (!board) return Fault{"map-too-large", board.error().cause};
  if (board->hero.cell == 0) return Fault{"no-start", "it has no start", " Paint the \"start\" tile."};
  const std::vector<int> flags = cells_with(*board, Ground::flag);
  if (flags.empty()) return Fault{"no-flag", "it has no flag", " Paint the \"flag\" tile."};
  const auto rules_out = [&](const std::vector<bool>& hopeful) {
    return std::none_of(flags.begin(), flags.end(), [&](int flag) { return hopeful[flag]; });
  };
  const Point flag = board->point(flags.front());
  if (!rules_out(hopeful_cells(*board))) return shortage(*board, flag);
  if (rules_out(hopeful_cells(*board, false)))
    return Fault{"flag-shut-in", "nothing opens a way to the flag", " Clear one.", flag};
  return Fault{"flag-too-far", "the flag is more than 13 steps from every spawn point that can be reached",
               " Shorten the way, or add a spawn point.", flag};
}

Fault lost_cause(const Board& board) {
  return {"no-win", "every order of moves was tried, and none gets to the flag",
          " Show Reach to see how far they get.", board.point(cells_with(board, Ground::flag).front())};
}

Solution solution_of(const World& world, Id map, const Board& board, const Plan& plan) {
  if (plan.end == SearchEnd::exhausted)
    return {.status = SolveStatus::unsolvable, .reason = lost_cause(board).reason};
  // Playing a win through takes no time to speak of, so a search that ended at the deadline still counts.
  return plan.wins() ? confirm(world, map, plan.moves, plan.shortest, {}) : out_of_time();
}

void check_tiles(const Map& map, const Board& board, std::vector<Finding>& findings) {
  const auto warn = [&](std::string code, std::string message, int cell) {
    findings.push_back({Severity::warning, std::move(code), std::move(message), map.id, board.point(cell)});
  };
  if (const std::vector<int> starts = cells_with(board, Ground::start); starts.size() > 1)
    warn("several-starts",
         "There are several starts, and play begins on the last. Make the others spawn points.",
         starts.front());
  std::vector<Square> judged;
  for (int cell = 0; cell < board.count(); ++cell) {
    const Square square = board.squares[cell];
    if (std::find(judged.begin(), judged.end(), square) != judged.end()) continue;
    judged.push_back(square);
    const std::string partner = partner_name(square);
    if (partner.empty() || std::any_of(board.squares.begin(), board.squares.end(),
                                       [&](Square other) { return are_partners(square, other); }))
      continue;
    warn("unpaired", cat("There is no ", partner, " for the ", thing_name(board, cell), ". Add one."), cell);
  }
}

/// With a replay that wins, only a better win is worth looking for, and not for long.
Plan best_win(const Board& board, const std::optional<Intended>& intended, const Budget& budget) {
  if (!intended) return find_win(board, check_effort, budget);
  Space space(board);
  if (Plan shortest = find_shortest(space, check_effort, budget); shortest.wins()) return shortest;
  Plan plan = explore(space, Exploring::hasty, check_effort / 4, budget);
  if (plan.wins()) plan.moves = trimmed_moves(board, std::move(plan.moves), budget);
  std::string own = trimmed_moves(board, intended->moves, budget);
  return plan.wins() && plan.moves.size() < own.size() ? plan : Plan{SearchEnd::accepted, std::move(own)};
}

}  // namespace

Solution solve(const World& world, Id map, const Budget& budget) {
  const Result<Board> board = lay_board(world, *find_by_id(world.maps, map));
  if (const std::optional<Fault> fault = plain_fault(board))
    return {.status = board ? SolveStatus::unsolvable : SolveStatus::unknown, .reason = fault->reason};
  const int64_t effort = std::max(least_effort, effort_a_second * budget.seconds_left());
  return solution_of(world, map, *board, find_win(*board, effort, budget));
}

Solution check(const World& world, Id id, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  covered.push_back(id);
  const Map& map = *find_by_id(world.maps, id);
  const auto lose = [&](const Fault& fault) {
    findings.push_back({Severity::error, fault.code,
                        cat("This map cannot be won: ", fault.reason, ".", fault.remedy), id, fault.cell});
    return Solution{.status = SolveStatus::unsolvable, .reason = fault.reason};
  };
  const Result<Board> board = lay_board(world, map);
  if (board) check_tiles(map, *board, findings);
  if (const std::optional<Fault> fault = plain_fault(board)) return lose(*fault);
  const std::optional<Intended> intended = intended_win(world, map, budget);
  const Plan plan = best_win(*board, intended, budget);
  if (plan.end == SearchEnd::exhausted) return lose(lost_cause(*board));
  if (plan.wins()) {
    find_shortcuts(map, *board, plan.moves, intended, budget, findings);
  } else {
    findings.push_back({Severity::warning, "undecided",
                        "No win was found or ruled out. Win it yourself and save the replay.", id});
  }
  return solution_of(world, id, *board, plan);
}

}  // namespace skerry::steps
