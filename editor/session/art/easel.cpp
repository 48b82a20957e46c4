#include "editor/session/art/easel.hpp"

#include <bit>

#include "editor/document/art/pixels.hpp"
#include "shared/looks/colors.hpp"

namespace skerry {
namespace {

constexpr Id ink_tileset = "inks"_id;
constexpr Id pixel_layer = "pixels"_id;
constexpr int first_ink = 256;
/// Each change copies the tile's whole sheet, so on one with more pixels a stroke is written only as it ends.
constexpr int64_t largest_live_sheet = 1 << 20;

const Grid& pixel_cells(const World& world) { return world.maps.front()->layers.front()->cells; }

}  // namespace

Easel::Easel(Editor& editor)
    : hand({.get_clipboard = [] { return std::string(); }, .set_clipboard = [](const std::string&) {}}, {},
           1),
      editor_(editor) {
  hand.settings.grid = true;
}

Cell Easel::ink_of(Color color) {
  if (color.a == 0) return {};
  const auto [place, added] = ink_places_.try_emplace(std::bit_cast<uint32_t>(color), inks_.size());
  if (added) inks_.push_back(color);
  return Cell::of(0, first_ink + place->second);
}

Cell Easel::settled(Cell cell) {
  const int number = cell.tile();
  if (cell.empty() || indexed_ == (number < first_ink)) return cell.with_flips(flip_none);
  if (colors_.empty()) return {};
  if (indexed_) return Cell::of(0, static_cast<int>(nearest_color(colors_, inks_[number - first_ink])) + 1);
  return ink_of(colors_[std::min<size_t>(number, colors_.size()) - 1]);
}

Grid Easel::cells_of(const Image& picture) {
  Grid cells(Rect::at({}, picture.size));
  std::vector<Cell> row(picture.size.width);
  size_t at = 0;
  for (int y = 0; y < picture.size.height; ++y) {
    for (Cell& cell : row) {
      cell = !indexed_             ? ink_of(picture.colors[at])
             : picture.indices[at] ? Cell::of(0, picture.indices[at])
                                   : Cell{};
      ++at;
    }
    cells.write_row({0, y}, row);
  }
  return cells;
}

Image Easel::picture_of(const Grid& cells) {
  Image picture{cells.bounds().size()};
  for (int y = 0; y < picture.size.height; ++y) {
    cells.for_each_run(y, [&](int, int length, Cell cell) {
      const int number = settled(cell).tile();
      if (indexed_) {
        picture.indices.insert(picture.indices.end(), length, static_cast<uint8_t>(number));
      } else {
        picture.colors.insert(picture.colors.end(), length, number ? inks_[number - first_ink] : Color{});
      }
    });
  }
  return picture;
}

Image Easel::shown() { return hand.preview.world ? picture_of(pixel_cells(*hand.preview.world)) : picture_; }

Stamp Easel::brush() {
  const ArtStudio::Chosen& chosen = editor_.art.chosen;
  Stamp stamp = stamp_of({ink_tileset, 0});
  stamp.cells.set({}, indexed_ ? Cell::of(0, chosen.color + 1) : ink_of(chosen.ink));
  return stamp;
}

void Easel::dip_brush() { hand.use_stamp(brush()); }

void Easel::take_up(const Image& picture, bool same_tile) {
  ToolOptions options = hand.options;
  const Viewpoint view = picture.size == picture_.size ? hand.viewpoint() : Viewpoint{};
  const Grid selected =
      same_tile && !hand.floating && picture.size == picture_.size ? hand.selection.cells : Grid();
  if (first_ink + std::ssize(inks_) + int64_t{max_side} * max_side > Cell::max_tile - 0xFFFF) {
    inks_.clear();
    ink_places_.clear();
    hand.clipboard.clip.reset();
    options.paint.stamp = {};
  }
  picture_ = picture;
  unwritten_ = false;
  indexed_ = picture.indexed();
  cells_ = picture.size.empty() ? Grid() : cells_of(picture);
  World world;
  if (!picture.size.empty()) {
    world.maps.emplace_back(Map{.id = "picture"_id,
                                .bounds = cells_.bounds(),
                                .cell_size = {1, 1},
                                .tilesets = {ink_tileset},
                                .layers = {Layer{.id = pixel_layer, .cells = cells_}}});
  }
  hand.show_world(world);
  hand.document = Document(std::move(world), 0);
  hand.options = std::move(options);
  hand.selection.cells = selected;
  hand.viewpoint() = view;
}

void Easel::follow() {
  const ArtStudio& studio = editor_.art;
  hand.settings.preset = editor_.settings.preset;
  hand.jobs.poll();
  const TileRef tile{studio.chosen.tileset, studio.picture()};
  const Rect area = tile.tile < 0 ? Rect{} : tile_pixels(*studio.tileset(), tile.tile).area;
  const bool fits = !area.empty() && area.width <= max_side && area.height <= max_side;
  const Image picture = fits ? tile_picture(*studio.tileset(), tile.tile) : Image{};
  if (tile != tile_ || (picture != picture_ && !unwritten_)) take_up(picture, tile == tile_);
  tile_ = tile;
  if (indexed_ && studio.color_set()) colors_ = studio.color_set()->colors;
  if (hand.options.paint.stamp.size.area() <= 1) hand.options.paint.stamp = brush();
}

void Easel::take_picked_color() {
  const Stamp& stamp = hand.options.paint.stamp;
  const int number = stamp.size.area() == 1 ? settled(stamp.cells.get({})).tile() : 0;
  ArtStudio::Chosen& chosen = editor_.art.chosen;
  if (number == 0) return;
  if (!indexed_) {
    chosen.ink = inks_[number - first_ink];
  } else if (chosen.color != number - 1) {
    chosen.color = chosen.ramp_end = number - 1;
  }
}

void Easel::take_hand_work() {
  if (pixel_cells(hand.world()) == cells_) return;
  hand.document.amend([&](World& world) {
    world.maps.front().edit().layers.front().edit().cells.transform([&](Cell cell) { return settled(cell); });
  });
  if (pixel_cells(hand.world()) == cells_) return;
  cells_ = pixel_cells(hand.world());
  picture_ = picture_of(cells_);
  unwritten_ = true;
}

void Easel::use(const std::function<void(Editor&)>& work) {
  editor_.art.follow();
  if (!has_picture()) return;
  work(hand);
  take_picked_color();
  for (const Notice& notice : std::exchange(hand.notices, {})) editor_.tell(notice.text);
  take_hand_work();
  const bool waits = hand.gesture && editor_.art.tileset()->sheet.size.area() > largest_live_sheet;
  if (!waits && std::exchange(unwritten_, false)) editor_.art.change_picture("Edit pixels", picture_);
}

bool Easel::back_out() {
  if (hand.gesture) {
    cancel_gesture(hand);
    unwritten_ = false;
    editor_.document.cancel();
    return true;
  }
  const bool selected = hand.selection.has_cells();
  hand.select({});
  return selected;
}

}  // namespace skerry
