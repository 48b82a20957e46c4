#pragma once

#include "shared/generators/generator.hpp"

namespace skerry::gen {

/// The ready-made settings that the editor offers for the generator of that name.
std::vector<Preset> presets_of(std::string_view generator);

}  // namespace skerry::gen
