#include "editor/formats/media.hpp"

#include "editor/io/images.hpp"
#include "runtime/render/renderer.hpp"
#include "shared/base/text.hpp"
#include "shared/world/validate.hpp"

namespace skerry {

Result<std::string> write_png(const World& world, const ExportOptions& options, Output& /*output*/) {
  const Result<const Map*> chosen = map_to_export(world, options);
  if (!chosen) return chosen.error();
  const Map& map = **chosen;
  if (options.cover) {
    Renderer renderer;
    const Result<Image> cover = draw_cover(renderer, world, map, *options.cover);
    return cover ? Result<std::string>(encode_png(*cover)) : cover.error();
  }
  if (options.false_color)
    return encode_png(map.bounds.size(),
                      [&](Rect rows) { return false_colors(world, map, rows.moved(map.bounds.origin())); });
  const Rect pixels = pixel_bounds(map);
  if (const Status fits = validate_image_size(pixels.size()); !fits)
    return Error{"", cat("map \"", map.name, "\""), fits.error().cause};
  const Scene scene{.image_layers = false, .tile_entities = false};
  Renderer renderer;
  return encode_png(pixels.size(), [&](Rect rows) {
    Canvas canvas(rows.size());
    renderer.use(world);
    renderer.draw_map(canvas, map, {.origin = pixels.origin() + rows.origin()}, scene);
    return to_image(std::move(canvas));
  });
}

}  // namespace skerry
