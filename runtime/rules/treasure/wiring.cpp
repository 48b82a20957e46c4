// What things do when the hero meets them: their behaviors, and then their wires.

#include "runtime/rules/treasure/run.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {
namespace {

/// Wires that give each other's items could go on for ever.
constexpr int most_firings_a_tick = 256;

void toggle(Run& run, int site, int index) {
  if (run.ground(site).is_open(index)) {
    run.changes[site].edit().fates[index] = Fate::untouched;
  } else {
    open_thing(run, site, index);
  }
  if (site != run.at) return;
  run.unsettled = true;
  note_bodies(run);
}

void react(Run& run, const Circuit::Step& step, Sounds& sounds) {
  const Reaction& reaction = *step.reaction;
  switch (reaction.response) {
    case Response::open:
      if (step.thing < 0 || run.ground(step.site).is_open(step.thing)) return;
      [[fallthrough]];
    case Response::toggle:
      if (step.thing >= 0) toggle(run, step.site, step.thing);
      return;
    case Response::give: return give(run, step.item, reaction.amount, sounds);
    case Response::say: return say(run, reaction.text);
    case Response::sound: return sounds.push_back(reaction.asset);
    case Response::song: run.edit_here().map.edit().song = reaction.asset; return;
    case Response::colors: run.edit_here().map.edit().color_set = reaction.asset; return;
    case Response::go: run.departure = step.to; return;
    case Response::win: run.triumphed = true; return;
  }
}

bool is_armed(const Run& run, int index) {
  const Circuit& circuit = run.hunt->circuits[index];
  return circuit.allows(run.inventory) && !(circuit.wire->once && run.fired[index]);
}

/// Callers read all conditions first, so that two wires can be the two halves of an "if".
void fire_all(Run& run, const std::vector<int>& due, Sounds& sounds) {
  for (const int index : due) {
    if (++run.firings > most_firings_a_tick) break;
    run.fired[index] = true;
    for (const Circuit::Step& step : run.hunt->circuits[index].steps) react(run, step, sounds);
  }
}

void take_pickup(Run& run, int index, const Thing& pickup, Sounds& sounds) {
  run.edit_here().fates[index] = Fate::spent;
  if (pickup.moves()) note_bodies(run);
  announce(run, pickup.item, pickup.count);
  sounds.push_back("pickup"_id);
  give(run, pickup.item, pickup.count, sounds);
}

std::string amount_of(const Run& run, const Thing& thing) {
  const std::string label = item_label(run.hunt->world, thing.needs);
  const std::string name = own_item(run.hunt->world, thing.needs) ? label : lower_case(label);
  return thing.count > 1 ? cat(name, " \u00D7 ", thing.count)
                         : cat(thing.needs == Item::key ? "a " : "the ", name);
}

bool satisfies(const Run& run, const Thing& thing) {
  return thing.needs == Item::none || run.inventory.count(thing.needs) >= thing.count;
}

}  // namespace

bool fire(Run& run, int index, Trigger trigger, Sounds& sounds) {
  const Thing& thing = run.site().things[index];
  std::vector<int> due;
  int circuit = thing.first_circuit;
  for (const Wire& wire : thing.entity->wires) {
    if (wire.when == trigger && is_armed(run, circuit)) due.push_back(circuit);
    ++circuit;
  }
  fire_all(run, due, sounds);
  return !due.empty();
}

void give(Run& run, Item item, int amount, Sounds& sounds) {
  const int before = run.inventory.count(item);
  run.inventory.add(item, amount);
  if (!run.inventory.has(run.tool)) cycle_tool(run, 1);
  const int now = run.inventory.count(item);
  std::vector<int> due;
  for (const int index : run.hunt->counting) {
    const Circuit& circuit = run.hunt->circuits[index];
    const bool reached =
        circuit.counted == item && before < circuit.wire->count && circuit.wire->count <= now;
    if (reached && is_armed(run, index)) due.push_back(index);
  }
  fire_all(run, due, sounds);
}

void announce(Run& run, Item item, int count) {
  const ItemType* own = own_item(run.hunt->world, item);
  if (item == Item::none || (own && own->kind != ItemKind::item)) return;
  const std::string amount = is_used_up(item) && count > 1 ? cat(" \u00D7 ", count) : "";
  notify(run, cat(item_label(run.hunt->world, item), amount, "!",
                  is_in_table(item) ? cat(" ", facts(item).help) : ""));
}

void open_thing(Run& run, int site, int index) {
  run.changes[site].edit().fates[index] = open_fate(run.hunt->sites[site].things[index]);
}

void Touches::add(int thing) {
  things_.push_back(thing);
  if (thing >= std::ssize(met_)) met_.resize(thing + 1);
  met_[thing] = true;
}

void touch(Run& run, int index, Sounds& sounds) {
  const Thing& thing = run.site().things[index];
  if (run.ground().spent(index) || (!thing.behaviors && thing.entity->wires.empty())) return;
  if (run.touching.has(index)) return;
  run.touching.add(index);
  const bool anew = !run.touched_before.has(index);
  if (anew) fire(run, index, Trigger::touched, sounds);
  if (thing.has(Behavior::pickup) && !run.ground().spent(index)) take_pickup(run, index, thing, sounds);
  if (thing.has(Behavior::hazard)) run.hurt = true;
  if (thing.has(Behavior::goal) && !run.ground().is_barred(index)) {
    run.triumphed = run.triumphed || satisfies(run, thing);
    if (anew && !satisfies(run, thing)) notify(run, cat("Come back with ", amount_of(run, thing), "."));
  }
  if (thing.has(Behavior::checkpoint) && anew && run.checkpoint != run.place()) {
    run.checkpoint = run.place();
    notify(run, "Checkpoint.");
    sounds.push_back("glint"_id);
  }
}

void try_door(Run& run, int index, Sounds& sounds) {
  const Thing& door = run.site().things[index];
  if (!satisfies(run, door)) return notify(run, cat("Locked. It needs ", amount_of(run, door), "."));
  if (!door.keeps_item) give(run, door.needs, -door.count, sounds);
  open_thing(run, run.at, index);
  sounds.push_back("unlock"_id);
}

}  // namespace skerry::treasure
