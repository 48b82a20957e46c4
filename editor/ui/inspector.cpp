// The properties of the layer, the map and the world, which show while no entity is selected.

#include "editor/document/layer_edits.hpp"
#include "editor/rules/levels.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/budget/budget_panel.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/play/play_panels.hpp"
#include "editor/ui/widgets.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

void draw_screen_size(Context& ui, const World& world) {
  struct Preset {
    Size frame;
    int tile_size;
  };
  constexpr Preset presets[] = {{{160, 144}, 16}, {{240, 135}, 16},  {{320, 180}, 16},  {{480, 270}, 16},
                                {{640, 360}, 32}, {{1280, 720}, 64}, {{1920, 1080}, 96}};
  const auto name_of = [](Preset preset) {
    return cat(preset.frame.width, " x ", preset.frame.height, ", tiles ", preset.tile_size);
  };
  const auto set = [&](Preset preset) {
    World& edited = ui.editor.change("Set screen size");
    edited.frame = preset.frame;
    edited.tile_size = preset.tile_size;
  };
  std::vector<std::string> names;
  for (const Preset& preset : presets) names.push_back(name_of(preset));
  Preset own{world.frame, world.tile_size};
  property("Screen", "The game's frame, and how wide a cell is on it.");
  if (const auto picked = choose("##screen", name_of(own), names)) set(presets[*picked]);
  property("Frame", "In pixels.");
  edit_pair("##frame", own.frame.width, own.frame.height, 16, limits::frame_side);
  ui.mark("frame size");
  if (ImGui::IsItemDeactivatedAfterEdit()) set(own);
  property("Tile size", "How many of the frame's pixels a cell is wide.");
  ImGui::InputInt("##tile size", &own.tile_size, 0);
  ui.mark("tile size");
  if (ImGui::IsItemDeactivatedAfterEdit()) set({own.frame, std::clamp(own.tile_size, 4, largest_tile)});
}

void draw_layer(Context& ui, const World& world, const Map& map, const Layer& layer) {
  Editor& editor = ui.editor;
  const auto edit = [&](std::string_view label) {
    return edit_by_id(editor.change_map(label).layers, layer.id);
  };
  ImGui::PushID(layer.id.text().c_str());
  heading("Layer");
  property("Name");
  if (std::string name = layer.name; ImGui::InputText("##name", &name)) edit("Rename layer")->name = name;
  ui.mark("layer name");
  property("Opacity");
  int percent = static_cast<int>(std::lround(layer.opacity * 100));
  if (ImGui::SliderInt("##opacity", &percent, 0, 100, "%d%%", ImGuiSliderFlags_AlwaysClamp))
    edit("Set opacity")->opacity = percent / 100.0;
  ui.mark("opacity");
  if (layer.kind == LayerKind::tiles) {
    property("In play", "What every painted cell of this layer does, whatever its tile.");
    if (const auto kind = choose_kind("##kind", world, layer.tile_kind, "as each tile says"))
      edit("Set layer kind")->tile_kind = *kind;
  }
  property("Editor only", "The layer counts in play, but the game does not draw it.");
  if (bool guide = layer.guide; ImGui::Checkbox("##guide", &guide)) edit("Set editor only")->guide = guide;
  if (ImGui::TreeNodeEx("Tint, offset, parallax and grid", ImGuiTreeNodeFlags_NoTreePushOnOpen)) {
    property("Tint");
    if (Color tint = layer.tint; edit_color("##tint", tint)) edit("Set tint")->tint = tint;
    property("Offset", "In pixels.");
    if (Vec2 offset = layer.offset; edit_pair("##offset", offset, 1, 1e6))
      edit("Set offset")->offset = offset;
    property("Parallax", "How fast it scrolls in play: 1 with the map, 0 not at all.");
    if (Vec2 parallax = layer.parallax; edit_pair("##parallax", parallax, 0.01F, 100))
      edit("Set parallax")->parallax = parallax;
    if (layer.kind == LayerKind::tiles) {
      property("Cell size", "This layer's own grid, in pixels.");
      Size cell = layer_cell_size(map, layer);
      edit_pair("##cell", cell.width, cell.height, 1, limits::cell_pixels);
      if (ImGui::IsItemDeactivatedAfterEdit())
        editor.edit("Set cell size",
                    [&](World& edited) { return set_layer_cell_size(edited, map.id, layer.id, cell); });
    }
    if (layer.kind == LayerKind::image) {
      property("Repeat");
      if (bool across = layer.repeat_x; ImGui::Checkbox("across", &across))
        edit("Set repeat")->repeat_x = across;
      ImGui::SameLine();
      if (bool down = layer.repeat_y; ImGui::Checkbox("down", &down)) edit("Set repeat")->repeat_y = down;
    }
  }
  edit_fields(
      ui, layer.fields, {},
      [&editor, map_id = map.id, id = layer.id](const std::string& name, const std::optional<Value>& value) {
        Map* edited = edit_by_id(editor.change(cat("Set ", name)).maps, map_id);
        if (Layer* holder = edited ? edit_by_id(edited->layers, id) : nullptr)
          store_field(holder->fields, name, value);
      });
  ImGui::PopID();
}

void draw_map(Context& ui, const World& world, const Map& map) {
  Editor& editor = ui.editor;
  ImGui::PushID(map.id.text().c_str());
  heading("Map");
  property("Name");
  if (std::string name = map.name; ImGui::InputText("##name", &name))
    editor.change_map("Rename map").name = name;
  property("Size", "In cells.");
  if (ImGui::Button(cat(map.bounds.width, " x ", map.bounds.height, "###size").c_str(), {-FLT_MIN, 0}))
    editor.dialog = Dialog::resize_map;
  const std::vector<const Song*> songs = all_songs(world);
  const auto name_of = [](const Song* song) {
    return !song ? "the rules' own" : song->name.empty() ? song->id.text() : song->name;
  };
  std::vector<std::string> names{name_of(nullptr)};
  for (const Song* song : songs) names.push_back(name_of(song));
  property("Song");
  if (const auto picked = choose("##song", name_of(find_song(world, map.song)), names))
    editor.change_map("Set song").song = *picked == 0 ? Id{} : songs[*picked - 1]->id;
  property("Look", "A color set that recolors the whole map.");
  if (const auto look = choose_color_set(ui, "map look", world, map.color_set, "As drawn"))
    editor.change_map("Set look").color_set = *look;
  property("Background");
  if (Color color = map.background; edit_color("##background", color))
    editor.change_map("Set background").background = color;
  edit_fields(ui, map.fields, map_fields(map.rules),
              [&editor, id = map.id](const std::string& name, const std::optional<Value>& value) {
                if (Map* edited = edit_by_id(editor.change(cat("Set ", name)).maps, id))
                  store_field(edited->fields, name, value);
              });
  ImGui::PopID();
}

}  // namespace

void Inspector::draw(Context& ui) {
  const World world = ui.editor.world();
  const Map* map = find_by_id(world.maps, ui.editor.map_id());
  if (map && !ui.editor.selection.entities.empty()) return draw_entities(ui, world, *map);
  selected_ = {};
  const Layer* layer = map && !ui.editor.world_view ? find_by_id(map->layers, ui.editor.layer_id()) : nullptr;
  if (layer) draw_layer(ui, world, *map, *layer);
  if (layer && !is_level(*map)) draw_tile_kind(ui, world);
  if (map) draw_map(ui, world, *map);
  heading("World");
  property("Title");
  if (std::string title = world.title; ImGui::InputText("##title", &title))
    ui.editor.change("Set title").title = title;
  ui.mark("title");
  property("About", "A line that describes the game, for its web page.");
  if (std::string about = world.about; ImGui::InputText("##about", &about))
    ui.editor.change("Set description").about = about;
  property("Player URL",
           "Where you host any web game of yours. Copy Link then gives an address that plays there.");
  if (std::string url = world.player_url; ImGui::InputTextWithHint("##player", "https://", &url))
    ui.editor.change("Set player URL").player_url = url;
  ui.mark("player url");
  draw_screen_size(ui, world);
}

}  // namespace skerry
