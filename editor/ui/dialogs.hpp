#pragma once

#include <memory>

#include "editor/ui/context.hpp"

namespace skerry {

/// An open dialog, with whatever has been typed into it.
class Form {
 public:
  virtual ~Form() = default;
  /// Draws the dialog's window. Sets `open` to false to close it.
  virtual void draw(Context& ui, bool& open) = 0;
};

/// Begins a dialog in the middle of the window. Sets `open` to false if Escape or its cross closes it.
bool begin_dialog(const char* title, ImVec2 size, bool& open);
/// The main button and Cancel, at the right. Returns whether the main one, or Enter, was pressed.
bool confirm_buttons(Context& ui, const char* label, bool& open, bool enabled = true);

std::unique_ptr<Form> command_palette();
std::unique_ptr<Form> shortcut_sheet();
std::unique_ptr<Form> about_form();
std::unique_ptr<Form> new_world_form();
std::unique_ptr<Form> new_map_form(const Editor& editor);
std::unique_ptr<Form> resize_form(const Map& map);
std::unique_ptr<Form> shift_form();
std::unique_ptr<Form> cover_form(Editor& editor);
std::unique_ptr<Form> inventory_form();
std::unique_ptr<Form> types_form(const Editor& editor);
std::unique_ptr<Form> meanings_form(const Editor& editor);
std::unique_ptr<Form> report_form();
std::unique_ptr<Form> launch_form(const Editor& editor);
/// What the last import approximated or missed, a paragraph for each note.
void draw_report(const Editor& editor);

/// Shows the system's own file dialog and calls back, on the window's thread, with a path or an error.
using SystemDialog = std::function<void(const FileRequest&, std::function<void(Result<std::string>)>)>;
std::unique_ptr<Form> file_form(FileRequest request, SystemDialog system_dialog);

/// Shows whichever the editor is waiting on: a question first, then a file, then a dialog.
class Dialogs {
 public:
  void draw(Context& ui);
  bool showing() const { return showing_; }

  SystemDialog system_dialog;

 private:
  std::unique_ptr<Form> file_;
  std::unique_ptr<Form> form_;
  Dialog kind_ = Dialog::none;
  bool showing_ = false;
};

/// Messages in the bottom middle of a box.
void draw_notices(Context& ui, ImVec2 min, ImVec2 max);

}  // namespace skerry
