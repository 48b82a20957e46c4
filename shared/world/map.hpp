#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/world/art.hpp"
#include "shared/world/entity.hpp"
#include "shared/world/grid.hpp"
#include "shared/world/pattern.hpp"

namespace skerry {

enum class LayerKind { tiles, entities, image, group, patterns };

struct Layer {
  Id id;
  std::string name;
  LayerKind kind = LayerKind::tiles;
  Id parent;  ///< The group that holds it.
  bool visible = true;
  bool guide = false;  ///< Counts in play but shows only in the editor, as a collision layer does.
  bool locked = false;
  double opacity = 1;
  Color tint = white;
  Vec2 offset;
  Vec2 parallax{1, 1};

  Size cell_size;         ///< Empty to use the map's.
  std::string tile_kind;  ///< If set, what every non-empty cell of the layer means.
  Grid cells;             ///< A tile layer's; always spans `layer_bounds`.
  Grid kept;  ///< Non-empty where the designer's cells outlast a regeneration. May have no bounds.

  std::vector<Shared<Entity>> entities;

  Art picture;
  bool repeat_x = false;
  bool repeat_y = false;

  Derivation derivation;  ///< A pattern layer's.
  Grid pinned;

  Fields fields;
  Foreign foreign;

  bool operator==(const Layer&) const = default;
};

struct Setting {
  std::string name;
  int value = 0;

  bool operator==(const Setting&) const = default;
};

/// How a map was generated, so that the designer can go on tuning it.
struct Recipe {
  std::string generator;
  int64_t seed = 0;
  std::vector<Setting> settings;  ///< Those left out have their defaults.

  bool operator==(const Recipe&) const = default;
};

/// A saved run, from the map's first tick.
struct Replay {
  std::string name;
  std::string inputs;
  Fields
      start;  ///< For a play test that began otherwise than the game does: a "cell", and the hero's fields.
  std::string
      ending;  ///< How a run that does not win ends, as "at 12,7 with 2 finds". Empty if it should win.

  bool operator==(const Replay&) const = default;
};

struct Map {
  Id id;
  std::string name;
  int order = 0;  ///< Sorts the world's maps. Each map has its own so that no file lists them all.
  Point place;    ///< Of its top left corner in the world view, in pixels.
  std::string rules = "treasure";
  Rect bounds;  ///< In cells; the origin may be negative.
  Size cell_size{16, 16};
  Color background;
  Id song;
  Id color_set;              ///< If set, recolors all indexed art of the map.
  std::vector<Id> tilesets;  ///< What a cell's slot indexes.
  Fields fields;
  Recipe recipe;
  std::vector<Replay> replays;
  Foreign foreign;
  std::vector<Shared<Layer>> layers;  ///< Bottom to top. A group is followed at once by all that it holds.

  bool operator==(const Map&) const = default;
};

/// The position of the item with that id in a list of `Shared` values, or -1.
template <class T>
int index_of(const std::vector<Shared<T>>& items, Id id) {
  for (size_t i = 0; i < items.size(); ++i) {
    if (items[i]->id == id) return static_cast<int>(i);
  }
  return -1;
}

/// Whether two lists hold the very same items.
template <class T>
bool same_items(const std::vector<Shared<T>>& a, const std::vector<Shared<T>>& b) {
  return std::equal(a.begin(), a.end(), b.begin(), b.end(),
                    [](const auto& x, const auto& y) { return x.same(y); });
}

template <class T>
const T* find_by_id(const std::vector<Shared<T>>& items, Id id) {
  const int index = index_of(items, id);
  return index < 0 ? nullptr : items[index].get();
}

template <class T>
T* edit_by_id(std::vector<Shared<T>>& items, Id id) {
  const int index = index_of(items, id);
  return index < 0 ? nullptr : &items[index].edit();
}

inline Rect pixel_bounds(const Map& map) { return pixels_of(map.bounds, map.cell_size); }
inline Size layer_cell_size(const Map& map, const Layer& layer) {
  return layer.cell_size.empty() ? map.cell_size : layer.cell_size;
}
/// The cells of the layer's own grid that cover the map.
inline Rect layer_bounds(const Map& map, const Layer& layer) {
  return cells_touching(pixel_bounds(map), layer_cell_size(map, layer));
}

/// An empty layer that fits the map.
Layer make_layer(const Map& map, Id id, std::string name, LayerKind kind);
/// One past the last layer inside the layer at `index`, if it is a group; otherwise `index + 1`.
int subtree_end(const Map& map, int index);
/// The tileset's slot in `slots`, added if need be. Absent when every slot is taken.
std::optional<int> claim_slot(std::vector<Id>& slots, Id tileset);
const Entity* find_entity(const Map& map, Id id);
/// The cells that the map's tile layers hold together, for the world's limit.
int64_t cell_count(const Map& map);

class Hasher;
/// Adds the grid's cells that are not empty.
void hash_cells(const Grid& grid, Hasher& hasher);

/// A layer's settings combined with those of the groups around it.
struct LayerStyle {
  bool visible = true;
  bool guide = false;
  bool locked = false;
  double opacity = 1;
  Color tint = white;
  Vec2 offset;
  Vec2 parallax{1, 1};

  bool operator==(const LayerStyle&) const = default;
};
LayerStyle layer_style(const Map& map, const Layer& layer);

/// Calls `visit(layer, entity)` for every entity, bottom layer first.
template <class Visit>
void for_each_entity(const Map& map, Visit visit) {
  for (const auto& layer : map.layers) {
    for (const auto& entity : layer->entities) visit(*layer, *entity);
  }
}

}  // namespace skerry
