#include "runtime/rules/survival/survival.hpp"

#include "runtime/rules/survival/stage.hpp"
#include "shared/pack/endless.hpp"
#include "shared/world/island.hpp"

namespace skerry::survival {
namespace {

constexpr KeyHelp survival_help[] = {
    {"Arrows", "walk, fight, use a place"}, {"Z, Space", "wait a minute, or pick"}, {"X", "log off"}};
/// Long enough to read an ending.
constexpr int ending_ticks = 7 * ticks_per_second;
constexpr size_t log_length = 8;

class SurvivalPlay final : public Play {
 public:
  SurvivalPlay(Run run, Start start) : run_(std::move(run)), start_(std::move(start)) {}
  std::unique_ptr<Play> clone() const override { return std::make_unique<SurvivalPlay>(*this); }

  void tick(const Input& input, Sounds& sounds) override {
    ++show_.ticks;
    show_.age = std::min(show_.age + 1, ending_ticks);
    turn_ = {};
    if (won() || finished()) return;
    const char letter = input.turn ? input.turn.letter : listen(input);
    if (letter == 'X' || (letter == 'A' && lost())) {
      turn_ = {letter};
      start_again();
    } else if (!lost() && letter && std::string_view("UDLRAC").find(letter) != std::string_view::npos) {
      turn_ = {letter};
      play(sounds);
    }
  }
  bool takes_turns() const override { return true; }
  Turn turn() const override { return turn_; }
  void change_world(const World& world) override {
    const Id map = run_.island->map.id;
    if (find_by_id(world.maps, map)) carry_over(run_, std::make_shared<const Island>(world, map));
  }

  bool won() const override { return run_.ending == Ending::victory; }
  bool finished() const override { return wants_new_island_ || (won() && show_.age >= ending_ticks); }
  void hash(Hasher& hasher) const override { hash_run(run_, hasher); }
  std::optional<Deed> deed() const override { return turn_ ? run_.deed : std::nullopt; }

  Handling handling() const override {
    return {run_.option || lost() ? Steering::direct : Steering::step, {}, survival_help};
  }
  Id song() const override {
    if (won()) return "victory"_id;
    if (lost() || (run_.night() && !run_.indoors())) return island::cave_song;
    return run_.island->map.song ? run_.island->map.song : day_song;
  }
  Camera camera() const override { return camera_of(run_, show_); }

  void draw(Canvas& frame, Renderer& renderer) const override {
    renderer.use(run_.island->world);
    const Stage stage{run_, show_, frame, renderer};
    const bool ended = run_.ending != Ending::none;
    if (run_.option && !ended) return draw_computer(stage);
    run_.indoors() ? draw_indoors(stage) : draw_outdoors(stage);
    draw_panel(stage);
    if (!ended && !show_.opening) return;
    const Page& page = ended ? endings[static_cast<int>(run_.ending) - 1] : opening;
    if (ended)
      fill_rect(frame, frame.bounds(),
                faded(won() ? rgb(0xFFE9B0) : rgb(0x2A0612), std::min(show_.age * 4, 225)));
    draw_message(frame, renderer.sprites(), page.title, page.text);
    if (lost() && show_.age > lapse_ticks) {
      stage.pen.draw_centered(frame, "Press Space or tap to try again",
                              {frame.size.width / 2, frame.size.height - 16 * stage.ui}, palette::paper);
    }
  }

 private:
  bool lost() const { return run_.ending > Ending::victory; }

  /// The turn that the player asks for, if any.
  char listen(const Input& input) {
    const bool tapped = input.touch && !touching_;
    touching_ = input.touch.has_value();
    ignored_ &= input.buttons;
    // The pointer that closed a menu or began again would otherwise go on to steer.
    pointer_spent_ = pointer_spent_ && touching_;
    if (tapped && !show_.lapsing()) tap(*input.touch, input.buttons);
    const char key =
        keys_.take(pointer_spent_ ? 0 : input.buttons & ~ignored_, 'A', 'C', !show_.lapsing()).letter;
    held_ = input.buttons;
    if (lost() && show_.age <= lapse_ticks) queued_.clear();
    if (queued_.empty()) return lost() && show_.age <= lapse_ticks ? '\0' : key;
    const char letter = queued_.front();
    queued_.erase(0, 1);
    return letter;
  }

  /// A tap on a row of the menu chooses it, and a second tap, or one on its page, picks it.
  void tap(Point at, Buttons buttons) {
    const Size frame = run_.island->world.frame;
    if (!queued_.empty() || (buttons & button_directions)) return;
    pointer_spent_ = run_.option || lost();
    if (!run_.option || lost() || at.x > menu_row(frame, 0).right()) {
      queued_.push_back('A');
      return;
    }
    const std::vector<Option> options = options_of(run_);
    for (int row = 0; row < std::ssize(options); ++row) {
      if (!menu_row(frame, row).contains(at)) continue;
      queued_ = letters_to(run_, options[row]);
      if (queued_.empty() || options[row] == Option::log_off) queued_.push_back('A');
    }
  }

  void play(Sounds& sounds) {
    const Point cell = run_.hero;
    const int minute = run_.minute;
    const int spot = run_.spot;
    const int hut = run_.hut;
    const bool in_menu = run_.option.has_value();
    take_turn(run_, turn_.letter);
    show_.age = 0;
    show_.opening = false;
    show_.minutes = run_.minute - minute;
    show_.moved = run_.hero - cell + Point{run_.spot - spot, 0};
    if (!in_menu && turn_.step() != Point{}) show_.facing = turn_.step();
    // A key that is still down must not carry on into bed, down a menu, or through a second hour.
    const bool door = hut != run_.hut;
    if (door || in_menu != run_.option.has_value() || show_.minutes > 1) ignored_ = held_;
    if (door || in_menu) sounds.push_back(door ? "door"_id : "click"_id);
    if (show_.moved != Point{}) sounds.push_back("step"_id);
    if (!in_menu && run_.option) sounds.push_back("beep"_id);
    tell(sounds);
  }

  void tell(Sounds& sounds) {
    show_.hurt = false;
    show_.fresh = 0;
    for (const Notice& notice : run_.notices) {
      if (const Id sound = line_of(notice.what).sound) sounds.push_back(sound);
      show_.hurt = show_.hurt || notice.what == Say::bitten || notice.what == Say::starving;
      const bool repeats = !show_.log.empty() && show_.log.back() == notice;
      if (!repeats) show_.log.push_back(notice);
      if (show_.log.size() > log_length) show_.log.erase(show_.log.begin());
      show_.fresh = std::min(show_.fresh + (!repeats || show_.fresh == 0), log_length);
    }
  }

  /// An island that is new every game is dealt again by whoever runs the game.
  void start_again() {
    wants_new_island_ = lost() && !start_.skip_title && is_endless(run_.island->map);
    if (wants_new_island_) return;
    if (Result<Run> run = start_run(run_.island, start_)) run_ = std::move(*run);
    show_ = {.ticks = show_.ticks};
  }

  Run run_;
  Start start_;
  Show show_;
  Turn turn_;
  bool wants_new_island_ = false;

  TurnKeys keys_;
  std::string queued_;  ///< The turns of a tap that are still to take.
  Buttons held_ = 0;
  Buttons ignored_ = 0;  ///< Until they are let go.
  bool touching_ = false;
  bool pointer_spent_ = false;
};

}  // namespace

Result<std::unique_ptr<Play>> start_play(const World& world, const Start& start) {
  Result<Run> run = start_run(std::make_shared<const Island>(world, start.map), start);
  if (!run) return run.error();
  return std::unique_ptr<Play>(std::make_unique<SurvivalPlay>(std::move(*run), start));
}

}  // namespace skerry::survival
