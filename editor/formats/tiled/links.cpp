#include "editor/formats/tiled/links.hpp"

#include "editor/formats/tiled/xml_shape.hpp"
#include "editor/io/images.hpp"

namespace skerry::tiled {
namespace {

/// Whether the art's file is, right now, an image with just these pixels. Nothing else is ever copied.
bool file_shows(const Art& art) {
  Art again{.file = art.file, .key = art.key};
  return !art.file.empty() && load_linked_image(again) && again.image == art.image;
}

/// An imported name decides neither the kind of file that is made nor that it is hidden.
std::string safe_name(const std::string& stem, std::string_view extension) {
  const bool plain =
      !stem.empty() && stem.size() <= 120 && !stem.starts_with('.') &&
      std::none_of(stem.begin(), stem.end(), [](char letter) {
        return letter == '/' || letter == '\\' || letter == ':' || (letter >= 0 && letter < ' ');
      });
  return cat(plain ? stem : file_stem_for(stem), extension);
}

}  // namespace

Art take_art(Element& owner, const Path& folder, ArtReader& reader) {
  const std::string link = owner.text("image");
  Art art{.size = {owner.whole("imagewidth"), owner.whole("imageheight")},
          .key = owner.color("transparentcolor")};
  if (link.empty()) return {};
  if (link.starts_with("data:")) return reader.read(std::move(art), link);
  art.file = resolve(folder, link).string();
  return reader.read(std::move(art));
}

Destination::Destination(Output& to, Syntax as, const Json& links)
    : output(to), syntax(as), folder(folder_of(to.file())) {
  for (const Json& link : links) reached_.insert(resolve(folder, std::string(node_text(link))));
}

std::vector<Path> Destination::reached_as(const Path& name) const {
  std::vector<Path> files;
  for (const Path& file : reached_) {
    if (file.filename() == name.filename()) files.push_back(file);
  }
  return files;
}

std::string Destination::side_file(const std::string& name, std::string bytes) {
  std::string link = output.side_file(name, std::move(bytes));
  if (in_place) in_place->side_files[folder / link] = is_missing(folder / link);
  return link;
}

std::string Destination::link_for(const Art& art, std::string_view stem) {
  const Path file = art.file;
  if (!art.image) {
    const std::string link = file.empty() ? cat(file_stem_for(stem), ".png") : link_to(file, folder);
    output.note(cat("the image ", link, " is missing or broken, so the map only refers to it"));
    return link;
  }
  if (!file_shows(art)) {
    return side_file(safe_name(file.empty() ? file_stem_for(stem) : file.stem().string(), ".png"),
                     encode_png(*art.image));
  }
  if (in_place || reaches(file)) return link_to(file, folder);
  constexpr auto extensions = std::to_array<std::string_view>({".png", ".jpg", ".jpeg", ".bmp", ".gif"});
  const std::string extension = among(extensions, extension_of(file)) ? file.extension().string() : ".png";
  return side_file(safe_name(file.stem().string(), extension), must(read_file(file)));
}

void Destination::add_art(Json& owner, const Art& art, std::string_view stem) {
  if (art.empty()) return;
  std::string& link =
      written_[{art.image.get(), art.image || !art.file.empty() ? art.file : std::string(stem)}];
  if (link.empty()) link = link_for(art, stem);
  owner["image"] = link;
  if (art.key) owner["transparentcolor"] = argb_text(*art.key);
  if (art.size.empty()) return;
  owner["imagewidth"] = art.size.width;
  owner["imageheight"] = art.size.height;
}

std::string Destination::add_file(Json tree, std::string_view type, const std::string& stem, Syntax as) {
  const bool tileset = type == "tileset";
  tree["type"] = type;
  if (tileset) tree["version"] = format_version;
  return side_file(safe_name(stem, cat(tileset ? ".ts" : ".t", as == Syntax::xml ? "x" : "j")),
                   tree_text(tree, as, output));
}

}  // namespace skerry::tiled
