#include "editor/formats/tiled/map_reader.hpp"

#include <unordered_set>

#include "editor/formats/tiled/layer_cells.hpp"
#include "editor/formats/tiled/objects.hpp"
#include "editor/formats/tiled/templates.hpp"
#include "editor/formats/tiled/tilesets.hpp"
#include "runtime/render/render_order.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::tiled {
namespace {

/// Hands out the Skerry ids of a map's layers, or of its objects.
class IdSource {
 public:
  IdSource(Id map, std::string_view role) : map_(map), role_(role) {}

  /// Every id in the file must be seen before the first is taken.
  int see(const Json& node) { return see_number(number_in(member(node, "id"), max_tiled_id)); }
  int see_number(int number) {
    next = std::max(next, number + 1);
    return number;
  }

  Id id_of(int number) const { return derived_id(map_, role_, number); }

  Id take(Element& element) {
    auto number = static_cast<int>(element.integer("id", 0, max_tiled_id));
    const Id id = take_number(number, element.rest());
    element.rest()["id"] = number;
    return id;
  }
  /// Old files have no ids; what has none gets the next.
  Id take_number(int& number, Json& rest) {
    if (number == 0) number = next++;
    if (taken_.insert(number).second) return id_of(number);
    const Id id = id_of(-++twins_);
    rest[twin_key] = id.text();
    return id;
  }

  int next = 1;

 private:
  Id map_;
  std::string_view role_;
  std::unordered_set<int> taken_;
  int twins_ = 0;
};

class MapReader {
 public:
  MapReader(const Path& file, Id id, Import& import)
      : import_(import),
        folder_(folder_of(file)),
        root_(read_tree(file, "map", &plain_), ""),
        map_{.id = id, .name = file.stem().string()},
        layer_ids_(id, "layer"),
        object_ids_(id, "object") {
    context_.ids.map = id;
  }

  Map read() {
    read_grid();
    read_tilesets();
    Json layers = root_.list("layers");
    layer_ids_.next = std::max(1, root_.whole("nextlayerid"));
    object_ids_.next = std::max(1, root_.whole("nextobjectid"));
    survey(layers);
    if (!chunks_.empty()) map_.bounds = chunks_;
    must(validate_grid_size(map_.bounds, map_.cell_size));
    import_.claim_cells(std::max(tile_layers_ * map_.bounds.area(), stored_cells_));
    read_layers(std::move(layers), {});
    map_.background = root_.color("backgroundcolor").value_or(Color{});
    map_.fields = read_properties(root_, context_.ids);
    keep_rest();
    return std::move(map_);
  }

 private:
  void read_grid() {
    if (const std::string orientation = root_.text("orientation", "orthogonal"); orientation != "orthogonal")
      root_.refuse(cat("its orientation is ", orientation, ", and Skerry opens only orthogonal maps"));
    map_.cell_size = {root_.whole("tilewidth"), root_.whole("tileheight")};
    map_.bounds = {0, 0, root_.whole("width"), root_.whole("height")};
    infinite_ = root_.flag("infinite");
    if (!infinite_) return;
    root_.rest().update({{"infinite", true}, {"width", map_.bounds.width}, {"height", map_.bounds.height}});
    map_.bounds = {0, 0, std::clamp(map_.bounds.width, 1, limits::map_side),
                   std::clamp(map_.bounds.height, 1, limits::map_side)};
  }

  void add_slot(const Shared<Tileset>& tileset, int first_gid, const Path& file) {
    if (map_.tilesets.size() == Cell::max_slots)
      root_.refuse(cat("a map uses at most ", Cell::max_slots, " tilesets"));
    if (!map_.tilesets.empty() && first_gid <= context_.gids.firsts.back())
      root_.refuse(cat("tileset \"", tileset->name, "\" has firstgid ", first_gid, ", as another one has"));
    if (!file.empty()) {
      slot_of_file_.try_emplace(file, map_.tilesets.size());
      links_.insert(link_to(file, folder_));
    }
    add_link(tileset->sheet);
    for (const Tile& tile : tileset->tiles) add_link(tile.art);
    map_.tilesets.push_back(tileset->id);
    context_.add_tileset(tileset, first_gid);
  }

  void add_link(const Art& art) {
    if (!art.file.empty()) links_.insert(link_to(art.file, folder_));
  }

  void read_tilesets() {
    std::multimap<int, Element> entries;
    for (Json& node : root_.list("tilesets")) {
      Element entry(std::move(node), cat("tileset ", entries.size() + 1));
      const auto first_gid = static_cast<int>(entry.integer("firstgid", 1, Gids::max - Cell::max_tile, 1));
      entries.emplace(first_gid, std::move(entry));
    }
    for (auto& [first_gid, entry] : entries) {
      if (entry.has("source")) {
        const Path file = resolve(folder_, entry.text("source"));
        add_slot(import_.add_tileset_file(file), first_gid, file);
      } else {
        add_slot(import_.add_tileset(read_embedded_tileset(std::move(entry), folder_, import_.art())),
                 first_gid, {});
      }
    }
  }

  /// Learns ids and sizes, which must be known before the first layer is made.
  void survey(const Json& layers) {
    for (const Json& layer : layers) {
      if (++layer_count_ > limits::layers) root_.refuse(cat("a map has at most ", limits::layers, " layers"));
      layer_ids_.see(layer);
      for (const Json& object : member(layer, "objects")) {
        const PlainObject* plain = plain_at(object);
        if (const int number = plain ? object_ids_.see_number(plain->id) : object_ids_.see(object))
          context_.ids.entity_of[number] = object_ids_.id_of(number);
      }
      if (node_text(member(layer, "type")) == "group") survey(member(layer, "layers"));
      if (node_text(member(layer, "type")) != "tilelayer") continue;
      ++tile_layers_;
      for (const Rect area : stored_areas(layer, map_.bounds.size())) {
        stored_cells_ += area.area();
        if (infinite_) chunks_ = unite(chunks_, area);
      }
    }
  }

  void read_layers(Json layers, Id parent) {
    for (Json& node : layers) {
      Element element(std::move(node), "a layer");
      Layer layer{.name = element.text("name"), .parent = parent};
      element.call(cat("layer \"", layer.name, "\""));
      layer.id = layer_ids_.take(element);
      read_style(element, layer);
      read_content(element, layer);
      Json inner = element.list("layers");
      for (const char* key : {"x", "y", "width", "height", "data", "chunks"}) element.take(key);
      layer.foreign = keep(element.rest());
      const Layer& added = *map_.layers.emplace_back(std::move(layer));
      if (added.kind == LayerKind::group) read_layers(std::move(inner), added.id);
    }
  }

  void read_style(Element& element, Layer& layer) {
    layer.visible = element.flag("visible", true);
    layer.locked = element.flag("locked");
    layer.opacity = element.number("opacity", 1);
    // Tiled ignores a tint without its "#".
    if (node_text(member(element.rest(), "tintcolor")).starts_with('#'))
      layer.tint = *element.color("tintcolor");
    layer.offset = {element.number("offsetx"), element.number("offsety")};
    layer.parallax = {element.number("parallaxx", 1), element.number("parallaxy", 1)};
    layer.fields = read_properties(element, context_.ids);
    if (const std::string_view mode = node_text(member(element.rest(), "mode"));
        !mode.empty() && mode != "normal")
      note(cat(element.place(), " keeps its blend mode, ", mode, ", but is drawn without it"));
  }

  void read_content(Element& element, Layer& layer) {
    const std::string type = element.text("type");
    if (type == "tilelayer") {
      layer.cells = Grid(map_.bounds);
      read_layer_cells(element, context_.gids, layer.cells);
    } else if (type == "objectgroup") {
      layer.kind = LayerKind::entities;
      // Skerry draws by index, which is what a layer that has kept nothing is written with.
      if (const std::string order = element.text("draworder", "topdown"); order != "index")
        element.rest()["draworder"] = order;
      for (Json& node : element.list("objects"))
        layer.entities.emplace_back(read_entity(std::move(node), element));
    } else if (type == "imagelayer") {
      layer.kind = LayerKind::image;
      layer.picture = take_art(element, folder_, import_.art());
      layer.repeat_x = element.flag("repeatx");
      layer.repeat_y = element.flag("repeaty");
      // Before there were offsets, an image layer had a position in pixels.
      if (layer.offset == Vec2{}) layer.offset = {element.number("x"), element.number("y")};
      add_link(layer.picture);
    } else if (type == "group") {
      layer.kind = LayerKind::group;
    } else {
      element.refuse(cat("\"", type, "\" is not a type of layer"));
    }
  }

  PlainObject* plain_at(const Json& node) {
    return node.is_number_integer() && ~node.get<size_t>() < plain_.size() ? &plain_[~node.get<size_t>()]
                                                                           : nullptr;
  }

  Entity read_plain(PlainObject& object, const Element& layer) {
    Json rest;
    Entity entity = std::move(object.entity);
    entity.id = object_ids_.take_number(object.id, rest);
    if (const Status placed = place_object(entity, object.gid, rest, context_); !placed)
      fail(layer.inside(cat("object ", object.id)), placed.error().cause);
    if (!rest.is_null()) rest["id"] = object.id;
    entity.foreign = rest.is_null() ? keep_id(object.id) : keep(rest);
    return entity;
  }

  Entity read_entity(Json node, const Element& layer) {
    if (PlainObject* plain = plain_at(node)) return read_plain(*plain, layer);
    Element object(std::move(node), layer.inside("an object"));
    const Id id = object_ids_.take(object);
    object.call(layer.inside(cat("object ", object.rest()["id"].get<int>())));
    if (const std::string link = object.text("template"); !link.empty()) {
      object.rest()["template"] = link;
      if (const Json& base = template_at(link); !base.is_null()) {
        claim_inherited(link, base);
        object.rest() = filled_from(base, std::move(object.rest()));
      }
    }
    Entity entity = read_object(object, context_);
    entity.id = id;
    return entity;
  }

  /// Each instance holds a copy of its template, so two small files could otherwise fill the memory.
  void claim_inherited(const std::string& link, const Json& base) {
    constexpr size_t max_bytes = size_t{128} << 20;
    size_t& bytes = template_bytes_[link];
    if (bytes == 0) bytes = json_text(base).size();
    inherited_bytes_ += bytes;
    if (inherited_bytes_ > max_bytes)
      root_.refuse(cat("its objects take more than ", max_bytes >> 20, " MiB from their templates"));
  }

  /// The template's object, with its gid in this map's numbering. Null if the file is missing.
  const Json& template_at(const std::string& link) {
    if (templates_.contains(link)) return templates_[link];
    const Path file = resolve(folder_, link);
    if (is_missing(file)) {
      note(cat("the template ", file.string(), " is missing, so its objects have only their own settings"));
      return templates_[link];
    }
    Template shape = read_template(file);
    if (shape.tileset.empty()) return templates_[link] = std::move(shape.object);
    if (!slot_of_file_.contains(shape.tileset)) {
      // Only the template names it. It goes last; after a tileset of unknown size, past any gid of that.
      const std::vector<int>& firsts = context_.gids.firsts;
      const int count = firsts.empty() ? 0 : tile_id_end(*context_.tilesets.back());
      add_slot(import_.add_tileset_file(shape.tileset),
               firsts.empty() ? 1 : firsts.back() + (count > 0 ? count : Cell::max_tile + 1), shape.tileset);
    }
    const int first_gid = context_.gids.firsts[slot_of_file_[shape.tileset]];
    return templates_[link] = renumbered(std::move(shape.object), first_gid - 1);
  }

  void note(std::string_view text) { import_.note(cat("map \"", map_.name, "\": ", text)); }

  void keep_rest() {
    Json& rest = root_.rest();
    if (const std::string order = root_.text("renderorder", "right-down"); order != "right-down")
      set_field(map_.fields, render_order_field, order);
    if (const int level = root_.whole("compressionlevel", -1); level != -1) rest["compressionlevel"] = level;
    rest["nextlayerid"] = layer_ids_.next;
    rest["nextobjectid"] = object_ids_.next;
    rest[first_gids_key] = context_.gids.firsts;
    rest[links_key] = links_;
    if (!templates_.empty()) rest[templates_key] = std::move(templates_);
    map_.foreign = keep(rest);
  }

  Import& import_;
  Path folder_;
  PlainObjects plain_;
  Element root_;
  Map map_;
  ObjectContext context_;
  IdSource layer_ids_;
  IdSource object_ids_;
  std::map<Path, size_t> slot_of_file_;
  std::set<std::string> links_;
  Json templates_ = Json::object();
  std::map<std::string, size_t> template_bytes_;
  size_t inherited_bytes_ = 0;
  bool infinite_ = false;
  Rect chunks_;
  int layer_count_ = 0;
  int tile_layers_ = 0;
  int64_t stored_cells_ = 0;
};

}  // namespace

Map read_map(const Path& file, Id id, Import& import) { return MapReader(file, id, import).read(); }

}  // namespace skerry::tiled
