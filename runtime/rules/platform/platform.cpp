#include "runtime/rules/platform/platform.hpp"

#include "runtime/render/panel.hpp"
#include "runtime/rules/platform/draw.hpp"
#include "shared/base/text.hpp"

namespace skerry::platform {
namespace {

constexpr KeyHelp cat_help[] = {{"Arrows", "walk"},
                                {"Z, Space", "jump or flap"},
                                {"Hold X", "lay an egg; after 8, fire"},
                                {"R", "start the level again"}};

constexpr std::pair<Event, Id> event_sounds[] = {{event_jump, "catjump"_id},  {event_lay, "categg"_id},
                                                 {event_burn, "catfire"_id},  {event_flip, "unlock"_id},
                                                 {event_death, "catouch"_id}, {event_win, "bonus"_id}};

constexpr std::pair<std::string_view, int Tally::*> tally_fields[] = {{"ticks", &Tally::ticks},
                                                                      {"cats", &Tally::cats},
                                                                      {"eggs_laid", &Tally::eggs},
                                                                      {"losses", &Tally::losses}};
constexpr std::string_view door_field = "door_column";

Tally tally_of(const Fields& carried) {
  Tally tally;
  for (const auto& [name, member] : tally_fields)
    tally.*member = std::clamp(number_of(find_field(carried, name)), 0, INT_MAX / 2);
  return tally;
}

/// The cell nearest to `cell`, within a few, in which a cat can be put down.
std::optional<Point> free_cell_near(const Run& run, const Room& room, Point cell) {
  constexpr int reach = 6;
  std::optional<Point> best;
  for (int y = cell.y - reach; y <= cell.y + reach; ++y) {
    for (int x = cell.x - reach; x <= cell.x + reach; ++x) {
      if (is_solid(run, room, {x, y}) || room.at({x, y}) == Block::spikes) continue;
      if (!best || squared_distance({x, y}, cell) < squared_distance(*best, cell)) best = {x, y};
    }
  }
  return best;
}

bool is_buried(const Run& run, const Room& room, Point at) {
  constexpr int far = side - 1;
  for (const Point corner : {Point{}, {far, 0}, {0, far}, {far, far}}) {
    if (is_solid(run, room, cell_holding(at + corner))) return true;
  }
  return false;
}

/// Fits a run to an edited room: cats and eggs step out of new walls.
void carry_over(Run& run, const Room& room) {
  std::erase_if(run.burnt, [&](Point cell) { return room.at(cell) != Block::burnable; });
  std::erase_if(run.levers_on, [&](Point cell) { return room.at(cell) != Block::lever; });
  if (room.last_door) run.door_column = room.last_door->x;
  const auto dig_out = [&](Point& at) {
    const std::optional<Point> cell = free_cell_near(run, room, Cat{at}.cell());
    if (cell) at = *cell * side;
    return cell.has_value();
  };
  bool fits = true;
  for (Point& egg : run.eggs) fits &= !is_solid(run, room, Cat{egg}.cell()) || dig_out(egg);
  for (Cat& cat : run.cats) fits &= !is_buried(run, room, cat.at) || dig_out(cat.at);
  if (!fits && !run.won) load(run, room);
}

class PlatformPlay final : public Play {
 public:
  PlatformPlay(Level level, const Start& start) : level_(std::move(level)), start_cell_(start.cell) {
    run_.tally = tally_of(start.hero);
    run_.door_column = number_of(find_field(start.hero, door_field));
    load(run_, level_->room);
    show_.follow(run_, 0);
  }
  std::unique_ptr<Play> clone() const override { return std::make_unique<PlatformPlay>(*this); }

  void tick(const Input& input, Sounds& sounds) override {
    advance(run_, level_->room, input.buttons);
    show_.follow(run_, input.buttons);
    for (const auto& [event, sound] : event_sounds) {
      if (run_.events & event) sounds.push_back(sound);
    }
  }

  void change_world(const World& world) override {
    const int index = index_of(world.maps, level_->map->id);
    if (index < 0) return;
    Room room = read_room(world, *world.maps[index]);
    // A designer who moves the only spawn leaves the map without one for a moment.
    if (start_cell_ || room.spawns.empty()) room.spawns = level_->room.spawns;
    carry_over(run_, room);
    level_ = Level{world, world.maps[index], std::move(room)};
  }

  bool won() const override { return run_.won; }
  bool finished() const override { return run_.won && run_.countdown == 0; }
  void hash(Hasher& hasher) const override {
    hash_scene(run_, hasher.add(run_.countdown).add(run_.reset_held).add(run_.door_column));
    for (const Cat& cat : run_.cats) hash_cat(cat, hasher);
  }
  std::optional<Deed> deed() const override {
    if (run_.events & event_death) return Deed{Deed::death, run_.event_cell};
    if (run_.events & (event_flip | event_burn | event_win)) return Deed{Deed::find, run_.event_cell};
    return std::nullopt;
  }
  Fields carried() const override {
    Fields fields;
    for (const auto& [name, member] : tally_fields) set_field(fields, name, int64_t{run_.tally.*member});
    set_field(fields, door_field, int64_t{run_.door_column});
    return fields;
  }

  Handling handling() const override {
    const Size frame = level_->world.frame;
    const int ui = ui_scale(frame);
    std::vector<Hotspot> hotspots = side_view_hotspots(frame);
    hotspots.push_back({{frame.width - 56 * ui, 0, 44 * ui, 20 * ui}, button_choose, "Again"});
    return {Steering::side_view, std::move(hotspots), cat_help};
  }
  Id song() const override { return level_->map->song ? level_->map->song : default_song; }
  Camera camera() const override { return camera_of(*level_, show_); }
  void draw(Canvas& frame, Renderer& renderer) const override {
    draw_level(frame, renderer, *level_, run_, show_);
  }

 private:
  Shared<Level> level_;
  std::optional<Point> start_cell_;
  Run run_;
  Show show_;
};

}  // namespace

Result<Room> starting_room(const World& world, const Map& map, std::optional<Point> cell) {
  Room room = read_room(world, map);
  if (cell) {
    const std::optional<Point> free = free_cell_near({}, room, *cell);
    if (!free) return failure(cat("there is no room for a cat near ", cell->x, ",", cell->y));
    room.spawns = {*free};
  }
  if (room.spawns.empty()) return failure("it has no spawn; paint one where the cat should start");
  if (room.spawns.size() > most_spawns)
    return failure(cat("it has more than ", most_spawns, " spawns; erase some"));
  return room;
}

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  const Shared<Map>& map = world.maps[index_of(world.maps, start.map)];
  Result<Room> room = starting_room(world, *map, start.cell);
  if (!room) return room.error();
  return std::unique_ptr<Play>(std::make_unique<PlatformPlay>(Level{world, map, std::move(*room)}, start));
}

std::string summary(const Fields& carried) {
  const Tally tally = tally_of(carried);
  const int seconds = tally.ticks / ticks_per_second;
  return cat("Time ", seconds / 60, ":", seconds % 60 / 10, seconds % 10, "\n", counted(tally.cats, "cat"),
             ", ", counted(tally.eggs, "egg"), " laid\n", counted(tally.losses, "death"), " with no egg");
}

}  // namespace skerry::platform
