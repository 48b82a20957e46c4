#include "shared/pack/plane_model.hpp"

#include <algorithm>
#include <bit>

#include "shared/world/cell.hpp"

namespace skerry {
namespace {

/// Columns on each side of a row, so that neighbours need no bounds checks.
constexpr int margin = 3;
constexpr size_t max_seen = 4096;
constexpr int shortest_run = 12;
/// A smaller plane does not spend a bit on saying that it has no look-alikes.
constexpr int64_t look_alike_area = 1024;

/// How many symbols from `first` on equal `symbol`, up to `limit`.
int run_of(const uint32_t* first, uint32_t symbol, int limit) {
  constexpr int block = 16;
  int length = 0;
  // A block with no branch in it compiles to vector code.
  for (; length + block <= limit; length += block) {
    uint32_t differences = 0;
    for (int i = 0; i < block; ++i) differences |= first[length + i] ^ symbol;
    if (differences != 0) break;
  }
  while (length < limit && first[length] == symbol) ++length;
  return length;
}

/// Samples of what a run needs, in one test that busy ground nearly always fails.
bool may_start_run(const uint32_t* here, const uint32_t* above) {
  const uint32_t west = here[-1];
  return ((here[-2] ^ west) | (above[-2] ^ west) | (above[0] ^ west) | (above[3] ^ west) | (above[7] ^ west) |
          (above[shortest_run - 1] ^ west)) == 0;
}

}  // namespace

void PlaneModel::begin(BitCoder& coder, uint32_t number) {
  coder_ = &coder;
  world_ = number;
  seen_.clear();
  seen_numbers_.clear();
  likeness_ = {};
  // What earlier worlds used is only a hint at what this one will.
  for (auto& [family, regulars] : regulars_) {
    for (Regular& regular : regulars) regular.weight = regular.weight / 4 + 1;
  }
}

void PlaneModel::code(Size size, uint32_t family, bool mixing, const ReadRow& read, const WriteRow& write) {
  family_ = family;
  if (mixing) begin_mixing(size);
  counters_.resize(1 << 16);
  guesses_.resize(1 << 14);
  if (!mixing || symbols_ != Symbols::cells || size.area() < look_alike_area)
    return code_rows(size, mixing, read, write);

  const auto width = static_cast<size_t>(size.width);
  std::vector<uint32_t> plane(width * size.height);
  const auto row_of = [&](int y) { return std::span(plane).subspan(y * width, width); };
  for (int y = 0; y < size.height && !coder_->decoding(); ++y) read(y, row_of(y));
  const std::vector<LookAlikes> groups =
      code_groups(coder_->decoding() ? std::vector<LookAlikes>{} : find_look_alikes(plane, width));
  const auto read_firsts = [&](int y, std::span<uint32_t> row) {
    std::copy_n(row_of(y).begin(), width, row.begin());
    for (const LookAlikes& group : groups) {
      for (const uint32_t symbol : group) std::replace(row.begin(), row.end(), symbol, group.front());
    }
  };
  code_rows(size, true, read_firsts, [&](int y, std::span<const uint32_t> firsts) {
    const std::span<uint32_t> row = row_of(y);
    for (size_t x = 0; x < width; ++x) row[x] = code_look(groups, firsts[x], row[x]);
    write(y, row);
  });
}

std::vector<LookAlikes> PlaneModel::code_groups(std::vector<LookAlikes> groups) {
  const auto code_size = [&](uint32_t context, auto& list, size_t least) {
    const size_t more = small_number(with(context, 0), static_cast<uint32_t>(list.size() - least), 1);
    list.resize(least + std::min(more, max_look_alikes));
  };
  code_size(group_count, groups, 0);
  for (LookAlikes& group : groups) {
    code_size(group_size, group, 2);
    for (uint32_t& symbol : group) symbol = last_spelt_ = spell(symbol, 0);
  }
  return groups;
}

uint32_t PlaneModel::code_look(const std::vector<LookAlikes>& groups, uint32_t first, uint32_t symbol) {
  for (const LookAlikes& group : groups) {
    if (group.front() != first) continue;
    size_t look = 0;
    while (look + 1 < group.size() &&
           !flag(with(with(which_look, first), group[look]), symbol == group[look]))
      ++look;
    return group[look];
  }
  return first;
}

void PlaneModel::code_rows(Size size, bool mixing, const ReadRow& read, const WriteRow& write) {
  const ptrdiff_t stride = size.width + 2 * margin;
  std::vector<uint32_t> storage(stride * 3);
  std::array<uint32_t*, 3> rows{&storage[margin], &storage[stride + margin], &storage[2 * stride + margin]};
  for (int y = 0; y < size.height && !coder_->failed(); ++y) {
    std::rotate(rows.begin(), rows.begin() + 2, rows.end());
    uint32_t* row = rows[0];
    if (!coder_->decoding()) read(y, {row, static_cast<size_t>(size.width)});
    // Past the edge, the plane looks like its nearest known symbol, so that an edge is no surprise.
    const Spot first{row, rows[1], rows[2]};
    if (y == 0) {
      row[0] = mixing ? mix_symbol(first, {}) : unexpected(first, false);
      std::fill(&storage[0], &storage[2 * stride], row[0]);
    }
    std::fill_n(row - margin, margin, rows[1][0]);
    if (mixing) {
      for (int x = y == 0; x < size.width; ++x)
        row[x] = mix_symbol({row + x, rows[1] + x, rows[2] + x}, {x, y});
    } else {
      run_row(row, first, size.width);
    }
    std::fill_n(row + size.width, margin, row[size.width - 1]);
    write(y, {row, static_cast<size_t>(size.width)});
  }
}

void PlaneModel::run_row(uint32_t* row, Spot first, int width) {
  int run_above_ends = 0;
  for (int x = 0; x < width;) {
    const uint32_t west = row[x - 1];
    if (x + shortest_run <= width && may_start_run(row + x, first.above + x)) {
      if (run_above_ends <= x) run_above_ends = x + run_of(first.above + x, west, width - x);
      // A run stops short of the change above it, where the shore is likely to move.
      const int longest = run_above_ends - x - (run_above_ends == width ? 0 : 3);
      if (longest >= shortest_run) {
        const int length = code_run(row + x, west, longest);
        std::copy_n(first.above + x, length, row + x);
        x += length;
        if (x == width) break;
      }
    }
    row[x] = quick_symbol({row + x, first.above + x, first.far_above + x});
    ++x;
  }
}

int PlaneModel::code_run(const uint32_t* row, uint32_t symbol, int longest) {
  const int length = coder_->decoding() ? 0 : run_of(row, symbol, longest);
  const auto size_class = static_cast<uint32_t>(std::bit_width(static_cast<uint32_t>(longest)));
  if (flag(with(with(whole_run, size_class), symbol), length == longest)) return longest;
  const uint32_t coded = small_number(with(run_length, size_class), length, 1);
  return static_cast<int>(std::min<uint32_t>(coded, longest - 1));
}

inline uint32_t PlaneModel::quick_symbol(Spot spot) {
  const auto [here, above, far] = spot;
  const uint32_t west = here[-1];
  const uint32_t north = above[0];
  const auto is = [west](uint32_t other, int bit) { return static_cast<uint32_t>(other == west) << bit; };
  const uint32_t pattern = is(north, 0) | is(above[-1], 1) | is(above[1], 2) | is(here[-2], 3) |
                           is(far[0], 4) | is(above[2], 5) | is(far[1], 6) | is(above[-2], 7) |
                           is(far[-1], 8);
  if (flag((pattern << 20 ^ west) * 0x9E3779B1U + as_west, *here == west)) return west;
  return quick_change(spot, pattern);
}

uint32_t PlaneModel::quick_change(Spot spot, uint32_t pattern) {
  const auto [here, above, far] = spot;
  const uint32_t west = here[-1];
  const uint32_t north = above[0];
  const uint32_t context = with(west, north);
  Guess& last = guess(context);
  const std::array<uint32_t, 3> candidates{north, last.context == context ? last.symbol : west + 1, above[1]};
  const uint32_t shape = (pattern & 7) | (north == above[1]) << 3 | (north == above[-1]) << 4 |
                         (north == far[0]) << 5 | (candidates[1] == above[1]) << 6 |
                         (last.context == context) << 7;
  for (uint32_t i = 0; i < candidates.size(); ++i) {
    const uint32_t symbol = candidates[i];
    if (symbol == west || (i > 0 && symbol == north) || (i > 1 && symbol == candidates[1])) continue;
    if (flag(with(as_other + (shape << 8), i), *here == symbol)) return symbol;
  }
  last = {context, unexpected(spot, false)};
  return last.symbol;
}

uint32_t PlaneModel::unexpected(Spot spot, bool mixing, bool likely_new) {
  const uint32_t west = spot.here[-1];
  const auto known = coder_->decoding() ? seen_numbers_.end() : seen_numbers_.find(*spot.here);
  if (seen_.empty() || flag(with(is_new, likely_new), known == seen_numbers_.end())) {
    const uint32_t symbol = last_spelt_ = spell(*spot.here, west);
    if (seen_.size() < max_seen) {
      if (!coder_->decoding()) seen_numbers_.emplace(symbol, static_cast<uint32_t>(seen_.size()));
      seen_.push_back(symbol);
    }
    return symbol;
  }
  const uint32_t given = known == seen_numbers_.end() ? 0 : known->second;
  const auto last = static_cast<uint32_t>(seen_.size() - 1);
  const uint32_t north = spot.above[0];
  const std::array contexts{world_, with(world_, west), with(world_, north), with(with(world_, west), north),
                            with(world_, spot.above[1])};
  uint32_t number = 0;
  for (int bit = static_cast<int>(std::bit_width(last)) - 1; bit >= 0; --bit) {
    if ((number | 1U << bit) > last) continue;
    const uint32_t node = with(seen_number, number << 4 | bit);
    const bool one = mixing ? mixer_.code(*coder_, given >> bit & 1, seen_set, contexts, node)
                            : flag(node, given >> bit & 1);
    number |= static_cast<uint32_t>(one) << bit;
  }
  return seen_[number];
}

uint32_t PlaneModel::small_number(uint32_t context, uint32_t value, int tracked_bits) {
  return static_cast<uint32_t>(code_magnitude(
      value, tracked_bits, [&](uint32_t node, bool bit) { return flag(with(context, node), bit); }));
}

uint32_t PlaneModel::spell(uint32_t symbol, uint32_t west) {
  const auto part = [&](uint32_t index, uint32_t value) {
    return small_number(with(spelt, index), value, 2);
  };
  const auto step = [&](uint32_t index, int value, int from) {
    return static_cast<uint32_t>(from +
                                 unfold_sign(part(index, static_cast<uint32_t>(fold_sign(value - from)))));
  };
  if (symbols_ == Symbols::indices) return part(0, symbol) & 255;
  if (symbols_ == Symbols::colors) {
    uint32_t color = 0;
    for (uint32_t shift = 0; shift < 32; shift += 8) {
      const auto change = static_cast<int8_t>((symbol >> shift) - (west >> shift));
      color |= ((step(shift, change, 0) + (west >> shift)) & 255) << shift;
    }
    return color;
  }
  const Cell cell{symbol};
  const uint32_t slot = part(0, cell.slot() + 1) & 127;
  if (slot == 0) return 0;
  const uint32_t style = part(1, cell.look() << 3 | cell.flips());
  const uint32_t tile = step(2, cell.tile(), Cell{west ? west : last_spelt_}.tile());
  return Cell::of(static_cast<int>(slot) - 1, static_cast<int>(tile & Cell::max_tile),
                  static_cast<int>(style & 7), static_cast<int>(style >> 3 & 7))
      .bits;
}

}  // namespace skerry
