// The dialog that frames a cover picture.

#include "editor/session/sharing.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

class CoverForm : public Form {
 public:
  explicit CoverForm(Editor& editor) {
    if (!editor.map() || editor.world_view || editor.viewpoint().zoom == 0) return;
    // A view that was only fitted to the map chooses no place, and its middle is often open sea.
    Viewpoint fitted;
    fitted.fit(pixel_bounds(*editor.map()), cover_.size);
    if (editor.viewpoint().center != fitted.center) cover_.center = editor.viewpoint().center;
  }

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog("Cover Picture", {680, 0}, open)) return;
    const Shared<Map> map = ui.held_map();
    if (map) {
      draw_preview(ui, *map);
      draw_choices(ui, drawn_.zoom);
      if (framed(ui.editor.world(), *map, cover_) != drawn_) ui.redraw_within(0);
    }
    // The dialog comes back after each export, for the other sizes of the same view.
    if (confirm_buttons(ui, "Export...", open, static_cast<bool>(map)))
      export_as(ui.editor, ".png", {.map = map->id, .cover = cover_});
    ImGui::EndPopup();
  }

 private:
  void draw_preview(Context& ui, const Map& map) {
    const World& world = ui.editor.world();
    const Cover view = framed(world, map, cover_);
    if (!cover_.center) cover_.center = view.center;
    if (drawn_ != view) {
      if (const Result<Image> image = draw_cover(ui.pictures.renderer(), world, map, view))
        picture_.set(ui.gpu, *image);
      drawn_ = view;
    }
    const float height = std::min(px(400), ImGui::GetIO().DisplaySize.y * 0.5F);
    ImGui::InvisibleButton("##preview", {ImGui::GetContentRegionAvail().x, height});
    ui.mark("cover preview");
    const auto [min, max] =
        picture_.draw_fitted(ImGui::GetWindowDrawList(), ImGui::GetItemRectMin(), ImGui::GetItemRectMax());
    const ImVec2 drag = ImGui::GetIO().MouseDelta * (static_cast<float>(view.size.width) / (max.x - min.x));
    if (ImGui::IsItemActive()) cover_.center = *view.center - Vec2{drag.x, drag.y} * (1 / view.zoom);
    if (ImGui::IsItemHovered()) {
      ImGui::SetMouseCursor(ImGuiMouseCursor_ResizeAll);
      const float wheel = ImGui::GetIO().MouseWheel;
      if (wheel != 0) step_zoom(view.zoom, wheel > 0);
    }
  }

  /// Whole steps keep the pixels square.
  void step_zoom(double zoom, bool closer) {
    const double next = closer ? (zoom < 1 ? zoom * 2 : zoom + 1) : (zoom <= 1 ? zoom / 2 : zoom - 1);
    cover_.zoom = std::clamp(next > 1 ? std::round(next) : next, Cover::least_zoom, Cover::most_zoom);
  }

  void draw_choices(Context& ui, double zoom) {
    property("Size");
    for (const auto& [size, use] : cover_sizes) {
      const std::string name = cat(size.width, " x ", size.height);
      if (flat_button(cat(name, ", ", use).c_str(), size == cover_.size)) cover_.size = size;
      ui.mark("cover " + name);
      ImGui::SameLine();
    }
    ImGui::NewLine();
    property("Title");
    for (int place = 0; place < std::ssize(Cover::title_names); ++place) {
      const auto title = static_cast<Cover::Title>(place);
      if (flat_button(Cover::title_names[place], title == cover_.title)) cover_.title = title;
      ui.mark(cat("title ", Cover::title_names[place]));
      ImGui::SameLine();
    }
    ImGui::NewLine();
    property("View");
    for (const bool closer : {false, true}) {
      if (flat_button(closer ? "Closer" : "Farther")) step_zoom(zoom, closer);
      ui.mark(closer ? "cover closer" : "cover farther");
      ImGui::SameLine();
    }
    text(cat(std::lround(zoom * 100), "%. Drag the picture to move it."), theme::quiet);
  }

  Cover cover_;
  Cover drawn_;
  Texture picture_;
};

}  // namespace

std::unique_ptr<Form> cover_form(Editor& editor) { return std::make_unique<CoverForm>(editor); }

}  // namespace skerry
