#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/sketch.hpp"
#include "tests/support/test.hpp"

using namespace skerry;
using namespace skerry::test;

namespace {

Sketch random_sketch(Random& random, std::string_view always) {
  const std::array<std::string_view, 3> mixes{"......###~~~~BQqFFRRLkbbmrT,", "...~~~~~~~BB#",
                                              ".....##RRRRbLLk"};
  const std::string_view letters = random.pick(mixes);
  Sketch sketch(4, std::string(5, '.'));
  for (std::string& row : sketch) {
    for (char& letter : row) letter = random.pick(letters);
  }
  for (const char letter : always) sketch[random.below(4)][random.below(5)] = letter;
  return sketch;
}

void mash(treasure::Run& run, Random& random) {
  Sounds sounds;
  Buttons buttons = random.below(16);
  if (random.chance(1, 2)) buttons |= button_use;
  if (random.chance(1, 5)) buttons |= button_choose;
  for (int tick = random.between(1, 9); tick > 0; --tick) advance(run, buttons, sounds);
}

/// Mashes the buttons, and returns whether that won. It must never leave the checker's reach.
bool play_at_random(const World& world, const Reach& reach, Random& random) {
  treasure::Run run = begin(world);
  bool within_reach = true;
  for (int turn = 0; turn < 600 && run.phase == treasure::Phase::playing; ++turn) {
    mash(run, random);
    within_reach = within_reach && !reach.maps[run.at].stages.get(run.hero.cell()).empty();
  }
  CHECK(within_reach);
  return run.phase != treasure::Phase::playing;
}

}  // namespace

TEST_CASE("solver: no random player wins a world that it calls unsolvable, and it decides nearly all") {
  Random random(5);
  std::array<int, 3> verdicts{};
  int random_wins = 0;
  for (int round = 0; round < 600; ++round) {
    CAPTURE(round);
    const bool cave = random.chance(1, 3);
    const std::string_view outer[] = {"wxH", "xxH", "xCH", "xSH"};
    std::vector<Sketch> sketches{random_sketch(random, outer[2 * cave + random.below(2)])};
    if (cave) sketches.push_back(random_sketch(random, "xE"));
    const World world = sketch_world(sketches);
    const Report report = check_world(world);
    const SolveStatus status = report.solution.status;
    ++verdicts[static_cast<size_t>(status)];
    if (status == SolveStatus::unsolvable) CHECK(report.has_errors());
    const bool won = play_at_random(world, find_reach(world), random);
    random_wins += won;
    CHECK_FALSE((won && status == SolveStatus::unsolvable));
  }
  CHECK(verdicts[0] > 100);
  CHECK(verdicts[1] > 100);
  CHECK(verdicts[2] < 12);
  CHECK(random_wins > 50);
}

TEST_CASE("solver: it wins the worlds of every generator's presets") {
  for (const Generator& generator : generators()) {
    for (const Preset& preset : generator.presets) {
      INFO(generator.name, ", ", preset.name);
      const World world =
          ok(generate_world({std::string(generator.name), 3, preset.settings}, &builtin_library()));
      if (!find_rule_tools(world.maps.front()->rules)) continue;
      const Report report = check_world(world, Budget(60));
      CHECK_MESSAGE(report.solution.status == SolveStatus::solved, report.solution.reason);
      CHECK_FALSE(report.has_errors());
      const Recording inputs = ok(parse_recording(report.solution.inputs));
      const World packed = ok(decode_pack(ok(encode_pack(world)), world.library));
      CHECK(ok(replay(packed, inputs)).hash() == ok(replay(world, inputs)).hash());
    }
  }
}

TEST_CASE("treasure: whatever world a run is carried into, the hero has a footing and the counts add up") {
  Random random(9);
  for (int round = 0; round < 40; ++round) {
    CAPTURE(round);
    treasure::Run run = begin(sketch_world({random_sketch(random, "xxCH"), random_sketch(random, "xE")}));
    for (int edit = 0; edit < 10; ++edit) {
      for (int turn = 0; turn < 60; ++turn) mash(run, random);
      std::vector<Sketch> sketches{random_sketch(random, "xxCH"), random_sketch(random, "xE")};
      sketches.resize(random.between(1, 2));
      carry_over(run, sketch_world(sketches));
      CHECK(run.ground().footing(run.hero.cell()) ==
            (run.afloat() ? treasure::Footing::water : treasure::Footing::land));
      CHECK(run.boat < std::ssize(run.here().boats));
      int bones = run.bones();
      for (const auto& changes : run.changes) bones += changes->bones_left;
      CHECK(bones == run.hunt->bones);
    }
  }
}
