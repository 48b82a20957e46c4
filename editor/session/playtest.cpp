#include "editor/session/playtest.hpp"

#include <algorithm>

#include "editor/session/editor.hpp"
#include "shared/base/text.hpp"
#include "shared/world/ids.hpp"

namespace skerry {

Id game_start_for(const World& world, Id map) {
  const Map* own = find_by_id(world.maps, map);
  return own && !is_level(*own) && maps_reached_from(world, world.maps.front()->id).contains(map)
             ? world.maps.front()->id
             : map;
}

void Playtest::begin(const Start& start) {
  finish_gesture(editor_);
  Result<Game> game = Game::start(editor_.world(), start);
  if (!game) return editor_.warn(game.error());
  if (!active_) return_map_ = editor_.map_id();
  start_ = start;
  timeline_.emplace(editor_.world(), std::move(*game));
  seen_revision_ = editor_.document.revision();
  script_.clear();
  controls.release_all();
  synth_.set_song({});
  active_ = true;
  paused = false;
  // A game that is played by pointing takes the mouse, until the designer picks a tool.
  if (timeline_->game().play().handling().steering == Steering::direct) editor_.options.tool = Tool::steer;
  follow_hero();
}

void Playtest::start(std::optional<Point> cell) {
  begin({.map = cell ? editor_.map_id() : game_start_for(editor_.world(), editor_.map_id()),
         .cell = cell,
         .hero = inventory,
         .skip_title = true});
}

void Playtest::start_as_shipped() {
  const World& world = editor_.world();
  const bool reached =
      !world.maps.empty() && maps_reached_from(world, world.maps.front()->id).contains(editor_.map_id());
  begin({.map = reached ? world.maps.front()->id : editor_.map_id()});
}

void Playtest::watch(const Start& start, std::string_view inputs) {
  const Result<Recording> recording = parse_recording(inputs);
  if (!recording) return editor_.warn(recording.error());
  stop();
  begin(start);
  for (const auto& [input, ticks] : paced(*recording).holds) script_.insert(script_.end(), ticks, input);
}

void Playtest::restart() {
  std::vector<Input> script = script_;
  begin(Start(start_));
  script_ = std::move(script);
}

void Playtest::stop() {
  if (!std::exchange(active_, false)) return;
  cancel_gesture(editor_);
  synth_ = Synth(sample_rate, open_file_tape);
  if (editor_.options.tool == Tool::steer) editor_.options.tool = Tool::brush;
  if (find_by_id(editor_.world().maps, return_map_)) editor_.open_map(return_map_);
}

void Playtest::forget() {
  stop();
  timeline_.reset();
}

void Playtest::follow_hero() {
  const Id map = timeline_->game().play().camera().map;
  if (find_by_id(editor_.world().maps, map)) editor_.open_map(map);
}

bool Playtest::take_edits() {
  // After winding back, the run shows the world as it was, until it goes on or the designer edits.
  const bool edited =
      std::exchange(seen_revision_, editor_.document.revision()) != editor_.document.revision();
  if (!edited &&
      (paused || (same_assets(timeline_->world(), editor_.world()) && timeline_->world() == editor_.world())))
    return false;
  timeline_->edit(editor_.world());
  return true;
}

void Playtest::tick() {
  Input input = controls.take_input(aim_of(timeline_->world(), timeline_->game()));
  if (input != Input{}) script_.clear();
  if (watching()) input = script_[timeline_->now()];
  const Sounds sounds = timeline_->tick(input);
  sound_tick(synth_, timeline_->world(), timeline_->game(), sounds);
}

bool Playtest::update(double elapsed) {
  if (!active_) return false;
  const Commands commands = controls.take_commands();
  if (commands & command_pause) paused = !paused;
  if (commands & command_mute) editor_.settings.muted = !editor_.settings.muted;
  const bool edited = take_edits();
  for (int ticks = paused ? 0 : clock_.ticks_for(elapsed, speed); ticks > 0; --ticks) tick();
  if (timeline_->game().play().finished() && !paused) {
    stop();
    return true;
  }
  follow_hero();
  return !paused || edited || commands != 0;
}

void Playtest::step() {
  paused = false;
  take_edits();
  tick();
  paused = true;
}

void Playtest::seek(int64_t tick) {
  paused = true;
  timeline_->seek(tick);
  follow_hero();
}

void Playtest::save_replay() {
  if (!start_.skip_title)
    return editor_.warn(failure("a replay starts past the title screen, so record it with Play"));
  const std::string inputs = recording_text(timeline_->recording());
  editor_.jobs.start("Playing the run again", [this, world = editor_.world(), start = start_,
                                               inputs](const std::atomic<bool>& cancelled) {
    return [this, start, made = record_replay(world, start, inputs, Budget(600, &cancelled))] {
      if (!made) return editor_.warn(made.error());
      finish_gesture(editor_);
      Replay replay = *made;
      const bool saved = editor_.edit("Save replay", [&](World& edited) -> Status {
        Map* map = edit_by_id(edited.maps, start.map);
        if (!map) return failure("the map that the run began on is gone");
        replay.name = unused_name(replay.ending.empty() ? "Win" : "Run",
                                  [&](const std::string& name) { return has_name(map->replays, name); });
        map->replays.push_back(replay);
        return Done{};
      });
      if (saved)
        editor_.tell(cat("Saved \"", replay.name, "\". On the map as it is now, it ",
                         replay.ending.empty() ? "wins." : cat("ends ", replay.ending, ".")));
    };
  });
}

void Playtest::render_sound(std::span<float> out) {
  if (running()) synth_.render(out);
  if (!running() || editor_.settings.muted) std::fill(out.begin(), out.end(), 0.0F);
}

}  // namespace skerry
