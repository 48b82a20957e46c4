#pragma once

#include "editor/io/images.hpp"
#include "shared/base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"
#include "tests/support/tiled.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {

/// Someone's game: a Tiled map of 12 x 8 cells, with its tileset and its image in another folder.
struct Town : Scratch {
  Town() {
    write("art/land.png", encode_png(Image{{32, 16}, {}, std::vector(size_t{32} * 16, rgb(0x40A040))}));
    write("art/land.tsx",
          R"(<tileset name="land" tilewidth="16" tileheight="16"><image source="land.png"/></tileset>)");
    write_map("town");
  }

  void write_map(std::string_view owner) const {
    std::string gids = "1";
    for (int i = 1; i < 12 * 8; ++i) gids += i == 1 ? ",2" : ",1";
    write(
        "maps/town.tmx",
        cat(R"(<map orientation="orthogonal" width="12" height="8" tilewidth="16" tileheight="16" nextobjectid="20">
<properties><property name="owner" value=")",
            owner, R"("/></properties><tileset firstgid="1" source="../art/land.tsx"/>
<layer id="1" name="Ground"><data encoding="csv">)",
            gids, R"(</data></layer>
<objectgroup id="2" name="Collisions"><object id="7" x="96" y="0" width="16" height="128"/>
<object id="8" x="128" y="0"><polygon points="0,0 64,0 64,48"/></object></objectgroup>
<objectgroup id="3" name="People"><object id="9" type="Player" x="32" y="64" width="16" height="16"/></objectgroup></map>)"));
  }
  Path map() const { return *this / "maps/town.tmx"; }
  std::string text(std::string_view name) const { return ok(read_file(*this / name)); }
  doctest::String quote(std::string_view name) const { return text(name).c_str(); }
  /// With the Make Playable dialog declined.
  Opened opened() const {
    Opened town = ok(read_for_editing(map()));
    town.foreign = false;
    return town;
  }
};

inline void give_answer(Driver& app, const std::string& label) {
  app.settle();
  app.click(app.widget("answer " + label));
  app.settle();
}

inline void save_now(Driver& app) {
  app.key("Ctrl+S");
  app.settle();
}

inline void paint_second_tile(Driver& app, Point at) {
  app.editor.use_stamp(stamp_of({app.editor.map()->tilesets[0], 1}));
  app.click(app.cell(at));
}

}  // namespace skerry::test
