#include "editor/formats/patterns/painted.hpp"
#include "editor/formats/tiled/bake.hpp"
#include "editor/formats/tiled/layer_cells.hpp"
#include "editor/formats/tiled/map_reader.hpp"
#include "editor/formats/tiled/marks.hpp"
#include "editor/formats/tiled/objects.hpp"
#include "editor/formats/tiled/regrid.hpp"
#include "editor/formats/tiled/templates.hpp"
#include "editor/formats/tiled/tilesets.hpp"
#include "runtime/render/render_order.hpp"

namespace skerry {
namespace tiled {
namespace {

/// The numbering that the map's file had, as far as it was kept and still rises.
Gids kept_gids(const Json& kept, size_t slots) {
  Gids gids;
  for (const Json& node : member(kept, first_gids_key)) {
    const int first = number_in(node, Gids::max - Cell::max_tile);
    if (gids.firsts.size() == slots || first <= (gids.firsts.empty() ? 0 : gids.firsts.back())) break;
    gids.firsts.push_back(first);
  }
  return gids;
}

/// A layer or an entity, with what its import kept.
struct Numbered {
  Id id;
  int number = 0;  ///< Its Tiled id.
  Json kept;       ///< Null if that is all.

  Numbered(Id own, const Foreign& foreign) : id(own) {
    const std::optional<int> only = only_id_in(foreign);
    if (!only) kept = kept_in(foreign);
    number = number_in(only ? Json(*only) : member(kept, "id"), max_tiled_id);
  }
  Json take_all() {
    kept["id"] = number;
    return std::move(kept);
  }
};

/// Gives each its Tiled id, and returns the next free one. A copy made in the editor has its original's id
/// in what was kept; the original is the one whose Skerry id was derived from that.
int assign_ids(std::vector<Numbered>& items, Id map, std::string_view role, const Json& kept_next) {
  int next = std::max(1, number_in(kept_next, max_tiled_id));
  std::unordered_map<int, Id> owners(items.size());
  for (const Numbered& item : items) {
    next = std::max(next, item.number + 1);
    const auto [owner, first] = owners.try_emplace(item.number, item.id);
    if (!first && item.id == derived_id(map, role, item.number)) owner->second = item.id;
  }
  for (Numbered& item : items) {
    const bool twin_in_file =
        item.kept.contains(twin_key) && node_text(item.kept[twin_key]) == item.id.text();
    if (item.kept.is_object()) item.kept.erase(twin_key);
    if (item.number == 0 || (owners[item.number] != item.id && !twin_in_file)) item.number = next++;
  }
  return next;
}

/// Writes a map that has only what Tiled can show: one grid, and no derived looks.
class MapWriter {
 public:
  MapWriter(const Baked& baked, Json kept, Size chunk, Destination& to)
      : baked_(baked), map_(baked.map), root_(std::move(kept)), to_(to) {
    format_ = {to.syntax, chunk, number_in(member(root_, "compressionlevel"), 22)};
    context_.ids.map = map_.id;
  }

  Json write() {
    write_tilesets();
    number_parts();
    root_["layers"] = layers_from(0, static_cast<int>(map_.layers.size()));
    root_.update({{"type", "map"},
                  {"version", format_version},
                  {"orientation", "orthogonal"},
                  {"tilewidth", map_.cell_size.width},
                  {"tileheight", map_.cell_size.height},
                  {"infinite", !format_.chunk.empty()}});
    Fields fields = map_.fields;
    const auto* order = field_as<std::string>(map_.fields, render_order_field);
    root_.emplace("renderorder", order ? *order : "right-down");
    std::erase_if(fields, [](const Field& field) { return field.name == render_order_field; });
    // An infinite map's stated size matters only while it has no chunks.
    if (!any_chunks_) root_.update({{"width", map_.bounds.width}, {"height", map_.bounds.height}});
    if (map_.background != Color{}) root_["backgroundcolor"] = argb_text(map_.background);
    write_properties(root_, fields, context_.ids);
    for (const char* key : {first_gids_key, links_key, templates_key, linked_key}) root_.erase(key);
    return std::move(root_);
  }

 private:
  /// A tileset keeps its first gid unless the tiles in use before it now reach past that.
  void write_tilesets() {
    old_gids_ = kept_gids(root_, baked_.slots.size());
    Json list = Json::array();
    int past_used = 1;
    int past_all = 1;
    for (size_t slot = 0; slot < baked_.slots.size(); ++slot) {
      const auto& [tileset, used_end] = baked_.slots[slot];
      const bool stays = slot < old_gids_.firsts.size() && old_gids_.firsts[slot] >= past_used;
      const int first = stays ? old_gids_.firsts[slot] : past_all;
      context_.add_tileset(tileset ? tileset : Tileset{}, first);
      Json entry = tileset ? write_tileset(*tileset, to_) : Json();
      sources_.emplace_back(node_text(member(entry, "source")));
      if (!tileset) continue;
      past_used = first + std::max(used_end, 1);
      past_all = std::max(past_used, first + tile_id_end(*tileset));
      if (past_all > Gids::max) fail("", "the tilesets need more gids than Tiled has");
      entry["firstgid"] = first;
      list.push_back(std::move(entry));
    }
    root_["tilesets"] = std::move(list);
  }

  void number_parts() {
    for (const auto& layer : map_.layers) layers_.emplace_back(layer->id, layer->foreign);
    for_each_entity(
        map_, [&](const Layer&, const Entity& entity) { objects_.emplace_back(entity.id, entity.foreign); });
    inherit_encodings();
    root_["nextlayerid"] = assign_ids(layers_, map_.id, "layer", member(root_, "nextlayerid"));
    root_["nextobjectid"] = assign_ids(objects_, map_.id, "object", member(root_, "nextobjectid"));
    for (const Numbered& object : objects_) context_.ids.number_of[object.id.value] = object.number;
  }

  /// A layer that was added to an imported map is stored as the others are.
  void inherit_encodings() {
    const auto model = std::find_if(layers_.begin(), layers_.end(),
                                    [](const Numbered& layer) { return layer.kept.contains("encoding"); });
    for (size_t i = 0; i < layers_.size() && model != layers_.end(); ++i) {
      if (!map_.layers[i]->foreign.json.empty() || map_.layers[i]->kind != LayerKind::tiles) continue;
      for (const char* key : {"encoding", "compression"}) {
        if (model->kept.contains(key)) layers_[i].kept[key] = model->kept[key];
      }
    }
  }

  Json layers_from(int first, int end) {
    Json list = Json::array();
    for (int index = first; index < end; index = subtree_end(map_, index)) {
      const Layer& layer = *map_.layers[index];
      Json node = layers_[index].take_all();
      write_style(node, layer);
      write_content(node, layer, index);
      list.push_back(std::move(node));
    }
    return list;
  }

  void write_style(Json& node, const Layer& layer) const {
    node.update({{"name", layer.name},
                 {"x", 0},
                 {"y", 0},
                 {"visible", layer.visible},
                 {"opacity", number_node(layer.opacity)}});
    if (layer.locked) node["locked"] = true;
    if (layer.tint != white) node["tintcolor"] = argb_text(layer.tint);
    if (layer.offset != Vec2{})
      node.update({{"offsetx", number_node(layer.offset.x)}, {"offsety", number_node(layer.offset.y)}});
    if (layer.parallax.x != 1) node["parallaxx"] = number_node(layer.parallax.x);
    if (layer.parallax.y != 1) node["parallaxy"] = number_node(layer.parallax.y);
    write_properties(node, layer.fields, context_.ids);
  }

  void write_content(Json& node, const Layer& layer, int index) {
    switch (layer.kind) {
      case LayerKind::tiles:
        node["type"] = "tilelayer";
        write_layer_cells(node, layer.cells, context_.gids, format_);
        any_chunks_ = any_chunks_ || !member(node, "chunks").empty();
        break;
      case LayerKind::entities:
        node.update({{"type", "objectgroup"}, {"objects", Json::array()}});
        node.emplace("draworder", "index");
        for (const auto& entity : layer.entities) node["objects"].push_back(object_node(*entity));
        break;
      case LayerKind::image:
        node.update({{"type", "imagelayer"}, {"image", ""}});
        to_.add_art(node, layer.picture, layer.name);
        if (layer.repeat_x) node["repeatx"] = true;
        if (layer.repeat_y) node["repeaty"] = true;
        break;
      case LayerKind::patterns:  // They have become tile layers by now.
      case LayerKind::group:
        node["type"] = "group";
        node["layers"] = layers_from(index + 1, subtree_end(map_, index));
        break;
    }
  }

  /// An object stays an instance of its template where it can, and otherwise stands alone.
  Json object_node(const Entity& entity) {
    Numbered& own = objects_[next_object_++];
    if (own.kept.is_null() && is_plain_object(entity))
      return write_plain_object(entity, own.number, to_.syntax, context_);
    Json object = write_object(entity, own.take_all(), context_);
    const std::string link(node_text(member(object, "template")));
    object.erase("template");
    const Instanced& shape = template_at(link);
    std::optional<Json> instance = shape.link.empty() ? std::nullopt : instance_of(shape.base, object);
    if (!instance) return object;
    (*instance)["template"] = shape.link;
    return std::move(*instance);
  }

  struct Instanced {
    Json base = Json::object();
    std::string link;  ///< Empty if the template cannot be written.
  };

  const Instanced& template_at(const std::string& link) {
    const auto [entry, added] = templates_.try_emplace(link);
    Instanced& result = entry->second;
    if (!added || !member(root_, templates_key).contains(link)) return result;
    const Json& base = root_[templates_key][link];
    if (!base.is_object()) return result = {.link = link};
    if (!member(base, "gid").is_number()) return result = {base, write_template({base, {}}, link, to_)};
    const Cell tile = old_gids_.cell_of(base["gid"].get<uint32_t>()).value_or(Cell{});
    if (tile.empty() || sources_[tile.slot()].empty()) return result;
    const Template shape{renumbered(base, 1 - old_gids_.firsts[tile.slot()]),
                         resolve(to_.folder, sources_[tile.slot()])};
    return result = {renumbered(shape.object, context_.gids.firsts[tile.slot()] - 1),
                     write_template(shape, link, to_)};
  }

  const Baked& baked_;
  const Map& map_;
  Json root_;
  Destination& to_;
  CellFormat format_;
  ObjectContext context_;
  Gids old_gids_;
  std::vector<std::string> sources_;  ///< The link to each slot's tileset file.
  std::vector<Numbered> layers_;
  std::vector<Numbered> objects_;
  size_t next_object_ = 0;
  std::map<std::string, Instanced> templates_;
  bool any_chunks_ = false;
};

Size chunk_size(const Json& kept) {
  if (member(kept, "infinite") != true) return {};
  const Json& stated = member(member(kept, "editorsettings"), "chunksize");
  const auto side = [&](const char* key) {
    const int cells = number_in(member(stated, key), 1024);
    return cells >= 4 ? cells : 16;
  };
  return {side("width"), side("height")};
}

const Map& chosen_map(const World& world, Id id, Output& output) {
  const Map* map = must(map_to_export(world, {.map = id}));
  if (world.maps.size() > 1) {
    output.note(cat("a Tiled file holds one map, so only \"", map->name, "\" of the world's ",
                    world.maps.size(), " maps was written"));
  }
  if (find_by_id(world.songs, map->song))
    output.note("Tiled has no place for songs, so the map only names its own");
  return *map;
}

}  // namespace

std::string map_text(const World& world, Id map, Output& output, Syntax syntax, InPlace* in_place) {
  const Id chosen = chosen_map(world, map, output).id;
  World painted = world;
  must(paint_pattern_layers(painted, chosen));
  Baked baked = bake(painted, *find_by_id(painted.maps, chosen));
  Json kept = kept_in(baked.map.foreign);
  const Size chunk = chunk_size(kept);
  mark(baked.map, world);
  to_one_grid(baked.map, chunk);
  Destination to(output, syntax, member(kept, links_key));
  to.in_place = in_place;
  return tree_text(MapWriter(baked, std::move(kept), chunk, to).write(), syntax, output);
}

}  // namespace tiled

Result<std::string> write_tmx(const World& world, const ExportOptions& options, Output& output) {
  return guarded(output.file().string(),
                 [&] { return tiled::map_text(world, options.map, output, tiled::Syntax::xml); });
}

Result<std::string> write_tmj(const World& world, const ExportOptions& options, Output& output) {
  return guarded(output.file().string(),
                 [&] { return tiled::map_text(world, options.map, output, tiled::Syntax::json); });
}

namespace {

int tile_count(const World& world, const Map& map, size_t slot) {
  const Tileset* tileset = find_tileset(world, map.tilesets[slot]);
  return tileset ? tile_id_end(*tileset) : 0;
}

tiled::Gids numbering_of(const World& world, const Map& map) {
  tiled::Gids gids = tiled::kept_gids(tiled::kept_in(map.foreign), map.tilesets.size());
  for (size_t slot = gids.firsts.size(); slot < map.tilesets.size(); ++slot)
    gids.firsts.push_back(slot == 0 ? 1 : gids.firsts.back() + std::max(tile_count(world, map, slot - 1), 1));
  return gids;
}

}  // namespace

std::vector<int> first_gids(const World& world, const Map& map) { return numbering_of(world, map).firsts; }

std::optional<TileRef> tile_of_gid(const World& world, const Map& map, int gid) {
  tiled::Gids gids = numbering_of(world, map);
  const Cell cell = gid > 0 && gid <= tiled::Gids::max ? gids.cell_of(gid).value_or(Cell{}) : Cell{};
  if (cell.empty()) return std::nullopt;
  // A tileset whose file is missing has an unknown number of tiles.
  if (const int count = tile_count(world, map, cell.slot()); count > 0 && cell.tile() >= count)
    return std::nullopt;
  return TileRef{map.tilesets[cell.slot()], cell.tile()};
}

}  // namespace skerry
