// The subcommand that writes for players.

#include <unistd.h>

#include <algorithm>
#include <charconv>
#include <cstdio>

#include "editor/cli/input.hpp"
#include "editor/formats/formats.hpp"
#include "editor/formats/ship/sources.hpp"
#include "editor/io/failure.hpp"
#include "editor/rules/place_names.hpp"
#include "shared/base/text.hpp"

namespace skerry::cli {
namespace {

Point two_numbers(const std::string& text, std::string_view separators, std::string_view usage) {
  const std::vector<std::string_view> parts = split(text, separators);
  const std::optional<int> first = parts.size() == 2 ? parse_integer(parts[0]) : std::nullopt;
  const std::optional<int> second = first ? parse_integer(parts[1]) : std::nullopt;
  if (!second) fail("", cat("expected ", usage, ", not \"", text, "\""));
  return {*first, *second};
}

Cover cover_of(const Shipping& asked, const Map& map) {
  Cover cover;
  if (!asked.size.empty()) {
    const Point size = two_numbers(asked.size, "xX", "--size WIDTHxHEIGHT");
    cover.size = {size.x, size.y};
  }
  if (!asked.at.empty()) {
    const Point cell = two_numbers(asked.at, ",", "--at X,Y");
    if (!map.bounds.contains(cell)) fail(place_in(map), cat("it has no cell ", asked.at));
    cover.center = center_of_cell(cell, map.cell_size);
  }
  if (!asked.zoom.empty()) {
    const char* end = asked.zoom.data() + asked.zoom.size();
    const bool number = std::from_chars(asked.zoom.data(), end, cover.zoom).ptr == end;
    if (!number || !(cover.zoom >= Cover::least_zoom && cover.zoom <= Cover::most_zoom))
      fail("",
           cat("--zoom is from ", Cover::least_zoom, " to ", Cover::most_zoom, ", not \"", asked.zoom, "\""));
  }
  if (!asked.title.empty()) {
    const auto* name = std::find(std::begin(Cover::title_names), std::end(Cover::title_names), asked.title);
    if (name == std::end(Cover::title_names))
      fail("", cat("--title is top, middle, bottom or none, not \"", asked.title, "\""));
    cover.title = static_cast<Cover::Title>(name - Cover::title_names);
  }
  return cover;
}

std::string_view format_of(const Shipping& asked) {
  if (asked.pack + asked.web + asked.desktop + asked.cover != 1)
    fail("", "export needs one of --pack, --web, --desktop and --cover");
  if (!asked.cover && !cat(asked.size, asked.at, asked.zoom, asked.title).empty())
    fail("", "--size, --at, --zoom and --title go with --cover");
  return asked.pack ? ".skpack" : asked.web ? ".html" : asked.desktop ? desktop_format : ".png";
}

void export_input(const Request& request, const Input& input) {
  ExportOptions options{.map = input.map};
  if (request.shipping.cover)
    options.cover = cover_of(request.shipping, *must(map_to_export(input.world, options)));
  print_notes(must(export_world_as(format_of(request.shipping), input.world, request.output, options)));
  if (!options.cover) note_if_unwinnable(input);
}

/// A save that cannot be exported leaves the last good export, and the watch goes on.
[[noreturn]] void export_on_each_save(const Request& request) {
  constexpr useconds_t between_looks = 150000;
  const Path source = request.inputs.front();
  if (stamp_of(source) == FileStamp{})
    fail({source.string(), "", "--watch needs a file or a project to watch"});
  SourceWatcher watcher(source, request.output);
  for (bool first = true;; first = false) {
    const Status exported = guarded("", [&] {
      const Input input = load_input(request);
      watcher.follow(input.world);
      export_input(request, input);
      return Done{};
    });
    if (exported) {
      print_line(cat("exported ", request.output, first ? "; watching for saves, until Ctrl+C" : ""));
    } else if (first) {
      fail(exported.error());
    } else {
      std::fprintf(stderr, "skerry: %s\n", exported.error().message().c_str());
    }
    while (!watcher.saved()) usleep(between_looks);
  }
}

}  // namespace

Exit run_export(const Request& request) {
  format_of(request.shipping);
  if (request.shipping.watch) export_on_each_save(request);
  export_input(request, load_input(request));
  return success;
}

}  // namespace skerry::cli
