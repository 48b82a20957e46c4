#include "editor/session/budget/edition_edits.hpp"

#include <algorithm>
#include <set>

#include "editor/session/editor.hpp"
#include "shared/base/text.hpp"

namespace skerry {

void add_edition(Editor& editor) {
  editor.edit("Add edition", [&](World& world) -> Status {
    const int index = editor.weighing.edition_index();
    Edition edition = index < 0 ? Edition{"Edition", world.budget} : world.editions[index];
    edition.name =
        unused_name(edition.name, [&](const std::string& name) { return has_name(world.editions, name); });
    editor.weighing.edition = edition.name;
    world.editions.push_back(std::move(edition));
    return Done{};
  });
}

void delete_edition(Editor& editor) {
  const int index = editor.weighing.edition_index();
  if (index < 0) return;
  editor.edit("Delete edition", [&](World& world) -> Status {
    world.editions.erase(world.editions.begin() + index);
    return Done{};
  });
}

void rename_edition(Editor& editor, const std::string& name) {
  const int index = editor.weighing.edition_index();
  if (index < 0) return;
  editor.edit("Rename edition", [&](World& world) -> Status {
    if (name.empty() || has_name(world.editions, name)) return failure("an edition needs a name of its own");
    editor.weighing.edition = world.editions[index].name = name;
    return Done{};
  });
}

std::vector<Id> picked_maps(const World& world, const Edition& edition) {
  std::vector<Id> ids;
  ids.reserve(world.maps.size());
  for (const auto& map : world.maps) ids.push_back(map->id);
  if (edition.maps.empty()) return ids;
  const std::set<Id> present(ids.begin(), ids.end());
  ids = edition.maps;
  std::erase_if(ids, [&](Id id) { return !present.contains(id); });
  return ids;
}

void toggle_map(const World& world, Edition& edition, Id map) {
  std::vector<Id> ids = picked_maps(world, edition);
  if (std::erase(ids, map) == 0) ids.push_back(map);
  if (!ids.empty()) edition.maps = std::move(ids);
}

void move_map_up(const World& world, Edition& edition, Id map) {
  std::vector<Id> ids = picked_maps(world, edition);
  const auto place = std::find(ids.begin(), ids.end(), map);
  if (place == ids.begin() || place == ids.end()) return;
  std::iter_swap(place, place - 1);
  edition.maps = std::move(ids);
}

}  // namespace skerry
