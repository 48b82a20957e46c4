// The dialog that makes an imported map playable.

#include "editor/document/entity_edits.hpp"
#include "editor/formats/meaning/survey.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

std::string role_text(const Role& role) {
  switch (role.kind) {
    case Role::area: return cat(role.name, " areas");
    case Role::type: return cat("Skerry's ", role.name);
    case Role::behavior: return cat("acts as ", role.name);
    case Role::none: break;
  }
  return "nothing";
}

/// A band with the kind's name across the foot of the last widget.
void draw_kind_band(const World& world, const std::string& name) {
  const TileKind* kind = find_tile_kind(world, name);
  if (!kind) return;
  const ImU32 color = kind->solid ? theme::bad : kind->sailable ? ink(0x6FB7FF) : theme::sand;
  const ImVec2 max = ImGui::GetItemRectMax();
  const ImVec2 min(ImGui::GetItemRectMin().x, max.y - px(13));
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRect(ImGui::GetItemRectMin(), max, color, px(4), px(2));
  list->AddRectFilled(min, max, color, px(3));
  const ImVec4 clip(min.x, min.y, max.x, max.y);
  ImGui::PushFont(nullptr, 12);
  const float indent = std::max((max.x - min.x - ImGui::CalcTextSize(name.c_str()).x) / 2, 0.0F);
  list->AddText(nullptr, 0, min + ImVec2(indent, 0), theme::backdrop, name.c_str(), nullptr, 0, &clip);
  ImGui::PopFont();
}

class MeaningsForm : public Form {
 public:
  explicit MeaningsForm(const Editor& editor)
      : survey_(survey_meanings(editor.world(), *editor.map())),
        guesses_(guess_meanings(editor.world(), survey_)) {
    constexpr size_t most_listed = 500;
    const Map& map = *editor.map();
    for_each_entity(map, [&](const Layer&, const Entity& entity) {
      if (heroes_.size() >= most_listed && entity.id != survey_.hero) return;
      const auto place = entity.id == survey_.hero ? heroes_.begin() : heroes_.end();
      heroes_.emplace(place, entity.id, describe_entity(map, entity));
    });
  }

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Make Playable", {900, 620}, open)) return;
    const World& world = ui.editor.world();
    paragraph(
        cat("Say what this map's parts mean in play. The hero walks on anything that you leave as it is. ",
            guesses_ > 0 ? cat("Names and collision shapes gave ", counted(guesses_, "guess", "guesses"),
                               ", filled in below. ")
                         : "",
            "Map > Make Playable brings this back."));
    const float height = -ImGui::GetFrameHeightWithSpacing() - px(10);
    ImGui::BeginChild("tiles", {ImGui::GetContentRegionAvail().x * 0.54F, height});
    draw_tiles(ui, world);
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("rest", {0, height});
    draw_game(ui);
    draw_layers(ui, world);
    draw_groups(ui, world);
    if (!ui.editor.filing.report().empty()) heading("Import report");
    draw_report(ui.editor);
    ImGui::EndChild();
    if (confirm_buttons(ui, "Apply", open)) open = !apply(ui.editor);
    ImGui::EndPopup();
  }

 private:
  bool apply(Editor& editor) const {
    if (!editor.edit("Make playable",
                     [&](World& world) { return give_meaning(world, survey_, editor.fresh_id()); }))
      return false;
    if (const Id hero = only_one_of(editor.world(), *editor.map(), "hero")) {
      editor.use_tool(Tool::move);
      editor.select({hero});
      // A rule set may want more than a hero, and says what.
      const auto started = (*find_rule_set(survey_.rules))->start(editor.world(), {.map = editor.map_id()});
      if (!started) return editor.warn(started.error()), true;
      editor.tell(cat("Drag the hero if you like, and press ", key_hint(editor, "play"), " to play."));
    } else {
      editor.options.entity_type = "hero";
      editor.options.shape.reset();
      editor.use_tool(Tool::place);
      editor.tell("Click where the hero starts.");
    }
    return true;
  }

  void draw_game(Context& ui) {
    heading("Game");
    const std::vector<std::string> rules = names_in(rule_tools());
    property("Rule set");
    if (const auto picked = choose("##rules", survey_.rules, rules)) survey_.rules = rules[*picked];
    ui.mark("rule set");
    if (has_name(map_fields(survey_.rules), "side_view")) {
      property("Seen from the side", "The hero falls and jumps.");
      ImGui::Checkbox("##side", &survey_.side_view);
      ui.mark("side view");
    }
    if (!survey_.has_hero) draw_hero(ui);
  }

  void draw_hero(Context& ui) {
    std::vector<std::string> options{"a new one, where there is room", "a new one, where I click"};
    const size_t first_object = options.size();
    size_t current = survey_.add_hero ? 0 : 1;
    for (const auto& [id, words] : heroes_) {
      if (id == survey_.hero) current = options.size();
      options.push_back(words);
    }
    property("Hero");
    if (const auto picked = choose("##hero", options[current], options)) {
      survey_.hero = *picked < first_object ? Id{} : heroes_[*picked - first_object].first;
      survey_.add_hero = *picked == 0;
    }
    ui.mark("hero choice");
  }

  void draw_layers(Context& ui, const World& world) {
    if (!survey_.layers.empty()) heading("Whole layers");
    int id = 0;
    for (auto& [name, kind] : survey_.layers) {
      property(name);
      if (const auto picked = choose_kind(cat("##layer", ++id).c_str(), world, kind, "as each tile says"))
        kind = *picked;
      ui.mark("meaning of " + name);
    }
  }

  void draw_groups(Context& ui, const World& world) {
    if (!survey_.groups.empty()) heading("Objects");
    draw_rows(survey_.groups.size(), [&](int index) {
      Survey::Group& group = survey_.groups[index];
      const std::vector<Role> roles = roles_for(world, group, survey_.rules);
      std::vector<std::string> options(roles.size());
      std::transform(roles.begin(), roles.end(), options.begin(), role_text);
      property(cat(group.called, " (", group.count, ")"), cat("On the layer \"", group.layer, "\"."));
      if (const auto picked = choose(cat("##group", index).c_str(), role_text(group.role), options))
        group.role = roles[*picked];
      ui.mark("meaning of " + group.called);
    });
  }

  void draw_tiles(Context& ui, const World& world) {
    heading("Tiles and IntGrid values");
    if (survey_.tiles.empty()) return empty_state("This map has no imported tiles.");
    for (const char* kind : {"solid", "water", "sand"}) {
      if (flat_button(kind, pen_ == kind, {px(64), 0})) pen_ = kind;
      ui.mark(cat("mark as ", kind));
      ImGui::SameLine();
    }
    ImGui::SetNextItemWidth(px(130));
    if (const auto picked = choose_kind("##pen", world, pen_, "plain ground")) pen_ = *picked;
    ImGui::SameLine();
    if (flat_button("Sheet order")) sort_by_sheet();
    tooltip("Put tiles that belong together side by side.");
    paragraph("Click or drag over tiles to mark them, and again to clear them. Shift-click marks a range.");
    if (!ImGui::IsMouseDown(ImGuiMouseButton_Left)) sweep_.reset();
    ImGui::BeginChild("pictures");
    draw_squares(static_cast<int>(survey_.tiles.size()), px(46), [&](int index, float side) {
      const Survey::UsedTile& tile = survey_.tiles[index];
      picture_button(index, ui.pictures.tile(tile.tile), side, false);
      ui.mark(cat("meaning of ", tile.gid));
      follow_mouse(index);
      draw_kind_band(world, tile.kind);
      const std::string number = tile.gid > 0 ? cat("Tile ", tile.gid) : "A tile of another map";
      tooltip(tile.name.empty() ? number : tile.name,
              cat("On ", counted(tile.count, "cell"), tile.guide.empty() ? "" : " of ", tile.guide, "."));
    });
    ImGui::EndChild();
  }

  void follow_mouse(int index) {
    const bool pressed = ImGui::IsItemActivated();
    if (pressed) {
      const bool extends = ImGui::GetIO().KeyShift;
      sweep_ = extends || survey_.tiles[index].kind != pen_ ? pen_ : "";
      for (int i = std::min(last_, index); extends && i <= std::max(last_, index); ++i)
        survey_.tiles[i].kind = pen_;
    }
    if (!sweep_ || (!pressed && !ImGui::IsItemHovered(ImGuiHoveredFlags_AllowWhenBlockedByActiveItem)))
      return;
    survey_.tiles[index].kind = *sweep_;
    last_ = index;
  }

  void sort_by_sheet() {
    std::sort(survey_.tiles.begin(), survey_.tiles.end(), [](const auto& a, const auto& b) {
      return std::pair(a.tile.tileset, a.tile.tile) < std::pair(b.tile.tileset, b.tile.tile);
    });
  }

  Survey survey_;
  int guesses_;
  std::vector<std::pair<Id, std::string>> heroes_;  ///< The objects to choose among.
  std::string pen_ = "solid";
  std::optional<std::string> sweep_;  ///< The kind that the drag under way gives.
  int last_ = 0;                      ///< The tile that was last marked.
};

}  // namespace

std::unique_ptr<Form> meanings_form(const Editor& editor) { return std::make_unique<MeaningsForm>(editor); }

}  // namespace skerry
