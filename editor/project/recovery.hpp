#pragma once

#include <optional>
#include <string>
#include <vector>

#include "editor/project/project_folder.hpp"

namespace skerry {

/// Unsaved work that an editor left behind.
struct RecoveryCopy {
  Path folder;
  Path origin;  ///< The project or file that it belongs to; empty for a world that was never saved.
  std::string title;
  int64_t time = 0;  ///< Of its last change, in seconds since 1970.
};

struct Restored;

/// A file of another format that is saved in place, and the state of it that the work began from.
struct SourceFile {
  Path path;
  uint64_t version = 0;
};

/// One editor's copy of its unsaved work, in a folder of its own under a state folder. The copy is a whole
/// project, so it can be restored even if the original is gone. Use it from one thread at a time.
class Recovery {
 public:
  static Result<Recovery> start(const Path& state_folder);

  Recovery(Recovery&& other) noexcept;
  Recovery& operator=(Recovery&& other) noexcept;
  /// Leaves the copy behind if it holds unsaved work.
  ~Recovery();

  /// Brings the copy up to date, all or nothing, writing only the parts that changed since the last call.
  /// `project` is null for a world that was never saved.
  Status keep(const World& world, const ProjectFolder* project, const SourceFile& source = {});
  /// Call when the work has been saved, or given up.
  Status clear();

  /// The copies of editors that no longer run, newest first.
  static std::vector<RecoveryCopy> left_behind(const Path& state_folder);
  static Result<Restored> restore(const RecoveryCopy& copy, const World* library);
  static Status discard(const RecoveryCopy& copy);

 private:
  Recovery(Path folder, FolderLock lock) : folder_(std::move(folder)), lock_(std::move(lock)) {}

  Path folder_;
  FolderLock lock_;  ///< Shows other editors that this one runs.
  project::Stored stored_;
};

struct Restored {
  World world;
  /// As the editor last knew it, so it reports what has changed on disk since. Absent if never saved.
  std::optional<ProjectFolder> project;
  Recovery recovery;  ///< Goes on with the same copy, so the work is safe throughout.
  std::vector<std::string> notes;
  SourceFile source{};
};

}  // namespace skerry
