// The faults of links, wires, doors and goals.

#include "editor/rules/treasure/notes.hpp"

namespace skerry::treasure {
namespace {

/// Empty if nothing is wrong with it.
std::string fault_of(const World& world, const Circuit::Step& step) {
  const Reaction& reaction = *step.reaction;
  switch (reaction.response) {
    case Response::open:
    case Response::toggle:
      if (step.thing >= 0) return "";
      return !reaction.target.entity
                 ? "has nothing picked to open or toggle"
                 : "aims at an entity that is gone, is outside this game, or cannot be opened";
    case Response::give:
      return step.item == Item::none ? cat("gives \"", reaction.text, "\", which is no item") : "";
    case Response::sound:
      return find_effect(world, reaction.asset) ? "" : "plays a sound that does not exist";
    case Response::song:
      return !reaction.asset || find_song(world, reaction.asset) ? "" : "plays a song that is gone";
    case Response::colors:
      return !reaction.asset || find_color_set(world, reaction.asset) ? "" : "uses a color set that is gone";
    case Response::go:
      return step.to ? "" : "goes nowhere, or to a map with other rules or no place to arrive";
    default: return "";
  }
}

std::string_view link_fault(const World& world, const Thing& door, EntityRef link) {
  if (!link.map) return "leads nowhere. Set its \"to\" field";
  if (door.to)
    return "leads to an entity that is gone, so the hero arrives at that map's exit or start. Link it again";
  return find_by_id(world.maps, link.map)
             ? "leads to a map with nowhere to arrive. Put an exit on open ground there"
             : "leads to a map that is gone. Link it to another, or delete it";
}

void check_circuits(const Hunt& hunt, Notes& notes) {
  for (const Circuit& circuit : hunt.circuits) {
    const Thing& thing = hunt.sites[circuit.site].things[circuit.thing];
    const auto complain = [&](const std::string& fault) {
      if (!fault.empty())
        notes.add(false, "broken-wire",
                  cat("A wire of this entity ", fault, ". Select it, and mend the wire."),
                  {circuit.site, thing.cell}, thing.entity->id);
    };
    const Wire& wire = *circuit.wire;
    if (wire.when == Trigger::counted && circuit.counted == Item::none)
      complain(cat("counts \"", wire.item, "\", which is no item"));
    if (!wire.needs.empty() && circuit.needs == Item::none)
      complain(cat("asks for \"", wire.needs, "\", which is no item"));
    for (const Circuit::Step& step : circuit.steps) complain(fault_of(hunt.world, step));
  }
}

std::string shortfall(const World& world, const Progress& hoped, Item item, int wanted) {
  const int most = hoped.inventory.count(item);
  return cat(wanted > 1 ? cat(wanted, " of ") : "", "\"", item_label(world, item),
             "\", and the hero can get ", most == 0 ? "none" : cat("only ", most));
}

bool can_win(const Thing& thing) {
  bool wins = thing.has(Behavior::goal);
  for (const Wire& wire : thing.entity->wires) {
    for (const Reaction& reaction : wire.then) wins = wins || reaction.response == Response::win;
  }
  return wins;
}

}  // namespace

bool has_goal(const Hunt& hunt) {
  return hunt.seeks_bones() || hunt.world.victory.quest == Quest::count ||
         std::any_of(hunt.sites.begin(), hunt.sites.end(), [](const Site& site) {
           return std::any_of(site.things.begin(), site.things.end(), can_win);
         });
}

void check_entities(const Hunt& hunt, Notes& notes) {
  std::vector<IdIndex> entities(hunt.sites.size());
  for (size_t index = 0; index < entities.size(); ++index) {
    for_each_entity(*hunt.sites[index].map,
                    [&](const Layer&, const Entity& entity) { entities[index].set(entity.id, 0); });
  }
  for (int index = 0; index < std::ssize(hunt.sites); ++index) {
    const Site& site = hunt.sites[index];
    for (const Thing& door : site.things) {
      if (!door.has(Behavior::teleport)) continue;
      const EntityRef link = link_of(hunt.world, *site.map, *door.entity);
      if (door.to && (!link.entity || entities[door.to->site].contains(link.entity))) continue;
      notes.add(!door.to, "broken-link",
                cat("This ", door.entity->type, " ", link_fault(hunt.world, door, link), "."),
                {index, door.cell}, door.entity->id);
    }
    for (const auto& [entity, cell, too_large] : site.misfits) {
      notes.add(too_large, too_large ? "too-many-things" : "unknown-item",
                too_large ? "Shapes and tiles with behaviors cover over 262,144 cells of this map, and the "
                            "rest do nothing. Use fewer."
                          : "The game has no such item or kind of treasure. Pick one from the list.",
                {index, cell}, entity);
    }
  }
  check_circuits(hunt, notes);
}

void check_wiring(const Survey& survey, const Progress& hoped, Notes& notes) {
  const Hunt& hunt = survey.hunt();
  const World& world = hunt.world;
  const bool lost = !hoped.is_won(hunt) && survey.regions.sound;
  for (const Feature& feature : survey.features) {
    const Thing& thing = *feature.thing;
    const std::string& name = thing.entity->type;
    const bool met = hoped.met[&feature - survey.features.data()];
    if (met && thing.needs > Item::none && !thing.targeted && thing.needs != Item::key &&
        hoped.inventory.count(thing.needs) < thing.count) {
      notes.add(lost, "item-missing",
                cat("This ", name, " needs ", shortfall(world, hoped, thing.needs, thing.count),
                    ". Put more within reach."),
                feature);
    } else if (can_win(thing) && !hoped.triumphed) {
      notes.add(lost, "goal-unreachable",
                cat("This ", name, " would win the game, but ",
                    met ? "its wire can never fire. Look at what it waits for."
                        : "it cannot be reached. Open a way to it, or move it."),
                feature);
    }
    const Solution* inside = thing.role == Role::trial ? &survey.trials.at(thing.trial) : nullptr;
    if (inside && inside->status == SolveStatus::unsolvable) {
      notes.add(lost && thing.holds_bone(), "cave-unwinnable",
                cat("The map behind this ", name, " cannot be won (", inside->reason,
                    "), so its reward is out of reach."),
                feature);
    }
  }
  if (world.victory.quest == Quest::count && !hunt.is_fulfilled(hoped.inventory)) {
    notes.add(lost, "item-missing",
              cat("Winning takes ", shortfall(world, hoped, hunt.quest_item, world.victory.count),
                  ". Put more within reach, or change what wins the world."),
              survey.start.place());
  }
}

}  // namespace skerry::treasure
