// The subcommands that only report.

#include <cmath>

#include "editor/cli/input.hpp"
#include "editor/formats/editions/editions.hpp"
#include "editor/io/failure.hpp"
#include "editor/io/files.hpp"
#include "editor/io/json.hpp"
#include "editor/rules/place_names.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"

namespace skerry::cli {
namespace {

int64_t entity_count(const Map& map) {
  int64_t count = 0;
  for_each_entity(map, [&](const Layer&, const Entity&) { ++count; });
  return count;
}

template <class T>
Json names_of(const std::vector<Shared<T>>& parts) {
  Json names = Json::array();
  for (const auto& part : parts) names.push_back(part->name);
  return names;
}

Json contents_of(const World& world) {
  Json maps = Json::array();
  for (const auto& map : world.maps) {
    maps.push_back({{"name", map->name},
                    {"rules", map->rules},
                    {"x", map->bounds.x},
                    {"y", map->bounds.y},
                    {"width", map->bounds.width},
                    {"height", map->bounds.height},
                    {"layers", names_of(map->layers)},
                    {"entities", entity_count(*map)}});
  }
  return {{"title", world.title},
          {"maps", maps},
          {"tilesets", names_of(world.tilesets)},
          {"color_sets", names_of(world.color_sets)},
          {"songs", names_of(world.songs)},
          {"effects", names_of(world.effects)}};
}

void print_contents(const World& world) {
  if (!world.title.empty()) print_line(world.title);
  int number = 0;
  for (const auto& map : world.maps) {
    print_line(cat("map ", ++number, " \"", map->name, "\": ", map->rules, ", ", map->bounds.width, " x ",
                   map->bounds.height, " cells, ", counted(std::ssize(map->layers), "layer"), ", ",
                   counted(entity_count(*map), "entity", "entities")));
  }
  const auto list = [](std::string_view what, const auto& parts) {
    for (const auto& part : parts) print_line(cat(what, " \"", part->name, "\""));
  };
  list("tileset", world.tilesets);
  list("color set", world.color_sets);
  list("song", world.songs);
  list("effect", world.effects);
}

double in_tenths(double value) { return std::round(value * 10) / 10; }

std::string map_name(const World& world, Id id) {
  const Map* map = find_by_id(world.maps, id);
  return map ? map->name : "";
}

const char* severity_name(Severity severity) { return severity == Severity::error ? "error" : "warning"; }

std::string place_of(const World& world, Id id, const std::optional<Point>& cell) {
  const Map* map = find_by_id(world.maps, id);
  return map ? place_in(*map, cell) + ": " : "";
}

void print_report(const World& world, const Report& report) {
  for (const Finding& found : report.findings) {
    print_line(cat(severity_name(found.severity), ": ", place_of(world, found.map, found.cell), found.message,
                   " [", found.code, "]"));
  }
  for (const ReplayResult& run : report.replays) {
    print_line(cat(place_of(world, run.map, {}), "replay \"", run.name, "\" ",
                   run.won         ? cat("wins in ", counted(run.ticks, "tick"))
                   : run.cut_short ? "was not played to its end"
                   : run.holds     ? "ends as it did"
                                   : "does not win"));
  }
  const Solution& solution = report.solution;
  print_line(solution.status == SolveStatus::solved ? "The world can be won."
             : solution.status == SolveStatus::unsolvable
                 ? cat("The world cannot be won: ", solution.reason)
                 : cat("It is undecided if the world can be won: ", solution.reason));
}

Json report_json(const World& world, const Report& report) {
  Json problems = Json::array();
  for (const Finding& found : report.findings) {
    problems.push_back({{"severity", severity_name(found.severity)},
                        {"code", found.code},
                        {"message", found.message},
                        {"map", map_name(world, found.map)}});
    if (found.cell) problems.back()["cell"] = {found.cell->x, found.cell->y};
    if (!found.inputs.empty()) problems.back()["inputs"] = found.inputs;
    if (found.entity) problems.back()["entity"] = found.entity.text();
  }
  Json replays = Json::array();
  for (const ReplayResult& run : report.replays) {
    replays.push_back({{"map", map_name(world, run.map)},
                       {"name", run.name},
                       {"won", run.won},
                       {"holds", run.holds},
                       {"ticks", run.ticks},
                       {"hash", run.hash}});
  }
  return {{"problems", problems},
          {"replays", replays},
          {"status", status_name(report.solution.status)},
          {"reason", report.solution.reason},
          {"complete", report.complete}};
}

Exit exit_for(SolveStatus status) {
  return status == SolveStatus::solved ? success : status == SolveStatus::unsolvable ? finding : undecided;
}

}  // namespace

Exit run_info(const Request& request) {
  const World world = load_input(request).world;
  const Result<PackSize> pack = measure_pack(world);
  if (!pack) print_notes({cat("it cannot be packed: ", pack.error().message())});
  if (const auto note = pack ? over_budget_note(world, pack->bytes) : std::nullopt) print_notes({*note});
  if (request.json) {
    Json info = contents_of(world);
    info["budget"] = world.budget;
    info["editions"] = Json::array();
    for (const Edition& edition : world.editions) info["editions"].push_back(edition.name);
    if (pack) {
      info["pack"] = {
          {"bytes", pack->bytes}, {"link_characters", link_length(pack->bytes)}, {"parts", Json::array()}};
      for (const PackPart& part : pack->parts)
        info["pack"]["parts"].push_back({{"name", part_name(world, part)}, {"bytes", in_tenths(part.bytes)}});
    }
    print_line(json_text(info));
    return success;
  }
  print_contents(world);
  for (const Edition& edition : world.editions) print_line(cat("edition \"", edition.name, "\""));
  if (!pack) return success;
  print_line(cat("pack: ", pack->bytes, " bytes, or a link of ", link_length(pack->bytes), " characters"));
  for (const PackPart& part : pack->parts)
    print_line(cat("  ", part_name(world, part), ": ", in_tenths(part.bytes)));
  return success;
}

Exit run_check(const Request& request) {
  const World world = load_input(request).world;
  const Report report = check_world(world, Budget(request.seconds));
  request.json ? print_line(json_text(report_json(world, report))) : print_report(world, report);
  const bool broken_replay =
      std::any_of(report.replays.begin(), report.replays.end(),
                  [](const ReplayResult& run) { return !run.holds && !run.cut_short; });
  if (report.has_errors() || broken_replay) return finding;
  const Exit solved = exit_for(report.solution.status);
  return solved == success && !report.complete ? undecided : solved;
}

Exit run_solve(const Request& request) {
  const Input input = load_input(request);
  const Solution solution = solve_map(input.world, input.map, Budget(request.seconds));
  if (request.json) {
    print_line(cat(R"({"status": ")", status_name(solution.status), R"(", "inputs": )",
                   json_quoted(solution.inputs), R"(, "optimal": )", solution.optimal ? "true" : "false",
                   solution.reason.empty() ? "" : cat(R"(, "reason": )", json_quoted(solution.reason)), "}"));
  } else {
    const bool solved = solution.status == SolveStatus::solved;
    print_line(solved ? solution.inputs : cat(status_name(solution.status), ": ", solution.reason));
  }
  return exit_for(solution.status);
}

Exit run_replay(const Request& request) {
  const Input input = load_input(request);
  const Result<Recording> inputs = parse_recording(must(read_file(request.inputs_file)));
  if (!inputs) fail(inputs.error().in_file(request.inputs_file));
  const Game game = must(replay(input.world, *inputs, {.map = input.map}));
  const bool won = game.play().won();
  print_line(request.json ? outcome_json(game)
                          : cat(won ? "won" : "not won", " after ", counted(game.ticks(), "tick"), ", hash ",
                                game.hash()));
  return won ? success : finding;
}

}  // namespace skerry::cli
