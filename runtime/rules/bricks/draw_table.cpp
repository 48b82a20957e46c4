#include "runtime/render/panel.hpp"
#include "runtime/rules/bricks/expression.hpp"
#include "runtime/rules/bricks/moves.hpp"
#include "runtime/rules/bricks/table.hpp"
#include "shared/base/text.hpp"

namespace skerry::bricks {
namespace {

constexpr Color met_green = rgb(0x78E65A);

void draw_stripes(Canvas& frame, Rect area, int pixel, int alpha) {
  for (int y = area.y; y < area.bottom(); y += pixel) {
    for (int x = area.x; x < area.right(); x += pixel) {
      const Color color = (x / pixel + y / pixel) % 6 < 3 ? palette::gold : palette::ink;
      fill_rect(frame, intersect({x, y, pixel, pixel}, area), faded(color, alpha));
    }
  }
}

/// While a brick is in hand, only its `area` is lit.
void draw_floor(Canvas& frame, const Stage& stage, int area) {
  const int pixel = std::max(stage.screen.cell / brick_side, 1);
  for (int slot = 0; slot < slot_count; ++slot) {
    const Point cell = cell_of_slot(slot);
    const Rect box = stage.screen.box_of(cell);
    const bool lit = area == 0 || stage.areas.of[slot] == area;
    if (lit) fill_rect(frame, box, faded(palette::paper, (cell.x + cell.y) % 2 ? 14 : 26));
    fill_rect(frame, box, faded(stage.color, lit ? 110 : 30));
    if (!stage.areas.holds_brick(stage.areas.of[slot], stage.level.bricks))
      draw_stripes(frame, box, pixel, 110);
  }
}

void draw_walls(Canvas& frame, const Stage& stage) {
  const Screen& screen = stage.screen;
  const int pixel = std::max(screen.cell / brick_side, 1);
  for (int slot = 0; slot < slot_count; ++slot) {
    // Half of a gap counts to each of the cells beside it.
    const Point cell = cell_of_slot(slot);
    const Rect box = screen.box_of(cell);
    const int left = box.x - (cell.x % container_width == 0 ? screen.gap / 2 : 0);
    const int right = box.right() + ((cell.x + 1) % container_width == 0 ? screen.gap / 2 : 0);
    const Rect sides[] = {{left, box.y, right - left, 0},
                          {right, box.y, 0, box.height},
                          {left, box.bottom(), right - left, 0},
                          {left, box.y, 0, box.height}};
    for (size_t side = 0; side < std::size(sides); ++side) {
      if (stage.areas.walls[slot] >> side & 1) draw_stripes(frame, sides[side].grown(pixel), pixel, 255);
    }
  }
}

/// The container's frame, its target above it, and its expression and value below.
void draw_container(Canvas& frame, Sprites& sprites, const Stage& stage, const Layout& layout, int index) {
  const int ui = stage.screen.ui;
  const Pen pen(sprites, ui);
  const Pen large(sprites, 2 * ui);
  const Rect box = stage.screen.container(index);
  const bool met = meets_target(layout, stage.level.targets, index);
  const int middle = box.center().x;
  outline_rect(frame, box.grown(ui), met ? met_green : palette::ink, ui);
  large.draw_centered(frame, cat(stage.level.targets[index]), {middle, box.y - 17 * ui},
                      met ? met_green : palette::gold);

  const std::string content = content_of(layout, index);
  const std::vector<std::string> lines = pen.wrap(shown_expression(content), box.width);
  int y = box.bottom() + ui;
  for (const std::string& line : lines) {
    pen.draw_centered(frame, line, {middle, y}, palette::paper);
    y += 6 * ui;
  }
  const bool roomy = lines.size() < 3;
  const std::optional<int> value = shown_value(content);
  const Color color = met ? met_green : value ? palette::mist : palette::crimson;
  (roomy ? large : pen)
      .draw_centered(frame, value ? cat("=", *value) : "=  ", {middle, y - roomy * 2 * ui}, color);
  if (!value) draw_sprite(frame, sprites.named(brick_tileset, "boom", {.scale = {ui, 1}}), {middle, y + ui});
}

void draw_confetti(Canvas& frame, int ui, int ticks) {
  constexpr Color colors[] = {palette::gold, met_green, palette::crimson, palette::paper};
  Random random;
  for (int piece = 0; piece < 90; ++piece) {
    const int x = random.below(frame.size.width) + random.between(-8, 8) * ticks * ui / 24;
    const int y = (random.between(16, 40) * ticks / 16 - random.below(60)) * ui;
    fill_rect(frame, {x, y, 2 * ui, (1 + (piece + ticks / 5) % 2) * ui}, colors[piece % std::size(colors)]);
  }
}

}  // namespace

Point Table::shown_at(int slot) const {
  if (slot == held_) return hand();
  const Screen& screen = stage_->screen;
  const Point cell = cell_of_slot(slot);
  Point at = screen.box_of(cell).origin();
  for (const Slide& slide : slides_) {
    if (slide.home == layout_[slot].home)
      at = at + Scale{sliding_ * sliding_, slide_ticks * slide_ticks}.apply(slide.from - at);
  }
  // A wave runs through the bricks of a level that is won.
  const int wave = ticks_won_ % 60 - slide_ticks - 2 * cell.x;
  return at - Point{0, std::max(wave * (12 - wave), 0) * screen.cell / 100};
}

void Table::draw_brick(Canvas& frame, Sprites& sprites, int slot) const {
  const Stage& stage = *stage_;
  const Brick brick = layout_[slot];
  const Cell cell = stage.tiles[brick.home];
  if (cell.empty()) return;
  const Size size{stage.screen.cell, stage.screen.cell};
  const Point at = shown_at(slot);
  if (slot == held_)
    fill_rect(frame, Rect::at(at + Point{1, 2} * (size.width / 8), size), faded(palette::ink, 130));
  const Tileset* tileset = find_tileset(stage.world, stage.backdrop.tilesets[cell.slot()]);
  // A brick that a hint has fixed looks like any other fixed one.
  const bool hinted = hinted_ >> container_of(brick.home) & 1;
  const Tile* fixed = hinted ? find_tile(*tileset, cat("fixed ", brick.symbol)) : nullptr;
  draw_sprite(
      frame, sprites.tile(tileset, fixed ? fixed->id : cell.tile(), {.look = stage.backdrop.color_set}, size),
      at);
}

void Table::draw_cursor(Canvas& frame) const {
  if (won_ || (pointing_ && held_ < 0)) return;
  const int slot = held_ < 0 ? slot_of(cursor_) : drop_slot(stage_->areas, layout_[held_], cursor_);
  const bool blocked = held_ >= 0 && slot != held_ && layout_[slot];
  draw_box(frame, stage_->screen.box_of(cell_of_slot(slot)).grown(stage_->screen.ui), {},
           blocked ? palette::crimson : palette::paper);
}

void Table::draw_buttons(Canvas& frame, Sprites& sprites) const {
  const Screen& screen = stage_->screen;
  draw_button(frame, sprites, screen.undo_button(), "Undo");
  if (!stage_->level.shuffled) return;
  const std::string label = hint_wait_ ? cat(ceil_div(hint_wait_, ticks_per_second)) : "Hint";
  draw_button(frame, sprites, screen.hint_button(), label, hint_wait_ == 0);
}

void Table::draw(Canvas& frame, Renderer& renderer) const {
  const Stage& stage = *stage_;
  renderer.use(stage.world);
  Sprites& sprites = renderer.sprites();
  renderer.draw_map(frame, stage.backdrop, camera().view);
  draw_floor(frame, stage, held_ < 0 ? 0 : stage.areas.of[held_]);
  for (int index = 0; index < container_count; ++index) draw_container(frame, sprites, stage, layout_, index);
  draw_walls(frame, stage);
  for (int slot = 0; slot < slot_count; ++slot) {
    if (layout_[slot] && slot != held_) draw_brick(frame, sprites, slot);
  }
  draw_cursor(frame);
  draw_buttons(frame, sprites);
  if (held_ >= 0) draw_brick(frame, sprites, held_);
  if (greeting_ && !won_) draw_message(frame, sprites, stage.backdrop.name, stage.level.text);
  if (won_) draw_confetti(frame, stage.screen.ui, ticks_won_);
}

}  // namespace skerry::bricks
