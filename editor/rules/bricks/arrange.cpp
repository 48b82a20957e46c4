// Writes the three expressions a brick at a time. Each brick takes the first slot that it can, which leaves
// the most room for the rest, so only the order of bricks is searched, and not their cells.

#include "editor/rules/bricks/arrange.hpp"

#include <bit>
#include <cmath>

#include "runtime/rules/bricks/expression.hpp"

namespace skerry::bricks {
namespace {

/// The expressions as far as they are written.
struct Writing {
  int container = 0;
  int slot = 0;  ///< The first that may still be filled.
  Reading reading;
  uint64_t terms = 0;
  uint64_t idea = 0;

  int end() const { return (container + 1) * container_slots; }
  Writing with(char symbol, int at) const {
    Writing next = *this;
    next.slot = at + 1;
    next.reading.add(symbol);
    if (!next.reading.in_number()) next.terms += term_key();
    return next;
  }
  Writing closed(const Targets& targets) const {
    const auto sum = static_cast<int64_t>(terms + term_key());
    return {.container = container + 1,
            .slot = end(),
            .idea = idea + Hasher().add(targets[container]).add(sum).value()};
  }
  uint64_t term_key() const {
    return reading.term() == 0 ? 0 : scramble(std::bit_cast<uint64_t>(reading.term()));
  }
};

/// Equal bricks of one area.
struct Heap {
  int area = 0;
  char symbol = 0;
  int count = 0;
};

/// How many bricks of each sort are still to be read.
struct Tally {
  int digits = 0;
  int above_zero = 0;
  int signs = 0;
  int minuses = 0;

  void add(char symbol, int count) {
    (symbol >= '0' ? digits : signs) += count;
    above_zero += symbol > '0' ? count : 0;
    minuses += symbol == '-' ? count : 0;
  }
};

/// Wider than any number in a container.
constexpr int any_width = container_slots + 1;

constexpr auto powers_of_ten = [] {
  std::array<double, any_width + 1> powers{1};
  for (size_t i = 1; i < powers.size(); ++i) powers[i] = powers[i - 1] * 10;
  return powers;
}();

/// A depth-first search that remembers its dead ends.
class Arranger {
 public:
  Arranger(const Puzzle& puzzle, const Budget& budget, const std::function<bool(const Layout&)>& accept)
      : puzzle_(puzzle),
        budget_(budget),
        accept_(accept),
        room_(puzzle.areas.count + 1),
        left_(room_.size()) {
    for (int slot = slot_count - 1; slot >= 0; --slot) {
      const int area = puzzle.areas.of[slot];
      if (puzzle.is_pinned(slot)) {
        pinned_[slot] = puzzle.start[slot];
      } else if (puzzle.start[slot]) {
        add_to_heap(area, puzzle.start[slot].symbol);
      }
      for (auto& room : room_) room[slot] = room[slot + 1];
      room_[area][slot] += !pinned_[slot];
    }
    layout_ = pinned_;
  }

  /// Tries numbers of up to `width` digits.
  SearchEnd search(int width, int64_t steps) {
    constexpr uint64_t most_remembered = 1 << 22;
    width_ = width;
    steps_ = steps;
    salt_ = scramble(salt_ + 1);
    done_.assign(std::bit_ceil(std::min<uint64_t>(steps, most_remembered)), 0);
    end_ = SearchEnd::exhausted;
    visit({});
    return end_;
  }

 private:
  void add_to_heap(int area, char symbol) {
    auto heap = std::find_if(heaps_.begin(), heaps_.end(),
                             [&](const Heap& each) { return each.area == area && each.symbol == symbol; });
    if (heap == heaps_.end()) heap = heaps_.insert(heap, {area, symbol});
    ++heap->count;
    ++left_[area];
  }

  /// False only if no way to go on meets the targets.
  bool has_hope(const Writing& writing) const {
    Tally here;
    Tally all;
    for (const Heap& heap : heaps_) {
      const auto& room = room_[heap.area];
      if (left_[heap.area] > room[writing.slot]) return false;
      all.add(heap.symbol, heap.count);
      if (room[writing.slot] > room[writing.end()]) here.add(heap.symbol, heap.count);
    }
    for (int slot = writing.slot; slot < slot_count; ++slot) {
      if (!pinned_[slot]) continue;
      all.add(pinned_[slot].symbol, 1);
      if (slot < writing.end()) here.add(pinned_[slot].symbol, 1);
    }
    const Reading& reading = writing.reading;
    const double number = std::abs(reading.term());
    const int numbers_left = all.signs + container_count - writing.container;
    if (number >= powers_of_ten[width_] || all.above_zero > width_ * numbers_left) return false;
    const double gap = puzzle_.level.targets[writing.container] - reading.value();
    if (gap == 0) return true;
    const bool can_turn = here.minuses > 0 || (reading.negative() && here.signs > 0);
    if (here.digits == 0 || ((gap < 0) != reading.negative() && !can_turn)) return false;
    // Twice over, to be clear of any rounding.
    return std::abs(gap) <= 2 * std::min((number + 1) * powers_of_ten[std::min(here.digits, any_width)],
                                         (here.signs + 1) * powers_of_ten[width_]);
  }

  uint64_t key_of(const Writing& writing) const {
    Hasher hasher;
    writing.reading.hash(
        hasher.add(static_cast<int64_t>(salt_ + used_)).add(writing.slot + writing.end() * 256));
    return hasher.value();
  }
  uint64_t& memory_of(uint64_t key) { return done_[key & (done_.size() - 1)]; }

  /// Returns whether some way to go on meets the targets.
  bool visit(const Writing& writing) {
    if (writing.container == container_count) return offer();
    --steps_;
    if (steps_ < 0 || (steps_ % 1024 == 0 && budget_.spent())) end_ = SearchEnd::gave_up;
    if (end_ != SearchEnd::exhausted) return false;
    // A dead end is one however it was reached. Any other state is worth a visit for each idea behind it.
    const uint64_t dead_end = key_of(writing);
    const uint64_t seen = scramble(dead_end + writing.terms + scramble(writing.idea));
    if (memory_of(dead_end) == dead_end || !has_hope(writing)) return false;
    if (memory_of(seen) == seen) return true;
    const bool leads_on = go_on(writing, dead_end >> 32);
    memory_of(leads_on ? seen : dead_end) = leads_on ? seen : dead_end;
    return leads_on;
  }

  bool go_on(const Writing& writing, size_t first_heap) {
    const Targets& targets = puzzle_.level.targets;
    int stop = writing.slot;
    while (stop < writing.end() && !pinned_[stop]) ++stop;
    bool leads_on = false;
    if (stop < writing.end()) {
      leads_on = visit(writing.with(pinned_[stop].symbol, stop));
    } else if (writing.reading.value() == targets[writing.container]) {
      leads_on = visit(writing.closed(targets));
    }
    for (size_t i = 0; i < heaps_.size() && end_ == SearchEnd::exhausted; ++i) {
      const size_t index = (first_heap + i) % heaps_.size();
      const Heap& heap = heaps_[index];
      if (heap.count == 0 || room_[heap.area][writing.slot] == room_[heap.area][stop]) continue;
      int slot = writing.slot;
      while (puzzle_.areas.of[slot] != heap.area) ++slot;
      layout_[slot] = {heap.symbol, false, static_cast<uint8_t>(slot)};
      take(index, 1);
      leads_on |= visit(writing.with(heap.symbol, slot));
      take(index, -1);
      layout_[slot] = {};
    }
    return leads_on;
  }

  void take(size_t heap, int count) {
    heaps_[heap].count -= count;
    left_[heaps_[heap].area] -= count;
    used_ += scramble(heap + 1) * count;
  }

  bool offer() {
    if (std::any_of(left_.begin(), left_.end(), [](int count) { return count > 0; })) return false;
    if (accept_(layout_)) end_ = SearchEnd::accepted;
    return true;
  }

  const Puzzle& puzzle_;
  const Budget& budget_;
  const std::function<bool(const Layout&)>& accept_;
  Layout pinned_;
  std::vector<std::array<uint8_t, slot_count + 1>> room_;  ///< Each area's open slots from a slot on.
  std::vector<int> left_;                                  ///< Each area's bricks that are still to place.
  std::vector<Heap> heaps_;
  uint64_t used_ = 0;
  Layout layout_;

  int width_ = any_width;
  int64_t steps_ = 0;
  uint64_t salt_ = 0;
  std::vector<uint64_t> done_;  ///< One key can push out another, which only costs time.
  SearchEnd end_ = SearchEnd::exhausted;
};

}  // namespace

uint64_t idea_of(const Layout& layout, const Targets& targets) {
  Writing writing;
  for (int slot = 0; slot < slot_count; ++slot) {
    if (layout[slot]) writing = writing.with(layout[slot].symbol, slot);
    if (slot + 1 == writing.end()) writing = writing.closed(targets);
  }
  return writing.idea;
}

SearchEnd find_arrangements(const Puzzle& puzzle, int64_t effort, const Budget& budget,
                            const std::function<bool(const Layout&)>& accept) {
  Arranger arranger(puzzle, budget, accept);
  // Short numbers are far more likely to work, and a fresh order gets out of a barren branch. So each round
  // starts again at every width that is still open, with more steps.
  std::vector<int> widths{1, 2, 3, 4, 6, any_width};
  for (int64_t steps = 1024;; steps *= 2) {
    for (const int width : std::vector(widths)) {
      if (effort < steps || budget.spent()) return SearchEnd::gave_up;
      effort -= steps;
      const SearchEnd end = arranger.search(width, steps);
      if (end == SearchEnd::accepted || (end == SearchEnd::exhausted && width == any_width)) return end;
      if (end == SearchEnd::exhausted) std::erase(widths, width);
    }
  }
}

}  // namespace skerry::bricks
