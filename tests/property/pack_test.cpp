#include "shared/pack/pack.hpp"

#include <rapidcheck.h>

#include "resources/builtin.hpp"
#include "runtime/game/player.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/endless.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/primer.hpp"
#include "tests/support/generated.hpp"
#include "tests/support/random_world.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry {
namespace {

using test::ok;

Result<World> unpack(std::string_view pack) { return decode_pack(pack, &builtin_library()); }

TEST_CASE("any world comes back from its pack, and packs to the same bytes again") {
  for (uint64_t seed = 0; seed < 60; ++seed) {
    CAPTURE(seed);
    const World world = test::random_world(seed);
    const std::string pack = ok(encode_pack(world));
    const World decoded = ok(unpack(pack));
    CHECK(decoded == shipped_world(world));
    CHECK(ok(encode_pack(decoded)) == pack);
  }
}

TEST_CASE("large layers and images, which take the fast model, come back too") {
  Random random(3);
  World world = test::generated({"archipelago", 5, {{"width", 700}, {"height", 500}, {"islands", 60}}});
  Map& map = world.maps.front().edit();
  for (int i = 0; i < 30000; ++i)
    map.layers.front().edit().cells.set({random.below(700), random.below(90)},
                                        Cell::of(0, random.below(6000), random.below(8)));
  Image image{{400, 400}};
  for (int i = 0; i < 400 * 400; ++i)
    image.colors.push_back(rgb(i % 700 < 300 ? 0x336699 : random.below(1 << 24), i % 5 ? 255 : 9));
  map.layers.emplace_back(
      Layer{.id = "picture"_id, .kind = LayerKind::image, .picture = {image, image.size}});
  const World decoded = ok(unpack(ok(encode_pack(world))));
  CHECK(decoded.maps.front()->layers.front()->cells == map.layers.front()->cells);
  CHECK(*decoded.maps.front()->layers.back()->picture.image == image);
}

TEST_CASE("look-alike tiles cost little more than the choice among them") {
  World world = test::generated({"landmass", 1});
  const size_t plain_bytes = ok(encode_pack(world)).size();
  Grid& cells = world.maps.front().edit().layers.front().edit().cells;
  const Cell sea = cells.get({});
  Random random(1);
  size_t choices = 0;
  for (int i = 0; i < cells.bounds().area(); ++i) {
    const Point at{i % cells.bounds().width, i / cells.bounds().width};
    if (cells.get(at) != sea) continue;
    cells.set(at, sea.with_flips(random.below(4)));
    ++choices;
  }
  const std::string pack = ok(encode_pack(world));
  CHECK(ok(unpack(pack)).maps.front()->layers.front()->cells == cells);
  // One of four takes two bits.
  CHECK(pack.size() < plain_bytes + choices / 4 + 50);
}

TEST_CASE("a pack that is cut short or has any one bit changed is refused") {
  for (const World& world : {test::two_seas(), test::generated({"archipelago", 1})}) {
    const std::string pack = ok(encode_pack(world));
    for (size_t at = 0; at < pack.size(); ++at) {
      REQUIRE_FALSE(unpack(pack.substr(0, at)));
      std::string damaged = pack;
      damaged[at] = static_cast<char>(damaged[at] ^ 1 << at % 8);
      REQUIRE_FALSE(unpack(damaged));
    }
  }
}

TEST_CASE("the decoder ends on any bytes at all, within its allowance") {
  constexpr int64_t allowance = 1 << 20;
  const std::string real = ok(encode_pack(test::random_world(7))).substr(1);
  for (uint64_t seed = 0; seed < 200; ++seed) {
    Random random(seed);
    std::string bytes = real.substr(0, random.below(static_cast<int>(real.size())));
    for (int i = random.below(200); i > 0; --i)
      bytes += static_cast<char>(seed % 3 ? random.below(256) : seed % 2 * 255);
    BitCoder coder(bytes, allowance);
    Models models = primed_models(coder);
    World world;
    code_world(coder, models, world);
    CHECK(coder.charged() <= allowance);
  }
}

TEST_CASE("with a mended checksum, a cut or changed pack is nearly always refused, and else another world") {
  // A code that wastes no bits must give some changes a meaning: a byte of a recording can be any byte.
  int tries = 0;
  int accepted = 0;
  for (const World& world : {test::random_world(3), test::generated({"archipelago", 1})}) {
    const std::string pack = ok(encode_pack(world));
    const std::string body = pack.substr(0, pack.size() - 4);
    REQUIRE(with_checksum(body) == pack);
    CHECK_FALSE(unpack(with_checksum(body + "x")));
    for (size_t at = 1; at < body.size(); at += body.size() / 40) {
      CAPTURE(at);
      std::string changed = body;
      changed[at] = static_cast<char>(changed[at] ^ 1 << at % 8);
      for (const std::string& forged : {body.substr(0, at), changed}) {
        CHECK_FALSE(unpack(forged + pack.substr(body.size())));
        const Result<World> other = unpack(with_checksum(forged));
        ++tries;
        accepted += static_cast<bool>(other);
        if (other) CHECK(*other != ok(unpack(pack)));
      }
    }
  }
  CHECK(accepted * 50 < tries);
  CHECK(test::refusal(unpack(with_checksum("\xB2xyz"))) == doctest::Contains("needs a newer Skerry"));
}

TEST_CASE("a pack is measured at its size, by the ids of the world that went in") {
  const World world = test::two_seas();
  const PackSize size = ok(measure_pack(world));
  CHECK(size.bytes == ok(encode_pack(world)).size());
  CHECK(link_length(size.bytes) == link_from_pack(ok(encode_pack(world))).size());
  REQUIRE(size.parts.size() == 3);
  CHECK(size.parts[1].id == "reef"_id);
  const std::atomic<bool> cancelled = true;
  CHECK_FALSE(measure_pack(world, {}, &cancelled));
}

TEST_CASE("names that count on cost next to nothing") {
  World counting = test::two_seas();
  counting.maps.clear();
  World alike = counting;
  for (int number = 95; number < 115; ++number) {
    append_map(counting, test::sea_map(cat("z", number)));
    append_map(alike, test::sea_map(cat("z", number)));
    alike.maps.back().edit().name = "z95";
  }
  CHECK(ok(encode_pack(counting)).size() <= ok(encode_pack(alike)).size() + 3);
}

TEST_CASE("the web player's library has all that plays or shows") {
  CHECK(ok(decode_pack(ok(encode_player_library(builtin_library())), nullptr)) ==
        without_editor_data(builtin_library()));
}

TEST_CASE("a world that compresses beyond belief is padded until it is believed") {
  World world = test::two_seas();
  Map& map = world.maps.front().edit();
  map.bounds = {0, 0, 4096, 4096};
  Grid& cells = map.layers.front().edit().cells = Grid(map.bounds, Cell::of(0, island::water));
  for (int x = 0; x < 4096; x += 32) cells.fill({x, 0, 1, 4096}, Cell::of(0, island::sand));
  const std::string pack = ok(encode_pack(world));
  CHECK(pack.size() > 1000);
  CHECK(ok(unpack(pack)).maps.front()->layers.front()->cells == cells);
}

TEST_CASE("a pack names built-in art, and leaves out the rest of what does not show") {
  World world = test::two_seas();
  const size_t plain = ok(encode_pack(world)).size();
  CHECK(plain < 64);
  world.tilesets.emplace_back(test::plain_tileset(white));
  world.maps.front().edit().replays.push_back({"run", "R*100"});
  world.maps.front().edit().foreign = {R"({"tiled":{"a":1}})"};
  CHECK(ok(encode_pack(world)).size() == plain);
  CHECK(ok(unpack(ok(encode_pack(world, "reef"_id)))).maps.size() == 1);
}

TEST_CASE("any bytes come back from a link, which has only letters and digits") {
  CHECK(rc::check([](const std::vector<uint8_t>& rest) {
    const std::string pack = "\xB1" + std::string(rest.begin(), rest.end());
    const std::string link = link_from_pack(pack);
    RC_ASSERT(std::all_of(link.begin(), link.end(), [](char letter) { return std::isalnum(letter) != 0; }));
    const Result<std::string> back = pack_from_link(link);
    RC_ASSERT(static_cast<bool>(back));
    RC_ASSERT(*back == pack);
  }));
}

TEST_CASE("a link survives mail and chat, and damage to it is noticed") {
  const std::string pack = ok(encode_pack(test::generated({"archipelago", 2})));
  const std::string link = link_from_pack(pack);
  std::string wrapped;
  for (size_t at = 0; at < link.size(); at += 70) wrapped += cat("> ", link.substr(at, 70), "\r\n");
  for (const std::string& text : {wrapped, cat("\xEF\xBB\xBF", link, "\n\n"), cat("`", link, "`."),
                                  cat("<", link_from_pack(pack, "https://example.org/a.html#old"), ">")}) {
    CHECK(ok(pack_from_link(text)) == pack);
  }
  for (size_t at = 0; at < link.size(); at += 7) {
    std::string changed = link;
    changed[at] = changed[at] == 'A' ? 'B' : 'A';
    for (const std::string& text : {changed, link.substr(0, at), link.substr(0, at) + link.substr(at + 1)}) {
      const Result<std::string> bytes = pack_from_link(text);
      REQUIRE_FALSE((bytes && unpack(*bytes)));
    }
  }
}

TEST_CASE("a map that is new every game ships as its recipe, and the player generates it") {
  World world = test::generated({"archipelago", 4, {{"complexity", 6}}});
  const Grid designed = test::ground_of(*world.maps.front());
  set_field(world.maps.front().edit().fields, new_world_field, true);
  const std::string pack = ok(encode_pack(world));
  CHECK(pack.size() < 100);
  const World stored = ok(unpack(pack));
  CHECK(stored.maps.size() == 1);
  CHECK(test::ground_of(*ok(deal_world(stored)).maps.front()) == designed);
  CHECK(ok(deal_world(stored)).maps.size() == world.maps.size());
  const World first = ok(Player::open(stored, 1))->world();
  CHECK(test::ground_of(*first.maps.front()) != designed);
  CHECK(first != ok(Player::open(stored, 2))->world());
}

}  // namespace
}  // namespace skerry
