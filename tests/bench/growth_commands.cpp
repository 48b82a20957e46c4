// How the time and memory of each command grow with its input.

#include "editor/formats/formats.hpp"
#include "tests/bench/growth.hpp"
#include "tests/web/browser.hpp"

namespace skerry::bench {
namespace {

/// In its words, "@" stands for the folder of the world, which is the project "@/in". A command may read what
/// an earlier one wrote.
struct Command {
  std::string_view work;
  std::string_view words;
  std::string_view only_for{};  ///< A part of the names of those subjects.
};

constexpr Command commands[]{{"Read a project", "skerry replay @/in --inputs @/wait.txt"},
                             {"Write a project", "skerry convert @/in -o @/copy"},
                             {"Check", "skerry check @/in"},
                             {"Solve", "skerry solve @/in"},
                             {"Export a pack", "skerry export @/in --pack -o @/game.skpack"},
                             {"Play that pack for 10 s", "skerry-play @/game.skpack --inputs @/walk.txt"},
                             {"Export a web game", "skerry export @/in --web -o @/game.html"},
                             {"Export TMX", "skerry convert @/in -o @/tmx/map.tmx"},
                             {"Import that TMX", "skerry convert @/tmx/map.tmx -o @/from-tmx"},
                             {"Export TMJ", "skerry convert @/in -o @/tmj/map.tmj"},
                             {"Import that TMJ", "skerry convert @/tmj/map.tmj -o @/from-tmj"},
                             {"False-color PNG", "skerry render @/in --false-color -o @/kinds.png"}};

constexpr Command other_commands[]{
    {"Import LDtk levels", "skerry convert @/game.ldtk -o @/from-ldtk", "maps"},
    {"Render a PNG", "skerry render @/in -o @/map.png", "tileset"},
    {"Export MIDI", "skerry convert @/in -o @/song.mid", "song"},
    {"Import that MIDI", "skerry convert @/song.mid -o @/from-midi", "song"},
    {"Export BinarySong", "skerry convert @/in -o @/song.bs", "song"},
    {"Import that BinarySong", "skerry convert @/song.bs -o @/from-bs", "song"},
    {"Render a WAV", "skerry render @/in -o @/song.wav", "song"}};

constexpr std::string_view generators[]{"archipelago", "landmass", "landmass --rules survival", "cave"};

Cost run(std::string_view line, const Path& folder) {
  Words words;
  for (const std::string_view word : split(line))
    words.push_back(word.starts_with('@') ? cat(folder.string(), word.substr(1)) : std::string(word));
  words[0] = test::bin_dir() / words[0];
  return Child(words).finish(true);
}

std::string growth_text(Cost small, Cost large) {
  return cat(grown(small.seconds, large.seconds, time_text(large.seconds)), ", ", figure(large.mebibytes),
             " MiB");
}

/// A folder for each size of each subject.
class Inputs {
 public:
  std::string measure(const Command& command, const Subject& subject) {
    if (!is_wanted(command.work, subject.name)) return {};
    const Cost small = run(command.words, folder_of(subject, false));
    return growth_text(small, run(command.words, folder_of(subject, true)));
  }

  /// Of the page that an earlier command has exported.
  std::string measure_page(const Subject& subject) {
    const auto page = [&](bool large) { return folder_of(subject, large) / "game.html"; };
    if (test::no_browser() || !is_wanted("Export a web game", subject.name)) return {};
    const BrowserTimes small = time_in_browser(page(false));
    const BrowserTimes large = time_in_browser(page(true));
    return cat(grown(small.start, large.start, time_text(large.start)), "; ", time_text(large.frame));
  }

 private:
  Path folder_of(const Subject& subject, bool large) {
    const std::string name = cat(subject.name, large ? " large" : " small");
    if (std::filesystem::exists(scratch_ / name)) return scratch_ / name;
    scratch_.write(name + "/wait.txt", "-*1");
    scratch_.write(name + "/walk.txt", "R*150 D*150 L*150 U*150");
    Child([&] {
      const World world = subject.make(large);
      ok(export_world(world, scratch_ / name / "in"));
      if (world.maps.size() >= 100)
        write_ldtk(scratch_ / name / "game.ldtk", static_cast<int>(world.maps.size()));
    }).finish();
    return scratch_ / name;
  }

  test::Scratch scratch_;
};

void time_generating(std::string_view generator) {
  const test::Scratch folder;
  const auto generate = [&](int side) {
    const std::string islands = generator == "archipelago" ? cat(" --set islands=", side * side / 5000) : "";
    return run(cat("skerry generate ", generator, " --seed 1 --set width=", side, " --set height=", side,
                   islands, " -o @/", side),
               folder.path());
  };
  const auto solve = [&](int side) { return run(cat("skerry solve @/", side), folder.path()); };
  if (!is_wanted(generator, "generate")) return;
  const Cost small = generate(324);
  print_cells({cat("Generate `", generator, "`"), "1024² cells", growth_text(small, generate(1024))});
  print_cells({"Solve that", "1024² cells", growth_text(solve(324), solve(1024))});
}

}  // namespace

void time_growth_of_commands() {
  Inputs inputs;
  Words heading{"Command"};
  for (const Subject& subject : subjects()) heading.emplace_back(subject.name);
  print_heading(heading);
  for (const Command& command : commands) {
    Words row{std::string(command.work)};
    for (const Subject& subject : subjects()) row.push_back(inputs.measure(command, subject));
    print_cells(row);
  }
  Words row{"Start the web game in Chromium; a frame"};
  for (const Subject& subject : subjects()) row.push_back(inputs.measure_page(subject));
  print_cells(row);
  std::puts("");
  print_heading({"Command", "Size", "Skerry"});
  for (const Command& command : other_commands) {
    for (const Subject& subject : subjects()) {
      if (subject.name.ends_with(command.only_for))
        print_cells({std::string(command.work), std::string(subject.name), inputs.measure(command, subject)});
    }
  }
  for (const std::string_view generator : generators) time_generating(generator);
}

}  // namespace skerry::bench
