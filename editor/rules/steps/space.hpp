#pragma once

#include <optional>
#include <span>

#include "editor/rules/search_best_first.hpp"
#include "runtime/rules/steps/board.hpp"

namespace skerry::steps {

/// A state of a puzzle in eight bytes. Its layout is all the rest, which many states share.
struct Place {
  uint32_t layout = 0;
  uint16_t cell = 0;
  uint16_t steps = 0;

  uint64_t key() const { return scramble(uint64_t{layout} << 32 | uint64_t{cell} << 16 | steps); }
};

/// A square that is not as it began.
struct Difference {
  int cell = 0;
  Square square;

  uint64_t key() const;
};

/// Whether the thing that began on a cell has been moved, taken, opened or set off.
bool is_used(const Board& start, const Board& now, int cell);

/// The states of one puzzle, stepped through by the game's own rules.
class Space {
 public:
  /// If `spared` is not 0, no step may use the thing on that cell.
  explicit Space(const Board& start, int spared = 0);

  const Board& start() const { return start_; }
  Place first() const;
  /// Absent for a bump.
  std::optional<Place> after(Place from, int way);

  bool won(Place place) const { return start_.squares[place.cell].ground == Ground::flag; }
  int spawn(Place place) const { return layouts_[place.layout].spawn; }
  std::span<const Difference> differences(uint32_t layout) const;
  size_t bytes() const;

  enum Visit : uint8_t { never, at_first, later };
  /// For each cell, whether any step so far has entered it, and if one did so before anything changed.
  const std::vector<Visit>& visits() const { return visits_; }

 private:
  struct Layout {
    uint32_t first = 0;  ///< In `differences_`.
    uint32_t count = 0;
    int spawn = 0;
    int keys = 0;
  };
  void load(uint32_t layout);
  uint32_t current_layout();

  Board start_;
  int spared_;
  Board board_;  ///< Between steps it has the layout `loaded_`.
  uint32_t loaded_ = 0;
  Changes changes_;
  std::vector<Layout> layouts_;
  std::vector<Difference> differences_;
  LowestCosts numbers_;           ///< Of the layouts, by their hashes.
  std::vector<uint64_t> listed_;  ///< For each cell, the last `listing_` of differences that looked at it.
  uint64_t listing_ = 0;
  std::vector<Visit> visits_;
};

}  // namespace skerry::steps
