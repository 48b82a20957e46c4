#pragma once

#include <functional>
#include <memory>
#include <string>

#include "editor/session/jobs.hpp"

namespace skerry {

class Editor;
class Process;

/// "Run my game": exports or saves the world, and then starts the designer's own command.
class Launch {
 public:
  explicit Launch(Editor& editor) : editor_(editor) {}

  /// Asks first about a command that the designer has neither typed nor confirmed for this project.
  void run();
  /// Stores what the designer typed. Returns false, and says why, if it will not do.
  bool set_up(const std::string& command, const std::string& export_path);
  void stop();
  bool running() const { return running_; }

  /// The end of what the last run printed, and how that run stands or ended.
  const std::string& output() const { return output_; }
  const std::string& status() const { return status_; }
  bool failed() const { return failed_; }

  /// Returns whether there is anything new to show.
  bool update();
  double next_due() const;

 private:
  void prepare();
  void start(const std::string& command, const std::string& file);
  void end(std::string status, bool failed);

  Editor& editor_;
  std::shared_ptr<Process> process_;
  Jobs::Ticket exporting_ = 0;
  std::string output_;
  std::string status_;
  bool running_ = false;
  bool failed_ = false;
};

}  // namespace skerry
