#include "editor/document/art/pixels.hpp"
#include "editor/document/art/tile_edits.hpp"
#include "editor/session/art/easel.hpp"
#include "editor/ui/art/art_panels.hpp"
#include "editor/ui/overlays.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

Image through_chosen_set(const ArtStudio& studio, Image picture) {
  return in_true_color(std::move(picture),
                       studio.color_set() ? studio.color_set()->colors : std::vector<Color>());
}

void button_row(Context& ui, std::initializer_list<ActionIcon> list) {
  for (const auto& [id, sign] : list) {
    action_button(ui, id, sign);
    ImGui::SameLine(0, px(1));
    if (ImGui::GetContentRegionAvail().x < px(30)) ImGui::NewLine();
  }
}

void draw_pixel_options(Context& ui, ToolOptions& options) {
  button_row(ui, {{"undo", icon::undo_2},
                  {"redo", icon::redo_2},
                  {"pixel_mirror_across", icon::move_horizontal},
                  {"pixel_mirror_down", icon::move_vertical},
                  {"pixel_flip_across", icon::flip_horizontal_2},
                  {"pixel_flip_down", icon::flip_vertical_2},
                  {"pixel_rotate", icon::rotate_cw},
                  {"pixel_grid", icon::grid_3x3},
                  {"tiling", icon::layout_grid},
                  {"onion_skin", icon::layers}});
  action_button(ui, ui.editor.playtest.active() ? "stop" : "play",
                ui.editor.playtest.active() ? icon::square : icon::play);
  ImGui::SetNextItemWidth(px(96));
  ImGui::SliderInt("##size", &options.size, 1, max_brush_size, "Size %d",
                   ImGuiSliderFlags_AlwaysClamp | ImGuiSliderFlags_Logarithmic);
  ImGui::SameLine();
  ImGui::SetNextItemWidth(px(104));
  ImGui::SliderInt("##cover", &options.paint.density, 1, 100, "Cover %d%%", ImGuiSliderFlags_AlwaysClamp);
  tooltip("Below 100%, the tool sprays: it paints only some of the pixels.");
  const bool shape = options.tool == Tool::rectangle || options.tool == Tool::ellipse;
  if (!shape && options.tool != Tool::fill) return;
  ImGui::SameLine();
  ImGui::Checkbox(shape ? "Filled" : "Everywhere", shape ? &options.filled : &options.fill_all);
}

void draw_pixel_tools(Context& ui) {
  ImGui::BeginGroup();
  ImGui::PushStyleVar(ImGuiStyleVar_ItemSpacing, {0, px(2)});
  ImGui::PushStyleVar(ImGuiStyleVar_FramePadding, {0, 0});
  for (const auto& [id, sign] : std::span(tool_buttons).first(static_cast<size_t>(Tool::move)))
    action_button(ui, cat(pixel_prefix, id), sign, nullptr, {px(32), px(30)});
  ImGui::PopStyleVar(2);
  ImGui::Dummy({0, px(4)});
  const ArtStudio& studio = ui.editor.art;
  const ColorSet* set = studio.color_set();
  const bool indexed = ui.editor.art.easel().indexed() && set && !set->colors.empty();
  ImGui::Dummy({px(32), px(32)});
  tooltip("The color in hand");
  draw_checks(ImGui::GetItemRectMin(), ImGui::GetItemRectMax(), px(8));
  ImGui::GetWindowDrawList()->AddRectFilled(
      ImGui::GetItemRectMin(), ImGui::GetItemRectMax(),
      ink(indexed ? set->colors[studio.chosen.color] : studio.chosen.ink));
  ImGui::EndGroup();
}

void change_frames(ArtStudio& studio, const char* label,
                   const std::function<void(std::vector<AnimationFrame>&)>& work) {
  studio.change_tileset(label, [&](Tileset& tileset) {
    work(edit_tile(tileset, studio.chosen.piece).frames);
    return Done{};
  });
}

void draw_frame_options(Context& ui, const Tileset& tileset, const std::vector<AnimationFrame>& frames) {
  ArtStudio& studio = ui.editor.art;
  const int frame = studio.chosen.frame;
  const bool adds = icon_button(ui, icon::film, "Add another tile as a frame");
  if (const auto picked = pick_tile(ui, "The next frame", tileset, adds)) {
    studio.change_tileset("Add frame", [&](Tileset& changed) {
      add_frame(changed, studio.chosen.piece, studio.chosen.frame++, *picked);
      return Done{};
    });
  }
  for (const int step : {-1, 1}) {
    ImGui::SameLine(0, px(1));
    if (!icon_button(ui, step < 0 ? icon::chevron_left : icon::chevron_right,
                     step < 0 ? "Move the frame earlier" : "Move the frame later",
                     frame + step >= 0 && frame + step < std::ssize(frames)))
      continue;
    change_frames(studio, "Move frame", [&](auto& list) { std::swap(list[frame], list[frame + step]); });
    studio.chosen.frame += step;
  }
  if (!frames.empty()) {
    ImGui::SameLine();
    ImGui::SetNextItemWidth(px(72));
    int ms = frames[frame].ms;
    if (ImGui::DragInt("##ms", &ms, 2, 10, 60000, "%d ms", ImGuiSliderFlags_AlwaysClamp))
      change_frames(studio, "Set frame time", [&](auto& list) { list[frame].ms = ms; });
    ui.mark("frame time");
    ImGui::SameLine(0, px(2));
    if (ImGui::Button("All"))
      change_frames(studio, "Set frame times", [&](auto& list) {
        for (AnimationFrame& each : list) each.ms = ms;
      });
    tooltip("Give every frame this time");
  }
  ImGui::SameLine(0, px(6));
  action_button(ui, "add_frame", icon::plus);
  ImGui::SameLine(0, px(1));
  action_button(ui, "delete_frame", icon::trash_2);
}

void draw_frames(Context& ui, const Tileset& tileset) {
  ArtStudio& studio = ui.editor.art;
  const std::vector<AnimationFrame> frames = studio.piece().frames;
  draw_frame_options(ui, tileset, frames);
  ImGui::BeginChild("frames", {0, 0}, 0, ImGuiWindowFlags_HorizontalScrollbar);
  for (int i = 0; i < std::max<int>(std::ssize(frames), 1); ++i) {
    const int shown = frames.empty() ? studio.chosen.piece : frames[i].tile;
    if (picture_button(i, ui.pictures.bare_tile({tileset.id, shown}, studio.chosen.color_set), px(42),
                       i == studio.chosen.frame))
      studio.choose_frame(i);
    ui.mark(cat("frame ", i));
    if (!frames.empty()) tooltip(cat("Frame ", i + 1, ", ", frames[i].ms, " ms"));
    ImGui::SameLine(0, px(4));
  }
  ImGui::EndChild();
}

}  // namespace

EaselView::EaselView(Context& ui) : hand_{ui.editor.art.easel().hand, ui.gpu} {}

void EaselView::draw_onion_skin(Context& ui, const World& world, const Image& own) {
  const ArtStudio& studio = ui.editor.art;
  const std::vector<AnimationFrame> frames = studio.piece().frames;
  const int count = static_cast<int>(frames.size());
  const Lens& lens = viewport_.lens();
  for (int side = 0; side < std::min(count - 1, 2); ++side) {
    const int tile = frames[(studio.chosen.frame + (side == 0 ? count - 1 : 1)) % count].tile;
    Image skin = through_chosen_set(studio, tile_picture(*find_tileset(world, studio.chosen.tileset), tile));
    if (skin.size != picture_.size()) continue;
    // Only where it differs, so that it shows on opaque tiles too and leaves the rest of the picture true.
    for (size_t i = 0; i < skin.colors.size(); ++i) {
      Color& color = skin.colors[i];
      const Color tint = side == 0 ? rgb(0xFF4040) : rgb(0x4080FF);
      const auto mixed = [](int a, int b) { return static_cast<uint8_t>((a + b) / 2); };
      color = color == own.colors[i] ? Color{}
                                     : Color{mixed(color.r, tint.r), mixed(color.g, tint.g),
                                             mixed(color.b, tint.b), static_cast<uint8_t>(color.a * 2 / 5)};
    }
    skins_[side].set(ui.gpu, skin);
    skins_[side].draw(ImGui::GetWindowDrawList(), lens.to_screen(Point{}),
                      lens.to_screen(Point{skin.size.width, skin.size.height}));
  }
}

void EaselView::draw_canvas(Context& ui, const World& world) {
  ArtStudio& studio = ui.editor.art;
  Easel& easel = studio.easel();
  const ImVec2 min = ImGui::GetCursorScreenPos();
  const ImVec2 max = min + ImGui::GetContentRegionAvail();
  const Rect bounds = easel.hand.map()->bounds;
  if (Viewpoint& view = easel.hand.viewpoint(); view.zoom == 0) {
    const double room = std::min((max.x - min.x) / bounds.width, (max.y - min.y) / bounds.height) *
                        (studio.tiling ? 0.4 : 0.94);
    view = {{bounds.width / 2.0, bounds.height / 2.0}, room >= 1 ? std::min(std::floor(room), 32.0) : 0.5};
  }
  easel.use([&](Editor&) { viewport_.work_on(hand_, bounds, min, max); });
  ui.mark("easel");

  const Lens& lens = viewport_.lens();
  ImDrawList* list = ImGui::GetWindowDrawList();
  list->AddRectFilled(min, max, theme::backdrop);
  const Image shown = through_chosen_set(studio, easel.shown());
  picture_.set(ui.gpu, shown);
  const Rect all = studio.tiling ? pixels_of({-1, -1, 3, 3}, bounds.size()) : bounds;
  draw_checks(lens.to_screen(all.origin()), lens.to_screen(Point{all.right(), all.bottom()}), px(12));
  for (int y = all.y; y < all.bottom(); y += bounds.height) {
    for (int x = all.x; x < all.right(); x += bounds.width)
      picture_.draw(list, lens.to_screen(Point{x, y}),
                    lens.to_screen(Point{x + bounds.width, y + bounds.height}));
  }
  if (studio.onion_skin) draw_onion_skin(ui, world, shown);
  draw_tool_overlays(hand_, *easel.hand.map(), lens);
  std::string readout = cat(bounds.width, " x ", bounds.height);
  if (const Point at = easel.hand.cell_under(easel.hand.pointed_at()); easel.hand.memory.hover)
    readout =
        cat(at.x, ", ", at.y, easel.hand.preview.readout.empty() ? "" : "    ", easel.hand.preview.readout);
  draw_label({(min.x + max.x) / 2, max.y - px(26)}, readout, theme::quiet);
}

void EaselView::draw(Context& ui, const World& world) {
  ArtStudio& studio = ui.editor.art;
  const bool was_tiling = std::exchange(tiling_, studio.tiling);
  if (was_tiling != studio.tiling) studio.easel().hand.viewpoint().zoom = 0;
  const Tileset* tileset = find_tileset(world, studio.chosen.tileset);
  if (!studio.easel().has_picture()) {
    return empty_state(studio.picture() < 0 ? "Add a tile to draw on, or drop an image on the window."
                       : !tile_pixels(*tileset, studio.picture()).image
                           ? "This tile's image is missing."
                           : cat("This picture is too large to edit here: the limit is ", Easel::max_side,
                                 " pixels a side."));
  }
  const uint64_t revision = ui.editor.document.revision();
  draw_pixel_options(ui, studio.easel().hand.options);
  // Undo may have taken the picture away.
  if (revision != ui.editor.document.revision()) return;
  draw_pixel_tools(ui);
  ImGui::SameLine(0, px(4));
  ImGui::BeginChild("work", {0, 0}, 0, ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  ImGui::BeginChild("canvas", {0, -ImGui::GetFrameHeightWithSpacing() - px(62)}, 0,
                    ImGuiWindowFlags_NoScrollbar | ImGuiWindowFlags_NoScrollWithMouse);
  draw_canvas(ui, world);
  ImGui::EndChild();
  draw_frames(ui, *tileset);
  ImGui::EndChild();
}

}  // namespace skerry
