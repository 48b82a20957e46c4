#include "editor/formats/ldtk/project.hpp"

#include <cmath>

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

Project::Project(const Path& file)
    : Intake(file), folder(importing::folder_of(file)), most_pixels_(most_pixels_for(file)) {}

void Project::claim_pixels(Size size) {
  must(validate_image_size(size));
  pixels_ += size.area();
  if (pixels_ > most_pixels_)
    fail("", cat("its backgrounds and sprites would have over ", most_pixels_ >> 20, " Mi pixels"));
}

Art Project::read_image(const std::string& link, Size size) {
  const Path file = importing::resolve(folder, link);
  if (const std::string extension = extension_of(file); extension == ".aseprite" || extension == ".ase") {
    note(cat(file.string(),
             ": Skerry does not read Aseprite files, so it shows as a placeholder; use a PNG in LDtk"));
    return {.size = size};
  }
  return art().read({.size = size, .file = file.string()});
}

std::vector<Element> take_elements(Element& owner, std::string_view key, std::string_view what) {
  std::vector<Element> elements;
  for (Json& node : owner.list(key)) {
    const Json& own = member(node, "identifier");
    const std::string_view name = node_text(own.is_null() ? member(node, "__identifier") : own);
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

double take_fraction(Element& owner, std::string_view key, double usual) {
  return std::clamp(owner.number(key, usual), 0.0, 1.0);
}

}  // namespace skerry::ldtk
