#include "runtime/render/thumbnail.hpp"

namespace skerry {
namespace {

Scale thumbnail_scale(const Map& map, int max_side) {
  const Rect area = pixel_bounds(map);
  Scale scale;
  while (ceil_div(std::max(area.width, area.height), scale.stored) > max_side) scale.stored *= 2;
  return scale;
}

}  // namespace

Size thumbnail_size(const Map& map, int max_side) {
  const int shrink = thumbnail_scale(map, max_side).stored;
  return {ceil_div(pixel_bounds(map).width, shrink), ceil_div(pixel_bounds(map).height, shrink)};
}

Canvas draw_thumbnail_part(Renderer& renderer, const Map& map, int max_side, Rect part) {
  const Scale scale = thumbnail_scale(map, max_side);
  Canvas canvas(part.size());
  renderer.draw_map(canvas, map, {scale.apply(pixel_bounds(map).origin()) + part.origin(), scale},
                    {.type_sprites = scale.apply(map.cell_size.width) >= 4});
  return canvas;
}

Canvas draw_thumbnail(Renderer& renderer, const Map& map, int max_side) {
  return draw_thumbnail_part(renderer, map, max_side, Rect::at({}, thumbnail_size(map, max_side)));
}

}  // namespace skerry
