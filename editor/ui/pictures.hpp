#pragma once

#include <map>
#include <string>

#include "editor/ui/texture.hpp"
#include "runtime/render/renderer.hpp"

namespace skerry {

/// The small pictures in panels, drawn by the game's renderer when first asked for and kept while they hold.
class Pictures {
 public:
  explicit Pictures(Gpu& gpu) : gpu_(gpu) {}

  void begin_frame(const World& world);
  /// Goes on with another world's assets.
  void use(const World& world);
  Renderer& renderer() { return renderer_; }

  /// A tile as it looks when painted: terrain as a small patch, with its shore.
  const Texture& tile(TileRef tile);
  /// Just the tile's own pixels, through `color_set` if one is given.
  const Texture& bare_tile(TileRef tile, Id color_set = {});
  /// The tileset must have its image. Only the last sheet is kept.
  const Texture& sheet(const Tileset& tileset);
  /// Empty if the type has no sprite.
  const Texture& entity_type(const std::string& type);
  const Texture& stamp(const Shared<Stamp>& stamp);

  /// A map at up to about `side` pixels. One that is out of date is drawn again only if `refresh` and the
  /// frame has time to spare.
  const Texture& map(const Shared<Map>& map, int side, bool refresh = true);
  /// Whether any had to wait for a later frame.
  bool behind() const { return behind_; }

 private:
  template <class T>
  struct Kept {
    Shared<T> source;
    Texture texture;
    int used = 0;
  };
  /// A large picture of a map takes many frames, during which the one before it stays in `texture`.
  struct KeptMap : Kept<Map> {
    Texture unfinished;
    int rows_done = 0;
    int strip_rows =
        0;  ///< Follows the time that strips take, as tiles that are new to the renderer are slow.
  };
  /// A sheet can be huge, so it outlasts every edit that leaves its own pixels and colors alone.
  struct Sheet {
    Shared<Image> image;
    std::vector<Color> colors;
    Texture texture;
  };

  /// Goes on with the unfinished picture while the frame has time.
  void draw_on(KeptMap& kept, int side);

  Gpu& gpu_;
  Renderer renderer_;
  World assets_;
  Sheet sheet_;
  std::map<std::pair<Id, int>, Texture> tiles_;
  std::map<std::tuple<Id, int, Id>, Texture> bare_tiles_;
  std::map<std::string, Texture> types_;
  std::map<const Stamp*, Kept<Stamp>> stamps_;
  std::map<std::pair<Id, int>, KeptMap> maps_;
  int frame_ = 0;
  double spent_ = 0;
  bool behind_ = false;
};

}  // namespace skerry
