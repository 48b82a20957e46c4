#pragma once

#include <cstdint>
#include <filesystem>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "shared/base/result.hpp"

namespace skerry {

using Path = std::filesystem::path;

/// The whole file. One over the size limit is refused unread.
Result<std::string> read_file(const Path& path);

enum class Flush { now, later };

/// Replaces the file in one step: a reader, a crash or a full disk sees the old bytes or the new.
Status write_file(const Path& path, std::string_view bytes, Flush flush = Flush::now);

/// Makes a file's content, or the names in a folder, outlast a power cut. A path to nothing is passed over.
Status flush_to_disk(const Path& path);
/// The same for many files, in a fraction of the time that flushing each in turn takes.
Status flush_all_to_disk(const std::vector<Path>& paths);

/// Makes a folder and those above it, and at the end of its scope removes those that are still empty.
class NewFolders {
 public:
  static Result<NewFolders> make(const Path& folder);

  NewFolders(NewFolders&&) = default;
  ~NewFolders();

 private:
  NewFolders() = default;
  std::vector<Path> made_;  ///< Innermost first.
};

/// What can be learned about a file's version without reading it. All zero if there is no such file.
struct FileStamp {
  uint64_t inode = 0;
  int64_t size = 0;
  int64_t modified_ns = 0;

  bool operator==(const FileStamp&) const = default;
};
FileStamp stamp_of(const Path& path);

/// Tells contents apart, the same way on every machine. It is no defense against a forger.
uint64_t content_hash(std::string_view bytes);

/// Holds a folder against other processes that ask for it. It leaves no file, and ends with its process.
class FolderLock {
 public:
  enum Mode { read, write };
  /// Tries for up to `wait_ms`. Where the file system has no locks, it succeeds without one.
  static Result<FolderLock> take(const Path& folder, Mode mode, int wait_ms = 30000);

  FolderLock(FolderLock&& other) noexcept : descriptor_(std::exchange(other.descriptor_, -1)) {}
  FolderLock& operator=(FolderLock&& other) noexcept;
  ~FolderLock();

 private:
  explicit FolderLock(int descriptor) : descriptor_(descriptor) {}
  int descriptor_;
};

/// ".tmx" for "Map.TMX".
std::string extension_of(const Path& path);
/// A designer's name for something, reduced to what is safe as a file name everywhere.
std::string file_stem_for(std::string_view name);
/// "line 3, column 14" for a byte offset in a text.
std::string place_in_text(std::string_view text, size_t offset);

}  // namespace skerry
