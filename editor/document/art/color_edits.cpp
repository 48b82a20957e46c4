#include "editor/document/art/color_edits.hpp"

#include <algorithm>
#include <numeric>
#include <set>

#include "editor/document/art/tile_edits.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/colors.hpp"

namespace skerry {
namespace {

std::set<Id> sets_shown_with(const Tileset& tileset) {
  std::set<Id> sets{tileset.color_set};
  for (const Tile& tile : tileset.tiles) sets.insert(tile.color_sets.begin(), tile.color_sets.end());
  sets.erase(Id{});
  return sets;
}

/// The sets and tilesets in which an index has to mean the same as in one set.
struct Ties {
  std::set<Id> sets;
  std::set<Id> tilesets;
};

Ties ties_of(const World& world, Id id) {
  Ties ties{{id}, {}};
  const auto tie = [&](const std::set<Id>& group) {
    const bool touches =
        std::any_of(group.begin(), group.end(), [&](Id set) { return ties.sets.contains(set); });
    if (touches) ties.sets.insert(group.begin(), group.end());
    return touches;
  };
  for (size_t known = 0; std::exchange(known, ties.sets.size()) != ties.sets.size();) {
    for (const ColorSet* set : all_color_sets(world)) tie({set->id, family_of(*set)});
    for (const Tileset* tileset : all_tilesets(world)) {
      if (tie(sets_shown_with(*tileset))) ties.tilesets.insert(tileset->id);
    }
  }
  return ties;
}

/// Gives everything tied to the set the order of colors that `change` makes of a list of `length` or more.
/// A color that it leaves out is replaced by the one at `heir`.
template <class Change>
void rearrange(World& world, Id id, size_t length, const Change& change, size_t heir = 0) {
  std::vector<uint8_t> order(max_set_colors);
  std::iota(order.begin(), order.end(), 1);
  change(order);
  std::array<uint8_t, 256> renumbered{};
  std::fill(renumbered.begin() + 1, renumbered.end(), static_cast<uint8_t>(heir + 1));
  for (size_t i = 0; i < order.size(); ++i) renumbered[order[i]] = static_cast<uint8_t>(i + 1);

  const std::vector<Color> own = find_color_set(world, id)->colors;
  const auto change_colors = [&](std::vector<Color>& colors) {
    while (colors.size() < length) colors.push_back(own[colors.size()]);
    change(colors);
  };
  const auto change_art = [&](Art& art) {
    if (!art.palette.empty()) change_colors(art.palette);
    if (!art.image || !art.image->indexed()) return;
    for (uint8_t& index : art.image.edit().indices) index = renumbered[index];
  };
  const Ties ties = ties_of(world, id);
  for (const Id set_id : ties.sets) {
    if (ColorSet* set = edit_color_set(world, set_id)) change_colors(set->colors);
  }
  for (const Id tileset_id : ties.tilesets) {
    Tileset& tileset = *edit_tileset(world, tileset_id);
    change_art(tileset.sheet);
    for (Tile& tile : tileset.tiles) change_art(tile.art);
  }
  for (auto& map : world.maps) {
    for (size_t i = 0; ties.sets.contains(map->color_set) && i < map->layers.size(); ++i) {
      if (map->layers[i]->picture.image) change_art(map.edit().layers[i].edit().picture);
    }
  }
}

bool is_built_in_set(const World& world, Id id) {
  return world.library && find_color_set(*world.library, id);
}

}  // namespace

void add_color_set(World& world, ColorSet set) {
  const std::vector<const ColorSet*> sets = all_color_sets(world);
  set.name = unused_name(set.name, [&](const std::string& name) { return has_name(sets, name); });
  world.color_sets.emplace_back(std::move(set));
}

ColorSet variation_of(const ColorSet& set, Id id) { return {id, set.name, set.colors, family_of(set)}; }

Status delete_color_set(World& world, Id id) {
  const bool stays = is_built_in_set(world, id);
  for (const Tileset* tileset : all_tilesets(world)) {
    if (!stays && sets_shown_with(*tileset).contains(id))
      return failure(
          cat("the tileset \"", tileset->name, "\" is drawn with this color set: give it another first"));
  }
  std::erase_if(world.color_sets, [&](const auto& set) { return set->id == id; });
  if (stays) return Done{};
  for (auto& set : world.color_sets) {
    if (set->base == id) set.edit().base = {};
  }
  for (auto& map : world.maps) {
    if (map->color_set == id) map.edit().color_set = {};
  }
  return Done{};
}

void move_color_set(World& world, Id id, bool down) {
  const int from = index_of(world.color_sets, id);
  const int step = down ? 1 : -1;
  for (int to = from + step; from >= 0 && to >= 0 && to < std::ssize(world.color_sets); to += step) {
    if (!is_built_in_set(world, world.color_sets[to]->id))
      return std::swap(world.color_sets[from], world.color_sets[to]);
  }
}

std::vector<std::string> color_set_uses(const World& world, Id id) {
  std::vector<std::string> uses;
  for (const Tileset* tileset : all_tilesets(world)) {
    if (tileset->color_set == id) uses.push_back("Tileset " + tileset->name);
    for (const Tile& tile : tileset->tiles) {
      if (!tile.part && std::count(tile.color_sets.begin(), tile.color_sets.end(), id))
        uses.push_back(cat("Tile ", tile_name(*tileset, tile.id), " of ", tileset->name));
    }
  }
  for (const auto& map : world.maps) {
    if (map->color_set == id) uses.push_back("The look of " + map->name);
    std::set<std::string_view> types;
    for_each_entity(*map, [&](const Layer&, const Entity& entity) {
      if (entity_colors(world, entity) == id && types.insert(entity.type).second)
        uses.push_back(cat("The ", entity.type, " on ", map->name));
    });
  }
  for (const ColorSet* set : all_color_sets(world)) {
    if (set->base == id) uses.push_back("Its variation " + set->name);
  }
  return uses;
}

Status add_colors(World& world, Id id, std::span<const Color> colors) {
  ColorSet grown = *find_color_set(world, id);
  grown.colors.insert(grown.colors.end(), colors.begin(), colors.end());
  if (grown.colors.size() > max_set_colors)
    return failure(cat("a color set has at most ", max_set_colors, " colors"));
  const World before = world;
  for (const ColorSet* set : all_color_sets(before)) {
    if (family_of(*set) != family_of(grown)) continue;
    // A look takes the new color as it would have shown it.
    const Recoloring look(before, set->id != id && !grown.base ? set->id : Id{});
    for (size_t i = set->colors.size(); i < grown.colors.size(); ++i)
      edit_color_set(world, set->id)->colors.push_back(look(grown.colors[i]));
  }
  return Done{};
}

void move_color(World& world, Id id, size_t from, size_t to) {
  if (from == to) return;
  rearrange(world, id, std::max(from, to) + 1, [&](auto& list) {
    const auto moved = list[from];
    list.erase(list.begin() + from);
    list.insert(list.begin() + to, moved);
  });
}

Status remove_color(World& world, Id id, size_t position) {
  std::vector<Color> rest = find_color_set(world, id)->colors;
  if (rest.size() < 2) return failure("a color set keeps at least one color");
  const Color gone = rest[position];
  const auto remove = [&](auto& list) { list.erase(list.begin() + position); };
  remove(rest);
  const size_t heir = nearest_color(rest, gone);
  rearrange(world, id, rest.size() + 1, remove, heir);
  return Done{};
}

std::vector<Color> ramp(Color from, Color to, size_t count) {
  std::vector<Color> steps;
  for (size_t step = 1; step <= count; ++step) {
    const auto level = [&](size_t a, size_t b) {
      return static_cast<uint8_t>((a * (count + 1 - step) + b * step + (count + 1) / 2) / (count + 1));
    };
    steps.push_back({level(from.r, to.r), level(from.g, to.g), level(from.b, to.b), level(from.a, to.a)});
  }
  return steps;
}

}  // namespace skerry
