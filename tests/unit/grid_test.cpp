#include "editor/document/mask.hpp"
#include "editor/document/turn.hpp"
#include "shared/base/id.hpp"
#include "shared/base/text.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

/// Blobs of a few values, so that some chunks are uniform and others are not.
Grid blobs(Random& random, Rect bounds) {
  Grid grid(bounds, {1});
  for (int i = 0; i < 30; ++i) {
    const int most = i < 4 ? 70 : 9;
    grid.fill({bounds.x + random.below(bounds.width), bounds.y + random.below(bounds.height),
               random.between(1, most), random.between(1, most)},
              {static_cast<uint32_t>(random.below(3))});
  }
  return grid;
}

Grid flood_by_cells(const Grid& grid, Point start, Rect area) {
  Grid mask(grid.bounds());
  for (std::vector<Point> open{start}; !open.empty();) {
    const Point at = open.back();
    open.pop_back();
    if (!area.contains(at) || grid.get(at) != grid.get(start) || !mask.get(at).empty()) continue;
    mask.set(at, marked);
    for (const Point way : four_sides) open.push_back(at + way);
  }
  return mask;
}

TEST_CASE("a grid agrees with a plain array under any writes, and its copies never change") {
  for (uint64_t seed = 0; seed < 20; ++seed) {
    Random random(seed);
    const Rect bounds{random.between(-50, 50), random.between(-50, 50), random.between(1, 100),
                      random.between(1, 100)};
    Grid grid(bounds);
    std::vector<Cell> plain(bounds.area());
    const auto matches = [&](const Grid& tried, const std::vector<Cell>& cells) {
      std::vector<Cell> read(cells.size());
      for (int y = 0; y < bounds.height; ++y)
        tried.read_row({bounds.x, bounds.y + y},
                       std::span(read).subspan(size_t{1} * y * bounds.width, bounds.width));
      return read == cells;
    };
    for (int step = 0; step < 30; ++step) {
      const auto [old_grid, old_plain] = std::pair(grid, plain);
      const Cell cell{static_cast<uint32_t>(random.below(3))};
      Rect area{bounds.x + random.between(-9, 100), bounds.y + random.between(-9, 100),
                step % 3 == 1 ? 1 : random.between(1, 80), step % 3 == 0 ? random.between(1, 80) : 1};
      if (step % 3 == 0) grid.fill(area, cell);
      if (step % 3 == 1) grid.set(area.origin(), cell);
      if (step % 3 == 2) grid.write_row(area.origin(), std::vector(area.width, cell));
      area = intersect(area, bounds);
      for (int y = area.y; y < area.bottom(); ++y)
        std::fill_n(&plain[(y - bounds.y) * bounds.width + area.x - bounds.x], area.width, cell);
      REQUIRE(matches(grid, plain));
      REQUIRE(matches(old_grid, old_plain));
      REQUIRE((grid == old_grid) == (plain == old_plain));
    }
  }
}

TEST_CASE("the largest grid is free while uniform, and an edit costs one chunk") {
  const Grid sea({0, 0, 8192, 8192}, {1});
  Grid edited = sea;
  edited.set({5000, 5000}, {2});
  int changed = 0;
  edited.for_each_change(sea, [&](Rect area) { changed += area.contains({5000, 5000}) ? 1 : 100; });
  CHECK(changed == 1);
  CHECK(edited.bytes_beyond(sea) < 16384);
  CHECK(edited.distinct() == std::vector<Cell>{{1}, {2}});
}

TEST_CASE("a flood by chunks takes the same cells as one by cells") {
  for (uint64_t seed = 0; seed < 40; ++seed) {
    Random random(seed);
    const Rect bounds{-7, 3, random.between(1, 130), random.between(1, 110)};
    const Grid grid = blobs(random, bounds);
    const Point start{bounds.x + random.below(bounds.width), bounds.y + random.below(bounds.height)};
    const Rect area = seed % 2 ? bounds : intersect(Rect::at(start, {1, 1}).grown(40), bounds);
    CHECK(connected_cells(grid, start, area) == flood_by_cells(grid, start, area));
  }
}

TEST_CASE("an ellipse touches its box, is symmetric, and its outline has no gap") {
  for (int width = 1; width < 200; width += width < 24 ? 1 : 57) {
    for (const int height : {1, 2, 3, 8, 15, 150}) {
      const Rect box{1, 1, width, height};
      Grid filled(box.grown(1));
      Grid outline(box.grown(1));
      mark_ellipse(filled, box);
      mark_ellipse(outline, box, 1);
      CAPTURE(width);
      CAPTURE(height);
      CHECK(filled.used_bounds() == box);
      CHECK(turned(filled, Twist::flip_across, {}, {}) == filled);
      CHECK(turned(filled, Twist::flip_down, {}, {}) == filled);
      CHECK(connected_cells(outline, {}, box.grown(1)) == matching_cells(filled, {}, box.grown(1)));
    }
  }
}

TEST_CASE("a grid that is turned chunk by chunk has each cell in its place") {
  Random random(1);
  const Grid grid = blobs(random, {0, 0, 130, 75});
  const Grid clockwise = turned(grid, Twist::clockwise, {}, {});
  int misplaced = 0;
  for (int y = 0; y < 75; ++y) {
    for (int x = 0; x < 130; ++x) misplaced += clockwise.get({74 - y, x}) != grid.get({x, y});
  }
  CHECK(misplaced == 0);
  CHECK(turned(clockwise, Twist::counterclockwise, {}, {}) == grid);
}

TEST_CASE("turns of a cell compose as turns of a square do") {
  for (int flips = 0; flips < 8; ++flips) {
    const Cell cell = Cell::of(2, 77, flips, 3);
    const Cell half = turned(turned(cell, Twist::clockwise), Twist::clockwise);
    CHECK(half == turned(turned(cell, Twist::flip_across), Twist::flip_down));
    CHECK(turned(turned(cell, Twist::clockwise), Twist::counterclockwise) == cell);
  }
  CHECK(turned(Cell::of(0, 1), Twist::clockwise).flips() == (flip_diagonal | flip_horizontal));
}

TEST_CASE("ids read back from their text, and random numbers are pinned") {
  Random random(1);
  for (int i = 0; i < 200; ++i) {
    const Id id = fresh_id(random);
    CHECK(id.text().size() == 10);
    CHECK(Id::parse(id.text()) == id);
  }
  CHECK("0"_id != "00"_id);
  CHECK(("zzzzzzzzzzzz"_id).text() == "zzzzzzzzzzzz");
  CHECK_FALSE(Id::parse("Island"));
  // SplitMix64's published first output for a state of 0.
  CHECK(hex(Random(0).next(), 16) == "e220a8397b1dcdaf");
}

}  // namespace
}  // namespace skerry
