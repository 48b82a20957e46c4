#include "runtime/render/panel.hpp"
#include "runtime/rules/steps/draw.hpp"
#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

constexpr std::string_view button_words[] = {"Z Undo", "X Restart"};

void draw_steps_left(Canvas& frame, const Pen& pen, int steps, int ui) {
  const Color color = steps > few_steps ? palette::gold : palette::crimson;
  pen.draw_centered(frame, cat(steps), Point{7, 3} * ui, color);
  for (int step = 0; step < full_steps; ++step)
    fill_rect(frame, {(14 + 4 * step) * ui, 4 * ui, 3 * ui, 7 * ui},
              step < steps ? color : faded(palette::mist, 70));
}

void draw_hint(Canvas& frame, const Pen& pen, std::string_view hint, int ui) {
  const std::vector<std::string> lines = pen.wrap(hint, frame.size.width - 4 * ui);
  int top = frame.size.height - pen.line_height() * static_cast<int>(lines.size());
  fill_rect(frame, {0, top, frame.size.width, frame.size.height}, faded(palette::ink, 225));
  for (const std::string& line : lines) {
    pen.draw_centered(frame, line, {frame.size.width / 2, top}, palette::paper);
    top += pen.line_height();
  }
}

}  // namespace

int bar_height(Size frame) { return 15 * ui_scale(frame); }

std::vector<Hotspot> bar_buttons(Size frame) {
  const int ui = ui_scale(frame);
  return {{{frame.width - 90 * ui, 0, 33 * ui, bar_height(frame)}, button_use},
          {{frame.width - 57 * ui, 0, 45 * ui, bar_height(frame)}, button_choose}};
}

void draw_bar(const Run& run, Canvas& frame, Sprites& sprites) {
  const int ui = ui_scale(frame.size);
  const Pen pen(sprites, ui);
  const Hero& hero = run.board.hero;
  const Map& map = *run.level->map;
  fill_rect(frame, {0, 0, frame.size.width, bar_height(frame.size)}, palette::ink);
  draw_steps_left(frame, pen, run.last.respawned && !at_rest(run) ? 0 : hero.steps, ui);
  const std::vector<Hotspot> buttons = bar_buttons(frame.size);
  int left = 70 * ui;
  if (hero.keys > 0) {
    draw_sprite(frame, sprites.named(tileset_id, "key", {{ui, 1}}), {left, ui});
    pen.draw(frame, cat(hero.keys), {left + 13 * ui, 3 * ui}, palette::gold);
    left += 23 * ui;
  }
  if (const auto name = pen.wrap(map.name, buttons.front().area.x - left); !name.empty())
    pen.draw(frame, name.front(), {left, 3 * ui}, palette::paper);
  for (size_t i = 0; i < buttons.size(); ++i)
    draw_button(frame, sprites, buttons[i].area.grown(-ui), button_words[i]);
  draw_hint(frame, pen, text_of(find_field(map.fields, "hint")), ui);
  if (run.board.won() && run.age > cheer_ticks / 3)
    draw_message(frame, sprites, "You made it!", counted(std::ssize(run.history), "move"));
}

}  // namespace skerry::steps
