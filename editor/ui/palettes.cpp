// The left panel: tiles, things and stamps to paint with.

#include "editor/document/art/tile_edits.hpp"
#include "editor/document/terrain/wang_set.hpp"
#include "editor/ui/panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

std::vector<const Tileset*> paintable_tilesets(const World& world) {
  std::vector<const Tileset*> tilesets = all_tilesets(world);
  std::erase_if(tilesets, [](const Tileset* tileset) { return !is_paintable(*tileset); });
  return tilesets;
}

/// A click takes the tile; with Ctrl, it joins a random mix.
void take_tile(Editor& editor, TileRef tile) {
  Paint& paint = editor.options.paint;
  Mix mix = mix_of(paint.stamp);
  paint.random = ImGui::GetIO().KeyCtrl;
  if (!paint.random) mix.clear();
  const auto held =
      std::find_if(mix.begin(), mix.end(), [&](const auto& entry) { return entry.first == tile; });
  if (held == mix.end()) {
    mix.emplace_back(tile, 1);
  } else if (mix.size() > 1) {
    mix.erase(held);
  }
  editor.use_stamp(stamp_of(mix));
}

bool in_mix(const Mix& mix, TileRef tile) {
  return std::any_of(mix.begin(), mix.end(), [&](const auto& entry) { return entry.first == tile; });
}

/// A picture button with a name under it.
bool captioned_button(Context& ui, int id, const Texture& picture, float side, bool selected,
                      const std::string& name) {
  ImGui::BeginGroup();
  const bool pressed = picture_button(id, picture, side, selected);
  const ImVec2 min = ImGui::GetCursorScreenPos() - ImVec2(0, px(2));
  ImGui::PushFont(nullptr, 12);
  const ImVec4 clip(min.x - px(1), min.y, min.x + side + px(1), min.y + px(16));
  const float indent = std::max(std::floor((side - ImGui::CalcTextSize(name.c_str()).x) / 2), 0.0F);
  ImGui::GetWindowDrawList()->AddText(nullptr, 0, min + ImVec2(indent, 0),
                                      selected ? theme::sand : theme::quiet, name.c_str(), nullptr, 0, &clip);
  ImGui::PopFont();
  ImGui::Dummy({side, px(11)});
  ImGui::EndGroup();
  ui.mark(name);
  return pressed;
}

/// The tiles to paint with that come after those of the sheet.
std::vector<int> tiles_past_sheet(const Tileset& tileset) {
  std::vector<int> ids;
  for (auto tile = tileset.tiles.rbegin(); tile != tileset.tiles.rend() && tile->id >= tileset.tile_count;
       ++tile) {
    if (!tile->part) ids.push_back(tile->id);
  }
  std::reverse(ids.begin(), ids.end());
  return ids;
}

void draw_tiles(Context& ui, const Tileset& tileset, const std::vector<int>& ids, const Mix& mix) {
  draw_squares(static_cast<int>(ids.size()), px(62), [&](int index, float side) {
    const TileRef ref{tileset.id, ids[index]};
    const Tile* tile = find_tile(tileset, ref.tile);
    const std::string name = tile_name(tileset, ref.tile);
    if (captioned_button(ui, index, ui.pictures.tile(ref), side, in_mix(mix, ref), name))
      take_tile(ui.editor, ref);
    tooltip(tile && !tile->kind.empty() && tile->kind != name ? cat(name, " (", tile->kind, ")") : name,
            "Ctrl-click adds it to a random mix.");
  });
}

void draw_weights(Context& ui, Mix mix) {
  heading("Random mix");
  for (size_t i = 0; i < mix.size(); ++i) {
    picture_button(static_cast<int>(i), ui.pictures.tile(mix[i].first), ImGui::GetFrameHeight(), false);
    ImGui::SameLine();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (ImGui::SliderInt(cat("##weight", i).c_str(), &mix[i].second, 1, 20, "Weight %d",
                         ImGuiSliderFlags_AlwaysClamp))
      ui.editor.use_stamp(stamp_of(mix));
  }
}

/// The color sets that a tile can be painted in.
std::vector<Id> looks_of(const World& world, TileRef ref) {
  const Tileset* tileset = find_tileset(world, ref.tileset);
  const Tile* tile = tileset ? find_tile(*tileset, ref.tile) : nullptr;
  return tile ? tile->color_sets : std::vector<Id>();
}

void draw_look_choice(Context& ui, const World& world, TileRef ref) {
  Stamp stamp = ui.editor.options.paint.stamp;
  const int held = stamp.cells.distinct().back().look();
  const std::vector<Id> looks = looks_of(world, ref);
  ImGui::PushID("looks");
  for (int look = 0; look < std::ssize(looks); ++look) {
    if (look > 0) ImGui::SameLine(0, px(2));
    if (picture_button(look, ui.pictures.bare_tile(ref, looks[look]), ImGui::GetFrameHeight(),
                       look == held)) {
      stamp.cells.transform([&](Cell cell) {
        if (cell.empty() || looks_of(world, {stamp.tilesets[cell.slot()], cell.tile()}).size() < 2)
          return cell;
        return Cell::of(cell.slot(), cell.tile(), cell.flips(), look);
      });
      ui.editor.use_stamp(stamp);
    }
    ui.mark(cat("look ", look));
    if (const ColorSet* set = find_color_set(world, looks[look]))
      tooltip(set->name, "Paint the tile in these colors.");
  }
  ImGui::PopID();
}

/// Sets what the stamp's tiles mean in play. Built-in tiles keep theirs.
void draw_meaning(Context& ui, const World& world, const Mix& mix) {
  const Tileset* tileset = find_tileset(world, mix.front().first.tileset);
  const Tile* tile = tileset ? find_tile(*tileset, mix.front().first.tile) : nullptr;
  property("In play", "What the chosen tiles do: stop the hero, carry a boat, hide a bone.");
  const auto kind = choose_kind("##kind", world, tile ? tile->kind : "", "plain ground");
  ui.mark("tile kind");
  for (size_t i = 0; kind && i < mix.size(); ++i) {
    if (!find_by_id(world.tilesets, mix[i].first.tileset)) continue;
    edit_tile(*edit_tileset(ui.editor.change("Set tile kind"), mix[i].first.tileset), mix[i].first.tile)
        .kind = *kind;
  }
}

}  // namespace

void TilePalette::draw_sheet(Context& ui, const Tileset& tileset, const Mix& mix) {
  const Size sheet = tileset.sheet.size;
  const float fit = std::max((steady_width() - 1) / sheet.width, px(12) / tileset.tile_size.width);
  const float zoom = zoom_ > 0 ? px(zoom_) : std::min(fit, px(3));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  ImGui::InvisibleButton("sheet", ImVec2(sheet.width, sheet.height) * zoom);
  ui.mark("sheet");
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, ImGui::GetItemRectMax(), theme::field);
  ui.pictures.sheet(tileset).draw(list, min, ImGui::GetItemRectMax());
  const auto frame = [&](int id, ImU32 color) {
    const Rect area = tile_pixels(tileset, id).area;
    list->AddRect(min + ImVec2(area.x, area.y) * zoom, min + ImVec2(area.right(), area.bottom()) * zoom,
                  color, 0.0F, px(1.5F));
  };
  for (const auto& [tile, weight] : mix) {
    if (tile.tileset == tileset.id && !ui.editor.options.paint.terrain.set) frame(tile.tile, theme::sand);
  }
  if ((!ImGui::IsItemHovered() && !ImGui::IsItemActive()) || !ImGui::IsMousePosValid()) return;
  const ImVec2 mouse = (ImGui::GetMousePos() - min) / zoom;
  const auto index = [&](float at, int side, int count) {
    return std::clamp(static_cast<int>((at - tileset.margin) / (side + tileset.spacing)), 0, count - 1);
  };
  const Point at{index(mouse.x, tileset.tile_size.width, tileset.columns),
                 index(mouse.y, tileset.tile_size.height, tileset.tile_count / tileset.columns)};
  const int id = at.y * tileset.columns + at.x;
  frame(id, theme::text);
  tooltip(cat("Tile ", id), "Drag to take a block. Ctrl-click adds a tile to a random mix.");
  if (ImGui::IsItemActivated()) {
    drag_start_ = at;
    take_tile(ui.editor, {tileset.id, id});
  } else if (ImGui::IsItemActive() && !ImGui::GetIO().KeyCtrl) {
    ui.editor.use_stamp(stamp_of(tileset, Rect::spanning(drag_start_, at)));
  }
}

void TilePalette::draw(Context& ui) {
  const World world = ui.editor.world();
  const Paint& paint = ui.editor.options.paint;
  const Mix mix = mix_of(paint.stamp);
  if (std::exchange(seen_stamp_, paint.stamp) != paint.stamp && !mix.empty())
    tileset_ = mix.back().first.tileset;
  if (std::exchange(seen_terrain_, paint.terrain) != paint.terrain && paint.terrain.set)
    tileset_ = paint.terrain.set->tileset;
  const std::vector<const Tileset*> tilesets = paintable_tilesets(world);
  if (tilesets.empty()) return empty_state("Drop an image on the window to make a tileset.");
  const Tileset* tileset = find_tileset(world, tileset_);
  if (!tileset) tileset = tilesets.front();
  const bool has_sheet =
      tileset->sheet.image && tileset->columns > 0 && tileset->tile_count >= tileset->columns;

  ImGui::SetNextItemWidth(-px(has_sheet ? 108 : 72));
  if (const auto picked = choose("##tileset", tileset->name, names_in(tilesets)))
    tileset_ = tilesets[*picked]->id;
  if (has_sheet) {
    ImGui::SameLine();
    if (flat_button(icon::zoom_in, zoom_ > 0)) zoom_ = (zoom_ + 1) % 4;
    tooltip("Enlarge the sheet");
  }
  ImGui::SameLine();
  action_button(ui, "import", icon::plus);
  ImGui::SameLine();
  if (icon_button(ui, icon::palette, "Edit the brush's tile", !mix.empty())) {
    ui.editor.art.choose_tile(mix.front().first);
    ui.editor.workspace = Workspace::art;
  }

  const bool weighs = paint.random && mix.size() > 1 && mix.size() <= 8;
  const bool own = !mix.empty() && find_by_id(world.tilesets, mix.front().first.tileset);
  const bool looks = !mix.empty() && looks_of(world, mix.front().first).size() > 1;
  const float below = ImGui::GetFrameHeightWithSpacing() * ((weighs ? mix.size() + 1 : 0) + own + looks);
  ImGui::BeginChild("tiles", {0, std::max(ImGui::GetContentRegionAvail().y - below, px(40))}, 0,
                    ImGuiWindowFlags_HorizontalScrollbar);
  if (!tileset->sheet.empty() && !tileset->sheet.image)
    paragraph(cat("The image is missing: ", tileset->sheet.file), theme::sand);
  draw_terrains(ui, world, tileset->id);
  if (has_sheet) draw_sheet(ui, *tileset, mix);
  draw_tiles(ui, *tileset, has_sheet ? tiles_past_sheet(*tileset) : tile_ids(*tileset, false), mix);
  ImGui::EndChild();
  if (looks) draw_look_choice(ui, world, mix.front().first);
  if (weighs) draw_weights(ui, mix);
  if (own) draw_meaning(ui, world, mix);
}

void draw_things(Context& ui) {
  Editor& editor = ui.editor;
  const World world = editor.world();
  std::vector<const EntityType*> types = all_entity_types(world);
  std::erase_if(types, [&](const EntityType* type) {
    return editor.map() && !type->rules.empty() && type->rules != editor.map()->rules;
  });
  action_button(ui, "entity_types", icon::shapes, "Your own types...", {-FLT_MIN, 0});
  ImGui::BeginChild("things");
  draw_squares(static_cast<int>(types.size()), px(62), [&](int index, float side) {
    const EntityType& type = *types[index];
    const Texture& picture = ui.pictures.entity_type(type.name);
    const bool in_hand = editor.options.tool == Tool::place
                             ? editor.options.entity_type == type.name
                             : editor.options.tool == Tool::cave && type.name == "cave";
    if (captioned_button(ui, index, picture, side, in_hand, type.name)) {
      editor.options.entity_type = type.name;
      editor.options.shape.reset();
      editor.use_tool(type.name == "cave" ? Tool::cave : Tool::place);
    }
    if (!picture)
      ImGui::GetWindowDrawList()->AddCircleFilled(ImGui::GetItemRectMin() + ImVec2(side, side) / 2, side / 5,
                                                  ink(type.color));
    tooltip(type.name, type.help);
  });
  ImGui::EndChild();
}

void draw_stamps(Context& ui) {
  Editor& editor = ui.editor;
  const std::vector<Shared<Stamp>> stamps = editor.world().stamps;
  action_button(ui, "save_stamp", icon::stamp, "Save the brush's stamp", {-FLT_MIN, 0});
  if (stamps.empty()) {
    return empty_state(cat("Drag over the map with the picker (", key_hint(editor, "picker"),
                           ") to take a block of cells. Then save it here, or on a number key with ",
                           key_hint(editor, "store_stamp_1"), "."));
  }
  ImGui::BeginChild("stamps");
  draw_squares(static_cast<int>(stamps.size()), px(90), [&](int index, float side) {
    const Stamp& stamp = *stamps[index];
    const bool in_hand = editor.options.paint.stamp.cells == stamp.cells &&
                         editor.options.paint.stamp.tilesets == stamp.tilesets;
    if (captioned_button(ui, index, ui.pictures.stamp(stamps[index]), side, in_hand,
                         stamp.key ? cat(stamp.key, "  ", stamp.name) : stamp.name))
      editor.use_stamp(stamp);
    tooltip(stamp.name, "Right-click to rename or delete it.", stamp.key ? cat(stamp.key) : "");
    if (!ImGui::BeginPopupContextItem(cat("stamp", index).c_str())) return;
    if (const auto name = edit_name("##name", stamp.name))
      editor.change("Rename stamp").stamps[index].edit().name = *name;
    if (ImGui::MenuItem("Delete"))
      std::erase_if(editor.change("Delete stamp").stamps,
                    [&](const auto& other) { return other.same(stamps[index]); });
    ImGui::EndPopup();
  });
  ImGui::EndChild();
}

}  // namespace skerry
