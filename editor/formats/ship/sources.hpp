#pragma once

#include <map>

#include "editor/io/files.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// Notices when the files that a world was read from are saved again.
class SourceWatcher {
 public:
  /// `input` is a project or a file. `output` does not count, or an export would set off the next.
  SourceWatcher(const Path& input, const Path& output);

  /// Also watches the images that the world links, and the tilesets that may lie beside them.
  void follow(const World& world);
  /// Whether anything has changed since this was last true, and has been still since the last call.
  bool saved();

 private:
  using Stamps = std::map<Path, FileStamp>;
  Stamps look() const;

  Path input_;
  Path output_;
  std::vector<Path> images_;
  Stamps taken_;
  Stamps seen_;
};

}  // namespace skerry
