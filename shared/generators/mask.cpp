#include "shared/generators/mask.hpp"

namespace skerry::gen {
namespace {

constexpr uint64_t all_bits = ~uint64_t{0};

/// A word of a row, with each cell moved one column to the east or west.
uint64_t moved_east(const uint64_t* row, int word) {
  return row[word] << 1 | (word > 0 ? row[word - 1] >> 63 : 0);
}
uint64_t moved_west(const uint64_t* row, int word, int words) {
  return row[word] >> 1 | (word + 1 < words ? row[word + 1] << 63 : 0);
}

}  // namespace

Region::Region(Rect area) {
  for (int y = area.y; y < area.bottom(); ++y) add({y, area.x, area.right()});
}

void Region::add(Run run) {
  runs_.push_back(run);
  ends_.push_back(area() + run.right - run.left);
}

Point Region::cell(int number) const {
  const auto index = std::upper_bound(ends_.begin(), ends_.end(), number) - ends_.begin();
  return {runs_[index].right - (ends_[index] - number), runs_[index].y};
}

std::optional<Point> Region::find(Random& random, CellTest suits) const {
  if (runs_.empty()) return std::nullopt;
  constexpr int darts = 24;
  for (int dart = 0; dart < darts; ++dart) {
    if (const Point at = cell(random.below(area())); suits(at)) return at;
  }
  const size_t first = random.below(static_cast<int>(runs_.size()));
  for (size_t i = 0; i < runs_.size(); ++i) {
    const Run& run = runs_[(first + i) % runs_.size()];
    for (int x = run.left; x < run.right; ++x) {
      if (suits({x, run.y})) return Point{x, run.y};
    }
  }
  return std::nullopt;
}

Mask::Mask(Size size)
    : size_(size), stride_(ceil_div(size.width, 64)), words_(static_cast<size_t>(stride_) * size.height) {}

inline int Mask::seek(Run run, bool present) const {
  const uint64_t* words = row(run.y);
  for (int x = run.left; x < run.right; x = (x | 63) + 1) {
    const uint64_t bits = (present ? words[x >> 6] : ~words[x >> 6]) >> (x & 63);
    if (bits != 0) return std::min(run.right, x + std::countr_zero(bits));
  }
  return run.right;
}

int Mask::run_start(Point inside) const {
  for (int x = inside.x; x >= 0; x = (x & ~63) - 1) {
    const uint64_t gaps = ~row(inside.y)[x >> 6] << (63 - (x & 63));
    if (gaps != 0) return x - std::countl_zero(gaps) + 1;
  }
  return 0;
}

bool Mask::has_all(Rect area) const {
  if (intersect(area, bounds()) != area) return false;
  for (int y = area.y; y < area.bottom(); ++y) {
    if (seek({y, area.x, area.right()}, false) < area.right()) return false;
  }
  return true;
}

bool Mask::has_any(Rect area) const {
  area = intersect(area, bounds());
  for (int y = area.y; y < area.bottom(); ++y) {
    if (seek({y, area.x, area.right()}, true) < area.right()) return true;
  }
  return false;
}

int Mask::count() const {
  int total = 0;
  for (const uint64_t word : words_) total += std::popcount(word);
  return total;
}

void Mask::set(Run run, bool present) {
  uint64_t* words = row(run.y);
  for (int x = run.left; x < run.right; x = (x | 63) + 1) {
    const int length = std::min(run.right - x, 64);
    const uint64_t bits = all_bits >> (64 - length) << (x & 63);
    words[x >> 6] = present ? words[x >> 6] | bits : words[x >> 6] & ~bits;
  }
}

void Mask::set(Rect area, bool present) {
  area = intersect(area, bounds());
  for (int y = area.y; y < area.bottom(); ++y) set(Run{y, area.x, area.right()}, present);
}

void Mask::set(const Region& region, bool present) {
  for (const Run& run : region.runs()) set(Rect{run.left, run.y, run.right - run.left, 1}, present);
}

Mask& Mask::operator|=(const Mask& other) {
  for (size_t i = 0; i < words_.size(); ++i) words_[i] |= other.words_[i];
  return *this;
}

Mask& Mask::operator&=(const Mask& other) {
  for (size_t i = 0; i < words_.size(); ++i) words_[i] &= other.words_[i];
  return *this;
}

Mask& Mask::operator-=(const Mask& other) {
  for (size_t i = 0; i < words_.size(); ++i) words_[i] &= ~other.words_[i];
  return *this;
}

void Mask::clear_padding() {
  const uint64_t used = all_bits >> (stride_ * 64 - size_.width);
  for (int y = 0; y < size_.height; ++y) row(y)[stride_ - 1] &= used;
}

Mask Mask::inverted() const {
  Mask result = *this;
  for (uint64_t& word : result.words_) word = ~word;
  result.clear_padding();
  return result;
}

Mask Mask::grown(Reach reach) const {
  Mask result(size_);
  const int words = stride_;
  for (int y = 0; y < size_.height; ++y) {
    const uint64_t* from = row(y);
    uint64_t* above = result.row(std::max(y - 1, 0));
    uint64_t* level = result.row(y);
    uint64_t* below = result.row(std::min(y + 1, size_.height - 1));
    for (int word = 0; word < words; ++word) {
      const uint64_t wide = from[word] | moved_east(from, word) | moved_west(from, word, words);
      const uint64_t tall = reach == Reach::around ? wide : from[word];
      above[word] |= tall;
      level[word] |= wide;
      below[word] |= tall;
    }
  }
  result.clear_padding();
  return result;
}

Mask Mask::without_slivers() const {
  Mask result(size_);
  std::vector<uint64_t> blocks(stride_);
  for (int y = 0; y + 1 < size_.height; ++y) {
    for (int word = 0; word < stride_; ++word) {
      blocks[word] = row(y)[word] & row(y + 1)[word] & moved_west(row(y), word, stride_) &
                     moved_west(row(y + 1), word, stride_);
      const uint64_t covered = blocks[word] | moved_east(blocks.data(), word);
      result.row(y)[word] |= covered;
      result.row(y + 1)[word] |= covered;
    }
  }
  return result;
}

Mask Mask::sprinkled(Random random, int per_mille) const {
  constexpr int digits = 10;
  const int level = std::max(per_mille, 0) * (1 << digits) / 1000;
  if (level >= 1 << digits) return *this;
  Mask result(size_);
  const uint64_t salt = random.next();
  for (int y = 0; level > 0 && y < size_.height; ++y) {
    for (int word = 0; word < stride_; ++word) {
      if (row(y)[word] == 0) continue;
      // Compares 64 random numbers with the level at once, a binary digit at a time.
      Random draws(salt + (static_cast<uint64_t>(y) << 32) + word);
      uint64_t lower = 0;
      for (int digit = 0; digit < digits; ++digit)
        lower = level >> digit & 1 ? lower | draws.next() : lower & draws.next();
      result.row(y)[word] = row(y)[word] & lower;
    }
  }
  return result;
}

void Mask::clear_rim(int width) {
  set(Rect{0, 0, size_.width, width}, false);
  set(Rect{0, size_.height - width, size_.width, width}, false);
  set(Rect{0, 0, width, size_.height}, false);
  set(Rect{size_.width - width, 0, width, size_.height}, false);
}

Region Mask::take_piece(Point start) {
  Region piece;
  const auto take_run = [&](Point inside) {
    const Run run{inside.y, run_start(inside), seek({inside.y, inside.x, size_.width}, false)};
    set(run, false);
    piece.add(run);
    return run.right;
  };
  if (has(start)) take_run(start);
  for (size_t next = 0; next < piece.runs().size(); ++next) {
    const Run run = piece.runs()[next];
    for (const int y : {run.y - 1, run.y + 1}) {
      if (y < 0 || y >= size_.height) continue;
      for (int x = seek({y, run.left, run.right}, true); x < run.right;)
        x = seek({y, take_run({x, y}), run.right}, true);
    }
  }
  return piece;
}

Mask Mask::piece_at(Point start) const {
  Mask others = *this;
  others.take_piece(start);
  return *this - others;
}

Region Mask::region() const {
  Region all;
  for (int y = 0; y < size_.height; ++y) {
    int left = -1;
    for (int word = 0; word < stride_; ++word) {
      for (uint64_t edges = row(y)[word] ^ moved_east(row(y), word); edges != 0; edges &= edges - 1) {
        const int x = word * 64 + std::countr_zero(edges);
        if (left >= 0) all.add({y, left, x});
        left = left >= 0 ? -1 : x;
      }
    }
    if (left >= 0) all.add({y, left, size_.width});
  }
  return all;
}

}  // namespace skerry::gen
