#include "editor/project/linked_images.hpp"

#include <set>

#include "editor/io/images.hpp"

namespace skerry {
namespace {

/// `replacement` gives new art for linked art, or null to leave it.
template <class Replacement>
void replace_linked_art(World& world, const Replacement& replacement) {
  const auto with = [&](const Art& art) -> const Art* {
    return art.file.empty() ? nullptr : replacement(art);
  };
  for (Shared<Tileset>& tileset : world.tilesets) {
    if (const Art* art = with(tileset->sheet)) tileset.edit().sheet = *art;
    for (size_t i = 0; i < tileset->tiles.size(); ++i) {
      if (const Art* art = with(tileset->tiles[i].art)) tileset.edit().tiles[i].art = *art;
    }
  }
  for (Shared<Map>& map : world.maps) {
    for (size_t i = 0; i < map->layers.size(); ++i) {
      if (const Art* art = with(map->layers[i]->picture)) map.edit().layers[i].edit().picture = *art;
    }
  }
}

}  // namespace

ImageLink link_of(const Art& art) {
  ImageLink link{art.file, art.key ? color_text(*art.key) : ""};
  for (const Color color : art.palette) link.second += " " + color_text(color);
  return link;
}

std::vector<Art> linked_images(const World& world) {
  std::set<ImageLink> seen;
  std::vector<Art> images;
  World walked = world;
  replace_linked_art(walked, [&](const Art& art) {
    if (seen.insert(link_of(art)).second) images.push_back(art);
    return nullptr;
  });
  return images;
}

void use_linked_images(World& world, const std::vector<Art>& images) {
  std::map<ImageLink, const Art*> by_link;
  for (const Art& art : images) by_link[link_of(art)] = &art;
  replace_linked_art(world, [&](const Art& art) {
    const Art* other = by_link[link_of(art)];
    return other && *other != art ? other : nullptr;
  });
}

std::vector<std::string> own_linked_images(World& world) {
  Art owned;
  replace_linked_art(world,
                     [&](const Art& art) { return art.image ? &(owned = {art.image, art.size}) : nullptr; });
  std::vector<std::string> notes;
  for (const Art& art : linked_images(world))
    notes.push_back(art.file + " is missing or broken, so it stays linked");
  return notes;
}

std::vector<Art> ImageWatcher::poll(const World& world, std::vector<std::string>* notes) {
  std::map<std::string, FileStamp> stamps;
  std::vector<Art> changed;
  for (Art& art : linked_images(world)) {
    const FileStamp& stamp = stamps[art.file] = stamp_of(art.file);
    const auto old = stamps_.find(art.file);
    if (old != stamps_.end() && old->second == stamp) continue;
    // A file seen for the first time may already have changed since it was read.
    const Shared<Image> before = art.image;
    const Status loaded = load_linked_image(art);
    if (art.image == before) continue;
    if (!loaded && notes) notes->push_back(placeholder_note(loaded.error()));
    changed.push_back(std::move(art));
  }
  stamps_ = std::move(stamps);
  return changed;
}

}  // namespace skerry
