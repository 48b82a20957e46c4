#include "editor/document/art/tile_limits.hpp"

#include <algorithm>

#include "editor/document/art/tile_edits.hpp"
#include "editor/document/mask.hpp"
#include "editor/document/paint.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

int limit_of(const World& world, const std::vector<Id>& tilesets, Cell cell) {
  const Tileset* tileset = cell.empty() ? nullptr : find_tileset(world, tilesets[cell.slot()]);
  const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  return tile ? tile->limit : 0;
}

/// The cell without its flips and look.
Cell bare(Cell cell) { return cell.empty() ? cell : Cell::of(cell.slot(), cell.tile()); }

struct Occurrences {
  Grid mask;
  int64_t count = 0;
};

/// It runs for each move of the mouse, so it takes uniform chunks whole.
Occurrences occurrences_of(const Grid& cells, Cell tile) {
  Occurrences found{Grid(cells.bounds())};
  std::array<Cell, Grid::chunk_side> row;
  for_each_block(cells, cells.bounds(), [&](Rect block) {
    if (const std::optional<Cell> all = cells.uniform(block)) {
      if (bare(*all) != tile) return;
      found.count += block.area();
      return found.mask.fill(block, marked);
    }
    for (int y = block.y; y < block.bottom(); ++y) {
      cells.read_row({block.x, y}, row);
      for (int x = 0; x < block.width; ++x) {
        if (bare(row[x]) != tile) continue;
        found.mask.set({block.x + x, y}, marked);
        ++found.count;
      }
    }
  });
  return found;
}

/// A mask of the cells that have become `tile`.
Grid newly_placed(const Grid& cells, const Grid& before, Cell tile) {
  Grid fresh(cells.bounds());
  cells.for_each_change(before, [&](Rect area) {
    for (int y = area.y; y < area.bottom(); ++y) {
      for (int x = area.x; x < area.right(); ++x) {
        if (bare(cells.get({x, y})) == tile && bare(before.get({x, y})) != tile) fresh.set({x, y}, marked);
      }
    }
  });
  return fresh;
}

}  // namespace

Status keep_tile_limits(const World& world, Map& map, Id layer, const Grid& before,
                        const std::vector<Cell>& placed) {
  Status status = Done{};
  for (const Cell painted : placed) {
    const int limit = limit_of(world, map.tilesets, painted);
    if (limit <= 0) continue;
    const Cell tile = bare(painted);
    Grid& cells = edit_by_id(map.layers, layer)->cells;
    const Grid fresh = newly_placed(cells, before, tile);
    if (fresh.used_bounds().empty()) continue;
    const Grid with_fresh = cells;
    change_marked(cells, fresh, false, [&](Point at, Cell) { return before.get(at); });
    int64_t room = limit;
    for (auto& other : map.layers) {
      const Occurrences others = occurrences_of(other->cells, tile);
      if (limit > 1) room -= others.count;
      if (limit > 1 || others.count == 0) continue;
      const Cell left = erased(world, map, other->id, tile);
      fill_marked(other.edit().cells, others.mask, left);
    }
    if (room <= 0)
      status = failure(cat("a map can have at most ", limit, " of the tile \"",
                           tile_name(*find_tileset(world, map.tilesets[tile.slot()]), tile.tile()), "\""));
    change_marked(cells, fresh, false,
                  [&](Point at, Cell old) { return room-- > 0 ? with_fresh.get(at) : old; });
  }
  return status;
}

int lowest_limit(const World& world, const Stamp& stamp) {
  int lowest = 0;
  for (const Cell cell : stamp.cells.distinct()) {
    const int limit = limit_of(world, stamp.tilesets, cell);
    if (limit > 0 && (lowest == 0 || limit < lowest)) lowest = limit;
  }
  return lowest;
}

}  // namespace skerry
