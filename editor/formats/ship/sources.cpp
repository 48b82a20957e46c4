#include "editor/formats/ship/sources.hpp"

#include <algorithm>
#include <set>

#include "editor/formats/formats.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/linked_images.hpp"

namespace skerry {
namespace {

std::vector<Path> files_directly_in(const Path& folder) {
  std::vector<Path> files;
  std::error_code error;
  for (std::filesystem::directory_iterator item(folder, error), end; !error && item != end;
       item.increment(error)) {
    if (!item->path().filename().string().starts_with('.')) files.push_back(item->path());
  }
  return files;
}

/// A change to an image or a recording of the project also changes the part that names it.
std::vector<Path> project_files(const Path& input) {
  const Path root = input.filename() == project::manifest_name ? input.parent_path() : input;
  std::vector<Path> files{root / project::manifest_name};
  project::for_each_part_list([&](std::string_view folder, auto) {
    for (Path& file : files_directly_in(root / folder)) files.push_back(std::move(file));
  });
  return files;
}

/// The file, and those near it or its images that another editor's map may refer to.
std::vector<Path> imported_files(const Path& input, const std::vector<Path>& images) {
  constexpr std::string_view parts[]{".tmx", ".tmj", ".tsx", ".tsj", ".tx", ".tj", ".ldtkl"};
  std::set<Path> folders{input.parent_path(), input.parent_path() / input.stem()};
  for (const Path& image : images) folders.insert(image.parent_path());
  std::vector<Path> files{input};
  for (const Path& folder : folders) {
    for (Path& file : files_directly_in(folder)) {
      if (std::count(std::begin(parts), std::end(parts), extension_of(file)) > 0)
        files.push_back(std::move(file));
    }
  }
  return files;
}

}  // namespace

SourceWatcher::SourceWatcher(const Path& input, const Path& output)
    : input_(std::filesystem::absolute(input).lexically_normal()),
      output_(std::filesystem::absolute(output).lexically_normal()),
      taken_(look()),
      seen_(taken_) {}

SourceWatcher::Stamps SourceWatcher::look() const {
  Stamps stamps;
  for (const auto& files :
       {names_project(input_) ? project_files(input_) : imported_files(input_, images_), images_}) {
    for (const Path& file : files) {
      if (file != output_) stamps[file] = stamp_of(file);
    }
  }
  return stamps;
}

void SourceWatcher::follow(const World& world) {
  const Stamps before = look();
  images_.clear();
  for (const Art& art : linked_images(world)) images_.emplace_back(art.file);
  const Stamps after = look();
  // A file that only enters or leaves the watch has not changed.
  for (const auto& file : after) {
    if (!before.contains(file.first)) taken_.insert(file);
  }
  for (const auto& file : before) {
    if (!after.contains(file.first)) taken_.erase(file.first);
  }
}

bool SourceWatcher::saved() {
  const Stamps now = look();
  const bool still = std::exchange(seen_, now) == now;
  return still && std::exchange(taken_, now) != now;
}

}  // namespace skerry
