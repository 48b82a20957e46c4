#include "editor/ui/viewport.hpp"

#include "editor/ui/overlays.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

/// The time that a frame may spend on pages and overlays: little while the mouse is at work on the map, and
/// more otherwise.
constexpr double busy_allowance = 0.0018;
constexpr double calm_allowance = 0.010;
constexpr int animation_step_ms = 100;

Size size_of(ImVec2 min, ImVec2 max) {
  return {std::max(static_cast<int>(max.x - min.x), 1), std::max(static_cast<int>(max.y - min.y), 1)};
}

}  // namespace

bool catch_mouse(Context& ui, ImVec2 min, ImVec2 max) {
  ImGui::SetCursorScreenPos(min);
  ImGui::SetNextItemAllowOverlap();
  const Size size = size_of(min, max);
  ImGui::InvisibleButton("map", ImVec2(size.width, size.height), ImGuiButtonFlags_MouseButtonMask_);
  ui.mark("viewport");
  return ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem) &&
         (ImGui::IsItemActive() || !ImGui::IsAnyMouseDown() || !ImGui::IsAnyItemActive() ||
          ImGui::GetIO().WantTextInput);
}

bool Viewport::navigate(Context& ui, Rect content, ImVec2 min, ImVec2 max, bool hovered) {
  const ImGuiIO& io = ImGui::GetIO();
  Viewpoint& view = ui.editor.viewpoint();
  if (view.zoom == 0) view.fit(content, size_of(min, max));
  const bool space = ImGui::IsKeyDown(ImGuiKey_Space) && !io.WantTextInput;
  const bool grabs = ImGui::IsMouseClicked(ImGuiMouseButton_Middle) ||
                     (space && ImGui::IsMouseClicked(ImGuiMouseButton_Left));
  if (panning_) view.pan({io.MouseDelta.x, io.MouseDelta.y});
  panning_ =
      (hovered && grabs) || (panning_ && (ImGui::IsMouseDown(ImGuiMouseButton_Middle) ||
                                          (!tool_button_ && ImGui::IsMouseDown(ImGuiMouseButton_Left))));
  if (panning_ || (hovered && space)) ImGui::SetMouseCursor(ImGuiMouseCursor_Hand);

  if (hovered) {
    const bool zooms = io.KeyCtrl || (ui.editor.settings.preset == InputPreset::ldtk && !io.KeyShift);
    const Vec2 wheel = io.KeyShift && io.MouseWheelH == 0 ? Vec2{io.MouseWheel, 0}
                                                          : Vec2{io.MouseWheelH, zooms ? 0 : io.MouseWheel};
    view.pan(wheel * px(60));
    // A touchpad sends fractions of a notch.
    wheel_ += zooms ? io.MouseWheel : 0;
    const ImVec2 pivot = io.MousePos - (min + max) / 2;
    view.zoom_by(static_cast<int>(wheel_), {pivot.x, pivot.y});
    wheel_ -= std::trunc(wheel_);
  }
  view.center = {std::clamp<double>(view.center.x, content.x, content.right()),
                 std::clamp<double>(view.center.y, content.y, content.bottom())};
  lens_ = Lens::through(view, min, max);
  return panning_ || (space && !tool_button_);
}

void Viewport::use_tools(Context& ui, bool hovered) {
  Editor& editor = ui.editor;
  const ImGuiIO& io = ImGui::GetIO();
  // A drag ends where it was when this view was hidden, and not wherever the mouse has gone since.
  const bool was_hidden = std::exchange(tools_frame_, ImGui::GetFrameCount()) != ImGui::GetFrameCount() - 1;
  if (was_hidden && std::exchange(tool_button_, std::nullopt)) release_tool(editor);
  Pointer pointer{lens_.to_map(io.MousePos + ImVec2(0.5F, 0.5F)), px(5) / lens_.zoom, io.KeyShift, io.KeyCtrl,
                  io.KeyAlt};
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
    if (!hovered || tool_button_ || !ImGui::IsMouseClicked(button)) continue;
    tool_button_ = button;
    Pointer press = pointer;
    press.secondary = button == ImGuiMouseButton_Right;
    press.twice = io.MouseClickedCount[button] == 2;
    return press_tool(editor, press);
  }
  if ((hovered || (tool_button_ && editor.gesture)) && ImGui::IsMousePosValid()) {
    move_tool(editor, pointer);
  } else if (!editor.gesture) {
    leave_tool(editor);
  }
  if (tool_button_ && !ImGui::IsMouseDown(*tool_button_)) {
    tool_button_.reset();
    release_tool(editor);
  }
}

bool Viewport::work_on(Context& ui, Rect content, ImVec2 min, ImVec2 max) {
  const bool hovered = catch_mouse(ui, min, max);
  const bool panning = navigate(ui, content, min, max, hovered);
  use_tools(ui, hovered && !panning && !std::exchange(over_neighbor_, false));
  return hovered;
}

void Viewport::draw_map(Context& ui, ImVec2 min, ImVec2 max) {
  Editor& editor = ui.editor;
  const Id before = editor.map_id();
  const bool hovered = work_on(ui, pixel_bounds(*editor.map()), min, max);
  if (!editor.map() || editor.map_id() != before) return ui.redraw_within(0);

  const World world =
      editor.tuning.staged() ? *editor.tuning.staged() : editor.preview.world.value_or(editor.world());
  const int index = index_of(world.maps, before);
  if (index < 0) return;
  const Shared<Map>& map = world.maps[index];
  MapPages::Look look{editor.settings.dim_others && editor.layer() && editor.layer()->kind != LayerKind::group
                          ? editor.layer_id()
                          : Id{},
                      editor.tuning.false_color};
  if (editor.settings.animate && lens_.zoom >= 0.5) {
    look.time_ms = static_cast<int64_t>(editor.now() * 1000) / animation_step_ms * animation_step_ms;
    ui.redraw_within(animation_step_ms / 1000.0);
  }
  ui.pictures.use(world);
  draw_neighbors(ui, world, *map, hovered);
  if (editor.map_id() != before) return ui.redraw_within(0);
  lens_.fill(pixel_bounds(*map), ink(0x232B38));
  const bool busy = (hovered || panning_ || tool_button_) && !editor.tuning.busy();
  pages_.draw(ui, map, look, lens_, (busy ? busy_allowance : calm_allowance) - overlay_seconds_);
  const double overlays_start = steady_seconds();
  lens_.outline(pixel_bounds(*map), theme::hover);
  draw_check_overlays(ui, *map, lens_);
  draw_tool_overlays(ui, *map, lens_);
  draw_entity_overlays(ui, world, *map, lens_, true);
  overlay_seconds_ = steady_seconds() - overlays_start;
  if (editor.playtest.active()) {
    draw_inset(ui);
  } else if (editor.settings.minimap) {
    draw_minimap(ui, ui.held_map());
  }
}

void Viewport::draw_minimap(Context& ui, const Shared<Map>& map) {
  const Rect bounds = pixel_bounds(*map);
  const Rect shown = lens_.cells_shown({1, 1});
  const ImVec2 room = lens_.max - lens_.min;
  if (intersect(shown, bounds) == bounds || room.x < px(420) || room.y < px(260)) return;
  const double zoom = std::min<double>(px(170) / bounds.width, px(130) / bounds.height);
  const ImVec2 size(std::max<float>(std::round(bounds.width * zoom), 4),
                    std::max<float>(std::round(bounds.height * zoom), 4));
  const ImVec2 max = lens_.max - ImVec2(px(12), px(12));
  const Lens small =
      Lens::through({{bounds.x + bounds.width / 2.0, bounds.y + bounds.height / 2.0}, zoom}, max - size, max);
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(small.min - ImVec2(px(3), px(3)), max + ImVec2(px(3), px(3)), theme::bar, px(4));
  // Drawing it again can wait until the designer pauses.
  const bool calm = !ui.editor.gesture && ImGui::GetIO().MouseDelta == ImVec2(0, 0);
  ui.pictures.map(map, 256, calm).draw(list, small.min, max);
  small.outline(intersect(shown, bounds), theme::text, px(1.5F));
  if (tool_button_) return;
  ImGui::SetCursorScreenPos(small.min);
  ImGui::InvisibleButton("minimap", size);
  ui.mark("minimap picture");
  if (ImGui::IsItemActive() && ImGui::IsMousePosValid())
    ui.editor.viewpoint().center = small.to_map(ImGui::GetMousePos());
}

void Viewport::render_game(Context& ui) {
  const Timeline& run = *ui.editor.playtest.timeline();
  Canvas frame(run.world().frame);
  Renderer& renderer = ui.pictures.renderer();
  renderer.use(run.world());
  run.game().play().draw(frame, renderer);
  renderer.use(ui.editor.world());
  game_.set(ui.gpu, to_image(std::move(frame)));
}

void Viewport::draw_inset(Context& ui) {
  render_game(ui);
  const Camera camera = ui.editor.playtest.timeline()->game().play().camera();
  const Scale back = camera.view.scale.inverse();
  lens_.outline(Rect::at(back.apply(camera.view.origin),
                         {back.apply(game_.size().width), back.apply(game_.size().height)}),
                theme::accent, px(2));
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddCircleFilled(lens_.to_screen(camera.hero), px(5), theme::accent);
  const Size room = size_of(lens_.min, lens_.max);
  const Size size =
      fit_frame(game_.size(), {std::max(room.width * 2 / 5, 1), std::max(room.height * 2 / 5, 1)}).size();
  const ImVec2 max = lens_.max - ImVec2(px(12), px(12));
  const ImVec2 min = max - ImVec2(size.width, size.height);
  list->AddRectFilled(min - ImVec2(px(3), px(3)), max + ImVec2(px(3), px(3)), theme::bar, px(4));
  game_.draw(list, min, max);
}

void Viewport::draw_game(Context& ui, ImVec2 min, ImVec2 max) {
  Editor& editor = ui.editor;
  const Timeline& run = *editor.playtest.timeline();
  const Size frame = run.world().frame;
  const Rect shown =
      fit_frame(frame, size_of(min, max)).moved({static_cast<int>(min.x), static_cast<int>(min.y)});
  const Camera camera = run.game().play().camera();
  const double scale = 1.0 * shown.width / frame.width;
  lens_ = {ImVec2(shown.x, shown.y),
           ImVec2(shown.right(), shown.bottom()),
           {shown.x - camera.view.origin.x * scale, shown.y - camera.view.origin.y * scale},
           scale * camera.view.scale.factor()};
  const bool hovered = catch_mouse(ui, lens_.min, lens_.max);
  const bool steers = editor.options.tool == Tool::steer;
  for (const ImGuiMouseButton button : {ImGuiMouseButton_Left, ImGuiMouseButton_Right}) {
    const ImVec2 mouse = ImGui::IsMousePosValid() ? ImGui::GetMousePos() : lens_.min;
    editor.playtest.controls.pointer(
        button, frame_point(frame, shown, {static_cast<int>(mouse.x), static_cast<int>(mouse.y)}),
        steers && ImGui::IsItemActive() && ImGui::IsMouseDown(button));
  }
  use_tools(ui, hovered && !steers);
  editor.playtest.take_edits();
  render_game(ui);
  game_.draw(ImGui::GetWindowDrawList(), lens_.min, lens_.max);

  const Shared<Map> map = ui.held_map();
  if (!map || map->id != camera.map || run.game().play().won()) return;
  ImGui::PushClipRect(lens_.min + ImVec2(0, camera.bar_height * scale), lens_.max, true);
  draw_tool_overlays(ui, *map, lens_);
  if (editor.playtest.paused) draw_check_overlays(ui, *map, lens_);
  if (editor.options.tool >= Tool::move && !steers)
    draw_entity_overlays(ui, editor.preview.world.value_or(editor.world()), *map, lens_, false);
  ImGui::PopClipRect();
}

void Viewport::draw(Context& ui) {
  Editor& editor = ui.editor;
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImGui::GetContentRegionAvail();
  if (!editor.map()) {
    ImGui::SetCursorScreenPos((min + max) / 2 - ImVec2(px(90), px(30)));
    ImGui::BeginGroup();
    text("This world has no maps yet.", theme::quiet);
    action_button(ui, "new_map", icon::plus, "Add a map");
    ImGui::EndGroup();
  } else if (editor.world_view) {
    draw_world(ui, min, max);
  } else if (editor.playtest.active() && !editor.playtest.overview) {
    draw_game(ui, min, max);
  } else {
    draw_map(ui, min, max);
  }
  const std::string hint = editor.picking ? "Click on the map to choose. Esc cancels."
                           : editor.tuning.staged()
                               ? "An earlier stage of the generator. Esc shows the finished map."
                               : "";
  if (!hint.empty()) draw_label({(min.x + max.x) / 2, min.y + px(12)}, hint, theme::sand);
}

}  // namespace skerry
