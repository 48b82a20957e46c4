#pragma once

#include <string>
#include <vector>

#include "shared/world/behavior.hpp"
#include "shared/world/cell.hpp"
#include "shared/world/field.hpp"
#include "shared/world/tileset.hpp"

namespace skerry {

enum class Shape { point, rectangle, ellipse, polygon, path };

struct Entity {
  Id id;
  std::string type;  ///< The name of an `EntityType`, or any word that an import brought.
  std::string name;
  Shape shape = Shape::point;
  Vec2 position;  ///< In map pixels: the point itself, the top left of a box, or the origin of `points`.
  Vec2 size;
  double rotation = 0;  ///< Degrees clockwise around `position`.
  std::vector<Vec2> points;
  Cell tile;  ///< Stretched over the box, in place of the type's sprite.
  bool visible = true;
  Fields fields;  ///< Only those that are set; the type has the defaults.
  std::vector<Wire> wires;
  Foreign foreign;

  bool operator==(const Entity&) const = default;
};

struct FieldDefinition {
  std::string name;
  Value initial;  ///< Also gives the type: of the field, or of its items if it is an array.
  bool array = false;
  std::vector<std::string> options;  ///< Of an enum.

  bool operator==(const FieldDefinition&) const = default;
};

struct EntityType {
  std::string name;
  std::string help;
  Color color = white;
  Id sprite_sheet;
  std::string sprite;  ///< A tile's name in `sprite_sheet`.
  Shape shape = Shape::point;
  bool unique = false;  ///< A map has at most one: placing another moves it.
  std::vector<FieldDefinition> fields;
  std::vector<Behavior> behaviors;
  std::string rules;  ///< The rule set whose maps offer it; empty for all.

  bool operator==(const EntityType&) const = default;
};

/// The corners of an entity's shape in map pixels, rotation included. An ellipse gives its box.
std::vector<Vec2> entity_corners(const Entity& entity);
/// Where the entity counts as standing: a point itself, or the middle of its unrotated box.
Vec2 entity_center(const Entity& entity);
Point cell_at(Vec2 pixel, Size cell_size);
Vec2 center_of_cell(Point cell, Size cell_size);

}  // namespace skerry
