#include "shared/generators/draft.hpp"

#include <algorithm>
#include <cstring>

namespace skerry {
namespace {

/// An unfinished map says so in its recipe, or all that it lacks would later pass for hand work.
constexpr std::string_view stopped_after = "stopped_after";

template <class List>
auto find_named(List& list, std::string_view name) {
  const auto found = std::find_if(list.begin(), list.end(), [&](auto& item) { return item.name == name; });
  return found == list.end() ? nullptr : &*found;
}

Status check_setting(const Generator& generator, const Setting& setting) {
  const Parameter* parameter = find_named(generator.parameters, setting.name);
  if (!parameter) {
    return gen::unmet(setting.name, cat("the ", generator.name, " generator has no such setting; it has ",
                                        list_names(generator.parameters)));
  }
  if (setting.value >= parameter->low && setting.value <= parameter->high) return Done{};
  return gen::unmet(setting.name,
                    cat("must be from ", parameter->low, " to ", parameter->high, ", not ", setting.value));
}

}  // namespace

int gen::stages_of(const Recipe& recipe) {
  const Setting* stop = find_named(recipe.settings, stopped_after);
  return stop ? stop->value : all_stages;
}

Result<Draft> Draft::begin(const Recipe& recipe, Id id, int stages) {
  Draft draft;
  const std::span<const Generator> all = gen::bare_generators();
  draft.generator_ = find_named(all, recipe.generator);
  if (!draft.generator_) {
    return failure(cat("there is no generator \"", recipe.generator, "\"; choose one of ", list_names(all)));
  }
  draft.recipe_ = recipe;
  std::erase_if(draft.recipe_.settings, [](const Setting& setting) { return setting.name == stopped_after; });
  for (const Setting& setting : draft.recipe_.settings) {
    if (const Status status = check_setting(*draft.generator_, setting); !status) return status.error();
  }
  if (stages < static_cast<int>(draft.generator_->stages.size()))
    change_setting(draft.recipe_, stopped_after, stages);
  draft.id_ = id;
  draft.stages_ = stages;
  draft.size_ = {draft.setting("width"), draft.setting("height")};
  return draft;
}

int Draft::setting(std::string_view name) const {
  return setting_of(recipe_, *find_named(generator_->parameters, name));
}

Random Draft::stream(std::string_view purpose, int number) const {
  return Random(Hasher().add(recipe_.seed).add_text(purpose).add(number).value());
}

void Draft::cover(Tile tile, Id song) {
  backdrop_ = tile;
  song_ = song;
  tiles_.assign(size_.area(), static_cast<uint8_t>(tile));
}

void Draft::paint(const gen::Region& region, Tile tile) {
  for (const gen::Run& run : region.runs())
    std::fill_n(&tiles_[offset({run.left, run.y})], run.right - run.left, static_cast<uint8_t>(tile));
}

void Draft::paint(const gen::Mask& cells, Tile tile) {
  cells.for_each([tiles = tiles_.data(), width = static_cast<size_t>(size_.width), tile](Point at) {
    tiles[at.y * width + at.x] = static_cast<uint8_t>(tile);
  });
}

Entity& Draft::place(std::string_view type, Point at, std::string_view role) {
  if (role.empty()) role = type;
  Setting* count = find_named(role_counts_, role);
  if (!count) count = &role_counts_.emplace_back(Setting{std::string(role)});
  return things_
      .emplace_back(Entity{.id = derived_id(id_, role, count->value++),
                           .type = std::string(type),
                           .position = center_of_cell(at, Map{}.cell_size)})
      .edit();
}

Grid Draft::cells() const {
  constexpr int side = Grid::chunk_side;
  Grid grid(bounds(), Cell::of(0, backdrop_));
  std::array<uint8_t, side> untouched;
  untouched.fill(static_cast<uint8_t>(backdrop_));
  std::array<Cell, side> cells;
  for (int y = 0; y < size_.height; ++y) {
    for (int x = 0; x < size_.width; x += side) {
      const int length = std::min(side, size_.width - x);
      const uint8_t* tiles = &tiles_[offset({x, y})];
      if (std::memcmp(tiles, untouched.data(), length) == 0) continue;
      for (int i = 0; i < length; ++i) cells[i] = Cell::of(0, tiles[i]);
      grid.write_row({x, y}, std::span(cells).first(length));
    }
  }
  return grid;
}

std::vector<Map> Draft::finish() && {
  Map map{.id = id_, .name = std::string(generator_->name), .bounds = bounds(), .song = song_};
  map.name[0] += 'A' - 'a';
  map.rules = generator_->rules;
  map.tilesets = {island::tileset};
  map.recipe = std::move(recipe_);
  if (dark_) set_field(map.fields, "dark", true);
  map.layers.emplace_back(Layer{.id = gen::ground_layer_id(id_), .name = "Ground", .cells = cells()});
  map.layers.emplace_back(Layer{.id = gen::things_layer_id(id_),
                                .name = "Things",
                                .kind = LayerKind::entities,
                                .entities = std::move(things_)});
  inner_maps_.insert(inner_maps_.begin(), std::move(map));
  return std::move(inner_maps_);
}

}  // namespace skerry
