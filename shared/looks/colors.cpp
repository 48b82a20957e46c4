#include "shared/looks/colors.hpp"

#include <algorithm>
#include <bit>
#include <climits>

namespace skerry {
namespace {

int total_light(std::span<const Color> colors) {
  int sum = 1;
  for (const Color color : colors) sum += color.r + color.g + color.b;
  return sum;
}

size_t distinct_count(std::span<const Color> colors) {
  size_t count = 0;
  for (auto color = colors.begin(); color != colors.end(); ++color)
    count += std::find(colors.begin(), color, *color) == color;
  return count;
}

}  // namespace

size_t nearest_color(std::span<const Color> colors, Color color) {
  const auto squared = [](int a, int b) { return (a - b) * (a - b); };
  size_t best = 0;
  int least = INT_MAX;
  for (size_t i = 0; i < colors.size() && least > 0; ++i) {
    // The eye tells greens apart best, and a wrong opacity shows more than any wrong hue.
    const int distance = 3 * squared(colors[i].r, color.r) + 4 * squared(colors[i].g, color.g) +
                         2 * squared(colors[i].b, color.b) + 9 * squared(colors[i].a, color.a);
    if (distance < least) best = i;
    least = std::min(least, distance);
  }
  return best;
}

Image reduced(const Image& image, std::span<const Color> colors) {
  Image result{image.size, std::vector<uint8_t>(image.colors.size())};
  std::vector<std::pair<Color, uint8_t>> recent(size_t{1} << 12);
  for (size_t i = 0; i < image.colors.size(); ++i) {
    const Color color = image.colors[i];
    if (color.a == 0) continue;
    auto& [known, index] = recent[std::bit_cast<uint32_t>(color) * 0x9E3779B1U >> 20];
    if (known != color) index = static_cast<uint8_t>(nearest_color(colors, color) + 1);
    known = color;
    result.indices[i] = index;
  }
  return result;
}

Id entity_colors(const World& world, const Entity& entity) {
  const Id id = Id::parse(text_of(entity_field(world, entity, colors_field))).value_or(Id{});
  return find_color_set(world, id) ? id : Id{};
}

Recoloring::Recoloring(const World& world, Id look) {
  const ColorSet* set = find_color_set(world, look);
  if (!set) return;
  const ColorSet* base = find_color_set(world, set->base);
  to_ = set->colors;
  from_ = base ? base->colors : set->colors;
  from_ = from_.first(std::min(from_.size(), to_.size()));
  // A look of few shades, or one that is just a list of colors, must show no others.
  if (base && 2 * distinct_count(to_) > distinct_count(from_))
    detail_ = std::min(256 * total_light(to_) / total_light(from_), 256);
}

Color Recoloring::operator()(Color color, size_t index) const {
  if (changes_nothing() || color.a == 0) return color;
  if (index > 0 && index <= from_.size() && from_[index - 1] == color) return to_[index - 1];
  const size_t near = nearest_color(from_, color);
  const auto level = [&](uint8_t Color::* channel) {
    const int difference = color.*channel - from_[near].*channel;
    return static_cast<uint8_t>(std::clamp(to_[near].*channel + difference * detail_ / 256, 0, 255));
  };
  return {level(&Color::r), level(&Color::g), level(&Color::b), color.a};
}

}  // namespace skerry
