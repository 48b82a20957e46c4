#pragma once

#include "editor/session/action_list.hpp"

namespace skerry {

void add_pattern_actions(ActionList& list);

/// The guide layer that the map's topmost rules read. It is what there is to paint on an LDtk level.
const Layer* ruled_guide(const Map& map);
/// Makes the editor ready for a layer that has become active. A pattern layer shows its rules, and tools go
/// on to the layer that it reads, which is returned. For a guide layer, the brush takes a tile that rules
/// test.
const Layer* follow_patterns(Editor& editor, const Layer& active);

}  // namespace skerry
