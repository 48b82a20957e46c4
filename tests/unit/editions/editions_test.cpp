#include "editor/formats/editions/editions.hpp"

#include "editor/project/project_folder.hpp"
#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "runtime/render/renderer.hpp"
#include "shared/world/island.hpp"
#include "tests/support/files.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

/// The same pictures with each pixel six times as wide, and with no names or meanings.
Tileset enlarged(const Tileset& small, Id id) {
  constexpr int times = 6;
  const auto grown = [](Size size) { return Size{size.width * times, size.height * times}; };
  Tileset large{.id = id, .tile_size = grown(small.tile_size), .color_set = small.color_set};
  for (const Tile& tile : small.tiles) {
    const auto [from, area] = tile_pixels(small, tile.id);
    if (!from) continue;
    Image image{grown(area.size())};
    for (int y = 0; y < image.size.height; ++y) {
      for (int x = 0; x < image.size.width; ++x)
        image.indices.push_back(from->indices[(area.y + y / times) * from->size.width + area.x + x / times]);
    }
    large.tiles.push_back({.id = tile.id, .art = {image, image.size}});
  }
  return large;
}

Canvas first_frame(const World& world) {
  Renderer renderer;
  renderer.use(world);
  Canvas frame(world.frame);
  ok(Game::start(world, {.skip_title = true})).play().draw(frame, renderer);
  return frame;
}

TEST_CASE("an edition ships its maps in its order, with the caves that they lead to") {
  World world = generated({"archipelago", 1, {{"caves", 1}}});
  const Id home = world.maps[0]->id;
  append_map(world, sea_map("Reef"));
  append_map(world, sea_map("Spare"));
  world.editions = {{.name = "Short", .budget = 99, .maps = {"reef"_id, "gone"_id, home}}};
  const World edition = ok(edition_world(world, "Short"));
  REQUIRE(edition.maps.size() == world.maps.size() - 1);
  CHECK(edition.maps[0]->id == "reef"_id);
  CHECK(edition.maps[1]->id == home);
  CHECK(edition.maps[2]->id == world.maps[1]->id);
  CHECK(edition.budget == 99);
  CHECK(refusal(edition_world(world, "Long")) == doctest::Contains("the world has Short"));
  world.editions[0].swaps = {{island::tileset, island::play_song}};
  CHECK(refusal(edition_world(world, "Short")) == doctest::Contains("no such pair"));
}

TEST_CASE("a deluxe edition shows its own art at the same size, and plays the same") {
  World world = ok(starter_world("treasure"));
  const Recording win = ok(parse_recording(solve_map(world, {}, Budget(20)).inputs));
  world.tilesets.emplace_back(enlarged(*find_tileset(world, island::tileset), "bigisland"_id));
  world.tilesets.emplace_back(enlarged(*find_tileset(world, island::actors), "bigactors"_id));
  world.songs.emplace_back(Song{.id = "band"_id, .length = 1000, .recording = {std::string("OggS")}});
  sort_parts(world);
  const Size frame{1440, 810};
  world.editions = {{.name = "Plain", .frame = frame, .tile_size = 96},
                    {.name = "Deluxe",
                     .swaps = {{island::tileset, "bigisland"_id},
                               {island::actors, "bigactors"_id},
                               {world.maps[0]->song, "band"_id}},
                     .frame = frame,
                     .tile_size = 96}};
  const World plain = shipped_world(ok(edition_world(world, "Plain")));
  const World deluxe = shipped_world(ok(edition_world(world, "Deluxe")));
  CHECK(plain.tilesets.empty());
  CHECK(plain.songs.empty());
  CHECK(deluxe.tilesets.size() == 2);
  CHECK(static_cast<bool>(find_song(deluxe, deluxe.maps[0]->song)->recording));
  CHECK(first_frame(deluxe) == first_frame(plain));
  CHECK(ok(replay(deluxe, win)).play().won());
}

TEST_CASE("a swap for a built-in song only names it") {
  World world = two_seas();
  world.songs.emplace_back(Song{.id = "band"_id, .length = 1000, .recording = {std::string(5000, 'x')}});
  world.maps[0].edit().song = "band"_id;
  world.editions = {{.name = "Small", .swaps = {{"band"_id, island::play_song}}}};
  const World small = ok(edition_world(world, "Small"));
  CHECK(small.songs.empty());
  CHECK(small.maps[0]->song == island::play_song);
}

TEST_CASE("the command line exports, shares and weighs an edition, and reports going over its budget") {
  const Scratch scratch;
  World world = two_seas();
  world.editions = {{.name = "Tiny", .budget = 5, .maps = {"reef"_id}}};
  ok(ProjectFolder::create(scratch / "world", world));
  const auto skerry = [&](std::vector<std::string> words) {
    words.insert(words.begin(), bin_dir() / "skerry");
    return run(scratch.path(), words);
  };
  for (const Ran& ran :
       {skerry({"export", "world", "--pack", "--edition", "Tiny", "-o", "tiny.skpack"}),
        skerry({"share", "world", "--edition", "Tiny"}), skerry({"info", "world", "--edition", "Tiny"})}) {
    CHECK(ran.exit_code == 0);
    CHECK(ran.err.find("over the budget of 5") != std::string::npos);
  }
  const World tiny = ok(decode_pack(ok(read_file(scratch / "tiny.skpack")), &builtin_library()));
  REQUIRE(tiny.maps.size() == 1);
  CHECK(tiny.maps[0]->name == "Reef");
  CHECK(skerry({"info", "world"}).err.empty());
  CHECK(skerry({"share", "world", "--edition", "Huge"}).exit_code == 2);
}

}  // namespace
}  // namespace skerry::test
