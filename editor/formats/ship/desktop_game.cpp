#include "editor/formats/ship/desktop_game.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>

#include "editor/formats/editions/editions.hpp"
#include "editor/formats/ship/installed.hpp"
#include "editor/io/failure.hpp"
#include "runtime/hosts/desktop/own_pack.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

/// What the system's loader says that it would load for a program, as `ldd` prints it.
std::string loader_trace(const Path& program) {
  std::array<int, 2> ends{};
  if (pipe2(ends.data(), O_CLOEXEC) != 0) fail({program.string(), "", "cannot list its libraries"});
  std::string name = program.string();
  std::string setting = "LD_TRACE_LOADED_OBJECTS=1";
  const std::array<char*, 2> arguments{name.data(), nullptr};
  const std::array<char*, 2> environment{setting.data(), nullptr};
  posix_spawn_file_actions_t actions;
  posix_spawn_file_actions_init(&actions);
  posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
  pid_t child = 0;
  int status = posix_spawn(&child, name.c_str(), &actions, nullptr, arguments.data(), environment.data());
  posix_spawn_file_actions_destroy(&actions);
  close(ends[1]);
  std::string trace;
  std::array<char, 4096> block{};
  for (ssize_t got = 0; (got = read(ends[0], block.data(), block.size())) > 0;)
    trace.append(block.data(), got);
  close(ends[0]);
  if (status == 0) waitpid(child, &status, 0);
  if (status != 0) fail({name, "", "cannot list its libraries"});
  return trace;
}

/// Every machine has its own C library, which must match its own loader.
bool is_c_library(std::string_view name) {
  constexpr std::string_view parts[]{"libc", "libm", "libmvec", "libdl", "libpthread", "librt", "libresolv"};
  return name.find("ld-linux") != std::string_view::npos ||
         std::count(std::begin(parts), std::end(parts), name.substr(0, name.find(".so"))) > 0;
}

void add_libraries(const Path& player, Output& output) {
  constexpr std::string_view arrow = " => ";
  const std::string trace = loader_trace(player);
  for (const std::string_view line : split(trace, "\n")) {
    const size_t at = line.find(arrow);
    const std::string_view name = trimmed(line.substr(0, at));
    if (at == std::string_view::npos || is_c_library(name)) continue;
    const size_t address = line.rfind(" (0x");
    if (address == std::string_view::npos)
      fail({player.string(), "", cat("its library ", name, " is missing")});
    output.inner_file(Path("lib") / name, must(read_file(line.substr(0, address).substr(at + arrow.size()))));
  }
}

/// The player looks for libraries in its own `lib` first. The later places are the designer's own business.
std::string with_only_own_libraries(std::string player) {
  constexpr std::string_view own = "$ORIGIN/lib:";
  if (const size_t at = player.find(own); at != std::string::npos) {
    const size_t rest = at + own.size() - 1;
    std::fill_n(&player[rest], player.find('\0', rest) - rest, '\0');
  }
  return player;
}

void add_notices(Output& output) {
  const Path notices = installed_path("share/skerry/notices");
  for (const fs::directory_entry& entry : fs::recursive_directory_iterator(notices)) {
    if (entry.is_regular_file())
      output.inner_file("notices" / entry.path().lexically_relative(notices), must(read_file(entry.path())));
  }
}

}  // namespace

bool is_desktop_game(const Path& folder) {
  std::error_code ignored;
  return fs::exists(folder / own_pack_name, ignored) && fs::exists(folder / "notices", ignored);
}

Result<std::string> write_desktop_game(const World& world, const ExportOptions& options, Output& output) {
  const Path folder = output.file();
  if (fs::exists(folder) && !fs::is_directory(folder))
    return failure("it is a file, and the game is a folder");
  if (fs::exists(folder) && !is_desktop_game(folder) &&
      std::any_of(fs::directory_iterator(folder), {}, [](const fs::directory_entry& entry) {
        return !entry.path().filename().string().starts_with('.');
      })) {
    return failure("the folder holds other files; choose a new or empty one, or an earlier export");
  }
  std::string pack = must(pack_for_export(world, options.map, output));
  const Path player = installed_path("bin/skerry-play");
  output.become_folder(own_pack_name);
  output.inner_file(player.filename(), with_only_own_libraries(must(read_file(player))), Output::program);
  add_libraries(player, output);
  add_notices(output);
  return pack;
}

}  // namespace skerry
