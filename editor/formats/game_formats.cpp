#include "editor/formats/game_formats.hpp"

#include "shared/base/text.hpp"

namespace skerry {
namespace {

template <class Test>
std::pair<const RuleTools*, const GameFormat*> find_game_format(Test test) {
  for (const RuleTools& rules : rule_tools()) {
    for (const GameFormat& format : rules.formats) {
      if (test(format)) return {&rules, &format};
    }
  }
  return {};
}

}  // namespace

const GameFormat* game_format_of(std::string_view extension, std::string_view content) {
  const bool shared = extension == ".json";
  return find_game_format([&](const GameFormat& format) {
           return format.extension == extension && (!shared || format.recognizes(content));
         })
      .second;
}

const GameFormat* game_format_of(std::string_view text) {
  return find_game_format(
             [&](const GameFormat& format) { return format.recognizes && format.recognizes(text); })
      .second;
}

bool is_game_extension(std::string_view extension) {
  return find_game_format([&](const GameFormat& format) { return format.extension == extension; }).second;
}

std::optional<Result<std::string>> write_game_format(std::string_view extension, bool shared,
                                                     const World& world, const ExportOptions& options) {
  const auto [rules, format] =
      find_game_format([&](const GameFormat& each) { return each.extension == extension; });
  if (!format) return std::nullopt;
  const Result<const Map*> chosen = map_to_export(world, options);
  if (shared && (!chosen || (*chosen)->rules != rules->name)) return std::nullopt;
  if (!chosen) return chosen.error();
  std::vector<const Map*> maps;
  for (const auto& map : world.maps) {
    if (map->rules == rules->name && (options.map ? map->id == options.map : format->many || maps.empty()))
      maps.push_back(map.get());
  }
  if (maps.empty()) {
    return Error{"", cat("map \"", (*chosen)->name, "\""),
                 cat("it has the rules \"", (*chosen)->rules, "\", and ", extension, " holds only \"",
                     rules->name, "\"")};
  }
  return format->write(world, maps);
}

}  // namespace skerry
