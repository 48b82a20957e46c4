#include "editor/document/terrain/terrain_paint.hpp"

#include <cmath>
#include <deque>
#include <unordered_map>

#include "editor/document/mask.hpp"
#include "editor/document/terrain/wang_set.hpp"
#include "shared/base/line.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

using Pattern = WangSet::Pattern;

Point spot_of(Point cell, Point side = {}) { return cell * 2 + Point{1, 1} + side; }
uint64_t spot_key(Point spot) {
  return uint64_t{static_cast<uint32_t>(spot.x)} << 32 | static_cast<uint32_t>(spot.y);
}

template <class Visit>
void for_each_cell_at(Point spot, Visit visit) {
  const Rect cells = cells_at_spot(spot);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) visit(Point{x, y});
  }
}

/// Works outwards from what was painted. Each cell is decided once, and then binds its neighbors.
class Matcher {
 public:
  Matcher(const WangSet& set, int slot, Grid& cells, const Stroke& stroke)
      : set_(set), slot_(slot), cells_(cells), stroke_(stroke), decided_(stroke.marks) {}

  void fill(const Pattern& pattern) {
    change_marked(cells_, stroke_.marks, false, [&](Point at, Cell) {
      const bool on_rim = std::any_of(four_sides.begin(), four_sides.end(),
                                      [&](Point side) { return stroke_.marks.get(at + side).empty(); });
      if (on_rim) bind(at, pattern.colors, 0);
      return pick(pattern, at);
    });
  }

  void paint_spot(Point spot, int color) {
    bound_[spot_key(spot)] = color;
    for_each_cell_at(spot, [&](Point cell) { waiting_.push_front({cell, 0}); });
  }

  void match_the_rest() {
    for (; !waiting_.empty(); waiting_.pop_front()) {
      const auto [cell, distance] = waiting_.front();
      if (!is_open(cell) || (distance > 0 && !can_adapt(cell)) || already_fits(cell)) continue;
      const Pattern* pattern = best_for(cell);
      if (!pattern) continue;
      cells_.set(cell, pick(*pattern, cell));
      decided_.set(cell, marked);
      bind(cell, pattern->colors, distance);
    }
  }

 private:
  static constexpr int unbound = -1;
  using Needs = std::array<int, 8>;

  bool is_open(Point cell) const {
    return cells_.bounds().contains(cell) && decided_.get(cell).empty() &&
           (stroke_.selection.bounds().empty() || !stroke_.selection.get(cell).empty());
  }

  /// Absent for a cell that is no part of the terrain.
  std::optional<WangColors> colors_at(Point at) const {
    const Cell cell = cells_.get(at);
    if (cell.empty()) return set_.fades_out() ? std::optional(WangColors{}) : std::nullopt;
    const auto found = cell.slot() == slot_ ? set_.tiles.find(cell.tile()) : set_.tiles.end();
    return found == set_.tiles.end() ? std::nullopt : std::optional(flipped(found->second, cell.flips()));
  }

  Needs needs_of(Point cell) const {
    Needs needs;
    for (size_t side = 0; side < needs.size(); ++side) {
      const auto found = bound_.find(spot_key(spot_of(cell, wang_sides[side])));
      needs[side] = found == bound_.end() ? unbound : found->second;
    }
    return needs;
  }

  static bool meets(const WangColors& colors, const Needs& needs) {
    return std::equal(colors.begin(), colors.end(), needs.begin(),
                      [](int color, int need) { return need == unbound || need == color; });
  }

  bool already_fits(Point cell) const {
    const std::optional<WangColors> colors = colors_at(cell);
    return colors && meets(*colors, needs_of(cell));
  }

  /// Where no transitions lead to what is needed, a correction would only move the seam.
  bool can_adapt(Point cell) const {
    const std::optional<WangColors> colors = colors_at(cell);
    const Needs needs = needs_of(cell);
    return colors && std::equal(colors->begin(), colors->end(), needs.begin(), [&](int color, int need) {
             return need == unbound || set_.steps[color][need] < WangSet::no_way;
           });
  }

  /// The colors that the cell has or, if it has none, those of the tiles around it.
  Needs wishes_of(Point cell) const {
    Needs wishes;
    wishes.fill(set_.fades_out() ? 0 : unbound);
    const std::optional<WangColors> own = colors_at(cell);
    for (size_t side = 0; side < wishes.size(); ++side) {
      const Point spot = spot_of(cell, wang_sides[side]);
      for_each_cell_at(spot, [&](Point other) {
        const std::optional<WangColors> colors = own && other != cell ? std::nullopt : colors_at(other);
        if (colors && wishes[side] <= 0) wishes[side] = (*colors)[wang_index(spot - spot_of(other))];
      });
    }
    return wishes;
  }

  /// Whether each neighbor that would have to change could still get a tile. Few sets have every pattern.
  bool leaves_a_way(Point cell, const WangColors& colors) const {
    return std::all_of(wang_sides.begin(), wang_sides.end(), [&](Point towards) {
      const Point other = cell + towards;
      if (!is_open(other)) return true;
      Needs needs = needs_of(other);
      for (size_t side = 0; side < colors.size(); ++side) {
        const size_t shared = wang_index(wang_sides[side] - towards * 2);
        if (shared < needs.size()) needs[shared] = colors[side];
      }
      return std::any_of(set_.patterns.begin(), set_.patterns.end(),
                         [&](const Pattern& pattern) { return meets(pattern.colors, needs); });
    });
  }

  /// Of the patterns that meet the cell's needs, the one that is the fewest transitions from its wishes.
  const Pattern* best_for(Point cell) const {
    const Needs needs = needs_of(cell);
    const Needs wishes = wishes_of(cell);
    std::vector<std::pair<int, const Pattern*>> ranked;
    for (const Pattern& pattern : set_.patterns) {
      if (!meets(pattern.colors, needs)) continue;
      const int needed = *std::max_element(needs.begin(), needs.end());
      int cost = 0;
      for (size_t side = 0; side < wishes.size(); ++side) {
        // With nothing around it to join, a cell is best all of one color.
        const int wish = wishes[side] == unbound ? std::max(needed, 0) : wishes[side];
        if (set_.uses(side)) cost += set_.steps[wish][pattern.colors[side]];
      }
      ranked.emplace_back(cost, &pattern);
    }
    std::sort(ranked.begin(), ranked.end());
    for (const auto& [cost, pattern] : ranked) {
      if (leaves_a_way(cell, pattern->colors)) return pattern;
    }
    return ranked.empty() ? nullptr : ranked.front().second;
  }

  Cell pick(const Pattern& pattern, Point at) const {
    if (pattern.choices.empty()) return {};
    double left = 0;
    for (const WangSet::Choice& choice : pattern.choices) left += choice.weight;
    left *= position_noise(at, stroke_.seed) / 0x1p32;
    auto choice = pattern.choices.begin();
    for (; choice + 1 != pattern.choices.end() && left >= choice->weight; ++choice) left -= choice->weight;
    return Cell::of(slot_, choice->tile, choice->flips);
  }

  void bind(Point cell, const WangColors& colors, int distance) {
    for (size_t side = 0; side < colors.size(); ++side) {
      if (set_.uses(side)) bound_[spot_key(spot_of(cell, wang_sides[side]))] = colors[side];
    }
    // The limit keeps a set with gaps from rewriting the whole map.
    if (distance > 2 * set_.longest_way) return;
    for (const size_t side : {0, 2, 4, 6, 1, 3, 5, 7}) {
      if (is_open(cell + wang_sides[side])) waiting_.push_back({cell + wang_sides[side], distance + 1});
    }
  }

  const WangSet& set_;
  int slot_;
  Grid& cells_;
  const Stroke& stroke_;
  Grid decided_;
  std::unordered_map<uint64_t, int> bound_;    ///< The spots whose color is settled.
  std::deque<std::pair<Point, int>> waiting_;  ///< Cells, and how far each is from what was painted.
};

Point nearest_edge(Vec2 at) {
  const Point cell = cell_at(at, {1, 1});
  const Vec2 off = at - center_of_cell(cell, {1, 1});
  return spot_of(
      cell, std::abs(off.x) > std::abs(off.y) ? Point{off.x < 0 ? -1 : 1, 0} : Point{0, off.y < 0 ? -1 : 1});
}

/// A drag paints the edges that it crosses, so that a road follows the mouse.
std::vector<Point> edges_between(Vec2 from, Vec2 to) {
  if (from == to) return {nearest_edge(to)};
  std::vector<Point> spots;
  Point last = cell_at(from, {1, 1});
  for_each_on_line(last, cell_at(to, {1, 1}), [&](Point cell) {
    if (cell.x != last.x) spots.push_back(spot_of(last, {cell.x - last.x, 0}));
    if (cell.y != last.y) spots.push_back(spot_of(cell, {0, last.y - cell.y}));
    last = cell;
  });
  return spots;
}

}  // namespace

Rect cells_at_spot(Point spot) { return cells_touching({spot.x - 1, spot.y - 1, 2, 2}, {2, 2}); }

std::vector<Point> spots_between(const WangSet& set, Vec2 from, Vec2 to) {
  if (set.kind == WangKind::edge) return edges_between(from, to);
  const int stride = set.kind == WangKind::corner ? 2 : 1;
  const auto nearest = [&](Vec2 at) { return cell_at(at * (2.0 / stride) + Vec2{0.5, 0.5}, {1, 1}); };
  std::vector<Point> spots;
  for_each_on_line(nearest(from), nearest(to), [&](Point spot) { spots.push_back(spot * stride); });
  return spots;
}

Status paint_terrain(World& world, const Terrain& terrain, const Stroke& stroke) {
  const WangSet& set = *terrain.set;
  if (!find_tileset(world, set.tileset)) return failure("this terrain's tileset is no longer in the world");
  const Pattern* whole = set.whole(terrain.color);
  if (!whole && !stroke.marks.used_bounds().empty())
    return failure("no tile is all of this terrain, so only a brush of size 1 paints it");
  Map& map = *edit_by_id(world.maps, stroke.map);
  const Result<std::vector<int>> slots = claim_slots(map, {set.tileset}, {Cell::of(0, 0)});
  if (!slots) return slots.error();
  Matcher matcher(set, slots->front(), edit_by_id(map.layers, stroke.layer)->cells, stroke);
  if (whole) matcher.fill(*whole);
  for (const Point spot : stroke.spots) matcher.paint_spot(spot, terrain.color);
  matcher.match_the_rest();
  return Done{};
}

}  // namespace skerry
