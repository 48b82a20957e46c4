#include "editor/io/images.hpp"
#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

TEST_CASE("tiles larger than the grid overlap in Tiled's render order") {
  const Scratch folder;
  const std::array colors{rgb(0xFF0000), rgb(0x00FF00), rgb(0x0000FF), rgb(0xFFFF00)};
  Image sheet{{32, 8}};
  for (int i = 0; i < 32 * 8; ++i) sheet.colors.push_back(colors[i % 32 / 8]);
  folder.write("big.png", encode_png(sheet));
  for (const auto& [order, last] :
       {std::pair("left-up", 0), {"right-up", 1}, {"left-down", 2}, {"right-down", 3}}) {
    INFO(order);
    const Path file = folder.write("map.tmx", cat(R"(<map orientation="orthogonal" renderorder=")", order,
                                                  R"(" width="2" height="2" tilewidth="4" tileheight="4">
<tileset firstgid="1" name="big" tilewidth="8" tileheight="8"><image source="big.png"/></tileset>
<layer name="l" width="2" height="2"><data encoding="csv">1,2,3,4</data></layer></map>)"));
    const World world = open_tiled(file);
    const Image ours = picture_of(world, *world.maps[0], {0, 0, 8, 8});
    CHECK(ours.colors[7] == colors[last]);
    save_tiled(world, folder / "again.tmx");
    if (const auto theirs = tiled_picture(folder / "again.tmx"))
      CHECK(differing_pixels(ours, ok(decode_image(*theirs)), 0) == 0);
  }
}

}  // namespace
}  // namespace skerry
