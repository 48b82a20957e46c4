#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "editor/io/files.hpp"

namespace skerry {

/// The files of one export. Nothing touches the disk until `commit`, so a refusal leaves it as it was.
class Output {
 public:
  explicit Output(const Path& file) : file_(std::filesystem::absolute(file).lexically_normal()) {}

  const Path& file() const { return file_; }

  /// Adds a file beside the main one and returns the name to refer to it by: `name`, or a numbered form
  /// of it where a different file already has that name.
  std::string side_file(std::string_view name, std::string bytes);

  /// Makes `file` a folder, in which the main file has that name.
  void become_folder(std::string_view main_name) { file_ /= main_name; }
  enum Kind { plain, program };
  /// Adds a file to that folder. It replaces any that is there, unless the two are the same.
  void inner_file(const Path& relative, std::string bytes, Kind kind = plain) {
    inner_files_.push_back({file_.parent_path() / relative, std::move(bytes), kind});
  }

  /// Something that the designer should know about the result.
  void note(std::string text) { notes_.push_back(std::move(text)); }
  const std::vector<std::string>& notes() const { return notes_; }

  /// Writes the side files and then replaces the main one. On failure it removes those that it added.
  Status commit(std::string_view main_bytes);

 private:
  struct InnerFile {
    Path path;
    std::string bytes;
    Kind kind;
  };
  /// The numbered forms of one name that have been looked at, so that none is looked at twice.
  struct Namesakes {
    int count = 0;
    std::multimap<uint64_t, std::string> by_hash;  ///< Of their content.
  };

  /// What the side file of that name holds or is going to. Absent if there is none that can be read.
  std::optional<std::string> side_content(const std::string& name) const;
  Status write_inner_files(std::vector<Path>& added) const;

  Path file_;
  std::vector<InnerFile> inner_files_;
  std::map<std::string, std::string> side_files_;  ///< The bytes of those that are new, by name.
  std::map<Path, Namesakes> namesakes_;
  std::vector<std::string> notes_;
};

}  // namespace skerry
