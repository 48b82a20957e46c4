// The platform rules' files, solver, checker and overlay.

#include "editor/formats/formats.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/rooms.hpp"

namespace skerry::test {
namespace {

Result<std::string> as_map_text(const World& world) {
  return platform::write_text_map(world, std::array{world.maps[0].get()});
}
Result<std::string> as_map_bytes(const World& world) {
  return platform::write_binary_map(world, std::array{world.maps[0].get()});
}
Result<World> from_map_text(std::string_view text) {
  return platform::read_text_map(text, "m", &builtin_library());
}
Result<World> from_map_bytes(std::string_view bytes) {
  return platform::read_binary_map(bytes, "m", &builtin_library());
}

doctest::String finding_codes(const std::vector<std::string_view>& rows) {
  std::string codes;
  for (const Finding& finding : check_world(room_world(rows)).findings)
    codes += cat(codes.empty() ? "" : " ", finding.code);
  return codes.c_str();
}

TEST_CASE("platform: a text map may have CRLF, a BOM, blank lines at its end or no last line end") {
  const std::string clean = ok(as_map_text(ok(starter_world("platform"))));
  REQUIRE(clean.size() == 451);
  std::string windows = "\xEF\xBB\xBF";
  for (const char letter : clean) windows += letter == '\n' ? "\r\n" : std::string(1, letter);
  for (const std::string& text : {windows + "\r\n\r\n", clean + "\n\n", clean.substr(0, 450)})
    CHECK(ok(from_map_text(text)) == ok(from_map_text(clean)));

  CHECK(refusal(from_map_text("")) == doctest::Contains("line 1"));
  CHECK(refusal(from_map_text(clean.substr(0, 410))) == doctest::Contains("line 11"));
  CHECK(refusal(from_map_text(clean + clean)) == doctest::Contains("line 12"));
  CHECK(refusal(from_map_text("Xx" + clean)) == doctest::Contains("this is 42"));
  CHECK(refusal(from_map_text(std::string(clean).replace(45, 2, "xx"))) == doctest::Contains("cell 2,1"));
}

TEST_CASE("platform: a binary map splits long runs, leaves out last walls and stops at 220 cells") {
  CHECK(ok(as_map_bytes(ok(from_map_bytes("")))).empty());
  CHECK(ok(as_map_bytes(ok(from_map_bytes("\x05\x3F\x80\x8F\xC0\x47")))) == "\x3F\x05\x8F\x80\xC0");
  CHECK(ok(as_map_bytes(ok(from_map_bytes("\x3F\x3F\x3F\x3F\xFF")))) == "\x3F\x3F\x3F\x1B");
  CHECK(refusal(from_map_bytes("\x16\x90")) == doctest::Contains("byte 1, cell 3,1"));
  CHECK(refusal(from_map_bytes("\xC6")) == doctest::Contains("is no tile"));
}

TEST_CASE("platform: export names the cell that the files cannot hold") {
  const std::string wide(21, '.');
  CHECK(refusal(as_map_bytes(room_world({wide}))) == doctest::Contains("cell 20,0"));

  World world = ok(starter_world("platform"));
  Map& map = world.maps[0].edit();
  Layer things = make_layer(map, "things"_id, "Things", LayerKind::entities);
  things.entities.emplace_back(Entity{.id = "e"_id, .type = "hero", .position = {42, 30}});
  map.layers.emplace_back(things);
  CHECK(ok(as_map_text(world)).substr(2 * 41 + 6, 2) == "Hh");
  map.layers[1].edit().entities[0].edit().type = "bone";
  CHECK(refusal(as_map_text(world)) == doctest::Contains("cell 3,2"));
  map.layers.pop_back();
  map.tilesets.push_back(island::tileset);
  map.layers[0].edit().cells.set({5, 4}, Cell::of(1, island::water));
  CHECK(refusal(as_map_text(world)) == doctest::Contains("cell 5,4"));
}

TEST_CASE("platform: the checker says what is wrong") {
  CHECK(finding_codes({"H.D", "XXX"}) == "");
  CHECK(finding_codes({"..D", "XXX"}) == "no-spawn");
  CHECK(finding_codes({"H..", "XXX"}) == "no-door");
  CHECK(finding_codes({std::string(300, 'H') + "D"}) == "too-many-spawns");
  CHECK(finding_codes({"HGD", "XXX"}) == "door-walled-in gate-without-switch");
  CHECK(finding_codes({"HWD", "XXX"}) == "switch-without-gate");
  CHECK(finding_codes({"..D", "..X", "..X", "H.X", "XXX"}) == "door-unreachable");
  CHECK(finding_codes({".....", "..S..", ".....", "H...D", "XXXXX"}) == "spikes-loose");
  CHECK(finding_codes({"BGW.HD", "XXXXXX"}) == "switch-not-needed fire-not-needed");
}

TEST_CASE("platform: the solver says unsolvable only with proof") {
  CHECK(solve_map(room_world({"HBXD", "XXXX"})).status == SolveStatus::unsolvable);
  // The cat falls on the spikes before it can lay.
  CHECK(solve_map(room_world({"HXD", "SXX"})).status == SolveStatus::unsolvable);
  CHECK(solve_map(room_world({"H..XD", "XXSXX"})).status != SolveStatus::unsolvable);
  CHECK(solve_map(room_world({"H.D", "XXX"}), {}, Budget(0)).status == SolveStatus::unknown);
}

TEST_CASE("platform: the solver lays only the eggs that its win needs") {
  const World world = room_world({"...D", "...X", "...X", "H.SX", "XXXX"});
  const Solution solution = solve_map(world);
  REQUIRE(solution.status == SolveStatus::solved);
  const platform::Run end = Played(world).play(solution.inputs).run;
  CHECK(end.eggs_laid == std::ssize(end.corpses));
}

TEST_CASE("platform: reach tells what each cell takes") {
  const Reach reach = find_reach(room_world({"HW.G.B.X.", "XXXXXXXXX"}));
  CHECK(reach.labels == std::vector<std::string>{"on foot", "after a switch", "with fire"});
  std::string stages;
  for (int x = 0; x < 9; ++x) stages += cat(reach.maps.at(0).stages.get({x, 0}).bits);
  CHECK(stages == "112223300");
}

TEST_CASE("platform: the overlay shows a jump across 5 cells and not 6") {
  const World world = room_world({"...............", "...............", "...............", "...............",
                                  "X......X.....XX", "X......X.....XX", "XSSSSSSXSSSSSXX"});
  const std::vector<Mark> marks =
      platform::jump_overlay(world, *world.maps[0], center_of_cell({7, 3}, {12, 12}));
  const auto color_at = [&](Point cell) {
    const Vec2 at = center_of_cell(cell, {12, 12});
    for (const Mark& mark : marks) {
      if (mark.kind == Mark::area && at.x > mark.from.x && at.x < mark.to.x && at.y > mark.from.y &&
          at.y < mark.to.y)
        return mark.color;
    }
    return Color{};
  };
  CHECK(color_at({7, 3}) != Color{});
  CHECK(color_at({13, 3}) == color_at({7, 3}));
  CHECK(color_at({0, 3}) == Color{});
  CHECK(platform::jump_overlay(world, *world.maps[0], center_of_cell({7, 4}, {12, 12})).empty());
}

TEST_CASE("platform: the sample is clean, and each level has a replay that wins") {
  const World world = ok(load_world((source_dir() / "resources/samples/platform").string())).world;
  const Report report = check_world(world);
  CHECK(report.findings.empty());
  REQUIRE(report.replays.size() == world.maps.size());
  for (const ReplayResult& run : report.replays) CHECK(run.won);
}

}  // namespace
}  // namespace skerry::test
