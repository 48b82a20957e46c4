#pragma once

#include <string_view>

namespace skerry {

/// A map's text field for the order in which tiles that reach out of their cells overlap: "right-up",
/// "left-down" or "left-up". Without it they go right and down.
inline constexpr std::string_view render_order_field = "tiled:renderorder";

}  // namespace skerry
