#pragma once

#include <span>

#include "shared/world/world.hpp"

namespace skerry {

/// The position of the color that looks most like `color`; the first of equals. The list must not be empty.
size_t nearest_color(std::span<const Color> colors, Color color);
/// A true-color image as indices of the nearest of `colors`. Clear pixels become 0.
Image reduced(const Image& image, std::span<const Color> colors);

/// The enum field in which an entity, such as the hero, has the id of the color set that it is drawn with.
inline constexpr std::string_view colors_field = "colors";
/// That set; absent if the entity names none that exists.
Id entity_colors(const World& world, const Entity& entity);

/// What a whole-map look does to colors. A look is a color set beside its base: each color of the base
/// becomes the look's color at the same place, and any other color follows the base's nearest.
class Recoloring {
 public:
  /// With no such set, it changes nothing.
  Recoloring(const World& world, Id look);

  bool changes_nothing() const { return from_.empty(); }
  /// `index` is the pixel's in indexed art, and otherwise 0.
  Color operator()(Color color, size_t index = 0) const;

 private:
  std::span<const Color> from_;
  std::span<const Color> to_;
  /// In 256ths, how much of a color's difference from the base's nearest is kept.
  int detail_ = 0;
};

}  // namespace skerry
