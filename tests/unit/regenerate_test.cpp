#include "shared/generators/regenerate.hpp"

#include "resources/builtin.hpp"
#include "shared/generators/caves.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/meanings.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

constexpr Cell water = Cell::of(0, island::water);
constexpr Cell planks = Cell::of(0, island::planks);

Recipe isles(int seed, std::vector<Setting> settings = {}) {
  return {"archipelago", seed, std::move(settings)};
}

const Map& outer(const World& world) { return *world.maps[0]; }
Grid& edit_ground(World& world, int map = 0) { return world.maps[map].edit().layers[0].edit().cells; }
std::vector<Shared<Entity>>& edit_things(World& world) {
  return world.maps[0].edit().layers[1].edit().entities;
}
Entity& edit_first(World& world, std::string_view type) {
  return *edit_by_id(edit_things(world), things_of(outer(world), type)[0]->id);
}

Regenerator regenerator(const World& world) { return {world, outer(world).id}; }
World regenerated(const World& world, const Recipe& recipe, int map = 0) {
  World result = ok(Regenerator(world, world.maps[map]->id).with(recipe));
  ok(validate(result));
  return result;
}
Map fresh(const World& world, const Recipe& recipe) {
  return ok(generate_maps(recipe, outer(world).id)).front();
}

const TileKind& kind_under(const World& world, const Map& map, const Entity& entity) {
  return *Meanings(world, map).at(map, cell_at(entity.position, map.cell_size)).kind;
}

Grid selection(const World& world, Rect area) {
  Grid cells(outer(world).bounds);
  cells.fill(area, planks);
  return cells;
}

}  // namespace

TEST_CASE("an untouched map regenerates to just what the recipe gives") {
  const World start = generated(isles(1, {{"complexity", 10}}));
  CHECK(regenerator(start).hand_cells().used_bounds().empty());
  CHECK(regenerated(start, outer(start).recipe) == start);
  World world = start;
  for (const Recipe& recipe : {isles(2, {{"complexity", 7}}), isles(3, {{"width", 90}, {"bones", 4}}),
                               Recipe{"landmass", 4, {{"complexity", 9}}}, Recipe{"cave", 5}}) {
    world = regenerated(world, recipe);
    const std::vector<Map> expected = ok(generate_maps(recipe, outer(world).id));
    REQUIRE(world.maps.size() == expected.size());
    for (size_t i = 0; i < expected.size(); ++i) CHECK(world.maps[i]->layers == expected[i].layers);
    CHECK(outer(world).recipe == recipe);
  }
}

TEST_CASE("a map left at an early stage is no hand work") {
  const World start = generated(isles(1));
  const World early = ok(regenerator(start).with(isles(1), 2));
  CHECK(count_things(early, "bone") == 0);
  CHECK(regenerated(early, outer(early).recipe) == start);
}

TEST_CASE("a hand cell outlasts a seed that agrees with it") {
  World world = generated(isles(1));
  const Point hero = cell_of(*things_of(outer(world), "hero")[0]);
  edit_ground(world).set(hero, water);
  edit_ground(world).set({1, 1}, {});
  const World agreeing = regenerated(world, isles(1, {{"islands", 1}, {"spacing", 70}}));
  REQUIRE(ground_of(fresh(world, outer(agreeing).recipe)).get(hero) == water);
  const World back = regenerated(agreeing, isles(1));
  CHECK(ground_of(outer(back)) == ground_of(outer(world)));
  CHECK(regenerator(back).hand_cells().used_bounds() == Rect::spanning({1, 1}, hero));
}

TEST_CASE("a mark from a tileset that the map no longer lists still keeps its cell") {
  World world = generated(isles(1));
  const Point hero = cell_of(*things_of(outer(world), "hero")[0]);
  Layer& ground = world.maps[0].edit().layers[0].edit();
  ground.cells.set(hero, planks);
  ground.kept = Grid(ground.cells.bounds());
  ground.kept.set(hero, Cell::of(Cell::max_slots - 1, 0));
  CHECK(ground_of(outer(regenerated(world, isles(2)))).get(hero) == planks);
}

TEST_CASE("entities that were added, moved, edited or deleted stay so") {
  World world = generated(isles(1));
  const std::vector<const Entity*> bones = things_of(outer(world), "bone");
  const Id moved = bones[0]->id;
  const Id deleted = bones[1]->id;
  edit_by_id(edit_things(world), moved)->position = {8, 8};
  std::erase_if(edit_things(world), [&](const auto& entity) { return entity->id == deleted; });
  const Entity sign{.id = "sign"_id, .type = "sign", .position = {24, 24}};
  edit_things(world).emplace_back(sign);
  set_field(edit_first(world, "hero").fields, "machete", true);
  Map& map = world.maps[0].edit();
  map.name = "Mine";
  map.song = island::cave_song;
  set_field(map.fields, "dark", true);
  map.layers.emplace_back(make_layer(map, "decor"_id, "Decor", LayerKind::tiles));

  for (int seed = 2; seed < 5; ++seed) {
    const Map before = outer(world);
    world = regenerated(world, isles(seed));
    const Map& after = outer(world);
    CHECK(find_entity(after, moved)->position == Vec2{8, 8});
    CHECK_FALSE(find_entity(after, deleted));
    CHECK(*find_entity(after, sign.id) == sign);
    CHECK(count_things(world, "bone") == 12);
    const Entity& hero = *things_of(after, "hero")[0];
    CHECK(find_field(hero.fields, "machete"));
    CHECK(hero.position == find_entity(fresh(world, isles(seed)), hero.id)->position);
    CHECK((after.name == "Mine" && after.song == before.song && after.fields == before.fields));
    CHECK(after.layers[2].same(before.layers[2]));
  }
}

TEST_CASE("a hand-placed hero replaces the generated one, and the boat and its keys come along") {
  const Recipe recipe = isles(1, {{"complexity", 3}});
  World world = generated(recipe);
  const Rect islet{3, 3, 4, 4};
  edit_ground(world).fill(islet, Cell::of(0, island::sand));
  Entity& hero = edit_first(world, "hero");
  hero.position = center_of_cell({4, 4}, {16, 16});
  SUBCASE("moved") {}
  SUBCASE("new") { hero.id = "hero"_id; }
  world = regenerated(regenerated(world, isles(2)), recipe);
  REQUIRE(count_things(world, "hero") == 1);
  CHECK(cell_of(*things_of(outer(world), "hero")[0]) == Point{4, 4});
  CHECK(islet.grown(1).contains(cell_of(*things_of(outer(world), "boat")[0])));
  CHECK(islet.contains(cell_of(*things_of(outer(world), "pickup")[0])));
}

TEST_CASE("of two hand-placed heroes, the boat goes to the first, who starts the game") {
  World world = generated(isles(1));
  const Rect islet{3, 3, 4, 4};
  for (const Rect land : {islet, islet.moved({8, 0})})
    edit_ground(world).fill(land, Cell::of(0, island::sand));
  edit_first(world, "hero").position = center_of_cell({4, 4}, {16, 16});
  edit_things(world).emplace_back(
      Entity{.id = "second"_id, .type = "hero", .position = center_of_cell({12, 4}, {16, 16})});
  world = regenerated(world, isles(1));
  CHECK(islet.grown(1).contains(cell_of(*things_of(outer(world), "boat")[0])));
}

TEST_CASE("bones make way for hand-painted water, and still count as generated") {
  World world = generated(isles(1));
  const Map drowned = fresh(world, isles(2));
  for (const Entity* bone : things_of(drowned, "bone"))
    edit_ground(world).fill(Rect::at(cell_of(*bone), {2, 2}), Cell::of(0, island::lake));
  world = regenerated(world, isles(2));
  REQUIRE(count_things(world, "bone") == 13);
  for (const Entity* bone : things_of(outer(world), "bone"))
    CHECK(kind_under(world, outer(world), *bone).diggable);
  CHECK(count_things(regenerated(world, isles(3, {{"bones", 2}})), "bone") == 2);
}

TEST_CASE("caves that were edited, or that a hand-made door leads to, are kept") {
  World world = generated(isles(1, {{"caves", 3}}));
  edit_ground(world, 1).set({0, 0}, planks);
  const Id door = "door"_id;
  edit_things(world).emplace_back(
      Entity{.id = door, .type = "cave", .fields = {{"to", EntityRef{world.maps[2]->id}}}});
  const World reseeded = regenerated(world, isles(2, {{"caves", 3}}));
  CHECK(reseeded.maps[1] == world.maps[1]);
  CHECK(reseeded.maps[2] == world.maps[2]);
  CHECK(reseeded.maps[3] != world.maps[3]);

  const World without = regenerated(reseeded, isles(3));
  REQUIRE(without.maps.size() == 3);
  CHECK(without.maps[1] == world.maps[1]);
  const EntityRef back = *field_as<EntityRef>(things_of(*without.maps[1], "exit")[0]->fields, "to");
  const Entity* entrance = find_entity(outer(without), back.entity);
  REQUIRE(entrance);
  CHECK_FALSE(kind_under(without, outer(without), *entrance).sailable);
  CHECK(regenerated(without, isles(4)).maps.size() == 3);
}

TEST_CASE("a placed cave can be tuned, and its exit stays linked and on the floor") {
  World world = generated(isles(1));
  const PlacedCave cave =
      ok(place_cave(world, outer(world).id, outer(world).layers[1]->id, {5, 5}, "mine"_id, {}));
  SUBCASE("as placed") {}
  SUBCASE("with the exit moved") {
    edit_by_id(world.maps[1].edit().layers[1].edit().entities, cave.exit)->position = {500, 8};
  }
  for (int seed = 1; seed < 6; ++seed) {
    Recipe recipe = world.maps[1]->recipe;
    recipe.seed = seed;
    change_setting(recipe, "width", 36 - 3 * seed);
    change_setting(recipe, "dark", seed % 2);
    world = regenerated(regenerated(world, recipe, 1), isles(seed));
    if (seed == 4) world = ok(Regenerator(world, cave.inner_map).released());
    const Map& inner = *world.maps[1];
    REQUIRE(things_of(inner, "exit").size() == 1);
    const Entity& exit = *find_entity(inner, cave.exit);
    CHECK(*field_as<EntityRef>(exit.fields, "to") == EntityRef{outer(world).id, cave.entrance});
    CHECK_FALSE(kind_under(world, inner, exit).solid);
    CHECK(inner.fields.size() == static_cast<size_t>(seed % 2));
  }
}

TEST_CASE("shrinking and growing within one drag loses nothing") {
  World world = generated(isles(1));
  edit_ground(world).set({190, 140}, planks);
  Map& map = world.maps[0].edit();
  map.layers.emplace_back(make_layer(map, "decor"_id, "Decor", LayerKind::tiles))
      .edit()
      .cells.set({195, 145}, planks);
  const Regenerator drag = regenerator(world);
  const World small = ok(drag.with(isles(1, {{"width", 80}, {"height", 60}})));
  ok(validate(small));
  CHECK(outer(small).bounds == Rect{0, 0, 80, 60});
  const World large = ok(drag.with(isles(1, {{"width", 220}})));
  CHECK(ground_of(outer(large)).get({190, 140}) == planks);
  CHECK(outer(large).layers[2]->cells.get({195, 145}) == planks);
}

TEST_CASE("a map that was resized, copied or lost its layers still regenerates") {
  World world = generated(isles(1));
  Map& map = world.maps[0].edit();
  Rect bounds = map.bounds;
  SUBCASE("enlarged") { bounds = {-10, -10, 240, 170}; }
  SUBCASE("cropped") { bounds = {0, 0, 120, 100}; }
  SUBCASE("copied") { map = copy_with_new_ids(map, "salt"_id); }
  SUBCASE("no ground") { map.layers.erase(map.layers.begin()); }
  SUBCASE("no things") { map.layers.pop_back(); }
  if (std::exchange(map.bounds, bounds) != bounds) edit_ground(world) = ground_of(map).reframed(bounds);
  world = regenerated(regenerated(world, isles(2)), isles(3));
  CHECK(outer(world).bounds == bounds);
  CHECK(outer(world).layers.size() == 2);
  CHECK(ground_of(outer(world)) == ground_of(fresh(world, isles(3))).reframed(bounds, {}, water));
  CHECK(count_things(world, "bone") == 13);
  for (const Entity* bone : things_of(outer(world), "bone"))
    CHECK(kind_under(world, outer(world), *bone).diggable);
}

TEST_CASE("on a map with no recipe, all but open water is hand work, in any tileset") {
  Map map{.id = "map"_id, .bounds = {-4, 0, 30, 20}, .cell_size = {32, 32}, .tilesets = {"own"_id}};
  Grid& cells = map.layers.emplace_back(make_layer(map, "floor"_id, "Floor", LayerKind::tiles)).edit().cells;
  cells.fill({0, 0, 20, 20}, Cell::of(0, 0));
  cells.set({-3, 2}, Cell::of(0, 1));
  World world{.library = &builtin_library()};
  world.tilesets.emplace_back(
      Tileset{.id = "own"_id, .tiles = {{.id = 0, .kind = "water"}, {.id = 1, .kind = "sand"}}});
  append_map(world, map);
  CHECK(regenerator(world).hand_cells().used_bounds() == Rect{-3, 2, 1, 1});
  CHECK(refusal(regenerator(world).released()) == "this map has no generated state to go back to");

  world = regenerated(regenerated(world, isles(1)), isles(2, {{"bones", 5}}));
  CHECK(outer(world).layers.size() == 2);
  CHECK(outer(world).tilesets == std::vector{"own"_id, island::tileset});
  CHECK(ground_of(outer(world)).get({-3, 2}) == Cell::of(0, 1));
  CHECK(ground_of(outer(world)).get({1, 1}) == Cell::of(1, island::water));
  CHECK(count_things(world, "bone") == 5);
  for (const Entity* bone : things_of(outer(world), "bone"))
    CHECK(kind_under(world, outer(world), *bone).diggable);
}

TEST_CASE("a selection regenerates alone, again and again, around painted cells") {
  World world = generated(isles(1));
  const Grid original = ground_of(outer(world));
  const Rect area{20, 20, 80, 110};
  edit_ground(world).set({50, 50}, planks);
  for (const int seed : {2, 3}) {
    world = ok(regenerator(world).within(selection(world, area), isles(seed)));
    Grid expected = ground_of(fresh(world, isles(seed))).reframed(area);
    expected.set({50, 50}, planks);
    CHECK(ground_of(outer(world)).reframed(area) == expected);
    CHECK(ground_of(outer(world)).reframed({100, 0, 100, 150}) == original.reframed({100, 0, 100, 150}));
    CHECK(outer(world).recipe == isles(1));
    for (const Entity* bone : things_of(outer(world), "bone"))
      CHECK(kind_under(world, outer(world), *bone).diggable);
  }
  CHECK(ground_of(outer(regenerated(world, isles(4)))).reframed(area) ==
        ground_of(outer(world)).reframed(area));
}

TEST_CASE("releasing drops hand work, in a selection or everywhere") {
  const World start = generated(isles(1));
  World world = start;
  edit_ground(world).set({2, 2}, planks);
  edit_ground(world).set({198, 2}, planks);
  edit_first(world, "bone").position = {8, 8};
  edit_things(world).pop_back();
  const World partly = ok(regenerator(world).released(selection(world, {0, 0, 5, 5})));
  CHECK(regenerator(partly).hand_cells().used_bounds() == Rect{198, 2, 1, 1});
  CHECK(*things_of(outer(partly), "bone")[0] == *things_of(outer(start), "bone")[0]);
  CHECK(count_things(partly, "bone") == 12);
  CHECK(ok(regenerator(partly).released()) == start);
}

TEST_CASE("a regeneration that cannot be done says why") {
  const World world = generated(isles(1));
  CHECK(refusal(regenerator(world).with(isles(1, {{"bones", 9000}}))) == doctest::Contains("bones:"));
  CHECK(refusal(Regenerator(world, "gone"_id).with(isles(1))) ==
        "the map to generate is no longer in the world");
}

}  // namespace skerry::test
