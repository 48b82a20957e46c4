#include "tests/bench/bench.hpp"
#include "tests/bench/patterns.hpp"

#include <fcntl.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <ctime>

namespace skerry::bench {
namespace {

double seconds_on(clockid_t clock) {
  timespec time{};
  clock_gettime(clock, &time);
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_nsec) / 1e9;
}

double seconds_in(timeval time) {
  return static_cast<double>(time.tv_sec) + static_cast<double>(time.tv_usec) / 1e6;
}

bool succeeds(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "skerry-bench: %s\n", error.what());
    return false;
  }
}

void become(Words command, const Path& output) {
  std::vector<char*> arguments;
  for (std::string& word : command) arguments.push_back(word.data());
  arguments.push_back(nullptr);
  dup2(creat(output.c_str(), S_IRUSR | S_IWUSR), STDOUT_FILENO);
  dup2(open("/dev/null", O_WRONLY), STDERR_FILENO);
  execvp(arguments[0], arguments.data());
  _exit(127);
}

struct Group {
  std::string_view name;
  void (*run)();
  bool by_default = true;
};

constexpr Group groups[] = {{"commands", time_commands},
                            {"window", time_window},
                            {"frames", time_frames},
                            {"patterns", time_patterns},
                            {"play", time_playing},
                            {"large", time_large_worlds},
                            {"generators", [] { time_generators(false); }},
                            {"sweep", [] { time_generators(true); }, false},
                            {"decode", time_decoding},
                            {"solve", time_solving},
                            {"steps", time_step_puzzles},
                            {"bricks", time_bricks},
                            {"platform", time_platform},
                            {"sizes", measure_sizes},
                            {"web", measure_web_player},
                            {"growth-commands", time_growth_of_commands, false},
                            {"growth-window", time_growth_in_window, false}};

int run_groups(const Words& names) {
  for (const std::string& name : names) {
    if (has_name(groups, name)) continue;
    std::fprintf(stderr, "skerry-bench: \"%s\" is none of %s\n", name.c_str(), list_names(groups).c_str());
    return 2;
  }
  // The growth groups print tables of their own.
  if (names.empty() || !names.front().starts_with("growth"))
    std::puts("| Work | Target | Peer | Skerry | Result |\n|---|---|---|---|---|");
  bool measured = true;
  for (const Group& group : groups) {
    if (names.empty() ? group.by_default : std::count(names.begin(), names.end(), group.name) > 0)
      measured &= succeeds([&] { Child(group.run).finish(); });
  }
  return measured ? 0 : 1;
}

}  // namespace

void print(const Row& row) {
  print_cells({row.work, row.target, row.peer, row.ours, row.met ? *row.met ? "met" : "MISSED" : ""});
}

void print_cells(const Words& cells) {
  std::string line;
  for (const std::string& cell : cells) line += cat("| ", cell.empty() ? "-" : cell, " ");
  std::printf("%s|\n", line.c_str());
  std::fflush(stdout);
}

std::string figure(double value) {
  char digits[32];
  std::snprintf(digits, sizeof digits, value >= 100 ? "%.0f" : "%.3g", value);
  return digits;
}

std::string time_text(double seconds) {
  return seconds >= 1 ? figure(seconds) + " s" : figure(seconds * 1000) + " ms";
}

double thread_seconds() { return seconds_on(CLOCK_THREAD_CPUTIME_ID); }
double process_seconds() { return seconds_on(CLOCK_PROCESS_CPUTIME_ID); }

double seconds_for(const std::function<void()>& work) {
  const double start = thread_seconds();
  work();
  return thread_seconds() - start;
}

double percentile(std::vector<double> values, int percent) {
  std::sort(values.begin(), values.end());
  return values.at(std::min(values.size() * percent / 100, values.size() - 1));
}

double median_seconds(int runs, const std::function<void()>& work) {
  return median_cost(runs, [&] { return Cost{seconds_for(work)}; }).seconds;
}

Cost median_cost(int runs, const std::function<Cost()>& run) {
  std::vector<double> seconds;
  std::vector<double> mebibytes;
  for (int i = 0; i < runs; ++i) {
    const Cost cost = run();
    seconds.push_back(cost.seconds);
    mebibytes.push_back(cost.mebibytes);
  }
  return {percentile(seconds, 50), percentile(mebibytes, 50)};
}

Child::Child(const std::function<void()>& work) {
  std::fflush(stdout);
  id_ = fork();
  require(id_ >= 0, "cannot start a process");
  if (id_ == 0) _exit(succeeds(work) ? 0 : 1);
}

Child::Child(const Words& command, const Path& output) : Child([&] { become(command, output); }) {
  name_ = command.front();
}

Child::~Child() {
  if (id_ > 0) stop();
}

double Child::seconds_so_far() const {
  clockid_t clock{};
  require(clock_getcpuclockid(id_, &clock) == 0, name_ + " has ended");
  return seconds_on(clock);
}

Cost Child::reap(int& status) {
  rusage usage{};
  wait4(std::exchange(id_, 0), &status, 0, &usage);
  return {seconds_in(usage.ru_utime) + seconds_in(usage.ru_stime),
          static_cast<double>(usage.ru_maxrss) / 1024};
}

Cost Child::finish(bool findings) {
  int status = 0;
  const Cost cost = reap(status);
  require(status == 0 || (findings && WIFEXITED(status) && WEXITSTATUS(status) != 2), name_ + " failed");
  return cost;
}

Cost Child::stop() {
  int status = 0;
  kill(id_, SIGTERM);
  return reap(status);
}

bool installed(const std::string& program) {
  const char* path = std::getenv("PATH");
  const auto folders = split(path ? path : "", ":");
  return std::any_of(folders.begin(), folders.end(), [&](std::string_view folder) {
    return access(cat(folder, "/", program).c_str(), X_OK) == 0;
  });
}

}  // namespace skerry::bench

int main(int count, char** arguments) {
  return skerry::bench::run_groups({arguments + 1, arguments + count});
}
