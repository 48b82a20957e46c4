#pragma once

#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/rules/search.hpp"
#include "runtime/game/play.hpp"

/// What the editor knows of every rule set. All of it may run on any thread, on a copy of the world.
namespace skerry {

enum class Severity : uint8_t { warning, error };

struct Finding {
  Severity severity = Severity::error;
  std::string code;     ///< Never changes, as "boat-on-land".
  std::string message;  ///< What is wrong and what to do about it.
  Id map;
  std::optional<Point> cell;
  Id entity;
  std::string inputs;  ///< A run that shows it, to watch.

  bool operator==(const Finding&) const = default;
};

/// Where a run went and what it did there.
struct Trace {
  struct Step {
    int64_t tick = 0;
    Id map;
    Point cell;
    std::optional<Deed::Kind> deed;  ///< Absent where the hero entered the cell.

    bool operator==(const Step&) const = default;
  };
  std::vector<Step> steps;
  int64_t ticks = 0;
  bool won = false;
  bool cut_short = false;  ///< The budget ended before the inputs did.
  std::string hash;

  /// As `Replay::ending` has it.
  std::string ending() const;
  /// Notes what the latest tick of a run did. The editor can also call it while the designer plays.
  void record(const World& world, const Play& play, int64_t tick);

 private:
  Point cell_;      ///< The hero's, at the last tick.
  Size cell_size_;  ///< Of the map of the last step.
};

/// Plays inputs from the map's first tick, until they end or win.
Result<Trace> trace_replay(const World& world, Id map, const Replay& replay, const Budget& budget = {});
Start start_of(Id map, const Replay& replay);
/// A replay, with no name, that expects whatever the inputs now lead to.
Result<Replay> record_replay(const World& world, const Start& start, std::string inputs,
                             const Budget& budget = {});
/// The first step at which a run differs from the same inputs' run before an edit.
std::optional<Trace::Step> find_departure(const Trace& now, const Trace& before);
/// With no earlier run to compare: the first thing to go wrong after the last find, or else the last step.
std::optional<Trace::Step> find_trouble(const Trace& trace);

struct ReplayResult {
  Id map;
  std::string name;
  bool won = false;
  bool cut_short = false;
  int64_t ticks = 0;
  std::string hash;
  bool holds = false;                  ///< Whether it ends as it did when it was saved.
  std::optional<Trace::Step> trouble;  ///< Of one that does not hold.
};

/// What the hero can get to, and with what.
struct Reach {
  struct OnMap {
    Id map;
    Grid stages;  ///< A cell's `bits` are 0 if it is out of reach, and else one more than its stage.
  };
  std::vector<std::string> labels;  ///< Of each stage, as "on foot" or "with the machete".
  std::vector<OnMap> maps;
};

struct Report {
  std::vector<Finding> findings;  ///< Errors first.
  std::vector<ReplayResult> replays;
  /// For the game that starts on the first map; of a game of levels, for the first that is not solved. If the
  /// solver runs out of time, a saved replay that wins stands in.
  Solution solution;
  std::map<Id, Solution> levels;  ///< For each map that is a game in itself.
  /// False if the budget ended before everything was checked.
  bool complete = true;

  bool has_errors() const { return !findings.empty() && findings.front().severity == Severity::error; }
};

/// Something for the editor to draw over a map, in map pixels.
struct Mark {
  enum Kind : uint8_t { line, box, area, label };
  Kind kind = line;
  Vec2 from;
  Vec2 to;
  Color color = white;
  std::string text;  ///< Of a label, which hangs from `from`.
};

/// A file format of the game that a rule set is modelled on.
struct GameFormat {
  std::string_view name;
  std::string_view extension;
  /// `title` is the file's name, less its extension.
  Result<World> (*read)(std::string_view bytes, std::string_view title, const World* library);
  /// Given all the maps of the rule set if the format holds `many` and no map was chosen, and otherwise one.
  Result<std::string> (*write)(const World& world, std::span<const Map* const> maps);
  bool many = false;
  /// Tells the format from others, in pasted text and in files whose extension it shares.
  bool (*recognizes)(std::string_view text) = nullptr;
};

/// A rule set's half in the editor.
struct RuleTools {
  std::string_view name;
  Result<World> (*starter)(const World* library);
  Solution (*solve)(const World& world, Id map, const Budget& budget);
  /// Solves the game that starts on `map` and adds its findings. Adds each map that is part of it to
  /// `covered`.
  Solution (*check)(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
                    std::vector<Id>& covered);
  Reach (*reach)(const World& world, Id map, const Budget& budget);
  std::vector<FieldDefinition> (*map_fields)();
  std::vector<FieldDefinition> (*start_fields)(const World& world);
  /// A map to add to a world, which can be won as it is. Its ids derive from `id`.
  Map (*new_map)(const World& world, Id id) = nullptr;
  /// Called for each frame of editing, so it must be quick. `cursor` is absent while off the map.
  std::vector<Mark> (*overlay)(const World& world, const Map& map, std::optional<Vec2> cursor) = nullptr;
  std::span<const GameFormat> formats;
};

std::span<const RuleTools> rule_tools();
Result<const RuleTools*> find_rule_tools(std::string_view rules);

/// A small world that can be played and won as it is.
Result<World> starter_world(std::string_view rules);
/// Checks the game that starts on the first map, each map that is no part of it, and all saved replays. Of
/// levels, the `urgent` one gets its time first.
Report check_world(const World& world, Budget budget = {}, Id urgent = {});
/// Solves the game that starts on `map`, or on the first map if that is absent.
Solution solve_map(const World& world, Id map = {}, const Budget& budget = {});
/// What to tell a designer who ships a world that a quick search proves cannot be won.
std::optional<std::string> unwinnable_note(const World& world, Id map = {});
/// The reach of the game that starts on `map`, caves included. Empty if it cannot start or time runs out.
Reach find_reach(const World& world, Id map = {}, const Budget& budget = {});

/// The fields of a `Map` that mean something to a rule set.
std::vector<FieldDefinition> map_fields(std::string_view rules);
/// The fields that `Start::hero` can set, such as the inventory, with the values that the world starts with.
std::vector<FieldDefinition> start_fields(const World& world, std::string_view rules);

}  // namespace skerry
