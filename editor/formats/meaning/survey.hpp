#pragma once

#include <optional>
#include <string>
#include <vector>

#include "shared/world/world.hpp"

namespace skerry {

/// What a group of objects does in play.
struct Role {
  enum Kind : uint8_t { none, area, type, behavior };
  Kind kind = none;
  std::string name;  ///< Of the tile kind that the cells under them get, the entity type, or the behavior.

  bool operator==(const Role&) const = default;
};

/// All in some maps that could be given a meaning, each with the one that it has, for a form to change.
struct Survey {
  struct UsedTile {
    TileRef tile;
    int gid = 0;  ///< Zero if the first map does not have its tileset.
    int64_t count = 0;
    std::string name;
    std::string kind;
    std::string guide;  ///< The guide layer that it is on, if any, as an IntGrid's values are.
  };
  struct TileLayer {
    std::string name;
    std::string kind;
  };
  struct Group {
    std::string called;  ///< As `group_of` has it.
    std::string layer;   ///< That the first is on.
    int64_t count = 0;
    bool has_areas = false;
    Role role;
    Role role_before;
  };

  std::vector<Id> maps;  ///< The one that was asked for, and then those that share a tileset with it.
  std::string rules;
  bool side_view = false;
  std::vector<UsedTile> tiles;  ///< Of the world's own tilesets: those on guide layers, then the commonest.
  std::vector<TileLayer> layers;
  std::vector<Group> groups;

  bool has_hero = false;
  Id hero;               ///< The object of the first map that is to become the hero.
  bool add_hero = true;  ///< With no such object: whether a new hero goes where there is room.
};

Survey survey_meanings(const World& world, const Map& map);
/// Fills in what names, properties and collision shapes suggest, if nothing has a meaning yet. Returns how
/// many guesses it made.
int guess_meanings(const World& world, Survey& survey);
/// New parts get ids that derive from `salt`.
Status give_meaning(World& world, const Survey& survey, Id salt);

/// An object's type; without one, its layer's name if it is an area, and otherwise its own.
std::string group_of(const Layer& layer, const Entity& entity);
/// The roles that a group can have under a rule set.
std::vector<Role> roles_for(const World& world, const Survey::Group& group, std::string_view rules);

/// The field of a layer that was made from objects' shapes. It has a line for each of their groups.
inline constexpr std::string_view areas_field = "areas_of";

}  // namespace skerry
