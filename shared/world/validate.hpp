#pragma once

#include "shared/base/result.hpp"
#include "shared/world/world.hpp"

namespace skerry {

/// Checks the limits and the invariants that the rest of Skerry relies on. Every reader ends with it.
/// A reference to something that is gone is not a fault here: it shows as missing, and can be mended.
Status validate(const World& world);
Status validate(const Map& map);
Status validate(const Tileset& tileset);
Status validate(const PatternSet& set);
Status validate(const Song& song);
Status validate_stamp_cells(const World& world);

/// For readers to call with a claimed size, before they take memory for it.
Status validate_grid_size(Rect bounds, Size cell_size);
Status validate_image_size(Size size);
Status validate_cell_count(int64_t cells_in_world);

}  // namespace skerry
