#pragma once

#include <set>

#include "editor/formats/formats.hpp"
#include "editor/formats/importing/linked_files.hpp"

namespace skerry::importing {

/// The world that an import builds, with its notes and pictures. Its functions throw `Failure`.
class Intake {
 public:
  /// The world is named after the file.
  explicit Intake(const Path& file);
  Intake(const Intake&) = delete;
  Intake& operator=(const Intake&) = delete;

  World& world() { return loaded_.world; }
  ArtReader& art() { return art_; }
  /// Each text is noted once.
  void note(const std::string& text);
  /// Counts cells against the world's limit before memory is taken for them.
  void claim_cells(int64_t count);
  /// After the others. The result stays valid until the next is added.
  Map& keep_map(Map map);

  /// Sorts and validates the world.
  Loaded finish();

 private:
  Loaded loaded_;
  ArtReader art_{loaded_.notes};
  std::set<std::string> noted_;
  int64_t cells_ = 0;
};

/// Makes the game show cells of this width at a good size.
void fit_frame(World& world, int cell_width);

}  // namespace skerry::importing
