// Color sets, tiles and sprites, through the window.

#include <set>

#include "editor/document/art/color_edits.hpp"
#include "editor/document/art/pixels.hpp"
#include "editor/document/art/tile_edits.hpp"
#include "editor/formats/art/sprite_string.hpp"
#include "editor/formats/formats.hpp"
#include "editor/io/images.hpp"
#include "editor/session/actions.hpp"
#include "editor/session/art/art_files.hpp"
#include "editor/session/art/easel.hpp"
#include "editor/session/sharing.hpp"
#include "editor/session/templates.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/looks.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/island.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

/// A pixel of the picture on the easel, while that is fitted in view.
ImVec2 on_easel(Driver& app, Point pixel) {
  const Viewpoint view = app.editor.art.easel().hand.viewpoint();
  return app.widget("easel") +
         ImVec2((pixel.x + 0.5 - view.center.x) * view.zoom, (pixel.y + 0.5 - view.center.y) * view.zoom);
}

Image easel_picture(const Driver& app) {
  return tile_picture(*app.editor.art.tileset(), app.editor.art.picture());
}
int index_at(const Driver& app, Point at) { return easel_picture(app).indices.at(at.y * 16 + at.x); }

void begin_tileset(Driver& app) {
  app.key("Alt+2");
  app.click(app.widget("new_tileset"));
  app.frame();
  app.key("Enter");
  app.settle();
}

void fill_with(Driver& app, int swatch) {
  app.click(app.widget(cat("swatch ", swatch)));
  app.key("F");
  app.click(on_easel(app, {8, 8}));
  app.key("B");
}

void enter(Driver& app, const std::string& widget, const std::string& text) {
  app.click(app.widget(widget));
  app.frame();
  app.type(text);
  app.key("Enter");
}

void pick(Driver& app, const std::string& list, const std::string& row) {
  app.click(app.widget(list));
  app.frame();
  app.click(app.widget(row));
}

Canvas first_frame(const World& world) {
  Canvas frame(world.frame);
  Renderer renderer;
  renderer.use(world);
  ok(Game::start(world, {.skip_title = true})).play().draw(frame, renderer);
  return frame;
}

Canvas whole_map(const World& world) {
  Canvas canvas(pixel_bounds(*world.maps.front()).size());
  Renderer renderer;
  renderer.use(world);
  renderer.draw_map(canvas, *world.maps.front(), {});
  return canvas;
}

World through_pack(const World& world) { return ok(decode_pack(ok(encode_pack(world)), world.library)); }

void check_it_is_kept(Driver& app, const Path& folder) {
  const World world = app.editor.world();
  CHECK(whole_map(through_pack(world)) == whole_map(world));
  app.key("Ctrl+S");
  choose_file(app, folder);
  const World opened = ok(load_world(folder.string())).world;
  CHECK(opened.tilesets == world.tilesets);
  CHECK(opened.color_sets == world.color_sets);
  CHECK(opened.maps == world.maps);
}

/// Two 16 px tiles, with a margin of 1 and a spacing of 2.
std::string spaced_sheet(Color left, Color right) {
  Image sheet = blank_image({36, 18}, false);
  copy_pixels(sheet, {1, 1}, {{16, 16}, {}, std::vector(256, left)}, {0, 0, 16, 16});
  copy_pixels(sheet, {19, 1}, {{16, 16}, {}, std::vector(256, right)}, {0, 0, 16, 16});
  return encode_png(sheet);
}

}  // namespace

TEST_CASE("art: on a huge sheet a stroke reaches the world whole, as it ends, or not at all") {
  World world = sample_world();
  Tileset tileset = plain_tileset(white);
  constexpr Size size{1040, 1024};
  tileset.sheet = {Image{size, {}, std::vector(size.area(), white)}, size};
  world.tilesets = {tileset};
  Driver app({world});
  app.key("Alt+2");
  app.editor.art.choose_tile({tileset.id, 0});
  app.settle();
  const auto begin_stroke = [&](int y) {
    app.move_to(on_easel(app, {2, y}));
    app.press();
    app.move_to(on_easel(app, {9, y}));
  };
  const auto inked = [&] {
    const std::vector<Color> colors = easel_picture(app).colors;
    return std::count(colors.begin(), colors.end(), black);
  };
  begin_stroke(3);
  CHECK(inked() == 0);
  app.release();
  CHECK(inked() == 8);
  begin_stroke(5);
  app.key("Escape");
  app.release();
  app.move_to({1, 1});
  app.settle();
  CHECK(app.editor.art.easel().shown() == easel_picture(app));
  CHECK(inked() == 8);
  app.key("Ctrl+Z");
  CHECK(app.editor.world() == world);
}

TEST_CASE("pixels are drawn with the map's tools and keys, a drag being one step of the one history") {
  const Scratch scratch;
  Driver app(open_sea());
  begin_tileset(app);
  const size_t steps = app.editor.document.position();
  app.click(app.widget("swatch 7"));
  app.click(app.widget("pixel_mirror_across"));
  app.drag(on_easel(app, {1, 2}), on_easel(app, {4, 2}));
  app.click(app.widget("pixel_mirror_across"));
  CHECK(app.editor.document.position() == steps + 1);
  CHECK(index_at(app, {3, 2}) == 8);
  CHECK(index_at(app, {14, 2}) == 8);
  CHECK(index_at(app, {7, 2}) == 0);

  app.key("Ctrl+A");
  app.key("R");
  app.key("Z");
  CHECK(index_at(app, {13, 3}) == 8);
  CHECK(index_at(app, {3, 2}) == 0);
  app.key("Ctrl+Z");
  CHECK(index_at(app, {3, 2}) == 8);

  app.key("Escape");
  app.key("B");
  app.move_to(on_easel(app, {8, 8}));
  app.press();
  CHECK(index_at(app, {8, 8}) == 8);
  app.key("Escape");
  app.release();
  CHECK(index_at(app, {8, 8}) == 0);

  fill_with(app, 3);
  app.key("I");
  app.click(on_easel(app, {3, 2}));
  CHECK(app.editor.art.chosen.color == 7);

  app.key("Alt+N");
  fill_with(app, 5);
  enter(app, "frame time", "350");
  CHECK(app.editor.art.tile().frames == std::vector<AnimationFrame>{{0, 200}, {1, 350}});
  CHECK(index_at(app, {8, 8}) == 6);
  app.key(",");
  CHECK(index_at(app, {8, 8}) == 4);

  app.key("Alt+1");
  app.click(app.cell({4, 4}));
  app.settle();
  CHECK(app.pixel(app.cell({4, 4})) == app.editor.art.color_set()->colors[3]);
  check_it_is_kept(app, scratch / "world");
}

TEST_CASE("a stroke on the easel ends where it was when the workspace was left") {
  Driver app(open_sea());
  begin_tileset(app);
  const ImVec2 elsewhere = on_easel(app, {13, 2});
  app.move_to(on_easel(app, {2, 2}));
  app.press();
  app.key("Alt+1");
  app.release();
  app.move_to(elsewhere);
  app.key("Alt+2");
  app.settle();
  CHECK(index_at(app, {2, 2}) != 0);
  CHECK(index_at(app, {8, 2}) == 0);
}

TEST_CASE("colors are typed, blended and reordered, and reordering changes no pixel of the game") {
  Driver app({sample_world()});
  app.key("Alt+2");
  const Canvas before = first_frame(app.editor.world());
  const std::vector<Color> day = app.editor.art.color_set()->colors;
  app.drag(app.widget("swatch 13"), app.widget("swatch 1"));
  CHECK(app.editor.art.color_set()->colors[1] == day[13]);
  CHECK(first_frame(app.editor.world()) == before);
  app.key("Ctrl+Z");
  CHECK(app.editor.world().tilesets.empty());

  app.click(app.widget("duplicate_color_set"));
  app.click(app.widget("swatch 0"));
  enter(app, "hex", "000000");
  app.click(app.widget("swatch 2"));
  enter(app, "hex", "#20406G");
  CHECK(last_notice(app) == doctest::Contains("hex digits"));
  enter(app, "hex", "#204060");
  app.hold(ImGuiMod_Shift);
  app.click(app.widget("swatch 0"));
  app.hold(0);
  pick(app, "ramp", "blend");
  CHECK(app.editor.art.color_set()->colors[1] == rgb(0x102030));

  const Id own = app.editor.art.chosen.color_set;
  Id hero;
  for_each_entity(*app.editor.map(), [&](const Layer&, const Entity& entity) {
    hero = entity.type == "hero" ? entity.id : hero;
  });
  app.key("Alt+1");
  app.editor.select({hero});
  app.settle();
  pick(app, "field colors", "set Day 2");
  CHECK(color_set_uses(app.editor.world(), own).size() == 1);
  CHECK(first_frame(app.editor.world()) != before);
  CHECK(first_frame(through_pack(app.editor.world())) == first_frame(app.editor.world()));
}

TEST_CASE("a map's look recolors true-color art too, and a screen of few shades shows no others") {
  const Scratch scratch;
  Driver app(open_sea());
  drop_files(app.editor, {scratch.write("tiles.png", spaced_sheet(rgb(0xF02010), white))});
  app.settle();
  app.key("Enter");
  app.click(app.cell({4, 4}));
  app.key("Alt+2");
  pick(app, "color set", "set Green screen");
  app.click(app.widget("as look"));
  const std::vector<Color> shades = app.editor.art.color_set()->colors;
  const Canvas green = whole_map(app.editor.world());
  CHECK(std::all_of(green.pixels.begin(), green.pixels.end(), [&](Color color) {
    return color.a == 0 || std::count(shades.begin(), shades.end(), color);
  }));
  check_it_is_kept(app, scratch / "world");
}

TEST_CASE("a tile gets looks, a limit and joining pieces, and painting honors them") {
  const Scratch scratch;
  Driver app(open_sea());
  begin_tileset(app);
  fill_with(app, 7);
  app.click(app.widget("tab Tile"));
  pick(app, "add look", "set Moss hero");
  enter(app, "tile limit", "1");
  app.click(app.widget("tile turns"));
  app.key("Alt+1");
  app.click(app.widget("look 1"));
  app.key("Z");
  app.click(app.cell({4, 4}));
  app.drag(app.cell({6, 6}), app.cell({9, 6}));
  app.settle();
  CHECK(ground_of(*app.editor.map()).get({9, 6}) == Cell::of(1, 0, flip_none, 1));
  CHECK(ground_of(*app.editor.map()).get({4, 4}).slot() != 1);
  CHECK(ground_of(*app.editor.map()).get({7, 6}) == Cell::of(0, island::water));
  CHECK(app.pixel(app.cell({9, 6})) == find_color_set(app.editor.world(), "moss"_id)->colors[7]);

  app.key("Alt+2");
  enter(app, "tile limit", "3");
  app.key("Alt+1");
  app.drag(app.cell({2, 2}), app.cell({8, 2}));
  CHECK(ground_of(*app.editor.map()).get({3, 2}).slot() == 1);
  CHECK(ground_of(*app.editor.map()).get({4, 2}).slot() == 0);
  CHECK(last_notice(app) == doctest::Contains("at most 3"));

  // Five pieces and the two sheets that are cut from one picture must draw the same outline.
  app.key("Alt+2");
  const Canvas square = whole_map(app.editor.world());
  app.click(app.widget("join 4"));
  const Canvas rounded = whole_map(app.editor.world());
  CHECK(rounded != square);
  for (const size_t count : {16, 47}) {
    app.click(app.widget(cat("join ", count)));
    CHECK(app.editor.art.tileset()->tiles.size() == count);
    CHECK(whole_map(app.editor.world()) == rounded);
  }
  check_it_is_kept(app, scratch / "world");
}

TEST_CASE("every neighborhood has its place on a joining sheet") {
  for (const size_t size : {side_sheet_size, blob_sheet_size}) {
    std::set<size_t> places;
    for (unsigned pattern = 0; pattern <= all_joined; ++pattern) places.insert(join_place(size, pattern));
    CHECK(places.size() == size);
    for (size_t place = 0; place < size; ++place) CHECK(join_place(size, join_pattern(size, place)) == place);
  }
  CHECK(join_place(side_sheet_size, 0032) == 1 + 8);
}

TEST_CASE("an indexed sheet follows its file until it is drawn on, and the file is never written") {
  const Scratch scratch;
  const Color red = rgb(0xF00000);
  const Color blue = rgb(0x0000F0);
  const Path file = scratch.write("sheet.png", spaced_sheet(red, blue));
  Driver app(open_sea());
  drop_files(app.editor, {file});
  app.settle();
  for (const auto& [across, number] : {std::pair(0.25F, "1"), {0.75F, "2"}}) {
    app.click(app.widget("sheet gaps", across));
    app.key("Ctrl+A");
    app.type(number);
  }
  app.click(app.widget("Indexed, with a new color set"));
  app.click(app.widget("confirm"));
  app.click(app.cell({4, 4}));
  app.key("Alt+2");
  CHECK(app.editor.art.tileset()->tile_count == 2);
  CHECK(app.editor.art.color_set()->colors == std::vector{red, blue});
  enter(app, "hex", "00ff00");
  app.drag(app.widget("swatch 0"), app.widget("swatch 1"));
  CHECK(index_at(app, {0, 0}) == 2);
  check_it_is_kept(app, scratch / "world");

  const std::string swapped = spaced_sheet(blue, red);
  ok(write_file(file, swapped));
  app.wait(4);
  CHECK(index_at(app, {0, 0}) == 1);
  app.command("export tileset");
  choose_file(app, scratch / "out.png");
  CHECK(ok(read_file(scratch / "out.png")) == spaced_sheet(blue, rgb(0x00FF00)));

  app.click(on_easel(app, {5, 5}));
  CHECK(last_notice(app) == doctest::Contains("its own copy of sheet.png"));
  CHECK(app.editor.art.tileset()->sheet.file.empty());
  app.key("Ctrl+S");
  app.settle();
  CHECK(ok(read_file(file)) == swapped);
}

TEST_CASE("true-color art takes any color, and pixels pasted from indexed art keep theirs") {
  const Scratch scratch;
  const Path file = scratch.write("sheet.png", encode_png({{16, 16}, {}, std::vector(256, white)}));
  Driver app(open_sea());
  begin_tileset(app);
  app.click(app.widget("swatch 7"));
  app.click(on_easel(app, {2, 0}));
  const Color copied = app.editor.art.color_set()->colors[7];
  app.key("Ctrl+A");
  app.key("Ctrl+C");
  drop_files(app.editor, {file});
  app.settle();
  app.key("Enter");
  app.settle();
  ok(write_file(file, encode_png({{16, 48}, {}, std::vector(768, white)})));
  app.wait(4);
  app.click(app.widget("uncut tiles"));
  app.click(app.widget("art tile 2"));
  enter(app, "hex", "12345680");
  app.click(on_easel(app, {1, 0}));
  app.key("Ctrl+Shift+V");
  const std::vector<Color> pixels = easel_picture(app).colors;
  CHECK(std::vector(pixels.begin(), pixels.begin() + 3) == std::vector{white, rgb(0x123456, 0x80), copied});
  CHECK(tile_picture(*app.editor.art.tileset(), 1).colors == std::vector(256, white));
  app.key("Alt+1");
  app.click(app.cell({4, 4}));
  check_it_is_kept(app, scratch / "world");
}

TEST_CASE("kinds and variants are edited, and what is in use is not deleted") {
  Driver app(open_sea());
  begin_tileset(app);
  app.click(app.widget("tab Tile"));
  app.click(app.widget("add variant"));
  enter(app, "weight 1", "5");
  CHECK(app.editor.art.tile().variants == std::vector<Variant>{{0, 1}, {1, 5}});
  app.click(app.widget("duplicate_tile"));
  CHECK(app.editor.art.tile().variants == std::vector<Variant>{{2, 1}, {3, 5}});
  app.click(app.widget("delete_tile"));
  CHECK(app.editor.art.tileset()->tiles.size() == 2);

  app.click(app.widget("tab Tileset"));
  app.click(app.widget("add kind"));
  app.click(app.widget("kind kind"));
  app.click(app.widget("behavior solid"));
  app.editor.art.change_tile("Set kind", [](Tile& tile) { tile.kind = "kind"; });
  enter(app, "kind name", "lava");
  CHECK(app.editor.art.tile().kind == "lava");
  CHECK(find_tile_kind(app.editor.world(), "lava")->solid);

  app.key("Alt+1");
  app.click(app.cell({4, 4}));
  app.key("Alt+2");
  app.command("delete or reset tileset");
  CHECK(last_notice(app) == doctest::Contains("The map \"Sea\" uses this tileset"));
  CHECK(app.editor.world().tilesets.size() == 1);
}

TEST_CASE("the inspector sets the game's tile size") {
  Driver app({sample_world()}, {1440, 1400});
  app.click(app.widget("tab Inspector"));
  enter(app, "tile size", "96");
  CHECK(through_pack(app.editor.world()).tile_size == 96);
}

TEST_CASE("palettes come in by a drop and go out again in each format") {
  const Scratch scratch;
  Driver app(open_sea());
  drop_files(app.editor, {scratch.write("a.GPL",
                                        "\xEF\xBB\xBFGIMP Palette\r\nName: Dusk\r\nColumns: 2\r\n# "
                                        "two\r\n\r\n  1 2 3\tink\r\n255 0 9\r\n")});
  app.settle();
  CHECK(app.editor.art.color_set()->name == "Dusk");
  CHECK(app.editor.art.color_set()->colors == std::vector{rgb(0x010203), rgb(0xFF0009)});
  const ColorSet& day = *find_color_set(builtin_library(), "day"_id);
  for (const std::string name : {"day.gpl", "day.hex", "day.png"}) {
    ok(write_palette(scratch / name, day));
    CHECK(ok(read_palette(scratch / name)).colors == day.colors);
  }
  CHECK(refusal(read_palette(scratch.write("b.gpl", "GIMP Palette\n1 2 256\n"))) ==
        doctest::Contains("line 2"));
  CHECK(refusal(read_palette(scratch.write("c.hex", "\n"))) == doctest::Contains("no colors"));

  Image shades = blank_image({256, 1}, false);
  for (size_t i = 0; i < 256; ++i) shades.colors[i] = rgb(i << 8);
  CHECK(main_colors(shades, 4) == std::vector{rgb(0x002000), rgb(0x006100), rgb(0x00A100), rgb(0x00E000)});
}

TEST_CASE("a sprite string is pasted as an animated tile and copied back") {
  Driver app(open_sea());
  begin_tileset(app);
  Image strip = blank_image({32, 16}, true);
  for (size_t i = 0; i < strip.indices.size(); ++i) strip.indices[i] = i / 13 % 5;
  const std::string text = app.clipboard = ok(sprite_string(strip));
  CHECK(text.starts_with("32LAXMdY"));
  app.command("paste sprite string");
  CHECK(app.editor.art.tile().frames.size() == 2);
  app.clipboard.clear();
  app.command("copy as sprite string");
  CHECK(app.clipboard == text);
  CHECK(refusal(read_sprite_string("16L~")) == doctest::Contains("character 4"));
  CHECK(refusal(read_sprite_string("16L")) == doctest::Contains("whole rows"));
}

}  // namespace skerry::test
