#include "editor/ui/sound/sound_workspace.hpp"

#include <tuple>

#include "editor/document/sound/instruments.hpp"
#include "editor/ui/sound/sound_panels.hpp"

namespace skerry {
namespace {

/// The world's own by name, and then the built-in ones by name.
std::vector<SoundRef> sounds_to_list(const World& world, bool effects) {
  std::vector<std::tuple<bool, std::string_view, Id>> listed;
  const auto list = effects ? &World::effects : &World::songs;
  for (const auto& song : world.*list) {
    if (!is_built_in(world, {song->id, effects})) listed.emplace_back(false, song->name, song->id);
  }
  if (world.library) {
    for (const auto& song : world.library->*list) listed.emplace_back(true, song->name, song->id);
  }
  std::sort(listed.begin(), listed.end());
  std::vector<SoundRef> sounds;
  sounds.reserve(listed.size());
  for (const auto& [built_in, name, id] : listed) sounds.push_back({id, effects});
  return sounds;
}

void tool_button(Context& ui, const char* id, const char* sign, const char* words = nullptr) {
  flow(ImGui::GetFrameHeight() + px(8) + (words ? ImGui::CalcTextSize(words).x + px(8) : 0));
  action_button(ui, id, sign, words);
}

void draw_snap(Context& ui) {
  constexpr std::pair<const char*, int> snaps[] = {{"No snap", 0},      {"1/4", 1},  {"1/8", 2},
                                                   {"1/8 triplets", 3}, {"1/16", 4}, {"1/16 triplets", 6},
                                                   {"1/32", 8},         {"1/64", 16}};
  std::vector<std::string> names;
  const char* shown = "";
  for (const auto& [name, parts] : snaps) {
    names.emplace_back(name);
    if (parts == ui.editor.sound.snap) shown = name;
  }
  flow(px(112));
  ImGui::SetNextItemWidth(px(112));
  if (const auto picked = choose("##snap", shown, names)) ui.editor.sound.snap = snaps[*picked].second;
  ui.mark("snap");
  tooltip("Snap", "The grid that notes keep to. Hold Alt to leave it.");
}

void draw_transport(Context& ui, const Song& song) {
  SoundStudio& studio = ui.editor.sound;
  action_button(ui, "listen", studio.playing() ? icon::square : icon::play,
                studio.playing() ? "Stop" : "Listen", {px(84), 0});
  tool_button(ui, "rewind_song", icon::rewind);
  tool_button(ui, "follow_playhead", icon::footprints);
  tool_button(ui, "roll_fit", icon::move_horizontal);
  if (studio.has_notes()) {
    tool_button(ui, "draw_notes", icon::paintbrush);
    tool_button(ui, "box_notes", icon::square_dashed);
    tool_button(ui, "all_tracks", icon::layers);
    draw_snap(ui);
    tool_button(ui, "quantize", icon::grid_3x3, "Quantize");
  }
  flow(px(150));
  const Synth::Place place = studio.playhead();
  ImGui::AlignTextToFramePadding();
  text(cat(clock_text(place.ms), " / ", clock_text(song.length),
           place.pass > 1 ? cat("   pass ", place.pass) : ""),
       theme::quiet);
}

void draw_effect_makers(Context& ui) {
  action_button(ui, "listen", icon::play, "Listen", {px(84), 0});
  tool_button(ui, "randomize_effect", icon::dices, "Randomize");
  tool_button(ui, "vary_effect", icon::shuffle, "Vary");
  const std::vector<std::string> presets = effect_presets();
  for (size_t i = 0; i < presets.size(); ++i) {
    if (i > 0) flow(ImGui::CalcTextSize(presets[i].c_str()).x + px(16));
    if (ImGui::Button(presets[i].c_str())) use_effect_preset(ui.editor, i);
    ui.mark(cat("preset ", presets[i]));
    tooltip("Each click makes a new effect of this kind.");
  }
}

}  // namespace

ImU32 track_color(int track) {
  constexpr ImU32 colors[] = {ink(0x3CC8C0), ink(0xF2A65A), ink(0x8FA8FF), ink(0xF27E9D),
                              ink(0x9BD86B), ink(0xC79BF2), ink(0xE8D45F), ink(0x6CC4F5)};
  return colors[track % std::size(colors)];
}

void SoundWorkspace::draw_list(Context& ui) {
  SoundStudio& studio = ui.editor.sound;
  const World world = ui.editor.world();
  const SoundRef current = studio.current();
  (current.effect ? last_effect_ : last_song_) = current;
  const ImVec2 half((ImGui::GetContentRegionAvail().x - ImGui::GetStyle().ItemSpacing.x) / 2, 0);
  for (const bool effects : {false, true}) {
    if (effects) ImGui::SameLine();
    if (flat_button(effects ? "Effects" : "Songs", effects == current.effect, half) &&
        effects != current.effect) {
      const SoundRef last = effects ? last_effect_ : last_song_;
      const std::vector<SoundRef> sounds = sounds_to_list(world, effects);
      if (!sounds.empty()) studio.open(held_sound(world, last) ? last : sounds.front());
    }
    ui.mark(effects ? "effects" : "songs");
  }
  ImGui::BeginChild("sounds", {0, -ImGui::GetFrameHeightWithSpacing()}, ImGuiChildFlags_FrameStyle);
  int row = 0;
  for (const SoundRef sound : sounds_to_list(world, current.effect)) {
    const Shared<Song> song = held_sound(world, sound);
    const char* detail = song->recording              ? "recording"
                         : !is_built_in(world, sound) ? ""
                         : is_own(world, sound)       ? "changed"
                                                      : "built in";
    if (list_row(row++, sound_name(*song), sound == current, detail)) {
      if (sound != current) studio.open(sound);
      if (sound.effect) studio.play();
    }
    ui.mark(cat("sound ", sound_name(*song)));
  }
  ImGui::EndChild();
  if (current.effect)
    return action_button(ui, "revert_sound", icon::rotate_ccw, "Back to built-in", {-FLT_MIN, 0});
  ImGui::PushStyleVarX(ImGuiStyleVar_ItemSpacing, px(1));
  action_button(ui, "new_song", icon::plus);
  tool_button(ui, "import_song", icon::folder);
  tool_button(ui, "duplicate_song", icon::copy);
  tool_button(ui, "revert_sound", icon::rotate_ccw);
  tool_button(ui, "delete_song", icon::trash_2);
  ImGui::PopStyleVar();
}

void SoundWorkspace::draw(Context& ui) {
  SoundStudio& studio = ui.editor.sound;
  const bool roomy = ImGui::GetContentRegionAvail().x > px(1100);
  ImGui::BeginChild("left", {px(roomy ? 196 : 170), 0});
  ImGui::BeginChild("list", {0, -6.3F * ImGui::GetFrameHeightWithSpacing()});
  draw_list(ui);
  ImGui::EndChild();
  if (!studio.selection().empty()) {
    draw_selected_notes(ui);
  } else if (studio.has_notes()) {
    heading("Notes");
    paragraph("Select notes to set their velocity or slide. Shift with a drag selects several.");
  }
  ImGui::EndChild();
  if (!studio.song()) return;
  ImGui::SameLine();
  ImGui::BeginChild("middle", {-px(roomy ? 270 : 230), 0}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  studio.current().effect ? draw_effect_makers(ui) : draw_transport(ui, *studio.song());
  draw_piano_roll(ui);
  ImGui::EndChild();
  ImGui::SameLine(0, px(10));
  ImGui::BeginChild("properties");
  draw_sound_properties(ui);
  ImGui::EndChild();
  if (!ImGui::IsAnyItemActive()) studio.let_go();
  if (studio.playing()) ui.redraw_within(1.0 / 40);
}

}  // namespace skerry
