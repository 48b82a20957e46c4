#pragma once

#include "editor/formats/tiled/links.hpp"
#include "shared/world/world.hpp"

namespace skerry::tiled {

/// These two leave the tileset's id to the caller. A file that is not there gives a tileset with no art.
Tileset read_embedded_tileset(Element element, const Path& folder, ArtReader& art);
Tileset read_tileset_file(const Path& file, ArtReader& art);

/// The tileset's entry in a map, without its first gid: either all of it, or the "source" of its file.
Json write_tileset(const Tileset& tileset, Destination& to);
/// Whether that holds all of it, or only the looks that a map uses are baked.
bool is_written_whole(const World& world, const Tileset& tileset);

/// The files that the map links to under the name that the tileset's own had.
std::vector<Path> files_named_as(const Tileset& tileset, const Destination& to);
/// Which of those a tileset that has just been read came from. Absent if it was missing.
std::optional<Path> file_holding(const Tileset& tileset, const std::vector<Path>& files);

}  // namespace skerry::tiled
