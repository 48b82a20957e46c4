// The dialog that sets up Run My Game and shows its output.

#include "editor/ui/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

class LaunchForm : public Form {
 public:
  explicit LaunchForm(const World& world) : command_(world.run_command), export_(world.run_export) {}

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Run My Game", {680, 480}, open)) return;
    Launch& launch = ui.editor.launch;
    property("Export to");
    ImGui::InputTextWithHint("##export", "such as ../game/level.tmj; leave it empty to save instead",
                             &export_);
    ui.mark("game export");
    property("Then run");
    if (ImGui::IsWindowAppearing() && command_.empty()) ImGui::SetKeyboardFocusHere();
    ImGui::InputTextWithHint("##command", "such as ./my-game \"$SKERRY_FILE\"", &command_);
    ui.mark("game command");
    paragraph(
        "The extension picks the format. Paths and the command start in the project's folder, or the Tiled "
        "map's. \"$SKERRY_FILE\" is the file that was written, and \"$SKERRY_MAP\" the open map's name.");
    draw_output(ui, launch);
    if (confirm_buttons(ui, "Run", open, !trimmed(command_).empty()) && launch.set_up(command_, export_)) {
      open = false;
      launch.run();
    }
    ImGui::EndPopup();
  }

 private:
  static void draw_output(Context& ui, Launch& launch) {
    heading("Output");
    if (launch.running()) {
      if (ImGui::SmallButton("Stop")) launch.stop();
      ui.mark("stop game");
      ImGui::SameLine();
    }
    paragraph(launch.status().empty() ? "It has not run yet." : launch.status(),
              launch.failed() ? theme::bad : theme::quiet);
    ImGui::BeginChild("output", {0, -ImGui::GetFrameHeightWithSpacing() - px(10)}, ImGuiChildFlags_FrameStyle,
                      ImGuiWindowFlags_HorizontalScrollbar);
    text(launch.output());
    if (ImGui::GetScrollY() >= ImGui::GetScrollMaxY()) ImGui::SetScrollHereY(1);
    ImGui::EndChild();
  }

  std::string command_;
  std::string export_;
};

}  // namespace

std::unique_ptr<Form> launch_form(const Editor& editor) {
  return std::make_unique<LaunchForm>(editor.world());
}

}  // namespace skerry
