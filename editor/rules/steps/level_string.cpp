#include "editor/rules/steps/level_string.hpp"

#include "editor/rules/place_names.hpp"
#include "runtime/rules/steps/steps.hpp"
#include "shared/base/text.hpp"

namespace skerry::steps {
namespace {

constexpr std::string_view ground_letters = "-ABCDEFGHIJKLMNOPQRSTUVWXYZ";
constexpr std::string_view suffixes = "xyz";
constexpr size_t classic_cells = classic_size.area();

std::vector<Symbol> parse_runs(std::string_view text) {
  std::vector<Symbol> symbols;
  for (size_t at = 0; at < text.size() && symbols.size() < classic_cells;) {
    const size_t letter = ground_letters.find(text[at++]);
    if (letter == std::string_view::npos) continue;
    Symbol symbol{static_cast<Ground>(letter)};
    if (const size_t suffix = at < text.size() ? suffixes.find(text[at]) : std::string_view::npos;
        suffix != std::string_view::npos) {
      symbol.variant = letter == 0 ? 0 : suffix + 1;
      ++at;
    }
    const std::string_view digits = text.substr(at, text.find_first_not_of("0123456789", at) - at);
    const size_t count = digits.empty() ? 1 : parse_integer<size_t>(digits).value_or(classic_cells);
    symbols.insert(symbols.end(), std::min(count, classic_cells), symbol);
    at += digits.size();
  }
  symbols.resize(classic_cells);
  return symbols;
}

std::string runs_text(const std::vector<Symbol>& symbols) {
  std::string text;
  for (auto run = symbols.begin(), end = run; run != symbols.end(); run = end) {
    end = std::find_if(run, symbols.end(), [&](Symbol other) { return other != *run; });
    if (end == symbols.end() && *run == Symbol{} && end - run > 1) break;
    text += ground_letters[static_cast<size_t>(run->ground)];
    if (run->variant) text += suffixes[run->variant - 1];
    if (end - run > 1) append(text, end - run);
  }
  return text;
}

/// The value of "level" in a URL's query, still escaped.
std::optional<std::string_view> level_in_url(std::string_view text) {
  text = trimmed(without_byte_order_mark(text));
  text = text.substr(0, text.find('#'));
  const size_t query = text.find('?');
  if (query == std::string_view::npos || text.find_first_of("\n\"") < query) return std::nullopt;
  constexpr std::string_view key = "level=";
  for (const std::string_view pair : split(text.substr(query + 1), "&")) {
    if (pair.starts_with(key)) return pair.substr(key.size());
  }
  return std::nullopt;
}

/// Also joins the lines of a URL that a mail program wrapped.
std::string unescaped(std::string_view text) {
  std::string plain;
  for (size_t at = 0; at < text.size(); ++at) {
    const auto byte = text[at] == '%' && at + 2 < text.size()
                          ? parse_integer<uint8_t>(text.substr(at + 1, 2), 16)
                          : std::nullopt;
    if (byte) {
      plain += static_cast<char>(*byte);
      at += 2;
    } else if (text[at] != '\n' && text[at] != '\r') {
      plain += text[at];
    }
  }
  return plain;
}

/// Refuses a layer whose tiles are not simply those that it stores in the map's cells.
Status refuse_indirect(const Map& map, const Layer& layer, Point cell) {
  if (layer.kind == LayerKind::patterns)
    return refusal_at(map, cell,
                      cat("a rule of the layer \"", layer.name,
                          "\" decides it, and a .steps file holds only painted tiles"));
  if (layer_cell_size(map, layer) != map.cell_size || layer_style(map, layer).offset != Vec2{})
    return refusal_at(map, cell, cat("the layer \"", layer.name, "\" is off the map's grid"));
  return Done{};
}

/// The one symbol that all the layers put on a cell.
Result<Symbol> only_symbol(const World& world, const Map& map, const Meanings& meanings, Point cell) {
  if (const Meanings::Source played = meanings.at(map, cell); played.kind) {
    if (const Status direct = refuse_indirect(map, *map.layers[played.layer], cell); !direct)
      return direct.error();
  }
  Symbol found;
  for (const auto& layer : map.layers) {
    const Cell tile = layer->cells.get(cell);
    if (tile.empty()) continue;
    if (const Status direct = refuse_indirect(map, *layer, cell); !direct) return direct.error();
    const TileKind* kind = find_tile_kind(world, layer->tile_kind);
    const std::optional<Symbol> symbol = symbol_of(map, tile, kind ? kind : meanings.of(tile));
    if (!symbol) return refusal_at(map, cell, "a .steps file holds only the tiles of the Steps tileset");
    if (found.ground != Ground::floor)
      return refusal_at(map, cell, "two layers have a tile here, and a .steps file holds one a cell");
    if (symbol->ground != Ground::floor) found = *symbol;
  }
  return found;
}

Status refuse_things(const Map& map) {
  for (const auto& layer : map.layers) {
    if (layer->entities.empty()) continue;
    const Entity& entity = *layer->entities.front();
    return refusal_at(map, cell_of(map, layer_style(map, *layer).offset, entity),
                      cat("a .steps file cannot hold the thing \"", entity.type, "\""));
  }
  return Done{};
}

}  // namespace

Map map_from_string(std::string_view text, Id id) {
  Map map{.id = id,
          .rules = std::string(rules_name),
          .bounds = Rect::at({}, classic_size),
          .cell_size = {art_side, art_side},
          .tilesets = {tileset_id}};
  Layer layer = make_layer(map, derived_id(id, "board"), "Board", LayerKind::tiles);
  int index = 0;
  for (const Symbol symbol : parse_runs(text)) {
    layer.cells.set({index % classic_size.width, index / classic_size.width}, tile_of(symbol));
    ++index;
  }
  map.layers.emplace_back(std::move(layer));
  return map;
}

World world_of(Map map, const World* library) {
  World world{.library = library};
  append_map(world, std::move(map));
  return world;
}

bool is_level_url(std::string_view text) { return level_in_url(text).has_value(); }

Result<World> read_level(std::string_view bytes, std::string_view title, const World* library) {
  if (bytes.find('\0') != std::string_view::npos)
    return failure("it is not a level string, which is plain text");
  const std::optional<std::string_view> in_url = level_in_url(bytes);
  if (in_url && in_url->empty()) return failure("there is nothing after \"level=\"");
  Map map = map_from_string(in_url ? unescaped(*in_url) : bytes, derived_id(tileset_id, title));
  map.name = title.empty() ? "Level" : title;
  return world_of(std::move(map), library);
}

Result<std::string> write_level(const World& world, std::span<const Map* const> maps) {
  const Map& map = *maps.front();
  if (const Status bare = refuse_things(map); !bare) return bare.error();
  const Meanings meanings(world, map);
  // Rock plays as the edge does, so it can pad a small map and be cut from a large one.
  std::vector<Symbol> symbols(classic_cells, {Ground::rock});
  for (int y = 0; y < map.bounds.height; ++y) {
    for (int x = 0; x < map.bounds.width; ++x) {
      const Point cell = map.bounds.origin() + Point{x, y};
      const Result<Symbol> symbol = only_symbol(world, map, meanings, cell);
      if (!symbol) return symbol.error();
      if (Rect::at({}, classic_size).contains({x, y})) {
        symbols[y * classic_size.width + x] = *symbol;
      } else if (symbol->ground != Ground::rock) {
        return refusal_at(map, cell, "it is outside the 18 x 8 cells that a .steps file holds");
      }
    }
  }
  return runs_text(symbols);
}

}  // namespace skerry::steps
