#include "editor/formats/tiled/map_reader.hpp"
#include "editor/formats/tiled/marks.hpp"
#include "editor/formats/tiled/regrid.hpp"
#include "editor/formats/tiled/tilesets.hpp"
#include "editor/formats/tiled/world_patterns.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace tiled {

Map& Import::add_map(const Path& file) {
  const std::string name = file.stem().string();
  return keep_map(must(guarded(file.string(), [&] {
    Map read = read_map(file, imported_map_id(name, maps_by_name_[name]++), *this);
    const int64_t claimed = cell_count(read);
    from_one_grid(read);
    claim_cells(std::max<int64_t>(cell_count(read) - claimed, 0));
    unmark(read, world());
    return read;
  })));
}

Shared<Tileset> Import::add_tileset_file(const Path& file) {
  Shared<Tileset>& tileset = tileset_files_[file];
  if (tileset) return tileset;
  if (is_missing(file))
    note(cat("the tileset ", file.string(), " is missing; its tiles show as placeholders"));
  return tileset = add_tileset(read_tileset_file(file, art()));
}

Shared<Tileset> Import::add_tileset(Tileset tileset) {
  std::vector<Shared<Tileset>>& namesakes = tilesets_by_name_[tileset.name];
  for (const Shared<Tileset>& other : namesakes) {
    tileset.id = other->id;
    if (tileset == *other) return other;
  }
  tileset.id = derived_id("tiled"_id, cat("tileset ", tileset.name), static_cast<int64_t>(namesakes.size()));
  must(validate(tileset));
  return world().tilesets.emplace_back(namesakes.emplace_back(std::move(tileset)));
}

namespace {

std::vector<PlacedFile> maps_of_world(const Path& file) {
  Element root(read_tree(file, "world"), "");
  std::vector<PlacedFile> maps;
  for (Json& node : root.list("maps")) {
    Element entry(std::move(node), cat("map ", maps.size() + 1));
    maps.push_back({resolve(folder_of(file), entry.text("fileName")), {entry.whole("x"), entry.whole("y")}});
  }
  for (Json& node : root.list("patterns")) {
    Element entry(std::move(node), "a pattern");
    const WorldPattern pattern{entry.text("regexp"),
                               {entry.whole("multiplierX", 1), entry.whole("multiplierY", 1)},
                               {entry.whole("offsetX"), entry.whole("offsetY")}};
    for (PlacedFile& match : must(matching_maps(pattern, folder_of(file)))) maps.push_back(std::move(match));
  }
  if (maps.size() > limits::maps) root.refuse(cat("a world has at most ", limits::maps, " maps"));
  return maps;
}

void add_world(Import& import, const Path& file) {
  std::set<Path> seen;
  for (const PlacedFile& entry : maps_of_world(file)) {
    if (is_missing(entry.file)) {
      import.note(cat("the map ", entry.file.string(), " is missing"));
    } else if (seen.insert(entry.file).second) {
      Map& map = import.add_map(entry.file);
      map.place = entry.place + pixel_bounds(map).origin();
    }
  }
  if (seen.empty()) fail("", "none of its maps was found");
}

template <class Add>
Result<Loaded> import_with(const Path& file, const Add& add) {
  return guarded(file.string(), [&] {
    Import import(file);
    add(import);
    return import.finish();
  });
}

}  // namespace
}  // namespace tiled

Result<Loaded> read_tmx(const Path& file) {
  return tiled::import_with(file, [&](tiled::Import& import) { import.add_map(file); });
}

// The extension tells the two syntaxes apart, as it must for the files that a map refers to.
Result<Loaded> read_tmj(const Path& file) { return read_tmx(file); }

Result<Loaded> read_tiled_world(const Path& file) {
  return tiled::import_with(file, [&](tiled::Import& import) { tiled::add_world(import, file); });
}

Result<Loaded> read_tiled_tileset(const Path& file) {
  return tiled::import_with(file, [&](tiled::Import& import) {
    if (tiled::is_missing(file)) must(read_file(file));
    import.add_tileset_file(file);
  });
}

}  // namespace skerry
