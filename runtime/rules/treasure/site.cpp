#include "runtime/rules/treasure/site.hpp"

#include <bit>

#include "runtime/rules/treasure/ground.hpp"
#include "runtime/rules/treasure/units.hpp"
#include "shared/base/text.hpp"
#include "shared/world/behavior_fields.hpp"
#include "shared/world/covered_cells.hpp"
#include "shared/world/limits.hpp"

namespace skerry::treasure {
namespace {

/// How many cells the shapes and the tiles with behaviors of one map may cover.
constexpr size_t most_pegs = size_t{1} << 18;
/// A tile with only these needs no thing of its own, so a map can have any number.
constexpr unsigned plain_tile = bit_of(Behavior::solid) | bit_of(Behavior::hazard);

struct RoleName {
  std::string_view name;
  Role role;
};
constexpr std::array<RoleName, 4> roles{
    {{"bone", Role::bone}, {"treasure", Role::treasure}, {"boat", Role::boat}, {"helper", Role::helper}}};

unsigned bits_of(const std::vector<Behavior>& behaviors) {
  unsigned bits = 0;
  for (const Behavior behavior : behaviors) bits |= bit_of(behavior);
  return bits;
}

/// Fills in what the fields say. False if they name an item or a treasure that does not exist.
bool read_settings(const World& world, Thing& thing) {
  const Entity& entity = *thing.entity;
  const auto field = [&](std::string_view name) { return entity_field(world, entity, name); };
  const auto setting = [&](Behavior behavior, std::string_view name) {
    if (const Value* own = field(name)) return *own;
    const std::vector<FieldDefinition> defaults = behavior_fields(behavior);
    return defaults[*find_named(defaults, name)].initial;
  };
  const auto number = [&](Behavior behavior, std::string_view name, int most) {
    const Value value = setting(behavior, name);
    return std::clamp(number_of(&value), 1, most);
  };
  if (thing.moves()) {
    thing.behaviors &= ~(bit_of(Behavior::door) | bit_of(Behavior::teleport));
    thing.step = number(Behavior::chase, "speed", 20) * static_cast<int>(unit) / ticks_per_second;
    thing.range = number(Behavior::chase, "range", 1000);
  }
  if (thing.has(Behavior::pushable)) thing.behaviors |= bit_of(Behavior::solid);
  thing.count = std::clamp(number_of(field("count")), 1, Inventory::most);
  thing.starts_open = thing.targeted && number_of(field("starts_open"));
  thing.barred = thing.has(Behavior::door) || (thing.role == Role::boat && number_of(field("locked"))) ||
                 (thing.has(Behavior::teleport) && number_of(field("sealed")));
  if (thing.role == Role::treasure) {
    thing.variety = find_named(bonuses, text_of(field("kind"))).value_or(-1);
    if (thing.variety < 0) return false;
  }
  if (thing.has(Behavior::pickup)) {
    const std::string_view name = text_of(field("item"));
    thing.item = find_item(world, name.empty() ? entity.type : name);
    if (thing.item == Item::none || thing.item == Item::bone) return false;
  }
  if (!thing.has(Behavior::door) && !thing.has(Behavior::goal)) return true;
  const Value needs = setting(thing.has(Behavior::door) ? Behavior::door : Behavior::goal, "needs");
  thing.needs = find_item(world, text_of(&needs));
  thing.keeps_item = number_of(field("keeps_item")) || thing.needs == Item::bone || !is_used_up(thing.needs);
  return thing.needs != Item::none || text_of(&needs).empty();
}

void read_path(const World& world, const Map& map, Vec2 offset, Thing& thing) {
  const Entity& entity = *thing.entity;
  if (entity.shape == Shape::path || entity.shape == Shape::polygon) {
    for (const Vec2 corner : entity_corners(entity))
      thing.path.push_back(cell_at(corner + offset, map.cell_size));
    if (thing.path.empty()) return;
    thing.cell = thing.path.front();
    if (entity.shape == Shape::polygon) thing.path.push_back(thing.cell);
    return;
  }
  const Value* path = entity_field(world, entity, "path");
  // Imports call it what they like.
  for (const Field& field : entity.fields) {
    if (!path && std::holds_alternative<Array>(field.value)) path = &field.value;
  }
  const auto* stops = std::get_if<Array>(path);
  for (size_t i = 0; stops && i < stops->items.size(); ++i) {
    const auto* cell = std::get_if<Point>(&stops->items[i].value);
    if (cell && map.bounds.grown(limits::map_side).contains(*cell)) thing.path.push_back(*cell);
  }
  if (!thing.path.empty()) thing.path.insert(thing.path.begin(), thing.cell);
}

}  // namespace

Site::Site(const World& world, Shared<Map> source, const IdIndex& targets)
    : map(std::move(source)), meanings(world, *map) {
  dark = number_of(find_field(map->fields, "dark")) != 0;
  side_view = number_of(find_field(map->fields, "side_view")) != 0;
  for (int layer = 0; layer < static_cast<int>(map->layers.size()); ++layer)
    add_entities(world, layer, targets);
  add_tiles(world);
  buckets_.assign(std::bit_ceil(pegs.size() * 2 + 1), -1);
  for (int i = static_cast<int>(pegs.size()) - 1; i >= 0; --i)
    pegs[i].next = std::exchange(buckets_[bucket_of(pegs[i].cell)], i);
}

void Site::add(Thing thing) {
  const auto index = static_cast<int>(things.size());
  if (thing.role == Role::treasure) treasures.push_back(index);
  bones += thing.role == Role::bone;
  solid_movers = solid_movers || (thing.moves() && thing.has(Behavior::solid));
  thing.moves() ? movers.push_back(index) : pegs.push_back({thing.cell, index});
  things.push_back(std::move(thing));
}

/// Gives the last thing every cell whose middle its shape covers.
void Site::cover_shape(Vec2 offset) {
  Thing& thing = things.back();
  const size_t before = pegs.size();
  bool fits = true;
  for_each_covered_run(*thing.entity, offset, map->cell_size, map->bounds, [&](Point first, int length) {
    fits = fits && pegs.size() + length <= most_pegs;
    for (Point cell = first; fits && cell.x < first.x + length; ++cell.x) {
      if (cell != thing.cell) pegs.push_back({cell, static_cast<int>(things.size()) - 1});
    }
  });
  if (!fits) misfits.push_back({thing.entity->id, thing.cell, true});
  thing.wide = pegs.size() > before;
}

void Site::add_entities(const World& world, int layer_index, const IdIndex& targets) {
  const Shared<Layer> layer = map->layers[layer_index];
  const LayerStyle style = layer_style(*map, *layer);
  for (size_t i = 0; i < layer->entities.size(); ++i) {
    const Shared<Entity>& entity = layer->entities[i];
    const EntityType* type = find_entity_type(world, entity->type);
    const std::optional<int> role = find_named(roles, entity->type);
    Thing thing{.entity = entity,
                .role = role ? roles[*role].role : Role::other,
                .behaviors = type ? bits_of(type->behaviors) : 0,
                .cell = cell_of(*map, style.offset, *entity),
                .shown = entity->visible && style.visible && !style.guide && entity->type != "hero"};
    thing.targeted = targets.contains(entity->id) && (!role || thing.role == Role::helper);
    const bool is_hero = entity->type == "hero" && !hero;
    if (is_hero) {
      hero = entity;
      hero_cell = thing.cell;
      actor_layer = layer->id;
    }
    const bool acts = role || thing.behaviors || thing.targeted || !entity->wires.empty();
    const bool decorates = thing.shown && entity->tile.empty() && type && type->sprite_sheet;
    if (!acts && !decorates && !is_hero) continue;
    if (!read_settings(world, thing)) {
      misfits.push_back({entity->id, thing.cell});
      // A door that nothing opens still bars the way.
      if (!thing.has(Behavior::door)) continue;
      thing.needs = Item::never;
    }
    if (thing.has(Behavior::patrol)) read_path(world, *map, style.offset, thing);
    if (entity->type == "exit" && !exit) exit = thing.cell;
    if (!actor_layer) actor_layer = layer->id;
    const bool spreads = acts && !role && !thing.moves() && entity->shape != Shape::point;
    if (acts || decorates) add(std::move(thing));
    if (spreads) cover_shape(style.offset);
    // The rules draw it, or keep it buried; the renderer must not show its tile as well.
    if (!entity->tile.empty()) map.edit().layers[layer_index].edit().entities[i].edit().visible = false;
  }
}

void Site::add_tiles(const World& world) {
  const auto lively = [](const TileKind* kind) { return kind && (bits_of(kind->behaviors) & ~plain_tile); };
  const std::vector<const TileKind*> all = all_tile_kinds(world);
  deadly_tiles = std::any_of(all.begin(), all.end(), is_deadly);
  if (std::none_of(all.begin(), all.end(), lively)) return;
  const Shared<Map> painted = map;
  const Rect bounds = painted->bounds;
  std::vector<const TileKind*> row(bounds.width);
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    meanings.read_row(*painted, {bounds.x, y}, row);
    for (Point cell{bounds.x, y}; cell.x < bounds.right(); ++cell.x) {
      const TileKind* kind = row[cell.x - bounds.x];
      if (!lively(kind)) continue;
      if (things.size() + misfits.size() >= most_pegs) return misfits.push_back({{}, cell, true});
      const Meanings::Source source = meanings.at(*painted, cell);
      const Layer& layer = *painted->layers[source.layer];
      const LayerStyle style = layer_style(*painted, layer);
      Thing thing{.entity = Entity{.id = derived_id(layer.id, "cell", int64_t{cell.y} * 65536 + cell.x),
                                   .type = kind->name,
                                   .tile = layer.cells.get(source.cell),
                                   .fields = kind->fields},
                  .behaviors = bits_of(kind->behaviors) | (kind->solid ? bit_of(Behavior::solid) : 0),
                  .cell = cell};
      if (!read_settings(world, thing)) {
        misfits.push_back({{}, cell});
        continue;
      }
      // What can leave its cell is lifted out of the map, and drawn as a thing.
      const bool lifted = thing.moves() || thing.has(Behavior::pickup) || thing.has(Behavior::door);
      thing.shown = lifted && style.visible && !style.guide;
      if (lifted) lift_cell(world, map, source);
      add(std::move(thing));
    }
  }
}

std::optional<Place> Site::beyond(Point cell) const {
  for (const Edge& edge : edges) {
    if (edge.cells.contains(cell)) return Place{edge.site, cell + edge.shift};
  }
  return std::nullopt;
}

Item find_item(const World& world, std::string_view name) {
  const std::string wanted = lower_case(name);
  for (size_t i = 0; i < world.items.size(); ++i) {
    const std::string& own = world.items[i].name;
    if (own.size() == wanted.size() && lower_case(own) == wanted)
      return static_cast<Item>(first_own_item + i);
  }
  if (wanted == "bone") return Item::bone;
  const std::optional<int> built_in = find_named(items, wanted);
  return built_in ? static_cast<Item>(*built_in) : Item::none;
}

const ItemType* own_item(const World& world, Item item) {
  const int index = static_cast<int>(item) - first_own_item;
  return index >= 0 ? &world.items[index] : nullptr;
}

std::string item_label(const World& world, Item item) {
  if (const ItemType* own = own_item(world, item)) return own->name;
  return std::string(is_in_table(item) ? facts(item).label : item == Item::bone ? "Bone" : "Something");
}

bool is_wired_for(const Thing& thing, Trigger trigger) {
  const std::vector<Wire>& wires = thing.entity->wires;
  return std::any_of(wires.begin(), wires.end(), [&](const Wire& wire) { return wire.when == trigger; });
}

bool is_deadly(const TileKind* kind) { return kind && bits_of(kind->behaviors) & bit_of(Behavior::hazard); }

}  // namespace skerry::treasure
