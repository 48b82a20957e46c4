// The renderer, the synth, the input layer and the player around them.

#include <cmath>

#include "resources/builtin.hpp"
#include "runtime/game/player.hpp"
#include "runtime/render/text.hpp"
#include "runtime/render/thumbnail.hpp"
#include "shared/looks/looks.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/meanings.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

using test::ok;

Canvas drawn(const World& world, Rect area, Scale scale = {}) {
  Renderer renderer;
  renderer.use(world);
  Canvas canvas(area.size());
  renderer.draw_map(canvas, *world.maps.front(), {area.origin(), scale}, {.type_sprites = true});
  return canvas;
}

TEST_CASE("any part of a map is drawn as it is in the whole, at every scale") {
  const World world = test::generated({"landmass", 3});
  for (const int shrink : {1, 2, 4, 16, 32}) {
    const Rect whole = Rect::at(Point{1100 / shrink - 40, 1100 / shrink - 40}, {160, 160});
    const Canvas all = drawn(world, whole, {1, shrink});
    const Rect part{37, 51, 45, 30};
    const Canvas some = drawn(world, part.moved(whole.origin()), {1, shrink});
    for (int y = 0; y < part.height; ++y)
      REQUIRE(std::equal(some.row(y), some.row(y) + part.width, all.row(part.y + y) + part.x));
  }
}

TEST_CASE("a thumbnail drawn in strips is the whole one") {
  const World world = test::generated({"landmass", 3});
  Renderer renderer;
  renderer.use(world);
  for (const int side : {200, 700}) {
    const Canvas whole = draw_thumbnail(renderer, *world.maps[0], side);
    std::vector<Color> strips;
    for (int y = 0; y < whole.size.height; y += 23) {
      const Rect strip = intersect({0, y, whole.size.width, 23}, whole.bounds());
      const Canvas part = draw_thumbnail_part(renderer, *world.maps[0], side, strip);
      strips.insert(strips.end(), part.pixels.begin(), part.pixels.end());
    }
    CHECK(strips == whole.pixels);
  }
}

TEST_CASE("one map's link takes along the maps that tile kinds and entity types lead to") {
  World world = test::two_seas();
  world.maps[1].edit().place = {5000, 5000};
  const Id first = world.maps[0]->id;
  const EntityRef reef{world.maps[1]->id};
  CHECK(shipped_world(world, first).maps.size() == 1);
  SUBCASE("a kind") { world.tile_kinds = {TileKind{.name = "whirlpool", .fields = {{"to", reef}}}}; }
  SUBCASE("a type") { world.entity_types = {EntityType{.name = "ferry", .fields = {{"to", reef}}}}; }
  CHECK(shipped_world(world, first).maps.size() == 2);
}

TEST_CASE("a tile has its kind however high its id is") {
  World world = test::two_seas();
  Tileset tileset = test::plain_tileset(white);
  tileset.tiles = {
      {.id = 3, .kind = "water"}, {.id = 9000, .kind = "rock"}, {.id = Cell::max_tile, .kind = "sand"}};
  world.tilesets = {tileset};
  for (const Tile& tile : tileset.tiles) world.tile_kinds.emplace_back(TileKind{.name = tile.kind});
  const Meanings meanings(world, {.tilesets = {tileset.id}});
  for (const Tile& tile : tileset.tiles) {
    REQUIRE(meanings.of(Cell::of(0, tile.id)));
    CHECK(meanings.of(Cell::of(0, tile.id))->name == tile.kind);
    CHECK_FALSE(meanings.of(Cell::of(0, tile.id - 1)));
  }
}

TEST_CASE("each quarter of a land cell shows the piece that its three neighbors call for") {
  const World world = test::two_seas();
  Looks looks(world, {island::tileset});
  const Tile& sand = *find_tile(*find_tileset(world, island::tileset), island::sand);
  const auto top_left = [&](bool beside, bool above, bool diagonal) {
    Neighborhood cells;
    cells.fill(Cell::of(0, island::water));
    cells[4] = Cell::of(0, island::sand);
    // A palm stands on sand, so it counts as land.
    for (const auto& [index, land] : {std::pair(3, beside), std::pair(1, above), std::pair(0, diagonal)}) {
      if (land) cells[index] = Cell::of(0, island::palm);
    }
    int tile = -1;
    looks.derive(cells, {}, true, [&](Piece piece) { return (tile = piece.cell.tile()) < 0; });
    return tile;
  };
  for (const bool diagonal : {false, true}) {
    CHECK(top_left(false, false, diagonal) == sand.joins[outer_corner]);
    CHECK(top_left(true, false, diagonal) == sand.joins[horizontal_shore]);
    CHECK(top_left(false, true, diagonal) == sand.joins[vertical_shore]);
  }
  CHECK(top_left(true, true, false) == sand.joins[inner_corner]);
  CHECK(std::count(sand.joins.begin(), sand.joins.end(), top_left(true, true, true)) == 0);
}

TEST_CASE("a tile whose picture is missing shows a placeholder, or the built-in art of its kind") {
  World native = test::two_seas();
  test::paint(native, "cove"_id, {2, 2}, island::sand);
  World imported = native;
  imported.tilesets.emplace_back(
      Tileset{.id = "lost"_id, .sheet = {.size = {32, 16}}, .columns = 2, .tile_count = 2});
  imported.maps.front().edit().tilesets = {"lost"_id};
  const Rect area{0, 0, 80, 80};
  CHECK(drawn(imported, area) != drawn(native, area));
  CHECK(drawn(imported, area).pixels.front().a == 255);
  edit_tile(imported.tilesets.front().edit(), 0).kind = "water";
  edit_tile(imported.tilesets.front().edit(), 1).kind = "sand";
  CHECK(drawn(imported, area) == drawn(native, area));
}

TEST_CASE("the font covers Latin-1, and wrapped text keeps every word within the width") {
  const Tileset& font = *find_tileset(builtin_library(), island::font);
  for (int point = 32; point < 256; ++point) CHECK((find_tile(font, point) || (point > 126 && point < 161)));
  Sprites sprites;
  sprites.use(test::two_seas());
  const Pen pen(sprites, 1);
  const std::vector<std::string> lines = pen.wrap(
      "Gr\xC3\xBC\xC3\x9F"
      "e from the far skerries\nEnd",
      60);
  CHECK(lines.size() == 3);
  CHECK(lines.back() == "End");
  for (const std::string& line : lines) CHECK(pen.width(line) <= 60);
}

Song one_note(Wave wave, int key, int level = 500) {
  return {
      .length = 1000,
      .tracks =
          {{.wave = wave, .attack = 100, .decay = 100, .release = 200, .peak = level, .sustain = level / 2}},
      .notes = {{.hold = 700, .key = key}}};
}

/// The amplitude at one frequency over the held part of `one_note`.
double amplitude_at(const std::vector<int16_t>& samples, double hertz) {
  double sine = 0;
  double cosine = 0;
  constexpr int count = sample_rate / 2;
  for (int i = 0; i < count; ++i) {
    const double sample = samples[sample_rate / 5 + i] / 32767.0 * (1 - std::cos(2 * M_PI * i / count));
    sine += sample * std::sin(2 * M_PI * hertz * i / sample_rate);
    cosine += sample * std::cos(2 * M_PI * hertz * i / sample_rate);
  }
  return 2 * std::hypot(sine, cosine) / count;
}

TEST_CASE("a note has its pitch and its envelope") {
  const std::vector<int16_t> samples = render_song(one_note(Wave::sine, 69), sample_rate);
  CHECK(amplitude_at(samples, 440) == doctest::Approx(0.25).epsilon(0.01));
  CHECK(amplitude_at(samples, 466) < 0.002);
  const auto loudest = [&](ptrdiff_t ms) {
    return *std::max_element(&samples[(ms - 2) * 48], &samples[(ms + 2) * 48]) / 32767.0;
  };
  CHECK(loudest(50) == doctest::Approx(0.25).epsilon(0.02));
  CHECK(loudest(100) == doctest::Approx(0.5).epsilon(0.02));
  CHECK(loudest(800) == doctest::Approx(0.125).epsilon(0.02));
  CHECK(loudest(950) == 0);
}

TEST_CASE("high harmonics do not fold back as other pitches") {
  // The 13th harmonic of 3520 Hz would fold to 2240 Hz, at 1/13 of a square's level and 1/169 of a
  // triangle's.
  for (const auto& [wave, naive] :
       {std::pair(Wave::square, 13.0), std::pair(Wave::saw, 13.0), std::pair(Wave::triangle, 169.0)}) {
    const std::vector<int16_t> samples = render_song(one_note(wave, 105), sample_rate);
    CHECK(amplitude_at(samples, 2240) < amplitude_at(samples, 3520) / naive / 30);
  }
}

TEST_CASE("a song loops, a loud chord does not clip, and a change of song does not click") {
  Song chord = one_note(Wave::sine, 45, 1000);
  chord.notes.resize(6, chord.notes.front());
  Synth synth(sample_rate);
  synth.set_song(chord);
  std::vector<float> out(sample_rate * 3 / 2);
  synth.render(out);
  CHECK(*std::max_element(out.begin(), out.end()) < 1);
  CHECK(*std::max_element(out.begin() + sample_rate, out.end()) > 0.9);
  float last = out.back();
  synth.set_song({});
  synth.render(out);
  for (const float sample : out) REQUIRE(std::abs(sample - std::exchange(last, sample)) < 0.05F);
  CHECK(synth.silent());
}

TEST_CASE("devices add up, and none locks out another") {
  Controls controls;
  const Aim aim{{120, 67}, 16, 10};
  controls.key("ArrowRight", true);
  controls.key("KeyD", true);
  controls.gamepad(0, {1, 0.05F, -0.9F});
  CHECK(controls.take_input(aim).buttons == (button_right | button_up | button_use));
  controls.key("KeyD", false);
  controls.gamepad(0, {0, 0.05F, 0.05F});
  controls.pointer(7, {120, 130}, true);
  for (int tick = 0; tick < 20; ++tick) controls.take_input(aim);
  CHECK(controls.take_input(aim).buttons == (button_right | button_down));
  controls.pointer(8, {10, 100}, true);
  CHECK(controls.take_input(aim).buttons == (button_right | button_down | button_use));
  controls.release_all();
  controls.key("Space", true);
  controls.key("Space", false);
  CHECK(controls.take_input(aim).buttons == button_use);
  CHECK(controls.take_input(aim).buttons == 0);
}

TEST_CASE("a hunt can be won by touch alone") {
  const auto player = ok(Player::open(test::sketch_world({{".....", ".H.x#", "....."}}), 0));
  const auto touch = [&](Point at, int frames) {
    for (const bool down : {true, false}) {
      player->controls().pointer(0, at, down);
      for (int frame = 0; frame < (down ? frames : 8); ++frame) player->advance(1.0 / 60);
    }
  };
  touch({50, 3}, 2);
  touch({239, aim_of(player->world(), player->game()).hero.y}, 22);
  touch({200, 100}, 2);
  for (int frame = 0; frame < 200; ++frame) player->advance(1.0 / 60);
  CHECK(player->game().play().won());
}

TEST_CASE("pausing holds the game, sound comes back after it, and quitting takes two steps") {
  const auto player = ok(Player::open(test::generated({"archipelago", 1}), 0));
  const auto press = [&](std::string_view key) {
    for (const bool down : {true, false}) player->controls().key(key, down);
    return player->advance(1.0 / 60);
  };
  const auto loudest = [&] {
    std::vector<float> out(sample_rate);
    player->render_sound(out);
    return *std::max_element(out.begin() + sample_rate / 10, out.end());
  };
  CHECK(press("KeyW") == 0);
  CHECK(loudest() > 0.01);
  player->set_focus(false);
  press("KeyW");
  CHECK(player->game().ticks() == 1);
  CHECK(loudest() == 0);
  player->set_focus(true);
  press("KeyW");
  CHECK(player->game().ticks() == 2);
  CHECK(loudest() > 0.01);
  CHECK(press("KeyQ") == 0);
  CHECK(press("KeyQ") == command_quit);
}

TEST_CASE("inputs read back as written, and a bad word is named with its line") {
  CHECK(recording_text(
            ok(parse_recording("\xEF\xBB\xBF-*1 r*40\r\n\r\nR*8  JR*5 A*1 ur\r\nRz 1,2>3,-4 1,2>3,-4 -"))) ==
        "-*1 R*48 RJ*5 A*1 URRZ 1,2>3,-4 1,2>3,-4 -*1");
  CHECK(test::refusal(parse_recording("R*4\nQ*2")) == doctest::Contains("line 2, \"Q*2\""));
  CHECK(test::refusal(parse_recording("R*99999999999")) == doctest::Contains("24 hours"));
}

TEST_CASE("a frame is enlarged by whole numbers only") {
  CHECK(fit_frame({240, 135}, {1000, 700}) == Rect{20, 80, 960, 540});
  CHECK(frame_point({240, 135}, {20, 80, 960, 540}, {27, 80}) == Point{1, 0});
}

}  // namespace
}  // namespace skerry
