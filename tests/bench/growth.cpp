#include "tests/bench/growth.hpp"

#include <cmath>
#include <cstdlib>

namespace skerry::bench {

std::span<const Subject> subjects() {
  static constexpr Subject all[]{
      {"4096² cells", [](bool large) { return island_world(large ? 4096 : 1296, 2); }},
      {"100,000 entities", [](bool large) { return crowded_world(large ? 100'000 : 10'000); }},
      {"1,000 maps", [](bool large) { return world_of_caves(large ? 1000 : 100); }},
      {"4096² tileset", [](bool large) { return world_with_sheet(large ? 4096 : 1296); }},
      {"10-minute song", [](bool large) { return world_with_song(large ? 600 : 60); }}};
  return all;
}

bool is_wanted(std::string_view work, std::string_view subject) {
  const char* only = std::getenv("SKERRY_BENCH_ONLY");
  return !only || cat(work, ", ", subject).find(only) != std::string::npos;
}

std::string grown(double small, double large, const std::string& text) {
  return cat(text, " (", std::lround(large / small), "x)");
}

void print_heading(const Words& cells) {
  print_cells(cells);
  print_cells(Words(cells.size(), "---"));
}

}  // namespace skerry::bench
