#include "tests/support/driver.hpp"
#include "tests/unit/steps/puzzles.hpp"

namespace skerry::test {
namespace {

TEST_CASE("steps: a puzzle is painted, turned, erased, checked and played") {
  Driver app({walled_puzzle({"O----F"})});
  const auto text = [&] { return ok(puzzle_text(app.editor.world())); };
  const auto status = [&] {
    app.settle();
    return app.editor.checking.outcome()->report.solution.status;
  };
  app.click(app.widget("chain start"));
  app.click(app.cell({1, 0}));
  CHECK(status() == SolveStatus::unsolvable);
  app.key("Z");
  app.click(app.cell({1, 0}));
  app.click(app.cell({2, 0}));
  app.click(app.widget("flag"));
  app.click(app.cell({3, 0}));
  app.key("E");
  app.click(app.cell({2, 0}));
  CHECK(text() == "OCx-F-2N138");
  CHECK(app.editor.map()->layers.front()->cells.get({2, 0}) == steps::tile_of({}));
  CHECK(status() == SolveStatus::solved);
  app.key("F5");
  app.play_key("ArrowRight", 60);
  CHECK(app.editor.playtest.timeline()->game().play().won());
}

TEST_CASE("steps: Paste Link opens a level's URL") {
  Driver app({puzzle("OF")});
  app.clipboard = "https://example.org/index.html?level=O-3EJF";
  app.command("Paste Link");
  app.settle();
  CHECK(ok(puzzle_text(app.editor.world())) == "O-3EJF");
}

}  // namespace
}  // namespace skerry::test
