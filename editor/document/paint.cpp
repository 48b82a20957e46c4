#include "editor/document/paint.hpp"

#include <algorithm>
#include <unordered_map>

#include "editor/document/art/tile_limits.hpp"
#include "editor/document/mask.hpp"
#include "editor/document/terrain/terrain_paint.hpp"
#include "editor/document/turn.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/looks.hpp"

namespace skerry {
namespace {

Point mirrored(Point at, Rect bounds, bool across, bool down) {
  return {across ? bounds.x + bounds.right() - 1 - at.x : at.x,
          down ? bounds.y + bounds.bottom() - 1 - at.y : at.y};
}

Grid mirrored(const Grid& marks, bool across, bool down) {
  if (!across && !down) return marks;
  Grid result(marks.bounds());
  const Rect used = marks.used_bounds();
  std::vector<Cell> row(used.width);
  for (int y = used.y; y < used.bottom(); ++y) {
    marks.read_row({used.x, y}, row);
    if (across) std::reverse(row.begin(), row.end());
    result.write_row(mirrored({across ? used.right() - 1 : used.x, y}, marks.bounds(), across, down), row);
  }
  return result;
}

/// Calls `visit(marks, across, down)` for each side of the mirrors, with the marks inside the selection.
template <class Visit>
void for_each_side(const Paint& paint, const Stroke& stroke, Visit visit) {
  // The designer's own side goes last, so that it wins where the two overlap.
  for (int mirror = 3; mirror >= 0; --mirror) {
    const bool across = mirror & 1;
    const bool down = mirror & 2;
    if ((across && !paint.mirror_across) || (down && !paint.mirror_down)) continue;
    Grid marks = mirrored(stroke.marks, across, down);
    if (!stroke.selection.bounds().empty()) keep_marked(marks, stroke.selection);
    visit(marks, across, down);
  }
}

/// Whether a marked cell is painted. `source` is where it lies on the designer's own side.
bool covers(const Paint& paint, const Stroke& stroke, Point source, Cell old) {
  return (!stroke.only || old == *stroke.only) &&
         (paint.density >= 100 ||
          static_cast<int>(position_noise(source, ~stroke.seed) % 100) < paint.density);
}

/// All sides at once, since the tiles between them must match.
Status apply_terrain(World& world, const Paint& paint, const Stroke& stroke) {
  const Grid& cells = find_by_id(find_by_id(world.maps, stroke.map)->layers, stroke.layer)->cells;
  const Rect bounds = stroke.marks.bounds();
  Stroke all = stroke;
  all.marks = Grid(bounds);
  all.spots.clear();
  for_each_side(paint, stroke, [&](const Grid& marks, bool across, bool down) {
    change_marked(all.marks, marks, paint.density >= 100 && !stroke.only, [&](Point at, Cell mark) {
      return covers(paint, stroke, mirrored(at, bounds, across, down), cells.get(at)) ? marked : mark;
    });
    const Rect halves{2 * bounds.x, 2 * bounds.y, 2 * bounds.width + 1, 2 * bounds.height + 1};
    for (const Point spot : stroke.spots) {
      if (covers(paint, stroke, spot, {})) all.spots.push_back(mirrored(spot, halves, across, down));
    }
  });
  return paint_terrain(world, paint.terrain, all);
}

/// The stamp as it goes onto one map, through one of the mirrors.
class Ink {
 public:
  Ink(const World& world, const Map& map, const Paint& paint, const Stroke& stroke, Grid cells, bool across,
      bool down)
      : paint_(paint), stroke_(stroke), cells_(std::move(cells)) {
    cells_.transform([&](Cell cell) {
      if (!turns(world, map.tilesets, cell)) return cell;
      if (across) cell = turned(cell, Twist::flip_across);
      return down ? turned(cell, Twist::flip_down) : cell;
    });
    for (int y = 0; paint.random && y < paint.stamp.size.height; ++y) {
      cells_.for_each_run(y, [&](int, int length, Cell cell) {
        choices_.insert(choices_.end(), cell.empty() ? 0 : length, cell);
      });
    }
  }

  Cell at(Point where) const {
    if (!choices_.empty()) return choices_[position_noise(where, stroke_.seed) % choices_.size()];
    const Size size = paint_.stamp.size;
    const Point local = where - stroke_.anchor;
    return cells_.get({local.x - floor_div(local.x, size.width) * size.width,
                       local.y - floor_div(local.y, size.height) * size.height});
  }

 private:
  const Paint& paint_;
  const Stroke& stroke_;
  Grid cells_;
  std::vector<Cell> choices_;
};

/// Remembers what `erased` gives for each cell, since that can take a walk through the whole tileset.
class Eraser {
 public:
  Eraser(const World& world, const Map& map, Id layer) : world_(world), map_(map), layer_(layer) {}

  Cell leaves(Cell old) {
    if (std::exchange(last_, old) == old) return left_;
    const auto [known, added] = known_.try_emplace(old.bits);
    if (added) known->second = erased(world_, map_, layer_, old);
    return left_ = known->second;
  }

 private:
  const World& world_;
  const Map& map_;
  Id layer_;
  Cell last_;
  Cell left_;
  std::unordered_map<uint32_t, Cell> known_;
};

/// A brush can outlast its tileset, which an undo or a deletion has taken away.
bool has_lost_tileset(const World& world, const Map& map, const Stamp& stamp, const std::vector<Cell>& used) {
  return std::any_of(used.begin(), used.end(), [&](Cell cell) {
    if (cell.empty()) return false;
    const Id id = stamp.tilesets[cell.slot()];
    return !std::count(map.tilesets.begin(), map.tilesets.end(), id) && !find_tileset(world, id);
  });
}

}  // namespace

Result<std::vector<int>> claim_slots(Map& map, const std::vector<Id>& from, const std::vector<Cell>& used) {
  std::vector<int> slots(from.size());
  for (const Cell cell : used) {
    if (cell.empty()) continue;
    const std::optional<int> slot = claim_slot(map.tilesets, from[cell.slot()]);
    if (!slot) return failure(cat("a map can use at most ", Cell::max_slots, " tilesets"));
    slots[cell.slot()] = *slot;
  }
  return slots;
}

Cell erased(const World& world, const Map& map, Id layer, Cell cell) {
  const int lowest = lowest_tile_layer(map);
  const Tileset* tileset = cell.empty() ? nullptr : find_tileset(world, map.tilesets[cell.slot()]);
  if (!tileset || lowest < 0 || map.layers[lowest]->id != layer) return {};
  int ground = cell.tile();
  for (const Tile* tile = find_tile(*tileset, ground); tile && tile->under >= 0;
       tile = find_tile(*tileset, ground))
    ground = tile->under;
  // A tile that turns has none under it, so it leaves the tileset's first, if that is a ground.
  for (const int left : {ground, 0}) {
    const auto bears = [&](const Tile& tile) { return tile.under == left; };
    if (std::any_of(tileset->tiles.begin(), tileset->tiles.end(), bears)) return Cell::of(cell.slot(), left);
  }
  return {};
}

Status apply_stroke(World& world, const Paint& paint, const Stroke& stroke) {
  if (!stroke.erase && paint.terrain.set) return apply_terrain(world, paint, stroke);
  if (!stroke.erase && paint.stamp.size.empty()) return failure("choose a tile in the palette first");
  Map& map = *edit_by_id(world.maps, stroke.map);
  Grid stamp = stroke.erase ? Grid() : paint.stamp.cells;
  const std::vector<Cell> used = stamp.distinct();
  if (has_lost_tileset(world, map, paint.stamp, used))
    return failure("this stamp's tileset is no longer in the world: choose another tile");
  const Result<std::vector<int>> slots = claim_slots(map, paint.stamp.tilesets, used);
  if (!slots) return slots.error();
  stamp.transform([&](Cell cell) { return in_slots(cell, *slots); });

  Grid& cells = edit_by_id(map.layers, stroke.layer)->cells;
  // Holding on to the old cells makes each stroke copy its chunks, so only a limit is worth it.
  const bool limited = !stroke.erase && lowest_limit(world, paint.stamp) > 0;
  const Grid before = limited ? cells : Grid();
  const bool same_everywhere = paint.density >= 100 && (stroke.erase || paint.stamp.size.area() == 1);
  Eraser eraser(world, map, stroke.layer);
  for_each_side(paint, stroke, [&](const Grid& marks, bool across, bool down) {
    const Ink ink(world, map, paint, stroke, stamp, across, down);
    const bool plain = same_everywhere && !stroke.erase && !stroke.only && !ink.at({}).empty();
    if (plain) return fill_marked(cells, marks, ink.at({}));
    change_marked(cells, marks, same_everywhere, [&](Point at, Cell old) {
      const Point source = mirrored(at, marks.bounds(), across, down);
      if (!covers(paint, stroke, source, old)) return old;
      if (stroke.erase) return paint.erase_to_ground ? eraser.leaves(old) : Cell{};
      const Cell cell = ink.at(source);
      return cell.empty() ? old : cell;
    });
  });
  return limited ? keep_tile_limits(world, map, stroke.layer, before, stamp.distinct()) : Done{};
}

Stamp stamp_of(TileRef tile) {
  return {.size = {1, 1}, .tilesets = {tile.tileset}, .cells = Grid({0, 0, 1, 1}, Cell::of(0, tile.tile))};
}

Stamp stamp_of(const Tileset& tileset, Rect area) {
  Stamp stamp{.size = area.size(), .tilesets = {tileset.id}, .cells = Grid(Rect::at({}, area.size()))};
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x)
      stamp.cells.set({x, y}, Cell::of(0, (area.y + y) * tileset.columns + area.x + x));
  }
  return stamp;
}

Mix mix_of(const Stamp& stamp) {
  constexpr int largest = 1024;
  Mix mix;
  for (int y = 0; y < stamp.size.height && stamp.size.area() <= largest; ++y) {
    stamp.cells.for_each_run(y, [&](int, int length, Cell cell) {
      if (cell.empty()) return;
      const TileRef tile{stamp.tilesets[cell.slot()], cell.tile()};
      const auto held =
          std::find_if(mix.begin(), mix.end(), [&](const auto& entry) { return entry.first == tile; });
      (held == mix.end() ? mix.emplace_back(tile, 0) : *held).second += length;
    });
  }
  return mix;
}

Stamp stamp_of(const Mix& mix) {
  Stamp stamp;
  std::vector<Cell> row;
  for (const auto& [tile, weight] : mix) {
    if (const auto slot = claim_slot(stamp.tilesets, tile.tileset))
      row.insert(row.end(), weight, Cell::of(*slot, tile.tile));
  }
  stamp.size = {static_cast<int>(row.size()), 1};
  stamp.cells = Grid(Rect::at({}, stamp.size));
  stamp.cells.write_row({}, row);
  return stamp;
}

Stamp stamp_of(const Map& map, const Grid& cells, Rect area) {
  return {.size = area.size(),
          .tilesets = map.tilesets,
          .cells = cells.reframed(Rect::at({}, area.size()), Point{} - area.origin())};
}

}  // namespace skerry
