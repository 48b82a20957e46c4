#pragma once

#include <array>
#include <string_view>

#include "shared/world/world.hpp"

namespace skerry::fuzz {

/// Numbers at and just past Skerry's limits and those of its integers.
inline constexpr auto edge_numbers = std::to_array<int64_t>(
    {0,       1,       -1,       2,       3,       7,        16,      64,        65,        100,
     127,     128,     255,      1000,    4096,    -4096,    8192,    -8192,     65536,     524287,
     1000000, 1 << 24, -1 << 24, 1 << 27, 1 << 28, -1 << 28, 1 << 30, INT32_MAX, INT32_MIN, INT64_MAX});

/// The world with a member set to an odd value for every four bytes of `edits`. It may not be valid.
///
/// Changing a byte of a pack garbles all that follows, and a project file leaves out most members. This
/// reaches the worlds that someone could write into either on purpose.
World odd_world(World world, std::string_view edits);

}  // namespace skerry::fuzz
