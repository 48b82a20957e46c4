#pragma once

#include "editor/ui/dialogs.hpp"
#include "editor/ui/viewport.hpp"

/// The parts of the art workspace. Each takes a copy of the world that outlives the edits which it makes.
namespace skerry {

/// The picture under the tools, with their options above it and its frames below.
class EaselView {
 public:
  explicit EaselView(Context& ui);
  void draw(Context& ui, const World& world);

 private:
  void draw_canvas(Context& ui, const World& world);
  void draw_onion_skin(Context& ui, const World& world, const Image& own);

  Context hand_;
  Viewport viewport_;
  Texture picture_;
  std::array<Texture, 2> skins_;
  bool tiling_ = false;
};

/// What uses a color set. Finding that reads every entity and tile, so it is kept between frames.
struct ColorSetUses {
  World world;
  Id set;
  std::vector<std::string> lines;
};

void draw_colors(Context& ui, const World& world, ColorSetUses& uses);
void draw_tile_properties(Context& ui, const World& world, const Tileset& tileset);
void draw_tileset_properties(Context& ui, const World& world, const Tileset& tileset);

std::unique_ptr<Form> import_sheet_form();
std::unique_ptr<Form> new_tileset_form(const Editor& editor);

/// The same as `choose`, among all color sets or those that `fit`. If `none` is given, it stands for no set.
std::optional<Id> choose_color_set(Context& ui, const char* name, const World& world, Id chosen,
                                   const char* none = nullptr,
                                   const std::function<bool(const ColorSet&)>& fit = {});
/// A list of all the tileset's tiles, which opens if `open`. Returns the one that was picked this frame.
std::optional<int> pick_tile(Context& ui, const char* name, const Tileset& tileset, bool open);
/// What shows through transparent pixels.
void draw_checks(ImVec2 min, ImVec2 max, float side);

}  // namespace skerry
