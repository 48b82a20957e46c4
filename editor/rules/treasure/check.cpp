// The check of a hunt, and what it says of all that the hero cannot get to.

#include <map>

#include "editor/rules/treasure/notes.hpp"
#include "editor/rules/treasure/planner.hpp"
#include "editor/rules/treasure/treasure_tools.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {
namespace {

std::string item_phrase(Item item) {
  return cat(facts(item).used_up ? "a " : "the ", lower_case(facts(item).label));
}

/// Explains what the hero cannot get to, and why.
class ReachCheck {
 public:
  ReachCheck(const Survey& survey, Notes& notes)
      : survey_(survey), notes_(notes), hoped_(survey), around_(spread(survey, hoped_, boundless)) {
    lost_ = has_goal(survey.hunt()) && !hoped_.is_won(survey.hunt()) && survey.regions.sound;
    for (const Item item : vital_items) {
      if (!hoped_.inventory.has(item)) missing_.push_back(item);
    }
  }

  void run() {
    const bool boxed_in = check_start();
    if (!boxed_in) check_wiring(survey_, hoped_, notes_);
    const Progress equipped = with(missing_);
    std::vector<Progress> without;
    for (const Item item : missing_) {
      std::vector<Item> others = missing_;
      std::erase(others, item);
      without.push_back(with(others));
    }
    const std::vector<bool> self_locked = check_locked_items();
    for (size_t index = 0; index < survey_.features.size(); ++index) {
      const Feature& feature = survey_.features[index];
      const Thing& thing = *feature.thing;
      const bool bone = thing.holds_bone() && survey_.hunt().seeks_bones();
      const std::string& name = thing.entity->type;
      if (thing.role == Role::boat && !feature.in_water) {
        notes_.add(lost_, "boat-on-land", "This boat is not on water. Move it into the sea, beside a shore.",
                   feature);
      } else if (thing.buried() && !feature.diggable && !feature.in_water) {
        notes_.add(bone && lost_, bone ? "bone-not-diggable" : "treasure-not-diggable",
                   cat("This ", name, " lies where nobody can dig. Move it onto open sand, grass or water."),
                   feature);
      } else if ((thing.buried() || thing.item != Item::none) && !hoped_.taken[index] &&
                 !(thing.role == Role::trial && hoped_.met[index]) && !boxed_in && !self_locked[index]) {
        const std::string_view code = bone             ? "bone-unreachable"
                                      : thing.buried() ? "treasure-unreachable"
                                                       : "pickup-unreachable";
        notes_.add(bone && lost_, code,
                   cat("This ", name, " ",
                       equipped.taken[index]
                           ? lacking(index, without)
                           : "cannot be reached. Open a way to it, put a boat within reach, or move it."),
                   feature);
      }
    }
  }

  /// Reports each door from where the start can be got back to, into where it cannot.
  void check_ways_back(bool error) {
    std::multimap<int, int> doors_into;
    for (const Feature& door : survey_.features) {
      if (door.arrival >= 0) doors_into.emplace(door.arrival, door.home);
    }
    std::vector<bool> returns(survey_.region_count());
    for (std::vector<int> open{hoped_.at}; !open.empty();) {
      const int region = open.back();
      open.pop_back();
      if (returns[region] || !hoped_.visited[region]) continue;
      returns[region] = true;
      for (const int beside : survey_.neighbors[region]) open.push_back(beside);
      for (auto [door, end] = doors_into.equal_range(region); door != end; ++door)
        open.push_back(door->second);
    }
    for (const Feature& door : survey_.features) {
      if (door.arrival >= 0 && returns[door.home] && !returns[door.arrival])
        notes_.add(error, "no-way-back",
                   "There is no way back from where this leads. Put an exit there, within reach, and link it "
                   "to here.",
                   door);
    }
  }

 private:
  Progress with(const std::vector<Item>& gifts) const {
    Progress progress = hoped_;
    for (const Item item : gifts) progress.give(item, 1);
    spread(survey_, progress, boundless);
    return progress;
  }

  std::string lacking(size_t index, const std::vector<Progress>& without) const {
    std::string needs;
    for (size_t i = 0; i < missing_.size(); ++i) {
      if (!without[i].taken[index]) needs += cat(needs.empty() ? "" : " and ", item_phrase(missing_[i]));
    }
    return cat("needs ", needs.empty() ? "an item" : needs,
               ", which the hero never gets. Put a pickup within reach, or add it to the hero's items.");
  }

  /// Returns whether the hero is shut in, which would make every other complaint about reach noise.
  bool check_start() {
    constexpr int pen = 9;
    const Site& site = survey_.hunt().sites.front();
    const Id hero = site.hero ? site.hero->id : Id{};
    const Place start = survey_.start.place();
    if (site.hero && site.hero_cell != start.cell) {
      notes_.add(false, "start-moved",
                 cat("The hero is not on open ground, and starts at ", start.cell.x, ",", start.cell.y,
                     " instead. Move the hero."),
                 {0, site.hero_cell}, hero);
    }
    int64_t area = 0;
    for (const int region : around_) area += survey_.regions.all[region].area;
    if (!lost_ || area > pen || hoped_.bones() > 0) return false;
    notes_.add(true, "start-blocked", "The hero is shut in at the start. Open a way out, or move the hero.",
               start, hero);
    return area == 1;
  }

  /// Returns which features are items that only they themselves would lead to.
  std::vector<bool> check_locked_items() {
    std::vector<bool> locked(survey_.features.size());
    for (const Item item : missing_) {
      const Progress lent = with({item});
      for (size_t index = 0; index < locked.size(); ++index) {
        const Thing& thing = *survey_.features[index].thing;
        if (thing.item != item || !lent.taken[index]) continue;
        locked[index] = true;
        notes_.add(lost_, "item-behind-obstacle",
                   cat("This pickup lies behind an obstacle that needs ", item_phrase(item),
                       " itself. Move it to the near side."),
                   survey_.features[index]);
      }
    }
    return locked;
  }

  const Survey& survey_;
  Notes& notes_;
  Progress hoped_;
  std::vector<int> around_;
  bool lost_ = false;
  std::vector<Item> missing_;
};

/// Says what ran out at the best dead end of a search that found nothing else.
void explain_dead_end(const Survey& survey, const Progress& furthest, Notes& notes) {
  for (const Move& move : useful_moves(survey, furthest)) {
    const bool lock = move.kind == Move::unlock;
    if (move.kind == Move::pass_door || furthest.inventory.has(lock ? Item::key : Item::bomb)) continue;
    const Place place = lock ? move.place : move.aim;
    const Site& site = survey.hunt().sites[place.site];
    const int thing = site.find_at(place.cell, [](int, const Thing& each) { return each.barred; });
    const std::string_view supply = lock ? "keys" : "bombs";
    return notes.add(true, lock ? "too-few-keys" : "too-few-bombs",
                     cat("However they are used, the ", supply, " run out before every bone is found. Add ",
                         supply, " within reach, or take away this obstacle."),
                     place, thing < 0 ? Id{} : site.things[thing].entity->id);
  }
  for (size_t index = 0; index < survey.features.size(); ++index) {
    if (!survey.features[index].thing->holds_bone() || furthest.taken[index]) continue;
    return notes.add(true, "bone-cut-off",
                     "No single game gets to this bone and to all the others. Add a way back from each door, "
                     "or move the bone.",
                     survey.features[index]);
  }
}

}  // namespace

Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  const bool main_game = map == world.maps.front()->id;
  if (!main_game && !find_hero(*find_by_id(world.maps, map))) return {};
  const Shared<Hunt> hunt = Hunt(world, {map});
  for (const Site& site : hunt->sites) covered.push_back(site.map->id);
  Notes notes(*hunt, findings);
  check_entities(*hunt, notes);
  if (!has_goal(*hunt))
    findings.push_back({main_game ? Severity::error : Severity::warning, "no-bones",
                        world.victory.quest == Quest::bones
                            ? "There is no bone and no goal, so this can be explored but never won. Bury "
                              "one, or give something the goal behavior."
                            : "There is no goal, so this can be explored but never won. Give something the "
                              "goal behavior, or a wire that wins.",
                        map});

  const Site& first = hunt->sites.front();
  const Result<Run> start = start_run(hunt, {.skip_title = true});
  if (!first.hero)
    findings.push_back({start ? Severity::warning : Severity::error, "no-hero",
                        "There is no hero. Place one where the player should start.", map});
  if (!start) {
    if (first.hero)
      notes.add(true, "start-blocked", "The hero has nowhere to stand. Move the hero onto open ground.",
                {0, first.hero_cell}, first.hero->id);
    return {.status = SolveStatus::unsolvable, .reason = start.error().cause};
  }
  const std::optional<Survey> survey = make_survey(*start, budget);
  if (!survey) return out_of_time();
  ReachCheck reach_check(*survey, notes);
  reach_check.run();
  Outcome outcome = search_for_win(*survey, budget);
  const bool dead_end = outcome.furthest && outcome.solution.status == SolveStatus::unsolvable;
  if (survey->classic) reach_check.check_ways_back(dead_end);
  if (dead_end) explain_dead_end(*survey, *outcome.furthest, notes);
  return std::move(outcome.solution);
}

}  // namespace skerry::treasure
