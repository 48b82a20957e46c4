#include "shared/base/sort.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "shared/base/geometry.hpp"
#include "shared/base/random.hpp"

namespace skerry::test {
namespace {

struct PointsByColumn final : Sortable {
  bool less(size_t a, size_t b) override { return points[a].x < points[b].x; }
  void swap(size_t a, size_t b) override { std::swap(points[a], points[b]); }
  std::vector<Point> points;
};

TEST_CASE("the web player's sort gives the same order as the desktop's") {
  Random random(1);
  for (int count = 0; count < 70; ++count) {
    PointsByColumn items;
    for (int i = 0; i < count; ++i) items.points.push_back({static_cast<int>(random.below(9)), i});
    std::vector<Point> expected = items.points;
    sort_list(expected, [](Point a, Point b) { return a.x < b.x; });
    sort_items(items, items.points.size());
    CHECK(items.points == expected);
  }
}

}  // namespace
}  // namespace skerry::test
