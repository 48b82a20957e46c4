#pragma once

#include <cmath>

#include "shared/world/island.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/driver.hpp"

namespace skerry::bench {

/// The editor at 1920 x 1080, with a brush of sand in hand.
struct Desk : test::Driver {
  explicit Desk(World world) : Desk(Opened{std::move(world)}, {}) {}
  Desk(Opened opened, std::string state_folder)
      : Driver(std::move(opened), {1920, 1080}, std::move(state_folder), false) {
    take_brush();
    move_to(widget("viewport"));
  }

  void take_brush() {
    editor.choose_layer(editor.map()->layers.front()->id);
    editor.use_stamp(stamp_of(TileRef{island::tileset, island::sand}));
    editor.use_tool(Tool::brush);
    editor.options.size = 8;
  }

  double timed_frame() {
    return seconds_for([&] { frame(); });
  }

  /// The time of the frame in which a key goes down.
  double timed_key(ImGuiKey key) {
    ImGui::GetIO().AddKeyEvent(key, true);
    const double seconds = timed_frame();
    ImGui::GetIO().AddKeyEvent(key, false);
    frame();
    return seconds;
  }

  /// The time of each frame of a drag in wide loops, at about 1,200 pixels a second.
  std::vector<double> timed_drag(ImGuiMouseButton button, int frames) {
    const ImVec2 middle = widget("viewport");
    move_to(middle);
    std::vector<double> times;
    for (int i = 0; i <= frames; ++i) {
      const auto turn = static_cast<float>(i) / 20;
      ImGui::GetIO().AddMousePosEvent(middle.x + 450 * std::sin(turn),
                                      middle.y + 350 * std::sin(turn * 0.77F));
      if (i == 0 || i == frames) ImGui::GetIO().AddMouseButtonEvent(button, i == 0);
      times.push_back(timed_frame());
    }
    return times;
  }

  std::vector<double> timed_stroke(int frames) {
    const uint64_t before = editor.document.revision();
    std::vector<double> times = timed_drag(ImGuiMouseButton_Left, frames);
    require(editor.document.revision() != before, "the stroke changed nothing");
    return times;
  }
};

}  // namespace skerry::bench
