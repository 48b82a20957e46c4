#include "editor/io/files.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <algorithm>
#include <cerrno>
#include <future>
#include <random>

#include "shared/base/random.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

Error last_error(const Path& path, std::string_view doing) {
  return {path.string(), "", cat("cannot ", doing, ": ", std::generic_category().message(errno))};
}

struct Descriptor {
  int number;
  ~Descriptor() {
    if (number >= 0) close(number);
  }
};

bool write_all(int descriptor, std::string_view bytes, Flush flush) {
  while (!bytes.empty()) {
    const ssize_t written = write(descriptor, bytes.data(), bytes.size());
    if (written < 0 && errno != EINTR) return false;
    if (written > 0) bytes.remove_prefix(written);
  }
  return flush == Flush::later || fsync(descriptor) == 0;
}

}  // namespace

Result<std::string> read_file(const Path& path) {
  const Descriptor file{open(path.c_str(), O_RDONLY | O_CLOEXEC | O_NONBLOCK)};
  struct stat status{};
  if (file.number < 0 || fstat(file.number, &status) != 0) return last_error(path, "read it");
  if (!S_ISREG(status.st_mode)) return Error{path.string(), "", "it is not a regular file"};
  if (status.st_size > limits::file_bytes)
    return Error{path.string(), "", "it is over the limit of 1 GiB a file"};
  std::string bytes(status.st_size, '\0');
  for (size_t filled = 0; filled < bytes.size();) {
    const ssize_t got = read(file.number, &bytes[filled], bytes.size() - filled);
    if (got < 0 && errno != EINTR) return last_error(path, "read it");
    if (got == 0) bytes.resize(filled);
    if (got > 0) filled += got;
  }
  return bytes;
}

Status write_file(const Path& path, std::string_view bytes, Flush flush) {
  std::error_code ignored;
  // Through a symbolic link, the file that it points to is the one to replace.
  const Path target =
      std::filesystem::is_symlink(path, ignored) ? std::filesystem::weakly_canonical(path, ignored) : path;
  struct stat old{};
  const bool exists = stat(target.c_str(), &old) == 0;
  if (exists && !S_ISREG(old.st_mode)) return Error{path.string(), "", "it is not a regular file"};

  const Path temporary = target.parent_path() / cat(".skerry-", hex(std::random_device()(), 8), ".tmp");
  const Descriptor file{open(temporary.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)};
  if (file.number < 0) return last_error(path, "write it");
  if (exists) fchmod(file.number, old.st_mode & 07777);
  if (write_all(file.number, bytes, flush) && rename(temporary.c_str(), target.c_str()) == 0) return Done{};
  const Error error = last_error(path, "write it");
  unlink(temporary.c_str());
  return error;
}

Status flush_to_disk(const Path& path) {
  const Descriptor opened{open(path.c_str(), O_RDONLY | O_CLOEXEC)};
  // Some file systems cannot flush a folder, and say so with EINVAL.
  if (opened.number >= 0 && fsync(opened.number) != 0 && errno != EINVAL) return last_error(path, "write it");
  return Done{};
}

Status flush_all_to_disk(const std::vector<Path>& paths) {
  // A flush waits milliseconds for the disk, which serves all those that are waiting in one go.
  constexpr size_t most_threads = 8;
  constexpr size_t files_worth_a_thread = 16;
  const size_t shares = std::clamp<size_t>(paths.size() / files_worth_a_thread, 1, most_threads);
  const auto flush_share = [&](size_t share) {
    Status flushed = Done{};
    for (size_t at = share; flushed && at < paths.size(); at += shares) flushed = flush_to_disk(paths[at]);
    return flushed;
  };
  std::vector<std::future<Status>> others;
  others.reserve(shares - 1);
  for (size_t share = 1; share < shares; ++share)
    others.push_back(std::async(std::launch::async | std::launch::deferred, flush_share, share));
  Status flushed = flush_share(0);
  for (std::future<Status>& other : others) {
    if (const Status theirs = other.get(); !theirs) flushed = theirs;
  }
  return flushed;
}

Result<NewFolders> NewFolders::make(const Path& folder) {
  NewFolders folders;
  std::error_code error;
  for (Path path = folder; path.has_filename() && stamp_of(path) == FileStamp{}; path = path.parent_path())
    folders.made_.push_back(path);
  std::filesystem::create_directories(folder, error);
  if (error) return Error{folder.string(), "", cat("cannot make the folder: ", error.message())};
  return folders;
}

NewFolders::~NewFolders() {
  for (const Path& folder : made_) rmdir(folder.c_str());
}

FileStamp stamp_of(const Path& path) {
  struct stat status{};
  if (stat(path.c_str(), &status) != 0) return {};
#ifdef __APPLE__
  const timespec modified = status.st_mtimespec;
#else
  const timespec modified = status.st_mtim;
#endif
  return {status.st_ino, status.st_size, int64_t{modified.tv_sec} * 1000000000 + modified.tv_nsec};
}

uint64_t content_hash(std::string_view bytes) { return Hasher().add_text(bytes).value(); }

Result<FolderLock> FolderLock::take(const Path& folder, Mode mode, int wait_ms) {
  constexpr int pause_ms = 2;
  FolderLock lock(open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC));
  if (lock.descriptor_ < 0) return last_error(folder, "open the folder");
  while (flock(lock.descriptor_, (mode == write ? LOCK_EX : LOCK_SH) | LOCK_NB) != 0 &&
         errno == EWOULDBLOCK) {
    wait_ms -= pause_ms;
    if (wait_ms < 0) return Error{folder.string(), "", "another program is using the folder"};
    usleep(pause_ms * 1000);
  }
  return lock;
}

FolderLock& FolderLock::operator=(FolderLock&& other) noexcept {
  std::swap(descriptor_, other.descriptor_);
  return *this;
}

FolderLock::~FolderLock() {
  if (descriptor_ >= 0) close(descriptor_);
}

std::string extension_of(const Path& path) { return lower_case(path.extension().string()); }

std::string file_stem_for(std::string_view name) {
  constexpr size_t longest = 40;
  std::string stem;
  for (const char letter : lower_case(name)) {
    const bool plain = (letter >= 'a' && letter <= 'z') || (letter >= '0' && letter <= '9') || letter == '_';
    if (plain || (!stem.empty() && stem.back() != '-')) stem += plain ? letter : '-';
    if (stem.size() == longest) break;
  }
  if (stem.ends_with('-')) stem.pop_back();
  return stem.empty() ? "untitled" : stem;
}

std::string place_in_text(std::string_view text, size_t offset) {
  const std::string_view before = text.substr(0, offset);
  return cat("line ", std::count(before.begin(), before.end(), '\n') + 1, ", column ",
             before.size() - (before.rfind('\n') + 1) + 1);
}

}  // namespace skerry
