#include "editor/formats/formats.hpp"
#include "editor/io/json.hpp"
#include "editor/rules/bricks/arrange.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/rules/bricks/moves.hpp"
#include "shared/world/ids.hpp"
#include "tests/support/paths.hpp"
#include "tests/unit/bricks/sketched_level.hpp"

namespace skerry::bricks {
namespace {

Path corpus_file(const std::string& name) { return test::corpus_dir() / "bricks" / name; }
Json corpus_json(const std::string& name) {
  return test::ok(parse_json(test::ok(read_file(corpus_file(name)))));
}
World opened(const Path& path) { return test::ok(load_world(path.string())).world; }

/// The bytes of a file that is written after a trip through a project and a pack.
std::string by_way_of_both(World world, const char* name) {
  const test::Scratch scratch;
  for (const char* stop : {"project", "world.skpack", name}) {
    test::ok(export_world(world, scratch / stop));
    world = opened(scratch / stop);
  }
  return test::ok(read_file(scratch / name));
}

TEST_CASE("bricks corpus: expressions" * doctest::skip(test::no_corpus())) {
  const Json cases = corpus_json("expressions.json");
  CHECK(cases.size() == 200);
  for (const Json& each : cases) {
    const auto rows = each["rows"].get<std::vector<std::string>>();
    const std::string content = content_of(sketched({rows.begin(), rows.end()}).stored(), 0);
    CHECK(content == each["content"].get<std::string>());
    CHECK(value_of(content) == each["value"].get<double>());
    CHECK(shown_expression(content) == each["shown"].get<std::string>());
  }
}

TEST_CASE("bricks corpus: areas, starts and values" * doctest::skip(test::no_corpus())) {
  const Json levels = corpus_json("start-positions.json");
  CHECK(levels.size() == 39);
  for (const Json& expected : levels) {
    const World world = opened(corpus_file(expected["level"]));
    INFO(world.title);
    const Puzzle puzzle(world, *world.maps[0]);
    const Layout start = layout_of(played(world));
    Json found{{"level", expected["level"]}, {"shuffled", puzzle.level.shuffled}};
    for (const Brick& brick : puzzle.level.bricks) {
      const Point cell = cell_of_slot(find_brick(start, brick.home));
      found["start"].push_back({cell.x, cell.y});
      found["brickAreas"].push_back(puzzle.areas.of[brick.home]);
    }
    for (int slot = 0; slot < slot_count; ++slot)
      found["areas"][cell_of_slot(slot).y][cell_of_slot(slot).x] = puzzle.areas.of[slot];
    for (int container = 0; container < container_count; ++container) {
      found["startValues"].push_back(value_of(content_of(start, container)));
      found["storedValues"].push_back(value_of(content_of(puzzle.level.stored(), container)));
    }
    CHECK(json_text(Json::diff(expected, found)) == "[]");
  }
}

TEST_CASE("bricks corpus: files come back byte for byte" * doctest::skip(test::no_corpus())) {
  World all{.library = &builtin_library()};
  for (const Json& level : corpus_json("start-positions.json")) {
    const Path file = corpus_file(level["level"]);
    CHECK(by_way_of_both(opened(file), "level.json") == test::ok(read_file(file)));
    merge_worlds(all, opened(file));
  }
  const std::string string = test::ok(read_file(corpus_file("levels.bricks")));
  CHECK(by_way_of_both(all, "levels.bricks") == string);
  CHECK(by_way_of_both(opened(corpus_file("levels.bricks")), "levels.bricks") == string);
}

TEST_CASE("bricks corpus: each level is won with no hint, and none has a fault" *
          doctest::skip(test::no_corpus())) {
  const World world = opened(corpus_file("levels.bricks"));
  for (const auto& map : world.maps) {
    const Solution solution = solve_map(world, map->id);
    CHECK_MESSAGE(solution.status == SolveStatus::solved, map->name);
    CHECK(solution.inputs.find('H') == std::string::npos);
  }
  for (const Finding& finding : check_world(world).findings) {
    CHECK(finding.code == "other-solution");
    CHECK(played(world, finding.inputs, {.map = finding.map}).play().won());
  }
}

}  // namespace
}  // namespace skerry::bricks
