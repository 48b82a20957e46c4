#pragma once

#include <array>
#include <vector>

#include "runtime/render/renderer.hpp"
#include "shared/looks/looks.hpp"
#include "shared/looks/patterns.hpp"
#include "shared/world/limits.hpp"

namespace skerry {

/// Where and how one layer lands on the canvas.
struct Placement {
  Point shift;  ///< From the layer's scaled pixels to the canvas's.
  Scale scale;
  Color tint = white;
  int64_t time_ms = 0;
};

/// How far from its cell a tile can be seen, in any direction.
class TileReach {
 public:
  TileReach(const World& world, const std::vector<Id>& tilesets);

  /// Built-in tiles, which also stand in for missing ones, reach at most two cells.
  int in_pixels(Size cell_size) const { return std::max(pixels_, 2 * cell_size.width); }

 private:
  int pixels_ = 0;
};

/// Where a tile's sprite goes in the cell that covers `box`.
Point corner_for(const Sprite& sprite, Rect box);
/// Draws a `Piece`'s quarter of the sprite, or all of it, in the cell that covers `box`.
void draw_piece(Canvas& canvas, const Sprite& sprite, int quarter, Rect box, Color tint = white);
/// Whether nothing under that piece would show.
bool hides_cell(const Sprite& sprite, int quarter, Size cell);

/// The map pixels in which a pattern layer can change when those cells of a layer that it reads do.
Rect derived_pixels(const World& world, const Map& map, const Layer& layer, Rect painted);

/// Draws the tile and pattern layers of maps that share one list of tilesets and one whole-map color set.
class TilePainter {
 public:
  TilePainter(Sprites& sprites, const Map& map);

  bool serves(const Map& map) const { return map.tilesets == tilesets_ && map.color_set == color_set_; }

  /// Upright tiles are not drawn but added to `uprights`, to be sorted with the actors.
  void draw(Canvas& canvas, const Map& map, const Layer& layer, const Placement& placement,
            std::vector<Actor>& uprights);

  /// What a cell's own tile looks like, with no neighbors.
  const Sprite& sprite_of(Cell cell, Scale scale, int64_t time_ms, Size size = {});
  /// The same on a layer with cells of `cell_size`, which built-in art is scaled to.
  const Sprite& fitted_sprite(Cell cell, Size cell_size, Scale scale, int64_t time_ms);
  Looks& looks() { return looks_; }

 private:
  /// What is known of one set of pattern rules.
  struct Derived {
    Patterns patterns;
    std::vector<std::string> muted;
    std::unique_ptr<TilePainter> painter;      ///< For the set's own list of tilesets.
    std::vector<std::optional<Color>> shades;  ///< By `Patterns::value_of`.

    Color shade_of(Cell painted);
  };
  struct Pass {
    Canvas& canvas;
    const Grid& grid;
    Size cell_size;
    const Placement& placement;
    bool lowest;
    std::vector<Actor>& uprights;
    Derived* derived = nullptr;  ///< For a pattern layer, whose `grid` is the one that its rules read.

    int left_of(int column) const {
      return placement.scale.apply(int64_t{column} * cell_size.width) + placement.shift.x;
    }
    int top_of(int row) const {
      return placement.scale.apply(int64_t{row} * cell_size.height) + placement.shift.y;
    }
    /// The cell that covers a canvas column or row, kept within reach of an int.
    int cell_under(int pixel, int shift, int side) const {
      const Scale scale = placement.scale;
      const int64_t cell = floor_div<int64_t>((2 * (int64_t{pixel} - shift) + 1) * scale.stored,
                                              int64_t{2} * scale.shown * side);
      return static_cast<int>(
          std::clamp<int64_t>(cell, -2 * int64_t{limits::coordinate}, 2 * int64_t{limits::coordinate}));
    }
    int column_at(int x) const { return cell_under(x, placement.shift.x, cell_size.width); }
    int row_at(int y) const { return cell_under(y, placement.shift.y, cell_size.height); }
  };
  /// What is known of a cell value at the current scale and time.
  struct Memo {
    Cell cell;
    const Sprite* sprite = nullptr;
  };
  struct Shade {
    Cell cell;
    Color color;
  };

  const Sprite& sprite_of(Cell cell) {
    Memo& memo = memos_[cell.bits * 0x9E3779B1U >> 22];
    if (memo.cell != cell) memo = {cell, &fitted_sprite(cell, cell_size_, scale_, time_ms_)};
    return *memo.sprite;
  }
  Color shade_of(Cell cell, bool lowest);
  /// Makes the sprites suit the pass, and returns the cells whose tiles can reach its canvas.
  Rect prepare(const Pass& pass);
  Derived& derived_for(const PatternSet& set, const Map& map, const Layer& layer);
  void draw_patterns(const Pass& pass, const Map& map, const Layer& layer);
  void draw_placed(const Pass& pass, const PatternTile& placed);
  void draw_shades(const Pass& pass);
  void draw_cells(const Pass& pass, Rect cells);
  void draw_derived(const Pass& pass, const Neighborhood& around, Point cell, Rect box);

  Sprites& sprites_;
  std::vector<Id> tilesets_;
  Id color_set_;
  Looks looks_;
  TileReach tile_reach_;
  std::vector<Derived> derived_;
  Size cell_size_;
  Scale scale_;
  int64_t time_ms_ = 0;
  std::array<Memo, 1024> memos_{};
  std::array<std::array<Shade, 1024>, 2> shades_{};
};

}  // namespace skerry
