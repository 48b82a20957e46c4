#pragma once

#include <map>
#include <set>
#include <string>
#include <vector>

#include "editor/project/transaction.hpp"
#include "shared/world/world.hpp"

/// A project's files as they were last read or written. These throw `Failure`, take the folder as an
/// absolute path, and leave locking it to the caller.
namespace skerry::project {

struct StoredFile {
  uint64_t hash = 0;
  FileStamp stamp;         ///< While the file has this one, it need not be read to know that it is unchanged.
  Id part;                 ///< The map, tileset or song that it holds.
  bool part_known = true;  ///< False after a recovery, if `Stored::world` has only a stand-in for that part.
  std::set<std::string> media;  ///< The files in images/ and recordings/ that it refers to.
  Shared<Image> pixels;         ///< What it holds if it is an image.
};

struct Stored {
  /// By default equal to no valid world, so that a save compares the text of every file.
  World world{.tile_size = 0};
  std::map<std::string, StoredFile> files;
};

/// Parts whose files are as in `before` are shared with it, not read again.
Stored read_stored(const Path& folder, const World* library, std::vector<std::string>& notes,
                   const Stored& before = {});

/// Stages what turns the files of `before` into those of `world`, and returns what is then stored.
Stored stage_world(Transaction& transaction, const Path& folder, const Stored& before, const World& world);

/// The file's stamp, or none if it is so recent that another write could still get the same one.
FileStamp trusted_stamp(const Path& path);

/// A project's folder from a path to it or to its manifest: absolute, and free of symbolic links.
Path project_root(const Path& path);

}  // namespace skerry::project
