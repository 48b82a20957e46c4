// How PlaneModel codes a plane that is small enough to mix contexts for.

#include <algorithm>
#include <bit>

#include "shared/pack/plane_model.hpp"

namespace skerry {
namespace {

/// Up to this many symbols, a plane is a room or a sprite, and gets every context there is.
constexpr int64_t room_area = 1024;
constexpr size_t few_symbols = 28;
constexpr size_t most_regulars = 48;
/// A cell's flips and look are its top bits.
constexpr int style_shift = 26;

}  // namespace

/// All that is known of the symbol being coded.
struct PlaneModel::Surroundings {
  Spot spot;
  Point at;
  uint32_t edge = 0;
  bool room = false;
  std::array<uint32_t, 14> around{};  ///< West, north, and on outwards.
  Likeness::Guess earlier{};
  Likeness::Guess mirrored{};
  std::array<uint32_t, 8> refused{};
  uint32_t refusals = 0;

  uint32_t pattern_of(uint32_t symbol) const {
    uint32_t pattern = 0;
    for (size_t i = 0; i < around.size(); ++i) pattern |= static_cast<uint32_t>(around[i] == symbol) << i;
    return pattern;
  }
  bool was_refused(uint32_t symbol) const {
    return std::find(refused.begin(), refused.begin() + refusals, symbol) != refused.begin() + refusals;
  }
};

void PlaneModel::begin_mixing(Size size) {
  size_ = size;
  plane_ = with(plane_, world_);
  if (size.area() <= room_area) likeness_.begin(size);
  for (Regular& regular : regulars_[family_]) regular.uses_here = 0;
}

uint32_t PlaneModel::base_of(uint32_t symbol) const {
  return symbols_ == Symbols::cells ? symbol & ((1U << style_shift) - 1) : symbol;
}

uint32_t PlaneModel::mix_symbol(Spot spot, Point at) {
  const auto [here, above, far] = spot;
  const auto side = [](int place, int length) { return place == 0 ? 1U : place == length - 1 ? 2U : 0U; };
  Surroundings near{spot,
                    at,
                    side(at.y, size_.height) | side(at.x, size_.width) << 2,
                    size_.area() <= room_area,
                    {here[-1], above[0], above[-1], above[1], here[-2], far[0], above[2], far[1], above[-2],
                     far[-1], far[2], far[-2], here[-3], above[3]}};
  if (near.room) {
    near.earlier = likeness_.earlier();
    near.mirrored = likeness_.mirrored();
  }
  const uint32_t symbol = at == Point{} ? mix_regulars(near) : mix_candidates(near);
  if (near.room) likeness_.add(symbol, symbol != here[-1]);
  return symbol;
}

uint32_t PlaneModel::mix_candidates(Surroundings& near) {
  const uint32_t given = *near.spot.here;
  const uint32_t west = near.around[0];
  const uint32_t north = near.around[1];
  const bool level = near.room && symbols_ == Symbols::cells;
  if (!level && near.pattern_of(west) == (1U << near.around.size()) - 1) {
    const uint32_t context = with(plane_, west);
    const std::array contexts{context, with(context, near.edge), with(family_, west)};
    if (mixer_.code(*coder_, given == west, flat_set, contexts, 0, 600)) return west;
    near.refused[near.refusals++] = west;
  }

  const uint32_t kin = with(family_, world_);
  const std::array guess_contexts{with(with(kin, west), north), with(kin + 1, west), with(kin + 2, north)};
  // Where nothing has followed a tile yet, its neighbor on the sheet is the best guess.
  std::array candidates{west, west, north, west + 1, north, near.around[3]};
  // With few symbols, it is cheaper to go through them all than to guess.
  const bool guessing = regulars_[family_].size() > few_symbols;
  for (size_t i = 0; i < 3; ++i) {
    const Guess& last = guess(guess_contexts[i]);
    if (guessing && last.context == guess_contexts[i]) candidates[i == 0 ? 0 : i + 2] = last.symbol;
  }
  if (candidates[0] == north) std::swap(candidates[0], candidates[1]);

  uint32_t symbol = 0;
  bool found = false;
  for (size_t i = 0; i < (guessing ? candidates.size() : 3) && !found; ++i) {
    symbol = candidates[i];
    if (near.was_refused(symbol)) continue;
    uint32_t votes = 0;
    for (size_t j = 0; j < candidates.size(); ++j)
      votes |= static_cast<uint32_t>(candidates[j] == symbol) << j;
    found = mix_offer(near, given == symbol, symbol, std::min<uint32_t>(near.refusals, regular_set - 1),
                      votes, 0);
    near.refused[near.refusals++] = symbol;
  }
  if (!found) symbol = mix_regulars(near);
  for (size_t i = 0; i < 3; ++i) {
    if (i == 0 || symbol != near.around[i - 1]) guess(guess_contexts[i]) = {guess_contexts[i], symbol};
  }
  return symbol;
}

uint32_t PlaneModel::mix_regulars(const Surroundings& near) {
  std::vector<Regular>& regulars = regulars_[family_];
  const auto weight_of = [&](const Regular& regular) -> uint32_t {
    const uint32_t weight = regular.weight + 2 * regular.uses_here;
    return !near.was_refused(regular.base | regular.style) ? weight : regular.varies ? weight / 4 + 1 : 0;
  };
  auto rest = static_cast<uint32_t>(4 + regulars.size() / 2);
  for (const Regular& regular : regulars) rest += weight_of(regular);

  const uint32_t given = base_of(*near.spot.here);
  auto regular = regulars.begin();
  for (; regular != regulars.end(); ++regular) {
    const uint32_t weight = weight_of(*regular);
    const uint32_t latest = regular->base | regular->style;
    const uint32_t votes = std::min(regular->uses_here, 3U) << 1 | near.was_refused(latest);
    if (weight > 0 &&
        mix_offer(near, given == regular->base, latest, regular_set, votes, odds_of(weight, rest)))
      break;
    rest -= weight;
  }
  const uint32_t symbol = regular != regulars.end()
                              ? regular->base | mix_style(near, *regular)
                              : unexpected(near.spot, true, regulars.size() < most_regulars);

  const uint32_t base = base_of(symbol);
  regular =
      std::find_if(regulars.begin(), regulars.end(), [&](const Regular& each) { return each.base == base; });
  if (regular == regulars.end()) {
    if (regulars.size() == most_regulars) regulars.pop_back();
    regular = regulars.insert(regulars.end(), {.base = base, .style = symbol - base});
  }
  regular->varies = regular->varies || regular->style != symbol - base;
  regular->style = symbol - base;
  regular->weight += 4;
  ++regular->uses_here;
  for (; regular != regulars.begin() && regular->weight > regular[-1].weight; --regular)
    std::swap(*regular, regular[-1]);
  return symbol;
}

uint32_t PlaneModel::mix_style(const Surroundings& near, const Regular& regular) {
  if (symbols_ != Symbols::cells) return 0;
  const uint32_t given = *near.spot.here >> style_shift;
  const uint32_t own = with(family_, regular.base);
  const uint32_t refused = near.was_refused(regular.base | regular.style) ? regular.style + 1 : 0;
  const std::array contexts{with(own, 0),
                            with(own, plane_),
                            with(family_, refused),
                            with(own, last_style_),
                            with(family_ + regular.varies, regular.style),
                            with(own, near.around[0])};
  if (!mixer_.code(*coder_, given != 0, style_set, contexts, 0, -300)) return 0;
  uint32_t node = 1;
  for (int bit = 31 - style_shift; bit >= 0; --bit)
    node += node + mixer_.code(*coder_, given >> bit & 1, style_set + set_count, contexts, node);
  return last_style_ = node << style_shift;
}

bool PlaneModel::mix_offer(const Surroundings& near, bool taken, uint32_t symbol, uint32_t rank,
                           uint32_t votes, int lean) {
  const uint32_t pattern = near.pattern_of(symbol);
  const uint32_t stage = rank == regular_set ? 2 : std::min(rank, 1U);
  const uint32_t kind = with(family_, stage);
  const uint32_t own = with(kind, base_of(symbol));
  const uint32_t local = with(own, world_);
  const uint32_t west = near.around[0];
  const uint32_t north = near.around[1];
  const uint32_t both = with(with(own, west), north);
  std::array<uint32_t, Mixer::max_inputs> contexts{
      with(with(kind, world_), rank << 10 | votes << 4 | (pattern & 15)),
      with(own, near.edge << 2 | (pattern & 3)),
      with(own, west),
      with(own, north),
      with(both, world_),
      with(with(both, near.around[2]), near.around[3]),
      with(kind, pattern & 0x3FF),
      with(local, pattern)};
  if (!near.room) return mixer_.code(*coder_, taken, static_cast<int>(rank), {contexts.data(), 8}, 0, lean);

  const auto backing = [&](Likeness::Guess guessed) {
    const uint32_t says = guessed.symbol == symbol ? 1 : near.was_refused(guessed.symbol) ? 2 : 0;
    return guessed.record ? guessed.record << 2 | says : 0;
  };
  const auto x = static_cast<uint32_t>(near.at.x);
  const auto y = static_cast<uint32_t>(near.at.y);
  const uint32_t in_plane = with(own, plane_);
  const std::array more{with(with(kind, backing(near.earlier)), pattern & 3),
                        with(with(kind, backing(near.mirrored)), pattern & 7),
                        with(local, x << 2 | (pattern & 3)),
                        with(local, y << 10 | x),
                        with(in_plane, y << 2 | (pattern & 3)),
                        with(in_plane, pattern & 7),
                        with(own, votes << 4 | (pattern & 15)),
                        with(with(own, west), near.around[4]),
                        with(with(own, north), near.around[5]),
                        with(stage, pattern & 0x3F)};
  std::copy(more.begin(), more.end(), contexts.begin() + 8);
  // Sprites have many more pixels than rooms have cells, and gain little from the last few.
  const size_t count = 8 + (symbols_ == Symbols::cells ? more.size() : 3);
  return mixer_.code(*coder_, taken, static_cast<int>(rank) + set_count, {contexts.data(), count}, 0, lean);
}

}  // namespace skerry
