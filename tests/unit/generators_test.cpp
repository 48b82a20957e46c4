#include <cstdlib>
#include <set>

#include "editor/io/images.hpp"
#include "runtime/render/renderer.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/caves.hpp"
#include "shared/generators/landmass.hpp"
#include "shared/generators/mask.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

gen::Mask cells_where(const Map& map, const std::function<bool(int tile)>& test) {
  gen::Mask cells(map.bounds.size());
  for (int y = 0; y < map.bounds.height; ++y) {
    ground_of(map).for_each_run(
        y, [&](int x, int length, Cell cell) { cells.set(Rect{x, y, length, 1}, test(cell.tile())); });
  }
  return cells;
}

gen::Mask land_of(const Map& map) {
  return cells_where(map, [](int tile) { return tile != island::water && tile != island::shallows; });
}

int count_pieces(gen::Mask cells) {
  int count = 0;
  const gen::Region all = cells.region();
  for (const gen::Run& run : all.runs()) count += cells.take_piece({run.left, run.y}).area() > 0;
  return count;
}

doctest::String refusal_of(const Recipe& recipe) { return refusal(generate_maps(recipe, "map"_id)); }

/// Seeds 1 to 12, in rows of four, at `pixels` a cell.
std::string contact_sheet(std::string_view generator, int pixels) {
  constexpr int gap = 4;
  Renderer renderer;
  Canvas sheet;
  for (int i = 0; i < 12; ++i) {
    const World world = generated({std::string(generator), i + 1});
    const Map& map = *world.maps.front();
    Sprite picture{Canvas({map.bounds.width * pixels, map.bounds.height * pixels})};
    renderer.use(world);
    renderer.draw_map(picture.pixels, map, {.scale = {pixels, map.cell_size.width}});
    const Point pitch{picture.size().width + gap, picture.size().height + gap};
    if (i == 0) sheet = Canvas({4 * pitch.x - gap, 3 * pitch.y - gap});
    draw_sprite(sheet, picture, {i % 4 * pitch.x, i / 4 * pitch.y});
  }
  return encode_png(to_image(std::move(sheet)));
}

std::string parameter_table(const Generator& generator) {
  std::string table = "| Setting | Range | Default | Meaning |\n|---|---|---|---|\n";
  for (const Parameter& p : generator.parameters)
    table += cat("| `", p.name, "` | ", p.low, " to ", p.high, " | ", p.initial, " | ", p.help, " |\n");
  std::string stages;
  for (const std::string_view stage : generator.stages) stages += cat(stages.empty() ? "" : ", ", stage);
  return cat(table, "\nStages: ", stages, ".\n\nPresets: ", list_names(generator.presets), ".\n");
}

}  // namespace

TEST_CASE("masks agree with a cell-by-cell reckoning across word boundaries") {
  for (const int width : {1, 63, 64, 65, 130}) {
    const gen::Mask all = gen::Mask({width, 9}).inverted();
    const gen::Mask cells = all.sprinkled(Random(width), 600);
    const gen::Mask grown = cells.grown(gen::Reach::sides);
    const gen::Mask around = cells.grown(gen::Reach::around);
    const gen::Mask blocks = cells.without_slivers();
    gen::Mask from_runs({width, 9});
    from_runs.set(cells.region(), true);
    int wrong = 0;
    all.for_each([&](Point at) {
      wrong +=
          grown.has(at) != (cells.has_any({at.x - 1, at.y, 3, 1}) || cells.has_any({at.x, at.y - 1, 1, 3}));
      wrong += around.has(at) != cells.has_any({at.x - 1, at.y - 1, 3, 3});
      bool in_block = false;
      for (int i = 0; i < 4; ++i) in_block = in_block || cells.has_all({at.x - i % 2, at.y - i / 2, 2, 2});
      wrong += blocks.has(at) != in_block;
      wrong += from_runs.has(at) != cells.has(at);
    });
    CHECK(wrong == 0);
    CHECK(all.count() == width * 9);
    CHECK((cells - all.sprinkled(Random(width), 700)).count() == 0);
  }
}

TEST_CASE("every preset and every stage gives a valid map, the same each time") {
  for (const Generator& generator : generators()) {
    for (const Preset& preset : generator.presets) {
      INFO(generator.name, " ", preset.name);
      const Recipe recipe = preset_recipe(generator.name, preset.name, 7);
      const World world = generated(recipe);
      ok(validate(world));
      CHECK(world == generated(recipe));
      CHECK(world.maps[0]->recipe == recipe);
      CHECK(world.maps[0]->song);
      for (size_t i = 1; i < world.maps.size(); ++i) CHECK(world.maps[i]->recipe == Recipe{});
    }
    const Recipe recipe{std::string(generator.name), 3};
    const int stages = static_cast<int>(generator.stages.size());
    for (int done = 0; done < stages; ++done) {
      const Map map = ok(generate_maps(recipe, "map"_id, done)).front();
      ok(validate(map));
      CHECK(things_of(map, "bone").empty());
      CHECK((ground_of(map).distinct().size() == 1) == (done == 0));
    }
    CHECK(ok(generate_maps(recipe, "map"_id, stages)) == ok(generate_maps(recipe, "map"_id)));
  }
}

TEST_CASE("a seed gives the same map on every machine") {
  const auto fingerprint = [](const Recipe& recipe) {
    Hasher hash;
    const World world = generated(recipe);
    for (const auto& map : world.maps) {
      for (int y = 0; y < map->bounds.height; ++y)
        ground_of(*map).for_each_run(y, [&](int x, int, Cell cell) { hash.add(x).add(cell.bits); });
      for_each_entity(*map, [&](const Layer&, const Entity& entity) { hash.add(cell_of(entity)); });
    }
    return hex(hash.value(), 8);
  };
  CHECK(fingerprint({"archipelago", 1, {{"complexity", 10}}}) == "6fa9c23f");
  CHECK(fingerprint({"landmass", 1, {{"complexity", 10}}}) == "d45a785d");
  CHECK(fingerprint({"cave", 1, {{"vaults", 2}}}) == "1c5c7e07");
  CHECK(fingerprint({"survival", 1}) == "46ad0839");
}

TEST_CASE("layer and entity ids do not depend on the seed") {
  const Map first = ok(generate_maps({"archipelago", 1}, "map"_id)).front();
  const Map second = ok(generate_maps({"archipelago", 2}, "map"_id)).front();
  CHECK(ground_of(first) != ground_of(second));
  CHECK(first.layers[0]->id == second.layers[0]->id);
  for_each_entity(first, [&](const Layer&, const Entity& entity) { CHECK(find_entity(second, entity.id)); });
}

TEST_CASE("the classic archipelago is sand in one ocean, with a bone on every island") {
  for (int seed = 0; seed < 40; ++seed) {
    const World world = generated(preset_recipe("archipelago", "Classic", seed));
    const Map& map = *world.maps[0];
    CHECK(ground_of(map).distinct() == std::vector{Cell::of(0, island::water), Cell::of(0, island::sand)});
    gen::Mask land = land_of(map);
    CHECK(count_pieces(land.inverted()) == 1);
    const std::vector<const Entity*> bones = things_of(map, "bone");
    REQUIRE(bones.size() == 13);
    int64_t nearest = 100;
    for (size_t i = 0; i < bones.size(); ++i) {
      land.take_piece(cell_of(*bones[i]));
      for (size_t j = 0; j < i; ++j)
        nearest = std::min(nearest, squared_distance(cell_of(*bones[i]), cell_of(*bones[j])));
    }
    CHECK(nearest >= 10);
    CHECK(land.count() == 0);
  }
}

TEST_CASE("an archipelago has the size, islands and bones that were asked for") {
  struct Case {
    int width, height, islands, bones;
  };
  for (const Case c : {Case{200, 150, 10, 13}, Case{60, 40, 10, 13}, Case{200, 150, 16, 400},
                       Case{1024, 1024, 200, 13}, Case{8192, 24, 40, 50}, Case{16, 16, 1, 1}}) {
    INFO(c.width, " x ", c.height);
    const World world =
        generated({"archipelago",
                   5,
                   {{"width", c.width}, {"height", c.height}, {"islands", c.islands}, {"bones", c.bones}}});
    CHECK(world.maps[0]->bounds == Rect{0, 0, c.width, c.height});
    CHECK(count_pieces(land_of(*world.maps[0])) == c.islands);
    CHECK(count_things(world, "bone") == c.bones);
    CHECK(world.maps[0]->layers[1]->entities.size() == c.bones + size_t{2});
  }
}

TEST_CASE("one setting leaves what it does not concern as it was") {
  const World plain = generated({"archipelago", 9});
  const Map& before = *plain.maps[0];
  const World greener = generated({"archipelago", 9, {{"grass", 90}, {"palms", 60}}});
  CHECK((land_of(before) - land_of(*greener.maps[0])).count() == 0);
  CHECK(land_of(before).count() == land_of(*greener.maps[0]).count());
  const World richer = generated({"archipelago", 9, {{"bones", 14}}});
  CHECK(ground_of(before) == ground_of(*richer.maps[0]));
  for (const Entity* bone : things_of(before, "bone"))
    CHECK(*find_entity(*richer.maps[0], bone->id) == *bone);
}

TEST_CASE("a setting that cannot be met is named, with what would work") {
  CHECK(refusal_of({"volcano"}) ==
        "there is no generator \"volcano\"; choose one of archipelago, landmass, cave, survival");
  CHECK(refusal_of({"cave", 1, {{"width", 9000}}}) == "width: must be from 10 to 8192, not 9000");
  CHECK(refusal_of({"cave", 1, {{"islands", 3}}}) ==
        doctest::Contains("islands: the cave generator has no such setting; it has width,"));
  CHECK(refusal_of({"cave", 1, {{"bones", 0}}}) == "bones: a cave with no exit needs at least 1");
  for (Recipe recipe :
       {Recipe{"archipelago", 1, {{"bones", 10000}}}, Recipe{"archipelago", 1, {{"spacing", 90}}},
        Recipe{"archipelago", 1, {{"islands", 5000}}}, Recipe{"archipelago", 1, {{"caves", 64}}},
        Recipe{"landmass", 1, {{"bones", 10000}}}, Recipe{"cave", 1, {{"chambers", 5000}}},
        Recipe{"cave", 1, {{"vaults", 64}}}}) {
    const Result<std::vector<Map>> maps = generate_maps(recipe, "map"_id);
    REQUIRE_FALSE(static_cast<bool>(maps));
    const std::string& cause = maps.error().cause;
    INFO(cause);
    CHECK(maps.error().place == recipe.settings[0].name);
    REQUIRE(cause.find("at most ") != std::string::npos);
    recipe.settings[0].value =
        *parse_integer(split(std::string_view(cause).substr(cause.find("at most ") + 8), ",")[0]);
    ok(generate_maps(recipe, "map"_id));
  }
}

TEST_CASE("the highest complexity uses every item, with a key for each lock") {
  for (const char* generator : {"archipelago", "landmass"}) {
    const World world = generated({generator, 4, {{"complexity", 10}}});
    std::multiset<std::string> items;
    for (const Entity* pickup : things_of(*world.maps[0], "pickup"))
      items.insert(field_as<Choice>(pickup->fields, "item")->name);
    CHECK(items == std::multiset<std::string>{"boat_keys", "bomb", "divining_rod", "geiger", "key", "key",
                                              "machete", "magnifier", "map", "metal_detector", "rod"});
    CHECK(count_things(world, "lock") == 2);
    CHECK(count_things(world, "bone") == 13);
    CHECK(world.maps.size() == 5);
  }
}

TEST_CASE("a landmass has the sites and roles of its model, all within a walk of the start") {
  for (int seed = 0; seed < 12; ++seed) {
    Draft draft = ok(Draft::begin(preset_recipe("landmass", "Classic", seed), "map"_id, all_stages));
    const LandmassPlan plan = ok(plan_landmass(draft, {}));
    const Map map = std::move(draft).finish().front();
    const auto count = [&](SiteRole role) {
      return std::count_if(plan.sites.begin(), plan.sites.end(),
                           [&](const Site& site) { return site.role == role; });
    };
    const auto others = std::ssize(plan.sites) - 4;
    CHECK((others >= 36 && others <= 45));
    CHECK(plan.sites.front().role == SiteRole::ranger);
    CHECK(plan.sites.back().role == SiteRole::satellite);
    CHECK(count(SiteRole::ruin) == others / 2 + 1);
    CHECK(count(SiteRole::hut) == others / 4 + 1);
    CHECK(count(SiteRole::portal) == others * 15 / 100);
    const gen::Mask land = land_of(map);
    CHECK(land.count() >= 8448);
    CHECK_FALSE(land.has_any({0, 0, plan.start.x, 160}));
    CHECK(plan.boat.x >= 1);
    const gen::Mask walked = cells_where(map, [](int tile) {
                               return tile == island::sand || tile == island::grass ||
                                      tile == island::flowers || tile == island::path;
                             }).piece_at(plan.start);
    for (const Site& site : plan.sites) CHECK(walked.has_all(Rect::at(site.at, {1, 1}).grown(1)));
  }
}

TEST_CASE("placing a cave adds an entrance, an inner map and the way back") {
  World world = generated({"archipelago", 1});
  const Id outer = world.maps[0]->id;
  const Id things = world.maps[0]->layers[1]->id;
  const PlacedCave cave =
      ok(place_cave(world, outer, things, {40, 50}, "mine"_id, {.dark = true, .sealed = true, .bones = 3}));
  ok(validate(world));
  const Entity& entrance = *find_entity(*world.maps[0], cave.entrance);
  const Map& inner = *find_by_id(world.maps, cave.inner_map);
  CHECK(cell_of(entrance) == Point{40, 50});
  CHECK(*field_as<bool>(entrance.fields, "sealed"));
  CHECK(*field_as<bool>(inner.fields, "dark"));
  CHECK(*field_as<EntityRef>(entrance.fields, "to") == EntityRef{inner.id, cave.exit});
  CHECK(*field_as<EntityRef>(find_entity(inner, cave.exit)->fields, "to") == EntityRef{outer, cave.entrance});
  CHECK(things_of(inner, "bone").size() == 3);
  CHECK(things_of(inner, "hero").empty());

  ok(place_cave(world, outer, things, {41, 50}, "room"_id, {.generated = false, .bones = 0}));
  CHECK(world.maps[2]->name == "Cave 2");
  CHECK(world.maps[2]->layers[1]->entities.size() == 1);
  CHECK(cells_where(*world.maps[2], [](int tile) { return tile == island::cave_floor; }).count() == 13 * 7);

  const World before = world;
  CHECK(refusal(place_cave(world, outer, things, {-1, 0}, "other"_id, {})) ==
        "cell -1, 0 is outside the map");
  CHECK(refusal(place_cave(world, outer, "none"_id, {1, 1}, "other"_id, {})) ==
        "a cave goes on an entity layer");
  CHECK(refusal(place_cave(world, outer, things, {1, 1}, "mine"_id, {})) ==
        "a cave needs an id that is not in use");
  CHECK(refusal(place_cave(world, outer, things, {1, 1}, "other"_id, {.bones = -1})) ==
        doctest::Contains("bones:"));
  CHECK(world == before);
}

TEST_CASE("the manual's tables match the generators") {
  const std::string manual = ok(read_file(source_dir() / "docs/generators.md"));
  for (const Generator& generator : generators()) {
    const std::string table = parameter_table(generator);
    CHECK_MESSAGE(manual.find(table) != std::string::npos, "docs/generators.md should hold:\n", table);
  }
}

TEST_CASE("contact sheets of the generators stay small") {
  for (const auto& [generator, pixels] : {std::pair{"archipelago", 2}, {"landmass", 2}, {"cave", 5}}) {
    const std::string png = contact_sheet(generator, pixels);
    CHECK(png.size() < 400'000);
    if (std::getenv("SKERRY_REMAKE_IMAGES"))
      ok(write_file(source_dir() / cat("docs/images/generator-", generator, ".png"), png));
  }
}

}  // namespace skerry::test
