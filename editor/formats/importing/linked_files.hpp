#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/io/files.hpp"
#include "shared/world/art.hpp"

/// The files that another editor's file refers to.
namespace skerry::importing {

/// The absolute path that a file in `folder` means by `link`.
Path resolve(const Path& folder, std::string link);
std::string link_to(const Path& file, const Path& folder);
Path folder_of(const Path& file);
bool is_missing(const Path& file);

/// Reads the pictures of one import, each file once.
class ArtReader {
 public:
  explicit ArtReader(std::vector<std::string>& notes) : notes_(notes) {}

  /// The image in `stated.file`, or else in the "data:" address `embedded`. If it cannot be read, that is
  /// noted and `stated` comes back.
  Art read(Art stated, const std::string& embedded = {});

 private:
  Status load(Art& art, std::string_view embedded);

  std::vector<std::string>& notes_;
  std::map<std::pair<std::string, std::string>, Art> loaded_;
  int64_t pixels_ = 0;
};

}  // namespace skerry::importing
