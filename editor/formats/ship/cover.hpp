#pragma once

#include <optional>
#include <string>

#include "shared/world/world.hpp"

namespace skerry {

class Renderer;

struct CoverSize {
  Size size;
  const char* use;
};
inline constexpr CoverSize cover_sizes[]{
    {{630, 500}, "store page"}, {{800, 500}, "wide"}, {{320, 320}, "thumbnail"}};

/// A picture of part of a map, with the title over it.
struct Cover {
  enum class Title { top, middle, bottom, none };

  Size size = cover_sizes[0].size;
  std::optional<Vec2> center;  ///< In map pixels. Absent for the hero, or else the middle of the map.
  double zoom = 0;             ///< Cover pixels a map pixel. Zero to show a little more than the game does.
  Title title = Title::top;

  static constexpr double least_zoom = 1.0 / 64;
  static constexpr double most_zoom = 32;
  static constexpr const char* title_names[]{"top", "middle", "bottom", "none"};

  bool operator==(const Cover&) const = default;
};

/// With its center and zoom filled in, and its center moved so that it shows as much of the map as it can.
Cover framed(const World& world, const Map& map, Cover cover);
/// What is buried stays hidden.
Result<Image> draw_cover(Renderer& renderer, const World& world, const Map& map, const Cover& cover);

}  // namespace skerry
