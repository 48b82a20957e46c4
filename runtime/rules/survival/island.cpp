#include "runtime/rules/survival/island.hpp"

#include "shared/base/sort.hpp"

namespace skerry::survival {
namespace {

bool comes_before(Point a, Point b) { return a.y != b.y ? a.y < b.y : a.x < b.x; }

Condition condition_of(const Island& island, const Entity& entity, Role role) {
  const auto flag = [&](std::string_view name) {
    const bool* set = std::get_if<bool>(entity_field(island.world, entity, name));
    return set && *set;
  };
  if (role == Role::ranger || role == Role::ruin) return {island.stock_of(entity)};
  if (role == Role::hut) return {.done = flag("unlocked"), .computer = flag("repaired")};
  return {.done = flag(role == Role::portal ? "closed" : "repaired")};
}

bool sets_contents(const Entity& entity) {
  return std::any_of(item_fields.begin(), item_fields.end(),
                     [&](std::string_view name) { return find_field(entity.fields, name) != nullptr; });
}

void stock_ruins(Island& island) {
  int huts = 0;
  std::vector<Place*> ruins;
  for (Place& place : island.places) {
    huts += place.role == Role::hut;
    if (place.role == Role::ruin) ruins.push_back(&place);
  }
  const std::vector<Fields> contents =
      share_supplies(island.map.bounds.size(), huts, static_cast<int>(ruins.size()), 100, island.luck());
  for (size_t i = 0; i < ruins.size(); ++i)
    ruins[i]->initial.stock = island.stock_of({.type = "ruin"}, contents[i]);
}

/// The cell's number, counted row by row.
int cell_number(Rect bounds, Point cell) { return (cell.y - bounds.y) * bounds.width + cell.x - bounds.x; }

void list_open_cells(Island& island) {
  const Rect bounds = island.map.bounds;
  // Pattern rules can make a cell far slower to read.
  const int longest_side = island.world.pattern_sets.empty() ? 1024 : 256;
  if (bounds.area() > int64_t{longest_side} * longest_side) return;
  std::vector<uint8_t>& cells = island.open_cells;
  cells.resize(static_cast<size_t>(bounds.area()));
  for (int y = bounds.y; y < bounds.bottom(); ++y)
    island.read_firm_row(y, cells.data() + cell_number(bounds, {bounds.x, y}));
  for (const Place& place : island.places) {
    if (place.role != Role::ranger) cells[cell_number(bounds, place.cell)] = 0;
  }
}

}  // namespace

int item_count(const Stock& stock) {
  int total = 0;
  for (const int count : stock) total += count;
  return total;
}

Island::Island(World whole, Id map_id)
    : world(std::move(whole)), map(*find_by_id(world.maps, map_id)), meanings(world, map) {
  std::vector<Place> found;
  // The top half holds the cell and the bottom half the index, so that the first on a cell sorts first.
  std::vector<uint64_t> order;
  bool has_contents = false;
  for (const auto& layer : map.layers) {
    const Vec2 offset = layer_style(map, *layer).offset;
    for (const auto& entity : layer->entities) {
      const Point cell = cell_of(map, offset, *entity);
      // A map that was a treasure hunt, or was imported, may have a hero and a boat in place of ours.
      if (entity->type == hero_type ? !start || survivor.type != hero_type
                                    : entity->type == "hero" && !start) {
        survivor = *entity;
        start = cell;
        actor_layer = layer->id;
      }
      const auto type = std::find(role_types.begin(), role_types.end(),
                                  entity->type == "boat" ? role_types[0] : std::string_view(entity->type));
      if (type == role_types.end()) continue;
      const auto role = static_cast<Role>(type - role_types.begin());
      has_contents = has_contents || (role == Role::ruin && sets_contents(*entity));
      const bool inside = map.bounds.contains(cell);
      if (inside) order.push_back(static_cast<uint64_t>(cell_number(map.bounds, cell)) << 32 | found.size());
      (inside ? found : ignored).push_back({role, cell, entity->id, condition_of(*this, *entity, role)});
    }
  }
  sort_list(order);
  for (const uint64_t rank : order) {
    const Place& place = found[static_cast<uint32_t>(rank)];
    (!places.empty() && places.back().cell == place.cell ? ignored : places).push_back(place);
  }
  survivor.type = hero_type;
  if (!has_contents) stock_ruins(*this);
  list_open_cells(*this);
}

int Island::place_at(Point cell) const {
  const auto found = std::partition_point(places.begin(), places.end(),
                                          [&](const Place& place) { return comes_before(place.cell, cell); });
  return found != places.end() && found->cell == cell ? static_cast<int>(found - places.begin()) : -1;
}

void Island::read_firm_row(int y, uint8_t* out) const {
  std::vector<const TileKind*> kinds(map.bounds.width);
  meanings.read_row(map, {map.bounds.x, y}, kinds);
  for (const TileKind* kind : kinds) *out++ = is_firm(kind);
}

bool Island::open(Point cell) const {
  if (!map.bounds.contains(cell)) return false;
  if (!open_cells.empty()) return open_cells[cell_number(map.bounds, cell)] != 0;
  if (!is_firm(meanings.at(map, cell).kind)) return false;
  const int place = place_at(cell);
  return place < 0 || places[place].role == Role::ranger;
}

std::optional<Point> Island::nearest_open(Point cell) const {
  constexpr int reach = 8;
  if (!map.bounds.grown(reach).contains(cell)) return std::nullopt;
  std::optional<Point> best;
  for (int y = -reach; y <= reach; ++y) {
    for (int x = -reach; x <= reach; ++x) {
      const Point at = cell + Point{x, y};
      if ((!best || squared_distance(at, cell) < squared_distance(*best, cell)) && open(at)) best = at;
    }
  }
  return best;
}

int Island::sector_of(Point cell) const {
  const Size grid = sectors();
  const Point at = cell - map.bounds.origin();
  return at.y * grid.height / map.bounds.height * grid.width + at.x * grid.width / map.bounds.width;
}

Rect sector_cells(Rect bounds, int sector) {
  const Size grid = sector_grid(bounds.size());
  const auto left = [&](int column) { return bounds.x + ceil_div(column * bounds.width, grid.width); };
  const auto top = [&](int row) { return bounds.y + ceil_div(row * bounds.height, grid.height); };
  const Point at{sector % grid.width, sector / grid.width};
  return Rect::from_edges(left(at.x), top(at.y), left(at.x + 1), top(at.y + 1));
}

Stock Island::stock_of(const Entity& entity, const Fields& overrides) const {
  Stock stock{};
  for (size_t item = 0; item < stock.size(); ++item) {
    const Value* value = find_field(overrides, item_fields[item]);
    stock[item] = std::clamp(number_of(value ? value : entity_field(world, entity, item_fields[item])), 0,
                             most_of_an_item);
  }
  return stock;
}

}  // namespace skerry::survival
