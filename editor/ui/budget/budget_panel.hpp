#pragma once

#include "editor/ui/context.hpp"

namespace skerry {

/// Of a world or an edition. Every sprite is kept at the tile size, so a slip of the keyboard could take
/// gigabytes.
inline constexpr int largest_tile = 512;

/// The pack's size by part, and the editions.
void draw_budget(Context& ui);
/// The pack's size as a button of the status bar.
void draw_budget_figure(Context& ui);

}  // namespace skerry
