#include "shared/generators/landmass.hpp"

#include <cstdlib>

#include "shared/generators/coast.hpp"
#include "shared/generators/hunt.hpp"
#include "shared/generators/landmass_shape.hpp"
#include "shared/world/limits.hpp"

namespace skerry::gen {
namespace {

struct Landmass {
  Draft& draft;
  Land land{draft};
  LandmassShape shape{land};
  Hunt hunt;
  Mask lakes;
  std::vector<Site> sites;  ///< Nearest to the start first, until hideouts are built.
};

enum Biome { meadow, forest, mountains, lake };
constexpr std::array<std::string_view, 4> biome_settings{"meadows", "forests", "mountains", "lakes"};

/// A stage that concerns only the shape, and cannot fail.
template <void (*Step)(LandmassShape&)>
Status shaping(Landmass& work) {
  Step(work.shape);
  return Done{};
}

Status choose_sites(Landmass& work) { return place_sites(work.shape); }

/// The biome whose share of `odds`, laid end to end, holds `ticket`.
Biome biome_by_odds(const std::array<int, 4>& odds, int ticket) {
  int biome = 0;
  while (ticket >= odds[biome]) ticket -= odds[biome++];
  return static_cast<Biome>(biome);
}

/// The first large pockets get one of each biome that has any odds, and the rest go by the odds.
std::array<Mask, 4> choose_biomes(const Landmass& work) {
  constexpr int largest_small_pocket = 5;
  const Draft& draft = work.draft;
  std::array<int, 4> odds{};
  int all_odds = 0;
  std::array<Biome, 4> possible{};
  size_t possible_count = 0;
  for (const Biome biome : {meadow, forest, mountains, lake}) {
    odds[biome] = draft.setting(biome_settings[biome]);
    all_odds += odds[biome];
    if (odds[biome] > 0) possible[possible_count++] = biome;
  }
  const std::span<Biome> one_of_each(possible.data(), possible_count);
  draft.stream("first biomes").shuffle(one_of_each);
  Random random = draft.stream("biomes");
  std::array<Mask, 4> biomes;
  biomes.fill(Mask(draft.size()));
  Mask rest = work.shape.pockets;
  size_t large = 0;
  work.shape.pockets.for_each([&](Point at) {
    if (!rest.has(at)) return;
    const Region pocket = rest.take_piece(at);
    Biome biome = meadow;
    if (pocket.area() > largest_small_pocket && all_odds > 0)
      biome = large < one_of_each.size() ? one_of_each[large++] : biome_by_odds(odds, random.below(all_odds));
    biomes[biome].set(pocket, true);
  });
  return biomes;
}

Status fill_pockets(Landmass& work) {
  Draft& draft = work.draft;
  Land& land = work.land;
  land.ways = work.shape.trails | work.shape.clearings;
  const Mask inland = open_shore(land);
  std::array<Mask, 4> biomes = choose_biomes(work);
  draft.paint(work.shape.pockets & inland, island::grass);
  cover_over(land, biomes[forest].sprinkled(draft.stream("forest"), 667), island::tree);
  cover_over(land, biomes[mountains].sprinkled(draft.stream("mountains"), 750), island::mountain);
  work.lakes = std::move(biomes[lake]) - land.ways;
  cover_over(land, work.lakes, island::lake);
  return Done{};
}

/// Turns all but the beaches green, and returns the open grass.
Mask grow_grass(Landmass& work, const Mask& beach) {
  Land& land = work.land;
  Mask green = land.ground - beach;
  if (work.draft.setting("smoothing") == 0) {
    green -= work.lakes.grown(Reach::sides);
  } else {
    green = green.without_slivers();
  }
  green &= land.open;
  work.draft.paint(green - work.shape.pockets, island::grass);
  work.draft.paint((land.open - green) & work.shape.pockets, island::sand);
  return green;
}

Status decorate(Landmass& work) {
  Draft& draft = work.draft;
  Land& land = work.land;
  const LandmassShape& shape = work.shape;
  Mask beach = land.ground.inverted().grown(Reach::around);
  const Patches dunes(draft.stream("beach"), 9);
  for (int i = 1; i < draft.setting("beach"); ++i) beach |= dunes.of(beach.grown(Reach::sides) - beach, 60);
  const Mask green = grow_grass(work, beach);
  Mask in_front(draft.size());
  in_front.set(foreground_of(land.start), true);
  draft.paint(green.sprinkled(draft.stream("flowers"), 4 * draft.setting("flowers")), island::flowers);
  draft.paint((shape.trails - shape.clearings) & green, island::path);

  const Mask bare = green - shape.pockets - in_front;
  const int trees = 10 * draft.setting("trees");
  const int crowding = draft.setting("groves");
  // Groves cover a third of the grass, so they gain twice the share that the rest loses.
  const Mask thick = bare.sprinkled(draft.stream("trees"), trees * (100 + 2 * crowding) / 100);
  const Mask thin = bare.sprinkled(draft.stream("trees"), trees * (100 - crowding) / 100);
  cover_over(land, thin | Patches(draft.stream("groves"), 7).of(thick - thin, 33), island::tree);
  cover_over(land, (beach - in_front).sprinkled(draft.stream("palms"), 3 * draft.setting("palms")),
             island::palm);
  return Done{};
}

Status assign_roles(Landmass& work) {
  work.sites = cast_roles(work.shape.sites.all(), work.land.start, work.draft.stream("roles"));
  return Done{};
}

Region surroundings(Point site) { return Region(square_around(site, 6)); }

/// "to the north-east", roughly.
std::string bearing(Point from, Point to) {
  const Point gap = to - from;
  const std::string_view upright = 2 * std::abs(gap.y) < std::abs(gap.x) ? "" : gap.y < 0 ? "north" : "south";
  const std::string_view across = 2 * std::abs(gap.x) < std::abs(gap.y) ? "" : gap.x < 0 ? "west" : "east";
  return cat("to the ", upright, upright.empty() || across.empty() ? "" : "-", across);
}

/// Gives the roles their meaning in a treasure hunt. Each stands in its clearing, so all can walk round it.
void build_landmarks(Landmass& work) {
  Land& land = work.land;
  constexpr int most_signs = 32;
  int signs = 0;
  for (const Site& site : work.sites) {
    if (site.role == SiteRole::ranger) {
      put_solid(land, "helper", site.at).fields =
          text_fields("I keep this island. Dig where the trails meet.");
    } else if (site.role == SiteRole::hut && signs++ < most_signs) {
      put_solid(land, "sign", site.at).fields =
          text_fields(cat("A star once fell ", bearing(site.at, work.sites.back().at), " of this camp."));
    } else if (site.role == SiteRole::satellite) {
      put(land, "treasure", site.at, "fallen star").fields = {{"kind", Choice{"meteorite"}}};
    } else if (site.role == SiteRole::ruin) {
      land.ways.remove(site.at);
      land.open.remove(site.at);
      work.draft.paint(site.at, work.draft.tile(site.at) == island::sand ? island::rock : island::ruin);
    }
  }
}

/// Things are spread around the ranger's site, then the ruins, then the other sites, and last anywhere.
Status build_hideouts(Landmass& work) {
  build_landmarks(work);
  const Point ranger = work.sites[0].at;
  work.land.regions.push_back(surroundings(ranger));
  work.draft.stream("bone sites").shuffle(work.sites);
  std::vector<Region> portals;
  for (const bool ruins : {true, false}) {
    for (const Site& site : work.sites) {
      if ((site.role == SiteRole::ruin) != ruins) continue;
      if (site.at != ranger) work.land.regions.push_back(surroundings(site.at));
      if (site.role == SiteRole::portal) portals.push_back(surroundings(site.at));
    }
  }
  work.land.regions.push_back(work.land.ground.region());
  return work.hunt.build_hideouts(work.land, portals);
}

Status hand_out_items(Landmass& work) { return work.hunt.hand_out_items(work.land); }
Status bury(Landmass& work) { return bury_bones(work.land, work.hunt.hidden_bones()); }

constexpr std::array<Stage<Landmass>, landscape_stages + 3> landmass_stages{
    {{"sites", choose_sites},
     {"trails", shaping<blaze_trails>},
     {"clearings", shaping<open_clearings>},
     {"growth", shaping<grow_land>},
     {"coast", shaping<find_coast>},
     {"biomes", fill_pockets},
     {"decoration", decorate},
     {"quests", assign_roles},
     {"hideouts", build_hideouts},
     {"items", hand_out_items},
     {"bones", bury}}};

Status run_landmass(Draft& draft) {
  Landmass work{draft};
  draft.cover(island::water, island::play_song);
  return run_stages(landmass_stages, work);
}

}  // namespace

Generator landmass_generator() {
  return {
      "landmass",
      "One large island, grown around a web of trails between ruins and camps.",
      {{"width", "Width", "In cells.", 24, limits::map_side, 160, 512},
       {"height", "Height", "In cells.", 24, limits::map_side, 160, 512},
       bones_parameter,
       complexity_parameter,
       caves_parameter,
       {"sites", "Sites", "About how many there are in 160 x 160 cells. A map has at least 4.", 1, 200, 45,
        120},
       {"spacing", "Spacing", "The least distance between sites, as far as there is room.", 4, 60, 11, 30},
       {"roundness", "Roundness", "0 lets sites fill a square. More draws them into an uneven round.", 0, 100,
        80},
       {"winding", "Winding", "The percentage of a trail's steps that go astray.", 0, 80, 33},
       {"bends", "Bends", "How far trails swing out from the straight line.", 0, 80, 50},
       {"loops", "Loops", "Trails between random sites, for each 160 cells of the shorter side.", 0, 60, 10,
        30},
       {"land", "Land", "The percentage of the map that land grows to, before pockets are filled.", 0, 80,
        33},
       {"smoothing", "Smoothing", "1 rids the coast of spits and creeks one cell wide.", 0, 1, 1},
       shallows_parameter,
       {"beach", "Beach", "The most cells of sand along the sea.", 1, 8, 3},
       {"meadows", "Meadows", "The odds that an enclosed pocket is a meadow.", 0, 100, 30},
       {"forests", "Forests", "The odds that it is a forest.", 0, 100, 30},
       {"mountains", "Mountains", "The odds that it is a mountain range.", 0, 100, 30},
       {"lakes", "Lakes", "The odds that it is a lake.", 0, 100, 10},
       {"trees", "Trees", "The percentage of the other grass that they stand on.", 0, 100, 16},
       {"groves", "Groves", "How much those trees crowd together.", 0, 100, 80},
       {"flowers", "Flowers", "How thickly they grow on grass.", 0, 100, 20},
       {"palms", "Palms", "How thickly they stand on the beach.", 0, 100, 35}},
      stage_names(landmass_stages),
      run_landmass};
}

}  // namespace skerry::gen

namespace skerry {

Result<LandmassPlan> plan_landmass(Draft& draft, Id song) {
  gen::Landmass work{draft};
  draft.cover(island::water, song);
  if (const Status status = run_stages(gen::landmass_stages, work, landscape_stages); !status)
    return status.error();
  return LandmassPlan{work.land.start, work.land.boat, std::move(work.sites)};
}

}  // namespace skerry
