#include "editor/rules/steps/space.hpp"

#include <bit>

namespace skerry::steps {

uint64_t Difference::key() const {
  return scramble(static_cast<uint64_t>(cell) << 32 | std::bit_cast<uint32_t>(square));
}

bool is_used(const Board& start, const Board& now, int cell) {
  return now.hero.cell == cell || now.squares[cell] != start.squares[cell];
}

Space::Space(const Board& start, int spared)
    : start_(start),
      spared_(spared),
      board_(start),
      layouts_{{.spawn = start.hero.spawn}},
      listed_(start.count()),
      visits_(start.count()) {
  numbers_.lower(scramble(start.hero.spawn), 0);
  visits_[start.hero.cell] = at_first;
}

Place Space::first() const { return {0, static_cast<uint16_t>(start_.hero.cell), full_steps}; }

std::span<const Difference> Space::differences(uint32_t layout) const {
  return std::span(differences_).subspan(layouts_[layout].first, layouts_[layout].count);
}

size_t Space::bytes() const {
  constexpr size_t numbering = 64;
  return layouts_.size() * (sizeof(Layout) + numbering) + differences_.capacity() * sizeof(Difference);
}

void Space::load(uint32_t layout) {
  if (layout == loaded_) return;
  for (const auto& [cell, square] : differences(loaded_)) board_.squares[cell] = start_.squares[cell];
  for (const auto& [cell, square] : differences(layout)) board_.squares[cell] = square;
  loaded_ = layout;
}

uint32_t Space::current_layout() {
  const auto first = static_cast<uint32_t>(differences_.size());
  uint64_t hash = scramble(board_.hero.spawn);
  ++listing_;
  const auto list = [&](int cell) {
    if (std::exchange(listed_[cell], listing_) == listing_ || board_.squares[cell] == start_.squares[cell])
      return;
    hash += differences_.emplace_back(Difference{cell, board_.squares[cell]}).key();
  };
  const Layout before = layouts_[loaded_];
  for (uint32_t i = 0; i < before.count; ++i) list(differences_[before.first + i].cell);
  for (const Change& change : changes_) list(change.cell);
  if (!numbers_.lower(hash, static_cast<int>(layouts_.size()))) {
    differences_.resize(first);
    return numbers_.of(hash);
  }
  layouts_.push_back(
      {first, static_cast<uint32_t>(differences_.size() - first), board_.hero.spawn, board_.hero.keys});
  return layouts_.size() - 1;
}

std::optional<Place> Space::after(Place from, int way) {
  load(from.layout);
  board_.hero = {from.cell, layouts_[loaded_].spawn, from.steps, layouts_[loaded_].keys};
  const Outcome outcome = take_step(board_, way, changes_);
  if (outcome.kind == Outcome::bump) return std::nullopt;
  if (outcome.kind == Outcome::walk && !outcome.fell && visits_[outcome.target] != at_first)
    visits_[outcome.target] = loaded_ == 0 ? at_first : later;
  std::optional<Place> next;
  if (!spared_ || !is_used(start_, board_, spared_)) {
    next = {changes_.empty() ? loaded_ : current_layout(), static_cast<uint16_t>(board_.hero.cell),
            static_cast<uint16_t>(board_.hero.steps)};
  }
  take_back(board_, changes_, 0);
  return next;
}

}  // namespace skerry::steps
