// The subcommands that write something.

#include "editor/cli/input.hpp"
#include "editor/formats/editions/editions.hpp"
#include "editor/formats/formats.hpp"
#include "editor/formats/playable.hpp"
#include "editor/io/failure.hpp"
#include "editor/project/linked_images.hpp"
#include "editor/rules/tools.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/link.hpp"

namespace skerry::cli {
namespace {

/// Splits at the last "=", since a layer's name may hold one and a kind's is unlikely to.
std::pair<std::string, std::string> split_pair(const std::string& text, std::string_view usage) {
  const size_t equals = text.rfind('=');
  if (equals == std::string::npos) fail("", cat("expected ", usage, ", not \"", text, "\""));
  return {text.substr(0, equals), text.substr(equals + 1)};
}

template <class T>
T whole_number(std::string_view text, std::string_view what) {
  const std::optional<T> number = parse_integer<T>(text);
  if (!number) fail("", cat(what, " must be a whole number, not \"", text, "\""));
  return *number;
}

Meaning meaning_of(const Request& request) {
  Meaning meaning{request.rules};
  for (const std::string& text : request.tiles) {
    const auto [gid, kind] = split_pair(text, "--tile GID=KIND");
    meaning.tiles.emplace_back(whole_number<int>(gid, "a gid"), kind);
  }
  for (const std::string& text : request.layers)
    meaning.layers.push_back(split_pair(text, "--layer NAME=KIND"));
  for (const std::string& text : request.objects)
    meaning.objects.push_back(split_pair(text, "--object TYPE=TYPE"));
  return meaning;
}

template <class List>
const auto& named(const List& items, std::string_view name, std::string_view what) {
  for (const auto& item : items) {
    if (item.name == name) return item;
  }
  fail("", cat("there is no ", what, " \"", name, "\"; there are: ", list_names(items)));
}

const Generator& generator_of(const Request& request) {
  const Generator& asked = named(generators(), request.generator, "generator");
  if (request.rules.empty()) return asked;
  must(find_rule_set(request.rules));
  const Generator* generator = find_generator(asked.name, request.rules);
  if (!generator) fail("", cat("the ", asked.name, " generator makes no ", request.rules, " worlds"));
  return *generator;
}

Recipe recipe_of(const Request& request) {
  const Generator& generator = generator_of(request);
  Recipe recipe{std::string(generator.name), whole_number<int64_t>(request.seed, "the seed")};
  if (!request.preset.empty()) recipe.settings = named(generator.presets, request.preset, "preset").settings;
  for (const std::string& text : request.settings) {
    const auto [key, value] = split_pair(text, "--set KEY=VALUE");
    change_setting(recipe, named(generator.parameters, key, "setting").name, whole_number<int>(value, key));
  }
  return recipe;
}

ExportOptions options_of(const Request& request, Id map = {}) {
  return {.map = map, .force = request.force, .false_color = request.false_color, .replay = request.replay};
}

}  // namespace

Exit run_new(const Request& request) {
  const World world = must(starter_world(request.rules.empty() ? Map{}.rules : request.rules));
  print_notes(must(export_world_as("", world, request.output, options_of(request))));
  return success;
}

Exit run_generate(const Request& request) {
  const World world = must(generate_world(recipe_of(request), &builtin_library()));
  print_notes(must(export_world(world, request.output, options_of(request))));
  return success;
}

Exit run_convert(const Request& request) {
  const Meaning meaning = meaning_of(request);
  const bool made_playable = meaning != Meaning{};
  Input input = load_input(request);
  if (made_playable) must(give_meaning(input.world, meaning));
  if (request.copy_images) print_notes(own_linked_images(input.world));
  print_notes(must(export_world(input.world, request.output, options_of(request, input.map))));
  const std::string extension = extension_of(request.output);
  if (made_playable || extension == ".skpack" || extension == ".txt" || extension == ".html")
    note_if_unwinnable(input);
  return success;
}

Exit run_render(const Request& request) {
  const std::string extension = extension_of(request.output);
  if (extension != ".png" && extension != ".gif" && extension != ".wav")
    fail({request.output, "", "render writes .png, .gif and .wav files"});
  const Input input = load_input(request);
  print_notes(must(export_world_as(extension, input.world, request.output, options_of(request, input.map))));
  return success;
}

Exit run_share(const Request& request) {
  const Input input = load_input(request);
  const std::string& player = request.url.empty() ? input.world.player_url : request.url;
  const std::string link = must(share_link(input.world, input.map, request.bare ? "" : trimmed(player)));
  print_line(link);
  if (const auto note = over_budget_note(input.world, must(pack_from_link(link)).size()))
    print_notes({*note});
  note_if_unwinnable(input);
  return success;
}

std::string generators_help() {
  constexpr size_t column = 42;
  std::string help;
  for (const Generator& generator : generators()) {
    help += cat(generator.name, ": ", generator.help, "\n");
    for (const Parameter& parameter : generator.parameters) {
      std::string head = cat("  ", parameter.name, "=", parameter.initial, " (", parameter.low, " to ",
                             parameter.high, ") ");
      head.resize(std::max(head.size(), column), ' ');
      help += cat(head, parameter.help, "\n");
    }
    if (!generator.presets.empty()) help += cat("  Presets: ", list_names(generator.presets), "\n");
    help += "\n";
  }
  return help;
}

}  // namespace skerry::cli
