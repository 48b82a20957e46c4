#include "editor/rules/treasure/explorer.hpp"

#include <cstring>

#include "editor/rules/search_best_first.hpp"
#include "editor/rules/treasure/hands.hpp"

namespace skerry::treasure {
namespace {

constexpr int stride_ticks = 5;
constexpr int waiting_ticks = 10;
/// More than any walk takes, so that a gain always comes first, and something new before more of the same.
constexpr int64_t gain_weight = 1 << 16;
constexpr int64_t stale_weight = 1 << 15;
/// Being hurt can be a short cut, but not one to show a designer.
constexpr int64_t death_weight = 1 << 12;
constexpr int64_t most_gains = 1 << 14;

/// Calls `visit(index)` for each thing that is open or spent. Nearly all are untouched, and passed in blocks.
template <class Visit>
void for_each_opened(const std::vector<Fate>& fates, Visit visit) {
  static constexpr std::array<Fate, 64> untouched{};
  for (size_t first = 0; first < fates.size(); first += untouched.size()) {
    const size_t count = std::min(untouched.size(), fates.size() - first);
    if (std::memcmp(&fates[first], untouched.data(), count * sizeof(Fate)) == 0) continue;
    for (size_t index = first; index < first + count; ++index) {
      if (fates[index] >= Fate::unbarred) visit(static_cast<int>(index));
    }
  }
}

/// The memory to allow the search, which counts only the size of a `Run` and not the lists that it holds.
size_t search_memory(const Hunt& hunt) {
  // Even in a small hunt, a state takes several times its own size in lists and grids.
  constexpr size_t counted_bytes = size_t{256} << 20;
  constexpr size_t list_bytes = size_t{1} << 30;
  size_t largest_site = 0;
  for (const Site& site : hunt.sites)
    largest_site =
        std::max(largest_site, site.things.size() * sizeof(Fate) + site.movers.size() * sizeof(Body));
  const size_t lists = largest_site + hunt.sites.size() * sizeof(Shared<Changes>) + hunt.circuits.size() / 8;
  return std::min(counted_bytes, list_bytes / lists * sizeof(Run));
}

/// Goes first where the most has been gained, and among those to whatever has not been seen since that gain:
/// the hero on a new cell, a crate on a new cell, a new count.
class Exploration {
 public:
  using State = Run;
  using Move = Recording;

  explicit Exploration(const Survey& survey) : survey_(survey) {}

  template <class Emit>
  void expand(const Run& run, Emit emit) {
    const auto attempt = [&](const auto& act) {
      Hands hands{run};
      if (!act(hands) || !come_to_rest(hands) || hands.inputs.holds.empty()) return;
      const auto ticks = static_cast<int>(std::min<int64_t>(hands.inputs.ticks(), 100));
      emit(hands.inputs, hands.run, ticks);
    };
    if (run.site().side_view) {
      for (const Buttons way : {Buttons{button_right}, Buttons{button_left}, Buttons{0}}) {
        attempt([&](Hands& hands) { return hands.hold(way, stride_ticks); });
        const bool rising = (run.held & button_jump) && run.fall < 0;
        if (rising || (run.airtime == 0 && !(run.held & button_jump)))
          attempt([&](Hands& hands) { return hands.hold(way | button_jump, stride_ticks); });
      }
    } else {
      for (const Point side : four_sides) attempt([&](Hands& hands) { return walk(hands, side); });
      if (!run.bodies.empty()) attempt([](Hands& hands) { return hands.hold(0, waiting_ticks); });
    }
    for (const Point side : {four_sides[0], four_sides[1], four_sides[2], four_sides[3], Point{}}) {
      if (side.y == 0 || !run.site().side_view) work_on(run, side, attempt);
    }
  }

  static uint64_t key(const Run& run) {
    Hasher hasher;
    hasher.add(static_cast<int64_t>(standing_of(run))).add(static_cast<int64_t>(position_of(run)));
    for (const Body& body : run.bodies) hasher.add(body.cell).add(body.leg);
    if (run.site().side_view)
      hasher.add(run.hero.x * 4 / unit).add(run.hero.y * 4 / unit).add(run.fall / (4 * gravity));
    return hasher.add(run.phase == Phase::playing).add(run.checkpoint.site).add(run.checkpoint.cell).value();
  }

  int estimate(const Run& run) {
    const int64_t gains = std::min(gains_of(run), most_gains);
    const auto is_new = [&](Hasher fact) { return facts_.insert(fact.add(gains).value()).second; };
    bool fresh = is_new(
        Hasher().add(static_cast<int64_t>(position_of(run))).add(static_cast<int64_t>(standing_of(run, 16))));
    for (const Body& body : run.bodies) {
      if (!run.site().things[body.thing].has(Behavior::pushable) || !near(run, body)) continue;
      const Point hero = run.hero.cell() - body.cell;
      fresh = is_new(Hasher().add(run.at).add(body.thing).add(body.cell).add(hero)) || fresh;
    }
    return static_cast<int>(is_goal(run) ? 0
                                         : (most_gains - gains) * gain_weight + (fresh ? 0 : stale_weight) +
                                               std::min(run.deaths, 16) * death_weight);
  }

  static bool is_goal(const Run& run) { return run.phase != Phase::playing; }

 private:
  static bool near(const Run& run, const Body& body) {
    return squared_distance(body.cell, run.hero.cell()) <= 2;
  }

  static uint64_t position_of(const Run& run) {
    Hasher hasher;
    hasher.add(run.at).add(run.hero.cell()).add(run.afloat());
    if (run.site().side_view)
      hasher.add(run.hero.x * 2 / unit).add(run.fall < 0 ? run.fall / (8 * gravity) - 1 : run.airtime > 0);
    return hasher.value();
  }

  /// All that lasts, with counts told apart only up to `most`.
  static uint64_t standing_of(const Run& run, int most = Inventory::most) {
    Hasher hasher;
    for (const int count : run.inventory.counts) hasher.add(count);
    for (const int count : run.inventory.own) hasher.add(std::min(count, most));
    for (int index = 0; index < std::ssize(run.fired); ++index) {
      if (run.fired[index] && run.hunt->circuits[index].wire->once) hasher.add(index);
    }
    for (const auto& changes : run.changes) {
      // The -1s set the lists of indices apart.
      hasher.add(-1).add(std::ssize(changes->clearings));
      for_each_opened(changes->fates, [&](int thing) { hasher.add(thing); });
      hasher.add(-1);
      for (const Boat& boat : changes->boats) hasher.add(boat.spot.cell());
    }
    return hasher.value();
  }

  static int64_t gains_of(const Run& run) {
    int64_t gains = std::count(run.fired.begin(), run.fired.end(), true);
    for (size_t site = 0; site < run.changes.size(); ++site) {
      const std::vector<Thing>& things = run.hunt->sites[site].things;
      for_each_opened(run.changes[site]->fates, [&](int thing) { gains += !things[thing].targeted; });
    }
    return gains;
  }

  /// Plays any trial that was entered, reads what is said, and waits out any pause.
  bool come_to_rest(Hands& hands) const {
    const Run& run = hands.run;
    if (run.trial && !hands.win_trial(survey_)) return false;
    const auto reading = [&] { return !hands.won() && run.speech.pages && !run.speech.passing; };
    // A hero who is hurt on every tick can never turn a page.
    constexpr size_t spare_taps = 100;
    for (size_t taps = reading() ? run.speech.pages->size() + spare_taps : 0; reading(); --taps) {
      if (taps == 0) return false;
      hands.tap(button_use);
    }
    return hands.hold_until(0, [&] { return run.pause == 0; });
  }

  static bool walk(Hands& hands, Point side) {
    const Run& run = hands.run;
    const Point cell = run.hero.cell() + side;
    const bool bare_wall = run.footing(cell) == Footing::solid && run.occupied.get(cell).empty() &&
                           !run.ground().obstructed(cell);
    if (bare_wall) return can_cut(run, run.place() + side) && hands.step(side);
    return hands.go(side);
  }

  /// Tries each use of a tool, or of the bare hands, that could do anything to a cell.
  template <class Attempt>
  static void work_on(const Run& run, Point side, const Attempt& attempt) {
    const Point cell = run.hero.cell() + side;
    const TileKind* kind = run.inventory.has(Item::bomb) ? run.ground().kind(cell) : nullptr;
    bool blasts = kind && kind->bombable;
    const auto consider = [&](int index, const Thing& thing) {
      if (run.ground().spent(index)) return;
      if (is_wired_for(thing, Trigger::used))
        attempt([&](Hands& hands) { return (side == Point{} || hands.face(side)) && hands.tap(button_use); });
      const bool bone = thing.role == Role::bone;
      if ((bone || is_wired_for(thing, Trigger::dug)) && run.inventory.has(Item::shovel) &&
          run.ground().diggable(cell))
        attempt([&](Hands& hands) { return !run.afloat() && hands.dig(side); });
      if (bone && run.inventory.has(Item::rod) && run.footing(cell) == Footing::water)
        attempt([&](Hands& hands) { return hands.fish(side); });
      blasts = blasts || (thing.sealed() && run.ground().is_barred(index) && run.inventory.has(Item::bomb));
    };
    run.site().for_each_at(cell, consider);
    for (const Body& body : run.bodies) {
      if (body.cell == cell) consider(body.thing, run.site().things[body.thing]);
    }
    if (blasts) attempt([](Hands& hands) { return hands.blast(); });
    if (run.site().side_view && can_cut(run, run.place() + side))
      attempt([&](Hands& hands) { return hands.cut(side); });
  }

  const Survey& survey_;
  std::unordered_set<uint64_t> facts_;
};

}  // namespace

Solution explore(const Survey& survey, const Budget& budget) {
  Run start = survey.start;
  start.charting = false;
  Exploration exploration(survey);
  std::vector<Recording> moves;
  if (search_best_first(exploration, start, budget, moves, search_memory(survey.hunt())) !=
      SearchEnd::accepted) {
    return budget.spent()
               ? out_of_time()
               : Solution{.reason =
                              "no win was found, and none is ruled out; a saved replay would prove one"};
  }
  Recording inputs;
  for (const Recording& move : moves) {
    for (const auto& [input, ticks] : move.holds) inputs.add(input, ticks);
  }
  return confirm(survey.hunt().world, survey.hunt().sites.front().map->id, recording_text(inputs), false,
                 budget);
}

}  // namespace skerry::treasure
