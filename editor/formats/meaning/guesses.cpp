// What other editors' names, properties and collision shapes suggest.

#include <set>

#include "editor/formats/meaning/survey.hpp"
#include "editor/formats/tiled/tile_hints.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

using Words = std::vector<std::string>;
using WordList = std::initializer_list<std::string_view>;

/// In lower case and without a plural's "s": "DeepWater_tiles2" has deep, water and tile.
Words words_of(std::string_view name) {
  std::string spaced;
  for (size_t i = 0; i < name.size(); ++i) {
    const auto lower = [&](size_t at) { return name[at] >= 'a' && name[at] <= 'z'; };
    const bool upper = name[i] >= 'A' && name[i] <= 'Z';
    if (upper && i > 0 && lower(i - 1)) spaced += ' ';
    spaced += upper || lower(i) ? name[i] : ' ';
  }
  spaced = lower_case(spaced);
  Words words;
  for (const std::string_view word : split(spaced))
    words.emplace_back(word.substr(0, word.size() - word.ends_with('s')));
  return words;
}

bool has_any(const Words& words, WordList wanted) {
  return std::find_first_of(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
}

bool says_collision(const Words& words) {
  return has_any(words, {"collision", "collide", "collider", "collidable", "solid", "obstacle", "blocked",
                         "blocking", "blocker", "impassable", "unwalkable"}) &&
         !has_any(words, {"no", "non", "not"});
}

/// Art is often called "wall" and not meant to stop anyone, so where `collisions` have their own place, it is
/// not.
std::string kind_named(std::string_view name, bool collisions = false) {
  const Words words = words_of(name);
  if (says_collision(words)) return "solid";
  if (has_any(words, {"bg", "background", "back", "shadow", "top", "decoration", "deco"})) return "";
  if (has_any(words, {"water", "sea", "ocean", "river", "lake"})) return "water";
  return !collisions && has_any(words, {"wall", "fence"}) ? "solid" : "";
}

std::string kind_of_tile(const World& world, const Survey::UsedTile& used, TileHints& hints,
                         bool collisions) {
  if (!used.guide.empty()) {
    const std::string kind = kind_named(used.name);
    const bool passable = has_any(words_of(used.name), {"ladder", "floor", "empty", "air", "path", "grass"});
    return kind.empty() && !passable && says_collision(words_of(used.guide)) ? "solid" : kind;
  }
  const Tileset& tileset = *find_tileset(world, used.tile.tileset);
  if (const Tile* tile = find_tile(tileset, used.tile.tile)) {
    for (const Field& field : tile->fields) {
      if (field.value == Value(false) && has_any(words_of(field.name), {"walkable", "passable"}))
        return "solid";
      const bool set = field.value == Value(true) || field.value == Value(std::string("true"));
      if (set && !kind_named(field.name).empty()) return kind_named(field.name);
    }
  }
  for (const std::string& name : {used.name, hints.class_of(tileset, used.tile.tile)}) {
    if (find_tile_kind(world, lower_case(name))) return lower_case(name);
    if (std::string kind = kind_named(name, collisions); !kind.empty()) return kind;
  }
  if (std::string kind = kind_named(hints.terrain_of(tileset, used.tile.tile), collisions); !kind.empty())
    return kind;
  constexpr double most_of_it = 0.4;
  return hints.collision_share(tileset, used.tile.tile) >= most_of_it ? "solid" : "";
}

/// Higher is likelier. "Player start" is a hero, and "Go to player's house" is not.
int hero_rank(std::string_view name) {
  const Words words = words_of(name);
  const bool only_these = std::all_of(words.begin(), words.end(), [](const std::string& word) {
    return has_any({word}, {"player", "hero", "start", "starting", "spawn", "point", "position", "the"});
  });
  if (!only_these) return 0;
  return has_any(words, {"player", "hero"}) ? 2 : has_any(words, {"start", "starting", "spawn"}) ? 1 : 0;
}

Id likeliest_hero(const Map& map) {
  std::pair<int, Id> best;
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    const int rank = std::max(hero_rank(entity.type), hero_rank(entity.name));
    if (rank > best.first) best = {rank, entity.id};
  });
  return best.second;
}

bool has_meanings(const Survey& survey) {
  const auto has_kind = [](const auto& part) { return !part.kind.empty(); };
  return std::any_of(survey.tiles.begin(), survey.tiles.end(), has_kind) ||
         std::any_of(survey.layers.begin(), survey.layers.end(), has_kind) ||
         std::any_of(survey.groups.begin(), survey.groups.end(),
                     [](const auto& group) { return group.role != Role{}; });
}

}  // namespace

int guess_meanings(const World& world, Survey& survey) {
  if (survey.has_hero) return 0;
  survey.hero = likeliest_hero(*find_by_id(world.maps, survey.maps.front()));
  int guesses = survey.hero ? 1 : 0;
  if (has_meanings(survey)) return guesses;
  const auto guessed = [&](std::string kind) {
    guesses += kind.empty() ? 0 : 1;
    return kind;
  };
  bool collisions = std::any_of(survey.layers.begin(), survey.layers.end(),
                                [](const auto& layer) { return says_collision(words_of(layer.name)); });
  for (Survey::Group& group : survey.groups) {
    const Words words = words_of(group.called);
    std::string kind = words.size() == 1 || says_collision(words) ? kind_named(group.called) : "";
    if (kind.empty() && says_collision(words_of(group.layer))) kind = "solid";
    if (!group.has_areas || guessed(kind).empty()) continue;
    group.role = {Role::area, kind};
    collisions = collisions || kind == "solid";
  }
  TileHints hints;
  std::set<std::string> meant_by_value;
  for (Survey::UsedTile& used : survey.tiles) {
    used.kind = guessed(kind_of_tile(world, used, hints, collisions));
    if (!used.kind.empty()) meant_by_value.insert(used.guide);
  }
  for (Survey::TileLayer& layer : survey.layers) {
    if (!meant_by_value.contains(layer.name)) layer.kind = guessed(kind_named(layer.name, collisions));
  }
  return guesses;
}

}  // namespace skerry
