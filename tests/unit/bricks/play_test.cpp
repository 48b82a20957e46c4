#include <cmath>

#include "runtime/rules/bricks/moves.hpp"
#include "runtime/rules/bricks/shuffle.hpp"
#include "tests/unit/bricks/sketched_level.hpp"

namespace skerry::bricks {
namespace {

World two_fours() { return world_with(sketched({"44.....a"}, {.shuffled = false})); }
World three_sums() { return world_with(sketched({"1+3..5-5..2+2"}, {.seed = 2})); }

void press(Game& game, Buttons buttons) {
  game.tick(buttons);
  game.tick({});
}

void touch(Game& game, Point cell, Point nudge = {}) {
  Input input;
  input.touch = Screen({240, 135}).box_of(cell).center() + nudge;
  game.tick(input);
}

int fixed_count(const Game& game) {
  const Layout& layout = layout_of(game);
  return std::count_if(layout.begin(), layout.end(), [](Brick brick) { return brick.fixed; });
}

TEST_CASE("bricks: the integer sine draws what doubles do") {
  for (const int seed : {0, -1, 3, 92, 2500, -77777, INT32_MAX, INT32_MIN}) {
    Draws draws(seed);
    int differences = 0;
    for (int draw = 0; draw < 20000; ++draw) {
      const double product = std::sin(99.0 * seed + draw) * 9999;
      const int most = draw % 2 ? 7 : 14;
      differences += draws.up_to(most) != std::floor((product - std::floor(product)) * most + 0.5);
    }
    CHECK_MESSAGE(differences == 0, seed);
  }
}

TEST_CASE("bricks: long numbers round as a parser of doubles does") {
  Random random(1);
  for (int round = 0; round < 3000; ++round) {
    std::string digits(random.between(14, 40), '0');
    for (char& digit : digits) digit = symbols[random.below(10)];
    REQUIRE(value_of(digits) == std::strtod(digits.c_str(), nullptr));
  }
  // Halfway between two doubles, and just past that.
  CHECK(value_of("1267650600228229542234191560704") == 0x1p100);
  CHECK(value_of("1267650600228229542234191560705") == 0x1.0000000000001p100);
  CHECK(shown_value("-10000") == -10000);
  CHECK_FALSE(shown_value("10001"));
}

TEST_CASE("bricks: a wall with no width is one line, which divides only if it goes all the way") {
  CHECK(Areas({{3, 0, 0, 7}}).count == 1);
  const Areas halves({{3, 0, 0, 8}});
  CHECK(halves.count == 2);
  CHECK(halves.of[slot_of({3, 7})] == 2);
}

TEST_CASE("bricks: a drop aims for the nearest cell of the brick's area, and never swaps") {
  const World world = world_with(sketched({"12...3.a"}, {.shuffled = false, .walls = {{0, 0, 3, 2}}}));
  CHECK(symbol_at(played(world, "0,0>9,6"), {2, 1}) == '1');
  CHECK(symbol_at(played(world, "5,0>99,-4"), {14, 0}) == '3');
  CHECK(symbol_at(played(world, "5,0>2,1"), {2, 2}) == '3');
  for (const char* refused : {"0,0>1,0", "7,0>8,0", "4,4>5,5", "-1,0>1,1", "Z", "H"}) {
    const Game game = played(world, refused);
    CHECK(layout_of(game) == layout_of(played(world)));
    CHECK(game.play().deed()->kind == Deed::refused);
  }
}

TEST_CASE("bricks: a win stops input, and finishes two seconds later") {
  Game game = played(two_fours(), "0,0>10,0");
  REQUIRE(game.play().won());
  for (int tick = 0; tick < 120; ++tick) {
    CHECK_FALSE(game.play().finished());
    game.tick(Turn{'Z'});
  }
  CHECK(game.play().finished());
  CHECK(symbol_at(game, {10, 0}) == '4');
}

TEST_CASE("bricks: undo and restart go back") {
  const World world = two_fours();
  CHECK(layout_of(played(world, "0,0>5,5 5,5>6,6 Z")) == layout_of(played(world, "0,0>5,5")));
  CHECK(played(world, "0,0>5,5 1,0>6,6 X").hash() == played(world, "-*3").hash());
}

TEST_CASE("bricks: keys, a drag and two taps all make the same turn") {
  Game game = played(two_fours(), "", {.cell = Point{1, 0}});
  SUBCASE("keys") {
    press(game, button_use);
    for (int step = 0; step < 9; ++step) press(game, button_right);
    game.tick(button_use);
  }
  SUBCASE("a drag goes by the brick's middle, and not by the pointer") {
    touch(game, {1, 0}, {5, 0});
    touch(game, {11, 0}, {-4, 0});
    game.tick({});
  }
  SUBCASE("two taps") {
    touch(game, {1, 0});
    game.tick({});
    CHECK_FALSE(game.heard().turn);
    touch(game, {10, 0});
    game.tick({});
  }
  CHECK(game.heard().turn == Turn{Turn::drag, {1, 0}, {10, 0}});
  CHECK(game.play().won());
}

TEST_CASE("bricks: each hint fixes another container") {
  const World world = three_sums();
  CHECK(fixed_count(played(world, "H")) == 3);
  CHECK(fixed_count(played(world, "HH")) == 6);
  CHECK(played(world, "HHH").play().won());
}

TEST_CASE("bricks: hints favor the middle, skip empty containers, and swap with what is in the way") {
  Random random(5);
  std::array<int, container_count> picks{};
  const Level full = sketched({"1....2....3"});
  for (int round = 0; round < 4000; ++round) ++picks[pick_hint(full, 0, random)];
  CHECK(std::abs(picks[1] - 2000) < 150);
  CHECK(std::abs(picks[0] - 1000) < 150);
  CHECK(pick_hint(sketched({"..........3"}), 4, random) == 2);

  Layout layout = full.stored();
  std::swap(layout[0], layout[slot_of({5, 0})]);
  apply_hint(full, 0, layout);
  CHECK(layout[0] == Brick{'1', true, 0});
  CHECK(layout[slot_of({5, 0})] == full.bricks[1]);
}

TEST_CASE("bricks: a live hint waits 30 seconds for its charge, from one level to the next") {
  const World world = three_sums();
  Game first = played(world, "C*1 -*600 C*1");
  CHECK(fixed_count(first) == 3);
  const Start next{.hero = first.play().carried()};
  CHECK(fixed_count(played(world, "-*1190 C*1", next)) == 0);
  CHECK(fixed_count(played(world, "-*1200 C*1", next)) == 3);
  CHECK(fixed_count(played(world, "H", next)) == 3);
}

TEST_CASE("bricks: painting during play keeps the bricks where the player has them") {
  Game game = played(two_fours(), "0,0>5,5");
  game.change_world(world_with(sketched({"47.....a", "9"}, {.shuffled = false})));
  CHECK(symbol_at(game, {5, 5}) == '4');
  CHECK(symbol_at(game, {1, 0}) == '7');
  CHECK(symbol_at(game, {0, 1}) == '9');
  game.change_world(world_with(sketched({"47.....a"}, {.shuffled = false, .walls = {{0, 0, 3, 3}}})));
  CHECK(symbol_at(game, {2, 2}) == '4');
}

TEST_CASE("bricks: a level shows in frames of any size") {
  World world = world_with(sketched({"99999", "99999", "9+1-3", "99999", "99999", "99999", "9999"},
                                    {.shuffled = false, .walls = {{6, 2, 2, 2}}}));
  for (const Size size : {Size{16, 16}, {160, 144}, {240, 135}, {1280, 720}}) {
    world.frame = size;
    const Screen screen(size);
    for (int slot = 0; slot < slot_count; ++slot)
      REQUIRE(screen.cell_under(screen.box_of(cell_of_slot(slot)).center()) == cell_of_slot(slot));
    Renderer renderer;
    Canvas before(size);
    Canvas after(size);
    played(world).play().draw(before, renderer);
    played(world, "0,0>14,7 -*20").play().draw(after, renderer);
    CHECK_FALSE(before == after);
  }
}

}  // namespace
}  // namespace skerry::bricks
