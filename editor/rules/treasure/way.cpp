#include "editor/rules/treasure/way.hpp"

#include <cstdlib>
#include <map>
#include <queue>
#include <set>
#include <tuple>

namespace skerry::treasure {
namespace {

constexpr int cutting_ticks = 10;

/// Where to head for on one site, and how many doors lie beyond that.
struct Beacon {
  Point cell;
  int doors = -1;
};

std::vector<Beacon> beacons_to(const Survey& survey, Place goal) {
  std::vector<Beacon> beacons(survey.hunt().sites.size());
  beacons[goal.site] = {goal.cell, 0};
  std::vector<int> sites{goal.site};
  for (size_t next = 0; next < sites.size();) {
    const int site = sites[next++];
    for (const Place door : survey.entrances[site]) {
      if (beacons[door.site].doors >= 0) continue;
      beacons[door.site] = {door.cell, beacons[site].doors + 1};
      sites.push_back(door.site);
    }
  }
  return beacons;
}

/// A best-first search over cells, which are not visited twice. With no beacons it spreads evenly.
class WaySearch {
 public:
  WaySearch(const Survey& survey, const Run& run, std::vector<Beacon> beacons)
      : survey_(survey), run_(run), beacons_(std::move(beacons)) {}

  /// Gives up after `most_cells`.
  std::optional<std::vector<Point>> find(const Destination& destination, int64_t most_cells,
                                         const Budget& budget) {
    add({0, 0, run_.place(), run_.afloat()}, at_start);
    for (int64_t cells = 1; !queue_.empty() && cells < most_cells; ++cells) {
      if (cells % 1024 == 0 && budget.spent()) break;
      const Visit visit = queue_.top();
      queue_.pop();
      if (destination.reached(visit.place, visit.afloat)) return steps_to(visit.place);
      for (uint32_t side = 0; side < four_sides.size(); ++side) step(visit, side);
    }
    return std::nullopt;
  }

 private:
  struct Visit {
    int64_t estimate;
    int64_t ticks;
    Place place;
    bool afloat;

    /// Every tie is broken, so that the way does not depend on the standard library's heap.
    bool operator<(const Visit& other) const {
      return std::tie(estimate, other.ticks, place.site, place.cell.x, place.cell.y) >
             std::tie(other.estimate, ticks, other.place.site, other.place.cell.x, other.place.cell.y);
    }
  };
  /// A visited cell holds one more than the side that led to it, or else the number of an entry in
  /// `doorways_`.
  static constexpr uint32_t at_start = 5;
  static constexpr uint32_t first_doorway = 6;
  struct Doorway {
    Place from;
    Point side;
  };
  struct Known {
    Grid came_by;
    std::set<std::pair<int, int>> boats;
  };

  Known& known(int site) {
    const auto [entry, fresh] = known_.try_emplace(site);
    if (!fresh) return entry->second;
    entry->second.came_by = Grid(run_.hunt->sites[site].map->bounds);
    for (const Boat& boat : run_.changes[site]->boats) {
      const bool in_use = site == run_.at && run_.afloat() && &boat == &run_.here().boats[run_.boat];
      if (!in_use && can_board(run_, site, boat))
        entry->second.boats.emplace(boat.spot.cell().x, boat.spot.cell().y);
    }
    return entry->second;
  }

  void add(Visit visit, uint32_t came_by) {
    known(visit.place.site).came_by.set(visit.place.cell, Cell{came_by});
    visit.estimate = visit.ticks;
    if (!beacons_.empty()) {
      // Overrating what is left keeps the search narrow on open ground.
      constexpr int64_t per_cell = 14;
      constexpr int64_t per_door = 1 << 20;
      const Beacon& beacon = beacons_[visit.place.site];
      const Point left = beacon.cell - visit.place.cell;
      visit.estimate += per_door * (beacon.doors < 0 ? std::ssize(beacons_) : beacon.doors) +
                        per_cell * (std::abs(left.x) + std::abs(left.y));
    }
    queue_.push(visit);
  }

  Footing footing_after_cutting(Place place) const {
    const Ground ground = run_.ground(place.site);
    const int region =
        can_cut(run_, place) && !ground.obstructed(place.cell) ? survey_.regions.at(place) : -1;
    if (region < 0) return Footing::solid;
    const Passage& passage = survey_.passage(region);
    const bool still_walled = passage.blast && !passage.either && passage.cut;
    return still_walled ? Footing::solid : passage.footing;
  }

  bool is_dangerous(Place place) const {
    const Ground ground = run_.ground(place.site);
    const auto hurts = [&](int index, const Thing& thing) {
      return thing.has(Behavior::hazard) && !ground.spent(index);
    };
    return (ground.site.deadly_tiles && is_deadly(ground.kind(place.cell))) ||
           ground.site.find_at(place.cell, hurts) >= 0;
  }

  /// Returns whether the step is off the map.
  bool cross_edge(const Visit& from, uint32_t side) {
    const Site& site = run_.hunt->sites[from.place.site];
    const Point cell = from.place.cell + four_sides[side];
    if (site.map->bounds.contains(cell)) return false;
    const std::optional<Place> to = site.beyond(cell);
    if (to && run_.ground(to->site).footing(to->cell) == (from.afloat ? Footing::water : Footing::land) &&
        known(to->site).came_by.get(to->cell).empty() && !is_dangerous(*to)) {
      add({0, from.ticks + unit / sailing_step, *to, from.afloat},
          first_doorway + static_cast<uint32_t>(doorways_.size()));
      doorways_.push_back({from.place, four_sides[side]});
    }
    return true;
  }

  void step(const Visit& from, uint32_t side) {
    const Place next = from.place + four_sides[side];
    Known& here = known(next.site);
    const Thing* door = run_.ground(next.site).door_at(next.cell);
    if (cross_edge(from, side) || is_dangerous(next)) return;
    if (!door && !here.came_by.get(next.cell).empty()) return;
    Footing footing = run_.ground(next.site).footing(next.cell);
    const bool turning = here.came_by.get(from.place.cell).bits != side + 1;
    int64_t ticks = from.ticks + unit / (from.afloat ? sailing_step : run_.hunt->walking_step) + turning;
    if (footing == Footing::solid) {
      footing = footing_after_cutting(next);
      ticks += cutting_ticks;
    }
    const bool afloat = footing == Footing::water;
    if (footing == Footing::solid ||
        (afloat && !from.afloat && !here.boats.contains({next.cell.x, next.cell.y})))
      return;
    if (!door) return add({0, ticks, next, afloat}, side + 1);
    if (!survey_.feature(next.site, *door).two_way ||
        !known(door->to->site).came_by.get(door->to->cell).empty())
      return;
    add({0, ticks, *door->to, false}, first_doorway + static_cast<uint32_t>(doorways_.size()));
    doorways_.push_back({from.place, four_sides[side]});
  }

  std::vector<Point> steps_to(Place place) {
    std::vector<Point> steps;
    for (uint32_t came_by = 0; (came_by = known(place.site).came_by.get(place.cell).bits) != at_start;) {
      const bool door = came_by >= first_doorway;
      steps.push_back(door ? doorways_[came_by - first_doorway].side : four_sides[came_by - 1]);
      place = door ? doorways_[came_by - first_doorway].from : place + steps.back() * -1;
    }
    std::reverse(steps.begin(), steps.end());
    return steps;
  }

  const Survey& survey_;
  const Run& run_;
  std::vector<Beacon> beacons_;
  std::map<int, Known> known_;
  std::vector<Doorway> doorways_;
  std::priority_queue<Visit> queue_;
};

}  // namespace

bool can_cut(const Run& run, Place place) {
  const TileKind* kind = run.inventory.has(Item::machete) ? run.ground(place.site).kind(place.cell) : nullptr;
  return kind && kind->cuttable;
}

std::optional<std::vector<Point>> find_way(const Survey& survey, const Run& run,
                                           const Destination& destination, const Budget& budget) {
  constexpr int close_by = 1500;
  std::optional<std::vector<Point>> way = WaySearch(survey, run, {}).find(destination, close_by, budget);
  if (way) return way;
  return WaySearch(survey, run, beacons_to(survey, destination.roughly()))
      .find(destination, INT64_MAX, budget);
}

}  // namespace skerry::treasure
