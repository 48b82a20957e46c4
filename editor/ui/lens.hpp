#pragma once

#include <imgui.h>

#include <cmath>

#include "editor/session/viewpoint.hpp"
#include "shared/world/entity.hpp"
#include "shared/world/limits.hpp"

namespace skerry {

/// How map pixels land in a box on the screen.
struct Lens {
  ImVec2 min;
  ImVec2 max;
  Vec2 origin;  ///< Where on the screen the map's pixel 0, 0 is.
  double zoom = 1;

  /// Map pixels land on whole screen pixels, so that art does not shimmer as it pans.
  static Lens through(const Viewpoint& view, ImVec2 min, ImVec2 max) {
    return {min,
            max,
            {std::round((min.x + max.x) / 2 - view.center.x * view.zoom),
             std::round((min.y + max.y) / 2 - view.center.y * view.zoom)},
            view.zoom};
  }

  ImVec2 to_screen(Vec2 at) const {
    const auto along = [&](double start, double value) {
      return static_cast<float>(std::clamp(std::round(start + value * zoom), -1e6, 1e6));
    };
    return {along(origin.x, at.x), along(origin.y, at.y)};
  }
  ImVec2 to_screen(Point at) const { return to_screen(Vec2{1.0 * at.x, 1.0 * at.y}); }
  Vec2 to_map(ImVec2 at) const {
    const auto along = [&](double start, double value) {
      return std::clamp<double>((value - start) / zoom, -limits::coordinate, limits::coordinate);
    };
    return {along(origin.x, at.x), along(origin.y, at.y)};
  }
  Lens shifted(Vec2 map_pixels) const { return {min, max, origin + map_pixels * zoom, zoom}; }
  /// The cells of that size that the box shows.
  Rect cells_shown(Size cell_size) const {
    return Rect::spanning(cell_at(to_map(min), cell_size), cell_at(to_map(max), cell_size));
  }
  bool shows(ImVec2 at, float margin) const { return shows_between(at, at, margin); }
  /// Whether it shows any of the rectangle with those two corners.
  bool shows_between(ImVec2 a, ImVec2 b, float margin) const {
    return std::max(a.x, b.x) > min.x - margin && std::max(a.y, b.y) > min.y - margin &&
           std::min(a.x, b.x) < max.x + margin && std::min(a.y, b.y) < max.y + margin;
  }

  void fill(Rect pixels, ImU32 color) const {
    ImGui::GetWindowDrawList()->AddRectFilled(to_screen(pixels.origin()),
                                              to_screen(Point{pixels.right(), pixels.bottom()}), color);
  }
  void outline(Rect pixels, ImU32 color, float thickness = 1) const {
    ImGui::GetWindowDrawList()->AddRect(to_screen(pixels.origin()),
                                        to_screen(Point{pixels.right(), pixels.bottom()}), color, 0.0F,
                                        thickness);
  }
};

}  // namespace skerry
