#pragma once

#include "editor/rules/search.hpp"
#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/hunt.hpp"

namespace skerry::treasure {

/// What it takes to be on a cell.
struct Passage {
  Footing footing = Footing::solid;  ///< Once it is open.
  bool cut = false;
  bool blast = false;
  bool either = false;  ///< Cutting or blasting will do.
  bool lock = false;
  bool shut = false;  ///< By something that a wire or one of the designer's own items opens.

  bool operator==(const Passage&) const = default;
  /// Opening it uses something up.
  bool gate() const { return blast || lock || shut; }
};

/// Cells that are joined side to side and have the same passage. A gate is always one cell alone.
struct Region {
  Passage passage;
  Place place;  ///< Of its first cell.
  int area = 0;
};

/// The hunt's maps cut into regions, which are numbered across all of them. Solid cells belong to none.
struct Regions {
  struct Stretch {
    int x = 0;  ///< It runs from here to the next one, or to the end of the row.
    int region = -1;
  };
  struct Rows {
    Rect bounds;
    std::vector<Stretch> stretches;
    std::vector<size_t> starts{0};  ///< Of each row in `stretches`, and one past the last.
    Shared<Map> cleared;            ///< With all cut and blasted that can be.

    std::span<const Stretch> row(int y) const {
      return std::span(stretches).subspan(starts[y - bounds.y],
                                          starts[y - bounds.y + 1] - starts[y - bounds.y]);
    }
    /// Calls `visit(x, length, region)` along a row.
    template <class Visit>
    void for_each_stretch(int y, Visit visit) const {
      const std::span<const Stretch> line = row(y);
      for (size_t i = 0; i < line.size(); ++i)
        visit(line[i].x, (i + 1 < line.size() ? line[i + 1].x : bounds.right()) - line[i].x, line[i].region);
    }
  };

  std::vector<Region> all;
  std::vector<Rows> sites;
  std::vector<std::pair<int, int>> borders;  ///< Each pair of regions that touch, once.
  /// False if clearing a cell can do more here than open it, so that finding no way proves nothing.
  bool sound = true;

  int at(Place place) const;
};

/// Absent if the budget ends first.
std::optional<Regions> find_regions(const Hunt& hunt, const Budget& budget);

}  // namespace skerry::treasure
