#include "runtime/render/panel.hpp"

namespace skerry {

void draw_box(Canvas& frame, Rect area, Color fill, Color border) {
  const int ui = ui_scale(frame.size);
  const Rect inner = area.grown(-ui);
  fill_rect(frame, inner, fill);
  for (const int y : {area.y, inner.bottom()}) fill_rect(frame, {inner.x, y, inner.width, ui}, border);
  for (const int x : {area.x, inner.right()}) fill_rect(frame, {x, inner.y, ui, inner.height}, border);
}

void draw_button(Canvas& frame, Sprites& sprites, Rect area, std::string_view label, bool lit) {
  const Pen pen(sprites, ui_scale(frame.size));
  draw_box(frame, area, faded(palette::ink, 200), lit ? palette::gold : palette::mist);
  pen.draw_centered(frame, label, area.center() - Point{0, pen.line_height() / 2},
                    lit ? palette::gold : palette::paper);
}

void draw_message(Canvas& frame, Sprites& sprites, std::string_view title, std::string_view text) {
  const int ui = ui_scale(frame.size);
  const Pen pen(sprites, ui);
  const int room = frame.size.width - 32 * ui;
  std::vector<std::string> lines = title.empty() ? std::vector<std::string>() : pen.wrap(title, room);
  const size_t title_lines = lines.size();
  if (!text.empty()) {
    for (std::string& line : pen.wrap(text, room)) lines.push_back(std::move(line));
  }
  Size size{0, pen.line_height() * static_cast<int>(lines.size())};
  for (const std::string& line : lines) size.width = std::max(size.width, pen.width(line));
  Point at = frame.bounds().center() - Point{0, size.height / 2};
  draw_box(frame, Rect::at(at - Point{size.width / 2, 0}, size).grown(6 * ui), faded(palette::ink, 235),
           palette::paper);
  for (size_t i = 0; i < lines.size(); ++i, at.y += pen.line_height())
    pen.draw_centered(frame, lines[i], at, i < title_lines ? palette::gold : palette::paper);
}

}  // namespace skerry
