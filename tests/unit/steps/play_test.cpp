#include "runtime/game/player.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

Point puzzle_hero(const Game& game) { return cell_at(game.play().camera().hero, {12, 12}); }

TEST_CASE("steps: the 13th step wins on the flag, and otherwise leads home with the keys") {
  const std::string thirteen(13, 'R');
  CHECK(wins_puzzle(puzzle("O-12F"), thirteen));
  const steps::Run run = puzzle_run(puzzle("O-12LF"), thirteen);
  CHECK(run.board.hero == steps::Hero{run.board.index({}), run.board.index({}), 13, 1});
}

TEST_CASE("steps: undo restores what the original forgets") {
  struct Case {
    const char* level;
    std::string before;
  };
  // A strike, a push off a trigger, and entering a spawn point.
  for (const auto& [level, before] : {Case{"OGH", ""}, Case{"OEW-V", "RR"}, Case{"OP", ""}}) {
    const World world = puzzle(level);
    CHECK(puzzle_run(world, before + "R").board != puzzle_run(world, before).board);
    CHECK(puzzle_run(world, before + "RZ").board == puzzle_run(world, before).board);
  }
}

TEST_CASE("steps: a bump is not undone, and a restart leaves nothing to undo") {
  const World world = puzzle("O-5");
  CHECK(puzzle_run(world, "RRUUZ").board == puzzle_run(world, "R").board);
  CHECK(puzzle_run(world, "RRXZ").board == puzzle_run(world).board);
}

TEST_CASE("steps: a press during a move waits for it, and the replay of the turns is the same run") {
  const World world = puzzle("O-D-9N-17F");
  Game game = ok(Game::start(world));
  Recording turns;
  for (const Recording::Hold& hold : ok(parse_recording("R*1 -*1 R*1 -*9 D*1 -*60 A*1 -*20 R*45")).holds) {
    for (int tick = 0; tick < hold.ticks; ++tick) {
      game.tick(hold.input);
      if (game.heard().turn) turns.add(game.heard());
    }
  }
  CHECK(recording_text(turns).starts_with("RRDZRR"));
  CHECK(puzzle_hero(ok(replay(world, turns))) == puzzle_hero(game));
}

TEST_CASE("steps: a touch steps towards itself, the bar's buttons undo and restart, and so does a gamepad") {
  const World world = puzzle("-57O-10F");
  const std::unique_ptr<Player> player = ok(Player::open(world, 1));
  const auto wait = [&] {
    for (int tick = 0; tick < 12; ++tick) player->advance(1.0 / 60);
    return puzzle_hero(player->game());
  };
  const auto tap = [&](Point at) {
    player->controls().pointer(0, at, true);
    player->controls().pointer(0, at, false);
    return wait();
  };
  const auto press = [&](int button) {
    player->controls().gamepad(0, {.buttons = 1U << button});
    player->controls().gamepad(0, {});
    return wait();
  };
  const std::vector<Hotspot> buttons = player->game().play().handling().hotspots;
  CHECK(tap({200, 70}) == Point{4, 3});
  CHECK(tap({66, 120}) == Point{4, 4});
  CHECK(press(15) == Point{5, 4});
  CHECK(press(0) == Point{4, 4});
  CHECK(tap(buttons.at(0).area.center()) == Point{4, 3});
  CHECK(tap(buttons.at(1).area.center()) == Point{3, 3});
}

TEST_CASE("steps: an edit during play keeps the run and its history") {
  World world = puzzle("OLE-9F");
  steps::Run run = puzzle_run(world, "RR");
  paint_puzzle(world, {5, 0}, steps::Ground::hole);
  steps::carry_over(run, world);
  CHECK(run.board == puzzle_run(world, "RR").board);
  paint_puzzle(world, {1, 0}, steps::Ground::rock);
  steps::carry_over(run, world);
  CHECK(run.board.point(run.board.hero.cell) == Point{0, 0});
  play_puzzle(run, "ZZ");
  CHECK(run.board == puzzle_run(world).board);
}

TEST_CASE("steps: a play test starts at the cursor if the hero can stand there") {
  const World world = puzzle("O-NF");
  CHECK(puzzle_hero(ok(Game::start(world, {.cell = Point{5, 5}}))) == Point{5, 5});
  for (const Point cell : {Point{2, 0}, Point{3, 0}, Point{-9, 40}})
    CHECK(puzzle_hero(ok(Game::start(world, {.cell = cell}))) == Point{0, 0});
  CHECK(refusal(Game::start(puzzle("F"))) == doctest::Contains("no start"));
}

TEST_CASE("steps: a rolling boulder is shown on its way, and a win ends after a set time") {
  const World world = puzzle("OD-16F");
  Game game = ok(Game::start(world));
  Renderer renderer;
  const auto row_after = [&](int ticks) {
    while (ticks-- > 0) game.tick({});
    Canvas frame(world.frame);
    game.play().draw(frame, renderer);
    return std::vector<Color>(frame.row(33) + 40, frame.row(33) + frame.size.width);
  };
  game.tick(Turn{'R'});
  const std::vector<Color> rolling = row_after(20);
  CHECK(rolling != row_after(60));
  CHECK(row_after(1) == row_after(1));
  game.tick(Turn{'D'});
  for (int tick = 0; tick < steps::cheer_ticks; ++tick) {
    CHECK((game.play().won() && !game.play().finished()));
    game.tick(Turn{'Z'});
  }
  CHECK(game.play().finished());
}

}  // namespace
}  // namespace skerry::test
