#pragma once

#include <functional>
#include <string>
#include <vector>

/// What the editor has to say or ask. The window decides how each looks.
namespace skerry {

/// A message that goes away by itself.
struct Notice {
  std::string text;
  bool warning = false;
  double until = 0;
};

struct Answer {
  std::string label;
  std::function<void()> then;
};

/// Enter gives the first answer and Escape the last, so the last must lose nothing.
struct Question {
  std::string title;
  std::string text;
  std::vector<Answer> answers;
};

struct FileRequest {
  std::string title;
  bool saving = false;
  std::string suggestion;  ///< A folder to start in, followed when saving by a name.
  std::string extension;   ///< When saving; empty for a project folder.
  std::function<void(const std::string& path)> chosen;
};

enum class Dialog {
  none,
  palette,
  shortcuts,
  new_world,
  new_map,
  resize_map,
  shift_map,
  entity_types,
  meanings,
  report,
  launch,
  inventory,
  new_tileset,
  import_sheet,
  cover,
  about
};
enum class Tab { none, tiles, things, stamps, layers, maps, history, budget, inspector, generator, patterns };

}  // namespace skerry
