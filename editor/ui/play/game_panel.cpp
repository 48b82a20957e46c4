// The world's items, its hero, and what wins it.

#include "editor/document/play/behavior_edits.hpp"
#include "editor/rules/levels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"
#include "runtime/rules/treasure/items.hpp"
#include "runtime/rules/treasure/units.hpp"
#include "shared/world/sprite_names.hpp"

namespace skerry {
namespace {

bool edit_tenths(const char* id, int& tenths, int low, int high, const char* format) {
  float value = static_cast<float>(tenths) / 10;
  if (!ImGui::SliderFloat(id, &value, static_cast<float>(low) / 10, static_cast<float>(high) / 10, format,
                          ImGuiSliderFlags_AlwaysClamp) ||
      std::isnan(value))
    return false;
  tenths = static_cast<int>(std::lround(value * 10));
  return true;
}

void draw_hero(Context& ui, const World& world) {
  const auto edit = [&]() -> HeroStyle& { return ui.editor.change("Set hero").hero; };
  ImGui::PushID("hero");
  property("Hero",
           "With a tile named \"knight\", any named \"knight-walk\", \"knight-north\" or "
           "\"knight-walk-east\" are its poses.");
  if (const auto chosen = choose_sprite(ui, world, {world.hero.sprite_sheet, world.hero.sprite})) {
    edit().sprite_sheet = chosen->sheet;
    edit().sprite = chosen->sprite;
  }
  property("Speed");
  if (int speed = world.hero.speed;
      edit_tenths("##speed", speed, treasure::slowest_hero, treasure::fastest_hero, "%.1f cells a second"))
    edit().speed = speed;
  ui.mark("hero speed");
  property("Jump", "On maps with a side view.");
  if (int jump = world.hero.jump; edit_tenths("##jump", jump, 0, treasure::highest_jump, "%.1f cells"))
    edit().jump = jump;
  ImGui::PopID();
}

void draw_victory(Context& ui, const World& world) {
  const auto edit = [&]() -> Victory& { return ui.editor.change("Set what wins").victory; };
  const std::vector<std::string> quests{"finding every bone", "a goal alone", "collecting"};
  property("Won by", "A goal, or a wire that wins, always wins too.");
  if (const auto picked = choose("##quest", quests[static_cast<size_t>(world.victory.quest)], quests))
    edit().quest = static_cast<Quest>(*picked);
  ui.mark("won by");
  if (world.victory.quest != Quest::count) return;
  const std::vector<std::string> items = item_names(world);
  property("Item");
  if (const auto picked = choose("##quest item", world.victory.item, items)) edit().item = items[*picked];
  property("How many");
  if (int count = world.victory.count; ImGui::InputInt("##quest count", &count))
    edit().count = std::clamp(count, 1, treasure::Inventory::most);
}

void draw_item(Context& ui, const World& world, size_t index) {
  Editor& editor = ui.editor;
  const ItemType& item = world.items[index];
  const auto edit = [&](const std::function<void(std::vector<ItemType>&)>& change) {
    if (editor.world().items.size() == world.items.size()) change(editor.change("Edit item").items);
  };
  ImGui::SetNextItemWidth(-px(118));
  if (const auto name = edit_name("##name", item.name); name && editor.world().items == world.items)
    editor.edit("Rename item", [&](World& edited) { return rename_item(edited, index, *name); });
  ui.mark(cat("item name ", index + 1));
  ImGui::SameLine(0, px(4));
  ImGui::SetNextItemWidth(px(84));
  const std::vector<std::string> kinds{"item", "counter", "flag"};
  if (const auto picked = choose("##kind", kinds[static_cast<size_t>(item.kind)], kinds))
    edit([&](auto& items) { items[index].kind = static_cast<ItemKind>(*picked); });
  tooltip("An item shows in the game's bar while the hero has any, a counter always, and a flag never.");
  ImGui::SameLine(0, px(2));
  if (flat_button(icon::trash_2))
    edit([&](auto& items) { items.erase(items.begin() + static_cast<ptrdiff_t>(index)); });
  tooltip("Delete it");
  if (item.kind != ItemKind::flag) {
    property("Picture");
    if (const auto chosen = choose_sprite(ui, world, {item.sprite_sheet, item.sprite})) {
      edit([&](auto& items) {
        items[index].sprite_sheet = chosen->sheet;
        items[index].sprite = chosen->sprite;
      });
    }
  }
  property("At the start");
  if (int start = item.start; ImGui::InputInt("##start", &start))
    edit([&](auto& items) { items[index].start = std::clamp(start, 0, treasure::Inventory::most); });
}

}  // namespace

std::optional<SpriteChoice> choose_sprite(Context& ui, const World& world, const SpriteChoice& now) {
  const Tileset* sheet = find_tileset(world, now.sheet);
  if (const std::optional<int> tile = sheet ? sprite_tile(*sheet, now.sprite) : std::nullopt) {
    const bool removed =
        picture_button(0, ui.pictures.tile({now.sheet, *tile}), ImGui::GetFrameHeight(), false);
    tooltip("Click to take this picture away");
    if (removed) return SpriteChoice{};
    ImGui::SameLine(0, px(4));
  }
  const bool pressed = ImGui::Button("Brush's tile", {-FLT_MIN, 0});
  ui.mark("take the brush's tile");
  tooltip("Use the tile that the brush holds");
  if (!pressed) return std::nullopt;
  const Mix mix = mix_of(ui.editor.options.paint.stamp);
  const Tileset* held = !mix.empty() ? find_tileset(world, mix.front().first.tileset) : nullptr;
  if (!held) return std::nullopt;
  return SpriteChoice{held->id, sprite_name_of(*held, mix.front().first.tile)};
}

void draw_game(Context& ui) {
  const World world = ui.editor.world();
  if (ui.editor.map() && is_level(*ui.editor.map()))
    return empty_state("This map's rules bring their own hero and their own way to win.");
  draw_victory(ui, world);
  draw_hero(ui, world);
  heading("Items and counters");
  for (size_t index = 0; index < world.items.size(); ++index) {
    ImGui::PushID(cat("item ", index).c_str());
    draw_item(ui, world, index);
    ImGui::PopID();
    ImGui::Spacing();
  }
  if (ImGui::Button(cat(icon::plus, "  Add item").c_str(), {-FLT_MIN, 0}))
    add_item(ui.editor.change("Add item"), "item");
  ui.mark("add item");
}

}  // namespace skerry
