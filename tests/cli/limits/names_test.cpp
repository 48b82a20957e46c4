// What a world or a project from someone else can make Skerry write, and put in an export.

#include "editor/formats/formats.hpp"
#include "editor/io/json.hpp"
#include "editor/project/project_folder.hpp"
#include "editor/project/transaction.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "tests/support/files.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"
#include "tests/web/browser.hpp"

namespace skerry::test {
namespace {

namespace fs = std::filesystem;

World named_all_over(const std::string& name) {
  World world = two_seas();
  world.title = world.about = name;
  Tileset art = plain_tileset(rgb(0x336699));
  art.name = name;
  art.foreign = {cat(R"({"tiled":{"skerry:file":)", json_quoted(name), "}}")};
  const Song song{
      .id = "tune"_id, .name = name, .length = 100, .tracks = {{.name = name}}, .notes = {{.key = 69}}};
  Map& map = world.maps[0].edit();
  map.name = map.layers[0].edit().name = name;
  map.song = song.id;
  map.replays = {{.name = name, .inputs = "R*3"}};
  map.tilesets.push_back(art.id);
  map.layers[0].edit().cells.set({0, 0}, Cell::of(1, 0));
  map.layers[0].edit().cells.set({1, 1}, Cell::of(0, island::sand));
  map.layers.emplace_back(
      Layer{.id = "sky"_id, .name = name, .kind = LayerKind::image, .picture = art.sheet});
  map.foreign = {cat(R"({"tiled":{"skerry:templates":{)", json_quoted(name), R"(:{"name":"crate"}}}})")};
  const Entity crate{.id = "crate"_id,
                     .name = "crate",
                     .shape = Shape::rectangle,
                     .foreign = {cat(R"({"tiled":{"template":)", json_quoted(name), "}}")}};
  const Entity hero{.id = "hero"_id, .type = "hero", .name = name, .position = {24, 24}};
  map.layers.emplace_back(Layer{.id = "things"_id, .kind = LayerKind::entities, .entities = {crate, hero}});
  map.bounds = {0, 0, 2, 2};
  map.layers[0].edit().cells = map.layers[0]->cells.reframed(map.bounds);
  world.maps.pop_back();
  world.tilesets = {art};
  world.songs = {song};
  return world;
}

/// Calls `write(world, folder)` for worlds with each kind of awkward name, and looks where the files went.
template <class Write>
void check_names_stay_inside(const Write& write) {
  const Scratch scratch;
  const Path out = scratch / "a/b/out";
  for (const std::string& name :
       {std::string("../../up"), std::string("..\\..\\up.tsx"), std::string(".."), std::string(".profile"),
        (scratch / "rooted.png").string(), cat("cut", '\0', "/../../short"), std::string(300, 'x')}) {
    CAPTURE(name);
    write(named_all_over(name), out);
  }
  const Files files = files_in(scratch.path());
  CHECK_FALSE(files.empty());
  for (const auto& [file, bytes] : files) {
    CHECK(file.starts_with("a/b/out/"));
    CHECK(file.find("/.") == std::string::npos);
  }
}

TEST_CASE("no name in a world makes an export write outside its folder, or a hidden file") {
  check_names_stay_inside([](const World& world, const Path& out) {
    for (const char* file :
         {"project", "a.tmx", "a.tmj", "a.skpack", "a.txt", "a.png", "a.gif", "a.mid", "a.bs", "a.wav"})
      ok(export_world(world, out / file, {.force = true}));
    ok(export_world_as(desktop_format, world, out / "game"));
    ok(export_world(ok(load_world((out / "a.skpack").string())).world, out / "again.tmx"));
  });
}

TEST_CASE("no name in a world makes a web export write outside its folder" * doctest::skip(no_web_player())) {
  check_names_stay_inside(
      [](const World& world, const Path& out) { ok(export_world(world, out / "a.html")); });
}

/// A folder that came from someone else, beside a file of the designer's.
struct Gift {
  Scratch scratch;
  const std::string secret = "the key is under the mat";
  const Path diary = scratch.write("home/diary.json", cat("{\"note\": \"", secret, "\"}"));

  /// Whether an import that names the diary either is refused, or exports none of it.
  bool keeps_secret(std::string_view name, std::string_view text) const {
    const Result<Loaded> loaded = load_world(scratch.write(cat("gift/", name), text).string());
    if (!loaded) return loaded.error().message().find(secret) == std::string::npos;
    const Scratch out;
    for (const char* file : {"project", "a.tmx", "a.tmj"}) ok(export_world(loaded->world, out / file));
    const Files files = files_in(out.path());
    return std::none_of(files.begin(), files.end(),
                        [&](const auto& file) { return file.second.find(secret) != std::string::npos; });
  }
};

TEST_CASE_FIXTURE(Gift, "an import cannot pull a file that is no image or tileset into an export") {
  for (const char* inside :
       {R"(<tileset firstgid="1" source="../home/diary.json"/>)",
        R"(<tileset firstgid="1" name="t"><image source="../home/diary.json"/></tileset>)",
        R"(<imagelayer><image source="../home/diary.json"/></imagelayer>)",
        R"(<objectgroup><object template="../home/diary.json"/></objectgroup>)",
        R"(<properties><property name="p" type="file" value="../home/diary.json"/></properties>)"})
    CHECK(keeps_secret("a.tmx",
                       cat(R"(<map tilewidth="8" tileheight="8" width="1" height="1">)", inside, "</map>")));
  CHECK(keeps_secret("a.tmx", R"(<!DOCTYPE map [<!ENTITY e SYSTEM "../home/diary.json">]>
      <map tilewidth="8" tileheight="8" width="1" height="1"><group name="&e;"/></map>)"));
  CHECK(keeps_secret("a.world", R"({"maps": [{"fileName": "../home/diary.json"}]})"));
  for (const char* key : {"bgRelPath", "externalRelPath"}) {
    CHECK(keeps_secret(
        "a.ldtk", cat(R"({"jsonVersion": "1.5.3", "defs": {}, "levels": [{"pxWid": 8, "pxHei": 8, ")", key,
                      R"(": "../home/diary.json"}]})")));
  }
}

TEST_CASE_FIXTURE(Gift, "a project cannot pass off another file as its recording") {
  const std::string name = "recordings/0123456789abcdef.mp3";
  fs::create_directories(scratch / "gift/recordings");
  fs::create_symlink(diary, scratch / "gift" / name);
  const Path manifest = scratch.write("gift/skerry.json", R"({"skerry": 1})");
  for (const std::string& path : {name, std::string("../home/diary.json")}) {
    scratch.write("gift/songs/a.json", cat(R"({"id": "a", "recording": ")", path, "\"}"));
    CHECK(refusal(load_world(manifest.string())) == doctest::Contains("recording"));
  }
}

TEST_CASE_FIXTURE(Gift, "an unfinished save that comes with a project cannot write through its links") {
  const Path gift = scratch.write("gift/skerry.json", R"({"skerry": 1})").parent_path();
  char action = '+';
  SUBCASE("to a file") {
    fs::create_directory(gift / "maps");
    fs::create_symlink(diary, gift / "maps/diary.json");
  }
  SUBCASE("to a folder") { fs::create_directory_symlink(diary.parent_path(), gift / "maps"); }
  SUBCASE("to remove a file") {
    fs::create_directory_symlink(diary.parent_path(), gift / "maps");
    action = '-';
  }
  scratch.write(cat("gift/", project::staging_name, "/plan"), cat(action, "0@0 maps/diary.json", '\0'));
  scratch.write(cat("gift/", project::staging_name, "/0"), R"({"id": "a", "bounds": [0, 0, 1, 1]})");
  const Files before = files_in(scratch.path());
  ProjectFolder opened = ok(ProjectFolder::open(gift, &builtin_library()));
  CHECK(refusal(opened.save(two_seas())) == doctest::Contains("through this link"));
  CHECK((files_in(scratch.path()) == before));
}

TEST_CASE_FIXTURE(Gift, "a save still writes through a link that the designer made") {
  World world = two_seas();
  ok(ProjectFolder::create(scratch / "own", world));
  fs::rename(scratch / "own/maps", scratch / "home/maps");
  fs::create_directory_symlink(scratch / "home/maps", scratch / "own/maps");
  append_map(world, sea_map("Shoal"));
  ok(ok(ProjectFolder::open(scratch / "own", &builtin_library())).save(world));
  CHECK(files_in(scratch / "home/maps").size() == 3);
}

}  // namespace
}  // namespace skerry::test
