#include "editor/ui/art/art_workspace.hpp"

#include "editor/document/art/tile_edits.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

void draw_tile_list(Context& ui, const World& world, const Tileset* tileset) {
  ArtStudio& studio = ui.editor.art;
  const std::vector<const Tileset*> tilesets = all_tilesets(world);
  ImGui::SetNextItemWidth(-FLT_MIN);
  if (const auto picked = choose("##tileset", tileset ? tileset->name : "", names_in(tilesets))) {
    const std::vector<int> ids = tile_ids(*tilesets[*picked], false);
    studio.choose_tile({tilesets[*picked]->id, ids.empty() ? 0 : ids.front()});
  }
  ui.mark("art tileset");
  for (const auto& [id, sign] : {std::pair("new_tile", icon::plus),
                                 {"duplicate_tile", icon::copy},
                                 {"delete_tile", icon::trash_2},
                                 {"new_tileset", icon::layers},
                                 {"import_sheet", icon::image}}) {
    action_button(ui, id, sign);
    ImGui::SameLine(0, px(2));
  }
  ImGui::NewLine();
  if (!tileset) return;
  if (const int more = uncut_tiles(*tileset); more > 0) {
    if (ImGui::Button(cat("Add ", counted(more, "new tile"), "###uncut").c_str(), {-FLT_MIN, 0}))
      edit_tileset(ui.editor.change("Add tiles"), tileset->id)->tile_count += more;
    ui.mark("uncut tiles");
    tooltip("The image has grown downwards since it was cut.");
  }
  const std::vector<int> ids = tile_ids(*tileset, false);
  ImGui::BeginChild("tiles", {0, -ImGui::GetContentRegionAvail().x - px(5)});
  draw_squares(static_cast<int>(ids.size()), px(38), [&](int index, float side) {
    const TileRef ref{tileset->id, ids[index]};
    if (picture_button(index, ui.pictures.bare_tile(ref), side, ref.tile == studio.chosen.tile)) {
      studio.choose_tile(ref);
      if (is_paintable(*tileset)) ui.editor.use_stamp(stamp_of(ref));
    }
    ui.mark(cat("art tile ", ref.tile));
    tooltip(tile_name(*tileset, ref.tile));
  });
  ImGui::EndChild();
}

/// The tile as a map shows it: moving, joined and varied.
void draw_patch(Context& ui, const Tileset& tileset, Texture& texture) {
  const ArtStudio& studio = ui.editor.art;
  const Tile tile = studio.tile();
  const auto look = std::find(tile.color_sets.begin(), tile.color_sets.end(), studio.chosen.color_set);
  const Map patch = sample_patch(
      tileset, tile.id, look == tile.color_sets.end() ? 0 : static_cast<int>(look - tile.color_sets.begin()));
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const float side = std::max(ImGui::GetContentRegionAvail().x, 1.0F);
  const Size size = pixel_bounds(patch).size();
  const Scale scale{1, std::max(std::max(size.width, size.height) / static_cast<int>(side), 1)};
  Canvas canvas({std::max(scale.apply(size.width), 1), std::max(scale.apply(size.height), 1)});
  ui.pictures.renderer().draw_map(canvas, patch,
                                  {.scale = scale, .time_ms = static_cast<int64_t>(ui.editor.now() * 1000)});
  texture.set(ui.gpu, to_image(std::move(canvas)));
  ImGui::Dummy({side, side});
  ui.mark("patch");
  tooltip("The tile as a map shows it");
  ImGui::GetWindowDrawList()->AddRectFilled(min, min + ImVec2(side, side), theme::field, px(4));
  const ImVec2 stored(texture.size().width, texture.size().height);
  const float fit = side / std::max(stored.x, stored.y);
  const ImVec2 shown = stored * (fit >= 1 ? std::floor(fit) : fit);
  const ImVec2 corner = min + ImVec2(std::floor((side - shown.x) / 2), std::floor((side - shown.y) / 2));
  texture.draw(ImGui::GetWindowDrawList(), corner, corner + shown);
  if (!tile.frames.empty() || !studio.piece().frames.empty()) ui.redraw_within(1.0 / 30);
}

void draw_art_tabs(Context& ui, const World& world, const Tileset* tileset, ColorSetUses& uses) {
  if (!ImGui::BeginTabBar("art tabs")) return;
  const auto tab = [&](const char* label, const std::function<void()>& content) {
    const bool open = ImGui::BeginTabItem(label);
    ui.mark(cat("tab ", label));
    if (!open) return;
    ImGui::BeginChild("content");
    content();
    ImGui::EndChild();
    ImGui::EndTabItem();
  };
  tab("Colors", [&] { draw_colors(ui, world, uses); });
  if (ui.editor.art.picture() >= 0 && tileset)
    tab("Tile", [&] { draw_tile_properties(ui, world, *tileset); });
  if (tileset) tab("Tileset", [&] { draw_tileset_properties(ui, world, *tileset); });
  ImGui::EndTabBar();
}

}  // namespace

struct ArtWorkspace::Parts {
  explicit Parts(Context& ui) : easel(ui) {}

  EaselView easel;
  Texture patch;
  ColorSetUses uses;
};

ArtWorkspace::ArtWorkspace() = default;
ArtWorkspace::~ArtWorkspace() = default;

void ArtWorkspace::draw(Context& ui) {
  if (!parts_) parts_ = std::make_unique<Parts>(ui);
  ArtStudio& studio = ui.editor.art;
  const uint64_t revision = ui.editor.document.revision();
  const float room = ImGui::GetContentRegionAvail().x;
  const float right = std::min(px(268), std::floor(room * 0.32F));
  // Each column sees what the one before it has done.
  const auto column = [&](const char* id, float width,
                          const std::function<void(const World&, const Tileset*)>& content) {
    studio.follow();
    const World world = ui.editor.world();
    ImGui::BeginChild(id, {width, 0}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
    content(world, find_tileset(world, studio.chosen.tileset));
    ImGui::EndChild();
    ImGui::SameLine(0, px(8));
  };
  column("tiles", std::min(px(192), std::floor(room * 0.2F)),
         [&](const World& world, const Tileset* tileset) {
           draw_tile_list(ui, world, tileset);
           if (tileset && tileset->id == studio.chosen.tileset && studio.picture() >= 0)
             draw_patch(ui, *tileset, parts_->patch);
         });
  column("easel", -right - px(8), [&](const World& world, const Tileset*) { parts_->easel.draw(ui, world); });
  column("properties", 0, [&](const World& world, const Tileset* tileset) {
    draw_art_tabs(ui, world, tileset, parts_->uses);
  });
  if (revision != ui.editor.document.revision()) ui.redraw_within(0);
}

}  // namespace skerry
