// A build step: packs the built-in assets, a sample, or the primer.

#include <cstdio>

#include "editor/io/failure.hpp"
#include "editor/io/files.hpp"
#include "editor/project/project.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/primer.hpp"

namespace skerry {
namespace {

/// Each project after the first adds assets to those before it.
World merged(std::span<char*> projects) {
  World all = must(read_project(projects.front(), nullptr));
  for (const char* project : projects.subspan(1)) {
    const World before = all;
    merge_worlds(all, must(read_project(project, &before)));
  }
  return all;
}

/// The primer as the numbers of a C++ array.
std::string primer_source(std::span<char*> projects) {
  std::vector<World> worlds;
  for (const char* project : projects) worlds.push_back(shipped_world(must(read_project(project, nullptr))));
  const std::string bytes = encode_primer(std::move(worlds));
  std::string source =
      "// Written from resources/primer by the build target `primer`. It is part of pack format 1.";
  for (size_t i = 0; i < bytes.size(); ++i)
    source += cat(i % 26 == 0 ? "\n" : "", int{static_cast<uint8_t>(bytes[i])}, ",");
  return source + "\n";
}

std::string packed(std::string_view kind, std::span<char*> projects) {
  if (kind == "primer") return primer_source(projects);
  return must(kind == "player" ? encode_player_library(merged(projects)) : encode_library(merged(projects)));
}

}  // namespace
}  // namespace skerry

int main(int argc, char** argv) {
  using namespace skerry;
  if (argc < 4) {
    std::fputs("usage: skerry-pack-library whole|player|primer OUT PROJECT...\n", stderr);
    return 2;
  }
  const Status status =
      guarded(argv[2], [&] { return must(write_file(argv[2], packed(argv[1], {argv + 3, argv + argc}))); });
  if (!status) std::fprintf(stderr, "%s\n", status.error().message().c_str());
  return status ? 0 : 2;
}
