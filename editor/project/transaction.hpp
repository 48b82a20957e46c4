#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "editor/io/files.hpp"

/// Changes several files of a project as one.
///
/// New contents are first written to a hidden staging folder. Writing the plan there is the commit: before
/// it the project is untouched, and after it anyone can finish the moves, or read as if they were finished.
/// Writers hold the folder's write lock throughout, and readers its read lock. These throw `Failure`.
namespace skerry::project {

inline constexpr const char* staging_name = ".skerry-save";
/// Beside the project files of a recovery copy, and committed with them.
inline constexpr const char* origin_name = "origin.json";

class Transaction {
 public:
  explicit Transaction(Path folder) : folder_(std::move(folder)) {}
  Transaction(const Transaction&) = delete;
  Transaction& operator=(const Transaction&) = delete;
  /// Without a commit, nothing has changed.
  ~Transaction();

  void put(const std::string& name, std::string_view bytes);
  void remove(const std::string& name);
  /// Takes a file out of the project, but keeps it as `<name>.orig`.
  void set_aside(const std::string& name);
  void commit();

 private:
  void add_step(const std::string& name, char action, std::string_view replaces);

  Path folder_;
  std::string plan_;
  int steps_ = 0;
  std::vector<Path> staged_;
};

/// Finishes a save that was cut short after its commit, or clears away one cut short before it.
void settle(const Path& folder);

/// Where the current content of each manifest, part and image file is, by name. It changes nothing.
using Listing = std::map<std::string, Path>;
Listing list_files(const Path& folder);

}  // namespace skerry::project
