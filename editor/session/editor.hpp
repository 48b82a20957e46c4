#pragma once

#include <functional>
#include <map>

#include "editor/document/document.hpp"
#include "editor/session/art/art_studio.hpp"
#include "editor/session/budget/weighing.hpp"
#include "editor/session/checking.hpp"
#include "editor/session/filing.hpp"
#include "editor/session/jobs.hpp"
#include "editor/session/launch/launch.hpp"
#include "editor/session/playtest.hpp"
#include "editor/session/prompts.hpp"
#include "editor/session/selecting.hpp"
#include "editor/session/settings.hpp"
#include "editor/session/sound/sound_studio.hpp"
#include "editor/session/tools.hpp"
#include "editor/session/tuning.hpp"
#include "editor/session/viewpoint.hpp"

namespace skerry {

/// What the editor needs from the machine that it runs on.
struct Host {
  std::string state_folder;  ///< For recovery copies; empty to keep none.
  std::function<std::string()> get_clipboard;
  std::function<void(const std::string&)> set_clipboard;
  std::function<void()> wake;  ///< Called from other threads when there is something new to show.
};

/// One open world and all that the designer has in hand, with no window. The window draws this and
/// calls actions and tools on it; tests do the same.
class Editor {
 public:
  /// With a `seed`, the ids and seeds that it draws can be repeated.
  explicit Editor(Host machine, Settings preferences = {}, std::optional<uint64_t> seed = {});
  Editor(const Editor&) = delete;
  Editor& operator=(const Editor&) = delete;

  /// Starts over on another world, with no history.
  void show_world(World world);
  /// Takes in finished work and starts what is due. Returns whether there is anything new to draw.
  bool update(double seconds);
  /// Waits until nothing is running or due.
  void settle();
  /// How long `update` can be left uncalled.
  double quiet_seconds() const;
  void cancel_job(Jobs::Ticket job);
  double now() const { return now_; }

  const World& world() const { return document.world(); }
  /// Null only in a world with no maps.
  const Map* map() const { return find_by_id(world().maps, map_); }
  Id map_id() const { return map_; }
  const Layer* layer() const { return map() ? find_by_id(map()->layers, layer_) : nullptr; }
  Id layer_id() const { return layer_; }
  /// The layer that tile tools work on: the active one, or the tile layer that was last active.
  const Layer* tile_layer() const;
  /// The cell of that layer at a map pixel.
  Point cell_under(Vec2 at) const;
  const Entity* only_selected() const;
  Viewpoint& viewpoint() { return viewpoints_[world_view ? Id{} : map_]; }

  /// The map pixel under the mouse, or else in the middle of the view.
  Vec2 pointed_at() { return memory.hover ? memory.hover->pointer.at : viewpoint().center; }

  /// Makes a map the current one, and `open_map` also leaves the world view for it.
  void choose_map(Id map);
  void open_map(Id map);
  void choose_layer(Id layer);
  /// Makes `tile_layer` the active one. If it will not do, says why and returns false.
  bool use_tile_layer(bool for_writing);
  void select(IdSet entities);
  /// Opens a map and brings an entity, selected, or else a cell into view.
  void reveal(Id map, Id entity, std::optional<Point> cell = {});
  void use_tool(Tool tool);
  void use_stamp(Stamp stamp);

  /// The world or map for writing, as part of the open undo step.
  World& change(std::string_view label) { return document.change(label, map_); }
  Map& change_map(std::string_view label) { return *edit_by_id(change(label).maps, map_); }
  /// One whole undo step. If `work` fails, nothing changes and the designer is told why.
  bool edit(std::string_view label, const std::function<Status(World&)>& work);
  /// The same for an edit that removes things: it also says which references that breaks.
  bool remove(std::string_view label, const std::function<Status(World&)>& work);
  /// The same for resizing or shifting, whose `work` returns how many entities fell off the map.
  void reshape_map(std::string_view label, const std::function<Result<int>(World&)>& work);
  void go_to_step(size_t position);

  Id fresh_id() { return skerry::fresh_id(ids_); }
  int64_t fresh_seed() { return ids_.below(max_seed); }
  /// What `fresh_id` will return next, for previews.
  Id next_id() const;

  void tell(std::string text);
  void warn(const Error& error);
  void ask(Question question) { questions.push_back(std::move(question)); }
  /// Closes the front question with one of its answers.
  void answer(size_t index);

  Host host;
  Settings settings;
  Document document;

  ToolOptions options;
  CaveOptions cave_options;
  Selection selection;
  std::optional<Floating> floating;
  ToolPreview preview;
  std::unique_ptr<Gesture> gesture;
  ToolMemory memory;
  /// While set, the next click on the map goes here, to fill in a field.
  std::function<void(const Pointer&)> picking;
  Clipboard clipboard;

  Workspace workspace = Workspace::map;
  bool world_view = false;
  std::optional<Point> flagged_cell;  ///< The place of the finding that was last clicked.
  std::vector<Notice> notices;
  std::deque<Question> questions;
  std::optional<FileRequest> file_request;
  Dialog dialog = Dialog::none;
  Tab wanted_tab = Tab::none;
  bool quit = false;

  Playtest playtest{*this};
  Filing filing{*this};
  Launch launch{*this};
  Checking checking{*this};
  Weighing weighing{*this};
  Tuning tuning{*this};
  ArtStudio art{*this};
  SoundStudio sound{*this};
  /// Last, so that jobs have ended before anything that they refer to goes.
  Jobs jobs;

 private:
  /// Lets go of whatever an edit or an undo has taken away.
  void drop_stale_choices();

  Id map_;
  Id layer_;
  Id tile_layer_;
  std::map<Id, Viewpoint> viewpoints_;
  Random ids_;
  double now_ = 0;
  uint64_t seen_revision_ = 0;
};

}  // namespace skerry
