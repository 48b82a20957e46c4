// What an import approximated or missed.

#include "editor/ui/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

class ReportForm : public Form {
 public:
  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Import Report", {640, 400}, open)) return;
    paragraph("These parts were missing or approximated. File > Import Report brings this back.");
    ImGui::BeginChild("notes", {0, -ImGui::GetFrameHeightWithSpacing()});
    draw_report(ui.editor);
    ImGui::EndChild();
    if (accent_button("Close", {px(96), 0}) ||
        (!ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGuiKey_Enter)))
      open = false;
    ui.mark("close report");
    ImGui::SameLine();
    if (ImGui::Button("Copy", {px(96), 0})) {
      std::string all;
      for (const std::string& note : ui.editor.filing.report()) all += note + "\n";
      ui.editor.host.set_clipboard(all);
    }
    ui.mark("copy report");
    ImGui::EndPopup();
  }
};

}  // namespace

void draw_report(const Editor& editor) {
  constexpr size_t most = 200;
  const std::vector<std::string>& notes = editor.filing.report();
  for (size_t i = 0; i < std::min(notes.size(), most); ++i) {
    ImGui::Bullet();
    paragraph(notes[i], theme::text);
  }
  if (notes.size() > most) paragraph(cat("And ", notes.size() - most, " more."));
}

std::unique_ptr<Form> report_form() { return std::make_unique<ReportForm>(); }

}  // namespace skerry
