#include "editor/document/layer_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/session/action_list.hpp"
#include "editor/session/patterns/pattern_actions.hpp"
#include "editor/session/sharing.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"

namespace skerry {
namespace {

bool has_layer(const Editor& editor) { return editor.layer() != nullptr; }
bool is_generated(const Editor& editor) {
  return has_map(editor) && find_generator(editor.map()->recipe.generator);
}

void add_new_layer(Editor& editor, const std::string& name, LayerKind kind, bool solid = false) {
  Layer layer = make_layer(*editor.map(), editor.fresh_id(), unused_layer_name(*editor.map(), name), kind);
  layer.guide = solid;
  if (solid) layer.tile_kind = "solid";
  if (!editor.edit("Add layer", [&](World& world) {
        return add_layer(world, editor.map_id(), layer, solid ? Id{} : editor.layer_id());
      }))
    return;
  editor.choose_layer(layer.id);
  if (!solid) return;
  editor.use_stamp(stamp_of({island::tileset, island::barrier}));
  editor.tell("Paint where the hero cannot go. This layer does not show in the game.");
}

void crop(Editor& editor) {
  const Map& map = *editor.map();
  const Rect bounds = editor.selection.has_cells()
                          ? cells_touching(pixels_of(editor.selection.cells.used_bounds(),
                                                     layer_cell_size(map, *editor.tile_layer())),
                                           map.cell_size)
                          : content_bounds(editor.world(), map);
  editor.reshape_map("Crop map", [&](World& world) { return resize_map(world, editor.map_id(), bounds); });
}

void add_copy(ActionList& list, std::string id, const std::string& label, std::string help, bool of_map) {
  list.add({std::move(id), label, "", std::move(help),
            [=](Editor& editor) {
              Id copy;
              const bool made =
                  editor.edit(of_map ? "Duplicate map" : "Duplicate layer", [&](World& world) -> Status {
                    const Result<Id> added = of_map ? duplicate_map(world, editor.map_id(), editor.fresh_id())
                                                    : duplicate_layer(world, editor.map_id(),
                                                                      editor.layer_id(), editor.fresh_id());
                    if (!added) return added.error();
                    copy = *added;
                    return Done{};
                  });
              if (made) of_map ? editor.choose_map(copy) : editor.choose_layer(copy);
            },
            of_map ? has_map : has_layer});
}

void add_reorder(ActionList& list, std::string id, std::string label, std::string help,
                 int (*position)(int)) {
  list.add({std::move(id), std::move(label), "", std::move(help),
            [position](Editor& editor) {
              reorder_map(editor.change("Reorder maps"), editor.map_id(),
                          position(index_of(editor.world().maps, editor.map_id())));
            },
            [](const Editor& editor) { return editor.world().maps.size() > 1; }});
}

void add_step(ActionList& list, bool up) {
  list.add({up ? "raise_layer" : "lower_layer", up ? "Raise Layer" : "Lower Layer",
            up ? "Ctrl+Shift+UpArrow" : "Ctrl+Shift+DownArrow",
            "Change the order in which layers are drawn. Layers can also be dragged.",
            [up](Editor& editor) { step_layer(editor.change_map("Reorder layers"), editor.layer_id(), up); },
            has_layer});
  list.add({up ? "layer_above" : "layer_below", up ? "Select Layer Above" : "Select Layer Below",
            up ? "PageUp" : "PageDown", "Change the active layer.",
            [up](Editor& editor) {
              const auto& layers = editor.map()->layers;
              editor.choose_layer(layers[std::clamp<int>(index_of(layers, editor.layer_id()) + (up ? 1 : -1),
                                                         0, static_cast<int>(layers.size()) - 1)]
                                      ->id);
            },
            has_layer});
}

void add_layer_switch(ActionList& list, std::string id, const std::string& label, std::string keys,
                      std::string help, bool Layer::* flag) {
  list.add({std::move(id), label, std::move(keys), std::move(help),
            [=](Editor& editor) {
              bool& value = edit_by_id(editor.change_map(label).layers, editor.layer_id())->*flag;
              value = !value;
            },
            has_layer, [flag](const Editor& editor) { return has_layer(editor) && editor.layer()->*flag; }});
}

void add_layer_actions(ActionList& list) {
  list.group("Layer");
  list.add({"add_tile_layer", "Add Tile Layer", "Ctrl+Shift+N", "Add a layer to paint on.",
            [](Editor& editor) { add_new_layer(editor, "Tiles", LayerKind::tiles); }, has_map});
  list.add({"add_solid_layer", "Add Solid Layer", "",
            "Add a collision layer: what you paint on it blocks the hero and does not show in play.",
            [](Editor& editor) { add_new_layer(editor, "Solid", LayerKind::tiles, true); }, has_map});
  list.add({"add_entity_layer", "Add Entity Layer", "", "Add a layer for things and shapes.",
            [](Editor& editor) { add_new_layer(editor, "Things", LayerKind::entities); }, has_map});
  list.add(
      {"add_image_layer", "Add Image Layer...", "", "Add a picture as a layer.", add_image_layer, has_map});
  list.add({"add_group", "Add Group", "", "Add a group, to drag layers into.",
            [](Editor& editor) { add_new_layer(editor, "Group", LayerKind::group); }, has_map});

  list.group("Layer");
  add_copy(list, "duplicate_layer", "Duplicate Layer", "Copy the active layer.", false);
  list.add({"delete_layer", "Delete Layer", "", "Delete the active layer and all on it.",
            [](Editor& editor) {
              editor.remove("Delete layer", [&](World& world) {
                remove_layer(*edit_by_id(world.maps, editor.map_id()), editor.layer_id());
                return Done{};
              });
            },
            has_layer});
  list.group("Layer");
  add_step(list, true);
  add_step(list, false);
  list.group("Layer");
  add_layer_switch(list, "show_layer", "Show Layer", "Ctrl+H",
                   "Show or hide the active layer, in the game too.", &Layer::visible);
  add_layer_switch(list, "lock_layer", "Lock Layer", "", "Keep tools off the active layer.", &Layer::locked);
  list.toggle("dim_others", "Dim Other Layers", "Shift+A", "Fade all but the active layer.",
              [](Editor& editor) -> bool& { return editor.settings.dim_others; });
}

}  // namespace

void add_map_actions(ActionList& list) {
  list.in(Workspace::map);
  list.group("Map");
  list.dialog("new_map", "New Map...", "", "Add a map to this world.", Dialog::new_map);
  add_copy(list, "duplicate_map", "Duplicate Map", "Copy this map.", true);
  list.add({"delete_map", "Delete Map", "", "Delete this map. Undo brings it back.",
            [](Editor& editor) {
              editor.remove("Delete map", [&](World& world) {
                world.maps.erase(world.maps.begin() + index_of(world.maps, editor.map_id()));
                return Done{};
              });
            },
            has_map});
  list.group("Map");
  add_reorder(list, "first_map", "Start the Game Here", "Make this map the first.", [](int) { return 0; });
  add_reorder(list, "map_earlier", "Move Map Earlier", "Move this map one place up the world's order.",
              [](int index) { return index - 1; });
  add_reorder(list, "map_later", "Move Map Later", "Move this map one place down the world's order.",
              [](int index) { return index + 1; });

  list.group("Map");
  list.dialog("resize_map", "Resize Map...", "", "Change the map's size.", Dialog::resize_map).enabled =
      has_map;
  list.add({"crop_map", "Crop Map", "", "Cut the map down to the selection or, with none, to what is on it.",
            crop, has_map});
  list.dialog("shift_map", "Shift Map...", "", "Move all that is on the map.", Dialog::shift_map).enabled =
      has_map;
  list.add({"title_picture", "Title Picture...", "", "Open the game on a picture of your own.",
            choose_title_picture, has_map});
  list.dialog("meanings", "Make Playable...", "",
              "Say which imported tiles and layers are water, sand or solid.", Dialog::meanings)
      .enabled = has_map;

  list.group("Map");
  list.add({"new_seed", "Generate with a New Seed", "Ctrl+R",
            "Make the map again with another seed. Hand edits stay.",
            [](Editor& editor) {
              Recipe recipe = editor.tuning.recipe();
              recipe.seed = editor.fresh_seed();
              editor.tuning.request(recipe);
              editor.tuning.let_go();
            },
            is_generated});
  list.add({"regenerate_selection", "Regenerate Selection", "",
            "Make only the selected cells again, with another seed.",
            [](Editor& editor) { editor.tuning.regenerate_selection(); },
            [](const Editor& editor) { return is_generated(editor) && editor.selection.has_cells(); }});
  list.toggle("show_hand_work", "Show Hand Edits", "",
              "Tint the cells that you painted, which regenerating keeps.",
              [](Editor& editor) -> bool& { return editor.tuning.show_hand_work; })
      .enabled = is_generated;
  list.add({"release_hand_work", "Release Hand Edits", "",
            "Give the selection, or the whole map, back to the generator.",
            [](Editor& editor) { editor.tuning.release_hand_work(); }, is_generated});
  add_layer_actions(list);
  add_pattern_actions(list);
}

}  // namespace skerry
