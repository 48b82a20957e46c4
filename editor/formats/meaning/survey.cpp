#include "editor/formats/meaning/survey.hpp"

#include <map>
#include <set>

#include "editor/formats/tiled/tiled.hpp"
#include "shared/base/text.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

bool is_area(const Entity& entity) { return entity.shape != Shape::point && entity.tile.empty(); }

std::vector<Id> maps_like(const World& world, const Map& map) {
  std::vector<Id> maps{map.id};
  for (const auto& other : world.maps) {
    const bool shares = std::any_of(other->tilesets.begin(), other->tilesets.end(), [&](Id id) {
      return std::count(map.tilesets.begin(), map.tilesets.end(), id) > 0 &&
             !(world.library && find_tileset(*world.library, id));
    });
    if (shares && other->id != map.id && other->rules == map.rules) maps.push_back(other->id);
  }
  return maps;
}

class Surveyor {
 public:
  Surveyor(const World& world, Survey& survey) : world_(world), survey_(survey) {}

  void add(const Map& map) {
    for (const auto& layer : map.layers) {
      if (const auto* groups = field_as<std::string>(layer->fields, areas_field)) {
        for (const std::string_view called : split(*groups, "\n"))
          areas_[std::string(called)] = layer->tile_kind;
      } else if (layer->kind == LayerKind::tiles) {
        if (layer_names_.insert(layer->name).second)
          survey_.layers.push_back({layer->name, layer->tile_kind});
        count_tiles(map, *layer);
      }
      for (const auto& entity : layer->entities) add(*layer, *entity);
    }
  }

  void finish(const Map& first) {
    const std::vector<int> firsts = first_gids(world_, first);
    for (auto& [key, used] : tiles_) {
      const Tileset* tileset = find_by_id(world_.tilesets, key.first);
      if (!tileset) continue;
      used.tile = {key.first, key.second};
      const auto slot = std::find(first.tilesets.begin(), first.tilesets.end(), tileset->id);
      if (slot != first.tilesets.end()) used.gid = firsts[slot - first.tilesets.begin()] + key.second;
      if (const Tile* tile = find_tile(*tileset, key.second))
        std::tie(used.name, used.kind) = std::tie(tile->name, tile->kind);
      survey_.tiles.push_back(std::move(used));
    }
    std::stable_sort(survey_.tiles.begin(), survey_.tiles.end(), [](const auto& a, const auto& b) {
      return std::pair(!a.guide.empty(), a.count) > std::pair(!b.guide.empty(), b.count);
    });
    for (auto& [called, group] : groups_) {
      group.role = group.role_before = role_of(called);
      survey_.groups.push_back(std::move(group));
    }
  }

 private:
  void count_tiles(const Map& map, const Layer& layer) {
    std::map<Cell, int64_t> counts;
    for (const Cell cell : layer.cells.distinct()) counts[cell] = 0;
    // A sample of the rows is enough to rank the tiles of a large map.
    const Rect bounds = layer.cells.bounds();
    const int step = static_cast<int>(bounds.area() >> 18) + 1;
    for (int y = bounds.y; y < bounds.bottom(); y += step)
      layer.cells.for_each_run(y,
                               [&](int, int length, Cell cell) { counts[cell] += int64_t{length} * step; });
    counts.erase(Cell{});
    for (const auto& [cell, count] : counts) {
      Survey::UsedTile& used = tiles_[{map.tilesets[cell.slot()], cell.tile()}];
      used.count += count;
      if (layer.guide) used.guide = layer.name;
    }
  }

  void add(const Layer& layer, const Entity& entity) {
    const std::string called = group_of(layer, entity);
    if (world_.library && find_entity_type(*world_.library, entity.type)) return;
    Survey::Group& group = groups_.try_emplace(called, Survey::Group{called, layer.name}).first->second;
    ++group.count;
    group.has_areas = group.has_areas || entity.shape != Shape::point;
  }

  Role role_of(const std::string& called) const {
    if (areas_.contains(called)) return {Role::area, areas_.at(called)};
    const EntityType* type = find_entity_type(world_, called);
    if (!type || type->behaviors.empty()) return {};
    return {Role::behavior,
            std::string(names(schema::Of<Behavior>{})[static_cast<size_t>(type->behaviors.front())])};
  }

  const World& world_;
  Survey& survey_;
  std::set<std::string> layer_names_;
  std::map<std::pair<Id, int>, Survey::UsedTile> tiles_;
  std::map<std::string, Survey::Group> groups_;
  std::map<std::string, std::string> areas_;  ///< The tile kind of each group that has been made cells.
};

}  // namespace

std::string group_of(const Layer& layer, const Entity& entity) {
  if (!entity.type.empty()) return entity.type;
  return is_area(entity) || entity.name.empty() ? layer.name : entity.name;
}

std::vector<Role> roles_for(const World& world, const Survey::Group& group, std::string_view rules) {
  std::vector<Role> roles{{}};
  if (group.has_areas) roles.insert(roles.end(), {{Role::area, "solid"}, {Role::area, "water"}});
  if (rules == Map{}.rules) {
    for (const std::string_view name : names(schema::Of<Behavior>{}))
      roles.push_back({Role::behavior, std::string(name)});
  }
  for (const EntityType* type : all_entity_types(world)) {
    const bool built_in = world.library && find_entity_type(*world.library, type->name);
    if (built_in && type->name != "hero" && (type->rules.empty() || type->rules == rules))
      roles.push_back({Role::type, type->name});
  }
  return roles;
}

Survey survey_meanings(const World& world, const Map& map) {
  Survey survey{maps_like(world, map), map.rules};
  const bool* side_view = field_as<bool>(map.fields, "side_view");
  survey.side_view = side_view && *side_view;
  for_each_entity(map, [&](const Layer&, const Entity& entity) { survey.has_hero |= entity.type == "hero"; });
  Surveyor surveyor(world, survey);
  for (const Id id : survey.maps) surveyor.add(*find_by_id(world.maps, id));
  surveyor.finish(map);
  return survey;
}

}  // namespace skerry
