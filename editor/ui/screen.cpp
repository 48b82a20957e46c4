#include "editor/ui/screen.hpp"

#include <imgui_internal.h>

#include "editor/ui/budget/budget_panel.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/shortcuts.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

constexpr ImGuiWindowFlags fixed = ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse;

/// A box of the layout. Boxes touch, while what is in them has the theme's spacing.
void box(const char* id, ImVec2 size, ImU32 color, ImVec2 padding, ImGuiWindowFlags flags,
         const std::function<void()>& content) {
  ImGui::PushStyleColor(ImGuiCol_ChildBg, color);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, padding);
  const bool shown = ImGui::BeginChild(id, size, ImGuiChildFlags_AlwaysUseWindowPadding, flags);
  ImGui::PopStyleVar();
  ImGui::PopStyleColor();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(6), px(5)});
  if (shown) content();
  ImGui::PopStyleVar();
  ImGui::EndChild();
}

void bar(const char* id, float padding, const std::function<void()>& content) {
  box(id, {0, ImGui::GetFrameHeight() + 2 * px(padding)}, theme::bar, {px(8), px(padding)}, fixed, content);
}

void panel(const char* id, ImVec2 size, const std::function<void()>& tabs) {
  box(id, size, theme::panel, {px(8), px(6)}, fixed, [&] {
    if (!ImGui::BeginTabBar("tabs")) return;
    tabs();
    ImGui::EndTabBar();
  });
}

/// A side panel gives way before the viewport does.
float side_width(int wanted) {
  return std::min(px(wanted), std::floor(ImGui::GetMainViewport()->Size.x * 0.27F));
}

}  // namespace

Screen::Screen(Editor& editor, Gpu& gpu) : ui_{editor, gpu} {
  ImGui::CreateContext();
  ImGuiIO& io = ImGui::GetIO();
  io.IniFilename = nullptr;
  io.ConfigInputTextCursorBlink = false;
  io.ConfigDragClickToInputText = true;
  // Ctrl+Tab would walk the layout's boxes as if they were windows.
  ImGui::GetCurrentContext()->ConfigNavWindowingKeyNext =
      ImGui::GetCurrentContext()->ConfigNavWindowingKeyPrev = 0;
  load_fonts();
}

Screen::~Screen() { ImGui::DestroyContext(); }

bool Screen::keyboard_is_busy() const {
  return dialogs_.showing() || ImGui::GetIO().WantTextInput ||
         ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
}

bool Screen::game_key(std::string_view code, bool down, bool with_command_key) {
  Playtest& playtest = ui_.editor.playtest;
  const bool taken = playtest.active() && !with_command_key && !keyboard_is_busy() &&
                     Controls::is_button(code, playtest.timeline()->game().play().handling().steering);
  if (taken || !down) playtest.controls.key(code, down);
  return taken && down && code != "ShiftLeft";
}

bool Screen::tab(const char* label, Tab which) {
  const bool open = ImGui::BeginTabItem(
      label, nullptr,
      ImGuiTabItemFlags_NoPushId |
          (which != Tab::none && wanted_tab_ == which ? ImGuiTabItemFlags_SetSelected : 0));
  ui_.mark(cat("tab ", label));
  if (open) ImGui::EndTabItem();
  return open;
}

void Screen::draw_left() {
  Settings& settings = ui_.editor.settings;
  box("tools", {px(ImGui::GetContentRegionAvail().y < px(tool_strip_height) ? 76 : 42), 0}, theme::bar,
      {px(5), px(5)}, ImGuiWindowFlags_NoScrollbar, [&] { draw_tool_strip(ui_); });
  ImGui::SameLine();
  panel("left", {side_width(settings.left_width), 0}, [&] {
    const bool shown[] = {tab("Tiles", Tab::tiles), tab("Things", Tab::things), tab("Stamps", Tab::stamps),
                          tab("Budget", Tab::budget)};
    if (shown[0]) tiles_.draw(ui_);
    if (shown[1]) draw_things(ui_);
    if (shown[2]) draw_stamps(ui_);
    if (!shown[3]) return;
    ImGui::BeginChild("budget");
    draw_budget(ui_);
    ImGui::EndChild();
  });
  ImGui::SameLine();
  splitter("left edge", true, settings.left_width, 1, 160, static_cast<int>(side_width(2000) / scale_));
  ImGui::SameLine();
}

void Screen::draw_middle(float width) {
  Editor& editor = ui_.editor;
  Settings& settings = editor.settings;
  ImGui::BeginChild("middle", {width, 0}, 0, fixed);
  const float room = ImGui::GetContentRegionAvail().y;
  const bool timeline = editor.playtest.active();
  const float problems = settings.problems && settings.panels
                             ? std::min(px(settings.problems_height), std::floor(room * 0.45F)) + px(4)
                             : 0;
  const float height = std::max(room - problems - (timeline ? ImGui::GetFrameHeight() + 2 * px(5) : 0), 1.0F);
  box("view", {0, height}, theme::backdrop, {0, 0}, fixed, [&] { viewport_.draw(ui_); });
  draw_notices(ui_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  if (timeline && editor.playtest.timeline()) bar("timeline", 5, [&] { draw_timeline(ui_); });
  if (problems > 0) {
    splitter("problems edge", false, settings.problems_height, -1, 60,
             static_cast<int>(room * 0.45F / scale_));
    box("problems", {0, 0}, theme::panel, {px(10), px(8)}, fixed, [&] { draw_problems(ui_); });
  }
  ImGui::EndChild();
}

void Screen::draw_right() {
  Settings& settings = ui_.editor.settings;
  ImGui::SameLine();
  splitter("right edge", true, settings.right_width, -1, 220, static_cast<int>(side_width(2000) / scale_));
  ImGui::SameLine();
  ImGui::BeginChild("right", {0, 0}, 0, fixed);
  const float room = ImGui::GetContentRegionAvail().y;
  panel("lists",
        {0, std::min(px(settings.layers_height), std::floor(room * (room < px(560) ? 0.36F : 0.6F)))}, [&] {
          const bool shown[] = {tab("Layers", Tab::layers), tab("Maps", Tab::maps),
                                tab("History", Tab::history)};
          if (shown[0]) draw_layers(ui_);
          if (shown[1]) draw_maps(ui_);
          if (shown[2]) draw_history(ui_);
        });
  splitter("lists edge", false, settings.layers_height, 1, 90, static_cast<int>(room * 0.6F / scale_));
  panel("properties", {0, 0}, [&] {
    const bool shown[] = {tab("Generator", Tab::generator), tab("Inspector", Tab::inspector),
                          tab("Game", Tab::none), tab("Patterns", Tab::patterns)};
    ImGui::BeginChild(shown[0] ? "generator" : shown[1] ? "inspector" : shown[2] ? "game" : "patterns");
    if (shown[0]) generator_.draw(ui_);
    if (shown[1]) inspector_.draw(ui_);
    if (shown[2]) draw_game(ui_);
    if (shown[3]) patterns_.draw(ui_);
    ImGui::EndChild();
  });
  ImGui::EndChild();
}

void Screen::draw_studio() {
  // Art is judged in place, so the map or the running game stays in view. Sound needs that only in play.
  const bool art = ui_.editor.workspace == Workspace::art;
  const float view =
      art || ui_.editor.playtest.active() ? std::floor(ImGui::GetContentRegionAvail().x * 0.3F) : 0;
  box("studio", {-view, 0}, theme::panel, {px(8), px(6)}, fixed,
      [&] { art ? art_.draw(ui_) : sound_.draw(ui_); });
  if (view == 0) return draw_notices(ui_, ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
  ImGui::SameLine();
  draw_middle(0);
}

void Screen::draw_layout() {
  const bool on_map = ui_.editor.workspace == Workspace::map;
  const bool panels = on_map && ui_.editor.settings.panels;
  ImGui::SetNextWindowPos({0, 0});
  ImGui::SetNextWindowSize(ImGui::GetMainViewport()->Size);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowPadding, {0, 0});
  ImGui::PushStyleVar(ImGuiStyleVar_WindowRounding, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_WindowBorderSize, 0);
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), px(6)});
  ImGui::Begin("Skerry", nullptr,
               fixed | ImGuiWindowFlags_NoDecoration | ImGuiWindowFlags_NoMove | ImGuiWindowFlags_MenuBar |
                   ImGuiWindowFlags_NoBringToFrontOnFocus | ImGuiWindowFlags_NoBackground);
  ImGui::PopStyleVar(4);
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {px(12), px(7)});
  draw_menus(ui_);
  ImGui::PopStyleVar();

  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, 0});
  if (panels) bar("top", 5, [&] { draw_top_bar(ui_); });
  ImGui::BeginChild(
      "body", {0, std::max(ImGui::GetContentRegionAvail().y - ImGui::GetFrameHeight() - 2 * px(2), 1.0F)}, 0,
      fixed);
  if (panels) draw_left();
  const float beside = panels ? side_width(ui_.editor.settings.right_width) + px(4) : 0;
  on_map ? draw_middle(std::max(ImGui::GetContentRegionAvail().x - beside, 1.0F)) : draw_studio();
  // The viewport has shown last frame's rule. It stays lit only if the pattern panel names it again.
  const std::pair<Id, int> spotlit = std::exchange(ui_.spotlit_rule, {});
  if (panels) draw_right();
  if (ui_.spotlit_rule != spotlit) ui_.redraw_within(0);
  ImGui::EndChild();
  bar("status", 2, [&] { status_bar_.draw(ui_); });
  ImGui::PopStyleVar();
  ImGui::End();
}

void Screen::frame(float display_scale) {
  Editor& editor = ui_.editor;
  const float scale =
      editor.settings.ui_scale > 0 ? std::max(editor.settings.ui_scale, 50) / 100.0F : display_scale;
  if (std::exchange(scale_, scale) != scale) apply_theme(scale);
  const bool popup_was_open = ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup);
  ImGui::NewFrame();
  ui_.next_frame = 1e9;
  if (!dialogs_.showing() && !popup_was_open) {
    // Tab hides the panels, so it moves between fields only while one is being typed in.
    if (!ImGui::GetIO().WantTextInput) ImGui::NavMoveRequestCancel();
    run_shortcuts(editor);
  } else if (!dialogs_.showing() && ImGui::IsKeyPressed(ImGuiKey_Escape, false) &&
             ImGui::IsPopupOpen("", ImGuiPopupFlags_AnyPopup)) {
    ImGui::ClosePopupToLevel(0, true);
  }
  if (keyboard_is_busy()) editor.playtest.controls.release_all();
  if (dialogs_.showing() && editor.playtest.active()) editor.playtest.paused = true;
  wanted_tab_ = std::exchange(editor.wanted_tab, Tab::none);
  ui_.pictures.begin_frame(editor.world());
  draw_layout();
  dialogs_.draw(ui_);

  // An undo step lasts as long as the widget or tool that makes it is held.
  if (!ImGui::IsAnyItemActive()) editor.tuning.let_go();
  if (!ImGui::IsAnyItemActive() && !editor.gesture && !editor.tuning.busy()) editor.document.commit();
  if (ui_.pictures.behind() || editor.wanted_tab != Tab::none || wanted_tab_ != Tab::none)
    ui_.redraw_within(0);
  ImGuiContext& imgui = *ImGui::GetCurrentContext();
  // A dialog dims the window at once. Fading would draw all of it many times over.
  imgui.DimBgRatio = ImGui::GetTopMostPopupModal() ? 1 : 0;
  const bool tooltip_due = imgui.HoverItemDelayId != 0 && imgui.HoverItemDelayTimer < 1;
  if (tooltip_due || any_key_held() || imgui.InputEventsQueue.Size > 0)
    ui_.redraw_within(imgui.InputEventsQueue.Size > 0 ? 0 : 0.03);
  ImGui::Render();
}

}  // namespace skerry
