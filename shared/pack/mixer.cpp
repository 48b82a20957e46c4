#include "shared/pack/mixer.hpp"

#include <algorithm>
#include <bit>

namespace skerry {
namespace {

/// Log-odds are in 256ths, up to this.
constexpr int max_odds = 2815;

/// The logistic function in 65536ths, for odds from 0. It is built from integers so that it is the same
/// everywhere.
constexpr auto logistic = [] {
  constexpr uint64_t one = uint64_t{1} << 32;
  constexpr uint64_t step = 4278222805;  // e^(-1/256)
  std::array<uint16_t, max_odds + 1> table{};
  uint64_t power = one;
  for (uint16_t& chance : table) {
    chance = static_cast<uint16_t>(std::min<uint64_t>((one << 16) / (one + power), 65535));
    power = power * step >> 32;
  }
  return table;
}();

constexpr int squash(int odds) { return odds >= 0 ? logistic[odds] : 65536 - logistic[-odds]; }

/// The inverse, by the top 12 bits of a chance.
constexpr auto stretch = [] {
  std::array<int16_t, 4096> table{};
  int odds = -max_odds;
  for (int i = 0; i < 4096; ++i) {
    while (odds < max_odds && squash(odds) < i * 16 + 8) ++odds;
    table[i] = static_cast<int16_t>(odds);
  }
  return table;
}();

/// Which of an input's weights applies, by how much its counter has seen.
constexpr auto trust = [] {
  std::array<uint8_t, 256> table{};
  for (int seen = 0; seen < 256; ++seen)
    table[seen] = seen < 2 ? 0 : seen < 3 ? 1 : seen < 6 ? 2 : seen < 16 ? 3 : seen < 64 ? 4 : 5;
  return table;
}();

/// 2^20 over the square root of 2^n.
constexpr auto inverse_roots = [] {
  std::array<int32_t, 33> table{};
  for (size_t n = 0; n < table.size(); ++n) table[n] = (n % 2 ? 741455 : 1 << 20) >> n / 2;
  return table;
}();

/// Mixing is slow, so each decision counts against the pack's allowance, which then bounds time too.
constexpr int64_t charge_per_decision = 16;

}  // namespace

int odds_of(uint32_t part, uint32_t whole) { return stretch[uint64_t{part} * 4095 / whole]; }

inline void Mixer::Weight::learn(int odds, int error) {
  constexpr int32_t most = 1 << 20;
  const int slope = odds * error / 4096;
  experience = std::min<uint32_t>(experience + static_cast<uint32_t>(slope * slope >> 8), 1U << 26);
  const int rate = inverse_roots[std::bit_width(experience | 1U << 18)] >> 6;
  value = std::clamp(value + slope * rate / 32, -most, most);
}

inline Counter& Mixer::counter_of(uint32_t hash) {
  const auto owner = static_cast<uint16_t>(hash ^ hash >> 16);
  Slot* slot = &slots_[hash >> (32 - table_bits_)];
  if (slot->owner == owner) return slot->counter;
  // Of two neighboring slots, a new context takes the one that has learnt less.
  Slot* other = &slots_[hash >> (32 - table_bits_) ^ 1];
  if (other->owner == owner || other->counter.seen < slot->counter.seen) slot = other;
  if (slot->owner != owner) *slot = {.owner = owner};
  return slot->counter;
}

bool Mixer::mix(BitCoder& coder, bool bit, int set, Contexts contexts, uint32_t node, int lean) {
  if (slots_.empty()) {
    slots_.resize(size_t{1} << table_bits_);
    weights_.resize(sets_);
  }
  coder.charge(charge_per_decision);
  struct Input {
    Counter* counter;
    Weight* weight;
    int odds;
  };
  std::array<Input, max_inputs> inputs;
  Weights& weights = weights_[set];
  // Weights are kept as their difference from an even share.
  const int share = 65536 * 5 / (3 * static_cast<int>(contexts.size()) + 2);
  int64_t sum = 0;
  // All slots are asked for before any is used, so that their cache misses overlap.
  std::array<uint32_t, max_inputs> hashes;
  for (uint32_t i = 0; i < contexts.size(); ++i) {
    hashes[i] = with(contexts[i], node * 32 + i);
    __builtin_prefetch(&slots_[hashes[i] >> (32 - table_bits_)]);
  }
  for (uint32_t i = 0; i < contexts.size(); ++i) {
    Counter& counter = counter_of(hashes[i]);
    Weight& weight = weights.of_input[i][trust[counter.seen] * 2 + (counter.outcomes == 3)];
    inputs[i] = {&counter, &weight, counter.seen ? stretch[counter.chance >> 4] : 0};
    sum += int64_t{weight.value + share} * inputs[i].odds;
  }
  sum += int64_t{weights.of_lean.value} * lean;

  const int chance = squash(static_cast<int>(std::clamp<int64_t>(sum >> 16, -max_odds, max_odds)));
  bit = coder.code(bit, chance);
  const int error = (bit ? 65536 : 0) - chance;
  const bool surprised = error > 128 || error < -128;
  if (surprised) weights.of_lean.learn(lean, error);
  for (const Input& input : std::span(inputs).first(contexts.size())) {
    if (surprised && input.odds != 0) input.weight->learn(input.odds, error);
    input.counter->learn(bit);
    input.counter->outcomes |= bit ? 2 : 1;
  }
  return bit;
}

uint64_t Mixer::count(BitCoder& coder, uint64_t value, int set, Contexts contexts) {
  return code_magnitude(value, 14, [&](uint32_t node, bool bit) {
    const bool in_length = node < 64;
    return code(coder, bit, in_length ? set : set + 1, contexts, node, node < 8 ? 200 : 0);
  });
}

}  // namespace skerry
