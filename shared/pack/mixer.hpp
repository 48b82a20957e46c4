#pragma once

#include <array>
#include <cstdint>
#include <initializer_list>
#include <span>
#include <vector>

#include "shared/pack/bit_coder.hpp"

namespace skerry {

/// Folds a value into a context's hash.
constexpr uint32_t with(uint32_t context, uint32_t value) {
  const uint32_t mixed = (context * 0x2F0B4C47U ^ value) * 0x9E3779B1U + 0x7F4A7C15U;
  return (mixed ^ mixed >> 15) * 0x85EBCA6BU;
}

using Contexts = std::span<const uint32_t>;

/// The log-odds, in 256ths, of something that happens `part` times in `whole`.
int odds_of(uint32_t part, uint32_t whole);

/// Predicts a bit from several contexts at once: a counter for each, blended by weights that it learns.
/// A weight depends on how much its counter has seen, and on whether that was always the same, which is
/// what makes it work on tiny inputs.
class Mixer {
 public:
  static constexpr size_t max_inputs = 20;

  /// `sets` is the number of weight sets that `code` chooses among.
  Mixer(int table_bits, int sets) : table_bits_(table_bits), sets_(sets) {}

  /// From here on, only the first context counts: larger, and several times as fast.
  void hurry() { hurried_.resize(1 << 16); }

  /// `node` tells this decision from others in the same contexts. `lean` is a guess at the log-odds of a 1,
  /// in 256ths.
  bool code(BitCoder& coder, bool bit, int set, Contexts contexts, uint32_t node = 0, int lean = 0) {
    return hurried_.empty() ? mix(coder, bit, set, contexts, node, lean)
                            : hurried_[with(contexts[0], node) >> 16].code(coder, bit);
  }

  /// A number of any size. Its length uses the weight set `set`, and its digits the next.
  uint64_t count(BitCoder& coder, uint64_t value, int set, Contexts contexts);

 private:
  struct Slot {
    Counter counter;
    uint16_t owner = 0;  ///< More bits of the context's hash.
  };
  struct Weight {
    int32_t value = 0;
    uint32_t experience = 0;  ///< The sum of its squared corrections. The more, the slower it learns.

    void learn(int odds, int error);
  };
  static constexpr size_t trust_levels = 12;
  struct Weights {
    std::array<std::array<Weight, trust_levels>, max_inputs> of_input;
    Weight of_lean{32768};
  };

  bool mix(BitCoder& coder, bool bit, int set, Contexts contexts, uint32_t node, int lean);
  Counter& counter_of(uint32_t hash);

  int table_bits_;
  int sets_;
  std::vector<Slot> slots_;  ///< These two are allocated on first use.
  std::vector<Weights> weights_;
  std::vector<Counter> hurried_;
};

}  // namespace skerry
