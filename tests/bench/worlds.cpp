#include "editor/formats/art/sheets.hpp"
#include "editor/formats/tiled/cells.hpp"
#include "editor/io/images.hpp"
#include "resources/builtin.hpp"
#include "shared/base/random.hpp"
#include "shared/world/island.hpp"
#include "tests/bench/bench.hpp"

namespace skerry::bench {
namespace {

/// The ground under a tile that stands on it, or else the tile itself.
int ground_under(int tile) {
  if (tile == island::tree || tile == island::flowers) return island::grass;
  return tile == island::palm || tile == island::rock || tile == island::shells ? island::sand : tile;
}

/// Speckled tiles of 16 pixels. Those that stand on the ground are discs.
Image tile_sheet(Size size = {128, 64}) {
  Image sheet{size};
  for (int y = 0; y < sheet.size.height; ++y) {
    for (int x = 0; x < sheet.size.width; ++x) {
      const int tile = y / 16 * (size.width / 16) + x / 16;
      const bool clear = ground_under(tile) != tile && squared_distance({x % 16, y % 16}, {8, 8}) > 36;
      const uint32_t speckle = position_noise({x, y}) % 6 == 0 ? 0x181818 : 0;
      sheet.colors.push_back(clear ? Color{} : rgb((position_noise({tile, 0}) & 0xE7E7E7) + speckle));
    }
  }
  return sheet;
}

void write_tmx(const Path& file, int side, const std::string& content) {
  ok(write_file(file, cat(R"(<?xml version="1.0" encoding="UTF-8"?>)", "\n",
                          R"(<map version="1.8" orientation="orthogonal" renderorder="right-down" width=")",
                          side, R"(" height=")", side, R"(" tilewidth="16" tileheight="16" infinite="0">)",
                          "\n", content, "</map>\n")));
}

}  // namespace

Recipe classic_archipelago() {
  for (const Preset& preset : find_generator("archipelago")->presets) {
    if (preset.name == "Classic") return {"archipelago", 0, preset.settings};
  }
  throw std::runtime_error("the archipelago has no Classic preset");
}

World generated(const Recipe& recipe) { return ok(generate_world(recipe, &builtin_library())); }

World island_world(int side, int tile_layers) {
  World world = generated(
      {"archipelago", 1, {{"width", side}, {"height", side}, {"islands", side * side / 1024 * 200 / 1024}}});
  Map& map = world.maps[0].edit();
  map.recipe = {};
  const Grid all = map.layers[0]->cells;
  map.layers[0].edit().cells.transform([](Cell cell) { return Cell::of(0, ground_under(cell.tile())); });
  for (int number = 1; number < tile_layers; ++number) {
    Layer layer =
        make_layer(map, derived_id(map.id, "above", number), cat("Above ", number), LayerKind::tiles);
    layer.cells = all;
    layer.cells.transform([&](Cell cell) {
      const bool stands = ground_under(cell.tile()) != cell.tile();
      return stands && cell.tile() % (tile_layers - 1) == number - 1 ? cell : Cell{};
    });
    map.layers.emplace(map.layers.begin() + number, std::move(layer));
  }
  return world;
}

World crowded_world(int entities) {
  World world = generated({"archipelago", 1, {{"width", 1024}, {"height", 1024}, {"islands", 200}}});
  Map& map = world.maps[0].edit();
  map.recipe = {};
  Random random(1);
  for (int i = 0; i < entities; ++i) {
    map.layers.back().edit().entities.emplace_back(
        Entity{.id = derived_id(map.id, "crowd", i),
               .type = i % 4 == 0 ? "sign" : "bone",
               .position = center_of_cell({random.below(1024), random.below(1024)}, map.cell_size)});
  }
  return world;
}

World world_of_caves(int maps) {
  World world{.library = &builtin_library()};
  for (int i = 0; i < maps; ++i) {
    Map map = ok(generate_maps({"cave", i}, derived_id({}, "cave", i))).front();
    map.name = cat("Cave ", i + 1);
    map.order = i;
    map.place = {i % 32 * 1100, i / 32 * 850};
    world.maps.emplace_back(std::move(map));
  }
  return world;
}

World world_with_song(int seconds) {
  World world = generated({"archipelago", 1});
  Song song{.id = "long"_id, .name = "Long", .length = seconds * 1000};
  Random random(1);
  for (int track = 0; track < 4; ++track)
    song.tracks.push_back({cat("Voice ", track), static_cast<Wave>(track), 5, 40, 60, 100, 60});
  for (int start = 0; start < song.length; start += 100) {
    for (int voice = 0; voice < 8; ++voice)
      song.notes.push_back({start, 80, 40 + 5 * voice + random.below(12), voice / 2});
  }
  for (auto& map : world.maps) map.edit().song = song.id;
  world.songs.emplace_back(std::move(song));
  return world;
}

World world_with_sheet(int side) {
  World world = generated({"archipelago", 1, {{"width", 256}, {"height", 256}}});
  ok(add_sheet(world, "sheet"_id, {tile_sheet({side, side}), {side, side}}, {}));
  Map& map = world.maps[0].edit();
  map.recipe = {};
  const int slot = claim_slot(map.tilesets, "sheet"_id).value();
  Layer layer = make_layer(map, "tiles"_id, "Tiles", LayerKind::tiles);
  Random random(1);
  for (int y = 0; y < 256; ++y) {
    for (int x = 0; x < 256; ++x) layer.cells.set({x, y}, Cell::of(slot, random.below(side * side / 256)));
  }
  map.layers.emplace(map.layers.begin() + 1, std::move(layer));
  return world;
}

void write_island_tmx(const Path& file, int side, bool zlib) {
  ok(write_file(file.parent_path() / "tiles.png", encode_png(tile_sheet())));
  ok(write_file(file.parent_path() / "tiles.tsx",
                R"(<tileset name="tiles" tilewidth="16" tileheight="16" tilecount="32" columns="8">)"
                R"(<image source="tiles.png" width="128" height="64"/></tileset>)"));
  const World world = island_world(side, 2);
  const tiled::Encoding encoding = zlib ? tiled::Encoding{true, Compression::zlib} : tiled::Encoding{};
  std::string content = R"(<tileset firstgid="1" source="tiles.tsx"/>)";
  for (int number = 1; number <= 2; ++number) {
    const Layer& layer = *world.maps[0]->layers[number - 1];
    content +=
        cat(R"(<layer id=")", number, R"(" name=")", layer.name, R"(" width=")", side, R"(" height=")", side,
            R"("><data encoding=")", zlib ? R"(base64" compression="zlib)" : "csv", "\">\n",
            tiled::cells_text(layer.cells, layer.cells.bounds(), encoding, {{1}}), "\n</data></layer>\n");
  }
  write_tmx(file, side, content);
}

void write_objects_tmx(const Path& file, int objects) {
  Random random(1);
  std::string content = R"(<objectgroup id="1" name="Things">)";
  for (int id = 1; id <= objects; ++id) {
    const Point at{random.below(16000), random.below(16000)};
    content += cat(R"(<object id=")", id, R"(" name="crate )", id, R"(" type="crate" x=")", at.x, R"(" y=")",
                   at.y, R"(" width="16" height="16"/>)", "\n");
  }
  write_tmx(file, 1024, content + "</objectgroup>\n");
}

void write_ldtk(const Path& file, int levels) {
  ok(write_file(file.parent_path() / "tiles.png", encode_png(tile_sheet())));
  const auto joined = [](int count, const std::function<std::string(int)>& item) {
    std::string text;
    for (int i = 0; i < count; ++i) text += cat(i > 0 ? "," : "", item(i));
    return text;
  };
  Random random(1);
  const auto entity = [&](int) {
    return cat(R"({"defUid":2,"iid":"e)", random.next(), R"(","px":[)", random.below(1024), ",",
               random.below(1024), "]}");
  };
  const auto tile = [&](int i) {
    return cat(R"({"px":[)", i % 64 * 16, ",", i / 64 * 16, R"(],"t":)", random.below(32), R"(,"f":0,"d":[)",
               i, "]}");
  };
  const auto level = [&](int i) {
    constexpr std::string_view grid = R"(,"__cWid":64,"__cHei":64,"__tilesetDefUid":1,)";
    std::string text = cat(R"({"identifier":"Level_)", i, R"(","iid":"l)", i, R"(","uid":)", 10 + i,
                           R"(,"worldX":)", i % 32 * 1024, R"(,"worldY":)", i / 32 * 1024,
                           R"(,"pxWid":1024,"pxHei":1024,"layerInstances":[)");
    text += cat(R"({"__type":"Entities","layerDefUid":3,"entityInstances":[)", joined(40, entity), "]},");
    text += cat(R"({"__type":"Tiles","layerDefUid":4)", grid, R"("gridTiles":[)", joined(2048, tile), "]},");
    return text + cat(R"({"__type":"IntGrid","layerDefUid":5)", grid, R"("intGridCsv":[)",
                      joined(4096, [&](int) { return cat(random.below(2)); }), "]}]}");
  };
  ok(write_file(file, cat(R"({"jsonVersion":"1.5.3","defaultGridSize":16,"worldLayout":"Free","defs":{
"tilesets":[{"identifier":"Tiles","uid":1,"relPath":"tiles.png","pxWid":128,"pxHei":64,"tileGridSize":16}],
"entities":[{"identifier":"Crate","uid":2,"width":16,"height":16}],
"layers":[{"__type":"Entities","identifier":"Things","uid":3,"gridSize":16},
{"__type":"Tiles","identifier":"Floor","uid":4,"gridSize":16},
{"__type":"IntGrid","identifier":"Walls","uid":5,"gridSize":16,"intGridValues":[{"value":1,"color":"#606070"}]}]},
"levels":[)",
                          joined(levels, level), "]}")));
}

}  // namespace skerry::bench
