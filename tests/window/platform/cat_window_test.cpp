// A platform level through the real interface.

#include "tests/support/rooms.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

TEST_CASE("platform: a designer paints a door, sees the finding go, and wins with the keys") {
  Driver app({room_world({"........", "........", "........", "H..X....", "XXXXXXXX"})});
  app.settle();
  REQUIRE(app.editor.checking.outcome()->report.findings.size() == 1);
  CHECK(app.editor.checking.outcome()->report.findings[0].code == "no-door");
  app.editor.use_stamp(stamp_of({platform::tileset, static_cast<int>(platform::Block::door)}));
  app.click(app.cell({7, 3}));
  app.settle();
  CHECK(app.editor.checking.outcome()->report.findings.empty());

  app.key("F5");
  const auto play = [&]() -> const Play& { return app.editor.playtest.timeline()->game().play(); };
  app.screen.game_key("ArrowRight", true, false);
  for (int frame = 0; frame < 70; ++frame) app.frame();
  CHECK_FALSE(play().won());
  app.play_key("Space", 70);
  CHECK(play().won());
}

}  // namespace
}  // namespace skerry::test
