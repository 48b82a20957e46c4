#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "editor/io/compress.hpp"
#include "shared/world/grid.hpp"

/// Cells as Tiled stores them: gids, in CSV or base64. They move between text and a grid a row at a time.
namespace skerry::tiled {

/// A map's numbering of tiles.
struct Gids {
  std::vector<int> firsts;  ///< The gid of each slot's first tile, rising.

  /// Absent if no tileset has the gid.
  std::optional<Cell> cell_of(uint32_t gid) const;
  uint32_t gid_of(Cell cell) const {
    if (cell.empty()) return 0;
    return static_cast<uint32_t>(cell.flips()) << 29 |
           static_cast<uint32_t>(firsts[cell.slot()] + cell.tile());
  }

  /// The bits above these hold flips, and a rotation that only hexagonal maps use.
  static constexpr int max = (1 << 28) - 1;
};

struct Encoding {
  bool base64 = false;
  std::optional<Compression> compression;
  int level = -1;  ///< Below 1 for the default.
};

Status read_cells(std::string_view text, const Encoding& encoding, const Gids& gids, Rect area, Grid& grid);
std::string cells_text(const Grid& grid, Rect area, const Encoding& encoding, const Gids& gids);

}  // namespace skerry::tiled
