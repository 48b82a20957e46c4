#include "runtime/game/level_select.hpp"

#include "runtime/game/visit.hpp"
#include "runtime/render/panel.hpp"
#include "shared/base/text.hpp"
#include "shared/world/ids.hpp"

namespace skerry {
namespace {

constexpr int menu_columns = 4;
constexpr int menu_page = menu_columns * 3;
constexpr KeyHelp menu_help[] = {{"Arrows", "pick a level"}, {"Z, Space", "play it"}};

/// Names a level by what is in it, so that progress outlasts a new edition that adds or reorders levels.
std::string level_key(const Map& map) {
  Hasher hasher;
  hasher.add_text(map.rules);
  for (const auto& layer : map.layers) {
    hash_cells(layer->cells, hasher);
    for (const auto& entity : layer->entities) hasher.add(cell_at(entity->position, {1, 1}));
  }
  return hex(hasher.value(), 10);
}

/// What stays the same while the menu is in use.
struct Catalog {
  World world;
  std::vector<Shared<Map>> levels;
  std::vector<std::string> keys;
  const RuleSet* rules = nullptr;  ///< Of the first level.

  explicit Catalog(const World& source) : world(source), levels(levels_of(source)) {
    for (const auto& level : levels) keys.push_back(level_key(*level));
    if (!levels.empty()) rules = *find_rule_set(levels.front()->rules);
  }
  int count() const { return static_cast<int>(levels.size()); }
  bool opens_section(int index) const {
    const int past = index - rules->first_section;
    return rules->section > 0 && past >= 0 && past % rules->section == 0;
  }
};

class LevelSelect final : public Play {
 public:
  LevelSelect(const World& world, const Start& start) : catalog_(Catalog(world)), progress_(start.progress) {
    while (cursor_ + 1 < catalog_->count() && is_won(cursor_)) ++cursor_;
    show_page();
  }
  std::unique_ptr<Play> clone() const override { return std::make_unique<LevelSelect>(*this); }

  void tick(const Input& input, Sounds& sounds) override {
    const Turn turn = keys_.take(input.buttons, 'A', 'C');
    const bool tapped = !std::exchange(touching_, input.touch.has_value()) && input.touch;
    if (visit_) return tick_level(input, sounds);
    if (!message_.empty()) {
      if (turn.letter == 'A' || tapped) message_.clear();
    } else if (tapped) {
      tap(*input.touch, sounds);
    } else if (turn.letter == 'A') {
      enter(sounds);
    } else if (turn.step() != Point{}) {
      move_to(cursor_ + turn.step().x + menu_columns * turn.step().y, sounds);
    }
  }

  void change_world(const World& world) override {
    Catalog edited(world);
    if (edited.levels.empty()) return;
    catalog_ = std::move(edited);
    cursor_ = std::min(cursor_, catalog_->count() - 1);
    if (visit_) visit_->change_world(world);
    show_page();
  }

  bool won() const override { return !visit_ && all_won(); }
  bool finished() const override { return false; }
  void hash(Hasher& hasher) const override {
    hasher.add(cursor_).add(std::ssize(progress_));
    if (visit_) visit_->play().hash(hasher);
  }
  std::optional<Deed> deed() const override { return visit_ ? visit_->play().deed() : std::nullopt; }
  std::string_view progress() const override { return progress_; }

  Id song() const override { return visit_ ? visit_->play().song() : "harbor"_id; }
  Camera camera() const override {
    return visit_ ? visit_->play().camera() : Camera{catalog_->levels[cursor_]->id};
  }
  Handling handling() const override {
    return visit_ ? visit_->handling() : Handling{Steering::direct, {}, menu_help};
  }

  void draw(Canvas& frame, Renderer& renderer) const override {
    if (visit_) return visit_->draw(frame, renderer);
    renderer.use(catalog_->world);
    clear(frame, rgb(0x20284C));
    for (int index = first_shown(); index < std::min(first_shown() + menu_page, catalog_->count()); ++index)
      draw_level(frame, renderer, index);
    const Pen pen(renderer.sprites(), ui_scale(frame.size));
    const std::string& title = catalog_->world.title;
    pen.draw_centered(frame, title.empty() ? "Levels" : title, {frame.size.width / 2, 0}, palette::gold);
    pen.draw_centered(frame, catalog_->levels[cursor_]->name, {frame.size.width / 2, pager(1).y},
                      palette::paper);
    if (first_shown() > 0) draw_button(frame, renderer.sprites(), pager(-1), "<");
    if (first_shown() + menu_page < catalog_->count()) draw_button(frame, renderer.sprites(), pager(1), ">");
    if (!message_.empty()) draw_message(frame, renderer.sprites(), "", message_);
  }

 private:
  bool is_won(int index) const { return progress_.find(catalog_->keys[index]) != std::string::npos; }
  bool all_won() const {
    for (int index = 0; index < catalog_->count(); ++index) {
      if (!is_won(index)) return false;
    }
    return true;
  }
  bool is_open(int index) const {
    return index == 0 || is_won(index) || is_won(index - 1) ||
           (catalog_->opens_section(index) && is_won(catalog_->rules->first_section - 1));
  }

  int first_shown() const { return cursor_ - cursor_ % menu_page; }
  int bar() const { return 12 * ui_scale(catalog_->world.frame); }
  Rect pager(int side) const {
    const Size frame = catalog_->world.frame;
    return {side < 0 ? 0 : frame.width - 2 * bar(), frame.height - bar(), 2 * bar(), bar()};
  }
  Rect box_of(int index) const {
    const Size frame = catalog_->world.frame;
    const Size box{frame.width / menu_columns, (frame.height - 2 * bar()) / (menu_page / menu_columns)};
    const Point place{index % menu_columns, index % menu_page / menu_columns};
    return Rect::at({place.x * box.width, bar() + place.y * box.height}, box).grown(-bar() / 6);
  }

  /// Draws the page's miniatures once, and not on every frame.
  void show_page() {
    Renderer renderer;
    renderer.use(catalog_->world);
    std::vector<Sprite> pictures;
    for (int index = first_shown(); index < std::min(first_shown() + menu_page, catalog_->count()); ++index) {
      const Map& map = *catalog_->levels[index];
      const Rect all = pixel_bounds(map);
      const Rect box = box_of(index);
      const Size room{std::max(box.width, 1), std::max(box.height, 1)};
      const bool wide = int64_t{all.width} * room.height > int64_t{all.height} * room.width;
      const Scale scale = wide ? Scale{room.width, all.width} : Scale{room.height, all.height};
      Canvas picture(room);
      renderer.draw_map(picture, map, {scale.apply(all.center()) - picture.bounds().center(), scale},
                        {.type_sprites = true});
      pictures.push_back({std::move(picture)});
    }
    miniatures_ = std::move(pictures);
  }

  void draw_level(Canvas& frame, Renderer& renderer, int index) const {
    const int ui = ui_scale(frame.size);
    const Rect box = box_of(index);
    fill_rect(frame, box, palette::ink);
    draw_sprite(frame, (*miniatures_)[index - first_shown()], box.origin());
    const Color border = index == cursor_ ? palette::gold : is_won(index) ? rgb(0x5DD24F) : palette::mist;
    draw_box(frame, box.grown(ui), faded(palette::ink, is_open(index) ? 0 : 170), border);
    if (index == cursor_) draw_box(frame, box.grown(2 * ui), {}, border);
    const Pen pen(renderer.sprites(), ui);
    const std::string number = cat(index + 1);
    const Rect plate = Rect::at(box.origin(), {pen.width(number) + 3 * ui, pen.line_height()});
    fill_rect(frame, plate, is_won(index) ? rgb(0x25804C) : palette::ink);
    pen.draw(frame, number, plate.origin() + Point{ui, 0}, is_open(index) ? palette::paper : palette::mist);
  }

  void move_to(int index, Sounds& sounds) {
    const int before = first_shown();
    cursor_ = std::clamp(index, 0, catalog_->count() - 1);
    if (first_shown() != before) show_page();
    sounds.push_back("step"_id);
  }

  void tap(Point at, Sounds& sounds) {
    for (const int side : {-1, 1}) {
      if (pager(side).contains(at)) return move_to(first_shown() + side * menu_page, sounds);
    }
    for (int index = first_shown(); index < std::min(first_shown() + menu_page, catalog_->count()); ++index) {
      if (!box_of(index).contains(at)) continue;
      cursor_ = index;
      return enter(sounds);
    }
  }

  void enter(Sounds& sounds) {
    if (!is_open(cursor_)) return sounds.push_back("refuse"_id);
    Result<Game> game = Game::start(
        catalog_->world, {.map = catalog_->levels[cursor_]->id, .hero = carried_, .skip_title = true});
    if (!game) return void(message_ = game.error().message());
    visit_.emplace(std::move(*game), catalog_->world.frame);
    sounds.push_back("door"_id);
  }

  void tick_level(const Input& input, Sounds& sounds) {
    visit_->tick(input, sounds);
    const bool level_won = visit_->play().won();
    if (level_won && !is_won(cursor_)) progress_ += catalog_->keys[cursor_] + '\n';
    if (!visit_->over()) return;
    const bool goes_on = level_won && visit_->play().finished();
    carried_ = visit_->play().carried();
    visit_.reset();
    if (!goes_on) return;
    if (cursor_ + 1 == catalog_->count()) {
      const RuleSet& rules = *catalog_->rules;
      message_ = cat(all_won() ? "You have won every level!" : "That was the last level.",
                     rules.summary ? '\n' + rules.summary(carried_) : "");
      return;
    }
    move_to(cursor_ + 1, sounds);
    if (!catalog_->opens_section(cursor_)) enter(sounds);
  }

  Shared<Catalog> catalog_;
  Shared<std::vector<Sprite>> miniatures_;
  std::string progress_;
  Fields carried_;
  int cursor_ = 0;
  TurnKeys keys_;
  bool touching_ = true;
  std::string message_;
  std::optional<Visit> visit_;
};

}  // namespace

std::vector<Shared<Map>> levels_of(const World& world) {
  std::set<Id> caves;
  for (const auto& map : world.maps)
    for_each_reference(*map, [&](EntityRef to) {
      if (to.map != map->id) caves.insert(to.map);
    });
  std::vector<Shared<Map>> levels;
  for (const auto& map : world.maps) {
    const Result<const RuleSet*> rules = find_rule_set(map->rules);
    if (rules && (*rules)->levels && !caves.contains(map->id)) levels.push_back(map);
  }
  return levels;
}

std::unique_ptr<Play> start_level_select(const World& world, const Start& start) {
  return std::make_unique<LevelSelect>(world, start);
}

}  // namespace skerry
