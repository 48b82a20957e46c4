#pragma once

#include "shared/world/world.hpp"

namespace skerry::bench {

/// Adds a pattern layer of 40 rules, as many as a rich LDtk layer has, that reads the first map's ground.
World with_rules(World world);
void time_patterns();

}  // namespace skerry::bench
