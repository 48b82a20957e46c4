#pragma once

#include <imgui.h>

#include "shared/world/art.hpp"

namespace skerry {

/// All that the panels need from a graphics driver. Tests and benchmarks give them one that draws nothing.
class Gpu {
 public:
  virtual ~Gpu() = default;
  virtual ImTextureID create(Size size) = 0;
  virtual void write(ImTextureID texture, Point at, const Image& pixels) = 0;
  /// The texture must last until the frame has been drawn.
  virtual void destroy(ImTextureID texture) = 0;
};

class Texture {
 public:
  Texture() = default;
  Texture(Texture&& other) noexcept { *this = std::move(other); }
  Texture& operator=(Texture&& other) noexcept;
  ~Texture();

  void set(Gpu& gpu, const Image& pixels);
  /// If that changes its size, its pixels are unknown until they are patched.
  void resize(Gpu& gpu, Size size);
  void patch(Point at, const Image& pixels) { gpu_->write(id_, at, pixels); }

  explicit operator bool() const { return gpu_ != nullptr; }
  Size size() const { return size_; }
  ImTextureID id() const { return id_; }

  /// Sharp when enlarged, smooth when shrunk.
  void draw(ImDrawList* list, ImVec2 min, ImVec2 max, ImVec2 uv_min = {0, 0}, ImVec2 uv_max = {1, 1}) const;
  /// As large as fits, in the middle of the box. Returns where that is.
  std::pair<ImVec2, ImVec2> draw_fitted(ImDrawList* list, ImVec2 min, ImVec2 max) const;

 private:
  Gpu* gpu_ = nullptr;
  ImTextureID id_ = 0;
  Size size_;
};

/// Sets how the images that follow are sampled.
void sample_sharply(ImDrawList* list, bool sharp);

}  // namespace skerry
