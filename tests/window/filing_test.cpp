// Saving, recovery, outside changes, links and imports, through the real interface.

#include "editor/io/images.hpp"
#include "editor/project/project.hpp"
#include "editor/project/project_folder.hpp"
#include "editor/project/recovery.hpp"
#include "editor/session/sharing.hpp"
#include "editor/session/templates.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

World on_disk(const Path& folder) { return ok(read_project(folder, &builtin_library())); }

Opened saved_seas(const Path& folder) {
  ok(ProjectFolder::create(folder, two_seas()));
  return ok(read_for_editing(folder));
}

void paint_outside(const Path& folder, Id map, Point at) {
  ProjectFolder other = ok(ProjectFolder::open(folder, &builtin_library()));
  World world = other.saved();
  paint(world, map, at, island::rock);
  REQUIRE(ok(other.save(world)).saved());
}

void answer(Driver& app, const std::string& label) {
  app.settle();
  app.click(app.widget("answer " + label));
  app.settle();
}

std::string png_of(Color color) { return encode_png({{32, 16}, {}, std::vector(512, color)}); }

TEST_CASE("a world is saved under an awkward path, twice in a row, and opened again") {
  const Scratch scratch;
  const Path folder = scratch / "\xC3\x8Ele de r\xC3\xAAve \\ #1";
  Driver app(open_sea());
  app.click(app.cell({3, 3}));
  app.key("Ctrl+S");
  choose_file(app, folder);
  CHECK_FALSE(app.editor.filing.unsaved());
  for (const Point at : {Point{5, 5}, Point{6, 6}}) {
    app.click(app.cell(at));
    app.key("Ctrl+S");
  }
  app.settle();
  const World saved = app.editor.world();
  CHECK(on_disk(folder) == saved);
  app.click(app.cell({9, 9}));
  app.key("Ctrl+O");
  choose_file(app, folder);
  answer(app, "Discard");
  CHECK(app.editor.world() == saved);
  CHECK(app.editor.settings.recent == std::vector{folder.string()});
}

TEST_CASE("quitting with changes asks, and a save that fails does not quit") {
  const Scratch scratch;
  scratch.write("taken/notes.txt", "mine");
  Driver app(open_sea());
  app.click(app.cell({3, 3}));
  app.key("Ctrl+Q");
  answer(app, "Cancel");
  CHECK_FALSE(app.editor.quit);
  app.key("Ctrl+Q");
  answer(app, "Save");
  choose_file(app, scratch / "taken/notes.txt");
  CHECK_FALSE(app.editor.quit);
  answer(app, "Choose another folder...");
  choose_file(app, scratch / "world");
  CHECK(app.editor.quit);
  CHECK(on_disk(scratch / "world") == app.editor.world());
  CHECK(files_in(scratch / "taken") == Files{{"notes.txt", "mine"}});
}

TEST_CASE("work that was never saved is offered again, and is gone once it is given up") {
  const Scratch state;
  World lost;
  {
    Driver app(open_sea(), {1440, 900}, state.path());
    app.click(app.cell({3, 3}));
    app.click(app.cell({4, 4}));
    app.wait(2);
    lost = app.editor.world();
  }
  {
    Driver app({sample_world()}, {1440, 900}, state.path());
    REQUIRE(app.editor.filing.offer_recovery());
    answer(app, "Restore");
    CHECK(app.editor.world() == lost);
    app.key("Ctrl+Q");
    answer(app, "Discard");
  }
  CHECK_FALSE(Driver(open_sea(), {1440, 900}, state.path()).editor.filing.offer_recovery());
}

TEST_CASE("the recovery copy is made even if every look for outside changes is slow") {
  const Scratch state;
  {
    Editor editor({.state_folder = state.path()});
    editor.filing.show(open_sea());
    editor.change("Rename").title = "Slow disk";
    editor.document.commit();
    for (int seconds = 10; seconds <= 40; seconds += 10) {
      editor.update(seconds);
      editor.jobs.drain();
    }
  }
  CHECK(Recovery::left_behind(state.path()).size() == 1);
}

TEST_CASE("moving a floating selection does not bring back a linked image's old pixels") {
  const Scratch scratch;
  const Path image = scratch.write("tiles.png", png_of(rgb(0x112233)));
  Driver app(open_sea());
  drop_files(app.editor, {image});
  app.settle();
  app.key("Enter");
  app.wait(2);
  app.click(app.cell({4, 4}));
  app.key("W");
  app.click(app.cell({4, 4}));
  app.key("DownArrow");
  app.wait(2);
  ok(write_file(image, png_of(rgb(0x445566))));
  app.wait(2);
  app.key("DownArrow");
  CHECK(ground_of(*app.editor.map()).get({4, 6}).slot() == 1);
  CHECK(app.editor.world().tilesets[0]->sheet.image->colors[0] == rgb(0x445566));
}

TEST_CASE("changes made outside are taken in, beside unsaved work on another map") {
  const Scratch scratch;
  Driver app(saved_seas(scratch / "world"));
  paint_outside(scratch / "world", "cove"_id, {1, 1});
  app.wait(2);
  CHECK(tile_at(app, {1, 1}) == island::rock);
  CHECK_FALSE(app.editor.filing.unsaved());

  app.click(app.cell({5, 5}));
  paint_outside(scratch / "world", "reef"_id, {2, 2});
  app.key("Ctrl+S");
  app.settle();
  const World both = on_disk(scratch / "world");
  CHECK(ground_of(*both.maps[0]).get({5, 5}).tile() == island::sand);
  CHECK(ground_of(*both.maps[1]).get({2, 2}).tile() == island::rock);
}

TEST_CASE("a clash with another editor asks, and neither side is lost") {
  const Scratch scratch;
  Driver app(saved_seas(scratch / "world"));
  app.click(app.cell({5, 5}));
  paint_outside(scratch / "world", "cove"_id, {1, 1});
  const Files theirs = files_in(scratch / "world");
  app.key("Ctrl+S");
  app.settle();
  app.key("Escape");
  app.settle();
  CHECK(files_in(scratch / "world") == theirs);
  CHECK(tile_at(app, {1, 1}) == island::rock);
  app.key("Ctrl+Z");
  CHECK(tile_at(app, {5, 5}) == island::sand);
}

TEST_CASE("a dropped image becomes a tileset, reloads when it changes, and may break without loss") {
  const Scratch scratch;
  const Path image = scratch.write("tiles.PNG", png_of(rgb(0x112233)));
  Driver app(open_sea());
  drop_files(app.editor, {image});
  app.settle();
  app.key("Enter");
  app.wait(2);
  app.click(app.cell({4, 4}));
  app.wait(2);
  CHECK(app.pixel(app.cell({4, 4})) == rgb(0x112233));
  ok(write_file(image, png_of(rgb(0x445566))));
  app.wait(2);
  CHECK(app.pixel(app.cell({4, 4})) == rgb(0x445566));

  app.key("Ctrl+S");
  choose_file(app, scratch / "world");
  const Grid cells = ground_of(*app.editor.map());
  ok(write_file(image, "not a picture"));
  drop_files(app.editor, {scratch / "world"});
  app.settle();
  CHECK(last_notice(app) == doctest::Contains("tiles.PNG"));
  CHECK(ground_of(*app.editor.map()) == cells);
}

TEST_CASE("a link is copied and pasted, and a damaged one changes nothing") {
  Driver app({sample_world()});
  app.key("Ctrl+L");
  app.settle();
  const std::string link = app.clipboard;
  app.clipboard.pop_back();
  app.key("Ctrl+Shift+L");
  answer(app, "OK");
  CHECK(app.editor.world() == sample_world());
  app.clipboard = link;
  app.key("Ctrl+Shift+L");
  app.settle();
  CHECK(app.editor.world() != sample_world());
  CHECK(shipped_world(app.editor.world()) == shipped_world(sample_world()));
}

TEST_CASE("the window and the command line export the same bytes") {
  const Scratch scratch;
  const std::string sample = source_dir() / "resources/samples/skerries";
  Driver app(ok(read_for_editing(sample)));
  for (const auto& [command, name] :
       {std::pair("export pack", "a.skpack"), std::pair("export tiled map (tmx", "a.tmx"),
        std::pair("export picture", "a.png")}) {
    app.command(command);
    choose_file(app, scratch / "window" / name);
    REQUIRE(run(scratch.path(), {bin_dir() / "skerry", "convert", sample, "-o", scratch / "shell" / name})
                .exit_code == 0);
  }
  CHECK(files_in(scratch / "window").size() > 3);
  CHECK(files_in(scratch / "window") == files_in(scratch / "shell"));
}

TEST_CASE("exporting a world that cannot be won says so, and asks before replacing a file") {
  const Scratch scratch;
  const Path pack = scratch.write("sea.skpack", "old");
  Driver app(open_sea());
  app.key("Ctrl+E");
  choose_file(app, scratch / "sea");
  CHECK(ok(read_file(pack)) == "old");
  app.key("Enter");
  app.settle();
  CHECK(starts_like_pack(ok(read_file(pack))));
  CHECK(last_notice(app) == doctest::Contains("cannot be won"));
}

/// Exports the pack and the link, and requires the player to end both in the state that the editor's run is
/// in.
void require_same_in_player(Driver& app) {
  const Scratch scratch;
  const Timeline& played = *app.editor.playtest.timeline();
  scratch.write("inputs.txt", recording_text(played.recording()));
  app.key("Ctrl+E");
  choose_file(app, scratch / "game.skpack");
  app.key("Ctrl+L");
  app.settle();
  const std::string outcome = outcome_json(ok(replay(app.editor.world(), played.recording()))) + "\n";
  CHECK((played.game().play().won() || outcome == outcome_json(played.game()) + "\n"));
  for (const std::string& game : {std::string("game.skpack"), app.clipboard}) {
    CHECK(run(scratch.path(), {bin_dir() / "skerry-play", game, "--inputs", "inputs.txt"}).out == outcome);
  }
}

TEST_CASE("a world of the model game is given meanings, painted on, won and shipped" *
          doctest::skip(no_corpus())) {
  Driver app(ok(read_for_editing(corpus_dir() / "islands/archipelago-1.tmj")));
  app.click(app.widget("mark as water"));
  app.click(app.widget("meaning of 1"));
  app.click(app.widget("mark as sand"));
  app.click(app.widget("meaning of 2"));
  app.click(app.widget("confirm"));
  app.drag(app.cell({5, 5}), app.cell({12, 9}));
  app.settle();
  app.key("Ctrl+F5");
  app.editor.playtest.speed = 100;
  for (int frame = 0; frame < 1000 && app.editor.playtest.watching(); ++frame) app.frame();
  CHECK(app.editor.playtest.timeline()->game().play().won());
  app.key("Escape");
  require_same_in_player(app);
}

TEST_CASE("a real Tiled map gets a hero and a solid layer, and is walked through" *
          doctest::skip(no_corpus())) {
  Driver app(ok(read_for_editing(corpus_dir() / "tiled/tiled-examples/rpg/island.tmx")));
  app.key("Escape");
  app.click(app.widget("sheet", 0.1F));
  app.click(app.cell({30, 28}));
  app.command("add solid layer");
  app.drag(app.cell({34, 24}), app.cell({34, 30}));
  place(app, "hero", {28, 27});
  app.key("F5");
  app.play_key("ArrowRight", 90);
  CHECK(cell_at(app.editor.playtest.timeline()->game().play().camera().hero, {16, 16}) == Point{33, 27});
  app.key("Escape");
  CHECK(app.editor.document.position() == 4);
  require_same_in_player(app);
}

}  // namespace
}  // namespace skerry::test
