#include "tests/fuzz/targets.hpp"

#include <set>

#include "editor/io/failure.hpp"
#include "editor/project/layout.hpp"
#include "resources/builtin.hpp"
#include "resources/samples.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/validate.hpp"
#include "tests/fuzz/odd_world.hpp"
#include "tests/support/paths.hpp"

namespace skerry::fuzz {
namespace {

constexpr Target all_targets[]{
    {"world", Target::members, ""},
    {"project", Target::text, project::manifest_name},
    {"tmx", Target::text, "map.tmx"},
    {"tmj", Target::text, "map.tmj"},
    {"tiled-world", Target::text, "all.world"},
    {"ldtk", Target::text, "game.ldtk"},
    {"midi", Target::binary, "song.mid"},
    {"bs", Target::binary, "song.bs"},
    {"steps", Target::text, "level.steps"},
    {"map", Target::text, "level.map"},
    {"bin", Target::binary, "level.bin"},
    {"bricks", Target::text, "levels.bricks"},
    {"bricks-json", Target::text, "level.json"},
    {"pack", Target::pack, "game.skpack"},
    {"link", Target::link, "link.txt"},
};

constexpr std::string_view heading = "\n==> ";
constexpr size_t largest_seed = 64 << 10;

std::vector<Path> files_under(const Path& folder) {
  std::set<Path> files;
  for (const auto& entry : std::filesystem::recursive_directory_iterator(folder)) {
    if (entry.is_regular_file()) files.insert(entry);
  }
  return {files.begin(), files.end()};
}

std::string bundled(const Path& main_file) {
  std::string input = must(read_file(main_file));
  for (const Path& file : files_under(main_file.parent_path())) {
    if (file != main_file)
      input += cat(heading, file.lexically_relative(main_file.parent_path()).string(), "\n",
                   must(read_file(file)));
  }
  return input;
}

/// A mutated name must not lead out of the folder, or clash with a folder in it.
bool is_plain_name(std::string_view name) {
  const std::vector<std::string_view> parts = split(name, "/");
  return name.size() < 100 &&
         name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-./") == name.npos &&
         !name.starts_with('/') && !name.ends_with('/') && name.find("..") == name.npos &&
         std::count(name.begin(), name.end(), '.') == 1 && name.front() != '.' && parts.size() <= 2 &&
         parts.back().find('.') != name.npos;
}

void unbundle(std::string_view input, std::string_view name, const test::Scratch& folder) {
  for (;;) {
    const size_t end = input.find(heading);
    if (is_plain_name(name)) folder.write(name, input.substr(0, end));
    if (end == input.npos) return;
    input.remove_prefix(end + heading.size());
    name = input.substr(0, input.find('\n'));
    input.remove_prefix(std::min(name.size() + 1, input.size()));
  }
}

std::string without_checksum(const std::string& pack) {
  const auto less = [&](size_t bytes) { return pack.substr(0, pack.size() - std::min(bytes, pack.size())); };
  return less(with_checksum(less(2)).size() == pack.size() ? 2 : 4);
}

/// The samples, and a world of one song.
const std::vector<World>& own_worlds() {
  static const std::vector<World> worlds = [] {
    std::vector<World> all;
    for (const Sample& sample : samples()) all.push_back(must(decode_pack(sample.pack, &builtin_library())));
    all.push_back({.songs = {builtin_library().songs.front()}, .library = &builtin_library()});
    return all;
  }();
  return worlds;
}

bool is_bricks(const World& world) { return !world.maps.empty() && world.maps.front()->rules == "bricks"; }

void add_exports(const Target& target, const World& world, std::vector<std::string>& seeds) {
  // For any other world, that extension means a Tiled map.
  if (target.name == "bricks-json" && !is_bricks(world)) return;
  const test::Scratch folder;
  const Path file = folder / "out" / target.file;
  if (export_world(world, target.file == project::manifest_name ? file.parent_path() : file))
    seeds.push_back(bundled(file));
}

}  // namespace

std::span<const Target> targets() { return all_targets; }

std::vector<std::string> seeds_of(const Target& target) {
  std::vector<std::string> seeds;
  for (const World& world : own_worlds()) {
    if (target.form == Target::members) {
      seeds.emplace_back(1, static_cast<char>(seeds.size()));
    } else {
      add_exports(target, world, seeds);
    }
  }
  for (const Path& file : files_under(test::source_dir() / "tests/fuzz/seeds")) {
    if (file.filename() == target.file) seeds.push_back(bundled(file));
  }
  if (target.form == Target::pack) {
    for (std::string& seed : seeds) seed = without_checksum(seed);
  }
  std::erase_if(seeds, [](const std::string& seed) { return seed.size() > largest_seed; });
  return seeds;
}

Result<Loaded> read_input(const Target& target, std::string_view input) {
  if (target.form == Target::members) {
    if (input.empty()) return failure("it names no sample");
    World world =
        odd_world(own_worlds()[static_cast<uint8_t>(input[0]) % own_worlds().size()], input.substr(1));
    if (const Status valid = validate(world); !valid) return valid.error();
    return Loaded{std::move(world)};
  }
  const test::Scratch folder;
  if (target.form == Target::text) {
    unbundle(input, target.file, folder);
  } else if (target.form == Target::pack) {
    folder.write(target.file, with_checksum(std::string(input)));
  } else if (const Result<std::string> pack = pack_from_link(input); target.form == Target::link && pack) {
    folder.write(target.file, link_from_pack(with_checksum(without_checksum(*pack))));
  } else {
    folder.write(target.file, input);
  }
  return load_world((folder / target.file).string());
}

}  // namespace skerry::fuzz
