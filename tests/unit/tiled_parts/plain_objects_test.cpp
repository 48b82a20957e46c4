// The short way that simple Tiled objects take must agree with the general one.

#include "shared/base/text.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"

namespace skerry {
namespace {

using namespace test;

std::string replaced_all(std::string text, std::string_view from, std::string_view to) {
  for (size_t at = 0; (at = text.find(from, at)) != std::string::npos; at += to.size())
    text.replace(at, from.size(), to);
  return text;
}

/// An attribute that Skerry does not know, at each "@", sends an object the general way.
std::string objects_map(std::string_view extra) {
  return replaced_all(R"(<map orientation="orthogonal" tilewidth="8" tileheight="8" width="2" height="2">
<tileset firstgid="1" name="t" tilewidth="8" tileheight="8" tilecount="1" columns="1"><image source="t.png" width="8" height="8"/></tileset>
<group name="g"><objectgroup name="o">
<object@ id="3" name="a b" class="c" x="1.5" y="-2" width="1000000" height="4" rotation="30" visible="0"/>
<object@ id="4" gid="2147483649" x="8" y="16"/><object@ x="1" y="1"><point/></object>
<object@ id="6" x="0" y="0" width="2" height="2"><ellipse/></object>
<object@ id="7" x="0" y="0"><polyline points="0,0 1.25,-3"/></object>
<object@ id="8" x="0" y="0"><properties><property name="s" value="x y"/><property name="i" type="int" value="-9007199254740993"/>
<property name="f" type="float" value="0.5"/><property name="b" type="bool" value="true"/></properties><polygon points="0,0 1,0 1,1"/></object>
</objectgroup></group></map>)",
                      "@", extra);
}

TEST_CASE("plain Tiled objects are read and written as all others are") {
  const Scratch folder;
  const World plain = open_tiled(folder.write("plain/map.tmx", objects_map("")));
  const World general = open_tiled(folder.write("general/map.tmx", objects_map(R"( zzz="1")")));
  for (const auto& [name, extra] :
       {std::pair("map.tmx", R"( zzz="1")"), std::pair("map.tmj", R"(,"zzz":"1")")}) {
    save_tiled(plain, folder / "plain" / name);
    save_tiled(general, folder / "general" / name);
    CHECK(ok(read_file(folder / "plain" / name)) ==
          replaced_all(ok(read_file(folder / "general" / name)), extra, ""));
    CHECK(without_locations(open_tiled(folder / "plain" / name)) == without_locations(plain));
  }
}

TEST_CASE("a fault among plain Tiled objects is still named with its place") {
  const Scratch folder;
  const auto refused = [&](std::string_view objects) {
    return refusal(read_tmj(
        folder.write("bad.tmj", cat(R"({"type":"map","tilewidth":8,"tileheight":8,"width":1,"height":1,
"layers":[{"type":"objectgroup","name":"o","objects":[{"id":1,"x":0},)",
                                    "\n", objects, "]}]}"))));
  };
  CHECK(refused(R"({"id":2,"gid":5})") == doctest::Contains("object 2: no tileset has gid 5"));
  CHECK(refused(R"({"id":2,"x":"1"})") == doctest::Contains("object 2: \"x\" must be a number"));
  CHECK(refused(R"({"id":2,"properties":[{"name":"n","type":"int","value":0.5}]})") ==
        doctest::Contains("whole number"));
  CHECK(refused(R"({"id":2} {"id":3})") == doctest::Contains("line 3"));
}

}  // namespace
}  // namespace skerry
