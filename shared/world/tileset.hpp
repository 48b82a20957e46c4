#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "shared/world/art.hpp"
#include "shared/world/behavior.hpp"
#include "shared/world/field.hpp"

namespace skerry {

struct TileRef {
  Id tileset;
  int tile = 0;

  bool operator==(const TileRef&) const = default;
};

/// What a tile means in play. Tiles and whole layers name their kind; a cell with none is plain ground.
struct TileKind {
  std::string name;
  bool solid = false;     ///< Stops walkers and boats.
  bool sailable = false;  ///< Carries a boat and stops a walker.
  bool diggable = false;
  bool cuttable = false;
  bool bombable = false;
  Color color;       ///< In false-color views.
  TileRef stand_in;  ///< Shown for a tile of this kind whose own picture is missing.
  std::vector<Behavior> behaviors;
  Fields fields;  ///< The settings of its behaviors.

  bool operator==(const TileKind&) const = default;
};

struct AnimationFrame {
  int tile = 0;
  int ms = 0;

  bool operator==(const AnimationFrame&) const = default;
};

struct Variant {
  int tile = 0;
  int weight = 1;

  bool operator==(const Variant&) const = default;
};

/// The order of `Tile::joins`.
enum JoinPiece { outer_corner, horizontal_shore, vertical_shore, inner_corner, join_piece_count };
/// It can also be a sheet of whole tiles, which join by their sides or by sides and corners.
inline constexpr size_t side_sheet_size = 16;
inline constexpr size_t blob_sheet_size = 47;

/// What there is to say about one tile. Numbers name other tiles of the same tileset.
struct Tile {
  int id = 0;
  std::string name;
  std::string kind;
  bool part = false;     ///< Only a frame, variant or join piece: not offered for painting.
  bool upright = false;  ///< Stands on the ground, so characters pass behind it.
  int limit = 0;         ///< How many a map may have; 0 for any.
  bool fixed = false;    ///< Does not turn or flip.
  int under = -1;        ///< Drawn beneath this tile. A cell joins every terrain in its chain of these.
  Point offset;          ///< In pixels, from sitting on the cell's bottom left corner.
  std::vector<int> joins;
  std::vector<AnimationFrame> frames;
  std::vector<Variant> variants;  ///< Look-alikes, picked by position.
  std::vector<Id> color_sets;     ///< A cell's look picks one; with none, the tileset's applies.
  Art art;                        ///< Its own picture, where the tileset is not one sheet.
  Rect region;                    ///< The part of `art` to show; empty for all of it.
  Fields fields;
  Foreign foreign;

  bool operator==(const Tile&) const = default;
};

/// Tiles cut from one sheet, or each with a picture of its own.
struct Tileset {
  Id id;
  std::string name;
  Size tile_size{16, 16};
  Id color_set;
  Art sheet;
  int columns = 0;
  int tile_count = 0;  ///< On the sheet.
  int margin = 0;
  int spacing = 0;
  Point offset;
  std::vector<Tile> tiles;  ///< By rising id. A tile of the sheet needs no entry.
  Fields fields;
  Foreign foreign;

  bool operator==(const Tileset&) const = default;
};

const Tile* find_tile(const Tileset& tileset, int id);
const Tile* find_tile(const Tileset& tileset, std::string_view name);
/// The tile's entry, added if it had none.
Tile& edit_tile(Tileset& tileset, int id);
/// One more than the highest tile id.
int tile_id_end(const Tileset& tileset);

/// Where a tile's pixels are. `image` is null if they are missing; `area` still has their size.
struct TilePixels {
  const Image* image = nullptr;
  Rect area;
};
TilePixels tile_pixels(const Tileset& tileset, int id);

}  // namespace skerry
