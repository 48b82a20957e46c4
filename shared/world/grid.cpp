#include "shared/world/grid.hpp"

#include <algorithm>
#include <cstring>
#include <unordered_set>

#include "shared/base/sort.hpp"

namespace skerry {
namespace {

constexpr int side = Grid::chunk_side;

bool all_equal(const Cell* cells, int count, Cell value) {
  if (count != side) return std::count(cells, cells + count, value) == count;
  // A fixed length and no branch make this vector code.
  uint32_t differences = 0;
  for (int i = 0; i < side; ++i) differences |= cells[i].bits ^ value.bits;
  return differences == 0;
}

constexpr int offset_in_chunk(Point local) { return local.y % side * side + local.x % side; }

/// Calls `visit(chunk, offset in it, x, count)` for each chunk's stretch of a row, given from the grid's
/// corner. Much time is spent on rows, so they do without the rectangles of `for_each_chunk`.
template <class Visit>
void for_each_stretch(Rect row, Visit visit) {
  for (int x = row.x, count = 0; x < row.right(); x += count) {
    count = std::min(side - x % side, row.right() - x);
    visit(Point{x / side, row.y / side}, offset_in_chunk({x, row.y}), x, count);
  }
}

}  // namespace

Grid::Grid(Rect bounds, Cell fill) : bounds_(bounds.empty() ? Rect{} : bounds) {
  if (bounds_.empty()) return;
  bands_.assign(ceil_div(bounds.height, side), Band(ceil_div(bounds.width, side), Chunk{{}, fill}));
}

/// Calls `visit(index, part)` for each chunk that `area` overlaps.
template <class Visit>
void Grid::for_each_chunk(Rect area, Visit visit) const {
  area = intersect(area, bounds_);
  if (area.empty()) return;
  const Rect chunks = cells_touching(area.moved(Point{} - bounds_.origin()), {side, side});
  for (int y = chunks.y; y < chunks.bottom(); ++y) {
    for (int x = chunks.x; x < chunks.right(); ++x) visit(Point{x, y}, intersect(area, chunk_area({x, y})));
  }
}

Rect Grid::chunk_area(Point index) const {
  const Point origin = index * side;
  return {bounds_.x + origin.x, bounds_.y + origin.y, std::min(side, bounds_.width - origin.x),
          std::min(side, bounds_.height - origin.y)};
}

Grid::Cells& Grid::edit_cells(Point index) {
  Chunk& chunk = bands_[index.y].edit()[index.x];
  if (!chunk.cells) {
    Cells cells;
    cells.fill(chunk.uniform);
    chunk.cells = cells;
  }
  return chunk.cells.edit();
}

void Grid::drop_if_uniform(Point index) {
  if (!chunk_at(index).cells) return;
  const Cells& cells = *chunk_at(index).cells;
  const Size size = chunk_area(index).size();
  const Cell first = cells[0];
  for (int y = 0; y < size.height; ++y) {
    if (!all_equal(&cells[offset_in_chunk({0, y})], size.width, first)) return;
  }
  bands_[index.y].edit()[index.x] = {{}, first};
}

void Grid::set(Point at, Cell cell) {
  if (!bounds_.contains(at) || get(at) == cell) return;
  const Point local = at - bounds_.origin();
  edit_cells({local.x / side, local.y / side})[offset_in_chunk(local)] = cell;
}

void Grid::fill(Rect area, Cell cell) {
  for_each_chunk(area, [&](Point index, Rect part) {
    const Chunk& chunk = chunk_at(index);
    if (!chunk.cells && chunk.uniform == cell) return;
    const Rect whole = chunk_area(index);
    if (part == whole) {
      bands_[index.y].edit()[index.x] = {{}, cell};
      return;
    }
    Cells& cells = edit_cells(index);
    for (int y = part.y; y < part.bottom(); ++y) {
      std::fill_n(&cells[offset_in_chunk(Point{part.x, y} - bounds_.origin())], part.width, cell);
    }
    if (part.bottom() == whole.bottom()) drop_if_uniform(index);
  });
}

void Grid::read_row(Point start, std::span<Cell> out) const {
  const int length = static_cast<int>(out.size());
  const Rect row = intersect({start.x, start.y, length, 1}, bounds_);
  if (row.width != length) std::fill(out.begin(), out.end(), Cell{});
  for_each_stretch(row.moved(Point{} - bounds_.origin()), [&](Point index, int offset, int x, int count) {
    const Chunk& chunk = chunk_at(index);
    Cell* to = &out[x + bounds_.x - start.x];
    // The usual stretch is a whole one, and a fixed length makes that vector code.
    if (count != side) {
      chunk.cells ? std::copy_n(&(*chunk.cells)[offset], count, to) : std::fill_n(to, count, chunk.uniform);
    } else if (chunk.cells) {
      std::memcpy(to, &(*chunk.cells)[offset], side * sizeof(Cell));
    } else {
      std::fill_n(to, side, chunk.uniform);
    }
  });
}

void Grid::write_row(Point start, std::span<const Cell> cells) {
  const Rect row = intersect({start.x, start.y, static_cast<int>(cells.size()), 1}, bounds_);
  const bool ends_band = row.bottom() == bounds_.bottom() || (row.bottom() - bounds_.y) % side == 0;
  for_each_stretch(row.moved(Point{} - bounds_.origin()), [&](Point index, int offset, int x, int count) {
    const Chunk& chunk = chunk_at(index);
    const Cell* from = &cells[x + bounds_.x - start.x];
    const bool unchanged = chunk.cells ? std::memcmp(from, &(*chunk.cells)[offset], count * sizeof(Cell)) == 0
                                       : all_equal(from, count, chunk.uniform);
    if (!unchanged) std::copy_n(from, count, &edit_cells(index)[offset]);
    if (ends_band) drop_if_uniform(index);
  });
}

std::optional<Cell> Grid::uniform(Rect area) const {
  std::optional<Cell> found;
  bool mixed = false;
  for_each_chunk(area, [&](Point index, Rect) {
    const Chunk& chunk = chunk_at(index);
    mixed = mixed || chunk.cells || (found && *found != chunk.uniform);
    found = chunk.uniform;
  });
  if (mixed) return std::nullopt;
  return found.value_or(Cell{});
}

void Grid::for_each_run(int y, const std::function<void(int, int, Cell)>& visit) const {
  if (y < bounds_.y || y >= bounds_.bottom()) return;
  int start = bounds_.x;
  Cell value = get({start, y});
  const auto reach = [&](int x, Cell cell) {
    if (cell == value) return;
    visit(start, x - start, value);
    start = x;
    value = cell;
  };
  for_each_chunk({bounds_.x, y, bounds_.width, 1}, [&](Point index, Rect part) {
    const Chunk& chunk = chunk_at(index);
    if (!chunk.cells) return reach(part.x, chunk.uniform);
    const Cell* cells = &(*chunk.cells)[offset_in_chunk({0, y - bounds_.y})];
    for (int i = 0; i < part.width; ++i) reach(part.x + i, cells[i]);
  });
  visit(start, bounds_.right() - start, value);
}

std::vector<Cell> Grid::distinct() const {
  std::unordered_set<uint32_t> seen;
  // A small table of recent values answers nearly every cell without touching the set.
  std::array<uint64_t, 1024> recent;
  recent.fill(~uint64_t{0});
  const auto note = [&](Cell cell) {
    uint64_t& entry = recent[cell.bits * 0x9E3779B1U >> 22];
    if (entry != cell.bits) seen.insert(static_cast<uint32_t>(entry = cell.bits));
  };
  for_each_chunk(bounds_, [&](Point index, Rect part) {
    const Chunk& chunk = chunk_at(index);
    if (!chunk.cells) return note(chunk.uniform);
    for (int y = 0; y < part.height; ++y) {
      const Cell* row = &(*chunk.cells)[offset_in_chunk({0, y})];
      std::for_each_n(row, all_equal(row, part.width, row[0]) ? 1 : part.width, note);
    }
  });
  std::vector<Cell> values;
  values.reserve(seen.size());
  for (const uint32_t bits : seen) values.push_back({bits});
  sort_list(values);
  return values;
}

Rect Grid::used_bounds() const {
  Rect used;
  for_each_chunk(bounds_, [&](Point index, Rect part) {
    const Chunk& chunk = chunk_at(index);
    if (unite(used, part) == used) return;
    if (!chunk.cells) {
      if (!chunk.uniform.empty()) used = unite(used, part);
      return;
    }
    for (int y = 0; y < part.height; ++y) {
      for (int x = 0; x < part.width; ++x) {
        if (!(*chunk.cells)[y * side + x].empty()) used = unite(used, {part.x + x, part.y + y, 1, 1});
      }
    }
  });
  return used;
}

void Grid::transform(const std::function<Cell(Cell)>& change) {
  for_each_chunk(bounds_, [&](Point index, Rect part) {
    if (!chunk_at(index).cells) return fill(part, change(chunk_at(index).uniform));
    Cells cells = *chunk_at(index).cells;
    Cell from = cells[0];
    Cell to = change(from);
    for (int y = 0; y < part.height; ++y) {
      for (int x = 0; x < part.width; ++x) {
        Cell& cell = cells[y * side + x];
        if (cell != from) to = change(from = cell);
        cell = to;
      }
    }
    if (cells == *chunk_at(index).cells) return;
    edit_cells(index) = cells;
    drop_if_uniform(index);
  });
}

Grid Grid::reframed(Rect bounds, Point shift, Cell fill) const {
  if (bounds == bounds_.moved(shift)) {
    Grid moved = *this;
    moved.bounds_ = bounds;
    return moved;
  }
  Grid result(bounds, fill);
  const Rect kept = intersect(bounds, bounds_.moved(shift));
  std::vector<Cell> row(kept.width);
  for (int y = kept.y; y < kept.bottom(); ++y) {
    read_row(Point{kept.x, y} - shift, row);
    result.write_row({kept.x, y}, row);
  }
  return result;
}

void Grid::for_each_change(const Grid& other, const std::function<void(Rect)>& visit) const {
  if (bounds_ != other.bounds_) return visit(unite(bounds_, other.bounds_));
  for (int y = 0; y < static_cast<int>(bands_.size()); ++y) {
    if (bands_[y].same(other.bands_[y])) continue;
    for (int x = 0; x < static_cast<int>(bands_[y]->size()); ++x) {
      if (!chunk_at({x, y}).same(other.chunk_at({x, y}))) visit(chunk_area({x, y}));
    }
  }
}

size_t Grid::bytes_beyond(const Grid& other) const {
  size_t bytes = bands_.size() * sizeof(bands_[0]);
  int last_band = -1;
  for_each_change(other, [&](Rect area) {
    for_each_chunk(area, [&](Point index, Rect) {
      if (std::exchange(last_band, index.y) != index.y) bytes += bands_[index.y]->size() * sizeof(Chunk);
      if (chunk_at(index).cells) bytes += sizeof(Cells);
    });
  });
  return bytes;
}

bool Grid::operator==(const Grid& other) const {
  bool equal = bounds_ == other.bounds_;
  if (!equal) return false;
  for_each_change(other, [&](Rect area) {
    std::array<Cell, side> ours;
    std::array<Cell, side> theirs;
    for (int y = area.y; equal && y < area.bottom(); ++y) {
      read_row({area.x, y}, ours);
      other.read_row({area.x, y}, theirs);
      equal = std::memcmp(ours.data(), theirs.data(), sizeof ours) == 0;
    }
  });
  return equal;
}

}  // namespace skerry
