#include "shared/generators/land.hpp"

#include <numeric>

namespace skerry::gen {
namespace {

/// Clockwise from north, so that the even ones are the sides.
constexpr std::array<Point, 8> ring{{{0, -1}, {1, -1}, {1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}}};

/// Adds the cells whose squared distance from `center` is under `gap`.
void add_disc(Mask& cells, Point center, int gap) {
  const int radius = square_root(gap - 1);
  for (int y = -radius; y <= radius; ++y) {
    const int half = square_root(gap - 1 - y * y);
    cells.set(Rect{center.x - half, center.y + y, 2 * half + 1, 1}, true);
  }
}

/// Adds to `bones`, up to `count` of them, at a squared distance of at least `gap` from each other.
void spread_bones(Land& land, std::vector<Point>& bones, size_t count, int gap) {
  Mask crowded(land.draft.size());
  for (const Point bone : bones) add_disc(crowded, bone, gap);
  const auto suits = [&](Point at) { return !crowded.has(at) && can_bury(land, at); };
  std::vector<int> roomy(land.regions.size());
  std::iota(roomy.begin(), roomy.end(), 0);
  for (int round = 0; bones.size() < count && !roomy.empty(); ++round) {
    std::vector<int> still_roomy;
    for (size_t i = 0; i < roomy.size() && bones.size() < count; ++i) {
      Random random(land.draft.stream("bone", roomy[i]).next() + round);
      const std::optional<Point> at = land.regions[roomy[i]].find(random, suits);
      if (!at) continue;
      put(land, "bone", *at);
      add_disc(crowded, *at, gap);
      bones.push_back(*at);
      still_roomy.push_back(roomy[i]);
    }
    roomy = std::move(still_roomy);
  }
}

}  // namespace

Land::Land(Draft& map) : draft(map), ground(map.size()), ways(map.size()), taken(map.size()) {}

void cover_over(Land& land, Mask cells, Draft::Tile tile) {
  (cells &= land.open) -= land.ways;
  land.draft.paint(cells, tile);
  land.open -= cells;
}

void repaint(Land& land, const Mask& cells, Draft::Tile old, Draft::Tile tile) {
  cells.for_each([&](Point at) {
    if (land.draft.tile(at) == old) land.draft.paint(at, tile);
  });
}

void lay_path(Land& land, Point from, Point heading, Random random) {
  const Point sideways{heading.y, heading.x};
  int straight = 0;
  for (Point at = from; !land.ways.has(at);) {
    if (land.draft.tile(at) != island::sand) land.draft.paint(at, island::path);
    land.open.add(at);
    land.ways.add(at);
    const bool bends = ++straight > 2 && random.chance(1, 2);
    if (bends) straight = 0;
    at = at + (bends ? sideways * (random.chance(1, 2) ? 1 : -1) : heading);
  }
}

void survey(Land& land) {
  Mask cut_off = land.open;
  land.ways.for_each([&](Point at) {
    if (cut_off.has_inside(at)) cut_off.take_piece(at);
  });
  land.open -= cut_off;
}

bool can_block(const Land& land, Point at) {
  if (!is_free(land, at) || land.ways.has(at)) return false;
  std::array<bool, 8> open;
  for (size_t i = 0; i < 8; ++i) open[i] = land.open.has(at + ring[i]);
  // The open sides stay joined if corners link them into one arc, or into a full ring.
  int sides = 0;
  int joins = 0;
  for (size_t i = 0; i < 8; i += 2) {
    sides += open[i];
    joins += open[i] && open[i + 1] && open[(i + 2) % 8];
  }
  return sides > 0 && sides - joins <= 1;
}

void stand_props(Land& land, const Mask& cells, Draft::Tile tile) {
  cells.for_each([&](Point at) {
    if (!can_block(land, at)) return;
    land.draft.paint(at, tile);
    land.open.remove(at);
  });
}

bool can_bury(const Land& land, Point at) {
  return is_free(land, at) && land.draft.tile(at) != island::path &&
         std::any_of(four_sides.begin(), four_sides.end(),
                     [&](Point side) { return land.open.has(at + side); });
}

std::optional<Point> find_spot(std::span<const Region> regions, int first, Random random, CellTest suits) {
  for (size_t i = 0; i < regions.size(); ++i) {
    if (const auto at = regions[(first + i) % regions.size()].find(random, suits)) return at;
  }
  return std::nullopt;
}

std::optional<Point> find_showing_spot(const Land& land, std::span<const Region> regions, int first,
                                       Random random) {
  const auto showing = [&](Point at) { return is_free(land, at) && land.open.has_all(foreground_of(at)); };
  if (const auto at = find_spot(regions, first, random, showing)) return at;
  return find_spot(regions, first, random, [&](Point at) { return is_free(land, at); });
}

Entity& put(Land& land, std::string_view type, Point at, std::string_view role) {
  land.taken.add(at);
  return land.draft.place(type, at, role);
}

Entity& put_solid(Land& land, std::string_view type, Point at) {
  land.open.remove(at);
  land.ways.remove(at);
  land.taken.set(square_around(at, 1), true);
  return land.draft.place(type, at);
}

void put_pickup(Land& land, Point at, std::string_view item, int count) {
  Fields& fields = put(land, "pickup", at, item).fields;
  set_field(fields, "item", Choice{std::string(item)});
  if (count != 1) set_field(fields, "count", int64_t{count});
}

Status bury_bones(Land& land, int hidden) {
  const int asked = land.draft.setting("bones");
  const size_t count = asked - hidden;
  std::vector<Point> bones;
  // Squared distances: over 3 cells apart, then 2, then side by side.
  for (const int gap : {10, 4, 1}) {
    if (bones.size() < count) spread_bones(land, bones, count, gap);
  }
  if (bones.size() == count) return Done{};
  const int room = static_cast<int>(bones.size()) + hidden;
  return unmet("bones", cat("there is no room to bury ", asked, "; ",
                            room > 0 ? cat("ask for at most ", room, ", or ") : "", "make more land"));
}

}  // namespace skerry::gen
