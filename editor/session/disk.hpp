#pragma once

#include <optional>

#include "editor/formats/tiled/tiled_file.hpp"
#include "editor/project/linked_images.hpp"
#include "editor/project/recovery.hpp"

namespace skerry {

/// The open world's files. Only the one task that `Filing` is running may touch it.
struct Disk {
  std::optional<ProjectFolder> project;
  std::optional<Recovery> recovery;
  std::optional<TiledFile> tiled;  ///< Only while there is no project.
  ImageWatcher images;

  // These are for whichever of the two it has.

  struct Written {
    bool done = false;  ///< False if changes made outside stopped it.
    std::vector<std::string> notes;
  };
  Result<Written> save(const World& world, bool overwrite);
  Result<bool> changed_outside();
  Result<Reload> reload();
  void accept(Reload reload);
};

}  // namespace skerry
