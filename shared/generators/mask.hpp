#pragma once

#include <bit>
#include <cstdint>
#include <optional>
#include <vector>

#include "shared/base/random.hpp"

namespace skerry::gen {

/// A question about a cell, to pass as an argument: it refers to a lambda, and must not outlive it. It takes
/// less code for each lambda than `std::function`, which counts in the web player.
class CellTest {
 public:
  template <class Test>
  CellTest(const Test& test)
      : test_(&test),
        ask_([](const void* own, Point at) -> bool { return (*static_cast<const Test*>(own))(at); }) {}

  bool operator()(Point at) const { return ask_(test_, at); }

 private:
  const void* test_;
  bool (*ask_)(const void*, Point);
};

inline constexpr auto any_cell = [](Point) { return true; };

/// The cells that are at most `radius` columns and rows from `center`.
constexpr Rect square_around(Point center, int radius) { return Rect::at(center, {1, 1}).grown(radius); }

/// The cells of row `y` from `left` up to, and not including, `right`.
struct Run {
  int y = 0;
  int left = 0;
  int right = 0;
};

/// A set of cells as runs, to pick places from.
class Region {
 public:
  Region() = default;
  explicit Region(Rect area);

  void add(Run run);
  const std::vector<Run>& runs() const { return runs_; }
  int area() const { return ends_.empty() ? 0 : ends_.back(); }
  /// A random cell that `suits`. Absent only if there is none.
  std::optional<Point> find(Random& random, CellTest suits) const;

 private:
  Point cell(int number) const;

  std::vector<Run> runs_;
  std::vector<int> ends_;  ///< How many cells lie in each run and those before it.
};

enum class Reach { sides, around };

/// A set of cells at one bit each, so that a step of growth handles 64 at a time. Cells outside read as
/// absent; writing there is the caller's fault.
class Mask {
 public:
  Mask() = default;
  explicit Mask(Size size);

  Rect bounds() const { return Rect::at({}, size_); }
  bool has(Point at) const { return bounds().contains(at) && has_inside(at); }
  bool has_inside(Point at) const { return row(at.y)[at.x >> 6] >> (at.x & 63) & 1; }
  bool has_all(Rect area) const;
  bool has_any(Rect area) const;
  int count() const;

  void add(Point at) { row(at.y)[at.x >> 6] |= uint64_t{1} << (at.x & 63); }
  void remove(Point at) { row(at.y)[at.x >> 6] &= ~(uint64_t{1} << (at.x & 63)); }
  /// These two clip to the bounds.
  void set(Rect area, bool present);
  void set(const Region& region, bool present);

  Mask& operator|=(const Mask& other);
  Mask& operator&=(const Mask& other);
  Mask& operator-=(const Mask& other);
  friend Mask operator|(Mask a, const Mask& b) { return std::move(a |= b); }
  friend Mask operator&(Mask a, const Mask& b) { return std::move(a &= b); }
  friend Mask operator-(Mask a, const Mask& b) { return std::move(a -= b); }
  Mask inverted() const;

  /// With every cell that touches one of these.
  Mask grown(Reach reach) const;
  /// Without the cells that touch an absent one inside the bounds.
  Mask shrunk(Reach reach) const { return inverted().grown(reach).inverted(); }
  /// Only the cells that are part of a full 2 x 2 block.
  Mask without_slivers() const;
  /// A random `per_mille` of the cells. Raising the share only ever adds to them.
  Mask sprinkled(Random random, int per_mille) const;
  /// Removes the `width` outermost rings.
  void clear_rim(int width);

  /// Removes and returns the cells that `start` is joined to by sides.
  Region take_piece(Point start);
  Mask piece_at(Point start) const;
  Region region() const;

  /// In row order. `visit` may remove the cell that it is given.
  template <class Visit>
  void for_each(Visit visit) const {
    for (int y = 0; y < size_.height; ++y) {
      for (int word = 0; word < stride_; ++word) {
        for (uint64_t bits = row(y)[word]; bits != 0; bits &= bits - 1)
          visit(Point{word * 64 + std::countr_zero(bits), y});
      }
    }
  }
  template <class Test>
  Mask where(Test test) const {
    Mask kept(size_);
    for_each([&](Point at) { kept.row(at.y)[at.x >> 6] |= uint64_t{test(at)} << (at.x & 63); });
    return kept;
  }

 private:
  uint64_t* row(int y) { return &words_[static_cast<size_t>(y) * stride_]; }
  const uint64_t* row(int y) const { return &words_[static_cast<size_t>(y) * stride_]; }
  void set(Run run, bool present);
  void clear_padding();
  /// The first column from `left` whose cell is `present`, or else `right`.
  int seek(Run run, bool present) const;
  int run_start(Point inside) const;

  Size size_;
  int stride_ = 0;
  std::vector<uint64_t> words_;
};

}  // namespace skerry::gen
