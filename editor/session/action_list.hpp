#pragma once

#include "editor/session/actions.hpp"
#include "editor/session/editor.hpp"

namespace skerry {

/// Collects the action table in menu order.
class ActionList {
 public:
  /// Starts a group of actions in a menu.
  void group(std::string menu) {
    menu_ = std::move(menu);
    starts_group_ = true;
  }
  /// Confines the actions that follow to a workspace, or with none, frees them again.
  void in(std::optional<Workspace> workspace) { workspace_ = workspace; }
  Action& add(Action action);
  /// An action that flips the flag that `flag` picks out.
  Action& toggle(std::string id, std::string label, std::string keys, std::string help,
                 bool& (*flag)(Editor&));
  Action& dialog(std::string id, std::string label, std::string keys, std::string help, Dialog dialog);

  std::vector<Action> take() { return std::move(actions_); }

 private:
  std::vector<Action> actions_;
  std::string menu_;
  bool starts_group_ = false;
  std::optional<Workspace> workspace_;
};

inline bool has_map(const Editor& editor) { return editor.map() != nullptr; }
inline bool shows_map(const Editor& editor) { return has_map(editor) && !editor.world_view; }

void add_file_actions(ActionList& list);
void add_pipeline_actions(ActionList& list);
void add_edit_actions(ActionList& list);
void add_tool_actions(ActionList& list);
void add_map_actions(ActionList& list);
void add_view_actions(ActionList& list);
void add_play_actions(ActionList& list);

}  // namespace skerry
