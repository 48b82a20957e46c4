#include "editor/formats/formats.hpp"

#include <algorithm>

#include "editor/formats/editions/editions.hpp"
#include "editor/formats/game_formats.hpp"
#include "editor/formats/ldtk/ldtk.hpp"
#include "editor/formats/media.hpp"
#include "editor/formats/ship/desktop_game.hpp"
#include "editor/formats/ship/web_page.hpp"
#include "editor/formats/sound/sound_files.hpp"
#include "editor/formats/tiled/tiled.hpp"
#include "editor/io/failure.hpp"
#include "editor/project/layout.hpp"
#include "editor/project/project.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/ids.hpp"

namespace skerry {
namespace {

Loaded unpack(std::string_view pack) {
  World world = must(deal_world(must(decode_pack(pack, &builtin_library()))));
  // A pack of maps that do not connect keeps no layout.
  if (std::all_of(world.maps.begin(), world.maps.end(),
                  [](const auto& map) { return map->place == Point{}; })) {
    for (const auto& map : std::exchange(world.maps, {})) append_map(world, *map);
  }
  return {world};
}

Result<Loaded> read_pack_or_link(const Path& file) {
  return unpack(must(pack_from_file_content(must(read_file(file)))));
}

Result<Loaded> read_web_page(const Path& file) { return unpack(must(pack_in_page(must(read_file(file))))); }

Result<std::string> write_pack(const World& world, const ExportOptions& options, Output& output) {
  return pack_for_export(world, options.map, output);
}

Result<std::string> write_link(const World& world, const ExportOptions& options, Output& output) {
  return link_from_pack(must(pack_for_export(world, options.map, output))) + "\n";
}

struct FormatName {
  std::string_view name;
  std::string_view extension;
};

/// A format is one row in either table. Its function may return its error or throw it as a `Failure`.
struct Reader {
  FormatName format;
  Result<Loaded> (*read)(const Path& file);
};

struct Writer {
  FormatName format;
  Result<std::string> (*write)(const World& world, const ExportOptions& options, Output& output);
};

constexpr FormatName project_format{"Skerry project", ""};

constexpr Reader readers[]{
    {{"Skerry pack", ".skpack"}, read_pack_or_link},
    {{"Skerry link", ".txt"}, read_pack_or_link},
    {{"Web game", ".html"}, read_web_page},
    {{"Web game", ".htm"}, read_web_page},
    {{"Tiled map", ".tmx"}, read_tmx},
    {{"Tiled JSON map", ".tmj"}, read_tmj},
    {{"Tiled JSON map", ".json"}, read_tmj},
    {{"Tiled world", ".world"}, read_tiled_world},
    {{"Tiled tileset", ".tsx"}, read_tiled_tileset},
    {{"Tiled JSON tileset", ".tsj"}, read_tiled_tileset},
    {{"LDtk project", ".ldtk"}, read_ldtk},
    {{"LDtk level", ".ldtkl"}, read_ldtk},
    {{"MIDI song", ".mid"}, read_midi},
    {{"MIDI song", ".midi"}, read_midi},
    {{"BinarySong", ".bs"}, read_binary_song},
    {{"MP3 recording", ".mp3"}, read_recording},
    {{"Ogg recording", ".ogg"}, read_recording},
    {{"WAV recording", ".wav"}, read_recording},
};

constexpr Writer writers[]{
    {{"Skerry pack", ".skpack"}, write_pack},
    {{"Skerry link", ".txt"}, write_link},
    {{"Tiled map", ".tmx"}, write_tmx},
    {{"Tiled JSON map", ".tmj"}, write_tmj},
    {{"Tiled JSON map", ".json"}, write_tmj},
    {{"Picture of a map", ".png"}, write_png},
    {{"Film of a replay", ".gif"}, write_gif},
    {{"Sound of a map's song", ".wav"}, write_wav},
    {{"MIDI song", ".mid"}, write_midi},
    {{"MIDI song", ".midi"}, write_midi},
    {{"BinarySong", ".bs"}, write_binary_song},
    {{"Web game", ".html"}, write_web_page},
    {{"Desktop game", desktop_format}, write_desktop_game},
};

template <class Row, size_t count>
const Row* find_format(const Row (&table)[count], std::string_view extension) {
  const Row* row =
      std::find_if(table, table + count, [&](const Row& each) { return each.format.extension == extension; });
  return row == table + count ? nullptr : row;
}

template <class Table>
std::string extensions_of(const Table& table) {
  std::string list;
  for (const auto& row : table) {
    if (row.format.extension != desktop_format) list += cat(row.format.extension, ", ");
  }
  for (const RuleTools& rules : rule_tools()) {
    for (const GameFormat& format : rules.formats) {
      if (!find_format(table, format.extension)) list += cat(format.extension, ", ");
    }
  }
  return list + "and project folders";
}

Loaded read_any_file(const Path& file) {
  if (is_game_extension(extension_of(file))) {
    const std::string content = must(read_file(file));
    if (const GameFormat* format = game_format_of(extension_of(file), content))
      return {must(format->read(content, file.stem().string(), &builtin_library()))};
  }
  if (const Reader* reader = find_format(readers, extension_of(file))) return must(reader->read(file));
  const std::string content = must(read_file(file));
  Result<std::string> pack = pack_from_file_content(content);
  if (!pack) pack = pack_in_page(content);
  if (!pack)
    fail("", cat("it is no pack or link, and of no other kind that Skerry reads: ", extensions_of(readers)));
  return unpack(*pack);
}

World with_only_maps_from(World world, Id start) {
  const std::set<Id> reached = maps_reached_from(world, start);
  std::erase_if(world.maps, [&](const auto& map) { return !reached.contains(map->id); });
  if (world.maps.front()->id != start) edit_by_id(world.maps, start)->order = world.maps.front()->order - 1;
  sort_parts(world);
  return world;
}

void write_project(const World& world, const Path& folder, const ExportOptions& options) {
  using IfExists = ProjectFolder::IfExists;
  const World chosen =
      options.map ? with_only_maps_from(world, must(map_to_export(world, options))->id) : world;
  must(ProjectFolder::create(folder, chosen, options.force ? IfExists::replace : IfExists::refuse));
}

}  // namespace

bool names_project(const Path& path) {
  std::error_code ignored;
  return std::filesystem::is_directory(path, ignored) || path.filename() == project::manifest_name;
}

bool names_song(const Path& path) {
  const Reader* reader = find_format(readers, extension_of(path));
  return reader &&
         (reader->read == read_midi || reader->read == read_binary_song || reader->read == read_recording);
}

Result<Loaded> load_text(std::string_view text, const std::string& source) {
  return guarded(source, [&]() -> Loaded {
    if (names_page_only(text)) {
      const Path file = file_at_address(text);
      if (file.empty())
        fail("",
             "the address has no link after a #. Skerry downloads nothing: save the page, and open the file");
      return must(read_web_page(file));
    }
    if (const GameFormat* format = game_format_of(text))
      return {must(format->read(text, "", &builtin_library()))};
    return unpack(must(pack_from_link(text)));
  });
}

Result<Loaded> load_world(std::string_view input) {
  const Path path(input);
  if (stamp_of(path) == FileStamp{} &&
      (looks_like_link(input) || names_page_only(input) || game_format_of(input))) {
    Result<Loaded> loaded = load_text(input, "the link");
    constexpr size_t longest_likely_path = 80;
    if (loaded || names_page_only(input) || input.size() > longest_likely_path) return loaded;
    return Error{path.string(), "", cat("there is no such file or folder, and ", loaded.error().cause)};
  }
  return guarded(path.string(), [&] {
    if (!names_project(path)) return read_any_file(path);
    Loaded loaded;
    loaded.world = must(read_project(path, &builtin_library(), &loaded.notes));
    return loaded;
  });
}

Result<std::vector<std::string>> export_world(const World& world, const Path& out,
                                              const ExportOptions& options) {
  const std::string extension = extension_of(out);
  // A folder that is called "map.tmx" is more likely in the way than meant.
  const bool project = names_project(out) && (extension == ".json" || !find_format(writers, extension));
  return export_world_as(project ? project_format.extension : extension, world, out, options);
}

Result<std::vector<std::string>> export_world_as(std::string_view extension, const World& world,
                                                 const Path& out, const ExportOptions& options) {
  return guarded(out.string(), [&]() -> std::vector<std::string> {
    if (out.empty()) fail("", "the output needs a name");
    if (extension == project_format.extension) {
      write_project(world, out, options);
      return {};
    }
    const Writer* writer = find_format(writers, extension);
    const auto in_game_format = write_game_format(extension, writer != nullptr, world, options);
    if (!writer && !in_game_format)
      fail("", cat("Skerry does not write ", extension, " files; it writes ", extensions_of(writers)));
    Output output(out);
    const std::string bytes = must(in_game_format ? *in_game_format : writer->write(world, options, output));
    if (options.cancel && *options.cancel) fail("", "the export was cancelled");
    must(output.commit(bytes));
    return output.notes();
  });
}

Result<std::string> share_link(const World& world, Id map, std::string_view player_url) {
  const Result<std::string> pack = encode_pack(world, map);
  if (!pack) return pack.error();
  return link_from_pack(*pack, player_url);
}

Result<const Map*> map_to_export(const World& world, const ExportOptions& options) {
  if (world.maps.empty()) return failure("the world has no map");
  const Map* map = options.map ? find_by_id(world.maps, options.map) : world.maps.front().get();
  if (!map) return failure("the world has no such map");
  return map;
}

}  // namespace skerry
