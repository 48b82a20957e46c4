// What the window keeps between frames so that large worlds stay quick, and that it never goes stale.

#include "editor/session/entity_lookup.hpp"
#include "editor/session/map_links.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

Map map_with_things(Id id, const std::vector<Entity>& things) {
  Map map = skerry::sea_map(id, id.text(), {40, 30});
  map.layers[1].edit().entities.assign(things.begin(), things.end());
  return map;
}

TEST_CASE("an entity that was looked up is found again after edits, and not once it is gone") {
  Map map = map_with_things("sea"_id, {{.id = "a"_id}, {.id = "b"_id}});
  EntityLookup lookup;
  CHECK(lookup.find(map, "b"_id) == map.layers[1]->entities[1].get());
  CHECK(lookup.find(map, "c"_id) == nullptr);
  map.layers[1].edit().entities = {Entity{.id = "b"_id}, Entity{.id = "c"_id}};
  CHECK(lookup.find(map, "b"_id) == map.layers[1]->entities[0].get());
  CHECK(lookup.find(map, "c"_id) == map.layers[1]->entities[1].get());
  map.layers.pop_back();
  CHECK(lookup.find(map, "b"_id) == nullptr);
}

TEST_CASE("the world view's links follow edits and the order of maps") {
  const Entity door{.id = "door"_id, .position = {8, 8}, .fields = {{"to", EntityRef{"cave"_id, "exit"_id}}}};
  World world{.maps = {map_with_things("sea"_id, {door}),
                       map_with_things("cave"_id, {{.id = "exit"_id, .position = {24, 40}}})}};
  MapLinks links;
  REQUIRE(links.of(world).size() == 1);
  CHECK(links.of(world)[0].to_map == 1);
  CHECK((links.of(world)[0].to == Vec2{24, 40}));
  std::swap(world.maps[0], world.maps[1]);
  CHECK(links.of(world).at(0).to_map == 0);
  world.maps[0].edit().layers[1].edit().entities.clear();
  CHECK_FALSE(links.of(world).at(0).to.has_value());
  world.maps.erase(world.maps.begin());
  CHECK(links.of(world).empty());
}

TEST_CASE("the palette's sheet is drawn again only when its own pixels change") {
  constexpr Size size{2048, 2048};
  const auto sheet_of = [&](Color color) { return Image{size, {}, std::vector<Color>(size.area(), color)}; };
  Opened opened = open_sea();
  opened.world.tilesets = {Tileset{.id = "art"_id,
                                   .name = "Art",
                                   .sheet = {sheet_of(white), size},
                                   .columns = 128,
                                   .tile_count = 128 * 128}};
  Driver app(std::move(opened));
  app.editor.use_stamp(stamp_of({"art"_id, 0}));
  app.settle();
  REQUIRE(app.shows("sheet"));
  app.gpu.pixels_written = 0;
  edit_tile(*edit_tileset(app.editor.change("Set tile kind"), "art"_id), 0).kind = "solid";
  app.settle();
  CHECK(app.gpu.pixels_written < size.area());
  edit_tileset(app.editor.change("Draw"), "art"_id)->sheet.image = sheet_of(rgb(0x336699));
  app.settle();
  CHECK(app.gpu.pixels_written > size.area());
}

TEST_CASE("the inspector follows an edit to the selected entity that it did not make itself") {
  Opened opened = open_sea();
  opened.world.maps = {map_with_things("sea"_id, {{.id = "a"_id, .type = "crate", .position = {8, 8}}})};
  Driver app(std::move(opened));
  app.editor.select({"a"_id});
  app.settle();
  REQUIRE(app.shows("entity name"));
  CHECK_FALSE(app.shows("field weight"));
  app.editor.change_map("Set weight").layers[1].edit().entities[0].edit().fields = {{"weight", int64_t{3}}};
  app.settle();
  CHECK(app.shows("field weight"));
}

}  // namespace
}  // namespace skerry::test
