#include "runtime/game/player.hpp"

#include <algorithm>

#include "runtime/render/panel.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/endless.hpp"

namespace skerry {

Result<std::unique_ptr<Player>> Player::open(const World& world, uint64_t seed, OpenTape open_tape,
                                             std::string progress) {
  Result<World> dealt = deal_world(world, seed);
  if (!dealt) return dealt.error();
  Result<Game> game = Game::start(*dealt, {.progress = std::move(progress)});
  if (!game) return game.error();
  return std::unique_ptr<Player>(new Player(world, std::move(*dealt), std::move(*game), seed, open_tape));
}

std::string progress_key(const World& world) { return hex(Hasher().add_text(world.title).value(), 16); }

Player::Player(World stored, World world, Game game, uint64_t seed, OpenTape open_tape)
    : stored_(std::move(stored)),
      world_(std::move(world)),
      game_(std::move(game)),
      progress_(game_.play().progress()),
      seeds_(seed),
      synth_(sample_rate, open_tape),
      frame_(world_.frame) {}

void Player::restart() {
  if (Result<World> dealt = deal_world(stored_, seeds_.next())) world_ = std::move(*dealt);
  if (Result<Game> game = Game::start(world_, {.progress = progress_})) game_ = std::move(*game);
  synth_.set_song({});
  paused_ = false;
  ignored_ = button_use;
}

void Player::set_focus(bool focused) {
  if (focused ? std::exchange(paused_by_focus_, false) : !paused_) paused_ = paused_by_focus_ = !focused;
  controls_.release_all();
}

Commands Player::advance(double seconds) {
  const Commands commands = controls_.take_commands();
  // Restart and quit throw a run away, so they work only from the pause screen.
  const bool was_paused = paused_;
  if (commands & command_mute) muted_ = !muted_;
  if (commands & command_pause) paused_ = !paused_;
  if (commands & command_quit) paused_ = true;
  if (was_paused && commands & command_restart) restart();

  for (int ticks = clock_.ticks_for(seconds); ticks > 0; --ticks) {
    Input input = controls_.take_input(aim_of(world_, game_));
    ignored_ &= input.buttons;
    if (paused_) {
      ignored_ = input.buttons & (button_use | button_jump);
      paused_ = !ignored_ && !input.touch;
      continue;
    }
    input.buttons &= ~ignored_;
    const Sounds sounds = game_.tick(input);
    sound_tick(synth_, world_, game_, sounds);
    if (game_.play().finished()) restart();
  }
  const bool won_level = game_.play().progress().size() > progress_.size();
  if (won_level) progress_ = game_.play().progress();
  return (commands & (command_fullscreen | (was_paused ? command_quit : 0))) |
         (won_level ? command_keep_progress : 0);
}

const Canvas& Player::draw() {
  renderer_.use(world_);
  game_.play().draw(frame_, renderer_);
  for (const Hotspot& spot :
       controls_.pointing() ? game_.play().handling().hotspots : std::vector<Hotspot>()) {
    if (!spot.label.empty())
      draw_button(frame_, renderer_.sprites(), spot.area.grown(-spot.area.height / 5), spot.label);
  }
  if (paused_) draw_pause_screen();
  return frame_;
}

void Player::draw_pause_screen() {
  const int scale = ui_scale(frame_.size);
  const Pen large(renderer_.sprites(), 2 * scale);
  const Pen pen(renderer_.sprites(), scale);
  const Handling handling = game_.play().handling();
  std::vector<KeyHelp> rows(handling.help.begin(), handling.help.end());
  if (!handling.hotspots.empty() && handling.hotspots.front().buttons == button_back)
    rows.push_back({"Backspace", "leave"});
  rows.insert(rows.end(),
              {{"Esc", "play on"}, {"M", muted_ ? "sound is off" : "sound is on"}, {"R", "start again"}});
  if (can_quit) rows.push_back({"Q", "quit"});
  fill_rect(frame_, frame_.bounds(), rgb(0x10182C, 208));
  const int step = pen.line_height();
  Point at = frame_.bounds().center() -
             Point{0, (large.line_height() + step * static_cast<int>(std::size(rows))) / 2};
  large.draw_centered(frame_, "Paused", at, white);
  at.y += large.line_height();
  for (const auto& [keys, effect] : rows) {
    pen.draw(frame_, keys, at - Point{pen.width(keys) + 8 * scale, 0}, rgb(0xFFD75E));
    pen.draw(frame_, effect, at, white);
    at.y += step;
  }
}

void Player::render_sound(std::span<float> out) {
  std::fill(out.begin(), out.end(), 0.0F);
  if (!paused_ || volume_ > 0) synth_.render(out);
  constexpr float fade = 100.0F / sample_rate;
  for (float& sample : out) {
    volume_ = std::clamp(volume_ + (paused_ || muted_ ? -fade : fade), 0.0F, 1.0F);
    sample *= volume_;
  }
}

}  // namespace skerry
