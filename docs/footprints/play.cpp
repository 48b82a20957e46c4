// The runtime's half.

#include "docs/footprints/footprints.hpp"
#include "runtime/render/panel.hpp"
#include "shared/world/island.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::footprints {
namespace {

constexpr int celebration_ticks = 60;
constexpr KeyHelp help[] = {{"Arrows", "step"}, {"X", "start again"}};

class FootprintsPlay final : public Play {
 public:
  FootprintsPlay(World world, Shared<Map> map, const Walk& first)
      : world_(std::move(world)), map_(std::move(map)), first_(first), walk_(first) {}
  std::unique_ptr<Play> clone() const override { return std::make_unique<FootprintsPlay>(*this); }

  void tick(const Input& input, Sounds& sounds) override {
    turn_ = input.turn ? input.turn : keys_.take(input.buttons, 0, 'X');
    if (won()) return void(++celebrated_);
    if (turn_.letter == 'X') walk_ = first_;
    if (turn_.step() != Point{}) sounds.push_back(walk_.step(turn_.step()) ? "step"_id : "refuse"_id);
  }
  bool takes_turns() const override { return true; }
  Turn turn() const override { return turn_; }

  void change_world(const World& world) override {
    const int index = index_of(world.maps, map_->id);
    if (index < 0) return;
    if (const Result<Walk> walk = first_walk(world, *world.maps[index]))
      *this = {world, world.maps[index], *walk};
  }

  bool won() const override { return walk_.left == 0; }
  bool finished() const override { return celebrated_ >= celebration_ticks; }
  void hash(Hasher& hasher) const override { hasher.add(static_cast<int64_t>(walk_.hash())); }

  Handling handling() const override { return {Steering::step, {}, help}; }
  Id song() const override { return map_->song; }
  Camera camera() const override {
    const Rect all = pixel_bounds(*map_);
    const Point hero = pixels_of(Rect::at(walk_.hero, {1, 1}), map_->cell_size).center();
    return {map_->id,
            {{follow(hero.x, all.x, all.right(), world_.frame.width),
              follow(hero.y, all.y, all.bottom(), world_.frame.height)}},
            center_of_cell(walk_.hero, map_->cell_size)};
  }

  void draw(Canvas& frame, Renderer& renderer) const override {
    renderer.use(world_);
    const View view = camera().view;
    renderer.draw_map(frame, *map_, view);
    const auto show = [&](std::string_view name, Point cell) {
      const Rect box = pixels_of(Rect::at(cell, {1, 1}), map_->cell_size);
      const Sprite& sprite = renderer.sprites().named(island::actors, name);
      draw_sprite(frame, sprite, standing_at(sprite, Point{box.center().x, box.bottom()} - view.origin));
    };
    const Rect shown = cells_touching(Rect::at(view.origin, frame.size), map_->cell_size);
    for (int y = shown.y; y < shown.bottom(); ++y) {
      for (int x = shown.x; x < shown.right(); ++x) {
        if (walk_.untrodden.get({x, y}) != first_.untrodden.get({x, y})) show("tracks", {x, y});
      }
    }
    show("hero-south", walk_.hero);
    if (won()) draw_message(frame, renderer.sprites(), "Well trodden!", "");
  }

 private:
  World world_;
  Shared<Map> map_;
  Walk first_;
  Walk walk_;
  TurnKeys keys_;
  Turn turn_;
  int celebrated_ = 0;
};

}  // namespace

bool Walk::step(Point side) {
  if (untrodden.get(hero + side).empty()) return false;
  hero = hero + side;
  untrodden.set(hero, {});
  --left;
  return true;
}

uint64_t Walk::hash() const {
  Hasher hasher;
  hash_cells(untrodden, hasher.add(hero));
  return hasher.value();
}

Result<Walk> first_walk(const World& world, const Map& map) {
  std::optional<Point> hero;
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    if (entity.type == "hero") hero = cell_of(map, layer_style(map, layer).offset, entity);
  });
  if (!hero) return failure("it has no hero; place one where the player should start");
  Walk walk{*hero, Grid(map.bounds)};
  const Meanings meanings(world, map);
  for (int y = map.bounds.y; y < map.bounds.bottom(); ++y) {
    for (int x = map.bounds.x; x < map.bounds.right(); ++x) {
      const TileKind* kind = meanings.at(map, {x, y}).kind;
      if (!kind || kind->name != "sand" || Point{x, y} == *hero) continue;
      walk.untrodden.set({x, y}, Cell{1});
      ++walk.left;
    }
  }
  return walk;
}

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  const Shared<Map>& map = world.maps[index_of(world.maps, start.map)];
  const Result<Walk> walk = first_walk(world, *map);
  if (!walk) return walk.error();
  return std::unique_ptr<Play>(std::make_unique<FootprintsPlay>(world, map, *walk));
}

}  // namespace skerry::footprints
