#include "editor/ui/patterns/pattern_panel.hpp"

#include "editor/document/art/tile_edits.hpp"
#include "editor/document/patterns/pattern_edits.hpp"
#include "editor/ui/patterns/rule_views.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/looks/patterns.hpp"

namespace skerry {
namespace {

using Choices = PatternPanel::Choices;

/// The active layer if it has rules. Painting makes another one active, so the last one stays in the panel.
const Layer* layer_to_edit(const Editor& editor, const Map& map, Id last) {
  const Layer* topmost = nullptr;
  for (const auto& layer : map.layers) {
    if (layer->kind != LayerKind::patterns) continue;
    if (layer->id == editor.layer_id()) return layer.get();
    if (!topmost || topmost->id != last) topmost = layer.get();
  }
  return topmost;
}

/// The tiles worth testing for: the few of a tileset that the source is painted with, and the brush's.
std::vector<TileRef> pens_for(const Editor& editor, const Map& map, const Layer& layer,
                              const PatternSet& set) {
  constexpr size_t most = 32;
  std::vector<TileRef> pens = tested_tiles(set);
  const auto offer = [&](TileRef tile) {
    if (pens.size() < 2 * most && std::find(pens.begin(), pens.end(), tile) == pens.end())
      pens.push_back(tile);
  };
  const Layer* source = source_of(map, layer);
  const Cell sample = source ? source->cells.get(source->cells.bounds().center()) : Cell{};
  const Tileset* tileset = find_tileset(editor.world(), !pens.empty()     ? pens.front().tileset
                                                        : !sample.empty() ? map.tilesets[sample.slot()]
                                                                          : Id{});
  const std::vector<int> ids = tileset ? tile_ids(*tileset, false) : std::vector<int>();
  for (size_t i = 0; ids.size() <= most && i < ids.size(); ++i) offer({tileset->id, ids[i]});
  pens.resize(std::min(pens.size(), most));
  std::sort(pens.begin(), pens.end(),
            [](TileRef a, TileRef b) { return std::pair(a.tileset, a.tile) < std::pair(b.tileset, b.tile); });
  for (const auto& [tile, weight] : mix_of(editor.options.paint.stamp)) offer(tile);
  return pens;
}

/// Returns the tile layer that was picked this frame. If `none` is given, it stands for no layer.
std::optional<Id> choose_tile_layer(const char* id, const Map& map, Id chosen, const char* none = nullptr) {
  std::vector<Id> ids(none ? 1 : 0);
  std::vector<std::string> names(ids.size(), none ? none : "");
  for (auto layer = map.layers.rbegin(); layer != map.layers.rend(); ++layer) {
    if ((*layer)->kind != LayerKind::tiles) continue;
    ids.push_back((*layer)->id);
    names.push_back((*layer)->name);
  }
  const Layer* shown = find_by_id(map.layers, chosen);
  const std::optional<size_t> picked = choose(id, shown ? shown->name : none ? none : "(gone)", names);
  return picked ? std::optional(ids[*picked]) : std::nullopt;
}

Layer& change_layer(Editor& editor, const Layer& layer, std::string_view label) {
  return *edit_by_id(editor.change_map(label).layers, layer.id);
}

void edit_groups(Editor& editor, const Layer& layer, const PatternSet& set) {
  std::set<std::string> seen;
  for (const PatternRule& rule : set.rules) {
    if (rule.group.empty() || !seen.insert(rule.group).second) continue;
    const auto& muted = layer.derivation.muted;
    property(rule.group, "Whether this group of rules applies in this layer.", true);
    bool on = std::find(muted.begin(), muted.end(), rule.group) == muted.end();
    if (!ImGui::Checkbox(cat("##group", seen.size()).c_str(), &on)) continue;
    auto& changed = change_layer(editor, layer, "Switch group").derivation.muted;
    if (std::erase(changed, rule.group) == 0) changed.push_back(rule.group);
  }
}

void edit_derivation(Context& ui, const World& world, const Map& map, const Layer& layer,
                     const PatternSet* set) {
  Editor& editor = ui.editor;
  property("Reads", "The tile layer that the rules test.");
  if (const auto source = choose_tile_layer("##source", map, layer.derivation.source))
    set_pattern_source(editor.change_map("Set source layer"), layer.id, *source);
  property("Except under", "No rule applies where this tile layer is painted.");
  if (const auto mask = choose_tile_layer("##mask", map, layer.derivation.mask, "nothing"))
    change_layer(editor, layer, "Set mask layer").derivation.mask = *mask;
  property("In play", "What every tile that the rules put down does, whatever its own kind.");
  if (const auto kind = choose_kind("##kind", world, layer.tile_kind, "as each tile says"))
    change_layer(editor, layer, "Set layer kind").tile_kind = *kind;
  property("Set of rules", "Layers of any map can share a set, and an edit changes them all.");
  if (const auto picked = choose("##set", set ? set->name : "(gone)", names_in(world.pattern_sets));
      picked && world.pattern_sets[*picked].get() != set) {
    Layer& changed = change_layer(editor, layer, "Choose rules");
    changed.derivation = {world.pattern_sets[*picked]->id, layer.derivation.source, layer.derivation.mask};
    changed.pinned = {};
  }
  if (!set) return;
  property("Its name");
  if (const auto name = edit_name("##set name", set->name))
    edit_by_id(editor.change("Rename rules").pattern_sets, set->id)->name = *name;
  edit_groups(editor, layer, *set);
}

void draw_rule_row(const RuleView& view, int index, Choices& choices) {
  const PatternRule& rule = view.rule;
  const float side = px(27);
  // Padding would push the rest of the row down to the baseline of this button.
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {px(7), 0});
  const bool switched = flat_button(rule.active ? icon::eye : icon::eye_off, false, {0, side});
  ImGui::PopStyleVar();
  if (switched) view.change("Switch rule", [](PatternRule& changed) { changed.active = !changed.active; });
  tooltip("Switch the rule on or off");
  ImGui::SameLine(0, px(4));
  const float left = ImGui::GetCursorScreenPos().x;
  if (ImGui::Selectable("##rule", rule.key == choices.rule, 0, {0, side})) choices.rule = rule.key;
  const ImVec2 corner(left, std::floor((ImGui::GetItemRectMin().y + ImGui::GetItemRectMax().y - side) / 2));
  view.ui.mark(cat("rule ", index + 1));
  if (ImGui::IsItemHovered()) view.ui.spotlit_rule = {choices.layer, rule.key};
  const int radius = std::max(radius_of(rule), 1);
  draw_tests(view, radius, corner, side / (2 * radius + 1));
  if (!rule.results.empty()) draw_result(view, rule.results.front(), corner + ImVec2(side + px(6), 0), side);
  const std::string words = cat(!rule.name.empty()    ? rule.name
                                : !rule.group.empty() ? rule.group
                                                      : cat("Rule ", index + 1),
                                rule.chance < 100 ? cat(", ", rule.chance, "%") : "");
  ImGui::GetWindowDrawList()->AddText(corner + ImVec2(2 * side + px(14), (side - ImGui::GetFontSize()) / 2),
                                      rule.active ? theme::text : theme::quiet, words.c_str());
}

void draw_rule_list(Context& ui, const PatternSet& set, Choices& choices) {
  const float row = px(27) + ImGui::GetStyle().ItemSpacing.y;
  const int count = static_cast<int>(set.rules.size());
  const float rows = std::clamp(ImGui::GetWindowHeight() * 0.3F / row, 2.5F, 8.5F);
  ImGui::BeginChild("rules", {0, row * std::min(std::max(count, 1) * 1.0F, rows)});
  if (count == 0) paragraph("Add a rule with the + below.");
  if (std::exchange(choices.scroll, false)) ImGui::SetScrollY(row * (rule_index(set, choices.rule) - 1));
  const auto draw_row = [&](int index) {
    ImGui::PushID(index);
    draw_rule_row({ui, set, set.rules[index]}, index, choices);
    ImGui::PopID();
  };
  draw_rows(set.rules.size(), draw_row, row);
  ImGui::EndChild();
}

void find_rule_by_click(Editor& editor, const std::shared_ptr<Choices>& choices) {
  editor.tell("Click a tile on the map to find the rule that put it there.");
  editor.picking = [&editor, choices](const Pointer& pointer) {
    const Map& map = *editor.map();
    const Layer* layer = find_by_id(map.layers, choices->layer);
    const PatternSet* set = layer ? find_by_id(editor.world().pattern_sets, layer->derivation.set) : nullptr;
    if (!set) return;
    const Point cell = cell_at(pointer.at - layer_style(map, *layer).offset, layer_cell_size(map, *layer));
    const std::optional<int> key = rule_shown_at(*set, map, *layer, cell);
    if (!key) return editor.tell("No rule of this layer puts a tile there.");
    choices->rule = *key;
    choices->scroll = true;
  };
}

/// Returns whether the list of rules has changed.
bool edit_rule_list(Context& ui, const PatternSet& set, int index, Choices& choices) {
  Editor& editor = ui.editor;
  const uint64_t before = editor.document.revision();
  const auto insert = [&](const char* label, const PatternRule& rule, bool replaces) {
    editor.edit(label, [&](World& world) -> Status {
      const Result<int> key =
          insert_rule(*edit_by_id(world.pattern_sets, set.id), index + 1, rule, editor.fresh_id());
      if (!key) return key.error();
      if (replaces) remove_rule(world, set.id, rule.key);
      choices.rule = *key;
      return Done{};
    });
  };
  const auto button = [&](const char* icon, const char* name, bool enabled) {
    ImGui::SameLine(0, px(2));
    return icon_button(ui, icon, name, enabled);
  };
  const auto swap_with = [&](int other) {
    auto& rules = edit_by_id(editor.change("Reorder rules").pattern_sets, set.id)->rules;
    std::swap(rules[index], rules[other]);
  };
  if (icon_button(ui, icon::plus, "Add a rule")) insert("Add rule", {}, false);
  if (button(icon::copy, "Duplicate the rule", index >= 0)) insert("Duplicate rule", set.rules[index], false);
  if (button(icon::chevron_up, "Try the rule earlier", index > 0)) swap_with(index - 1);
  if (button(icon::chevron_down, "Try the rule later", index + 1 < std::ssize(set.rules)))
    swap_with(index + 1);
  if (button(icon::dices, "Throw the rule's dice again", index >= 0))
    insert("Throw dice", set.rules[index], true);
  if (button(icon::trash_2, "Delete the rule", index >= 0)) {
    remove_rule(editor.change("Delete rule"), set.id, choices.rule);
    choices.rule = set.rules[index > 0 ? index - 1 : std::min<size_t>(1, set.rules.size() - 1)].key;
  }
  choices.scroll = choices.scroll || editor.document.revision() != before;
  return editor.document.revision() != before;
}

}  // namespace

void PatternPanel::draw(Context& ui) {
  Choices& choices = *choices_;
  const World world = ui.editor.world();
  const Map* map = find_by_id(world.maps, ui.editor.map_id());
  const Layer* layer = map ? layer_to_edit(ui.editor, *map, choices.layer) : nullptr;
  if (!layer) {
    empty_state(
        "A pattern layer has rules that put down decoration and walls wherever what you paint fits their "
        "patterns.");
    return action_button(ui, "add_pattern_layer", icon::plus, "Add Pattern Layer");
  }
  if (choices.layer != layer->id) choices = {.layer = layer->id, .rule = choices.rule};
  const PatternSet* set = find_by_id(world.pattern_sets, layer->derivation.set);
  const Layer* source = source_of(*map, *layer);
  if (!set || !source) ImGui::SetNextItemOpen(true);
  const bool open =
      ImGui::TreeNodeEx("##layer", ImGuiTreeNodeFlags_NoTreePushOnOpen | ImGuiTreeNodeFlags_SpanAvailWidth);
  ui.mark("pattern settings");
  ImGui::SameLine(0, 0);
  text(source ? cat(layer->name, ", from ", source->name) : cat(layer->name, " reads no layer"),
       source ? theme::text : theme::sand);
  if (open) edit_derivation(ui, world, *map, *layer, set);
  if (!set) return;

  if (rule_index(*set, choices.rule) < 0 && !set->rules.empty()) choices.rule = set->rules.front().key;
  draw_rule_list(ui, *set, choices);
  const int index = rule_index(*set, choices.rule);
  const bool reordered = edit_rule_list(ui, *set, index, choices);
  ImGui::SameLine(0, px(2));
  if (icon_button(ui, icon::crosshair, "Find the rule behind a tile"))
    find_rule_by_click(ui.editor, choices_);
  if (reordered) ui.redraw_within(0);
  if (index < 0 || reordered) return;

  const RuleView view{ui, *set, set->rules[index]};
  const std::vector<TileRef> pens = pens_for(ui.editor, *map, *layer, *set);
  ImGui::PushID(view.rule.key);
  heading("Where");
  edit_tests(view, pens, choices);
  heading("Put");
  edit_results(view);
  ImGui::PopID();
  edit_rule_settings(view, pens);
}

}  // namespace skerry
