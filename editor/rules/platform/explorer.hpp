#pragma once

#include <deque>
#include <map>

#include "editor/rules/platform/life.hpp"
#include "editor/rules/search_best_first.hpp"

namespace skerry::platform {

/// The solver's outer search, over scenes: where the eggs and corpses lie, and what is open or burnt.
///
/// There are far too many to try, and nearness to the door says little about one. So scenes are sorted into
/// kinds, by deaths, eggs, gates and fire, and the kinds take turns. A new kind goes next, which gets to fire
/// and wings within a few lives. Extra turns go to what has not been done yet, such as burning some cell with
/// the gates open, and to the outcomes of a scene that let a cat into a new cell.
class Explorer {
 public:
  /// Hears of each life, of the scene in which it was lived, and of the events that led to that.
  using Witness = std::function<void(const Run&, unsigned events, const Life&)>;

  explicit Explorer(const Venue& venue, int most_deaths = INT_MAX);

  /// Goes on until it wins, or has done so much `Life::work` in all. Returns the winning legs.
  std::optional<std::vector<Leg>> search(int64_t most_work, const Witness& witness = {});
  /// Whether a cat has hatched in any scene so far.
  bool has_hatched() const { return has_hatched_; }

 private:
  /// A leg to play from a scene, and the stride with which to explore what it leads to.
  struct Lead {
    uint32_t scene = 0;
    Leg leg;
    int stride = 0;
    bool followed = false;
  };
  struct Scene {
    Run run;
    uint32_t lead = 0;
    unsigned events = 0;  ///< That ended its leg, and all legs before.
  };
  /// Leads that take turns together: a heap of scores, each with its lead's number in the low half.
  struct Queue {
    std::vector<uint64_t> heap;
    int64_t due = 0;  ///< The queue with the lowest goes next.
    int price = 1;    ///< What a unit of work adds to that.
    int turns = 0;
  };

  Queue& queue_for(int kind, int price, int64_t delay = 0);
  Queue* next_queue();
  std::optional<uint32_t> take(Queue& queue);
  bool is_news(unsigned events, Point cell, int64_t context);
  void add_leads(uint32_t scene, Life& life);
  void refine(uint32_t scene, const Life& life);
  std::vector<Leg> legs_to(uint32_t scene) const;

  const Venue& venue_;
  int most_deaths_;
  std::deque<Scene> scenes_;
  std::deque<Lead> leads_;
  std::map<int, Queue> queues_;
  LowestCosts known_;  ///< Outcomes, and cells that a cat has been in.
  Random random_;
  int64_t now_ = 0;
  int64_t work_ = 0;
  size_t bytes_ = 0;
  bool has_hatched_ = false;
};

}  // namespace skerry::platform
