#include "runtime/rules/bricks/level.hpp"

namespace skerry::bricks {
namespace {

/// Those that the field "order" lists come first, and the rest as they are read.
std::vector<Brick> in_order(Layout layout, const Array* order) {
  std::vector<Brick> bricks;
  const auto take = [&](int slot) {
    if (layout[slot]) bricks.push_back(std::exchange(layout[slot], {}));
  };
  for (size_t i = 0; order && i < order->items.size(); ++i) {
    const auto* cell = std::get_if<Point>(&order->items[i].value);
    if (cell && board.contains(*cell)) take(slot_of(*cell));
  }
  for (int slot = 0; slot < slot_count; ++slot) take(slot);
  return bricks;
}

/// As `Areas::walls` has them.
uint8_t walled_sides(Rect wall, Point cell) {
  const auto across = [&](int y) {
    return cell.x >= wall.x && cell.x < wall.right() && (y == wall.y || y == wall.bottom());
  };
  const auto down = [&](int x) {
    return cell.y >= wall.y && cell.y < wall.bottom() && (x == wall.x || x == wall.right());
  };
  return across(cell.y) | down(cell.x + 1) << 1 | across(cell.y + 1) << 2 | down(cell.x) << 3;
}

void flood(Areas& areas, Point cell) {
  if (!board.contains(cell) || areas.of[slot_of(cell)]) return;
  areas.of[slot_of(cell)] = static_cast<uint8_t>(areas.count);
  for (size_t side = 0; side < four_sides.size(); ++side) {
    if (!(areas.walls[slot_of(cell)] >> side & 1)) flood(areas, cell + four_sides[side]);
  }
}

}  // namespace

Layout Level::stored() const {
  Layout layout;
  for (const Brick& brick : bricks) layout[brick.home] = brick;
  return layout;
}

Brick brick_of(const World& world, const Map& map, Cell cell) {
  const Tileset* tileset = cell.empty() ? nullptr : find_tileset(world, map.tilesets[cell.slot()]);
  const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr;
  if (!tile || tile->name.empty() || symbols.find(tile->name.back()) == std::string_view::npos) return {};
  const bool fixed = tile->kind == "fixed_brick";
  return fixed || tile->kind == "brick" ? Brick{tile->name.back(), fixed} : Brick{};
}

Cell brick_cell(const World& world, const Map& map, Point at) {
  Cell found;
  for (const auto& layer : map.layers) {
    if (brick_of(world, map, layer->cells.get(at))) found = layer->cells.get(at);
  }
  return found;
}

Rect wall_of(const Map& map, const Layer& layer, const Entity& wall) {
  const Vec2 corner = wall.position + layer_style(map, layer).offset +
                      Vec2{map.cell_size.width / 2.0, map.cell_size.height / 2.0};
  const Point from = cell_at(corner, map.cell_size);
  const Point to = cell_at(corner + wall.size, map.cell_size);
  return Rect::from_edges(from.x, from.y, to.x, to.y);
}

Level read_level(const World& world, const Map& map) {
  const bool* shuffled = field_as<bool>(map.fields, "shuffle");
  Level level{.seed = number_of(find_field(map.fields, "seed")),
              .shuffled = !shuffled || *shuffled,
              .text = std::string(text_of(find_field(map.fields, "text")))};
  for (int container = 0; container < container_count; ++container) {
    if (const Value* target = find_field(map.fields, target_fields[container]))
      level.targets[container] = number_of(target);
  }
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    if (entity.type == wall_type) level.walls.push_back(wall_of(map, layer, entity));
  });
  Layout layout;
  for (int slot = 0; slot < slot_count; ++slot) {
    layout[slot] = brick_of(world, map, brick_cell(world, map, cell_of_slot(slot)));
    layout[slot].home = static_cast<uint8_t>(slot);
  }
  level.bricks = in_order(layout, field_as<Array>(map.fields, "order"));
  return level;
}

Areas::Areas(const std::vector<Rect>& outlines) {
  for (const Rect& wall : outlines) {
    for (int slot = 0; slot < slot_count; ++slot) walls[slot] |= walled_sides(wall, cell_of_slot(slot));
  }
  for (int x = 0; x < board.width; ++x) {
    for (int y = 0; y < board.height; ++y) {
      count += !of[slot_of({x, y})];
      flood(*this, {x, y});
    }
  }
}

bool Areas::holds_brick(int area, const std::vector<Brick>& bricks) const {
  return std::any_of(bricks.begin(), bricks.end(),
                     [&](const Brick& brick) { return of[brick.home] == area; });
}

}  // namespace skerry::bricks
