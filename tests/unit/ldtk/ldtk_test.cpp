// What no project of the corpus has.

#include "editor/io/images.hpp"
#include "editor/io/json.hpp"
#include "shared/looks/patterns.hpp"
#include "shared/world/neighbors.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

/// One level of 4 x 1 cells. A rule puts tile 1 on walls, which are value 1.
class Draft {
 public:
  Draft() {
    Image sheet{{16, 4}};
    for (int i = 0; i < 64; ++i)
      sheet.colors.push_back(i / 16 == i % 16 / 4 ? Color{} : rgb(0x302010 * (i % 16 / 4 + 1)));
    scratch.write("art/tiles.png", encode_png(sheet));
  }

  Json& level() { return root["levels"][0]; }
  Json& walls() { return level()["layerInstances"][1]; }
  Json& group() { return root["defs"]["layers"][1]["autoRuleGroups"][0]; }
  Result<Loaded> open() const { return load_world(scratch.write("game.ldtk", json_text(root)).string()); }

  Scratch scratch;
  Json root = Json::parse(R"({"jsonVersion": "1.5.3", "defaultGridSize": 4, "worldLayout": "Free", "defs": {
    "tilesets": [{"identifier": "Tiles", "uid": 1, "relPath": "art\\tiles.png", "pxWid": 16, "pxHei": 4, "tileGridSize": 4}],
    "layers": [
      {"__type": "Tiles", "identifier": "Decor", "uid": 2, "gridSize": 4},
      {"__type": "IntGrid", "identifier": "Walls", "uid": 3, "gridSize": 4,
       "intGridValues": [{"value": 2, "color": "#0000ff", "groupUid": 1}, {"value": 1, "identifier": "wall", "color": "#ff0000"}],
       "autoRuleGroups": [{"uid": 4, "name": "Stone", "rules": [{"uid": 5, "size": 1, "pattern": [1], "tileRectsIds": [[1]]}]}]}]},
    "levels": [{"identifier": "One", "uid": 6, "pxWid": 16, "pxHei": 4, "layerInstances": [
      {"__type": "Tiles", "layerDefUid": 2, "__cWid": 4, "__cHei": 1, "__tilesetDefUid": 1, "gridTiles": []},
      {"__type": "IntGrid", "layerDefUid": 3, "__cWid": 4, "__cHei": 1, "__tilesetDefUid": 1, "intGridCsv": [1, 0, 2, 0],
       "autoLayerTiles": [{"px": [0, 0], "t": 1, "f": 0, "d": [5, 0]}]}]}]})");
};

/// For each cell of the row, the topmost tile that rules give it, or a dot.
doctest::String derived_row(const World& world) {
  const Map& map = *world.maps[0];
  const Layer& layer = *map.layers[map.layers.size() - 2];
  std::string row(4, '.');
  for (const Firing& firing : Patterns(*find_by_id(world.pattern_sets, layer.derivation.set), map, layer)
                                  .fire(map, layer, map.bounds))
    for_each_fired_tile(firing, [&](const PatternTile& placed) {
      row[placed.cell.x] = static_cast<char>('0' + placed.tile.tile());
    });
  return row.c_str();
}

void paint_value(World& world, int x, int value) {
  world.maps[0].edit().layers[0].edit().cells.set({x, 0}, value == 0 ? Cell{} : Cell::of(0, value));
}

doctest::String report_of(const Loaded& loaded) {
  std::string all;
  for (const std::string& note : loaded.notes) all += note + "\n";
  return all.c_str();
}

TEST_CASE("IntGrid values are named, colored tiles of a guide layer, and painting them redraws the level") {
  Loaded loaded = ok(Draft().open());
  World& world = loaded.world;
  CHECK(loaded.notes.empty());
  CHECK(world.maps[0]->layers[0]->guide);
  const Tileset& values = *find_tileset(world, world.maps[0]->tilesets[0]);
  CHECK(find_tile(values, "wall")->id == 1);
  CHECK(find_tile(values, "value 2")->art.image->colors[0] == rgb(0x0000FF));
  CHECK(derived_row(world) == "1...");
  paint_value(world, 0, 0);
  paint_value(world, 3, 1);
  CHECK(derived_row(world) == "...1");
}

TEST_CASE("a stored throw of chance outlasts painting beside it, and painting over it and back") {
  Draft draft;
  draft.group()["rules"][0].update({{"chance", 0.5}, {"tileRectsIds", {{1}, {2}, {3}}}});
  draft.walls()["intGridCsv"] = {1, 1, 1, 0};
  draft.walls()["autoLayerTiles"] =
      Json::parse(R"([{"px": [0, 0], "t": 3, "d": [5, 0]}, {"px": [8, 0], "t": 2, "d": [5, 2]}])");
  World world = ok(draft.open()).world;
  CHECK(derived_row(world) == "3.2.");
  paint_value(world, 0, 2);
  CHECK(derived_row(world) == "..2.");
  paint_value(world, 0, 1);
  CHECK(derived_row(world) == "3.2.");
}

TEST_CASE("stored tiles that the rules do not explain show as stored until they are painted over") {
  Draft draft;
  draft.walls()["autoLayerTiles"] =
      Json::parse(R"([{"px": [8, 0], "t": 3}, {"px": [12, 0], "t": 2, "d": [99, 3]}])");
  Loaded loaded = ok(draft.open());
  CHECK(report_of(loaded) == doctest::Contains("in 3 cells the stored tiles do not follow from the rules"));
  CHECK(derived_row(loaded.world) == "..32");
  paint_value(loaded.world, 2, 1);
  CHECK(derived_row(loaded.world) == "..12");
}

TEST_CASE("levels share the rules that keep their stored tiles") {
  Draft draft;
  Json levels = Json::array();
  for (int i = 0; i < 4; ++i) {
    draft.walls()["autoLayerTiles"] = {{{"px", {8, 0}}, {"t", i % 3}, {"d", {99, 2}}},
                                       {{"px", {12, 0}}, {"t", i}, {"d", {99, 3}}}};
    draft.level().update({{"uid", 10 + i}, {"worldX", 16 * i}});
    levels.push_back(draft.level());
  }
  draft.root["levels"] = levels;
  World world = ok(draft.open()).world;
  CHECK(world.pattern_sets[0]->rules.size() == 3);
  for (const char* row : {"..00", "..11", "..22", "..03"}) {
    CHECK(derived_row(world) == row);
    world.maps.erase(world.maps.begin());
  }
}

TEST_CASE("groups of values, optional rules, biomes and masks decide where imported rules apply") {
  Draft draft;
  const auto row_of_walls = [&] {
    Loaded loaded = ok(draft.open());
    CHECK(report_of(loaded) == "");
    for (int x = 0; x < 4; ++x) paint_value(loaded.world, x, 1 + x % 2);
    return derived_row(loaded.world);
  };
  draft.walls()["intGridCsv"] = {0, 0, 0, 0};
  draft.walls()["autoLayerTiles"].clear();
  draft.group()["rules"][0]["pattern"] = {2000};
  CHECK(row_of_walls() == ".1.1");
  draft.group()["isOptional"] = true;
  CHECK(row_of_walls() == "....");
  draft.walls()["optionalRules"] = {4};
  CHECK(row_of_walls() == ".1.1");
  draft.root["defs"]["layers"][1]["biomeFieldUid"] = 8;
  draft.group()["requiredBiomeValues"] = {"Ice", "Cave"};
  CHECK(row_of_walls() == "....");
  draft.level()["fieldInstances"] = Json::parse(
      R"([{"__identifier": "biome", "__type": "LocalEnum.Biome", "__value": "Ice", "defUid": 8}])");
  CHECK(row_of_walls() == ".1.1");
  draft.root["defs"]["layers"][1]["autoTilesKilledByOtherLayerUid"] = 2;
  draft.level()["layerInstances"][0]["gridTiles"] = Json::parse(R"([{"px": [4, 0], "t": 0}])");
  CHECK(row_of_walls() == "...1");
}

TEST_CASE("tiles that are stacked in a tile layer all show, and leave for Tiled") {
  Draft draft;
  draft.level()["layerInstances"][0]["gridTiles"] =
      Json::parse(R"([{"px": [4, 0], "t": 0}, {"px": [4, 0], "t": 3, "f": 1}])");
  const World world = ok(draft.open()).world;
  const Image picture = picture_of(world, *world.maps[0], {0, 0, 16, 4});
  CHECK(picture.colors[4] == rgb(0xC08040));
  CHECK(picture.colors[3 * 16 + 4] == rgb(0x302010));
  save_tiled(world, draft.scratch / "out/one.tmj");
  const World back = open_tiled(draft.scratch / "out/one.tmj");
  CHECK((picture_of(back, *back.maps[0], {0, 0, 16, 4}) == picture));
}

TEST_CASE("depths of an LDtk world keep their own layouts and lie apart") {
  Draft draft;
  const Json level = draft.level();
  for (int i = 0; i < 4; ++i) {
    draft.root["levels"][i] = level;
    draft.root["levels"][i].update({{"uid", 10 + i}, {"worldX", i % 2 * 16 - 40}, {"worldDepth", i / 2}});
  }
  const World world = ok(draft.open()).world;
  CHECK(world.maps[0]->place == Point{-40, 0});
  for (int i = 0; i < 4; ++i) {
    const auto neighbors = neighbors_of(world, *world.maps[i]);
    REQUIRE(neighbors.size() == 1);
    CHECK(neighbors[0]->id == world.maps[i ^ 1]->id);
  }
}

TEST_CASE("an entity definition becomes a type with a sprite, defaults and enum options") {
  Draft draft;
  draft.root["defs"]["enums"] = Json::parse(R"([{"identifier": "Loot", "values": [{"id": "Gold_bar",
    "tileRect": {"tilesetUid": 1, "x": 8, "y": 0, "w": 4, "h": 4}}, {"id": "Key"}]}])");
  draft.root["defs"]["entities"] =
      Json::parse(R"([{"identifier": "Big_chest", "uid": 9, "width": 8, "height": 8, "renderMode": "Tile",
    "tileRect": {"tilesetUid": 1, "x": 4, "y": 0, "w": 4, "h": 4}, "fieldDefs": [
      {"identifier": "holds", "__type": "LocalEnum.Loot", "editorDisplayMode": "EntityTile"},
      {"identifier": "tint", "__type": "Color", "defaultOverride": {"id": "V_Int", "params": [255]}},
      {"identifier": "route", "__type": "Array<Point>"}]}])");
  const World world = ok(draft.open()).world;
  const EntityType& type = *find_entity_type(world, "Big_chest");
  CHECK((type.fields == std::vector<FieldDefinition>{{"holds", Choice{}, false, {"Gold_bar", "Key"}},
                                                     {"tint", rgb(0x0000FF)},
                                                     {"route", Point{}, true}}));
  const Tileset& sheet = *find_tileset(world, type.sprite_sheet);
  CHECK(find_tile(sheet, type.sprite)->art.size == Size{8, 8});
  CHECK(find_tile(sheet, "Big-chest-Gold-bar")->art.image->colors[0] == rgb(0x906030));
}

TEST_CASE("a tileset that is missing or no image keeps its cells, and pulls no file into an export") {
  for (const char* link : {"art/gone.png", "notes.txt", "art/tiles.aseprite"}) {
    CAPTURE(link);
    Draft draft;
    draft.scratch.write("notes.txt", "private words");
    draft.scratch.write("art/tiles.aseprite", "private words");
    draft.root["defs"]["tilesets"][0]["relPath"] = link;
    draft.level()["bgRelPath"] = link;
    const Loaded loaded = ok(draft.open());
    CHECK(report_of(loaded) == doctest::Contains("placeholder"));
    CHECK(derived_row(loaded.world) == "1...");
    CHECK(picture_of(loaded.world, *loaded.world.maps[0], {0, 0, 1, 1}).colors[0].a == 255);
    for (const char* name : {"out/one.tmx", "out/one.skpack", "out/project"})
      ok(export_world(loaded.world, draft.scratch / name));
    for (const auto& [name, bytes] : files_in(draft.scratch / "out"))
      CHECK(bytes.find("private words") == std::string::npos);
  }
}

TEST_CASE("separate level files open by themselves too, and a missing one is reported") {
  Draft draft;
  const Path file = draft.scratch.write("game/One.ldtkl", "\xEF\xBB\xBF" + json_text(draft.level()));
  const World whole = ok(draft.open()).world;
  draft.level().update({{"layerInstances", nullptr}, {"externalRelPath", "game/One.ldtkl"}});
  CHECK((ok(draft.open()).world == whole));
  CHECK((ok(load_world(file.string())).world == whole));
  draft.level()["externalRelPath"] = "game/Two.ldtkl";
  CHECK(report_of(ok(draft.open())) == doctest::Contains("Two.ldtkl is missing"));
}

TEST_CASE("a bad or oversized LDtk project is refused with its place and cause") {
  const auto refused = [](const char* path, const Json& value) {
    Draft draft;
    draft.root[Json::json_pointer(path)] = value;
    return refusal(draft.open());
  };
  CHECK(refused("/levels/0/pxWid", 40000) ==
        doctest::Contains("level \"One\": a map has from 1 x 1 to 8192 x 8192"));
  CHECK(refused("/levels/0/layerInstances/1/intGridCsv", {1}) ==
        doctest::Contains("1 IntGrid values, not 4 x 1"));
  CHECK(refused("/levels/0/layerInstances/1/intGridCsv/0", -1) == doctest::Contains("one in row 0"));
  CHECK(refused("/levels/0/layerInstances/1/autoLayerTiles/0/t", "x") == doctest::Contains("tile 1 needs"));
  CHECK(refused("/levels/0/layerInstances/0/layerDefUid", 77) ==
        doctest::Contains("does not define this layer"));
  CHECK(refused("/defs/layers/1/autoRuleGroups/0/rules/0/size", 11) == doctest::Contains("from 1 to 9"));
  CHECK(refused("/defs/tilesets/0/pxWid", 9000) == doctest::Contains("tileset \"Tiles\""));
  CHECK(refused("/levels", Json::array_t(4097, Json::object())) == doctest::Contains("at most 4096 maps"));
  CHECK(refused("/levels/0", {{"externalRelPath", "notes.json"}}) == doctest::Contains("must be an .ldtkl"));
  CHECK(refused("/jsonVersion", "0.6.2") == doctest::Contains("too old"));
  CHECK(refused("/defs", nullptr) == doctest::Contains("not an LDtk project"));
}

TEST_CASE("an LDtk project with any one value spoiled opens and draws, or is refused") {
  Draft draft;
  const Json sound = draft.root;
  const Json values = sound.flatten();
  int refusals = 0;
  for (const auto& [path, unused] : values.items()) {
    for (const Json& spoiled : {Json(), Json(-1), Json(0), Json(1e30), Json(600000), Json("x")}) {
      draft.root = sound;
      draft.root[Json::json_pointer(path)] = spoiled;
      const Result<Loaded> loaded = draft.open();
      INFO(path);
      if (loaded) CHECK(picture_of(loaded->world, *loaded->world.maps[0], {0, 0, 16, 4}).size.width == 16);
      if (!loaded) CHECK(loaded.error().cause.find("json.exception") == std::string::npos);
      refusals += !loaded;
    }
  }
  CHECK(refusals > 100);
}

}  // namespace
}  // namespace skerry
