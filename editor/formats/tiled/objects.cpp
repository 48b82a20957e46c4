#include "editor/formats/tiled/objects.hpp"

#include <cmath>
#include <numbers>

#include "editor/formats/tiled/xml_shape.hpp"

namespace skerry::tiled {
namespace {

/// Kept for a tile object whose type is its tile's, and is not written.
constexpr const char* inherits_key = "skerry:inherits";

constexpr auto shape_keys =
    std::to_array<std::string_view>({"point", "ellipse", "polygon", "polyline", "capsule", "text"});

/// From the top left corner of a tile object to the point that Tiled's position names.
Vec2 to_anchor(const Entity& entity, const ObjectContext& context) {
  if (entity.tile.empty()) return {};
  const Vec2 anchor = context.anchors[entity.tile.slot()];
  const Vec2 arm{anchor.x * entity.size.x, anchor.y * entity.size.y};
  const double angle = entity.rotation * std::numbers::pi / 180;
  const auto exact = [&](double ratio) {
    return std::fmod(entity.rotation, 90) == 0 ? std::round(ratio) : ratio;
  };
  const double cosine = exact(std::cos(angle));
  const double sine = exact(std::sin(angle));
  return {arm.x * cosine - arm.y * sine, arm.x * sine + arm.y * cosine};
}

/// A tile object with no size has that of its tile.
Vec2 shown_size(const Entity& entity, const ObjectContext& context) {
  if (entity.tile.empty()) return entity.size;
  const Rect tile = tile_pixels(*context.tilesets[entity.tile.slot()], entity.tile.tile()).area;
  return {entity.size.x == 0 ? tile.width : entity.size.x, entity.size.y == 0 ? tile.height : entity.size.y};
}

std::string type_of_tile(Cell cell, const ObjectContext& context) {
  const Tile* tile = cell.empty() ? nullptr : find_tile(*context.tilesets[cell.slot()], cell.tile());
  if (!tile || tile->foreign.json.find("\"type\"") == std::string::npos) return "";
  return std::string(node_text(member(kept_in(tile->foreign), "type")));
}

void read_shape(Element& object, Entity& entity) {
  entity.shape = Shape::rectangle;
  if (object.flag("ellipse")) entity.shape = Shape::ellipse;
  if (object.flag("point")) entity.shape = Shape::point;
  for (const std::string_view key : point_lists) {
    if (!object.has(key)) continue;
    entity.shape = key == "polygon" ? Shape::polygon : Shape::path;
    for (Json& node : object.list(key)) {
      Element point(std::move(node), object.place());
      entity.points.push_back({point.number("x"), point.number("y")});
    }
  }
}

void write_shape(Json& node, const Entity& entity) {
  if (entity.shape != Shape::rectangle) {
    node.erase("capsule");
    node.erase("text");
  }
  if (entity.shape == Shape::point && entity.tile.empty()) node["point"] = true;
  if (entity.shape == Shape::ellipse) node["ellipse"] = true;
  if (entity.shape != Shape::polygon && entity.shape != Shape::path) return;
  Json& points = node[entity.shape == Shape::polygon ? "polygon" : "polyline"] = Json::array();
  for (const Vec2 point : entity.points)
    points.push_back({{"x", number_node(point.x)}, {"y", number_node(point.y)}});
}

/// The position that was kept, while the entity has not moved.
Vec2 tiled_position(const Entity& entity, const Json& kept, const ObjectContext& context) {
  const Vec2 arm = to_anchor(entity, context);
  if (member(kept, "x").is_number() && member(kept, "y").is_number()) {
    const Vec2 stated{kept["x"].get<double>(), kept["y"].get<double>()};
    if (stated - arm == entity.position) return stated;
  }
  return entity.position + arm;
}

const Json& name_of(const Json& property) { return member(property, "name"); }

}  // namespace

void ObjectContext::add_tileset(Shared<Tileset> tileset, int first_gid) {
  const Json kept = kept_in(tileset->foreign);
  std::string_view word = node_text(member(kept, "objectalignment"));
  if (word.empty() || word == "unspecified") word = "bottomleft";
  anchors.push_back({word.ends_with("left") ? 0 : (word.ends_with("right") ? 1 : 0.5),
                     word.starts_with("top") ? 0 : (word.starts_with("bottom") ? 1 : 0.5)});
  gids.firsts.push_back(first_gid);
  tilesets.push_back(std::move(tileset));
}

Entity read_object(Element& object, const ObjectContext& context) {
  Entity entity{.type = object.text("type"), .name = object.text("name")};
  if (std::string type = object.text("class"); !type.empty()) entity.type = std::move(type);
  read_shape(object, entity);
  const auto gid = static_cast<uint32_t>(object.integer("gid", 0, UINT32_MAX));
  entity.position = {object.number("x"), object.number("y")};
  entity.size = {object.number("width"), object.number("height")};
  entity.rotation = object.number("rotation");
  entity.visible = object.flag("visible", true);
  entity.fields = read_properties(object, context.ids);
  if (const Status placed = place_object(entity, gid, object.rest(), context); !placed)
    object.refuse(placed.error().cause);
  entity.foreign = keep(object.rest());
  return entity;
}

Status place_object(Entity& entity, uint32_t gid, Json& rest, const ObjectContext& context) {
  const std::optional<Cell> tile = context.gids.cell_of(gid);
  if (!tile) return failure(cat("no tileset has gid ", gid & Gids::max));
  entity.tile = *tile;
  entity.size = shown_size(entity, context);
  const Vec2 stated = entity.position;
  const Vec2 arm = to_anchor(entity, context);
  entity.position = stated - arm;
  // Rounding can keep the way back from ending where it began.
  if (entity.position + arm != stated) rest.update({{"x", stated.x}, {"y", stated.y}});
  if (entity.type.empty()) {
    entity.type = type_of_tile(entity.tile, context);
    if (!entity.type.empty()) rest[inherits_key] = true;
  }
  return Done{};
}

Json write_plain_object(const Entity& entity, int id, Syntax syntax, const ObjectContext& context) {
  PlainObject object{id, context.gids.gid_of(entity.tile), entity};
  object.entity.size = shown_size(entity, context);
  object.entity.position = entity.position + to_anchor(object.entity, context);
  return csv_node(syntax == Syntax::xml ? plain_xml(object) : plain_json(object));
}

Json write_object(const Entity& entity, Json kept, const ObjectContext& context) {
  const Entity box{.position = entity.position,
                   .size = shown_size(entity, context),
                   .rotation = entity.rotation,
                   .tile = entity.tile};
  const Vec2 position = tiled_position(box, kept, context);
  Json node = std::move(kept);
  const bool inherits = node.erase(inherits_key) > 0 && entity.type == type_of_tile(entity.tile, context);
  node["name"] = entity.name;
  node["type"] = inherits ? "" : entity.type;
  node["x"] = number_node(position.x);
  node["y"] = number_node(position.y);
  node["width"] = number_node(box.size.x);
  node["height"] = number_node(box.size.y);
  node["rotation"] = number_node(entity.rotation);
  node["visible"] = entity.visible;
  if (!entity.tile.empty()) node["gid"] = context.gids.gid_of(entity.tile);
  write_shape(node, entity);
  write_properties(node, entity.fields, context.ids);
  return node;
}

Json filled_from(const Json& base, Json instance) {
  if (instance.contains("class") && !instance.contains("type")) instance["type"] = "";
  const bool own_shape = std::any_of(shape_keys.begin(), shape_keys.end(),
                                     [&](std::string_view key) { return instance.contains(key); });
  for (const auto& [key, value] : base.items()) {
    if (!instance.contains(key) && key != "properties" && !(own_shape && among(shape_keys, key)))
      instance[key] = value;
  }
  if (!member(base, "properties").is_array()) return instance;
  Json properties = base["properties"];
  std::map<Json, size_t> inherited;
  for (size_t i = 0; i < properties.size(); ++i) inherited[name_of(properties[i])] = i;
  for (const Json& own : member(instance, "properties")) {
    const auto found = inherited.find(name_of(own));
    (found == inherited.end() ? properties.emplace_back() : properties[found->second]) = own;
  }
  instance["properties"] = std::move(properties);
  return instance;
}

std::optional<Json> instance_of(const Json& base, const Json& object) {
  const Json usual = filled_from(base, Json::object());
  const Json blank{{"name", ""},  {"type", ""},    {"width", 0},
                   {"height", 0}, {"rotation", 0}, {"visible", true}};
  Json instance = Json::object();
  for (const auto& [key, value] : object.items()) {
    if (key != "properties" && value != member(usual.contains(key) ? usual : blank, key))
      instance[key] = value;
  }
  // Tiled takes the two as one setting.
  if (instance.contains("width") || instance.contains("height"))
    instance.update({{"width", object["width"]}, {"height", object["height"]}});
  const Json& inherited = member(base, "properties");
  for (const Json& property : member(object, "properties")) {
    if (std::find(inherited.begin(), inherited.end(), property) == inherited.end())
      instance["properties"].push_back(property);
  }
  const bool blanks_text =
      member(instance, "name") == blank["name"] || member(instance, "type") == blank["type"];
  Json filled = blank;
  filled.update(filled_from(base, instance));
  return filled == object && !blanks_text ? std::optional(std::move(instance)) : std::nullopt;
}

}  // namespace skerry::tiled
