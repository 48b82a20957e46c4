#include "shared/generators/hunt.hpp"

#include "shared/generators/caves.hpp"

namespace skerry::gen {
namespace {

constexpr std::array<Hunt::Hideout, 12> hideouts{{{2, Need::machete},
                                                  {3, Need::nothing, true},
                                                  {4, Need::bomb},
                                                  {5, Need::key},
                                                  {6, Need::rod},
                                                  {7, Need::bomb, true},
                                                  {8, Need::machete},
                                                  {8, Need::nothing, true, true},
                                                  {9, Need::key},
                                                  {9, Need::bomb},
                                                  {10, Need::rod},
                                                  {10, Need::bomb, true, true}}};
constexpr int locked_boat_complexity = 3;

struct Bonus {
  std::string_view kind;
  std::string_view detector;
};
constexpr std::array<Bonus, 4> bonuses{{{"gold", "metal_detector"},
                                        {"fossil", "magnifier"},
                                        {"spring", "divining_rod"},
                                        {"meteorite", "geiger"}}};

constexpr Point south{0, 1};

/// Finds room for `shape`, given around its own (0, 0), and joins an open border around it to the ways.
/// Whatever is then built inside cuts nothing off.
std::optional<Point> clear_plot(Land& land, const std::vector<Region>& regions, int number, Rect shape) {
  const auto center = find_spot(regions, number + 1, land.draft.stream("plot", number), [&](Point at) {
    const Rect plot = shape.moved(at);
    return !land.ways.has_any(plot) && land.ground.has_all(plot.grown(1)) &&
           !land.taken.has_any(plot.grown(1));
  });
  if (!center) return std::nullopt;
  const Rect plot = shape.moved(*center);
  const Rect border = plot.grown(1);
  lay_path(land, {center->x, plot.bottom()}, south, land.draft.stream("plot path", number));
  for (int y = border.y; y < border.bottom(); ++y) {
    for (int x = border.x; x < border.right(); ++x) {
      if (plot.contains({x, y}) || !land.open.has({x, y})) land.draft.paint(Point{x, y}, island::grass);
    }
  }
  for (Mask* cells : {&land.open, &land.ways}) {
    cells->set(border, true);
    cells->set(plot, false);
  }
  land.taken.set(plot, true);
  return center;
}

void stand_speaker(Land& land, std::string_view type, std::optional<Point> at, std::string text) {
  if (at) put_solid(land, type, *at).fields = text_fields(std::move(text));
}

/// The text seeds the choice of place, so rewording it changes what recipes give.
void stand_sign_near(Land& land, Point near, std::string text) {
  Random random = land.draft.stream(text);
  for (int distance = 1; distance <= 4; ++distance) {
    const Region square(square_around(near, distance));
    if (const auto at = square.find(random, [&](Point cell) { return can_block(land, cell); }))
      return stand_speaker(land, "sign", at, std::move(text));
  }
}

void drop_if_room(Land& land, std::string_view item, int region) {
  if (const auto at = find_showing_spot(land, land.regions, region, land.draft.stream(item)))
    put_pickup(land, *at, item);
}

/// The map, treasure, and helpers. No bone depends on them.
void add_extras(Land& land, int complexity) {
  drop_if_room(land, "map", 0);
  bury_treasure(land, complexity, true);
  for (int i = 0; i <= complexity / 4; ++i) {
    const auto at = find_spot(land.regions, 3 * i + 2, land.draft.stream("helper", i),
                              [&](Point p) { return can_block(land, p); });
    stand_speaker(land, "helper", at, "I have flown over every shore here. Let me show you where to look.");
  }
}

}  // namespace

Fields text_fields(std::string text) { return {{"text", std::move(text)}}; }

void bury_treasure(Land& land, int count, bool with_detectors) {
  for (int i = 0; i < count; ++i) {
    const auto at = find_spot(land.regions, 2 * i + 1, land.draft.stream("treasure", i),
                              [&](Point cell) { return can_bury(land, cell); });
    if (!at) return;
    const Bonus& bonus = bonuses[i % bonuses.size()];
    put(land, "treasure", *at).fields = {{"kind", Choice{std::string(bonus.kind)}}};
    if (with_detectors && i < static_cast<int>(bonuses.size())) drop_if_room(land, bonus.detector, 2 * i);
  }
}

/// A third of the bones, and at least one, stay in the open.
bool Hunt::claim_bone(const Land& land) {
  const bool spare = hidden_bones_ < land.draft.setting("bones") * 2 / 3;
  hidden_bones_ += spare;
  return spare;
}

bool Hunt::build_pen(Land& land, Need need, int number) {
  const Rect shape{-2, -2, 5, 5};
  const auto center = clear_plot(land, land.regions, number, shape);
  if (!center) return false;
  Draft& draft = land.draft;
  const Point door = *center + south * 2;
  const auto wall = need == Need::machete ? island::foliage
                    : need == Need::bomb  ? island::cliff
                                          : island::ruin;
  draft.paint(Region(shape.moved(*center)), wall);
  draft.paint(Region(shape.moved(*center).grown(-1)), need == Need::bomb ? island::sand : island::flowers);
  if (need == Need::machete) {
    for (const Point corner : {Point{-2, -2}, Point{2, -2}, Point{-2, 2}, Point{2, 2}})
      draft.paint(*center + corner, corner.y < 0 ? island::tree : island::grass);
  } else {
    draft.paint(door, need == Need::bomb ? island::cracked_rock : island::path);
  }
  if (need == Need::key) draft.place("lock", door);
  if (claim_bone(land)) draft.place("bone", *center, "hidden bone");
  shelves_.push_back({need, *center + Point{-1, 0}});
  return true;
}

bool Hunt::build_cave(Land& land, const Hideout& hideout, int number, const std::vector<Region>& preferred) {
  const Rect shape{-1, -2, 3, 3};
  auto mouth = clear_plot(land, preferred, number, shape);
  if (!mouth) mouth = clear_plot(land, land.regions, number, shape);
  if (!mouth) return false;
  Draft& draft = land.draft;
  draft.paint(Region(shape.moved(*mouth)), island::cliff);
  draft.paint(*mouth, island::path);
  land.taken.set(foreground_of(*mouth + south), true);
  const CaveOptions options{.dark = hideout.dark,
                            .sealed = hideout.need == Need::bomb,
                            .bones = claim_bone(land),
                            .seed = static_cast<int64_t>(draft.stream("cave", number).next() >> 33)};
  Result<Map> inner = make_inner_map(draft.id(), draft.place("cave", *mouth),
                                     derived_id(draft.id(), "inner map", caves_), options);
  if (!inner) return false;
  inner->name = cat("Cave ", ++caves_);
  inner->recipe = {};
  draft.add_inner_map(std::move(*inner));
  return true;
}

void Hunt::sink_bone(Land& land, int number) {
  const Mask coastal = land.ground.grown(Reach::around);
  Mask offshore = coastal.grown(Reach::around) - coastal;
  offshore.clear_rim(1);
  Random random = land.draft.stream("sunken bone", number);
  const auto at = offshore.region().find(random, [&](Point cell) { return !land.taken.has(cell); });
  if (!at || !claim_bone(land)) return;
  put(land, "bone", *at, "sunken bone");
  note(Need::rod);
}

Status Hunt::build_hideouts(Land& land, const std::vector<Region>& cave_regions) {
  land.taken.set(foreground_of(land.start), true);
  const int extra = land.draft.setting("caves");
  for (int i = 0; i < extra; ++i) {
    if (!build_cave(land, {}, static_cast<int>(hideouts.size()) + i, cave_regions))
      return unmet("caves",
                   cat("there is no room for ", extra, "; ask for at most ", i, ", or make more land"));
  }
  const int complexity = land.draft.setting("complexity");
  for (int i = 0; i < static_cast<int>(hideouts.size()) && hideouts[i].complexity <= complexity; ++i) {
    const Hideout& hideout = hideouts[i];
    if (hideout.need == Need::rod) {
      sink_bone(land, i);
    } else if (hideout.cave ? build_cave(land, hideout, i, cave_regions) : build_pen(land, hideout.need, i)) {
      note(hideout.need);
    }
  }
  survey(land);
  return Done{};
}

/// Puts the item in the hardest hideout that needs less than it `opens`, or else in the open.
Status Hunt::hand_out(Land& land, std::string_view item, int count, Need opens, int number) {
  auto best = shelves_.end();
  for (auto shelf = shelves_.begin(); shelf != shelves_.end(); ++shelf) {
    if (shelf->need < opens && (best == shelves_.end() || shelf->need > best->need)) best = shelf;
  }
  std::optional<Point> at;
  if (best != shelves_.end()) {
    at = best->at;
    shelves_.erase(best);
  } else {
    at = find_showing_spot(land, land.regions, 4 + number, land.draft.stream(item, number));
  }
  if (!at)
    return unmet("complexity", cat("there is no room for the ", item, "; set it to 0, or make more land"));
  put_pickup(land, *at, item, count);
  return Done{};
}

Status Hunt::hand_out_items(Land& land) {
  put(land, "hero", land.start);
  const int complexity = land.draft.setting("complexity");

  const auto keys =
      complexity < locked_boat_complexity
          ? std::nullopt
          : find_showing_spot(land, std::span(land.regions).first(1), 0, land.draft.stream("boat keys"));
  Entity& boat = put(land, "boat", land.boat);
  if (keys) {
    set_field(boat.fields, "locked", true);
    put_pickup(land, *keys, "boat_keys");
  }

  // No bomb lies behind rubble and no key behind a lock, so the order in which they are spent is free.
  Status status = Done{};
  if (count_of(Need::machete) > 0) status = hand_out(land, "machete", 1, Need::machete);
  if (status && count_of(Need::bomb) > 0)
    status = hand_out(land, "bomb", 2 * count_of(Need::bomb) + 1, Need::bomb);
  for (int i = 0; status && i < count_of(Need::key); ++i) status = hand_out(land, "key", 1, Need::key, i);
  if (status && count_of(Need::rod) > 0) status = hand_out(land, "rod", 1, Need::rod);
  if (!status || complexity == 0) return status;

  std::string welcome = "Old bones lie buried here. Wave the wand and follow the rainbow's curve.";
  if (keys) welcome += " The boat's keys are somewhere close by.";
  if (count_of(Need::rod) > 0) welcome += " Not every bone lies on land.";
  stand_sign_near(land, land.start, std::move(welcome));
  add_extras(land, complexity);
  return Done{};
}

}  // namespace skerry::gen
