#pragma once

#include <string>
#include <vector>

#include "editor/ui/texture.hpp"

namespace skerry {

/// Textures in the current OpenGL context.
class GlGpu : public Gpu {
 public:
  ImTextureID create(Size size) override;
  void write(ImTextureID texture, Point at, const Image& pixels) override;
  void destroy(ImTextureID texture) override { doomed_.push_back(static_cast<unsigned>(texture)); }

  /// Draws ImGui's frame over a framebuffer of that size, unless the window shows that very frame already.
  /// Returns whether it did. Most frames after an event change nothing, and without a GPU each is slow.
  bool present(Size pixels);
  /// For when the window has lost its picture.
  void forget_shown() { shown_.clear(); }

 private:
  std::string shown_;  ///< All that decided the last frame that was drawn.
  std::string next_;
  std::vector<unsigned> doomed_;
};

}  // namespace skerry
