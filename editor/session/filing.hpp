#pragma once

#include <deque>
#include <functional>
#include <memory>
#include <optional>
#include <string>

#include "editor/session/jobs.hpp"
#include "shared/world/world.hpp"

namespace skerry {

class Editor;
struct Disk;
struct Reload;
struct RecoveryCopy;

/// The label of the jobs that quitting must not cut short.
inline constexpr const char* exporting = "Exporting";

/// A world that has been read, on any thread, and is ready to be shown.
struct Opened {
  World world;
  std::vector<std::string> notes;
  std::string source;  ///< The file or folder; empty for a link or a template.
  std::shared_ptr<Disk> disk;
  bool unsaved = false;
  bool foreign = false;  ///< From another editor's format.
};
/// Anything that `load_world` takes.
Result<Opened> read_for_editing(const std::string& input);

/// Keeps the document and the disk in step: opening, saving, recovery, and changes made outside.
/// All that touches the project's files runs off the window's thread, one piece at a time.
class Filing {
 public:
  explicit Filing(Editor& editor) : editor_(editor) {}

  /// The project's folder; empty until the world has been saved as one.
  const std::string& path() const { return path_; }
  /// What Save writes: that folder, or else the Tiled map that was opened. Empty if there is neither.
  const std::string& home() const { return in_place_ ? source_ : path_; }
  /// Where file dialogs start.
  std::string folder() const;
  bool unsaved() const;

  void show(Opened opened);
  /// Shows an import's notes, and with them the Make Playable dialog if its maps are `unplayable`.
  void present(std::vector<std::string> notes, bool unplayable);
  const std::vector<std::string>& report() const { return report_; }
  /// Asks about unsaved work first.
  void open(const std::string& input);
  void open_made(const std::string& label, std::function<Result<World>()> make);
  /// `then` runs only if the save succeeds.
  void save(std::function<void()> then = {});
  void save_as(std::function<void()> then = {});
  /// As `save`, but what a Tiled map cannot hold is left unsaved with no question.
  void save_what_fits(std::function<void()> then);
  void quit();
  /// Offers the work that an editor left behind. Returns whether there was any.
  bool offer_recovery();

  void update();
  double next_due() const;

 private:
  /// Called on the window's thread when its turn comes, so it can take the latest snapshot.
  using Task = std::function<Jobs::Work()>;
  void enqueue(Task task);
  void once_safe(std::function<void()> then);
  void load(const std::string& label, std::function<Result<Opened>()> read);
  void write(bool overwrite, const std::function<void()>& then);
  void create(const std::string& folder, bool replace, const std::function<void()>& then);
  void save_in_place(const std::function<void()>& then);
  void saved(uint64_t revision, const std::function<void()>& then);
  /// What the recovery copy should hold; absent if all is saved.
  std::optional<uint64_t> revision_to_keep() const;
  void keep_recovery();
  void look_outside();
  void take_images(const std::vector<Art>& images, const std::vector<std::string>& notes);
  void take_reload(const std::shared_ptr<Reload>& reload, const std::function<void()>& then);
  void offer(std::vector<RecoveryCopy> copies);
  void complain(const Error& error);

  Editor& editor_;
  std::shared_ptr<Disk> disk_;
  std::string path_;
  std::string source_;
  bool in_place_ = false;
  std::vector<std::string> left_out_;  ///< What the designer has agreed that the Tiled map goes without.
  std::vector<std::string> report_;
  std::deque<Task> tasks_;
  Jobs::Ticket running_ = 0;
  Jobs::Ticket loading_ = 0;
  std::optional<uint64_t> saved_revision_ = 0;
  std::optional<uint64_t> kept_revision_;  ///< Of the recovery copy, if there is one.
  double next_keep_ = 0;
  double next_look_ = 0;
  std::string last_complaint_;
};

}  // namespace skerry
