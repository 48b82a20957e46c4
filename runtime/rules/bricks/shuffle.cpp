#include "runtime/rules/bricks/shuffle.hpp"

#include "runtime/rules/bricks/moves.hpp"

namespace skerry::bricks {
namespace {

constexpr int fraction_bits = 62;
constexpr uint64_t unit = uint64_t{1} << fraction_bits;

/// The top half of the 128-bit product.
constexpr uint64_t high_product(uint64_t a, uint64_t b) {
  constexpr uint64_t low = 0xFFFFFFFF;
  const uint64_t first = (a >> 32) * (b & low) + ((a & low) * (b & low) >> 32);
  const uint64_t second = (a & low) * (b >> 32) + (first & low);
  return (a >> 32) * (b >> 32) + (first >> 32) + (second >> 32);
}

constexpr uint64_t times(uint64_t a, uint64_t b) {
  return high_product(a, b) << (64 - fraction_bits) | a * b >> fraction_bits;
}

/// Of the sine's series in half the angle's square: 2^n / (2n + 1)!.
constexpr auto sine_terms = [] {
  std::array<uint64_t, 11> terms{unit};
  for (uint64_t n = 1; n < terms.size(); ++n) terms[n] = terms[n - 1] / (n * (2 * n + 1));
  return terms;
}();

/// In units, and in two's complement if it is negative.
uint64_t sine(int64_t radians) {
  constexpr uint64_t turns_a_radian[] = {0x28BE60DB9391054A, 0x7F09D5F47D4D3770};
  constexpr uint64_t quarter_turn = 0x6487ED5110B4611A;
  const uint64_t size = radians < 0 ? -radians : radians;
  const uint64_t turns = size * turns_a_radian[0] + high_product(size, turns_a_radian[1]);
  const uint64_t angle = times(turns & unit ? unit - turns % unit : turns % unit, quarter_turn);
  const uint64_t half_square = times(angle, angle) / 2;
  uint64_t sum = 0;
  for (size_t n = sine_terms.size(); n-- > 0;) sum = sine_terms[n] - times(half_square, sum);
  const bool negative = (turns >= 2 * unit) != (radians < 0);
  return negative ? -times(angle, sum) : times(angle, sum);
}

}  // namespace

int Draws::up_to(int most) {
  constexpr int spare_bits = 8;
  const uint64_t fraction = sine(counter_++) * 9999 % unit >> spare_bits;
  return static_cast<int>((fraction * most + (unit >> spare_bits) / 2) >> (fraction_bits - spare_bits));
}

Deal deal(const Level& level, const Areas& areas) {
  constexpr int most_tries = 1000;
  if (!level.shuffled) return {level.stored()};
  Deal dealt;
  Layout& layout = dealt.layout;
  std::array<bool, slot_count> placed{};
  const auto note_clash = [&](int slot) { dealt.clash = dealt.clash < 0 ? slot : dealt.clash; };
  for (const Brick& brick : level.bricks) {
    if (brick.fixed) layout[brick.home] = brick;
  }
  Draws draws(level.seed);
  for (const Brick& brick : level.bricks) {
    int slot = brick.fixed ? brick.home : -1;
    for (int tries = 0; slot < 0 && tries < most_tries; ++tries) {
      const int x = draws.up_to(board.width - 1);
      const int drawn = slot_of({x, draws.up_to(board.height - 1)});
      if (areas.of[drawn] != areas.of[brick.home] || placed[drawn]) continue;
      if (layout[drawn]) note_clash(drawn);
      if (!layout[drawn]) slot = drawn;
    }
    if (slot < 0) {
      slot = nearest_slot(areas, brick, cell_of_slot(brick.home), layout);
      if (slot != brick.home) note_clash(brick.home);
    }
    layout[slot] = brick;
    placed[slot] = true;
  }
  return dealt;
}

}  // namespace skerry::bricks
