#include "editor/ui/texture.hpp"

#include <cmath>

namespace skerry {

void sample_sharply(ImDrawList* list, bool sharp) {
  const ImGuiPlatformIO& platform = ImGui::GetPlatformIO();
  const ImDrawCallback callback =
      sharp ? platform.DrawCallback_SetSamplerNearest : platform.DrawCallback_SetSamplerLinear;
  if (callback) list->AddCallback(callback);
}

Texture& Texture::operator=(Texture&& other) noexcept {
  std::swap(gpu_, other.gpu_);
  std::swap(id_, other.id_);
  std::swap(size_, other.size_);
  return *this;
}

Texture::~Texture() {
  if (gpu_) gpu_->destroy(id_);
}

void Texture::resize(Gpu& gpu, Size size) {
  if (gpu_ && size_ == size) return;
  if (gpu_) gpu_->destroy(id_);
  gpu_ = &gpu;
  size_ = size;
  id_ = gpu.create(size_);
}

void Texture::set(Gpu& gpu, const Image& pixels) {
  resize(gpu, pixels.size);
  patch({}, pixels);
}

void Texture::draw(ImDrawList* list, ImVec2 min, ImVec2 max, ImVec2 uv_min, ImVec2 uv_max) const {
  if (!gpu_) return;
  const bool sharp = max.x - min.x >= (uv_max.x - uv_min.x) * size_.width;
  if (sharp) sample_sharply(list, true);
  list->AddImage(id_, min, max, uv_min, uv_max);
  if (sharp) sample_sharply(list, false);
}

std::pair<ImVec2, ImVec2> Texture::draw_fitted(ImDrawList* list, ImVec2 min, ImVec2 max) const {
  if (!gpu_) return {min, max};
  const ImVec2 size = ImVec2(size_.width, size_.height) *
                      std::min((max.x - min.x) / size_.width, (max.y - min.y) / size_.height);
  const ImVec2 corner(std::floor((min.x + max.x - size.x) / 2), std::floor((min.y + max.y - size.y) / 2));
  draw(list, corner, corner + size);
  return {corner, corner + size};
}

}  // namespace skerry
