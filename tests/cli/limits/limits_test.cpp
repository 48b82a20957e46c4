// Each limit of docs/limits.md that a file can pass, tried on the real program with little time and memory.

#include "shared/world/limits.hpp"
#include "editor/formats/formats.hpp"
#include "editor/io/base64.hpp"
#include "editor/io/compress.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/primer.hpp"
#include "tests/support/files.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

using doctest::Contains;
using namespace std::string_literals;

std::string times(int count, std::string_view text) {
  std::string all;
  while (count-- > 0) all += text;
  return all;
}

/// A JSON list's items, in which each "#" becomes the item's number.
std::string numbered(int count, std::string_view item) {
  std::string all;
  for (int number = 1; number <= count; ++number) {
    for (const char letter : item) all += letter == '#' ? cat(number) : cat(letter);
    if (number < count) all += ',';
  }
  return all;
}

struct Capped {
  Scratch folder;

  /// Runs `skerry info` with a second of CPU time and 1 GiB of address space.
  Ran info(const Path& input) const {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    const char* const caps = "exec \"$@\"";  // The sanitizer itself needs far more of both.
#else
    const char* const caps = "ulimit -t 1 && ulimit -v 1048576 && exec \"$@\"";
#endif
    return run(folder.path(), {"sh", "-c", caps, "sh", bin_dir() / "skerry", "info", input});
  }
  doctest::String refused(const Path& input) const {
    const Ran ran = info(input);
    CHECK_MESSAGE(ran.exit_code == 2, (input.filename().string() + ": " + ran.err));
    return ran.err.c_str();
  }
  doctest::String refused(std::string_view name, std::string_view bytes) const {
    return refused(folder.write(name, bytes));
  }
  /// It takes no room on the disk.
  Path hollow_file(std::string_view name, int64_t size) const {
    Path file = folder.write(name, "");
    std::filesystem::resize_file(file, size);
    return file;
  }
  doctest::String refused_manifest(std::string_view members) const {
    return refused("manifest/skerry.json", cat(R"({"skerry": 1, )", members, "}"));
  }
  doctest::String refused_part(const std::string& list, std::string_view members) const {
    folder.write(cat(list, "/", list, "/a.json"), cat(R"({"id": "a", )", members, "}"));
    return refused(list + "/skerry.json", R"({"skerry": 1})");
  }
};

TEST_CASE_FIXTURE(Capped, "limits: a file over 1 GiB is refused unread, in every format") {
  for (const char* name : {"a.skpack", "a.txt", "a.html", "a.tmx", "a.tmj", "a.json", "a.world", "a.ldtk",
                           "a.mid", "a.bs", "a.steps", "a.map", "a.bin", "a.bricks", "p/skerry.json"})
    CHECK(refused(hollow_file(name, limits::file_bytes + 1)) == Contains("1 GiB a file"));
}

TEST_CASE_FIXTURE(Capped, "limits: a project past any is refused") {
  constexpr std::string_view largest = R"("bounds": [0, 0, 8192, 8192], "layers": [)";
  CHECK(refused_part("maps", R"("bounds": [0, 0, 8193, 1])") == Contains("8192 x 8192 cells"));
  CHECK(refused_part("maps", cat(largest, numbered(5, R"({"id": "l#"})"), "]")) == Contains("256 Mi cells"));
  CHECK(refused_part("maps", cat(largest, numbered(65, R"({"id": "l#"})"), "]")) == Contains("64 layers"));
  CHECK(refused_part("maps", R"("bounds": [0, 0, 1, 1], "cell_size": [4097, 1])") == Contains("1 to 4096"));
  CHECK(refused_part("maps", R"("bounds": [16777217, 0, 1, 1])") == Contains("268435456"));
  CHECK(refused_part("maps", cat(R"("bounds": [0, 0, 1, 1], "tilesets": [)", numbered(128, R"("t#")"),
                                 "]")) == Contains("127 tilesets"));
  CHECK(refused_part("maps", cat(R"("fields": )", times(20, R"([{"value": {"array": )"), "[]",
                                 times(20, "}}]"))) == Contains("16 deep"));
  CHECK(refused_part("maps", cat(R"("foreign": )", times(100000, "["), times(100000, "]"))) ==
        Contains("nests more"));
  CHECK(refused_part("tilesets", R"("sheet": {"size": [8193, 1]})") == Contains("0 to 8192"));
  CHECK(refused_part("tilesets", R"("tile_count": 524289)") == Contains("0 to 524288"));
  CHECK(refused_part("songs", R"("length": 14400001)") == Contains("0 to 14400000"));
  CHECK(refused_part("songs", cat(R"("tracks": [)", numbered(65, "{}"), "]")) == Contains("64 tracks"));
  hollow_file("songs/recordings/0123456789abcdef.mp3", limits::file_bytes);
  CHECK(refused_part("songs", R"("recording": "recordings/0123456789abcdef.mp3")") == Contains("64 MiB"));
  CHECK(refused_manifest(R"("frame": [4097, 16])") == Contains("16 to 4096"));
  CHECK(refused_manifest(cat(R"("color_sets": [{"id": "c", "colors": [)", numbered(256, R"("ffffff")"),
                             "]}]")) == Contains("255 colors"));
  CHECK(refused_manifest(cat(R"("pattern_sets": [{"id": "p", "rules": [)", numbered(4097, "{}"), "]}]")) ==
        Contains("4096 rules"));
  for (int number = 0; number <= limits::maps; ++number) folder.write(cat("many/maps/", number, ".json"), "");
  CHECK(refused("many/skerry.json", R"({"skerry": 1})") == Contains("4096 maps"));
}

TEST_CASE_FIXTURE(Capped, "limits: a few recipes in a pack or link cannot claim a huge world") {
  World world = two_seas();
  world.maps.clear();
  for (int order = 0; order < 5; ++order) {
    Map map = sea_map(cat("Sea", order), order);
    map.recipe = {"landmass", 1, {{"width", limits::map_side}, {"height", limits::map_side}}};
    set_field(map.fields, new_world_field, true);
    world.maps.emplace_back(std::move(map));
  }
  for (const char* name : {"a.skpack", "a.txt"}) {
    ok(export_world(world, folder / name));
    CHECK(refused(folder / name) == Contains("256 Mi cells"));
  }
}

TEST_CASE_FIXTURE(Capped, "limits: a forged pack is refused for what it claims") {
  // The coder writes up to the first fault, where a reader must stop too. Nothing is padded.
  const auto forged = [&](const std::function<void(World&)>& change) {
    World world = two_seas();
    change(world);
    BitCoder coder;
    Models models = primed_models(coder);
    code_world(coder, models, world);
    const std::string pack = with_checksum(static_cast<char>(0xB1) + coder.finish() + std::string(4, '\0'));
    CHECK(pack.size() < 200);
    const doctest::String complaint = refused("a.skpack", pack);
    CHECK(refused("a.txt", link_from_pack(pack)) == Contains("not a valid pack"));
    return complaint;
  };
  CHECK(forged([](World& world) { world.maps[0].edit().bounds = {0, 0, 8193, 8192}; }) ==
        Contains("8192 x 8192 cells"));
  CHECK(forged([](World& world) { world.maps.resize(limits::maps + 1, world.maps[0]); }) ==
        Contains("limited to 4096"));
  CHECK(forged([](World& world) {
          auto& layers = world.maps[0].edit().layers;
          layers.resize(limits::layers + 1, layers[0]);
        }) == Contains("limited to 64"));
  CHECK(forged([](World& world) {
          Map& map = world.maps[0].edit();
          map.bounds = {0, 0, limits::map_side, limits::map_side};
          map.layers.assign(5, make_layer(map, "blank"_id, "", LayerKind::tiles));
        }) == Contains("256 Mi cells"));
  CHECK(forged([](World& world) {
          constexpr Size size{limits::image_side, limits::image_side};
          world.tilesets = {
              Tileset{.id = "art"_id, .sheet = {Image{size, std::vector<uint8_t>(size.area())}, size}}};
        }) == Contains("claims to hold far more"));
}

TEST_CASE_FIXTURE(Capped, "limits: a Tiled file past any is refused") {
  const auto tmx = [&](int side, std::string_view inside) {
    return refused("a.tmx", cat(R"(<map tilewidth="8" tileheight="8" width=")", side, R"(" height=")", side,
                                "\">", inside, "</map>"));
  };
  const auto tmj = [&](int side, std::string_view layers) {
    return refused("a.tmj", cat(R"({"tilewidth": 8, "tileheight": 8, "width": )", side, R"(, "height": )",
                                side, R"(, "layers": [)", layers, "]}"));
  };
  CHECK(tmx(1000000, "<layer/>") == Contains("8192 x 8192 cells"));
  CHECK(tmj(1000000, "") == Contains("8192 x 8192 cells"));
  CHECK(tmx(8192, times(5, "<layer/>")) == Contains("256 Mi cells"));
  CHECK(tmj(8192, numbered(5, R"({"type": "tilelayer"})")) == Contains("256 Mi cells"));
  CHECK(tmj(1, numbered(65, R"({"type": "group"})")) == Contains("64 layers"));
  CHECK(tmj(8192, R"({"type": "tilelayer", "data": [0]})") == Contains("holds 1 gid"));
  CHECK(tmx(1, times(100000, "<group>") + times(100000, "</group>")) == Contains("nests more"));
  CHECK(tmj(1, times(100000, R"({"layers": [)") + times(100000, "]}")) == Contains("nests more"));
  const std::string too_much = to_base64(compress(Compression::zlib, std::string(8 << 20, '\0'), 1));
  CHECK(tmx(2, cat(R"(<layer><data encoding="base64" compression="zlib">)", too_much, "</data></layer>")) ==
        Contains("the expected 16 bytes"));
  CHECK(refused("a.world", cat(R"({"maps": [)", numbered(4097, R"({"fileName": "#.tmx"})"), "]}")) ==
        Contains("4096 maps"));
  CHECK(refused("a.world", R"x({"patterns": [{"regexp": "((a{999}){999}){999}"}]})x") ==
        Contains("simple regular"));
}

TEST_CASE_FIXTURE(Capped, "limits: a tiny image cannot claim many pixels") {
  const auto note_on_bitmap = [&](const std::string& side) {
    folder.write("a.bmp", "BM\0\0\0\0\0\0\0\0\x1a\0\0\0\x0c\0\0\0"s + side + side + "\1\0\x18\0"s);
    const Ran ran = info(folder.write("a.tmx", R"(<map tilewidth="8" tileheight="8" width="1" height="1">
        <imagelayer><image source="a.bmp"/></imagelayer></map>)"));
    CHECK(ran.exit_code == 0);
    return doctest::String(ran.err.c_str());
  };
  CHECK(note_on_bitmap("\0\x20"s) == Contains("26 bytes cannot hold 8192 x 8192 pixels"));
  CHECK(note_on_bitmap("\1\x20"s) == Contains("not 8193 x 8193"));
}

TEST_CASE_FIXTURE(Capped, "limits: an LDtk project past any is refused") {
  const auto ldtk = [&](std::string_view defs, std::string_view levels) {
    return refused("a.ldtk", cat(R"({"jsonVersion": "1.5.3", "defaultGridSize": 1, "defs": {)", defs,
                                 R"(}, "levels": [)", levels, "]}"));
  };
  constexpr std::string_view layers = R"("tilesets": [{"uid": 1}], "layers": [{"__type": "Tiles", "uid": 2},
      {"__type": "IntGrid", "uid": 3, "autoRuleGroups": [{"rules": [{"pattern": [0], "tileRectsIds": [[0]]}]}]},
      {"__type": "AutoLayer", "uid": 4, "autoSourceLayerDefUid": 2,
       "autoRuleGroups": [{"rules": [{"pattern": [0], "tileRectsIds": [[0]]}]}]}])";
  const auto largest = [](std::string_view instances) {
    return cat(R"({"uid": #, "pxWid": 8192, "pxHei": 8192, "layerInstances": [)", instances, "]}");
  };
  constexpr std::string_view tiles = R"({"__type": "Tiles", "layerDefUid": 2})";
  CHECK(ldtk("", R"({"pxWid": 8193, "pxHei": 1})") == Contains("8192 x 8192 cells"));
  CHECK(ldtk("", numbered(4097, "{}")) == Contains("4096 maps"));
  CHECK(ldtk(layers, numbered(5, largest(tiles))) == Contains("256 Mi cells"));
  CHECK(
      ldtk(layers,
           numbered(
               1,
               largest(
                   R"({"__type": "IntGrid", "layerDefUid": 3, "__tilesetDefUid": 1, "intGridCsv": [0]})"))) ==
      Contains("do not cover the level"));
  CHECK(ldtk(layers,
             numbered(
                 1, largest(cat(tiles,
                                R"(, {"__type": "AutoLayer", "layerDefUid": 4, "__tilesetDefUid": 1})")))) ==
        Contains("lacks the IntGrid"));
  CHECK(ldtk(R"("entities": [{"width": 8192, "height": 8192}])", "") == Contains("Mi pixels"));
  CHECK(ldtk(cat(R"("layers": [{"__type": "IntGrid", "gridSize": 4096, "intGridValues": [)",
                 numbered(16, "{}"), "]}]"),
             "") == Contains("Mi pixels"));
}

TEST_CASE_FIXTURE(Capped, "limits: a song past any is refused") {
  const auto midi = [&](const std::string& events) {
    std::string file = "MThd\0\0\0\6\0\0\0\1\0\1MTrk"s;
    for (int shift = 24; shift >= 0; shift -= 8) file += static_cast<char>(events.size() >> shift);
    return refused("a.mid", file + events);
  };
  CHECK(midi("\xFF\xFF\xFF\x7F\x90\x40\x40") == Contains("4 hours"));
  CHECK(midi("\0\x90\x40\x40"s + times(limits::song_notes, "\0\x40\x40"s)) == Contains("1048576 notes"));
  CHECK(refused("a.mid", "MThd\0\0\0\6\0\0\0\1\0\1MTrk\xFF\xFF\xFF\xFF"s) == Contains("cut short"));
  CHECK(refused("a.mid", "MThd" + std::string(32 << 20, '\0')) == Contains("32 MiB"));
  CHECK(refused("a.bs", std::string(2000, '\xBF')) == Contains("4 hours"));
  CHECK(refused("a.bs", std::string(2 * limits::song_notes + 2, '\xC0')) == Contains("1048576 notes"));
  CHECK(refused(hollow_file("a.ogg", limits::recording_bytes + 1)) == Contains("64 MiB"));
}

TEST_CASE_FIXTURE(Capped, "limits: the games' own formats hold no more than their boards") {
  CHECK(refused("a.bricks", times(limits::maps + 1, "# ### x  ")) == Contains("4096 maps"));
  CHECK(refused("a.bricks", cat("#", times(1001, "####"), " ### x")) == Contains("1000 walls"));
  CHECK(refused("a.json",
                R"({"seed": 1, "text": "", "bricks": [], "walls": [{"x": 0, "y": 0, "w": 2e9, "h": 1}]})") ==
        Contains("to 1000000"));
  CHECK(refused("a.map", times(100000, times(20, "Xx") + "\n")) == Contains("only 11 lines"));
  // Their own games pass over what does not fit.
  CHECK(info(folder.write("a.steps", "O-99999999999999999999")).exit_code == 0);
  CHECK(info(folder.write("a.bin", std::string(1 << 20, '\x7F'))).exit_code == 0);
}

}  // namespace
}  // namespace skerry::test
