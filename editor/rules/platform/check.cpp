#include "editor/rules/platform/platform_tools.hpp"
#include "editor/rules/platform/solver.hpp"
#include "shared/base/text.hpp"

namespace skerry::platform {
namespace {

class RoomCheck {
 public:
  RoomCheck(const World& world, const Map& map, const Budget& budget, std::vector<Finding>& findings)
      : world_(world), map_(map), room_(read_room(world, map)), venue_{room_, budget}, findings_(findings) {}

  Solution run() {
    check_gates();
    check_spikes();
    if (!room_.last_door)
      add(Severity::error, "no-door", "The level has no door. Paint one for the cat to reach.");
    if (!check_spawns())
      return {.status = SolveStatus::unsolvable, .reason = starting_room(world_, map_).error().cause};
    const Replay* proof = winning_replay();
    Solution solution = solve_room(world_, map_.id, venue_, proof ? quick_work : INT64_MAX);
    if (solution.status == SolveStatus::solved) {
      check_shortcuts(solution.inputs);
    } else if (proof) {
      solution = {SolveStatus::solved, proof->inputs};
    } else if (room_.last_door) {
      explain(solution);
    }
    return solution;
  }

 private:
  void add(Severity severity, std::string_view code, std::string message, std::optional<Point> cell = {},
           std::string inputs = {}) {
    findings_.push_back(
        {severity, std::string(code), std::move(message), map_.id, cell, {}, std::move(inputs)});
  }
  bool has(Block block) const { return venue_.contents.has(block); }
  std::optional<Point> first(Block block) const {
    std::optional<Point> found;
    for_each_cell(room_, block, [&](Point cell) { return !(found = cell); });
    return found;
  }

  /// Returns whether the level can start.
  bool check_spawns() {
    if (room_.spawns.empty()) {
      add(Severity::error, "no-spawn", "The level has no spawn. Paint one where the cat should start.");
      return false;
    }
    if (room_.spawns.size() > most_spawns) {
      add(Severity::error, "too-many-spawns", cat("A level can have ", most_spawns, " spawns. Erase some."),
          room_.spawns.back());
      return false;
    }
    for (const Point spawn : room_.spawns) {
      if (!is_solid({}, room_, spawn) && room_.at(spawn) != Block::spikes) continue;
      add(Severity::warning, "spawn-blocked",
          cat("The hero at ", spawn.x, ",", spawn.y, " starts inside something solid or sharp. Move it."),
          spawn);
    }
    return true;
  }

  void check_gates() {
    if (has(Block::gate) && !has(Block::lever)) {
      add(Severity::warning, "gate-without-switch",
          "No switch opens this gate. Paint one, or make the gate a wall.", first(Block::gate));
    }
    if (has(Block::lever) && !has(Block::gate)) {
      add(Severity::warning, "switch-without-gate",
          "This switch has no gate to open. Paint one, or erase the switch.", first(Block::lever));
    }
  }

  void check_spikes() {
    constexpr int most = 20;
    int count = 0;
    for_each_cell(room_, Block::spikes, [&](Point cell) {
      if (room_.spike_direction(cell, true) != Point{}) return true;
      add(Severity::warning, "spikes-loose",
          cat("The spikes at ", cell.x, ",", cell.y,
              " have no wall behind them with open space in front, so Nine Lives could not draw this map. "
              "Move them against a wall.",
              ++count == most ? " Any more like them are not listed." : ""),
          cell);
      return count < most;
    });
  }

  const Replay* winning_replay() const {
    for (const Replay& replay : map_.replays) {
      if (replay.start.empty() &&
          confirm(world_, map_.id, replay.inputs, false, venue_.budget).status == SolveStatus::solved)
        return &replay;
    }
    return nullptr;
  }

  void check_shortcuts(const std::string& inputs) {
    const Result<Recording> recording = parse_recording(inputs);
    Run run;
    load(run, room_);
    unsigned events = 0;
    for (const auto& [input, ticks] : recording->holds) {
      for (int tick = 0; tick < ticks; ++tick) {
        advance(run, room_, input.buttons);
        events |= run.events;
      }
    }
    if (has(Block::gate) && has(Block::lever) && !(events & event_flip)) {
      add(Severity::warning, "switch-not-needed",
          "The level can be won without a switch. Watch how, and close that way if you did not mean it.",
          first(Block::lever), inputs);
    }
    if (has(Block::burnable) && !(events & event_burn)) {
      add(Severity::warning, "fire-not-needed",
          "The level can be won without fire. Watch how, and close that way if you did not mean it.",
          first(Block::burnable), inputs);
    }
  }

  void explain(const Solution& solution) {
    if (venue_.distances.walled_in()) {
      add(Severity::error, "door-walled-in",
          "Walls or closed gates lie between every spawn and this door. Open a way, or put a switch within "
          "reach.",
          room_.last_door);
    } else if (solution.status == SolveStatus::unsolvable) {
      add(Severity::error, "door-unreachable",
          "The cat cannot get to this door. It climbs 2 cells and clears a gap of 5; add a ledge, or spikes "
          "for a corpse to stand on.",
          room_.last_door);
    } else {
      add(Severity::warning, "win-not-found",
          "No way to this door was found, though there may be one. Win the level and save the replay to "
          "prove it.",
          room_.last_door);
    }
  }

  const World& world_;
  const Map& map_;
  Room room_;
  Venue venue_;
  std::vector<Finding>& findings_;
};

}  // namespace

Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  covered.push_back(map);
  return RoomCheck(world, *find_by_id(world.maps, map), budget, findings).run();
}

}  // namespace skerry::platform
