#include "editor/ui/dialogs.hpp"

#include <imgui_internal.h>

#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

std::unique_ptr<Form> form_for(Dialog dialog, Editor& editor) {
  switch (dialog) {
    case Dialog::palette: return command_palette();
    case Dialog::shortcuts: return shortcut_sheet();
    case Dialog::new_world: return new_world_form();
    case Dialog::new_map: return new_map_form(editor);
    case Dialog::resize_map: return editor.map() ? resize_form(*editor.map()) : nullptr;
    case Dialog::shift_map: return shift_form();
    case Dialog::entity_types: return types_form(editor);
    case Dialog::meanings: return editor.map() ? meanings_form(editor) : nullptr;
    case Dialog::inventory: return inventory_form();
    case Dialog::new_tileset: return new_tileset_form(editor);
    case Dialog::import_sheet: return import_sheet_form();
    case Dialog::cover: return cover_form(editor);
    case Dialog::about: return about_form();
    case Dialog::report: return report_form();
    case Dialog::launch: return launch_form(editor);
    case Dialog::none: break;
  }
  return nullptr;
}

/// Returns whether it was answered.
bool draw_question(Context& ui) {
  const Question question = ui.editor.questions.front();
  bool open = true;
  std::optional<size_t> answer;
  if (begin_dialog(question.title.c_str(), {480, 0}, open)) {
    paragraph(question.text, theme::text);
    ImGui::Dummy({0, px(8)});
    for (size_t i = 0; i < question.answers.size(); ++i) {
      const char* label = question.answers[i].label.c_str();
      const ImVec2 size(std::max(px(96), ImGui::CalcTextSize(label).x + px(24)), 0);
      if (i > 0) flow(size.x);
      if (i == 0 ? accent_button(label, size) : ImGui::Button(label, size)) answer = i;
      ui.mark(cat("answer ", label));
    }
    if (!ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGuiKey_Enter, false)) answer = 0;
    ImGui::EndPopup();
  }
  if (!open) answer = question.answers.size() - 1;
  if (answer) ui.editor.answer(*answer);
  return answer.has_value();
}

}  // namespace

bool begin_dialog(const char* title, ImVec2 size, bool& open) {
  const ImVec2 room = ImGui::GetMainViewport()->Size - ImVec2(px(24), px(24));
  if (!ImGui::IsPopupOpen(title)) ImGui::OpenPopup(title);
  ImGui::SetNextWindowPos(ImGui::GetMainViewport()->GetCenter(), ImGuiCond_Always, {0.5F, 0.5F});
  ImGui::SetNextWindowSize({std::min(px(size.x), room.x), std::min(px(size.y), room.y)});
  ImGui::SetNextWindowSizeConstraints({0, 0}, room);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {px(16), px(12)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(16), px(8)});
  const bool shown =
      ImGui::BeginPopupModal(title, &open, ImGuiWindowFlags_NoMove | ImGuiWindowFlags_NoResize);
  ImGui::PopStyleVar(2);
  const bool on_top = shown && !ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopupId);
  if (on_top && !ImGui::IsWindowAppearing() && ImGui::IsKeyPressed(ImGuiKey_Escape, false)) open = false;
  return shown;
}

bool confirm_buttons(Context& ui, const char* label, bool& open, bool enabled) {
  const float width = std::max(px(96), ImGui::CalcTextSize(label).x + px(28));
  ImGui::Dummy({0, px(4)});
  ImGui::SetCursorPosX(ImGui::GetCursorPosX() + ImGui::GetContentRegionAvail().x - width - px(96) -
                       ImGui::GetStyle().ItemSpacing.x);
  ImGui::BeginDisabled(!enabled);
  const bool entered = !ImGui::IsWindowAppearing() && (ImGui::IsKeyPressed(ImGuiKey_Enter, false) ||
                                                       ImGui::IsKeyPressed(ImGuiKey_KeypadEnter, false));
  const bool confirmed = accent_button(label, {width, 0}) || (enabled && entered);
  ImGui::EndDisabled();
  ui.mark("confirm");
  ImGui::SameLine();
  if (ImGui::Button("Cancel", {px(96), 0})) open = false;
  return confirmed;
}

void Dialogs::draw(Context& ui) {
  Editor& editor = ui.editor;
  if (editor.file_request)
    file_ = file_form(*std::exchange(editor.file_request, std::nullopt), system_dialog);
  if (std::exchange(kind_, editor.dialog) != editor.dialog) form_ = form_for(kind_, editor);
  bool open = true;
  if (!editor.questions.empty()) {
    open = !draw_question(ui);
  } else if (file_) {
    file_->draw(ui, open);
    if (!open) file_.reset();
  } else if (form_) {
    form_->draw(ui, open);
    if (!open && editor.dialog == kind_) editor.dialog = Dialog::none;
    if (!open) kind_ = Dialog::none;
    if (!open) form_.reset();
  } else {
    editor.dialog = Dialog::none;
    open = !showing_;
  }
  showing_ = !editor.questions.empty() || file_ || form_;
  if (!open && ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) ImGui::ClosePopupToLevel(0, true);
}

void draw_notices(Context& ui, ImVec2 min, ImVec2 max) {
  ImDrawList* list = ImGui::GetForegroundDrawList();
  const float wrap = std::max(std::min(max.x - min.x - px(60), px(560)), px(160));
  float bottom = max.y - px(16);
  for (auto notice = ui.editor.notices.rbegin(); notice != ui.editor.notices.rend(); ++notice) {
    const ImVec2 size = ImGui::CalcTextSize(notice->text.c_str(), nullptr, false, wrap);
    const ImVec2 padding(px(14), px(8));
    const ImVec2 corner(std::floor((min.x + max.x - size.x) / 2), bottom - size.y - padding.y);
    list->AddRectFilled(corner - padding, corner + size + padding, faded(theme::bar, 245), px(7));
    list->AddRect(corner - padding, corner + size + padding, notice->warning ? theme::sand : theme::hover,
                  px(7));
    list->AddText(nullptr, 0, corner, notice->warning ? theme::sand : theme::text, notice->text.c_str(),
                  nullptr, wrap);
    bottom = corner.y - padding.y - px(6);
  }
}

}  // namespace skerry
