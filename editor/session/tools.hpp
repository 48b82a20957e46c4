#pragma once

#include <memory>
#include <optional>
#include <string>

#include "editor/document/paint.hpp"
#include "shared/generators/caves.hpp"

namespace skerry {

class Editor;

enum class Tool {
  brush,
  eraser,
  fill,
  line,
  rectangle,
  ellipse,
  replace,
  picker,
  select_rectangle,
  select_wand,
  select_same,
  move,
  place,
  cave,
  steer,  ///< In play only: the mouse walks the hero.
};

inline constexpr int max_brush_size = 64;

constexpr bool paints(Tool tool) { return tool <= Tool::replace; }
constexpr bool selects_cells(Tool tool) {
  return tool >= Tool::select_rectangle && tool <= Tool::select_same;
}

struct ToolOptions {
  Tool tool = Tool::brush;
  Paint paint;
  int size = 1;
  bool filled = true;     ///< Rectangles and ellipses.
  bool fill_all = false;  ///< Every equal cell, connected or not.
  bool all_layers = false;
  std::string cave_rules = Map().rules;
  std::string entity_type = "bone";
  std::optional<Shape> shape;  ///< In place of the type's own.
  bool snap = true;

  bool operator==(const ToolOptions&) const = default;
};

/// The mouse over the map.
struct Pointer {
  Vec2 at;           ///< In map pixels.
  double slack = 0;  ///< How many map pixels away still count as on something.
  bool shift = false;
  bool ctrl = false;
  bool alt = false;
  bool secondary = false;  ///< The right button.
  bool twice = false;      ///< The second press of a double click.

  bool operator==(const Pointer&) const = default;
};

/// What the viewport draws for the tool, over or in place of the document.
struct ToolPreview {
  std::optional<World> world;                 ///< As it would be after a click.
  Grid cells;                                 ///< A mask of the cells in question.
  std::optional<std::pair<Vec2, Vec2>> band;  ///< A rubber band, in map pixels.
  Id entity;
  std::string readout;
};

/// What the tools carry from one event to the next.
struct ToolMemory {
  /// All that a preview depends on, so that it is made again only when one of them changes.
  struct Hover {
    Pointer pointer;
    ToolOptions options;
    uint64_t revision = 0;
    Id layer;

    bool operator==(const Hover&) const = default;
  };
  std::optional<Hover> hover;  ///< Absent while the mouse is off the map.
  std::optional<Point> last_painted;
  uint32_t stroke_seed = 0;
  Point region_center;  ///< Of the previewed fill.
  std::optional<bool> region_all_equal;
};

/// A use of a tool that is under way, from a press to its release. It edits the document's open step.
class Gesture {
 public:
  virtual ~Gesture() = default;
  virtual void drag(Editor& editor, const Pointer& pointer) = 0;
  /// Returns whether that ends it. One that goes on, as drawing a polygon does, gets further presses.
  virtual bool release(Editor& /*editor*/) { return true; }
  virtual bool press(Editor& /*editor*/, const Pointer& /*pointer*/) { return true; }
  /// Ends it early, keeping what it has done.
  virtual void finish(Editor& /*editor*/) {}
  /// Puts back what it has changed outside the document.
  virtual void cancel(Editor& /*editor*/) {}
};

void press_tool(Editor& editor, const Pointer& pointer);
/// With or without a button down.
void move_tool(Editor& editor, const Pointer& pointer);
void release_tool(Editor& editor);
/// For when the mouse has left the map.
void leave_tool(Editor& editor);
void finish_gesture(Editor& editor);
void cancel_gesture(Editor& editor);

}  // namespace skerry
