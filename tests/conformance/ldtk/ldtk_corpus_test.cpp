// Holds the import against what the corpus files themselves say, read here a second, plain way.

#include <cmath>

#include "editor/io/images.hpp"
#include "editor/io/json.hpp"
#include "editor/project/project_folder.hpp"
#include "resources/builtin.hpp"
#include "runtime/render/canvas.hpp"
#include "shared/base/text.hpp"
#include "shared/looks/patterns.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/neighbors.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

struct Sample {
  Path file;
  Json root;
  std::vector<Json> levels;
  Loaded loaded;
};

Json json_of(const Path& file) { return ok(parse_json(ok(read_file(file)))); }

const std::vector<Sample>& samples() {
  static const std::vector<Sample> all = [] {
    std::vector<Sample> found;
    for (const auto& entry : std::filesystem::recursive_directory_iterator(corpus_dir() / "ldtk")) {
      if (entry.path().extension() != ".ldtk") continue;
      Sample& sample = found.emplace_back(Sample{entry.path(), json_of(entry.path())});
      Json worlds = sample.root.value("worlds", Json::array());
      worlds.push_back({{"levels", sample.root["levels"]}});
      for (const Json& world : worlds) {
        for (const Json& level : world["levels"]) {
          const Json& link = level["externalRelPath"];
          sample.levels.push_back(
              link.is_null() ? level : json_of(sample.file.parent_path() / link.get<std::string>()));
        }
      }
      sample.loaded = ok(load_world(sample.file.string()));
    }
    return found;
  }();
  return all;
}

void for_each_level(const std::function<void(const Sample&, const Json&, const Map&)>& visit) {
  REQUIRE(samples().size() >= 14);
  for (const Sample& sample : samples()) {
    REQUIRE(sample.loaded.world.maps.size() == sample.levels.size());
    for (size_t i = 0; i < sample.levels.size(); ++i) {
      INFO(sample.file.string(), ", level ", i + 1);
      visit(sample, sample.levels[i], *sample.loaded.world.maps[i]);
    }
  }
}

const Layer* layer_named(const Map& map, const std::string& name) {
  for (const auto& layer : map.layers) {
    if (layer->name == name) return layer.get();
  }
  return nullptr;
}

void check_int_grid(const Json& instance, const Layer& layer) {
  const int width = instance["__cWid"];
  int index = 0;
  int wrong = 0;
  for (const int value : instance["intGridCsv"]) {
    const Cell cell = layer.cells.get({index % width, index / width});
    wrong += cell.tile() != value || cell.empty() != (value == 0);
    ++index;
  }
  CHECK(wrong == 0);
}

void check_entity(const World& world, const Json& stored, const Entity& entity) {
  CHECK(entity.type == stored["__identifier"].get<std::string>());
  CHECK(find_entity_type(world, entity.type));
  CHECK(entity.size == Vec2{stored["width"], stored["height"]});
  const Vec2 pivot{stored["__pivot"][0].get<double>() * entity.size.x,
                   stored["__pivot"][1].get<double>() * entity.size.y};
  CHECK(entity.position + pivot == Vec2{stored["px"][0], stored["px"][1]});
  for (const Json& field : stored["fieldInstances"]) {
    const Json& wanted = field["__value"];
    const Value* value = find_field(entity.fields, field["__identifier"].get<std::string>());
    REQUIRE((value == nullptr) == wanted.is_null());
    if (wanted.is_array()) CHECK(std::get<Array>(*value).items.size() == wanted.size());
    if (wanted.is_number() || wanted.is_boolean()) CHECK(number_of(value) == wanted.get<int>());
    if (field["__type"].get<std::string>().starts_with("LocalEnum") && value)
      CHECK(std::get<Choice>(*value).name == wanted.get<std::string>());
  }
  for_each_reference(entity, [&](EntityRef target) {
    const Map* map = find_by_id(world.maps, target.map);
    CHECK((map && find_entity(*map, target.entity)));
  });
}

TEST_CASE("every LDtk project of the corpus opens with its cells and entities" * doctest::skip(no_corpus())) {
  size_t entities = 0;
  for_each_level([&](const Sample& sample, const Json& level, const Map& map) {
    CHECK(map.name == level["identifier"].get<std::string>());
    CHECK(pixel_bounds(map) == Rect{0, 0, level["pxWid"], level["pxHei"]});
    for (const Json& instance : level["layerInstances"]) {
      const Layer* layer = layer_named(map, instance["__identifier"]);
      REQUIRE(layer);
      if (instance["__type"] == "IntGrid") check_int_grid(instance, *layer);
      REQUIRE(layer->entities.size() == instance["entityInstances"].size());
      for (size_t i = 0; i < layer->entities.size(); ++i, ++entities)
        check_entity(sample.loaded.world, instance["entityInstances"][i], *layer->entities[i]);
    }
  });
  CHECK(entities == 70);
}

TEST_CASE("imported levels touch just where LDtk says that they do" * doctest::skip(no_corpus())) {
  for_each_level([&](const Sample& sample, const Json& level, const Map& map) {
    const bool linear = level["worldX"] == -1 || sample.root["worldLayout"] == "LinearHorizontal";
    size_t sides = 0;
    for (const Json& neighbor : level["__neighbours"])
      sides += neighbor["dir"].get<std::string>().size() == 1;
    CHECK(neighbors_of(sample.loaded.world, map).size() == (linear ? 0 : sides));
    for (const auto& other : sample.loaded.world.maps)
      CHECK((other->id == map.id || intersect(placed_bounds(*other), placed_bounds(map)).empty()));
  });
}

/// By rule: for each tile, its id, flips, place and opacity.
using TilesByRule = std::map<int, std::vector<std::array<int, 5>>>;

TilesByRule fired_tiles(const PatternSet& set, const Map& map, const Layer& layer) {
  TilesByRule tiles;
  const int grid = layer_cell_size(map, layer).width;
  for (const Firing& firing : Patterns(set, map, layer).fire(map, layer, layer_bounds(map, layer))) {
    for_each_fired_tile(firing, [&](const PatternTile& placed) {
      const Point pixel = placed.cell * grid + placed.nudge;
      const int flips =
          (placed.tile.flips() & flip_horizontal ? 1 : 0) | (placed.tile.flips() & flip_vertical);
      tiles[firing.rule->key].push_back({placed.tile.tile(), flips, pixel.x, pixel.y, placed.opacity});
    });
  }
  return tiles;
}

/// Drops every pin but those for what LDtk leaves to chance.
Layer with_only_chance_pinned(Layer layer, const PatternSet& set) {
  for (const PatternRule& rule : set.rules) {
    if (rule.chance < 100 || rule.patches > 0) continue;
    const bool chooses = rule.results.size() > 1 || rule.scatter.size() != Size{};
    for (std::vector<Dice>& pin : layer.derivation.pins)
      std::erase_if(pin,
                    [&](const Dice& dice) { return dice.rule == rule.key && (!chooses || dice.result < 0); });
  }
  return layer;
}

TEST_CASE("each auto-layer rule of the corpus gives its stored tiles, with only its chance pinned" *
          doctest::skip(no_corpus())) {
  std::set<const PatternRule*> rules;
  for_each_level([&](const Sample& sample, const Json& level, const Map& map) {
    for (const Json& instance : level["layerInstances"]) {
      if (instance["autoLayerTiles"].empty()) continue;
      TilesByRule stored;
      for (const Json& tile : instance["autoLayerTiles"]) {
        stored[tile["d"][0]].push_back({tile["t"], tile["f"], tile["px"][0], tile["px"][1],
                                        static_cast<int>(std::lround(100 * tile.value("a", 1.0)))});
      }
      const std::string name = instance["__identifier"];
      const Layer& layer = *layer_named(map, instance["__type"] == "IntGrid" ? name + " tiles" : name);
      const PatternSet& set = *find_by_id(sample.loaded.world.pattern_sets, layer.derivation.set);
      TilesByRule fired = fired_tiles(set, map, with_only_chance_pinned(layer, set));
      for (const PatternRule& rule : set.rules) {
        CHECK_MESSAGE((fired[rule.key] == stored[rule.key]), name, ", rule ", rule.key);
        rules.insert(&rule);
      }
      CHECK((fired == stored));
    }
  });
  CHECK(rules.size() == 169);
}

/// The level's stored tiles, drawn one by one. Absent if an image is not to be had.
std::optional<Image> stored_picture(const Sample& sample, const Json& level) {
  Canvas canvas({level["pxWid"], level["pxHei"]});
  for (auto instance = level["layerInstances"].rbegin(); instance != level["layerInstances"].rend();
       ++instance) {
    const Json& tiles = (*instance)[(*instance)["gridTiles"].empty() ? "autoLayerTiles" : "gridTiles"];
    if (tiles.empty() || (*instance)["visible"] == false) continue;
    const Json& link = (*instance)["__tilesetRelPath"];
    if (link.is_null() || !link.get<std::string>().ends_with(".png")) return std::nullopt;
    const Image sheet = ok(decode_image(ok(read_file(sample.file.parent_path() / link.get<std::string>()))));
    const int side = (*instance)["__gridSize"];
    const Point offset{(*instance)["__pxTotalOffsetX"], (*instance)["__pxTotalOffsetY"]};
    for (const Json& tile : tiles) {
      const int flips = tile["f"];
      const Point from{tile["src"][0], tile["src"][1]};
      const Point to = offset + Point{tile["px"][0], tile["px"][1]};
      const double opacity = tile.value("a", 1.0) * (*instance)["__opacity"].get<double>();
      for (int i = 0; i < side * side; ++i) {
        const Point at = to + Point{flips & 1 ? side - 1 - i % side : i % side,
                                    flips & 2 ? side - 1 - i / side : i / side};
        Color color = sheet.colors[(from.y + i / side) * sheet.size.width + from.x + i % side];
        color.a = static_cast<uint8_t>(color.a * opacity);
        if (canvas.bounds().contains(at))
          canvas.row(at.y)[at.x] = blend(canvas.row(at.y)[at.x], premultiplied(color));
      }
    }
  }
  return to_image(std::move(canvas));
}

/// Only its tile and pattern layers, and of a large map only a part.
Image art_of(const World& world, Map map) {
  std::erase_if(map.layers, [](const auto& layer) {
    return layer->kind == LayerKind::image || layer->kind == LayerKind::entities;
  });
  return picture_of(world, map, intersect(pixel_bounds(map), {0, 0, 1024, 1024}));
}

TEST_CASE("each LDtk level of the corpus is drawn as its stored tiles are" * doctest::skip(no_corpus())) {
  int compared = 0;
  for_each_level([&](const Sample& sample, const Json& level, const Map& map) {
    if (sample.loaded.world.pattern_sets.empty() || level["pxWid"] > 1024) return;
    const std::optional<Image> stored = stored_picture(sample, level);
    if (stored) CHECK(differing_pixels(art_of(sample.loaded.world, map), *stored, 3) == 0);
    compared += stored.has_value();
  });
  CHECK(compared >= 21);
}

TEST_CASE("an LDtk project looks the same from a project folder, a pack and a Tiled map" *
          doctest::skip(no_corpus())) {
  bool as_tmx = false;
  for (const Sample& sample : samples()) {
    INFO(sample.file.string());
    const World& world = sample.loaded.world;
    const Scratch scratch;
    ok(ProjectFolder::create(scratch / "project", world));
    const World stored = ok(ProjectFolder::open(scratch / "project", &builtin_library())).saved();
    const World packed = ok(decode_pack(ok(encode_pack(world)), &builtin_library()));
    for (size_t i = 0; i < std::min<size_t>(world.maps.size(), 3); ++i) {
      const Map& map = *world.maps[i];
      const Image original = art_of(world, map);
      CHECK((art_of(stored, *stored.maps[i]) == original));
      CHECK((art_of(packed, *packed.maps[i]) == original));
      const Path file = scratch / cat("tiled/", i, (as_tmx = !as_tmx) ? ".tmx" : ".tmj");
      save_tiled(world, file, map.id);
      const World back = open_tiled(file);
      CHECK(differing_pixels(art_of(back, *back.maps[0]), original, 3) == 0);
    }
  }
}

TEST_CASE("Tiled draws an exported LDtk level as its stored tiles are" * doctest::skip(no_corpus())) {
  for (const Sample& sample : samples()) {
    if (!sample.file.stem().string().starts_with("AutoLayers")) continue;
    INFO(sample.file.string());
    const Scratch scratch;
    save_tiled(sample.loaded.world, scratch / "level.tmx");
    const std::optional<std::string> drawn = tiled_picture(scratch / "level.tmx");
    if (!drawn) {
      MESSAGE("tmxrasterizer is not installed, so no pixels were compared");
      return;
    }
    CHECK(differing_pixels(ok(decode_image(*drawn)), *stored_picture(sample, sample.levels[0]), 3) == 0);
  }
}

}  // namespace
}  // namespace skerry
