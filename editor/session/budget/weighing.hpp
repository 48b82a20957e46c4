#pragma once

#include <optional>

#include "editor/session/jobs.hpp"
#include "shared/base/id.hpp"

namespace skerry {

class Editor;

/// Measures the pack in the background, once edits have paused.
class Weighing {
 public:
  explicit Weighing(Editor& editor) : editor_(editor) {}

  struct Part {
    std::string name;
    double bytes = 0;
    Id map;  ///< If the part is one.
  };
  struct Outcome {
    std::string error;  ///< Why there is no pack, if there is none.
    int64_t bytes = 0;
    int64_t link_characters = 0;
    std::vector<Part> parts;  ///< Largest first.
  };

  void update();
  double next_due() const { return due_; }
  void forget();

  /// The latest that has finished; it may be of an earlier state.
  const std::optional<Outcome>& outcome() const { return outcome_; }
  /// Whether `outcome` is of the document as it is.
  bool current() const { return weighed_ == subject(); }

  /// The place of `edition` among the world's; -1 for the whole world.
  int edition_index() const;
  /// The limit of that edition, or the world's. Zero for none.
  int budget() const;
  bool over_budget() const { return outcome_ && budget() > 0 && outcome_->bytes > budget(); }

  std::string edition;  ///< The name of the one to weigh; empty for the whole world.

 private:
  struct Subject {
    uint64_t revision = 0;
    int edition = -1;

    bool operator==(const Subject&) const = default;
  };
  Subject subject() const;
  void start();

  static constexpr double never = 1e300;
  Editor& editor_;
  std::optional<Outcome> outcome_;
  std::optional<Subject> wanted_;
  std::optional<Subject> weighed_;
  double due_ = never;
  double last_seconds_ = 0;
  Jobs::Ticket job_ = 0;
};

}  // namespace skerry
