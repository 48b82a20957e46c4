#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "editor/formats/formats.hpp"
#include "editor/project/project_folder.hpp"

namespace skerry {

/// A Tiled map that is open to be saved in place. Use it from one thread at a time.
class TiledFile {
 public:
  /// Absent unless `world` came from one Tiled map. `stamp` is the one that the file had before it was read.
  static std::optional<TiledFile> of(const Path& file, const World& world, FileStamp stamp);
  /// For unsaved work that began from the files as they were at `version`.
  static Result<TiledFile> resume(const Path& file, uint64_t version);

  const Path& path() const { return known_.file; }
  /// Of the map, its tilesets and its templates, when they were last read or written.
  uint64_t version() const { return known_.version; }
  bool changed_outside() const;

  /// Replaces the map, and the files of those tilesets that were edited. Returns notes.
  Result<std::vector<std::string>> save(const World& world);

  /// Reads the files as they are now. Once the document holds the merged world, `accept` that.
  Result<Reload> reload();
  void accept();

  /// The id that the file's map has when it is read.
  static Id map_id(const Path& file);

 private:
  struct Known {
    Path file;
    World world;
    std::map<Id, Path> tileset_files;
    std::vector<Path> linked;
    uint64_t version = 0;
    std::map<Path, FileStamp> made;  ///< The side files that saving has added.
  };

  static Result<TiledFile> open(const Path& file, std::vector<std::string>& notes);
  uint64_t version_with(FileStamp of_map) const;
  void drop_unused(const std::map<Path, bool>& side_files);

  Known known_;
  std::optional<Known> reloaded_;
};

}  // namespace skerry
