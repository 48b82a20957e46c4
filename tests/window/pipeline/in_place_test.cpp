// A Tiled map that is edited and saved where it is.

#include "editor/project/linked_images.hpp"
#include "editor/project/project.hpp"
#include "tests/window/pipeline/town.hpp"

namespace skerry::test {
namespace {

using doctest::Contains;

int tile_on_disk(const Town& town, Point at) {
  return ground_of(*open_tiled(town.map()).maps[0]).get(at).tile();
}

TEST_CASE_FIXTURE(Town, "Ctrl+S saves a Tiled map in place and touches nothing else") {
  Files before = files_in(path());
  Driver app(opened());
  save_now(app);
  CHECK(files_in(path()) == before);
  paint_second_tile(app, {3, 3});
  save_now(app);
  CHECK_FALSE(app.editor.filing.unsaved());
  CHECK(tile_on_disk(*this, {3, 3}) == 1);
  CHECK(quote("maps/town.tmx") == Contains(R"(<object id="9" type="Player")"));
  before["maps/town.tmx"] = text("maps/town.tmx");
  CHECK(files_in(path()) == before);
  app.wait(2);
  CHECK(app.editor.document.position() == 1);
}

TEST_CASE_FIXTURE(Town, "meanings survive saving in place, and the game's own classes stay") {
  Driver app(ok(read_for_editing(map())));
  app.click(app.widget("mark as water"));
  app.click(app.widget("meaning of 2"));
  app.click(app.widget("confirm"));
  save_now(app);
  REQUIRE(app.editor.questions.empty());
  CHECK(quote("art/land.tsx") == Contains(R"(name="skerry:kind" value="water")"));
  CHECK(quote("art/land.tsx") == Contains(R"(source="land.png")"));
  CHECK(quote("maps/town.tmx") == Contains(R"(<object id="9" type="Player")"));

  app.editor.filing.open(map());
  app.settle();
  CHECK(app.editor.dialog == Dialog::none);
  app.key("F5");
  app.play_key("ArrowRight", 90);
  CHECK(cell_at(app.editor.playtest.timeline()->game().play().camera().hero, {16, 16}) == Point{5, 4});
}

TEST_CASE_FIXTURE(Town, "what a Tiled map cannot hold is named, and stays unsaved until there is a project") {
  Driver app(opened());
  app.command("duplicate map");
  paint_second_tile(app, {3, 3});
  const std::string before = text("maps/town.tmx");
  save_now(app);
  CHECK(app.editor.questions.at(0).text.c_str() == Contains("maps other than \"town\""));
  CHECK(text("maps/town.tmx") == before);
  give_answer(app, "Save only the map");
  CHECK(tile_on_disk(*this, {3, 3}) == 0);
  CHECK(app.editor.filing.unsaved());

  app.key("Ctrl+Q");
  give_answer(app, "Save");
  give_answer(app, "Save as a project...");
  choose_file(app, *this / "project");
  CHECK(ok(read_project(*this / "project", &builtin_library())).maps.size() == 2);
  CHECK(app.editor.quit);
}

TEST_CASE_FIXTURE(Town, "a Tiled map that changed outside is reloaded, and never overwritten unasked") {
  Driver app(opened());
  write_map("someone else");
  app.wait(2);
  CHECK(*field_as<std::string>(app.editor.map()->fields, "owner") == "someone else");
  CHECK_FALSE(app.editor.filing.unsaved());

  paint_second_tile(app, {3, 3});
  write(
      "art/land.tsx",
      R"(<tileset name="land" class="new" tilewidth="16" tileheight="16"><image source="land.png"/></tileset>)");
  save_now(app);
  CHECK(quote("art/land.tsx") == Contains("class=\"new\""));
  CHECK(tile_on_disk(*this, {3, 3}) == 1);

  paint_second_tile(app, {4, 3});
  write_map("a third");
  save_now(app);
  CHECK(quote("maps/town.tmx") == Contains("a third"));
  give_answer(app, "Keep mine");
  CHECK(tile_on_disk(*this, {4, 3}) == 1);
}

TEST_CASE_FIXTURE(Town, "a read-only Tiled map is not replaced") {
  Driver app(opened());
  std::filesystem::permissions(map(), std::filesystem::perms::owner_read);
  paint_second_tile(app, {3, 3});
  save_now(app);
  CHECK(app.editor.questions.at(0).text.c_str() == Contains("read-only"));
  CHECK(app.editor.filing.unsaved());
}

TEST_CASE_FIXTURE(Town, "recovered work goes back to its Tiled map, and asks if that has changed since") {
  bool changed = false;
  SUBCASE("as it was") {}
  SUBCASE("changed") { changed = true; }
  {
    Driver crashed(opened(), {1440, 900}, *this / "state");
    paint_second_tile(crashed, {3, 3});
    crashed.wait(2);
    crashed.wait(0.1);
  }
  if (changed) write_map("someone else");
  Driver app(open_sea(), {1440, 900}, *this / "state");
  REQUIRE(app.editor.filing.offer_recovery());
  give_answer(app, "Restore");
  if (changed) {
    app.wait(2);
    give_answer(app, "Keep mine");
  }
  save_now(app);
  CHECK(tile_on_disk(*this, {3, 3}) == 1);
}

TEST_CASE_FIXTURE(Town,
                  "linked images are copied into the project on request, by the window and by convert") {
  Driver app(opened());
  app.command("copy linked images");
  choose_file(app, *this / "window");
  REQUIRE(run(path(), {bin_dir() / "skerry", "convert", map(), "--copy-images", "-o", "shell"}).exit_code ==
          0);
  CHECK(files_in(*this / "window") == files_in(*this / "shell"));
  std::filesystem::remove_all(*this / "art");
  const World world = ok(read_project(*this / "shell", &builtin_library()));
  CHECK(linked_images(world).empty());
  CHECK(world.tilesets[0]->sheet.image);
}

}  // namespace
}  // namespace skerry::test
