#pragma once

#include "editor/document/clip.hpp"
#include "editor/session/jobs.hpp"

/// What can be done with the selection.
namespace skerry {

class Editor;

/// A selection that has been lifted or pasted. While it floats, moving it on uncovers what lay beneath.
struct Floating {
  World under;
  Clip clip;
  Point at;
  Id salt;
  /// The document that shows it, and its revision. Any other edit puts it down for good.
  World shown{};
  uint64_t revision = 0;
};

struct Clipboard {
  std::optional<Clip> clip;
  std::string text;  ///< The same on the system clipboard, to tell it from what another editor put there.
  Jobs::Ticket job = 0;
};

void select_all(Editor& editor);
void invert_selection(Editor& editor);
void copy_selected(Editor& editor);
void delete_selected(Editor& editor);
/// Pastes under the mouse, or where the piece came from.
void paste(Editor& editor, bool in_place);
void duplicate_selected(Editor& editor);
/// By whole cells.
void nudge_selected(Editor& editor, Point by);
/// Turns the selection if a selecting tool is in hand, and otherwise the brush's stamp.
void turn_selected_or_stamp(Editor& editor, Twist turn);
void stamp_from_selection(Editor& editor);

}  // namespace skerry
