#include "editor/rules/bricks/level_map.hpp"

#include "editor/rules/bricks/bricks_tools.hpp"

namespace skerry::bricks {
namespace {

/// The built-in tileset has the movable bricks, and then the fixed ones.
Cell tile_of(Brick brick) {
  return Cell::of(0, static_cast<int>(symbols.find(brick.symbol) + (brick.fixed ? symbols.size() : 0)));
}

/// The fewest cells to list, given that the rest follow as they are read.
Array order_of(const std::vector<Brick>& bricks) {
  const auto rest = std::is_sorted_until(bricks.rbegin(), bricks.rend(),
                                         [](const Brick& a, const Brick& b) { return a.home > b.home; });
  Array order;
  for (auto brick = bricks.begin(); brick != rest.base(); ++brick)
    order.items.push_back({"", cell_of_slot(brick->home)});
  return order;
}

Fields fields_of(const Level& level) {
  Fields fields;
  if (level.seed != 0) set_field(fields, "seed", int64_t{level.seed});
  if (!level.shuffled) set_field(fields, "shuffle", false);
  for (int container = 0; container < container_count; ++container) {
    if (level.targets[container] != default_targets[container])
      set_field(fields, target_fields[container], int64_t{level.targets[container]});
  }
  if (!level.text.empty()) set_field(fields, "text", level.text);
  if (Array order = order_of(level.bricks); !order.items.empty())
    set_field(fields, "order", std::move(order));
  return fields;
}

Entity wall_entity(Rect wall, Size cell_size, Id id) {
  const Rect pixels = pixels_of(wall, cell_size);
  return {.id = id,
          .type = std::string(wall_type),
          .shape = Shape::rectangle,
          .position = {1.0 * pixels.x, 1.0 * pixels.y},
          .size = {1.0 * pixels.width, 1.0 * pixels.height}};
}

}  // namespace

Map map_of(const Level& level, Id id, std::string name) {
  Map map{.id = id,
          .name = std::move(name),
          .rules = std::string(rules_name),
          .bounds = board,
          .cell_size = {brick_side, brick_side},
          .background = board_background,
          .song = "abacus"_id,
          .tilesets = {brick_tileset},
          .fields = fields_of(level)};
  Layer bricks = make_layer(map, derived_id(id, "bricks"), "Bricks", LayerKind::tiles);
  for (const Brick& brick : level.bricks) bricks.cells.set(cell_of_slot(brick.home), tile_of(brick));
  Layer walls = make_layer(map, derived_id(id, "walls"), "Walls", LayerKind::entities);
  for (const Rect& wall : level.walls)
    walls.entities.emplace_back(
        wall_entity(wall, map.cell_size, derived_id(id, "wall", std::ssize(walls.entities))));
  map.layers = {std::move(bricks), std::move(walls)};
  return map;
}

std::optional<Point> find_stray(const World& world, const Map& map, bool only_bricks) {
  std::optional<Point> stray;
  for (const auto& layer : map.layers) {
    const Rect used = layer->cells.used_bounds();
    for (int y = used.y; y < used.bottom() && !stray; ++y) {
      layer->cells.for_each_run(y, [&](int x, int length, Cell cell) {
        if (stray || cell.empty()) return;
        const bool is_brick = static_cast<bool>(brick_of(world, map, cell));
        if (is_brick ? !board.contains({x, y}) : !only_bricks) {
          stray = {x, y};
        } else if (is_brick && x + length > board.right()) {
          stray = {board.right(), y};
        }
      });
    }
  }
  return stray;
}

bool is_straight(const Map& map, const Layer& layer, const Entity& wall) {
  const Entity straight = wall_entity(wall_of(map, layer, wall), map.cell_size, {});
  return wall.shape == Shape::rectangle && wall.rotation == 0 && wall.size == straight.size &&
         wall.position + layer_style(map, layer).offset == straight.position;
}

Map new_map(const World& /*world*/, Id id) {
  constexpr std::string_view row = " 1+3  5-5  2+2 ";
  Level level{.seed = 1};
  for (int x = 0; x < board.width; ++x) {
    if (row[x] != ' ') level.bricks.push_back({row[x], false, static_cast<uint8_t>(slot_of({x, 3}))});
  }
  return map_of(level, id, "Level 1");
}

Result<World> starter(const World* library) {
  World world{.title = "Bricks", .library = library};
  Map map = new_map(world, derived_id(brick_tileset, "starter"));
  set_field(map.fields, "text",
            std::string("Drag the bricks until each box adds up to the number above it."));
  append_map(world, std::move(map));
  return world;
}

std::vector<FieldDefinition> fields_of_map() {
  std::vector<FieldDefinition> fields{{"seed", int64_t{0}}, {"shuffle", true}};
  for (int container = 0; container < container_count; ++container)
    fields.push_back({std::string(target_fields[container]), int64_t{default_targets[container]}});
  fields.push_back({"text", std::string()});
  fields.push_back({"order", Point{}, true});
  return fields;
}

}  // namespace skerry::bricks
