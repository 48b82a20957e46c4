#include "shared/generators/hunt.hpp"
#include "shared/world/limits.hpp"

namespace skerry::gen {
namespace {

struct Cave {
  Draft& draft;
  Land land{draft};
  Points chambers;
  int radius = 0;
  int hidden_bones = 0;
};

/// Floor keeps this far from the edge, so that the walls there have some thickness.
constexpr int rim = 2;

Status show_floor(Cave& cave) {
  cave.land.ground.clear_rim(rim);
  cave.draft.paint(cave.land.ground, island::cave_floor);
  return Done{};
}

/// Adds an ellipse with the radii `wide` and `tall`.
void hollow_out(Mask& floor, Point center, int wide, int tall) {
  for (int y = -tall; y <= tall; ++y) {
    const int half = square_root(int64_t{wide} * wide * (tall * tall + tall - y * y) / tall / tall);
    floor.set(Rect{center.x - half, center.y + y, 2 * half + 1, 1}, true);
  }
}

Status hollow_chambers(Cave& cave) {
  Draft& draft = cave.draft;
  const int count = draft.setting("chambers");
  const Rect inside = draft.bounds().grown(-rim);
  cave.chambers = Points(draft.size(), std::max(count, 1));
  if (count == 0) {
    cave.chambers.add({inside.center().x, inside.bottom() - 2});
    cave.land.ground.set(inside, true);
    return show_floor(cave);
  }
  if (const int64_t most = inside.area() / 9; count > most)
    return unmet("chambers",
                 cat("there is no room for ", count, "; ask for at most ", most, ", or a larger map"));
  const int shorter_side = std::min(inside.width, inside.height);
  int spacing = std::min(square_root(inside.area() / count), shorter_side);
  cave.radius = std::max(1, spacing * (30 + draft.setting("openness")) / 300);
  const Rect centers = inside.grown(-std::min(cave.radius + 1, (shorter_side - 1) / 2));
  for (int i = 0; i < count; ++i) {
    Random random = draft.stream("chamber", i);
    // Chambers may overlap, so the spacing can fall until any cell will do.
    cave.chambers.add_roomy(random, centers, spacing, 0);
    const int wide = cave.radius + random.below(cave.radius / 2 + 1);
    hollow_out(cave.land.ground, cave.chambers.all().back(), wide,
               cave.radius - random.below(cave.radius / 3 + 1));
  }
  return show_floor(cave);
}

Status dig_tunnels(Cave& cave) {
  Draft& draft = cave.draft;
  const std::vector<Point>& chambers = cave.chambers.all();
  const TrailStyle style{draft.bounds().grown(-rim - 1), draft.setting("winding") / 2,
                         draft.setting("winding")};
  Points joined(draft.size(), static_cast<int>(chambers.size()));
  for (int i = 0; i < static_cast<int>(chambers.size()); ++i) {
    if (i > 0)
      wander(cave.land.ways, chambers[i], joined.nearest(chambers[i]), style, draft.stream("tunnel", i));
    joined.add(chambers[i]);
  }
  for (int i = 0; i < draft.setting("loops"); ++i) {
    Random random = draft.stream("loop", i);
    const Point from = random.pick(chambers);
    const Point to = random.pick(chambers);
    wander(cave.land.ways, from, to, style, random);
  }
  cave.land.ways.add(chambers[0]);
  cave.land.ways.for_each([&](Point at) { cave.land.ground.set(Rect::at(at, {2, 2}), true); });
  // Rock one cell thick would look like a fence.
  Mask floor = cave.land.ground.inverted().without_slivers().inverted();
  floor.clear_rim(rim);
  cave.land.ground = cave.land.open = floor.piece_at(chambers[0]);
  return show_floor(cave);
}

Status roughen_walls(Cave& cave) {
  Land& land = cave.land;
  if (cave.radius > 0) {
    const Patches alcoves(cave.draft.stream("walls"), std::max(3, cave.radius / 2));
    for (int pass = 0; pass < std::clamp(cave.radius / 2, 1, 8); ++pass)
      land.ground |= alcoves.of(land.ground.grown(Reach::sides) - land.ground, 40);
  }
  return show_floor(cave);
}

/// Open floor surrounds the way in, so that no route has to cross an exit.
Status place_way_in(Cave& cave) {
  Land& land = cave.land;
  land.start = cave.chambers.all()[0];
  const Rect around = square_around(land.start, 1);
  for (Mask* cells : {&land.ground, &land.open, &land.ways}) cells->set(around, true);
  if (cave.draft.setting("exit") != 0) {
    put_solid(land, "exit", land.start);
  } else {
    put(land, "hero", land.start);
  }
  const std::vector<Point>& chambers = cave.chambers.all();
  for (size_t i = chambers.size() - 1; i > 0; --i)
    land.regions.emplace_back(square_around(chambers[i], cave.radius + 1));
  land.regions.push_back(land.ground.region());
  return show_floor(cave);
}

/// Digs a small room into solid rock, behind rubble that faces the floor.
bool dig_vault(Cave& cave, int number) {
  Land& land = cave.land;
  Random random = cave.draft.stream("vault", number);
  const int first_side = random.below(4);
  for (int turn = 0; turn < 4; ++turn) {
    const Point inward = four_sides[(first_side + turn) % 4];
    const auto room_from = [&](Point at) { return square_around(at + inward * 3, 1); };
    const auto at = land.regions.back().find(random, [&](Point cell) {
      const Rect walls = room_from(cell).grown(1);
      return is_free(land, cell) && intersect(walls, cave.draft.bounds()) == walls &&
             !land.ground.has_any(walls);
    });
    if (!at) continue;
    land.ground.set(room_from(*at).grown(1), true);
    land.taken.add(*at);
    cave.draft.paint(Region(room_from(*at)), island::cave_floor);
    cave.draft.paint(*at + inward, island::cave_rubble);
    if (cave.hidden_bones < cave.draft.setting("bones")) {
      cave.draft.place("bone", *at + inward * 3, "hidden bone");
      ++cave.hidden_bones;
    }
    return true;
  }
  return false;
}

Status dig_vaults(Cave& cave) {
  const int count = cave.draft.setting("vaults");
  if (count == 0) return Done{};
  const auto bombs = find_showing_spot(cave.land, cave.land.regions, 0, cave.draft.stream("bombs"));
  if (bombs) put_pickup(cave.land, *bombs, "bomb", 2 * count + 1);
  for (int i = 0; i < count; ++i) {
    if (!bombs || !dig_vault(cave, i))
      return unmet("vaults",
                   cat("there is no rock for ", count, "; ask for at most ", i, ", or a larger map"));
  }
  return Done{};
}

Status grow_crystals(Cave& cave) {
  Land& land = cave.land;
  const Mask by_walls = land.open - land.open.shrunk(Reach::sides);
  const Mask veins = Patches(cave.draft.stream("veins"), 6).of(by_walls, 50);
  stand_props(land, veins.sprinkled(cave.draft.stream("crystals"), 8 * cave.draft.setting("crystals")),
              island::crystal);
  return Done{};
}

Status bury(Cave& cave) {
  if (Status status = bury_bones(cave.land, cave.hidden_bones); !status) return status;
  bury_treasure(cave.land, cave.draft.setting("treasure"), cave.draft.setting("exit") == 0);
  return Done{};
}

constexpr std::array<Stage<Cave>, 7> cave_stages{{{"chambers", hollow_chambers},
                                                  {"walls", roughen_walls},
                                                  {"tunnels", dig_tunnels},
                                                  {"start", place_way_in},
                                                  {"vaults", dig_vaults},
                                                  {"crystals", grow_crystals},
                                                  {"bones", bury}}};

Status run_cave(Draft& draft) {
  if (draft.setting("bones") == 0 && draft.setting("exit") == 0)
    return unmet("bones", "a cave with no exit needs at least 1");
  draft.cover(island::cave_wall, island::cave_song);
  if (draft.setting("dark") != 0) draft.darken();
  Cave cave{draft};
  return run_stages(cave_stages, cave);
}

}  // namespace

Generator cave_generator() {
  return {
      "cave",
      "Chambers and tunnels in solid rock, on their own or behind a cave entrance.",
      {{"width", "Width", "In cells.", 10, limits::map_side, 64, 200},
       {"height", "Height", "In cells.", 10, limits::map_side, 48, 200},
       {"chambers", "Chambers", "How many there are. 0 makes one plain room.", 0, 10000, 9, 40},
       {"bones", "Bones", "How many are buried. Only a cave with an exit may have none.", 0, 10000, 5, 40},
       {"openness", "Openness", "How much of the room between chambers they take up.", 0, 100, 40},
       {"winding", "Winding", "How much tunnels bend and stray.", 0, 80, 50},
       {"loops", "Loops", "Tunnels besides those that join all chambers.", 0, 200, 1, 12},
       {"vaults", "Vaults", "Rooms behind rubble. The bombs for them lie in the cave.", 0, 64, 0, 8},
       {"crystals", "Crystals", "How thickly they line the walls.", 0, 100, 25},
       {"treasure", "Treasure", "Bonus finds, as far as there is room.", 0, 100, 1, 12},
       {"dark", "Dark", "1 shows only what is near the hero.", 0, 1, 0},
       {"exit", "Exit", "1 puts a way out in place of the hero, for an inner map.", 0, 1, 0}},
      stage_names(cave_stages),
      run_cave};
}

}  // namespace skerry::gen
