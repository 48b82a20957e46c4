#pragma once

#include "runtime/render/renderer.hpp"

namespace skerry {

/// The whole map, shrunk by a power of two until neither side is over `max_side` pixels.
Canvas draw_thumbnail(Renderer& renderer, const Map& map, int max_side);
Size thumbnail_size(const Map& map, int max_side);
/// Only those pixels of it.
Canvas draw_thumbnail_part(Renderer& renderer, const Map& map, int max_side, Rect part);

}  // namespace skerry
