#include "editor/session/launch/process.hpp"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <csignal>
#include <system_error>

#include "shared/base/text.hpp"

namespace skerry {
namespace {

std::vector<char*> pointers_to(std::vector<std::string>& words) {
  std::vector<char*> pointers(words.size() + 1);
  std::transform(words.begin(), words.end(), pointers.begin(), [](std::string& word) { return word.data(); });
  return pointers;
}

void add_inherited(std::vector<std::string>& variables) {
  const std::vector<std::string> own = variables;
  for (char** entry = environ; *entry; ++entry) {
    const std::string_view text = *entry;
    const std::string_view name = text.substr(0, text.find('=') + 1);
    if (std::none_of(own.begin(), own.end(), [&](const std::string& each) { return each.starts_with(name); }))
      variables.emplace_back(text);
  }
}

/// Returns an `errno`. The child leads a process group, so that all that it starts can be stopped with it.
int spawn(pid_t& id, std::vector<std::string> words, std::vector<std::string>& variables, int output) {
  posix_spawn_file_actions_t files;
  posix_spawn_file_actions_init(&files);
  posix_spawn_file_actions_addopen(&files, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_adddup2(&files, output, STDOUT_FILENO);
  posix_spawn_file_actions_adddup2(&files, output, STDERR_FILENO);
  posix_spawnattr_t settings;
  posix_spawnattr_init(&settings);
  sigset_t all;
  sigfillset(&all);
  posix_spawnattr_setsigdefault(&settings, &all);
  posix_spawnattr_setflags(&settings, POSIX_SPAWN_SETPGROUP | POSIX_SPAWN_SETSIGDEF);
  const int error = posix_spawn(&id, "/bin/sh", &files, &settings, pointers_to(words).data(),
                                pointers_to(variables).data());
  posix_spawnattr_destroy(&settings);
  posix_spawn_file_actions_destroy(&files);
  return error;
}

Error not_started(int error) {
  return failure(cat("the command cannot be started: ", std::generic_category().message(error)));
}

}  // namespace

Result<std::shared_ptr<Process>> Process::start(const std::string& command, const std::string& folder,
                                                std::vector<std::string> variables) {
  std::array<int, 2> ends{};
  if (pipe(ends.data()) != 0) return not_started(errno);
  for (const int end : ends) fcntl(end, F_SETFD, FD_CLOEXEC);
  fcntl(ends[0], F_SETFL, O_NONBLOCK);
  add_inherited(variables);
  pid_t id = 0;
  const int error = spawn(id, {"sh", "-c", R"(cd -- "$1" && exec /bin/sh -c "$2" sh)", "sh", folder, command},
                          variables, ends[1]);
  close(ends[1]);
  if (error == 0) return std::make_shared<Process>(id, ends[0]);
  close(ends[0]);
  return not_started(error);
}

Process::~Process() {
  constexpr int grace_ms = 300;
  // The shell is reaped last, so until then no other process can have its id.
  kill(-id_, SIGTERM);
  for (int waited = 0; waited < grace_ms && (may_print() || !exit()); waited += 2) {
    take_output();
    usleep(2000);
  }
  kill(-id_, SIGKILL);
  waitpid(id_, nullptr, 0);
  if (may_print()) close(pipe_);
}

std::string Process::take_output() {
  std::string text(may_print() ? size_t{1} << 16 : 0, '\0');
  const ssize_t got = may_print() ? read(pipe_, text.data(), text.size()) : -1;
  if (got == 0) close(std::exchange(pipe_, -1));
  text.resize(std::max<ssize_t>(got, 0));
  return text;
}

std::optional<Process::Exit> Process::exit() const {
  siginfo_t info{};
  if (waitid(P_PID, id_, &info, WEXITED | WNOHANG | WNOWAIT) != 0 || info.si_pid == 0) return std::nullopt;
  return info.si_code == CLD_EXITED ? Exit{info.si_status, 0} : Exit{0, info.si_status};
}

}  // namespace skerry
