// What an entity type or a tile kind does.

#include "editor/document/art/tile_edits.hpp"
#include "editor/document/play/behavior_edits.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

/// In the order of `Behavior`.
constexpr const char* behavior_help[] = {
    "Nothing walks through it.",
    "The hero takes it by touching it, and gains its item.",
    "Touching it sends the hero back to the last checkpoint.",
    "The hero pushes it a cell at a time.",
    "It walks its path out and back, or with none, from side to side.",
    "It goes after a hero who is within its range.",
    "It says its text when the hero faces it and presses Use.",
    "It is solid until the hero walks into it with the item that it needs.",
    "Stepping on it sends the hero to the entity or map that it names.",
    "Once it is touched, a hazard sends the hero back to it.",
    "Touching it wins the game."};

/// Returns the one that was clicked.
std::optional<Behavior> draw_switches(Context& ui, const std::function<bool(Behavior)>& has) {
  std::optional<Behavior> clicked;
  for (size_t index = 0; index < std::size(behavior_help); ++index) {
    const auto behavior = static_cast<Behavior>(index);
    const std::string name(schema::name_of(behavior));
    if (index > 0) flow(ImGui::CalcTextSize(name.c_str()).x + px(20));
    if (flat_button(name.c_str(), has(behavior))) clicked = behavior;
    ui.mark("behavior " + name);
    tooltip(name, behavior_help[index]);
  }
  return clicked;
}

bool holds(const std::vector<Behavior>& behaviors, Behavior behavior) {
  return std::find(behaviors.begin(), behaviors.end(), behavior) != behaviors.end();
}

}  // namespace

void draw_kind(Context& ui, const World& world, const TileKind& kind, TileRef tile) {
  Editor& editor = ui.editor;
  const auto has = [&](Behavior behavior) {
    return behavior == Behavior::solid ? kind.solid : holds(kind.behaviors, behavior);
  };
  if (const auto clicked = draw_switches(ui, has))
    set_kind_behavior(editor.change("Change kind"), kind.name, tile, *clicked, !has(*clicked));
  struct Flag {
    const char* label;
    bool TileKind::* member;
    const char* help;
  };
  constexpr Flag flags[] = {{"sailable", &TileKind::sailable, "Carries a boat and stops a walker."},
                            {"diggable", &TileKind::diggable, "The shovel works on it."},
                            {"cuttable", &TileKind::cuttable, "The machete clears it."},
                            {"bombable", &TileKind::bombable, "A bomb clears it."}};
  for (const auto& [label, member, help] : flags) {
    flow(ImGui::CalcTextSize(label).x + px(20));
    if (flat_button(label, kind.*member))
      edit_tile_kind(editor.change("Change kind"), kind.name)->*member = !(kind.*member);
    ui.mark(cat("behavior ", label));
    tooltip(label, help);
  }
  edit_fields(ui, kind.fields, with_behavior_fields(world, {}, kind.behaviors),
              [&editor, kind_name = kind.name](const std::string& name, const std::optional<Value>& value) {
                if (TileKind* edited = edit_tile_kind(editor.change(cat("Set ", name)), kind_name))
                  store_field(edited->fields, name, value);
              });
  property("Color", "In the false-color view and on the game's chart.");
  if (Color color = kind.color; edit_color("##color", color))
    edit_tile_kind(editor.change("Change kind"), kind.name)->color = color;
  if (world.library && find_tile_kind(*world.library, kind.name)) return;
  property("Name");
  std::optional<std::string> name = edit_name("##name", kind.name);
  ui.mark("kind name");
  if (name && name->empty()) name.reset();
  if (ImGui::Button("Delete this kind")) name = "";
  if (name)
    editor.edit(name->empty() ? "Delete kind" : "Rename kind",
                [&](World& edited) { return rename_tile_kind(edited, kind.name, *name); });
}

void draw_behaviors(Context& ui, const World& world, const std::string& name) {
  const EntityType* type = find_entity_type(world, name);
  heading("Behaviors");
  if (name.empty()) return paragraph("Give it a type first. Behaviors belong to all entities of a type.");
  const auto has = [&](Behavior behavior) { return type && holds(type->behaviors, behavior); };
  if (const auto clicked = draw_switches(ui, has))
    set_type_behavior(ui.editor.change("Set behavior"), name, *clicked, !has(*clicked));
}

void draw_tile_kind(Context& ui, const World& world) {
  const Mix mix = mix_of(ui.editor.options.paint.stamp);
  if (mix.empty()) return;
  const bool open = ImGui::TreeNodeEx("What the brush's tile does", ImGuiTreeNodeFlags_NoTreePushOnOpen);
  ui.mark("tile behaviors");
  if (!open) return;
  const TileRef ref = mix.front().first;
  const Tileset* tileset = find_tileset(world, ref.tileset);
  const Tile* tile = tileset ? find_tile(*tileset, ref.tile) : nullptr;
  ImGui::PushID("tile kind");
  if (const TileKind* kind = tile ? find_tile_kind(world, tile->kind) : nullptr)
    draw_kind(ui, world, *kind, ref);
  if (ImGui::Button("Give this tile a kind of its own", {-FLT_MIN, 0}))
    give_own_kind(ui.editor.change("Add tile kind"), ref);
  ui.mark("new kind");
  ImGui::PopID();
}

}  // namespace skerry
