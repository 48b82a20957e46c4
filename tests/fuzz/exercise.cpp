#include "tests/fuzz/exercise.hpp"

#include "editor/formats/formats.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/audio/synth.hpp"
#include "runtime/game/game.hpp"
#include "runtime/render/thumbnail.hpp"
#include "shared/base/random.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/paths.hpp"

namespace skerry::fuzz {
namespace {

/// Larger worlds are allowed to be slow, and would take all the time.
bool is_small(const World& world) {
  int64_t cells = 0;
  for (const auto& map : world.maps) cells += map->bounds.area() + cell_count(*map);
  return cells <= 256 << 10 && world.frame.area() <= 1 << 20;
}

void play_briefly(const World& world, const Map& map, Random& random) {
  Renderer renderer;
  renderer.use(world);
  draw_thumbnail(renderer, map, 64);
  Result<Game> game = Game::start(world, {.map = map.id, .skip_title = random.below(4) > 0});
  if (!game) return;
  Canvas frame(world.frame);
  for (int hold = 0; hold < 12; ++hold) {
    const auto buttons =
        static_cast<Buttons>(1 << random.below(4) | (random.below(2) << (4 + random.below(3))));
    for (int tick = 0; tick < 12; ++tick) game->tick(buttons);
    if (hold % 8 != 3) continue;
    renderer.use(world);
    game->play().draw(frame, renderer);
  }
  game->change_world(world);
  game->hash();
}

void hear_briefly(const Shared<Song>& song) {
  Synth synth(8000);
  synth.set_song(song);
  std::vector<float> samples(2000);
  synth.render(samples);
}

Status pack_and_unpack(const World& world) {
  const Result<std::string> pack = encode_pack(world);
  if (!pack && pack.error().cause.starts_with("the pack did not decode")) return pack.error();
  return Done{};
}

/// What is exported must open again.
Status export_and_open(const World& world, std::string_view name) {
  const test::Scratch folder;
  if (!export_world(world, folder / name)) return Done{};
  const Result<Loaded> again = load_world((folder / name).string());
  return again ? Status(Done{}) : again.error();
}

}  // namespace

Status exercise(const World& world, uint64_t choice) {
  if (const Status valid = validate(world); !valid) return valid;
  if (!is_small(world)) return Done{};
  Random random(choice);
  const auto any_of = [&](const auto& list) { return list[random.below(static_cast<int>(std::size(list)))]; };
  if (!world.maps.empty()) play_briefly(world, *any_of(world.maps), random);
  if (!world.songs.empty()) hear_briefly(any_of(world.songs));

  // Each of these costs as much as all before, so an input gets one.
  constexpr std::string_view exports[]{"project", "a.tmx", "a.tmj", "a.steps", "a.map", "a.json", "a.bricks"};
  constexpr std::string_view song_exports[]{"project", "a.mid", "a.bs"};
  switch (random.below(3)) {
    case 0: return check_world(world, Budget(0.02)), Done{};
    case 1: return pack_and_unpack(world);
    default: return export_and_open(world, world.maps.empty() ? any_of(song_exports) : any_of(exports));
  }
}

}  // namespace skerry::fuzz
