// The game as a player meets it: devices, endings and frames.

#include "runtime/game/player.hpp"
#include "runtime/rules/survival/stage.hpp"
#include "shared/pack/endless.hpp"
#include "tests/support/generated.hpp"
#include "tests/unit/survival/camp.hpp"

namespace skerry::survival {
namespace {

using test::ok;

/// A player, and the turns that it has taken.
struct Seat {
  explicit Seat(const World& world) : player(ok(Player::open(world, 1))) {}

  void wait(int ticks) {
    for (; ticks > 0; --ticks) {
      player->advance(1.0 / ticks_per_second);
      if (const Turn turn = player->game().heard().turn) turns += turn.letter;
    }
  }
  void key(std::string_view code, int ticks = 2) {
    player->controls().key(code, true);
    wait(ticks);
    player->controls().key(code, false);
    wait(2);
  }
  void tap(Point at, int ticks = 2) {
    player->controls().pointer(0, at, true);
    wait(ticks);
    player->controls().pointer(0, at, false);
    wait(12);
  }
  Point hero() const { return aim_of(player->world(), player->game()).hero; }

  std::unique_ptr<Player> player;
  std::string turns;
};

World ready_to_call() {
  World world = test::camp({"@h", "d."}, {{"keys", int64_t{1}}, {"chips", int64_t{6}}});
  test::set_on(world, {0, 1}, "repaired", true);
  return world;
}

TEST_CASE("survival: a game is won with a pointer alone, and its turns replay") {
  const World world = ready_to_call();
  Seat seat(world);
  for (const Point way : {Point{30, 4}, Point{-30, 0}, Point{-30, 0}, Point{3, -30}})
    seat.tap(seat.hero() + way);
  seat.tap(menu_row(world.frame, 4).center(), 40);
  CHECK(seat.turns == "RLLUDDDDA");
  seat.tap(seat.hero() + Point{0, -30}, 40);
  for (const int row : {1, 1, 6}) seat.tap(menu_row(world.frame, row).center());
  CHECK_FALSE(seat.player->game().play().won());
  seat.tap({170, 70});
  CHECK(seat.player->game().play().won());
  CHECK(ok(replay(world, ok(parse_recording(seat.turns)))).play().won());
}

TEST_CASE("survival: a held key stops at a door and at a menu, and a gamepad works the menu") {
  Seat seat(ready_to_call());
  seat.key("ArrowRight", 60);
  seat.key("ArrowLeft");
  seat.key("KeyA");
  seat.key("ArrowUp", 60);
  for (const int button : {13, 0, 2}) {
    seat.player->controls().gamepad(0, {1U << button});
    seat.wait(2);
    seat.player->controls().gamepad(0, {});
    seat.wait(2);
  }
  CHECK(seat.turns == "RLLUDAC");
}

TEST_CASE("survival: a loss waits to be read, and then begins again, on a new island if the map asks") {
  for (const bool endless : {false, true}) {
    World world = test::generated(test::preset_recipe("survival", "Islet", 1));
    set_field(world.maps[0].edit().fields, "monsters", int64_t{200});
    set_field(world.maps[0].edit().fields, new_world_field, endless);
    Seat seat(world);
    const World first = seat.player->world();
    const auto lost = [&] { return seat.player->game().play().handling().steering == Steering::direct; };
    for (int minute = 0; minute < 600 && !lost(); ++minute) seat.key("Space");
    seat.key("Space");
    seat.key("ArrowLeft", 60);
    REQUIRE(lost());
    seat.key("Space");
    CHECK_FALSE(lost());
    CHECK((seat.player->world() == first) != endless);
  }
}

TEST_CASE("survival: whatever is pressed, in any frame, the turns alone lead to the same state") {
  Random random(4);
  for (const Size frame : {Size{240, 135}, Size{32, 32}, Size{500, 300}}) {
    World world = test::camp({"n@hp", "u.d."}, {{"chips", int64_t{20}}, {"backups", int64_t{9}}});
    set_field(world.maps[0].edit().fields, "monsters", int64_t{1});
    test::set_on(world, {2, 0}, "unlocked", true);
    world.frame = frame;
    Game game = ok(Game::start(world));
    Game twin = game;
    Renderer renderer;
    Canvas canvas(frame);
    for (int tick = 0; tick < 4000; ++tick) {
      Input input(static_cast<Buttons>(random.chance(1, 2) ? 1 << random.below(7) : 0));
      if (random.chance(1, 9)) input.touch = Point{random.below(frame.width), random.below(frame.height)};
      game.tick(input);
      twin.tick(game.heard());
      if (tick % 40 == 0) game.play().draw(canvas, renderer);
    }
    CHECK(game.hash() == twin.hash());
  }
}

}  // namespace
}  // namespace skerry::survival
