#pragma once

#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <functional>

#include "editor/session/jobs.hpp"
#include "shared/base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"

/// Programs that run beside a test, and a virtual display for them.
namespace skerry::test {

inline bool no_display_tools() noexcept {
  return access("/usr/bin/Xvfb", X_OK) != 0 || access("/usr/bin/xdotool", X_OK) != 0;
}

inline void pause_for(double seconds) { usleep(static_cast<useconds_t>(seconds * 1e6)); }

inline bool eventually(const std::function<bool()>& holds) {
  for (const double deadline = steady_seconds() + 30; steady_seconds() < deadline; pause_for(0.1)) {
    if (holds()) return true;
  }
  return false;
}

/// A program that runs beside the test, and is killed at the end of the scope.
class Running {
 public:
  explicit Running(std::vector<std::string> words) {
    std::vector<char*> arguments(words.size() + 1);
    std::transform(words.begin(), words.end(), arguments.begin(),
                   [](std::string& word) { return word.data(); });
    child_ = fork();
    if (child_ == 0) _exit(execvp(arguments[0], arguments.data()));
  }
  Running(const Running&) = delete;
  Running& operator=(const Running&) = delete;
  ~Running() { stop(SIGTERM); }

  void stop(int signal) {
    if (child_ > 0 && kill(child_, signal) == 0) waitpid(std::exchange(child_, 0), nullptr, 0);
  }
  bool ends_well() {
    int status = -1;
    if (eventually([&] { return waitpid(child_, &status, WNOHANG) == child_; })) child_ = 0;
    return status == 0;
  }

 private:
  pid_t child_ = 0;
};

class Desktop {
 public:
  Desktop() {
    REQUIRE(eventually([&] {
      return static_cast<bool>(read_file(home / "display")) &&
             ok(read_file(home / "display")).ends_with('\n');
    }));
    display_ = cat("DISPLAY=:", trimmed(ok(read_file(home / "display"))));
  }

  std::vector<std::string> command(const std::string& program,
                                   const std::vector<std::string>& arguments) const {
    std::vector<std::string> words{
        "env", "-u", "WAYLAND_DISPLAY", display_, "XDG_CONFIG_HOME=" + (home / "config").string(),
        "XDG_STATE_HOME=" + (home / "state").string(), "SDL_AUDIO_DRIVER=disk",
        "SDL_AUDIO_DISK_OUTPUT_FILE=" + (home / "sound.raw").string(), "SDL_LOGGING=*=quiet",
        // Mesa is unloaded with memory in hand. The tests with no display look for leaks.
        "LSAN_OPTIONS=detect_leaks=0", program};
    words.insert(words.end(), arguments.begin(), arguments.end());
    return words;
  }
  Ran send(std::string_view script) const {
    const std::vector<std::string_view> words = split(script);
    return run(home.path(), command("xdotool", {words.begin(), words.end()}));
  }
  /// Waits for a window whose title matches, and gives it the keyboard.
  void focus(const std::string& title) const {
    REQUIRE_MESSAGE(
        eventually([&] {
          return send(cat("search --onlyvisible --name ", title, " windowmove 0 0 windowfocus")).exit_code ==
                 0;
        }),
        title);
    pause_for(0.5);
  }
  bool hears_sound() const {
    return eventually([&] {
      const Result<std::string> sound = read_file(home / "sound.raw");
      return sound && sound->find_first_not_of('\0') != std::string::npos;
    });
  }

  Scratch home;

 private:
  Running server_{{"sh", "-c",
                   "exec Xvfb -displayfd 1 -noreset -nolisten tcp -screen 0 1280x720x24 >\"$0\" 2>/dev/null",
                   home / "display"}};
  std::string display_;
};

}  // namespace skerry::test
