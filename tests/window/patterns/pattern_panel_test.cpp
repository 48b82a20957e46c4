#include "editor/session/actions.hpp"
#include "shared/world/island.hpp"
#include "shared/world/meanings.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry {
namespace {

using namespace test;

/// Through the panel, makes a rule that puts a barrier three cells under sand with no sand below it.
void make_shore_rule(Driver& app) {
  app.command("Add Pattern Layer");
  app.click(app.widget("tab Patterns"));
  app.settle();
  for (const char* name : {"pen sand", "test 0,0"}) app.click(app.widget(name));
  app.click(app.widget("test 0,1"), ImGuiMouseButton_Right);
  app.editor.use_stamp(stamp_of({island::tileset, island::barrier}));
  app.click(app.widget("add result"));
  app.editor.change("Move result").pattern_sets[0].edit().rules[0].results[0].tiles[0].cell = {0, 3};
  app.editor.use_stamp(stamp_of({island::tileset, island::sand}));
  app.settle();
}

bool solid_at(const Driver& app, Point cell) {
  const TileKind* kind = Meanings(app.editor.world(), *app.editor.map()).at(*app.editor.map(), cell).kind;
  return kind && kind->solid;
}

/// Whether the viewport, which redraws only what it finds changed, shows what a fresh drawing does.
bool viewport_is_fresh(Driver& app) {
  const auto sample = [&] {
    app.settle();
    std::vector<Color> colors(size_t{20} * 15);
    for (int i = 0; i < std::ssize(colors); ++i) colors[i] = app.pixel(app.cell({i % 20, i / 20}));
    return colors;
  };
  app.move_to(app.widget("tab Layers"));
  const std::vector<Color> shown = sample();
  for (int i = 0; i < 2; ++i) {
    app.editor.tuning.false_color = i == 0;
    app.frame();
  }
  return sample() == shown;
}

TEST_CASE("a rule made in the panel derives walls from the next stroke, and undo takes each step back") {
  Driver app(open_sea({20, 15}));
  const World start = app.editor.world();
  make_shore_rule(app);
  app.drag(app.cell({4, 4}), app.cell({9, 4}));
  CHECK(tile_at(app, {6, 4}) == island::sand);
  CHECK(solid_at(app, {6, 7}));
  CHECK(viewport_is_fresh(app));

  REQUIRE(app.shows("chance"));
  app.click(app.widget("chance", 0.01F));
  CHECK(!solid_at(app, {6, 7}));
  CHECK(viewport_is_fresh(app));
  app.key("Ctrl+Z");
  CHECK(solid_at(app, {6, 7}));
  app.editor.go_to_step(0);
  app.settle();
  CHECK((app.editor.world() == start));
}

TEST_CASE("the rule under the mouse is lit on the map only while its panel shows") {
  Driver app(open_sea({20, 15}));
  make_shore_rule(app);
  app.move_to(app.widget("rule 1"));
  CHECK(app.screen.context().spotlit_rule.first != Id{});
  app.key("Alt+2");
  CHECK(app.screen.context().spotlit_rule.first == Id{});
}

TEST_CASE("the viewport keeps derived tiles right through previews, fill, move, paste and undo") {
  Driver app(open_sea({20, 15}));
  make_shore_rule(app);
  const Color sea = app.pixel(app.cell({5, 8}));
  app.move_to(app.cell({5, 5}));
  app.settle();
  CHECK(app.pixel(app.cell({5, 8})) != sea);
  CHECK(viewport_is_fresh(app));

  app.drag(app.cell({2, 2}), app.cell({5, 2}));
  app.editor.use_tool(Tool::select_rectangle);
  app.drag(app.cell({1, 1}), app.cell({6, 3}));
  app.key("Ctrl+X");
  CHECK(!solid_at(app, {3, 5}));
  CHECK(viewport_is_fresh(app));
  app.move_to(app.cell({12, 6}));
  app.key("Ctrl+V");
  CHECK(viewport_is_fresh(app));
  app.editor.select({});
  app.editor.use_tool(Tool::fill);
  app.click(app.cell({0, 14}));
  CHECK(viewport_is_fresh(app));
  for (int i = 0; i < 3; ++i) {
    app.key("Ctrl+Z");
    CHECK(viewport_is_fresh(app));
  }
  CHECK(solid_at(app, {3, 5}));
}

TEST_CASE("rules are added, reordered, found from the map, deleted and turned into tiles") {
  Driver app(open_sea({20, 15}));
  make_shore_rule(app);
  app.click(app.cell({4, 4}));
  const auto rules = [&] { return app.editor.world().pattern_sets[0]->rules; };
  const PatternRule shore = rules()[0];
  for (const char* name : {"Add a rule", "Try the rule earlier", "Find the rule behind a tile"}) {
    app.click(app.widget(name));
    app.settle();
  }
  CHECK((rules()[1] == shore));
  app.click(app.cell({4, 7}));
  app.click(app.widget("Duplicate the rule"));
  app.settle();
  CHECK((rules()[2].tests == shore.tests && rules()[2].key != shore.key));
  app.click(app.widget("Delete the rule"));
  app.settle();
  CHECK(rules().size() == 2);

  app.click(app.widget("layer Patterns"));
  app.command("Turn Patterns into Tiles");
  app.command("Remove Unused Pattern Sets");
  CHECK(app.editor.world().pattern_sets.empty());
  CHECK(solid_at(app, {4, 7}));
  ok(validate(app.editor.world()));
}

}  // namespace
}  // namespace skerry
