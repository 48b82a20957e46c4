#include <cmath>

#include "editor/formats/ldtk/project.hpp"
#include "shared/world/limits.hpp"

namespace skerry::ldtk {
namespace {

/// How the sprites of one entity type are made.
struct Outfit {
  Size size;
  Color color;
  bool round = false;
  std::string fit;  ///< LDtk's "tileRenderMode".
};

/// Stands for an entity that has no picture, or whose picture is missing.
Art colored_block(Project& project, const Outfit& outfit) {
  const auto [width, height] = outfit.size;
  project.claim_pixels(outfit.size);
  const auto inside = [&](int x, int y) {
    if (outfit.round)
      return std::hypot((2.0 * x + 1) / outfit.size.width - 1, (2.0 * y + 1) / outfit.size.height - 1) <= 1;
    return Rect::at({}, outfit.size).contains({x, y});
  };
  const Color fill = outfit.color;
  const Color rim{static_cast<uint8_t>(fill.r / 2), static_cast<uint8_t>(fill.g / 2),
                  static_cast<uint8_t>(fill.b / 2), 255};
  Image image{outfit.size};
  for (int y = 0; y < height; ++y) {
    for (int x = 0; x < width; ++x) {
      const bool deep = inside(x - 1, y) && inside(x + 1, y) && inside(x, y - 1) && inside(x, y + 1);
      image.colors.push_back(deep ? fill : inside(x, y) ? rim : Color{});
    }
  }
  return {std::move(image), outfit.size};
}

/// Empty if the tileset has no image.
Art cut_sprite(Project& project, const Outfit& outfit, const Cutout& cutout) {
  const auto found = project.tilesets.find(cutout.tileset);
  const Rect area = cutout.area;
  if (found == project.tilesets.end()) return {};
  found->second.shown = true;
  if (!found->second.tileset.sheet.image || area.empty()) return {};
  Size size = outfit.fit.starts_with("FullSize") ? area.size() : outfit.size;
  if (outfit.fit == "FitInside") {
    const double scale = std::min(1.0 * size.width / area.width, 1.0 * size.height / area.height);
    const auto scaled = [&](int side) { return std::max(static_cast<int>(std::lround(side * scale)), 1); };
    size = {scaled(area.width), scaled(area.height)};
  }
  return resampled(project, *found->second.tileset.sheet.image, {1.0 * area.x, 1.0 * area.y},
                   {1.0 * area.width, 1.0 * area.height}, size);
}

/// Returns the sprite's name, which is spelled as `type_sprite` looks for it.
std::string add_sprite(Project& project, std::string name, Art art) {
  std::replace(name.begin(), name.end(), '_', '-');
  // A sprite stands on the foot of a cell, and LDtk's fill the entity's box.
  const Point offset{0, (art.size.height - project.cell_size.height) / 2};
  std::vector<Tile>& tiles = project.sprites.tiles;
  tiles.push_back(
      {.id = static_cast<int>(tiles.size()), .name = name, .offset = offset, .art = std::move(art)});
  return name;
}

/// An enum field can show its value's icon in place of the entity's own picture.
void add_enum_sprites(Project& project, const Outfit& outfit, const std::string& type, Element& field) {
  const auto found = project.enums.find(enum_in(node_text(member(field.rest(), "__type"))));
  if (found == project.enums.end() || field.text("editorDisplayMode") != "EntityTile") return;
  for (const auto& [option, icon] : found->second) {
    if (Art art = icon ? cut_sprite(project, outfit, *icon) : Art{}; !art.empty())
      add_sprite(project, cat(type, "-", option), std::move(art));
  }
}

std::string unused_type_name(Project& project, const std::string& wanted) {
  const std::string name =
      unused_name(wanted, [&](const std::string& tried) { return find_entity_type(project.world(), tried); });
  if (name != wanted)
    project.note(cat("the entity \"", wanted, "\" is called \"", name, "\": Skerry has one of that name"));
  return name;
}

}  // namespace

void read_entity_type(Project& project, Element& def) {
  const auto side = [&](std::string_view key) {
    return static_cast<int>(def.integer(key, 1, limits::image_side, project.cell_size.width));
  };
  const std::string mode = def.text("renderMode");
  const Outfit outfit{{side("width"), side("height")},
                      def.color("color").value_or(white),
                      mode == "Ellipse",
                      def.text("tileRenderMode")};
  EntityDef entity{unused_type_name(project, def.text("identifier")), outfit.size,
                   outfit.round ? Shape::ellipse : Shape::rectangle};
  const bool resizable = def.flag("resizableX") || def.flag("resizableY");
  EntityType type{.name = entity.type,
                  .help = def.text("doc"),
                  .color = outfit.color,
                  .shape = resizable ? entity.shape : Shape::point,
                  .unique = def.whole("maxCount") == 1 && def.text("limitScope") != "PerLayer"};
  std::optional<Cutout> picture = take_cutout(def, "tileRect");
  if (!picture) picture = take_tile(project, def, def.whole("tilesetId", -1));
  if (mode != "Tile") picture.reset();
  if (picture) entity.stretched = static_cast<int>(project.sprites.tiles.size());
  if (picture || !def.flag("hollow")) {
    const Art art = picture ? cut_sprite(project, outfit, *picture) : Art{};
    type.sprite_sheet = project.sprites.id;
    type.sprite = add_sprite(project, type.name, art.empty() ? colored_block(project, outfit) : art);
    if (resizable && art.image && outfit.fit != "Stretch")
      project.note(cat("the picture of \"", type.name,
                       "\" is stretched over a resized entity, not fitted as ", outfit.fit));
  }
  for (Element& field : take_elements(def, "fieldDefs", "field")) {
    if (type.sprite_sheet) add_enum_sprites(project, outfit, type.name, field);
    type.fields.push_back(read_field_definition(project, field));
  }
  project.world().entity_types.emplace_back(std::move(type));
  project.entities[def.whole("uid")] = std::move(entity);
}

void read_entities(Project& project, Element& instance, Map& map, Layer& layer, std::set<Id>& taken) {
  for (Element& element : take_elements(instance, "entityInstances", "entity")) {
    const auto found = project.entities.find(element.whole("defUid", -1));
    const EntityDef def = found == project.entities.end()
                              ? EntityDef{element.text("__identifier"), map.cell_size}
                              : found->second;
    const std::vector<double> at = take_numbers(element, "px", 2);
    const std::vector<double> pivot =
        element.has("__pivot") ? take_numbers(element, "__pivot", 2) : std::vector{0.0, 0.0};
    const Size size{element.whole("width", def.size.width), element.whole("height", def.size.height)};
    Entity entity{.id = id_of_iid(element.text("iid")),
                  .type = def.type,
                  .shape = def.shape,
                  .position = {at[0] - pivot[0] * size.width, at[1] - pivot[1] * size.height},
                  .size = {1.0 * size.width, 1.0 * size.height},
                  .fields = read_fields(project, element, layer_cell_size(map, layer).width)};
    if (entity.id == id_of_iid("") || !taken.insert(entity.id).second)
      entity.id = derived_id(layer.id, "entity", std::ssize(layer.entities));
    if (def.stretched >= 0 && size != def.size) {
      if (const auto slot = claim_slot(map.tilesets, project.sprites.id))
        entity.tile = Cell::of(*slot, def.stretched);
    }
    layer.entities.emplace_back(std::move(entity));
  }
}

}  // namespace skerry::ldtk
