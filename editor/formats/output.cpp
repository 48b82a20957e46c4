#include "editor/formats/output.hpp"

#include "shared/base/text.hpp"

namespace skerry {

std::optional<std::string> Output::side_content(const std::string& name) const {
  if (const auto planned = side_files_.find(name); planned != side_files_.end()) return planned->second;
  Result<std::string> existing = read_file(file_.parent_path() / name);
  return existing ? std::optional(std::move(*existing)) : std::nullopt;
}

std::string Output::side_file(std::string_view name, std::string bytes) {
  const Path wanted = Path(name).filename();
  Namesakes& seen = namesakes_[wanted];
  const uint64_t hash = content_hash(bytes);
  for (auto [at, end] = seen.by_hash.equal_range(hash); at != end; ++at) {
    if (side_content(at->second) == bytes) return at->second;
  }
  while (true) {
    const int number = ++seen.count;
    std::string candidate =
        cat(wanted.stem().string(), number == 1 ? "" : cat("-", number), wanted.extension().string());
    const Path path = file_.parent_path() / candidate;
    if (path == file_) continue;
    std::error_code ignored;
    if (!side_files_.contains(candidate) &&
        !std::filesystem::exists(std::filesystem::symlink_status(path, ignored))) {
      seen.by_hash.emplace(hash, candidate);
      side_files_.emplace(candidate, std::move(bytes));
      return candidate;
    }
    const std::optional<std::string> content = side_content(candidate);
    if (content) seen.by_hash.emplace(content_hash(*content), candidate);
    if (content == bytes) return candidate;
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
  for (auto side = side_files_.begin(); status && side != side_files_.end(); ++side) {
    const Path path = file_.parent_path() / side->first;
    status = write_file(path, side->second, Flush::later);
    if (status) added.push_back(path);
  }
  if (status) status = flush_all_to_disk(added);
  if (status) status = write_file(file_, main_bytes);
  if (status) return status;
  for (const Path& path : added) std::filesystem::remove_all(path, ignored);
  return status;
}

}  // namespace skerry
