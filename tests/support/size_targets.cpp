#include "tests/support/size_targets.hpp"

#include <algorithm>

#include "editor/formats/formats.hpp"
#include "editor/io/failure.hpp"
#include "editor/rules/tools.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/island.hpp"
#include "tests/support/paths.hpp"

namespace skerry::test {
namespace {

std::vector<Path> corpus_files(const char* folder, std::string_view prefix, std::string_view extension) {
  std::vector<Path> files;
  if (no_corpus()) return files;
  for (const auto& entry : std::filesystem::directory_iterator(corpus_dir() / folder)) {
    if (entry.path().filename().string().starts_with(prefix) && extension_of(entry.path()) == extension)
      files.push_back(entry.path());
  }
  std::sort(files.begin(), files.end());
  return files;
}

size_t bytes_in(const std::vector<Path>& files) {
  size_t bytes = 0;
  for (const Path& file : files) bytes += must(read_file(file)).size();
  return bytes;
}

World world_in(const Path& file) { return must(load_world(file.string())).world; }

size_t one_pack_of(const std::vector<Path>& files) {
  if (files.empty()) return 0;
  World world = world_in(files.front());
  for (size_t i = 1; i < files.size(); ++i) merge_worlds(world, world_in(files[i]));
  return must(encode_pack(world)).size();
}

SizeTarget songs_target(std::string work, const std::vector<Path>& files) {
  SizeTarget target{std::move(work), 0.5, "B", "as .bs", bytes_in(files)};
  for (const Path& file : files) target.ours += one_pack_of({file});
  return target;
}

/// With every tileset and color set that the game draws with, and its songs.
World starter_with_its_assets() {
  World world = must(starter_world("treasure"));
  for (const Id id : {island::tileset, island::actors, "font"_id})
    edit_color_set(world, edit_tileset(world, id)->color_set);
  for (const auto& map : world.maps) {
    const Song* song = find_song(*world.library, map->song);
    if (song && !find_by_id(world.songs, song->id)) world.songs.emplace_back(*song);
  }
  sort_parts(world);
  return world;
}

}  // namespace

std::vector<SizeTarget> size_targets() {
  const std::vector<Path> puzzles = corpus_files("steps", "level-", ".steps");
  size_t links = 0;
  for (const Path& file : puzzles) links += must(share_link(world_in(file))).size();
  const std::vector<Path> bricks = corpus_files("bricks", "", ".bricks");
  return {{"Pack of the corpus's platform levels", 0.45, "B", "the game's binaries",
           bytes_in(corpus_files("platform", "", ".bin")), one_pack_of(corpus_files("platform", "", ".map"))},
          {"Links of the corpus's step puzzles", 0.65, "characters", "the game's strings", bytes_in(puzzles),
           links},
          {"Pack of the corpus's brick levels", 0.4, "B", "the game's string", bytes_in(bricks),
           one_pack_of(bricks)},
          songs_target("Pack of the song `nine_lives`", corpus_files("song", "nine_lives", ".bs")),
          songs_target("Pack of the song `unicorn`", corpus_files("song", "unicorn", ".bs")),
          songs_target("A pack each of all the corpus's songs", corpus_files("song", "", ".bs")),
          {"Pack of the `treasure` starter with its art, font and song", 1, "B", "a js13k entry",
           default_budget, must(encode_pack(starter_with_its_assets())).size()}};
}

}  // namespace skerry::test
