#pragma once

#include "editor/ui/context.hpp"
#include "editor/ui/lens.hpp"

namespace skerry {

/// The editor of a pattern layer's rules. The viewport is its preview.
class PatternPanel {
 public:
  void draw(Context& ui);

  /// What the panel keeps between frames.
  struct Choices {
    Id layer;
    int rule = 0;  ///< Its key.
    int radius = 1;
    std::optional<std::vector<TileRef>> pen;  ///< What a click on the pattern tests; no tiles for anything.
    bool scroll = false;                      ///< The list has yet to bring the rule into view.
  };

 private:
  /// Shared with a click on the map, which may come after the panel has gone.
  std::shared_ptr<Choices> choices_ = std::make_shared<Choices>();
};

/// Outlines the cells where the rule under the mouse applies.
void draw_pattern_overlay(const Context& ui, const Map& map, const Lens& lens);

}  // namespace skerry
