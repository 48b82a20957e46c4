#pragma once

#include <string>

#include "editor/document/paint.hpp"

namespace skerry {

class Editor;

/// Puts a Wang color in the hand of the painting tools.
void use_terrain(Editor& editor, const Terrain& terrain);
/// Takes the next Wang color of the map's tilesets or, after those, the next tile that joins its neighbors.
void next_terrain(Editor& editor);

/// Whether the two are the same color of the same set, however often that was read.
bool same_terrain(const Terrain& a, const Terrain& b);
std::string terrain_name(const Terrain& terrain);
/// The tile that stands for it, or -1.
int terrain_icon(const Terrain& terrain);

}  // namespace skerry
