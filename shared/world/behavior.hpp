#pragma once

#include <string>
#include <vector>

#include "shared/world/field.hpp"

/// What a designer's own things do in play, with no code.
namespace skerry {

/// Of an entity type or a tile kind. Its settings are ordinary fields: a pickup's "item", a door's "needs".
enum class Behavior {
  solid,
  pickup,
  hazard,
  pushable,
  patrol,
  chase,
  talk,
  door,
  teleport,
  checkpoint,
  goal
};

enum class Trigger { touched, used, dug, counted };
enum class Response { open, toggle, give, say, sound, song, colors, go, win };

struct Reaction {
  Response response = Response::open;
  EntityRef target;  ///< To open, toggle or go to.
  std::string text;  ///< The item to give, or the words to say.
  int amount = 1;    ///< To give; less than zero takes away.
  Id asset;          ///< The sound, song or color set.

  bool operator==(const Reaction&) const = default;
};

/// "When this happens to the entity, if the hero has that, then do these."
struct Wire {
  Trigger when = Trigger::touched;
  std::string item;  ///< For `counted`: it fires as this item's count rises to `count`.
  int count = 1;
  std::string needs;  ///< An item or flag; empty for no condition.
  int needed = 1;
  bool lacks = false;  ///< Turns the condition round.
  bool once = false;
  std::vector<Reaction> then;

  bool operator==(const Wire&) const = default;
};

/// An item shows in the game's bar while the hero has any, a counter always, and a flag never.
enum class ItemKind { item, counter, flag };

struct ItemType {
  std::string name;
  ItemKind kind = ItemKind::item;
  Id sprite_sheet;
  std::string sprite;
  int start = 0;

  bool operator==(const ItemType&) const = default;
};

struct HeroStyle {
  Id sprite_sheet;  ///< Absent for the built-in hero.
  std::string sprite;
  int speed = 60;  ///< Tenths of a cell a second.
  int jump = 30;   ///< Tenths of a cell, on side-view maps.

  bool operator==(const HeroStyle&) const = default;
};

/// What wins besides a goal or a wire, which always do.
enum class Quest { bones, goal, count };

struct Victory {
  Quest quest = Quest::bones;
  std::string item;
  int count = 1;

  bool operator==(const Victory&) const = default;
};

}  // namespace skerry
