#include "editor/document/mask.hpp"

#include <cmath>

namespace skerry {
namespace {

constexpr int side = Grid::chunk_side;
using Row = std::array<Cell, side>;

Rect block_around(const Grid& grid, Point at) {
  const Point origin = grid.bounds().origin();
  return intersect({at.x - (at.x - origin.x) % side, at.y - (at.y - origin.y) % side, side, side},
                   grid.bounds());
}

/// What all cells of the block hold, if the grid covers it and its chunks show that without a scan.
std::optional<Cell> one_value(const Grid& grid, Rect block) {
  return intersect(block, grid.bounds()) == block ? grid.uniform(block) : std::nullopt;
}

/// Sets `target` to `combine(where, old, other)` in one block. `constant` says that `where` does not matter.
template <class Combine>
void combine_block(Grid& target, const Grid& other, Rect block, bool constant, const Combine& combine) {
  const std::optional<Cell> theirs = one_value(other, block);
  const std::optional<Cell> ours = target.uniform(block);
  if (constant && theirs && ours) return target.fill(block, combine(block.origin(), *ours, *theirs));
  Row cells;
  Row others;
  const auto width = static_cast<size_t>(block.width);
  for (int y = block.y; y < block.bottom(); ++y) {
    target.read_row({block.x, y}, {cells.data(), width});
    other.read_row({block.x, y}, {others.data(), width});
    for (int x = 0; x < block.width;) {
      const Cell old = cells[x];
      const Cell given = others[x];
      const Cell result = combine(Point{block.x + x, y}, old, given);
      do {
        cells[x++] = result;
      } while (constant && x < block.width && cells[x] == old && others[x] == given);
    }
    target.write_row({block.x, y}, {cells.data(), width});
  }
}

/// The part of a row that the ellipse in `box` covers.
Rect ellipse_row(Rect box, int y) {
  if (box.empty() || y < box.y || y >= box.bottom()) return {};
  // In a box of even height, both middle rows reach the sides.
  const double height = (std::abs(2.0 * (y - box.y) + 1 - box.height) - (box.height + 1) % 2) / box.height;
  // A little less than the true width, so that three cells across is a cross and not a square.
  const double half = (box.width - 0.5) / 2 * std::sqrt(1 - height * height);
  const int inset = std::min(static_cast<int>(std::lround(box.width / 2.0 - half)), (box.width - 1) / 2);
  return {box.x + inset, y, box.width - 2 * inset, 1};
}

/// Looking bits up, rather than shifting, lets the loops over a row become vector code.
constexpr auto column_bits = [] {
  std::array<uint32_t, side> bits{};
  for (int x = 0; x < side; ++x) bits[x] = 1U << x;
  return bits;
}();

uint32_t bits_where_equal(const Row& row, Cell value) {
  uint32_t bits = 0;
  for (int x = 0; x < side; ++x) bits |= column_bits[x] & -static_cast<uint32_t>(row[x].bits == value.bits);
  return bits;
}

uint32_t run_of_bits(int first, int count) {
  return static_cast<uint32_t>(((uint64_t{1} << count) - 1) << first);
}

class Flood {
 public:
  Flood(const Grid& grid, Point start, Rect area)
      : grid_(grid), area_(intersect(area, grid.bounds())), value_(grid.get(start)), mask_(grid.bounds()) {
    seed(Rect::at(start, {1, 1}));
  }

  Grid run() {
    while (!seeds_.empty()) {
      const Rect cells = seeds_.back();
      seeds_.pop_back();
      spread(cells);
    }
    return std::move(mask_);
  }

 private:
  void seed(Rect cells) {
    if (cells = intersect(cells, area_); !cells.empty()) seeds_.push_back(cells);
  }

  /// Floods one chunk from those of `cells` that match, with a bit for each cell and a word for each row.
  void spread(Rect cells) {
    const Rect block = intersect(block_around(grid_, cells.origin()), area_);
    const std::optional<Cell> uniform = grid_.uniform(block);
    if (uniform && (*uniform != value_ || !mask_.get(cells.origin()).empty())) return;
    if (uniform) {
      mask_.fill(block, marked);
      for (const Point way : four_sides) seed(edge_beyond(block, way));
      return;
    }
    if (!any_open(cells)) return;
    std::array<uint32_t, side> open{};
    std::array<uint32_t, side> wet{};
    Row values;
    Row marks;
    for (int y = 0; y < block.height; ++y) {
      grid_.read_row({block.x, block.y + y}, values);
      mask_.read_row({block.x, block.y + y}, marks);
      open[y] = bits_where_equal(values, value_) & bits_where_equal(marks, {}) & run_of_bits(0, block.width);
      if (block.y + y >= cells.y && block.y + y < cells.bottom()) {
        wet[y] = open[y] & run_of_bits(cells.x - block.x, cells.width);
      }
    }
    grow(wet, open);
    for (int y = 0; y < block.height; ++y) {
      if (wet[y] == 0) continue;
      mask_.read_row({block.x, block.y + y}, marks);
      for (int x = 0; x < side; ++x) marks[x].bits |= wet[y] & column_bits[x] ? marked.bits : 0;
      mask_.write_row({block.x, block.y + y}, {marks.data(), static_cast<size_t>(block.width)});
    }
    seed_neighbors(block, wet);
  }

  bool any_open(Rect cells) const {
    for (int y = cells.y; y < cells.bottom(); ++y) {
      for (int x = cells.x; x < cells.right(); ++x) {
        if (grid_.get({x, y}) == value_ && mask_.get({x, y}).empty()) return true;
      }
    }
    return false;
  }

  static void grow(std::array<uint32_t, side>& wet, const std::array<uint32_t, side>& open) {
    for (bool grew = true; grew;) {
      grew = false;
      for (int y = 0; y < side; ++y) {
        const uint32_t near =
            wet[y] | wet[y] << 1 | wet[y] >> 1 | (y > 0 ? wet[y - 1] : 0) | (y + 1 < side ? wet[y + 1] : 0);
        grew = std::exchange(wet[y], near & open[y]) != (near & open[y]) || grew;
      }
    }
  }

  static Rect edge_beyond(Rect block, Point way) {
    if (way.x != 0) return {way.x < 0 ? block.x - 1 : block.right(), block.y, 1, block.height};
    return {block.x, way.y < 0 ? block.y - 1 : block.bottom(), block.width, 1};
  }

  /// Seeds each run of cells just outside the block that touches a wet one.
  void seed_neighbors(Rect block, const std::array<uint32_t, side>& wet) {
    for (const Point way : four_sides) {
      const Rect edge = edge_beyond(block, way);
      Rect run;
      for (int i = 0; i < edge.area(); ++i) {
        const Point outside = edge.origin() + (way.x != 0 ? Point{0, i} : Point{i, 0});
        const Point inside = outside - way - block.origin();
        if (wet[inside.y] >> inside.x & 1) {
          run = unite(run, Rect::at(outside, {1, 1}));
        } else {
          seed(std::exchange(run, {}));
        }
      }
      seed(run);
    }
  }

  const Grid& grid_;
  Rect area_;
  Cell value_;
  Grid mask_;
  std::vector<Rect> seeds_;  ///< Each lies within one chunk.
};

/// Calls `visit` for each block of `target` in which `source` may have a non-empty cell.
void for_each_used_block(const Grid& target, const Grid& source, const std::function<void(Rect)>& visit) {
  for_each_block(target, source.used_bounds(), [&](Rect block) {
    if (source.uniform(block) != Cell{}) visit(block);
  });
}

}  // namespace

void for_each_block(const Grid& grid, Rect area, const std::function<void(Rect)>& visit) {
  area = intersect(area, grid.bounds());
  for (int y = area.y; y < area.bottom(); y = block_around(grid, {area.x, y}).bottom()) {
    for (int x = area.x; x < area.right(); x = block_around(grid, {x, y}).right())
      visit(intersect(block_around(grid, {x, y}), area));
  }
}

void mark_dab(Grid& mask, Point center, int size) {
  mark_ellipse(mask, {center.x - size / 2, center.y - size / 2, size, size});
}

void mark_ellipse(Grid& mask, Rect box, int thickness) {
  const Rect rows = intersect(box, mask.bounds());
  // Chunks that lie wholly inside go first, so that the rows find them marked and they never take memory.
  for (int y = rows.y; thickness == 0 && y < rows.bottom(); y = block_around(mask, {rows.x, y}).bottom()) {
    const int last = std::min(block_around(mask, {rows.x, y}).bottom(), rows.bottom()) - 1;
    const Rect core = intersect(ellipse_row(box, y), ellipse_row(box, last).moved({0, y - last}));
    mask.fill({core.x, y, core.width, last + 1 - y}, marked);
  }
  for (int y = rows.y; y < rows.bottom(); ++y) {
    const Rect row = ellipse_row(box, y);
    // The hollow is what stays inside when the shape moves by the thickness in each direction.
    Rect hollow = thickness > 0 ? Rect{row.x + thickness, y, row.width - 2 * thickness, 1} : Rect{};
    for (const int shift : {-thickness, thickness})
      hollow = intersect(hollow, ellipse_row(box, y + shift).moved({0, -shift}));
    if (hollow.empty()) {
      mask.fill(row, marked);
    } else {
      mask.fill(Rect::from_edges(row.x, y, hollow.x, y + 1), marked);
      mask.fill(Rect::from_edges(hollow.right(), y, row.right(), y + 1), marked);
    }
  }
}

void mark_rectangle(Grid& mask, Rect box, int thickness) {
  mask.fill(box, marked);
  if (thickness > 0) mask.fill(box.grown(-thickness), {});
}

Grid connected_cells(const Grid& grid, Point start, Rect area) { return Flood(grid, start, area).run(); }

Grid matching_cells(const Grid& grid, Cell value, Rect area) {
  Grid mask(grid.bounds());
  for_each_block(grid, area, [&](Rect block) {
    combine_block(mask, grid, block, true,
                  [&](Point, Cell, Cell cell) { return cell == value ? marked : Cell{}; });
  });
  return mask;
}

void change_marked(Grid& target, const Grid& mask, bool same_everywhere,
                   const std::function<Cell(Point, Cell)>& change) {
  for_each_used_block(target, mask, [&](Rect block) {
    combine_block(target, mask, block, same_everywhere,
                  [&](Point at, Cell old, Cell mark) { return mark.empty() ? old : change(at, old); });
  });
}

void fill_marked(Grid& target, const Grid& mask, Cell value) {
  overlay(target, mask, [value](Cell) { return value; });
}

void keep_marked(Grid& target, const Grid& mask) {
  for_each_used_block(target, target, [&](Rect block) {
    if (const std::optional<Cell> mark = one_value(mask, block))
      return mark->empty() ? target.fill(block, {}) : void();
    combine_block(target, mask, block, true,
                  [](Point, Cell old, Cell mark) { return mark.empty() ? Cell{} : old; });
  });
}

void overlay(Grid& target, const Grid& source, const std::function<Cell(Cell)>& convert) {
  Cell from;
  Cell to;
  for_each_used_block(target, source, [&](Rect block) {
    if (const std::optional<Cell> all = one_value(source, block)) return target.fill(block, convert(*all));
    combine_block(target, source, block, true, [&](Point, Cell old, Cell cell) {
      if (cell.empty()) return old;
      if (cell != from) to = convert(from = cell);
      return to;
    });
  });
}

}  // namespace skerry
