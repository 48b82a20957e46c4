#include "editor/rules/survival/bot.hpp"

#include <bit>

namespace skerry::survival {
namespace {

/// What a run still lacks.
struct Needs {
  bool portals = false;    ///< Some are to be closed.
  bool long_tour = false;  ///< So many that it must open new huts as it goes.
  bool mod_chips = false;
  bool satellite_chip = false;
  bool computer = false;
  bool shelter = false;
  bool ready = false;             ///< Only the call is left.
  int backups = 0;                ///< How many it expects to need for the recipes that it lacks.
  std::optional<Option> to_make;  ///< What it lacks and has the recipe for.
};

/// One try at a game: errands by day, and a bed by night.
class Bot {
 public:
  Bot(Ending goal, Run start, Ways& ways)
      : run(std::move(start)), goal_(goal), ways_(ways), reachable_(ways.reachable_places(run.hero)) {}

  /// Runs one errand, or sleeps. Returns false if nothing is left that would help.
  bool act() {
    const Needs lacks = needs();
    const auto errand = ways_.cheapest(run.hero, [&](int place) { return detour(place, lacks); });
    const auto shelter = lacks.shelter ? std::nullopt : nearest_shelter(run.hero);
    if (!errand && !(shelter && lacks.to_make)) return false;
    if (errand && (!shelter || has_time_for(*errand))) {
      follow(*errand);
      use_computer();
    } else {
      follow(*shelter);
      use_computer();
      sleep();
    }
    return true;
  }

  void press(char letter) {
    if (!playing()) return;
    take_turn(run, letter);
    inputs += letter;
  }
  bool playing() const { return run.ending == Ending::none; }

  Run run;
  std::string inputs;
  int daring = 0;      ///< How many minutes past dusk it will stay out.
  bool picky = false;  ///< Whether it waits for the moment at which a backup gives no mere sector.

 private:
  Role role_of(int place) const { return run.island->places[place].role; }
  bool can_enter(int place) const {
    return role_of(place) == Role::hut && (run.conditions[place].done || run.bag[key] > 0);
  }

  int backups_expected(const Needs& lacks) const {
    const bool satellite = lacks.satellite_chip && !run.satellite_recipe;
    if (!satellite && (!lacks.mod_chips || run.mod_recipe)) return 0;
    const int notes = std::max((satellite ? satellite_recipe_note : mod_recipe_note) - run.notes, 0);
    const int sectors = static_cast<int>(run.island->sectors().area()) - std::popcount(run.sectors);
    return notes + satellite + !run.mod_recipe + (picky ? 0 : std::min(sectors, notes * 5 / 3));
  }

  Needs needs() const {
    const int portals = goal_ == Ending::victory ? run.open_portals() : 0;
    const bool satellite = run.satellite_works();
    Needs lacks{.portals = portals > 0,
                .long_tour = portals > 0 && portal_count_ > 12,
                .mod_chips = portals > run.bag[mod_chip],
                .satellite_chip = !satellite && run.bag[satellite_chip] == 0,
                .computer = true,
                .shelter = true,
                .ready = satellite && portals == 0};
    for (int place = 0; place < std::ssize(reachable_); ++place) {
      if (!reachable_[place] || !can_enter(place)) continue;
      lacks.shelter = false;
      lacks.computer = lacks.computer && !run.conditions[place].computer;
    }
    lacks.backups = backups_expected(lacks);
    if (lacks.mod_chips && run.mod_recipe) lacks.to_make = Option::make_mod_chips;
    if (lacks.satellite_chip && run.satellite_recipe) lacks.to_make = Option::make_satellite_chip;
    return lacks;
  }

  bool charged(int hut) const { return run.conditions[hut].used_on != run.day(); }
  bool can_recharge(const Needs& lacks) const {
    return run.bag[chip] >= recharge_chips + (lacks.computer ? repair_chips : 0);
  }
  bool would_restore(const Needs& lacks) const { return lacks.backups > 0 && run.bag[backup] > 0; }

  /// Counted in minutes, so that a rich ruin is worth a longer walk.
  std::optional<int> ruin_detour(const Stock& stock, const Needs& lacks) const {
    const bool wanted[] = {lacks.shelter,
                           lacks.computer && run.bag[chip] < repair_chips,
                           run.bag[backup] < lacks.backups,
                           false,
                           lacks.mod_chips,
                           lacks.satellite_chip};
    int useful = 0;
    for (size_t item = 0; item < stock.size(); ++item) useful += wanted[item] ? stock[item] : 0;
    if (useful > 0) return hour * item_count(stock) / useful;
    // Far from any hut that is open, a spare key is what gets it a bed.
    if (run.bag[key] < (lacks.long_tour ? 3 : 1) && stock[key] > 0)
      return (lacks.long_tour ? run.bag[key] : 2) * hour + hour * item_count(stock) / stock[key];
    return std::nullopt;
  }

  std::optional<int> hut_detour(int hut, const Needs& lacks) const {
    constexpr int last_resort = 1 << 28;
    if (!can_enter(hut)) return std::nullopt;
    if (lacks.to_make && (charged(hut) || can_recharge(lacks))) return 0;
    if (!run.conditions[hut].computer && run.bag[chip] < repair_chips) return std::nullopt;
    if (lacks.ready) return 0;
    if (would_restore(lacks)) return run.bag[backup] >= lacks.backups ? 0 : last_resort;
    return std::nullopt;
  }

  std::optional<int> detour(int place, const Needs& lacks) const {
    const Condition& condition = run.conditions[place];
    const auto worth = [](bool it) { return it ? std::optional(0) : std::nullopt; };
    switch (role_of(place)) {
      case Role::ruin: return ruin_detour(condition.stock, lacks);
      case Role::hut: return hut_detour(place, lacks);
      case Role::ranger: return worth(item_count(condition.stock) > 0);
      case Role::portal:
        if (!lacks.portals || condition.done || run.bag[mod_chip] == 0) return std::nullopt;
        return lacks.long_tour && run.bag[key] == 0 ? 12 * hour : 0;
      case Role::satellite: return worth(!condition.done && run.bag[satellite_chip] > 0);
      case Role::boat: break;
    }
    return std::nullopt;
  }

  std::optional<Ways::Walk> nearest_shelter(Point from) {
    return ways_.cheapest(from,
                          [&](int place) { return can_enter(place) ? std::optional(0) : std::nullopt; });
  }

  bool has_time_for(const Ways::Walk& errand) {
    if (errand.place == run.hut) return true;
    if (run.night()) return false;
    // What does not fit into a whole day never will, so it has to brave the night.
    if (run.time_of_day() < dawn + hour) return true;
    const auto back = nearest_shelter(errand.beside);
    const size_t work = role_of(errand.place) == Role::ruin ? hour : 0;
    const auto minutes = static_cast<int>(errand.steps.size() + work + (back ? back->steps.size() : 0));
    return run.time_of_day() + minutes + at_bed + 1 <= dusk + daring;
  }

  void go_to(Spot spot) {
    while (playing() && run.spot != spot) press(run.spot < spot ? 'R' : 'L');
  }

  /// A monster in the way is struck until it is gone.
  void follow(const Ways::Walk& walk) {
    if (walk.place == run.hut) return;
    if (run.indoors()) go_to(at_bed);
    while (playing() && run.indoors()) press('D');
    for (const char step : std::string_view(walk.steps).substr(0, walk.steps.size() - 1)) {
      for (const Point from = run.hero; playing() && run.hero == from;) press(step);
    }
    if (role_of(walk.place) == Role::ruin) fight_off();
    press(walk.steps.back());
  }

  void fight_off() {
    while (playing() && monster_near(run)) {
      char letter = 'A';
      for (const char blow : {'U', 'D', 'L', 'R'}) {
        if (run.monster_at(run.hero + Turn{blow}.step()) >= 0) letter = blow;
      }
      press(letter);
    }
  }

  void log_on() {
    if (run.option) return;
    go_to(at_computer);
    press('U');
  }

  void choose(Option option) {
    log_on();
    if (!playing()) return;
    for (const char letter : letters_to(run, option)) press(letter);
  }

  void pick(Option option) {
    choose(option);
    press('A');
  }

  void restore_backup() {
    choose(Option::restore);
    if (!picky) return press('A');
    Run trial = run;
    take_turn(trial, 'A');
    press(trial.sectors == run.sectors ? 'A' : 'C');
  }

  void use_computer() {
    if (!run.indoors()) return;
    const auto works = [&] { return run.conditions[run.hut].computer; };
    if (!works() && run.bag[chip] >= repair_chips && (needs().ready || would_restore(needs())))
      pick(Option::repair);
    while (playing() && works() && would_restore(needs())) restore_backup();
    for (Needs lacks = needs(); playing() && lacks.to_make; lacks = needs()) {
      if (!charged(run.hut) && !can_recharge(lacks)) break;
      pick(charged(run.hut) ? *lacks.to_make : Option::recharge);
    }
    if (works() && needs().ready) pick(Option::call);
    if (charged(run.hut) && run.bag[food] < (dusk - dawn) / hour) pick(Option::make_food);
    if (run.option) press('C');
  }

  void sleep() {
    go_to(at_bed);
    while (playing() && !run.may_sleep()) press('A');
    press('U');
  }

  Ending goal_;
  Ways& ways_;
  std::vector<bool> reachable_;
  int portal_count_ = run.open_portals();
};

struct Morning {
  Run run;
  size_t turns = 0;
};

}  // namespace

std::optional<std::string> play_to(Ending goal, const Run& start, Ways& ways, const Budget& budget) {
  constexpr int most_tries = 200;
  constexpr size_t mornings_kept = 8;
  Bot bot(goal, start, ways);
  std::vector<Morning> mornings{{start}};
  Random whim;
  for (int tries = 1; tries <= most_tries && !budget.spent();) {
    const bool stuck = !bot.act();
    if (bot.run.ending == goal) return std::move(bot.inputs);
    if (!stuck && bot.playing()) {
      if (bot.run.day() == mornings.back().run.day() || bot.run.night()) continue;
      if (mornings.size() > mornings_kept) mornings.erase(mornings.begin() + 1);
      mornings.push_back({bot.run, bot.inputs.size()});
      continue;
    }
    // The more often it fails, the further back it may go. To be stuck is to have wasted something long ago.
    const auto days = static_cast<int>(mornings.size());
    mornings.resize(stuck ? 1 : std::max(days - whim.below(std::min(tries, days)), 1));
    ++tries;
    bot.run = mornings.back().run;
    bot.inputs.resize(mornings.back().turns);
    bot.picky = bot.picky || stuck || tries > 4;
    bot.daring = whim.between(-hour, hour);
    for (int waits = whim.between(1, 4 + tries / 4); waits > 0; --waits) bot.press('A');
  }
  return std::nullopt;
}

}  // namespace skerry::survival
