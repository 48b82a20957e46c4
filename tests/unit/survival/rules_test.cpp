#include <bit>

#include "tests/unit/survival/camp.hpp"

namespace skerry::survival {
namespace {

using test::camp;
using test::land_on;
using test::said;
using test::set_on;
using test::take;

void wait_hours(Run& run, size_t hours) { take(run, std::string(hours * hour, 'A')); }
void pick_row(Run& run, Option option) { take(run, letters_to(run, option) + "A"); }

/// At the menu of a hut's computer, on a map of 4 x 4 sectors.
Run at_a_computer(int64_t seed = 0) {
  World world = camp({"@h.", "pd."}, {{"keys", int64_t{1}}, {"chips", int64_t{9}}, {"backups", int64_t{30}}});
  world.maps[0].edit().bounds = {0, 0, 160, 160};
  set_field(world.maps[0].edit().fields, "seed", seed);
  Run run = land_on(world);
  take(run, "RLLU");
  return run;
}

TEST_CASE("survival: a step or a bump takes a minute, and each hour takes food or else health") {
  Run run = land_on(camp({"o@.#"}));
  CHECK((run.minute == 17 * 60 + 55 && run.health == 20 && run.bag[food] == 5));
  take(run, "L");
  CHECK(said(run, Say::boat));
  take(run, "RRU");
  CHECK((run.hero == Point{2, 0} && !run.night()));
  run.health = 10;
  take(run, "A");
  CHECK((said(run, Say::dusk) && run.night() && run.bag[food] == 4 && run.health == 11));
  wait_hours(run, 5);
  CHECK((said(run, Say::starving) && run.health == 14));
  wait_hours(run, 7);
  CHECK((said(run, Say::dawn) && !run.night()));
  wait_hours(run, 8);
  CHECK((run.ending == Ending::death && run.time_of_day() == 13 * hour));
}

TEST_CASE("survival: fog lifts for good from cells nearer than 4") {
  Run run = land_on(camp({"@.....", "......", "......", "......"}));
  CHECK((!run.seen.get({3, 2}).empty() && run.seen.get({3, 3}).empty() && run.seen.get({4, 0}).empty()));
  take(run, "RL");
  CHECK_FALSE(run.seen.get({4, 0}).empty());
}

TEST_CASE("survival: the ranger gives once, and a ruin one item an hour") {
  World world = camp({"@nu"});
  set_on(world, {2, 0}, "backups", int64_t{1});
  set_on(world, {2, 0}, "food", int64_t{1});
  Run run = land_on(world);
  take(run, "RLR");
  CHECK(run.bag == Stock{1, 3, 2, 10, 0, 0});
  const int before = run.minute;
  take(run, "RR");
  CHECK((said(run, Say::ruin_cleared) && run.minute == before + 2 * hour && run.bag[backup] == 3));
  CHECK((run.bag[food] >= 10 && run.bag[food] <= 12));
  take(run, "R");
  CHECK((said(run, Say::ruin_empty) && run.minute == before + 2 * hour + 1));
}

TEST_CASE("survival: a monster breaks off a search by night only, and bites through any notice") {
  World world = camp({".@u"});
  set_on(world, {2, 0}, "keys", int64_t{9});
  Run run = land_on(world);
  run.monsters = {{{0, 0}, 2}};
  run.minute = dawn;
  take(run, "R");
  CHECK((run.bag[key] == 1 && run.health == full_health));
  run.minute = dusk;
  take(run, std::string(30, 'R'));
  CHECK((said(run, Say::search_broken) && run.bag[key] == 1 && run.health < full_health));
}

TEST_CASE("survival: monsters block and fight by night only, and the dead are gone") {
  Run run = land_on(camp({"@."}));
  run.monsters = {{{1, 0}, 2}};
  Run by_day = run;
  take(by_day, "R");
  CHECK(by_day.hero == Point{1, 0});
  run.minute = dusk;
  for (int blows = 0; blows < 40 && !run.monsters.empty(); ++blows) take(run, "R");
  CHECK((said(run, Say::slain) && run.monsters.empty() && run.hero == Point{0, 0}));
}

TEST_CASE("survival: a monster on the diagonal gives chase as fast as any") {
  Run start = land_on(camp({"@..", "...", "..."}));
  start.minute = dusk;
  start.monsters = {{{1, 1}, 1}};
  int closer = 0;
  for (int seed = 0; seed < 1000; ++seed) {
    Run run = start;
    run.random = Random(seed);
    take(run, "A");
    closer += squared_distance(run.monsters[0].cell, run.hero) == 1;
  }
  // 0.66 * (0.67 + 0.33 / 2) + 0.34 / 3.
  CHECK((closer > 620 && closer < 710));
}

TEST_CASE("survival: monsters in a crowd never share a cell") {
  World world = camp({"@h......", "........", "...#....", "........"}, {{"keys", int64_t{1}}});
  set_field(world.maps[0].edit().fields, "monsters", int64_t{20});
  Run run = land_on(world);
  REQUIRE(run.monsters.size() == 20);
  take(run, "R");
  for (int minute = 0; minute < 200; ++minute) {
    take(run, "A");
    for (int i = 0; i < 20; ++i) CHECK(run.monster_at(run.monsters[i].cell) == i);
  }
  CHECK(run.health == full_health);
}

TEST_CASE("survival: a hut takes a key once, is safe, and its bed heals without food") {
  Run run = land_on(camp({"n@h", "..."}));
  take(run, "R");
  CHECK((said(run, Say::hut_locked) && !run.indoors()));
  take(run, "LRRDR");
  CHECK((run.indoors() && run.bag[key] == 0));
  run.monsters = {{{2, 1}, 2}};
  run.health = 3;
  const int meals = run.bag[food];
  take(run, "U");
  CHECK((run.minute == day_length + dawn && run.health == 15 && run.bag[food] == meals));
  take(run, "U");
  CHECK(said(run, Say::not_tired));
  take(run, "LD");
  CHECK(run.indoors());
}

TEST_CASE("survival: who starves on the step into bed is dead, and a notice at the door stops nobody") {
  Run run = land_on(camp({"@h"}, {{"keys", int64_t{1}}, {"food", int64_t{0}}}));
  take(run, "RAAA");
  Run leaving = run;
  take(leaving, "D");
  CHECK((said(leaving, Say::dusk) && !leaving.indoors()));
  run.health = 1;
  take(run, "U");
  CHECK((run.ending == Ending::death && run.minute == dusk));
}

TEST_CASE("survival: at midnight a third of the cells around an open portal get a monster") {
  Run start = land_on(camp({"@.......", "..p...p.", "........"}));
  start.conditions[1].done = true;
  start.minute = day_length - 1;
  size_t total = 0;
  for (int seed = 0; seed < 300; ++seed) {
    Run run = start;
    run.random = Random(seed);
    take(run, "A");
    total += run.monsters.size();
    for (const Monster& monster : run.monsters) CHECK(squared_distance(monster.from, {2, 1}) <= 2);
  }
  CHECK((total > 720 && total < 880));
}

TEST_CASE("survival: a computer takes 6 chips and no time, and synthesises once a day") {
  Run run = at_a_computer();
  const int minute = run.minute;
  CHECK(options_of(run) == std::vector{Option::diagnostics, Option::repair, Option::make_food,
                                       Option::recharge, Option::log_off});
  pick_row(run, Option::make_food);
  CHECK((run.bag[food] >= 11 && run.bag[food] <= 13));
  take(run, "A");
  CHECK(said(run, Say::spent));
  pick_row(run, Option::repair);
  pick_row(run, Option::call);
  CHECK(said(run, Say::no_signal));
  pick_row(run, Option::recharge);
  pick_row(run, Option::make_food);
  CHECK((said(run, Say::made_food) && run.bag[chip] == 0 && run.minute == minute));
  take(run, "CRRULLU");
  pick_row(run, Option::make_food);
  CHECK(said(run, Say::made_food));
}

TEST_CASE("survival: the recipes take 8 to 23 backups, 17.4 on average, and 24 restore everything") {
  constexpr int games = 400;
  int total = 0;
  for (int seed = 0; seed < games; ++seed) {
    Run run = at_a_computer(seed);
    pick_row(run, Option::repair);
    while (!run.satellite_recipe) {
      take(run, "A");
      if (said(run, Say::restored_mod_recipe)) CHECK(run.notes == 5);
    }
    const int used = 30 - run.bag[backup];
    CHECK((used >= 8 && used <= 23 && run.notes == 7 && run.mod_recipe));
    total += used;
    take(run, std::string(20, 'A'));
    CHECK((run.bag[backup] == 6 && run.notes == 8 && std::popcount(run.sectors) == 16));
  }
  CHECK((total > 16.8 * games && total < 18 * games));
}

TEST_CASE("survival: the call wins with every portal closed, and loses with one open") {
  for (const bool close : {true, false}) {
    Run run = at_a_computer();
    pick_row(run, Option::repair);
    take(run, std::string(24, 'A'));
    pick_row(run, Option::make_mod_chips);
    pick_row(run, Option::recharge);
    pick_row(run, Option::make_satellite_chip);
    take(run, close ? "CRRDD" : "CRRD");
    run.hero = {2, 1};
    take(run, "LULLLU");
    pick_row(run, Option::call);
    CHECK(run.ending == (close ? Ending::victory : Ending::defeat));
  }
}

TEST_CASE("survival: sectors tile a map of any size and origin") {
  for (const Rect bounds : {Rect{0, 0, 160, 160}, Rect{-7, 3, 41, 5}, Rect{5, -90, 1, 203}}) {
    World world = camp({"@"});
    world.maps[0].edit().bounds = bounds;
    const Island island(world, world.maps[0]->id);
    int64_t area = 0;
    for (int sector = 0; sector < island.sectors().area(); ++sector) {
      const Rect cells = sector_cells(bounds, sector);
      area += cells.area();
      CHECK(island.sector_of(cells.origin()) == sector);
      CHECK(island.sector_of({cells.right() - 1, cells.bottom() - 1}) == sector);
    }
    CHECK(area == bounds.area());
  }
  CHECK(sector_cells({0, 0, 160, 160}, 6) == Rect{80, 40, 40, 40});
  CHECK(sector_name(6, 4) == "C1");
}

TEST_CASE("survival: an edit keeps the run, but for the place that was edited") {
  World world = camp({"@nh.", "u..."});
  Run run = land_on(world);
  take(run, "RRLLU");
  const auto edit = [&] { carry_over(run, std::make_shared<const Island>(world, world.maps[0]->id)); };
  test::entity_at(world, 0, {2, 0}).position = center_of_cell({3, 1}, {16, 16});
  set_on(world, {0, 1}, "chips", int64_t{4});
  edit();
  CHECK((run.cell() == Point{3, 1} && run.option && run.bag[chip] == 3));
  CHECK((item_count(run.conditions[0].stock) == 0 && run.conditions[1].stock[chip] == 4));
  test::remove_entity(world, 0, {3, 1});
  edit();
  CHECK((!run.indoors() && !run.option && run.island->open(run.hero)));
}

}  // namespace
}  // namespace skerry::survival
