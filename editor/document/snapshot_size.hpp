#pragma once

#include "shared/world/world.hpp"

namespace skerry {

/// About how much memory `world` holds that `other` does not share. It bounds the undo history, and how far
/// a play test winds back.
size_t bytes_beyond(const World& world, const World& other);

}  // namespace skerry
