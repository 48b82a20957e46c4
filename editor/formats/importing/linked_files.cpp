#include "editor/formats/importing/linked_files.hpp"

#include <algorithm>

#include "editor/io/base64.hpp"
#include "editor/io/images.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::importing {
namespace {

/// A small map could otherwise name one large image under many color keys and fill the memory.
constexpr int64_t max_pixels = int64_t{4} * limits::image_side * limits::image_side;

}  // namespace

Path resolve(const Path& folder, std::string link) {
  std::replace(link.begin(), link.end(), '\\', '/');
  return (folder / link).lexically_normal();
}

std::string link_to(const Path& file, const Path& folder) {
  return file.lexically_proximate(folder).string();
}

Path folder_of(const Path& file) { return std::filesystem::absolute(file).lexically_normal().parent_path(); }

bool is_missing(const Path& file) {
  std::error_code ignored;
  return !std::filesystem::exists(file, ignored);
}

Status ArtReader::load(Art& art, std::string_view embedded) {
  if (pixels_ >= max_pixels)
    return Error{art.file, "", cat("the images before it have over ", max_pixels >> 20, " Mi pixels")};
  if (embedded.empty()) return load_linked_image(art);
  const Result<std::string> bytes = from_base64(embedded.substr(embedded.find(',') + 1));
  Result<Image> image = bytes ? decode_image(*bytes) : bytes.error();
  if (!image) return image.error().in_file("an embedded image");
  if (art.key) std::replace(image->colors.begin(), image->colors.end(), *art.key, Color{});
  art = {.size = image->size};
  art.image = std::move(*image);
  return Done{};
}

Art ArtReader::read(Art stated, const std::string& embedded) {
  if (!validate_image_size(stated.size)) stated.size = {};
  const auto [entry, added] = loaded_.try_emplace(
      {embedded.empty() ? stated.file : embedded, stated.key ? color_text(*stated.key) : ""}, stated);
  Art& loaded = entry->second;
  if (added) {
    const Status status = load(loaded, embedded);
    if (status) pixels_ += loaded.size.area();
    if (!status) notes_.push_back(cat(status.error().message(), "; it shows as a placeholder"));
  }
  return loaded.image ? loaded : stated;
}

}  // namespace skerry::importing
