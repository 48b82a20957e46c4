#include "editor/rules/bricks/bricks_tools.hpp"
#include "tests/unit/bricks/sketched_level.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::bricks {
namespace {

using test::Driver;

Level level_in(const Driver& app) { return read_level(app.editor.world(), *app.editor.map()); }

TEST_CASE("bricks: a level is painted, walled and given a seed with the ordinary tools") {
  Driver app({world_with({})});
  app.editor.use_stamp(stamp_of({brick_tileset, 0}));
  app.frame();
  app.click(app.widget("4"));
  app.click(app.cell({1, 1}));
  app.click(app.cell({12, 6}));
  app.click(app.widget("field seed", 0.1F));
  app.type("3");
  app.key("Enter");
  app.click(app.widget("tab Things"));
  app.click(app.widget("brick_wall"));
  app.drag(app.cell({6, 2}), (app.cell({8, 4}) + app.cell({9, 5})) / 2);
  app.settle();
  CHECK(level_in(app) ==
        sketched({"", ".4", "", "", "", "", "............4"}, {.seed = 3, .walls = {{6, 2, 3, 3}}}));
  CHECK(app.editor.checking.outcome()->report.solution.status == SolveStatus::solved);
}

TEST_CASE("bricks: in a play test the mouse drags bricks, and the map stays as it was") {
  Driver app({world_with(sketched({"", ".44"}, {.shuffled = false}))});
  const World before = app.editor.world();
  app.key("F5");
  app.frame();
  app.move_to(app.cell({2, 1}));
  app.press();
  app.frame();
  app.move_to(app.cell({12, 4}));
  app.release();
  app.frame();
  app.frame();
  CHECK(app.editor.playtest.timeline()->game().play().won());
  CHECK(app.editor.world() == before);
}

}  // namespace
}  // namespace skerry::bricks
