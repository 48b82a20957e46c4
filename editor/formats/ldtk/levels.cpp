#include <cmath>

#include "editor/document/layer_edits.hpp"
#include "editor/formats/ldtk/project.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::ldtk {
namespace {

/// Of an IntGrid under the art that its rules give: enough to see what is painted.
constexpr double guide_opacity = 0.15;

/// Levels hold tiles by the hundred thousand, so these are read without an `Element` each.
std::optional<StoredTile> read_stored_tile(const Json& node, int grid, Size cells) {
  const auto number = [](const Json& list, size_t index) -> std::optional<int> {
    const bool usable = list.is_array() && index < list.size() && list[index].is_number() &&
                        std::abs(list[index].get<double>()) <= limits::coordinate;
    return usable ? std::optional(list[index].get<int>()) : std::nullopt;
  };
  const Json& id = member(node, "t");
  const Json& flips = member(node, "f");
  const Json& alpha = member(node, "a");
  const auto x = number(member(node, "px"), 0);
  const auto y = number(member(node, "px"), 1);
  if (!x || !y || !id.is_number_unsigned() || id > Cell::max_tile) return std::nullopt;
  const unsigned bits = flips.is_number_unsigned() ? flips.get<unsigned>() : 0;
  StoredTile tile{
      Cell::of(art_slot, id.get<int>(), (bits & 1 ? flip_horizontal : 0) | (bits & 2 ? flip_vertical : 0)),
      {*x, *y}};
  if (alpha.is_number())
    tile.opacity = static_cast<int>(std::lround(100 * std::clamp(alpha.get<double>(), 0.0, 1.0)));
  tile.origin = {floor_div(*x, grid), floor_div(*y, grid)};
  if (const auto cell = number(member(node, "d"), 1); cell && *cell >= 0) {
    tile.rule = number(member(node, "d"), 0).value_or(-1);
    tile.origin = {*cell % cells.width, *cell / cells.width};
  }
  return tile;
}

/// A level's values for the fields that can be a biome, by the uid of their definitions.
std::map<int, std::set<std::string>> biomes_of(Element& level) {
  std::map<int, std::set<std::string>> biomes;
  for (const Json& field : member(level.rest(), "fieldInstances")) {
    if (!member(field, "defUid").is_number_integer()) continue;
    for (const Json& value : member(field, "__value"))
      biomes[member(field, "defUid").get<int>()].emplace(node_text(value));
  }
  return biomes;
}

class LevelReader {
 public:
  LevelReader(Project& project, Element& level)
      : project_(project), level_(level), biomes_(biomes_of(level)) {}

  Map read() {
    const int uid = level_.whole("uid");
    const Size cell = project_.cell_size;
    const Size pixels{take_coordinate(level_, "pxWid"), take_coordinate(level_, "pxHei")};
    map_ = {.id = id_of_iid(level_.text("iid", cat("level ", uid))),
            .name = level_.text("identifier"),
            .bounds = cells_touching(Rect::at({}, pixels), cell),
            .cell_size = cell,
            .background = level_.color("__bgColor").value_or(Color{}),
            .fields = read_fields(project_, level_, cell.width)};
    require(validate_grid_size(map_.bounds, cell));
    if (pixel_bounds(map_).size() != pixels)
      project_.note(cat("the level \"", map_.name,
                        "\" grows to a whole number of cells, so it may overlap a neighbor"));
    if (std::optional<Layer> background = read_background(project_, level_, map_))
      add(std::move(*background));
    std::vector<Element> instances = take_elements(level_, "layerInstances", "layer");
    for (auto instance = instances.rbegin(); instance != instances.rend(); ++instance) read_layer(*instance);
    for (const Ruled& ruled : ruled_) pin(ruled);
    for (const Id id : int_grids_) choose_guide(*edit_by_id(map_.layers, id));
    return std::move(map_);
  }

 private:
  /// A pattern layer that waits for the layers that it reads.
  struct Ruled {
    Id layer;
    size_t set = 0;
    std::vector<StoredTile> stored;
  };

  void require(const Status& status) const {
    if (!status) level_.refuse(status.error().cause);
  }
  Id layer_id(int uid) const { return derived_id(map_.id, "layer", uid); }
  int slot_of(Id tileset) {
    const std::optional<int> slot = claim_slot(map_.tilesets, tileset);
    if (!slot) level_.refuse(cat("a map uses at most ", Cell::max_slots, " tilesets"));
    return *slot;
  }

  Layer& add(Layer layer) {
    if (map_.layers.size() == limits::layers)
      level_.refuse(cat("a map has at most ", limits::layers,
                        " layers, and an IntGrid with rules or a stack of tiles takes several"));
    if (layer.kind == LayerKind::tiles) {
      const Rect bounds = layer_bounds(map_, layer);
      require(validate_grid_size(bounds, layer_cell_size(map_, layer)));
      project_.claim_cells(bounds.area());
      layer.cells = Grid(bounds);
    }
    return map_.layers.emplace_back(std::move(layer)).edit();
  }

  void read_layer(Element& instance) {
    const int uid = instance.whole("layerDefUid", -1);
    const auto found = project_.layers.find(uid);
    if (found == project_.layers.end()) instance.refuse("the project does not define this layer");
    if (find_by_id(map_.layers, layer_id(uid))) instance.refuse("the level has this layer twice");
    LayerDef& def = found->second;
    Layer layer{.id = layer_id(uid),
                .name = def.name,
                .visible = instance.flag("visible", true),
                .opacity = take_fraction(instance, "__opacity", 1),
                .offset = {1.0 * take_coordinate(instance, "__pxTotalOffsetX"),
                           1.0 * take_coordinate(instance, "__pxTotalOffsetY")},
                .parallax = def.parallax,
                .cell_size = def.grid == map_.cell_size.width ? Size{} : Size{def.grid, def.grid}};
    const std::string type = instance.text("__type");
    if (type == "Entities") {
      layer.kind = LayerKind::entities;
      return read_entities(project_, instance, map_, add(std::move(layer)), entity_ids_);
    }
    const auto side = [&](std::string_view key) {
      return static_cast<int>(instance.integer(key, 1, limits::map_side, 1));
    };
    const Size cells{side("__cWid"), side("__cHei")};
    if (type == "IntGrid") {
      read_int_grid(instance, def, cells, add(layer));
      int_grids_.push_back(layer.id);
      layer.id = derived_id(layer.id, "tiles");
      layer.name = cat(layer.name, " tiles");
    } else if (type != "Tiles" && type != "AutoLayer") {
      instance.refuse(cat("Skerry does not know layers of type \"", type, "\""));
    }
    read_art(instance, def, cells, std::move(layer), type);
  }

  void read_int_grid(Element& instance, LayerDef& def, Size cells, Layer& layer) {
    const Json values = instance.list("intGridCsv");
    if (std::ssize(values) != cells.area())
      instance.refuse(
          cat("it has ", values.size(), " IntGrid values, not ", cells.width, " x ", cells.height));
    // Rules are tried on every cell of the level, which the file must pay for. A level may have grown a
    // little.
    constexpr int64_t free_cells = 1 << 16;
    if (layer.cells.bounds().area() > free_cells + 4 * cells.area())
      instance.refuse(
          cat("its ", cells.width, " x ", cells.height, " IntGrid values do not cover the level"));
    const int slot = slot_of(def.values.id);
    std::vector<Cell> row(cells.width);
    auto next = values.begin();
    for (int y = 0; y < cells.height; ++y) {
      for (Cell& cell : row) {
        const Json& value = *next++;
        if (!value.is_number_unsigned() || value.get<uint64_t>() >= Cell::max_tile)
          instance.refuse(cat("IntGrid values must be from 0 to ", Cell::max_tile - 1, ", and one in row ", y,
                              " is not"));
        cell = value.get<int>() == 0 ? Cell{} : Cell::of(slot, value.get<int>());
      }
      layer.cells.write_row({0, y}, row);
    }
    for (const Cell cell : layer.cells.distinct()) {
      if (!cell.empty()) add_value(project_, def, cell.tile(), "", white);
    }
  }

  void read_art(Element& instance, LayerDef& def, Size cells, Layer layer, const std::string& type) {
    std::vector<StoredTile> stored;
    for (const Json& node : instance.list(type == "Tiles" ? "gridTiles" : "autoLayerTiles")) {
      const std::optional<StoredTile> tile = read_stored_tile(node, def.grid, cells);
      if (!tile)
        instance.refuse(cat("tile ", stored.size() + 1, " needs a place, \"px\", and a tile id, \"t\""));
      if (Rect::at({}, cells).contains(tile->origin)) stored.push_back(*tile);
    }
    const auto art = project_.tilesets.find(instance.whole("__tilesetDefUid", -1));
    if (art == project_.tilesets.end()) {
      if (!stored.empty()) instance.refuse("it has tiles, but the project does not define their tileset");
      if (type != "IntGrid") add(std::move(layer));
      return;
    }
    Tileset& tileset = art->second.tileset;
    for (const StoredTile& tile : stored) complete_tile(project_, tileset, tile.tile.tile());
    // Skerry stands a tile on its cell's bottom left corner, and LDtk lines the two up at a pivot.
    const int spare = def.grid - tileset.tile_size.width;
    layer.offset =
        layer.offset + Vec2{std::floor(def.pivot.x * spare), std::floor(def.pivot.y * spare) - spare};
    if (!stored.empty()) art_shown_ = art->second.shown = true;
    if (type != "Tiles" && project_.layers.contains(def.source) &&
        (type == "AutoLayer" || !def.rule_groups.empty())) {
      ruled_.push_back({layer.id, pattern_set_for(project_, def, art->first), std::move(stored)});
      add_pattern_layer(instance, def, std::move(layer));
    } else if (type != "IntGrid" || !stored.empty()) {
      add_stacks(layer, slot_of(tileset.id), def.grid, stored);
    }
  }

  void add_pattern_layer(Element& instance, const LayerDef& def, Layer layer) {
    layer.kind = LayerKind::patterns;
    layer.derivation = {.set = project_.world().pattern_sets[ruled_.back().set]->id,
                        .source = layer_id(def.source),
                        .mask = def.mask < 0 ? Id{} : layer_id(def.mask)};
    const Json chosen = instance.list("optionalRules");
    const std::set<std::string>& biomes = biomes_[def.biome_field];
    for (const RuleGroup& group : def.groups) {
      const auto present = std::count_if(group.biomes.begin(), group.biomes.end(),
                                         [&](const std::string& biome) { return biomes.contains(biome); });
      const bool at_home = present == std::ssize(group.biomes) || (present > 0 && !group.needs_all_biomes);
      const bool wanted =
          !group.optional || std::find(chosen.begin(), chosen.end(), group.uid) != chosen.end();
      if (!wanted || (def.biome_field >= 0 && !at_home)) layer.derivation.muted.push_back(group.name);
    }
    add(std::move(layer));
  }

  /// A cell holds one tile, so each further level of the stacks gets a layer.
  void add_stacks(Layer layer, int slot, int grid, const std::vector<StoredTile>& stored) {
    const std::string name = layer.name;
    const size_t first = map_.layers.size();
    const Rect bounds = add(layer).cells.bounds();
    for (const StoredTile& tile : stored) {
      const Point at{floor_div(tile.pixel.x, grid), floor_div(tile.pixel.y, grid)};
      if (!bounds.contains(at)) continue;
      if (tile.opacity < 100 || tile.pixel != at * grid)
        project_.note(cat("the tiles of layer \"", name, "\" are put on its grid, at its own opacity"));
      size_t level = first;
      while (level < map_.layers.size() && !map_.layers[level]->cells.get(at).empty()) ++level;
      if (level == map_.layers.size()) {
        layer.id = derived_id(layer.id, "above");
        layer.name = unused_layer_name(map_, name);
        add(layer);
        project_.note(cat("tiles that are stacked in layer \"", name, "\" are on numbered layers above it"));
      }
      map_.layers[level].edit().cells.set(at, tile.tile.with_slot(slot));
    }
  }

  void pin(const Ruled& ruled) {
    Layer layer = *find_by_id(map_.layers, ruled.layer);
    if (std::find(int_grids_.begin(), int_grids_.end(), layer.derivation.source) == int_grids_.end())
      level_.refuse(cat("it lacks the IntGrid that layer \"", layer.name, "\" reads"));
    const int64_t odd =
        pin_stored_tiles(project_, map_, layer, project_.world().pattern_sets[ruled.set], ruled.stored);
    if (odd > 0)
      project_.note(cat("level \"", map_.name, "\", layer \"", layer.name, "\": in ", counted(odd, "cell"),
                        " the stored tiles do not follow from the rules; they show as stored"));
    *edit_by_id(map_.layers, ruled.layer) = std::move(layer);
  }

  /// An IntGrid shows in the game only where it is all that there is to see.
  void choose_guide(Layer& layer) {
    const bool read = std::any_of(map_.layers.begin(), map_.layers.end(),
                                  [&](const auto& other) { return other->derivation.source == layer.id; });
    layer.guide = art_shown_ || read;
    if (read) layer.opacity = std::min(layer.opacity, guide_opacity);
  }

  Project& project_;
  Element& level_;
  std::map<int, std::set<std::string>> biomes_;
  Map map_;
  std::set<Id> entity_ids_;
  std::vector<Id> int_grids_;
  std::vector<Ruled> ruled_;
  bool art_shown_ = false;
};

}  // namespace

Map read_level(Project& project, Element& level) { return LevelReader(project, level).read(); }

}  // namespace skerry::ldtk
