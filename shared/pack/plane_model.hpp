#pragma once

#include <functional>
#include <map>
#include <span>
#include <vector>

#include "shared/base/geometry.hpp"
#include "shared/pack/likeness.hpp"
#include "shared/pack/look_alikes.hpp"
#include "shared/pack/mixer.hpp"

namespace skerry {

/// Codes a rectangle of 32-bit symbols, a layer's cells or an image's pixels, from the neighbours that
/// come before each. What it learns carries over from one plane to the next.
///
/// A symbol is offered as each of a few candidates in turn, then as one seen before, then spelt out.
/// Small planes mix many contexts for each decision, and rooms and sprites more still. Large planes use a
/// single context and skip along runs.
///
/// Look-alike tiles would hide the shapes that they fill. So a small layer is coded with the first of each
/// group standing for all, and the choice within the group follows each row.
class PlaneModel {
 public:
  enum class Symbols { cells, indices, colors };
  /// The largest plane that is worth the time of mixing.
  static constexpr int64_t mixing_limit = 1 << 17;

  using ReadRow = std::function<void(int y, std::span<uint32_t>)>;
  using WriteRow = std::function<void(int y, std::span<const uint32_t>)>;

  explicit PlaneModel(Symbols symbols) : symbols_(symbols) {}

  /// Starts on a world. `number` sets what it learns apart from what earlier worlds taught.
  void begin(BitCoder& coder, uint32_t number);

  /// Planes of one `family` mean the same by a symbol. `read` supplies rows when encoding; `write` gets
  /// every row in both directions.
  void code(Size size, uint32_t family, bool mixing, const ReadRow& read, const WriteRow& write);

 private:
  /// The symbol being coded, in its row, and the same column of the two rows above.
  struct Spot {
    const uint32_t* here;
    const uint32_t* above;
    const uint32_t* far_above;
  };
  /// What was last seen in a context.
  struct Guess {
    uint32_t context = 1;
    uint32_t symbol = 0;
  };

  /// A symbol, less its flips and look, that the candidates often miss.
  struct Regular {
    uint32_t base = 0;
    uint32_t weight = 0;
    uint32_t uses_here = 0;  ///< In this plane.
    uint32_t style = 0;      ///< The last that it had.
    bool varies = false;     ///< It has had more than one style.
  };
  struct Surroundings;

  /// The context of a counter that does no mixing.
  enum Plain : uint32_t {
    is_new = 1,
    seen_number,
    whole_run,
    run_length,
    as_west,
    as_other,
    spelt,
    group_count,
    group_size,
    which_look
  };
  /// A weight set of the mixer. Those before `regular_set` are for the candidates, by rank.
  enum Set { regular_set = 4, flat_set, style_set, seen_set, set_count };

  std::vector<LookAlikes> code_groups(std::vector<LookAlikes> groups);
  uint32_t code_look(const std::vector<LookAlikes>& groups, uint32_t first, uint32_t symbol);
  void code_rows(Size size, bool mixing, const ReadRow& read, const WriteRow& write);
  void run_row(uint32_t* row, Spot first, int width);
  int code_run(const uint32_t* row, uint32_t symbol, int longest);
  uint32_t quick_symbol(Spot spot);
  uint32_t quick_change(Spot spot, uint32_t pattern);
  uint32_t unexpected(Spot spot, bool mixing, bool likely_new = false);
  uint32_t spell(uint32_t symbol, uint32_t west);
  uint32_t small_number(uint32_t context, uint32_t value, int tracked_bits);

  // These are in plane_mixing.cpp.
  void begin_mixing(Size size);
  uint32_t mix_symbol(Spot spot, Point at);
  uint32_t mix_candidates(Surroundings& near);
  uint32_t mix_regulars(const Surroundings& near);
  uint32_t mix_style(const Surroundings& near, const Regular& regular);
  bool mix_offer(const Surroundings& near, bool taken, uint32_t symbol, uint32_t rank, uint32_t votes,
                 int lean);
  uint32_t base_of(uint32_t symbol) const;

  bool flag(uint32_t context, bool bit) { return counters_[context >> 16].code(*coder_, bit); }
  Guess& guess(uint32_t context) { return guesses_[context >> 18]; }

  Symbols symbols_;
  BitCoder* coder_ = nullptr;
  Mixer mixer_{symbols_ == Symbols::cells ? 18 : 19, 2 * set_count};
  std::vector<Counter> counters_;
  std::vector<Guess> guesses_;
  std::vector<uint32_t> seen_;
  std::map<uint32_t, uint32_t> seen_numbers_;  ///< Only when encoding.
  uint32_t last_spelt_ = 0;
  std::map<uint32_t, std::vector<Regular>> regulars_;  ///< By family, commonest first.
  Likeness likeness_;

  uint32_t world_ = 0;
  uint32_t plane_ = 0;
  uint32_t family_ = 0;
  Size size_;
  uint32_t last_style_ = 0;
};

}  // namespace skerry
