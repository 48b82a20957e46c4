#include "tests/support/tiled.hpp"

#include <set>

#include "editor/io/images.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/island.hpp"
#include "shared/world/meanings.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

using namespace test;
using doctest::Contains;

constexpr std::string_view sheet_tileset =
    R"(<tileset firstgid="5" name="land" tilewidth="8" tileheight="8"><image source="land.png"/></tileset>)";

std::string tmx(std::string_view inside, std::string_view size = R"(width="2" height="2")") {
  return cat(R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" )", size, ">\n", inside,
             "\n</map>");
}

std::string csv_layer(std::string_view gids) {
  return cat(R"(<layer name="ground"><data encoding="csv">)", gids, "</data></layer>");
}

/// A folder with a sheet of 2 x 2 tiles, each of one color.
struct Folder : Scratch {
  Folder() { write("land.png", sheet()); }

  static std::string sheet() {
    Image image{{16, 16}};
    for (int i = 0; i < 256; ++i) image.colors.push_back(rgb(i % 16 / 8 * 0xFF0000 + i / 128 * 0xFF));
    return encode_png(image);
  }
  World open(std::string_view inside) const { return open_tiled(write("map.tmx", tmx(inside))); }
  doctest::String refused(std::string_view text) const { return refusal(read_tmx(write("bad.tmx", text))); }
  std::string text(std::string_view name) const { return ok(read_file(*this / name)); }
  World exported(const World& world, std::string_view name = "out/map.tmx") const {
    save_tiled(world, *this / name);
    return open_tiled(*this / name);
  }
  std::set<std::string> files_in(std::string_view folder) const {
    std::set<std::string> names;
    for (const auto& entry : std::filesystem::directory_iterator(*this / folder))
      names.insert(entry.path().filename());
    return names;
  }
};

bool has(const std::string& text, std::string_view part) { return text.find(part) != std::string::npos; }

const Entity& entity_at(const World& world, size_t index) {
  return *world.maps[0]->layers.back()->entities.at(index);
}

void check_same_meanings(const World& a, const World& b) {
  const Map& one = *a.maps[0];
  const Map& other = *b.maps[0];
  REQUIRE(one.bounds == other.bounds);
  REQUIRE(one.cell_size == other.cell_size);
  const Meanings ours(a, one);
  const Meanings theirs(b, other);
  int differences = 0;
  for (int y = one.bounds.y; y < one.bounds.bottom(); ++y) {
    for (int x = one.bounds.x; x < one.bounds.right(); ++x) {
      const TileKind* kind = ours.at(one, {x, y}).kind;
      const TileKind* again = theirs.at(other, {x, y}).kind;
      differences += kind && again ? *kind != *again : kind != again;
    }
  }
  CHECK(differences == 0);
}

TEST_CASE_FIXTURE(Folder, "Tiled gids become cells with flips, and keep their numbers") {
  const World world = open(cat(sheet_tileset, csv_layer("5,0,\r\n\r\n2147483654,536870920")));
  const Map& map = *world.maps[0];
  const Grid& cells = map.layers[0]->cells;
  CHECK(cells.get({0, 0}) == Cell::of(0, 0));
  CHECK(cells.get({1, 0}).empty());
  CHECK(cells.get({0, 1}) == Cell::of(0, 1, flip_horizontal));
  CHECK(cells.get({1, 1}) == Cell::of(0, 3, flip_diagonal));
  CHECK(world.tile_size == 16);
  CHECK(world.frame == Size{240, 135});
  CHECK(tile_of_gid(world, map, 6) == TileRef{map.tilesets[0], 1});
  CHECK_FALSE(tile_of_gid(world, map, 4));
  CHECK_FALSE(tile_of_gid(world, map, 9));
  save_tiled(world, *this / "out/map.tmj");
  CHECK(has(text("out/map.tmj"), "5,0,\n2147483654,536870920]"));
}

TEST_CASE_FIXTURE(Folder, "a Tiled layer keeps its encoding, and a new layer takes it") {
  for (const char* compression : {"", "zlib", "gzip", "zstd"}) {
    World world =
        open(cat(sheet_tileset, R"(<layer><data encoding="base64">BQAAAAYAAAAAAAAACAAAgA==</data></layer>)"));
    Map& map = world.maps[0].edit();
    CHECK(map.layers[0]->cells.get({1, 1}) == Cell::of(0, 3, flip_horizontal));
    map.layers[0].edit().foreign.json =
        cat(R"({"tiled":{"compression":")", compression, R"(","encoding":"base64"}})");
    map.layers.emplace_back(make_layer(map, "new"_id, "new", LayerKind::tiles));
    for (const char* name : {"out/map.tmx", "out/map.tmj"}) {
      const World back = exported(world, name);
      CHECK(back.maps[0]->layers[0]->cells == map.layers[0]->cells);
      CHECK(has(back.maps[0]->layers[1]->foreign.json, "base64"));
      CHECK(has(back.maps[0]->layers[1]->foreign.json, compression));
    }
  }
}

TEST_CASE_FIXTURE(Folder, "bad Tiled files are refused with their place and cause") {
  const auto with_cells = [&](std::string_view gids) {
    return refused(tmx(cat(sheet_tileset, csv_layer(gids))));
  };
  CHECK(with_cells("5,5,5") == Contains("layer \"ground\": the data holds 3 gids, but 2 x 2 cells need 4"));
  CHECK(with_cells("5,5,5,5,5") == Contains("too many gids"));
  CHECK(with_cells("5,5,-1,5") == Contains("cell 0, 1: \"-1\" is not a gid"));
  CHECK(with_cells("5,4294967296,5,5") == Contains("is not a gid"));
  CHECK(with_cells("5,5.05,5,5") == Contains("\"5.05\" is not a gid"));
  CHECK(with_cells("5,2,5,5") == Contains("cell 1, 0: no tileset has gid 2"));
  CHECK(refused(tmx("<layer>")) == Contains("bad.tmx: line 3"));
  CHECK(refused("") == Contains("not valid XML"));
  CHECK(refused("<html/>") == Contains("it is not a Tiled map"));
  CHECK(refused(R"(<map orientation="hexagonal"/>)") == Contains("its orientation is hexagonal"));
  CHECK(refused(tmx(R"(<objectgroup name="a"><object id="3" x="1,5"/></objectgroup>)")) ==
        Contains(R"(layer "a", object 3: "x" must be a number, not "1,5")"));
  CHECK(refused(tmx(R"(<layer><data encoding="base64" compression="lzma">AA</data></layer>)")) ==
        Contains("\"lzma\""));
  CHECK(refused(tmx(R"(<layer><data encoding="base64" compression="zlib">AAAA</data></layer>)")) ==
        Contains("damaged"));
  CHECK(refusal(read_tmj(write("bad.tmj", "{\"layers\":[{\"data\":[1,\n2,\n3]} oops"))) ==
        Contains("line 3, column 5"));
  write("secret.json", R"({"password":"x"})");
  CHECK(refused(tmx(R"(<tileset firstgid="1" source="secret.json"/>)")) ==
        Contains("secret.json: it is not a Tiled tileset"));
}

TEST_CASE_FIXTURE(Folder, "a small Tiled file cannot claim a huge world") {
  const auto times = [](int count, std::string_view text) {
    std::string all;
    while (count-- > 0) all += text;
    return all;
  };
  constexpr std::string_view largest = R"(width="8192" height="8192")";
  CHECK(refused(tmx("", R"(width="8193" height="1")")) == Contains("8192 x 8192 cells"));
  CHECK(refused(tmx(times(5, "<layer/>"), largest)) == Contains("256 Mi cells"));
  write("big.tx", cat("<template><object name=\"", std::string(1 << 20, 'a'), "\"/></template>"));
  CHECK(refused(tmx(cat("<objectgroup>", times(200, R"(<object template="big.tx"/>)"), "</objectgroup>"))) ==
        Contains("128 MiB from their templates"));
  CHECK(refused(tmx(times(65, "<group/>"))) == Contains("at most 64 layers"));
  CHECK(refused(tmx(cat(times(5000, "<group>"), times(5000, "</group>")))) == Contains("nests more than"));
  CHECK(refused(tmx(R"(<layer><data encoding="base64" compression="zlib">AAAA</data></layer>)", largest)) ==
        Contains("too few gids"));
  CHECK(refused(tmx(R"(<layer><data encoding="csv"><chunk x="-9000" width="1" height="1">0</chunk>
                       <chunk width="1" height="1">0</chunk></data></layer>)",
                    R"(infinite="1")")) == Contains("not 9001 x 1"));
}

TEST_CASE_FIXTURE(Folder, "an infinite Tiled map spans its chunks, and keeps new bounds") {
  World world = open_tiled(write("map.tmx", tmx(cat(sheet_tileset, R"(<layer><data encoding="csv">
      <chunk x="-2" y="-1" width="2" height="1">5,6</chunk><chunk x="2" y="0" width="1" height="1">7</chunk>
      </data></layer>)"),
                                                R"(width="9" height="9" infinite="1")")));
  CHECK(world.maps[0]->bounds == Rect{-2, -1, 5, 2});
  CHECK(world.maps[0]->layers[0]->cells.get({-1, -1}) == Cell::of(0, 1));
  CHECK(exported(world).maps[0]->layers[0]->cells == world.maps[0]->layers[0]->cells);
  CHECK(has(text("out/map.tmx"), R"(<chunk x="-16" y="-16" width="16" height="16">)"));
}

TEST_CASE_FIXTURE(Folder, "a tile object is placed by its top left corner, and returns exactly") {
  World world = open(cat(sheet_tileset, R"(
      <tileset firstgid="9" name="mid" tilewidth="8" tileheight="8" objectalignment="center">
        <image source="land.png"/><tile id="0" class="hero"/></tileset>
      <objectgroup><object gid="5" x="10" y="20"/><object gid="5" x="10" y="20" width="4" height="6" rotation="90"/>
        <object gid="9" x="10" y="20" width="4" height="6"/>
        <object gid="5" x="0.1" y="0.3" width="700.7" height="900.9" rotation="33.3"/></objectgroup>)"));
  CHECK(entity_at(world, 0).position == Vec2{10, 12});
  CHECK(entity_at(world, 0).size == Vec2{8, 8});
  CHECK(entity_at(world, 0).foreign.json == R"({"tiled":{"id":1}})");
  CHECK(entity_at(world, 1).position == Vec2{16, 20});
  CHECK(entity_at(world, 2).position == Vec2{8, 17});
  CHECK(entity_at(world, 2).type == "hero");
  CHECK(without_locations(exported(world)) == without_locations(world));
  CHECK(has(text("out/map.tmx"), R"(x="0.1" y="0.3")"));

  world.maps[0].edit().layers[0].edit().entities[3].edit().position = {100, 100};
  CHECK(entity_at(exported(world), 3).position.x == doctest::Approx(100));
}

TEST_CASE_FIXTURE(Folder, "Tiled properties keep their types in both syntaxes") {
  const World world = open(R"(<objectgroup><object id="7"><properties>
      <property name="next" type="object" value="8"/><property name="gone" type="object" value="99"/>
      <property name="glow" type="color" value="#80102030"/><property name="facing" propertytype="Side" value="east"/>
      <property name="text">a &lt;b&gt; "é"
\ &amp;</property>
      <property name="loot" type="class" propertytype="Loot"><properties>
        <property name="odds" type="float" value="1"/><property name="data" type="file" value="a.lua"/></properties></property>
      <property name="steps" type="list"><item type="int" value="9007199254740993"/><item type="bool" value="true"/></property>
      </properties></object><object id="8"/></objectgroup>)");
  const Fields expected{{"next", EntityRef{world.maps[0]->id, entity_at(world, 1).id}},
                        {"gone", EntityRef{{}, Id{99}}},
                        {"glow", rgb(0x102030, 0x80)},
                        {"facing", Choice{"east"}, "Side"},
                        {"text", std::string("a <b> \"é\"\n\\ &")},
                        {"loot", Record{{{"odds", 1.0}, {"data", FileName{"a.lua"}}}}, "Loot"},
                        {"steps", Array{{{"", int64_t{9007199254740993}}, {"", true}}}}};
  CHECK(entity_at(world, 0).fields == expected);
  CHECK(entity_at(exported(world), 0).fields == expected);
  CHECK(entity_at(exported(world, "out/map.tmj"), 0).fields == expected);
}

TEST_CASE_FIXTURE(Folder, "Tiled's JSON from before 1.2 opens") {
  const World world = open_tiled(write("old.json", R"({"width":1,"height":1,"tilewidth":24,"tileheight":24,
      "properties":{"sky":"#ff0000ff"},"propertytypes":{"sky":"color"},"layers":[{"type":"tilelayer","data":[2.0]}],
      "tilesets":[{"firstgid":1,"tilewidth":8,"tileheight":8,"image":"land.png","tileproperties":{"1":{"hp":3}}}]})"));
  CHECK(world.maps[0]->fields == Fields{{"sky", rgb(0x0000FF)}});
  CHECK(find_tile(*world.tilesets[0], 1)->fields == Fields{{"hp", int64_t{3}}});
  CHECK(world.frame == Size{360, 202});
}

TEST_CASE_FIXTURE(Folder, "what Skerry does not model comes back, and copies get new Tiled ids") {
  World world = open(R"(<layer id="4" mine="a&amp;b"><extra deep="1">x</extra></layer>
      <objectgroup id="6"><object id="3" name="first" width="9"><text wrap="1"> Hi </text></object></objectgroup>)");
  Map& map = world.maps[0].edit();
  Layer copy = *map.layers[1];
  copy.id = "copy"_id;
  copy.entities[0].edit().id = "twin"_id;
  copy.entities[0].edit().name = "copy";
  copy.entities[0].edit().shape = Shape::ellipse;
  map.layers.insert(map.layers.begin(), copy);
  const World back = exported(world);
  const std::string written = text("out/map.tmx");
  for (const char* part :
       {R"(mine="a&amp;b")", R"(<extra deep="1">x</extra>)", R"(<text wrap="1"> Hi </text>)",
        R"(<object id="3" name="first")", R"(<object id="4" name="copy")", R"(<objectgroup id="7")",
        R"(nextlayerid="8" nextobjectid="5")"})
    CHECK_MESSAGE(has(written, part), part);
  CHECK(back.maps[0]->layers[0]->entities[0]->foreign.json == R"({"tiled":{"id":4}})");
}

TEST_CASE_FIXTURE(Folder, "saving in place keeps links; elsewhere, the files go beside the map") {
  write("art/land.png", sheet());
  write("art/land.tsx",
        R"(<tileset name="land" tilewidth="8" tileheight="8"><image source="land.png"/></tileset>)");
  write(
      "art/chest.tx",
      R"(<template><tileset firstgid="1" source="land.tsx"/><object type="chest" gid="2" width="8" height="8">
      <properties><property name="gold" type="int" value="1"/><property name="key" value="red"/></properties></object></template>)");
  const Path file = write("maps/map.tmx", tmx(R"(<tileset firstgid="3" source="../art/land.tsx"/><objectgroup>
      <object id="1" template="../art/chest.tx" x="8" y="8"><properties><property name="gold" type="int" value="5"/></properties></object>
      </objectgroup>)"));
  World world = open_tiled(file);
  CHECK(entity_at(world, 0).type == "chest");
  CHECK(entity_at(world, 0).tile == Cell::of(0, 1));
  CHECK(entity_at(world, 0).fields == Fields{{"gold", int64_t{5}}, {"key", std::string("red")}});

  CHECK(exported(world, "maps/map.tmx") == world);
  CHECK(files_in("maps") == std::set<std::string>{"map.tmx"});
  CHECK(has(text("maps/map.tmx"), R"(<object id="1" template="../art/chest.tx" x="8" y="8">)"));
  CHECK(without_locations(exported(world, "far/away/map.tmj")) == without_locations(world));
  CHECK(files_in("far/away") == std::set<std::string>{"chest.tx", "land.png", "land.tsj", "map.tmj"});

  edit_tile(world.tilesets[0].edit(), 1).kind = "solid";
  world.maps[0].edit().layers[0].edit().entities[0].edit().fields.pop_back();
  const World edited = exported(world, "maps/map.tmx");
  CHECK(edited.tilesets[0]->tiles.at(0).kind == "solid");
  CHECK(entity_at(edited, 0).fields.size() == 1);
  CHECK_FALSE(has(text("art/land.tsx"), "solid"));
}

TEST_CASE_FIXTURE(Folder, "side files of one name are numbered, and equal ones are shared") {
  write("out/idle-2.png", "old");
  Output output(*this / "out/map.tmx");
  CHECK(output.side_file("idle-3.png", "third") == "idle-3.png");
  CHECK(output.side_file("cat/idle.png", "cat") == "idle.png");
  CHECK(output.side_file("dog/idle.png", "dog") == "idle-4.png");
  CHECK(output.side_file("idle.png", "cat") == "idle.png");
  CHECK(output.side_file("idle.png", "old") == "idle-2.png");
  CHECK(output.side_file("idle.png", "third") == "idle-3.png");
  CHECK(output.side_file("map.tmx", "side") == "map-2.tmx");
  ok(output.commit("main"));
  CHECK(files_in("out").size() == 6);
  CHECK(text("out/idle-2.png") == "old");
  CHECK(text("out/idle-4.png") == "dog");
}

TEST_CASE_FIXTURE(Folder, "missing files keep the cells, and only images are copied") {
  write("notes.txt", "private");
  write(".profile", sheet());
  const Loaded loaded = ok(read_tmx(write("map.tmx", tmx(cat(R"(
      <tileset firstgid="1" name="../../up" tilewidth="8" tileheight="8" tilecount="6" columns="3"><image source="notes.txt"/></tileset>
      <tileset firstgid="7" source="gone.tsx"/><imagelayer><image source=".profile"/></imagelayer>)",
                                                             csv_layer("1,6,7,90"))))));
  CHECK(loaded.notes.size() == 2);
  const Map& map = *loaded.world.maps[0];
  CHECK(find_tileset(loaded.world, map.tilesets[0])->tile_count == 6);
  CHECK(exported(loaded.world).maps[0]->layers[1]->cells == map.layers[1]->cells);
  CHECK(files_in("out") == std::set<std::string>{"map.tmx", "profile.png"});

  const World keyed = open(R"(<imagelayer><image source="land.png" trans="ff0000"/></imagelayer>)");
  write("land.png", "no longer an image");
  CHECK(exported(keyed).maps[0]->layers[0]->picture.image->colors[8].a == 0);
}

TEST_CASE_FIXTURE(Folder, "a Tiled world places maps by list and by pattern") {
  for (const char* name : {"a.tmx", "room_2_-1.tmx"}) write(name, tmx(sheet_tileset));
  const Loaded loaded = ok(read_tiled_world(write("all.world", R"({"type":"world",
      "maps":[{"fileName":"a.tmx","x":5,"y":6},{"fileName":"gone.tmx"}],
      "patterns":[{"regexp":"room_(\\d+)_([-\\d]+)\\.tmx","multiplierX":16,"multiplierY":16,"offsetX":1}]})")));
  REQUIRE(loaded.world.maps.size() == 2);
  CHECK(loaded.world.maps[0]->place == Point{5, 6});
  CHECK(loaded.world.maps[1]->place == Point{33, -16});
  CHECK(loaded.world.tilesets.size() == 1);
  CHECK(loaded.notes.size() == 1);
  CHECK(has(save_tiled(loaded.world, *this / "out/a.tmx").at(0), "only \"a\" of the world's 2 maps"));
  CHECK(
      refusal(read_tiled_world(write("bad.world", R"({"patterns":[{"regexp":"((a{999}){999}){999}"}]})"))) ==
      Contains("simple regular expression"));
}

TEST_CASE_FIXTURE(Folder, "built-in tiles on an imported map are baked, and the rest keep their gids") {
  World world = open(cat(sheet_tileset, csv_layer("5,6,7,8")));
  Map& map = world.maps[0].edit();
  map.layers[0].edit().cells.set({0, 0}, Cell::of(*claim_slot(map.tilesets, island::tileset), island::palm));
  const World back = exported(world);
  CHECK(has(text("out/map.tmx"), ",6,\n7,8\n"));
  check_same_meanings(world, back);
  CHECK(differing_pixels(picture_of(world, map, {0, 0, 16, 16}),
                         picture_of(back, *back.maps[0], {0, 0, 16, 16}), 2) == 0);

  const World packed = ok(decode_pack(ok(encode_pack(world)), &builtin_library()));
  check_same_meanings(world, exported(packed));
}

TEST_CASE_FIXTURE(Folder, "a generated island looks and plays the same from Tiled's formats") {
  const World world =
      ok(generate_world({"landmass", 3, {{"width", 64}, {"height", 64}}}, &builtin_library()));
  const Map& map = *world.maps[0];
  const World back = exported(world);
  check_same_meanings(world, back);
  const Recording walk = ok(parse_recording("-*1 R*200 U*150 A*5 L*90 D*300 A*5 R*400"));
  CHECK(ok(replay(back, walk)).hash() == ok(replay(world, walk)).hash());
  const Rect all = pixel_bounds(map);
  for (const int time_ms : {0, 650, 1500})
    CHECK(differing_pixels(picture_of(world, map, all, time_ms),
                           picture_of(back, *back.maps[0], all, time_ms), 2) == 0);
  if (const auto png = tiled_picture(*this / "out/map.tmx", {"--hide-layer", map.layers.back()->name}))
    CHECK(differing_pixels(picture_of(world, map, all), ok(decode_image(*png)), 2) == 0);
  CHECK(back.maps[0]->layers[0]->cells.distinct().front() != Cell{});
  CHECK(without_locations(exported(back, "again/map.tmj")) == without_locations(back));
}

TEST_CASE_FIXTURE(Folder, "foliage that was baked still has ground under it") {
  World world = open(csv_layer("0,0,0,0"));
  Map& map = world.maps[0].edit();
  map.tilesets = {island::tileset};
  map.layers[0].edit().cells.fill(map.bounds, Cell::of(0, island::foliage));
  const World back = exported(world);
  const Tileset& sheet = *back.tilesets[0];
  const Tile* under =
      find_tile(sheet, find_tile(sheet, back.maps[0]->layers[0]->cells.get({0, 0}).tile())->under);
  REQUIRE(under);
  CHECK(under->kind == "grass");
}

TEST_CASE_FIXTURE(Folder, "a sprite from a tileset that was made in Skerry keeps its sheet") {
  World world = open(csv_layer("0,0,0,0"));
  const Image pixels{{16, 16}, {}, std::vector(256, white)};
  world.tilesets = {Tileset{.id = "mine"_id,
                            .name = "Mine",
                            .sheet = {.image = pixels, .size = pixels.size},
                            .columns = 1,
                            .tile_count = 1}};
  world.maps[0].edit().tilesets = {"mine"_id};
  world.maps[0].edit().layers[0].edit().cells.set({0, 0}, Cell::of(0, 0));
  world.hero = {"mine"_id, "0"};
  const World back = exported(world);
  CHECK(back.hero.sprite_sheet == back.tilesets.at(0)->id);
}

TEST_CASE_FIXTURE(Folder, "maps that were exported one by one still lead to each other") {
  World world = open(R"(<objectgroup><object type="cave"/></objectgroup>)");
  append_map(world, copy_with_new_ids(*world.maps[0], "inner"_id));
  const Map& inner = *world.maps[1];
  world.maps[0].edit().layers[0].edit().entities[0].edit().fields = {
      {"to", EntityRef{inner.id, inner.layers[0]->entities[0]->id}}};
  save_tiled(world, *this / "out/inner.tmj", inner.id);
  World back = exported(world);
  merge_worlds(back, open_tiled(*this / "out/inner.tmj"));
  CHECK(*field_as<EntityRef>(entity_at(back, 0).fields, "to") ==
        EntityRef{back.maps[1]->id, back.maps[1]->layers[0]->entities[0]->id});
}

TEST_CASE_FIXTURE(Folder, "a field whose custom type Tiled dropped gets it back from the entity's type") {
  const World world = open(R"(<objectgroup><object type="cave"><properties>
      <property name="to" value="inner/door"/><property name="other" value="inner/door"/></properties></object></objectgroup>)");
  CHECK(entity_at(world, 0).fields ==
        Fields{{"to", EntityRef{"inner"_id, "door"_id}}, {"other", std::string("inner/door")}});
}

TEST_CASE("any world's map keeps its meaning through TMX and TMJ") {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    INFO(seed);
    const World world = random_world(seed);
    if (world.maps.empty()) continue;
    const Map& map = *world.maps[0];
    const World back = Folder().exported(world, seed % 2 ? "map.tmx" : "map.tmj");
    check_same_meanings(world, back);
    CHECK(back.maps[0]->rules == map.rules);
    CHECK(back.frame == world.frame);
    std::vector<const Entity*> entities;
    for_each_entity(*back.maps[0], [&](const Layer&, const Entity& entity) { entities.push_back(&entity); });
    size_t index = 0;
    for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
      const Entity& again = *entities.at(index++);
      CHECK(again.position.x == doctest::Approx(entity.position.x));
      CHECK(again.position.y == doctest::Approx(entity.position.y));
      CHECK(again.fields.size() == entity.fields.size());
      CHECK(std::any_of(back.maps[0]->layers.begin(), back.maps[0]->layers.end(), [&](const auto& other) {
        return find_by_id(other->entities, again.id) && other->guide == layer.guide;
      }));
    });
  }
}

}  // namespace
}  // namespace skerry
