#include "editor/session/templates.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

std::vector<float> drawn_points() {
  std::vector<float> points;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawVert& vertex : list->VtxBuffer)
      points.insert(points.end(), {vertex.pos.x, vertex.pos.y});
  }
  return points;
}

TEST_CASE("at rest, no panel flickers at any height of the window") {
  Driver app({sample_world()}, {1440, 900}, {}, false);
  SUBCASE("tiles and the generator") {}
  SUBCASE("things and seeds") {
    app.click(app.widget("tab Things"));
    app.click(app.widget("tab Seeds"));
  }
  SUBCASE("art") { app.key("Alt+2"); }
  SUBCASE("sound") { app.key("Alt+3"); }
  app.move_to({-1, -1});
  app.settle();
  std::string flickering;
  for (int height = 500; height < 1100; height += 8) {
    ImGui::GetIO().DisplaySize.y = static_cast<float>(height);
    app.settle();
    const std::vector<float> before = drawn_points();
    app.frame();
    if (drawn_points() != before) flickering += std::to_string(height) + " ";
  }
  CHECK(flickering == "");
}

}  // namespace
}  // namespace skerry::test
