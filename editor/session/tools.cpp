#include "editor/session/editor.hpp"
#include "editor/session/gestures.hpp"

namespace skerry {
namespace {

/// What the button and the held keys turn the chosen tool into.
Tool tool_for(const Editor& editor, const Pointer& pointer) {
  const Tool tool = editor.options.tool;
  if (!paints(tool)) return tool;
  if (pointer.alt) return Tool::picker;
  if (editor.settings.preset == InputPreset::tiled) return pointer.secondary ? Tool::picker : tool;
  return pointer.secondary && tool == Tool::replace ? Tool::eraser : tool;
}

void end_gesture(Editor& editor) {
  editor.gesture.reset();
  editor.document.commit();
  leave_tool(editor);
}

}  // namespace

void press_tool(Editor& editor, const Pointer& pointer) {
  if (!editor.map()) return;
  if (editor.gesture) {
    if (editor.gesture->press(editor, pointer)) finish_gesture(editor);
    return;
  }
  if (editor.picking) {
    const auto picked = std::exchange(editor.picking, nullptr);
    if (!pointer.secondary) picked(pointer);
    return;
  }
  editor.document.commit();
  leave_tool(editor);
  const Tool tool = tool_for(editor, pointer);
  if (tool == Tool::steer) return;
  editor.gesture = paints(tool) || tool == Tool::picker ? start_painting(editor, tool, pointer)
                   : selects_cells(tool)                ? start_selecting(editor, tool, pointer)
                                                        : start_entity_tool(editor, tool, pointer);
  if (editor.gesture) editor.gesture->drag(editor, pointer);
}

void move_tool(Editor& editor, const Pointer& pointer) {
  if (!editor.map()) return;
  const ToolMemory::Hover hover{pointer, editor.options, editor.document.revision(), editor.layer_id()};
  if (editor.gesture ? editor.memory.hover && editor.memory.hover->pointer == pointer
                     : editor.memory.hover == hover)
    return;
  const bool same_setting = editor.memory.hover && editor.memory.hover->options == hover.options &&
                            editor.memory.hover->revision == hover.revision &&
                            editor.memory.hover->layer == hover.layer;
  editor.memory.hover = hover;
  if (editor.gesture) return editor.gesture->drag(editor, pointer);

  const Tool tool = editor.picking ? Tool::move : tool_for(editor, pointer);
  Grid region = same_setting ? std::move(editor.preview.cells) : Grid();
  editor.preview = {.cells = std::move(region)};
  if (tool >= Tool::move) {
    editor.preview.cells = {};
    if (tool != Tool::steer) preview_entity_tool(editor, tool, pointer);
  } else if (editor.tile_layer()) {
    preview_painting(editor, tool, pointer);
  }
}

void release_tool(Editor& editor) {
  if (editor.gesture && editor.gesture->release(editor)) end_gesture(editor);
}

void leave_tool(Editor& editor) {
  editor.preview = {};
  editor.memory.hover.reset();
}

void finish_gesture(Editor& editor) {
  if (!editor.gesture) return;
  editor.gesture->finish(editor);
  end_gesture(editor);
}

void cancel_gesture(Editor& editor) {
  if (!editor.gesture) return;
  editor.gesture->cancel(editor);
  editor.document.cancel();
  end_gesture(editor);
}

}  // namespace skerry
