// The web player: the calls that page.js makes.

#include <algorithm>

#include "resources/builtin.hpp"
#include "runtime/game/player.hpp"
#include "runtime/hosts/web/page.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"

// Unless something calls this, the linker runs the constructors of statics again on every call from the page.
void construct_statics() __asm__("__wasm_call_ctors");

namespace skerry {
namespace {

struct WebPlayer {
  std::string received;  ///< The page's last text or file.
  World world;
  std::unique_ptr<Player> player;
  Rect shown;
  int64_t drawn_ticks = -1;
  std::vector<float> samples;
};

/// Each page has its own instance of the module.
WebPlayer& web() {
  static WebPlayer instance;
  return instance;
}

/// A recording that the browser decodes. It lasts as long as its song says.
class BrowserTape : public Tape {
 public:
  explicit BrowserTape(SoundFile file) : file_(std::move(file)) {
    page::decode_tape(file_.bytes->data(), file_.bytes->size());
  }

  int64_t length() const override { return INT64_MAX; }
  bool whole() override { return true; }
  void read(int64_t first, std::span<float> out) override {
    std::fill(out.begin(), out.end(), 0.0F);
    page::read_tape(file_.bytes->data(), static_cast<double>(first), out.data(), out.size());
  }

 private:
  SoundFile file_;
};

Result<std::unique_ptr<Tape>> open_browser_tape(const SoundFile& file, int /*sample_rate*/) {
  return std::unique_ptr<Tape>(std::make_unique<BrowserTape>(file));
}

void send(void (*to)(const char*, size_t), const std::string& text) { to(text.data(), text.size()); }

Result<World> unpack(std::string_view pack_or_link) {
  const Result<std::string> pack = pack_from_file_content(pack_or_link);
  if (!pack) return pack.error();
  const Result<World> world = decode_pack(*pack, &builtin_library());
  return world ? deal_world(*world) : world;
}

Status start(WebPlayer& self, uint32_t seed) {
  Result<World> world = unpack(std::exchange(self.received, {}));
  if (!world) return world.error();
  self.world = std::move(*world);
  send(page::load_progress, progress_key(self.world));
  Result<std::unique_ptr<Player>> player = Player::open(self.world, seed, open_browser_tape, self.received);
  if (!player) return player.error();
  self.player = std::move(*player);
  self.player->can_quit = false;
  send(page::set_title, self.world.title);
  return Done{};
}

Result<Game> replay_text(const World& world, std::string_view text, size_t map) {
  const Result<Recording> inputs = parse_recording(text);
  if (!inputs) return inputs.error();
  if (map >= world.maps.size()) return failure("there is no map to play");
  return replay(world, *inputs, {.map = world.maps[map]->id});
}

}  // namespace

/// Room for the page to write a text or a file into.
FOR_PAGE(receive) char* receive(size_t size) {
  web().received.resize(size);
  return web().received.data();
}

FOR_PAGE(sampleRate) int rate_of_sound() { return sample_rate; }

/// Starts the pack or link that was received. The calls below need it to have succeeded.
FOR_PAGE(open) bool open_received(uint32_t seed) {
  construct_statics();
  const Status started = start(web(), seed);
  if (!started) send(page::refuse, started.error().message());
  return static_cast<bool>(started);
}

/// For the key whose code was received. Returns whether the game uses it.
FOR_PAGE(key) bool press_key(bool down) { return web().player->controls().key(web().received, down); }

FOR_PAGE(pointer) void move_pointer(int id, int x, int y, bool down) {
  const WebPlayer& self = web();
  if (!self.shown.empty())
    self.player->controls().pointer(id, frame_point(self.world.frame, self.shown, {x, y}), down);
}

FOR_PAGE(gamepad) void set_gamepad(int index, uint32_t buttons, float x, float y) {
  web().player->controls().gamepad(index, {buttons, x, y});
}

FOR_PAGE(focus) void set_focus(bool focused) { web().player->set_focus(focused); }

/// Plays on and draws, in a window of that many device pixels. Returns whether the game is paused.
FOR_PAGE(frame) bool play_frame(double seconds, int width, int height) {
  WebPlayer& self = web();
  Player& player = *self.player;
  const Commands commands = player.advance(seconds);
  if (commands & command_fullscreen) page::toggle_fullscreen();
  if (commands & command_keep_progress) {
    const std::string key = progress_key(self.world);
    page::keep_progress(key.data(), key.size(), player.progress().data(), player.progress().size());
  }
  const Rect to = fit_frame(self.world.frame, {width, height});
  if (std::exchange(self.shown, to) != to) page::place(to.x, to.y, to.width, to.height);
  // A fast display asks more often than the game changes.
  if (std::exchange(self.drawn_ticks, player.game().ticks()) != player.game().ticks() || player.paused()) {
    const Canvas& frame = player.draw();
    page::show(frame.pixels.data(), frame.size.width, frame.size.height);
  }
  return player.paused();
}

FOR_PAGE(sound) const float* render_sound(size_t count) {
  web().samples.resize(count);
  web().player->render_sound(web().samples);
  return web().samples.data();
}

/// Answers how the game in play stands.
FOR_PAGE(outcome) void answer_outcome() { send(page::answer, outcome_json(web().player->game())); }

/// Plays the received inputs apart from the game in play, and answers with their outcome or an error.
FOR_PAGE(replay) bool answer_replay(size_t map) {
  const Result<Game> game = replay_text(web().world, web().received, map);
  send(page::answer, game ? outcome_json(*game) : game.error().message());
  return static_cast<bool>(game);
}

}  // namespace skerry
