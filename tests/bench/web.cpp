// The web player's size, and its speed in Chromium.

#include "editor/io/compress.hpp"
#include "tests/bench/bench.hpp"
#include "tests/web/browser.hpp"

namespace skerry::bench {

BrowserTimes time_in_browser(const Path& page) {
  const test::Scratch scratch;
  Child(test::scene_command({"timing", page}), scratch / "times").finish();
  const std::string times = ok(read_file(scratch / "times"));
  const auto seconds = [&](size_t index) { return std::stod(std::string(split(times).at(index))) / 1000; };
  return {seconds(0), seconds(1)};
}

void measure_web_player() {
  const std::string player = ok(read_file(web_player_path()));
  const size_t gzipped = compress(Compression::gzip, player, 9).size();
  print({"Web player with built-in assets, gzipped", "100 kB", "",
         cat(figure(static_cast<double>(gzipped) / 1000), " kB"), gzipped <= 100000});
  if (test::no_browser()) return;

  const test::Scratch scratch;
  const Path sample = test::source_dir() / "resources/samples/expedition";
  ok(export_world(ok(load_world(sample.string())).world, scratch / "game.html"));
  const BrowserTimes times = time_in_browser(scratch / "game.html");
  print({"The expedition in Chromium: to its first frame; a median frame, with sound", "", "",
         cat(time_text(times.start), "; ", time_text(times.frame))});
}

}  // namespace skerry::bench
