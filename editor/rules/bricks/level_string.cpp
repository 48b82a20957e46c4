// The `.bricks` string: each number is one character.

#include "editor/io/failure.hpp"
#include "editor/rules/bricks/bricks_tools.hpp"
#include "editor/rules/bricks/exchange.hpp"
#include "editor/rules/place_names.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry::bricks {
namespace {

constexpr char zero_letter = '"';
constexpr int least_number = '!' - zero_letter;
constexpr int greatest_number = '~' - zero_letter;
constexpr std::string_view between_levels = "  ";
constexpr int symbol_count = symbols.size();

int number_of_brick(Brick brick) {
  return static_cast<int>(symbols.find(brick.symbol)) + (brick.fixed ? 0 : symbol_count);
}

std::optional<Brick> numbered_brick(int number) {
  if (number < 0 || number >= 2 * symbol_count) return std::nullopt;
  return Brick{symbols[number % symbol_count], number < symbol_count};
}

/// Takes what comes before the separator, and the separator, off `text`.
std::string_view take_until(std::string_view& text, std::string_view separator) {
  const std::string_view part = text.substr(0, text.find(separator));
  text.remove_prefix(std::min(part.size() + separator.size(), text.size()));
  return part;
}

int number_in(char letter, const std::string& place, int most = greatest_number) {
  const int number = static_cast<uint8_t>(letter) - zero_letter;
  if (number < least_number || number > most)
    fail(place, cat("the byte 0x", hex(letter, 2), " is no number"));
  return number;
}

/// Absent if it is not UTF-8.
std::optional<size_t> characters_in(std::string_view text) {
  size_t count = 0;
  for (; !text.empty(); ++count) {
    const bool replacement = text.starts_with("\uFFFD");
    if (take_code_point(text) == U'\uFFFD' && !replacement) return std::nullopt;
  }
  return count;
}

Level parse_level(std::string_view text, const std::string& place) {
  std::string_view walls = take_until(text, " ");
  std::string_view bricks = take_until(text, " ");
  if (walls.size() % 4 != 1)
    fail(place, "it must start with one character for the seed and four for each wall");
  if (bricks.empty() || bricks.size() % 3 != 0)
    fail(place, "after the first space must come three characters for each brick");
  if (text.empty()) fail(place, "it ends before its text, which is \"x\" for none");
  if (!characters_in(text)) fail(place, "its text is not UTF-8");
  // The original encoder lets one seed too many through.
  Level level{.seed = number_in(walls[0], place + ", seed", greatest_number + 1), .text = std::string(text)};
  for (walls.remove_prefix(1); !walls.empty(); walls.remove_prefix(4)) {
    const std::string wall = cat(place, ", wall ", level.walls.size() + 1);
    const auto number = [&](int index) { return number_in(walls[index], wall); };
    add_wall(level, {number(0), number(1), number(2), number(3)}, wall);
  }
  for (; !bricks.empty(); bricks.remove_prefix(3)) {
    const std::string here = cat(place, ", brick ", level.bricks.size() + 1);
    const Point cell{number_in(bricks[1], here), number_in(bricks[2], here)};
    const std::optional<Brick> brick = numbered_brick(number_in(bricks[0], here));
    if (!brick) fail(cat(here, ", ", cell_name(cell)), cat("there is no kind \"", bricks[0], "\""));
    add_brick(level, *brick, cell, here);
  }
  return level;
}

char letter_for(int number, std::string_view what, const std::string& place) {
  if (number < least_number || number > greatest_number)
    fail(place,
         cat(what, " is ", number, ", and .bricks holds only ", least_number, " to ", greatest_number));
  return static_cast<char>(zero_letter + number);
}

std::string_view text_to_write(std::string_view text, const std::string& place) {
  constexpr size_t shortest_text = 5;
  if (characters_in(text).value_or(shortest_text) < shortest_text) return no_text;
  if (text.find(between_levels) != std::string_view::npos || trimmed(text) != text)
    fail(place, ".bricks cannot hold a text with two spaces in a row, or with blanks at either end");
  return text;
}

std::string level_string(const World& world, const Map& map) {
  const Level level = level_to_write(world, map);
  if (level.bricks.empty()) fail(place_in(map), ".bricks cannot hold a level with no bricks");
  std::string out(1, letter_for(level.seed, "the seed", place_in(map)));
  for (const Rect& wall : level.walls) {
    const std::string place = place_in(map, wall.origin());
    out += {letter_for(std::max(wall.x, least_number), "the wall's x", place),
            letter_for(std::max(wall.y, least_number), "the wall's y", place),
            letter_for(wall.width, "the wall's width", place),
            letter_for(wall.height, "the wall's height", place)};
  }
  out += ' ';
  for (const Brick& brick : level.bricks) {
    const Point cell = cell_of_slot(brick.home);
    for (const int number : {number_of_brick(brick), cell.x, cell.y})
      out += static_cast<char>(zero_letter + number);
  }
  return cat(out, ' ', text_to_write(level.text, place_in(map)));
}

}  // namespace

Result<World> read_string(std::string_view bytes, std::string_view title, const World* library) {
  return guarded("", [&] {
    World world{.title = std::string(title), .library = library};
    std::string_view rest = trimmed(without_byte_order_mark(bytes));
    if (rest.empty()) fail("", "it holds no levels");
    while (!rest.empty()) {
      const size_t number = world.maps.size() + 1;
      if (number > limits::maps) fail("", cat("a world may have ", limits::maps, " maps"));
      add_level(world, parse_level(take_until(rest, between_levels), cat("level ", number)),
                cat("Level ", number));
    }
    return world;
  });
}

Result<std::string> write_string(const World& world, std::span<const Map* const> maps) {
  return guarded("", [&] {
    std::string out;
    for (const Map* map : maps) out += cat(out.empty() ? "" : between_levels, level_string(world, *map));
    return out;
  });
}

bool is_string(std::string_view text) {
  text = trimmed(without_byte_order_mark(text));
  // The characters for a first brick's row are in no link.
  return take_until(text, " ").size() % 4 == 1 && text.size() >= 3 && numbered_brick(text[0] - zero_letter) &&
         board.grown(1).contains({text[1] - zero_letter, text[2] - zero_letter});
}

}  // namespace skerry::bricks
