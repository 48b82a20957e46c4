#include "editor/document/art/tile_edits.hpp"
#include "editor/document/patterns/pattern_edits.hpp"
#include "editor/ui/patterns/rule_views.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

constexpr ImGuiSliderFlags clamped = ImGuiSliderFlags_AlwaysClamp;

/// One undo step that first needs something of the set, and then gives it to the rule.
template <class Make, class Use>
void edit_with(const RuleView& view, std::string_view label, Make make, Use use) {
  view.ui.editor.edit(label, [&](World& world) -> Status {
    const auto made = make(*edit_by_id(world.pattern_sets, view.set.id));
    if (!made) return made.error();
    change_rule(world, view.set.id, view.rule.key, [&](PatternRule& rule) { use(rule, *made); });
    return Done{};
  });
}

void choose_pen(Context& ui, const std::vector<TileRef>& pens, std::vector<TileRef>& pen) {
  const float side = px(28);
  if (flat_button("any", pen.empty(), {px(38), side})) pen.clear();
  ui.mark("pen any");
  tooltip("Anything painted", "Forbid it to ask for an empty cell.");
  for (int i = 0; i < std::ssize(pens); ++i) {
    flow(side);
    const bool held = std::find(pen.begin(), pen.end(), pens[i]) != pen.end();
    if (picture_button(i, ui.pictures.tile(pens[i]), side, held)) {
      if (!ImGui::GetIO().KeyCtrl) pen.clear();
      if (std::erase(pen, pens[i]) == 0) pen.push_back(pens[i]);
    }
    const std::string name = name_of_tile(ui.editor.world(), pens[i]);
    ui.mark("pen " + name);
    tooltip(name, "Ctrl-click to test for any of several tiles. The brush's tiles are offered too.");
  }
}

std::string words_for(const RuleView& view, Point at) {
  for (const PatternTest& test : view.rule.tests) {
    if (test.at != at) continue;
    if (test.tiles.empty()) return test.is ? "Must be painted" : "Must be empty";
    std::string names;
    for (const Cell cell : test.tiles) {
      if (!cell.empty())
        names += cat(names.empty() ? "" : " or ",
                     name_of_tile(view.ui.editor.world(), {view.set.tilesets[cell.slot()], cell.tile()}));
    }
    return cat(test.is ? "Must be " : "Must not be ", names);
  }
  return "May be anything";
}

void edit_test_cells(const RuleView& view, int radius, const std::vector<TileRef>& pen) {
  const int count = 2 * radius + 1;
  const float side = std::max(std::floor(std::min(px(34), (steady_width() - px(84)) / count)), 4.0F);
  const ImVec2 corner = ImGui::GetCursorScreenPos();
  draw_tests(view, radius, corner, side);
  ImGui::BeginGroup();
  for (int i = 0; i < count * count; ++i) {
    const Point place{i % count, i / count};
    const Point at = place - Point{radius, radius};
    const std::string name = cat("test ", at.x, ",", at.y);
    ImGui::SetCursorScreenPos(corner + ImVec2(place.x, place.y) * side);
    const bool pressed = ImGui::InvisibleButton(
        name.c_str(), {side, side}, ImGuiButtonFlags_MouseButtonLeft | ImGuiButtonFlags_MouseButtonRight);
    view.ui.mark(name);
    if (ImGui::IsItemHovered()) {
      ImGui::GetWindowDrawList()->AddRect(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), theme::text);
      tooltip(words_for(view, at),
              "Click to require the tile above, right-click to forbid it, and again to clear.");
    }
    if (!pressed) continue;
    const bool is = !ImGui::IsMouseReleased(ImGuiMouseButton_Right);
    edit_with(
        view, "Edit pattern", [&](PatternSet& set) { return cells_in_set(set, pen); },
        [&](PatternRule& rule, const std::vector<Cell>& cells) { toggle_test(rule, {at, is, cells}); });
  }
  ImGui::EndGroup();
}

void edit_flip(const RuleView& view, int flip, const char* icon, const char* name) {
  if (flat_button(icon, (view.rule.flips & flip) != 0))
    view.change("Set rule flips", [&](PatternRule& rule) { rule.flips ^= flip; });
  view.ui.mark(name);
  tooltip(name, "Also try the pattern mirrored, and mirror its result.");
}

void edit_result(const RuleView& view, int index) {
  const PatternResult& result = view.rule.results[index];
  const float side = ImGui::GetFrameHeight();
  draw_result(view, result, ImGui::GetCursorScreenPos(), side);
  ImGui::Dummy({side, side});
  ImGui::SameLine();
  const float width = std::max((ImGui::GetContentRegionAvail().x - px(44)) / 2, 1.0F);
  ImGui::SetNextItemWidth(width);
  if (int weight = result.weight; ImGui::DragInt("##weight", &weight, 0.1F, 1, 1000, "Weight %d", clamped))
    view.change("Set weight", [&](PatternRule& rule) { rule.results[index].weight = weight; });
  ImGui::SameLine();
  Rect block;
  for (const PatternTile& placed : result.tiles) block = unite(block, Rect::at(placed.cell, {1, 1}));
  const int most = std::max(limits::pattern_reach + 1 - std::max(block.width, block.height), 0);
  int corner[] = {block.x, block.y};
  ImGui::SetNextItemWidth(width);
  if (ImGui::DragInt2("##place", corner, 0.05F, -limits::pattern_reach, most, "%d", clamped) && most > 0) {
    const Point by = Point{std::min(corner[0], most), std::min(corner[1], most)} - block.origin();
    view.change("Move result", [&](PatternRule& rule) {
      for (PatternTile& placed : rule.results[index].tiles) placed.cell = placed.cell + by;
    });
  }
  tooltip("Place", "Of the result's top left tile, in cells from the middle of the pattern.");
  ImGui::SameLine();
  if (icon_button(view.ui, icon::x, "Remove the result"))
    view.change("Remove result",
                [&](PatternRule& rule) { rule.results.erase(rule.results.begin() + index); });
}

void edit_lattice(const RuleView& view) {
  const PatternRule& shown = view.rule;
  property("Every", "Apply only in every so many columns and rows.");
  if (Size every = shown.every; edit_pair("##every", every.width, every.height, 1, limits::map_side))
    view.change("Set rule steps", [&](PatternRule& rule) { rule.every = every; });
  if (shown.every == Size{1, 1}) return;
  property("From", "The first such column and row.");
  if (Point phase = shown.phase; edit_pair("##phase", phase.x, phase.y, -limits::map_side, limits::map_side))
    view.change("Set rule steps", [&](PatternRule& rule) { rule.phase = phase; });
  property("Stagger", "Move every other row or column on by one cell, as in a brick wall.");
  const std::vector<std::string> staggers{"none", "rows", "columns"};
  if (const auto picked = choose("##stagger", staggers[static_cast<size_t>(shown.stagger)], staggers))
    view.change("Set rule steps", [&](PatternRule& rule) { rule.stagger = static_cast<Stagger>(*picked); });
}

void edit_placing(const RuleView& view) {
  Rect scatter = view.rule.scatter;
  property("Offset", "Of the result, in pixels.");
  edit_pair("##offset", scatter.x, scatter.y, -limits::cell_pixels, limits::cell_pixels);
  property("Scatter", "Up to how many pixels further it moves, at random.");
  edit_pair("##scatter", scatter.width, scatter.height, 0, limits::cell_pixels);
  if (scatter != view.rule.scatter)
    view.change("Set rule offset", [&](PatternRule& rule) { rule.scatter = scatter; });
  if (view.rule.results.empty() || view.rule.results[0].tiles.empty()) return;
  property("Opacity");
  int opacity = view.rule.results[0].tiles[0].opacity;
  if (!ImGui::SliderInt("##opacity", &opacity, 0, 100, "%d%%", clamped)) return;
  view.change("Set rule opacity", [&](PatternRule& rule) {
    for (PatternResult& result : rule.results) {
      result.covers = result.covers && opacity == 100;
      for (PatternTile& placed : result.tiles) placed.opacity = opacity;
    }
  });
}

void edit_beyond(const RuleView& view, const std::vector<TileRef>& pens) {
  const World& world = view.ui.editor.world();
  const Cell outside = view.rule.outside;
  // The first three are in the order of `Beyond`.
  std::vector<std::string> names{"the nearest cell", "empty cells", "no match"};
  const size_t fixed = names.size();
  for (const TileRef tile : pens) names.push_back(name_of_tile(world, tile));
  const std::string shown = view.rule.beyond == Beyond::tile && !outside.empty()
                                ? name_of_tile(world, {view.set.tilesets[outside.slot()], outside.tile()})
                                : names[static_cast<size_t>(view.rule.beyond)];
  property("Past the edge", "What a test finds outside the map.");
  const std::optional<size_t> picked = choose("##beyond", shown, names);
  if (!picked) return;
  const std::vector<TileRef> tiles =
      *picked < fixed ? std::vector<TileRef>() : std::vector{pens[*picked - fixed]};
  edit_with(
      view, "Set rule edge", [&](PatternSet& set) { return cells_in_set(set, tiles); },
      [&](PatternRule& rule, const std::vector<Cell>& cells) {
        rule.beyond = cells.empty() ? static_cast<Beyond>(*picked) : Beyond::tile;
        rule.outside = cells.empty() ? Cell{} : cells.front();
      });
}

}  // namespace

void RuleView::change(std::string_view label, const std::function<void(PatternRule&)>& work) const {
  change_rule(ui.editor.change(label), set.id, rule.key, work);
}

std::string name_of_tile(const World& world, TileRef tile) {
  const Tileset* tileset = find_tileset(world, tile.tileset);
  return tileset ? tile_name(*tileset, tile.tile) : cat(tile.tile);
}

void edit_tests(const RuleView& view, const std::vector<TileRef>& pens, PatternPanel::Choices& choices) {
  if (!choices.pen) choices.pen.emplace(pens.begin(), pens.begin() + (pens.empty() ? 0 : 1));
  choose_pen(view.ui, pens, *choices.pen);
  const int radius = std::max(choices.radius, radius_of(view.rule));
  edit_test_cells(view, radius, *choices.pen);
  ImGui::SameLine();
  ImGui::BeginGroup();
  std::vector<std::string> sizes;
  for (int side = 3; side <= 2 * limits::pattern_radius + 1; side += 2)
    sizes.push_back(cat(side, " x ", side));
  ImGui::SetNextItemWidth(px(76));
  if (const auto picked = choose("##size", sizes[radius - 1], sizes))
    choices.radius = static_cast<int>(*picked) + 1;
  edit_flip(view, flip_horizontal, icon::flip_horizontal_2, "Mirror across");
  ImGui::SameLine();
  edit_flip(view, flip_vertical, icon::flip_vertical_2, "Mirror down");
  ImGui::EndGroup();
}

void edit_results(const RuleView& view) {
  const auto draw_row = [&](int index) {
    ImGui::PushID(cat("result ", index).c_str());
    edit_result(view, index);
    ImGui::PopID();
  };
  // A rule that keeps an import's stored tiles can have thousands.
  draw_rows(view.rule.results.size(), draw_row, ImGui::GetFrameHeightWithSpacing());
  if (ImGui::Button(cat(icon::plus, "  Add the brush as a result").c_str(), {-FLT_MIN, 0})) {
    edit_with(
        view, "Add result", [&](PatternSet& set) { return results_of(set, view.ui.editor.options.paint); },
        [](PatternRule& rule, const std::vector<PatternResult>& results) {
          rule.results.insert(rule.results.end(), results.begin(), results.end());
        });
  }
  view.ui.mark("add result");
  tooltip("Add a result",
          "Choose a tile, a block or a random mix in the palette first. One result is picked, by weight.");
}

void edit_rule_settings(const RuleView& view, const std::vector<TileRef>& pens) {
  const PatternRule& shown = view.rule;
  property("Chance", "In what share of the cells where it fits the rule applies.");
  if (int chance = shown.chance; ImGui::SliderInt("##chance", &chance, 0, 100, "%d%%", clamped))
    view.change("Set chance", [&](PatternRule& rule) { rule.chance = chance; });
  view.ui.mark("chance");
  property("Stop here", "Where this rule applies, later ones do not. Otherwise they show beneath it.");
  if (bool stops = shown.stops; ImGui::Checkbox("##stops", &stops)) {
    view.change("Set stop", [&](PatternRule& rule) {
      rule.stops = stops;
      for (PatternResult& result : rule.results) result.covers = false;
    });
  }
  if (!ImGui::TreeNodeEx("Name, patches, steps and edges", ImGuiTreeNodeFlags_NoTreePushOnOpen)) return;
  property("Name");
  if (std::string name = shown.name; ImGui::InputText("##name", &name))
    view.change("Rename rule", [&](PatternRule& rule) { rule.name = name; });
  property("Group", "Each layer can switch a group of rules off.");
  if (const auto group = edit_name("##group", shown.group))
    view.change("Set rule group", [&](PatternRule& rule) { rule.group = *group; });
  property("Patches", "Apply on half the map only, in patches about this many cells wide.");
  if (int patches = shown.patches;
      ImGui::SliderInt("##patches", &patches, 0, 64, patches > 0 ? "%d cells" : "off", clamped))
    view.change("Set patches", [&](PatternRule& rule) { rule.patches = patches; });
  edit_lattice(view);
  edit_placing(view);
  edit_beyond(view, pens);
}

}  // namespace skerry
