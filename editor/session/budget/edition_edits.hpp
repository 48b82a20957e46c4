#pragma once

#include "shared/world/world.hpp"

/// What the Budget panel does to the edition that is being weighed.
namespace skerry {

class Editor;

/// Adds a copy of that edition, or one that ships the whole world, and goes over to it.
void add_edition(Editor& editor);
void delete_edition(Editor& editor);
/// Refuses a name that is empty or taken.
void rename_edition(Editor& editor, const std::string& name);

/// The maps that the edition picks, in its order: all, if it names none.
std::vector<Id> picked_maps(const World& world, const Edition& edition);
/// Adds the map at the end, or takes it out. The last one stays.
void toggle_map(const World& world, Edition& edition, Id map);
void move_map_up(const World& world, Edition& edition, Id map);

}  // namespace skerry
