// The samples, the player and the set-up script.

#include <set>

#include "editor/project/project.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

Path sample(std::string_view name) { return source_dir() / "resources/samples" / name; }

TEST_CASE("the samples have no problems, and are stored as Skerry writes them") {
  for (const auto& folder : std::filesystem::directory_iterator(sample(""))) {
    const std::string name = folder.path().filename();
    CAPTURE(name);
    const Scratch scratch;
    CHECK(run(scratch.path(), {bin_dir() / "skerry", "check", sample(name)}).exit_code == 0);
    ok(ProjectFolder::create(scratch / "again", ok(read_project(sample(name), &builtin_library()))));
    CHECK(files_in(scratch / "again") == files_in(sample(name)));
  }
}

TEST_CASE("the expedition has every item, and its replay wins with one hash in every build") {
  const World world = ok(read_project(sample("expedition"), &builtin_library()));
  std::set<std::string> items{"wand", "shovel", "compass"};
  for (const auto& map : world.maps) {
    for_each_entity(*map, [&](const Layer&, const Entity& entity) {
      if (entity.type == "pickup") items.insert(std::get<Choice>(*entity_field(world, entity, "item")).name);
    });
  }
  const std::vector<std::string>& all = find_entity_type(world, "pickup")->fields.at(0).options;
  CHECK(items == std::set(all.begin(), all.end()));

  const Scratch scratch;
  const std::string skerry = bin_dir() / "skerry";
  scratch.write("inputs.txt", world.maps[0]->replays.at(0).inputs);
  REQUIRE(run(scratch.path(), {skerry, "export", sample("expedition"), "--pack", "-o", "game.skpack"})
              .exit_code == 0);
  const std::string pinned = R"({"won": true, "ticks": 4699, "hash": "dc589a28a21c8ef5"})"
                             "\n";
  CHECK(
      run(scratch.path(), {skerry, "replay", sample("expedition"), "--inputs", "inputs.txt", "--json"}).out ==
      pinned);
  for (const char* player : {"skerry-play", "skerry-play-debug"}) {
    CHECK(run(scratch.path(), {bin_dir() / player, "game.skpack", "--inputs", "inputs.txt"}).out == pinned);
  }
}

TEST_CASE("a replay renders as a GIF of the game's frame, at 20 frames a second") {
  const Scratch scratch;
  World world = ok(read_project(sample("skerries"), &builtin_library()));
  world.maps[0].edit().replays.push_back({"stroll", "R*30 D*30"});
  ok(ProjectFolder::create(scratch / "world", world));
  REQUIRE(
      run(scratch.path(), {bin_dir() / "skerry", "render", "world", "-o", "run.gif", "--replay", "stroll"})
          .exit_code == 0);
  const std::string gif = ok(read_file(scratch / "run.gif"));
  CHECK(gif.starts_with(std::string("GIF89a\xF0\0\x87\0", 10)));
  const std::string five_hundredths("\x21\xF9\x04\x05\x05\0", 6);
  int frames = 0;
  for (size_t at = gif.find(five_hundredths); at != std::string::npos; at = gif.find(five_hundredths, at + 1))
    ++frames;
  CHECK(frames == 21);
  CHECK(run(scratch.path(), {bin_dir() / "skerry", "render", "world", "-o", "run.gif", "--replay", "other"})
            .exit_code == 2);
  CHECK(ok(read_file(scratch / "run.gif")) == gif);
}

TEST_CASE("the player refuses what is no pack, naming the file") {
  const Scratch scratch;
  scratch.write("notes.txt", "Dear diary");
  for (const char* name : {"notes.txt", "missing.skpack"}) {
    const Ran ran = run(scratch.path(), {bin_dir() / "skerry-play", name});
    CHECK(ran.exit_code == 2);
    CHECK(ran.err.starts_with(cat("skerry-play: ", name, ": ")));
  }
}

TEST_CASE("set-up takes a downloaded micromamba only if it matches its published checksum") {
  const Scratch scratch;
  // A folder stands in for the release page, and the search path lacks any installed micromamba.
  const std::string script = R"(
    set -e; root=$PWD/checkout; SKERRY_MICROMAMBA_URL=file://$PWD/release; source "$0"
    command() { [[ $2 != micromamba ]] && builtin command "$@"; }
    find_micromamba; "$micromamba")";
  const auto fetch = [&](const std::string& checksum) {
    for (const char* name : {"release/micromamba-linux-64", "release/micromamba-linux-aarch64"}) {
      scratch.write(name, "echo stand-in\n");
      scratch.write(cat(name, ".sha256"), checksum);
    }
    return run(scratch.path(), {"bash", "-c", script, source_dir() / "third_party/setup.sh"});
  };
  const Ran refused = fetch(std::string(64, '0'));
  CHECK(refused.exit_code == 1);
  CHECK(refused.err.find("does not match its published checksum") != std::string::npos);
  CHECK(fetch(run(scratch.path(), {"sha256sum", "release/micromamba-linux-64"}).out).out == "stand-in\n");
}

}  // namespace
}  // namespace skerry::test
