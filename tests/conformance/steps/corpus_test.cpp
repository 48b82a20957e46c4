// The levels, strings and recorded runs of "13 Steps".

#include "editor/formats/formats.hpp"
#include "editor/io/json.hpp"
#include "editor/rules/steps/solver.hpp"
#include "tests/support/paths.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

std::string steps_file(const Path& name) { return ok(read_file(corpus_dir() / "steps" / name)); }
Json steps_solutions() { return Json::parse(steps_file("solutions.json")); }
std::string steps_level(const std::string& name) {
  return steps_file(cat(name.starts_with("mech") ? "mechanics/" : "", name, ".steps"));
}

std::string token_of(steps::Square square) {
  const auto ground = static_cast<int>(square.ground);
  std::string token(1, ground ? static_cast<char>('A' + ground - 1) : '-');
  if (square.variant) token += static_cast<char>('w' + square.variant);
  if (square.struck) token += '!';
  if (square.piece != steps::Piece::none) token += square.piece == steps::Piece::crate ? "+E" : "+D";
  return token;
}

Json trace_entry(const steps::Board& before, const steps::Board& now) {
  const auto number = [&](int cell) {
    return now.point(cell).y * steps::classic_size.width + now.point(cell).x;
  };
  Json entry = Json::array({number(now.hero.cell), now.hero.steps, now.hero.keys});
  std::string changes;
  for (int cell = 0; cell < now.count(); ++cell) {
    if (now.squares[cell] != before.squares[cell])
      changes += cat(changes.empty() ? "" : " ", number(cell), "=", token_of(now.squares[cell]));
  }
  if (!changes.empty()) entry.push_back(changes);
  return entry;
}

TEST_CASE("steps: every trace matches after every input" * doctest::skip(no_corpus())) {
  int traces = 0;
  const Json solutions = steps_solutions();
  for (const auto& level : solutions.items()) {
    const World world = puzzle(steps_level(level.key()));
    const std::string lines = steps_file(cat("traces/", level.key(), ".jsonl"));
    for (const std::string_view line : split(lines, "\n")) {
      const Json trace = Json::parse(line);
      const std::string inputs = trace["inputs"];
      steps::Run run = puzzle_run(world);
      for (size_t i = 0; i < inputs.size(); ++i) {
        const steps::Board before = run.board;
        play_puzzle(run, inputs.substr(i, 1));
        REQUIRE_MESSAGE(trace_entry(before, run.board).dump() == trace["after"][i].dump(),
                        cat(level.key(), " after ", inputs.substr(0, i + 1)));
      }
      CHECK(wins_puzzle(world, inputs) == trace["won"].get<bool>());
      ++traces;
    }
  }
  CHECK(traces == 202);
}

TEST_CASE("steps: odd strings are read and written as the game does" * doctest::skip(no_corpus())) {
  for (const Json& pair : Json::parse(steps_file("codec.json")))
    CHECK(ok(puzzle_text(puzzle(pair["input"].get<std::string>()))) == pair["output"].get<std::string>());
}

TEST_CASE("steps: levels come back byte for byte from a project and a pack" * doctest::skip(no_corpus())) {
  const Json solutions = steps_solutions();
  for (const auto& level : solutions.items()) {
    const Scratch folder;
    Path last = folder.write("in.steps", steps_level(level.key()));
    for (const char* name : {"project", "level.skpack", "out.steps"}) {
      ok(export_world(ok(load_world(last.string())).world, folder / name));
      last = folder / name;
    }
    CHECK(ok(read_file(last)) == steps_level(level.key()));
  }
}

TEST_CASE("steps: the solver wins every level, and by the shortest way if it says so" *
          doctest::skip(no_corpus())) {
  const Json solutions = steps_solutions();
  for (const auto& level : solutions.items()) {
    CAPTURE(level.key());
    const World world = puzzle(steps_level(level.key()));
    const steps::Plan plan = steps::find_win(puzzle_run(world).board, 800'000, {});
    CHECK(wins_puzzle(world, plan.moves));
    CHECK(plan.shortest == level.value()["optimal"].get<bool>());
    if (plan.shortest) CHECK(plan.moves.size() == level.value()["length"].get<size_t>());
  }
}

}  // namespace
}  // namespace skerry::test
