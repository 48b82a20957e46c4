// Generators, the solver and the pack coder.
#include <algorithm>
#include <map>
#include <numeric>
#include <set>

#include "editor/formats/formats.hpp"
#include "editor/formats/playable.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/pack/primer.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/size_targets.hpp"

namespace skerry::bench {
namespace {

constexpr const char* no_corpus_note = "SKERRY_CORPUS is not set";

Recipe at_size(Recipe recipe, int side) {
  change_setting(recipe, "width", side);
  change_setting(recipe, "height", side);
  return recipe;
}

/// With no `limit`, the only target is that no seed fails.
void sweep(const std::string& work, Recipe recipe, int seeds, double limit = 0) {
  int failures = 0;
  const double seconds = seconds_for([&] {
    for (recipe.seed = 0; recipe.seed < seeds; ++recipe.seed) failures += !generate_maps(recipe, "map"_id);
  });
  print({work, cat(limit > 0 ? time_text(limit) + ", " : "", "no failure"), "",
         cat(time_text(seconds / seeds), "; ", failures, " of ", seeds, " seeds fail"),
         failures == 0 && (limit == 0 || seconds / seeds <= limit)});
}

std::map<std::string, World> samples() {
  std::map<std::string, World> worlds;
  for (const auto& entry : std::filesystem::directory_iterator(test::source_dir() / "resources/samples"))
    worlds[entry.path().filename()] = ok(load_world(entry.path().string())).world;
  return worlds;
}

double decoding_seconds(const World& world) {
  const std::string pack = ok(encode_pack(world));
  return median_seconds(5, [&] { ok(decode_pack(pack, world.library)); });
}

void time_layer(const std::string& work, const Recipe& recipe, int target) {
  const World world = generated(at_size(recipe, 4096));
  const double speed = static_cast<double>(cell_count(*world.maps[0])) / 1e6 / decoding_seconds(world);
  print({work, cat(target, " M cells/s"), "", figure(speed) + " M cells/s", speed >= target});
}

void time_solutions(const std::string& work, int count, const std::function<World(int)>& make) {
  std::vector<double> times;
  int won = 0;
  for (int number = 1; number <= count; ++number) {
    const World world = make(number);
    Solution solution;
    times.push_back(seconds_for([&] { solution = solve_map(world, {}, Budget(10)); }));
    won += solution.status == SolveStatus::solved &&
           ok(replay(world, ok(parse_recording(solution.inputs)))).play().won();
  }
  print({work, "all replay to a win", "",
         cat(time_text(percentile(times, 50)), ", at worst ", time_text(percentile(times, 100)), "; ", won,
             " won"),
         won == count});
}

/// A map's tile layers as Tiled numbers their cells, in as few whole bytes a cell as will do.
std::string raw_cells(const Map& map) {
  std::vector<uint32_t> firsts(map.tilesets.size() + 1, 1);
  bool flipped = false;
  for (const auto& layer : map.layers) {
    for (const Cell cell : layer->cells.distinct()) {
      if (!cell.empty())
        firsts[cell.slot() + 1] = std::max<uint32_t>(firsts[cell.slot() + 1], cell.tile() + 1);
      flipped = flipped || cell.flips() != flip_none;
    }
  }
  std::partial_sum(firsts.begin(), firsts.end(), firsts.begin());
  const uint32_t values = firsts.back() << (flipped ? 3 : 0);
  const int bits = values <= 1U << 8 ? 8 : values <= 1U << 16 ? 16 : 32;
  std::string bytes;
  for (const auto& layer : map.layers) {
    const Rect bounds = layer->cells.bounds();
    for (int i = 0; i < bounds.area(); ++i) {
      const Cell cell = layer->cells.get(bounds.origin() + Point{i % bounds.width, i / bounds.width});
      const uint32_t gid = cell.empty() ? 0
                                        : (firsts[cell.slot()] + cell.tile()) |
                                              static_cast<uint32_t>(cell.flips()) << (bits - 3);
      for (int shift = 0; shift < bits; shift += 8) bytes += static_cast<char>(gid >> shift);
    }
  }
  return bytes;
}

/// What a pack spends on the cells of the map's layers.
size_t packed_cells(const Map& map) {
  BitCoder coder;
  Models models = primed_models(coder);
  models.begin(coder);
  for (const auto& layer : map.layers) {
    const Rect bounds = layer->cells.bounds();
    if (layer->cells.used_bounds().empty()) continue;
    const auto read = [&](int y, std::span<uint32_t> row) {
      for (int x = 0; x < bounds.width; ++x) row[x] = layer->cells.get(bounds.origin() + Point{x, y}).bits;
    };
    models.cells.code(bounds.size(), 0, bounds.area() <= PlaneModel::mixing_limit, read, [](int, auto) {});
  }
  return coder.finish().size();
}

/// Zero if none of the compressors is installed.
int64_t best_compressed(const std::string& bytes) {
  const test::Scratch folder;
  const Path raw = folder.write("raw", bytes);
  int64_t best = 0;
  for (const Words& command : {Words{"brotli", "-q", "11", "-c", raw}, Words{"zstd", "-19", "-c", raw},
                               Words{"xz", "-9e", "-c", raw}}) {
    if (!installed(command[0])) continue;
    Child(command, folder / "out").finish();
    const int64_t size = stamp_of(folder / "out").size;
    best = best == 0 ? size : std::min(best, size);
  }
  return best;
}

/// Of the maps in a folder of the corpus whose names start with `prefix`. Equal cells count once.
void compare_cells(const std::string& work, const std::string& folder, const std::string& prefix,
                   double target) {
  Row row{work, cat(target, "x"), no_corpus_note};
  if (test::no_corpus()) return print(row);
  std::set<std::string> seen{""};
  double ours = 0;
  double theirs = 0;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(test::corpus_dir() / folder)) {
    const Path& file = entry.path();
    if (!extension_of(file).starts_with(".tm") || !file.filename().string().starts_with(prefix)) continue;
    const Result<Loaded> loaded = load_world(file.string());
    if (!loaded) continue;  // The corpus also has the orientations that Skerry refuses.
    const auto [raw, fresh] = seen.insert(raw_cells(*loaded->world.maps[0]));
    if (!fresh) continue;
    ours += static_cast<double>(packed_cells(*shipped_world(loaded->world).maps[0]));
    theirs += static_cast<double>(best_compressed(*raw));
  }
  row.peer = theirs > 0 ? figure(theirs) + " B" : "no compressor is installed";
  row.ours = cat(figure(ours), " B in ", seen.size() - 1, " maps");
  if (theirs > 0) {
    row.ours += cat(" (", figure(ours / theirs), "x)");
    row.met = ours <= theirs * target;
  }
  print(row);
}

}  // namespace

void time_generators(bool full_sweep) {
  sweep("Archipelago, 200 x 150, Classic", classic_archipelago(), full_sweep ? 1'500'000 : 15'000, 0.00025);
  sweep("Landmass, 160 x 160", {"landmass"}, full_sweep ? 100'000 : 2000, 0.0015);
  if (full_sweep) return;
  sweep("Landmass, 1024²", at_size({"landmass"}, 1024), 20, 0.06);
  sweep("Archipelago, 200 x 150, defaults", {"archipelago"}, 2000);
  sweep("Cave, 64 x 48", {"cave"}, 5000);
}

void time_decoding() {
  // Nothing in this process has needed the primer yet.
  BitCoder idle;
  const double priming = seconds_for([&] { primed_models(idle); });
  print({"Learn the primer, once in a run", "", "", time_text(priming)});
  time_layer("Decode a dense 4096² layer", {"landmass", 1, {{"land", 80}}}, 25);
  Recipe sea = classic_archipelago();
  change_setting(sea, "islands", 1000);
  time_layer("Decode a 4096² layer of open sea with 1,000 islands", sea, 400);
  for (const auto& [name, world] : samples()) {
    const double seconds = priming + decoding_seconds(world);
    print({cat("Decode the pack of the sample `", name, "`, primer included"), "20 ms", "",
           time_text(seconds), seconds <= 0.02});
  }
}

void time_solving() {
  time_solutions("Solve 200 archipelagos, 200 x 150, complexity 0 to 10", 200,
                 [](int seed) { return generated({"archipelago", seed, {{"complexity", seed % 11}}}); });
  time_solutions("Solve 200 survival islands, 160 x 160", 200,
                 [](int seed) { return generated({"survival", seed}); });
  const std::string work = "Solve the 4 archipelagos of the corpus";
  if (test::no_corpus()) return print({work, "", "", no_corpus_note});
  time_solutions(work, 4, [](int number) {
    World world =
        ok(load_world(cat(test::corpus_dir().string(), "/islands/archipelago-", number, ".tmj"))).world;
    ok(give_meaning(world, {.rules = "treasure", .tiles = {{1, "water"}, {2, "sand"}}}));
    return world;
  });
}

void measure_sizes() {
  compare_cells("Cells of the corpus's archipelagos", "islands", "archipelago-", 0.33);
  compare_cells("Cells of the corpus's survival maps", "islands", "survival-", 0.85);
  compare_cells("Cells of real Tiled maps", "tiled", "", 0.7);
  for (const test::SizeTarget& size : test::size_targets()) {
    if (size.peer == 0) {
      print({size.work, cat(size.ratio, "x"), no_corpus_note});
      continue;
    }
    print({size.work, size.ratio == 1 ? "fits" : cat(size.ratio, "x"),
           cat(size.peer, " ", size.unit, ", ", size.peer_name),
           cat(size.ours, " ", size.unit, " (",
               figure(static_cast<double>(size.ours) / static_cast<double>(size.peer)), "x)"),
           size.met()});
  }
  for (const auto& [name, world] : samples()) {
    const std::string pack = ok(encode_pack(world));
    print({cat("Pack and link of the sample `", name, "`"), "", "",
           cat(pack.size(), " B; ", link_from_pack(pack).size(), " characters")});
  }
}

}  // namespace skerry::bench
