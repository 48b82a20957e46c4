// Carries out what a survey says.

#include <map>
#include <set>

#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/paint.hpp"
#include "editor/document/play/behavior_edits.hpp"
#include "editor/formats/meaning/ground.hpp"
#include "editor/formats/meaning/survey.hpp"
#include "editor/formats/tiled/marks.hpp"
#include "editor/io/failure.hpp"
#include "runtime/game/play.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

void give_kinds(World& world, const Survey& survey) {
  for (const Survey::UsedTile& used : survey.tiles) {
    const Tileset* tileset = find_tileset(world, used.tile.tileset);
    const Tile* tile = tileset ? find_tile(*tileset, used.tile.tile) : nullptr;
    if (tileset && used.kind != (tile ? tile->kind : ""))
      edit_tile(*edit_tileset(world, used.tile.tileset), used.tile.tile).kind = used.kind;
  }
}

void give_behavior(World& world, const Survey::Group& group) {
  if (group.role == group.role_before ||
      (group.role.kind != Role::behavior && group.role_before.kind != Role::behavior))
    return;
  constexpr auto all = names(schema::Of<Behavior>{});
  for (size_t index = 0; index < all.size(); ++index) {
    set_type_behavior(world, group.called, static_cast<Behavior>(index),
                      group.role.kind == Role::behavior && group.role.name == all[index]);
  }
}

/// The survey's choices by name, which are the same for all its maps.
struct Choices {
  std::map<std::string, Role> roles;
  std::map<std::string, std::string> layer_kinds;

  explicit Choices(const Survey& survey) {
    for (const Survey::Group& group : survey.groups) roles[group.called] = group.role;
    for (const Survey::TileLayer& layer : survey.layers) layer_kinds[layer.name] = layer.kind;
  }

  Role role_for(const std::string& called) const {
    const auto found = roles.find(called);
    return found == roles.end() ? Role{} : found->second;
  }
};

/// One map's part of the work.
class Giver {
 public:
  Giver(World& world, const Survey& survey, const Choices& choices, Id map, Id salt)
      : world_(world),
        survey_(survey),
        choices_(choices),
        id_(map),
        index_(index_of(world.maps, map)),
        salt_(derived_id(salt, map.text())) {}

  void give(const Entity& hero) {
    map().rules = survey_.rules;
    if (!map().song) map().song = island::play_song;
    if (survey_.side_view || find_field(map().fields, "side_view"))
      set_field(map().fields, "side_view", survey_.side_view);
    give_layer_kinds();
    choose_hero(hero);
    // Solid goes last, so that a pier's railing wins over the water under it.
    for (const char* kind : {"water", "solid"}) make_areas(kind);
    give_types();
  }

  void add_hero() {
    const Point cell = place_for_hero(world_, map(), survey_.side_view || survey_.rules == "platform");
    Layer layer =
        make_layer(map(), derived_id(salt_, "layer"), unused_layer_name(map(), "Hero"), LayerKind::entities);
    layer.entities.emplace_back(Entity{
        .id = derived_id(salt_, "hero"), .type = "hero", .position = center_of_cell(cell, map().cell_size)});
    must(add_layer(world_, id_, std::move(layer), {}));
  }

 private:
  Map& map() { return world_.maps[index_].edit(); }

  void give_layer_kinds() {
    for (Shared<Layer>& layer : map().layers) {
      const auto chosen = choices_.layer_kinds.find(layer->name);
      if (layer->kind != LayerKind::tiles || chosen == choices_.layer_kinds.end()) continue;
      if (layer->tile_kind != chosen->second) layer.edit().tile_kind = chosen->second;
    }
  }

  /// The chosen object or, in the other maps, the first that is called the same.
  void choose_hero(const Entity& model) {
    if (!model.id || only_one_of(world_, map(), "hero")) return;
    Id found = find_entity(map(), model.id) ? model.id : Id{};
    for_each_entity(map(), [&](const Layer&, const Entity& entity) {
      const bool alike =
          entity.type == model.type && entity.name == model.name && !(model.type + model.name).empty();
      if (!found && alike) found = entity.id;
    });
    edit_entities(map(), {found}, [](Entity& entity) { tiled::play_as(entity, "hero"); });
  }

  /// Every rule set knows solid cells, so the shapes become a layer of those, made anew each time.
  void make_areas(const std::string& kind) {
    const auto old = std::find_if(map().layers.begin(), map().layers.end(), [&](const auto& layer) {
      return find_field(layer->fields, areas_field) && layer->tile_kind == kind;
    });
    Layer layer = old != map().layers.end() ? **old
                                            : Layer{.id = derived_id(salt_, kind),
                                                    .name = unused_layer_name(map(), cat("Areas: ", kind)),
                                                    .guide = true,
                                                    .opacity = kind == "water" ? 0.5 : 1,
                                                    .tile_kind = kind};
    if (old != map().layers.end()) remove_layer(map(), layer.id);
    layer.cells = Grid(layer_bounds(map(), layer));
    std::set<std::string> groups;
    Cell cell;
    for_each_entity(map(), [&](const Layer& holder, const Entity& entity) {
      const std::string called = group_of(holder, entity);
      if (choices_.role_for(called) != Role{Role::area, kind}) return;
      if (cell.empty())
        cell = Cell::of(must(claim_slots(map(), {island::tileset}, {Cell::of(0, 0)})).front(),
                        kind == "water" ? island::water : island::barrier);
      groups.insert(called);
      fill_under(layer.cells, layer_cell_size(map(), layer), entity, layer_style(map(), holder).offset, cell);
    });
    if (groups.empty()) return;
    std::string lines;
    for (const std::string& called : groups) lines += cat(lines.empty() ? "" : "\n", called);
    set_field(layer.fields, areas_field, lines);
    must(add_layer(world_, id_, std::move(layer), {}));
  }

  void give_types() {
    for (Shared<Layer>& layer : map().layers) {
      for (size_t i = 0; i < layer->entities.size(); ++i) {
        const std::string called = group_of(*layer, *layer->entities[i]);
        const Role role = choices_.role_for(called);
        const std::string& type = role.kind == Role::type ? role.name : called;
        if ((role.kind == Role::type || role.kind == Role::behavior) && layer->entities[i]->type != type)
          tiled::play_as(layer.edit().entities[i].edit(), type);
      }
    }
  }

  World& world_;
  const Survey& survey_;
  const Choices& choices_;
  Id id_;
  int index_;
  Id salt_;
};

}  // namespace

Status give_meaning(World& world, const Survey& survey, Id salt) {
  return guarded("", [&] {
    must(find_rule_set(survey.rules));
    const Map* first = find_by_id(world.maps, survey.maps.front());
    if (!first) fail("", "the map is no longer in the world");
    const Entity* chosen = find_entity(*first, survey.hero);
    const Entity hero = chosen ? *chosen : Entity{};
    const Choices choices(survey);
    World changed = world;
    give_kinds(changed, survey);
    for (const Survey::Group& group : survey.groups) give_behavior(changed, group);
    for (const Id id : survey.maps) {
      if (find_by_id(changed.maps, id)) Giver(changed, survey, choices, id, salt).give(hero);
    }
    if (!survey.has_hero && !chosen && survey.add_hero)
      Giver(changed, survey, choices, first->id, salt).add_hero();
    world = std::move(changed);
    return Done{};
  });
}

}  // namespace skerry
