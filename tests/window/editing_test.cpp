// Tools, layers, entities and maps, through the real interface.

#include "editor/document/entity_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/document/type_edits.hpp"
#include "editor/session/actions.hpp"
#include "editor/ui/shortcuts.hpp"
#include "runtime/render/thumbnail.hpp"
#include "shared/world/ids.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

TEST_CASE("a brush stroke previews, paints without gaps, and is one undo step") {
  Driver app(open_sea());
  const Color sea = app.pixel(app.cell({5, 5}));
  app.move_to(app.cell({5, 5}));
  CHECK(app.pixel(app.cell({5, 5})) != sea);
  CHECK(count_tiles(app, island::sand) == 0);
  app.drag(app.cell({5, 5}), app.cell({25, 5}));
  CHECK(count_tiles(app, island::sand) == 21);
  app.key("Ctrl+Z");
  app.settle();
  CHECK(count_tiles(app, island::sand) == 0);
  CHECK(app.pixel(app.cell({5, 5})) == sea);
  app.key("Ctrl+Y");
  app.key("E");
  app.click(app.cell({6, 5}));
  CHECK(tile_at(app, {6, 5}) == island::water);
  app.click(app.widget("tab History"));
  app.click(app.widget("step 0"));
  CHECK_FALSE(app.editor.filing.unsaved());
}

TEST_CASE("after any painting, the viewport shows what a fresh drawing of the map does") {
  Driver app(open_sea());
  app.key("Ctrl+0");
  Random random(1);
  for (const char* tile : {"sand", "palm", "grass", "tree", "water", "cliff"}) {
    app.click(app.widget(tile));
    app.drag(app.cell({random.between(8, 14), random.between(8, 14)}),
             app.cell({random.between(15, 22), random.between(8, 22)}));
  }
  app.move_to({1, 1});
  app.settle();
  Renderer renderer;
  renderer.use(app.editor.world());
  const Canvas fresh = draw_thumbnail(renderer, *app.editor.map(), 4096);
  for (int i = 0; i < 3000; ++i) {
    const Point at{random.between(100, 400), random.between(80, 400)};
    REQUIRE(app.pixel(app.screen.viewport().lens().to_screen(at)) == fresh.row(at.y)[at.x]);
  }
}

TEST_CASE("on a huge map a stroke costs what it touches, and a frame what it shows") {
  Driver app(open_sea({4096, 4096}));
  CHECK(app.gpu.pixels_written < 4 << 20);
  app.key("Ctrl+0");
  app.settle();
  app.gpu.pixels_written = 0;
  app.drag(app.cell({2048, 2048}), app.cell({2052, 2048}));
  CHECK(tile_at(app, {2050, 2048}) == island::sand);
  CHECK(app.gpu.pixels_written < 1 << 18);
  CHECK(app.editor.document.steps().back().bytes < 32 << 10);
}

TEST_CASE("shapes, fill, replace, scatter, a random mix and mirrors paint the cells that they should") {
  Driver app(open_sea());
  app.key("P");
  app.drag(app.cell({2, 2}), app.cell({7, 5}));
  CHECK(count_tiles(app, island::sand) == 24);
  app.key("L");
  app.drag(app.cell({2, 20}), app.cell({11, 24}));
  CHECK(count_tiles(app, island::sand) == 34);
  app.click(app.widget("grass"));
  app.key("F");
  app.click(app.cell({3, 3}));
  CHECK(count_tiles(app, island::grass) == 24);
  app.key("H");
  app.click(app.widget("rock"));
  app.drag(app.cell({2, 3}), app.cell({20, 3}));
  CHECK(count_tiles(app, island::rock) == 6);

  app.click(app.widget("palm"));
  app.hold(ImGuiMod_Ctrl);
  app.click(app.widget("shells"));
  app.hold(0);
  app.click(app.widget("density"));
  app.key("P");
  app.drag(app.cell({20, 10}), app.cell({39, 19}));
  CHECK(count_tiles(app, island::palm) == doctest::Approx(50).epsilon(0.4));
  CHECK(count_tiles(app, island::shells) == doctest::Approx(50).epsilon(0.4));

  app.click(app.widget("density", 0.99F));
  app.click(app.widget("planks"));
  app.click(app.widget("mirror_across"));
  app.click(app.widget("mirror_down"));
  app.click(app.cell({1, 0}));
  for (const Point corner : {Point{1, 0}, Point{38, 0}, Point{1, 29}, Point{38, 29}})
    CHECK(tile_at(app, corner) == island::planks);
}

TEST_CASE("Escape takes back a drag that is under way") {
  Driver app(open_sea());
  app.key("O");
  app.move_to(app.cell({3, 3}));
  app.press();
  app.move_to(app.cell({12, 12}));
  CHECK(count_tiles(app, island::sand) > 50);
  app.key("Escape");
  app.release();
  CHECK(app.editor.document.steps().size() == 1);
  CHECK(count_tiles(app, island::sand) == 0);
}

TEST_CASE("the two presets give the right button, Shift and the wheel their own editors' meanings") {
  Driver app(open_sea());
  const auto wheel = [&](float across, float down) {
    const Viewpoint before = app.editor.viewpoint();
    ImGui::GetIO().AddMouseWheelEvent(across, down);
    app.frame();
    return app.editor.viewpoint().zoom != before.zoom ? "zooms"
           : app.editor.viewpoint() != before         ? "pans"
                                                      : "";
  };
  app.click(app.cell({4, 4}));
  app.hold(ImGuiMod_Shift);
  app.click(app.cell({9, 4}));
  app.hold(0);
  CHECK(count_tiles(app, island::sand) == 6);
  app.drag(app.cell({3, 4}), app.cell({5, 5}), ImGuiMouseButton_Right);
  CHECK(app.editor.options.paint.stamp.size == Size{3, 2});
  app.key("Z");
  CHECK(app.editor.options.paint.stamp.size == Size{2, 3});
  app.key("Ctrl+3");
  app.click(app.widget("rock"));
  app.key("3");
  CHECK(app.editor.options.paint.stamp.size == Size{2, 3});
  app.move_to(app.cell({9, 9}));
  CHECK(wheel(0.3F, 0.2F) == std::string("pans"));

  app.command("ldtk keys");
  app.click(app.cell({4, 4}), ImGuiMouseButton_Right);
  CHECK(count_tiles(app, island::sand) == 5);
  app.click(app.widget("rock"));
  app.hold(ImGuiMod_Shift);
  app.drag(app.cell({10, 10}), app.cell({12, 12}));
  app.click(app.cell({6, 4}));
  app.hold(0);
  CHECK(count_tiles(app, island::rock) == 14);
  CHECK(wheel(0, 1) == std::string("zooms"));
  const Vec2 center = app.editor.viewpoint().center;
  app.key("RightArrow");
  CHECK(app.editor.viewpoint().center.x > center.x);
}

TEST_CASE("a selection adds and subtracts, and floats until it is put down") {
  Driver app(open_sea());
  app.drag(app.cell({4, 4}), app.cell({8, 4}));
  app.click(app.widget("rock"));
  app.click(app.cell({5, 10}));
  app.key("W");
  app.click(app.cell({4, 4}));
  app.key("R");
  app.hold(ImGuiMod_Ctrl);
  app.drag(app.cell({7, 2}), app.cell({9, 6}));
  app.hold(0);
  CHECK(app.editor.selection.cells.used_bounds() == Rect{4, 4, 3, 1});
  app.drag(app.cell({5, 4}), app.cell({5, 10}));
  CHECK(tile_at(app, {5, 4}) == island::water);
  CHECK(tile_at(app, {5, 10}) == island::sand);
  app.key("DownArrow");
  app.key("DownArrow");
  CHECK(tile_at(app, {5, 10}) == island::rock);
  app.key("Z");
  CHECK(app.editor.selection.cells.used_bounds() == Rect{5, 11, 1, 3});
  CHECK(count_tiles(app, island::sand) == 5);
}

TEST_CASE("a copy goes to another layer, and with its art to another running editor") {
  std::string clipboard;
  {
    Opened opened = open_sea();
    opened.world.tilesets.emplace_back(plain_tileset(rgb(0x123456)));
    Driver app(std::move(opened));
    app.editor.use_stamp(stamp_of({"art"_id, 0}));
    app.drag(app.cell({4, 4}), app.cell({6, 4}));
    app.key("W");
    app.click(app.cell({4, 4}));
    app.key("Ctrl+X");
    app.key("Ctrl+Shift+N");
    app.key("Ctrl+Shift+V");
    app.settle();
    CHECK(tile_at(app, {5, 4}) == -1);
    CHECK(app.editor.layer()->cells.used_bounds() == Rect{4, 4, 3, 1});
    clipboard = app.clipboard;
  }
  Driver other(open_sea());
  other.clipboard = clipboard;
  other.move_to(other.cell({20, 20}));
  other.key("Ctrl+V");
  other.settle();
  CHECK(other.pixel(other.cell({21, 20})) == rgb(0x123456));
}

TEST_CASE("layers are added, renamed, reordered, locked and hidden") {
  Driver app(open_sea());
  app.key("Ctrl+Shift+N");
  app.click(app.widget("tab Inspector"));
  app.click(app.widget("layer name"));
  app.key("Ctrl+A");
  app.type("Reef ##1 %s");
  app.key("Enter");
  CHECK(app.editor.options.tool == Tool::brush);
  CHECK(app.editor.layer()->name == "Reef ##1 %s");
  app.drag(app.widget("layer Reef ##1 %s"), app.widget("layer Things") - ImVec2(0, 4));
  CHECK(app.editor.map()->layers.back()->id == app.editor.layer_id());
  app.click(app.cell({3, 3}));
  const Color sand = app.pixel(app.cell({3, 3}));
  app.command("lock layer");
  app.click(app.cell({9, 9}));
  CHECK(app.editor.layer()->cells.used_bounds() == Rect{3, 3, 1, 1});
  CHECK(last_notice(app) == doctest::Contains("is locked"));
  app.key("Ctrl+H");
  app.settle();
  CHECK(app.pixel(app.cell({3, 3})) != sand);
}

TEST_CASE("entities are placed, dragged, duplicated and drawn as shapes") {
  Driver app(open_sea());
  place(app, "hero", {3, 3});
  app.click(app.cell({5, 5}));
  REQUIRE(things_of(*app.editor.map(), "hero").size() == 1);
  place(app, "bone", {8, 5});
  app.key("V");
  app.drag(app.cell({1, 1}), app.cell({10, 7}));
  app.drag(app.cell({8, 5}), app.cell({9, 8}));
  CHECK(cell_of(*things_of(*app.editor.map(), "hero")[0]) == Point{6, 8});
  app.click(app.cell({20, 1}));
  app.click(app.cell({9, 8}));
  app.key("Ctrl+D");
  CHECK(things_of(*app.editor.map(), "bone").size() == 2);

  app.key("A");
  app.editor.options.shape = Shape::polygon;
  for (const Point corner : {Point{20, 10}, Point{26, 10}, Point{26, 16}}) app.click(app.cell(corner));
  app.key("Enter");
  REQUIRE(app.editor.only_selected()->points.size() == 3);
  app.key("V");
  app.drag(app.cell({26, 16}), app.cell({28, 18}));
  CHECK(app.editor.only_selected()->points.back() == Vec2{128, 128});
  app.double_click(app.cell({23, 10}));
  CHECK(app.editor.only_selected()->points.size() == 4);
}

TEST_CASE("a designer's own type gets fields, and renaming carries through to its entities") {
  Driver app(open_sea());
  app.command("entity types");
  app.click(app.widget("new type"));
  app.type("chest");
  app.key("Enter");
  app.click(app.widget("add field"));
  app.key("Escape");
  place(app, "chest", {4, 4});
  app.settle();
  app.click(app.widget("field field"));
  app.key("Ctrl+A");
  app.type("12");
  app.key("Enter");
  const auto chest = [&] { return *app.editor.only_selected(); };
  CHECK(chest().fields == Fields{{"field", int64_t{12}}});

  World& world = app.editor.change("test");
  ok(rename_field(world, "chest", 0, "coins"));
  ok(rename_entity_type(world, "chest", "crate"));
  CHECK(chest().type == "crate");
  CHECK_FALSE(rename_entity_type(world, "crate", "bone"));
  CHECK(retype_field(world, "crate", 0, Value(Choice{}).index(), true) == 0);
  ok(rename_option(world, "crate", 0, 1, "dozen"));
  CHECK(chest().fields == Fields{{"coins", Array{{{"", Choice{"dozen"}}}}}});
  CHECK(retype_field(world, "crate", 0, Value(Color{}).index(), false) == 1);
}

TEST_CASE("going into a puzzle's cave puts the brush in hand") {
  Driver app(open_sea());
  app.key("C");
  app.editor.options.cave_rules = "steps";
  app.click(app.cell({6, 6}));
  app.double_click(app.cell({6, 6}));
  app.settle();
  REQUIRE(app.editor.map()->rules == "steps");
  CHECK(app.editor.options.tool == Tool::brush);
  CHECK(app.editor.document.steps().size() == 2);
}

TEST_CASE("a cave is placed in one step, entered by a double click, and deleting it says what breaks") {
  Driver app(open_sea());
  const Id outer = app.editor.map_id();
  app.key("C");
  app.click(app.cell({6, 6}));
  CHECK(app.editor.document.steps().size() == 2);
  app.double_click(app.cell({6, 6}));
  app.settle();
  REQUIRE(app.editor.map_id() == app.editor.world().maps.at(1)->id);
  app.double_click(app.cell(cell_of(*things_of(*app.editor.map(), "exit").at(0))));
  CHECK(app.editor.map_id() == outer);
  app.key("Delete");
  CHECK(last_notice(app) == doctest::Contains("breaks 1 reference, from exit at"));
}

TEST_CASE("the world view arranges, orders and opens maps") {
  Driver app(open_sea());
  app.command("duplicate map");
  const Id copy = app.editor.map_id();
  app.key("Shift+W");
  app.settle();
  const Point corner = app.editor.map()->place;
  const auto middle = [&] {
    return app.screen.viewport().lens().to_screen(app.editor.map()->place + Point{320, 240});
  };
  CHECK(app.pixel(middle()).a == 255);
  app.drag(middle(), middle() + ImVec2(0, 100));
  CHECK(app.editor.map()->place.y > corner.y + 100);
  app.command("start the game here");
  CHECK(app.editor.world().maps.front()->id == copy);
  app.double_click(middle());
  CHECK_FALSE(app.editor.world_view);
}

TEST_CASE("a map is resized, shifted and cropped with all that is on it") {
  Driver app(open_sea());
  app.click(app.cell({38, 5}));
  place(app, "bone", {38, 5});
  app.command("shift map");
  app.type("4");
  app.key("Enter");
  CHECK(tile_at(app, {2, 5}) == island::sand);
  CHECK(cell_of(*things_of(*app.editor.map(), "bone").at(0)) == Point{2, 5});
  app.command("resize map");
  app.type("60");
  app.key("Enter");
  CHECK(tile_at(app, {59, 29}) == island::water);
  app.command("crop map");
  CHECK(app.editor.map()->bounds == Rect{1, 4, 3, 3});
}

TEST_CASE("every default key parses and runs one action only, and a key can be changed") {
  Driver app(open_sea());
  for (const InputPreset preset : {InputPreset::tiled, InputPreset::ldtk}) {
    std::multimap<ImGuiKeyChord, const Action*> taken;
    for (const Action& entry : actions()) {
      CHECK(&action(entry.id) == &entry);
      for (const std::string& key : keys_of({preset}, entry)) {
        CHECK_MESSAGE(parse_chord(key) != 0, key);
        for (auto [other, end] = taken.equal_range(parse_chord(key)); other != end; ++other)
          CHECK_FALSE_MESSAGE(overlap(entry, *other->second), key);
        taken.emplace(parse_chord(key), &entry);
      }
    }
  }
  app.key("F1");
  app.click(app.widget("filter"));
  app.type("eraser");
  app.click(app.widget("key eraser"));
  app.key("B");
  app.key("Escape");
  app.key("B");
  CHECK(app.editor.options.tool == Tool::eraser);
  CHECK(keys_of(app.editor.settings, action("brush")).empty());

  const Scratch scratch;
  REQUIRE(save_settings(app.editor.settings, scratch / "new/settings.json"));
  CHECK(load_settings(scratch / "new/settings.json") == app.editor.settings);
}

TEST_CASE("a shortcut counts even if its modifier is let go within the same frame") {
  Driver app(open_sea());
  app.click(app.cell({3, 3}));
  app.hold(ImGuiMod_Ctrl);
  ImGui::GetIO().AddKeyEvent(ImGuiKey_Z, true);
  app.hold(0);
  CHECK(count_tiles(app, island::sand) == 0);
}

TEST_CASE("the interface scales, and at twice the size in a small window the map and Play still show") {
  Driver app(open_sea(), {1280, 720});
  const auto button_width = [&] { return app.widget("brush", 1).x - app.widget("brush", 0).x; };
  const float normal = button_width();
  app.command("interface at 200");
  CHECK(button_width() == 2 * normal);
  CHECK(app.widget("viewport", 1).x - app.widget("viewport", 0).x > 400);
  CHECK(app.widget("play button", 1).x <= 1280);
}

}  // namespace
}  // namespace skerry::test
