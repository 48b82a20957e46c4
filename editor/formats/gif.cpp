#include <gif_lib.h>

#include <bit>
#include <memory>
#include <unordered_map>

#include "editor/formats/media.hpp"
#include "editor/io/failure.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// Three ticks are exactly five hundredths of a second, which is the unit that GIF counts in.
constexpr int ticks_a_frame = 3;
constexpr int frame_hundredths = 5;
constexpr int ticks_after_a_win = 5 * ticks_per_second;
constexpr double solving_seconds = 10;
constexpr uint8_t unchanged = 255;

class Film {
 public:
  explicit Film(Size size) : last_(size) {
    const auto collect = [](GifFileType* file, const GifByteType* data, int count) {
      static_cast<std::string*>(file->UserData)->append(reinterpret_cast<const char*>(data), count);
      return count;
    };
    file_.reset(EGifOpen(&bytes_, collect, nullptr));
    check(file_ != nullptr);
    EGifSetGifVersion(file_.get(), true);
    constexpr unsigned char forever[] = {1, 0, 0};
    check(EGifPutScreenDesc(file_.get(), size.width, size.height, 8, 0, nullptr) &&
          EGifPutExtensionLeader(file_.get(), APPLICATION_EXT_FUNC_CODE) &&
          EGifPutExtensionBlock(file_.get(), 11, "NETSCAPE2.0") &&
          EGifPutExtensionBlock(file_.get(), 3, forever) && EGifPutExtensionTrailer(file_.get()));
  }

  void add(const Canvas& frame) {
    // Fades can mix more colors than a GIF has; then the low bits go, one at a time.
    for (uint32_t mask = 0xFF; !index_pixels(frame, (mask & 0xFF) * 0x01010101);) mask <<= 1;
    last_ = frame;
    const GraphicsControlBlock control{DISPOSE_DO_NOT, false, frame_hundredths, unchanged};
    GifByteType extension[4];
    EGifGCBToExtension(&control, extension);
    const std::unique_ptr<ColorMapObject, void (*)(ColorMapObject*)> colors(
        GifMakeMapObject(256, palette_.data()), GifFreeMapObject);
    check(EGifPutExtension(file_.get(), GRAPHICS_EXT_FUNC_CODE, sizeof extension, extension) &&
          EGifPutImageDesc(file_.get(), 0, 0, frame.size.width, frame.size.height, false, colors.get()) &&
          EGifPutLine(file_.get(), indices_.data(), static_cast<int>(indices_.size())));
    if (static_cast<int64_t>(bytes_.size()) > limits::file_bytes)
      fail("", "the GIF would be over the limit of 1 GiB a file");
  }

  std::string finish() {
    file_.reset();
    return std::move(bytes_);
  }

 private:
  struct Close {
    void operator()(GifFileType* file) const { EGifCloseFile(file, nullptr); }
  };

  static void check(bool worked) {
    if (!worked) fail("", "the GIF encoder failed");
  }

  bool index_pixels(const Canvas& frame, uint32_t mask) {
    std::unordered_map<uint32_t, uint8_t> seen;
    indices_.resize(frame.pixels.size());
    // Marking what stayed the same pays only in a still scene; in a scrolling one it breaks up the runs.
    size_t same = 0;
    for (size_t i = 0; i < indices_.size(); ++i) same += frame.pixels[i] == last_.pixels[i];
    const bool still = same * 10 > indices_.size() * 9;
    for (size_t i = 0; i < indices_.size(); ++i) {
      const Color color = frame.pixels[i];
      if (still && color == last_.pixels[i]) {
        indices_[i] = unchanged;
      } else if (i > 0 && color == frame.pixels[i - 1] && indices_[i - 1] != unchanged) {
        indices_[i] = indices_[i - 1];
      } else {
        const auto [entry, added] =
            seen.try_emplace(std::bit_cast<uint32_t>(color) & mask, static_cast<uint8_t>(seen.size()));
        if (entry->second == unchanged) return false;
        if (added) palette_[entry->second] = {color.r, color.g, color.b};
        indices_[i] = entry->second;
      }
    }
    return true;
  }

  std::string bytes_;
  std::unique_ptr<GifFileType, Close> file_;
  Canvas last_;
  std::array<GifColorType, 256> palette_{};
  std::vector<GifPixelType> indices_;
};

Replay replay_to_film(const World& world, const Map& map, const ExportOptions& options, Output& output) {
  for (const Replay& replay : map.replays) {
    if (options.replay.empty() || replay.name == options.replay) return replay;
  }
  if (!options.replay.empty())
    fail(cat("map \"", map.name, "\""), cat("it has no replay named \"", options.replay, "\""));
  const Solution solution = solve_map(world, map.id, Budget(solving_seconds, options.cancel));
  if (solution.status != SolveStatus::solved)
    fail(cat("map \"", map.name, "\""),
         cat("it has no saved replay, and no solution was found: ", solution.reason));
  output.note("the map has no saved replay, so this shows a solution");
  return {.inputs = solution.inputs};
}

}  // namespace

Result<std::string> write_gif(const World& world, const ExportOptions& options, Output& output) {
  const Map& map = *must(map_to_export(world, options));
  const Replay replay = replay_to_film(world, map, options, output);
  Game game = must(Game::start(world, start_of(map.id, replay)));
  Film film(world.frame);
  Canvas frame(world.frame);
  Renderer renderer;
  const auto play = [&](const Input& input) {
    if (options.cancel && *options.cancel) fail("", "the export was cancelled");
    if (game.ticks() % ticks_a_frame == 0) {
      renderer.use(world);
      game.play().draw(frame, renderer);
      film.add(frame);
    }
    game.tick(input);
  };
  const Recording inputs = paced(must(parse_recording(replay.inputs)));
  for (const auto& [input, ticks] : inputs.holds) {
    for (int tick = 0; tick < ticks && !game.play().won(); ++tick) play(input);
  }
  for (int left = game.play().won() ? ticks_after_a_win : ticks_a_frame; left > 0; --left) play({});
  return film.finish();
}

}  // namespace skerry
