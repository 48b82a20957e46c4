// The dialog in which designers define their own entity types.

#include "editor/document/play/behavior_edits.hpp"
#include "editor/document/type_edits.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/shortcuts.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/schema.hpp"

namespace skerry {
namespace {

/// The value types that a designer can choose: those before the ones that only imports bring.
constexpr size_t offered_types = 9;

class Types : public Form {
 public:
  explicit Types(const Editor& editor) : name_(editor.options.entity_type) {}

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Entity Types", {780, 540}, open)) return;
    run_undo_shortcuts(ui.editor);
    const World world = ui.editor.world();
    ImGui::BeginChild("types", {px(180), 0});
    if (ImGui::Button(cat(icon::plus, "  New type").c_str(), {-FLT_MIN, 0})) {
      name_ = add_entity_type(ui.editor.change("Add entity type"), "thing");
      naming_ = true;
    }
    ui.mark("new type");
    int row = 0;
    for (const EntityType* type : all_entity_types(world)) {
      if (list_row(++row, type->name, type->name == name_,
                   is_built_in_type(world, type->name) ? "built in" : ""))
        name_ = type->name;
    }
    ImGui::EndChild();
    ImGui::SameLine(0, px(16));
    ImGui::BeginChild("type");
    if (const EntityType* type = find_entity_type(world, name_)) {
      ImGui::PushID(type->name.c_str());
      draw_type(ui, world, *type);
      ImGui::PopID();
    } else {
      empty_state("Choose a type, or make a new one.");
    }
    ImGui::EndChild();
    ImGui::EndPopup();
    if (ui.editor.picking) open = false;
  }

 private:
  /// Runs an edit that may drop values from entities, and says how many it did.
  static void lossy(Editor& editor, std::string_view label, const std::function<int(World&)>& work) {
    const int lost = work(editor.change(label));
    if (lost > 0)
      editor.warn(
          failure(cat("this dropped ", counted(lost, "value"), " from entities. Undo brings all back")));
  }

  void draw_type(Context& ui, const World& world, const EntityType& type) {
    Editor& editor = ui.editor;
    const auto edit = [&] { return edit_entity_type(editor.change("Edit entity type"), type.name); };
    const bool built_in = is_built_in_type(world, type.name);
    ImGui::BeginDisabled(built_in);
    property("Name");
    if (std::exchange(naming_, false)) ImGui::SetKeyboardFocusHere();
    if (const auto name = edit_name("##name", type.name)) {
      if (editor.edit("Rename entity type",
                      [&](World& edited) { return rename_entity_type(edited, type.name, *name); })) {
        if (editor.options.entity_type == type.name) editor.options.entity_type = *name;
        if (name_ == type.name) name_ = *name;
        return ImGui::EndDisabled();
      }
    }
    property("Description");
    if (std::string help = type.help; ImGui::InputText("##help", &help)) edit()->help = help;
    property("Color");
    if (Color color = type.color; edit_color("##color", color)) edit()->color = color;
    const auto shapes = names(schema::Of<Shape>{});
    property("Shape");
    if (const auto picked = choose("##shape", schema::name_of(type.shape), {shapes.begin(), shapes.end()}))
      edit()->shape = static_cast<Shape>(*picked);
    property("Picture");
    if (const auto chosen = choose_sprite(ui, world, {type.sprite_sheet, type.sprite})) {
      edit()->sprite_sheet = chosen->sheet;
      edit()->sprite = chosen->sprite;
    }
    property("One a map", "Placing another moves the first.");
    if (bool unique = type.unique; ImGui::Checkbox("##unique", &unique)) edit()->unique = unique;
    ImGui::EndDisabled();

    if (type.rules.empty()) draw_behaviors(ui, world, type.name);
    heading("Fields");
    for (size_t index = 0; index < type.fields.size(); ++index) {
      ImGui::PushID(static_cast<int>(index));
      ImGui::BeginDisabled(is_built_in_field(world, type.name, type.fields[index].name));
      draw_field(ui, type, index);
      ImGui::EndDisabled();
      ImGui::PopID();
    }
    if (ImGui::Button(cat(icon::plus, "  Add field").c_str()))
      add_field(editor.change("Add field"), type.name);
    ui.mark("add field");
    if (built_in) return;
    ImGui::SameLine();
    if (!ImGui::Button(cat(icon::trash_2, "  Delete type").c_str())) return;
    const int count = count_entities(world, type.name);
    remove_entity_type(editor.change("Delete entity type"), type.name);
    if (count > 0)
      editor.warn(failure(
          cat(counted(count, "entity", "entities"),
              " of this type stay on the maps with their values, but without its color and picture")));
  }

  static void draw_field(Context& ui, const EntityType& type, size_t index) {
    Editor& editor = ui.editor;
    const FieldDefinition& field = type.fields[index];
    ImGui::SetNextItemWidth(px(130));
    if (const auto name = edit_name("##name", field.name))
      editor.edit("Rename field", [&](World& world) { return rename_field(world, type.name, index, *name); });
    ui.mark(cat("field name ", index + 1));
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(86));
    const auto picked = choose("##type", value_type_names[field.initial.index()],
                               {value_type_names.begin(), value_type_names.begin() + offered_types});
    ImGui::SameLine();
    if (bool array = field.array; ImGui::Checkbox("array", &array) || picked) {
      lossy(editor, "Change field type", [&](World& world) {
        return retype_field(world, type.name, index, picked.value_or(field.initial.index()), array);
      });
    }
    ImGui::SameLine();
    if (flat_button(icon::trash_2))
      return lossy(editor, "Remove field",
                   [&](World& world) { return remove_field(world, type.name, index); });
    tooltip("Remove the field, and its values");
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    const bool choice = std::holds_alternative<Choice>(field.initial);
    const FieldDefinition offered = with_behavior_fields(editor.world(), type.fields, type.behaviors)[index];
    if (choice && offered.options.empty()) {
      text("add options below", theme::quiet);
    } else {
      edit_value(ui, field.initial, offered, [&editor, name = type.name, index](Value value) {
        EntityType* edited = edit_entity_type(editor.change("Set default"), name);
        if (edited && index < edited->fields.size()) edited->fields[index].initial = std::move(value);
      });
    }
    if (choice && offered == field && !is_built_in_field(editor.world(), type.name, field.name))
      draw_options(editor, type, index);
  }

  static void draw_options(Editor& editor, const EntityType& type, size_t index) {
    const std::vector<std::string>& options = type.fields[index].options;
    ImGui::Indent(px(20));
    for (size_t option = 0; option < options.size(); ++option) {
      ImGui::PushID(static_cast<int>(option));
      ImGui::SetNextItemWidth(px(110));
      if (const auto name = edit_name("##option", options[option])) {
        editor.edit("Rename option",
                    [&](World& world) { return rename_option(world, type.name, index, option, *name); });
      }
      ImGui::SameLine(0, 0);
      if (flat_button(icon::x))
        lossy(editor, "Remove option",
              [&](World& world) { return remove_option(world, type.name, index, option); });
      flow(px(150));
      ImGui::PopID();
    }
    if (ImGui::Button(cat(icon::plus, "  Option").c_str()))
      add_option(editor.change("Add option"), type.name, index);
    ImGui::Unindent(px(20));
  }

  std::string name_;
  bool naming_ = false;
};

}  // namespace

std::unique_ptr<Form> types_form(const Editor& editor) { return std::make_unique<Types>(editor); }

}  // namespace skerry
