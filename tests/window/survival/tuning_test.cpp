#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {

TEST_CASE("survival: an island is tuned with its hand edits kept, checked, and played") {
  Driver app({generated(preset_recipe("survival", "Islet", 1))});
  place(app, "portal", {1, 1});
  const size_t ruins = things_of(*app.editor.map(), "ruin").size();
  app.click(app.widget("tab Generator"));
  app.click(app.widget("slider width", 0.1F));
  app.settle();
  CHECK(app.editor.map()->rules == "survival");
  CHECK(things_of(*app.editor.map(), "ruin").size() > ruins);
  REQUIRE(app.editor.checking.current());
  const std::vector<Finding> findings = app.editor.checking.outcome()->report.findings;
  REQUIRE(findings.size() == 1);
  CHECK((findings[0].code == "portal-unreachable" && findings[0].cell == Point{1, 1}));

  app.key("F5");
  app.play_key("Space", 3);
  CHECK(recording_text(app.editor.playtest.timeline()->recording()) == "A");
}

}  // namespace skerry::test
