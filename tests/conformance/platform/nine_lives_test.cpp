// The original game's maps, runs and files.

#include <nlohmann/json.hpp>

#include "editor/formats/formats.hpp"
#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/rooms.hpp"

namespace skerry::test {
namespace {

Path lives_file(std::string_view name) { return corpus_dir() / "platform" / name; }
nlohmann::json lives_json(std::string_view name) {
  return nlohmann::json::parse(ok(read_file(lives_file(name))));
}
World lives_map(std::string_view name) { return ok(load_world(lives_file(name).string())).world; }
std::string lives_name(int number, std::string_view extension) {
  return cat("m", number / 10, number % 10, extension);
}

std::string lives_inputs(const nlohmann::json& run) {
  std::string text;
  for (const auto& hold : run["inputs"]) {
    const auto buttons = hold[0].get<std::string>();
    text += cat(buttons.empty() ? "-" : buttons, "*", hold[1].get<int>(), " ");
  }
  return text;
}

nlohmann::json corpses_json(const platform::Run& run) {
  nlohmann::json list = nlohmann::json::array();
  for (const Rect box : run.corpses) list.push_back({box.x, box.y, box.width, box.height});
  return list;
}

TEST_CASE("platform: every trajectory matches on every tick" * doctest::skip(no_corpus())) {
  for (const auto& run : lives_json("trajectories.json")) {
    INFO(run["name"].get<std::string>());
    std::string text;
    for (const auto& line : run["map"]) text += line.get<std::string>() + "\n";
    Played played(ok(platform::read_text_map(text, "room", &builtin_library())));
    size_t tick = 0;
    for (const auto& [input, ticks] : ok(parse_recording(lives_inputs(run))).holds) {
      for (int held = 0; held < ticks; ++held, ++tick) {
        platform::advance(played.run, played.room, input.buttons);
        CAPTURE(tick);
        REQUIRE(played.cat().at.x == run["x"][tick].get<int>());
        REQUIRE(played.cat().at.y == run["y"][tick].get<int>());
      }
    }
    CHECK(tick == run["x"].size());
    CHECK(corpses_json(played.run).dump() == run["corpses"].dump());
  }
}

TEST_CASE("platform: every winning run reaches the door on its tick" * doctest::skip(no_corpus())) {
  for (const auto& run : lives_json("wins.json")) {
    INFO(run["map"].get<std::string>());
    const World world = lives_map(run["map"].get<std::string>());
    const Game game = ok(replay(world, ok(parse_recording(lives_inputs(run) + "-*99"))));
    CHECK(game.play().won());
    CHECK(game.ticks() == run["doorTick"].get<int>());
    const platform::Run end = Played(world).play(lives_inputs(run)).run;
    CHECK(end.eggs_laid == run["eggsLaid"].get<int>());
    CHECK(corpses_json(end).dump() == run["corpses"].dump());
  }
}

TEST_CASE("platform: maps come back byte for byte, by any way" * doctest::skip(no_corpus())) {
  for (int number = 1; number <= 10; ++number) {
    const Scratch scratch;
    const std::string from = lives_name(number, number % 2 ? ".map" : ".bin");
    for (const std::string_view by : {"again.map", "again.bin", "project", "level.skpack"}) {
      INFO(cat(from, " by way of ", by));
      ok(export_world(lives_map(from), scratch / by));
      const World world = ok(load_world((scratch / by).string())).world;
      for (const std::string& to : {lives_name(number, ".map"), lives_name(number, ".bin")}) {
        ok(export_world(world, scratch / to));
        CHECK(ok(read_file(scratch / to)) == ok(read_file(lives_file(to))));
      }
    }
  }
}

TEST_CASE("platform: the solver wins the original maps" * doctest::skip(no_corpus())) {
  for (int number = 1; number <= 10; ++number) {
    CAPTURE(number);
    const Report report = check_world(lives_map(lives_name(number, ".map")));
    CHECK(report.solution.status == SolveStatus::solved);
    CHECK(report.findings.empty());
  }
}

}  // namespace
}  // namespace skerry::test
