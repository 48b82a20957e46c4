#include "shared/generators/coast.hpp"
#include "shared/generators/hunt.hpp"
#include "shared/generators/island_seeds.hpp"
#include "shared/world/limits.hpp"

namespace skerry::gen {
namespace {

struct Archipelago {
  Draft& draft;
  Land land{draft};
  Hunt hunt;
  IslandSeeds seeds;
  int steps = 0;
  int passes = 0;
  int rough_passes = 0;
  Mask inland;  ///< The ground inside the shore.
  Mask green;
};

Status place_seeds(Archipelago& work) {
  Draft& draft = work.draft;
  Result<IslandSeeds> seeds = seed_islands(draft);
  if (!seeds) return seeds.error();
  work.seeds = std::move(*seeds);
  for (const Point seed : work.seeds.points.all()) {
    work.land.ground.add(seed);
    draft.paint(seed, island::sand);
  }
  // Islands shrink with a spacing that had to adapt. Hideouts need them broader.
  const int room = draft.setting("spacing") > 0 ? roomy_spacing : work.seeds.spacing;
  const auto scaled = [&](int value) { return (value * room + roomy_spacing / 3) / roomy_spacing; };
  work.steps = scaled(draft.setting("size"));
  work.passes = scaled(draft.setting("thickening") + std::min(2, ceil_div(draft.setting("complexity"), 2)));
  work.rough_passes = scaled(draft.setting("roughness"));
  return Done{};
}

/// Keeps a spine far enough on its own side, between its seed and each other, that no islands touch.
class Leash {
 public:
  Leash() = default;
  Leash(const Archipelago& work, Point seed) : seed_(seed) {
    const int clearance = work.passes + work.rough_passes + 1;
    // Its length bounds how many neighbors can matter.
    const int pitch = square_root(work.draft.size().area() / std::ssize(work.seeds.points.all()));
    length_ = std::min(8 * square_root(work.steps), pitch);
    work.seeds.points.for_each_near(seed, 2 * (length_ + clearance), [&](Point other) {
      const int64_t apart = square_root(squared_distance(seed, other)) + 1;
      if (other != seed) neighbors_.push_back({other, 2 * apart * clearance});
    });
  }

  bool allows(Point at) const {
    const int64_t own = squared_distance(at, seed_);
    return own <= int64_t{length_} * length_ &&
           std::all_of(neighbors_.begin(), neighbors_.end(), [&](const Neighbor& neighbor) {
             return squared_distance(at, neighbor.seed) - own >= neighbor.lead;
           });
  }

 private:
  struct Neighbor {
    Point seed;
    int64_t lead;  ///< By how much the squared distance to it must pass that to our own seed.
  };
  Point seed_;
  int length_ = 2 * limits::map_side;
  std::vector<Neighbor> neighbors_;
};

void walk_spine(Archipelago& work, Point seed, bool apart, Random random) {
  const Leash leash = apart ? Leash(work, seed) : Leash();
  const Rect area = work.draft.bounds().grown(apart ? -work.passes - work.rough_passes - 1 : -1);
  const int steps =
      work.steps + work.steps * work.draft.setting("variety") * random.between(-100, 100) / 10000;
  std::vector<Point> trail{seed};
  for (int step = 0; step < steps && !trail.empty();) {
    std::array<Point, 4> choices;
    int count = 0;
    for (const Point side : four_sides) {
      const Point next = trail.back() + side;
      if (area.contains(next) && !work.land.ground.has(next) && leash.allows(next)) choices[count++] = next;
    }
    if (count > 0) {
      trail.push_back(choices[random.below(count)]);
      work.land.ground.add(trail.back());
      work.draft.paint(trail.back(), island::sand);
      ++step;
    } else if (apart) {
      // A leash corners a walk often, so it backs up and branches.
      trail.pop_back();
    } else {
      break;
    }
  }
}

Status walk_spines(Archipelago& work) {
  const bool apart = work.draft.setting("merging") == 0;
  int number = 0;
  for (const Point seed : work.seeds.points.all())
    walk_spine(work, seed, apart, work.draft.stream("spine", number++));
  return Done{};
}

Status thicken(Archipelago& work) {
  Mask& ground = work.land.ground;
  for (int pass = 0; pass < work.passes; ++pass) ground = ground.grown(Reach::sides);
  if (work.rough_passes > 0) {
    const Patches headlands(work.draft.stream("headlands"), 3 + work.rough_passes);
    for (int pass = 0; pass < work.rough_passes; ++pass)
      ground |= headlands.of(ground.grown(Reach::sides) - ground, 45);
    // Growth by sides leaves tips one cell wide.
    if (work.passes > 1) ground = ground.without_slivers();
  }
  work.draft.paint(ground, island::sand);
  return Done{};
}

Status shape_coast(Archipelago& work) {
  Land& land = work.land;
  Mask rim = land.ground;
  land.ground.clear_rim(1);
  work.draft.paint(rim -= land.ground, island::water);
  const Mask ponds = enclosed_by(land.ground);
  land.ground |= ponds;
  work.draft.paint(ponds, island::sand);
  Mask rest = land.ground;
  for (const Point seed : work.seeds.points.all()) {
    if (rest.has(seed)) land.regions.push_back(rest.take_piece(seed));
  }
  work.inland = open_shore(land);
  add_shallows(land);
  return Done{};
}

/// The boat lies in a straight line from the hero, and that line stays clear.
void choose_start(Land& land, Point seed) {
  const Point heading = four_sides[land.draft.stream("boat").below(4)];
  land.start = seed;
  for (land.boat = seed; land.ground.has(land.boat); land.boat = land.boat + heading)
    land.ways.add(land.boat);
}

void lay_paths(Archipelago& work, int percent) {
  int number = 0;
  for (const Point seed : work.seeds.points.all()) {
    Random random = work.draft.stream("path", number++);
    if (!random.chance(percent, 100) || !work.green.has(seed)) continue;
    const Point heading = random.pick(four_sides);
    lay_path(work.land, seed, heading, Random(random.next()));
    lay_path(work.land, seed - heading, heading * -1, random);
  }
}

Status grow_terrain(Archipelago& work) {
  Draft& draft = work.draft;
  Land& land = work.land;
  choose_start(land, work.seeds.points.all()[0]);
  const int grass = draft.setting("grass");
  if (grass == 0) return Done{};
  const Mask behind_beach = work.inland.shrunk(Reach::sides);
  const Patches meadows(draft.stream("grass"), 6);
  const Mask deep = behind_beach.shrunk(Reach::sides);
  work.green = (meadows.of(behind_beach - deep, grass) | meadows.of(deep, grass * 8 / 5)).without_slivers();
  draft.paint(work.green, island::grass);

  const int wildness = draft.setting("complexity");
  lay_paths(work, draft.setting("paths") + 6 * wildness);
  const Mask heart = work.green.shrunk(Reach::sides);
  const auto spread = [&](std::string_view name, const Mask& area, int span, Draft::Tile tile) {
    const int percent = draft.setting(name) + wildness * 2 / 3;
    if (percent == 0) return;
    const Mask patches = Patches(draft.stream(name), span).of((area & land.open) - land.ways, percent);
    cover_over(land, patches.without_slivers(), tile);
  };
  spread("lakes", heart, 6, island::lake);
  spread("cliffs", heart, 5, island::cliff);
  spread("foliage", work.green, 4, island::foliage);
  return Done{};
}

Status build_hideouts(Archipelago& work) { return work.hunt.build_hideouts(work.land); }

Status scatter_props(Archipelago& work) {
  Draft& draft = work.draft;
  Land& land = work.land;
  const auto sprinkled = [&](std::string_view name, const Mask& area, int weight) {
    return area.sprinkled(draft.stream(name), weight * draft.setting(name));
  };
  Mask beach = work.inland;
  if (draft.setting("grass") > 0) {
    beach -= work.green;
    stand_props(land, sprinkled("trees", work.green, 3), island::tree);
    repaint(land, sprinkled("flowers", work.green, 4), island::grass, island::flowers);
  }
  stand_props(land, sprinkled("palms", beach, 3), island::palm);
  stand_props(land, sprinkled("rocks", beach, 1), island::rock);
  repaint(land, sprinkled("shells", land.ways, 2), island::sand, island::shells);
  return Done{};
}

Status hand_out_items(Archipelago& work) { return work.hunt.hand_out_items(work.land); }
Status bury(Archipelago& work) { return bury_bones(work.land, work.hunt.hidden_bones()); }

constexpr std::array<Stage<Archipelago>, 9> archipelago_stages{{{"seeds", place_seeds},
                                                                {"spines", walk_spines},
                                                                {"thickening", thicken},
                                                                {"coast", shape_coast},
                                                                {"terrain", grow_terrain},
                                                                {"hideouts", build_hideouts},
                                                                {"decoration", scatter_props},
                                                                {"items", hand_out_items},
                                                                {"bones", bury}}};

Status run_archipelago(Draft& draft) {
  draft.cover(island::water, island::play_song);
  Archipelago work{draft};
  return run_stages(archipelago_stages, work);
}

}  // namespace

Generator archipelago_generator() {
  return {"archipelago",
          "Small islands in an open sea, with a boat to sail between them.",
          {{"width", "Width", "In cells.", 16, limits::map_side, 200, 512},
           {"height", "Height", "In cells.", 16, limits::map_side, 150, 512},
           {"islands", "Islands", "How many are seeded.", 1, 10000, 10, 60},
           bones_parameter,
           complexity_parameter,
           caves_parameter,
           {"spacing", "Spacing",
            "The least distance between seeds. 0 means 30, or less with smaller islands on a crowded map.", 0,
            2000, 0, 80},
           {"size", "Island size", "The steps of the walk that makes an island's spine.", 0, 5000, 50, 400},
           {"variety", "Variety", "The percentage by which a spine may be longer or shorter.", 0, 100, 90},
           {"thickening", "Thickening", "How many cells of land grow around a spine.", 1, 32, 4, 12},
           {"roughness", "Roughness", "How many cells headlands jut out.", 0, 12, 2, 8},
           {"merging", "Merging", "1 lets spines run into each other, so that islands may join.", 0, 1, 0},
           shallows_parameter,
           {"grass", "Grass", "How much of the land behind the beach is green.", 0, 100, 65},
           {"lakes", "Lakes", "How much of the grass is under fresh water.", 0, 100, 8},
           {"cliffs", "Cliffs", "How much of the grass is raised out of reach.", 0, 100, 8},
           {"foliage", "Foliage", "How much of the grass is overgrown.", 0, 100, 0},
           {"paths", "Paths", "The percentage of islands that a path crosses.", 0, 100, 0},
           {"trees", "Trees", "How thickly they stand on grass.", 0, 100, 20},
           {"flowers", "Flowers", "How thickly they grow on grass.", 0, 100, 25},
           {"palms", "Palms", "How thickly they stand on sand.", 0, 100, 25},
           {"rocks", "Rocks", "How thickly they lie on sand.", 0, 100, 20},
           {"shells", "Shells", "How thickly they lie along the shore.", 0, 100, 20}},
          stage_names(archipelago_stages),
          run_archipelago};
}

}  // namespace skerry::gen
