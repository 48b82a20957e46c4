// One level as JSON, laid out a wall or a brick to a line.

#include "editor/io/failure.hpp"
#include "editor/io/json.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "editor/rules/bricks/exchange.hpp"
#include "editor/rules/place_names.hpp"
#include "shared/base/text.hpp"

namespace skerry::bricks {
namespace {

constexpr int farthest_cell = 1'000'000;

const Json& member_of(const Json& object, const char* key, std::string_view place) {
  if (!object.contains(key)) fail(std::string(place), cat("it has no \"", key, "\""));
  return object[key];
}

int integer_of(const Json& object, const char* key, const std::string& place, int most = farthest_cell) {
  const Json& value = member_of(object, key, place);
  const double number = value.is_number() ? value.get<double>() : 0.5;
  if (number < -most || number > most || number != static_cast<int>(number))
    fail(place, cat("\"", key, "\" must be a whole number from ", -most, " to ", most));
  return static_cast<int>(number);
}

const Json::array_t& list_of(const Json& object, const char* key) {
  const Json& value = member_of(object, key, "");
  if (!value.is_array()) fail("", cat("\"", key, "\" must be a list"));
  return value.get_ref<const Json::array_t&>();
}

void parse_brick(const Json& item, Level& level) {
  const std::string place = cat("brick ", level.bricks.size() + 1);
  const Point cell{integer_of(item, "ox", place), integer_of(item, "oy", place)};
  const std::string here = cat(place, ", ", cell_name(cell));
  const auto* content = member_of(item, "content", here).get_ptr<const std::string*>();
  if (!content || content->size() != 1 || symbols.find(*content) == std::string_view::npos)
    fail(here, R"("content" must be a text of one digit, "+" or "-")");
  const Json& movable = member_of(item, "odragabble", here);
  if (!movable.is_boolean()) fail(here, "\"odragabble\" must be true or false");
  add_brick(level, {content->front(), !movable.get<bool>()}, cell, place);
}

Level parse_json_level(const Json& json) {
  Level level{.seed = integer_of(json, "seed", "", INT32_MAX)};
  const Json& text = member_of(json, "text", "");
  if (!text.is_string()) fail("", "\"text\" must be a text");
  level.text = text.get<std::string>();
  for (const Json& wall : list_of(json, "walls")) {
    const std::string place = cat("wall ", level.walls.size() + 1);
    const auto number = [&](const char* key) { return integer_of(wall, key, place); };
    add_wall(level, {number("x"), number("y"), number("w"), number("h")}, place);
  }
  for (const Json& brick : list_of(json, "bricks")) parse_brick(brick, level);
  return level;
}

std::string list_text(const std::vector<std::string>& items) {
  std::string out = "[";
  for (const std::string& item : items) out += cat(out.size() > 1 ? "," : "", "\n    ", item);
  return out + (items.empty() ? "]" : "\n  ]");
}

std::string json_level(const World& world, const Map& map) {
  const Level level = level_to_write(world, map);
  std::vector<std::string> walls;
  walls.reserve(level.walls.size());
  for (const auto& [x, y, width, height] : level.walls)
    walls.push_back(cat(R"({"x":)", x, R"(,"y":)", y, R"(,"w":)", width, R"(,"h":)", height, "}"));
  std::vector<std::string> bricks;
  for (const Brick& brick : level.bricks) {
    const Point cell = cell_of_slot(brick.home);
    bricks.push_back(cat(R"({"content":")", brick.symbol, R"(","ox":)", cell.x, R"(,"oy":)", cell.y,
                         R"(,"odragabble":)", brick.fixed ? "false" : "true", "}"));
  }
  const auto* color = field_as<std::string>(map.fields, "color");
  return cat("{\n  \"seed\": ", level.seed, color ? ",\n  \"color\": " + json_quoted(*color) : "",
             ",\n  \"text\": ", json_quoted(find_field(map.fields, "text") ? level.text : no_text),
             ",\n  \"walls\": ", list_text(walls), ",\n  \"bricks\": ", list_text(bricks), "\n}\n");
}

}  // namespace

Result<World> read_json(std::string_view bytes, std::string_view title, const World* library) {
  return guarded("", [&] {
    const Json json = must(parse_json(bytes));
    const Level level = parse_json_level(json);
    World world{.title = std::string(title), .library = library};
    Map& map = add_level(world, level, title.empty() ? "Level 1" : world.title);
    // These two are kept only to be written back.
    if (level.text.empty()) set_field(map.fields, "text", level.text);
    if (json.contains("color") && json["color"].is_string())
      set_field(map.fields, "color", json["color"].get<std::string>());
    return world;
  });
}

Result<std::string> write_json(const World& world, std::span<const Map* const> maps) {
  return guarded("", [&] { return json_level(world, *maps.front()); });
}

bool is_json(std::string_view text) {
  const auto has = [&](std::string_view key) { return text.find(key) != std::string_view::npos; };
  // Tiled's maps and tilesets may use these words as names, but they give a tile's width.
  return trimmed(without_byte_order_mark(text)).starts_with('{') && has("\"bricks\"") &&
         (has("\"odragabble\"") || (has("\"walls\"") && !has("\"tilewidth\"") && !has("\"layers\"")));
}

}  // namespace skerry::bricks
