#include "editor/formats/editions/editions.hpp"
#include "shared/pack/link.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

/// The pack's bytes, once the edits have paused and it has been weighed.
size_t weighed(Driver& app) {
  app.frame();
  app.wait(6);
  app.settle();
  REQUIRE(app.editor.weighing.current());
  return static_cast<size_t>(app.editor.weighing.outcome()->bytes);
}

TEST_CASE("the Budget panel follows the edits, and holds them to the designer's limit") {
  Driver app(open_sea());
  const size_t empty = weighed(app);
  app.drag(app.cell({8, 8}), app.cell({25, 19}));
  CHECK_FALSE(app.editor.weighing.current());
  CHECK(weighed(app) > empty);
  CHECK(weighed(app) == ok(encode_pack(app.editor.world())).size());
  app.click(app.widget("budget figure"));
  app.settle();
  CHECK(app.shows("part map Sea"));
  CHECK_FALSE(app.editor.weighing.over_budget());
  app.click(app.widget("budget limit"));
  app.key("Ctrl+A");
  app.type("12");
  app.key("Enter");
  CHECK(app.editor.world().budget == 12);
  CHECK(app.editor.weighing.over_budget());
}

TEST_CASE("an edition's maps are picked and ordered in the Budget panel, and its link has them") {
  World world = two_seas();
  append_map(world, sea_map("Spare"));
  Driver app({world});
  app.command("Budget and Editions");
  const size_t whole = weighed(app);
  for (const char* widget : {"add edition", "pick Spare", "raise Reef"}) {
    app.click(app.widget(widget));
    app.settle();
  }
  CHECK(app.editor.world().editions.at(0).maps == std::vector{"reef"_id, "cove"_id});
  CHECK(weighed(app) < whole);
  app.click(app.widget("ship Copy link"));
  app.settle();
  const World shared = ok(decode_pack(ok(pack_from_link(app.clipboard)), world.library));
  REQUIRE(shared.maps.size() == 2);
  CHECK(shared.maps[0]->name == "Reef");
  for (int step = 0; step < 3; ++step) app.key("Ctrl+Z");
  CHECK(weighed(app) == whole);
}

}  // namespace
}  // namespace skerry::test
