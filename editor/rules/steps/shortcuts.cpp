#include "editor/rules/steps/shortcuts.hpp"

#include "editor/rules/steps/things.hpp"
#include "runtime/game/game.hpp"
#include "runtime/rules/steps/run.hpp"
#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

std::optional<std::string> winning_moves(const World& world, Id map, const Replay& replay,
                                         const Budget& budget) {
  const Start start = start_of(map, replay);
  const Result<Recording> recording = parse_recording(replay.inputs);
  Result<Game> game = Game::start(world, start);
  // The game makes turns of any held buttons, and the run beside it tells which of them count.
  Result<Run> run = start_run(world, start);
  if (!recording || !game || !run || run->board != run->level->board) return std::nullopt;
  std::string moves;
  for (const Recording::Hold& hold : recording->holds) {
    for (int tick = 0; tick < hold.ticks; ++tick) {
      Sounds sounds = game->tick(hold.input);
      const char letter = game->play().turn().letter;
      take_turn(*run, letter, sounds);
      moves.resize(run->history.size(), letter);
      if (run->board.won()) return moves;
      if (game->ticks() % 256 == 0 && budget.spent()) return std::nullopt;
    }
  }
  return std::nullopt;
}

/// The cells of the things that the moves never use.
std::vector<int> unused_by(const Board& start, std::vector<int> things, std::string_view moves) {
  Board board = start;
  Changes changes;
  for (const char move : moves) {
    take_step(board, way_of(move), changes);
    std::erase_if(things, [&](int cell) { return is_used(start, board, cell); });
  }
  return things;
}

/// The first cell that the win steps towards and the intended one, at that move, does not.
Point parting_cell(Board board, std::string_view win, std::string_view intended) {
  Changes changes;
  size_t move = 0;
  while (move + 1 < win.size() && win[move] == intended[move]) take_step(board, way_of(win[move++]), changes);
  return board.point(board.beside(board.hero.cell, way_of(win[move])));
}

}  // namespace

std::optional<Intended> intended_win(const World& world, const Map& map, const Budget& budget) {
  std::optional<Intended> best;
  for (const Replay& replay : map.replays) {
    std::optional<std::string> moves = winning_moves(world, map.id, replay, budget);
    if (moves && (!best || moves->size() < best->moves.size())) best = {replay.name, std::move(*moves)};
  }
  return best;
}

void find_shortcuts(const Map& map, const Board& board, const std::string& win,
                    const std::optional<Intended>& intended, const Budget& budget,
                    std::vector<Finding>& findings) {
  if (intended && win.size() < intended->moves.size()) {
    findings.push_back(
        {Severity::warning,
         "shortcut-shorter",
         cat("There is a win in ", counted(std::ssize(win), "move"), ", and the replay \"", intended->name,
             "\" takes ", intended->moves.size(), ". Block the shorter way, or save it as the replay."),
         map.id,
         parting_cell(board, win, intended->moves),
         {},
         win});
  }
  std::vector<int> things;
  for (int cell = 0; cell < board.count(); ++cell) {
    if (is_thing(board.squares[cell])) things.push_back(cell);
  }
  const auto report_unused = [&](const std::string& moves) {
    for (const int cell : unused_by(board, things, moves)) {
      findings.push_back({Severity::warning,
                          "shortcut-unused",
                          cat("A win in ", counted(std::ssize(moves), "move"), " never uses the ",
                              thing_name(board, cell), ". Block that way, or take it out."),
                          map.id,
                          board.point(cell),
                          {},
                          moves});
      std::erase(things, cell);
    }
  };
  report_unused(win);
  if (intended) report_unused(intended->moves);
  constexpr int64_t effort_in_all = 60'000;
  const int64_t effort = effort_in_all / std::max<int64_t>(std::ssize(things), 1);
  while (!things.empty() && !budget.spent()) {
    const int spared = things.back();
    Space space(board, spared);
    const Plan plan = explore(space, Exploring::hasty, effort, budget);
    if (plan.wins()) report_unused(plan.moves);
    std::erase(things, spared);
  }
}

}  // namespace skerry::steps
