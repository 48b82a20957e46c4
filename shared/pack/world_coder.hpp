#pragma once

#include "shared/pack/models.hpp"
#include "shared/pack/pack.hpp"

namespace skerry {

/// Ids that a pack hands out in order, so that they cost nothing to store.
constexpr Id packed_id(uint64_t number) { return {("p0000000"_id).value + number}; }

struct Coding {
  int format = 1;  ///< Members that came after this format are passed over.
  /// Keeps what only the editor uses, and favors speed over size. Only for what a program carries.
  bool whole = false;
  std::vector<PackPart>* parts = nullptr;
  const std::atomic<bool>* cancel = nullptr;
};

/// Encodes `world`, or decodes into it if it is blank.
void code_world(BitCoder& coder, Models& models, World& world, const Coding& coding = {});

}  // namespace skerry
