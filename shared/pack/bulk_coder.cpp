#include "shared/pack/bulk_coder.hpp"

#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

/// Once this many cells and pixels have been mixed, the rest of the world takes the fast model.
constexpr int64_t most_mixed = 1 << 20;

uint32_t symbol_of(Color color) { return color.r | color.g << 8 | color.b << 16 | uint32_t{color.a} << 24; }

Color color_of(uint32_t symbol) {
  return {static_cast<uint8_t>(symbol), static_cast<uint8_t>(symbol >> 8), static_cast<uint8_t>(symbol >> 16),
          static_cast<uint8_t>(symbol >> 24)};
}

}  // namespace

bool BulkCoder::require(const Status& status) {
  if (!status) coder_.fail(status.error().cause);
  return !coder_.failed();
}

bool BulkCoder::mixes(Size size) {
  if (coding_.whole || size.area() > PlaneModel::mixing_limit) return false;
  return (mixed_ += size.area()) <= most_mixed;
}

void BulkCoder::code_grid(const Map& map, const Layer& layer, Grid& grid) {
  const Rect pinned_area = layer.derivation.pinned_area;
  if (&grid == &layer.pinned && pinned_area != Rect{}) code_cells(pinned_area, {1, 1}, 0, grid);
  if (&grid != &layer.cells || layer.kind != LayerKind::tiles) return;
  const Size cell_size = layer_cell_size(map, layer);
  if (!require(validate_grid_size(map.bounds, map.cell_size)) ||
      !require(validate_grid_size({0, 0, 1, 1}, cell_size)))
    return;
  const uint32_t tileset = map.tilesets.empty() ? 0 : static_cast<uint32_t>(map.tilesets.front().value);
  code_cells(layer_bounds(map, layer), cell_size, with(tileset, 1), grid);
}

void BulkCoder::code_cells(Rect bounds, Size cell_size, uint32_t family, Grid& grid) {
  cells_ += bounds.area();
  if (!require(validate_grid_size(bounds, cell_size)) || !require(validate_cell_count(cells_))) return;
  const bool decoding = coder_.decoding();
  if (decoding) grid = Grid(bounds);
  if (values_.flag(context_of("blank"), !decoding && grid.used_bounds().empty(), 0, -400)) return;
  const auto read = [&](int y, std::span<uint32_t> row) {
    grid.read_row({bounds.x, bounds.y + y}, {reinterpret_cast<Cell*>(row.data()), row.size()});
    if (coding_.cancel && *coding_.cancel) coder_.fail("it was cancelled");
  };
  const auto write = [&](int y, std::span<const uint32_t> row) {
    if (decoding)
      grid.write_row({bounds.x, bounds.y + y}, {reinterpret_cast<const Cell*>(row.data()), row.size()});
    if (y % Grid::chunk_side == Grid::chunk_side - 1 || y == bounds.height - 1)
      charge_band(grid, bounds.y + y);
  };
  models_.cells.code(bounds.size(), family, mixes(bounds.size()), read, write);
}

/// Charges for the chunks that end on row `y`. An encoder's grid may store chunks that a decoder's finds
/// uniform, so it can only overestimate. The last band is charged in full, since it may be stored in any
/// case.
void BulkCoder::charge_band(const Grid& grid, int y) {
  constexpr int64_t chunk_bytes = int64_t{4} * Grid::chunk_side * Grid::chunk_side;
  const Rect bounds = grid.bounds();
  for (int x = bounds.x; x < bounds.right(); x += Grid::chunk_side)
    coder_.charge(y + 1 < bounds.bottom() && grid.uniform({x, y, 1, 1}) ? 16 : chunk_bytes);
}

void BulkCoder::code_image(uint32_t context, Art& art) {
  if (!values_.flag(context, static_cast<bool>(art.image)) || !require(validate_image_size(art.size))) return;
  const bool indexed = values_.flag(with(context, 2), art.image && art.image->indexed());
  if (!coder_.charge(art.size.area() * (indexed ? 1 : 4))) return;
  Image image{art.size};
  const auto area = static_cast<size_t>(coder_.decoding() ? art.size.area() : 0);
  indexed ? image.indices.resize(area) : image.colors.resize(area);
  const auto read = [&](int y, std::span<uint32_t> row) {
    for (size_t x = 0, at = y * row.size(); x < row.size(); ++x, ++at)
      row[x] = indexed ? art.image->indices[at] : symbol_of(art.image->colors[at]);
    if (coding_.cancel && *coding_.cancel) coder_.fail("it was cancelled");
  };
  const auto write = [&](int y, std::span<const uint32_t> row) {
    for (size_t x = 0, at = y * row.size(); x < row.size() && at < area; ++x, ++at) {
      if (indexed) {
        image.indices[at] = static_cast<uint8_t>(row[x]);
      } else {
        image.colors[at] = color_of(row[x]);
      }
    }
  };
  (indexed ? models_.indices : models_.colors).code(art.size, 0, mixes(art.size), read, write);
  if (coder_.decoding()) art.image = std::move(image);
}

/// Recordings are compressed already, so no model is spent on them.
void BulkCoder::code_recording(uint32_t context, SoundFile& file) {
  const uint64_t size = values_.count(context, file ? file.bytes->size() : 0);
  if (size > limits::recording_bytes) coder_.fail("it holds a recording that is over the limit");
  if (!coder_.charge(static_cast<int64_t>(size))) return;
  std::string bytes = file ? *file.bytes : std::string(static_cast<size_t>(size), 0);
  for (size_t i = 0; i < bytes.size() && !coder_.failed(); ++i) {
    const auto given = static_cast<uint8_t>(bytes[i]);
    int byte = 0;
    for (int bit = 7; bit >= 0; --bit) byte = byte * 2 + coder_.code(given >> bit & 1, 32768);
    bytes[i] = static_cast<char>(byte);
  }
  file.bytes = std::move(bytes);
}

/// Nearly every entity stands in the middle of a cell, which takes only the bits to name the cell.
void BulkCoder::code_position(uint32_t context, const Map& map, Vec2& position) {
  if (!require(validate_grid_size(map.bounds, map.cell_size))) return;
  const Rect bounds = map.bounds;
  const Point cell = cell_at(position, map.cell_size);
  const bool centered = bounds.contains(cell) && center_of_cell(cell, map.cell_size) == position;
  if (!values_.flag(with(context, 4), centered, 0, 400)) return code_extent(context, map, position);
  const Point local{static_cast<int>(coder_.uniform(cell.x - bounds.x, bounds.width)),
                    static_cast<int>(coder_.uniform(cell.y - bounds.y, bounds.height))};
  position = center_of_cell(bounds.origin() + local, map.cell_size);
}

void BulkCoder::code_extent(uint32_t context, const Map& map, Vec2& extent) {
  if (coder_.failed()) return;
  const auto pixels = [&](int64_t x, int64_t y) {
    return Vec2{static_cast<double>(x) * map.cell_size.width, static_cast<double>(y) * map.cell_size.height};
  };
  const Point cell = cell_at(extent, map.cell_size);
  if (values_.flag(context, pixels(cell.x, cell.y) == extent)) {
    const int64_t x = values_.integer(with(context, 0), cell.x);
    extent = pixels(x, values_.integer(with(context, 1), cell.y, static_cast<uint32_t>(x)));
  } else {
    extent = {values_.number(with(context, 2), extent.x), values_.number(with(context, 3), extent.y)};
  }
}

}  // namespace skerry
