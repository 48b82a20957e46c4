#pragma once

#include "runtime/hosts/web/code_reader.hpp"

namespace skerry::squeeze {

/// Predicts the bits of a WebAssembly module, by mixing what followed several contexts. One module runs it in
/// both directions, and WebAssembly rounds alike everywhere, so unlike a pack's models it can use floats.
/// It starts as all zeros, so that it takes no room in that module.
class CodeModel {
 public:
  void start() {
    partial_ = 1;
    for (int seen = 0; seen <= most_seen; ++seen) rates_[seen] = 65536 / (2 * seen + 3);
    float odds = -9;
    for (uint32_t level = 0; level < levels; ++level) {
      while (squash(odds) * levels < static_cast<float>(level) + 0.5F) odds += 1.0F / 256;
      stretch_[level] = odds;
    }
  }

  /// The chance that the next bit is a 1, in 65536ths.
  uint32_t predict() {
    if (bit_ % 4 == 0) find_slots();
    const uint32_t node = (partial_ & ((1 << bit_ % 4) - 1)) | 1 << bit_ % 4;
    const bool in_operand = reader_.operands > 0;
    uint32_t known = 0;
    for (uint32_t i = 0; i < contexts; ++i) {
      const Counter& counter = *(counters_[i] = &slots_[i][node]);
      const int lean = *(histories_[i] = &by_history_[i][counter.history][in_operand]);
      inputs_.each[2 * i] = stretch_[(counter.lean + 32768) >> 4];
      inputs_.each[2 * i + 1] = stretch_[(lean + 32768) >> 4];
      known += counter.seen > 0;
    }
    weights_[0] = all_weights_[reader_.opcode + (reader_.shift > 0 ? 256 : 0)];
    weights_[1] = all_weights_[512 + known * 8 + bit_];
    weights_[2] = all_weights_[768 + (in_operand ? 256 + partial_ : reader_.opcodes & 255)];
    Four sum{};
    for (uint32_t i = 0; i < fours; ++i)
      sum += (weights_[0][i] + weights_[1][i] + weights_[2][i] + first_weight) * inputs_.by_four[i];
    chance_ = squash(sum[0] + sum[1] + sum[2] + sum[3]);
    return 1 + static_cast<uint32_t>(chance_ * 65534);
  }

  void learn(uint32_t bit) {
    const float step = (static_cast<float>(bit) - chance_) * learning_rate;
    for (Four* weights : weights_) {
      for (uint32_t i = 0; i < fours; ++i) weights[i] += inputs_.by_four[i] * step;
    }
    const int target = bit ? 32767 : -32768;
    for (uint32_t i = 0; i < contexts; ++i) {
      Counter& counter = *counters_[i];
      *histories_[i] += (target - *histories_[i]) >> 7;
      counter.lean += (target - counter.lean) * rates_[counter.seen] >> 15;
      counter.seen += counter.seen < most_seen;
      counter.history = ((counter.history ? counter.history : 1) * 2 + bit) | (counter.history & 128);
    }
    partial_ = partial_ * 2 + bit;
    if (++bit_ < 8) return;
    reader_.take(partial_ & 255);
    bit_ = 0;
    partial_ = 1;
  }

 private:
  static constexpr uint32_t contexts = 8;
  static constexpr uint32_t fours = contexts / 2;
  static constexpr uint32_t slot_bits = 19;
  static constexpr uint32_t levels = 4096;
  static constexpr int most_seen = 60;
  static constexpr float first_weight = 0.11F;
  static constexpr float learning_rate = 0.0015F;

  using Four [[gnu::vector_size(16)]] = float;
  struct Counter {
    int16_t lean;  ///< Towards 1, or below zero towards 0.
    uint8_t seen;
    uint8_t history;  ///< Its last bits, after a leading 1.
  };
  /// The 15 decisions of half a byte in one context. The first counter holds a check on the context.
  using Slot = Counter[16];

  /// From log odds to a chance.
  static float squash(float odds) {
    float power = 1 + (odds < 0 ? -odds : odds) / 256;
    for (int i = 0; i < 8; ++i) power *= power;
    return odds < 0 ? 1 / (1 + power) : 1 - 1 / (1 + power);
  }

  void find_slots() {
    const auto& [last, second, third] = reader_.before;
    const uint32_t opcodes = reader_.opcodes;
    const uint32_t all[contexts] = {0,
                                    last,
                                    mix(last, second),
                                    mix(mix(last, second), third),
                                    opcodes,
                                    opcodes & 0xFFFF,
                                    mix(reader_.last_with[reader_.opcode], opcodes & 255),
                                    mix(second, opcodes & 255)};
    for (uint32_t i = 0; i < contexts; ++i) {
      const uint32_t hash = mix(mix(all[i], reader_.current), (reader_.section * 8 + i) << 8 | partial_);
      Counter* slot = slots_[i] = table_[hash >> (32 - slot_bits)];
      if (slot->lean == static_cast<int16_t>(hash)) continue;
      for (int node = 0; node < 16; ++node) slot[node] = {};
      slot->lean = static_cast<int16_t>(hash);
    }
  }

  alignas(64) Slot table_[1 << slot_bits]{};
  CodeReader reader_;
  uint32_t partial_ = 0;  ///< This byte's bits so far, after a leading 1.
  uint32_t bit_ = 0;
  float chance_ = 0;
  Counter* slots_[contexts]{};
  Counter* counters_[contexts]{};
  int* histories_[contexts]{};
  int by_history_[contexts][256][2]{};  ///< How each history has gone on to lean.
  union {
    float each[2 * contexts];
    Four by_four[fours];
  } inputs_{};
  Four* weights_[3]{};
  Four all_weights_[1280][fours]{};
  float stretch_[levels]{};
  int rates_[most_seen + 1]{};
};

}  // namespace skerry::squeeze
