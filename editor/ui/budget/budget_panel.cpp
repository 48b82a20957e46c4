#include "editor/ui/budget/budget_panel.hpp"

#include <algorithm>

#include "editor/formats/editions/editions.hpp"
#include "editor/session/actions.hpp"
#include "editor/session/budget/edition_edits.hpp"
#include "editor/session/sharing.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// As "13,312".
std::string grouped(int64_t number) {
  std::string digits = cat(number);
  for (auto at = std::ssize(digits) - 3; at > 0; at -= 3) digits.insert(at, ",");
  return digits;
}

/// The edition on show, for writing.
Edition& changed_edition(Editor& editor) {
  const int index = editor.weighing.edition_index();
  return editor.change("Change edition").editions[index];
}

bool square_button(Context& ui, const char* sign, const std::string& mark, std::string_view help) {
  const bool pressed = flat_button(cat(sign, "###", mark).c_str(), false, {ImGui::GetFrameHeight(), 0});
  ui.mark(mark);
  tooltip(help);
  return pressed;
}

/// The width that is left beside that many square buttons.
float width_beside(int buttons) {
  return ImGui::GetContentRegionAvail().x -
         static_cast<float>(buttons) * (ImGui::GetFrameHeight() + ImGui::GetStyle().ItemSpacing.x);
}

void draw_edition_choice(Context& ui) {
  Editor& editor = ui.editor;
  std::vector<std::string> names{"The whole world"};
  for (const Edition& edition : editor.world().editions) names.push_back(edition.name);
  const int index = editor.weighing.edition_index();
  ImGui::SetNextItemWidth(width_beside(2));
  const std::optional<size_t> picked = choose("##edition", names[index + 1], names);
  ui.mark("edition");
  if (picked) editor.weighing.edition = *picked == 0 ? "" : names[*picked];
  ImGui::SameLine();
  if (square_button(ui, icon::plus, "add edition",
                    "Add an edition: a saved choice of maps, art, music and budget"))
    add_edition(editor);
  ImGui::SameLine();
  ImGui::BeginDisabled(index < 0);
  if (square_button(ui, icon::trash_2, "delete edition", "Delete this edition")) delete_edition(editor);
  ImGui::EndDisabled();
}

void draw_gauge(const Weighing& weighing) {
  const auto& outcome = weighing.outcome();
  const int64_t bytes = outcome ? outcome->bytes : 0;
  const int budget = weighing.budget();
  ImGui::PushStyleColor(ImGuiCol_PlotHistogram, faded(weighing.over_budget() ? theme::bad : theme::accent,
                                                      weighing.current() ? 255 : 130));
  ImGui::ProgressBar(budget > 0 ? static_cast<float>(bytes) / static_cast<float>(budget) : 0,
                     {-FLT_MIN, px(8)}, "");
  ImGui::PopStyleColor();
  if (!outcome) return paragraph("Packing...");
  if (!outcome->error.empty()) return paragraph(outcome->error, theme::bad);
  const std::string margin =
      budget > 0 ? cat(", ", grouped(std::abs(budget - bytes)), bytes > budget ? " over budget" : " to spare")
                 : "";
  paragraph(cat(grouped(bytes), " bytes", margin), weighing.over_budget() ? theme::bad : theme::text);
  paragraph(cat("As a link, ", grouped(outcome->link_characters), " characters"));
}

void draw_limit(Context& ui) {
  Editor& editor = ui.editor;
  int budget = editor.weighing.budget();
  property("Budget", "The most bytes that the pack should have. 0 is no limit.");
  if (ImGui::InputInt("##budget", &budget, 0)) {
    (editor.weighing.edition_index() < 0 ? editor.change("Set budget").budget
                                         : changed_edition(editor).budget) = std::max(budget, 0);
  }
  ui.mark("budget limit");
}

void draw_exports(Context& ui) {
  Editor& editor = ui.editor;
  const std::string edition = editor.weighing.edition_index() < 0 ? "" : editor.weighing.edition;
  const std::pair<const char*, std::string_view> exports[] = {
      {"Pack...", ".skpack"}, {"Web...", ".html"}, {"Desktop...", desktop_format}, {"Copy link", ""}};
  ImGui::BeginDisabled(!editor.map());
  for (const auto& [label, format] : exports) {
    if (label != exports[0].first) flow(ImGui::CalcTextSize(label).x + 2 * ImGui::GetStyle().FramePadding.x);
    if (ImGui::Button(label))
      format.empty() ? copy_edition_link(editor, edition)
                     : export_as(editor, std::string(format), {}, edition);
    ui.mark(cat("ship ", label));
  }
  ImGui::EndDisabled();
}

void draw_parts(Context& ui) {
  const auto& outcome = ui.editor.weighing.outcome();
  if (!outcome || outcome->parts.empty()) return;
  heading("Bytes by part");
  draw_rows(outcome->parts.size(), [&](int row) {
    const Weighing::Part& part = outcome->parts[row];
    const bool pressed = list_row(row, part.name, part.map && part.map == ui.editor.map_id(),
                                  grouped(std::llround(part.bytes)));
    if (ImGui::IsItemVisible()) ui.mark("part " + part.name);
    if (pressed && find_by_id(ui.editor.world().maps, part.map)) ui.editor.open_map(part.map);
  });
}

void draw_edition_screen(Context& ui, const Edition& edition) {
  property("Name");
  if (const auto name = edit_name("##name", edition.name)) rename_edition(ui.editor, *name);
  ui.mark("edition name");
  Size frame = edition.frame.empty() ? ui.editor.world().frame : edition.frame;
  property("Frame", "The game's screen in this edition, in pixels.");
  if (edit_pair("##frame", frame.width, frame.height, 16, limits::frame_side))
    changed_edition(ui.editor).frame = frame == ui.editor.world().frame ? Size{} : frame;
  int tile_size = edition.tile_size != 0 ? edition.tile_size : ui.editor.world().tile_size;
  property("Tile size", "How many of those pixels a cell is wide.");
  if (ImGui::InputInt("##tile size", &tile_size, 0)) {
    changed_edition(ui.editor).tile_size =
        tile_size == ui.editor.world().tile_size ? 0 : std::clamp(tile_size, 1, largest_tile);
  }
  ui.mark("edition tile size");
}

void draw_edition_map(Context& ui, const World& world, const Map& map, bool picked, bool shipped) {
  ImGui::PushID(map.id.text().c_str());
  if (ImGui::Checkbox("##picked", &picked)) toggle_map(world, changed_edition(ui.editor), map.id);
  ui.mark("pick " + map.name);
  ImGui::SameLine();
  ImGui::BeginDisabled(!picked);
  if (square_button(ui, icon::arrow_up, "raise " + map.name, "Play this map earlier"))
    move_map_up(world, changed_edition(ui.editor), map.id);
  ImGui::EndDisabled();
  ImGui::SameLine();
  text(cat(map.name, shipped && !picked ? " (comes along)" : ""), picked ? theme::text : theme::quiet);
  ImGui::PopID();
}

void draw_edition_maps(Context& ui, const World& world, const Edition& edition) {
  heading("Maps, in playing order");
  const std::vector<Id> picked = picked_maps(world, edition);
  std::vector<Id> listed = picked;
  const std::set<Id> taken(picked.begin(), picked.end());
  for (const auto& map : world.maps) {
    if (!taken.contains(map->id)) listed.push_back(map->id);
  }
  const auto& outcome = ui.editor.weighing.outcome();
  draw_rows(listed.size(), [&](int row) {
    const bool shipped = outcome && std::any_of(outcome->parts.begin(), outcome->parts.end(),
                                                [&](const auto& part) { return part.map == listed[row]; });
    draw_edition_map(ui, world, *find_by_id(world.maps, listed[row]), row < std::ssize(picked), shipped);
  });
}

/// Offers the assets of one `kind`, or of all if it is empty.
std::optional<Id> choose_asset(const char* id, const std::vector<Swappable>& all, std::string_view kind,
                               std::string_view shown) {
  std::vector<Id> ids;
  std::vector<std::string> names;
  for (const Swappable& asset : all) {
    if (!kind.empty() && asset.kind != kind) continue;
    ids.push_back(asset.id);
    names.push_back(kind.empty() ? cat(asset.name, " (", asset.kind, ")") : asset.name);
  }
  const std::optional<size_t> picked = choose(id, shown, names);
  return picked ? std::optional(ids[*picked]) : std::nullopt;
}

void draw_swaps(Context& ui, const World& world, const Edition& edition) {
  heading("Swaps");
  const std::vector<Swappable> all = swappables(world);
  const auto asset_of = [&](Id id) {
    const auto found =
        std::find_if(all.begin(), all.end(), [&](const Swappable& each) { return each.id == id; });
    return found == all.end() ? Swappable{id, "deleted", "(deleted)"} : *found;
  };
  std::vector<Swappable> unswapped = all;
  for (int row = 0; row < std::ssize(edition.swaps); ++row) {
    const Swap& swap = edition.swaps[row];
    const Swappable from = asset_of(swap.from);
    std::erase_if(unswapped, [&](const Swappable& each) { return each.id == swap.from; });
    ImGui::PushID(row);
    property(from.name, cat("The ", from.kind, " that ships in its place."));
    ImGui::SetNextItemWidth(width_beside(1));
    if (const auto to = choose_asset("##to", all, from.kind, asset_of(swap.to).name))
      changed_edition(ui.editor).swaps[row].to = *to;
    ui.mark("swap " + from.name);
    ImGui::SameLine();
    if (square_button(ui, icon::x, "unswap " + from.name, "Remove this swap"))
      std::erase(changed_edition(ui.editor).swaps, swap);
    ImGui::PopID();
  }
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto from = choose_asset("##add swap", unswapped, {}, "Swap a tileset, song or color set..."))
    changed_edition(ui.editor).swaps.push_back({*from, *from});
  ui.mark("add swap");
}

}  // namespace

void draw_budget(Context& ui) {
  draw_edition_choice(ui);
  draw_gauge(ui.editor.weighing);
  draw_exports(ui);
  draw_limit(ui);
  if (const int index = ui.editor.weighing.edition_index(); index >= 0) {
    // A copy outlives the edits that are made while it is drawn.
    const World world = ui.editor.world();
    draw_edition_screen(ui, world.editions[index]);
    draw_edition_maps(ui, world, world.editions[index]);
    draw_swaps(ui, world, world.editions[index]);
  }
  draw_parts(ui);
}

void draw_budget_figure(Context& ui) {
  const Weighing& weighing = ui.editor.weighing;
  const auto& outcome = weighing.outcome();
  if (!outcome) return;
  const bool packs = outcome->error.empty();
  ImGui::SameLine();
  ImGui::PushStyleColor(ImGuiCol_Text, faded(!packs || weighing.over_budget() ? theme::bad : theme::quiet,
                                             weighing.current() ? 255 : 150));
  if (flat_button(cat(packs ? grouped(outcome->bytes) + " B" : "No pack", "###budget").c_str()))
    run_action(ui.editor, "budget");
  ImGui::PopStyleColor();
  ui.mark("budget figure");
  tooltip(
      weighing.edition_index() < 0 ? "The size of the pack" : "The size of the edition " + weighing.edition,
      weighing.budget() > 0 ? cat("The budget is ", grouped(weighing.budget()), " bytes.") : "");
}

}  // namespace skerry
