#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace skerry {

/// The web player never packs. Knowing that lets its compiler drop each `!decoding()` branch.
#ifdef __wasm__
inline constexpr bool only_decodes = true;
#else
inline constexpr bool only_decodes = false;
#endif

/// A binary arithmetic coder that runs in either direction.
///
/// Every model above it is written once: it passes the value to encode, and uses the value returned.
/// When decoding, what it passes is ignored.
class BitCoder {
 public:
  /// Encodes.
  BitCoder() = default;
  /// Decodes, taking no more than `memory` bytes for what it builds.
  BitCoder(std::string_view bytes, int64_t memory);

  bool decoding() const { return only_decodes || decoding_; }

  /// `chance` of a 1 is in 65536ths, from 1 to 65535.
  bool code(bool bit, uint32_t chance) {
    const uint32_t middle = low_ + static_cast<uint32_t>(uint64_t{high_ - low_} * chance >> 16);
    if (decoding()) bit = window_ <= middle;
    (bit ? high_ : low_) = bit ? middle : middle + 1;
    while ((low_ ^ high_) >> 24 == 0) shift();
    return bit;
  }
  /// One of `count` equally likely values.
  uint32_t uniform(uint32_t value, uint32_t count);

  /// Accounts for memory that the decoder is about to take. False once it has failed.
  bool charge(int64_t bytes) {
    if (bytes < 0 || bytes > memory_ - charged_) return refuse_claim();
    charged_ += bytes;
    return !failed();
  }
  int64_t charged() const { return charged_; }

  /// After a failure, callers get arbitrary values and must stop their loops.
  void fail(std::string cause);
  bool failed() const { return !failure_.empty(); }
  const std::string& failure() const { return failure_; }

  /// How much has been coded, to the nearest bit.
  int64_t bits() const;
  /// Ends the encoding with as few bytes as will do; a decoder reads zeros past the end.
  std::string finish();
  /// Whether a decoder has come to the very ending that `finish` writes, followed by nothing but zeros.
  bool at_end() const;

 private:
  bool refuse_claim();
  void shift();

  bool decoding_ = false;
  uint32_t low_ = 0;
  uint32_t high_ = 0xFFFFFFFF;
  uint32_t window_ = 0;
  std::string_view in_;
  size_t position_ = 0;
  std::string out_;
  int64_t charged_ = 0;
  int64_t memory_ = INT64_MAX;
  std::string failure_;
};

/// The chance of a 1 in one context: the mean of what it has seen, and later a moving average.
struct Counter {
  uint16_t chance = 32768;
  uint8_t seen = 0;
  uint8_t outcomes = 0;  ///< For a mixer: 1 once it has seen a 0, plus 2 once it has seen a 1.

  void learn(bool bit) {
    const int target = bit ? 65535 : 1;
    chance = static_cast<uint16_t>(chance + (target - chance) * rates.of[seen] / 32768);
    seen += seen < 255;
  }

  bool code(BitCoder& coder, bool bit) {
    bit = coder.code(bit, chance);
    learn(bit);
    return bit;
  }

 private:
  struct Rates {
    int of[256];
  };
  static constexpr Rates rates = [] {
    Rates table{};
    for (int i = 0; i < 256; ++i) table.of[i] = 65536 / (2 * i + 3);
    return table;
  }();
};

/// Codes a number as its bit length in unary and then its bits. `flag(node, bit)` codes one bit, where
/// `node` tells apart every decision up to the first `tracked_bits` after the leading 1.
template <class Flag>
uint64_t code_magnitude(uint64_t value, int tracked_bits, Flag flag) {
  uint32_t length = 0;
  while (length < 64 && flag(length, value >> length != 0)) ++length;
  uint64_t result = length > 0;
  for (int done = 1; done < static_cast<int>(length); ++done) {
    const uint32_t prefix = done <= tracked_bits ? static_cast<uint32_t>(result) : 1U << tracked_bits;
    result = result << 1 |
             static_cast<uint64_t>(flag(prefix << 6 | (length - 1), (value >> (length - 1 - done) & 1) != 0));
  }
  return result;
}

/// 0, -1, 1, -2... as 0, 1, 2, 3...
constexpr uint64_t fold_sign(int64_t value) {
  return static_cast<uint64_t>(value) << 1 ^ static_cast<uint64_t>(value >> 63);
}
constexpr int64_t unfold_sign(uint64_t value) { return static_cast<int64_t>(value >> 1 ^ (0 - (value & 1))); }

}  // namespace skerry
