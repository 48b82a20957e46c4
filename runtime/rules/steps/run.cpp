#include "runtime/rules/steps/run.hpp"

#include <cstdlib>

namespace skerry::steps {
namespace {

Result<std::shared_ptr<const Level>> load_level(const World& world, Id id) {
  const int index = index_of(world.maps, id);
  if (index < 0) return failure("there is no map to play");
  Result<Board> board = starting_board(world, *world.maps[index]);
  if (!board) return board.error();
  return std::make_shared<const Level>(Level{world, world.maps[index], std::move(*board)});
}

bool can_stand(const Square& square) { return is_safe(square) && square.ground != Ground::flag; }

void restart(Run& run) {
  Board& board = run.board = run.level->board;
  run.history.clear();
  run.changes.clear();
  run.facing = way_down;
  if (run.first_cell && board.bounds.contains(*run.first_cell) &&
      can_stand(board.squares[board.index(*run.first_cell)]))
    board.hero.cell = board.index(*run.first_cell);
}

void undo(Run& run) {
  take_back(run.board, run.changes, run.history.back().changes);
  run.board.hero = run.history.back().hero;
  run.history.pop_back();
}

void step(Run& run, int way) {
  const Taken taken{run.board.hero, run.changes.size()};
  run.last = take_step(run.board, way, run.changes);
  run.facing = way;
  if (run.last.kind != Outcome::bump) run.history.push_back(taken);
}

Id sound_of_change(Square before) {
  switch (before.ground) {
    case Ground::key: return "pickup"_id;
    case Ground::lock: return "unlock"_id;
    case Ground::spawn: return "glint"_id;
    case Ground::striker: return "stepsgong"_id;
    case Ground::lowered_switch:
    case Ground::raised_switch: return "stepsflip"_id;
    case Ground::block:
    case Ground::chain_start: return "stepspop"_id;
    case Ground::trap:
    case Ground::hole: return "digmiss"_id;
    default: return {};
  }
}

}  // namespace

Result<Run> start_run(const World& world, const Start& start) {
  Result<std::shared_ptr<const Level>> level = load_level(world, start.map);
  if (!level) return level.error();
  Run run{std::move(*level), start.cell};
  restart(run);
  return run;
}

bool take_turn(Run& run, char letter, Sounds& sounds) {
  const int way = way_of(letter);
  if (way < 0 && letter != 'Z' && letter != 'X') return false;
  run.last = {};
  run.age = 0;
  if (way >= 0) {
    step(run, way);
  } else if (!run.history.empty() || letter == 'X') {
    letter == 'Z' ? undo(run) : restart(run);
    sounds.push_back(letter == 'Z' ? "click"_id : "stepsback"_id);
  }
  return true;
}

void carry_over(Run& run, const World& world) {
  Result<std::shared_ptr<const Level>> level = load_level(world, run.level->map->id);
  if (!level) return;
  const std::shared_ptr<const Level> before = std::exchange(run.level, std::move(*level));
  const Board& fresh = run.level->board;
  if (run.board.won() && fresh.bounds == run.board.bounds) return;
  run.last = {};
  if (fresh.bounds != run.board.bounds) return restart(run);
  const auto edited = [&](int cell) { return fresh.squares[cell] != before->board.squares[cell]; };
  const auto settle = [&](Hero& hero) {
    if (edited(hero.spawn)) hero.spawn = fresh.hero.spawn;
    if (edited(hero.cell) && !can_stand(fresh.squares[hero.cell])) hero.cell = hero.spawn;
  };
  for (int cell = 0; cell < fresh.count(); ++cell) {
    if (edited(cell)) run.board.squares[cell] = fresh.squares[cell];
  }
  for (Change& change : run.changes) {
    if (edited(change.cell)) change.before = fresh.squares[change.cell];
  }
  for (Taken& taken : run.history) settle(taken.hero);
  settle(run.board.hero);
}

void hash_run(const Run& run, Hasher& hasher) {
  const auto add_square = [&](Square square) {
    hasher.add(static_cast<int>(square.ground) << 8 | square.variant << 4 |
               static_cast<int>(square.piece) << 1 | square.struck);
  };
  const auto add_hero = [&](const Hero& hero) {
    hasher.add(hero.cell).add(hero.spawn).add(hero.steps).add(hero.keys);
  };
  for (const Square square : run.board.squares) add_square(square);
  add_hero(run.board.hero);
  for (const Taken& taken : run.history) add_hero(taken.hero);
  for (const Change& change : run.changes) add_square(change.before);
}

size_t first_shown_change(const Run& run) {
  return run.last.kind == Outcome::bump ? run.changes.size() : run.history.back().changes;
}

int age_of_landing(const Run& run) {
  if (run.last.kind != Outcome::push) return 0;
  const Point way = run.board.point(run.last.landing) - run.board.point(run.last.target);
  return walk_ticks + link_ticks * (std::abs(way.x + way.y) - 1);
}

int age_of_change(const Run& run, size_t change) {
  if (change >= run.last.landed) return age_of_landing(run);
  if (run.last.kind == Outcome::chain) return link_ticks * static_cast<int>(change - first_shown_change(run));
  return run.last.kind == Outcome::walk ? walk_ticks / 2 : 0;
}

bool at_rest(const Run& run) {
  if (run.last.kind == Outcome::bump) return true;
  const int hero = walk_ticks + (run.last.fell || run.last.respawned ? return_ticks : 0);
  const bool changed = first_shown_change(run) < run.changes.size();
  return run.age >= std::max(hero, changed ? age_of_change(run, run.changes.size() - 1) : 0);
}

void sound_step(const Run& run, Sounds& sounds) {
  const auto play = [&](Id sound) {
    if (sound && (sounds.empty() || sounds.back() != sound)) sounds.push_back(sound);
  };
  const Outcome& last = run.last;
  if (!last.target) return;
  if (run.age == 0)
    play(last.kind == Outcome::bump   ? "stepsbump"_id
         : last.kind == Outcome::push ? "stepspush"_id
                                      : "step"_id);
  if (run.age == walk_ticks)
    play(run.board.won() ? "bonus"_id : last.fell ? "stepsfall"_id : last.respawned ? "stepsback"_id : Id{});
  for (size_t change = first_shown_change(run); change < run.changes.size(); ++change) {
    if (age_of_change(run, change) == run.age) play(sound_of_change(run.changes[change].before));
  }
}

}  // namespace skerry::steps
