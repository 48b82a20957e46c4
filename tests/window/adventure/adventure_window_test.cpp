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

TEST_CASE("adventure window: a map snaps to another, shows beside it, and opens with a click") {
  Opened opened = beach();
  append_map(opened.world, sea_map("east"_id, "East", {15, 9}));
  Driver app(opened);
  app.command("World View");
  app.settle();
  const ImVec2 grip = app.widget("viewport", 0.8F);
  const float gap = 128 * static_cast<float>(app.editor.viewpoint().zoom);
  app.drag(grip, {grip.x - gap + 6, grip.y + 4});
  CHECK(app.editor.world().maps[1]->place == Point{240, 0});

  app.editor.open_map("sea"_id);
  app.settle();
  const World before = app.editor.world();
  app.click(app.cell({15, 4}));
  CHECK(app.editor.map_id() == "east"_id);
  CHECK(app.editor.world() == before);
}

TEST_CASE("adventure window: a tile becomes a pickup, and collecting it wins") {
  Driver app(beach(), {1440, 1200});
  place(app, "hero", {1, 4});
  app.click(app.widget("tab Tiles"));
  app.click(app.widget("shells"));
  app.click(app.cell({6, 4}));
  app.click(app.widget("tile behaviors"));
  app.click(app.widget("new kind"));
  app.click(app.widget("behavior pickup"));
  app.click(app.widget("tab Game"));
  REQUIRE(app.shows("item name 1"));
  app.editor.change("Set what wins").victory = {Quest::count, "shells", 2};
  CHECK(verdict(app) == SolveStatus::unsolvable);
  app.click(app.cell({9, 4}));
  CHECK(verdict(app) == SolveStatus::solved);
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
