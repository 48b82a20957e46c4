// An entity's wires: when, if, then.

#include "editor/document/entity_edits.hpp"
#include "editor/document/play/behavior_edits.hpp"
#include "editor/document/sound/song_edits.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

/// Finds its wire again for each change, which may come frames later, after a click on another map.
struct WireHandle {
  Editor* editor;
  Id map;
  Id entity;
  size_t index;

  void change_all(const std::function<void(std::vector<Wire>&)>& change) const {
    if (Map* edited = edit_by_id(editor->change("Edit wire").maps, map))
      edit_entities(*edited, {entity}, [&](Entity& stored) { change(stored.wires); });
  }
  void change(const std::function<void(Wire&)>& apply) const {
    change_all([&](std::vector<Wire>& wires) {
      if (index < wires.size()) apply(wires[index]);
    });
  }
  void change_reaction(size_t step, const std::function<void(Reaction&)>& apply) const {
    change([&](Wire& wire) {
      if (step < wire.then.size()) apply(wire.then[step]);
    });
  }
};

/// An item, which can be a new flag, and beside it a number. Returns whether either changed.
bool edit_amount(Context& ui, const World& world, const char* id, std::string& item, int& amount, int low) {
  constexpr int most = 9999;
  std::vector<std::string> names = item_names(world);
  names.emplace_back("a new flag...");
  ImGui::PushID(id);
  ImGui::SetNextItemWidth(-px(48));
  const auto picked = choose("##item", item, names);
  ui.mark(id);
  if (picked)
    item = *picked + 1 < names.size() ? names[*picked]
                                      : add_item(ui.editor.change("Edit wire"), "flag", ItemKind::flag);
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(-FLT_MIN);
  const bool typed = ImGui::InputInt("##amount", &amount, 0);
  amount = std::clamp(amount, low, most);
  ImGui::PopID();
  return picked || typed;
}

std::vector<const Song*> all_effects(const World& world) {
  const World built_in{.songs = world.library->effects};
  return all_songs({.songs = world.effects, .library = &built_in});
}

std::optional<Id> choose_sound(const std::vector<const Song*>& songs, Id now) {
  std::vector<std::string> names;
  std::string shown = "(choose)";
  for (const Song* song : songs) {
    names.push_back(sound_name(*song));
    if (song->id == now) shown = names.back();
  }
  const auto picked = choose("##sound", shown, names);
  return picked ? std::optional(songs[*picked]->id) : std::nullopt;
}

void draw_details(Context& ui, const World& world, const WireHandle& wire, size_t step, Reaction reaction) {
  const auto store = [&] { wire.change_reaction(step, [&](Reaction& stored) { stored = reaction; }); };
  std::optional<Id> asset;
  switch (reaction.response) {
    case Response::open:
    case Response::toggle:
    case Response::go:
      property("");
      edit_value(ui, reaction.target, {}, [wire, step](const Value& value) {
        wire.change_reaction(step, [&](Reaction& stored) { stored.target = std::get<EntityRef>(value); });
      });
      break;
    case Response::say:
      property("");
      edit_value(ui, reaction.text, {}, [wire, step](const Value& value) {
        wire.change_reaction(step, [&](Reaction& stored) { stored.text = std::get<std::string>(value); });
      });
      ui.mark("wire text");
      break;
    case Response::give:
      property("", "Less than zero takes away.");
      if (edit_amount(ui, world, "given item", reaction.text, reaction.amount, -9999)) store();
      break;
    case Response::sound:
    case Response::song:
      property("");
      asset = choose_sound(reaction.response == Response::song ? all_songs(world) : all_effects(world),
                           reaction.asset);
      break;
    case Response::colors:
      property("");
      asset = choose_color_set(ui, "wire colors", world, reaction.asset, "As drawn");
      break;
    case Response::win: break;
  }
  if (!asset) return;
  reaction.asset = *asset;
  store();
}

void draw_reaction(Context& ui, const World& world, const WireHandle& wire, size_t step,
                   const Reaction& reaction) {
  const std::vector<std::string> responses{"open",        "toggle",        "give",  "say", "play a sound",
                                           "change song", "change colors", "go to", "win"};
  property(step == 0 ? "Then" : "And");
  ImGui::SetNextItemWidth(-px(30));
  if (const auto picked = choose("##response", responses[static_cast<size_t>(reaction.response)], responses))
    wire.change_reaction(step, [&](Reaction& stored) {
      const auto response = static_cast<Response>(*picked);
      if (response != stored.response)
        stored = {response, response <= Response::toggle ? stored.target : EntityRef{}};
    });
  ui.mark("wire then");
  ImGui::SameLine(0, px(2));
  if (flat_button(icon::x))
    wire.change([&](Wire& stored) { stored.then.erase(stored.then.begin() + static_cast<ptrdiff_t>(step)); });
  tooltip("Remove this step");
  draw_details(ui, world, wire, step, reaction);
}

void draw_condition(Context& ui, const World& world, const WireHandle& handle, Wire wire) {
  const std::vector<std::string> conditions{"always", "the hero has", "the hero lacks"};
  property("If");
  const auto picked = choose("##if", conditions[wire.needs.empty() ? 0 : 1 + wire.lacks], conditions);
  ui.mark("wire if");
  if (picked) {
    wire.lacks = *picked == 2;
    wire.needs = *picked == 0 ? "" : wire.needs.empty() ? item_names(world).front() : wire.needs;
  }
  if (!wire.needs.empty()) property("");
  if ((!wire.needs.empty() && edit_amount(ui, world, "needed item", wire.needs, wire.needed, 1)) || picked)
    handle.change([&](Wire& stored) { stored = wire; });
}

void draw_wire(Context& ui, const World& world, const WireHandle& handle, const Wire& wire) {
  const std::vector<std::string> triggers{"touched", "used", "dug", "a count is reached"};
  property("When", "A pushed thing that comes to rest on it touches it too.");
  ImGui::SetNextItemWidth(-px(30));
  if (const auto picked = choose("##when", triggers[static_cast<size_t>(wire.when)], triggers))
    handle.change([&](Wire& stored) { stored.when = static_cast<Trigger>(*picked); });
  ui.mark("wire when");
  ImGui::SameLine(0, px(2));
  if (flat_button(icon::trash_2))
    return handle.change_all(
        [&](std::vector<Wire>& wires) { wires.erase(wires.begin() + static_cast<ptrdiff_t>(handle.index)); });
  tooltip("Delete this wire");
  if (wire.when == Trigger::counted) {
    property("");
    if (Wire edited = wire; edit_amount(ui, world, "counted item", edited.item, edited.count, 1))
      handle.change([&](Wire& stored) { stored = edited; });
  }
  draw_condition(ui, world, handle, wire);
  for (size_t step = 0; step < wire.then.size(); ++step) {
    ImGui::PushID(static_cast<int>(step));
    draw_reaction(ui, world, handle, step, wire.then[step]);
    ImGui::PopID();
  }
  if (bool once = wire.once; ImGui::Checkbox("Only once", &once))
    handle.change([&](Wire& stored) { stored.once = once; });
  ImGui::SameLine();
  if (ImGui::Button(cat(icon::plus, "  And").c_str(), {-FLT_MIN, 0}))
    handle.change([](Wire& stored) { stored.then.emplace_back(); });
  ui.mark("add reaction");
  ImGui::Separator();
}

}  // namespace

void draw_wires(Context& ui, const World& world, const Map& map, const Entity& entity) {
  heading("Wires");
  WireHandle handle{&ui.editor, map.id, entity.id, 0};
  for (; handle.index < entity.wires.size(); ++handle.index) {
    ImGui::PushID(cat("wire ", handle.index).c_str());
    draw_wire(ui, world, handle, entity.wires[handle.index]);
    ImGui::PopID();
  }
  if (ImGui::Button(cat(icon::plus, "  Add wire").c_str(), {-FLT_MIN, 0}))
    handle.change_all([](std::vector<Wire>& wires) { wires.push_back({.then = {Reaction{}}}); });
  ui.mark("add wire");
  tooltip("When something happens to this entity, do something");
}

}  // namespace skerry
