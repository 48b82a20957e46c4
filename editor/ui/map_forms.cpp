// Dialogs that make or reshape worlds and maps.

#include "editor/document/map_edits.hpp"
#include "editor/session/templates.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

class NewWorld : public Form {
 public:
  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("New World", {520, 0}, open)) return;
    const std::vector<Template> all = templates();
    const int count = static_cast<int>(all.size());
    chosen_ =
        (chosen_ + ImGui::IsKeyPressed(ImGuiKey_DownArrow) - ImGui::IsKeyPressed(ImGuiKey_UpArrow) + count) %
        count;
    bool twice = false;
    for (int i = 0; i < count; ++i) {
      if (list_row(i, all[i].name, i == chosen_)) {
        chosen_ = i;
        twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
      }
      ui.mark("template " + all[i].name);
    }
    ImGui::BeginChild("help", {0, 3 * ImGui::GetTextLineHeightWithSpacing()});
    empty_state(all[chosen_].help);
    ImGui::EndChild();
    if (confirm_buttons(ui, "Create", open) || twice) {
      ui.editor.filing.open_made("Making the world", [make = all[chosen_].make,
                                                      seed = ui.editor.fresh_seed()] { return make(seed); });
      open = false;
    }
    ImGui::EndPopup();
  }

 private:
  int chosen_ = 0;
};

class NewMap : public Form {
 public:
  explicit NewMap(const Editor& editor) : name_(unused_map_name(editor.world(), "Map")) {
    if (const auto same = find_rule_tools(editor.map() ? editor.map()->rules : "")) rules_ = *same;
  }

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("New Map", {400, 0}, open)) return;
    property("Name");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    ImGui::InputText("##name", &name_, ImGuiInputTextFlags_AutoSelectAll);
    property("Rules");
    if (const auto picked = choose("##rules", rules_->name, names_in(rule_tools())))
      rules_ = &rule_tools()[*picked];
    ui.mark("rules");
    if (!rules_->new_map) draw_ground();
    if (confirm_buttons(ui, "Add", open)) {
      Editor& editor = ui.editor;
      Map map = sea_map(editor.fresh_id(), name_, size_);
      if (!sea_) map.layers.front().edit().cells = Grid(map.bounds);
      if (!sea_ && editor.map()) map.cell_size = editor.map()->cell_size;
      if (rules_->new_map) map = rules_->new_map(editor.world(), map.id);
      map.name = name_;
      open = !editor.edit("Add map", [&](World& world) { return add_map(world, map); });
      if (!open) editor.choose_map(map.id);
    }
    ImGui::EndPopup();
  }

 private:
  void draw_ground() {
    property("Size", "In cells.");
    edit_pair("##size", size_.width, size_.height, 1, limits::map_side);
    property("Start with");
    const std::vector<std::string> starts{"open sea", "nothing"};
    if (const auto picked = choose("##start", starts[!sea_], starts)) sea_ = *picked == 0;
    paragraph("The Generator tab can fill it with islands afterwards.");
  }

  const RuleTools* rules_ = &rule_tools().front();
  std::string name_;
  Size size_{64, 48};
  bool sea_ = true;
};

class Resize : public Form {
 public:
  explicit Resize(const Map& map) : before_(map.bounds), size_(map.bounds.size()) {}

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Resize Map", {400, 0}, open)) return;
    property("Size", "In cells.");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    edit_pair("##size", size_.width, size_.height, 1, limits::map_side);
    property("Keep in place", "The side or corner that stays where it is.");
    ImGui::BeginGroup();
    for (int i = 0; i < 9; ++i) {
      if (i % 3 != 0) ImGui::SameLine();
      if (ImGui::RadioButton(cat("##", i).c_str(), anchor_ == Point{i % 3, i / 3})) anchor_ = {i % 3, i / 3};
    }
    ImGui::EndGroup();
    if (confirm_buttons(ui, "Resize", open, ui.editor.map())) {
      const Point shift{(before_.width - size_.width) * anchor_.x / 2,
                        (before_.height - size_.height) * anchor_.y / 2};
      ui.editor.reshape_map("Resize map", [&](World& world) {
        return resize_map(world, ui.editor.map_id(), Rect::at(before_.origin() + shift, size_));
      });
      ui.editor.viewpoint().zoom = 0;
      open = false;
    }
    ImGui::EndPopup();
  }

 private:
  Rect before_;
  Size size_;
  Point anchor_;
};

class Shift : public Form {
 public:
  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Shift Map", {400, 0}, open)) return;
    property("Right and down", "In cells; negative goes left and up.");
    if (ImGui::IsWindowAppearing()) ImGui::SetKeyboardFocusHere();
    edit_pair("##by", by_.x, by_.y, -limits::map_side, limits::map_side);
    property("Wrap round", "What leaves on one side comes in on the other.");
    ImGui::Checkbox("##wrap", &wrap_);
    if (confirm_buttons(ui, "Shift", open, ui.editor.map())) {
      ui.editor.reshape_map("Shift map",
                            [&](World& world) { return shift_map(world, ui.editor.map_id(), by_, wrap_); });
      open = false;
    }
    ImGui::EndPopup();
  }

 private:
  Point by_;
  bool wrap_ = true;
};

class Inventory : public Form {
 public:
  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Starting Inventory", {420, 0}, open)) return;
    Editor& editor = ui.editor;
    paragraph("For play tests only. To change what the game starts with, select the hero.");
    edit_fields(ui, Fields(editor.playtest.inventory),
                start_fields(editor.world(), editor.map() ? editor.map()->rules : ""),
                [&editor](const std::string& name, const std::optional<Value>& value) {
                  store_field(editor.playtest.inventory, name, value);
                });
    if (confirm_buttons(ui, "Play", open)) {
      editor.playtest.start();
      open = false;
    }
    ImGui::EndPopup();
  }
};

}  // namespace

std::unique_ptr<Form> new_world_form() { return std::make_unique<NewWorld>(); }
std::unique_ptr<Form> new_map_form(const Editor& editor) { return std::make_unique<NewMap>(editor); }
std::unique_ptr<Form> resize_form(const Map& map) { return std::make_unique<Resize>(map); }
std::unique_ptr<Form> shift_form() { return std::make_unique<Shift>(); }
std::unique_ptr<Form> inventory_form() { return std::make_unique<Inventory>(); }

}  // namespace skerry
