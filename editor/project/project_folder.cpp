#include "editor/project/project_folder.hpp"

#include "editor/io/failure.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/part_text.hpp"
#include "editor/project/project.hpp"

namespace skerry {
namespace {

using namespace project;
namespace fs = std::filesystem;

/// Absent if the file cannot be read.
std::optional<uint64_t> hash_of(const Path& path) {
  const Result<std::string> bytes = read_file(path);
  return bytes ? std::optional(content_hash(*bytes)) : std::nullopt;
}

/// Also renews the stamps of files that were only touched.
FileNames find_changes(const Path& root, Stored& stored) {
  const Listing listing = list_files(root);
  FileNames changed;
  for (auto& [name, file] : stored.files) {
    const auto listed = listing.find(name);
    const FileStamp stamp = listed == listing.end() ? FileStamp{} : trusted_stamp(listed->second);
    if (stamp != FileStamp{} && stamp == file.stamp) continue;
    if (listed != listing.end() && hash_of(listed->second) == file.hash) {
      file.stamp = stamp;
    } else {
      changed.push_back(name);
    }
  }
  for (const auto& [name, path] : listing) {
    if (is_part_file(name) && !stored.files.contains(name)) changed.push_back(name);
  }
  return changed;
}

/// A manifest or part file as it is now, learned without reading it as one.
StoredFile glance_at(const Path& path) {
  const std::string text = must(read_file(path));
  return {.hash = content_hash(text), .part = id_in_part_text(text).value_or(Id{})};
}

/// The folder and id of a map, tileset or song.
using PartKey = std::pair<std::string, Id>;

std::set<PartKey> parts_of(const World& world) {
  std::set<PartKey> parts;
  for_each_part_list([&](std::string_view inner, auto list) {
    for (const auto& part : world.*list) parts.emplace(inner, part->id);
  });
  return parts;
}

std::set<PartKey> parts_with_files(const Stored& stored) {
  std::set<PartKey> parts;
  for (const auto& [name, file] : stored.files) parts.emplace(folder_of(name), file.part);
  return parts;
}

/// Sorts out the part files that were `added` outside. Returns whether any is to outlast saving `world`.
bool adopt_additions(Transaction& transaction, const Path& root, Stored& stored, const FileNames& added,
                     const World& world) {
  const std::set<PartKey> ours = parts_of(world);
  std::set<PartKey> filed = parts_with_files(stored);
  bool any_stays = false;
  for (const std::string& name : added) {
    const StoredFile file = glance_at(root / name);
    const PartKey part(folder_of(name), file.part);
    const bool renamed = ours.contains(part) && filed.insert(part).second;
    if (renamed) {
      stored.files[name] = file;
      continue;
    }
    any_stays = true;
    // A second file for one part, such as a sync program's conflicted copy, would stop the project opening.
    if (ours.contains(part)) transaction.set_aside(name);
  }
  return any_stays;
}

/// What to take the folder to hold, so that saving `world` writes over the `changed` files.
Stored with_changes_forgotten(Transaction& transaction, const Path& root, Stored stored,
                              const FileNames& changed, const World& world) {
  FileNames added;
  for (const std::string& name : changed) {
    const auto known = stored.files.extract(name);
    if (is_media_file(name) || stamp_of(root / name) == FileStamp{}) continue;
    if (known) {
      stored.files[name] = {.hash = content_hash(must(read_file(root / name))), .part = known.mapped().part};
    } else {
      added.push_back(name);
    }
  }
  // What stays may use any image, so none is ours to remove.
  if (adopt_additions(transaction, root, stored, added, world))
    std::erase_if(stored.files, [](const auto& file) { return is_media_file(file.first); });
  return {.files = std::move(stored.files)};
}

/// The files that replacing the project in `root` may overwrite or remove.
Stored own_files(const Path& root, const World* library) {
  std::vector<std::string> notes;
  Result<Stored> readable = guarded("", [&] { return read_stored(root, library, notes); });
  if (readable) return std::move(*readable);
  Stored stored;
  for (const auto& [name, path] : list_files(root)) {
    if (name != manifest_name && !is_part_file(name)) continue;
    stored.files[name] = glance_at(path);
    if (!stored.files[name].part && name != manifest_name)
      fail({path.string(), "",
            "it is damaged or not Skerry's, so it is not replaced; mend it or move it away"});
  }
  return stored;
}

bool has_visible_files(const Path& folder) {
  for (const fs::directory_entry& entry : fs::directory_iterator(folder)) {
    if (!entry.path().filename().string().starts_with('.')) return true;
  }
  return false;
}

Stored read_locked(const Path& root, const World* library, std::vector<std::string>* notes) {
  const FolderLock lock = must(FolderLock::take(root, FolderLock::read));
  std::vector<std::string> unwanted;
  return read_stored(root, library, notes ? *notes : unwanted);
}

/// So that git and other tools see one version too. Reading works without it, as on a read-only folder.
void try_to_settle(const Path& root) {
  if (const Result<FolderLock> lock = FolderLock::take(root, FolderLock::write, 0))
    (void)guarded("", [&] { return settle(root), Done{}; });
}

}  // namespace

Result<ProjectFolder> ProjectFolder::open(const Path& path, const World* library,
                                          std::vector<std::string>* notes) {
  return guarded(path.string(), [&] {
    const Path root = project_root(path);
    try_to_settle(root);
    return ProjectFolder(root, read_locked(root, library, notes));
  });
}

Result<ProjectFolder> ProjectFolder::create(const Path& path, const World& world, IfExists if_exists) {
  return guarded(path.string(), [&] {
    const Path root = project_root(path);
    const NewFolders made = must(NewFolders::make(root));
    const FolderLock lock = must(FolderLock::take(root, FolderLock::write));
    const bool is_project = list_files(root).contains(manifest_name);
    if (is_project && if_exists == IfExists::refuse) fail("", "there is already a project here");
    if (!is_project && has_visible_files(root))
      fail("", "the folder is not empty and is not a Skerry project");
    settle(root);
    Transaction transaction(root);
    Stored stored =
        stage_world(transaction, root, is_project ? own_files(root, world.library) : Stored{}, world);
    transaction.commit();
    return ProjectFolder(root, std::move(stored));
  });
}

Result<ProjectFolder::Outcome> ProjectFolder::save(const World& world, IfChanged if_changed) {
  return guarded(root_.string(), [&] {
    const NewFolders made = must(NewFolders::make(root_));
    const FolderLock lock = must(FolderLock::take(root_, FolderLock::write));
    settle(root_);
    const FileNames changed = find_changes(root_, stored_);
    if (!changed.empty() && if_changed == IfChanged::refuse) return Outcome{changed};
    Transaction transaction(root_);
    Stored after = stage_world(
        transaction, root_,
        changed.empty() ? stored_ : with_changes_forgotten(transaction, root_, stored_, changed, world),
        world);
    // Staging takes time, and git does not heed the lock.
    if (FileNames late = find_changes(root_, stored_); late != changed && !late.empty())
      return Outcome{std::move(late)};
    transaction.commit();
    stored_ = std::move(after);
    return Outcome{};
  });
}

Result<FileNames> ProjectFolder::changed_outside() {
  return guarded(root_.string(), [&] {
    const FolderLock lock = must(FolderLock::take(root_, FolderLock::read));
    return find_changes(root_, stored_);
  });
}

Result<Reload> ProjectFolder::reload() const {
  return guarded(root_.string(), [&] {
    const FolderLock lock = must(FolderLock::take(root_, FolderLock::read));
    Reload result{stored_.world};
    result.disk = read_stored(root_, stored_.world.library, result.notes, stored_);
    // Where a recovery left a stand-in and the file is unchanged, the part just read is the real base.
    for_each_part_list([&](std::string_view inner, auto list) {
      auto on_disk = parts_by_id(result.disk.world.*list);
      for (const auto& [name, file] : stored_.files) {
        if (file.part_known || folder_of(name) != inner) continue;
        const auto now = result.disk.files.find(name);
        if (now != result.disk.files.end() && now->second.hash == file.hash)
          (result.base.*list)[index_of(result.base.*list, file.part)] = on_disk[file.part];
      }
    });
    return result;
  });
}

Result<World> read_project(const Path& folder, const World* library, std::vector<std::string>* notes) {
  return guarded(folder.string(), [&] { return read_locked(project_root(folder), library, notes).world; });
}

}  // namespace skerry
