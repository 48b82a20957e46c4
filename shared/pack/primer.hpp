#pragma once

#include "shared/pack/world_coder.hpp"

/// The primer is a few small worlds of our own, coded one after another. Every pack is coded as if it came
/// next, so even the first level of a link finds rooms, tunes and English already known.
namespace skerry {

/// The bytes that `primer_bytes.inc` holds.
std::string encode_primer(std::vector<World> worlds);

/// What decoding the primer teaches. If it does not fit the schema, `coder` fails.
Models primed_models(BitCoder& coder);

}  // namespace skerry
