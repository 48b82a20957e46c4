#pragma once

#include <unordered_map>

#include "editor/session/editor.hpp"

namespace skerry {

/// The pixel editor. It shows the studio's picture to a second `Editor` as a map with a cell for each pixel,
/// so every tool of the map works on it, and writes what they do back as edits of the real document.
class Easel {
 public:
  static constexpr int max_side = 512;

  explicit Easel(Editor& editor);

  /// Takes up the studio's picture, if it is another or has changed.
  void follow();
  /// Lets `work` use the tools, and passes on what it changes. The caller closes the undo step.
  void use(const std::function<void(Editor& hand)>& work);
  /// Loads the brush with the studio's color.
  void dip_brush();
  bool back_out();

  bool has_picture() const { return hand.map() != nullptr; }
  bool indexed() const { return indexed_; }
  /// The picture, with what a click would do to it.
  Image shown();

  /// Has the tools, their options and the selection. Its own history is not used.
  Editor hand;

 private:
  Cell ink_of(Color color);
  /// What a cell becomes in this picture: it may come turned, or from a picture of the other kind.
  Cell settled(Cell cell);
  Grid cells_of(const Image& picture);
  Image picture_of(const Grid& cells);
  Stamp brush();
  void take_up(const Image& picture, bool same_tile);
  void take_picked_color();
  void take_hand_work();

  Editor& editor_;
  TileRef tile_;
  Image picture_;  ///< As the document has it, or will once `unwritten_` is false.
  Grid cells_;     ///< The same, as the hand has it.
  bool unwritten_ = false;
  bool indexed_ = true;
  std::vector<Color> colors_;  ///< Of the last indexed picture.
  /// A cell's tile number is a color index or, past those, a place in this list.
  std::vector<Color> inks_;
  std::unordered_map<uint32_t, int> ink_places_;
};

}  // namespace skerry
