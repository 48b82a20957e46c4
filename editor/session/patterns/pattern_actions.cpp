#include "editor/session/patterns/pattern_actions.hpp"

#include "editor/document/layer_edits.hpp"
#include "editor/document/patterns/pattern_edits.hpp"
#include "editor/formats/patterns/painted.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/patterns.hpp"

namespace skerry {
namespace {

void add_patterns(Editor& editor) {
  const Id source = editor.tile_layer()->id;
  const Id layer = editor.fresh_id();
  if (editor.edit("Add layer",
                  [&](World& world) { return add_pattern_layer(world, editor.map_id(), source, layer); }))
    editor.choose_layer(layer);
}

void turn_into_tiles(Editor& editor) {
  editor.edit("Turn patterns into tiles", [&](World& world) -> Status {
    if (Status painted = paint_pattern_layer(world, editor.map_id(), editor.layer_id()); !painted)
      return painted;
    return check_sizes(world, *find_by_id(world.maps, editor.map_id()));
  });
  editor.choose_layer(editor.layer_id());
}

void remove_unused_sets(Editor& editor) {
  int removed = 0;
  editor.edit("Remove unused pattern sets", [&](World& world) {
    removed = remove_unused_pattern_sets(world);
    return Done{};
  });
  editor.tell(removed == 0 ? "Every pattern set is in use."
                           : cat("Removed ", counted(removed, "pattern set"), "."));
}

void suit_brush_to(Editor& editor, const Layer& layer) {
  Paint& paint = editor.options.paint;
  const Mix held = mix_of(paint.stamp);
  std::optional<TileRef> first;
  for (const auto& other : editor.map()->layers) {
    const PatternSet* set = find_by_id(editor.world().pattern_sets, other->derivation.set);
    if (!layer.guide || !set || other->derivation.source != layer.id) continue;
    for (const TileRef tile : tested_tiles(*set)) {
      if (!held.empty() && held.front().first.tileset == tile.tileset) return;
      if (!first || tile.tile < first->tile) first = tile;
    }
  }
  if (first) paint.stamp = stamp_of(*first);
}

}  // namespace

void add_pattern_actions(ActionList& list) {
  list.group("Layer");
  list.add(
      {"add_pattern_layer", "Add Pattern Layer", "",
       "Add a layer whose rules derive decoration and walls from what you paint on the active tile layer.",
       add_patterns, [](const Editor& editor) { return editor.tile_layer() != nullptr; }});
  list.add(
      {"patterns_to_tiles", "Turn Patterns into Tiles", "",
       "Replace the active pattern layer by tile layers that you can touch up by hand.", turn_into_tiles,
       [](const Editor& editor) { return editor.layer() && editor.layer()->kind == LayerKind::patterns; }});
  list.add({"remove_unused_patterns", "Remove Unused Pattern Sets", "",
            "Delete the sets of rules that no layer applies.", remove_unused_sets,
            [](const Editor& editor) { return !editor.world().pattern_sets.empty(); }});
}

const Layer* ruled_guide(const Map& map) {
  for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
    if (const Layer* source = source_of(map, **layer); source && source->guide) return source;
  }
  return nullptr;
}

const Layer* follow_patterns(Editor& editor, const Layer& active) {
  if (active.kind == LayerKind::patterns) editor.wanted_tab = Tab::patterns;
  const Layer* source = source_of(*editor.map(), active);
  if (!source) suit_brush_to(editor, active);
  return source ? source : &active;
}

}  // namespace skerry
