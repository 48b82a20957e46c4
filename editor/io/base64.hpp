#pragma once

#include <string>
#include <string_view>

#include "shared/base/result.hpp"

namespace skerry {

std::string to_base64(std::string_view bytes);
/// Blanks and line breaks are passed over.
Result<std::string> from_base64(std::string_view text);

}  // namespace skerry
