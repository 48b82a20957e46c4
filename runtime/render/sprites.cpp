#include "runtime/render/sprites.hpp"

#include <algorithm>

#include "shared/looks/colors.hpp"
#include "shared/looks/looks.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

constexpr size_t cache_bytes = size_t{256} << 20;

Size scaled_size(Size size, Scale scale) {
  const auto side = [&](int64_t pixels) {
    return static_cast<int>(
        std::clamp<int64_t>(ceil_div<int64_t>(pixels * scale.shown, scale.stored), 1, limits::image_side));
  };
  return {side(size.width), side(size.height)};
}

/// A hatch whose color comes from `number`, so that different missing tiles can still be told apart.
Canvas placeholder(Size size, uint64_t number) {
  const uint64_t noise = scramble(number);
  const auto channel = [&](int shift) { return static_cast<uint8_t>(70 + (noise >> shift & 127)); };
  const Color light{channel(0), channel(8), channel(16), 255};
  const Color dark = blend(light, premultiplied(rgb(0, 48)));
  Canvas canvas(size);
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) canvas.row(y)[x] = (x + y) % 8 < 2 ? dark : light;
  }
  return canvas;
}

/// The pixels of `area`, flipped, with `color_at` giving each by its place in the image.
template <class ColorAt>
Canvas flipped(const Image& image, Rect area, int flips, ColorAt color_at) {
  const bool swapped = flips & flip_diagonal;
  Canvas canvas(swapped ? Size{area.height, area.width} : area.size());
  ptrdiff_t first = ptrdiff_t{area.y} * image.size.width + area.x;
  ptrdiff_t across = swapped ? image.size.width : 1;
  ptrdiff_t down = swapped ? 1 : image.size.width;
  if (flips & flip_horizontal) first += (canvas.size.width - 1) * std::exchange(across, -across);
  if (flips & flip_vertical) first += (canvas.size.height - 1) * std::exchange(down, -down);
  for (int y = 0; y < canvas.size.height; ++y) {
    Color* row = canvas.row(y);
    for (int x = 0, width = canvas.size.width; x < width; ++x)
      row[x] = color_at(first + y * down + x * across);
  }
  return canvas;
}

Canvas colored(const Image& image, Rect area, const ColorSet* set, const Recoloring& look, int flips) {
  if (image.indexed()) {
    std::array<Color, 256> palette{};
    for (size_t i = 1; i < palette.size(); ++i)
      palette[i] =
          set && i <= set->colors.size() ? premultiplied(look(set->colors[i - 1], i)) : rgb(0xFF00FF);
    return flipped(image, area, flips, [&](ptrdiff_t at) { return palette[image.indices[at]]; });
  }
  std::pair<Color, Color> last;
  return flipped(image, area, flips, [&, plain = look.changes_nothing()](ptrdiff_t at) {
    const Color color = image.colors[at];
    if (plain && color.a == 255) return color;
    if (color != last.first) last = {color, premultiplied(look(color))};
    return last.second;
  });
}

/// Enlarging repeats pixels; shrinking averages them.
Canvas resized(Canvas source, Size size) {
  if (source.size == size) return source;
  Canvas canvas(size);
  const auto edge = [](int index, int from, int to) { return static_cast<int>(int64_t{index} * from / to); };
  for (int y = 0; y < size.height; ++y) {
    const int top = edge(y, source.size.height, size.height);
    const int bottom = std::max(top + 1, edge(y + 1, source.size.height, size.height));
    for (int x = 0; x < size.width; ++x) {
      const int left = edge(x, source.size.width, size.width);
      const Rect area =
          Rect::from_edges(left, top, std::max(left + 1, edge(x + 1, source.size.width, size.width)), bottom);
      canvas.row(y)[x] = area.area() == 1 ? source.row(top)[left] : average(source, area);
    }
  }
  return canvas;
}

}  // namespace

size_t Sprites::KeyHash::operator()(const Key& key) const {
  return scramble(reinterpret_cast<uintptr_t>(key.image) + key.color_set.value * 31 + key.flips +
                  (uint64_t{position_noise(key.area.origin(), key.size.width)} << 3));
}

bool Sprites::use(const World& world) {
  if (same_assets(world, world_) && bytes_ < cache_bytes) return false;
  world_ = {.color_sets = world.color_sets,
            .tile_kinds = world.tile_kinds,
            .entity_types = world.entity_types,
            .hero = world.hero,
            .pattern_sets = world.pattern_sets,
            .tilesets = world.tilesets,
            .library = world.library};
  sprites_.clear();
  pictures_.clear();
  bytes_ = 0;
  return true;
}

const Sprite& Sprites::find(const Key& key) {
  const auto [entry, added] = sprites_.try_emplace(key);
  Sprite& sprite = entry->second;
  if (!added) return sprite;
  const Recoloring look(world_, key.look == key.color_set ? Id{} : key.look);
  // The cache is emptied only between frames, and a small file can ask one frame for any number of huge
  // tiles.
  const bool full = bytes_ >= 2 * cache_bytes && key.size.area() > 1 << 16;
  sprite.pixels =
      key.image && !full
          ? resized(colored(*key.image, key.area, find_color_set(world_, key.color_set), look, key.flips),
                    key.size)
          : placeholder(full ? Size{16, 16} : key.size, key.area.x);
  sprite.offset = key.offset;
  sprite.opaque = std::all_of(sprite.pixels.pixels.begin(), sprite.pixels.pixels.end(),
                              [](Color color) { return color.a == 255; });
  sprite.average = average(sprite.pixels, sprite.pixels.bounds());
  bytes_ += sizeof(Sprite) + sprite.pixels.pixels.size() * sizeof(Color);
  return sprite;
}

const Sprite& Sprites::tile(const Tileset* tileset, int tile, const SpriteStyle& style, Size size) {
  if (!tileset)
    return find({.area = {tile}, .size = size.empty() ? scaled_size({16, 16}, style.scale) : size});
  const int frame = frame_at(*tileset, tile, style.time_ms);
  const auto [image, area] = tile_pixels(*tileset, frame);
  const Tile* entry = find_tile(*tileset, frame);
  const Point own_offset = entry ? entry->offset : Point{};
  const Size turned = style.flips & flip_diagonal ? Size{area.height, area.width} : area.size();
  return find({.image = image,
               .area = image ? area : Rect{frame},
               .size = size.empty() ? scaled_size(turned, style.scale) : size,
               .offset = style.scale.apply(tileset->offset + own_offset),
               .flips = style.flips,
               .color_set = style.color_set ? style.color_set : color_set_of(*tileset, tile, 0),
               .look = style.look});
}

const Sprite& Sprites::named(Id tileset, std::string_view name, const SpriteStyle& style) {
  const Tileset* sheet = find_tileset(world_, tileset);
  const Tile* found = sheet ? find_tile(*sheet, name) : nullptr;
  if (!found) return tile(nullptr, 0, style);
  // The rules know the size of the built-in art, and a world may have redrawn that larger.
  const Tileset* built_in = world_.library ? find_tileset(*world_.library, tileset) : nullptr;
  SpriteStyle fitted = style;
  if (built_in && built_in->tile_size != sheet->tile_size)
    fitted.scale = style.scale * Scale{built_in->tile_size.width, sheet->tile_size.width};
  return tile(sheet, found->id, fitted);
}

const Sprite& Sprites::picture(const Art& art, Id color_set, Scale scale, Id look) {
  const auto held = [&](const Shared<Image>& image) { return image.same(art.image); };
  if (std::none_of(pictures_.begin(), pictures_.end(), held)) pictures_.push_back(art.image);
  return find({.image = art.image.get(),
               .area = Rect::at({}, art.size),
               .size = scaled_size(art.size, scale),
               .color_set = art.image && art.image->indexed() ? color_set : Id{},
               .look = look});
}

}  // namespace skerry
