#pragma once

#include <functional>

#include "editor/rules/search.hpp"
#include "runtime/rules/survival/island.hpp"

namespace skerry::survival {

/// Shortest walks on an island. A search costs what it visits, not the size of the map.
class Ways {
 public:
  /// Absent if the budget ends first. The island must outlive it.
  static std::optional<Ways> of(const Island& island, const Budget& budget);

  /// A walk that ends with the step into a place.
  struct Walk {
    int place = -1;
    std::string steps;
    Point beside;  ///< Where that step is taken from.
  };
  /// What a place costs on top of the steps to it, or nothing if it is of no use.
  using Detour = std::function<std::optional<int>(int place)>;
  /// The walk to the cheapest place. `from` must be an open cell.
  std::optional<Walk> cheapest(Point from, const Detour& detour);
  /// Whether each place can be walked into.
  std::vector<bool> reachable_places(Point from);
  /// Non-empty at each cell that the last search came to.
  Grid visited() const;

 private:
  explicit Ways(const Island& island);
  uint32_t index_of(Point cell) const;
  Point cell_at(uint32_t index) const;
  Walk walk_to(int place, int steps) const;

  const Island* island_;
  Rect bounds_;  ///< The map's, with a closed rim.
  std::vector<uint8_t> cells_;
  std::vector<uint32_t> queue_;
};

}  // namespace skerry::survival
