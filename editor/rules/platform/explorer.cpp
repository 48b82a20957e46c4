#include "editor/rules/platform/explorer.hpp"

namespace skerry::platform {
namespace {

constexpr int widest_stride = 4;
/// Kinds of queue besides those of scenes, which are from zero up.
constexpr int opening_kind = -1;
constexpr int promising_kind = -2;
constexpr int finer_kinds = -100;

void push_lead(std::vector<uint64_t>& heap, int64_t score, size_t lead) {
  heap.push_back(static_cast<uint64_t>(score) << 32 | lead);
  std::push_heap(heap.begin(), heap.end(), std::greater<>());
}

enum Eggs : uint8_t { no_eggs, some_eggs, all_eggs };

Eggs egg_class(int eggs_laid) { return eggs_laid == 0 ? no_eggs : eggs_laid < clutch ? some_eggs : all_eggs; }

/// Scenes that take their turns together, and what a unit of their work costs them.
struct SceneKind {
  int number = 0;
  int price = 0;
};

/// A clutch that is only partly laid is seldom the way to win, and cats that have wings often are.
SceneKind kind_after(const Outcome& outcome) {
  const Eggs eggs = egg_class(outcome.leg.eggs_laid);
  const int deaths = std::min(outcome.deaths, plain_eggs + 2);
  return {.number = ((eggs * 8 + deaths) * 2 + outcome.burnt) * 2 + outcome.gates_open,
          .price = eggs == some_eggs     ? 24
                   : deaths > plain_eggs ? 3
                                         : 6};
}

}  // namespace

Explorer::Explorer(const Venue& venue, int most_deaths)
    : venue_(venue), most_deaths_(most_deaths), scenes_(1) {
  load(scenes_.front().run, venue.room);
  leads_.push_back({.stride = widest_stride});
  push_lead(queue_for(0, 1).heap, 0, 0);
}

Explorer::Queue& Explorer::queue_for(int kind, int price, int64_t delay) {
  Queue& queue = queues_[kind];
  queue.price = price;
  if (queue.heap.empty()) queue.due = std::max(queue.due, now_ + delay);
  return queue;
}

Explorer::Queue* Explorer::next_queue() {
  Queue* next = nullptr;
  for (auto& [kind, queue] : queues_) {
    if (!queue.heap.empty() && (!next || queue.due <= next->due)) next = &queue;
  }
  return next;
}

/// Takes the best lead and any lead by turns, since the best may all share one bad corpse.
std::optional<uint32_t> Explorer::take(Queue& queue) {
  const auto any = static_cast<uint32_t>(random_.pick(queue.heap));
  if (queue.turns % 2 == 1 && !leads_[any].followed) return any;
  while (!queue.heap.empty()) {
    const auto best = static_cast<uint32_t>(queue.heap.front());
    std::pop_heap(queue.heap.begin(), queue.heap.end(), std::greater<>());
    queue.heap.pop_back();
    if (!leads_[best].followed) return best;
  }
  return std::nullopt;
}

/// Whether no scene so far has had such a thing. Zero events stand for being in the cell.
bool Explorer::is_news(unsigned events, Point cell, int64_t context) {
  return known_.lower(Hasher().add(events).add(cell).add(context).value(), 0);
}

void Explorer::add_leads(uint32_t scene, Life& life) {
  const Run& run = scenes_[scene].run;
  // A cell is news again when a cat gets there with other means.
  const int means = run.gates_open + 2 * run.cats.front().winged + 4 * run.has_fire();
  bool went_further = false;
  for (const Point cell : life.cells) went_further = is_news(0, cell, means) || went_further;
  for (Outcome& outcome : life.outcomes) {
    const bool part_laid = egg_class(outcome.leg.eggs_laid) == some_eggs;
    if (outcome.deaths > most_deaths_ || (most_deaths_ == 0 && part_laid) || !known_.lower(outcome.key, 0))
      continue;
    const SceneKind kind = kind_after(outcome);
    const int64_t score = 4 * std::min(life.nearest, outcome.distance) + outcome.distance;
    push_lead(queue_for(kind.number, kind.price).heap, score, leads_.size());
    if (!part_laid && is_news(outcome.events, outcome.cell, went_further ? -int64_t{scene} : means)) {
      const bool opens = outcome.events & (event_burn | event_flip);
      push_lead(queue_for(opens ? opening_kind : promising_kind, opens ? 1 : 2).heap, score, leads_.size());
    }
    bytes_ += sizeof(Lead) + outcome.leg.moves.size() + 64;
    leads_.push_back({scene, std::move(outcome.leg), widest_stride});
  }
}

/// Some jumps need every pixel, so each scene waits to be explored again in smaller steps.
void Explorer::refine(uint32_t scene, const Life& life) {
  const int stride = leads_[scenes_[scene].lead].stride / 2;
  if (stride == 0) return;
  const Run& run = scenes_[scene].run;
  constexpr int price = 12;
  Queue& queue = queue_for(finer_kinds + 2 * stride + run.corpses.empty(), price, 4 * life.work * price);
  push_lead(queue.heap, life.nearest, leads_.size());
  leads_.push_back({scene, {}, stride});
}

std::vector<Leg> Explorer::legs_to(uint32_t scene) const {
  std::vector<Leg> legs;
  for (; scene != 0; scene = leads_[scenes_[scene].lead].scene)
    legs.push_back(leads_[scenes_[scene].lead].leg);
  std::reverse(legs.begin(), legs.end());
  return legs;
}

std::optional<std::vector<Leg>> Explorer::search(int64_t most_work, const Witness& witness) {
  constexpr size_t most_bytes = size_t{512} << 20;
  for (Queue* queue = next_queue(); queue; queue = next_queue()) {
    if (work_ >= most_work || bytes_ > most_bytes || venue_.budget.spent()) break;
    const std::optional<uint32_t> taken = take(*queue);
    if (!taken) continue;
    Lead& lead = leads_[*taken];
    lead.followed = true;
    const auto scene = static_cast<uint32_t>(scenes_.size());
    Run& run = scenes_.emplace_back(Scene{scenes_[lead.scene].run, *taken}).run;
    play_leg(run, venue_.room, lead.leg);
    scenes_[scene].events = scenes_[lead.scene].events | run.events;
    bytes_ += 4 * sizeof(Scene) + run.cats.size() * sizeof(Cat) + run.burnt.size() * sizeof(Point);
    if (run.won && venue_.stops_at_door) return legs_to(scene);
    if (run.won || run.cats.empty()) continue;
    has_hatched_ = has_hatched_ || !run.corpses.empty();
    Life life = explore_life(venue_, run, lead.stride, random_);
    if (witness) witness(run, scenes_[scene].events, life);
    if (life.win) {
      std::vector<Leg> legs = legs_to(scene);
      legs.push_back(std::move(*life.win));
      return legs;
    }
    work_ += life.work;
    now_ = queue->due;
    queue->due += life.work * queue->price;
    ++queue->turns;
    add_leads(scene, life);
    refine(scene, life);
  }
  return std::nullopt;
}

}  // namespace skerry::platform
