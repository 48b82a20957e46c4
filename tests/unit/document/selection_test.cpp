// Selections, the clipboard and the tools, with no window.

#include "editor/document/entity_edits.hpp"
#include "editor/document/layer_edits.hpp"
#include "editor/document/map_edits.hpp"
#include "editor/session/actions.hpp"
#include "editor/session/editor.hpp"
#include "resources/builtin.hpp"
#include "shared/world/validate.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

Pointer over(Point cell) { return {center_of_cell(cell, {16, 16})}; }

World sea_with(const std::vector<Entity>& things) {
  Map map = skerry::sea_map("sea"_id, "Sea", {40, 30});
  for (const Entity& thing : things) map.layers[1].edit().entities.emplace_back(thing);
  return {.maps = {std::move(map)}, .library = &builtin_library()};
}

/// An editor with a brush of sand in hand.
struct Windowless : Editor {
  explicit Windowless(World first)
      : Editor({.get_clipboard = [] { return std::string(); }, .set_clipboard = [](const std::string&) {}},
               {}, 1) {
    show_world(std::move(first));
  }

  void drag(Point from, Point to) {
    press_tool(*this, over(from));
    move_tool(*this, over(to));
    release_tool(*this);
    document.commit();
  }
  int tile(Point at) const { return ground_of(*map()).get(at).tile(); }
};

TEST_CASE("what is pasted in place floats as a copy, though the paste changed nothing") {
  Windowless editor(sea_with({}));
  editor.drag({4, 4}, {4, 4});
  editor.use_tool(Tool::select_wand);
  editor.drag({4, 4}, {4, 4});
  run_action(editor, "copy");
  run_action(editor, "paste_in_place");
  editor.drag({4, 4}, {9, 4});
  CHECK(editor.tile({4, 4}) == island::sand);
  CHECK(editor.tile({9, 4}) == island::sand);
}

TEST_CASE("locking a layer lets go of its selected things") {
  Windowless editor(sea_with({{.id = "bone"_id, .type = "bone", .position = {40, 40}}}));
  editor.select({"bone"_id});
  editor.edit("Lock", [](World& world) {
    world.maps[0].edit().layers[1].edit().locked = true;
    return Done{};
  });
  run_action(editor, "delete");
  CHECK(find_entity(*editor.map(), "bone"_id));
}

TEST_CASE("a cancelled drag leaves the selection where it was, and floating") {
  Windowless editor(sea_with({}));
  editor.drag({4, 4}, {4, 4});
  editor.use_stamp(stamp_of({island::tileset, island::rock}));
  editor.drag({6, 4}, {6, 4});
  editor.use_tool(Tool::select_wand);
  editor.drag({4, 4}, {4, 4});
  editor.drag({4, 4}, {6, 4});
  press_tool(editor, over({6, 4}));
  move_tool(editor, over({20, 20}));
  run_action(editor, "escape");
  CHECK(editor.selection.cells.used_bounds() == Rect{6, 4, 1, 1});
  run_action(editor, "nudge_down");
  CHECK(editor.tile({6, 4}) == island::rock);
  CHECK(editor.tile({6, 5}) == island::sand);
}

TEST_CASE("a copied switch is wired to the copy of its door") {
  const Wire opens{.then = {Reaction{.target = {"sea"_id, "door"_id}}}};
  Windowless editor(sea_with({{.id = "switch"_id, .wires = {opens}}, {.id = "door"_id}}));
  editor.select({"switch"_id, "door"_id});
  run_action(editor, "duplicate");
  const auto& things = editor.map()->layers[1]->entities;
  REQUIRE(things.size() == 4);
  CHECK(things[0]->wires[0] == opens);
  CHECK(things[2]->wires[0].then[0].target == EntityRef{"sea"_id, things[3]->id});
}

TEST_CASE("flipping a selection loses no entity, even of a type that a map should have once") {
  Windowless editor(sea_with({{.id = "one"_id, .type = "hero", .position = {8, 8}},
                              {.id = "two"_id, .type = "hero", .position = {40, 8}}}));
  editor.use_tool(Tool::move);
  run_action(editor, "select_all");
  run_action(editor, "flip_across");
  REQUIRE(things_of(*editor.map(), "hero").size() == 2);
  CHECK(find_entity(*editor.map(), "one"_id)->position == Vec2{40, 8});
}

TEST_CASE("entities are pasted under the mouse, though the tile layer has a finer grid") {
  World world = sea_with({{.id = "bone"_id, .type = "bone", .position = {8, 8}}});
  ok(set_layer_cell_size(world, "sea"_id, world.maps[0]->layers[0]->id, {8, 8}));
  Windowless editor(world);
  editor.choose_layer(world.maps[0]->layers[1]->id);
  editor.use_tool(Tool::move);
  editor.select({"bone"_id});
  run_action(editor, "copy");
  move_tool(editor, over({10, 6}));
  run_action(editor, "paste");
  REQUIRE(editor.only_selected() != nullptr);
  CHECK(editor.only_selected()->position == over({10, 6}).at);
}

TEST_CASE("pasting cells does not bring back an entity type that was deleted since the copy") {
  World world = sea_with({});
  world.entity_types.emplace_back(EntityType{.name = "gargoyle"});
  Windowless editor(world);
  run_action(editor, "select_all");
  run_action(editor, "copy");
  editor.change("Delete entity type").entity_types.clear();
  run_action(editor, "paste");
  CHECK(editor.world().entity_types.empty());
}

TEST_CASE("a brush whose tileset is gone paints nothing, and says why") {
  const World world = sea_with({});
  Windowless editor(world);
  editor.use_stamp(stamp_of({"gone"_id, 0}));
  editor.drag({4, 4}, {6, 4});
  CHECK(editor.world() == world);
  REQUIRE(editor.notices.size() == 1);
  CHECK(editor.notices[0].text.find("no longer in the world") != std::string::npos);
}

TEST_CASE("an entity cannot be moved past what a project can store") {
  World world = sea_with({{.id = "bone"_id, .type = "bone"}});
  move_entities(world.maps[0].edit(), {"bone"_id}, {1e12, -1e12});
  CHECK(find_entity(*world.maps[0], "bone"_id)->position.x > 0);
  ok(validate(world));
}

}  // namespace
}  // namespace skerry::test
