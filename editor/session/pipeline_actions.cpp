// The File menu's part for those whose game runs on another engine.

#include "editor/project/linked_images.hpp"
#include "editor/session/action_list.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

void copy_images(Editor& editor) {
  const size_t linked = linked_images(editor.world()).size();
  if (linked == 0) return editor.tell("This world links to no images.");
  std::vector<std::string> notes;
  editor.edit("Copy images", [&](World& world) {
    notes = own_linked_images(world);
    return Done{};
  });
  editor.tell(
      cat(counted(static_cast<int64_t>(linked - notes.size()), "image"), " will be saved in the project."));
  if (!notes.empty()) editor.filing.present(std::move(notes), false);
}

}  // namespace

void add_pipeline_actions(ActionList& list) {
  list.group("File");
  list.add({"copy_images", "Copy Linked Images into the Project", "",
            "Keep the images in the project's own folder, so that it no longer needs their files.",
            [](Editor& editor) {
              if (!editor.filing.path().empty()) return copy_images(editor);
              editor.filing.save_as([&editor] {
                copy_images(editor);
                editor.filing.save();
              });
            }});
  list.dialog("import_report", "Import Report...", "", "See what the last import approximated or missed.",
              Dialog::report)
      .enabled = [](const Editor& editor) { return !editor.filing.report().empty(); };

  list.group("File");
  list.add({"run_game", "Run My Game", "F12", "Export or save, and start a command of your own.",
            [](Editor& editor) { editor.launch.run(); }});
  list.dialog("game_setup", "My Game's Command and Output...", "Shift+F12",
              "Set what Run My Game does, and see what it printed.", Dialog::launch);
}

}  // namespace skerry
