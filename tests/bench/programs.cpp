// The real programs, each in a process of its own, beside Tiled's.
#include <unistd.h>

#include <cstdlib>

#include "editor/session/jobs.hpp"
#include "tests/bench/bench.hpp"
#include "tests/support/driver.hpp"

namespace skerry::bench {
namespace {

constexpr const char* no_tiled = "Tiled is not installed";

std::string skerry_program() { return test::bin_dir() / "skerry"; }

Cost cost_of(const Words& command, int runs = 5) {
  return median_cost(runs, [&] { return Child(command).finish(); });
}

/// Keeps both editors away from the user's settings and desktop, and Tiled off the network.
void use_fresh_settings(const test::Scratch& home) {
  home.write("mapeditor.org/tiled.conf", "[Install]\nCheckForUpdates=false\nDisplayNews=false\n");
  for (const char* name : {"XDG_CONFIG_HOME", "XDG_STATE_HOME", "XDG_DATA_HOME", "XDG_RUNTIME_DIR"})
    setenv(name, home.path().c_str(), 1);
  setenv("DBUS_SESSION_BUS_ADDRESS", "disabled:", 1);
  unsetenv("WAYLAND_DISPLAY");
}

/// How much better than the peer we must be. Zero asks for nothing.
struct Margin {
  double speed = 0;
  double memory = 0;
  int percent_larger = 0;

  std::string text() const {
    return cat(speed ? cat(speed, "x as fast") : "", memory ? cat(", 1/", memory, " of the memory") : "",
               percent_larger ? cat(", file at most ", percent_larger, "% larger") : "");
  }
};

Row compared(const std::string& work, Margin margin, std::optional<Cost> peer, Cost ours) {
  Row row{work, margin.text(), peer ? peer->text() : no_tiled, ours.text()};
  if (!peer) return row;
  row.ours += cat(" (", figure(peer->seconds / ours.seconds), "x)");
  if (margin.speed > 0)
    row.met =
        ours.seconds * margin.speed <= peer->seconds && ours.mebibytes * margin.memory <= peer->mebibytes;
  return row;
}

void compare_export(const std::string& work, Margin margin, const Path& input, const std::string& extension) {
  const Path ours = input.parent_path() / ("ours" + extension);
  const Path theirs = input.parent_path() / ("theirs" + extension);
  const bool picture = extension == ".png";
  const Words peer =
      picture ? Words{"tmxrasterizer", input, theirs}
              : Words{"tiled", "--export-map", extension == ".tmj" ? "json" : "tmx", input, theirs};
  Row row = compared(work, margin, installed(peer[0]) ? std::optional(cost_of(peer, 3)) : std::nullopt,
                     cost_of({skerry_program(), picture ? "render" : "convert", input, "-o", ours}));
  if (margin.percent_larger > 0 && row.met) {
    const auto kilobytes = [](const Path& file) { return static_cast<double>(stamp_of(file).size) / 1000; };
    row.peer += cat(", ", figure(kilobytes(theirs)), " kB");
    row.ours += cat(", ", figure(kilobytes(ours)), " kB");
    row.met = *row.met && kilobytes(ours) * 100 <= kilobytes(theirs) * (100 + margin.percent_larger);
  }
  print(row);
}

void wait_until(const std::string& what, const std::function<bool()>& happened) {
  const double deadline = steady_seconds() + 120;
  while (!happened()) {
    require(steady_seconds() < deadline, "gave up waiting for " + what);
    usleep(20'000);
  }
}

/// Waits until a window's title matches, and then until its process has all but stopped working.
void wait_for_rest(const Child& program, const std::string& title) {
  Child({"timeout", "60", "xdotool", "search", "--sync", "--name", title}, "/dev/null").finish();
  wait_until("the window to come to rest", [&] {
    const double before = program.seconds_so_far();
    usleep(400'000);
    return program.seconds_so_far() - before < 0.01;
  });
}

struct Windowed {
  Words command;
  std::string title;  ///< A pattern that matches once the map is shown.

  static Windowed skerry(const Path& file) { return {{skerry_program(), file}, " - Skerry$"}; }
  static Windowed tiled(const Path& file) { return {{"tiled", "--new-instance", file}, "tmx"}; }

  /// Calls `then` on the program once it is at rest.
  Cost open(const std::function<void(const Child&)>& then = {}) const {
    const test::Scratch home;
    use_fresh_settings(home);
    Child program(command);
    wait_for_rest(program, title);
    const double seconds = program.seconds_so_far();
    if (then) then(program);
    return {seconds, program.stop().mebibytes};
  }

  double idle_percent() const {
    constexpr int seconds = 5;
    double percent = 0;
    open([&](const Child& program) {
      sleep(2);
      const double before = program.seconds_so_far();
      sleep(seconds);
      percent = (program.seconds_so_far() - before) * 100 / seconds;
    });
    return percent;
  }
};

void compare_opening(const Path& file, int side, Margin margin, int runs) {
  Child([&] { write_island_tmx(file, side, true); }).finish();
  std::optional<Cost> peer;
  if (installed("tiled")) peer = median_cost(runs, [&] { return Windowed::tiled(file).open(); });
  print(compared(cat("Open ", side, "² in the window, software GL driver included"), margin, peer,
                 median_cost(3, [&] { return Windowed::skerry(file).open(); })));
  const auto open_undrawn = [&] {
    const test::Driver driver(ok(read_for_editing(file)), {1440, 900}, {}, false);
  };
  print(compared(cat("Open ", side, "², with no display or GL driver"), margin, peer,
                 median_cost(3, [&] { return Child(open_undrawn).finish(); })));
}

}  // namespace

void time_commands() {
  const test::Scratch folder;
  use_fresh_settings(folder);
  setenv("QT_QPA_PLATFORM", "offscreen", 1);
  Child([&] {
    write_island_tmx(folder / "csv.tmx", 1024, false);
    write_island_tmx(folder / "zlib.tmx", 1024, true);
    write_island_tmx(folder / "small.tmx", 256, true);
    write_objects_tmx(folder / "objects.tmx", 100'000);
  }).finish();
  compare_export("Convert 1024², CSV TMX to TMJ", {4, 3}, folder / "csv.tmx", ".tmj");
  compare_export("Convert 1024², zlib TMX to zlib TMX", {2, 0, 5}, folder / "zlib.tmx", ".tmx");
  compare_export("Render 256² at 16 px to PNG", {2, 0, 25}, folder / "small.tmx", ".png");
  compare_export("Convert 100,000 objects, TMX to TMX", {2}, folder / "objects.tmx", ".tmx");

  const Path pack = folder / "tiny.skpack";
  cost_of({skerry_program(), "generate", "cave", "--seed", "1", "--set", "chambers=0", "--set", "width=16",
           "--set", "height=12", "-o", pack},
          1);
  print({"`skerry --version`", "", "", cost_of({skerry_program(), "--version"}, 15).text()});
  print(
      {"`skerry info` on a pack of one room", "", "", cost_of({skerry_program(), "info", pack}, 15).text()});
}

void time_window() {
  if (!installed("Xvfb") || !installed("xdotool"))
    return print({"Open in the window; idle window", "", "", "Xvfb or xdotool is not installed"});
  const test::Scratch folder;
  const Path number = folder.write("display", "");
  const Child server(
      {"Xvfb", "-displayfd", "1", "-noreset", "-nolisten", "tcp", "-screen", "0", "1920x1080x24"}, number);
  wait_until("Xvfb", [&] { return ok(read_file(number)).ends_with('\n'); });
  setenv("DISPLAY", cat(":", trimmed(ok(read_file(number)))).c_str(), 1);
  setenv("QT_QPA_PLATFORM", "xcb", 1);
  // The driver's shader cache lasts from one run to the next, as it does for a designer.
  setenv("XDG_CACHE_HOME", folder.path().c_str(), 1);
  compare_opening(folder / "medium.tmx", 1024, {2}, 3);
  compare_opening(folder / "large.tmx", 4096, {10, 2}, 1);

  cost_of({skerry_program(), "convert", folder / "medium.tmx", "-o", folder / "project"}, 1);
  const double ours = Windowed::skerry(folder / "project").idle_percent();
  print({"Idle window, 1024² open", "under 0.3% of a core",
         installed("tiled") ? figure(Windowed::tiled(folder / "medium.tmx").idle_percent()) + "%" : no_tiled,
         figure(ours) + "%", ours < 0.3});
}

}  // namespace skerry::bench
