#include "editor/rules/platform/map_files.hpp"

#include "editor/rules/place_names.hpp"
#include "runtime/rules/platform/platform.hpp"
#include "shared/base/text.hpp"
#include "shared/world/meanings.hpp"

namespace skerry::platform {
namespace {

constexpr Size file_size{20, 11};
constexpr auto file_cells = static_cast<size_t>(file_size.area());

/// How the files write a block. A byte from `code` on stands for a run of 1 to `longest`.
struct Spelling {
  Block block;
  std::string_view pair;
  int code;
  int longest = 1;
};
/// In the order of `Block`.
constexpr std::array<Spelling, 9> spellings{{{Block::wall, "Xx", 0x40, 64},
                                             {Block::spikes, "Ss", 0x80, 16},
                                             {Block::spawn, "Hh", 0xC0},
                                             {Block::laser, "Ll", 0xC1},
                                             {Block::door, "Dd", 0xC2},
                                             {Block::lever, "Ww", 0xC3},
                                             {Block::gate, "Gg", 0xC4},
                                             {Block::burnable, "Bb", 0xC5},
                                             {Block::empty, ".,", 0x00, 64}}};

const Spelling& spelling_of(Block block) { return spellings[static_cast<size_t>(block)]; }

const Spelling* spelling_from(std::string_view start) {
  for (const Spelling& spelling : spellings) {
    if (spelling.pair.starts_with(start)) return &spelling;
  }
  return nullptr;
}

Point cell_number(size_t index, int width = file_size.width) {
  return {static_cast<int>(index) % width, static_cast<int>(index) / width};
}

Map map_of_blocks(Id id, std::string_view name, Size size, const std::vector<Block>& blocks) {
  Map map{.id = id,
          .name = std::string(name),
          .rules = std::string(rules.name),
          .bounds = Rect::at({}, size),
          .cell_size = {art_side, art_side},
          .background = rgb(0x7FCBEA),
          .tilesets = {tileset}};
  Layer layer = make_layer(map, derived_id(id, "tiles"), "Tiles", LayerKind::tiles);
  for (size_t index = 0; index < blocks.size(); ++index) {
    if (blocks[index] != Block::empty)
      layer.cells.set(cell_number(index, size.width), Cell::of(0, static_cast<int>(blocks[index])));
  }
  map.layers.emplace_back(std::move(layer));
  return map;
}

World world_of_blocks(std::string_view title, const std::vector<Block>& blocks, const World* library) {
  World world{.library = library};
  Hasher content;
  for (const Block block : blocks) content.add(static_cast<int>(block));
  const Id id = Id::from_hash(content.add_text(title).value());
  append_map(world, map_of_blocks(id, title.empty() ? "Level" : title, file_size, blocks));
  return world;
}

std::string_view without_blank_end(std::string_view text) {
  return text.substr(0, text.find_last_not_of(" \t\r\n") + 1);
}

Result<std::vector<Block>> parse_text(std::string_view text) {
  text = without_byte_order_mark(text);
  text = without_blank_end(text);
  std::vector<Block> blocks;
  int lines = 0;
  for (int row = 0; row < file_size.height;) {
    const std::string place = cat("line ", ++lines);
    if (text.empty())
      return Error{"", place, cat("the map ends here, but it must have ", file_size.height, " lines")};
    std::string_view line = text.substr(0, text.find('\n'));
    text.remove_prefix(std::min(text.size(), line.size() + 1));
    line = without_blank_end(line);
    if (line.empty()) continue;
    if (std::ssize(line) != 2 * int64_t{file_size.width})
      return Error{"", place,
                   cat("a line must be ", 2 * file_size.width, " characters, and this is ", line.size())};
    for (size_t at = 0; at < line.size(); at += 2) {
      const Spelling* spelling = spelling_from(line.substr(at, 2));
      if (!spelling) {
        return Error{"", cat(place, ", column ", at + 1),
                     cat(cell_name({static_cast<int>(at / 2), row}),
                         " must be one of the pairs ., Xx Ss Hh Ll Dd Ww Gg Bb")};
      }
      blocks.push_back(spelling->block);
    }
    ++row;
  }
  if (!text.empty())
    return Error{"", cat("line ", lines + 1), cat("a map has only ", file_size.height, " lines")};
  return blocks;
}

Error size_refusal(const Map& map) {
  const Size size = map.bounds.size();
  const Point odd = size.width != file_size.width ? Point{std::min(size.width, file_size.width), 0}
                                                  : Point{0, std::min(size.height, file_size.height)};
  return refusal_at(map, map.bounds.origin() + odd,
                    cat("the format holds exactly 20 x 11 cells, and this map is ", size.width, " x ",
                        size.height, "; resize it"));
}

/// The map's cells in reading order, unless something would be lost besides looks.
Result<std::vector<Block>> blocks_to_write(const World& world, const Map& map) {
  if (map.bounds.size() != file_size) return size_refusal(map);
  const Room room = read_room(world, map);
  std::optional<Error> stray;
  for_each_entity(map, [&](const Layer& layer, const Entity& entity) {
    const Point cell = cell_of(map, layer_style(map, layer).offset, entity);
    if (stray || (entity.type == "hero" && room.at(cell) == Block::spawn)) return;
    stray = refusal_at(map, cell,
                       entity.type == "hero"
                           ? "the format holds a hero only on an empty cell; move it"
                           : cat("the format cannot hold the entity \"", entity.type, "\"; delete it"));
  });
  if (stray) return *stray;
  const Meanings meanings(world, map);
  std::vector<Block> blocks;
  for (size_t index = 0; index < file_cells; ++index) {
    const Point cell = map.bounds.origin() + cell_number(index);
    const TileKind* kind = meanings.at(map, cell).kind;
    if (kind && block_of(kind) == Block::empty)
      return refusal_at(map, cell, cat("the format has no tile of the kind \"", kind->name, "\"; erase it"));
    blocks.push_back(room.at(cell));
  }
  return blocks;
}

}  // namespace

Map sketched_map(Id id, std::string_view name, std::span<const std::string_view> rows) {
  std::vector<Block> blocks;
  for (const std::string_view row : rows) {
    for (const char& letter : row) {
      const Spelling* spelling = spelling_from({&letter, 1});
      blocks.push_back(spelling ? spelling->block : Block::empty);
    }
  }
  return map_of_blocks(id, name, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())},
                       blocks);
}

bool is_text_map(std::string_view text) { return static_cast<bool>(parse_text(text)); }

Result<World> read_text_map(std::string_view bytes, std::string_view title, const World* library) {
  const Result<std::vector<Block>> blocks = parse_text(bytes);
  if (!blocks) return blocks.error();
  return world_of_blocks(title, *blocks, library);
}

Result<World> read_binary_map(std::string_view bytes, std::string_view title, const World* library) {
  std::vector<Block> blocks;
  for (size_t at = 0; at < bytes.size() && blocks.size() < file_cells; ++at) {
    const int byte = static_cast<uint8_t>(bytes[at]);
    const auto* spelling = std::find_if(spellings.begin(), spellings.end(), [&](const Spelling& each) {
      return byte >= each.code && byte < each.code + each.longest;
    });
    if (spelling == spellings.end()) {
      return Error{"", cat("byte ", at, ", ", cell_name(cell_number(blocks.size()))),
                   cat("0x", hex(byte, 2), " is no tile")};
    }
    blocks.insert(blocks.end(), byte - spelling->code + 1, spelling->block);
  }
  blocks.resize(file_cells, Block::wall);
  return world_of_blocks(title, blocks, library);
}

Result<std::string> write_text_map(const World& world, std::span<const Map* const> maps) {
  const Result<std::vector<Block>> blocks = blocks_to_write(world, *maps.front());
  if (!blocks) return blocks.error();
  std::string text;
  for (size_t index = 0; index < file_cells; ++index) {
    text += spelling_of((*blocks)[index]).pair;
    if (cell_number(index + 1).x == 0) text += '\n';
  }
  return text;
}

Result<std::string> write_binary_map(const World& world, std::span<const Map* const> maps) {
  Result<std::vector<Block>> blocks = blocks_to_write(world, *maps.front());
  if (!blocks) return blocks.error();
  while (!blocks->empty() && blocks->back() == Block::wall) blocks->pop_back();
  std::string bytes;
  for (auto cell = blocks->begin(); cell != blocks->end();) {
    const Spelling& spelling = spelling_of(*cell);
    int run = 0;
    for (; run < spelling.longest && cell != blocks->end() && *cell == spelling.block; ++cell) ++run;
    bytes += static_cast<char>(spelling.code + run - 1);
  }
  return bytes;
}

}  // namespace skerry::platform
