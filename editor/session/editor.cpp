#include "editor/session/editor.hpp"

#include <algorithm>
#include <random>

#include "editor/document/art/tile_edits.hpp"
#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/session/patterns/pattern_actions.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/looks.hpp"
#include "shared/world/island.hpp"

namespace skerry {
namespace {

/// A tile that shows up well when painted: sand on a built-in map, and otherwise one from its middle.
Stamp first_stamp(const World& world, const Map& map) {
  const int lowest = lowest_tile_layer(map);
  const Cell middle =
      lowest < 0 ? Cell{} : map.layers[lowest]->cells.get(map.layers[lowest]->cells.bounds().center());
  const Tileset* tileset =
      map.tilesets.empty() ? nullptr : find_tileset(world, map.tilesets[std::max(middle.slot(), 0)]);
  const std::vector<int> offered =
      tileset && middle.empty() ? tile_ids(*tileset, false) : std::vector{middle.tile()};
  if (!tileset || tileset->id == island::tileset || offered.empty() ||
      !tile_pixels(*tileset, offered.front()).image)
    return stamp_of({island::tileset, island::sand});
  return stamp_of({tileset->id, offered.front()});
}

}  // namespace

Editor::Editor(Host machine, Settings preferences, std::optional<uint64_t> seed)
    : host(std::move(machine)),
      settings(std::move(preferences)),
      jobs(host.wake),
      ids_(seed.value_or(uint64_t{std::random_device()()} << 32 | std::random_device()())) {}

void Editor::show_world(World world) {
  cancel_gesture(*this);
  playtest.forget();
  tuning.forget();
  checking.forget();
  weighing.forget();
  document = Document(std::move(world));
  viewpoints_.clear();
  floating.reset();
  options.paint.terrain = {};
  map_ = {};
  dialog = Dialog::none;
  open_map(this->world().maps.empty() ? Id{} : this->world().maps.front()->id);
  sound.forget();
  use_tool(Tool::brush);
  wanted_tab = map() && !map()->recipe.generator.empty() ? Tab::generator : Tab::inspector;
  if (map()) options.paint.stamp = first_stamp(this->world(), *map());
  choose_layer(layer_);
}

bool Editor::update(double seconds) {
  const double elapsed = seconds - std::exchange(now_, seconds);
  bool changed = jobs.poll();
  if (std::exchange(seen_revision_, document.revision()) != document.revision()) {
    drop_stale_choices();
    flagged_cell.reset();
  }
  changed = std::erase_if(notices, [&](const Notice& notice) { return notice.until <= now_; }) > 0 || changed;
  filing.update();
  changed = launch.update() || changed;
  checking.update();
  weighing.update();
  tuning.update();
  return playtest.update(elapsed) || changed;
}

void Editor::settle() {
  do {
    jobs.drain();
    update(now_);
    checking.hurry();
  } while (!jobs.idle());
}

void Editor::cancel_job(Jobs::Ticket job) {
  jobs.cancel(job);
  if (tuning.runs(job)) tuning.forget();
}

double Editor::quiet_seconds() const {
  if (playtest.running()) return 0;
  double next = std::min({filing.next_due(), checking.next_due(), launch.next_due(), weighing.next_due()});
  for (const Notice& notice : notices) next = std::min(next, notice.until);
  return std::max(next - now_, 0.01);
}

void Editor::drop_stale_choices() {
  if (!map()) choose_map(world().maps.empty() ? Id{} : world().maps.front()->id);
  if (!map()) return;
  if (!layer() && !map()->layers.empty())
    choose_layer(tile_layer() ? tile_layer()->id : map()->layers.back()->id);
  if (!tile_layer() || selection.cells.bounds() != tile_layer()->cells.bounds()) selection.cells = {};
  if (selection.entities.empty() || gesture) return;
  std::vector<Id> present;
  for (const auto& holder : map()->layers) {
    if (layer_style(*map(), *holder).locked) continue;
    for (const auto& entity : holder->entities) {
      if (selection.entities.contains(entity->id)) present.push_back(entity->id);
    }
  }
  if (present.size() != selection.entities.size()) selection.entities = std::move(present);
}

const Layer* Editor::tile_layer() const {
  if (!map()) return nullptr;
  if (const Layer* last = find_by_id(map()->layers, tile_layer_)) return last;
  if (const Layer* guide = ruled_guide(*map())) return guide;
  const int lowest = lowest_tile_layer(*map());
  return lowest < 0 ? nullptr : map()->layers[lowest].get();
}

Point Editor::cell_under(Vec2 at) const {
  const Layer* layer = tile_layer();
  return layer ? cell_at(at - layer_style(*map(), *layer).offset, layer_cell_size(*map(), *layer))
               : cell_at(at, map()->cell_size);
}

const Entity* Editor::only_selected() const {
  return map() && selection.entities.size() == 1 ? find_entity(*map(), *selection.entities.begin()) : nullptr;
}

void Editor::open_map(Id id) {
  world_view = false;
  choose_map(id);
}

void Editor::choose_map(Id id) {
  if (id == map_) return;
  finish_gesture(*this);
  leave_tool(*this);
  const Map* left = map();
  map_ = id;
  // Tiles for other rules would mean nothing here.
  if (left && map() && left->rules != map()->rules) options.paint.stamp = first_stamp(world(), *map());
  layer_ = tile_layer_ = {};
  select({});
  flagged_cell.reset();
  memory.last_painted.reset();
  if (map() && !map()->layers.empty()) layer_ = tile_layer() ? tile_layer()->id : map()->layers.back()->id;
}

void Editor::choose_layer(Id id) {
  finish_gesture(*this);
  if (std::exchange(layer_, id) != id) floating.reset();
  const Layer* painted = layer() ? follow_patterns(*this, *layer()) : nullptr;
  if (!painted || painted->kind != LayerKind::tiles) return;
  tile_layer_ = painted->id;
  if (selection.cells.bounds() != painted->cells.bounds()) selection.cells = {};
}

bool Editor::use_tile_layer(bool for_writing) {
  const Layer* layer = tile_layer();
  if (!layer) {
    warn(failure("this map has no tile layer: add one in the Layers panel"));
    return false;
  }
  layer_ = tile_layer_ = layer->id;
  if (!for_writing || is_editable(*map(), *layer)) return true;
  warn(failure(
      cat("the layer \"", layer->name, "\" is ", layer_style(*map(), *layer).locked ? "locked" : "hidden")));
  return false;
}

void Editor::select(IdSet entities) {
  if (!entities.empty() && entities != selection.entities) wanted_tab = Tab::inspector;
  selection = {.entities = std::move(entities)};
  floating.reset();
}

void Editor::reveal(Id id, Id entity_id, std::optional<Point> cell) {
  if (!find_by_id(world().maps, id)) return;
  open_map(id);
  const Entity* entity = find_entity(*map(), entity_id);
  if (entity) select({entity_id});
  flagged_cell = cell;
  if (!entity && !cell) return;
  viewpoint() = {cell ? center_of_cell(*cell, map()->cell_size) : entity_center(*entity),
                 std::max(viewpoint().zoom, 2.0)};
}

void Editor::use_tool(Tool tool) {
  finish_gesture(*this);
  picking = nullptr;
  // A selection confines painting, which is a trap if it was only made to move things.
  if (tool >= Tool::move ? selection.has_cells() : !selection.entities.empty() || floating) select({});
  options.tool = tool;
  if (paints(tool)) wanted_tab = Tab::tiles;
  if (tool == Tool::place) wanted_tab = Tab::things;
}

void Editor::use_stamp(Stamp stamp) {
  options.paint.stamp = std::move(stamp);
  options.paint.terrain = {};
  if (paints(options.tool) && options.tool != Tool::eraser) return;
  if (!selection.entities.empty() || floating) select({});
  options.tool = Tool::brush;
}

bool Editor::edit(std::string_view label, const std::function<Status(World&)>& work) {
  document.commit();
  World changed = world();
  const Status status = work(changed);
  if (!status) {
    warn(status.error());
    return false;
  }
  change(label) = std::move(changed);
  document.commit();
  drop_stale_choices();
  return true;
}

bool Editor::remove(std::string_view label, const std::function<Status(World&)>& work) {
  const World before = world();
  if (!edit(label, work)) return false;
  const std::vector<std::string> broken = broken_references(before, world());
  if (broken.empty()) return true;
  warn(failure(cat("this breaks ", counted(static_cast<int64_t>(broken.size()), "reference"), ", from ",
                   broken.front(), broken.size() > 1 ? " and others" : "", ". Undo brings it back.")));
  return true;
}

void Editor::reshape_map(std::string_view label, const std::function<Result<int>(World&)>& work) {
  remove(label, [&](World& world) -> Status {
    const Result<int> fallen = work(world);
    if (!fallen) return fallen.error();
    if (*fallen > 0)
      warn(failure(
          cat(counted(*fallen, "entity", "entities"), " fell outside and went too. Undo brings all back")));
    return Done{};
  });
  select({});
}

void Editor::go_to_step(size_t position) {
  finish_gesture(*this);
  document.commit();
  const size_t from = document.position();
  document.go_to(position);
  tuning.forget();
  if (floating) select({});
  // Undo shows where the undone edit was made, and redo where the redone one was.
  const Id edited = document.steps()[document.position() + (document.position() < from)].map;
  if (from != document.position() && !world_view && !playtest.active() && find_by_id(world().maps, edited))
    open_map(edited);
  drop_stale_choices();
}

Id Editor::next_id() const {
  Random ids = ids_;
  return skerry::fresh_id(ids);
}

void Editor::tell(std::string text) {
  constexpr size_t most = 4;
  std::erase_if(notices, [&](const Notice& notice) { return notice.text == text; });
  if (notices.size() == most) notices.erase(notices.begin());
  const double reading_time = 2.5 + static_cast<double>(text.size()) / 20;
  notices.push_back({std::move(text), false, now_ + reading_time});
}

void Editor::warn(const Error& error) {
  std::string text = error.message();
  if (error.file.empty() && !text.empty() && text[0] >= 'a' && text[0] <= 'z')
    text[0] = static_cast<char>(text[0] - 'a' + 'A');
  tell(text.ends_with('.') ? text : text + ".");
  notices.back().warning = true;
  notices.back().until += 2;
}

void Editor::answer(size_t index) {
  const std::function<void()> then = questions.front().answers[index].then;
  questions.pop_front();
  if (then) then();
}

}  // namespace skerry
