#pragma once

#include <map>
#include <string>
#include <vector>

namespace skerry {

/// What the window's body is given to.
enum class Workspace { map, art, sound };

enum class InputPreset { tiled, ldtk };

/// What "Run my game" does.
struct GameCommand {
  std::string command;
  std::string export_path;

  bool operator==(const GameCommand&) const = default;
};

/// What the editor remembers between runs. None of it belongs to a project.
struct Settings {
  InputPreset preset = InputPreset::tiled;
  std::map<std::string, std::string> keys;  ///< By action id, where they differ from the preset's.
  std::vector<std::string> recent;          ///< Newest first.
  int ui_scale = 0;                         ///< In percent; 0 follows the display.
  /// What the designer typed or confirmed, by the path of the project or Tiled map.
  std::map<std::string, GameCommand> trusted;

  int window_width = 1440;
  int window_height = 900;
  int left_width = 252;
  int right_width = 300;
  int layers_height = 210;
  int problems_height = 130;

  bool panels = true;
  bool problems = false;
  bool grid = false;
  bool minimap = true;
  bool screen_guide = false;
  bool animate = false;
  bool dim_others = false;
  bool muted = false;

  bool operator==(const Settings&) const = default;
  void remember(const std::string& path);
};

/// Settings that are missing or unreadable keep their defaults.
Settings load_settings(const std::string& file);
bool save_settings(const Settings& settings, const std::string& file);

}  // namespace skerry
