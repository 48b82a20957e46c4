#include <numeric>
#include <set>

#include "editor/rules/bricks/arrange.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "runtime/rules/bricks/moves.hpp"
#include "shared/pack/pack.hpp"
#include "tests/unit/bricks/sketched_level.hpp"

namespace skerry::bricks {
namespace {

Level random_level(Random& random, int bricks) {
  Level level{.seed = random.between(-1, 92), .text = "A \"quoted\" \\ tèxt"};
  for (int wall = random.below(5); wall > 0; --wall)
    level.walls.push_back(
        {random.between(-1, 14), random.between(-1, 7), random.below(12), random.below(10)});
  std::array<uint8_t, slot_count> slots{};
  std::iota(slots.begin(), slots.end(), 0);
  random.shuffle(slots);
  for (int brick = 0; brick < bricks; ++brick)
    level.bricks.push_back({random.pick(symbols), random.chance(1, 4), slots[brick]});
  level.shuffled = meets_targets(level.stored(), level.targets);
  return level;
}

/// Tries every cell for every brick from `slot` on.
void gather_ideas(const Puzzle& puzzle, int slot, Layout& layout, std::set<uint64_t>& ideas) {
  while (slot < slot_count && (!puzzle.start[slot] || puzzle.start[slot].fixed)) ++slot;
  if (slot == slot_count) {
    if (meets_targets(layout, puzzle.level.targets)) ideas.insert(idea_of(layout, puzzle.level.targets));
    return;
  }
  for (int to = 0; to < slot_count; ++to) {
    if (layout[to] || puzzle.areas.of[to] != puzzle.areas.of[slot] || (puzzle.is_pinned(slot) && to != slot))
      continue;
    layout[to] = puzzle.start[slot];
    gather_ideas(puzzle, slot + 1, layout, ideas);
    layout[to] = {};
  }
}

TEST_CASE("bricks: the search finds just the solutions that trying every cell does") {
  Random random(3);
  int solvable = 0;
  for (int round = 0; round < 150; ++round) {
    Level level{.shuffled = false, .walls = {{3, 0, 2 + random.below(2), 1 + random.below(2)}, {8, 0, 3, 1}}};
    std::array<Point, 7> cells{{{3, 0}, {4, 0}, {8, 0}, {10, 0}, {9, 0}, {0, 0}, {12, 5}}};
    for (const Point cell : cells) {
      const char symbol = random.chance(1, 3) ? symbols[random.between(10, 11)] : symbols[random.below(4)];
      const bool outside = cell.x == 0 || cell.x == 12;
      if (random.chance(5, 6))
        level.bricks.push_back({symbol, outside || random.chance(1, 6), static_cast<uint8_t>(slot_of(cell))});
    }
    if (level.bricks.empty()) continue;
    Layout mixed = level.stored();
    std::swap(mixed[slot_of({3, 0})], mixed[slot_of({4, 0})]);
    std::swap(mixed[slot_of({8, 0})], mixed[slot_of({10, 0})]);
    for (int container = 0; container < container_count; ++container)
      level.targets[container] = static_cast<int>(value_of(content_of(mixed, container)));
    const World world = world_with(level);
    const Puzzle puzzle(world, *world.maps[0]);
    Layout fixed = puzzle.start;
    std::replace_if(fixed.begin(), fixed.end(), [](Brick brick) { return !brick.fixed; }, Brick{});
    std::set<uint64_t> all;
    gather_ideas(puzzle, 0, fixed, all);
    std::set<uint64_t> found;
    const SearchEnd end = find_arrangements(puzzle, INT64_MAX, {}, [&](const Layout& layout) {
      found.insert(idea_of(layout, level.targets));
      return false;
    });
    REQUIRE(end == SearchEnd::exhausted);
    REQUIRE(found == all);
    REQUIRE(solve_map(world).status == (all.empty() ? SolveStatus::unsolvable : SolveStatus::solved));
    solvable += !all.empty();
  }
  CHECK(solvable > 30);
  CHECK(solvable < 140);
}

TEST_CASE("bricks: a level that was dragged out of a solution is solved again") {
  Random random(11);
  for (int round = 0; round < 150; ++round) {
    Level level = random_level(random, random.between(2, 12));
    for (int container = 0; container < container_count; ++container)
      level.targets[container] = shown_value(content_of(level.stored(), container)).value_or(0);
    if (!meets_targets(level.stored(), level.targets)) continue;
    level.shuffled = true;
    REQUIRE(solve_map(world_with(level)).status == SolveStatus::solved);
    const World world = world_with(level);
    const Puzzle puzzle(world, *world.maps[0]);
    if (!plan_moves(puzzle, level.stored())) continue;
    for (Brick& brick : level.bricks) brick.home = static_cast<uint8_t>(find_brick(puzzle.start, brick.home));
    level.shuffled = false;
    REQUIRE(solve_map(world_with(level)).status == SolveStatus::solved);
  }
}

TEST_CASE("bricks: any level comes back from a pack and from both formats, in order") {
  Random random(4);
  for (int round = 0; round < 40; ++round) {
    const Level level = random_level(random, random.between(1, slot_count));
    const World packed = test::ok(decode_pack(test::ok(encode_pack(world_with(level))), &builtin_library()));
    for (const GameFormat& format : formats) {
      std::string text = test::ok(format.write(packed, std::array{packed.maps[0].get()}));
      REQUIRE(format.recognizes(text));
      const World read = test::ok(format.read(text, "", &builtin_library()));
      REQUIRE(read_level(read, *read.maps[0]) == level);
      random.pick(text) = static_cast<char>(random.below(256));
      const Result<World> damaged = format.read(text, "", &builtin_library());
      REQUIRE((damaged ? !damaged->maps.empty() : !damaged.error().cause.empty()));
    }
  }
}

TEST_CASE("bricks: whatever the player does, no brick is lost or leaves its area, and the turns replay") {
  Random random(8);
  for (int round = 0; round < 30; ++round) {
    Level level = random_level(random, random.between(1, slot_count));
    level.shuffled = true;
    const World world = world_with(level);
    Game game = played(world);
    Recording heard;
    for (int tick = 0; tick < 400 && !game.play().won(); ++tick) {
      Input input(random.chance(1, 3) ? static_cast<Buttons>(1 << random.below(7)) : Buttons{});
      if (random.chance(1, 2)) input.touch = Point{random.between(-20, 260), random.between(-20, 150)};
      game.tick(input);
      heard.add(game.heard());
    }
    const Areas areas(level.walls);
    for (const Brick& brick : level.bricks) {
      const int slot = find_brick(layout_of(game), brick.home);
      REQUIRE(slot >= 0);
      REQUIRE((brick.fixed ? slot == brick.home : areas.of[slot] == areas.of[brick.home]));
    }
    REQUIRE(played(world, recording_text(heard)).hash() == game.hash());
  }
}

}  // namespace
}  // namespace skerry::bricks
