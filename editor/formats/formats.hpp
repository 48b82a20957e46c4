#pragma once

#include <atomic>
#include <string>
#include <string_view>
#include <vector>

#include "editor/formats/ship/cover.hpp"
#include "editor/io/files.hpp"
#include "shared/world/world.hpp"

/// The one way in and the one way out, for the window and the command line alike.
namespace skerry {

struct Loaded {
  World world;
  std::vector<std::string> notes;  ///< What was missing or approximated.
};

/// Opens a project folder, a pack, a link (the text itself, or a file that holds it) or an importable file.
Result<Loaded> load_world(std::string_view input);

/// Opens a link, or a level as its own game shares it. Errors name the `source`.
Result<Loaded> load_text(std::string_view text, const std::string& source);

/// Whether the path is a folder or a manifest, which `load_world` and `export_world` take as a project.
bool names_project(const Path& path);

/// Whether the extension is that of a song or a recording.
bool names_song(const Path& path);

struct ExportOptions {
  Id map;              ///< The map to write or to start from. Absent for the first, or for all where all fit.
  bool force = false;  ///< Replace an existing project.
  bool false_color = false;
  std::string replay;  ///< The one to film. Empty for the map's first, or else a solution.
  const std::atomic<bool>* cancel = nullptr;  ///< Once set, nothing is written.
  Shared<Song> song;                          ///< The one to write, in place of the map's.
  std::optional<Cover> cover;                 ///< The picture to write, in place of the whole map.
};

/// For `export_world_as`: a folder that runs. No extension names it.
inline constexpr std::string_view desktop_format = "desktop";

/// Writes the format that the extension of `out` names, or a project folder if it has none. Returns notes.
Result<std::vector<std::string>> export_world(const World& world, const Path& out,
                                              const ExportOptions& options = {});

/// The same with the format named by an extension, as ".skpack", whatever `out` is called.
Result<std::vector<std::string>> export_world_as(std::string_view extension, const World& world,
                                                 const Path& out, const ExportOptions& options = {});

/// The world's link: bare, or after the address of a player.
Result<std::string> share_link(const World& world, Id map = {}, std::string_view player_url = {});

/// The map that a format which holds only one should write.
Result<const Map*> map_to_export(const World& world, const ExportOptions& options);

}  // namespace skerry
