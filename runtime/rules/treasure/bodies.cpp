// Things that move from cell to cell: patrols, chasers and whatever can be pushed.

#include <cstdlib>

#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {
namespace {

/// Two bodies touch when their middles are this near on both axes.
constexpr int64_t contact = unit * 7 / 10;
constexpr int64_t falling_step = unit / 5;

int sign_of(int64_t value) { return (value > 0) - (value < 0); }

bool is_within(Spot a, Spot b, int64_t distance) {
  return std::abs(a.x - b.x) < distance && std::abs(a.y - b.y) < distance;
}

const Thing& thing_of(const Run& run, const Body& body) { return run.site().things[body.thing]; }

bool is_solid(const Run& run, const Body& body) {
  return thing_of(run, body).has(Behavior::solid) && !run.ground().spent(body.thing);
}

bool is_vacant(const Run& run, Point cell) {
  return run.ground().footing(cell) == Footing::land && run.occupied.get(cell).empty();
}

bool would_crush(const Run& run, const Body& body, Point cell) {
  const Size half = run.half_size();
  const Spot middle = Spot::center_of(cell);
  return is_solid(run, body) && std::abs(middle.x - run.hero.x) < unit / 2 + half.width &&
         std::abs(middle.y - run.hero.y) < unit / 2 + half.height;
}

bool can_walk(const Run& run, const Body& body, Point step) {
  const Point cell = body.cell + step;
  if (step == Point{} || !is_vacant(run, cell) || would_crush(run, body, cell)) return false;
  return !run.site().side_view || (step.y == 0 && !is_vacant(run, cell + Point{0, 1}));
}

void set_off(Run& run, int index, Point step, int64_t speed) {
  Body& body = run.bodies[index];
  if (is_solid(run, body)) {
    run.occupied.set(body.cell, {});
    run.occupied.set(body.cell + step, Cell{static_cast<uint32_t>(index) + 1});
  }
  body.cell = body.cell + step;
  body.speed = static_cast<int>(speed);
  if (step.x != 0) body.heading = step.x;
}

Point chasing_step(const Run& run, const Body& body) {
  const Point gap = run.hero.cell() - body.cell;
  const Point across{sign_of(gap.x), 0};
  const Point down{0, sign_of(gap.y)};
  const bool wide = std::abs(gap.x) >= std::abs(gap.y);
  for (const Point step : {wide ? across : down, wide ? down : across}) {
    if (can_walk(run, body, step)) return step;
  }
  return {};
}

/// A path is followed through anything: out and back, or round if it ends where it begins.
Point patrolling_step(const Run& run, Body& body) {
  const std::vector<Point>& path = thing_of(run, body).path;
  if (path.empty()) {
    for (const Point step : {Point{body.heading, 0}, Point{-body.heading, 0}}) {
      if (can_walk(run, body, step)) return step;
    }
    return {};
  }
  const auto last = static_cast<int>(path.size()) - 1;
  const int legs = std::max(path.front() == path.back() ? last : 2 * last, 1);
  const auto stop = [&] { return path[body.leg <= last ? body.leg : 2 * last - body.leg]; };
  if (stop() == body.cell) body.leg = (body.leg + 1) % legs;
  const Point gap = stop() - body.cell;
  const Point step{sign_of(gap.x), sign_of(gap.y)};
  const bool held_up = would_crush(run, body, body.cell + step) ||
                       (is_solid(run, body) && !run.occupied.get(body.cell + step).empty());
  return held_up ? Point{} : step;
}

void choose_step(Run& run, int index) {
  Body& body = run.bodies[index];
  const Thing& thing = thing_of(run, body);
  const Point below = body.cell + Point{0, 1};
  if (run.site().side_view && thing.path.empty() && is_vacant(run, below) && !would_crush(run, body, below))
    return set_off(run, index, {0, 1}, falling_step);
  const bool chases = thing.has(Behavior::chase) &&
                      squared_distance(body.cell, run.hero.cell()) <= int64_t{thing.range} * thing.range;
  const Point step = chases                        ? chasing_step(run, body)
                     : thing.has(Behavior::patrol) ? patrolling_step(run, body)
                                                   : Point{};
  if (step != Point{}) set_off(run, index, step, thing.step);
}

}  // namespace

void note_bodies(Run& run) {
  run.occupied = Grid();
  if (!run.site().solid_movers) return;
  run.occupied = Grid(run.site().map->bounds);
  for (uint32_t index = 0; index < run.bodies.size(); ++index) {
    if (is_solid(run, run.bodies[index])) run.occupied.set(run.bodies[index].cell, Cell{index + 1});
  }
}

void place_bodies(Run& run) {
  run.bodies.clear();
  for (const int thing : run.site().movers) {
    const Point cell = run.site().things[thing].cell;
    run.bodies.push_back({thing, cell, Spot::center_of(cell)});
  }
  note_bodies(run);
}

void move_bodies(Run& run, Sounds& sounds) {
  for (int index = 0; index < std::ssize(run.bodies); ++index) {
    Body& body = run.bodies[index];
    if (run.ground().spent(body.thing)) continue;
    if (body.at_rest()) choose_step(run, index);
    const Spot goal = Spot::center_of(body.cell);
    const bool was_moving = !body.at_rest();
    body.spot.x += std::clamp<int64_t>(goal.x - body.spot.x, -body.speed, body.speed);
    body.spot.y += std::clamp<int64_t>(goal.y - body.spot.y, -body.speed, body.speed);
    if (was_moving && body.at_rest() && thing_of(run, body).has(Behavior::pushable)) {
      run.site().for_each_at(body.cell, [&](int under, const Thing&) {
        if (!run.ground().spent(under)) fire(run, under, Trigger::touched, sounds);
      });
    }
    if (is_within(body.spot, run.hero, contact)) touch(run, body.thing, sounds);
  }
}

void push_body(Run& run, Point cell, Point step, Sounds& sounds) {
  const auto index = static_cast<int>(run.occupied.get(cell).bits) - 1;
  if (index < 0) return;
  const Body& body = run.bodies[index];
  touch(run, body.thing, sounds);
  if (!thing_of(run, body).has(Behavior::pushable) || !body.at_rest() ||
      (run.site().side_view && step.y != 0) || !is_vacant(run, cell + step))
    return;
  set_off(run, index, step, run.hunt->walking_step);
  sounds.push_back("land"_id);
}

}  // namespace skerry::treasure
