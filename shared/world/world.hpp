#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/base/result.hpp"
#include "shared/world/edition.hpp"
#include "shared/world/map.hpp"
#include "shared/world/song.hpp"
#include "shared/world/tileset.hpp"

namespace skerry {

/// A block of cells that the designer saved to paint with.
struct Stamp {
  std::string name;
  int key = 0;  ///< The digit, 1 to 9, that recalls it.
  Size size;
  std::vector<Id> tilesets;
  Grid cells;

  bool operator==(const Stamp&) const = default;
};

/// Everything that a designer makes. It is a value: a copy shares its parts and costs almost nothing.
struct World {
  std::string title;
  Size frame{240, 135};  ///< The game's screen, in pixels.
  int tile_size = 16;    ///< How many of those a cell is wide.
  std::vector<Shared<ColorSet>> color_sets;
  std::vector<Shared<TileKind>> tile_kinds;
  std::vector<Shared<EntityType>> entity_types;
  std::vector<ItemType> items;
  HeroStyle hero;
  Victory victory;
  std::vector<Shared<PatternSet>> pattern_sets;
  std::vector<Shared<Stamp>> stamps;
  std::string about;       ///< A line or two that describe the game.
  std::string player_url;  ///< Of a web player, to put before links.
  int budget = default_budget;
  std::vector<Edition> editions;
  std::string run_export;   ///< The file that Run My Game writes.
  std::string run_command;  ///< What it starts then. Never run it unasked: a project may come from anyone.
  Foreign foreign;

  /// A project has a file for each of these and no list of them, so they sort by their own content:
  /// maps by order and then id, the rest by id. Play starts on the first map.
  std::vector<Shared<Tileset>> tilesets;
  std::vector<Shared<Song>> songs;
  std::vector<Shared<Song>> effects;
  std::vector<Shared<Map>> maps;

  /// The built-in assets, which the `find_` functions fall back on. A world names them and does not
  /// hold them; to change one, it takes a copy with the same id or name.
  const World* library = nullptr;

  bool operator==(const World&) const = default;
};

extern template class Shared<ColorSet>;
extern template class Shared<Entity>;
extern template class Shared<EntityType>;
extern template class Shared<Image>;
extern template class Shared<Layer>;
extern template class Shared<Map>;
extern template class Shared<PatternSet>;
extern template class Shared<Song>;
extern template class Shared<Stamp>;
extern template class Shared<TileKind>;
extern template class Shared<Tileset>;

const Tileset* find_tileset(const World& world, Id id);
const ColorSet* find_color_set(const World& world, Id id);
const Song* find_song(const World& world, Id id);
const Song* find_effect(const World& world, Id id);
const TileKind* find_tile_kind(const World& world, std::string_view name);
const EntityType* find_entity_type(const World& world, std::string_view name);

/// The library's, each replaced by the world's copy if it has one, and then the world's own.
std::vector<const Tileset*> all_tilesets(const World& world);
std::vector<const ColorSet*> all_color_sets(const World& world);
std::vector<const Song*> all_songs(const World& world);
std::vector<const TileKind*> all_tile_kinds(const World& world);
std::vector<const EntityType*> all_entity_types(const World& world);

/// For writing: a built-in one is first copied into the world. Null if there is none.
Tileset* edit_tileset(World& world, Id id);
ColorSet* edit_color_set(World& world, Id id);
TileKind* edit_tile_kind(World& world, std::string_view name);
EntityType* edit_entity_type(World& world, std::string_view name);

/// The entity's own value, or else its type's default. Null if neither exists.
const Value* entity_field(const World& world, const Entity& entity, std::string_view name);

/// The cell that an entity stands on, given the offset of its layer.
Point cell_of(const Map& map, Vec2 layer_offset, const Entity& entity);

/// The map that a user means by a name or by a number from 1.
Result<Id> choose_map(const World& world, std::string_view name_or_number);

/// Adds a map after all others, and to the right of them in the world view.
void append_map(World& world, Map map);
/// Puts the lists that sort by their own content in order.
void sort_parts(World& world);
/// Whether the two hold the very same assets, so that anything derived from those still stands.
bool same_assets(const World& a, const World& b);

}  // namespace skerry
