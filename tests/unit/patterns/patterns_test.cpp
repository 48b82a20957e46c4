#include "shared/looks/patterns.hpp"

#include "editor/document/layer_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/patterns/pattern_edits.hpp"
#include "editor/formats/patterns/painted.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "runtime/render/thumbnail.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/island.hpp"
#include "shared/world/meanings.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

constexpr Cell tile(int id) { return Cell::of(0, id); }
constexpr int solid_tile = 5;

/// Tiles 0 to 5, each half of one color so that flips and stacks show.
Tileset blocks() {
  Tileset tileset{"blocks"_id, "Blocks", {4, 4}};
  for (int id = 0; id <= solid_tile; ++id) {
    Image image{{4, 4}, {}, std::vector<Color>(16)};
    for (const int pixel : {0, 1, 2, 4, 5, 8, 3 + 2 * id})
      image.colors[pixel] = rgb(0x2A1733 * (id + 1) % 0xFFFFFF);
    tileset.tiles.push_back({.id = id, .kind = id == solid_tile ? "solid" : "", .art = {image, image.size}});
  }
  return tileset;
}

World ruled_world(Rect bounds, std::vector<PatternRule> rules) {
  Map map{.id = "map"_id, .bounds = bounds, .cell_size = {4, 4}, .tilesets = {"blocks"_id}};
  map.layers.emplace_back(make_layer(map, "paint"_id, "Paint", LayerKind::tiles));
  World world{.tilesets = {blocks()}, .maps = {std::move(map)}, .library = &builtin_library()};
  ok(add_pattern_layer(world, "map"_id, "paint"_id, "rules"_id));
  world.pattern_sets[0].edit().tilesets = {"blocks"_id};
  world.pattern_sets[0].edit().rules = std::move(rules);
  return world;
}

Grid& paint_of(World& world) { return world.maps[0].edit().layers[0].edit().cells; }
Layer& rules_of(World& world) { return world.maps[0].edit().layers[1].edit(); }
Image whole_picture(const World& world) {
  return picture_of(world, *world.maps[0], pixel_bounds(*world.maps[0]));
}

std::vector<Firing> firings_in(const World& world, Rect area) {
  const Map& map = *world.maps[0];
  return Patterns(*world.pattern_sets[0], map, *map.layers[1]).fire(map, *map.layers[1], area);
}

PatternRule random_rule(Random& random, int key, bool chancy) {
  const auto offset = [&](int most) {
    return Point{random.between(-most, most), random.between(-most, most)};
  };
  PatternRule rule{.key = key,
                   .flips = random.pick(mirror_images),
                   .stops = random.chance(1, 2),
                   .beyond = static_cast<Beyond>(random.below(3)),
                   .outside = random.chance(1, 2) ? tile(1) : Cell{}};
  for (int left = random.between(1, 3); left > 0; --left) {
    PatternTest& test =
        rule.tests.emplace_back(PatternTest{offset(random.between(1, 4)), random.chance(2, 3)});
    for (int count = random.below(3); count > 0; --count) test.tiles.push_back(tile(random.below(3)));
  }
  if (random.chance(1, 3)) rule.every = {random.between(1, 3), random.between(1, 3)};
  rule.phase = offset(2);
  for (int left = chancy ? 2 : 1; left > 0; --left)
    rule.results.push_back({left,
                            {{tile(random.below(6))},
                             {tile(random.below(6)), offset(2), offset(1), 100 - 30 * random.below(2)}}});
  if (!chancy) return rule;
  rule.chance = random.between(20, 100);
  rule.patches = 4 * random.below(2);
  rule.stagger = static_cast<Stagger>(random.below(3));
  if (random.chance(1, 3)) rule.scatter = {-2, -1, 3, 2};
  return rule;
}

World random_ruled_world(int seed, bool chancy) {
  Random random(seed);
  std::vector<PatternRule> rules;
  rules.reserve(5);
  for (int key = 0; key < 5; ++key) rules.push_back(random_rule(random, key, chancy));
  const bool wide = seed % 2 == 0;
  const Rect bounds{random.between(-70, 5), random.between(-9, 5), random.between(1, wide ? 130 : 9),
                    random.between(1, wide ? 9 : 80)};
  World world = ruled_world(bounds, std::move(rules));
  for (int i = 0; i < bounds.area(); ++i) {
    const Point at = bounds.origin() + Point{random.below(bounds.width), random.below(bounds.height)};
    paint_of(world).set(at, tile(random.below(4)).with_flips(random.below(8)));
  }
  return world;
}

/// What docs/patterns.md says, one cell at a time.
bool passes_plainly(const Grid& grid, const PatternRule& rule, const PatternTest& test, Point at) {
  const Rect bounds = grid.bounds();
  if (!bounds.contains(at) && rule.beyond == Beyond::fails) return false;
  const Point nearest{std::clamp(at.x, bounds.x, bounds.right() - 1),
                      std::clamp(at.y, bounds.y, bounds.bottom() - 1)};
  const Cell cell =
      at != nearest && rule.beyond == Beyond::tile ? rule.outside : grid.get(nearest).with_flips(0);
  return test.is ==
         (test.tiles.empty() ? !cell.empty() : std::count(test.tiles.begin(), test.tiles.end(), cell) > 0);
}

std::vector<std::array<int, 4>> fired_plainly(const Grid& grid, const std::vector<PatternRule>& rules) {
  const Rect bounds = grid.bounds();
  std::vector<std::array<int, 4>> all;
  std::vector<bool> closed(bounds.area());
  for (const PatternRule& rule : rules) {
    std::vector<std::array<int, 4>> own;
    for (int i = 0; i < bounds.area() * 4; ++i) {
      const Point at = bounds.origin() + Point{i / 4 % bounds.width, i / 4 / bounds.width};
      const int flips = mirror_images[i % 4];
      const auto passes = [&](const PatternTest& test) {
        return passes_plainly(grid, rule, test, at + mirror_of(test.at, flips));
      };
      if (closed[i / 4] || (flips & ~rule.flips) != 0 || (at.x - rule.phase.x) % rule.every.width != 0 ||
          (at.y - rule.phase.y) % rule.every.height != 0 ||
          !std::all_of(rule.tests.begin(), rule.tests.end(), passes))
        continue;
      own.push_back({rule.key, at.x, at.y, flips});
      closed[i / 4] = rule.stops;
    }
    all.insert(all.begin(), own.begin(), own.end());
  }
  return all;
}

TEST_CASE("rules fire just where a plain reading of them says, at edges and across strips too") {
  size_t total = 0;
  for (int seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    World world = random_ruled_world(seed, false);
    std::vector<std::array<int, 4>> fired;
    for (const Firing& firing : firings_in(world, world.maps[0]->bounds))
      fired.push_back({firing.rule->key, firing.cell.x, firing.cell.y, firing.dice.flips});
    CHECK((fired == fired_plainly(paint_of(world), world.pattern_sets[0]->rules)));
    total += fired.size();
  }
  CHECK(total > 5000);
}

TEST_CASE("any part of a ruled map is drawn as it is in the whole") {
  for (int seed = 0; seed < 20; ++seed) {
    CAPTURE(seed);
    const World world = random_ruled_world(seed, true);
    const Rect all = pixel_bounds(*world.maps[0]);
    const Image whole = whole_picture(world);
    const Rect part{all.width / 3, all.height / 2, all.width / 2, all.height / 3};
    const Image drawn = picture_of(world, *world.maps[0], part.moved(all.origin()));
    int wrong = 0;
    for (int i = 0; i < part.area(); ++i)
      wrong +=
          drawn.colors[i] != whole.colors[(part.y + i / part.width) * all.width + part.x + i % part.width];
    CHECK(wrong == 0);
  }
}

TEST_CASE("a pattern layer looks and plays the same as tiles, from a project and from a pack") {
  for (int seed = 0; seed < 12; ++seed) {
    CAPTURE(seed);
    World world = random_ruled_world(seed, true);
    const Rect bounds = world.maps[0]->bounds;
    Layer& layer = rules_of(world);
    layer.derivation.pins = {{{0}, {1, flip_none, 1}}};
    layer.derivation.pinned_area = {bounds.x, bounds.y, 1, bounds.height};
    layer.pinned = Grid(layer.derivation.pinned_area, tile(0));
    ok(validate(world));
    const Image picture = whole_picture(world);
    const Scratch scratch;
    ok(ProjectFolder::create(scratch / "project", world));
    const World stored = ok(ProjectFolder::open(scratch / "project", &builtin_library())).saved();
    CHECK((stored.pattern_sets == world.pattern_sets && stored.maps == world.maps));
    CHECK((whole_picture(ok(decode_pack(ok(encode_pack(world)), &builtin_library()))) == picture));

    World painted = world;
    ok(paint_pattern_layers(painted, "map"_id));
    ok(validate(painted));
    CHECK(differing_pixels(whole_picture(painted), picture, 3) == 0);
    CHECK((false_colors(painted, *painted.maps[0], bounds) == false_colors(world, *world.maps[0], bounds)));
  }
}

TEST_CASE("chance, patches and weights give the shares that they state") {
  const auto share = [](const PatternRule& rule, int result) {
    const World world = ruled_world({0, 0, 100, 100}, {rule});
    const std::vector<Firing> firings = firings_in(world, world.maps[0]->bounds);
    return static_cast<double>(
               std::count_if(firings.begin(), firings.end(),
                             [&](const Firing& firing) { return firing.dice.result == result; })) /
           100;
  };
  const PatternResult one{1, {{tile(0)}}};
  CHECK(share({.results = {one}, .flips = flip_horizontal, .chance = 20}, 0) ==
        doctest::Approx(20).epsilon(0.06));
  CHECK(share({.results = {one}, .patches = 4}, 0) == doctest::Approx(50).epsilon(0.12));
  CHECK(share({.results = {one, {3, {{tile(1)}}}}}, 1) == doctest::Approx(75).epsilon(0.03));
  CHECK(share({.results = {one}, .chance = 0}, 0) == 0);
}

TEST_CASE("derived walls count in play, follow the paint, and cannot be cut away") {
  World world = ruled_world(
      {0, 0, 9, 9}, {{.tests = {{.tiles = {tile(1)}}}, .results = {{1, {{tile(solid_tile), {0, 1}}}}}}});
  const auto kind_at = [&](Point cell) {
    return Meanings(world, *world.maps[0]).at(*world.maps[0], cell).kind;
  };
  CHECK(!kind_at({4, 5}));
  paint_of(world).set({4, 4}, tile(1));
  CHECK(kind_at({4, 5}) == find_tile_kind(world, "solid"));
  CHECK(!kind_at({4, 4}));

  edit_tile_kind(world, "solid")->cuttable = true;
  const Meanings meanings(world, *world.maps[0]);
  const TileKind* kind = meanings.at(*world.maps[0], {4, 5}).kind;
  CHECK((kind->solid && !kind->cuttable));
}

TEST_CASE("a muted group, a mask and a lost source each stop rules") {
  World world = ruled_world({0, 0, 4, 1}, {{.group = "moss", .results = {{1, {{tile(2)}}}}}});
  const auto count = [&] { return firings_in(world, {0, 0, 4, 1}).size(); };
  CHECK(count() == 4);
  paint_of(world).set({1, 0}, tile(0));
  rules_of(world).derivation.mask = "paint"_id;
  CHECK(count() == 3);
  World orphaned = world;
  rules_of(world).derivation.muted = {"moss"};
  CHECK(count() == 0);
  remove_layer(orphaned.maps[0].edit(), "paint"_id);
  ok(validate(orphaned));
  CHECK(whole_picture(orphaned).colors == std::vector<Color>(64));
}

TEST_CASE("a map that is grown and shifted keeps its derived look") {
  PatternRule rule{
      .tests = {{}}, .results = {{1, {{tile(2)}}}, {1, {{tile(3)}}}}, .chance = 60, .every = {2, 1}};
  World world = ruled_world({0, 0, 12, 12}, {rule});
  paint_of(world).fill({1, 1, 10, 10}, tile(0));
  Layer& layer = rules_of(world);
  layer.derivation.pins = {{{}}};
  layer.derivation.pinned_area = {2, 2, 4, 4};
  layer.pinned = Grid(layer.derivation.pinned_area, tile(0));
  const Image before = whole_picture(world);
  ok(resize_map(world, "map"_id, {-5, -5, 30, 30}));
  ok(shift_map(world, "map"_id, {3, -2}, false));
  ok(validate(world));
  CHECK((picture_of(world, *world.maps[0], {12, -8, 48, 48}) == before));
}

TEST_CASE("changing a rule's odds lets go of its pins, and changing its pattern does not") {
  World world = ruled_world({0, 0, 4, 1}, {{.key = 7, .results = {{1, {{tile(2)}}}}}});
  Layer& layer = rules_of(world);
  layer.derivation.pins = {{{7}}};
  layer.derivation.pinned_area = {0, 0, 1, 1};
  layer.pinned = Grid(layer.derivation.pinned_area, tile(0));
  const Id set = layer.derivation.set;
  change_rule(world, set, 7, [](PatternRule& rule) { toggle_test(rule, {.is = false}); });
  CHECK(firings_in(world, {0, 0, 4, 1}).size() == 3);
  change_rule(world, set, 7, [](PatternRule& rule) { rule.results[0].weight = 2; });
  CHECK(firings_in(world, {0, 0, 4, 1}).size() == 4);
  CHECK(rules_of(world).pinned.bounds().empty());
}

TEST_CASE("derived terrain joins, and leaves for Tiled looking the same") {
  World world{.maps = {sea_map("sea"_id, "Sea", {12, 10})}, .library = &builtin_library()};
  paint_of(world).fill({2, 2, 8, 6}, tile(island::sand));
  World by_hand = world;
  Layer lawn = make_layer(*world.maps[0], "lawn"_id, "Lawn", LayerKind::tiles);
  lawn.cells.fill({3, 3, 6, 4}, tile(island::grass));
  ok(add_layer(by_hand, "sea"_id, lawn, world.maps[0]->layers[0]->id));

  ok(add_pattern_layer(world, "sea"_id, world.maps[0]->layers[0]->id, "rules"_id));
  PatternSet& set = world.pattern_sets[0].edit();
  set.tilesets = {island::tileset};
  for (const Point side : four_sides) set.rules[0].tests.push_back({side, true, {tile(island::sand)}});
  set.rules[0].results = {{1, {{tile(island::grass)}}}};
  CHECK((whole_picture(world) == whole_picture(by_hand)));
  const Scratch scratch;
  save_tiled(world, scratch / "sea.tmx");
  CHECK(differing_pixels(whole_picture(open_tiled(scratch / "sea.tmx")), whole_picture(world), 1) == 0);
}

TEST_CASE("a thumbnail of a large map has the color of what its rules derive") {
  World world = ruled_world({0, 0, 512, 512}, {{.tests = {{.is = false}}, .results = {{1, {{tile(3)}}}}}});
  Renderer renderer;
  renderer.use(world);
  const Color shade = renderer.sprites().tile(world.tilesets[0].get(), 3).average;
  CHECK(draw_thumbnail(renderer, *world.maps[0], 64).row(9)[9] == shade);
}

TEST_CASE("rules past their limits are refused by place") {
  const auto refused = [](const PatternRule& rule) {
    return refusal(validate(ruled_world({0, 0, 1, 1}, {{}, rule})));
  };
  CHECK(refused({.tests = {{{5, 0}}}}) == doctest::Contains("rule 2: a test's place must be from -4 to 4"));
  CHECK(refused({.results = {{0}}}) == doctest::Contains("weight"));
  CHECK(refused({.results = {{1, {{Cell::of(3, 0)}}}}}) == doctest::Contains("tileset 4"));
  CHECK(refused({.every = {0, 1}}) == doctest::Contains("steps"));
}

}  // namespace
}  // namespace skerry
