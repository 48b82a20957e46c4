#include "shared/pack/world_coder.hpp"

#include <bit>
#include <climits>
#include <cstring>

#include "shared/base/text.hpp"
#include "shared/pack/plane_model.hpp"
#include "shared/pack/value_model.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/schema.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

constexpr int unlikely = -400;
constexpr int very_unlikely = -1500;
constexpr uint64_t max_packed_ids = uint64_t{1} << 32;

/// Each `code` takes the value to encode, or a blank one when decoding, and returns the value.
class WorldCoder {
 public:
  WorldCoder(BitCoder& coder, std::vector<PackPart>* parts) : coder_(coder), parts_(parts) {}

  World code_world(const World& world, bool library) {
    library_ = values_.flag(context_of("library"), library, 0, very_unlikely);
    // Every program decodes the library as it starts.
    if (library_) values_.hurry();
    return code(0, world);
  }

 private:
  bool code(uint32_t context, bool value) { return values_.flag(context, value); }
  int64_t code(uint32_t context, int64_t value) { return values_.integer(context, value); }
  double code(uint32_t context, double value) { return values_.number(context, value); }
  std::string code(uint32_t context, const std::string& value) { return values_.text(context, value); }
  Foreign code(uint32_t context, const Foreign& value) { return {code(context, value.json)}; }
  Choice code(uint32_t context, const Choice& value) { return {code(context, value.name)}; }
  FileName code(uint32_t context, const FileName& value) { return {code(context, value.path)}; }
  MapRef code(uint32_t context, const MapRef& value) { return {code(context, value.map)}; }
  Array code(uint32_t context, const Array& value) { return {code(context, value.items)}; }
  Record code(uint32_t context, const Record& value) { return {code(context, value.members)}; }
  Cell code(uint32_t context, Cell value) {
    return {static_cast<uint32_t>(values_.count(context, value.bits))};
  }
  int code(uint32_t context, int value) { return static_cast<int>(values_.integer(context, value)); }

  /// Recordings are compressed already, so no model is spent on them.
  SoundFile code(uint32_t context, const SoundFile& given) {
    const uint64_t size = values_.count(context, given ? given.bytes->size() : 0);
    if (size > limits::recording_bytes) coder_.fail("it holds a recording that is over the limit");
    if (!coder_.charge(static_cast<int64_t>(size))) return {};
    std::string bytes = given ? *given.bytes : std::string(size, 0);
    for (size_t i = 0; i < size && !coder_.failed(); ++i) {
      int byte = 0;
      for (int bit = 7; bit >= 0; --bit) byte = byte * 2 + coder_.code(bytes[i] >> bit & 1, 32768);
      bytes[i] = static_cast<char>(byte);
    }
    return {std::move(bytes)};
  }

  Color code(uint32_t context, Color value) {
    const auto channel = [&](uint8_t level) { return static_cast<uint8_t>(coder_.uniform(level, 256)); };
    return {channel(value.r), channel(value.g), channel(value.b),
            code(context, value.a == 255) ? uint8_t{255} : channel(value.a)};
  }

  template <class Enum>
    requires std::is_enum_v<Enum>
  Enum code(uint32_t context, Enum value) {
    return static_cast<Enum>(choice(context, static_cast<size_t>(value), names(schema::Of<Enum>{}).size()));
  }

  size_t choice(uint32_t context, size_t value, size_t count) {
    size_t index = 0;
    while (index + 1 < count && !values_.flag(with(context, static_cast<uint32_t>(index)), index == value))
      ++index;
    return index;
  }

  Id code(uint32_t context, Id id) {
    const uint64_t number = id.value - packed_id(0).value;
    if (values_.flag(context + 2, number < max_packed_ids, 0, unlikely)) {
      return packed_id(
          (next_id_ + static_cast<uint64_t>(code(context + 3, static_cast<int64_t>(number - next_id_)))) %
          max_packed_ids);
    }
    const std::optional<Id> named = Id::parse(code(context, id.text()));
    if (!named) coder_.fail("it holds a malformed id");
    return named.value_or(Id{});
  }

  Id define_id(Id id) {
    const bool next = values_.flag(context_of("next id"), id == packed_id(next_id_), 0, -very_unlikely);
    return next ? packed_id(next_id_++) : code(context_of("id"), id);
  }

  Value code(uint32_t context, const Value& value) {
    if (++depth_ > limits::nesting) coder_.fail("its fields nest too deeply");
    const size_t type = coder_.failed() ? 0 : choice(context, value.index(), std::variant_size_v<Value>);
    Value result = std::visit(
        [&](const auto& held) -> Value {
          return code(with(context, static_cast<uint32_t>(type) + 64), held);
        },
        type == value.index() ? value : blank_value(type));
    --depth_;
    return result;
  }

  template <class T>
  Shared<T> code(uint32_t context, const Shared<T>& value) {
    coder_.charge(sizeof(T));
    const int64_t before = coder_.bits();
    Shared<T> result = code(context, value ? *value : schema::defaults<T>());
    if constexpr (std::is_same_v<T, Map> || std::is_same_v<T, Tileset> || std::is_same_v<T, Song>) {
      const char* kind = std::is_same_v<T, Map> ? "map " : std::is_same_v<T, Song> ? "song " : "tileset ";
      const std::string name = result->name.empty() ? result->id.text() : result->name;
      if (parts_) parts_->push_back({kind + name, static_cast<double>(coder_.bits() - before) / 8});
    }
    return result;
  }

  template <class T>
  std::vector<T> code(uint32_t context, const std::vector<T>& items) {
    const uint64_t count = values_.count(context + 4, items.size());
    constexpr uint64_t most = std::is_same_v<T, Shared<Map>>     ? limits::maps
                              : std::is_same_v<T, Shared<Layer>> ? limits::layers
                                                                 : INT_MAX;
    if (count > most) coder_.fail(cat("it holds ", count, " of something that is limited to ", most));
    std::vector<T> result;
    if (!coder_.charge(static_cast<int64_t>(count * sizeof(T)))) return result;
    result.reserve(count);
    const T blank{};
    for (size_t i = 0; i < count && !coder_.failed(); ++i) {
      const T& given = i < items.size() ? items[i] : blank;
      if constexpr (std::is_same_v<T, Note>) {
        result.push_back(code_note(given, i > 0 ? result.back() : blank));
      } else {
        result.push_back(code(context, given));
      }
    }
    return result;
  }

  /// A record is a flag for each member, and the value of each that is not at its default.
  template <schema::Described T>
  T code(uint32_t context, const T& given) {
    T result{};
    if constexpr (std::is_same_v<T, Map>) map_ = &result;
    if constexpr (std::is_same_v<T, Layer>) layer_ = &result;
    if constexpr (std::is_same_v<T, Stamp>) coder_.fail("a pack cannot hold stamps");
    // What a record has held so far tells much about the rest: an entity's type about its fields, say.
    uint32_t so_far = 0;
    describe(schema::Of<T>{}, [&](std::string_view name, auto member, auto where) {
      if (coder_.failed() || (std::is_same_v<decltype(where), schema::ProjectOnly> && !library_)) return;
      auto& value = result.*member;
      const uint32_t own = with(schema::Tuple<T> || std::is_same_v<T, Field> ? context : record_context<T>(),
                                context_of(name));
      code_member<T>(own, name, so_far, given.*member, value);
      if constexpr (std::is_same_v<T, Field>) context = context_of(result.name);
    });
    if constexpr (std::is_same_v<T, Map>) map_ = nullptr;
    if constexpr (std::is_same_v<T, Layer>) layer_ = nullptr;
    return result;
  }

  /// Tells records apart by their list of members.
  template <class T>
  static uint32_t record_context() {
    static const uint32_t context = [] {
      uint32_t names = 0;
      describe(schema::Of<T>{},
               [&](std::string_view name, auto, auto) { names = with(names, context_of(name)); });
      return names;
    }();
    return context;
  }

  template <class Owner, class T>
  void code_member(uint32_t context, std::string_view name, uint32_t& so_far, const T& given, T& value) {
    if constexpr (std::is_same_v<T, Grid>) {
      if (name == "cells" && layer_ && layer_->kind == LayerKind::tiles) value = code_cells(given);
      if (name == "pinned" && layer_ && layer_->derivation.pinned_area != Rect{})
        value = code_grid(given, layer_->derivation.pinned_area, {1, 1});
    } else {
      if constexpr (std::is_same_v<T, Id>) {
        if (name == "id") return void(value = define_id(given));
      }
      if constexpr (std::is_same_v<Owner, Tile> && std::is_same_v<T, int>) {
        if (name == "id") return void(value = last_tile_ = step(context, given, last_tile_));
      }
      if constexpr (std::is_same_v<Owner, Entity> && std::is_same_v<T, Vec2>) {
        if (name == "position") return void(value = code_position(context, given));
      }
      const bool present = values_.flag(context + 5, !(given == value), so_far, unlikely);
      so_far = with(so_far, present);
      if (!present) return;
      if constexpr (std::is_same_v<T, bool>) {
        value = !value;
      } else {
        value = code(context, given);
      }
      if constexpr (std::is_same_v<Owner, Entity> && std::is_same_v<T, std::string>) {
        if (name == "type") so_far = context_of(value);
      }
    }
  }

  int step(uint32_t context, int value, int from, uint32_t hint = 0) {
    return static_cast<int>(static_cast<uint64_t>(values_.integer(context, int64_t{value} - from, hint)) +
                            from);
  }

  Note code_note(const Note& given, const Note& previous) {
    Note note;
    note.start = step(context_of("start"), given.start, previous.start, previous.track);
    note.track =
        step(context_of("track"), given.track, 0, with(previous.track, note.start == previous.start));
    const auto of_track = [&](std::string_view name) { return with(context_of(name), note.track); };
    note.key = step(of_track("key"), given.key, 60, previous.key);
    note.hold = step(of_track("hold"), given.hold, 0, note.start - previous.start);
    if (code(of_track("slide"), given.slide_cents != 0 || given.slide_ms != 0)) {
      note.slide_cents = code(of_track("cents"), given.slide_cents);
      note.slide_ms = code(of_track("ms"), given.slide_ms);
    }
    if (code(of_track("soft"), given.level != full_level))
      note.level = step(of_track("level"), given.level, 0, previous.level);
    return note;
  }

  bool require(const Status& status) {
    if (!status) coder_.fail(status.error().cause);
    return !coder_.failed();
  }

  /// Nearly every entity stands in the middle of a cell, which takes only the bits to name the cell.
  Vec2 code_position(uint32_t context, Vec2 given) {
    if (!require(validate_grid_size(map_->bounds, map_->cell_size))) return {};
    const Rect bounds = map_->bounds;
    const Point cell = cell_at(given, map_->cell_size);
    const bool centered = bounds.contains(cell) && center_of_cell(cell, map_->cell_size) == given;
    if (!values_.flag(context, centered, 0, -unlikely))
      return {code(context + 1, given.x), code(context + 2, given.y)};
    const Point local{static_cast<int>(coder_.uniform(cell.x - bounds.x, bounds.width)),
                      static_cast<int>(coder_.uniform(cell.y - bounds.y, bounds.height))};
    return center_of_cell(bounds.origin() + local, map_->cell_size);
  }

  bool mixes(Size size) const { return !library_ && size.area() <= PlaneModel::mixing_limit; }

  Grid code_cells(const Grid& given) {
    const Size cell_size = layer_cell_size(*map_, *layer_);
    if (!require(validate_grid_size(map_->bounds, map_->cell_size)) ||
        !require(validate_grid_size({0, 0, 1, 1}, cell_size)))
      return {};
    return code_grid(given, layer_bounds(*map_, *layer_), cell_size);
  }

  Grid code_grid(const Grid& given, Rect bounds, Size cell_size) {
    cells_ += bounds.area();
    if (!require(validate_grid_size(bounds, cell_size)) || !require(validate_cell_count(cells_))) return {};
    Grid grid = coder_.decoding() ? Grid(bounds) : given;
    if (values_.flag(context_of("blank"), !coder_.decoding() && given.used_bounds().empty(), 0, unlikely))
      return grid;
    const auto read = [&](int y, std::span<uint32_t> row) {
      given.read_row({bounds.x, bounds.y + y}, {reinterpret_cast<Cell*>(row.data()), row.size()});
    };
    const auto write = [&](int y, std::span<const uint32_t> row) {
      if (coder_.decoding())
        grid.write_row({bounds.x, bounds.y + y}, {reinterpret_cast<const Cell*>(row.data()), row.size()});
      if (y % Grid::chunk_side == Grid::chunk_side - 1) charge_band(grid, bounds.y + y);
    };
    cell_model_.code(bounds.size(), mixes(bounds.size()), read, write);
    return grid;
  }

  /// Charges for the chunks that end on row `y`. An encoder's grid may store chunks that a decoder's
  /// finds uniform, so it can only overestimate.
  void charge_band(const Grid& grid, int y) {
    constexpr int64_t chunk_bytes = sizeof(Cell) * Grid::chunk_side * Grid::chunk_side;
    for (int x = grid.bounds().x; x < grid.bounds().right(); x += Grid::chunk_side) {
      coder_.charge(grid.uniform({x, y, 1, 1}) ? 16 : chunk_bytes);
    }
  }

  Art code(uint32_t context, const Art& given) {
    Art art{.size = code(context, given.size)};
    if (!code(context, static_cast<bool>(given.image)) || !require(validate_image_size(art.size))) return art;
    const bool indexed = code(context + 1, given.image && given.image->indexed());
    if (!coder_.charge(art.size.area() * (indexed ? 1 : 4))) return art;
    Image image{art.size};
    if (indexed) {
      image.indices = code_pixels(index_model_, art.size, given.image ? given.image->indices : image.indices);
    } else {
      image.colors = code_pixels(color_model_, art.size, given.image ? given.image->colors : image.colors);
    }
    art.image = std::move(image);
    return art;
  }

  static uint32_t symbol_of(uint8_t index) { return index; }
  static uint32_t symbol_of(Color color) {
    return color.r | color.g << 8 | color.b << 16 | uint32_t{color.a} << 24;
  }
  static void set_from(uint8_t& index, uint32_t symbol) { index = static_cast<uint8_t>(symbol); }
  static void set_from(Color& color, uint32_t symbol) {
    color = {static_cast<uint8_t>(symbol), static_cast<uint8_t>(symbol >> 8),
             static_cast<uint8_t>(symbol >> 16), static_cast<uint8_t>(symbol >> 24)};
  }

  template <class Pixel>
  std::vector<Pixel> code_pixels(PlaneModel& model, Size size, const std::vector<Pixel>& given) {
    std::vector<Pixel> pixels(size.area());
    const auto read = [&](int y, std::span<uint32_t> row) {
      for (size_t x = 0; x < row.size(); ++x) row[x] = symbol_of(given[y * row.size() + x]);
    };
    const auto write = [&](int y, std::span<const uint32_t> row) {
      for (size_t x = 0; x < row.size(); ++x) set_from(pixels[y * row.size() + x], row[x]);
    };
    model.code(size, mixes(size), read, write);
    return pixels;
  }

  BitCoder& coder_;
  std::vector<PackPart>* parts_;
  ValueModel values_{coder_};
  PlaneModel cell_model_{coder_, PlaneModel::Symbols::cells};
  PlaneModel index_model_{coder_, PlaneModel::Symbols::indices};
  PlaneModel color_model_{coder_, PlaneModel::Symbols::colors};
  bool library_ = false;
  const Map* map_ = nullptr;  ///< The map and layer being coded, as far as they are known.
  const Layer* layer_ = nullptr;
  uint64_t next_id_ = 0;
  int last_tile_ = 0;
  int depth_ = 0;
  int64_t cells_ = 0;
};

}  // namespace

World code_world(BitCoder& coder, const World& world, bool library, std::vector<PackPart>* parts) {
  return WorldCoder(coder, parts).code_world(world, library);
}

}  // namespace skerry
