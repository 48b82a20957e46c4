#include "runtime/hosts/desktop/user_files.hpp"

#include <cstdio>
#include <cstdlib>
#include <filesystem>
#include <fstream>

#include "shared/base/text.hpp"

namespace skerry {
namespace {

std::filesystem::path progress_file(const World& world) {
  const std::string folder = user_folder("XDG_STATE_HOME", "/.local/state");
  return folder.empty() ? "" : cat(folder, "/progress/", progress_key(world));
}

}  // namespace

std::string user_folder(const char* variable, const char* under_home) {
  const char* base = std::getenv(variable);
  const char* home = std::getenv("HOME");
  if (base && *base) return cat(base, "/skerry");
  return home && *home ? cat(home, under_home, "/skerry") : "";
}

std::string load_progress(const World& world) {
  std::ifstream file(progress_file(world));
  return {std::istreambuf_iterator<char>(file), {}};
}

void keep_progress(const Player& player) {
  const std::filesystem::path path = progress_file(player.world());
  std::error_code ignored;
  std::filesystem::create_directories(path.parent_path(), ignored);
  // Only adding to the file loses nothing to a crash, or to a second player.
  const std::string kept = load_progress(player.world());
  std::ofstream file(path, std::ios::app);
  for (const std::string_view level : split(player.progress())) {
    if (kept.find(level) == std::string::npos) file << level << '\n';
  }
  if (!file.flush()) std::fprintf(stderr, "Progress cannot be kept in \"%s\".\n", path.string().c_str());
}

}  // namespace skerry
