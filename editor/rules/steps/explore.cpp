// A search over changes to the board, with the walks between them left to a flood.
//
// States that have made the same lasting progress, and have their switches the same way, form a stage. Each
// amount of progress gets an equal share of the time, and so does each stage within it. So a new stage is
// looked into at once, and a dead end cannot take over. Within a stage, tidy and rare arrangements go first.

#include <bit>

#include "editor/rules/steps/solver.hpp"

namespace skerry::steps {
namespace {

/// In moves: what it counts against a state that its like has been seen twice as often, and that one more
/// piece is out of place. A collapsed trap counts as two pieces.
constexpr int staleness_weight = 12;
constexpr int disorder_weight = 32;

/// Of numbers that have a rank in their high half and an index in their low half.
using Queue = std::priority_queue<uint64_t, std::vector<uint64_t>, std::greater<>>;

class Explorer {
 public:
  Explorer(Space& space, Exploring manner, bool roams = false)
      : space_(space), manner_(manner), roams_(roams) {
    add(space.first(), 0, 0);
  }

  Plan run(int64_t effort, const Budget& budget) {
    for (int64_t round = 0; !goal_; ++round) {
      if (round >= effort || (round % 64 == 0 && (budget.spent() || bytes() > search_bytes))) return {};
      const std::optional<uint32_t> node = take_next();
      if (!node) return {SearchEnd::exhausted};
      flood(*node);
    }
    std::vector<uint32_t> layouts{0};
    for (uint32_t node = goal_; node != 0; node = nodes_[node].parent)
      layouts.push_back(nodes_[node].place.layout);
    std::sort(layouts.begin(), layouts.end());
    // Joining up the changes is quick, and must not lose a win that came just in time.
    return find_shortest(space_, any_effort, {}, layouts);
  }

 private:
  struct Node {
    Place place;
    uint32_t parent = 0;
    int cost = 0;
  };
  struct Stage {
    Queue nodes;
    uint64_t turns = 0;
  };
  /// The stages with one amount of progress.
  struct Tier {
    Queue stages;
    uint64_t turns = 0;
  };

  size_t bytes() const {
    constexpr size_t per_node = 96;
    return space_.bytes() + nodes_.size() * per_node + seen_.size() * sizeof(uint16_t);
  }

  bool is_progress(int cell, Square now) const {
    using enum Ground;
    const Ground first = space_.start().squares[cell].ground;
    return now.struck || (now.ground != first && is_any(first, key, lock, chain_start, hole));
  }

  /// How seldom the stage has seen the rarest thing about a layout, from 0 for never. Counts it as seen.
  int staleness(uint64_t stage, std::span<const Difference> differences) {
    unsigned least = UINT16_MAX;
    for (const Difference& difference : differences) {
      uint16_t& count = sightings_[(difference.key() ^ stage) % sightings_.size()];
      least = std::min<unsigned>(least, count);
      count += count < UINT16_MAX;
    }
    return std::bit_width(least);
  }

  void add(Place place, uint32_t parent, int cost) {
    uint64_t stage_key = 0;
    size_t progress = 0;
    int disorder = 0;
    const std::span<const Difference> differences = space_.differences(place.layout);
    for (const Difference& difference : differences) {
      const auto [cell, square] = difference;
      const bool lasting = is_progress(cell, square);
      const bool flipped = square.ground != space_.start().squares[cell].ground &&
                           is_any(square.ground, Ground::lowered_switch, Ground::raised_switch);
      if (lasting || flipped) stage_key += scramble(cell);
      progress += lasting;
      disorder += (square.piece != Piece::none) + 2 * (square.ground == Ground::hole);
    }
    if (stage_numbers_.lower(stage_key, static_cast<int>(stages_.size()))) stages_.emplace_back();
    const int number = stage_numbers_.of(stage_key);
    Stage& stage = stages_[number];
    if (progress >= tiers_.size()) tiers_.resize(progress + 1);
    if (stage.nodes.empty()) tiers_[progress].stages.push(stage.turns << 32 | number);
    const uint64_t rank =
        cost + staleness_weight * staleness(stage_key, differences) + disorder_weight * disorder;
    stage.nodes.push(rank << 32 | nodes_.size());
    nodes_.push_back({place, parent, cost});
  }

  std::optional<uint32_t> take_next() {
    Tier* tier = nullptr;
    for (Tier& each : tiers_) {
      if (!each.stages.empty() && (!tier || each.turns <= tier->turns)) tier = &each;
    }
    if (!tier) return std::nullopt;
    const auto number = static_cast<uint32_t>(tier->stages.top());
    Stage& stage = stages_[number];
    const auto node = static_cast<uint32_t>(stage.nodes.top());
    tier->stages.pop();
    stage.nodes.pop();
    ++tier->turns;
    ++stage.turns;
    if (!stage.nodes.empty()) tier->stages.push(stage.turns << 32 | number);
    return node;
  }

  /// For each cell, a bit for each number of steps left with which the hero has stood there.
  uint16_t* seen_in(uint32_t layout) {
    if (layout >= seen_at_.size()) seen_at_.resize(layout + 1);
    if (!seen_at_[layout]) {
      seen_.resize(seen_.size() + space_.start().count());
      seen_at_[layout] = seen_.size();
    }
    return &seen_[seen_at_[layout] - space_.start().count()];
  }

  /// Where pacing to and fro leads once the steps run out, if it changes nothing else.
  std::optional<Place> pace_home(Place place, int way) {
    for (;; way ^= 2) {
      const std::optional<Place> next = space_.after(place, way);
      if (!next || next->layout != place.layout) return std::nullopt;
      if (next->steps != place.steps - 1) return next;
      place = *next;
    }
  }

  bool is_new_change(Place place) {
    if (manner_ == Exploring::thorough) return queued_.lower(place.key(), 0);
    return queued_.lower(Place{place.layout, place.cell}.key(), full_steps - place.steps);
  }

  /// Walks wherever the hero can go without changing the board, and queues each change.
  void flood(uint32_t from) {
    const Node first = nodes_[from];
    const bool hasty = manner_ != Exploring::thorough;
    const int spawn = space_.spawn(first.place);
    uint16_t* seen = seen_in(first.place.layout);
    walk_.clear();
    const auto walk_to = [&](Place place, int cost) {
      if (seen[place.cell] >> place.steps & (hasty ? UINT16_MAX : 1)) return;
      seen[place.cell] |= 1 << place.steps;
      walk_.push_back({place, from, cost});
    };
    walk_to(first.place, first.cost);
    for (size_t done = 0; done < walk_.size() && !goal_;) {
      const auto [place, parent, cost] = walk_[done++];
      for (int way = 0; way < 4; ++way) {
        const std::optional<Place> next = space_.after(place, way);
        if (!next) continue;
        if (space_.won(*next)) {
          if (roams_) continue;
          goal_ = nodes_.size();
          nodes_.push_back({*next, from});
        } else if (next->layout != place.layout) {
          if (is_new_change(*next)) add(*next, from, cost + 1);
        } else {
          walk_to(*next, cost + 1);
          if (!hasty || seen[spawn] >> full_steps) continue;
          if (const std::optional<Place> home = pace_home(place, way)) walk_to(*home, cost + place.steps);
        }
      }
    }
  }

  Space& space_;
  Exploring manner_;
  bool roams_;
  std::vector<Node> nodes_;
  uint32_t goal_ = 0;
  LowestCosts queued_;
  std::vector<Tier> tiers_;
  std::vector<Stage> stages_;
  LowestCosts stage_numbers_;
  /// Counts by hash. Clashes only blur the order.
  std::vector<uint16_t> sightings_ = std::vector<uint16_t>(size_t{1} << 19);
  std::vector<uint16_t> seen_;
  std::vector<size_t> seen_at_;  ///< The end of each flooded layout's part of `seen_`.
  std::vector<Node> walk_;
};

}  // namespace

Plan explore(Space& space, Exploring manner, int64_t effort, const Budget& budget) {
  return Explorer(space, manner).run(effort, budget);
}

bool roam(Space& space, int64_t effort, const Budget& budget) {
  return Explorer(space, Exploring::hasty, true).run(effort, budget).end == SearchEnd::exhausted &&
         Explorer(space, Exploring::thorough, true).run(effort, budget).end == SearchEnd::exhausted;
}

}  // namespace skerry::steps
