// The bar, the inventory, speech, and the title and result screens.

#include <cmath>

#include "runtime/rules/treasure/stage.hpp"
#include "shared/base/text.hpp"

namespace skerry::treasure {
namespace {

constexpr int skeleton_pieces = 13;
constexpr int card_ticks = 110;
constexpr int arrival_ticks = 18;

/// The pieces are shared out among however many bones there are; a piece that is partly earned is faint.
void draw_skeleton(const Stage& stage, Point middle, int bones, int alpha) {
  const int64_t earned = int64_t{255} * skeleton_pieces * bones / std::max(1, stage.run.hunt->bones);
  stage.draw_centered(stage.icon("skeleton-ghost"), middle, faded(white, alpha));
  for (int piece = 0; piece < skeleton_pieces && earned > int64_t{255} * piece; ++piece) {
    const auto share = static_cast<int>(std::min<int64_t>(255, earned - int64_t{255} * piece));
    stage.draw_centered(stage.icon(cat("skeleton-", piece + 1)), middle, faded(white, share * alpha / 255));
  }
}

/// An icon with a text after it. Returns where the next one can go.
int draw_count(const Stage& stage, std::string_view icon, const std::string& text, Point at, Color color) {
  draw_sprite(stage.frame, stage.icon(sprite_name("icon", icon)), at + Point{0, stage.ui},
              faded(white, color.a));
  stage.pen.draw(stage.frame, text, at + Point{10 * stage.ui, 0}, color);
  return at.x + stage.pen.width(text) + (text.empty() ? 10 : 14) * stage.ui;
}

/// The world's own items that show, each with its count. Returns where the next one can go.
int draw_own_items(const Stage& stage, Point at, Point step) {
  const World& world = stage.run.hunt->world;
  for (const ItemType& type : world.items) {
    const Item item = find_item(world, type.name);
    const int count = stage.run.inventory.count(item);
    if (type.kind == ItemKind::flag || (type.kind == ItemKind::item && count == 0)) continue;
    const Sprite* icon = stage.own_sprite(type.sprite_sheet, type.sprite, 8 * stage.ui);
    if (icon) stage.draw_centered(*icon, at + Point{4, 5} * stage.ui);
    std::string text = icon ? "" : type.name + " ";
    if (count != 1 || type.kind == ItemKind::counter) text += cat(count);
    if (world.victory.quest == Quest::count && item == stage.run.hunt->quest_item)
      text += cat("/", world.victory.count);
    const int indent = icon ? 10 * stage.ui : 0;
    stage.pen.draw(stage.frame, text, at + Point{indent, 0}, paper);
    at = at + Point{step.x * (indent + stage.pen.width(text) + 4 * stage.ui), step.y * 11 * stage.ui};
  }
  return at.x;
}

void draw_bonuses(const Stage& stage, Point at, int alpha) {
  for (size_t kind = 0; kind < bonuses.size(); ++kind) {
    const int total = stage.run.hunt->bonus_totals[kind];
    if (total == 0) continue;
    draw_count(stage, bonuses[kind].name, cat(stage.run.bonuses_found[kind], "/", total), at,
               faded(paper, alpha));
    at.y += 10 * stage.ui;
  }
}

void draw_tools(const Stage& stage, int left) {
  const Run& run = stage.run;
  const int height = stage.camera.bar_height;
  const auto owned =
      static_cast<int>(std::count_if(run.inventory.counts.begin(), run.inventory.counts.begin() + tool_count,
                                     [](int count) { return count > 0; }));
  const int pitch = std::min(height + stage.ui, (stage.frame.size.width - left) / std::max(1, owned));
  int x = stage.frame.size.width - owned * pitch;
  for (int i = 0; i < tool_count; ++i) {
    const auto item = static_cast<Item>(i);
    if (!run.inventory.has(item)) continue;
    const Rect slot{x, 0, pitch, height};
    if (item == run.tool) draw_box(stage.frame, slot, rgb(0x625E7E), gold);
    const bool large = height >= 17 * stage.ui && pitch >= 14 * stage.ui;
    stage.draw_centered(stage.icon(sprite_name(large ? "item" : "icon", items[i].name)), slot.center());
    x += pitch;
  }
}

void draw_bar(const Stage& stage) {
  const Run& run = stage.run;
  const int height = stage.camera.bar_height;
  fill_rect(stage.frame, {0, 0, stage.frame.size.width, height}, ink);
  const bool two_rows = height >= 17 * stage.ui;
  Point at{2 * stage.ui, 0};
  if (run.hunt->bones > 0)
    at.x = draw_count(stage, "bone", cat(run.bones(), "/", run.hunt->bones), at,
                      stage.age(Flash::bone) < card_ticks ? gold : paper);
  const int counter_end = at.x;
  if (two_rows) at = {2 * stage.ui, height - 10 * stage.ui};
  for (const Item item : {Item::compass, Item::boat_keys, Item::key, Item::bomb}) {
    const std::string count = facts(item).used_up ? cat(run.inventory.count(item)) : "";
    if (run.inventory.has(item)) at.x = draw_count(stage, facts(item).name, count, at, paper);
  }
  at.x = draw_own_items(stage, at, {1, 0});
  draw_tools(stage, std::max(at.x, counter_end));
}

void draw_inventory(const Stage& stage) {
  const Run& run = stage.run;
  const int alpha = 255 * run.bar / bar_ticks;
  fill_rect(stage.frame, stage.frame.bounds(), faded(black, alpha / 2));
  const Point middle = stage.frame.bounds().center();
  if (run.hunt->bones > 0) {
    const Rect card = Rect::at(middle - Point{46, 38} * stage.ui, {92 * stage.ui, 72 * stage.ui});
    draw_box(stage.frame, card, faded(ink, alpha * 7 / 8), faded(mist, alpha));
    draw_skeleton(stage, card.center(), run.bones(), alpha);
  }
  draw_bonuses(stage, middle + Point{52, -36} * stage.ui, alpha);
  if (!run.inventory.has(run.tool)) return;
  const Point caption = middle + Point{0, 39 * stage.ui};
  stage.pen.draw_centered(stage.frame, facts(run.tool).label, caption, faded(gold, alpha));
  stage.pen.draw_centered(stage.frame, facts(run.tool).help, caption + Point{0, 10 * stage.ui},
                          faded(paper, alpha));
}

/// After a find, the skeleton slides in at the side that the hero is not on, and gains its piece.
void draw_skeleton_card(const Stage& stage) {
  const int age = stage.age(Flash::bone);
  if (age >= card_ticks) return;
  const Size size{88 * stage.ui, 72 * stage.ui};
  const int shown = (size.width + 3 * stage.ui) * std::min({age, card_ticks - age, 10}) / 10;
  const bool left = stage.on_frame(stage.run.hero).x > stage.frame.size.width * 3 / 5;
  const Rect card =
      Rect::at({left ? shown - size.width : stage.frame.size.width - shown, 13 * stage.ui}, size);
  draw_box(stage.frame, card, faded(ink, 225), mist);
  const bool blink = age < 40 && age / 8 % 2 == 0;
  draw_skeleton(stage, card.center(), std::max(0, stage.run.bones() - blink), 255);
}

void draw_speech(const Stage& stage) {
  const Speech& speech = stage.run.speech;
  const int ui = stage.ui;
  const Size frame = stage.frame.size;
  const std::vector<std::string> lines = stage.pen.wrap((*speech.pages)[speech.page], frame.width - 24 * ui);
  const int width =
      speech.passing && lines.size() == 1 ? stage.pen.width(lines.front()) + 12 * ui : frame.width - 8 * ui;
  const int height = static_cast<int>(lines.size()) * stage.pen.line_height() + 6 * ui;
  const bool covers_hero = stage.feet(stage.run.hero).y > frame.height - height - 4 * ui;
  const Rect box{(frame.width - width) / 2, covers_hero ? 13 * ui : frame.height - height - 4 * ui, width,
                 height};
  draw_box(stage.frame, box, faded(ink, 235), speech.passing ? mist : paper);
  int64_t letters = 3 * (stage.run.ticks - speech.tick + 1);
  Point at = box.origin() + Point{6 * ui, 3 * ui};
  for (const std::string& line : lines) {
    std::string_view rest = line;
    for (; !rest.empty() && letters > 0; --letters) take_code_point(rest);
    stage.pen.draw(stage.frame, std::string_view(line).substr(0, line.size() - rest.size()), at, paper);
    at.y += stage.pen.line_height();
  }
  if (speech.passing) return;
  const Point arrow{box.right() - 6 * ui,
                    box.bottom() - (6 + static_cast<int>(stage.run.ticks / 20 % 2)) * ui};
  for (int row = 0; row < 3; ++row)
    fill_rect(stage.frame, {arrow.x - (2 - row) * ui, arrow.y + row * ui, (5 - 2 * row) * ui, ui}, gold);
}

void draw_outlined(const Stage& stage, const Pen& pen, std::string_view text, Point top_middle, Color color) {
  for (int i = 0; i < 12; ++i)
    pen.draw_centered(stage.frame, text, top_middle + Point{i % 3 - 1, i / 3 - 1} * stage.ui, ink);
  pen.draw_centered(stage.frame, text, top_middle, color);
}

void draw_prompt(const Stage& stage, std::string_view text) {
  const Point at{stage.frame.size.width / 2, stage.frame.size.height - 15 * stage.ui};
  draw_outlined(stage, stage.pen, text, at, stage.run.ticks / 30 % 2 == 0 ? paper : gold);
}

/// Covers the frame with the map's image layer named "title", if it has one.
bool draw_title_picture(const Stage& stage) {
  const Map& map = *stage.run.site().map;
  for (const auto& layer : map.layers) {
    const Size size = layer->picture.size;
    if (layer->kind != LayerKind::image || lower_case(layer->name) != "title" || !layer->picture.image)
      continue;
    const Size frame = stage.frame.size;
    const bool wide = int64_t{size.width} * frame.height > int64_t{size.height} * frame.width;
    const Scale fit = wide ? Scale{frame.width, size.width} : Scale{frame.height, size.height};
    clear(stage.frame, ink);
    stage.draw_centered(stage.renderer.sprites().picture(layer->picture, map.color_set, fit),
                        stage.frame.bounds().center());
    return true;
  }
  return false;
}

void draw_rainbow_arch(const Stage& stage, Point center, int radius, int alpha) {
  const int ui = stage.ui;
  for (int y = -radius; y < 0; ++y) {
    for (int x = -radius; x <= radius; ++x) {
      const int band = static_cast<int>(radius - std::sqrt(x * x + y * y) + 3) / 3 - 1;
      if (band < 0 || band >= std::ssize(rainbow_bands)) continue;
      fill_rect(stage.frame, {center.x + x * ui, center.y + y * ui, ui, ui},
                faded(rainbow_bands[rainbow_bands.size() - 1 - band], alpha * std::min(-y, 24) / 24));
    }
  }
}

std::string controls_hint(const Run& run) {
  const bool side_view = run.site().side_view;
  return cat("Arrows: move    ", side_view ? "Space: jump    X: use" : "Space: use",
             !side_view && run.inventory.has(run.tool) ? "    Hold X: choose" : "");
}

std::string clock_text(int64_t ticks) {
  const int64_t ms = ticks_to_ms(ticks);
  return cat(ms / 60000, ":", cat(100 + ms / 1000 % 60).substr(1), ".", cat(1000 + ms % 1000).substr(1));
}

}  // namespace

void draw_panels(const Stage& stage) {
  const Run& run = stage.run;
  if (run.bar > 0) draw_inventory(stage);
  if (run.bar == 0 && !run.reading_map) {
    draw_skeleton_card(stage);
    if (run.speech.pages) draw_speech(stage);
    if (!run.speech.pages && !run.stirred && run.clock > ticks_per_second)
      draw_prompt(stage, controls_hint(run));
  }
  const int arriving = 255 * (arrival_ticks - stage.age(Flash::arrive)) / arrival_ticks;
  if (arriving > 0)
    fill_rect(stage.frame, stage.frame.bounds(),
              faded(stage.age(Flash::death) < arrival_ticks ? crimson : black, arriving));
  draw_bar(stage);
  const auto fading =
      static_cast<int>(run.phase == Phase::ending ? run.ticks - run.phase_began - ending_ticks / 2 : 0);
  if (fading > 0)
    fill_rect(stage.frame, stage.frame.bounds(), faded(black, 255 * fading / (ending_ticks / 2)));
}

void draw_title(const Stage& stage) {
  const Size frame = stage.frame.size;
  if (!draw_title_picture(stage)) {
    fill_rect(stage.frame, stage.frame.bounds(), faded(ink, 90));
    if (stage.run.hunt->seeks_bones())
      draw_rainbow_arch(stage, {frame.width / 2, frame.height * 2 / 3}, 78, 220);
  }
  const std::string& title = stage.run.hunt->world.title;
  const Pen large(stage.renderer.sprites(),
                  (stage.pen.width(title) * 3 < frame.width - 8 * stage.ui ? 3 : 2) * stage.ui);
  Point at{frame.width / 2, frame.height / 7};
  for (const std::string& line : large.wrap(title, frame.width - 8 * stage.ui)) {
    draw_outlined(stage, large, line, at, paper);
    at.y += large.line_height();
  }
  draw_prompt(stage, "Press Space or tap to set out");
}

void draw_result(const Stage& stage) {
  const Run& run = stage.run;
  const int ui = stage.ui;
  const auto age = static_cast<int>(std::min<int64_t>(run.ticks - run.phase_began, 1000));
  const Point middle = stage.frame.bounds().center();
  clear(stage.frame, ink);
  for (int i = 0; i < 40; ++i) {
    const Point star{static_cast<int>(position_noise({i, 0}) % stage.frame.size.width),
                     static_cast<int>(position_noise({i, 1}) % stage.frame.size.height)};
    fill_rect(stage.frame, Rect::at(star, {ui, ui}), faded(paper, (run.ticks / 12 + i) % 5 == 0 ? 200 : 60));
  }
  const Point unicorn = middle + Point{-45, 12} * ui;
  draw_rainbow_arch(stage, unicorn + Point{0, 18 * ui}, 68, std::min(4 * age, 150));
  const bool whole = run.hunt->bones > 0 && run.bones() == run.hunt->bones;
  if (whole) {
    draw_skeleton(stage, unicorn, static_cast<int>(int64_t{run.hunt->bones} * std::min(age, 52) / 52), 255);
  } else {
    const HeroStyle& hero = run.hunt->world.hero;
    const Sprite* own = stage.own_sprite(hero.sprite_sheet, hero.sprite, 32 * ui);
    stage.draw_centered(own ? *own : stage.icon("hero-south"), unicorn - Point{0, age / 15 % 2 * ui});
  }
  draw_outlined(stage, Pen(stage.renderer.sprites(), 2 * ui), whole ? "The unicorn is whole!" : "You did it!",
                middle - Point{0, 63 * ui}, gold);

  Point at = middle + Point{36, -32} * ui;
  const std::pair<std::string_view, std::string> scores[] = {
      {"Bones", run.hunt->bones > 0 ? cat(run.bones()) : ""},
      {"Time", clock_text(run.clock)},
      {"Accuracy", run.digs > 0 ? cat(accuracy(run), "%") : ""},
      {"Mishaps", run.deaths > 0 ? cat(run.deaths) : ""}};
  for (const auto& [label, value] : scores) {
    if (value.empty()) continue;
    stage.pen.draw(stage.frame, label, at, mist);
    stage.pen.draw(stage.frame, value, at + Point{78 * ui - stage.pen.width(value), 0}, paper);
    at.y += 11 * ui;
  }
  draw_bonuses(stage, at + Point{0, 3 * ui}, 255);
  if (!whole) draw_own_items(stage, at + Point{0, 3 * ui}, {0, 1});
  draw_prompt(stage, "Press Space or tap to play again");
  if (age < 15) fill_rect(stage.frame, stage.frame.bounds(), faded(black, 255 - 17 * age));
}

}  // namespace skerry::treasure
