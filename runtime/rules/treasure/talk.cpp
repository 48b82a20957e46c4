// Signs, notices, and the hints that helpers give.

#include <cstdlib>

#include "runtime/rules/treasure/run.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {
namespace {

constexpr int notice_ticks = 150;
constexpr int page_letters = 120;
constexpr int page_lines = 3;
/// A helper has a new hint once the hero has been this many cells away.
constexpr int visit_radius = 12;
/// A hint's island is cut off at this many cells from the bone, so that a continent gets a useful mark too.
constexpr int island_radius = 20;

/// Pages go by the count of letters, not by their width, so that play does not depend on the font.
void add_pages(std::vector<std::string>& pages, std::string_view text) {
  for (text = trimmed(text); !text.empty();) {
    std::string_view rest = text;
    size_t gap = 0;
    int lines = 1;
    for (int letters = 0; !rest.empty() && letters < page_letters && lines <= page_lines;) {
      const char32_t letter = take_code_point(rest);
      if (letter == ' ' || letter == '\n') gap = text.size() - rest.size();
      lines += letter == '\n';
      letters += letter != '\r';
    }
    const size_t length = rest.empty() || gap == 0 ? text.size() - rest.size() : gap;
    pages.emplace_back(trimmed(text.substr(0, length)));
    text = trimmed(text.substr(length));
  }
}

/// For each site, whether a door to it from the hero's site is a way to bones.
std::vector<bool> ways_to_bones(const Run& run) {
  const std::vector<Site>& sites = run.hunt->sites;
  std::vector<int> within(sites.size());
  for (int i = static_cast<int>(sites.size()) - 1; i >= 0; --i) {
    within[i] += run.changes[i]->bones_left;
    if (sites[i].parent >= 0) within[sites[i].parent] += within[i];
  }
  std::vector<bool> ways(sites.size());
  for (int i = 0; i < static_cast<int>(sites.size()); ++i)
    ways[i] = i > run.at ? within[i] > 0 : i < run.at && run.hunt->bones - run.bones() > within[run.at];
  return ways;
}

/// As `nearest_quarry`, but with `unhinted` it passes over the bones that a helper has told of.
const Thing* find_quarry(const Run& run, bool doors, bool unhinted) {
  const std::vector<bool> ways = doors ? ways_to_bones(run) : std::vector<bool>();
  const std::vector<Thing>& things = run.site().things;
  const std::vector<Fate>& fates = run.here().fates;
  const Thing* nearest = nullptr;
  int64_t best = INT64_MAX;
  for (size_t i = 0; i < things.size(); ++i) {
    const Thing& thing = things[i];
    const bool quarry =
        thing.holds_bone() ? fates[i] != Fate::spent : doors && thing.to && ways[thing.to->site];
    if (!quarry || (unhinted && fates[i] == Fate::hinted)) continue;
    const int64_t squared = squared_distance(Spot::center_of(thing.cell), run.hero);
    if (squared >= best) continue;
    best = squared;
    nearest = &thing;
  }
  return nearest;
}

/// Marks the island around a cell, and returns whether the hero is on it.
bool mark_island(Run& run, Point from) {
  Grid island(Rect::at(from, {1, 1}).grown(island_radius));
  const auto dry = [&](Point cell) {
    return run.here().map->bounds.contains(cell) && footing_of(run.ground().kind(cell)) != Footing::water;
  };
  island.set(from, Cell{1});
  for (std::vector<Point> open{from}; !open.empty();) {
    const Point cell = open.back();
    open.pop_back();
    run.site().for_each_at(cell, [&](int index, const Thing& thing) {
      if (thing.role == Role::bone && !run.ground().spent(index)) run.edit_here().fates[index] = Fate::hinted;
    });
    for (const Point side : four_sides) {
      const Point next = cell + side;
      if (!island.bounds().contains(next) || !island.get(next).empty() || !dry(next)) continue;
      island.set(next, Cell{1});
      open.push_back(next);
    }
  }
  const Point middle = island.used_bounds().center();
  std::vector<Point>& hints = run.edit_here().hints;
  if (std::find(hints.begin(), hints.end(), middle) == hints.end()) hints.push_back(middle);
  return !island.get(run.hero.cell()).empty();
}

/// One of eight. 5 in 12 is the slope at which one gives way to the next.
std::string direction_name(Point offset) {
  const int64_t across = std::abs(offset.x);
  const int64_t down = std::abs(offset.y);
  const std::string_view vertical = 12 * down < 5 * across ? "" : offset.y < 0 ? "north" : "south";
  const std::string_view horizontal = 12 * across <= 5 * down ? "" : offset.x < 0 ? "west" : "east";
  return cat(vertical, vertical.empty() || horizontal.empty() ? "" : "-", horizontal);
}

std::string give_hint(Run& run) {
  const Thing* quarry = find_quarry(run, false, true);
  if (!quarry) quarry = nearest_quarry(run, true);
  if (!quarry) return "I know of no more bones.";
  const bool dry = footing_of(run.ground().kind(quarry->cell)) != Footing::water;
  const bool close = mark_island(run, quarry->cell);
  const std::string_view where = quarry->leads_on() ? "beyond a cave"
                                 : !dry             ? "under the waves"
                                 : close            ? "on this very island"
                                                    : "on an island";
  return cat("A bone lies ", where, ", to the ", direction_name(quarry->cell - run.hero.cell()), ".",
             run.inventory.has(Item::map) ? " I have marked your map." : "");
}

/// What is ahead, or else underfoot, that talks or has a wire for Use; or -1.
int thing_to_use(const Run& run) {
  const auto usable = [&](int index, const Thing& thing) {
    return !run.ground().spent(index) && (thing.has(Behavior::talk) || is_wired_for(thing, Trigger::used));
  };
  // A shovel that points at the hero's own cell digs it, even in front of a sign.
  const auto digs_here = [&](const Thing& thing) {
    return thing.entity->wires.empty() && run.holds(Item::shovel) && dig_target(run) == run.hero.cell() &&
           can_dig(run, run.hero.cell());
  };
  for (const Point cell : {run.ahead(), run.hero.cell()}) {
    int found = run.site().find_at(cell, usable);
    for (const Body& body : run.bodies) {
      if (found < 0 && (body.cell == cell || body.spot.cell() == cell) &&
          usable(body.thing, run.site().things[body.thing]))
        found = body.thing;
    }
    if (found >= 0) return digs_here(run.site().things[found]) ? -1 : found;
  }
  return -1;
}

}  // namespace

const Thing* nearest_quarry(const Run& run, bool doors) { return find_quarry(run, doors, false); }

bool talk(Run& run, Sounds& sounds) {
  Speech& speech = run.speech;
  if (speech.pages && !speech.passing) {
    speech.tick = run.ticks;
    if (++speech.page == std::ssize(*speech.pages)) speech = {};
    sounds.push_back(speech.pages ? "talk"_id : "close"_id);
    return true;
  }
  const int index = run.reading_map ? -1 : thing_to_use(run);
  if (index < 0) return false;
  const Thing* speaker = &run.site().things[index];
  const bool fired = fire(run, index, Trigger::used, sounds);
  // A wire that has its say speaks in place of the text.
  if (!speaker->has(Behavior::talk) || (speech.pages && !speech.passing)) return fired;

  std::vector<std::string> pages;
  add_pages(pages, text_of(entity_field(run.hunt->world, *speaker->entity, "text")));
  if (speaker->role == Role::helper) {
    const Place place{run.at, speaker->cell};
    if (run.helper != place) run.hint = give_hint(run);
    run.helper = place;
    pages.push_back(run.hint);
  }
  if (pages.empty() && fired) return true;
  if (pages.empty()) pages.emplace_back("The weather has worn the words away.");
  speech = {.pages = std::move(pages), .tick = run.ticks};
  sounds.push_back("talk"_id);
  return true;
}

void say(Run& run, std::string_view text) {
  Speech& speech = run.speech;
  const bool goes_on = speech.pages && !speech.passing && speech.tick == run.ticks;
  std::vector<std::string> pages = goes_on ? *speech.pages : std::vector<std::string>();
  add_pages(pages, text);
  if (!pages.empty()) speech = {.pages = std::move(pages), .tick = run.ticks};
}

void notify(Run& run, std::string text) {
  if (run.speech.pages && (!run.speech.passing || run.speech.pages->front() == text)) return;
  run.speech = {.pages = std::vector{std::move(text)}, .tick = run.ticks, .passing = true};
}

void tend_speech(Run& run) {
  if (run.speech.passing && run.ticks - run.speech.tick > notice_ticks) run.speech = {};
  if (run.helper && (run.helper->site != run.at || squared_distance(run.helper->cell, run.hero.cell()) >
                                                       int64_t{visit_radius} * visit_radius))
    run.helper.reset();
}

}  // namespace skerry::treasure
