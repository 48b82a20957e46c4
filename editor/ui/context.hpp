#pragma once

#include <map>
#include <string>

#include "editor/session/editor.hpp"
#include "editor/session/entity_lookup.hpp"
#include "editor/ui/pictures.hpp"

namespace skerry {

/// What every panel gets: the editor to show, and the means to show pictures.
struct Context {
  Editor& editor;
  Gpu& gpu;
  Pictures pictures{gpu};
  EntityLookup entities{};

  /// Asks for another frame within that many seconds, even if nothing happens.
  void redraw_within(double seconds) { next_frame = std::min(next_frame, seconds); }
  double next_frame = 0;

  /// The pattern layer, and the key of its rule, that the mouse is over in their panel.
  std::pair<Id, int> spotlit_rule{};

  /// Notes where the last widget is, so that tests and screenshot scripts can find it by name.
  void mark(const std::string& name) {
    if (marks) (*marks)[name] = {ImGui::GetItemRectMin(), ImGui::GetItemRectMax()};
  }
  std::map<std::string, std::pair<ImVec2, ImVec2>>* marks = nullptr;

  /// The current map, held so that it outlives any edit made while a panel draws it. Absent if there is none.
  Shared<Map> held_map() const {
    const int index = index_of(editor.world().maps, editor.map_id());
    return index < 0 ? Shared<Map>() : editor.world().maps[index];
  }
};

/// Whether what a panel has worked out from one world's maps, assets and items holds for the other.
inline bool same_parts(const World& a, const World& b) {
  return same_items(a.maps, b.maps) && same_assets(a, b) && a.items == b.items;
}

}  // namespace skerry
