#pragma once

#include <functional>

#include "editor/ui/context.hpp"

/// The panels that say what things do in a game of the designer's own.
namespace skerry {

/// Of the entity type with that name.
void draw_behaviors(Context& ui, const World& world, const std::string& type);
/// `tile`, if there is one, is of the kind.
void draw_kind(Context& ui, const World& world, const TileKind& kind, TileRef tile = {});
/// The kind of the brush's tile.
void draw_tile_kind(Context& ui, const World& world);
void draw_wires(Context& ui, const World& world, const Map& map, const Entity& entity);
/// The world's items, its hero, and what wins it.
void draw_game(Context& ui);

/// Shows a sprite beside buttons that take the brush's tile, or none. Returns the new one, if it changed.
struct SpriteChoice {
  Id sheet;
  std::string sprite;
};
std::optional<SpriteChoice> choose_sprite(Context& ui, const World& world, const SpriteChoice& now);

}  // namespace skerry
