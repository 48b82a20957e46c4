#include "tests/fuzz/odd_world.hpp"

#include <cmath>
#include <functional>
#include <map>

#include "shared/world/schema.hpp"
#include "shared/world/validate.hpp"

namespace skerry::fuzz {
namespace {

/// Gives a member the value that a byte stands for.
using Setter = std::function<void(uint8_t)>;

/// The plain members of a world, grouped by the way to them, so that rare ones are picked as often as others.
class Members {
 public:
  explicit Members(World& world) { add("", world); }

  void set(size_t group, size_t member, uint8_t value) {
    const std::vector<Setter>& setters = std::next(groups_.begin(), group % groups_.size())->second;
    setters[member % setters.size()](value);
  }

 private:
  template <class T>
  void add(const std::string& way, T& value) {
    if constexpr (schema::is_vector<T>) {
      for (auto& item : value) add(way, item);
    } else if constexpr (schema::is_shared<T>) {
      add(way, value.edit());
    } else if constexpr (std::is_same_v<T, Value>) {
      std::visit([&](auto& held) { add(way + value_type_names[value.index()].data(), held); }, value);
    } else if constexpr (std::is_same_v<T, Array>) {
      add(way, value.items);
    } else if constexpr (schema::Described<T>) {
      describe(schema::Of<T>{}, [&](const char* name, auto member, auto) { add(way + name, value.*member); });
    } else if constexpr (requires { change(value, 0); }) {
      if constexpr (std::is_same_v<T, Id>) ids_.push_back(value);
      if constexpr (std::is_same_v<T, std::string>) texts_.push_back(value);
      groups_[way].emplace_back([this, &value](uint8_t byte) { this->change(value, byte); });
    }
  }

  static int64_t edge(uint8_t byte) { return edge_numbers[byte % edge_numbers.size()]; }
  static void change(bool& value, uint8_t /*byte*/) { value = !value; }
  static void change(int64_t& value, uint8_t byte) { value = edge(byte); }
  static void change(int& value, uint8_t byte) { value = static_cast<int>(edge(byte)); }
  static void change(Cell& value, uint8_t byte) { value = Cell::of(byte % 2, byte / 2, byte % 8); }
  static void change(double& value, uint8_t byte) {
    value = byte == 255 ? NAN : static_cast<double>(edge(byte)) / (byte < 192 ? 1 : 1024);
  }
  template <class Enum>
    requires std::is_enum_v<Enum>
  static void change(Enum& value, uint8_t byte) {
    value = static_cast<Enum>(byte % names(schema::Of<Enum>{}).size());
  }
  void change(Id& value, uint8_t byte) const { value = ids_[byte * ids_.size() / 256]; }
  void change(std::string& value, uint8_t byte) const {
    constexpr std::array rules{"treasure", "survival", "steps", "platform", "bricks"};
    value = byte < 64 ? rules[byte % rules.size()] : texts_[(byte - 64) * texts_.size() / 192];
  }

  std::map<std::string, std::vector<Setter>> groups_;
  std::vector<Id> ids_;
  std::vector<std::string> texts_;
};

/// Readers size the grids from the other members, so no file can hold one that does not fit.
void fit_grids(Map& map) {
  if (!validate_grid_size(map.bounds, map.cell_size)) return;
  for (auto& shared : map.layers) {
    Layer& layer = shared.edit();
    if (layer.kind != LayerKind::tiles) layer.cells = {};
    const Size cell = layer_cell_size(map, layer);
    if (layer.kind != LayerKind::tiles || !validate_grid_size({0, 0, 1, 1}, cell)) continue;
    const Rect bounds = layer_bounds(map, layer);
    if (validate_grid_size(bounds, cell))
      layer.cells = layer.cells.reframed(bounds, bounds.origin() - layer.cells.bounds().origin());
    layer.kept = {};
  }
}

}  // namespace

World odd_world(World world, std::string_view edits) {
  Members members(world);
  const auto byte = [&](size_t at) { return static_cast<uint8_t>(edits[at]); };
  for (size_t at = 0; at + 4 <= edits.size(); at += 4)
    members.set(byte(at) * 256 + byte(at + 1), byte(at + 2), byte(at + 3));
  for (auto& map : world.maps) fit_grids(map.edit());
  sort_parts(world);
  return world;
}

}  // namespace skerry::fuzz
