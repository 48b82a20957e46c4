#include "editor/document/entity_edits.hpp"

#include <algorithm>
#include <cmath>
#include <map>

#include "editor/document/layer_edits.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

enum class Hit { none, inside, direct };

/// No part of a shape is further than this from its position, however it is rotated.
double extent_of(const Entity& entity) {
  const auto length = [](Vec2 way) { return std::abs(way.x) + std::abs(way.y); };
  double extent = length(entity.size);
  for (const Vec2 point : entity.points) extent = std::max(extent, length(point));
  return extent;
}

/// A large area is only `inside`, so that it does not hide the small things on it.
Hit hit_test(const Entity& entity, Vec2 at, Size cell_size, double slack) {
  const Vec2 away = at - entity.position;
  if (entity.shape == Shape::point) {
    const bool near = std::abs(away.x) <= std::max(cell_size.width / 2.0, slack) &&
                      std::abs(away.y) <= std::max(cell_size.height / 2.0, slack);
    return near ? Hit::direct : Hit::none;
  }
  if (std::max(std::abs(away.x), std::abs(away.y)) > extent_of(entity) + slack) return Hit::none;
  const std::vector<Vec2> corners = entity_corners(entity);
  const bool closed = entity.shape != Shape::path;
  bool inside = false;
  for (size_t i = 0; i + (closed || corners.size() == 1 ? 0 : 1) < corners.size(); ++i) {
    const Vec2 a = corners[i];
    const Vec2 b = corners[(i + 1) % corners.size()];
    if (distance_to_segment(at, a, b) <= slack) return Hit::direct;
    if ((a.y > at.y) != (b.y > at.y) && at.x < a.x + (at.y - a.y) / (b.y - a.y) * (b.x - a.x))
      inside = !inside;
  }
  return closed && inside ? Hit::inside : Hit::none;
}

void retarget(EntityRef& target, const IdChanges& new_ids, Id map) {
  if (const auto copy = new_ids.find(target.entity); copy != new_ids.end()) target = {map, copy->second};
}

void retarget(Fields& fields, const IdChanges& new_ids, Id map) {
  for (Field& field : fields) {
    if (auto* target = std::get_if<EntityRef>(&field.value)) retarget(*target, new_ids, map);
    if (auto* array = std::get_if<Array>(&field.value)) retarget(array->items, new_ids, map);
    if (auto* record = std::get_if<Record>(&field.value)) retarget(record->members, new_ids, map);
  }
}

/// Sorted, from the layers that `other` does not share.
std::vector<Id> unshared_entity_ids(const Map& map, const Map& other) {
  std::vector<Id> ids;
  for (const auto& layer : map.layers) {
    if (find_by_id(other.layers, layer->id) == layer.get()) continue;
    for (const auto& entity : layer->entities) ids.push_back(entity->id);
  }
  std::sort(ids.begin(), ids.end());
  return ids;
}

/// The maps and entities of `before` that `after` lacks. Unchanged maps and layers are passed over.
std::set<Id> removed_ids(const World& before, const World& after) {
  std::map<Id, const Map*> remaining;
  for (const auto& map : after.maps) remaining[map->id] = map.get();
  const Map none;
  std::set<Id> removed;
  for (const auto& map : before.maps) {
    const Map* now = remaining[map->id];
    if (now == map.get()) continue;
    if (!now) removed.insert(map->id);
    const std::vector<Id> had = unshared_entity_ids(*map, now ? *now : none);
    const std::vector<Id> has = unshared_entity_ids(now ? *now : none, *map);
    std::set_difference(had.begin(), had.end(), has.begin(), has.end(),
                        std::inserter(removed, removed.end()));
  }
  return removed;
}

}  // namespace

double distance_to_segment(Vec2 at, Vec2 from, Vec2 to) {
  const Vec2 along = to - from;
  const Vec2 away = at - from;
  const double length = along.x * along.x + along.y * along.y;
  const double part = length > 0 ? std::clamp((away.x * along.x + away.y * along.y) / length, 0.0, 1.0) : 0;
  return std::hypot(away.x - along.x * part, away.y - along.y * part);
}

Id only_one_of(const World& world, const Map& map, std::string_view type_name) {
  const EntityType* type = find_entity_type(world, type_name);
  Id existing;
  if (!type || !type->unique) return existing;
  for_each_entity(map, [&](const Layer&, const Entity& other) {
    if (other.type == type_name) existing = other.id;
  });
  return existing;
}

Id add_entity(const World& world, Map& map, Id layer, Entity entity) {
  const Id existing = only_one_of(world, map, entity.type);
  if (!existing) return edit_by_id(map.layers, layer)->entities.emplace_back(std::move(entity))->id;
  edit_entities(map, {existing}, [&](Entity& only) {
    only.position = only.position + entity_center(entity) - entity_center(only);
  });
  return existing;
}

void remove_entities(Map& map, const IdSet& ids) {
  const auto chosen = [&](const auto& entity) { return ids.contains(entity->id); };
  for (auto& layer : map.layers) {
    if (std::any_of(layer->entities.begin(), layer->entities.end(), chosen))
      std::erase_if(layer.edit().entities, chosen);
  }
}

void edit_entities(Map& map, const IdSet& ids, const std::function<void(Entity&)>& edit) {
  for (auto& layer : map.layers) {
    for (size_t i = 0; i < layer->entities.size(); ++i) {
      if (ids.contains(layer->entities[i]->id)) edit(layer.edit().entities[i].edit());
    }
  }
}

void move_entities(Map& map, const IdSet& ids, Vec2 by) {
  const auto held = [](double value) {
    return std::clamp<double>(value, -limits::coordinate, limits::coordinate);
  };
  edit_entities(map, ids, [&](Entity& entity) {
    entity.position = {held(entity.position.x + by.x), held(entity.position.y + by.y)};
  });
}

void follow_copies(Entity& entity, const IdChanges& new_ids, Id map) {
  if (new_ids.contains(entity.id)) entity.id = new_ids.at(entity.id);
  retarget(entity.fields, new_ids, map);
  for (Wire& wire : entity.wires) {
    for (Reaction& reaction : wire.then) retarget(reaction.target, new_ids, map);
  }
}

const Entity* entity_at(const Map& map, Vec2 at, double slack) {
  const Entity* found = nullptr;
  Hit best = Hit::inside;
  for (const auto& layer : map.layers) {
    if (layer->entities.empty() || !is_editable(map, *layer)) continue;
    const Vec2 local = at - layer_style(map, *layer).offset;
    for (const auto& entity : layer->entities) {
      const Hit hit = hit_test(*entity, local, map.cell_size, slack);
      if (hit < best) continue;
      best = hit;
      found = entity.get();
    }
  }
  return found;
}

std::vector<Id> entities_in(const Map& map, Vec2 corner, Vec2 opposite) {
  std::vector<Id> found;
  const auto between = [](double value, double a, double b) {
    return value >= std::min(a, b) && value <= std::max(a, b);
  };
  for (const auto& layer : map.layers) {
    if (!is_editable(map, *layer)) continue;
    const Vec2 offset = layer_style(map, *layer).offset;
    for (const auto& entity : layer->entities) {
      const Vec2 middle = entity_center(*entity) + offset;
      if (between(middle.x, corner.x, opposite.x) && between(middle.y, corner.y, opposite.y))
        found.push_back(entity->id);
    }
  }
  return found;
}

const Layer* layer_of(const Map& map, Id entity) {
  for (const auto& layer : map.layers) {
    if (index_of(layer->entities, entity) >= 0) return layer.get();
  }
  return nullptr;
}

std::string describe_entity(const Map& map, const Entity& entity) {
  const Point cell = cell_at(entity_center(entity), map.cell_size);
  const std::string what = !entity.name.empty() ? entity.name : !entity.type.empty() ? entity.type : "entity";
  return cat(what, " at ", cell.x, ", ", cell.y);
}

std::vector<std::string> broken_references(const World& before, const World& after) {
  const std::set<Id> removed = removed_ids(before, after);
  std::vector<std::string> broken;
  if (removed.empty()) return broken;
  for (const auto& map : after.maps) {
    const auto note = [&](const auto& referrer, const Entity* holder) {
      for_each_reference(referrer, [&](EntityRef target) {
        if (!removed.contains(target.map) && !removed.contains(target.entity)) return;
        broken.push_back(
            cat(holder ? cat(describe_entity(*map, *holder), " in ") : "", "\"", map->name, "\""));
      });
    };
    note(map->fields, nullptr);
    for_each_entity(*map, [&](const Layer&, const Entity& entity) {
      if (!entity.fields.empty() || !entity.wires.empty()) note(entity, &entity);
    });
  }
  return broken;
}

}  // namespace skerry
