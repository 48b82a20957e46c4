#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "shared/world/world.hpp"

/// What Skerry knows and Tiled has no place for travels as properties named "skerry:...". A `mark` function
/// adds them to a copy that is about to be written; `unmark` takes them off again and applies them.
namespace skerry::tiled {

void mark(Tile& tile);
void unmark(Tile& tile);

/// `world` is the one that the map belongs to, with all its maps.
void mark(Map& map, const World& world);
/// Gives `world` the settings, kinds and entity types that the map brings. Throws `Failure`.
void unmark(Map& map, World& world);

/// Changes the entity's type. One that came from Tiled keeps its class there, with the type as a mark.
void play_as(Entity& entity, std::string type);

void add_mark(Fields& fields, std::string_view name, Value value);
std::optional<Value> take_mark(Fields& fields, std::string_view name);
/// Empty if there is no such mark.
std::string take_text_mark(Fields& fields, std::string_view name);
/// The integers of "3,-4"; empty if the text is anything else.
std::vector<int> numbers_in(std::string_view text);

}  // namespace skerry::tiled
