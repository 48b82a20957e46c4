// How far the hero gets in a survey.

#include "editor/rules/treasure/survey.hpp"

namespace skerry::treasure {
namespace {

bool may_use(const Progress& progress, const Means& means, Item item) {
  return progress.inventory.has(item) && !means.forbidden.has(item);
}

/// One flood from where the hero is, with what the hero has.
struct Flood {
  const Survey& survey;
  Progress& progress;
  const Means& means;
  std::vector<int> around{};
  std::vector<bool> inside = std::vector<bool>(survey.region_count());
  bool better_equipped = false;

  void enter(int region) {
    if (inside[region]) return;
    inside[region] = true;
    around.push_back(region);
    progress.mark(progress.visited, region);
  }
  bool open(int region) const { return is_open(survey, progress, means, region); }
  bool on_land(int region) const { return survey.passage(region).footing == Footing::land; }

  void run() {
    enter(progress.at);
    if (means.wiring) follow_wires();
    for (size_t next = 0; next < around.size();) {
      const int region = around[next++];
      for (const int beside : survey.neighbors[region]) {
        if (!inside[beside] && open(beside) &&
            (on_land(beside) || !on_land(region) || progress.visited[beside]))
          enter(beside);
      }
      for (const int feature : survey.within_reach[region]) {
        if (means.wiring) meet_wiring(feature);
        if (!progress.taken[feature]) meet(feature, region);
      }
    }
    for (int index = 0; means.wiring && index < std::ssize(progress.fired); ++index) try_circuit(index);
  }

  void open_gates(const Feature& feature) {
    for (const int gate : feature.gates) {
      better_equipped = better_equipped || !progress.unlocked[gate];
      progress.mark(progress.unlocked, gate);
      if (feature.thing->sealed()) progress.mark(progress.blasted, gate);
    }
  }

  void gain(Item item, int count) {
    better_equipped =
        better_equipped || !survey.classic || (item != Item::bone && !progress.inventory.has(item));
    progress.give(item, count);
  }

  void meet_wiring(int index) {
    const Feature& feature = survey.features[index];
    const Thing& thing = *feature.thing;
    progress.met[index] = true;
    const bool affordable =
        thing.needs == Item::none ||
        (may_use(progress, means, thing.needs) && progress.inventory.count(thing.needs) >= thing.count);
    if (affordable && thing.has(Behavior::goal)) progress.triumphed = true;
    if ((affordable && thing.has(Behavior::door) && !thing.takes_a_key()) ||
        (thing.has(Behavior::pickup) && thing.has(Behavior::solid)))
      open_gates(feature);
  }

  void try_circuit(int index) {
    const Circuit& circuit = survey.hunt().circuits[index];
    const Wire& wire = *circuit.wire;
    const bool triggered = wire.when == Trigger::counted
                               ? progress.inventory.count(circuit.counted) >= wire.count
                               : progress.met[survey.first_features[circuit.site] + circuit.thing];
    if (progress.fired[index] || !triggered || !(wire.lacks || circuit.allows(progress.inventory))) return;
    progress.fired[index] = better_equipped = true;
    for (const Circuit::Step& step : circuit.steps) {
      const Reaction& reaction = *step.reaction;
      if (step.thing >= 0) open_gates(survey.features[survey.first_features[step.site] + step.thing]);
      if (reaction.amount > 0)
        progress.give(step.item, wire.once ? std::min(reaction.amount, Inventory::most) : Inventory::most);
      progress.triumphed = progress.triumphed || reaction.response == Response::win;
    }
  }

  /// A wire that has fired can send the hero somewhere.
  void follow_wires() {
    for (size_t index = 0; index < progress.fired.size(); ++index) {
      for (const Circuit::Step& step : survey.hunt().circuits[index].steps) {
        const int arrival = progress.fired[index] && step.to ? survey.regions.at(*step.to) : -1;
        if (arrival < 0) continue;
        progress.arrive(survey, arrival);
        enter(arrival);
      }
    }
  }

  void meet(int index, int from) {
    const Feature& feature = survey.features[index];
    const Thing& thing = *feature.thing;
    if (thing.has(Behavior::pickup) || (thing.role == Role::trial && can_win(thing))) {
      // A wire can bring a pickup back.
      gain(thing.item, thing.holds_bone() ? 1 : thing.targeted ? Inventory::most : thing.count);
      // One that also leads somewhere is gone before it does.
      progress.mark(progress.taken, index);
    } else if (thing.buried() && can_unearth(feature, from)) {
      if (thing.role == Role::bone) gain(Item::bone, 1);
      progress.mark(progress.taken, index);
    } else if (thing.role == Role::boat && feature.in_water && means.boats && on_land(from) &&
               open(feature.home)) {
      if (!thing.barred || may_use(progress, means, Item::boat_keys)) enter(feature.home);
    } else if (feature.arrival >= 0 && (feature.two_way || means.one_way_doors)) {
      better_equipped = better_equipped || !open(feature.arrival);
      progress.arrive(survey, feature.arrival);
      enter(feature.arrival);
    }
  }

  /// One that is undecided is hoped for, but not planned on.
  bool can_win(const Thing& trial) const {
    const SolveStatus status = survey.trials.at(trial.trial).status;
    return status == SolveStatus::solved || (status == SolveStatus::unknown && means.wiring);
  }

  bool can_unearth(const Feature& feature, int from) const {
    if (feature.in_water && may_use(progress, means, Item::rod) && open(feature.home)) return true;
    return feature.diggable && on_land(from) && may_use(progress, means, Item::shovel) &&
           (!feature.covered || open(feature.home));
  }
};

}  // namespace

Progress::Progress(const Survey& survey)
    : at(survey.regions.at(survey.start.place())),
      inventory(survey.start.inventory),
      taken(survey.features.size()),
      met(taken),
      fired(survey.hunt().circuits.size()),
      visited(survey.region_count()),
      blasted(visited),
      unlocked(visited) {}

void Progress::mark(std::vector<bool>& list, int index) {
  if (list[index]) return;
  list[index] = true;
  const int which = &list == &taken ? 0 : &list == &visited ? 1 : &list == &blasted ? 2 : 3;
  key += Hasher().add(which).add(index).value();
}

void Progress::give(Item item, int count) {
  // The game's own limit does not apply: a player could leave the surplus lying until it is needed.
  inventory.set(item, std::min(inventory.count(item) + count, 1 << 30));
}

void Progress::arrive(const Survey& survey, int region) {
  if (survey.passage(region).blast) mark(blasted, region);
  if (survey.passage(region).lock || survey.passage(region).shut) mark(unlocked, region);
}

bool is_open(const Survey& survey, const Progress& progress, const Means& means, int region) {
  const Passage& passage = survey.passage(region);
  if (passage.shut && !progress.unlocked[region]) return false;
  if (passage.lock && !progress.unlocked[region] &&
      !(means.endless_keys && may_use(progress, means, Item::key)))
    return false;
  const bool cut = !passage.cut || may_use(progress, means, Item::machete);
  const bool blasted = !passage.blast || progress.blasted[region] ||
                       (means.endless_bombs && may_use(progress, means, Item::bomb));
  return passage.either ? cut || blasted : cut && blasted;
}

std::vector<int> spread(const Survey& survey, Progress& progress, const Means& means) {
  for (;;) {
    Flood flood{survey, progress, means};
    flood.run();
    if (!flood.better_equipped) return std::move(flood.around);
  }
}

}  // namespace skerry::treasure
