#pragma once

#include <optional>

#include "editor/session/map_links.hpp"
#include "editor/ui/map_pages.hpp"

namespace skerry {

/// The middle of the window: the map, the running game, or the world view.
class Viewport {
 public:
  void draw(Context& ui);
  /// Gives the mouse in a box to panning, zooming and the tools, over `content`. Returns whether it is there.
  bool work_on(Context& ui, Rect content, ImVec2 min, ImVec2 max);

  /// How the map was last shown.
  const Lens& lens() const { return lens_; }

 private:
  void draw_map(Context& ui, ImVec2 min, ImVec2 max);
  void draw_game(Context& ui, ImVec2 min, ImVec2 max);
  void draw_minimap(Context& ui, const Shared<Map>& map);
  void draw_inset(Context& ui);
  void render_game(Context& ui);
  void use_tools(Context& ui, bool hovered);
  void draw_world(Context& ui, ImVec2 min, ImVec2 max);
  void draw_neighbors(Context& ui, const World& world, const Map& map, bool hovered);
  void arrange_maps(Context& ui, bool hovered);
  /// Pans and zooms the editor's viewpoint over `content`, and sets the lens. True while a pan has the mouse.
  bool navigate(Context& ui, Rect content, ImVec2 min, ImVec2 max, bool hovered);

  MapPages pages_;
  double overlay_seconds_ = 0;  ///< What the last frame spent on overlays.
  MapLinks links_;
  Lens lens_;
  Texture game_;
  std::optional<ImGuiMouseButton> tool_button_;
  int tools_frame_ = 0;  ///< The last frame in which the tools heard the mouse.
  bool panning_ = false;
  float wheel_ = 0;
  bool over_neighbor_ = false;  ///< A click there opens that map, and no tool hears it.
  Id dragged_map_;
  Vec2 grip_;
};

/// An invisible button that covers the box and takes every mouse button. Returns whether the mouse is on it.
bool catch_mouse(Context& ui, ImVec2 min, ImVec2 max);

}  // namespace skerry
