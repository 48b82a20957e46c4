// What the editor shows over a map.

#include "editor/rules/steps/outlook.hpp"
#include "editor/rules/steps/solver.hpp"
#include "editor/rules/steps/steps_tools.hpp"
#include "editor/rules/steps/things.hpp"
#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

constexpr Color mark_color = rgb(0xFF4FA3);

Vec2 middle_of(const Map& map, const Board& board, int cell) {
  return center_of_cell(board.point(cell), map.cell_size);
}

Mark mark_on(const Map& map, const Board& board, int cell, Mark::Kind kind, Color color) {
  const Vec2 half{map.cell_size.width / 2.0, map.cell_size.height / 2.0};
  return {kind, middle_of(map, board, cell) - half, middle_of(map, board, cell) + half, color};
}

/// Numbers the cells by the steps that it takes to walk there, as the board lies.
std::vector<Mark> count_steps_from(const Map& map, const Board& board, int spawn) {
  std::vector<Mark> marks;
  std::vector<int> steps(board.count(), -1);
  std::vector<int> open{spawn};
  steps[spawn] = 0;
  for (size_t done = 0; done < open.size() && steps[open[done]] < full_steps;) {
    const int cell = open[done++];
    for (int way = 0; way < 4; ++way) {
      const int next = board.beside(cell, way);
      if (steps[next] >= 0 || !is_safe(board.squares[next])) continue;
      steps[next] = steps[cell] + 1;
      if (board.squares[next].ground != Ground::flag) open.push_back(next);
      marks.push_back(mark_on(map, board, next, Mark::label, steps[next] == full_steps ? mark_color : white));
      marks.back().text = cat(steps[next]);
    }
  }
  return marks;
}

}  // namespace

std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> cursor) {
  if (!cursor || !map.bounds.contains(cell_at(*cursor, map.cell_size))) return {};
  const Result<Board> board = lay_board(world, map);
  if (!board) return {};
  const int pointed = board->index(cell_at(*cursor, map.cell_size));
  const Square square = board->squares[pointed];
  if (is_any(square.ground, Ground::start, Ground::spawn)) return count_steps_from(map, *board, pointed);
  std::vector<Mark> marks;
  if (square.ground == Ground::chain_start) {
    for (const Change& link : chain_from(*board, pointed))
      marks.push_back(mark_on(map, *board, link.cell, Mark::box, mark_color));
  }
  for (int cell = 0; cell < board->count(); ++cell) {
    if (are_partners(square, board->squares[cell]))
      marks.push_back(mark_on(map, *board, cell, Mark::box, mark_color));
  }
  return marks;
}

Reach reach(const World& world, Id id, const Budget& budget) {
  constexpr int64_t effort = 40'000;
  const Map* map = find_by_id(world.maps, id);
  const Result<Board> board = starting_board(world, *map);
  if (!board) return {};
  Space space(*board);
  const bool complete = roam(space, effort, budget);
  if (budget.spent()) return {};
  Reach found{{"from the start", "after a change to the board"}, {{id, Grid(map->bounds)}}};
  if (!complete) found.labels.emplace_back("not ruled out");
  const std::vector<bool> hopeful = hopeful_cells(*board);
  for (int cell = 0; cell < board->count(); ++cell) {
    const uint32_t visit = space.visits()[cell];
    found.maps.front().stages.set(board->point(cell), {!visit && !complete && hopeful[cell] ? 3 : visit});
  }
  return found;
}

}  // namespace skerry::steps
