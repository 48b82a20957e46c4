// From someone else's map to walking in it.

#include "editor/document/terrain/wang_set.hpp"
#include "shared/world/meanings.hpp"
#include "tests/window/pipeline/town.hpp"

namespace skerry::test {
namespace {

bool is_solid_at(const Driver& app, Point cell) {
  const TileKind* kind = Meanings(app.editor.world(), *app.editor.map()).at(*app.editor.map(), cell).kind;
  return kind && kind->solid;
}

Point hero_cell(const Driver& app) {
  return cell_at(app.editor.playtest.timeline()->game().play().camera().hero, app.editor.map()->cell_size);
}

TEST_CASE_FIXTURE(Town, "collision shapes become solid cells, and are made anew each time") {
  Driver app(ok(read_for_editing(map())));
  app.click(app.widget("confirm"));
  CHECK((is_solid_at(app, {6, 0}) && is_solid_at(app, {6, 7}) && is_solid_at(app, {11, 1})));
  CHECK_FALSE((is_solid_at(app, {5, 0}) || is_solid_at(app, {7, 0}) || is_solid_at(app, {8, 2})));
  CHECK(app.editor.only_selected()->type == "hero");

  const size_t layers = app.editor.map()->layers.size();
  app.editor.change_map("Move").layers[1].edit().entities[0].edit().position.x -= 16;
  app.command("make playable");
  app.click(app.widget("confirm"));
  CHECK((is_solid_at(app, {5, 0}) && !is_solid_at(app, {6, 0})));
  CHECK(app.editor.map()->layers.size() == layers);
}

TEST_CASE_FIXTURE(Town, "a drag over the tile pictures marks them all, and another clears them") {
  Driver app(ok(read_for_editing(map())));
  app.drag(app.widget("meaning of 1"), app.widget("meaning of 2"));
  app.click(app.widget("meaning of 1"));
  app.click(app.widget("confirm"));
  CHECK((is_solid_at(app, {1, 0}) && !is_solid_at(app, {0, 0})));
}

TEST_CASE("an import's notes come as one report") {
  Opened opened = open_sea();
  opened.notes = {"one image is missing", "so is another"};
  Driver app(opened);
  CHECK(app.editor.notices.empty());
  app.click(app.widget("copy report"));
  CHECK(app.clipboard == "one image is missing\nso is another\n");
}

TEST_CASE("a Tuxemon town and LDtk's top-down sample are playable after one click" *
          doctest::skip(no_corpus())) {
  std::vector<Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_dir())) {
    const Path name = entry.path().filename();
    if (name == "taba_town.tmx" || name == "cotton_town.tmx" || name == "Typical_TopDown_example.ldtk")
      files.push_back(entry.path());
  }
  REQUIRE(files.size() >= 3);
  for (const Path& file : files) {
    INFO(file.string());
    Driver app(ok(read_for_editing(file)), {1440, 900}, {}, false);
    app.click(app.widget("confirm"));
    app.key("F5");
    REQUIRE(app.editor.playtest.active());
    const Point start = hero_cell(app);
    bool moved = false;
    int walls = 0;
    for (size_t way = 0; way < four_sides.size(); ++way) {
      app.play_key(std::array{"ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft"}[way], 100);
      moved = moved || hero_cell(app) != start;
      walls += is_solid_at(app, hero_cell(app) + four_sides[way]);
      CHECK_FALSE(is_solid_at(app, hero_cell(app)));
    }
    CHECK(moved);
    CHECK(walls > 0);
  }
}

TEST_CASE("T and the palette give Wang colors, which are previewed and painted" *
          doctest::skip(no_corpus())) {
  Driver app(ok(read_for_editing(corpus_dir() / "tiled/tiled-examples/desert.tmx")));
  app.key("Escape");
  app.key("T");
  app.key("T");
  CHECK(app.editor.options.paint.terrain.color == 2);
  app.click(app.widget("terrain Dirt"));
  const World before = app.editor.world();
  app.move_to(app.cell({20, 20}));
  const World previewed = app.editor.preview.world.value();
  app.click(app.cell({20, 20}));
  CHECK(app.editor.world() != before);
  CHECK(app.editor.world() == previewed);
  app.hold(ImGuiMod_Ctrl);
  app.click(app.cell({10, 30}));
  CHECK(tile_at(app, {10, 30}) == app.editor.options.paint.terrain.set->whole(4)->choices[0].tile);
}

}  // namespace
}  // namespace skerry::test
