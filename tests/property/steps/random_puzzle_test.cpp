#include <set>

#include "editor/rules/steps/outlook.hpp"
#include "editor/rules/steps/solver.hpp"
#include "shared/pack/pack.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

World random_puzzle(Random& random) {
  const std::array<std::string_view, 4> mixes{"-----NBCDEGHJLMPQTUVW", "---NEDWWUVV", "--NQQJELMT",
                                              "--NNBBCGHLMP"};
  const std::string_view letters = random.pick(mixes);
  const size_t width = random.between(3, 12);
  std::vector<std::string> cells(width * (width > 4 ? 2 : 3));
  for (std::string& cell : cells) {
    cell = random.pick(letters);
    if (random.chance(1, 4)) cell += static_cast<char>('x' + random.below(3));
  }
  cells[random.below(3)] = "O";
  cells.back() = "F";
  std::vector<std::string> rows(cells.size() / width);
  for (size_t i = 0; i < cells.size(); ++i) rows[i / width] += cells[i];
  return walled_puzzle(rows);
}

/// The length of a shortest win by a plain search over whole boards, or -1. Notes the cells stood on.
int plain_search(const steps::Board& start, std::set<int>& stood) {
  std::set<std::string> seen;
  std::vector<steps::Board> open{start};
  for (int length = 1; !open.empty(); ++length) {
    for (const steps::Board& from : std::exchange(open, {})) {
      for (int way = 0; way < 4; ++way) {
        steps::Board board = from;
        steps::Changes changes;
        if (steps::take_step(board, way, changes).kind == steps::Outcome::bump) continue;
        stood.insert(board.hero.cell);
        if (board.won()) return length;
        std::string key(reinterpret_cast<const char*>(board.squares.data()), 80 * sizeof(steps::Square));
        key.append(reinterpret_cast<const char*>(&board.hero), sizeof board.hero);
        if (seen.insert(key).second) open.push_back(std::move(board));
      }
    }
  }
  return -1;
}

TEST_CASE("steps: both searches and the outlook agree with a plain search") {
  Random random(13);
  int won = 0;
  constexpr int puzzles = 400;
  for (int i = 0; i < puzzles; ++i) {
    const World world = random_puzzle(random);
    CAPTURE(ok(puzzle_text(world)));
    const steps::Board board = puzzle_run(world).board;
    std::set<int> stood;
    const int length = plain_search(board, stood);
    const std::vector<bool> hopeful = steps::hopeful_cells(board);
    CHECK(std::all_of(stood.begin(), stood.end(), [&](int cell) { return hopeful[cell]; }));
    const Solution solution = solve_map(world);
    steps::Space space(board);
    const steps::Plan plan = steps::explore(space, steps::Exploring::thorough, steps::any_effort, {});
    if (length < 0) {
      CHECK(solution.status == SolveStatus::unsolvable);
      CHECK(plan.end == SearchEnd::exhausted);
      continue;
    }
    ++won;
    CHECK(solution.optimal);
    CHECK(std::ssize(solution.inputs) == length);
    CHECK(wins_puzzle(world, steps::trimmed_moves(board, plan.moves, {})));
  }
  CHECK(won > puzzles / 10);
  CHECK(won < puzzles * 9 / 10);
}

TEST_CASE("steps: any run can be drawn, edited, and undone to its start") {
  Random random(14);
  Renderer renderer;
  const std::string_view letters = "URRDDLZ";
  for (int i = 0; i < 60; ++i) {
    const World world = random_puzzle(random);
    steps::Run run = puzzle_run(world);
    Game game = ok(Game::start(world));
    Canvas frame(world.frame);
    for (int turn = 0; turn < 40 && !run.board.won(); ++turn) {
      const char letter = random.pick(letters);
      play_puzzle(run, {&letter, 1});
      game.tick(Turn{letter});
      if (random.chance(1, 20)) game.change_world(random_puzzle(random));
      for (int tick = random.below(20); tick > 0; --tick) game.tick({});
      if (random.chance(1, 5)) game.play().draw(frame, renderer);
    }
    play_puzzle(run, std::string(40, 'Z'));
    CHECK(run.board == run.level->board);
  }
}

TEST_CASE("steps: any text is a level whose string is stable, also through a pack") {
  Random random(15);
  const std::string_view letters = "--ABCDEFGHIJKLMNOPQRSTUVWXYZxyzxyz0123 \n%a\xC3";
  for (int i = 0; i < 100; ++i) {
    std::string text(random.below(300), ' ');
    for (char& letter : text) letter = random.pick(letters);
    const World world = puzzle(text);
    const std::string written = ok(puzzle_text(world));
    CHECK(puzzle(written) == world);
    CHECK(ok(puzzle_text(ok(decode_pack(ok(encode_pack(world)), world.library)))) == written);
  }
}

}  // namespace
}  // namespace skerry::test
