#include "runtime/render/renderer.hpp"

#include <algorithm>
#include <cmath>

#include "runtime/render/tile_painter.hpp"
#include "shared/base/sort.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/colors.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/meanings.hpp"
#include "shared/world/sprite_names.hpp"

namespace skerry {
namespace {

constexpr size_t max_painters = 8;
constexpr double dimmed_opacity = 0.3;
constexpr Color plain_ground = rgb(0xB8B0A0);

Placement place(const LayerStyle& style, const View& view, bool dimmed) {
  Vec2 offset = style.offset;
  if (view.eye)
    offset = offset + Vec2{view.eye->x * (1 - style.parallax.x), view.eye->y * (1 - style.parallax.y)};
  offset = offset * view.scale.factor();
  Color tint = style.tint;
  tint.a = static_cast<uint8_t>(tint.a * style.opacity * (dimmed ? dimmed_opacity : 1));
  return {Point{to_pixel(offset.x), to_pixel(offset.y)} - view.origin, view.scale, tint, view.time_ms};
}

void draw_picture(Canvas& canvas, const Layer& layer, const Sprite& sprite, const Placement& placement) {
  const auto first = [](bool repeats, int at, int side) {
    return repeats ? at - ceil_div(at, side) * side : at;
  };
  const Size size = sprite.size();
  for (int y = first(layer.repeat_y, placement.shift.y, size.height); y < canvas.size.height;
       y += size.height) {
    for (int x = first(layer.repeat_x, placement.shift.x, size.width); x < canvas.size.width;
         x += size.width) {
      draw_sprite(canvas, sprite, {x, y}, placement.tint);
      if (!layer.repeat_x) break;
    }
    if (!layer.repeat_y) break;
  }
}

Color false_color_of(const TileKind* kind) { return kind ? kind->color : plain_ground; }

void draw_false_color(Canvas& canvas, const World& world, const Map& map, const View& view) {
  const Meanings meanings(world, map);
  const auto cell_under = [&](int pixel, int side) {
    return floor_div(view.scale.inverse().apply(pixel), side);
  };
  std::vector<int> columns(canvas.size.width);
  for (int x = 0; x < canvas.size.width; ++x) columns[x] = cell_under(view.origin.x + x, map.cell_size.width);
  for (int y = 0; y < canvas.size.height; ++y) {
    const int row = cell_under(view.origin.y + y, map.cell_size.height);
    if (y > 0 && row == cell_under(view.origin.y + y - 1, map.cell_size.height)) {
      std::copy_n(canvas.row(y - 1), canvas.size.width, canvas.row(y));
      continue;
    }
    Color color;
    for (int x = 0; x < canvas.size.width; ++x) {
      if (!map.bounds.contains({columns[x], row})) continue;
      if (x == 0 || columns[x] != columns[x - 1]) {
        color = premultiplied(false_color_of(meanings.at(map, {columns[x], row}).kind));
      }
      canvas.row(y)[x] = color;
    }
  }
}

void draw_entities(Canvas& canvas, const Map& map, const Shared<Layer>& layer, const Placement& placement,
                   const Scene& scene, TilePainter& painter, Renderer& renderer, std::vector<Actor>& actors) {
  const double factor = placement.scale.factor();
  const Vec2 shift{1.0 * placement.shift.x, 1.0 * placement.shift.y};
  const Rect near = canvas.bounds().grown(placement.scale.apply(int64_t{4} * map.cell_size.width) + 1);
  const Scale back = placement.scale.inverse();
  const Point corner = placement.shift * -1;
  const Rect shown =
      Rect::spanning(back.apply(corner), back.apply(corner + Point{canvas.size.width, canvas.size.height}));
  renderer.entities().for_each_near(map, layer, shown.grown(1), [&](const Entity& entity) {
    if (!entity.visible) return;
    if (!entity.tile.empty()) {
      if (!scene.tile_entities) return;
      const Sprite& sprite = painter.sprite_of(entity.tile, {}, placement.time_ms);
      const Vec2 size =
          entity.size == Vec2{} ? Vec2{1.0 * sprite.size().width, 1.0 * sprite.size().height} : entity.size;
      draw_sprite_turned(canvas, sprite, entity.position * factor + shift, size * factor, entity.rotation,
                         placement.tint);
    } else if (scene.type_sprites) {
      const Vec2 feet = (entity_center(entity) + Vec2{0, map.cell_size.height / 2.0}) * factor + shift;
      const Point at{to_pixel(feet.x), to_pixel(feet.y)};
      const Sprite* sprite = near.contains(at)
                                 ? type_sprite(renderer.sprites(), entity, map.cell_size, placement.scale,
                                               placement.time_ms, map.color_set)
                                 : nullptr;
      if (sprite) actors.push_back({sprite, standing_at(*sprite, at), at.y, placement.tint});
    }
  });
}

void draw_by_depth(Canvas& canvas, std::vector<Actor>& actors) {
  sort_list(actors, [](const Actor& a, const Actor& b) { return a.depth < b.depth; });
  for (const Actor& actor : actors) draw_sprite(canvas, *actor.sprite, actor.at, actor.tint);
  actors.clear();
}

}  // namespace

Renderer::Renderer() = default;
Renderer::~Renderer() = default;

void Renderer::use(const World& world) {
  if (sprites_.use(world)) painters_.clear();
}

TilePainter& Renderer::painter_for(const Map& map) {
  for (const auto& painter : painters_) {
    if (painter->serves(map)) return *painter;
  }
  if (painters_.size() == max_painters) painters_.erase(painters_.begin());
  return *painters_.emplace_back(std::make_unique<TilePainter>(sprites_, map));
}

void Renderer::draw_map(Canvas& canvas, const Map& map, const View& view, const Scene& scene) {
  clear(canvas, map.background);
  if (scene.false_color) draw_false_color(canvas, sprites_.world(), map, view);
  TilePainter& painter = painter_for(map);
  std::vector<Actor> standing;
  bool actors_drawn = false;
  for (const auto& layer : map.layers) {
    const LayerStyle style = layer_style(map, *layer);
    if (style.visible && (!style.guide || scene.guides)) {
      const Placement placement = place(style, view, scene.focus && scene.focus != layer->id);
      if (layer->kind == LayerKind::entities) {
        draw_entities(canvas, map, layer, placement, scene, painter, *this, standing);
      } else if ((layer->kind == LayerKind::tiles || layer->kind == LayerKind::patterns) &&
                 !scene.false_color) {
        painter.draw(canvas, map, *layer, placement, standing);
      } else if (layer->kind == LayerKind::image && scene.image_layers && !scene.false_color &&
                 !layer->picture.size.empty()) {
        draw_picture(canvas, *layer,
                     sprites_.picture(layer->picture, map.color_set, view.scale, map.color_set), placement);
      }
    }
    if (layer->id != scene.actor_layer) continue;
    standing.insert(standing.end(), scene.actors.begin(), scene.actors.end());
    draw_by_depth(canvas, standing);
    actors_drawn = true;
  }
  if (!actors_drawn) standing.insert(standing.end(), scene.actors.begin(), scene.actors.end());
  draw_by_depth(canvas, standing);
}

Image false_colors(const World& world, const Map& map, Rect cells) {
  const Meanings meanings(world, map);
  Image image{cells.size()};
  image.colors.reserve(cells.area());
  std::vector<const TileKind*> kinds(cells.width);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    meanings.read_row(map, {cells.x, y}, kinds);
    for (const TileKind* kind : kinds) image.colors.push_back(false_color_of(kind));
  }
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    const Point at = cell_at(entity_center(entity), map.cell_size);
    const EntityType* type = cells.contains(at) ? find_entity_type(world, entity.type) : nullptr;
    if (type) image.colors[static_cast<size_t>(at.y - cells.y) * cells.width + at.x - cells.x] = type->color;
  });
  return image;
}

int tile_overhang(const World& world, const Map& map) {
  const TileReach reach(world, map.tilesets);
  int pixels = 0;
  for (const auto& layer : map.layers)
    pixels = std::max(pixels, reach.in_pixels(layer_cell_size(map, *layer)));
  return pixels;
}

const Sprite* type_sprite(Sprites& sprites, const Entity& entity, Size cell_size, Scale scale,
                          int64_t time_ms, Id look, int flips) {
  const EntityType* type = find_entity_type(sprites.world(), entity.type);
  if (!type) return nullptr;
  const HeroStyle& hero = sprites.world().hero;
  const bool own_hero = hero.sprite_sheet && entity.type == "hero";
  const Tileset* sheet = find_tileset(sprites.world(), own_hero ? hero.sprite_sheet : type->sprite_sheet);
  if (!sheet) return nullptr;
  const Tile* tile = nullptr;
  for (const FieldDefinition& field : type->fields) {
    const Value* value = entity_field(sprites.world(), entity, field.name);
    const auto* choice = std::get_if<Choice>(value);
    const auto* flag = std::get_if<bool>(value);
    if (tile || (!choice && !(flag && *flag))) continue;
    std::string name = cat(type->sprite, "-", choice ? choice->name : field.name);
    std::replace(name.begin(), name.end(), '_', '-');
    tile = find_tile(*sheet, name);
  }
  const std::optional<int> id = tile ? tile->id : sprite_tile(*sheet, own_hero ? hero.sprite : type->sprite);
  if (!id) return nullptr;
  const Scale fit{cell_size.width, sheet->tile_size.width};
  return &sprites.tile(sheet, *id,
                       {.scale = scale * fit,
                        .flips = flips,
                        .color_set = entity_colors(sprites.world(), entity),
                        .time_ms = time_ms,
                        .look = look});
}

}  // namespace skerry
