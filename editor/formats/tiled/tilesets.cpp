#include "editor/formats/tiled/tilesets.hpp"

#include "editor/formats/tiled/bake.hpp"
#include "editor/formats/tiled/marks.hpp"
#include "editor/formats/tiled/properties.hpp"
#include "shared/world/limits.hpp"

namespace skerry::tiled {
namespace {

// Keys of our own among what a tileset keeps. With neither of the first two, it gets a file by its name.
constexpr const char* embedded_key = "skerry:embedded";
constexpr const char* file_key = "skerry:file";
constexpr const char* missing_key = "skerry:missing";

int side(Element& element, std::string_view key) {
  return static_cast<int>(element.integer(key, 0, limits::image_side));
}

Tile read_tile(Json node, const Element& tileset, const Path& folder, ArtReader& art) {
  Element element(std::move(node), tileset.inside("a tile"));
  Tile tile{.id = static_cast<int>(element.integer("id", 0, Cell::max_tile))};
  element.call(tileset.inside(cat("tile ", tile.id)));
  tile.art = take_art(element, folder, art);
  const Point corner{side(element, "x"), side(element, "y")};
  const Size size{side(element, "width"), side(element, "height")};
  if (!size.empty()) tile.region = Rect::at(corner, size);
  for (Json& item : element.list("animation")) {
    Element frame(std::move(item), element.inside("a frame"));
    tile.frames.push_back({frame.whole("tileid"), frame.whole("duration")});
  }
  tile.fields = read_properties(element, {});
  unmark(tile);
  if (element.has("class")) element.rest()["type"] = element.take("class");
  tile.foreign = keep(element.rest());
  return tile;
}

Json write_tile(Tile tile, const Tileset& tileset, Destination& to) {
  Json node = kept_in(tile.foreign);
  // A picture that Tiled cannot show as it is was baked into another tileset.
  if (tileset.sheet.empty() && !(tile.art.image && tile.art.image->indexed())) {
    to.add_art(node, tile.art, cat(tileset.name, "-", tile.id));
    const Rect region = tile.region;
    if (!region.empty())
      node.update({{"x", region.x}, {"y", region.y}, {"width", region.width}, {"height", region.height}});
  }
  for (const AnimationFrame frame : tile.frames)
    node["animation"].push_back({{"tileid", frame.tile}, {"duration", frame.ms}});
  mark(tile);
  write_properties(node, tile.fields, {});
  node["id"] = tile.id;
  return node;
}

/// Tiled cuts a sheet by its real size, whatever the file says. Without the image, the file is believed.
void count_tiles(Tileset& tileset, Element& element) {
  const auto stated_count = static_cast<int>(element.integer("tilecount", 0, Cell::max_tile + 1));
  if (tileset.sheet.empty()) return;
  const auto stated_columns = static_cast<int>(element.integer("columns", 0, Cell::max_tile + 1));
  const Size cut = tiles_on_sheet(tileset);
  const bool real = static_cast<bool>(tileset.sheet.image);
  tileset.columns = real || stated_columns == 0 ? cut.width : stated_columns;
  tileset.tile_count = real || stated_count == 0 ? static_cast<int>(cut.area()) : stated_count;
}

Tileset read_tileset(Element element, const Path& folder, ArtReader& art) {
  Tileset tileset{.name = element.text("name")};
  element.call(cat("tileset \"", tileset.name, "\""));
  tileset.tile_size = {std::max(side(element, "tilewidth"), 1), std::max(side(element, "tileheight"), 1)};
  tileset.margin = side(element, "margin");
  tileset.spacing = side(element, "spacing");
  if (element.has("tileoffset")) {
    Element offset(element.take("tileoffset"), element.inside("tileoffset"));
    tileset.offset = {offset.whole("x"), offset.whole("y")};
  }
  tileset.sheet = take_art(element, folder, art);
  count_tiles(tileset, element);
  if (member(element.rest(), "columns") == 0) element.take("columns");
  for (Json& node : element.list("tiles"))
    tileset.tiles.push_back(read_tile(std::move(node), element, folder, art));
  std::vector<Tile>& tiles = tileset.tiles;
  std::stable_sort(tiles.begin(), tiles.end(), [](const Tile& a, const Tile& b) { return a.id < b.id; });
  const auto twice = std::adjacent_find(tiles.begin(), tiles.end(),
                                        [](const Tile& a, const Tile& b) { return a.id == b.id; });
  if (twice != tiles.end()) element.refuse(cat("it describes tile ", twice->id, " twice"));
  tileset.fields = read_properties(element, {});
  tileset.foreign = keep(element.rest());
  return tileset;
}

Json tileset_node(const Tileset& tileset, Json node, Destination& to) {
  for (const char* key : {embedded_key, file_key, missing_key}) node.erase(key);
  node["name"] = tileset.name;
  node["tilewidth"] = tileset.tile_size.width;
  node["tileheight"] = tileset.tile_size.height;
  node["margin"] = tileset.margin;
  node["spacing"] = tileset.spacing;
  const bool collection = tileset.sheet.empty();
  node["tilecount"] = collection ? static_cast<int>(tileset.tiles.size()) : tileset.tile_count;
  if (!collection || !node.contains("columns")) node["columns"] = tileset.columns;
  if (tileset.offset != Point{}) node["tileoffset"] = {{"x", tileset.offset.x}, {"y", tileset.offset.y}};
  to.add_art(node, tileset.sheet, tileset.name);
  for (const Tile& tile : tileset.tiles) node["tiles"].push_back(write_tile(tile, tileset, to));
  write_properties(node, tileset.fields, {});
  return node;
}

bool file_holds(const Path& file, const Tileset& tileset) {
  std::vector<std::string> notes;
  ArtReader art(notes);
  Result<Tileset> stored = guarded("", [&] { return read_tileset_file(file, art); });
  if (stored) stored->id = tileset.id;
  return stored && *stored == tileset;
}

/// Links to images, which start from the map's folder, must start from the tileset's own.
void rewrite_file(const Path& file, Json node, Destination& to) {
  const auto relink = [&](Json& owner) {
    if (owner.contains("image"))
      owner["image"] = link_to(resolve(to.folder, owner["image"]), folder_of(file));
  };
  relink(node);
  if (node.contains("tiles")) std::for_each(node["tiles"].begin(), node["tiles"].end(), relink);
  node.update({{"type", "tileset"}, {"version", format_version}});
  std::string text = tree_text(node, syntax_of(file), to.output);
  const Result<std::string> old = read_file(file);
  if (!old || *old != text) to.in_place->rewritten[file] = std::move(text);
}

}  // namespace

bool is_written_whole(const World& world, const Tileset& tileset) {
  if (kept_in(tileset.foreign).contains(missing_key) && tileset.sheet.empty()) return tileset.tiles.empty();
  return is_exported(world, tileset) &&
         std::all_of(tileset.tiles.begin(), tileset.tiles.end(),
                     [&](const Tile& tile) { return shows_as_stored(tileset, tile.id); });
}

std::vector<Path> files_named_as(const Tileset& tileset, const Destination& to) {
  return to.reached_as(node_text(member(kept_in(tileset.foreign), file_key)));
}

std::optional<Path> file_holding(const Tileset& tileset, const std::vector<Path>& files) {
  for (const Path& file : files) {
    if (!is_missing(file) && (files.size() == 1 || file_holds(file, tileset))) return file;
  }
  return std::nullopt;
}

Tileset read_embedded_tileset(Element element, const Path& folder, ArtReader& art) {
  for (const char* key : {"type", "version", "tiledversion"}) element.take(key);
  element.rest()[embedded_key] = true;
  return read_tileset(std::move(element), folder, art);
}

Tileset read_tileset_file(const Path& file, ArtReader& art) {
  if (is_missing(file)) {
    return {.name = file.stem().string(),
            .foreign = keep({{file_key, file.filename().string()}, {missing_key, true}})};
  }
  return must(guarded(file.string(), [&] {
    Json tree = read_tree(file, "tileset");
    tree.erase("firstgid");
    tree.erase("source");
    tree[file_key] = file.filename().string();
    return read_tileset(Element(std::move(tree), ""), folder_of(file), art);
  }));
}

Json write_tileset(const Tileset& tileset, Destination& to) {
  const Json kept = kept_in(tileset.foreign);
  if (kept.contains(embedded_key)) return tileset_node(tileset, kept, to);
  const Path name = node_text(member(kept, file_key));
  const std::vector<Path> candidates = to.reached_as(name);
  if (kept.contains(missing_key) && tileset.sheet.empty() && !candidates.empty()) {
    to.output.note(cat("the tileset ", name.string(), " was missing, so the map only refers to it"));
    return {{"source", link_to(candidates.front(), to.folder)}};
  }
  for (const Path& file : candidates) {
    if (file_holds(file, tileset)) return {{"source", link_to(file, to.folder)}};
  }
  if (to.in_place && to.in_place->tileset_files.contains(tileset.id)) {
    const Path& file = to.in_place->tileset_files.at(tileset.id);
    rewrite_file(file, tileset_node(tileset, kept, to), to);
    return {{"source", link_to(file, to.folder)}};
  }
  const std::string link =
      to.add_file(tileset_node(tileset, kept, to), "tileset",
                  name.empty() ? file_stem_for(tileset.name) : name.stem().string(), to.syntax);
  const bool over_itself =
      !candidates.empty() && !is_missing(candidates.front()) && !is_missing(to.output.file());
  if (over_itself && resolve(to.folder, link) != candidates.front())
    to.output.note(
        cat(name.string(), " differs from the tileset here and was left as it is; the map uses ", link));
  return {{"source", link}};
}

}  // namespace skerry::tiled
