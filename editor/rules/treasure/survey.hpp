#pragma once

#include <map>

#include "editor/rules/treasure/regions.hpp"
#include "runtime/rules/treasure/run.hpp"

namespace skerry::treasure {

/// A list for each region, stored as one.
template <class T>
class PerRegion {
 public:
  PerRegion() = default;
  PerRegion(size_t regions, const std::vector<std::pair<int, T>>& entries)
      : starts_(regions + 2), items_(entries.size()) {
    for (const auto& entry : entries) ++starts_[entry.first + 2];
    for (size_t i = 2; i < starts_.size(); ++i) starts_[i] += starts_[i - 1];
    for (const auto& entry : entries) items_[starts_[entry.first + 1]++] = entry.second;
  }
  std::span<const T> operator[](int region) const {
    return std::span(items_).subspan(starts_[region], starts_[region + 1] - starts_[region]);
  }

 private:
  std::vector<size_t> starts_;
  std::vector<T> items_;
};

/// A thing, with what the regions say about it. Features are numbered across all sites.
struct Feature {
  const Thing* thing = nullptr;
  Place place;
  int home = -1;     ///< The region of its cell.
  int arrival = -1;  ///< The region that a door leads to.
  bool two_way = false;
  bool diggable = false;  ///< Now, or once its cell is open.
  bool covered = false;   ///< Its cell must be opened before it can be dug.
  bool in_water = false;
  std::vector<int> gates;  ///< The regions that it may bar.
};

/// A cell on which a bomb would open gates.
struct BombSpot {
  Place place;
  std::vector<int> gates;  ///< Rising.
};

/// A hunt as a graph of regions. It allows all that the real game allows, and a little more: a boat can be
/// boarded on any shore of a sea that the hero has sailed, and a door can be stood on without going through.
/// Nothing falls, hurts or has to be pushed aside, whatever moves comes to the hero, what a wire can open
/// stays open, and of the designer's own items none is ever used up. So what it rules out is proved, and what
/// it allows still has to be played.
struct Survey {
  Run start;
  Regions regions;
  std::vector<Feature> features;
  std::vector<int> first_features;  ///< Of each site.
  PerRegion<int> neighbors;
  PerRegion<int> within_reach;  ///< The features that can be taken, dug, boarded or entered from a region.
  std::vector<BombSpot> bomb_spots;
  PerRegion<int> spots_in;
  /// Pairs of regions where being in one can bear on the other: by a border, a door or a blast.
  PerRegion<int> ties;
  /// For each site, not region: the two-way doors and the edges of other sites that lead into it.
  PerRegion<Place> entrances;
  bool one_way_doors = false;
  /// Whether it has only what the planner knows all about, so that a search that finds nothing is a proof.
  bool classic = true;
  std::map<Id, Solution> trials;  ///< By their maps.

  const Hunt& hunt() const { return *start.hunt; }
  int region_count() const { return static_cast<int>(regions.all.size()); }
  const Passage& passage(int region) const { return regions.all[region].passage; }
  const Feature& feature(int site, const Thing& thing) const {
    return features[first_features[site] + (&thing - hunt().sites[site].things.data())];
  }
};

/// A run at its first tick, past any title.
Result<Run> first_tick(const World& world, Id map);
/// Absent if the budget ends first.
std::optional<Survey> make_survey(const Run& start, const Budget& budget);

/// The items that can decide whether a bone is found.
inline constexpr std::array<Item, 6> vital_items{Item::shovel,  Item::rod, Item::boat_keys,
                                                 Item::machete, Item::key, Item::bomb};

/// Whether it is a pickup, or a trial with an item for its reward.
inline bool gives_item(const Thing& thing) { return thing.item != Item::none && thing.item != Item::bone; }
/// Whether there is anything that would win.
bool has_goal(const Hunt& hunt);

/// What the hero may do while spreading out.
struct Means {
  bool boats = true;
  bool one_way_doors = false;
  bool endless_keys = false;  ///< One key opens every lock.
  bool endless_bombs = false;
  bool wiring = false;  ///< Wires, goals, and doors that take other things than a key.
  Inventory forbidden;
};
/// With these, whatever cannot be had cannot be had in any order of play.
inline constexpr Means boundless{
    .one_way_doors = true, .endless_keys = true, .endless_bombs = true, .wiring = true};

/// How far a hunt has come, in the survey's terms.
struct Progress {
  int at = 0;  ///< A region that the hero is in.
  Inventory inventory;
  bool triumphed = false;
  std::vector<bool> taken;  ///< For each feature.
  std::vector<bool> met;
  std::vector<bool> fired;  ///< For each circuit.
  std::vector<bool> visited;
  std::vector<bool> blasted;
  std::vector<bool> unlocked;
  uint64_t key = 0;  ///< Sums up the lists that a plan changes.

  explicit Progress(const Survey& survey);
  int bones() const { return inventory.count(Item::bone); }
  bool is_won(const Hunt& hunt) const { return triumphed || hunt.is_fulfilled(inventory); }
  /// Sets an entry of one of the lists.
  void mark(std::vector<bool>& list, int index);
  void give(Item item, int count);
  /// Goes through a door, which opens whatever bars its other end.
  void arrive(const Survey& survey, int region);
};

bool is_open(const Survey& survey, const Progress& progress, const Means& means, int region);
/// Goes everywhere and takes everything that the means allow and that uses nothing up. Returns the regions
/// that the hero can then get to.
std::vector<int> spread(const Survey& survey, Progress& progress, const Means& means);

}  // namespace skerry::treasure
