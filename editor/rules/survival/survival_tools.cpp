#include "editor/rules/survival/survival_tools.hpp"

#include "runtime/rules/survival/run.hpp"
#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "shared/pack/endless.hpp"

namespace skerry::survival {
namespace {

Recipe recipe_of_preset(std::string_view name, int64_t seed) {
  Recipe recipe{std::string(rules_name), seed};
  for (const Preset& preset : find_generator(rules_name)->presets) {
    if (preset.name == name) recipe.settings = preset.settings;
  }
  return recipe;
}

/// What a ruin, the ranger or the survivor holds, as "2 chips, 1 food".
std::string contents_text(const World& world, const Entity& entity) {
  std::string text;
  for (const std::string_view field : item_fields) {
    const int count = number_of(entity_field(world, entity, field));
    if (count > 0) text += cat(text.empty() ? "" : ", ", field, " ", count);
  }
  std::replace(text.begin(), text.end(), '_', ' ');
  return text;
}

}  // namespace

Result<World> starter(const World* library) {
  return generate_world(recipe_of_preset("Long weekend", 1), library);
}

Map new_map(const World& /*world*/, Id id) {
  Map map = generate_maps(recipe_of_preset("Islet", 1), id)->front();
  set_field(map.fields, "monsters", int64_t{3});
  return map;
}

std::vector<FieldDefinition> fields_of_map() {
  return {{"seed", int64_t{0}}, {"monsters", int64_t{usual_monsters}}, {std::string(new_world_field), false}};
}

std::vector<FieldDefinition> fields_of_start(const World& world) {
  const auto map = std::find_if(world.maps.begin(), world.maps.end(),
                                [](const auto& each) { return each->rules == rules_name; });
  if (map == world.maps.end()) return {};
  const Island island(world, (*map)->id);
  const Stock stock = island.stock_of(island.survivor);
  std::vector<FieldDefinition> fields;
  fields.reserve(stock.size());
  for (size_t item = 0; item < stock.size(); ++item)
    fields.push_back({std::string(item_fields[item]), int64_t{stock[item]}});
  return fields;
}

std::vector<Mark> overlay(const World& world, const Map& map, std::optional<Vec2> cursor) {
  std::vector<Mark> marks;
  const auto corner = [&](int x, int y) {
    return Vec2{1.0 * x * map.cell_size.width, 1.0 * y * map.cell_size.height};
  };
  const Size grid = sector_grid(map.bounds.size());
  for (int sector = 0; sector < grid.area() && grid.area() > 1; ++sector) {
    const Rect cells = sector_cells(map.bounds, sector);
    const Vec2 from = corner(cells.x, cells.y);
    marks.push_back({Mark::box, from, corner(cells.right(), cells.bottom()), rgb(0xFFFFFF, 28)});
    marks.push_back({Mark::label,
                     corner(cells.center().x, cells.y),
                     {},
                     rgb(0xFFFFFF, 150),
                     sector_name(sector, grid.width)});
  }
  if (!cursor) return marks;
  const Point pointed = cell_at(*cursor, map.cell_size);
  for (const auto& layer : map.layers) {
    const Vec2 offset = layer_style(map, *layer).offset;
    for (const auto& entity : layer->entities) {
      if (cell_of(map, offset, *entity) != pointed) continue;
      if (std::string text = contents_text(world, *entity); !text.empty())
        marks.push_back({Mark::label, corner(pointed.x + 1, pointed.y + 1), {}, white, std::move(text)});
    }
  }
  return marks;
}

}  // namespace skerry::survival
