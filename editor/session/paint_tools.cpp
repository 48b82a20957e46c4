#include <cstdlib>

#include "editor/document/art/tile_limits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/mask.hpp"
#include "editor/document/terrain/terrain_paint.hpp"
#include "editor/session/editor.hpp"
#include "editor/session/gestures.hpp"
#include "shared/base/line.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

std::string size_text(Rect box) { return cat(box.width, " x ", box.height); }

/// A map pixel in cells of the tile layer, fractions included.
Vec2 in_cells(const Editor& editor, Vec2 at) {
  const Size cell = layer_cell_size(*editor.map(), *editor.tile_layer());
  const Vec2 local = at - layer_style(*editor.map(), *editor.tile_layer()).offset;
  return {local.x / cell.width, local.y / cell.height};
}

/// A stroke of the editor's tool that begins at a cell, with no marks yet.
class Brush {
 public:
  Brush(const Editor& editor, Tool tool, const Pointer& pointer)
      : options_(editor.options), tool_(tool), start_(editor.cell_under(pointer.at)) {
    const Layer& layer = *editor.tile_layer();
    const bool erase = tool == Tool::eraser || pointer.secondary;
    const bool terrain = !erase && options_.paint.terrain.set;
    thin_ = terrain && tool == Tool::brush && options_.size == 1 && !pointer.ctrl && !pointer.shift;
    const bool patterned =
        !erase && !terrain && !options_.paint.random && options_.paint.stamp.size.area() > 1;
    if (patterned) block_ = options_.paint.stamp.size;
    stroke = {.map = editor.map_id(),
              .layer = layer.id,
              .marks = Grid(layer.cells.bounds()),
              .anchor = tool == Tool::brush ? start_ - Point{block_.width / 2, block_.height / 2} : start_,
              .seed = editor.memory.stroke_seed,
              .erase = erase,
              .only = tool == Tool::replace ? std::optional(layer.cells.get(start_)) : std::nullopt,
              .selection = editor.selection.cells};
  }

  Point start() const { return start_; }

  /// Whether it paints a terrain's single corners and edges, not whole cells.
  bool thin() const { return thin_; }

  /// The positions are in cells.
  void mark_spots(Vec2 from, Vec2 to) {
    stroke.spots.clear();
    for (const Point spot : spots_between(*options_.paint.terrain.set, from, to)) {
      const Rect cells = cells_at_spot(spot);
      cells.area() == 1 ? stroke.marks.fill(cells, marked) : stroke.spots.push_back(spot);
    }
  }

  void mark_line(Point from, Point to) {
    for_each_on_line(from, to, [&](Point at) {
      if (block_.empty() || tool_ != Tool::brush) return mark_dab(stroke.marks, at, options_.size);
      // A larger stamp goes down whole, on the lattice that the stroke began.
      const Rect place = cells_touching(Rect::at(at - stroke.anchor, {1, 1}), block_);
      stroke.marks.fill(pixels_of(place, block_).moved(stroke.anchor), marked);
    });
  }

  void mark_shape(Tool shape, Point to) {
    stroke.marks = Grid(stroke.marks.bounds());
    const Rect box = Rect::spanning(start_, to);
    const int thickness = options_.filled || shape != tool_ ? 0 : options_.size;
    if (shape == Tool::line) return mark_line(start_, to);
    stroke.anchor = box.origin();
    (shape == Tool::ellipse ? mark_ellipse : mark_rectangle)(stroke.marks, box, thickness);
  }

  void mark_region(const Grid& cells) {
    stroke.marks = options_.fill_all ? matching_cells(cells, cells.get(start_), cells.bounds())
                                     : connected_cells(cells, start_, cells.bounds());
  }

  Status apply(World& world) const { return apply_stroke(world, options_.paint, stroke); }

  Stroke stroke;

 private:
  ToolOptions options_;
  Tool tool_;
  Point start_;
  Size block_;
  bool thin_ = false;
};

std::string_view label_of(Tool tool, bool erase) {
  constexpr std::string_view labels[] = {"Paint",          "Erase",        "Fill",   "Draw line",
                                         "Draw rectangle", "Draw ellipse", "Replace"};
  return erase ? "Erase" : labels[static_cast<int>(tool)];
}

/// The end of a drag, kept square or to a multiple of 45 degrees.
Point constrained(Point from, Point to, bool line) {
  const Point span = to - from;
  const int longer = std::max(std::abs(span.x), std::abs(span.y));
  const auto snap = [&](int length) {
    return line && 2 * std::abs(length) < longer ? 0 : length < 0 ? -longer : longer;
  };
  return from + Point{snap(span.x), snap(span.y)};
}

class Painting : public Gesture {
 public:
  Painting(Editor& editor, Tool tool, const Pointer& pointer)
      : brush_(editor, tool, pointer),
        tool_(tool),
        last_(brush_.start()),
        last_place_(in_cells(editor, pointer.at)) {
    if (!freehand() || !pointer.shift) return;
    // With Shift, Tiled draws a line from the last stroke; LDtk draws a rectangle, or fills if there is no
    // drag.
    if (editor.settings.preset == InputPreset::ldtk) {
      tool_ = Tool::rectangle;
      fills_on_click_ = true;
    } else if (editor.memory.last_painted) {
      last_ = *editor.memory.last_painted;
    }
  }

  void drag(Editor& editor, const Pointer& pointer) override {
    Point to = editor.cell_under(pointer.at);
    if (freehand()) {
      brush_.stroke.marks = Grid(brush_.stroke.marks.bounds());
      const Vec2 from = std::exchange(last_place_, in_cells(editor, pointer.at));
      if (brush_.thin() && drawn_ && from == last_place_) return;
      brush_.thin() ? brush_.mark_spots(from, last_place_) : brush_.mark_line(last_, to);
      editor.preview.cells = Grid();
    } else {
      if (pointer.shift && !fills_on_click_) to = constrained(brush_.start(), to, tool_ == Tool::line);
      if (drawn_ && to == last_) return;
      brush_.mark_shape(tool_, to);
      editor.preview.readout = size_text(Rect::spanning(brush_.start(), to));
    }
    last_ = to;
    drawn_ = true;
    apply(editor);
  }

  bool release(Editor& editor) override {
    if (fills_on_click_ && last_ == brush_.start()) {
      brush_.mark_region(find_by_id(find_by_id(editor.document.committed().maps, brush_.stroke.map)->layers,
                                    brush_.stroke.layer)
                             ->cells);
      apply(editor);
    }
    editor.memory.last_painted = last_;
    ++editor.memory.stroke_seed;
    return true;
  }

 private:
  bool freehand() const { return tool_ == Tool::brush || tool_ == Tool::eraser || tool_ == Tool::replace; }

  void apply(Editor& editor) {
    World& world = editor.change(label_of(tool_, brush_.stroke.erase));
    // A tile that moves is dragged along, and leaves no trail of erased cells.
    const Stamp& stamp = editor.options.paint.stamp;
    const bool moves = !brush_.stroke.erase && !editor.options.paint.terrain.set && stamp.size.area() == 1 &&
                       lowest_limit(world, stamp) == 1;
    if (moves && freehand()) {
      brush_.stroke.marks = Grid(brush_.stroke.marks.bounds());
      brush_.stroke.marks.set(last_, marked);
    }
    if (!freehand() || moves) world = editor.document.committed();
    if (const Status painted = brush_.apply(world); !painted) editor.warn(painted.error());
  }

  Brush brush_;
  Tool tool_;
  Point last_;
  Vec2 last_place_;  ///< The same, with fractions of a cell.
  bool drawn_ = false;
  bool fills_on_click_ = false;
};

/// Takes the cells under a click or a drag as the stamp.
class Picking : public Gesture {
 public:
  explicit Picking(Point start) : start_(start) {}

  void drag(Editor& editor, const Pointer& pointer) override {
    editor.preview.cells = Grid(editor.tile_layer()->cells.bounds());
    area_ = intersect(Rect::spanning(start_, editor.cell_under(pointer.at)), editor.preview.cells.bounds());
    editor.preview.cells.fill(area_, marked);
    editor.preview.readout = size_text(area_);
  }

  bool release(Editor& editor) override {
    if (area_.empty()) return true;
    const Map& map = *editor.map();
    Stamp stamp = stamp_of(map, editor.tile_layer()->cells, area_);
    // Where the layer has nothing, the designer is pointing at what shows through.
    for (auto layer = map.layers.rbegin(); layer != map.layers.rend() && stamp.cells.used_bounds().empty();
         ++layer) {
      const bool same_grid = (*layer)->cells.bounds() == editor.tile_layer()->cells.bounds();
      if (same_grid && layer_style(map, **layer).visible) stamp = stamp_of(map, (*layer)->cells, area_);
    }
    if (!stamp.cells.used_bounds().empty()) editor.use_stamp(std::move(stamp));
    return true;
  }

 private:
  Point start_;
  Rect area_;
};

/// Shows the cells that a fill or a wand would take, as far around the pointer as is quick to find.
void preview_region(Editor& editor, Point cell, bool all_equal) {
  constexpr int reach = 192;
  const Grid& cells = editor.tile_layer()->cells;
  const bool still_shown = !editor.preview.cells.get(cell).empty() &&
                           squared_distance(cell, editor.memory.region_center) < reach * reach / 4;
  if (still_shown && editor.memory.region_all_equal == all_equal) return;
  const Rect area = cells.bounds().area() <= int64_t{4} * reach * reach ? cells.bounds()
                                                                        : Rect::at(cell, {1, 1}).grown(reach);
  editor.preview.cells = !cells.bounds().contains(cell) ? Grid()
                         : all_equal                    ? matching_cells(cells, cells.get(cell), area)
                                                        : connected_cells(cells, cell, area);
  editor.memory.region_center = cell;
  editor.memory.region_all_equal = all_equal;
}

}  // namespace

std::unique_ptr<Gesture> start_painting(Editor& editor, Tool tool, const Pointer& pointer) {
  if (!editor.use_tile_layer(tool != Tool::picker)) return nullptr;
  if (tool == Tool::picker) return std::make_unique<Picking>(editor.cell_under(pointer.at));
  if (tool != Tool::fill) return std::make_unique<Painting>(editor, tool, pointer);
  Brush brush(editor, tool, pointer);
  brush.mark_region(editor.tile_layer()->cells);
  editor.edit(label_of(tool, brush.stroke.erase), [&](World& world) { return brush.apply(world); });
  ++editor.memory.stroke_seed;
  return nullptr;
}

void preview_painting(Editor& editor, Tool tool, const Pointer& pointer) {
  const Point cell = editor.cell_under(pointer.at);
  if (tool == Tool::fill || tool == Tool::select_wand || tool == Tool::select_same) {
    return preview_region(editor, cell,
                          tool == Tool::fill ? editor.options.fill_all : tool == Tool::select_same);
  }
  editor.memory.region_all_equal.reset();
  Brush brush(editor, tool, pointer);
  const bool dabs =
      tool == Tool::brush || tool == Tool::eraser || tool == Tool::replace || tool == Tool::line;
  const bool joins = pointer.shift && tool != Tool::line && editor.memory.last_painted &&
                     editor.settings.preset == InputPreset::tiled;
  if (brush.thin()) {
    brush.mark_spots(in_cells(editor, pointer.at), in_cells(editor, pointer.at));
  } else if (dabs) {
    brush.mark_line(joins ? *editor.memory.last_painted : cell, cell);
  } else {
    brush.stroke.marks.set(cell, marked);
  }
  editor.preview.cells = brush.stroke.marks;
  for (const Point spot : brush.stroke.spots) editor.preview.cells.fill(cells_at_spot(spot), marked);
  if (!paints(tool) || !is_editable(*editor.map(), *editor.tile_layer())) return;
  if (World world = editor.world(); brush.apply(world)) editor.preview.world = std::move(world);
}

}  // namespace skerry
