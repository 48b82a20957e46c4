#include <cmath>

#include "runtime/game/game.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/island.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

using namespace skerry;
using namespace skerry::treasure;
using namespace skerry::test;

namespace {

std::string next_tool() { return " C*1 CR*1 -*1 "; }

int64_t heard(const Sounds& sounds, Id sound) { return std::count(sounds.begin(), sounds.end(), sound); }
bool showing(const Run& run, Flash::Kind kind) {
  return run.ticks - run.flashes[kind].tick < ticks_per_second;
}
std::string said(const Run& run) { return run.speech.pages ? (*run.speech.pages)[run.speech.page] : ""; }
Fields only(const char* field, Value value = true) {
  return {{"wand", false}, {"shovel", false}, {field, std::move(value)}};
}

Sketch open_sand(int side) {
  Sketch sketch(side, std::string(side, '.'));
  sketch[0][0] = 'H';
  return sketch;
}

}  // namespace

TEST_CASE("treasure: the hero walks six cells a second in any direction") {
  const World world = sketch_world({open_sand(12)});
  Run straight = begin(world);
  CHECK(straight.facing == Point{0, 1});
  play(straight, "R*60");
  CHECK(straight.hero == Spot::center_of({6, 0}));
  play(straight, "LR*10");
  CHECK(straight.hero == Spot::center_of({6, 0}));

  Run diagonal = begin(world);
  play(diagonal, "RD*60");
  CHECK(std::sqrt(squared_distance(diagonal.hero, Spot::center_of({0, 0}))) / unit ==
        doctest::Approx(6).epsilon(0.002));
}

TEST_CASE("treasure: the newest axis sets the facing") {
  Run run = begin(sketch_world({open_sand(12)}));
  play(run, "R*2 RD*2");
  CHECK(run.facing == Point{0, 1});
  play(run, "R*1");
  CHECK(run.facing == Point{1, 0});
  play(run, "D*1 DL*1");
  CHECK(run.facing == Point{-1, 0});
}

TEST_CASE("treasure: a wall stops the body a thousandth of a cell clear") {
  Run run = begin(sketch_world({{"H.#"}}));
  play(run, "R*40");
  CHECK(run.hero.x == 2 * unit - half_body - unit / 1000);
  CHECK(run.deed == Deed{Deed::bump, {2, 0}});
}

TEST_CASE("treasure: a gap of one cell is entered from anywhere in front of it") {
  const World world = sketch_world({{"H.#..", ".....", "..#.."}});
  for (int down = 6; down <= 14; ++down) {
    Run run = begin(world);
    play(run, "D*" + std::to_string(down) + " R*45");
    CHECK(run.hero.cell().x >= 3);
  }
  Run sliding = begin(world);
  play(sliding, "R*20 RD*45");
  CHECK(sliding.hero.cell().x >= 3);
}

TEST_CASE("treasure: boats are boarded and left by bumping, and stay on the map") {
  Run run = begin(sketch_world({{"HB~~~~.", "~~~~~~~"}}));
  CHECK(heard(play(run, "R*1"), "board"_id) == 1);
  play(run, "R*18");
  CHECK(run.hero == Spot::center_of({1, 0}));
  play(run, "R*6");
  CHECK(run.hero == Spot::center_of({2, 0}));
  play(run, "U*60");
  CHECK(run.hero.cell() == Point{2, 0});
  CHECK(heard(play(run, "R*30"), "land"_id) == 1);
  CHECK(run.hero == Spot::center_of({6, 0}));
  CHECK(run.here().boats[0].spot.cell() == Point{5, 0});
  play(run, "L*20");
  CHECK(run.afloat());
}

TEST_CASE("treasure: the wand answers by distance") {
  Run run = begin(sketch_world({{"H.........x"}}));
  play(run, "A*1");
  CHECK(showing(run, Flash::nothing));
  play(run, "R*1 A*1");
  CHECK(run.flashes[Flash::rainbow].to == Spot::center_of({10, 0}));
  play(run, "R*84 A*1");
  CHECK(showing(run, Flash::rainbow));
  play(run, "R*1 A*1");
  CHECK(showing(run, Flash::near));
  CHECK_FALSE(showing(run, Flash::rainbow));
}

TEST_CASE("treasure: only fresh diggable ground counts as a dig") {
  Run run = begin(sketch_world({{"H.,xx"}}));
  play(run, next_tool() + "R*1 A*1");
  CHECK(run.deed == Deed{Deed::miss, {1, 0}});
  play(run, "-*1 A*1");
  CHECK(run.deed == Deed{Deed::refused, {1, 0}});
  play(run, "R*10 A*1");
  CHECK(run.deed == Deed{Deed::refused, {2, 0}});
  play(run, "R*10 A*30");
  CHECK(run.bones() == 1);
  play(run, "R*10 A*1");
  CHECK(run.digs == 3);
  CHECK(accuracy(run) == 67);
}

TEST_CASE("treasure: the clock stops at the last bone, and leaving the result fires nothing") {
  Run run = begin(sketch_world({{"Hx"}}));
  play(run, next_tool() + "R*1 A*1 -*119");
  CHECK(run.phase == Phase::ending);
  play(run, "-*1");
  CHECK(run.phase == Phase::result);
  CHECK(run.clock == 5);
  play(run, "A*9");
  CHECK(run.phase == Phase::leaving);
  play(run, "-*1");
  CHECK(run.phase == Phase::finished);
}

TEST_CASE("treasure: the title screen costs no time and no item, and replays start past it") {
  World world = sketch_world({{"Hx"}});
  set_field(world.maps[0].edit().fields, "title_screen", true);
  Run run = begin(world);
  CHECK(play(run, "R*50 A*5").empty());
  CHECK(run.clock == 4);
  CHECK(run.hero.cell() == Point{0, 0});
  CHECK(ok(replay(world, ok(parse_recording(next_tool() + "R*1 A*1")))).play().won());
}

TEST_CASE("treasure: choosing stops the hero and cycles through the tools owned") {
  Run run = begin(sketch_world({{"H.."}}, {{"rod", true}}));
  play(run, "CL*30");
  CHECK(run.tool == Item::rod);
  CHECK(run.bar == bar_ticks);
  play(run, "CR*30");
  CHECK(run.tool == Item::wand);
  CHECK(run.hero == Spot::center_of({0, 0}));
}

TEST_CASE("treasure: caves nest, keep their state and count toward the hunt") {
  const World world = sketch_world({{"HC"}, {"ExC"}, {"E.x"}});
  Run run = begin(world);
  CHECK(run.hunt->bones == 2);
  play(run, next_tool() + "R*5 -*18 R*1 A*1 R*14");
  CHECK(run.place() == Place{2, {0, 0}});
  play(run, "-*18 R*10 L*6 -*18");
  CHECK(run.place() == Place{1, {2, 0}});
  CHECK(run.here().marks.get({1, 0}) == hole_mark);
  CHECK(run.bones() == 1);
  CHECK(begin(world, {.map = world.maps[2]->id}).hunt->bones == 2);
}

TEST_CASE("treasure: a start needs a hero, an exit or a cell") {
  const World world = sketch_world({{"..~~"}});
  CHECK(refusal(Game::start(world)) == doctest::Contains("no hero"));
  CHECK(begin(world, {.cell = Point{3, 0}}).afloat());
  Run run = begin(world, {.cell = Point{1, 0}, .hero = {{"keys", int64_t{3}}}});
  CHECK(run.inventory.count(Item::key) == 3);
  play(run, "-*200");
  CHECK(run.phase == Phase::playing);
}

TEST_CASE("treasure: keys are used up, and boat keys are not") {
  Run run = begin(sketch_world({{"QHkLL", "q.###"}}));
  play(run, "L*5");
  CHECK_FALSE(run.afloat());
  play(run, "R*60");
  CHECK(run.hero.cell() == Point{3, 0});
  CHECK(run.inventory.count(Item::key) == 0);
  play(run, "L*20 D*10 L*10 U*5");
  CHECK(run.afloat());
}

TEST_CASE("treasure: the machete leaves the tile beneath, and the world as it was") {
  const World world = sketch_world({{"HF."}}, only("machete"));
  Run run = begin(world);
  play(run, "R*9 A*1 R*20");
  CHECK(run.hero.cell() == Point{2, 0});
  CHECK(run.here().map->layers[0]->cells.get({1, 0}).tile() == island::grass);
  CHECK(world.maps[0]->layers[0]->cells.get({1, 0}).tile() == island::foliage);
}

TEST_CASE("treasure: a bomb clears three cells by three after its fuse") {
  Run run = begin(sketch_world({{"SHRR", "#RR."}, {"E."}}, only("bombs", int64_t{1})));
  play(run, "A*1 L*80");
  CHECK(run.at == 0);
  CHECK(heard(play(run, "-*9"), "blast"_id) == 1);
  CHECK(run.ground().footing({2, 1}) == Footing::land);
  CHECK(run.ground().footing({3, 0}) == Footing::solid);
  CHECK(run.ground().footing({0, 1}) == Footing::solid);
  play(run, "L*6");
  CHECK(run.at == 1);
}

TEST_CASE("treasure: the rod fishes from the shore and from a boat") {
  Run run = begin(sketch_world({{"wHB~w~"}}, only("rod")));
  play(run, "L*1 A*1 -*45");
  CHECK(run.bones() == 1);
  play(run, "R*33 A*1 -*45");
  CHECK(run.bones() == 2);
}

TEST_CASE("treasure: each detector senses only its own treasure") {
  const auto sounds_near = [](const char* detector, const char* kind, int distance) {
    World world = sketch_world({{"H" + std::string(60, '.')}}, only(detector));
    add_entity(world, 0, "treasure", {distance, 0}, {{"kind", Choice{kind}}});
    Run run = begin(world);
    return play(run, "A*1 -*600");
  };
  CHECK(heard(sounds_near("metal_detector", "gold", 2), "beep"_id) >
        2 * heard(sounds_near("metal_detector", "gold", 10), "beep"_id));
  CHECK(heard(sounds_near("metal_detector", "fossil", 2), "beep"_id) == 0);
  CHECK(heard(sounds_near("metal_detector", "gold", 12), "beep"_id) == 0);
  CHECK(heard(sounds_near("geiger", "meteorite", 50), "click"_id) > 0);
  CHECK(heard(sounds_near("divining_rod", "spring", 15), "tug"_id) == 1);
  CHECK(heard(sounds_near("magnifier", "fossil", 4), "glint"_id) == 1);
  CHECK(heard(sounds_near("magnifier", "fossil", 6), "glint"_id) == 0);
}

TEST_CASE("treasure: bonus treasure neither wins nor lowers the accuracy") {
  Run run = begin(sketch_world({{"Hgx"}}));
  play(run, next_tool() + "R*1 A*1");
  CHECK(run.bonuses_found[0] == 1);
  CHECK(run.phase == Phase::playing);
  play(run, "R*10 A*1");
  CHECK(accuracy(run) == 100);
}

TEST_CASE("treasure: a sign's text comes in pages") {
  World world = sketch_world({{"H", "T"}});
  set_field(entity_at(world, 0, {0, 1}).fields, "text",
            std::string(100, 'a') + " " + std::string(30, 'b') + " \u00E9");
  Run run = begin(world);
  play(run, "D*5 A*1");
  CHECK(said(run) == std::string(100, 'a'));
  play(run, "-*1 A*1");
  CHECK(said(run) == std::string(30, 'b') + " \u00E9");
  CHECK(heard(play(run, "-*1 A*1"), "wandmiss"_id) == 0);
  CHECK(said(run).empty());
}

TEST_CASE("treasure: a helper marks one more island on each visit") {
  Run run =
      begin(sketch_world({{"H..............", "P~~~~~~~~~~~~~~", "~~~~~~~~~~~~~~~", "xx~~~~~~~~~~~~x"}}));
  play(run, "A*1");
  CHECK(said(run) == "A bone lies on an island, to the south.");
  play(run, "-*1 A*1 -*1 A*1");
  CHECK(run.here().hints.size() == 1);
  play(run, "R*140 L*140 D*1 A*1");
  CHECK(said(run) == "A bone lies on an island, to the east.");
  CHECK(run.here().hints == std::vector<Point>{{1, 3}, {14, 3}});
}

TEST_CASE("treasure: the map knows only where the hero has been") {
  Run run = begin(sketch_world({open_sand(40)}, only("map")));
  play(run, "R*100 A*1");
  CHECK(run.reading_map);
  CHECK(run.here().has_seen({16, 2}));
  CHECK_FALSE(run.here().has_seen({30, 30}));
}

TEST_CASE("treasure: any cell size and origin plays the same") {
  World world = sketch_world({{"...."}});
  Map& map = world.maps[0].edit();
  map.cell_size = {24, 10};
  map.bounds = {-7, -3, 4, 1};
  ground_of(world) = Grid(map.bounds, Cell::of(0, island::sand));
  add_entity(world, 0, "hero", {-7, -3}).position = {-167.9, -20.1};
  add_entity(world, 0, "bone", {-5, -3}).position = {-96.1, -30};
  CHECK(ok(replay(world, ok(parse_recording(next_tool() + "R*11 A*1")))).play().won());
}

TEST_CASE("treasure: a run goes on through live edits") {
  World world = sketch_world({{"Hx.Fx.C", "......."}, {"E.x"}}, {{"machete", true}});
  Run run = begin(world);
  play(run, next_tool() + "R*1 A*1 R*25" + next_tool() + "A*1");
  REQUIRE(run.bones() == 1);

  SUBCASE("an edit elsewhere changes nothing") {
    Hasher before;
    hash_run(run, before);
    ground_of(world).set({6, 1}, Cell::of(0, island::rock));
    carry_over(run, world);
    Hasher now;
    hash_run(run, now);
    CHECK(now.value() == before.value());
    CHECK(run.ground().footing({3, 0}) == Footing::land);
    CHECK(run.ground().footing({6, 1}) == Footing::solid);
  }
  SUBCASE("a wall over the hero moves the hero") {
    ground_of(world).set({2, 0}, Cell::of(0, island::rock));
    carry_over(run, world);
    CHECK(squared_distance(run.hero.cell(), Point{2, 0}) == 1);
  }
  SUBCASE("a found bone that is deleted no longer counts") {
    remove_entity(world, 0, {1, 0});
    carry_over(run, world);
    CHECK(run.bones() == 0);
    CHECK(run.hunt->bones == 2);
  }
  SUBCASE("a bone moved into a hole can be dug") {
    entity_at(world, 0, {4, 0}).position = center_of_cell({1, 0}, {16, 16});
    carry_over(run, world);
    CHECK(can_dig(run, {1, 0}));
  }
  SUBCASE("a map that shrinks takes the hero with it") {
    world.maps[0].edit().bounds = {0, 0, 1, 2};
    ground_of(world) = ground_of(world).reframed({0, 0, 1, 2});
    carry_over(run, world);
    CHECK(run.hero.cell() == Point{0, 0});
  }
  SUBCASE("deleting the map that the hero is on sends the hero to the start") {
    play(run, "R*40");
    REQUIRE(run.at == 1);
    world.maps.pop_back();
    carry_over(run, world);
    CHECK(run.place() == Place{0, {0, 0}});
    CHECK(run.bones() == 1);
  }
}

TEST_CASE("treasure: state hashes are pinned, and agree with the pack's") {
  World world = sketch_world({{"HkLmFbS", "B~~~~~~"}, {"ExRx"}, {"..x"}});
  std::swap(world.maps[1].edit().order, world.maps[2].edit().order);
  sort_parts(world);
  const World packed = ok(decode_pack(ok(encode_pack(world)), world.library));
  const std::pair<std::string, std::string> runs[] = {
      {"-*1", "89b063dcab73630c"},
      {"D*30 RD*13 A*1 U*9", "bd1768bf10aefb10"},
      {"R*45" + next_tool() + next_tool() + "A*1 R*30" + next_tool() + "A*1 R*130 C*1 CL*1 A*1",
       "08db9a8ab4268fd0"},
  };
  for (const auto& [inputs, hash] : runs) {
    CHECK(ok(replay(world, ok(parse_recording(inputs)))).hash() == hash);
    CHECK(ok(replay(packed, ok(parse_recording(inputs)))).hash() == hash);
  }
}

TEST_CASE("treasure: every screen is opaque at any frame size, and drawing changes nothing") {
  World world = sketch_world({{"Hx~", ".TB"}}, {{"map", true}});
  world.maps[0].edit().fields = {{"title_screen", true}, {"dark", true}};
  Renderer renderer;
  for (const auto& [frame, tile] : {std::pair(Size{240, 135}, 16), {{500, 290}, 40}, {{16, 9}, 3}}) {
    world.frame = frame;
    world.tile_size = tile;
    Game game = ok(Game::start(world));
    const Recording inputs = ok(parse_recording("-*1 A*1 CL*9 A*1 CL*1 R*1 A*1 -*80 -*80"));
    for (const Recording::Hold& hold : inputs.holds) {
      for (int tick = 0; tick < hold.ticks; ++tick) game.tick(hold.input);
      const std::string hash = game.hash();
      Canvas canvas(frame);
      game.play().draw(canvas, renderer);
      CHECK(std::all_of(canvas.pixels.begin(), canvas.pixels.end(),
                        [](Color pixel) { return pixel.a == 255; }));
      CHECK(game.hash() == hash);
    }
    CHECK(game.play().song() == "victory"_id);
  }
}
