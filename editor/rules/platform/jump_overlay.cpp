#include "editor/rules/platform/platform_tools.hpp"
#include "runtime/render/panel.hpp"

namespace skerry::platform {
namespace {

constexpr int longest_flight = 72;
/// Cells from the cursor that so many ticks can touch.
constexpr int flight_reach = longest_flight / side + 3;

/// One way to jump. Times are in ticks.
struct Leap {
  int way = 1;
  int run_up = 0;
  int held = longest_flight;
  int steer_from = 0;
  int steer_for = longest_flight;
};

enum Touch : uint8_t { untouched, passed, landed, killed };

/// Jumps in many ways with the real rules, from a cell that is taken to have ground under it.
class JumpSurvey {
 public:
  JumpSurvey(const World& world, const Map& map, Point cell)
      : cell_size_(map.cell_size),
        cell_(cell),
        room_(read_room(world, map, Rect::at(cell, {1, 1}).grown(flight_reach))),
        touches_(room_.blocks.bounds()) {}

  std::vector<Mark> marks() {
    if (is_solid({}, room_, cell_) || room_.at(cell_) == Block::spikes) return {};
    std::vector<Mark> arcs;
    for (const int way : {-1, 1}) {
      const int run_up = is_ledge(way) ? side : 0;
      for (const int held : {0, 2, 5, longest_flight}) {
        for (const int steer_from : {0, 10}) {
          for (int steer_for = 0; steer_for <= 56; steer_for += 7) fly({way, 0, held, steer_from, steer_for});
        }
        fly({way, run_up, held}, held == longest_flight ? &arcs : nullptr);
      }
    }
    std::vector<Mark> marks = cell_marks();
    marks.insert(marks.end(), arcs.begin(), arcs.end());
    return marks;
  }

 private:
  bool is_ledge(int way) const {
    const auto solid = [&](Point step) { return is_solid({}, room_, cell_ + step); };
    return solid({0, 1}) && !solid({way, 1}) && !solid({way, 0});
  }
  Vec2 in_map(Point at) const {
    return {1.0 * at.x * cell_size_.width / side, 1.0 * at.y * cell_size_.height / side};
  }
  void touch(Point cell, Touch how) { touches_.set(cell, std::max(touches_.get(cell), Cell{how})); }

  void fly(const Leap& leap, std::vector<Mark>* arc = nullptr) {
    Run run{.cats = {Cat{.at = cell_ * side, .last_cell = cell_, .curve = 0, .grounded = true}}};
    const int steer = leap.way < 0 ? button_left : button_right;
    for (int tick = -leap.run_up; tick < longest_flight; ++tick) {
      const Point from = run.cats.front().center();
      const bool steers = tick < 0 || (tick >= leap.steer_from && tick < leap.steer_from + leap.steer_for);
      advance(run, room_, (steers ? steer : 0) | (tick >= 0 && tick < leap.held ? button_jump : 0));
      if (run.cats.empty()) return touch(run.event_cell, run.won ? landed : killed);
      const Cat& cat = run.cats.front();
      if (arc) arc->push_back({Mark::line, in_map(from), in_map(cat.center()), palette::gold});
      touch(cat.cell(), passed);
      if (tick < 0 || !cat.grounded) continue;
      // A cat can stand with only a pixel on a ledge.
      for (const int x : {0, side - 1}) {
        const Point foot = cell_holding(cat.at + Point{x, 0});
        if (is_solid(run, room_, foot + Point{0, 1}) && !is_solid(run, room_, foot)) touch(foot, landed);
      }
      if (leap.held > 0 || !steers || cat.cell() != cell_) return;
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
