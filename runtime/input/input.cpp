#include "runtime/input/input.hpp"

#include <bit>
#include <utility>

namespace skerry {

Turn TurnKeys::take(Buttons buttons, char use, char choose, bool ready) {
  constexpr int first_repeat = 14;
  constexpr int between_repeats = 6;
  const char letters[] = {'U', 'D', 'L', 'R', use, 0, choose, 0, 0};
  const auto letter_of = [&](Buttons some) { return letters[std::countr_zero(some)]; };
  const auto pressed = static_cast<Buttons>(buttons & ~std::exchange(held_, buttons));
  ++ticks_;
  if (pressed) {
    latest_ = pressed & -pressed;
    waiting_ = letter_of(latest_);
    ticks_ = 0;
  }
  if (!(latest_ & buttons)) latest_ = buttons & button_directions;
  if (!ready) return {};
  const bool repeats = (latest_ & button_directions) || letter_of(latest_) == 'Z';
  if (!waiting_ && repeats && ticks_ >= first_repeat) {
    ticks_ = first_repeat - between_repeats;
    return {letter_of(latest_)};
  }
  return {std::exchange(waiting_, 0)};
}

}  // namespace skerry
