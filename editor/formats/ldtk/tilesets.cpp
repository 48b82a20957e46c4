#include <cmath>

#include "editor/formats/ldtk/project.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::ldtk {
namespace {

constexpr size_t most_values = 4096;

/// Enum tags and custom data become fields of their tiles.
void read_tile_data(Element& def, Tileset& tileset) {
  std::map<int, Fields> fields;
  for (Element& tag : take_elements(def, "enumTags", "tag")) {
    const std::string name = tag.text("enumValueId");
    for (const Json& id : tag.list("tileIds")) {
      if (id.is_number_unsigned() && id < tileset.tile_count) set_field(fields[id.get<int>()], name, true);
    }
  }
  for (Element& data : take_elements(def, "customData", "custom data")) {
    const int id = data.whole("tileId");
    if (id >= 0 && id < tileset.tile_count) set_field(fields[id], "data", data.text("data"));
  }
  for (auto& [id, own] : fields) tileset.tiles.push_back({.id = id, .fields = std::move(own)});
}

}  // namespace

void read_tileset(Project& project, Element& def) {
  const auto pixels = [&](std::string_view key, int least) {
    return static_cast<int>(def.integer(key, least, limits::image_side, least));
  };
  const int uid = def.whole("uid");
  const int side = pixels("tileGridSize", 1);
  Tileset tileset{.name = def.text("identifier"),
                  .tile_size = {side, side},
                  .sheet = {.size = {pixels("pxWid", 0), pixels("pxHei", 0)}},
                  .margin = pixels("padding", 0),
                  .spacing = pixels("spacing", 0)};
  tileset.id = derived_id("ldtk"_id, cat("tileset ", tileset.name), uid);
  // Unlike Tiled, LDtk counts a last column or row that is cut short.
  const Size stated = tileset.sheet.size;
  const auto count = [&](int extent) {
    return std::max(ceil_div(extent - 2 * tileset.margin, side + tileset.spacing), 1);
  };
  tileset.columns = count(stated.width);
  tileset.tile_count = tileset.columns * count(stated.height);
  if (const Status fits = validate(tileset); !fits) fail(fits.error());
  const std::string link = def.text("relPath");
  if (!link.empty()) {
    tileset.sheet = project.read_image(link, stated);
    if (tileset.sheet.size != stated && tileset.sheet.image)
      project.note(
          cat("the image of tileset \"", tileset.name, "\" has changed size since LDtk saved the project"));
  }
  read_tile_data(def, tileset);
  project.tilesets[uid] = {std::move(tileset),
                           std::string(node_text(member(def.take("cachedPixelData"), "opaqueTiles"))),
                           !link.empty()};
}

void add_value(Project& project, LayerDef& layer, int value, std::string name, Color color) {
  if (find_tile(layer.values, value)) return;
  if (layer.values.tiles.size() == most_values)
    fail(cat("layer \"", layer.name, "\""), cat("an IntGrid has at most ", most_values, " values"));
  const Size size = layer.values.tile_size;
  project.claim_pixels(size);
  Tile& tile = edit_tile(layer.values, value);
  tile.name = name.empty() ? cat("value ", value) : std::move(name);
  tile.art = {Image{size, {}, std::vector<Color>(size.area(), color)}, size};
}

void read_values(Project& project, Element& def, LayerDef& layer) {
  for (Element& entry : take_elements(def, "intGridValues", "value")) {
    const auto value =
        static_cast<int>(entry.integer("value", 1, Cell::max_tile - 1, std::ssize(layer.values.tiles) + 1));
    add_value(project, layer, value, entry.text("identifier"), entry.color("color").value_or(white));
    layer.values_by_group.emplace(entry.whole("groupUid"), value);
  }
}

void complete_tile(Project& project, Tileset& tileset, int id) {
  const auto [image, area] = tile_pixels(tileset, id);
  if (image || !tileset.sheet.image || intersect(area, Rect::at({}, tileset.sheet.size)).empty()) return;
  edit_tile(tileset, id).art = resampled(project, *tileset.sheet.image, {1.0 * area.x, 1.0 * area.y},
                                         {1.0 * area.width, 1.0 * area.height}, area.size());
}

std::optional<Cutout> take_tile(const Project& project, Element& owner, int tileset) {
  const auto found = project.tilesets.find(tileset);
  const int id = owner.whole("tileId", -1);
  if (found == project.tilesets.end() || id < 0) return std::nullopt;
  return Cutout{tileset, tile_pixels(found->second.tileset, id).area};
}

Art resampled(Project& project, const Image& image, Vec2 corner, Vec2 extent, Size size) {
  project.claim_pixels(size);
  Image result{size, {}, std::vector<Color>(size.area())};
  for (int y = 0; y < size.height; ++y) {
    for (int x = 0; x < size.width; ++x) {
      const Point from{static_cast<int>(std::floor(corner.x + (x + 0.5) * extent.x / size.width)),
                       static_cast<int>(std::floor(corner.y + (y + 0.5) * extent.y / size.height))};
      if (Rect::at({}, image.size).contains(from))
        result.colors[static_cast<size_t>(y) * size.width + x] =
            image.colors[static_cast<size_t>(from.y) * image.size.width + from.x];
    }
  }
  return {std::move(result), size};
}

}  // namespace skerry::ldtk
