// Works out which files a save must write, keep and remove.

#include "editor/io/failure.hpp"
#include "editor/io/images.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/part_text.hpp"
#include "editor/project/stored.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"

namespace skerry::project {
namespace {

uint64_t pixel_hash(const Image& image) {
  const std::string_view bytes(reinterpret_cast<const char*>(image.colors.data()),
                               image.colors.size() * sizeof(Color));
  return Hasher().add(image.size.width).add_text(bytes).value();
}

class Writing {
 public:
  Writing(Transaction& transaction, const Path& folder, const Stored& before)
      : transaction_(transaction), folder_(folder), before_(before) {
    for (const auto& [name, file] : before.files) {
      if (file.pixels) image_names_.emplace(file.pixels.get(), name);
      if (file.part) part_names_.emplace(std::pair(folder_of(name), file.part), name);
    }
  }

  Stored stage(const World& world) {
    after_.world = world;
    if (before_.files.contains(manifest_name) && manifest_of(world) == manifest_of(before_.world)) {
      keep(manifest_name);
    } else {
      write(manifest_name, world, {});
    }
    for_each_part_list([&](std::string_view inner, auto list) {
      this->stage_list(inner, world.*list, before_.world.*list);
    });
    for (const auto& [name, file] : before_.files) {
      if (!after_.files.contains(name)) transaction_.remove(name);
    }
    return std::move(after_);
  }

 private:
  template <class T>
  void stage_list(std::string_view inner, const std::vector<Shared<T>>& parts,
                  const std::vector<Shared<T>>& old_list) {
    auto old_parts = parts_by_id(old_list);
    for (const Shared<T>& part : parts) {
      const Shared<T>& old = old_parts[part->id];
      const auto old_name = part_names_.find({inner, part->id});
      if (old_name == part_names_.end() || (old && old->name != part->name)) {
        write(free_name(inner, part->name, part->id), *part, part->id);
      } else if (old == part) {
        keep(old_name->second);
      } else {
        write(old_name->second, *part, part->id);
      }
    }
  }

  /// A file that was named by hand can have the name that another part would get.
  std::string free_name(std::string_view inner, std::string_view part_name, Id id) const {
    const std::string wanted = part_file_name(inner, part_name, id);
    for (int number = 1;; ++number) {
      std::string name = wanted;
      if (number > 1) name.insert(name.rfind('.'), cat(".", number));
      const auto old = before_.files.find(name);
      if (old == before_.files.end() ? stamp_of(folder_ / name) == FileStamp{} : old->second.part == id)
        return name;
    }
  }

  void keep(const std::string& name) {
    const auto old = before_.files.find(name);
    if (old == before_.files.end()) return;
    after_.files.insert(*old);
    for (const std::string& used : old->second.media) keep(used);
  }

  template <class T>
  void write(const std::string& name, const T& part, Id id) {
    StoredFile file{.part = id};
    const auto name_art_file = [&](const Art& art) {
      std::string path = art.file.empty() ? stage_image(art.image) : link_to(art.file);
      if (is_image_file(path)) keep(*file.media.insert(path).first);
      return path;
    };
    const auto name_sound_file = [&](const SoundFile& sound) {
      return *file.media.insert(stage_recording(*sound.bytes)).first;
    };
    const std::string text = must(
        guarded((folder_ / name).string(), [&] { return part_text(part, name_art_file, name_sound_file); }));
    file.hash = content_hash(text);
    const auto old = before_.files.find(name);
    if (old == before_.files.end() || old->second.hash != file.hash) transaction_.put(name, text);
    after_.files[name] = std::move(file);
  }

  std::string link_to(const Path& file) const {
    return std::filesystem::absolute(file).lexically_normal().lexically_relative(folder_).generic_string();
  }

  /// A file keeps its name when it is edited outside, so the name of a hash may hold other pixels.
  std::string stage_image(const Shared<Image>& image) {
    std::string& name = image_names_[image.get()];
    for (uint64_t hash = name.empty() ? pixel_hash(*image) : 0; name.empty(); ++hash) {
      if (claim_image_file(image_file_name(hash), image)) name = image_file_name(hash);
    }
    return name;
  }

  std::string stage_recording(const std::string& bytes) {
    std::string name = recording_file_name(bytes);
    const uint64_t hash = content_hash(bytes);
    if (after_.files.contains(name)) return name;
    const auto old = before_.files.find(name);
    if (old == before_.files.end() || old->second.hash != hash || stamp_of(folder_ / name) == FileStamp{})
      transaction_.put(name, bytes);
    after_.files[name] = {.hash = hash};
    return name;
  }

  /// Makes sure that the file will hold the image. Returns false if it holds other pixels.
  bool claim_image_file(const std::string& name, const Shared<Image>& image) {
    const auto planned = after_.files.find(name);
    if (planned != after_.files.end() && planned->second.pixels) return planned->second.pixels == image;
    const bool is_new = stamp_of(folder_ / name) == FileStamp{};
    const Result<std::string> png = is_new ? encode_png(*image) : read_file(folder_ / name);
    if (is_new) {
      transaction_.put(name, *png);
    } else {
      const Result<Image> found = png ? decode_image(*png) : png.error();
      if (!found || *found != *image) return false;
    }
    after_.files[name] = {.hash = content_hash(*png), .pixels = image};
    return true;
  }

  Transaction& transaction_;
  const Path& folder_;
  const Stored& before_;
  Stored after_;
  std::map<const Image*, std::string> image_names_;
  std::map<std::pair<std::string_view, Id>, std::string> part_names_;
};

}  // namespace

Stored stage_world(Transaction& transaction, const Path& folder, const Stored& before, const World& world) {
  // What could not be opened again must not take the place of what can.
  must(validate(world));
  return Writing(transaction, folder, before).stage(world);
}

}  // namespace skerry::project
