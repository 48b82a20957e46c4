#include "editor/rules/levels.hpp"
#include "shared/world/island.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

Opened beach() {
  Opened opened = open_sea({15, 9});
  opened.world.maps[0].edit().layers[0].edit().cells.fill({1, 4, 12, 1}, Cell::of(0, island::sand));
  return opened;
}

void place_new_type(Driver& app, const std::string& name, Point cell) {
  app.command("Entity Types");
  app.click(app.widget("new type"));
  app.frame();
  app.key("Ctrl+A");
  app.type(name);
  app.key("Enter");
  app.key("Escape");
  place(app, name, cell);
  app.click(app.widget("tab Inspector"));
}

SolveStatus verdict(Driver& app) {
  app.wait(1);
  app.settle();
  return app.editor.checking.outcome()->report.solution.status;
}

TEST_CASE("adventure window: a gate, a plate that is wired to it and a goal make a game") {
  Driver app(beach(), {1440, 1200});
  place(app, "hero", {1, 4});
  place_new_type(app, "flag", {11, 4});
  app.click(app.widget("behavior goal"));
  CHECK(verdict(app) == SolveStatus::solved);
  place_new_type(app, "gate", {8, 4});
  app.click(app.widget("behavior solid"));
  CHECK(verdict(app) == SolveStatus::unsolvable);

  place_new_type(app, "plate", {4, 4});
  app.click(app.widget("add wire"));
  app.click(app.widget("pick"));
  app.click(app.cell({8, 4}));
  CHECK(verdict(app) == SolveStatus::solved);
  CHECK(app.editor.checking.outcome()->report.findings.empty());

  app.key("F5");
  app.play_key("ArrowRight", 110);
  CHECK(app.editor.playtest.timeline()->game().play().won());
}

TEST_CASE("adventure window: a run through a cave of step puzzles is saved, and holds") {
  Driver app(beach());
  place(app, "hero", {1, 4});
  app.editor.options.cave_rules = "steps";
  place(app, "cave", {3, 4});
  REQUIRE(app.editor.world().maps.size() == 2);
  CHECK(verdict(app) == SolveStatus::solved);

  app.key("F5");
  app.play_key("ArrowRight", 20);
  app.play_key("KeyC", 5);
  REQUIRE(app.editor.map()->rules == "steps");
  for (const char letter : solve_map(app.editor.world(), app.editor.map_id()).inputs) {
    app.play_key(letter == 'U'   ? "ArrowUp"
                 : letter == 'D' ? "ArrowDown"
                 : letter == 'L' ? "ArrowLeft"
                                 : "ArrowRight",
                 2);
    app.play_key("KeyC", 28);
  }
  app.play_key("KeyC", 200);
  REQUIRE(app.editor.playtest.timeline()->game().play().won());
  app.editor.playtest.save_replay();
  CHECK(verdict(app) == SolveStatus::solved);
  CHECK(app.editor.checking.outcome()->report.replays.at(0).won);
}

}  // namespace
}  // namespace skerry::test
