#pragma once

#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {

/// The slot of the brick's area that is nearest to `cell` and empty in `taken`, or -1. Ties go to the lowest
/// x, and then the lowest y.
int nearest_slot(const Areas& areas, Brick brick, Point cell, const Layout& taken = {});
/// Where a brick that is let go over `cell` aims for, whether that slot is free or not.
int drop_slot(const Areas& areas, Brick brick, Point cell);
/// Where the brick from that home now lies, or -1.
int find_brick(const Layout& layout, int home);

/// A container for the next hint, or -1 if none has a brick. `hinted` has a bit for each that had one.
int pick_hint(const Level& level, unsigned hinted, Random& random);
/// Takes each brick that is stored in the container to its home, and fixes it there.
void apply_hint(const Level& level, int container, Layout& layout);

/// The bricks of an edited level, each as near as may be to where it lies in a run. New ones go to their
/// homes.
Layout carry_over(const Level& level, const Areas& areas, const Layout& run, unsigned hinted);

}  // namespace skerry::bricks
