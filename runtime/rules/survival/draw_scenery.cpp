// The island around the hero, and the inside of a hut.

#include "runtime/rules/survival/stage.hpp"
#include "shared/world/island.hpp"

namespace skerry::survival {
namespace {

constexpr Color fog = rgb(0x0D0E22);
constexpr int view_reach = 4;

Rect on_frame(const Stage& stage, const View& view, Rect cells) {
  const Rect pixels = pixels_of(cells, stage.run.island->map.cell_size);
  const Point first = view.scale.apply(pixels.origin()) - view.origin;
  const Point past = view.scale.apply(Point{pixels.right(), pixels.bottom()}) - view.origin;
  return Rect::from_edges(first.x, first.y, past.x, past.y);
}

const Sprite& place_sprite(const Stage& stage, int index) {
  constexpr const char* names[][2] = {
      {"boat", "boat"},        {"ranger", "ranger"},        {"ruin", "ruin-empty"},
      {"hut", "hut-unlocked"}, {"portal", "portal-closed"}, {"satellite", "satellite-repaired"}};
  const Role role = stage.run.island->places[index].role;
  const Condition& condition = stage.run.conditions[index];
  const bool done = role == Role::ruin ? item_count(condition.stock) == 0 : condition.done;
  return stage.sprite(role == Role::boat ? island::actors : art, names[static_cast<int>(role)][done],
                      stage.run.island->world.tile_size);
}

Color hero_tint(const Show& show) { return show.hurt && show.age < 2 * step_ticks ? rgb(0xFF5050) : white; }

Scene scene_of(const Stage& stage, const View& view, Rect cells) {
  const Run& run = stage.run;
  const int tile = run.island->world.tile_size;
  Scene scene{.actor_layer = run.island->actor_layer};
  const auto stand = [&](const Sprite& sprite, Point cell, Point moved) -> Actor& {
    const Rect area = on_frame(stage, view, Rect::at(cell, {1, 1}));
    const Point feet{area.center().x - stage.show.to_go(moved.x * tile),
                     area.bottom() - stage.show.to_go(moved.y * tile)};
    return scene.actors.emplace_back(Actor{&sprite, standing_at(sprite, feet), feet.y});
  };
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) {
      const int place = run.island->place_at({x, y});
      if (place < 0) continue;
      Actor& actor = stand(place_sprite(stage, place), {x, y}, {});
      if (run.island->places[place].role != Role::ranger) continue;
      actor.depth = Actor::on_ground;
      if (!run.conditions[place].done) stand(stage.sprite(island::actors, "sparkle", tile), {x, y}, {});
    }
  }
  const Sprite& beast =
      stage.sprite(art, "monster", tile, stage.show.ticks / 14 % 2 ? flip_horizontal : flip_none);
  for (const Monster& monster : run.monsters) {
    if (run.night() && cells.contains(monster.cell)) stand(beast, monster.cell, monster.cell - monster.from);
  }
  stand(stage.hero_sprite(tile), run.hero, stage.show.moved).tint = hero_tint(stage.show);
  return scene;
}

/// Blue all night, and golden in the hour before it.
Color daylight(int minute) {
  const int time = minute % day_length;
  if (time < dawn || time >= dusk) return rgb(0x6478D8);
  return blend(white, premultiplied(faded(rgb(0xFFDCD2), (time - bedtime) * 255 / hour)));
}

void tint_view(const Stage& stage, Color light) {
  for (int y = 0; y < stage.view.height; ++y) {
    for (Color& pixel : std::span(stage.frame.row(y), stage.view.width)) {
      if (pixel.a != 255) pixel = blend(fog, pixel);
      // What glows red, as a monster's eyes do, keeps its color.
      if (light != white && (pixel.r < 220 || pixel.g > 70)) pixel = modulated(pixel, light);
    }
  }
}

void draw_fog(const Stage& stage, const View& view, Rect cells) {
  const int soft = std::max(stage.run.island->world.tile_size / 8, 1);
  for (int y = cells.y; y < cells.bottom(); ++y) {
    for (int x = cells.x; x < cells.right(); ++x) {
      if (!stage.run.seen.get({x, y}).empty()) continue;
      const Rect area = on_frame(stage, view, {x, y, 1, 1});
      fill_rect(stage.frame, area.grown(2 * soft), faded(fog, 70));
      fill_rect(stage.frame, area.grown(soft), faded(fog, 110));
      fill_rect(stage.frame, area, fog);
    }
  }
}

/// A larger frame shows no more of the island.
void mask_view(const Stage& stage, Size shown) {
  const Rect all = stage.view;
  const int side = (all.width - shown.width) / 2;
  const int top = (all.height - shown.height) / 2;
  for (const Rect margin : {Rect{0, 0, side, all.height}, Rect{all.width - side, 0, side, all.height},
                            Rect{0, 0, all.width, top}, Rect{0, all.height - top, all.width, top}})
    fill_rect(stage.frame, margin, fog);
}

}  // namespace

void draw_outdoors(const Stage& stage) {
  const View view = camera_of(stage.run, stage.show).view;
  const Rect cells = Rect::at(stage.run.hero, {1, 1}).grown(view_reach);
  stage.renderer.draw_map(stage.frame, stage.run.island->map, view, scene_of(stage, view, cells.grown(2)));
  tint_view(stage, daylight(stage.shown_minute()));
  draw_fog(stage, view, cells.grown(2));
  mask_view(stage, on_frame(stage, view, cells).size());
}

void draw_indoors(const Stage& stage) {
  const Run& run = stage.run;
  const int dot = 2 * stage.ui;
  const int side = 16 * dot;
  const Point corner = stage.view.center() - Point{side + side / 2, side + 2 * dot};
  const auto box = [&](Rect dots, Color color) {
    fill_rect(stage.frame, pixels_of(dots, {dot, dot}).moved(corner), color);
  };
  const auto stand = [&](const Sprite& sprite, Point feet, Color tint) {
    draw_sprite(stage.frame, sprite, standing_at(sprite, corner + feet), tint);
  };
  clear(stage.frame, fog);
  box({-3, -7, 54, 44}, rgb(0x56322F));
  for (int y = -5; y < 10; y += 4) box({-1, y, 50, 3}, rgb(0x985A36));
  box({-1, 11, 50, 24}, rgb(0xB87840));
  for (int y = 11; y < 35; y += 4) box({-1, y, 50, 3}, rgb(0xE0954A));
  box({34, -4, 12, 7}, rgb(0x56322F));
  const Color sky = modulated(rgb(0x97E6E6), daylight(stage.shown_minute()));
  for (const int x : {35, 40}) box({x + x / 40, -3, 4, 5}, sky);
  box({34, 35, 12, 5}, rgb(0xE3BE7E));
  constexpr const char* furniture[] = {"computer", "synthesiser", "bed"};
  for (int spot = at_computer; spot <= at_bed; ++spot)
    stand(stage.sprite(art, furniture[spot], side), {side * spot + side / 2, side + 2 * dot}, white);
  if (stage.show.lapsing()) {
    stage.pen.draw(stage.frame, std::string_view("z Z z").substr(0, 1 + stage.show.age / 8),
                   corner + Point{37 * dot, 9 * dot}, palette::paper);
    return fill_rect(stage.frame, stage.view, faded(fog, 130));
  }
  const int x = side * run.spot + side / 2 - stage.show.to_go(stage.show.moved.x * side);
  stand(stage.hero_sprite(side), {x, 2 * side + 2 * dot}, hero_tint(stage.show));
}

}  // namespace skerry::survival
