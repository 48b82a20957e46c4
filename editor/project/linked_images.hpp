#pragma once

#include <map>
#include <string>
#include <vector>

#include "editor/io/files.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// All that the pixels of linked art depend on: its file, and its color key and palette.
using ImageLink = std::pair<std::string, std::string>;
ImageLink link_of(const Art& art);

/// The world's linked art, once for each link.
std::vector<Art> linked_images(const World& world);

/// Puts each of `images` wherever the world links the same file with the same key. Other parts stay shared.
void use_linked_images(World& world, const std::vector<Art>& images);

/// Makes the world own the pixels of its linked images, so that a project stores them itself. Returns a note
/// for each image that is missing, and so stays linked.
std::vector<std::string> own_linked_images(World& world);

/// Notices when the files of linked images change, in any world, saved or not.
class ImageWatcher {
 public:
  /// Returns the images whose pixels changed, for `use_linked_images`. It reads only files that are new
  /// to it or were touched since the last call. One that cannot be read now gets a note and becomes a
  /// placeholder.
  std::vector<Art> poll(const World& world, std::vector<std::string>* notes = nullptr);

 private:
  std::map<std::string, FileStamp> stamps_;
};

}  // namespace skerry
