#include "editor/formats/tiled/cells.hpp"

#include <algorithm>
#include <bit>
#include <cstring>

#include "editor/io/base64.hpp"
#include "shared/base/text.hpp"

namespace skerry::tiled {
namespace {

static_assert(std::endian::native == std::endian::little, "gids are copied to and from bytes as they are");

constexpr bool is_blank(char letter) {
  return letter == ' ' || letter == '\n' || letter == '\r' || letter == '\t';
}
constexpr bool is_digit(char letter) { return letter >= '0' && letter <= '9'; }

Error cell_error(Point at, std::string cause) {
  return {"", cat("cell ", at.x, ", ", at.y), std::move(cause)};
}

Error wrong_count(Rect area, std::string_view found) {
  return failure(
      cat("the data holds ", found, ", but ", area.width, " x ", area.height, " cells need ", area.area()));
}

/// Turns a row of gids into cells, in place, and stores it.
Status store_row(std::span<Cell> row, Point start, const Gids& gids, Grid& grid) {
  Cell gid;
  Cell cell;
  for (Cell& item : row) {
    if (item != gid) {
      gid = item;
      const std::optional<Cell> found = gids.cell_of(gid.bits);
      if (!found) {
        return cell_error(start + Point{static_cast<int>(&item - row.data()), 0},
                          cat("no tileset has gid ", gid.bits & Gids::max));
      }
      cell = *found;
    }
    item = cell;
  }
  grid.write_row(start, row);
  return Done{};
}

Status read_csv(std::string_view text, const Gids& gids, Rect area, Grid& grid) {
  std::vector<Cell> row(area.width);
  const char* at = text.data();
  const char* const end = at + text.size();
  const auto skip_blanks = [&] {
    while (at != end && is_blank(*at)) ++at;
  };
  for (int y = 0; y < area.height; ++y) {
    for (int x = 0; x < area.width; ++x) {
      skip_blanks();
      if (at == end) return wrong_count(area, counted(int64_t{y} * area.width + x, "gid"));
      const char* const start = at;
      uint64_t gid = 0;
      while (at != end && is_digit(*at) && gid <= UINT32_MAX) gid = gid * 10 + (*at++ - '0');
      // Scripts that hold gids as floats write "7.0".
      if (at != start && end - at >= 2 && at[0] == '.' && at[1] == '0') at += 2;
      if (at == start || gid > UINT32_MAX || (at != end && *at != ',' && !is_blank(*at))) {
        const std::string_view word(start, std::min<size_t>(end - start, 20));
        return cell_error(area.origin() + Point{x, y},
                          cat("\"", word.substr(0, word.find_first_of(", \t\r\n")), "\" is not a gid"));
      }
      row[x].bits = static_cast<uint32_t>(gid);
      skip_blanks();
      if (at != end && *at == ',') ++at;
    }
    if (Status stored = store_row(row, {area.x, area.y + y}, gids, grid); !stored) return stored;
  }
  skip_blanks();
  return at == end ? Status(Done{}) : wrong_count(area, "too many gids");
}

Result<std::string> expanded(std::string_view text, std::optional<Compression> method, Rect area) {
  const size_t size = area.area() * sizeof(Cell);
  Result<std::string> bytes = from_base64(text);
  if (!bytes) return bytes;
  if (!method)
    return bytes->size() == size ? std::move(bytes) : wrong_count(area, cat(bytes->size() / 4.0, " gids"));
  // Neither method can do better than this, so a few bytes cannot make us take memory for a huge layer.
  const size_t best_ratio = method == Compression::zstd ? 32768 : 1032;
  if (size / best_ratio > bytes->size()) return wrong_count(area, "too few gids");
  return decompress(*method, *bytes, size);
}

template <class Visit>
void for_each_gid_row(const Grid& grid, Rect area, const Gids& gids, Visit visit) {
  std::vector<Cell> row(area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    grid.read_row({area.x, y}, row);
    for (Cell& cell : row) cell.bits = gids.gid_of(cell);
    visit(row);
  }
}

std::string csv_text(const Grid& grid, Rect area, const Gids& gids) {
  constexpr size_t longest = sizeof "4294967295";
  std::string text;
  std::string line(area.width * longest + 1, '\0');
  for_each_gid_row(grid, area, gids, [&](const std::vector<Cell>& row) {
    char* out = line.data();
    for (const Cell gid : row) {
      out = std::to_chars(out, out + longest, gid.bits).ptr;
      *out++ = ',';
    }
    *out++ = '\n';
    text.append(line.data(), out - line.data());
  });
  text.resize(text.size() - 2);
  return text;
}

int level_for(const Encoding& encoding) {
  const bool zstd = encoding.compression == Compression::zstd;
  // It takes libdeflate's level 7 to come close to the size of zlib's default, which Tiled uses.
  if (encoding.level < 1) return zstd ? 3 : 7;
  return std::min(encoding.level, zstd ? 19 : 9);
}

}  // namespace

std::optional<Cell> Gids::cell_of(uint32_t gid) const {
  const auto number = static_cast<int>(gid & max);
  if (number == 0) return Cell{};
  const auto slot =
      static_cast<int>(std::upper_bound(firsts.begin(), firsts.end(), number) - firsts.begin()) - 1;
  if (slot < 0 || number - firsts[slot] > Cell::max_tile) return std::nullopt;
  return Cell::of(slot, number - firsts[slot], static_cast<int>(gid >> 29));
}

Status read_cells(std::string_view text, const Encoding& encoding, const Gids& gids, Rect area, Grid& grid) {
  if (!encoding.base64) return read_csv(text, gids, area, grid);
  const Result<std::string> bytes = expanded(text, encoding.compression, area);
  if (!bytes) return bytes.error();
  std::vector<Cell> row(area.width);
  const size_t row_bytes = row.size() * sizeof(Cell);
  for (int y = 0; y < area.height; ++y) {
    std::memcpy(static_cast<void*>(row.data()), bytes->data() + y * row_bytes, row_bytes);
    if (Status stored = store_row(row, {area.x, area.y + y}, gids, grid); !stored) return stored;
  }
  return Done{};
}

std::string cells_text(const Grid& grid, Rect area, const Encoding& encoding, const Gids& gids) {
  if (!encoding.base64) return csv_text(grid, area, gids);
  std::string bytes;
  bytes.reserve(area.area() * sizeof(Cell));
  for_each_gid_row(grid, area, gids, [&](const std::vector<Cell>& row) {
    bytes.append(reinterpret_cast<const char*>(row.data()), row.size() * sizeof(Cell));
  });
  if (encoding.compression) bytes = compress(*encoding.compression, bytes, level_for(encoding));
  return to_base64(bytes);
}

}  // namespace skerry::tiled
