#include "editor/formats/ldtk/project.hpp"

#include <cmath>

#include "resources/builtin.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::ldtk {
namespace {

/// Leaves room to add a few of them up.
constexpr int farthest = limits::coordinate / 4;

/// It grows with the file, so that a few bytes cannot ask for huge pictures.
int64_t most_pixels_for(const Path& file) {
  return std::min<int64_t>((8 << 20) + stamp_of(file).size * (8 << 10), 256 << 20);
}

}  // namespace

Project::Project(const Path& file) : folder(tiled::folder_of(file)), most_pixels_(most_pixels_for(file)) {
  loaded.world.title = file.stem().string();
  loaded.world.library = &builtin_library();
}

void Project::note(const std::string& text) {
  if (noted_.insert(text).second) loaded.notes.push_back(text);
}

void Project::claim_cells(int64_t count) { must(validate_cell_count(cells_ += count)); }

void Project::claim_pixels(Size size) {
  must(validate_image_size(size));
  pixels_ += size.area();
  if (pixels_ > most_pixels_)
    fail("", cat("its backgrounds and sprites would have over ", most_pixels_ >> 20, " Mi pixels"));
}

Art Project::read_image(const std::string& link, Size size) {
  const Path file = tiled::resolve(folder, link);
  if (const std::string extension = extension_of(file); extension == ".aseprite" || extension == ".ase") {
    note(cat(file.string(),
             ": Skerry does not read Aseprite files, so it shows as a placeholder; use a PNG in LDtk"));
    return {.size = size};
  }
  Element image({{"image", file.string()}, {"imagewidth", size.width}, {"imageheight", size.height}}, "");
  return art_.read(image, folder);
}

std::vector<Element> take_elements(Element& owner, std::string_view key, std::string_view what) {
  std::vector<Element> elements;
  for (Json& node : owner.list(key)) {
    const Json& own = member(node, "identifier");
    const std::string_view name = tiled::node_text(own.is_null() ? member(node, "__identifier") : own);
    std::string place =
        owner.inside(name.empty() ? cat(what, " ", elements.size() + 1) : cat(what, " \"", name, "\""));
    elements.emplace_back(std::move(node), std::move(place));
  }
  return elements;
}

std::vector<double> take_numbers(Element& owner, std::string_view key, size_t count) {
  const Json list = owner.list(key);
  const auto usable = [](const Json& item) {
    return item.is_number() && std::abs(item.get<double>()) <= farthest;
  };
  if (list.size() != count || !std::all_of(list.begin(), list.end(), usable))
    owner.refuse(cat("\"", key, "\" must be ", count, " numbers from ", -farthest, " to ", farthest));
  return list.get<std::vector<double>>();
}

int take_coordinate(Element& owner, std::string_view key) {
  return static_cast<int>(owner.integer(key, -farthest, farthest));
}

}  // namespace skerry::ldtk
