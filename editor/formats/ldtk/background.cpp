#include <cmath>

#include "editor/formats/ldtk/project.hpp"
#include "shared/world/limits.hpp"

namespace skerry::ldtk {

std::optional<Layer> read_background(Project& project, Element& level, const Map& map) {
  const std::string link = level.text("bgRelPath");
  if (link.empty()) return std::nullopt;
  Layer layer{.id = derived_id(map.id, "background"),
              .name = "Background image",
              .kind = LayerKind::image,
              .picture = project.read_image(link, {})};
  layer.repeat_x = layer.repeat_y = level.text("bgPos") == "Repeat";
  if (!level.has("__bgPos") || layer.repeat_x) return layer;

  Element placing(level.take("__bgPos"), level.inside("its background"));
  const std::vector<double> corner = take_numbers(placing, "topLeftPx", 2);
  const std::vector<double> scale = take_numbers(placing, "scale", 2);
  const std::vector<double> crop = take_numbers(placing, "cropRect", 4);
  layer.offset = {std::round(corner[0]), std::round(corner[1])};
  const Vec2 shown{std::round(crop[2] * scale[0]), std::round(crop[3] * scale[1])};
  if (std::min(shown.x, shown.y) < 1 || std::max(shown.x, shown.y) > limits::image_side) {
    project.note(cat("the background of level \"", map.name, "\" keeps its own size: an image has at most ",
                     limits::image_side, " pixels a side"));
    return layer;
  }
  const Size size{static_cast<int>(shown.x), static_cast<int>(shown.y)};
  if (!layer.picture.image) {
    layer.picture.size = size;
  } else if (size != layer.picture.size || scale != std::vector{1.0, 1.0}) {
    layer.picture = resampled(project, *layer.picture.image, {crop[0], crop[1]}, {crop[2], crop[3]}, size);
    project.note(
        "backgrounds that LDtk scales or crops are copied at the size shown, and do not follow their files");
  }
  return layer;
}

}  // namespace skerry::ldtk
