// The map, with the things and the hero on it.

#include "runtime/rules/treasure/stage.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/looks.hpp"

namespace skerry::treasure {
namespace {

constexpr int swing_ticks = 12;

void stand(const Stage& stage, Scene& scene, const Sprite& sprite, Spot spot, int lift = 0) {
  const Point feet = stage.feet(spot);
  scene.actors.push_back({&sprite, standing_at(sprite, feet) - Point{0, lift}, feet.y});
}

void lay(const Stage& stage, Scene& scene, const Sprite& sprite, Spot spot, Color tint = white) {
  const Point corner = stage.on_frame(spot) - Point{sprite.size().width / 2, sprite.size().height / 2};
  scene.actors.push_back({&sprite, corner, Actor::on_ground, tint});
}

const Sprite* sprite_of(const Stage& stage, int index, bool mirrored) {
  const Thing& thing = stage.run.site().things[index];
  const Entity& entity = *thing.entity;
  const World& world = stage.run.hunt->world;
  const Map& map = *stage.run.here().map;
  const View& view = stage.camera.view;
  Sprites& sprites = stage.renderer.sprites();
  if (thing.sealed()) return &stage.sprite(stage.run.ground().is_barred(index) ? "cave-sealed" : "cave");
  const int flips = mirrored ? flip_horizontal : flip_none;
  if (entity.tile.empty()) {
    const ItemType* item = entity.type == "pickup" ? own_item(world, thing.item) : nullptr;
    const Sprite* own = item ? stage.own_sprite(item->sprite_sheet, item->sprite, world.tile_size) : nullptr;
    return own ? own
               : type_sprite(sprites, entity, map.cell_size, view.scale, view.time_ms, map.color_set, flips);
  }
  const Tileset* tileset = find_tileset(world, map.tilesets[entity.tile.slot()]);
  const Id colors = tileset ? color_set_of(*tileset, entity.tile.tile(), entity.tile.look()) : Id{};
  const Size size{view.scale.apply(static_cast<int64_t>(entity.size.x)),
                  view.scale.apply(static_cast<int64_t>(entity.size.y))};
  const bool stretched = !size.empty() && size.area() <= stage.frame.size.area();
  return &sprites.tile(tileset, entity.tile.tile(),
                       {view.scale, entity.tile.flips() ^ flips, colors, view.time_ms, map.color_set},
                       stretched ? size : Size{});
}

/// `moved` is how far the thing is from where it was placed.
void add_thing(const Stage& stage, Scene& scene, int index, Spot moved = {}, bool mirrored = false) {
  const Run& run = stage.run;
  const Thing& thing = run.site().things[index];
  if (!thing.shown || thing.buried() || thing.role == Role::boat ||
      (run.ground().spent(index) && thing.role != Role::trial))
    return;
  const Sprite* sprite = sprite_of(stage, index, mirrored);
  if (!sprite) return;
  Spot spot = Spot::center_of(thing.cell);
  if (thing.entity->shape == Shape::rectangle) {
    // A box stands on its bottom edge, wherever that is in its cell.
    const Size cell = run.site().map->cell_size;
    const Vec2 middle = entity_center(*thing.entity);
    const Vec2 off = middle - center_of_cell(cell_at(middle, cell), cell);
    spot.x += static_cast<int64_t>(off.x * unit / cell.width);
    spot.y += static_cast<int64_t>((off.y + (thing.entity->size.y - cell.height) / 2) * unit / cell.height);
  }
  const int bob = thing.has(Behavior::pickup) ? (run.ticks / 20 + index) % 4 : 0;
  stand(stage, scene, *sprite, {spot.x + moved.x, spot.y + moved.y}, (bob == 3 ? 1 : bob) * stage.dot);
  // The hero stands in front of a doorway, and of whatever else can be walked on.
  if (thing.leads_on() || (!thing.moves() && !thing.has(Behavior::pickup) && !run.ground().blocks(index)))
    scene.actors.back().depth -= stage.on_frame(thing.cell).height;
  if (thing.role == Role::trial && !run.ground().spent(index) && thing.item != Item::none)
    stand(stage, scene, stage.sprite("sparkle"), spot, 6 * stage.dot);
}

/// Under the magnifying glass, tracks lead in to a fossil from all sides and are plainest on top of it.
void add_tracks(const Stage& stage, Scene& scene) {
  const Run& run = stage.run;
  const Thing* fossil = run.holds(Item::magnifier) ? sensed_treasure(run) : nullptr;
  if (!fossil) return;
  for (int i = 0; i < 49; ++i) {
    const Point offset{i % 7 - 3, i / 7 - 3};
    const Point cell = fossil->cell + offset;
    const auto far = static_cast<int>(squared_distance(offset, Point{}));
    const bool trodden = far <= 1 || (far <= 10 && position_noise(cell) % 3 == 0);
    if (trodden && run.ground().footing(cell) == Footing::land &&
        squared_distance(cell, run.hero.cell()) <= 8)
      lay(stage, scene, stage.sprite("tracks"), Spot::center_of(cell),
          faded(white, far == 0 ? 255 : 170 - 10 * far));
  }
  if (squared_distance(fossil->cell, run.hero.cell()) <= 2)
    lay(stage, scene, stage.sprite("sparkle"), Spot::center_of(fossil->cell));
}

void add_cells(const Stage& stage, Scene& scene) {
  const Run& run = stage.run;
  const Rect cells = stage.cells_in_view();
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) {
      const Cell mark = run.here().marks.get({x, y});
      if (!mark.empty() && run.ground().footing({x, y}) == Footing::land)
        lay(stage, scene, stage.sprite(mark == hole_mark ? "hole" : "stump"), Spot::center_of({x, y}));
      run.site().for_each_at({x, y}, [&](int index, const Thing& thing) {
        if (thing.cell == Point{x, y}) add_thing(stage, scene, index);
      });
    }
  }
  for (const Body& body : run.bodies) {
    const Thing& thing = run.site().things[body.thing];
    if (cells.contains(body.cell))
      add_thing(stage, scene, body.thing, body.spot.moved(thing.cell, -unit).moved({1, 1}, -unit / 2),
                body.heading < 0 && !thing.has(Behavior::pushable));
  }
  for (int i = 0; i < std::ssize(run.here().boats); ++i) {
    const Boat& boat = run.here().boats[i];
    if (i == run.boat || !cells.contains(boat.spot.cell())) continue;
    stand(stage, scene, stage.sprite(is_locked(run, run.at, boat) ? "boat-locked" : "boat"), boat.spot);
  }
  for (const Bomb& bomb : run.bombs) {
    if (bomb.place.site != run.at) continue;
    stand(stage, scene, stage.sprite("bomb-lit"), Spot::center_of(bomb.place.cell));
    if (bomb.fuse < fuse_ticks / 3 && bomb.fuse / 4 % 2 == 0) scene.actors.back().tint = rgb(0xFF6060);
  }
}

/// The world's hero, in the most exact pose that its sheet has a name for.
const Sprite* own_hero(const Stage& stage, std::string_view side, int flips) {
  const World& world = stage.run.hunt->world;
  if (!world.hero.sprite_sheet) return nullptr;
  const std::string_view gait = stage.run.moving ? "-walk" : "";
  for (const std::string& pose : {cat(gait, "-", side), cat("-", side), cat(gait), cat("")}) {
    if (const Sprite* sprite =
            stage.own_sprite(world.hero.sprite_sheet, world.hero.sprite + pose, world.tile_size, flips))
      return sprite;
  }
  return nullptr;
}

void add_hero(const Stage& stage, Scene& scene) {
  const Run& run = stage.run;
  const std::string_view side = run.facing.x != 0 ? "east" : run.facing.y < 0 ? "north" : "south";
  const std::string_view pose = run.afloat()                            ? "boat"
                                : stage.age(Flash::swing) < swing_ticks ? "hero-dig"
                                : run.moving                            ? "hero-walk"
                                                                        : "hero";
  if (run.afloat() && run.moving) {
    for (int i = 0; i < 3; ++i) {
      const Spot behind = run.hero.moved(run.facing, -unit * (2 + i) / 2).moved({0, 1}, unit / 4);
      if (run.ground().footing(behind.cell()) == Footing::water)
        lay(stage, scene, stage.sprite("wake", flip_none, i * 9), behind, faded(white, 255 - 60 * i));
    }
  }
  const int flips = run.facing.x < 0 ? flip_horizontal : flip_none;
  const Sprite* own = run.afloat() ? nullptr : own_hero(stage, side, flips);
  stand(stage, scene, own ? *own : stage.hero_sprite(sprite_name(pose, side), flips), run.hero);
}

/// Leaves a pool of flickering light around the hero, in dithered rings.
void darken(const Stage& stage) {
  const Point hero = stage.on_frame(stage.run.hero);
  const int64_t tile = stage.run.hunt->world.tile_size;
  const int64_t radius = tile * (54 + static_cast<int>(scramble(stage.run.ticks / 8) % 3)) / 16;
  constexpr std::array<uint8_t, 5> shades{0, 0, 90, 170, 238};
  const auto shade = [&](Rect area, int64_t ring) {
    if (const uint8_t alpha = shades[std::min<int64_t>(ring, shades.size() - 1)])
      fill_rect(stage.frame, area, rgb(0x07060F, alpha));
  };
  // Only the square around the pool needs working out, and that a dot of the art at a time.
  const Size dot{stage.dot, stage.dot};
  const Rect dots = cells_touching(Rect::at(hero, {1, 1}).grown(static_cast<int>(radius)), dot);
  const Rect pool = pixels_of(dots, dot);
  const Size frame = stage.frame.size;
  for (const Rect outside : {Rect::from_edges(0, 0, frame.width, pool.y),
                             Rect::from_edges(0, pool.bottom(), frame.width, frame.height),
                             Rect::from_edges(0, pool.y, pool.x, pool.bottom()),
                             Rect::from_edges(pool.right(), pool.y, frame.width, pool.bottom())})
    shade(outside, shades.size());
  for (int y = dots.y; y < dots.bottom(); ++y) {
    for (int x = dots.x; x < dots.right(); ++x) {
      const Rect area = pixels_of({x, y, 1, 1}, dot);
      shade(area, (squared_distance(area.center(), hero) * 16 / (radius * radius) + ((x + y) & 1)) / 4);
    }
  }
}

}  // namespace

void draw_scenery(const Stage& stage) {
  const Run& run = stage.run;
  Scene scene{.actor_layer = run.site().actor_layer};
  add_tracks(stage, scene);
  add_cells(stage, scene);
  add_hero(stage, scene);
  stage.renderer.draw_map(stage.frame, *run.here().map, stage.camera.view, scene);
  for (Color& pixel : stage.frame.pixels) {
    if (pixel.a != 255) pixel = blend(ink, pixel);
  }
  if (run.site().dark) darken(stage);
}

}  // namespace skerry::treasure
