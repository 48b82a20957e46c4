#include "editor/document/terrain/wang_set.hpp"

#include <set>

#include "editor/document/turn.hpp"

namespace skerry {
namespace {

/// Every flip that the allowed turns add up to.
std::set<int> allowed_flips(const WangFreedom& freedom) {
  std::set<int> found{flip_none};
  for (size_t before = 0; std::exchange(before, found.size()) != found.size();) {
    for (const int flips : std::set(found)) {
      const Cell cell = Cell::of(0, 0, flips);
      if (freedom.flip_across) found.insert(turned(cell, Twist::flip_across).flips());
      if (freedom.flip_down) found.insert(turned(cell, Twist::flip_down).flips());
      if (freedom.rotate) found.insert(turned(cell, Twist::clockwise).flips());
    }
  }
  return found;
}

/// As in Tiled: the tile's own probability, times that of the color on each side.
double weight_of(const WangSet& set, int tile, const WangFreedom& freedom) {
  const auto own = freedom.probabilities.find(tile);
  double weight = own == freedom.probabilities.end() ? 1 : own->second;
  for (const int color : set.tiles.at(tile)) weight *= color == 0 ? 1 : set.shades[color - 1].probability;
  return weight;
}

void find_patterns(WangSet& set, const WangFreedom& freedom) {
  std::map<WangColors, std::vector<WangSet::Choice>> found;
  for (const int flips : allowed_flips(freedom)) {
    for (const auto& [tile, colors] : set.tiles) {
      const double weight = weight_of(set, tile, freedom);
      if (weight <= 0) continue;
      std::vector<WangSet::Choice>& choices = found[flipped(colors, flips)];
      const bool has_unturned = !choices.empty() && choices.front().flips == flip_none;
      if (flips == flip_none || !freedom.prefer_unturned || !has_unturned)
        choices.push_back({tile, flips, weight});
    }
  }
  if (std::any_of(set.steps[0].begin(), set.steps[0].end(), [](int steps) { return steps == 1; }))
    set.patterns.emplace_back();
  for (auto& [colors, choices] : found) set.patterns.push_back({colors, std::move(choices)});
}

void find_steps(WangSet& set) {
  const size_t count = set.shades.size() + 1;
  set.steps.assign(count, std::vector(count, WangSet::no_way));
  for (const auto& [tile, colors] : set.tiles) {
    for (size_t a = 0; a < colors.size(); ++a) {
      for (size_t b = 0; b < colors.size(); ++b) {
        if (set.uses(a) && set.uses(b)) set.steps[colors[a]][colors[b]] = 1;
      }
    }
  }
  for (size_t via = 0; via < count; ++via) {
    set.steps[via][via] = 0;
    for (std::vector<int>& from : set.steps) {
      for (size_t to = 0; to < count; ++to) from[to] = std::min(from[to], from[via] + set.steps[via][to]);
    }
  }
  for (const std::vector<int>& from : set.steps) {
    for (const int steps : from) set.longest_way = std::max(set.longest_way, steps % WangSet::no_way);
  }
}

}  // namespace

size_t wang_index(Point side) {
  return std::find(wang_sides.begin(), wang_sides.end(), side) - wang_sides.begin();
}

WangColors flipped(const WangColors& colors, int flips) {
  WangColors result{};
  for (size_t i = 0; i < colors.size(); ++i) {
    Point side = wang_sides[i];
    if (flips & flip_diagonal) std::swap(side.x, side.y);
    if (flips & flip_horizontal) side.x = -side.x;
    if (flips & flip_vertical) side.y = -side.y;
    result[wang_index(side)] = colors[i];
  }
  return result;
}

const WangSet::Pattern* WangSet::whole(int color) const {
  WangColors wanted{};
  for (size_t side = 0; side < wanted.size(); ++side) wanted[side] = uses(side) ? color : 0;
  const auto found = std::find_if(patterns.begin(), patterns.end(),
                                  [&](const Pattern& each) { return each.colors == wanted; });
  return found == patterns.end() ? nullptr : &*found;
}

void complete(WangSet& set, const WangFreedom& freedom) {
  for (auto& [tile, colors] : set.tiles) {
    for (size_t side = 0; side < colors.size(); ++side) {
      if (!set.uses(side) || colors[side] > set.shades.size()) colors[side] = 0;
    }
  }
  std::erase_if(set.tiles, [](const auto& entry) { return entry.second == WangColors{}; });
  find_steps(set);
  find_patterns(set, freedom);
}

}  // namespace skerry
