// Reads a pack's maps as another engine would, and then lets Skerry's runtime play and draw it.

#include <fstream>
#include <iostream>
#include <map>
#include <sstream>

#include "resources/builtin.hpp"
#include "runtime/game/game.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"

namespace {

using namespace skerry;

Result<World> read_world(const char* path) {
  std::ostringstream content;
  if (!(content << std::ifstream(path, std::ios::binary).rdbuf())) return failure("cannot read it");
  const Result<std::string> pack = pack_from_file_content(content.str());
  if (!pack) return pack.error();
  const Result<World> world = decode_pack(*pack, &builtin_library());
  // A map that is new in every game is stored as settings, and dealing gives it cells.
  return world ? deal_world(*world) : world;
}

/// A cell names a tile, and the tile's kind says what it means.
void print_cells(const World& world, const Map& map, const Layer& layer) {
  std::map<std::string, int> counts;
  const Rect bounds = layer.cells.bounds();
  for (int y = bounds.y; y < bounds.bottom(); ++y) {
    for (int x = bounds.x; x < bounds.right(); ++x) {
      const Cell cell = layer.cells.get({x, y});
      const Tileset* tileset = cell.empty() ? nullptr : find_tileset(world, map.tilesets[cell.slot()]);
      if (const Tile* tile = tileset ? find_tile(*tileset, cell.tile()) : nullptr) ++counts[tile->kind];
    }
  }
  for (const auto& [kind, count] : counts) std::cout << "  " << count << " cells of " << kind << '\n';
}

void print_map(const World& world, const Map& map) {
  std::cout << map.name << ", " << map.bounds.width << " x " << map.bounds.height << '\n';
  for (const Shared<Layer>& layer : map.layers) {
    if (layer->kind == LayerKind::tiles) print_cells(world, map, *layer);
  }
  for_each_entity(map, [&](const Layer&, const Entity& entity) {
    const Point cell = cell_at(entity_center(entity), map.cell_size);
    std::cout << "  " << entity.type << " at " << cell.x << ", " << cell.y << '\n';
  });
}

Status play_a_second(const World& world) {
  Result<Game> game = Game::start(world, {.skip_title = true});
  if (!game) return game.error();
  for (int tick = 0; tick < ticks_per_second; ++tick) game->tick(Buttons{button_right});

  Renderer renderer;
  Canvas frame(world.frame);
  renderer.use(world);
  game->play().draw(frame, renderer);
  // `frame.pixels` is RGBA from the top left, ready to be a texture.
  std::cout << "state " << game->hash() << " after " << game->ticks() << " ticks, drawn in "
            << frame.size.width << " x " << frame.size.height << " pixels\n";
  return Done{};
}

Status run(const char* path) {
  const Result<World> world = read_world(path);
  if (!world) return world.error();
  std::cout << world->title << '\n';
  for (const Shared<Map>& map : world->maps) print_map(*world, *map);
  return play_a_second(*world);
}

}  // namespace

int main(int argc, char** argv) {
  const Status status = argc == 2 ? run(argv[1]) : failure("usage: pack_reader PACK");
  if (!status) std::cerr << status.error().message() << '\n';
  return status ? 0 : 2;
}
