// The panel beside the view: clock, health, bag and the latest notices.

#include "runtime/rules/survival/stage.hpp"
#include "shared/base/text.hpp"
#include "shared/world/island.hpp"

namespace skerry::survival {
namespace {

std::string clock_text(int minute) {
  const int time = minute % day_length;
  return cat("Day ", minute / day_length + 1, "   ", time / hour / 10, time / hour % 10, ":",
             time % hour / 10, time % 10);
}

void draw_health(const Stage& stage, Rect bar) {
  const int pip = bar.width / full_health;
  const bool alarm = stage.run.health <= 5 && stage.show.ticks / 20 % 2 == 0;
  for (int i = 0; i < full_health; ++i) {
    fill_rect(stage.frame, {bar.x + i * pip, bar.y, pip - stage.ui, bar.height},
              i >= stage.run.health ? rgb(0x3A3554)
              : alarm               ? palette::paper
                                    : palette::crimson);
  }
}

void draw_bag(const Stage& stage, Rect area) {
  constexpr Item shown[] = {food, key, chip, backup, mod_chip, satellite_chip};
  for (int i = 0; i < std::ssize(shown); ++i) {
    const Item item = shown[i];
    const int count = stage.run.bag[item];
    const Point at = area.origin() + Point{area.width / 3 * (i % 3), area.height / 2 * (i / 3)};
    const Sprite& icon = item == key ? stage.sprite(island::actors, "icon-key", 16 * stage.ui)
                                     : stage.sprite(art, item_fields[item], 16 * stage.ui);
    draw_sprite(stage.frame, icon, at, faded(white, count > 0 ? 255 : 110));
    const Color none = item == food ? palette::crimson : palette::mist;
    stage.pen.draw(stage.frame, cat(count), at + Point{10 * stage.ui, 0}, count > 0 ? palette::paper : none);
  }
}

/// The latest come first. Those of the last turn keep their order.
void draw_log(const Stage& stage, Rect area) {
  constexpr Color tones[] = {palette::paper, palette::gold, palette::paper, rgb(0xFF7A78)};
  const std::vector<Notice>& log = stage.show.log;
  const size_t old = log.size() - stage.show.fresh;
  for (size_t i = old; i < log.size() && !stage.show.lapsing(); ++i)
    stage.write(area, stage.text_of(log[i]), tones[static_cast<int>(line_of(log[i].what).tone)]);
  for (size_t i = old; i-- > 0;) {
    const std::string text = stage.text_of(log[i]);
    if (std::ssize(stage.pen.wrap(text, area.width)) * stage.pen.line_height() > area.height) return;
    stage.write(area, text, i + 1 == log.size() ? rgb(0xC9C6D4) : rgb(0x7A7696));
  }
}

}  // namespace

void draw_panel(const Stage& stage) {
  const int ui = stage.ui;
  const Rect panel = Rect::from_edges(stage.view.right(), 0, stage.frame.size.width, stage.frame.size.height);
  const Rect inner = panel.grown(-4 * ui);
  fill_rect(stage.frame, panel, palette::ink);
  for (const Rect rule : {Rect{panel.x, 0, ui, panel.height}, Rect{panel.x, 45 * ui, panel.width, ui}})
    fill_rect(stage.frame, rule, rgb(0x625E7E));
  stage.pen.draw(stage.frame, clock_text(stage.shown_minute()), {inner.x, 2 * ui},
                 stage.run.night() ? rgb(0x97B4FF) : palette::gold);
  draw_health(stage, {inner.x, 14 * ui, inner.width, 5 * ui});
  draw_bag(stage, {inner.x, 23 * ui, inner.width, 22 * ui});
  draw_log(stage, Rect::from_edges(inner.x, 48 * ui, inner.right() + ui, panel.bottom()));
}

}  // namespace skerry::survival
