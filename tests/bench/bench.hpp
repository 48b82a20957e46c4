#pragma once

#include <functional>
#include <optional>
#include <stdexcept>
#include <string>
#include <vector>

#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "tests/support/paths.hpp"

namespace skerry::bench {

using Words = std::vector<std::string>;

template <class T>
T ok(Result<T> result) {
  if (!result) throw std::runtime_error(result.error().message());
  return std::move(*result);
}
inline void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// One line of the table.
struct Row {
  std::string work;
  std::string target;
  std::string peer;
  std::string ours;
  std::optional<bool> met;  ///< Absent if there is no target, or nothing to hold it against.
};
void print(const Row& row);
void print_cells(const Words& cells);
/// Three significant digits, or a whole number.
std::string figure(double value);
std::string time_text(double seconds);

/// CPU time and peak memory.
struct Cost {
  double seconds = 0;
  double mebibytes = 0;

  std::string text() const { return cat(time_text(seconds), ", ", figure(mebibytes), " MiB"); }
};

/// The CPU time so far of this thread, and of all threads.
double thread_seconds();
double process_seconds();
/// The CPU time that this thread spends on `work`.
double seconds_for(const std::function<void()>& work);
double percentile(std::vector<double> values, int percent);
double median_seconds(int runs, const std::function<void()>& work);
Cost median_cost(int runs, const std::function<Cost()>& run);

/// A process of ours, which ends with its scope at the latest. Its peak memory starts at that of its
/// parent, so a group that measures memory does all large work in children.
class Child {
 public:
  explicit Child(const std::function<void()>& work);
  /// A program, which writes to `output` and has no standard error.
  explicit Child(const Words& command, const Path& output = "/dev/null");
  Child(const Child&) = delete;
  Child& operator=(const Child&) = delete;
  ~Child();

  double seconds_so_far() const;
  /// Waits for its end, which must be a success, or with `findings` any exit but that for bad input.
  Cost finish(bool findings = false);
  Cost stop();

 private:
  Cost reap(int& status);

  std::string name_ = "a step";
  int id_ = 0;
};
bool installed(const std::string& program);

/// Wall times of an exported game in Chromium: to its first frame, and of a median frame.
struct BrowserTimes {
  double start = 0;
  double frame = 0;
};
BrowserTimes time_in_browser(const Path& page);

Recipe classic_archipelago();
World generated(const Recipe& recipe);
/// A square archipelago with 200 islands for each 1024² cells. What stands on the ground is on the tile
/// layers above the first.
World island_world(int side, int tile_layers);
/// An island of 1024² cells with a start, a bone, and that many other entities.
World crowded_world(int entities);
/// That many generated caves, side by side.
World world_of_caves(int maps);
/// A small archipelago whose song has four tracks, and 80 notes a second.
World world_with_song(int seconds);
/// A map of 256² cells, with a layer of random tiles from a true-color sheet of that many pixels a side.
World world_with_sheet(int side);
/// Writes the two-layer islands as a Tiled map, with an external tileset and its picture.
void write_island_tmx(const Path& file, int side, bool zlib);
void write_objects_tmx(const Path& file, int objects);
/// An LDtk project with that many levels of 64² cells, each with an IntGrid layer, tiles and 40 entities.
void write_ldtk(const Path& file, int levels);

void time_commands();
void time_window();
void time_frames();
void time_playing();
void time_large_worlds();
void time_generators(bool full_sweep);
void time_decoding();
void time_solving();
void time_step_puzzles();
void time_bricks();
void time_platform();
void time_growth_of_commands();
void time_growth_in_window();
void measure_sizes();
void measure_web_player();

}  // namespace skerry::bench
