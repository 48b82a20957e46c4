#include "shared/generators/landmass_shape.hpp"

#include "shared/base/sort.hpp"
#include "shared/generators/coast.hpp"

namespace skerry::gen {
namespace {

/// Counts and margins are given for a map this wide and high, and scale with others.
constexpr int model_side = 160;
/// The sea that is left all round: enough for a boat two cells long.
constexpr int sea_rim = 3;
constexpr int least_sites = 4;

/// The map less a `margin` that scales with it, but is at least `least` cells.
Rect inset(Size size, int margin, int least) {
  const int x = std::max(least, size.width * margin / model_side);
  const int y = std::max(least, size.height * margin / model_side);
  return {x, y, size.width - 2 * x, size.height - 2 * y};
}

TrailStyle trail_style(const Draft& draft, Rect area) {
  return {area, draft.setting("winding"), draft.setting("bends")};
}

/// One site on each side of `area`, clear of the corners so that no two meet there.
void place_edge_sites(Points& sites, Rect area, int spacing, Random random) {
  const int x = std::min(spacing, (area.width - 1) / 2);
  const int y = std::min(spacing, (area.height - 1) / 2);
  const int across = area.width - 2 * x;
  const int down = area.height - 2 * y;
  for (const Rect line : {Rect{area.x + x, area.y, across, 1}, Rect{area.right() - 1, area.y + y, 1, down},
                          Rect{area.x + x, area.bottom() - 1, across, 1}, Rect{area.x, area.y + y, 1, down}})
    sites.add(random_cell(random, line));
}

/// A cell in 32 bits, which halves the memory that growth draws from at random.
uint32_t packed(Point at) { return static_cast<uint32_t>(at.y << 16 | at.x); }

}  // namespace

Status place_sites(LandmassShape& shape) {
  Draft& draft = shape.land.draft;
  Random random = draft.stream("site count");
  // The count is 40/45 to 49/45 of what the setting asks for.
  const int64_t density = draft.setting("sites") * int64_t{random.between(40, 49)};
  const int count = std::max<int>(least_sites, density * draft.size().area() / 45 / model_side / model_side);
  const Rect area = inset(draft.size(), 20, sea_rim + 2);
  int spacing = draft.setting("spacing");
  const int roundness = draft.setting("roundness");
  const Patches bays(draft.stream("outline"), 100);
  const auto inside_outline = [&](Point at) {
    // From -256 to 256 across the area, whatever its size.
    const Point from_center{(at.x - area.center().x) * 512 / area.width,
                            (at.y - area.center().y) * 512 / area.height};
    const int pull = (200 + bays.height_at(from_center + Point{256, 256})) * roundness / 100;
    return roundness == 0 || squared_distance(from_center, {}) / 256 < 512 - pull;
  };
  shape.sites = Points(draft.size(), count);
  place_edge_sites(shape.sites, area, spacing, draft.stream("edge sites"));
  for (int i = least_sites; i < count; ++i) {
    Random own = draft.stream("site", i);
    if (!shape.sites.add_roomy(own, area, spacing, 4, inside_outline))
      return unmet("sites", cat("there is no room for them; ask for at most ",
                                int64_t{draft.setting("sites")} * i / (count + 1), ", or less roundness"));
  }
  for (const Point site : shape.sites.all()) draft.paint(site, island::sand);
  return Done{};
}

void blaze_trails(LandmassShape& shape) {
  Draft& draft = shape.land.draft;
  const std::vector<Point>& sites = shape.sites.all();
  const int count = static_cast<int>(sites.size());
  const TrailStyle style = trail_style(draft, inset(draft.size(), 8, sea_rim));
  shape.trails = Mask(draft.size());
  const auto join = [&](Point from, Point to, Random random) {
    wander(shape.trails, from, to, style, random);
  };
  Points earlier(draft.size(), count);
  for (int i = 0; i < count; ++i) {
    join(sites[i], i == 0 ? sites.back() : earlier.nearest(sites[i]), draft.stream("trail", i));
    earlier.add(sites[i]);
  }
  const int loops = draft.setting("loops") * std::min(draft.size().width, draft.size().height) / model_side;
  for (int i = 0; i < loops; ++i) {
    Random random = draft.stream("loop", i);
    const Point from = random.pick(sites);
    const Point to = random.pick(sites);
    join(from, to, random);
  }
  draft.paint(shape.trails, island::sand);
}

void open_clearings(LandmassShape& shape) {
  Land& land = shape.land;
  shape.clearings = Mask(land.draft.size());
  for (const Point site : shape.sites.all()) shape.clearings.set(square_around(site, 1), true);
  land.ground = shape.trails | shape.clearings;
  land.draft.paint(shape.clearings, island::sand);
}

/// Drawing from the sides that face water is the same as drawing any side of any land cell, without the
/// misses.
void grow_land(LandmassShape& shape) {
  Draft& draft = shape.land.draft;
  Mask& ground = shape.land.ground;
  Mask room = ground.inverted();
  room.clear_rim(sea_rim);
  const Mask coast = ground & room.grown(Reach::sides);
  const Mask at_first = room;
  std::vector<uint32_t> sides;
  size_t count = 0;
  // Writing each side and counting only the open ones spares a branch that cannot be predicted.
  const auto add_sides = [&](Point at) {
    if (sides.size() < count + 4) sides.resize(2 * count + 4);
    for (const Point side : four_sides) {
      sides[count] = packed(at + side);
      count += room.has_inside(at + side);
    }
  };
  coast.for_each(add_sides);
  Random random = draft.stream("growth");
  int64_t lacking = draft.size().area() * draft.setting("land") / 100 - ground.count();
  while (lacking > 0 && count > 0) {
    uint32_t& drawn = sides[random.below(static_cast<int>(count))];
    const Point at{static_cast<int>(drawn & 0xFFFF), static_cast<int>(drawn >> 16)};
    drawn = sides[--count];
    if (!room.has_inside(at)) continue;
    room.remove(at);
    add_sides(at);
    --lacking;
  }
  ground |= at_first - room;
  draft.paint(ground, island::sand);
}

void find_coast(LandmassShape& shape) {
  Land& land = shape.land;
  Draft& draft = land.draft;
  const Mask grown = land.ground;
  if (draft.setting("smoothing") != 0) {
    Mask smooth = land.ground.inverted().without_slivers().inverted().without_slivers() | shape.trails |
                  shape.clearings;
    smooth.clear_rim(sea_rim);
    land.ground = smooth.piece_at(shape.sites.all()[0]);
  }
  land.start = {draft.size().width, 0};
  const Region all = land.ground.region();
  for (const Run& run : all.runs()) {
    if (run.left < land.start.x) land.start = {run.left, run.y};
  }
  land.boat = land.start - Point{1, 0};
  Rect east = draft.bounds().grown(-sea_rim);
  east = Rect::from_edges(land.start.x, east.y, east.right(), east.bottom());
  wander(shape.trails, land.start, shape.sites.nearest(land.start), trail_style(draft, east),
         draft.stream("start trail"));
  land.ground |= shape.trails;
  shape.pockets = enclosed_by(land.ground);
  land.ground |= shape.pockets;
  draft.paint(grown - land.ground, island::water);
  draft.paint(land.ground - grown, island::sand);
  add_shallows(land);
}

std::vector<Site> cast_roles(const std::vector<Point>& places, Point start, Random random) {
  std::vector<Site> sites(places.size());
  for (size_t i = 0; i < sites.size(); ++i) sites[i].at = places[i];
  sort_list(sites, [&](const Site& a, const Site& b) {
    return squared_distance(a.at, start) < squared_distance(b.at, start);
  });
  sites[0].role = SiteRole::ranger;
  sites[1].role = SiteRole::hut;
  sites[2].role = SiteRole::ruin;
  sites.back().role = SiteRole::satellite;

  const size_t others = sites.size() - least_sites;
  std::vector<SiteRole> roles(others, SiteRole::empty);
  auto next = std::fill_n(roles.begin(), others / 2, SiteRole::ruin);
  next = std::fill_n(next, others / 4, SiteRole::hut);
  std::fill_n(next, others * 15 / 100, SiteRole::portal);
  random.shuffle(roles);
  for (size_t i = 0; i < others; ++i) sites[3 + i].role = roles[i];
  return sites;
}

}  // namespace skerry::gen
