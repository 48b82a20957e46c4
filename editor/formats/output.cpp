#include "editor/formats/output.hpp"

#include <algorithm>

#include "shared/base/text.hpp"

namespace skerry {

std::string Output::side_file(std::string_view name, std::string bytes) {
  const Path wanted = Path(name).filename();
  for (int number = 1;; ++number) {
    std::string candidate =
        cat(wanted.stem().string(), number == 1 ? "" : cat("-", number), wanted.extension().string());
    const Path path = file_.parent_path() / candidate;
    const auto planned = std::find_if(side_files_.begin(), side_files_.end(),
                                      [&](const auto& side) { return side.first == path; });
    std::error_code ignored;
    if (planned != side_files_.end()) {
      if (planned->second == bytes) return candidate;
    } else if (std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
      const Result<std::string> existing = read_file(path);
      if (existing && *existing == bytes) return candidate;
    } else if (path != file_) {
      side_files_.emplace_back(path, std::move(bytes));
      return candidate;
    }
  }
}

Status Output::write_inner_files(std::vector<Path>& added) const {
  using std::filesystem::perms;
  for (const auto& [path, bytes, kind] : inner_files_) {
    const Result<std::string> existing = read_file(path);
    if (existing && *existing == bytes) continue;
    std::error_code error;
    for (Path part = path;
         std::filesystem::symlink_status(part, error).type() == std::filesystem::file_type::not_found;
         part = part.parent_path())
      added.push_back(part);
    std::filesystem::create_directories(path.parent_path(), error);
    if (const Status written = write_file(path, bytes, Flush::later); !written) return written;
    if (kind == plain) continue;
    std::filesystem::permissions(path, perms::owner_exec | perms::group_exec | perms::others_exec,
                                 std::filesystem::perm_options::add, error);
    if (error) return Error{path.string(), "", cat("cannot let it run: ", error.message())};
  }
  return Done{};
}

Status Output::commit(std::string_view main_bytes) {
  const Result<NewFolders> made = NewFolders::make(file_.parent_path());
  if (!made) return made.error();
  std::error_code ignored;
  std::vector<Path> added;
  Status status = write_inner_files(added);
  size_t written = 0;
  while (status && written < side_files_.size() &&
         (status = write_file(side_files_[written].first, side_files_[written].second))) {
    ++written;
  }
  if (status) status = write_file(file_, main_bytes);
  while (!status && written > 0) std::filesystem::remove(side_files_[--written].first, ignored);
  for (const Path& path : status ? std::vector<Path>() : added) std::filesystem::remove_all(path, ignored);
  return status;
}

}  // namespace skerry
