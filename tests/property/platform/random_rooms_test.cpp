// Random platform rooms, played at random.

#include "shared/pack/pack.hpp"
#include "tests/support/rooms.hpp"

namespace skerry::test {
namespace {

World random_room(Random& random, Size size, std::string_view letters) {
  std::vector<std::string> rows(size.height, std::string(size.width, '.'));
  for (std::string& row : rows) {
    for (char& letter : row) letter = random.pick(letters);
  }
  for (const char letter : {'D', 'H'}) rows[random.below(size.height)][random.below(size.width)] = letter;
  return room_world({rows.begin(), rows.end()});
}

Recording mashed_buttons(Random& random, int holds) {
  Recording inputs;
  for (int hold = 0; hold < holds; ++hold) {
    if (random.chance(1, 6)) inputs.add(Buttons{button_use}, 32);
    inputs.add(static_cast<Buttons>(random.below(64)), random.between(1, 14));
  }
  return inputs;
}

TEST_CASE("platform: any room comes back from its files, and plays and draws the same from its pack") {
  Random random(7);
  for (int round = 0; round < 12; ++round) {
    CAPTURE(round);
    const World world = random_room(random, {20, 11}, "....................XXXXXXSSSHLWGB");
    const std::array maps{world.maps[0].get()};
    for (const GameFormat& format : platform::formats) {
      const World again = ok(format.read(ok(format.write(world, maps)), "Room", world.library));
      CHECK(again.maps[0]->layers[0]->cells == maps[0]->layers[0]->cells);
    }
    const Recording inputs = mashed_buttons(random, 60);
    const Game game = ok(replay(world, inputs));
    const Game packed = ok(replay(ok(decode_pack(ok(encode_pack(world)), world.library)), inputs));
    CHECK(packed.hash() == game.hash());
    Renderer renderer;
    std::array frames{Canvas(world.frame), Canvas(world.frame)};
    game.play().draw(frames[0], renderer);
    packed.play().draw(frames[1], renderer);
    CHECK(frames[0] == frames[1]);
  }
}

TEST_CASE("platform: the solver wins each room that mashing the buttons wins") {
  Random random(11);
  int won = 0;
  for (int round = 0; round < 60; ++round) {
    CAPTURE(round);
    const World world = random_room(random, {7, 5}, "..........XXXXSSWGB");
    if (!ok(replay(world, mashed_buttons(random, 1500))).play().won()) continue;
    ++won;
    CHECK(solve_map(world).status == SolveStatus::solved);
  }
  CHECK(won > 15);
}

}  // namespace
}  // namespace skerry::test
