#include "tests/support/random_world.hpp"

#include <algorithm>

#include "resources/builtin.hpp"
#include "shared/world/island.hpp"

namespace skerry::test {
namespace {

/// Each maker draws its numbers inside braces or in statements, where their order is the same everywhere.
class Maker {
 public:
  explicit Maker(uint64_t seed) : random_(seed) {}

  World world() {
    World world{.title = text(), .library = &builtin_library()};
    if (coin()) world.frame = size(16, 640);
    if (coin()) world.tile_size = number(1, 64);
    world.color_sets = shared(2, &Maker::color_set);
    for (const auto& set : world.color_sets) color_sets_.push_back(set->id);
    world.tile_kinds = shared(2, &Maker::tile_kind);
    for (const auto& kind : world.tile_kinds) kinds_.push_back(kind->name);
    world.tilesets = shared(2, &Maker::tileset);
    for (const auto& tileset : world.tilesets) tilesets_.push_back(tileset->id);
    world.songs = shared(2, &Maker::song);
    for (const auto& song : world.songs) songs_.push_back(song->id);
    world.effects = shared(2, &Maker::song);
    world.entity_types = shared(2, &Maker::entity_type);
    for (const auto& type : world.entity_types) types_.push_back(type->name);
    world.stamps = shared(2, &Maker::stamp);
    world.foreign = foreign();
    world.maps = shared(2, &Maker::map);
    world.maps.emplace_back(map());
    sort_parts(world);
    return world;
  }

 private:
  bool coin() { return random_.chance(1, 2); }
  bool rarely() { return random_.chance(1, 5); }
  int number(int low, int high) { return random_.between(low, high); }
  Point point(int reach) { return {number(-reach, reach), number(-reach, reach)}; }
  Size size(int low, int high) { return {number(low, high), number(low, high)}; }
  double fraction() { return coin() ? number(-300, 300) : number(-30000, 30000) / 70.0; }
  Vec2 vec2() { return {fraction(), fraction()}; }
  Id id() { return fresh_id(random_); }
  Color color() {
    const int alpha = coin() ? 255 : number(0, 255);
    return rgb(number(0, 0xFFFFFF), alpha);
  }
  int tile_id() { return number(0, 11); }
  Shape shape() { return static_cast<Shape>(number(0, 4)); }

  template <class T>
  std::vector<T> some(int most, T (Maker::*make)()) {
    std::vector<T> items;
    for (int left = number(0, most); left > 0; --left) items.push_back((this->*make)());
    return items;
  }
  template <class T>
  std::vector<Shared<T>> shared(int most, T (Maker::*make)()) {
    const std::vector<T> items = some(most, make);
    return {items.begin(), items.end()};
  }

  std::string text() {
    static constexpr std::array pieces{
        "cove",  "Île à l'été", "back\\slash", "\"quoted\"", "two\nlines", "\ttab",      "島 🦄", "../up",
        "<a&b>", " ",           "CON",         "%s {0}",     "\r\n",       "\n<<<<<<< ", "\x7F",  "0: 1*3"};
    std::string out;
    for (int left = number(0, 2); left > 0; --left) out += random_.pick(pieces);
    return out;
  }
  std::string unique_name() { return text() + std::to_string(++counter_); }

  Foreign foreign() {
    return {rarely() ? R"({"tiled":{"a":[1,-2.5,null,{}],"b\n":"é\\","c":18446744073709551615}})" : ""};
  }

  EntityRef reference() { return references_.empty() || rarely() ? EntityRef{} : random_.pick(references_); }

  Value value() {
    const int type = number(0, depth_ < 2 ? 11 : 9);
    switch (type) {
      case 0: return coin();
      case 1: return coin() ? int64_t{number(-9, 9)} : static_cast<int64_t>(random_.next());
      case 2: return rarely() ? 1e300 * fraction() : fraction();
      case 3: return text();
      case 4: return color();
      case 5: return Choice{text()};
      case 6: return point(50);
      case 7: return reference();
      case 8: return MapRef{reference().map};
      case 9: return FileName{text()};
      default: break;
    }
    ++depth_;
    Fields inner = fields();
    --depth_;
    if (type == 11) return Record{inner};
    for (Field& item : inner) item.name.clear();
    return Array{inner};
  }
  Field field() { return {unique_name(), value(), rarely() ? text() : ""}; }
  Fields fields() { return some(3, &Maker::field); }

  Art art(Size extent) {
    if (rarely()) return {.size = coin() ? extent : Size{}};
    Image image{extent};
    const bool indexed = coin();
    const int highest = rarely() ? 255 : 61;
    for (int i = 0; i < extent.area(); ++i) {
      if (indexed) image.indices.push_back(number(0, highest));
      if (!indexed) image.colors.push_back(color());
    }
    return {.image = image, .size = extent, .key = rarely() ? std::optional(rgb(0xFF00FF)) : std::nullopt};
  }

  ColorSet color_set() { return {id(), text(), some(70, &Maker::color)}; }
  Id any_color_set() { return random_.pick(color_sets_); }
  Id any_tileset() { return random_.pick(tilesets_); }

  TileKind tile_kind() {
    return {unique_name(), coin(), coin(), coin(), coin(), coin(), color(), {any_tileset(), tile_id()}};
  }

  AnimationFrame frame() { return {tile_id(), number(0, 900)}; }
  Variant variant() { return {tile_id(), number(1, 9)}; }

  Tile tile(int index, bool own_art) {
    Tile tile{index,
              text(),
              random_.pick(kinds_),
              rarely(),
              rarely(),
              rarely() ? number(1, 9) : 0,
              rarely(),
              number(-1, index - 1),
              point(1)};
    if (rarely()) tile.joins = {tile_id(), tile_id(), tile_id(), tile_id()};
    tile.frames = some(2, &Maker::frame);
    tile.variants = some(2, &Maker::variant);
    tile.color_sets = some(2, &Maker::any_color_set);
    if (own_art) tile.art = art(size(2, 9));
    if (own_art && rarely()) tile.region = {1, 0, 1, 2};
    tile.fields = fields();
    tile.foreign = foreign();
    return tile;
  }

  Tileset tileset() {
    Tileset set{.id = id(), .name = text(), .tile_size = size(2, 6), .color_set = any_color_set()};
    const bool sheet = coin();
    if (sheet) {
      set.columns = 4;
      set.tile_count = 12;
      set.margin = number(0, 1);
      set.spacing = number(0, 1);
      set.sheet = art({4 * set.tile_size.width + 5, 3 * set.tile_size.height + 4});
    }
    set.offset = point(1);
    for (int index = number(0, 2); index < 12; index += number(1, 5))
      set.tiles.push_back(tile(index, !sheet));
    set.fields = fields();
    set.foreign = foreign();
    return set;
  }

  Track track() {
    return {text(),          static_cast<Wave>(number(0, 7)),
            number(0, 99),   number(0, 99),
            number(0, 999),  number(0, 1000),
            number(0, 1000), rarely() ? number(0, 99) : 0,
            number(1, 3)};
  }

  Song song() {
    Song song{id(), text(), number(0, 4000), number(30, 240), coin(), some(3, &Maker::track)};
    const int last_track = static_cast<int>(song.tracks.size()) - 1;
    for (int start = number(0, 50); last_track >= 0 && start < song.length; start += number(0, 600)) {
      song.notes.push_back({start, number(0, 500), number(0, 127), number(0, last_track),
                            rarely() ? number(-1200, 1200) : 0, rarely() ? number(0, 300) : 0,
                            coin() ? full_level : number(1, 127)});
    }
    if (coin()) song.loop_start = song.length / 2;
    song.meter = number(3, 4);
    return song;
  }

  FieldDefinition definition() { return {unique_name(), value(), rarely(), some(2, &Maker::text)}; }
  EntityType entity_type() {
    return {unique_name(), text(),  color(), any_tileset(),
            text(),        shape(), coin(),  some(3, &Maker::definition)};
  }

  Cell cell(size_t slots) {
    if (slots == 0 || rarely()) return {};
    const int slot = number(0, static_cast<int>(slots) - 1);
    const int tile = random_.chance(1, 200) ? Cell::max_tile : tile_id();
    const int flips = rarely() ? number(0, 7) : 0;
    return Cell::of(slot, tile, flips, rarely() ? number(0, 7) : 0);
  }

  Grid grid(Rect bounds, size_t slots) {
    Grid cells(bounds, cell(slots));
    for (int left = number(0, 40); left > 0; --left) {
      const Point at = bounds.origin() + Point{random_.below(bounds.width), random_.below(bounds.height)};
      const Rect area = Rect::at(at, size(1, coin() ? 1 : 12));
      cells.fill(area, cell(slots));
    }
    return cells;
  }

  std::vector<Id> slots() {
    std::vector<Id> ids = tilesets_;
    random_.shuffle(ids);
    ids.resize(rarely() ? 0 : number(1, static_cast<int>(ids.size())));
    return ids;
  }

  Stamp stamp() {
    Stamp stamp{text(), number(0, 9), size(1, 5), slots()};
    stamp.cells = grid(Rect::at({}, stamp.size), stamp.tilesets.size());
    return stamp;
  }

  Entity entity(const Map& map) {
    Entity made{id(),
                random_.pick(types_),
                text(),
                shape(),
                vec2(),
                coin() ? vec2() : Vec2{},
                rarely() ? fraction() : 0,
                some(3, &Maker::vec2),
                coin() ? cell(map.tilesets.size()) : Cell{},
                !rarely(),
                fields(),
                {},
                foreign()};
    references_.push_back({map.id, made.id});
    return made;
  }

  void add_content(const Map& map, Layer& layer) {
    if (layer.kind == LayerKind::tiles) {
      if (rarely()) layer.cell_size = size(8, 32);
      if (rarely()) layer.tile_kind = random_.pick(kinds_);
      layer.cells = grid(layer_bounds(map, layer), map.tilesets.size());
      if (rarely()) layer.kept = grid(layer_bounds(map, layer), 1);
    } else if (layer.kind == LayerKind::entities) {
      for (int left = number(0, 5); left > 0; --left) layer.entities.emplace_back(entity(map));
    } else if (layer.kind == LayerKind::image) {
      layer.picture = art(size(1, 12));
      layer.repeat_x = coin();
      layer.repeat_y = coin();
    }
  }

  Layer layer(const Map& map, Id parent) {
    const auto kind = coin() ? static_cast<LayerKind>(number(0, 1)) : static_cast<LayerKind>(number(0, 3));
    Layer layer{id(), text(), kind, parent, !rarely(), rarely(), rarely()};
    if (coin()) {
      layer.opacity = number(0, 7) / 7.0;
      layer.tint = color();
      layer.offset = vec2();
      layer.parallax = vec2();
    }
    layer.fields = fields();
    layer.foreign = foreign();
    add_content(map, layer);
    return layer;
  }

  Setting setting() { return {unique_name(), number(-5, 500)}; }
  Replay replay() { return {text(), coin() ? "-*1 R*48 RA*5" : ""}; }

  Map map() {
    Map map{.id = id(), .name = text(), .order = number(-2, 2), .place = point(5000)};
    references_.push_back({map.id});
    if (rarely()) map.rules = "survival";
    const Point origin = coin() ? point(100) : Point{};
    map.bounds = Rect::at(origin, size(1, 45));
    if (coin()) map.cell_size = size(4, 24);
    if (coin()) map.background = color();
    map.song = random_.pick(songs_);
    if (rarely()) map.color_set = any_color_set();
    map.tilesets = slots();
    map.fields = fields();
    if (rarely()) map.recipe = {text(), static_cast<int64_t>(random_.next()), some(3, &Maker::setting)};
    map.replays = some(2, &Maker::replay);
    map.foreign = foreign();
    std::vector<Id> groups{Id{}};
    for (int left = number(0, 5); left > 0; --left) {
      if (groups.size() > 1 && rarely()) groups.pop_back();
      const Layer& added = *map.layers.emplace_back(layer(map, groups.back()));
      if (added.kind == LayerKind::group) groups.push_back(added.id);
    }
    return map;
  }

  Random random_;
  int counter_ = 0;
  int depth_ = 0;
  std::vector<Id> color_sets_{"day"_id};
  std::vector<Id> tilesets_{island::tileset};
  std::vector<Id> songs_{Id{}, island::play_song};
  std::vector<std::string> kinds_{"", "water", "sand"};
  std::vector<std::string> types_{"", "hero", "bone", "chest"};
  std::vector<EntityRef> references_;
};

}  // namespace

World random_world(uint64_t seed) { return Maker(seed).world(); }

}  // namespace skerry::test
