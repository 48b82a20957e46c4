#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

void draw_choices(Context& ui, Recipe& recipe, const Generator& generator) {
  property("Generator", generator.help);
  if (const auto picked = choose("##generator", generator.name, names_in(generators())))
    recipe = recipe_switched(recipe, generators()[*picked]);
  std::vector<std::string> names{"Defaults"};
  std::string shown = recipe.settings.empty() ? names.front() : "Your own";
  for (const Preset& preset : generator.presets) {
    names.emplace_back(preset.name);
    const auto agrees = [&](const Parameter& parameter) {
      return setting_of(recipe, parameter) == setting_of({.settings = preset.settings}, parameter);
    };
    if (std::all_of(generator.parameters.begin(), generator.parameters.end(), agrees)) shown = preset.name;
  }
  property("Preset");
  if (const auto picked = choose("##preset", shown, names))
    recipe.settings = *picked == 0 ? std::vector<Setting>() : generator.presets[*picked - 1].settings;
  property("Seed", "The same seed and settings always make the same map.");
  ImGui::SetNextItemWidth(-px(32));
  ImGui::InputScalar("##seed", ImGuiDataType_S64, &recipe.seed);
  ImGui::SameLine(0, px(2));
  action_button(ui, "new_seed", icon::dices);
}

void draw_sliders(Context& ui, Recipe& recipe, const Generator& generator) {
  for (const Parameter& parameter : generator.parameters) {
    int value = setting_of(recipe, parameter);
    const std::string help = cat(parameter.help, "\nCtrl-click to type a number from ", parameter.low, " to ",
                                 parameter.high, ".");
    property(parameter.label, help);
    if (ImGui::SliderInt(cat("##", parameter.name).c_str(), &value, parameter.low,
                         parameter.slider_high ? parameter.slider_high : parameter.high)) {
      change_setting(recipe, parameter.name, std::clamp(value, parameter.low, parameter.high));
    }
    ui.mark(cat("slider ", parameter.name));
    tooltip(parameter.label, help);
  }
}

void draw_stages(Context& ui, const Generator& generator) {
  Tuning& tuning = ui.editor.tuning;
  const int count = static_cast<int>(generator.stages.size());
  int stage = std::min(tuning.stage(), count);
  property("Stage", "Look at the map as it was after each step of the generator.");
  if (ImGui::SliderInt("##stage", &stage, 1, count, cat(stage, ". ", generator.stages[stage - 1]).c_str(),
                       ImGuiSliderFlags_NoInput)) {
    tuning.show_stage(stage == count ? all_stages : stage);
  }
  ui.mark("stage");
  action_button(ui, "false_color", icon::palette, "False color");
  flow(px(110));
  action_button(ui, "show_hand_work", icon::hand, "Hand edits");
  const bool part = ui.editor.selection.has_cells();
  action_button(ui, "release_hand_work", icon::eraser,
                part ? "Release hand edits in selection" : "Release hand edits", {-FLT_MIN, 0});
  action_button(ui, "regenerate_selection", icon::square_dashed, "Regenerate selection", {-FLT_MIN, 0});
}

/// A tab. What is wrong with the settings goes below it, where it moves no slider from under the mouse.
void page(Context& ui, const char* name, const std::function<void()>& content) {
  const bool open = ImGui::BeginTabItem(name);
  ui.mark(cat("tab ", name));
  if (!open) return;
  const std::string problem = ui.editor.tuning.problem();
  const float below =
      problem.empty()
          ? 0
          : ImGui::CalcTextSize(problem.c_str(), nullptr, false, ImGui::GetContentRegionAvail().x).y + px(8);
  ImGui::BeginChild("page", {0, std::max(ImGui::GetContentRegionAvail().y - below, px(60))});
  content();
  ImGui::EndChild();
  if (!problem.empty()) paragraph(problem, theme::bad);
  ImGui::EndTabItem();
}

}  // namespace

void GeneratorPanel::draw_gallery(Context& ui, Recipe& recipe) {
  const float side = std::max(std::floor((steady_width() - ImGui::GetStyle().ItemSpacing.x) / 2), 1.0F);
  const std::vector<Tuning::Candidate>& candidates = ui.editor.tuning.gallery();
  gallery_.resize(candidates.size());
  for (size_t i = 0; i < candidates.size(); ++i) {
    auto& [picture, texture] = gallery_[i];
    if (!picture.same(candidates[i].picture)) {
      picture = candidates[i].picture;
      picture ? texture.set(ui.gpu, *picture) : void(texture = {});
    }
    if (i % 2 != 0) ImGui::SameLine();
    if (picture_button(static_cast<int>(i), texture, side, candidates[i].seed == recipe.seed))
      recipe.seed = candidates[i].seed;
    ui.mark(cat("candidate ", i + 1));
    tooltip(cat("Seed ", candidates[i].seed));
  }
  if (ImGui::Button(cat(icon::shuffle, "  More seeds").c_str(), {-FLT_MIN, 0}))
    ui.editor.tuning.shuffle_gallery();
}

void GeneratorPanel::draw(Context& ui) {
  Editor& editor = ui.editor;
  if (!editor.map()) return empty_state("Add a map first.");
  const Recipe before = editor.tuning.recipe();
  Recipe recipe = before;
  const auto suits = [&](const Generator& option) { return option.rules == editor.map()->rules; };
  if (const Generator* generator = find_generator(recipe.generator)) {
    draw_choices(ui, recipe, *generator);
    if (recipe.generator == before.generator && ImGui::BeginTabBar("pages")) {
      page(ui, "Settings", [&] { draw_sliders(ui, recipe, *generator); });
      page(ui, "Seeds", [&] { draw_gallery(ui, recipe); });
      page(ui, "Stages and edits", [&] { draw_stages(ui, *generator); });
      ImGui::EndTabBar();
    }
  } else if (std::none_of(generators().begin(), generators().end(), suits)) {
    empty_state(cat("No generator makes ", editor.map()->rules, " maps."));
  } else {
    empty_state("This map was made by hand. A generator can fill it in around what you have painted.");
    for (const Generator& option : generators()) {
      if (!suits(option)) continue;
      if (ImGui::Button(cat("Generate ", option.name).c_str(), {-FLT_MIN, 0}))
        recipe = recipe_to_fill(option, *editor.map(), editor.fresh_seed());
      tooltip(option.help);
    }
  }
  if (recipe != before) editor.tuning.request(recipe);
}

}  // namespace skerry
