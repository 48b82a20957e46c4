// Reads the files of a project into a world, and notes which file holds what.

#include <algorithm>
#include <ctime>

#include "editor/io/failure.hpp"
#include "editor/io/images.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/linked_images.hpp"
#include "editor/project/part_text.hpp"
#include "editor/project/stored.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::project {
namespace {

class Reading {
 public:
  Reading(const Path& folder, std::vector<std::string>& notes, const Stored& before)
      : folder_(folder), listing_(list_files(folder)), notes_(notes), before_(before) {}

  Stored read(const World* library) {
    if (!listing_.contains(manifest_name))
      fail({folder_.string(), "", cat("it is not a Skerry project: it has no ", manifest_name)});
    World& world = stored_.world = *read_part<World>(manifest_name, {});
    world.library = library;
    if (names_in("maps").size() > limits::maps)
      fail({path_of("maps"), "", cat("a world has at most ", limits::maps, " maps")});
    for_each_part_list(
        [&](std::string_view inner, auto list) { this->read_list(inner, world.*list, before_.world.*list); });
    parts_.read_cells();
    sort_parts(world);
    if (const Status valid = validate(world); !valid) blame(valid.error());
    return std::move(stored_);
  }

 private:
  std::string path_of(std::string_view name) const { return (folder_ / name).string(); }

  std::vector<std::string> names_in(std::string_view inner) const {
    std::vector<std::string> names;
    for (const auto& [name, path] : listing_) {
      if (folder_of(name) == inner) names.push_back(name);
    }
    return names;
  }

  /// What was stored under the name before, if the content is still the same.
  const StoredFile* unchanged(const std::string& name, uint64_t hash) const {
    const auto old = before_.files.find(name);
    return old != before_.files.end() && old->second.hash == hash ? &old->second : nullptr;
  }

  bool same_media(const StoredFile& file) {
    return std::all_of(file.media.begin(), file.media.end(), [&](const std::string& name) {
      return (is_image_file(name) ? static_cast<bool>(owned_image(name))
                                  : static_cast<bool>(load_recording(name))) &&
             unchanged(name, stored_.files[name].hash);
    });
  }

  template <class T>
  Shared<T> read_part(const std::string& name, const std::map<Id, Shared<T>>& old_parts) {
    const Path& path = listing_.at(name);
    current_ = &stored_.files[name];
    current_->stamp = trusted_stamp(path);
    std::string text = must(read_file(path));
    current_->hash = content_hash(text);
    const StoredFile* old = unchanged(name, current_->hash);
    if (old && old->part_known && old_parts.contains(old->part) && same_media(*old)) {
      current_->media = old->media;
      return old_parts.at(old->part);
    }
    return parts_.read<T>(path_of(name), std::move(text));
  }

  template <class T>
  void read_list(std::string_view inner, std::vector<Shared<T>>& list,
                 const std::vector<Shared<T>>& old_list) {
    const auto old_parts = parts_by_id(old_list);
    std::map<Id, std::string> seen;
    for (const std::string& name : names_in(inner)) {
      const Id id = list.emplace_back(read_part(name, old_parts))->id;
      if (!id) fail({path_of(name), "", "it needs an \"id\""});
      if (const auto [other, added] = seen.emplace(id, name); !added)
        fail({path_of(name), "", cat("it has the same id, \"", id.text(), "\", as ", other->second)});
      stored_.files[name].part = id;
    }
  }

  /// Finds the file that holds what `validate` refused.
  [[noreturn]] void blame(const Error& error) const {
    for_each_part_list([&](std::string_view inner, auto list) {
      for (const std::string& name : names_in(inner)) {
        const Status valid = validate(*find_by_id(stored_.world.*list, stored_.files.at(name).part));
        if (!valid) fail(valid.error().in_file(path_of(name)));
      }
    });
    fail(error.in_file(path_of(manifest_name)));
  }

  /// Absent if the file is missing or broken.
  Shared<Image> owned_image(const std::string& name) {
    if (const auto known = stored_.files.find(name); known != stored_.files.end())
      return known->second.pixels;
    const auto listed = listing_.find(name);
    if (listed == listing_.end()) return {};
    const FileStamp stamp = trusted_stamp(listed->second);
    const Result<std::string> bytes = read_file(listed->second);
    if (!bytes) return {};
    const uint64_t hash = content_hash(*bytes);
    const StoredFile* old = unchanged(name, hash);
    Shared<Image> pixels = old ? old->pixels : Shared<Image>();
    if (!pixels) {
      Result<Image> image = decode_image(*bytes);
      if (!image) return {};
      pixels = std::move(*image);
    }
    stored_.files[name] = {.hash = hash, .stamp = stamp, .pixels = pixels};
    return pixels;
  }

  void load_art(Art& art, const std::string& path) {
    if (is_image_file(path)) {
      current_->media.insert(path);
      art.image = owned_image(path);
    }
    // An image of the project's own that cannot be read becomes a link too, so that a save keeps its name.
    if (!art.image) {
      art.file = (folder_ / path).lexically_normal().string();
      const auto [cached, added] = links_.try_emplace(link_of(art));
      if (added) cached->second = linked_image(art);
      art.image = cached->second;
    }
    if (art.image) art.size = art.image->size;
  }

  SoundFile load_recording(const std::string& name) {
    const auto listed = listing_.find(name);
    if (!is_recording_file(name) || listed == listing_.end())
      fail("recording", cat("the project has no recording \"", name, "\""));
    current_->media.insert(name);
    SoundFile& sound = recordings_[name];
    if (!sound) sound = read_recording(name, listed->second);
    return sound;
  }

  SoundFile read_recording(const std::string& name, const Path& path) {
    if (stamp_of(path).size > limits::recording_bytes)
      fail({path.string(), "", cat("a recording has at most ", limits::recording_bytes >> 20, " MiB")});
    const FileStamp stamp = trusted_stamp(path);
    std::string bytes = must(read_file(path));
    // Its bytes go into exports as they are, so a project from someone else must not get to choose them.
    if (std::filesystem::is_symlink(path) && name != recording_file_name(bytes))
      fail({path.string(), "", "it is a link to another file than the recording that it is named after"});
    stored_.files[name] = {.hash = content_hash(bytes), .stamp = stamp};
    return {std::move(bytes)};
  }

  Shared<Image> linked_image(Art art) {
    if (const Status loaded = load_linked_image(art); !loaded)
      notes_.push_back(placeholder_note(loaded.error()));
    return art.image;
  }

  const Path& folder_;
  const Listing listing_;
  std::vector<std::string>& notes_;
  const Stored& before_;
  Stored stored_;
  StoredFile* current_ = nullptr;  ///< The part file that is being read.
  std::map<ImageLink, Shared<Image>> links_;
  std::map<std::string, SoundFile> recordings_;
  PartReader parts_{[this](Art& art, const std::string& path) { load_art(art, path); },
                    [this](const std::string& path) { return load_recording(path); }};
};

}  // namespace

Stored read_stored(const Path& folder, const World* library, std::vector<std::string>& notes,
                   const Stored& before) {
  return Reading(folder, notes, before).read(library);
}

FileStamp trusted_stamp(const Path& path) {
  constexpr int64_t coarsest_clock_s = 2;
  const FileStamp stamp = stamp_of(path);
  return std::abs(std::time(nullptr) - stamp.modified_ns / 1000000000) > coarsest_clock_s ? stamp
                                                                                          : FileStamp{};
}

Path project_root(const Path& path) {
  const Path whole = std::filesystem::absolute(path);
  const bool manifest = lower_case(whole.filename().string()) == manifest_name;
  const Path root = std::filesystem::weakly_canonical(manifest ? whole.parent_path() : whole);
  return root.has_filename() ? root : root.parent_path();
}

}  // namespace skerry::project
