#pragma once

#include <unistd.h>

#include <cstdlib>
#include <string>
#include <vector>

#include "editor/formats/ship/web_page.hpp"
#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"

namespace skerry::test {

/// The path of the first of these programs that is on the search path; empty if none is.
inline std::string find_program(std::initializer_list<std::string_view> names) {
  const char* folders = std::getenv("PATH");
  for (const std::string_view name : names) {
    for (const std::string_view folder : split(folders ? folders : "", ":")) {
      if (std::string path = cat(folder, "/", name); access(path.c_str(), X_OK) == 0) return path;
    }
  }
  return "";
}

inline std::string chromium() {
  const char* chosen = std::getenv("SKERRY_CHROMIUM");
  return chosen ? chosen : find_program({"chromium", "chromium-browser", "google-chrome"});
}

inline bool no_web_player() noexcept { return stamp_of(web_player_path()) == FileStamp{}; }

inline bool no_browser() noexcept {
  return no_web_player() || chromium().empty() || find_program({"node"}).empty() ||
         stamp_of(source_dir() / "third_party/node_modules/playwright-core") == FileStamp{};
}

/// The command that plays a scene of scenes.mjs.
inline std::vector<std::string> scene_command(std::vector<std::string> words) {
  words.insert(words.begin(),
               {"env", "SKERRY_CHROMIUM=" + chromium(), "node", source_dir() / "tests/web/scenes.mjs"});
  return words;
}

}  // namespace skerry::test
