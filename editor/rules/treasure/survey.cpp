#include "editor/rules/treasure/survey.hpp"

#include <set>

#include "editor/rules/levels.hpp"

namespace skerry::treasure {
namespace {

using Pairs = std::vector<std::pair<int, int>>;

void add_both_ways(Pairs& pairs, int a, int b) {
  pairs.emplace_back(a, b);
  pairs.emplace_back(b, a);
}

/// Whether it is anything but one of the built-in entities, or a look-alike of one.
bool is_unusual(const Thing& thing) {
  const unsigned inert = bit_of(Behavior::solid) | bit_of(Behavior::talk);
  const bool known = thing.behaviors == 0 || thing.behaviors == bit_of(Behavior::solid) ||
                     thing.behaviors == inert || thing.behaviors == bit_of(Behavior::teleport) ||
                     (thing.behaviors == bit_of(Behavior::pickup) && is_in_table(thing.item)) ||
                     (thing.behaviors == bit_of(Behavior::door) && thing.takes_a_key());
  return !known || thing.targeted || !thing.entity->wires.empty() || (thing.wide && !thing.is_wall());
}

/// Lets each unusual thing be met on and beside any of its cells, or anywhere if it moves.
void add_unusual_reach(Survey& survey, int site, Pairs& reach) {
  const Site& here = survey.hunt().sites[site];
  const int first = survey.first_features[site];
  for (const Site::Peg& peg : here.pegs) {
    const Thing& thing = here.things[peg.thing];
    const int home = survey.regions.at({site, peg.cell});
    if (home >= 0 && survey.passage(home).gate()) survey.features[first + peg.thing].gates.push_back(home);
    if (!is_unusual(thing)) continue;
    survey.classic = false;
    if (home >= 0) reach.emplace_back(home, first + peg.thing);
    const bool from_beside =
        thing.has(Behavior::solid) || thing.has(Behavior::door) || !thing.entity->wires.empty();
    for (const Point side : four_sides) {
      const int beside = from_beside ? survey.regions.at({site, peg.cell + side}) : -1;
      if (beside >= 0 && beside != home) reach.emplace_back(beside, first + peg.thing);
    }
  }
  for (const int mover : here.movers)
    reach.emplace_back(survey.regions.at(survey.start.place()), first + mover);
  survey.classic = survey.classic && here.movers.empty() && !here.side_view && !here.deadly_tiles;
}

void solve_trials(Survey& survey, const Budget& budget) {
  for (const Feature& feature : survey.features) {
    const Id map = feature.thing->trial;
    if (map && !survey.trials.contains(map))
      survey.trials[map] = solve_level(survey.hunt().world, map, budget.share(2));
    if (map && survey.trials[map].status == SolveStatus::unknown) survey.classic = false;
  }
}

Feature describe(const Survey& survey, int index, const Thing& thing) {
  const Site& site = survey.hunt().sites[index];
  Feature feature{.thing = &thing, .place = {index, thing.cell}};
  feature.home = survey.regions.at(feature.place);
  feature.in_water = feature.home >= 0 && survey.passage(feature.home).footing == Footing::water;
  const Ground ground{site, *site.map};
  if (thing.to && (is_unusual(thing) || (feature.home >= 0 && ground.door_at(thing.cell) == &thing)))
    feature.arrival = survey.regions.at(*thing.to);
  if (!thing.buried()) return feature;
  // What is buried on one cell is all dug alike, so a heap is looked through only for its first.
  const int first = site.find_at(thing.cell, [](int, const Thing& each) { return each.buried(); });
  if (first >= 0 && &site.things[first] < &thing) {
    const Feature& twin = survey.feature(index, site.things[first]);
    feature.diggable = twin.diggable;
    feature.covered = twin.covered;
    return feature;
  }
  const TileKind* now = ground.kind(thing.cell);
  const TileKind* cleared = Ground{site, *survey.regions.sites[index].cleared}.kind(thing.cell);
  feature.diggable = site.find_at(thing.cell, [](int, const Thing& each) { return each.is_wall(); }) < 0 &&
                     ((now && now->diggable) || (cleared && cleared->diggable));
  feature.covered = feature.home >= 0 && !ground.diggable(thing.cell);
  return feature;
}

void add_features(Survey& survey, Pairs& ties) {
  Pairs reach;
  std::set<std::pair<int, int>> doorways;
  for (int site = 0; site < std::ssize(survey.hunt().sites); ++site) {
    survey.first_features.push_back(static_cast<int>(survey.features.size()));
    for (const Thing& thing : survey.hunt().sites[site].things) {
      const auto index = static_cast<int>(survey.features.size());
      const Feature& feature = survey.features.emplace_back(describe(survey, site, thing));
      if (feature.home >= 0) reach.emplace_back(feature.home, index);
      if (feature.arrival >= 0) doorways.emplace(feature.home, feature.arrival);
      if (!thing.buried() && thing.role != Role::boat) continue;
      for (const Point side : four_sides) {
        const int beside = survey.regions.at(feature.place + side);
        if (beside >= 0 && beside != feature.home) reach.emplace_back(beside, index);
      }
    }
    add_unusual_reach(survey, site, reach);
  }
  for (Feature& feature : survey.features) {
    if (feature.arrival < 0 || feature.home < 0) continue;
    feature.two_way = doorways.contains({feature.arrival, feature.home});
    survey.one_way_doors = survey.one_way_doors || !feature.two_way;
    add_both_ways(ties, feature.home, feature.arrival);
  }
  survey.within_reach = PerRegion<int>(survey.region_count(), reach);
}

PerRegion<Place> find_entrances(const Survey& survey) {
  const std::vector<Site>& sites = survey.hunt().sites;
  std::vector<std::pair<int, Place>> entrances;
  for (const Feature& door : survey.features) {
    if (door.two_way) entrances.emplace_back(door.thing->to->site, door.place);
  }
  for (int site = 0; site < std::ssize(sites); ++site) {
    for (const Site::Edge& edge : sites[site].edges)
      entrances.emplace_back(edge.site, Place{site, edge.cells.center()});
  }
  return {sites.size(), entrances};
}

/// Returns false if the budget ends first.
bool add_bomb_spots(Survey& survey, Pairs& ties, const Budget& budget) {
  const bool bombs = survey.start.inventory.has(Item::bomb) ||
                     std::any_of(survey.features.begin(), survey.features.end(),
                                 [](const Feature& each) { return each.thing->item == Item::bomb; });
  Pairs spots;
  std::vector<Grid> numbers;
  numbers.reserve(survey.regions.sites.size());
  for (const Regions::Rows& rows : survey.regions.sites) numbers.emplace_back(rows.bounds);
  for (int gate = 0; bombs && gate < survey.region_count(); ++gate) {
    if (!survey.passage(gate).blast) continue;
    if (budget.spent()) return false;
    for (const Point offset : blast_area) {
      const Place place = survey.regions.all[gate].place + offset;
      const int region = survey.regions.at(place);
      if (region < 0 || region == gate || survey.passage(region).footing != Footing::land) continue;
      Grid& number = numbers[place.site];
      if (number.get(place.cell).empty()) {
        spots.emplace_back(region, static_cast<int>(survey.bomb_spots.size()));
        survey.bomb_spots.push_back({place});
        number.set(place.cell, Cell{static_cast<uint32_t>(survey.bomb_spots.size())});
      }
      survey.bomb_spots[number.get(place.cell).bits - 1].gates.push_back(gate);
      if (offset.x != 0 && offset.y != 0) add_both_ways(ties, region, gate);
    }
  }
  survey.spots_in = PerRegion<int>(survey.region_count(), spots);
  return true;
}

}  // namespace

Result<Run> first_tick(const World& world, Id map) {
  return start_run(Hunt(world, {map}), {.skip_title = true});
}

std::optional<Survey> make_survey(const Run& start, const Budget& budget) {
  std::optional<Regions> regions = find_regions(*start.hunt, budget);
  if (!regions) return std::nullopt;
  Survey survey{.start = start, .regions = std::move(*regions)};
  Pairs pairs;
  for (const auto& [a, b] : survey.regions.borders) add_both_ways(pairs, a, b);
  survey.neighbors = PerRegion<int>(survey.region_count(), pairs);
  add_features(survey, pairs);
  survey.entrances = find_entrances(survey);
  survey.classic = survey.classic && start.hunt->world.victory.quest == Quest::bones;
  solve_trials(survey, budget);
  if (!add_bomb_spots(survey, pairs, budget)) return std::nullopt;
  survey.ties = PerRegion<int>(survey.region_count(), pairs);
  return survey;
}

}  // namespace skerry::treasure
