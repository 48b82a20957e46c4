// skerry-play: the shipping game.

#include <cstdio>
#include <filesystem>
#include <fstream>
#include <random>

#include "resources/builtin.hpp"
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
    "usage: skerry-play PACK|LINK [--inputs FILE [--map M] [--json]]\n"
    "  Plays a Skerry pack, a link, or a file that holds a link.\n"
    "  --inputs FILE  replay with no window, and print the outcome as JSON\n"
    "  --map M        replay on the map with this name or number\n";

struct Arguments {
  std::string game;
  std::string inputs;
  std::string map;
};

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

Result<int> run(const Arguments& arguments) {
  const Result<World> world = load(arguments.game);
  if (!world) return world.error();
  if (!arguments.inputs.empty()) return replay_inputs(*world, arguments);
  const Result<std::unique_ptr<Player>> player =
      Player::open(*world, std::random_device()(), open_file_tape, load_progress(*world));
  if (!player) return player.error();
  const Status played = play_in_window(**player);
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
  if (!exit_code) std::fprintf(stderr, "skerry-play: %s\n", exit_code.error().message().c_str());
  return exit_code ? *exit_code : 2;
}
