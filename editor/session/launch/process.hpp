#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "shared/base/result.hpp"

namespace skerry {

/// A shell command that runs beside the editor. It ends, with all that it started, when this does.
class Process {
 public:
  /// `variables`, each as "NAME=value", are added to the environment. The shell never parses them.
  static Result<std::shared_ptr<Process>> start(const std::string& command, const std::string& folder,
                                                std::vector<std::string> variables);

  Process(int id, int pipe) : id_(id), pipe_(pipe) {}
  Process(const Process&) = delete;
  Process& operator=(const Process&) = delete;
  ~Process();

  /// What it has printed to either stream since the last call. It never waits.
  std::string take_output();
  /// Whether more can come, as it can from a program that the command left running.
  bool may_print() const { return pipe_ >= 0; }

  struct Exit {
    int code = 0;
    int signal = 0;
  };
  /// Absent while it runs.
  std::optional<Exit> exit() const;

 private:
  int id_;
  int pipe_;
};

}  // namespace skerry
