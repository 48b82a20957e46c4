#include "editor/formats/formats.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "shared/base/text.hpp"
#include "tests/unit/bricks/sketched_level.hpp"

namespace skerry::bricks {
namespace {

using doctest::Contains;
using test::ok;
using test::refusal;

/// Seed 3, a wall, and a movable and a fixed 4 that are not in reading order.
constexpr std::string_view one_level = R"(%'!', 2,#&"" Two fours)";

Result<World> from_string(std::string_view text) { return read_string(text, "", &builtin_library()); }
Result<std::string> as_string(const World& world) {
  return write_string(world, std::array{world.maps[0].get()});
}

Result<World> from_json_with(std::string_view bricks, std::string_view seed = "1") {
  return read_json(cat(R"({"seed": )", seed, R"(, "text": "", "walls": [], "bricks": [)", bricks, "]}"), "",
                   &builtin_library());
}

TEST_CASE("bricks: a string reads the same when pasted, with a BOM or with line ends after it") {
  const World world = ok(from_string(one_level));
  const Level level = read_level(world, *world.maps[0]);
  CHECK(level ==
        Level{3, true, default_targets, "Two fours", {{5, -1, 5, 10}}, {{'4', false, 85}, {'4', true, 0}}});
  CHECK(ok(as_string(world)) == one_level);
  CHECK(ok(from_string(cat("\xEF\xBB\xBF", one_level, "\r\n\r\n"))) == world);
  CHECK(ok(load_text(cat(one_level, "\n"), "the clipboard")).world == world);
  CHECK_FALSE(is_string(ok(share_link(world))));
}

TEST_CASE("bricks: a string has x for a short text, and -1 for a wall that starts further out") {
  const Level level = sketched({"44"}, {.shuffled = false, .text = "élan", .walls = {{-5, -2, 9, 3}}});
  CHECK(ok(as_string(world_with(level))) == R"("!!+% 2""2#" x)");
}

TEST_CASE("bricks: bad levels are refused with their place") {
  CHECK(refusal(from_string("")) == Contains("no levels"));
  CHECK(refusal(from_string("%% 2\"\" x")) == Contains("level 1: it must start"));
  CHECK(refusal(from_string("% 2\"\" x  % 2\" x")) == Contains("level 2: after the first space"));
  CHECK(refusal(from_string("% 2\"\"")) == Contains("ends before its text"));
  CHECK(refusal(from_string("% 2\"\" \xFF")) == Contains("UTF-8"));
  CHECK(refusal(from_string("\xC3 2\"\" x")) == Contains("seed: the byte 0xc3"));
  CHECK(refusal(from_string("% Z#$ x")) == Contains("brick 1, cell 1,2: there is no kind"));
  CHECK(refusal(from_string("% 21$ x")) == Contains("cell 15,2: the brick is off the board"));
  CHECK(refusal(from_string("% 2#$3#$ x")) == Contains("brick 2, cell 1,2: another brick"));
  CHECK(refusal(from_json_with(R"({"content": "*", "ox": 1, "oy": 2, "odragabble": true})")) ==
        Contains("brick 1, cell 1,2: \"content\""));
  CHECK(refusal(from_json_with(R"({"content": "1", "ox": 1, "oy": 2, "odraggable": true})")) ==
        Contains("no \"odragabble\""));
  CHECK(refusal(from_json_with("7")) == Contains("brick 1: it has no \"ox\""));
  for (const char* seed : {"1.5", "1e30", "\"1\"", "null"})
    CHECK(refusal(from_json_with("", seed)) == Contains("\"seed\" must be a whole number"));
}

TEST_CASE("bricks: export refuses what the format cannot hold") {
  const auto refused = [](const Level& level) {
    return refusal(as_string(world_with(sketched({"4.........4"}, level))));
  };
  CHECK(refused({.seed = 93}) == Contains("the seed is 93"));
  CHECK(refused({.shuffled = false}) == Contains("no shuffle flag"));
  CHECK(refused({.targets = {4, 1, 4}}) == Contains("only the targets"));
  CHECK(refused({.text = "two  spaces"}) == Contains("two spaces in a row"));
  CHECK(refused({.text = "trailing "}) == Contains("either end"));
  CHECK(refused({.walls = {{2, 3, 93, 1}}}) == Contains("cell 2,3: the wall's width is 93"));
  CHECK(refusal(as_string(world_with({}))) == Contains("no bricks"));

  World world = ok(from_string(one_level));
  Map& map = world.maps[0].edit();
  map.layers[1].edit().entities[0].edit().type = "sign";
  CHECK(refusal(as_string(world)) == Contains("cell 5,-1: the format holds no \"sign\""));
  map.tilesets.push_back("island"_id);
  map.layers[0].edit().cells.set({6, 7}, Cell::of(1, 1));
  CHECK(refusal(as_string(world)) == Contains("cell 6,7: the format holds no tiles but bricks"));
}

}  // namespace
}  // namespace skerry::bricks
