#include "runtime/rules/bricks/bricks.hpp"

#include "runtime/rules/bricks/expression.hpp"
#include "runtime/rules/bricks/moves.hpp"
#include "runtime/rules/bricks/shuffle.hpp"
#include "runtime/rules/bricks/table.hpp"

namespace skerry::bricks {
namespace {

constexpr std::string_view hint_wait_field = "hint_wait";
constexpr KeyHelp key_help[] = {{"Mouse", "drag a brick"},
                                {"Arrows", "move the cursor"},
                                {"Z, Space", "lift or drop a brick"},
                                {"X", "hint"},
                                {"C", "undo"}};

}  // namespace

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  const Map& map = *find_by_id(world.maps, start.map);
  if (read_level(world, map).bricks.empty())
    return failure("it has no bricks; paint some in its first 15 columns and 8 rows");
  return std::unique_ptr<Play>(std::make_unique<Table>(world, map, start));
}

Table::Table(const World& world, const Map& map, const Start& start)
    : stage_(Stage(world, map)),
      hint_wait_(std::clamp(number_of(find_field(start.hero, hint_wait_field)), 0, recharge_ticks)),
      cursor_(on_board(start.cell.value_or(board.center()))),
      greeting_(stage_->level.text.size() >= 2 && !start.cell) {
  begin();
  won_ = meets_targets(layout_, stage_->level.targets);
}

void Table::begin() {
  layout_ = deal(stage_->level, stage_->areas).layout;
  moves_ = std::vector<Move>();
  hinted_ = 0;
  hints_ = Random(stage_->level.seed);
}

void Table::tick(const Input& input, Sounds& sounds) {
  turn_ = {};
  deed_.reset();
  hint_wait_ -= hint_wait_ > 0;
  sliding_ -= sliding_ > 0;
  if (won_) {
    ++ticks_won_;
    return;
  }
  const Turn keyed = hear_keys(input.buttons, sounds);
  const Turn touched = hear_touch(input.touch, sounds);
  greeting_ = greeting_ && input == Input{};
  if (const Turn turn = input.turn ? input.turn : keyed ? keyed : touched) take(turn, sounds);
}

Turn Table::hear_keys(Buttons buttons, Sounds& sounds) {
  const bool undoes = buttons & ~std::exchange(buttons_, buttons) & button_jump;
  const Turn key = keys_.take(buttons, 'A', 'H');
  if (undoes && held_ < 0) return {'Z'};
  if (undoes) let_go(layout_);
  if (key.letter == 'H') {
    if (hint_wait_ == 0) return key;
    sounds.push_back("refuse"_id);
  } else if (key && !grip_) {
    pointing_ = false;
    cursor_ = on_board(cursor_ + key.step());
    if (key.letter != 'A' || greeting_) return {};
    if (held_ >= 0) return {Turn::drag, cell_of_slot(held_), cursor_};
    lift(cursor_, sounds);
  }
  return {};
}

Turn Table::hear_touch(std::optional<Point> touch, Sounds& sounds) {
  const Screen& screen = stage_->screen;
  const bool pressed = !std::exchange(touching_, touch.has_value()) && touch;
  if (pressed && screen.all.contains(*touch)) {
    const Point cell = on_board(screen.cell_under(*touch));
    const bool on_brick = static_cast<bool>(layout_[slot_of(cell)]);
    just_lifted_ = slot_of(cell) != held_ && lift(cell, sounds);
    if (held_ >= 0)
      grip_ = on_brick ? *touch - screen.box_of(cell).origin() : Point{screen.cell / 2, screen.cell / 2};
    pointing_ = true;
  }
  if (!grip_) return {};
  touch_ = touch.value_or(touch_);
  cursor_ = on_board(screen.cell_under(hand() + Point{screen.cell / 2, screen.cell / 2}));
  just_lifted_ = just_lifted_ && slot_of(cursor_) == held_;
  if (touch) return {};
  if (!just_lifted_) return {Turn::drag, cell_of_slot(held_), cursor_};
  grip_.reset();
  return {};
}

bool Table::lift(Point cell, Sounds& sounds) {
  const Brick brick = layout_[slot_of(cell)];
  if (brick) sounds.push_back(brick.fixed ? "refuse"_id : "bricklift"_id);
  if (!brick || brick.fixed) return false;
  held_ = slot_of(cell);
  return true;
}

void Table::take(Turn turn, Sounds& sounds) {
  const Layout before = layout_;
  bool done = true;
  switch (turn.letter) {
    case Turn::drag: done = move(turn.from, turn.to); break;
    case 'Z': done = undo(); break;
    case 'H': done = hint(); break;
    case 'X': begin(); break;
    default: return;
  }
  turn_ = turn;
  let_go(before);
  if (turn.letter == Turn::drag) cursor_ = on_board(turn.to);
  sounds.push_back(!done ? "refuse"_id : turn.letter == 'H' ? "brickhint"_id : "brickdrop"_id);
  if (!done) deed_ = Deed{Deed::refused, cursor_};
  const Targets& targets = stage_->level.targets;
  for (int container = 0; container < container_count; ++container) {
    if (meets_target(layout_, targets, container) && !meets_target(before, targets, container))
      deed_ = Deed{Deed::find, cursor_};
  }
  won_ = meets_targets(layout_, targets);
  if (done && deed_) sounds.push_back(won_ ? "brickwin"_id : "brickmet"_id);
}

bool Table::move(Point from, Point to) {
  if (!board.contains(from)) return false;
  const int source = slot_of(from);
  const Brick brick = layout_[source];
  if (!brick || brick.fixed) return false;
  const int target = drop_slot(stage_->areas, brick, to);
  if (layout_[target]) return target == source;
  std::swap(layout_[source], layout_[target]);
  moves_.edit().push_back({static_cast<uint8_t>(source), static_cast<uint8_t>(target)});
  return true;
}

bool Table::undo() {
  if (moves_->empty()) return false;
  std::swap(layout_[moves_->back().from], layout_[moves_->back().to]);
  moves_.edit().pop_back();
  return true;
}

bool Table::hint() {
  const int container = stage_->level.shuffled ? pick_hint(stage_->level, hinted_, hints_) : -1;
  if (container < 0) return false;
  apply_hint(stage_->level, container, layout_);
  hinted_ |= 1 << container;
  moves_ = std::vector<Move>();
  hint_wait_ = recharge_ticks;
  return true;
}

/// Empties the hand, and slides each brick from where it showed to where it now lies.
void Table::let_go(const Layout& before) {
  slides_.clear();
  for (int slot = 0; slot < slot_count; ++slot) {
    if (!before[slot] || (slot != held_ && before[slot] == layout_[slot])) continue;
    slides_.push_back(
        {before[slot].home, slot == held_ ? hand() : stage_->screen.box_of(cell_of_slot(slot)).origin()});
  }
  sliding_ = slide_ticks;
  held_ = -1;
  grip_.reset();
}

Point Table::hand() const {
  const Screen& screen = stage_->screen;
  return grip_ ? touch_ - *grip_ : screen.box_of(cursor_).origin() - Point{1, 2} * (screen.cell / 8);
}

void Table::change_world(const World& world) {
  const Map* map = find_by_id(world.maps, stage_->backdrop.id);
  if (!map) return;
  const Shared<Stage> before = std::exchange(stage_, Stage(world, *map));
  const Level& level = stage_->level;
  if (level == before->level || won_) return;
  let_go(layout_);
  if (level.seed != before->level.seed || level.shuffled != before->level.shuffled) {
    begin();
  } else {
    layout_ = carry_over(level, stage_->areas, layout_, hinted_);
    moves_ = std::vector<Move>();
  }
  won_ = meets_targets(layout_, level.targets);
}

void Table::hash(Hasher& hasher) const {
  for (const Brick& brick : layout_) hasher.add(brick.symbol | brick.fixed << 8 | brick.home << 9);
  for (const Move& made : *moves_) hasher.add(Point{made.from, made.to});
  hasher.add(hinted_).add(static_cast<int64_t>(Random(hints_).next())).add(won_);
}

Fields Table::carried() const { return {{std::string(hint_wait_field), int64_t{hint_wait_}}}; }

Handling Table::handling() const {
  Handling handling{Steering::direct, {{stage_->screen.undo_button(), button_jump}}, key_help};
  if (stage_->level.shuffled) handling.hotspots.push_back({stage_->screen.hint_button(), button_choose});
  return handling;
}

Camera Table::camera() const {
  const Screen& screen = stage_->screen;
  const Map& map = stage_->backdrop;
  // The map has no gaps, so it lines up with the middle container.
  return {map.id,
          {Point{-screen.gap, 0} - screen.all.origin(), {screen.cell, map.cell_size.width}},
          center_of_cell(cursor_, map.cell_size)};
}

}  // namespace skerry::bricks
