#pragma once

#include "editor/formats/formats.hpp"

namespace skerry {

/// An LDtk project, or the one that a separate level file belongs to.
Result<Loaded> read_ldtk(const Path& file);

}  // namespace skerry
