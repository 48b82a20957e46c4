#include "editor/rules/platform/life.hpp"
#include "editor/rules/platform/platform_tools.hpp"
#include "editor/rules/search_best_first.hpp"
#include "runtime/render/panel.hpp"

namespace skerry::platform {
namespace {

constexpr int longest_flight = 72;
constexpr int flight_stride = 4;
/// Cells from the cursor that so many ticks can touch.
constexpr int flight_reach = longest_flight / side + 3;

enum Touch : uint8_t { untouched, passed, landed, killed };

/// Jumps in every way with the real rules, from a cell that is taken to have ground under it.
class JumpSurvey {
 public:
  JumpSurvey(const World& world, const Map& map, Point cell)
      : cell_size_(map.cell_size),
        cell_(cell),
        room_(read_room(world, map, Rect::at(cell, {1, 1}).grown(flight_reach))),
        touches_(room_.blocks.bounds()) {}

  std::vector<Mark> marks() {
    if (is_solid({}, room_, cell_) || room_.at(cell_) == Block::spikes) return {};
    spread({take_off(-1), take_off(0), take_off(1)});
    std::vector<Mark> marks = cell_marks();
    for (const int way : {-1, 1}) add_arc(way, marks);
    return marks;
  }

 private:
  /// At a ledge, a cat can still jump on the tick after it has walked off.
  Cat take_off(int way) const {
    const auto solid = [&](Point step) { return is_solid({}, room_, cell_ + step); };
    const bool ledge = solid({0, 1}) && !solid({way, 1}) && room_.at(cell_ + Point{way, 0}) == Block::empty;
    return {.at = (cell_ + Point{ledge ? way : 0, 0}) * side, .curve = 0, .grounded = true};
  }
  Vec2 in_map(Point at) const {
    return {1.0 * at.x * cell_size_.width / side, 1.0 * at.y * cell_size_.height / side};
  }
  void touch(Point cell, Touch how) { touches_.set(cell, std::max(touches_.get(cell), Cell{how})); }

  /// Notes where the cat is, and returns whether it is still in the air.
  bool flies_on(const Run& run) {
    if (run.cats.empty()) {
      touch(run.event_cell, run.won ? landed : killed);
      return false;
    }
    const Cat& cat = run.cats.front();
    if (!cat.grounded) {
      touch(cat.cell(), passed);
      return true;
    }
    // A cat can stand with only a pixel on a ledge.
    for (const int x : {0, side - 1}) {
      const Point foot = cell_holding(cat.at + Point{x, 0});
      if (is_solid(run, room_, foot + Point{0, 1})) touch(foot, landed);
    }
    return false;
  }

  /// Holds the buttons for a stride. Returns the cat if it is still in the air.
  std::optional<Cat> fly(const Cat& cat, Buttons buttons) {
    Run run{.cats = {cat}};
    for (int tick = 0; tick < flight_stride; ++tick) {
      advance(run, room_, buttons);
      if (!flies_on(run)) return std::nullopt;
    }
    return run.cats.front();
  }

  void spread(std::vector<Cat> cats) {
    constexpr Buttons moves[] = {
        button_jump, button_jump | button_left, button_jump | button_right, 0, button_left, button_right};
    LowestCosts seen;
    for (int ticks = 0; ticks < longest_flight; ticks += flight_stride) {
      for (const Cat& cat : std::exchange(cats, {})) {
        for (const Buttons move : moves) {
          if ((move & button_jump) && cat.curve == 0 && !cat.grounded) continue;
          const std::optional<Cat> next = fly(cat, move);
          if (next && seen.lower(blurred(*next, flight_stride), 0)) cats.push_back(*next);
        }
      }
    }
  }

  void add_arc(int way, std::vector<Mark>& marks) const {
    Run run{.cats = {take_off(way)}};
    Point from = Cat{cell_ * side}.center();
    for (int tick = 0; tick < longest_flight && !run.cats.empty(); ++tick) {
      const Cat& cat = run.cats.front();
      marks.push_back(
          {Mark::line, in_map(std::exchange(from, cat.center())), in_map(cat.center()), palette::gold});
      if (tick > 0 && cat.grounded) return;
      advance(run, room_, button_jump | (way < 0 ? button_left : button_right));
    }
  }

  std::vector<Mark> cell_marks() const {
    constexpr std::array<Color, 4> colors{Color{}, faded(white, 60), rgb(0x5DFF6A, 110),
                                          faded(palette::crimson, 110)};
    std::vector<Mark> marks;
    for (int y = touches_.bounds().y; y < touches_.bounds().bottom(); ++y) {
      touches_.for_each_run(y, [&](int x, int length, Cell how) {
        if (how.bits == untouched) return;
        marks.push_back({Mark::area, in_map(Point{x, y} * side), in_map(Point{x + length, y + 1} * side),
                         colors[how.bits]});
      });
    }
    return marks;
  }

  Size cell_size_;
  Point cell_;
  Room room_;
  Grid touches_;
};

}  // namespace

std::vector<Mark> jump_overlay(const World& world, const Map& map, std::optional<Vec2> cursor) {
  if (!cursor || !map.bounds.contains(cell_at(*cursor, map.cell_size))) return {};
  return JumpSurvey(world, map, cell_at(*cursor, map.cell_size)).marks();
}

}  // namespace skerry::platform
