#pragma once

#include "editor/ui/art/art_workspace.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/patterns/pattern_panel.hpp"
#include "editor/ui/sound/sound_workspace.hpp"
#include "editor/ui/viewport.hpp"

namespace skerry {

/// The whole interface, as Dear ImGui draw lists. It owns the ImGui context and knows no window system,
/// so tests can drive it with injected events.
class Screen {
 public:
  Screen(Editor& editor, Gpu& gpu);
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen();

  /// Builds one frame, up to `ImGui::Render`. `display_scale` is the monitor's.
  void frame(float display_scale = 1);
  /// Within how many seconds it wants another frame, even if nothing happens.
  double next_frame() const { return ui_.next_frame; }

  /// Offers a key, by its browser name, to the running game. If that takes it, the interface must not get it.
  bool game_key(std::string_view code, bool down, bool with_command_key);

  Context& context() { return ui_; }
  const Viewport& viewport() const { return viewport_; }
  Dialogs& dialogs() { return dialogs_; }

 private:
  void draw_layout();
  void draw_studio();
  void draw_left();
  void draw_middle(float width);
  void draw_right();
  bool tab(const char* label, Tab which);
  bool keyboard_is_busy() const;

  Context ui_;
  Viewport viewport_;
  TilePalette tiles_;
  StatusBar status_bar_;
  GeneratorPanel generator_;
  Inspector inspector_;
  PatternPanel patterns_;
  ArtWorkspace art_;
  SoundWorkspace sound_;
  Dialogs dialogs_;
  float scale_ = 0;
  Tab wanted_tab_ = Tab::none;
};

}  // namespace skerry
