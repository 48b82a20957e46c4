#pragma once

#include <map>
#include <set>

#include "editor/formats/importing/element.hpp"
#include "editor/formats/importing/intake.hpp"

/// The parts of the LDtk import. They throw `Failure`.
namespace skerry::ldtk {

using importing::Element;
using importing::member;
using importing::node_text;

/// A part of a tileset's image.
struct Cutout {
  int tileset = 0;
  Rect area;
};

struct TilesetDef {
  Tileset tileset;
  std::string opaque;   ///< For each tile, '1' if LDtk found it opaque.
  bool linked = false;  ///< Whether it names an image file. LDtk's own icons do not.
  bool shown = false;   ///< By a layer or an entity.
};

struct RuleGroup {
  std::string name;
  int uid = 0;
  bool optional = false;
  std::vector<std::string> biomes;
  bool needs_all_biomes = false;
};

struct LayerDef {
  std::string name;
  int grid = 0;
  int source = -1;  ///< The uid of the IntGrid layer that its rules read.
  int mask = -1;
  int biome_field = -1;
  Vec2 parallax{1, 1};
  Vec2 pivot;
  Tileset values;  ///< Of an IntGrid: each value is the tile with that id.
  std::multimap<int, int> values_by_group;
  Json rule_groups;
  std::vector<RuleGroup> groups;
  std::map<int, size_t> sets;  ///< By tileset uid, which a level may override: a place in the world's list.
};

struct EntityDef {
  std::string type;
  Size size;
  Shape shape = Shape::rectangle;
  int stretched = -1;  ///< The sprite that fills a resized entity, if it has one.
};

/// Of each IntGrid value's "Stored tiles" rule: where each stack of tiles is among the rule's results.
using StoredStacks = std::map<Cell, std::map<std::vector<int>, int>>;

/// What is known while one project is read.
struct Project : importing::Intake {
  explicit Project(const Path& file);

  /// For pictures that the import makes itself.
  void claim_pixels(Size size);
  Art read_image(const std::string& link, Size size);

  Path folder;
  Size cell_size;
  std::map<int, TilesetDef> tilesets;
  std::map<int, LayerDef> layers;
  std::map<int, EntityDef> entities;
  std::map<std::string, std::vector<std::pair<std::string, std::optional<Cutout>>>> enums;
  Tileset sprites;
  std::map<Id, StoredStacks> stored_stacks;  ///< By pattern set.

 private:
  int64_t pixels_ = 0;
  int64_t most_pixels_;
};

/// The id of a level or entity that LDtk calls `iid`.
inline Id id_of_iid(std::string_view iid) { return derived_id("ldtk"_id, iid); }
/// Takes the objects of a list, each named as a `what` with its identifier or number.
std::vector<Element> take_elements(Element& owner, std::string_view key, std::string_view what);
/// Takes a list of `count` numbers, none of them past what a coordinate can be.
std::vector<double> take_numbers(Element& owner, std::string_view key, size_t count);
int take_coordinate(Element& owner, std::string_view key);
/// Takes a number, held to the range from 0 to 1.
double take_fraction(Element& owner, std::string_view key, double usual = 0);

// tilesets.cpp
void read_tileset(Project& project, Element& def);
void read_values(Project& project, Element& def, LayerDef& layer);
/// Makes sure that an IntGrid value has a tile.
void add_value(Project& project, LayerDef& layer, int value, std::string name, Color color);
/// The same for a tile that the edge of its sheet cuts short.
void complete_tile(Project& project, Tileset& tileset, int id);
/// Takes the owner's "tileId", by which LDtk named a picture before 1.0.
std::optional<Cutout> take_tile(const Project& project, Element& owner, int tileset);
/// The part of an image from `corner` with that `extent`, stretched to `size`.
Art resampled(Project& project, const Image& image, Vec2 corner, Vec2 extent, Size size);

// fields.cpp
std::optional<Cutout> take_cutout(Element& owner, std::string_view key);
void read_enum(Project& project, Element& def);
/// The name of the enum that a field's "__type" mentions, if any.
std::string enum_in(std::string_view type);
FieldDefinition read_field_definition(const Project& project, Element& def);
/// Takes the owner's "fieldInstances", whose points lie on a grid of `grid` pixels.
Fields read_fields(const Project& project, Element& owner, int grid);

// entities.cpp
void read_entity_type(Project& project, Element& def);
void read_entities(Project& project, Element& instance, Map& map, Layer& layer, std::set<Id>& taken);

// rules.cpp
/// The place among the world's pattern sets of a layer's rules, as drawn with that tileset.
size_t pattern_set_for(Project& project, LayerDef& layer, int tileset);

// pins.cpp
/// A tile as a level stores it. Its cell has slot 1, which is where a pattern set lists its art.
struct StoredTile {
  Cell tile;
  Point pixel;
  int opacity = 100;
  int rule = -1;
  Point origin;  ///< The cell where its rule fitted.
};
inline constexpr int values_slot = 0;
inline constexpr int art_slot = 1;
/// Pins the layer's dice so that it shows just those tiles. Returns in how many cells the rules could not
/// have given them.
int64_t pin_stored_tiles(Project& project, const Map& map, Layer& layer, Shared<PatternSet>& set,
                         const std::vector<StoredTile>& stored);

// levels.cpp
Map read_level(Project& project, Element& level);

// background.cpp
std::optional<Layer> read_background(Project& project, Element& level, const Map& map);

}  // namespace skerry::ldtk
