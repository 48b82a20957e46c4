#include "shared/pack/likeness.hpp"

#include <algorithm>
#include <bit>

namespace skerry {
namespace {

constexpr size_t most_planes = 48;

/// A score grows with each hit, and halves with each miss.
void keep_score(int& score, bool hit, bool telling) { score = hit ? score + (telling ? 4 : 1) : score / 2; }

uint32_t record_of(int score) {
  return std::min<uint32_t>(std::bit_width(static_cast<uint32_t>(score) / 8) + 1, 7);
}

}  // namespace

void Likeness::begin(Size size) {
  if (planes_.size() == most_planes) planes_.erase(planes_.begin());
  if (!now_.symbols.empty()) planes_.push_back(std::move(now_));
  now_ = {size};
  best_ = planes_.size();
  for (size_t i = 0; i < planes_.size(); ++i) {
    planes_[i].score = 0;
    if (planes_[i].size == size) best_ = i;
  }
}

Likeness::Guess Likeness::earlier() const {
  if (best_ >= planes_.size()) return {};
  return {planes_[best_].symbols[now_.symbols.size()], record_of(planes_[best_].score)};
}

Likeness::Guess Likeness::mirrored() const {
  const auto at = static_cast<int>(now_.symbols.size());
  const int back = at % now_.size.width * 2 + 1 - now_.size.width;
  return back > 0 ? Guess{now_.symbols[at - back], record_of(now_.score)} : Guess{};
}

void Likeness::add(uint32_t symbol, bool telling) {
  if (const Guess mirror = mirrored(); mirror.record)
    keep_score(now_.score, mirror.symbol == symbol, telling);
  int top = 0;
  for (size_t i = 0; i < planes_.size(); ++i) {
    Plane& plane = planes_[i];
    if (plane.size != now_.size) continue;
    keep_score(plane.score, plane.symbols[now_.symbols.size()] == symbol, telling);
    if (plane.score >= top) best_ = i;
    top = std::max(top, plane.score);
  }
  now_.symbols.push_back(symbol);
}

}  // namespace skerry
