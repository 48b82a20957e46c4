#pragma once

#include <array>
#include <map>
#include <string>
#include <vector>

#include "shared/world/cell.hpp"
#include "shared/world/tileset.hpp"

namespace skerry {

/// The colors of a tile's edges and corners, in the order of `wang_sides`. 0 is no terrain.
using WangColors = std::array<uint8_t, 8>;

/// Clockwise from the top edge, in half cells from a tile's middle. Odd places are corners.
inline constexpr std::array<Point, 8> wang_sides{
    {{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

enum class WangKind { corner, edge, mixed };

/// Tiles of one tileset that fit together where their colors match.
struct WangSet {
  struct Shade {
    std::string name;
    Color color;
    int tile = -1;  ///< Its icon.
    double probability = 1;
  };
  struct Choice {
    int tile = 0;
    int flips = flip_none;
    double weight = 1;
  };
  /// All that can be painted with the same colors. The pattern with no colors has no choices: it is no tile.
  struct Pattern {
    WangColors colors{};
    std::vector<Choice> choices;
  };

  Id tileset;
  std::string name;
  WangKind kind = WangKind::mixed;
  std::vector<Shade> shades;  ///< For colors from 1.
  std::map<int, WangColors> tiles;

  // `complete` works out the rest.
  std::vector<Pattern> patterns;
  std::vector<std::vector<int>> steps;  ///< How many transitions lead from one color to another.
  int longest_way = 0;                  ///< The most steps between two colors that have a way.

  static constexpr int no_way = 1000;

  bool uses(size_t side) const {
    return kind == WangKind::mixed || (side % 2 == 1) == (kind == WangKind::corner);
  }
  /// Whether it has transitions to empty cells.
  bool fades_out() const { return !patterns.empty() && patterns.front().choices.empty(); }
  /// The pattern that has only this color, or null.
  const Pattern* whole(int color) const;
};

/// How a tileset lets its tiles be used.
struct WangFreedom {
  bool flip_across = false;
  bool flip_down = false;
  bool rotate = false;
  bool prefer_unturned = false;
  std::map<int, double> probabilities;  ///< Of the tiles whose is not 1.
};

/// Colors that the set does not have, or has no use for on that side, become 0.
void complete(WangSet& set, const WangFreedom& freedom);

WangColors flipped(const WangColors& colors, int flips);
/// Where a side of `wang_sides` is in that list.
size_t wang_index(Point side);

}  // namespace skerry
