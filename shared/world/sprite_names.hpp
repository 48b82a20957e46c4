#pragma once

#include <optional>

#include "shared/base/text.hpp"
#include "shared/world/cell.hpp"
#include "shared/world/tileset.hpp"

namespace skerry {

/// The tile that the `sprite` of an entity type, an item or the hero means: by its name, or else its number.
inline std::optional<int> sprite_tile(const Tileset& sheet, std::string_view sprite) {
  if (const Tile* named = sprite.empty() ? nullptr : find_tile(sheet, sprite)) return named->id;
  const std::optional<int> number = parse_integer(sprite);
  return number && *number >= 0 && *number <= Cell::max_tile ? number : std::nullopt;
}

/// The other way round.
inline std::string sprite_name_of(const Tileset& sheet, int tile) {
  const Tile* entry = find_tile(sheet, tile);
  return entry && sprite_tile(sheet, entry->name) == tile ? entry->name : cat(tile);
}

}  // namespace skerry
