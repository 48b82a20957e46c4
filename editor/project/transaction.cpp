#include "editor/project/transaction.hpp"

#include <unistd.h>

#include <cerrno>
#include <set>
#include <vector>

#include "editor/io/failure.hpp"
#include "editor/project/layout.hpp"
#include "shared/base/text.hpp"

namespace skerry::project {
namespace {

namespace fs = std::filesystem;

constexpr const char* plan_name = "plan";
constexpr char put_action = '+';
constexpr char remove_action = '-';

bool is_listed(std::string_view name) {
  return name == manifest_name || name == origin_name || is_part_file(name) || is_media_file(name);
}

bool present(const Path& path) {
  std::error_code ignored;
  return fs::exists(fs::symlink_status(path, ignored));
}

void require(const std::error_code& error, const Path& path, std::string_view doing) {
  if (error) fail({path.string(), "", cat("cannot ", doing, ": ", error.message())});
}

/// Why no file can be made in the folder, if none can.
std::error_code writable_folder(const Path& folder) {
  return {access((folder / "").c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

/// Says which version of a file a step replaces, or that there was none.
std::string version_of(const FileStamp& stamp) { return cat(stamp.size, "@", stamp.modified_ns); }
std::string version_of(const Path& path) { return version_of(stamp_of(path)); }

/// In the plan, each is `<action><version> <name>` and a zero byte.
struct Step {
  bool removes = false;
  std::string replaces;
  std::string name;
  Path staged;
};

std::vector<Step> read_plan(const Path& folder) {
  const Path file = folder / staging_name / plan_name;
  std::error_code ignored;
  if (fs::is_symlink(file.parent_path(), ignored) || !present(file)) return {};
  const std::string plan = must(read_file(file));
  std::vector<Step> steps;
  for (const std::string_view line : split(plan, {"\0", 1})) {
    const size_t space = line.find(' ');
    const std::string name(line.substr(space + 1));
    if (space == 0 || space == std::string_view::npos || !is_listed(name))
      fail({file.string(), "", "the record of an unfinished save is damaged"});
    steps.push_back({line[0] == remove_action, std::string(line.substr(1, space - 1)), name,
                     file.parent_path() / cat(steps.size())});
  }
  return steps;
}

/// Someone may have changed the file since the save was cut short. Their version is then kept beside it.
void set_aside_if_changed(const Path& target, const Step& step) {
  if (!present(target) || version_of(target) == step.replaces) return;
  Path aside = target.string() + ".orig";
  for (int number = 2; present(aside); ++number) aside = cat(target.string(), ".", number, ".orig");
  std::error_code error;
  fs::copy_file(target, aside, error);
  require(error, aside, "write it");
}

void carry_out(const Path& folder, const Step& step) {
  if (!step.removes && !present(step.staged)) return;
  const Path target = folder / step.name;
  set_aside_if_changed(target, step);
  std::error_code error;
  if (step.removes) {
    fs::remove(target, error);
    return require(error, target, "remove it");
  }
  fs::create_directories(target.parent_path(), error);
  const bool linked = fs::is_symlink(target, error);
  if (!linked) fs::rename(step.staged, target, error);
  if (linked || error == std::errc::cross_device_link) {
    must(write_file(target, must(read_file(step.staged))));
    fs::remove(step.staged, error);
  }
  require(error, target, "write it");
}

/// A project from someone else can come with a plan, and with links to any file of the designer's. Only a
/// save that was made here can know the version of such a file.
void refuse_foreign_link(const Path& folder, const Step& step) {
  const Path target = folder / step.name;
  std::error_code ignored;
  const bool linked = fs::is_symlink(target, ignored) || fs::is_symlink(target.parent_path(), ignored);
  if (!linked || (!step.removes && !present(step.staged))) return;
  if (fs::exists(target, ignored) ? version_of(target) == step.replaces : step.removes) return;
  fail({target.string(), "",
        cat("an unfinished save would write through this link; copy the project with real files in place of "
            "its links, or delete ",
            staging_name)});
}

/// The file that hides the folder from git goes last.
void clear_staging(const Path& folder) {
  const Path staging = folder / staging_name;
  std::error_code ignored;
  if (!fs::is_symlink(staging, ignored)) {
    for (fs::directory_iterator entry(staging, ignored), end; entry != end; entry.increment(ignored)) {
      if (entry->path().filename() != ".gitignore") fs::remove(entry->path(), ignored);
    }
  }
  fs::remove_all(staging, ignored);
}

enum class Plan { own, found };

void finish(const Path& folder, Plan plan) {
  const std::vector<Step> steps = read_plan(folder);
  std::set<std::string_view> touched{""};
  for (const Step& step : steps) {
    // An earlier step may have put the link there.
    if (plan == Plan::found) refuse_foreign_link(folder, step);
    carry_out(folder, step);
    touched.insert(folder_of(step.name));
  }
  for (const std::string_view inner : touched) must(flush_to_disk(folder / inner));
  clear_staging(folder);
}

}  // namespace

Transaction::~Transaction() {
  if (steps_ > 0 && !present(folder_ / staging_name / plan_name)) clear_staging(folder_);
}

void Transaction::add_step(const std::string& name, char action, std::string_view replaces) {
  const Path target = folder_ / name;
  std::error_code error;
  // Found now, these stop the save while the project is still untouched.
  if (fs::is_directory(target, error)) fail({target.string(), "", "a folder is in the way"});
  if (present(target.parent_path())) require(writable_folder(target.parent_path()), target, "write it");
  if (steps_++ == 0) {
    // What is left of an earlier save must not pass for part of this one.
    if (!fs::create_directory(folder_ / staging_name, error) && !error)
      error = std::make_error_code(std::errc::file_exists);
    require(error, folder_, "write to the folder");
    must(write_file(folder_ / staging_name / ".gitignore", "*\n"));
  }
  plan_ += cat(action, replaces, " ", name, '\0');
}

void Transaction::put(const std::string& name, std::string_view bytes) {
  const Path staged = folder_ / staging_name / cat(steps_);
  add_step(name, put_action, version_of(folder_ / name));
  if (const Status written = write_file(staged, bytes, Flush::later); !written)
    fail({(folder_ / name).string(), "", written.error().cause});
  std::error_code error;
  const fs::perms permissions = fs::status(folder_ / name, error).permissions();
  if (!error) fs::permissions(staged, permissions, error);
  staged_.push_back(staged);
}

void Transaction::remove(const std::string& name) {
  add_step(name, remove_action, version_of(folder_ / name));
}

void Transaction::set_aside(const std::string& name) {
  // A step keeps any file that is not the version it expects, and this one expects none.
  add_step(name, remove_action, version_of(FileStamp{}));
}

void Transaction::commit() {
  if (steps_ == 0) return;
  const Path staging = folder_ / staging_name;
  must(flush_all_to_disk(staged_));
  must(flush_to_disk(folder_));
  must(flush_to_disk(staging));
  must(write_file(staging / plan_name, plan_));
  must(flush_to_disk(staging));
  finish(folder_, Plan::own);
}

void settle(const Path& folder) {
  if (present(folder / staging_name)) finish(folder, Plan::found);
}

Listing list_files(const Path& folder) {
  Listing files;
  const auto add_folder = [&](std::string_view inner) {
    std::error_code error;
    if (!fs::is_directory(folder / inner, error)) return;
    for (fs::directory_iterator entry(folder / inner, error), end; entry != end; entry.increment(error)) {
      const std::string name = cat(inner, "/", entry->path().filename().string());
      if (is_listed(name)) files[name] = entry->path();
    }
    require(error, folder / inner, "list the folder");
  };
  for (const char* name : {manifest_name, origin_name}) {
    if (present(folder / name)) files[name] = folder / name;
  }
  add_folder("images");
  add_folder("recordings");
  for_each_part_list([&](std::string_view inner, auto) { add_folder(inner); });
  for (const Step& step : read_plan(folder)) {
    if (step.removes) files.erase(step.name);
    if (!step.removes && present(step.staged)) files[step.name] = step.staged;
  }
  return files;
}

}  // namespace skerry::project
