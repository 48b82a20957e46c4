#include "editor/project/recovery.hpp"

#include <algorithm>
#include <ctime>
#include <random>

#include "editor/io/failure.hpp"
#include "editor/io/json.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/part_text.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

using namespace project;
namespace fs = std::filesystem;

constexpr std::string_view copy_prefix = "unsaved-";

/// Copies get removed, so a link to some other folder must not pass for one.
bool is_copy_folder(const Path& folder) {
  std::error_code ignored;
  return folder.filename().string().starts_with(copy_prefix) && !fs::is_symlink(folder, ignored);
}

/// A copy holds unsaved work exactly while it has an origin file.
std::optional<Path> origin_file(const Path& folder) {
  const Listing files = list_files(folder);
  const auto found = files.find(origin_name);
  return found == files.end() ? std::nullopt : std::optional(found->second);
}

Json read_origin(const Path& folder) {
  const std::optional<Path> file = origin_file(folder);
  if (!file) fail("", "there is no unsaved work here");
  return must(parse_json(must(read_file(*file))));
}

void drop_origin(const Path& folder) {
  settle(folder);
  fs::remove(folder / origin_name);
  must(flush_to_disk(folder));
}

/// The origin goes first, so that a copy that is half removed is never offered.
void remove_copy(const Path& folder) {
  drop_origin(folder);
  fs::remove_all(folder);
}

/// The files that are there, with nothing known of them, so that the next copy replaces them all.
Stored unknown_files(const Path& folder) {
  Stored stored;
  for (const auto& [name, path] : list_files(folder)) {
    if (name != origin_name) stored.files[name] = {};
  }
  return stored;
}

bool has_files_of(const Path& folder, const Stored& stored) {
  const Stored found = unknown_files(folder);
  return std::equal(found.files.begin(), found.files.end(), stored.files.begin(), stored.files.end(),
                    [](const auto& a, const auto& b) { return a.first == b.first; });
}

/// What the editor knows of its project's files, and which of their parts `world` has changed.
Json describe_base(const Stored& base, const World& world) {
  Json files = Json::object();
  for (const auto& [name, file] : base.files)
    files[name] = {{"hash", file.hash}, {"part", file.part.value}, {"images", file.media}};
  for_each_part_list([&](std::string_view inner, auto list) {
    auto saved = parts_by_id(base.world.*list);
    auto current = parts_by_id(world.*list);
    for (const auto& [name, file] : base.files) {
      if (folder_of(name) == inner) files[name]["edited"] = !(saved[file.part] == current[file.part]);
    }
  });
  return {{"manifest", part_text(base.world, {})}, {"files", std::move(files)}};
}

template <class T>
void add_base_part(std::vector<Shared<T>>& base, StoredFile& file, const Shared<T>& unedited) {
  file.part_known = static_cast<bool>(unedited);
  // The stand-in differs from any real part, so a change on disk clashes with the edit.
  base.push_back(unedited ? unedited : Shared<T>(T{.id = file.part, .name = std::string(1, '\0')}));
}

/// The way back from `describe_base`. Parts that were not edited are those of the restored `world`.
Stored restore_base(const Json& described, const World& world) {
  PartReader reader({});
  const Shared<World> manifest = reader.read<World>("", described.at("manifest"));
  reader.read_cells();
  Stored base{*manifest};
  base.world.library = world.library;
  const Json& files = described.at("files");
  for (const auto& [name, file] : files.items())
    base.files[name] = {.hash = file.at("hash"), .part = {file.at("part")}, .media = file.at("images")};
  for_each_part_list([&](std::string_view inner, auto list) {
    auto current = parts_by_id(world.*list);
    for (auto& [name, file] : base.files) {
      if (folder_of(name) != inner) continue;
      if (files.at(name).at("edited") == true) current.erase(file.part);
      add_base_part(base.world.*list, file, current[file.part]);
    }
  });
  sort_parts(base.world);
  return base;
}

}  // namespace

Result<Recovery> Recovery::start(const Path& state_folder) {
  return guarded(state_folder.string(), [&] {
    const Path state = project_root(state_folder);
    const NewFolders made = must(NewFolders::make(state));
    // Until it is locked, the new folder would look abandoned.
    const FolderLock all_copies = must(FolderLock::take(state, FolderLock::write));
    Path folder;
    do {
      folder = state / cat(copy_prefix, hex(std::random_device()(), 8));
    } while (!fs::create_directory(folder));
    fs::permissions(folder, fs::perms::owner_all);
    return Recovery(folder, must(FolderLock::take(folder, FolderLock::write)));
  });
}

Recovery::Recovery(Recovery&& other) noexcept
    : folder_(std::exchange(other.folder_, {})),
      lock_(std::move(other.lock_)),
      stored_(std::move(other.stored_)) {}

Recovery& Recovery::operator=(Recovery&& other) noexcept {
  const Recovery ended(std::move(*this));
  folder_ = std::exchange(other.folder_, {});
  lock_ = std::move(other.lock_);
  stored_ = std::move(other.stored_);
  return *this;
}

Recovery::~Recovery() {
  if (folder_.empty()) return;
  // What cannot be removed now is removed by the next `left_behind`.
  (void)guarded("", [&] { return !origin_file(folder_) && fs::remove_all(folder_); });
}

Status Recovery::keep(const World& world, const ProjectFolder* project, const SourceFile& source) {
  return guarded(folder_.string(), [&] {
    Json origin{{"title", world.title}, {"time", std::time(nullptr)}};
    if (world.title.empty() && !world.maps.empty()) origin["title"] = world.maps.front()->name;
    if (project) {
      origin["project"] = project->path().string();
      origin["base"] = describe_base(project->stored(), world);
    }
    if (!source.path.empty()) origin.update({{"file", source.path.string()}, {"version", source.version}});
    settle(folder_);
    if (!has_files_of(folder_, stored_)) stored_ = unknown_files(folder_);
    Transaction transaction(folder_);
    Stored after = stage_world(transaction, folder_, stored_, world);
    transaction.put(origin_name, json_text(origin));
    stored_ = {};  // Should the commit fail halfway, nothing is known of the folder.
    transaction.commit();
    stored_ = std::move(after);
    return Done{};
  });
}

Status Recovery::clear() {
  return guarded(folder_.string(), [&] { return drop_origin(folder_), Done{}; });
}

std::vector<RecoveryCopy> Recovery::left_behind(const Path& state_folder) {
  std::vector<RecoveryCopy> copies;
  const Result<FolderLock> all_copies = FolderLock::take(state_folder, FolderLock::write);
  std::error_code error;
  for (fs::directory_iterator entry(state_folder, error), end; entry != end; entry.increment(error)) {
    if (!is_copy_folder(entry->path())) continue;
    const Path folder = project_root(entry->path());
    const Result<FolderLock> abandoned = FolderLock::take(folder, FolderLock::write, 0);
    if (!abandoned) continue;
    const Result<bool> described = guarded("", [&] {
      if (!origin_file(folder)) return remove_copy(folder), true;
      const Json origin = read_origin(folder);
      copies.push_back(
          {folder, origin.value("project", origin.value("file", "")), origin.at("title"), origin.at("time")});
      return true;
    });
    // A damaged copy is still listed: it is for the designer to give it up.
    if (!described) copies.push_back({folder});
  }
  std::sort(copies.begin(), copies.end(), [](const auto& a, const auto& b) { return a.time > b.time; });
  return copies;
}

Result<Restored> Recovery::restore(const RecoveryCopy& copy, const World* library) {
  return guarded(copy.folder.string(), [&] {
    FolderLock lock = must(FolderLock::take(copy.folder, FolderLock::write, 200));
    const Json origin = read_origin(copy.folder);
    Restored restored{.recovery = Recovery(copy.folder, std::move(lock))};
    restored.recovery.stored_ = read_stored(copy.folder, library, restored.notes);
    restored.world = restored.recovery.stored_.world;
    if (origin.contains("project")) {
      restored.project.emplace(origin.at("project").get<std::string>(),
                               restore_base(origin.at("base"), restored.world));
    }
    restored.source = {origin.value("file", ""), origin.value("version", uint64_t{0})};
    return restored;
  });
}

Status Recovery::discard(const RecoveryCopy& copy) {
  return guarded(copy.folder.string(), [&] {
    if (!is_copy_folder(copy.folder)) fail("", "it is not a recovery copy");
    const FolderLock lock = must(FolderLock::take(copy.folder, FolderLock::write, 200));
    remove_copy(copy.folder);
    return Done{};
  });
}

}  // namespace skerry
