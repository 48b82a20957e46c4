#pragma once

#include <array>

#include "shared/base/text.hpp"
#include "shared/generators/generator.hpp"
#include "shared/generators/mask.hpp"
#include "shared/world/island.hpp"

namespace skerry {

/// A map while a generator works on it: one built-in tile a cell, and the things on them.
class Draft {
 public:
  using Tile = island::TileId;

  /// Checks the recipe's generator, and the names and ranges of its settings.
  static Result<Draft> begin(const Recipe& recipe, Id id, int stages);

  const Generator& generator() const { return *generator_; }
  Id id() const { return id_; }
  Size size() const { return size_; }
  Rect bounds() const { return Rect::at({}, size_); }
  int stages() const { return stages_; }
  int setting(std::string_view name) const;
  /// Each purpose has numbers of its own, so that a change to one leaves the others as they were.
  Random stream(std::string_view purpose, int number = 0) const;

  /// Starts the map as `tile` all over.
  void cover(Tile tile, Id song);
  Tile tile(Point at) const { return static_cast<Tile>(tiles_[offset(at)]); }
  void paint(Point at, Tile tile) { tiles_[offset(at)] = static_cast<uint8_t>(tile); }
  void paint(const gen::Region& region, Tile tile);
  void paint(const gen::Mask& cells, Tile tile);

  /// Its id comes from `role`, or else the type, and from how many had that role before.
  Entity& place(std::string_view type, Point at, std::string_view role = {});
  void darken() { dark_ = true; }
  void add_inner_map(Map map) { inner_maps_.push_back(std::move(map)); }

  /// The map, followed by its inner maps.
  std::vector<Map> finish() &&;

 private:
  size_t offset(Point at) const { return static_cast<size_t>(at.y) * size_.width + at.x; }
  Grid cells() const;

  const Generator* generator_ = nullptr;
  Recipe recipe_;
  Id id_;
  int stages_ = all_stages;
  Size size_;
  Id song_;
  bool dark_ = false;
  Tile backdrop_ = island::water;
  std::vector<uint8_t> tiles_;
  std::vector<Shared<Entity>> things_;
  std::vector<Setting> role_counts_;
  std::vector<Map> inner_maps_;
};

namespace gen {

inline Id ground_layer_id(Id map) { return derived_id(map, "ground"); }
inline Id things_layer_id(Id map) { return derived_id(map, "things"); }
/// How many stages made the map that stores this recipe.
int stages_of(const Recipe& recipe);

/// A setting that cannot be met.
inline Error unmet(std::string_view setting, std::string cause) {
  return {"", std::string(setting), std::move(cause)};
}

template <class Work>
struct Stage {
  std::string_view name;
  Status (*run)(Work& work);
};

template <class Work, size_t Count>
std::vector<std::string_view> stage_names(const std::array<Stage<Work>, Count>& stages) {
  std::vector<std::string_view> names;
  names.reserve(Count);
  for (const Stage<Work>& stage : stages) names.push_back(stage.name);
  return names;
}

template <class Work, size_t Count>
Status run_stages(const std::array<Stage<Work>, Count>& stages, Work& work, int most = Count) {
  for (int i = 0; i < std::min(most, work.draft.stages()); ++i) {
    if (Status status = stages[i].run(work); !status) return status;
  }
  return Done{};
}

Generator archipelago_generator();
Generator landmass_generator();
Generator cave_generator();
Generator survival_generator();
/// All of them, without their presets. Running a recipe uses only these, so that a game links no presets.
std::span<const Generator> bare_generators();

}  // namespace gen
}  // namespace skerry
