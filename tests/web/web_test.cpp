// Exported pages, and the web player in Chromium.

#include "editor/formats/formats.hpp"
#include "editor/project/project.hpp"
#include "resources/builtin.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/files.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"
#include "tests/web/browser.hpp"

namespace skerry::test {
namespace {

constexpr const char* markup =
    "</title><script data-skerry-pack>alert(1)</script><img src=x> \"Æ\" &amp; $& <!--";

/// Its hero holds the rod, and wins by walking right to the water and casting.
World corridor() {
  World world = sketch_world({{"~~~~~~~~", "~H...w~~", "~~~~~~~~"}},
                             {{"rod", true}, {"shovel", false}, {"wand", false}, {"compass", false}});
  world.title = world.about = markup;
  return world;
}

Path exported(const Scratch& scratch, const World& world) {
  ok(export_world(world, scratch / "my gäme.html"));
  return scratch / "my gäme.html";
}

std::string play_scene(const std::vector<std::string>& words) {
  const Ran ran = run(source_dir(), scene_command(words));
  REQUIRE_MESSAGE(ran.exit_code == 0, ran.err);
  return ran.out;
}

TEST_CASE("a page holds its title as text, and gives its pack back") {
  const std::string player =
      R"(<title>Skerry</title><meta name="description" content=""><script data-skerry-pack type="text/plain"></script>)";
  const std::string pack = ok(encode_pack(corridor()));
  const std::string page = ok(page_with_game(player, corridor(), pack));
  for (const char special : {'<', '>', '"'})
    CHECK(std::count(page.begin(), page.end(), special) == std::count(player.begin(), player.end(), special));
  CHECK(ok(pack_in_page(page)) == pack);

  const Scratch scratch;
  const World unpacked = ok(load_world(link_from_pack(pack))).world;
  for (const char* name : {"a b.html", "a b.HTM", "renamed"})
    CHECK(ok(load_world(scratch.write(name, "\xEF\xBB\xBF\r\n" + page).string())).world == unpacked);
  CHECK(ok(load_world(cat("file://", scratch.path().string(), "/a%20b.html"))).world == unpacked);
  CHECK(ok(load_world(link_from_pack(pack, "https://example.com/game.html"))).world == unpacked);

  CHECK(refusal(load_world("https://example.com/game.html")) == doctest::Contains("save the page"));
  CHECK(refusal(load_world(scratch.write("bare.html", player).string())) == doctest::Contains("no game"));
  CHECK(refusal(load_world(scratch.write("cut.html", page.substr(0, page.size() - 20)).string())) ==
        doctest::Contains("cut short"));
  CHECK(refusal(page_with_game("<p>Hello</p>", corridor(), pack)) == doctest::Contains("not Skerry's"));
}

/// A line for each replay of a sample, or for a solution if it has none: its page, its map and its inputs.
/// Adds what the editor says of each to `outcomes`, once the desktop player has agreed.
std::string list_replays(const Scratch& scratch, const Path& sample, std::string& outcomes) {
  const std::string skerry = bin_dir() / "skerry";
  const std::string page = scratch / (sample.filename().string() + ".html");
  REQUIRE(run(scratch.path(), {skerry, "export", sample, "--web", "-o", page}).exit_code == 0);
  scratch.write("game.skpack", ok(pack_in_page(ok(read_file(page)))));
  const World shipped = ok(load_world(page)).world;
  const World world = ok(read_project(sample, &builtin_library()));

  std::vector<std::pair<std::string, std::string>> replays;
  for (const auto& map : world.maps) {
    for (const auto& saved : map->replays) replays.emplace_back(map->name, saved.inputs);
  }
  if (replays.empty()) replays.emplace_back("1", run(scratch.path(), {skerry, "solve", sample}).out);

  std::string lines;
  for (const auto& [map, inputs] : replays) {
    INFO(sample.string(), ", map ", map);
    const std::string file = scratch.write(cat("inputs-", outcomes.size()), inputs);
    const std::string in_editor =
        run(scratch.path(), {skerry, "replay", sample, "--map", map, "--inputs", file, "--json"}).out;
    REQUIRE(in_editor.find("hash") != std::string::npos);
    CHECK(
        run(scratch.path(), {bin_dir() / "skerry-play", "game.skpack", "--map", map, "--inputs", file}).out ==
        in_editor);
    outcomes += in_editor;
    lines += cat(page, "\t", index_of(shipped.maps, ok(choose_map(shipped, map))) + 1, "\t", file, "\n");
  }
  return lines;
}

TEST_CASE("every sample's replays give one hash in the editor, the player and a browser" *
          doctest::skip(no_browser())) {
  const Scratch scratch;
  std::string list;
  std::string outcomes;
  for (const auto& sample : std::filesystem::directory_iterator(source_dir() / "resources/samples"))
    list += list_replays(scratch, sample, outcomes);
  // A map that is new in every game ships as settings, so here the generators too must agree.
  World endless = ok(generate_world({"archipelago", 7}, &builtin_library()));
  set_field(endless.maps[0].edit().fields, new_world_field, true);
  ok(export_world(endless, scratch / "endless"));
  list += list_replays(scratch, scratch / "endless", outcomes);
  CHECK(play_scene({"replays", scratch.write("list", list)}) == outcomes);
}

TEST_CASE("a page from disk plays by keys and gamepad, with sound, whole-number scaling and fullscreen" *
          doctest::skip(no_browser())) {
  const Scratch scratch;
  play_scene({"keys", exported(scratch, corridor()), markup});
}

TEST_CASE("a page on a static host plays by touch, and asks for nothing else" * doctest::skip(no_browser())) {
  const Scratch scratch;
  play_scene({"touch", exported(scratch, corridor())});
}

TEST_CASE("a page plays the link after its #, and refuses a damaged one" * doctest::skip(no_browser())) {
  const Scratch scratch;
  const World other = ok(read_project(source_dir() / "resources/samples/expedition", &builtin_library()));
  play_scene({"link", exported(scratch, corridor()), ok(share_link(other)), other.title});
}

TEST_CASE("the browser remembers the levels won, and plays on where it may not" *
          doctest::skip(no_browser())) {
  const Scratch scratch;
  REQUIRE(run(scratch.path(), {bin_dir() / "skerry", "convert", scratch.write("a.steps", "O-F"),
                               scratch.write("b.steps", "O-2F"), "-o", "levels.html"})
              .exit_code == 0);
  play_scene({"progress", scratch / "levels.html", "RR"});
}

TEST_CASE("the browser decodes a recording" * doctest::skip(no_browser())) {
  const Scratch scratch;
  World world = corridor();
  ok(export_world(world, scratch / "tune.wav", {.song = *find_song(world, "victory"_id)}));
  world.songs = ok(load_world((scratch / "tune.wav").string())).world.songs;
  REQUIRE(world.songs.at(0)->recording);
  world.maps[0].edit().song = world.songs[0]->id;
  play_scene({"recording", exported(scratch, world)});
}

}  // namespace
}  // namespace skerry::test
