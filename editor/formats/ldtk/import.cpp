#include "editor/formats/ldtk/ldtk.hpp"
#include "editor/formats/ldtk/project.hpp"
#include "editor/formats/ldtk/project_text.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/neighbors.hpp"

namespace skerry {
namespace ldtk {
namespace {

/// Between levels that must not touch, in pixels.
constexpr int level_gap = 128;

struct Level {
  Element element;
  std::string layout;
  std::pair<size_t, int> floor;  ///< Its world, and its depth there.
};

void check_version(Project& project, Element& root) {
  const std::string text = root.text("jsonVersion");
  if (text.empty() || !root.has("defs"))
    root.refuse("it is not an LDtk project: it has no \"jsonVersion\" and \"defs\"");
  std::vector<int> version;
  for (const std::string_view part : split(text, ".-")) version.push_back(parse_integer(part).value_or(0));
  if (version < std::vector{0, 8})
    root.refuse(cat("it has LDtk's format ", text, ", which is too old; save it with LDtk 0.9.3 or later"));
  if (version < std::vector{0, 9, 3} || version >= std::vector{1, 5, 4})
    project.note(
        cat("it has LDtk's format ", text, "; Skerry knows 0.9.3 to 1.5.3, so some of it may be missed"));
}

std::vector<Level> take_levels(Element& root) {
  std::vector<Element> worlds = take_elements(root, "worlds", "world");
  std::vector<Level> levels;
  for (size_t i = 0; i <= worlds.size(); ++i) {
    Element& world = i == 0 ? root : worlds[i - 1];
    const std::string layout = world.text("worldLayout");
    for (Element& level : take_elements(world, "levels", "level")) {
      const int depth = level.whole("worldDepth");
      levels.push_back({std::move(level), layout, {i, depth}});
    }
  }
  if (levels.size() > limits::maps) root.refuse(cat("a world has at most ", limits::maps, " maps"));
  return levels;
}

void read_layer_def(Project& project, Element& def) {
  const int uid = def.whole("uid");
  const bool int_grid = def.text("__type") == "IntGrid";
  const auto parallax = [&](std::string_view key) { return 1 - std::clamp(def.number(key), -1.0, 1.0); };
  LayerDef layer{.name = def.text("identifier"),
                 .grid = static_cast<int>(def.integer("gridSize", 1, limits::cell_pixels, 1)),
                 .source = int_grid ? uid : def.whole("autoSourceLayerDefUid", -1),
                 .mask = def.whole("autoTilesKilledByOtherLayerUid", -1),
                 .biome_field = def.whole("biomeFieldUid", -1),
                 .parallax = {parallax("parallaxFactorX"), parallax("parallaxFactorY")},
                 .pivot = {take_fraction(def, "tilePivotX"), take_fraction(def, "tilePivotY")},
                 .rule_groups = def.list("autoRuleGroups")};
  layer.values = {derived_id("ldtk"_id, cat("values ", layer.name), uid),
                  cat(layer.name, " values"),
                  {layer.grid, layer.grid}};
  if (int_grid) read_values(project, def, layer);
  if (layer.parallax != Vec2{1, 1} && def.flag("parallaxScaling"))
    project.note(cat("the layer \"", layer.name, "\" scrolls with its parallax, but is not scaled by it"));
  project.layers[uid] = std::move(layer);
}

/// The grid that play should count in: of the IntGrids, which hold the walls, one that has rules, and then
/// the coarsest. Levels touch only if they are whole numbers of cells, which comes first.
Size choose_cell_size(const Project& project, Element& root, std::vector<Level>& levels) {
  const auto fits_all = [&](int side) {
    return std::all_of(levels.begin(), levels.end(), [&](Level& level) {
      const auto divides = [&](const Json& pixels) {
        return pixels.is_number_integer() && pixels.get<int>() % side == 0;
      };
      return divides(member(level.element.rest(), "pxWid")) && divides(member(level.element.rest(), "pxHei"));
    });
  };
  const auto usual = static_cast<int>(root.integer("defaultGridSize", 1, limits::cell_pixels, 16));
  std::tuple best(fits_all(usual), false, false, true, usual);
  for (const auto& [uid, layer] : project.layers) {
    best = std::max(best, {fits_all(layer.grid), project.layers.contains(layer.source),
                           layer.source >= 0 && !layer.rule_groups.empty(), layer.grid == usual, layer.grid});
  }
  return {std::get<4>(best), std::get<4>(best)};
}

/// With "Save levels separately", the project's entry for a level names a file that holds the rest.
Map read_any_level(Project& project, Element& entry, std::set<Path>& seen) {
  const std::string link = entry.text("externalRelPath");
  if (link.empty() || entry.has("layerInstances")) return read_level(project, entry);
  const Path file = importing::resolve(project.folder, link);
  if (extension_of(file) != ".ldtkl") entry.refuse(cat("its file must be an .ldtkl, not ", link));
  if (!seen.insert(file).second) entry.refuse(cat("an earlier level has the same file, ", link));
  if (importing::is_missing(file)) {
    project.note(cat("the level file ", file.string(), " is missing, so its map is empty"));
    return read_level(project, entry);
  }
  return must(guarded(file.string(), [&] {
    ProjectText text(must(read_file(file)));
    Element level = text.read_root();
    text.add_layers(level);
    return read_level(project, level);
  }));
}

Point checked_place(Point place) {
  if (std::max(std::abs(place.x), std::abs(place.y)) > limits::coordinate)
    fail("", cat("its levels lie more than ", limits::coordinate, " pixels apart"));
  return place;
}

/// A floor keeps its layout, and each goes below the one before. In a linear layout levels have no places,
/// and do not touch.
void lay_out(Project& project, std::vector<Level>& levels) {
  std::map<std::pair<size_t, int>, std::vector<size_t>> floors;
  for (size_t i = 0; i < levels.size(); ++i) floors[levels[i].floor].push_back(i);
  Rect taken;
  for (const auto& [floor, members] : floors) {
    Rect used;
    for (const size_t i : members) {
      Map& map = project.world().maps[i].edit();
      auto& [element, layout, own_floor] = levels[i];
      const int gap = used.empty() ? 0 : level_gap;
      map.place = checked_place(layout == "LinearHorizontal" ? Point{used.right() + gap, 0}
                                : layout == "LinearVertical" ? Point{0, used.bottom() + gap}
                                                             : Point{take_coordinate(element, "worldX"),
                                                                     take_coordinate(element, "worldY")});
      used = unite(used, placed_bounds(map));
    }
    const Point shift = taken.empty() ? Point{} : Point{0, taken.bottom() + 2 * level_gap - used.y};
    for (const size_t i : members) {
      Point& place = project.world().maps[i].edit().place;
      place = checked_place(place + shift);
    }
    taken = unite(taken, used.moved(shift));
  }
  if (floors.size() > 1)
    project.note("each world, and each depth of a world, lies below the one before it and does not touch it");
}

void add_tilesets(Project& project) {
  World& world = project.world();
  std::set<Id> used;
  for (const auto& map : world.maps) used.insert(map->tilesets.begin(), map->tilesets.end());
  for (const auto& set : world.pattern_sets) used.insert(set->tilesets.begin(), set->tilesets.end());
  for (auto& [uid, def] : project.tilesets) {
    if (def.shown && !def.linked)
      project.note(cat("the tileset \"", def.tileset.name,
                       "\" has no image outside LDtk, so its tiles show as placeholders and its entities as "
                       "colored blocks"));
    if (def.linked || used.contains(def.tileset.id)) world.tilesets.emplace_back(std::move(def.tileset));
  }
  for (auto& [uid, layer] : project.layers) {
    if (layer.source == uid) world.tilesets.emplace_back(std::move(layer.values));
  }
  if (!project.sprites.tiles.empty()) world.tilesets.emplace_back(std::move(project.sprites));
}

Loaded read_project_file(const Path& file) {
  Project project(file);
  ProjectText text(must(read_file(file)));
  Element root = text.read_root();
  check_version(project, root);
  std::vector<Level> levels = take_levels(root);
  Element defs(root.take("defs"), "");
  for (Element& def : take_elements(defs, "tilesets", "tileset")) read_tileset(project, def);
  for (Element& def : take_elements(defs, "layers", "layer")) read_layer_def(project, def);
  project.cell_size = choose_cell_size(project, root, levels);
  importing::fit_frame(project.world(), project.cell_size.width);
  project.sprites = {derived_id("ldtk"_id, "sprites"), "Entities", project.cell_size};
  for (const char* key : {"enums", "externalEnums"}) {
    for (Element& def : take_elements(defs, key, "enum")) read_enum(project, def);
  }
  for (Element& def : take_elements(defs, "entities", "entity")) read_entity_type(project, def);

  std::set<Path> files;
  for (Level& level : levels) {
    text.add_layers(level.element);
    project.keep_map(read_any_level(project, level.element, files));
  }
  lay_out(project, levels);
  add_tilesets(project);
  if (!root.list("customCommands").empty()) project.note("its custom commands are left out");
  return project.finish();
}

}  // namespace
}  // namespace ldtk

Result<Loaded> read_ldtk(const Path& file) {
  if (extension_of(file) != ".ldtkl")
    return guarded(file.string(), [&] { return ldtk::read_project_file(file); });
  // LDtk keeps level files in a folder that is named after the project.
  const Path project = importing::folder_of(file).string() + ".ldtk";
  if (importing::is_missing(project))
    return Error{file.string(), "", cat("a level needs its project, and there is no ", project.string())};
  return read_ldtk(project);
}

}  // namespace skerry
