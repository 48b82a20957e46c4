#include "runtime/rules/steps/steps.hpp"

#include "runtime/rules/steps/draw.hpp"

namespace skerry::steps {
namespace {

constexpr KeyHelp steps_help[] = {
    {"Arrows", "walk or push"}, {"Z, Space", "undo"}, {"X", "restart the level"}};

class StepsPlay final : public Play {
 public:
  explicit StepsPlay(Run run) : run_(std::move(run)) {}
  std::unique_ptr<Play> clone() const override { return std::make_unique<StepsPlay>(*this); }

  void tick(const Input& input, Sounds& sounds) override {
    ++run_.ticks;
    ++run_.age;
    turn_ = input.turn ? input.turn : keys_.take(input.buttons, 'Z', 'X', at_rest(run_));
    if (won() || !take_turn(run_, turn_.letter, sounds)) turn_ = {};
    sound_step(run_, sounds);
  }
  bool takes_turns() const override { return true; }
  Turn turn() const override { return turn_; }
  void change_world(const World& world) override { carry_over(run_, world); }

  bool won() const override { return run_.board.won(); }
  bool finished() const override { return won() && run_.age >= cheer_ticks; }
  void hash(Hasher& hasher) const override { hash_run(run_, hasher); }
  std::optional<Deed> deed() const override {
    const Outcome& last = run_.last;
    if (!turn_ || !last.target) return std::nullopt;
    const Point cell = run_.board.point(last.target);
    if (last.kind == Outcome::bump) return Deed{Deed::bump, cell};
    if (last.kind > Outcome::push || run_.board.hero.keys > run_.history.back().hero.keys)
      return Deed{Deed::find, cell};
    if (last.fell || last.respawned) return Deed{Deed::death, cell};
    return std::nullopt;
  }

  Handling handling() const override {
    return {Steering::step, bar_buttons(run_.level->world.frame), steps_help};
  }
  Id song() const override { return run_.level->map->song ? run_.level->map->song : usual_song; }
  Camera camera() const override { return camera_of(run_); }
  void draw(Canvas& frame, Renderer& renderer) const override {
    renderer.use(run_.level->world);
    draw_board(run_, frame, renderer);
    draw_bar(run_, frame, renderer.sprites());
  }

 private:
  Run run_;
  TurnKeys keys_;
  Turn turn_;
};

}  // namespace

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  Result<Run> run = start_run(world, start);
  if (!run) return run.error();
  return std::unique_ptr<Play>(std::make_unique<StepsPlay>(std::move(*run)));
}

}  // namespace skerry::steps
