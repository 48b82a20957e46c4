// Reach and the item budget. Every error here is a proof that the map cannot be won.

#include "editor/rules/survival/bot.hpp"
#include "editor/rules/survival/survival_tools.hpp"
#include "shared/base/text.hpp"

namespace skerry::survival {
namespace {

class Audit {
 public:
  Audit(const Run& start, Ways& ways, std::vector<Finding>& findings)
      : run_(start),
        island_(*start.island),
        reachable_(ways.reachable_places(start.hero)),
        findings_(findings) {}

  void run() {
    check_placing();
    for (size_t index = 0; index < reachable_.size(); ++index)
      take_stock(island_.places[index], reachable_[index]);
    check_huts();
    check_satellite();
    check_backups();
  }

 private:
  void add(Severity severity, std::string_view code, std::string message, const Place* place = nullptr) {
    constexpr int most_about_places = 100;
    if (place && ++listed_[static_cast<int>(severity)] > most_about_places) return;
    findings_.push_back({severity, std::string(code), std::move(message), island_.map.id,
                         place ? std::optional(place->cell) : std::nullopt, place ? place->entity : Id{}});
  }

  static std::string name_of(const Place& place) {
    return std::string(place.role == Role::boat ? "boat" : role_types[static_cast<int>(place.role)]);
  }

  void check_placing() {
    if (island_.start != run_.hero) {
      findings_.push_back({Severity::warning, "start-blocked",
                           cat("The survivor is not on open ground, so the game starts at ", run_.hero.x, ",",
                               run_.hero.y, ". Move it onto a free cell."),
                           island_.map.id, island_.start, island_.survivor.id});
    }
    for (const Place& place : island_.ignored) {
      add(Severity::warning, "place-ignored",
          cat("This ", name_of(place),
              island_.map.bounds.contains(place.cell) ? " shares a cell with another place"
                                                      : " is off the map",
              ", so the game leaves it out. Move it."),
          &place);
    }
  }

  void take_stock(const Place& place, bool reachable) {
    const Condition& condition = place.initial;
    if (place.role == Role::satellite && (reachable || condition.done)) has_satellite_ = true;
    if (reachable) {
      for (size_t item = 0; item < stock_.size(); ++item) stock_[item] += condition.stock[item];
      if (place.role != Role::hut) return;
      has_hut_ = true;
      has_open_hut_ = has_open_hut_ || condition.done;
      has_computer_ = has_computer_ || condition.computer;
    } else if (place.role == Role::portal && !condition.done) {
      add(Severity::error, "portal-unreachable",
          "Nobody can walk to this portal to close it. Clear a way to it, or move it.", &place);
    } else if (place.role <= Role::hut && place.role != Role::boat) {
      add(Severity::warning, "place-unreachable",
          cat("Nobody can walk to this ", name_of(place), ". Clear a way to it, or move it."), &place);
    }
  }

  int64_t within_reach(Item item) const { return stock_[item] + run_.bag[item]; }

  void check_huts() {
    if (!has_hut_) {
      add(Severity::error, "no-hut",
          "No hut can be reached, so there is no bed and no computer. Place one, or clear a way to one.");
    } else if (!has_open_hut_ && within_reach(key) == 0) {
      add(Severity::error, "no-key",
          "Every hut is locked and no key can be reached. Give one to the ranger or a ruin, or unlock a "
          "hut.");
    }
    if (!has_computer_ && within_reach(chip) < repair_chips) {
      add(Severity::error, "too-few-chips",
          cat("Repairing a computer takes ", repair_chips, " chips, but only ", within_reach(chip),
              " can be reached. Put more in a ruin."));
    }
  }

  void check_satellite() {
    if (has_satellite_) return;
    for (const Place& place : island_.places) {
      if (place.role != Role::satellite) continue;
      return add(Severity::error, "satellite-unreachable",
                 "Nobody can walk to the satellite to repair it. Clear a way to it, or move it.", &place);
    }
    add(Severity::error, "no-satellite", "There is no satellite, so nobody can call for rescue. Place one.");
  }

  void check_backups() {
    const int least = !run_.satellite_works() && within_reach(satellite_chip) == 0 ? backups_for_both_recipes
                      : within_reach(mod_chip) < run_.open_portals()               ? backups_for_mod_recipe
                                                                                   : 0;
    const int sure = least == 0 ? 0 : least + unknown_sectors(island_.map.bounds.size());
    if (within_reach(backup) < least) {
      add(Severity::error, "too-few-backups",
          cat("The recipes take at least ", least, " backups, but only ", within_reach(backup),
              " can be reached. With ", sure, ", any player gets them. Put more in the ruins."));
    } else if (within_reach(backup) < sure) {
      add(Severity::warning, "backups-need-luck",
          cat("Only ", within_reach(backup), " backups can be reached, and an unlucky player needs ", sure,
              " for the recipes. Put more in the ruins."));
    }
  }

  const Run& run_;
  const Island& island_;
  std::vector<bool> reachable_;
  std::vector<Finding>& findings_;
  std::array<int, 2> listed_{};
  std::array<int64_t, item_fields.size()> stock_{};
  bool has_hut_ = false;
  bool has_open_hut_ = false;
  bool has_computer_ = false;
  bool has_satellite_ = false;
};

Result<Run> first_run(const World& world, Id map) {
  return start_run(std::make_shared<const Island>(world, map), {});
}

}  // namespace

Solution check(const World& world, Id map, const Budget& budget, std::vector<Finding>& findings,
               std::vector<Id>& covered) {
  covered.push_back(map);
  const Result<Run> start = first_run(world, map);
  if (!start) {
    findings.push_back(
        {Severity::error, "no-start", cat("This map cannot start: ", start.error().cause, "."), map});
    return {.status = SolveStatus::unsolvable, .reason = start.error().cause};
  }
  std::optional<Ways> ways = Ways::of(*start->island, budget);
  if (!ways) return out_of_time();
  const size_t others = findings.size();
  Audit(*start, *ways, findings).run();
  for (const Finding& finding : std::span(findings).subspan(others)) {
    if (finding.severity != Severity::error) continue;
    std::string reason = lower_case(finding.message.substr(0, finding.message.find(". ")));
    if (finding.cell) reason += cat(" (", finding.cell->x, ",", finding.cell->y, ")");
    return {.status = SolveStatus::unsolvable, .reason = std::move(reason)};
  }
  if (std::optional<std::string> inputs = play_to(Ending::victory, *start, *ways, budget))
    return confirm(world, map, std::move(*inputs), false, budget);
  if (budget.spent()) return out_of_time();
  findings.push_back(
      {Severity::warning, "too-harsh",
       "All that a win takes can be reached, but the solver did not live to get it. Bring a hut "
       "and its key nearer, add food, or lower the map's \"monsters\".",
       map});
  return {.reason = "the solver did not survive any of its tries"};
}

Solution solve(const World& world, Id map, const Budget& budget) {
  std::vector<Finding> findings;
  std::vector<Id> covered;
  return check(world, map, budget, findings, covered);
}

Reach reach(const World& world, Id map, const Budget& budget) {
  const Result<Run> start = first_run(world, map);
  std::optional<Ways> ways = start ? Ways::of(*start->island, budget) : std::nullopt;
  if (!ways) return {};
  ways->reachable_places(start->hero);
  return {{"on foot"}, {{map, ways->visited()}}};
}

}  // namespace skerry::survival
