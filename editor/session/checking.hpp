#pragma once

#include <map>
#include <memory>

#include "editor/rules/levels.hpp"
#include "editor/session/jobs.hpp"

namespace skerry {

class Editor;

/// Checks the document in the background, a moment after each edit.
class Checking {
 public:
  explicit Checking(Editor& editor) : editor_(editor) {}

  struct Outcome {
    Report report;
    Reach reach;
    /// The last run of each replay that ended as it should, by map and name, to compare a failing one with.
    std::map<std::pair<Id, std::string>, Shared<Trace>> good_runs;
  };

  void update();
  /// Starts a check that is waiting for the edits to pause.
  void hurry();
  double next_due() const { return due_; }
  void forget();

  /// The latest that has finished; it may be of an earlier state.
  const Outcome* outcome() const { return outcome_.get(); }
  /// Whether `outcome` is of the document as it is.
  bool current() const;

  /// For the open map if it is a level, and else for the world. Null until a check has finished.
  const Solution* solution() const;

  bool show_reach = false;
  bool show_trail = true;

 private:
  struct Subject {
    uint64_t revision = 0;
    Id reach_of;

    bool operator==(const Subject&) const = default;
  };
  Subject subject() const;

  static constexpr double never = 1e300;
  Editor& editor_;
  LevelMemory memory_;
  std::shared_ptr<const Outcome> outcome_;
  std::optional<Subject> wanted_;
  std::optional<Subject> checked_;
  double due_ = never;
  Jobs::Ticket job_ = 0;
};

}  // namespace skerry
