// What the steps of the undo history hold, and are counted as holding.

#include "editor/document/document.hpp"
#include "editor/document/snapshot_size.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

TEST_CASE("removing entities from a crowd is not counted as copying the rest") {
  constexpr size_t crowd = 10000;
  Layer things{.id = "things"_id, .kind = LayerKind::entities};
  for (size_t i = 0; i < crowd; ++i)
    things.entities.emplace_back(Entity{.id = derived_id({}, "bone", static_cast<int64_t>(i))});
  World before = two_seas();
  before.maps[0].edit().layers.emplace_back(std::move(things));
  World after = before;
  auto& entities = after.maps[0].edit().layers.back().edit().entities;
  entities.erase(entities.begin(), entities.begin() + 3);
  CHECK(bytes_beyond(after, before) < 2 * crowd * sizeof(Shared<Entity>));
  CHECK(bytes_beyond(before, after) < 2 * crowd * sizeof(Shared<Entity>));
  for (auto& entity : entities) entity.edit().position.x = 1;
  CHECK(bytes_beyond(after, before) > entities.size() * sizeof(Entity));
}

TEST_CASE("stamps and pattern sets count against the history's memory") {
  const World before = two_seas();
  Stamp stamp{.size = {256, 256}, .tilesets = {"art"_id}, .cells = Grid({0, 0, 256, 256})};
  for (int x = 0; x < 256; x += 2) stamp.cells.fill({x, 0, 1, 256}, Cell::of(0, 0));
  World stamped = before;
  stamped.stamps.emplace_back(stamp);
  CHECK(bytes_beyond(stamped, before) > sizeof(Cell) * 256 * 256);

  Document document(before, 2500 * sizeof(PatternRule));
  document.change("Add").pattern_sets.emplace_back(
      PatternSet{.id = "set"_id, .rules = std::vector<PatternRule>(1000)});
  for (int key = 1; key <= 10; ++key) {
    document.commit();
    document.change("Edit").pattern_sets[0].edit().rules[0].key = key;
  }
  document.commit();
  CHECK(document.steps().size() == 3);
}

TEST_CASE("steps that shared a tileset still do after its image is read again") {
  World world = two_seas();
  world.tilesets.emplace_back(plain_tileset(rgb(0x111111)));
  Document document(world);
  paint(document.change("First"), "cove"_id, {1, 1}, 1);
  paint(document.change("Second"), "cove"_id, {2, 2}, 1);
  const Art redrawn = plain_tileset(rgb(0x222222)).sheet;
  document.amend([&](World& state) { state.tilesets[0].edit().sheet = redrawn; });
  CHECK(document.world().tilesets[0]->sheet.image.same(redrawn.image));
  CHECK(same_assets(document.world(), document.steps().front().world));
  CHECK(document.world() != document.committed());
}

}  // namespace
}  // namespace skerry::test
