// What the tools show over the map: rainbows, needles, finds and bubbles.

#include <cmath>

#include "runtime/rules/treasure/stage.hpp"

namespace skerry::treasure {
namespace {

constexpr int second = ticks_per_second;

/// Full for half a second, and gone after one.
int fading_alpha(int age) { return std::min(255, 255 * (second - age) / (second / 2)); }

Vec2 between(Point from, Point to) {
  return {static_cast<double>(to.x) - from.x, static_cast<double>(to.y) - from.y};
}
double length(Vec2 vector) { return std::sqrt(vector.x * vector.x + vector.y * vector.y); }
Point rounded(Vec2 vector) {
  return {static_cast<int>(std::lround(vector.x)), static_cast<int>(std::lround(vector.y))};
}

void draw_rainbow(const Stage& stage) {
  const int age = stage.age(Flash::rainbow);
  if (age >= second) return;
  const Flash& flash = stage.run.flashes[Flash::rainbow];
  const Point center = stage.on_frame(flash.to);
  const Vec2 spoke = between(center, stage.on_frame(flash.from));
  const double radius = length(spoke);
  const double band = stage.run.hunt->world.tile_size / 8.0;
  const double least_cosine = std::cos((age + 1.0) / second);
  for (int y = 0; y < stage.frame.size.height; y += stage.dot) {
    for (int x = 0; x < stage.frame.size.width; x += stage.dot) {
      const Vec2 ray = between(center, {x, y});
      const double distance = length(ray);
      const double index = (distance - radius) / band + rainbow_bands.size() / 2.0;
      if (index < 0 || index >= rainbow_bands.size()) continue;
      if (ray.x * spoke.x + ray.y * spoke.y < least_cosine * distance * radius) continue;
      fill_rect(stage.frame, {x, y, stage.dot, stage.dot},
                faded(rainbow_bands[static_cast<size_t>(index)], fading_alpha(age) * 7 / 8));
    }
  }
}

/// An arrowhead `cells` from the hero that points at a spot.
void draw_needle(const Stage& stage, Spot target, double cells, Color color) {
  const Spot hero = stage.run.hero;
  const Size cell = stage.run.site().map->cell_size;
  const Vec2 way{static_cast<double>(target.x - hero.x) * cell.width,
                 static_cast<double>(target.y - hero.y) * cell.height};
  if (length(way) == 0) return;
  const Vec2 forward = way * (1 / length(way));
  const Point middle = stage.on_frame(hero) + rounded(forward * (cells * stage.run.hunt->world.tile_size));
  for (int y = -8; y <= 8; ++y) {
    for (int x = -8; x <= 8; ++x) {
      const double along = x * forward.x + y * forward.y;
      const double across = std::abs(x * forward.y - y * forward.x);
      const double inset = std::min((6.5 - along) * 0.42 - across * 0.9, along + 3.5 + across * 0.4);
      if (inset >= 0) stage.draw_dot(middle + Point{x, y} * stage.dot, 1, inset < 1 ? paper : color);
    }
  }
}

void draw_fishing_line(const Stage& stage) {
  const Run& run = stage.run;
  const Point hand = stage.on_frame(run.hero) - Point{0, 2 * stage.dot};
  const Point tip = hand + Point{run.facing.x * 9 + run.facing.y * 5, run.facing.y * 3 - 9} * stage.dot;
  const bool open_water = run.ground().footing(run.ahead()) == Footing::water;
  const Point water = stage.on_frame(Spot::center_of(open_water ? run.ahead() : run.hero.cell()));
  draw_line(stage.frame, hand, tip, rgb(0x985A36), stage.dot);
  draw_line(stage.frame, tip, water, faded(paper, 200), stage.dot);
  stage.draw_centered(stage.sprite("ripple", flip_none, cast_ticks - run.pause), water);
  stage.draw_centered(stage.sprite("bobber"), water);
}

/// A find leaps out of the ground among sparkles.
void draw_find(const Stage& stage, Flash::Kind kind, std::string_view sprite) {
  const int age = stage.age(kind);
  if (age >= second) return;
  const int rise = std::min(age, 20);
  const Point at = stage.on_frame(stage.run.flashes[kind].to) - Point{0, rise * (40 - rise) / 20 * stage.dot};
  const Color tint = faded(white, 2 * fading_alpha(age));
  stage.draw_centered(stage.sprite(sprite), at, tint);
  for (int i = 0; i < 5; ++i) {
    const double angle = i * 1.257 + age * 0.05;
    const Point offset = rounded(Vec2{std::cos(angle), std::sin(angle)} * ((6 + age / 5.0) * stage.dot));
    stage.draw_centered(stage.sprite("sparkle", flip_none, age + 5 * i), at + offset, tint);
  }
}

void draw_thrown_sand(const Stage& stage) {
  const int age = stage.age(Flash::swing);
  if (age >= 18) return;
  const Point hole = stage.on_frame(stage.run.flashes[Flash::swing].to);
  for (int i = -3; i <= 3; ++i) {
    const int height = age * (18 - age) * (8 - std::abs(i)) / 64;
    stage.draw_dot(hole + Point{i * age / 5, -height} * stage.dot, 1 + std::abs(i) % 2, rgb(0xB98A56));
  }
}

void draw_tool_flashes(const Stage& stage) {
  const Run& run = stage.run;
  const auto show = [&](Flash::Kind kind, std::string_view name, int ticks, int flips) {
    if (stage.age(kind) < ticks)
      stage.draw_centered(stage.sprite(name, flips, stage.age(kind)), stage.on_frame(run.flashes[kind].to));
  };
  const int turned = run.facing.y == 0 ? flip_none : flip_diagonal;
  show(Flash::slash, "slash", 10,
       turned | (run.facing.x < 0 ? flip_horizontal : 0) | (run.facing.y < 0 ? flip_vertical : 0));
  show(Flash::blast, "blast", 20, flip_none);
  draw_thrown_sand(stage);
  if (const int age = stage.age(Flash::tug); age < second) {
    // The rod knows only the four directions.
    const Spot to = run.flashes[Flash::tug].to;
    const bool across = std::abs(to.x - run.hero.x) > std::abs(to.y - run.hero.y);
    draw_needle(stage, across ? Spot{to.x, run.hero.y} : Spot{run.hero.x, to.y}, 1 + age / 6 % 2 * 0.2,
                rgb(0x2884C7));
  }
  if (const int age = stage.age(Flash::ping); age < 5) {
    const Point above = stage.on_frame(run.hero) - Point{0, 17 * stage.dot};
    stage.draw_centered(stage.sprite("sparkle", flip_none, 5), above,
                        run.tool == Item::geiger ? rgb(0x78FF5A) : white);
  }
}

void draw_bubbles(const Stage& stage) {
  constexpr std::array<std::string_view, 3> names{"bubble-nothing", "bubble-near", "bubble-fail"};
  for (const Flash::Kind kind : {Flash::nothing, Flash::near, Flash::fail}) {
    const int age = stage.age(kind);
    const Point above = stage.on_frame(stage.run.hero) - Point{0, (16 + std::min(age, 3)) * stage.dot};
    if (age < second) stage.draw_centered(stage.sprite(names[kind]), above, faded(white, fading_alpha(age)));
  }
}

}  // namespace

void draw_clues(const Stage& stage) {
  const Run& run = stage.run;
  if (run.holds(Item::shovel) && !run.afloat()) {
    // Two greens, so that it shows on grass as well as on sand.
    const Rect target = stage.on_frame(dig_target(run));
    outline_rect(stage.frame, target, rgb(0x14692E, 220), stage.dot);
    outline_rect(stage.frame, target.grown(-stage.dot), rgb(0xA8FF78, 150), stage.dot);
  }
  draw_rainbow(stage);
  if (run.afloat() && run.inventory.has(Item::compass)) {
    if (const Thing* quarry = nearest_quarry(run, true))
      draw_needle(stage, Spot::center_of(quarry->cell), 1.25, crimson);
  }
  if (run.fishing) draw_fishing_line(stage);
  draw_tool_flashes(stage);
  draw_find(stage, Flash::bone, "bone");
  draw_find(stage, Flash::bonus, sprite_name("treasure", bonuses[run.flashes[Flash::bonus].variety].name));
  draw_bubbles(stage);
}

}  // namespace skerry::treasure
