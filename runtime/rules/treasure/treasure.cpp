#include "runtime/rules/treasure/treasure.hpp"

#include "runtime/rules/treasure/run.hpp"
#include "runtime/rules/treasure/stage.hpp"
#include "shared/world/island.hpp"

namespace skerry::treasure {
namespace {

constexpr KeyHelp walking_help[] = {
    {"Arrows", "walk"}, {"Z, Space", "use the item"}, {"Hold X", "choose an item"}};

constexpr KeyHelp jumping_help[] = {
    {"Arrows", "walk"}, {"Z, Space", "jump"}, {"X", "use the item"}, {"Hold R", "choose an item"}};

class TreasurePlay final : public Play {
 public:
  explicit TreasurePlay(Run run) : run_(std::move(run)) {}
  std::unique_ptr<Play> clone() const override { return std::make_unique<TreasurePlay>(run_); }

  void tick(const Input& input, Sounds& sounds) override { advance(run_, input, sounds); }
  bool takes_turns() const override { return run_.trial && run_.trial->visit.play().takes_turns(); }
  Turn turn() const override { return run_.turn; }
  void change_world(const World& world) override { carry_over(run_, world); }

  bool won() const override { return run_.phase >= Phase::ending; }
  bool finished() const override { return run_.phase == Phase::finished; }
  void hash(Hasher& hasher) const override { hash_run(run_, hasher); }
  std::optional<Deed> deed() const override { return run_.deed; }

  Handling handling() const override {
    if (run_.trial) return run_.trial->visit.handling();
    if (!run_.site().side_view || run_.phase != Phase::playing) return {Steering::walk, {}, walking_help};
    return {Steering::side_view, side_view_hotspots(run_.hunt->world.frame), jumping_help};
  }
  Id song() const override {
    if (run_.phase == Phase::title) return "harbor"_id;
    if (run_.phase >= Phase::result) return "victory"_id;
    if (run_.trial) return run_.trial->visit.play().song();
    if (run_.here().map->song) return run_.here().map->song;
    return run_.site().exit ? island::cave_song : island::play_song;
  }
  Camera camera() const override { return run_.trial ? run_.trial->visit.play().camera() : camera_of(run_); }

  void draw(Canvas& frame, Renderer& renderer) const override {
    if (run_.trial) return run_.trial->visit.draw(frame, renderer);
    renderer.use(run_.hunt->world);
    const Stage stage(run_, frame, renderer);
    if (run_.phase >= Phase::result) return draw_result(stage);
    draw_scenery(stage);
    if (run_.phase == Phase::title) return draw_title(stage);
    draw_clues(stage);
    if (run_.reading_map) draw_chart(stage);
    draw_panels(stage);
  }

 private:
  Run run_;
};

}  // namespace

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  Result<Run> run = start_run(Hunt(world, {start.map}), start);
  if (!run) return run.error();
  return std::unique_ptr<Play>(std::make_unique<TreasurePlay>(std::move(*run)));
}

}  // namespace skerry::treasure
