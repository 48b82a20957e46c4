#pragma once

namespace skerry {

/// What a player that is given no game looks for beside itself.
inline constexpr const char* own_pack_name = "game.skpack";

}  // namespace skerry
