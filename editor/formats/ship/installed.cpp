#include "editor/formats/ship/installed.hpp"

namespace skerry {

Path installed_path(std::string_view relative) {
  std::error_code ignored;
  return std::filesystem::read_symlink("/proc/self/exe", ignored).parent_path().parent_path() / relative;
}

}  // namespace skerry
