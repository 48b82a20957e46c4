#include "editor/session/selecting.hpp"

#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/mask.hpp"
#include "editor/session/editor.hpp"
#include "editor/session/gestures.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

Scope scope_of(const Editor& editor) {
  const Layer* tiles = editor.selection.has_cells() ? editor.tile_layer() : nullptr;
  return {editor.map_id(), tiles ? tiles->id : editor.layer_id(), editor.options.all_layers};
}

bool still_floats(const Editor& editor) {
  // A step that changes nothing, as a paste in place may, takes its revision back.
  return editor.floating && (editor.floating->revision == editor.document.revision() ||
                             editor.floating->shown == editor.world());
}

/// Makes the selection float, unless it does already. False if its layer cannot be changed.
bool lift(Editor& editor) {
  if (editor.selection.empty() || (editor.selection.has_cells() && !editor.use_tile_layer(true)))
    return false;
  if (still_floats(editor)) return true;
  Clip clip = copy_selection(editor.world(), scope_of(editor), editor.selection);
  World under = editor.world();
  delete_selection(under, scope_of(editor), editor.selection);
  const Point at = clip.origin;
  editor.floating = {std::move(under), std::move(clip), at, {}, editor.world(), editor.document.revision()};
  return true;
}

void show_floating(Editor& editor, std::string_view label) {
  Floating& floating = *editor.floating;
  World world = floating.under;
  const Scope scope{editor.map_id(), editor.layer_id(), editor.options.all_layers};
  Result<Selection> pasted = paste_clip(world, scope, floating.clip, floating.at, floating.salt);
  if (!pasted) return editor.warn(pasted.error());
  editor.change(label) = std::move(world);
  editor.selection = std::move(*pasted);
  floating.shown = editor.world();
  floating.revision = editor.document.revision();
}

bool holds_cells(const Clip& clip) {
  const auto& layers = clip.piece().layers;
  return std::any_of(layers.begin(), layers.end(),
                     [](const auto& layer) { return layer->kind == LayerKind::tiles; });
}

/// The corner that puts the clip's middle under the mouse. Entities alone go by the active layer's grid.
Point corner_under_mouse(Editor& editor, const Clip& clip) {
  const Vec2 at = editor.pointed_at();
  const bool by_tiles = holds_cells(clip) || editor.layer() == editor.tile_layer();
  const Point cell =
      by_tiles ? editor.cell_under(at) : cell_at(at, clip_cell_size(*editor.map(), editor.layer_id()));
  return cell - clip.piece().bounds.center();
}

void float_copy(Editor& editor, Clip clip, Point at, std::string_view label) {
  const bool cells = holds_cells(clip);
  if (cells && editor.tile_layer() && !editor.use_tile_layer(true)) return;
  if (cells && clip.piece().layers.size() > 1) editor.options.all_layers = true;
  if (cells ? !selects_cells(editor.options.tool) : editor.options.tool != Tool::move) {
    editor.options.tool = cells ? Tool::select_rectangle : Tool::move;
  }
  editor.floating = {editor.world(), std::move(clip), at, editor.fresh_id()};
  show_floating(editor, label);
  editor.document.commit();
}

void set_selected_cells(Editor& editor, Grid cells) {
  editor.selection = {.cells = cells.used_bounds().empty() ? Grid() : std::move(cells)};
  editor.floating.reset();
}

/// Shift adds to a selection, Ctrl takes from it, and both keep the overlap.
Grid combined(Grid before, const Grid& region, const Pointer& pointer) {
  if (!pointer.shift && !pointer.ctrl) return region;
  if (before.bounds().empty()) before = Grid(region.bounds());
  if (pointer.shift && pointer.ctrl) {
    keep_marked(before, region);
  } else {
    fill_marked(before, region, pointer.shift ? marked : Cell{});
  }
  return before;
}

/// Drags a rectangle of cells to select.
class Banding : public Gesture {
 public:
  Banding(const Editor& editor, const Pointer& pointer) : before_(editor.selection.cells), press_(pointer) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    const Vec2 moved = pointer.at - press_.at;
    dragged_ =
        dragged_ || press_.shift || press_.ctrl || std::abs(moved.x) + std::abs(moved.y) > pointer.slack;
    Grid region(editor.tile_layer()->cells.bounds());
    const Rect box = intersect(Rect::spanning(editor.cell_under(press_.at), editor.cell_under(pointer.at)),
                               region.bounds());
    if (dragged_) region.fill(box, marked);
    set_selected_cells(editor, combined(before_, region, press_));
    editor.preview.readout = cat(box.width, " x ", box.height);
  }

 private:
  Grid before_;
  Pointer press_;
  bool dragged_ = false;
};

/// Drags the selected cells, or with Alt, a copy of them.
class Moving : public Gesture {
 public:
  Moving(const Editor& editor, const Pointer& pointer)
      : selection_(editor.selection),
        floating_(editor.floating),
        last_(editor.cell_under(pointer.at)),
        copies_(pointer.alt) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    const Point cell = editor.cell_under(pointer.at);
    if (cell == last_ || (!lifted_ && !lift(editor))) return;
    if (!std::exchange(lifted_, true) && copies_) {
      editor.floating->under = editor.world();
      editor.floating->salt = editor.fresh_id();
    }
    editor.floating->at = editor.floating->at + cell - std::exchange(last_, cell);
    show_floating(editor, copies_ ? "Copy selection" : "Move selection");
  }

  void cancel(Editor& editor) override {
    editor.selection = selection_;
    editor.floating = floating_;
  }

 private:
  Selection selection_;  ///< These two are as they were at the press.
  std::optional<Floating> floating_;
  Point last_;
  bool copies_;
  bool lifted_ = false;
};

}  // namespace

std::unique_ptr<Gesture> start_selecting(Editor& editor, Tool tool, const Pointer& pointer) {
  if (pointer.secondary || !editor.use_tile_layer(false)) {
    set_selected_cells(editor, {});
    return nullptr;
  }
  const Point cell = editor.cell_under(pointer.at);
  if (!pointer.shift && !pointer.ctrl && !editor.selection.cells.get(cell).empty())
    return std::make_unique<Moving>(editor, pointer);
  if (tool == Tool::select_rectangle) return std::make_unique<Banding>(editor, pointer);
  const Grid& cells = editor.tile_layer()->cells;
  const Rect area = cells.bounds().contains(cell) ? cells.bounds() : Rect{};
  const Grid region = tool == Tool::select_wand ? connected_cells(cells, cell, area)
                                                : matching_cells(cells, cells.get(cell), area);
  set_selected_cells(editor, combined(editor.selection.cells, region, pointer));
  return nullptr;
}

void select_all(Editor& editor) {
  if (editor.options.tool >= Tool::move || !editor.use_tile_layer(false)) {
    constexpr double far = 1e18;
    editor.select(entities_in(*editor.map(), {-far, -far}, {far, far}));
  } else {
    set_selected_cells(editor, Grid(editor.tile_layer()->cells.bounds(), marked));
  }
}

void invert_selection(Editor& editor) {
  if (!editor.use_tile_layer(false)) return;
  Grid others(editor.tile_layer()->cells.bounds(), marked);
  fill_marked(others, editor.selection.cells, {});
  set_selected_cells(editor, std::move(others));
}

void copy_selected(Editor& editor) {
  const Clip clip = copy_selection(editor.world(), scope_of(editor), editor.selection);
  editor.jobs.cancel(editor.clipboard.job);
  editor.clipboard = {clip};
  editor.clipboard.job = editor.jobs.start("", [&editor, clip](const auto&) {
    return [&editor, text = clip_text(clip)] {
      if (text) return editor.host.set_clipboard(editor.clipboard.text = *text);
      // An older copy that is still on the system clipboard must not pass for a newer one.
      editor.clipboard.text = editor.host.get_clipboard();
      editor.warn(text.error());
    };
  });
}

void delete_selected(Editor& editor) {
  if (editor.selection.has_cells() && !editor.use_tile_layer(true)) return;
  const bool floats = still_floats(editor);
  editor.remove("Delete", [&](World& world) {
    if (floats) {
      world = editor.floating->under;
    } else {
      delete_selection(world, scope_of(editor), editor.selection);
    }
    return Done{};
  });
  editor.select({});
}

void paste(Editor& editor, bool in_place) {
  const std::string text = editor.host.get_clipboard();
  const bool foreign =
      !editor.jobs.pending(editor.clipboard.job) && text != editor.clipboard.text && is_clip_text(text);
  if (foreign) {
    Result<Clip> clip = clip_from_text(text, editor.world().library);
    if (!clip) return editor.warn(clip.error());
    editor.clipboard = {std::move(*clip), text};
  }
  if (!editor.clipboard.clip)
    return editor.warn(failure("there is nothing to paste: select something and copy it first"));
  const Clip& clip = *editor.clipboard.clip;
  float_copy(editor, clip, in_place ? clip.origin : corner_under_mouse(editor, clip), "Paste");
}

void duplicate_selected(Editor& editor) {
  Clip clip = copy_selection(editor.world(), scope_of(editor), editor.selection);
  const Point at = clip.origin + Point{1, 1};
  float_copy(editor, std::move(clip), at, "Duplicate");
}

void nudge_selected(Editor& editor, Point by) {
  if (!editor.selection.has_cells()) {
    const Size cell = editor.options.snap ? editor.map()->cell_size : Size{1, 1};
    const Vec2 move{1.0 * by.x * cell.width, 1.0 * by.y * cell.height};
    move_entities(editor.change_map("Move"), editor.selection.entities, move);
  } else if (lift(editor)) {
    editor.floating->at = editor.floating->at + by;
    show_floating(editor, "Move selection");
  }
}

void turn_selected_or_stamp(Editor& editor, Twist turn) {
  if (paints(editor.options.tool) || editor.selection.empty()) {
    Stamp& stamp = editor.options.paint.stamp;
    stamp.cells = turned(stamp.cells, turn, editor.world(), stamp.tilesets);
    stamp.size = stamp.cells.bounds().size();
  } else if (lift(editor)) {
    Floating& floating = *editor.floating;
    const Rect before = floating.clip.piece().bounds;
    floating.clip = turned(std::move(floating.clip), turn);
    floating.at = floating.at + before.center() - floating.clip.piece().bounds.center();
    show_floating(editor, swaps_axes(turn) ? "Rotate" : "Flip");
  }
}

void stamp_from_selection(Editor& editor) {
  Grid cells = editor.tile_layer()->cells;
  keep_marked(cells, editor.selection.cells);
  const Stamp stamp = stamp_of(*editor.map(), cells, editor.selection.cells.used_bounds());
  editor.select({});
  editor.use_stamp(stamp);
}

}  // namespace skerry
