#pragma once

#include "runtime/game/play.hpp"
#include "runtime/rules/bricks/stage.hpp"

namespace skerry::bricks {

/// A run of one level. bricks.cpp plays it, and draw_table.cpp draws it.
class Table final : public Play {
 public:
  Table(const World& world, const Map& map, const Start& start);
  std::unique_ptr<Play> clone() const override { return std::make_unique<Table>(*this); }

  void tick(const Input& input, Sounds& sounds) override;
  bool takes_turns() const override { return true; }
  Turn turn() const override { return turn_; }
  void change_world(const World& world) override;

  bool won() const override { return won_; }
  bool finished() const override { return ticks_won_ >= celebration_ticks; }
  void hash(Hasher& hasher) const override;
  std::optional<Deed> deed() const override { return deed_; }
  Fields carried() const override;

  Handling handling() const override;
  Id song() const override { return stage_->backdrop.song; }
  Camera camera() const override;
  void draw(Canvas& frame, Renderer& renderer) const override;

  const Layout& layout() const { return layout_; }

 private:
  static constexpr int celebration_ticks = 2 * ticks_per_second;
  static constexpr int recharge_ticks = 30 * ticks_per_second;
  static constexpr int slide_ticks = 10;

  struct Move {
    uint8_t from = 0;
    uint8_t to = 0;
  };
  /// A brick on its way to the slot that it already counts in.
  struct Slide {
    int home = 0;
    Point from;
  };

  void begin();
  Turn hear_keys(Buttons buttons, Sounds& sounds);
  Turn hear_touch(std::optional<Point> touch, Sounds& sounds);
  bool lift(Point cell, Sounds& sounds);
  void take(Turn turn, Sounds& sounds);
  bool move(Point from, Point to);
  bool undo();
  bool hint();
  void let_go(const Layout& before);

  /// The top left corner of the brick in hand.
  Point hand() const;
  Point shown_at(int slot) const;
  void draw_brick(Canvas& frame, Sprites& sprites, int slot) const;
  void draw_cursor(Canvas& frame) const;
  void draw_buttons(Canvas& frame, Sprites& sprites) const;

  Shared<Stage> stage_;
  Layout layout_;
  Shared<std::vector<Move>> moves_;  ///< Since the last hint, to undo.
  unsigned hinted_ = 0;              ///< A bit for each container.
  Random hints_;
  bool won_ = false;

  // No replay keeps what follows, so none of it may change how a turn goes.
  Turn turn_;
  std::optional<Deed> deed_;
  int hint_wait_ = 0;
  int ticks_won_ = 0;
  TurnKeys keys_;
  Buttons buttons_ = 0;
  Point cursor_;
  int held_ = -1;  ///< The slot of the brick in hand.
  bool touching_ = false;
  Point touch_;                ///< Where the pointer was last held.
  std::optional<Point> grip_;  ///< From the corner of a dragged brick to the pointer.
  bool just_lifted_ = false;   ///< A tap that lifts a brick leaves it in hand, for a second tap to place.
  bool pointing_ = false;
  bool greeting_ = false;
  std::vector<Slide> slides_;
  int sliding_ = 0;
};

}  // namespace skerry::bricks
