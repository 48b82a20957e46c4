// skerry-play: the shipping game.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "resources/builtin.hpp"
#include "runtime/hosts/desktop/own_pack.hpp"
#include "runtime/hosts/desktop/player_window.hpp"
#include "runtime/hosts/desktop/user_files.hpp"
#include "runtime/hosts/tape/file_tape.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

constexpr const char* usage =
    "usage: skerry-play [PACK|LINK] [--inputs FILE [--map M] [--json]]\n"
    "  Plays a Skerry pack, a link, or a file that holds a link, and starts again when the file changes.\n"
    "  With none, it plays the game.skpack beside it.\n"
    "  --inputs FILE  replay with no window, and print the outcome as JSON\n"
    "  --map M        replay on the map with this name or number\n";

struct Arguments {
  std::string game;
  std::string inputs;
  std::string map;
};

/// The pack of an exported game; empty if this player is not part of one.
std::string own_pack() {
  std::error_code ignored;
  const auto pack = std::filesystem::read_symlink("/proc/self/exe", ignored).replace_filename(own_pack_name);
  return std::filesystem::exists(pack, ignored) ? pack.string() : "";
}

std::optional<Arguments> parse_arguments(std::span<char*> words) {
  Arguments arguments;
  for (size_t i = 1; i < words.size(); ++i) {
    const std::string_view word = words[i];
    if ((word == "--inputs" || word == "--map") && i + 1 < words.size()) {
      (word == "--map" ? arguments.map : arguments.inputs) = words[++i];
    } else if (!word.starts_with("--") && arguments.game.empty()) {
      arguments.game = word;
    } else if (word != "--json") {
      return std::nullopt;
    }
  }
  if (arguments.game.empty()) arguments.game = own_pack();
  const bool complete = !arguments.game.empty() && (arguments.map.empty() || !arguments.inputs.empty());
  return complete ? std::optional(arguments) : std::nullopt;
}

Result<std::string> read_whole(const std::string& path) {
  std::error_code error;
  const uintmax_t size = std::filesystem::file_size(path, error);
  if (error) return Error{path, "", "cannot read it: " + error.message()};
  if (size > limits::file_bytes) return Error{path, "", "it is over the limit of 1 GiB a file"};
  std::string bytes(size, '\0');
  if (!std::ifstream(path, std::ios::binary).read(bytes.data(), static_cast<std::streamsize>(size))) {
    return Error{path, "", "cannot read it"};
  }
  return bytes;
}

Result<World> load(const std::string& game) {
  const Result<std::string> file = read_whole(game);
  if (!file && !looks_like_link(game)) return file.error();
  const std::string name = file ? game : "the link";
  const Result<std::string> pack = file ? pack_from_file_content(*file) : pack_from_link(game);
  if (!pack) return pack.error().in_file(name);
  Result<World> world = decode_pack(*pack, &builtin_library());
  if (world) world = deal_world(*world);
  return world ? std::move(world) : world.error().in_file(name);
}

Result<int> replay_inputs(const World& world, const Arguments& arguments) {
  const Result<std::string> text = read_whole(arguments.inputs);
  if (!text) return text.error();
  const Result<Recording> inputs = parse_recording(*text);
  if (!inputs) return inputs.error().in_file(arguments.inputs);
  const Result<Id> map = arguments.map.empty() ? Id{} : choose_map(world, arguments.map);
  if (!map) return map.error();
  const Result<Game> game = replay(world, *inputs, {.map = *map});
  if (!game) return game.error();
  std::puts(outcome_json(*game).c_str());
  return game->play().won() ? 0 : 1;
}

Result<std::unique_ptr<Player>> open_player(const World& world) {
  return Player::open(world, std::random_device()(), open_file_tape, load_progress(world));
}

void complain(const Error& error) { std::fprintf(stderr, "skerry-play: %s\n", error.message().c_str()); }

/// Opens the game anew whenever its file has been written.
class Reloader {
 public:
  explicit Reloader(std::string game) : game_(std::move(game)), seen_(version()) {}

  /// Null if there is nothing new, or if what is new cannot be played: the old game then goes on.
  std::unique_ptr<Player> operator()() {
    const Version now = version();
    if (std::exchange(seen_, now) == now) return nullptr;
    const Result<World> world = load(game_);
    Result<std::unique_ptr<Player>> player = world ? open_player(*world) : world.error();
    if (!player) complain(player.error());
    return player ? std::move(*player) : nullptr;
  }

 private:
  using Version = std::pair<std::filesystem::file_time_type, uintmax_t>;
  Version version() const {
    std::error_code ignored;
    return {std::filesystem::last_write_time(game_, ignored), std::filesystem::file_size(game_, ignored)};
  }

  std::string game_;
  Version seen_;
};

Result<int> run(const Arguments& arguments) {
  const Reloader reloader(arguments.game);
  const Result<World> world = load(arguments.game);
  if (!world) return world.error();
  if (!arguments.inputs.empty()) return replay_inputs(*world, arguments);
  Result<std::unique_ptr<Player>> player = open_player(*world);
  if (!player) return player.error();
  const Status played = play_in_window(std::move(*player), reloader);
  return played ? Result<int>(0) : played.error();
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  const auto arguments = skerry::parse_arguments({argv, static_cast<size_t>(argc)});
  if (!arguments) {
    const bool asked = argc == 2 && std::string_view(argv[1]) == "--help";
    std::fputs(skerry::usage, asked ? stdout : stderr);
    return asked ? 0 : 2;
  }
  const skerry::Result<int> exit_code = skerry::run(*arguments);
  if (!exit_code) skerry::complain(exit_code.error());
  return exit_code ? *exit_code : 2;
}
