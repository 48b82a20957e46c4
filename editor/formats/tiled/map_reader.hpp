#pragma once

#include <map>

#include "editor/formats/importing/intake.hpp"
#include "editor/formats/tiled/links.hpp"
#include "editor/formats/tiled/tiled.hpp"

namespace skerry::tiled {

/// One import, of any number of maps that share tilesets and images. Its functions throw `Failure`.
class Import : public importing::Intake {
 public:
  using Intake::Intake;

  /// The map stays valid until the next is read.
  Map& add_map(const Path& file);
  Shared<Tileset> add_tileset_file(const Path& file);
  /// A tileset equal to one that is already there is shared with it.
  Shared<Tileset> add_tileset(Tileset tileset);

 private:
  std::map<Path, Shared<Tileset>> tileset_files_;
  std::map<std::string, std::vector<Shared<Tileset>>> tilesets_by_name_;
  std::map<std::string, int> maps_by_name_;
};

/// The map as the file has it, marks and all.
Map read_map(const Path& file, Id id, Import& import);

/// `namesakes` is how many maps of that name the import has read before.
inline Id imported_map_id(std::string_view name, int namesakes) {
  return derived_id("tiled"_id, cat("map ", name), namesakes);
}

/// The way back: the text of a map's file.
std::string map_text(const World& world, Id map, Output& output, Syntax syntax, InPlace* in_place = nullptr);

inline constexpr int max_tiled_id = 1 << 29;

// Keys of our own among what a map keeps.
inline constexpr const char* first_gids_key = "skerry:firstgids";
inline constexpr const char* links_key = "skerry:links";
inline constexpr const char* templates_key = "skerry:templates";
inline constexpr const char* linked_key = "skerry:linked";
/// Kept by a layer or object whose Tiled id an earlier one in the file also has. It holds the Skerry id.
inline constexpr const char* twin_key = "skerry:twin";

}  // namespace skerry::tiled
