#pragma once

#include <map>

#include "editor/ui/context.hpp"
#include "editor/ui/lens.hpp"

namespace skerry {

/// Whether the two are drawn alike but for their cells and entities.
bool same_settings(const Map& a, const Map& b);

/// Shows a map through square pages that the renderer has drawn. A pan draws only the pages that come
/// into view, and an edit only the pixels that it changed, which are found by comparing snapshots. What
/// does not fit in a frame's time is left for the next, so no frame is ever late.
class MapPages {
 public:
  struct Look {
    Id focus;
    bool false_color = false;
    int64_t time_ms = 0;

    bool operator==(const Look&) const = default;
  };

  void draw(Context& ui, const Shared<Map>& map, const Look& look, const Lens& lens, double seconds_allowed);

 private:
  struct Page {
    Texture texture;
    Rect stale;  ///< In the level's pixels.
    uint64_t drawn = 0;
  };
  using Pages = std::map<std::pair<int, int>, Page>;
  /// The map at 1 / `shrink` of its size.
  struct Level {
    int shrink = 1;
    Pages pages;
  };

  void notice_changes(const World& assets, const Shared<Map>& map, const Look& look);
  void compare_layers(const Layer& now, const Layer& before, int overhang);
  void invalidate(Rect map_pixels);
  void invalidate_all();
  bool refresh(Context& ui, Rect wanted, double seconds_allowed);
  static void show(const Level& level, const Lens& lens);

  Shared<Map> map_;
  World assets_;
  Look look_;
  Level level_;
  Level stand_in_;  ///< The level before a zoom, shown until the new one is whole.
  uint64_t draws_ = 0;
};

}  // namespace skerry
