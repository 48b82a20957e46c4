#pragma once

#include "shared/base/result.hpp"
#include "shared/world/world.hpp"

namespace skerry::fuzz {

/// Does briefly what Skerry does with a world that it has read: plays, draws, checks, packs and exports it.
/// `choice` picks the map, the buttons and the export. A refusal is no fault; a broken promise is.
Status exercise(const World& world, uint64_t choice);

}  // namespace skerry::fuzz
