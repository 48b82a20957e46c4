// Desktop games, watching, covers and addresses, from the command line and from the window.

#include "editor/formats/formats.hpp"
#include "editor/io/images.hpp"
#include "editor/project/project.hpp"
#include "editor/project/project_folder.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/sketch.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

World islet(const std::string& title = "Islet") {
  World world = sketch_world({Sketch(40, std::string(60, '.'))});
  add_entity(world, 0, "hero", {30, 20});
  add_entity(world, 0, "bone", {32, 20});
  world.title = title;
  return world;
}

/// A scratch folder with the project "world" in it.
struct Studio : Scratch {
  Studio() { save(islet()); }
  void save(const World& world) const {
    ok(ProjectFolder::create(*this / "world", world, ProjectFolder::IfExists::replace));
  }
  Ran skerry(std::string_view line) const {
    std::vector<std::string> words{bin_dir() / "skerry"};
    for (const std::string_view word : split(line)) words.emplace_back(word);
    return run(path(), words);
  }
  std::string title_in(const char* file) const {
    const Result<Loaded> loaded = load_world((*this / file).string());
    return loaded ? loaded->world.title : "";
  }
  Image cover(std::string_view options) const {
    REQUIRE(skerry(cat("export world --cover -o cover.png ", options)).exit_code == 0);
    return ok(decode_image(ok(read_file(*this / "cover.png"))));
  }
};

TEST_CASE("a desktop game runs where it is moved to, on its own libraries") {
  const Studio studio;
  REQUIRE(studio.skerry("export world --desktop -o game").exit_code == 0);
  const Path moved = studio / "moved ü";
  std::filesystem::rename(studio / "game", moved);
  studio.write("inputs", "R*20");
  CHECK(run(studio.path(), {moved / "skerry-play", "--inputs", "inputs"}).out ==
        studio.skerry("replay world --inputs inputs --json").out);
  const std::string libraries = run(studio.path(), {"ldd", moved / "skerry-play"}).out;
  for (const std::string_view line : split(libraries, "\n")) {
    const bool systems = line.find("=> /lib") != line.npos || line.find("=> /usr/lib") != line.npos;
    CHECK_MESSAGE((line.find("=>") == line.npos || systems || line.find(moved.string()) != line.npos), line);
  }
  CHECK(libraries.find((moved / "lib/libglfw").string()) != std::string::npos);
  CHECK(std::filesystem::exists(moved / "notices/third_party/licenses/libsndfile.txt"));
}

TEST_CASE("a desktop export replaces only an earlier one's own files") {
  const Studio studio;
  REQUIRE(studio.skerry("export world --desktop -o game").exit_code == 0);
  studio.write("game/README", "mine");
  const FileStamp player = stamp_of(studio / "game/skerry-play");
  studio.save(islet("Second"));
  REQUIRE(studio.skerry("export world --desktop -o game/").exit_code == 0);
  CHECK(studio.title_in("game/game.skpack") == "Second");
  CHECK(ok(read_file(studio / "game/README")) == "mine");
  CHECK(stamp_of(studio / "game/skerry-play") == player);

  const Files project = files_in(studio / "world");
  for (const char* line :
       {"export world --desktop -o world", "export world --desktop -o world/skerry.json", "export world -o x",
        "export world --pack --web -o x", "export world --pack --size 9x9 -o x",
        "export nowhere --pack --watch -o x", "export world --cover --size 0x9 -o x",
        "export world --cover --size 99999x99999 -o x", "export world --cover --at 60,0 -o x",
        "export world --cover --zoom nan -o x", "export world --cover --title left -o x"})
    CHECK_MESSAGE(studio.skerry(line).exit_code == 2, line);
  CHECK(files_in(studio / "world") == project);
  CHECK_FALSE(std::filesystem::exists(studio / "x"));
}

TEST_CASE("watching exports on each save, and outlasts a save that cannot be read") {
  const Studio studio;
  const Running watch({"sh", "-c",
                       R"(cd "$1" && exec "$0" export world --pack --watch -o out.skpack >log 2>&1)",
                       bin_dir() / "skerry", studio.path()});
  REQUIRE(eventually([&] { return studio.title_in("out.skpack") == "Islet"; }));
  const std::string manifest = ok(read_file(studio / "world/skerry.json"));
  studio.write("world/skerry.json", "{");
  REQUIRE(eventually([&] { return ok(read_file(studio / "log")).find("skerry.json") != std::string::npos; }));
  CHECK(studio.title_in("out.skpack") == "Islet");
  studio.write("world/skerry.json", manifest);
  studio.save(islet("Second"));
  CHECK(eventually([&] { return studio.title_in("out.skpack") == "Second"; }));
}

TEST_CASE("a running game picks up a new pack, and goes on past a broken one" *
          doctest::skip(no_display_tools())) {
  const Studio studio;
  const Desktop desktop;
  REQUIRE(studio.skerry("export world --desktop -o game").exit_code == 0);
  Running player(desktop.command(studio / "game/skerry-play", {}));
  desktop.focus("Islet");
  studio.write("game/game.skpack", "half a pack");
  pause_for(0.6);
  World wider = islet("Second");
  wider.frame = {320, 180};
  studio.save(wider);
  REQUIRE(studio.skerry("export world --desktop -o game").exit_code == 0);
  desktop.focus("Second");
  desktop.send("key q sleep 0.5 key q");
  CHECK(player.ends_well());
}

/// Letters are paler than sand.
int lettered_pixels(const Image& image, Rect area) {
  int count = 0;
  for (int i = 0; i < image.size.area(); ++i)
    count += area.contains({i % image.size.width, i / image.size.width}) && image.colors[i].r == 255 &&
             image.colors[i].b > 230;
  return count;
}

TEST_CASE("a cover has the size, view and title that were asked for, and gives no bone away") {
  const Studio studio;
  CHECK(studio.cover("").size == Size{630, 500});
  CHECK(studio.cover("--size 800x500").size == Size{800, 500});
  const Image plain = studio.cover("--size 320x320 --title none");
  CHECK(studio.cover("--size 320x320 --title none --at 30,20") == plain);
  CHECK(studio.cover("--size 320x320 --title none --at 10,20") != plain);
  CHECK(studio.cover("--size 320x320 --title none --zoom 0.5") != plain);

  const Rect top{0, 0, 320, 120};
  const Rect bottom{0, 200, 320, 120};
  const Image titled = studio.cover("--size 320x320 --title bottom");
  CHECK(lettered_pixels(titled, bottom) > 500);
  CHECK(lettered_pixels(titled, top) == 0);

  World world = islet("The Very Long and Winding Voyage of Captain Llanfairpwllgwyngyll");
  remove_entity(world, 0, {32, 20});
  studio.save(world);
  CHECK(studio.cover("--size 320x320 --title none") == plain);
  const Image wordy = studio.cover("--size 320x320");
  CHECK(lettered_pixels(wordy, {16, 0, 288, 160}) > 500);
  CHECK(lettered_pixels(wordy, {16, 0, 288, 160}) ==
        lettered_pixels(wordy, {0, 0, 320, 320}) - lettered_pixels(plain, {0, 160, 320, 160}));
}

void save_as(Driver& app, const Path& path) {
  app.settle();
  app.type(path.string());
  app.key("Enter");
  app.settle();
}

TEST_CASE("the window exports the command line's cover and desktop game") {
  const Studio studio;
  Driver app({islet()});
  app.command("Export Cover Picture");
  app.settle();
  app.click(app.widget("cover 320 x 320"));
  app.click(app.widget("title bottom"));
  app.click(app.widget("cover closer"));
  // Far enough to reach the map's top left corner.
  for (int times = 0; times < 4; ++times)
    app.drag(app.widget("cover preview", 0.1F), app.widget("confirm") + ImVec2{0, 200});
  app.click(app.widget("confirm"));
  save_as(app, studio / "window.png");
  CHECK(ok(decode_image(ok(read_file(studio / "window.png")))) ==
        studio.cover("--size 320x320 --title bottom --zoom 3 --at 0,0"));
  app.key("Escape");

  for (int times = 0; times < 2; ++times) {
    std::filesystem::remove(studio / "window/skerry-play");
    app.command("Export Desktop Game");
    save_as(app, studio / "window");
  }
  REQUIRE(studio.skerry("export world --desktop -o game").exit_code == 0);
  CHECK(files_in(studio / "window") == files_in(studio / "game"));
}

TEST_CASE("with a player's address in the project, a link is a full address") {
  const Studio studio;
  const std::string bare = studio.skerry("share world").out;
  World world = islet();
  world.player_url = "https://example.com/play.html";
  studio.save(world);
  CHECK(studio.skerry("share world").out == "https://example.com/play.html#" + bare);
  CHECK(studio.skerry("share world --url other.html").out == "other.html#" + bare);
  CHECK(studio.skerry("share world --bare").out == bare);

  Driver app({world});
  app.command("Copy Link");
  app.settle();
  CHECK(app.clipboard + "\n" == studio.skerry("share world").out);
}

}  // namespace
}  // namespace skerry::test
