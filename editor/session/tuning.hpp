#pragma once

#include <memory>
#include <optional>

#include "editor/session/jobs.hpp"
#include "runtime/render/canvas.hpp"
#include "shared/generators/regenerate.hpp"

namespace skerry {

class Editor;

/// Seeds that the editor picks are short enough to read out.
inline constexpr int max_seed = 1000000;

/// A recipe for a map that has had none, at the map's own size.
Recipe recipe_to_fill(const Generator& generator, const Map& map, int64_t seed);
/// The recipe for another generator. Between two that make the same land, the settings of that land stay.
Recipe recipe_switched(const Recipe& recipe, const Generator& generator);

/// Live tuning of the open map's generator. Maps are made off the window's thread, and when requests come
/// faster than that, only the latest counts.
class Tuning {
 public:
  explicit Tuning(Editor& editor) : editor_(editor) {}

  /// What the panel shows: the latest request, or else the map's own recipe.
  Recipe recipe() const;
  /// All requests until `let_go` make one undo step.
  void request(const Recipe& recipe);
  void let_go() { held_ = false; }
  /// While this is so, the undo step must stay open.
  bool busy() const { return wanted_.has_value() || held_; }
  /// Why the latest request could not be met; empty if it was.
  const std::string& problem() const { return problem_; }

  /// With another seed, and then kept as hand work.
  void regenerate_selection();
  /// Inside the selection, or everywhere if there is none.
  void release_hand_work();

  /// Looks at the map as it was after that many stages. The document is not touched.
  void show_stage(int stages);
  int stage() const { return stage_; }
  const World* staged() const { return staged_ && stage_ != all_stages ? &*staged_ : nullptr; }

  struct Candidate {
    int64_t seed = 0;
    Shared<Image> picture;  ///< Absent until it is ready, or if that seed fails.
  };
  /// Thumbnails of the recipe with other seeds. Asking for them is what keeps them up to date.
  const std::vector<Candidate>& gallery();
  void shuffle_gallery() { ++gallery_page_; }

  /// Null unless `show_hand_work` is on and they are known.
  const Grid* hand_cells() const;

  bool runs(Jobs::Ticket job) const { return job == job_; }
  /// For when the document has changed with no edit. A request that is under way starts again.
  void drop_base();
  void update();
  void forget();

  bool show_hand_work = false;
  bool false_color = false;

 private:
  using Base = std::shared_ptr<const Regenerator>;
  /// Runs `make` on a regenerator for the document as it is, and `use` on the result if that still holds.
  /// If it does not, the designer is told that the work labelled `undone` was not done.
  void run(const std::function<Result<World>(const Regenerator&)>& make,
           const std::function<void(Result<World>)>& use, const std::string& undone = {});
  void run_once(const std::string& label, const std::function<Result<World>(const Regenerator&)>& make);
  bool base_is_current() const;
  void draw_next_candidate();

  Editor& editor_;
  Id map_;
  Base base_;
  uint64_t base_revision_ = 0;
  std::optional<Recipe> wanted_;
  std::optional<Recipe> refused_;
  bool held_ = false;
  std::string problem_;
  Jobs::Ticket job_ = 0;

  int stage_ = all_stages;
  int staged_stage_ = all_stages;
  uint64_t staged_revision_ = 0;
  std::optional<World> staged_;

  std::vector<Candidate> gallery_;
  Recipe gallery_recipe_;
  int gallery_page_ = 0;
  size_t gallery_done_ = 0;
  Jobs::Ticket gallery_job_ = 0;
};

}  // namespace skerry
