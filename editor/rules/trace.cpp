#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {

void Trace::record(const World& world, const Play& play, int64_t tick) {
  ticks = tick;
  won = play.won();
  const Camera camera = play.camera();
  if (steps.empty() || steps.back().map != camera.map) {
    const Map* map = find_by_id(world.maps, camera.map);
    if (!map) return;
    cell_size_ = map->cell_size;
  }
  const Point cell = cell_at(camera.hero, cell_size_);
  if (steps.empty() || steps.back().map != camera.map || cell != cell_)
    steps.push_back({tick, camera.map, cell});
  cell_ = cell;
  const std::optional<Deed> deed = play.deed();
  // Leaning on a wall is one bump, however long it lasts.
  if (!deed ||
      (deed->kind == Deed::bump && steps.back().deed == Deed::bump && steps.back().cell == deed->cell))
    return;
  steps.push_back({tick, camera.map, deed->cell, deed->kind});
}

std::string Trace::ending() const {
  if (won) return "";
  const auto finds =
      std::count_if(steps.begin(), steps.end(), [](const Step& step) { return step.deed == Deed::find; });
  return cat("at ", cell_.x, ",", cell_.y, " with ", counted(finds, "find"));
}

Start start_of(Id map, const Replay& replay) {
  Start start{.map = map, .hero = replay.start, .skip_title = true};
  const auto held = [](int at) { return std::clamp(at, -limits::coordinate, limits::coordinate); };
  if (const auto* cell = field_as<Point>(replay.start, "cell")) start.cell = {held(cell->x), held(cell->y)};
  std::erase_if(start.hero, [](const Field& field) { return field.name == "cell"; });
  return start;
}

Result<Replay> record_replay(const World& world, const Start& start, std::string inputs,
                             const Budget& budget) {
  Replay replay{.inputs = std::move(inputs), .start = start.hero};
  if (start.cell) set_field(replay.start, "cell", *start.cell);
  const Result<Trace> trace = trace_replay(world, start.map, replay, budget);
  if (!trace) return trace.error();
  if (trace->cut_short) return failure("the run was too long to play again");
  replay.ending = trace->ending();
  return replay;
}

Result<Trace> trace_replay(const World& world, Id map, const Replay& replay, const Budget& budget) {
  const Result<Recording> recording = parse_recording(replay.inputs);
  if (!recording) return recording.error();
  Result<Game> game = Game::start(world, start_of(map, replay));
  if (!game) return game.error();
  Trace trace;
  trace.record(world, game->play(), 0);
  for (const Recording::Hold& hold : recording->holds) {
    for (int tick = 0; tick < hold.ticks && !trace.won && !trace.cut_short; ++tick) {
      game->tick(hold.input);
      trace.record(world, game->play(), game->ticks());
      trace.cut_short = !trace.won && game->ticks() % 256 == 0 && budget.spent();
    }
  }
  trace.hash = game->hash();
  return trace;
}

std::optional<Trace::Step> find_departure(const Trace& now, const Trace& before) {
  const auto [ours, theirs] =
      std::mismatch(now.steps.begin(), now.steps.end(), before.steps.begin(), before.steps.end());
  if (ours != now.steps.end() && (theirs == before.steps.end() || ours->tick <= theirs->tick || ours->deed))
    return *ours;
  // What should have happened next did not.
  if (theirs != before.steps.end()) return *theirs;
  return std::nullopt;
}

std::optional<Trace::Step> find_trouble(const Trace& trace) {
  if (trace.steps.empty()) return std::nullopt;
  const Trace::Step* trouble = &trace.steps.back();
  for (auto step = trace.steps.rbegin(); step != trace.steps.rend() && step->deed != Deed::find; ++step) {
    if (step->deed) trouble = &*step;
  }
  return *trouble;
}

}  // namespace skerry
