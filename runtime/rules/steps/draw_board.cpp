#include "runtime/render/panel.hpp"
#include "runtime/rules/steps/draw.hpp"
#include "shared/looks/looks.hpp"

namespace skerry::steps {
namespace {

/// Tile ids of the built-in tileset, after the grounds.
constexpr int struck_tile = ground_count;
constexpr int hero_tile = struck_tile + 1;  ///< North, east and south, and then the same in mid-stride.

/// The top left corner of a cell, in the map's pixels.
Point corner_of(const Run& run, int cell) {
  return pixels_of(Rect::at(run.board.point(cell), {1, 1}), run.level->map->cell_size).origin();
}

Point between(Point from, Point to, int part, int whole) {
  return from + Scale{std::min(part, whole), whole}.apply(to - from);
}

struct Pose {
  Point corner;
  int way = 0;
  bool striding = false;
  int presence = 255;  ///< Falls as the hero drops out of sight, and rises as they come back.
};

Pose pose_of(const Run& run) {
  const Outcome& last = run.last;
  Pose pose{corner_of(run, run.board.hero.cell), run.facing};
  if (!last.target) return pose;
  const Point origin = corner_of(run, run.board.beside(last.target, run.facing ^ 2));
  const Point target = corner_of(run, last.target);
  const bool walks = last.kind == Outcome::walk;
  constexpr int half = return_ticks / 2;
  const int later = run.age - walk_ticks;
  if (later < 0) {
    pose.corner = walks ? between(origin, target, run.age + 1, walk_ticks)
                        : between(origin, target, std::min(run.age + 1, -later), 2 * walk_ticks);
    pose.striding = run.age < walk_ticks - 2;
  } else if (last.respawned || (last.fell && walks)) {
    pose.presence = std::min(255, 255 * std::abs(later - half) / half);
    if (later < half) pose.corner = walks ? target : origin;
    if (later >= half && last.respawned) pose.way = way_down;
  } else if (run.board.won()) {
    pose.way = way_down;
  }
  return pose;
}

/// One frame's map and actors.
class Picture {
 public:
  Picture(const Run& run, Sprites& sprites)
      : run_(run),
        sprites_(sprites),
        map_(*run.level->map),
        view_(camera_of(run).view),
        ui_(ui_scale(run.level->world.frame)),
        slot_(claim_slot(map_.tilesets, tileset_id).value_or(0)) {
    add_ring();
    add_squares();
    add_hero();
  }

  void draw(Canvas& frame, Renderer& renderer) const {
    renderer.draw_map(frame, map_, view_, scene_);
    const Pose pose = pose_of(run_);
    const int steps = run_.board.hero.steps;
    if (steps > few_steps || run_.board.won()) return;
    // The last steps are counted down where the player is looking.
    const char digit = static_cast<char>('0' + steps);
    const Point at = on_frame(pose.corner) + Point{10, -7} * ui_;
    draw_box(frame, Rect::at(at, {7 * ui_, 9 * ui_}), palette::crimson, palette::ink);
    Pen(sprites_, ui_).draw(frame, {&digit, 1}, at + Point{2, 0} * ui_, palette::paper);
  }

 private:
  Point on_frame(Point corner) const { return view_.scale.apply(corner) - view_.origin; }

  void add_ring() {
    const Rect inside = map_.bounds;
    map_.bounds = run_.board.bounds;
    if (map_.background.a == 0) map_.background = palette::ink;
    // A board has a start, so there is a tile layer.
    Layer& lowest = map_.layers[lowest_tile_layer(map_)].edit();
    Grid& cells = lowest.cells;
    cells = cells.reframed(layer_bounds(map_, lowest), {}, tile_of({Ground::rock}, slot_));
    for (int y = inside.y; y < inside.bottom(); ++y) {
      for (int x = inside.x; x < inside.right(); ++x) {
        if (cells.get({x, y}).empty()) cells.set({x, y}, tile_of({}, slot_));
      }
    }
  }

  void paint(int cell, Cell tile) {
    const Meanings::Source source = run_.level->meanings.at(*run_.level->map, run_.board.point(cell));
    if (source.kind) map_.layers[source.layer].edit().cells.set(source.cell, tile);
  }

  void add_actor(Cell tile, Point corner, int alpha = 255, int lift = 0) {
    const Tileset* tiles = find_tileset(run_.level->world, tileset_id);
    if (!tiles) return;
    const Sprite& sprite = sprites_.tile(tiles, tile.tile(),
                                         {{art_side * ui_, tiles->tile_size.width},
                                          tile.flips(),
                                          color_set_of(*tiles, tile.tile(), tile.look()),
                                          view_.time_ms,
                                          map_.color_set});
    const Point feet = on_frame(corner) + Point{art_side / 2, art_side} * ui_;
    scene_.actors.push_back(
        {&sprite, standing_at(sprite, feet) - Point{0, lift * ui_}, feet.y, faded(white, alpha)});
  }

  void add_piece(Piece piece, Point corner, int alpha = 255) {
    if (piece == Piece::none) return;
    add_actor(tile_of({piece == Piece::crate ? Ground::crate : Ground::boulder}), corner, alpha);
  }

  /// Takes back the changes that are not yet due, and fades out what the others took away.
  std::vector<Square> shown_squares() {
    std::vector<Square> shown = run_.board.squares;
    for (size_t change = run_.changes.size(); change-- > first_shown_change(run_);) {
      const auto [cell, before] = run_.changes[change];
      const int since = run_.age - age_of_change(run_, change);
      const int alpha = 255 - 255 * std::min(since + 1, vanish_ticks) / vanish_ticks;
      if (since < 0) {
        shown[cell] = before;
      } else if (shown[cell].ground == Ground::floor && before.ground != Ground::floor) {
        add_actor(tile_of({before.ground, before.variant}), corner_of(run_, cell), alpha, since / 2);
      } else if (before.ground == Ground::lowered_switch && cell != run_.last.target) {
        add_piece(before.piece, corner_of(run_, cell), alpha);
      }
    }
    return shown;
  }

  void add_squares() {
    const std::vector<Square> shown = shown_squares();
    for (int cell = 0; cell < run_.board.count(); ++cell) {
      const Square first = run_.level->board.squares[cell];
      const Square now = shown[cell];
      if (now == first) continue;
      const bool key_taken = first.ground == Ground::key && now.ground == Ground::floor;
      if (now.struck) {
        paint(cell, Cell::of(slot_, struck_tile, flip_none, now.variant));
      } else if (now.ground != first.ground || first.piece != Piece::none) {
        paint(cell, tile_of({key_taken ? Ground::key_holder : now.ground, now.variant}, slot_));
      }
      add_piece(now.piece, corner_of(run_, cell));
    }
    const Outcome& last = run_.last;
    if (run_.age < age_of_landing(run_)) {
      add_piece(last.piece, between(corner_of(run_, last.target), corner_of(run_, last.landing), run_.age + 1,
                                    age_of_landing(run_)));
    }
  }

  void add_hero() {
    const Pose pose = pose_of(run_);
    const bool sideways = pose.way % 2;
    const bool mirrored = sideways ? pose.way == 3 : pose.striding && run_.history.size() % 2;
    const int tile = hero_tile + (sideways ? 1 : pose.way) + (pose.striding ? 3 : 0);
    const int gone = (255 - pose.presence) / 32;
    const int hop = run_.board.won() && run_.age > walk_ticks ? 5 - std::abs(run_.age / 2 % 10 - 5) : 0;
    const bool sinks = run_.last.fell && run_.age < walk_ticks + return_ticks / 2;
    add_actor(Cell::of(0, tile, mirrored ? flip_horizontal : flip_none), pose.corner, pose.presence,
              hop + (sinks ? -gone / 2 : gone));
  }

  const Run& run_;
  Sprites& sprites_;
  Map map_;
  View view_;
  int ui_;
  int slot_;
  Scene scene_;
};

}  // namespace

Camera camera_of(const Run& run) {
  const Map& map = *run.level->map;
  const Size frame = run.level->world.frame;
  const Scale scale{art_side * ui_scale(frame), map.cell_size.width};
  const Rect area = pixels_of(run.board.bounds, map.cell_size);
  const Point middle = Rect::at({}, map.cell_size).center();
  const Point focus = scale.apply(pose_of(run).corner + middle);
  const Point low = scale.apply(area.origin());
  const Point high = scale.apply(Point{area.right(), area.bottom()});
  const int bar = bar_height(frame);
  const Point origin{follow(focus.x, low.x, high.x, frame.width),
                     follow(focus.y, low.y, high.y, frame.height - bar) - bar};
  return {map.id,
          {origin, scale, ticks_to_ms(run.ticks)},
          center_of_cell(run.board.point(run.board.hero.cell), map.cell_size),
          bar};
}

void draw_board(const Run& run, Canvas& frame, Renderer& renderer) {
  Picture(run, renderer.sprites()).draw(frame, renderer);
}

}  // namespace skerry::steps
