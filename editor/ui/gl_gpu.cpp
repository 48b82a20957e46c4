#include "editor/ui/gl_gpu.hpp"

#include <glad/glad.h>
#include <imgui_impl_opengl3.h>

namespace skerry {
namespace {

template <class T>
void append_bytes(std::string& out, const T* items, size_t count) {
  out.append(reinterpret_cast<const char*>(items), count * sizeof(T));
}

void describe_frame(std::string& out, const ImDrawData& frame, Size pixels) {
  out.clear();
  append_bytes(out, &pixels, 1);
  append_bytes(out, &frame.DisplaySize, 1);
  for (const ImDrawList* list : frame.CmdLists) {
    append_bytes(out, list->CmdBuffer.Data, list->CmdBuffer.Size);
    append_bytes(out, list->IdxBuffer.Data, list->IdxBuffer.Size);
    append_bytes(out, list->VtxBuffer.Data, list->VtxBuffer.Size);
  }
}

}  // namespace

ImTextureID GlGpu::create(Size size) {
  GLuint texture = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_MIN_FILTER, GL_LINEAR);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_S, GL_CLAMP_TO_EDGE);
  glTexParameteri(GL_TEXTURE_2D, GL_TEXTURE_WRAP_T, GL_CLAMP_TO_EDGE);
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, size.width, size.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
  return texture;
}

void GlGpu::write(ImTextureID texture, Point at, const Image& pixels) {
  forget_shown();
  glBindTexture(GL_TEXTURE_2D, static_cast<GLuint>(texture));
  glPixelStorei(GL_UNPACK_ROW_LENGTH, 0);
  glTexSubImage2D(GL_TEXTURE_2D, 0, at.x, at.y, pixels.size.width, pixels.size.height, GL_RGBA,
                  GL_UNSIGNED_BYTE, pixels.colors.data());
}

bool GlGpu::present(Size pixels) {
  for (const ImTextureData* font : ImGui::GetPlatformIO().Textures) {
    if (font->Status != ImTextureStatus_OK) forget_shown();
  }
  describe_frame(next_, *ImGui::GetDrawData(), pixels);
  const bool differs = next_ != shown_;
  if (differs) {
    shown_.swap(next_);
    glViewport(0, 0, pixels.width, pixels.height);
    glClearColor(0.08F, 0.11F, 0.15F, 1);
    glClear(GL_COLOR_BUFFER_BIT);
    ImGui_ImplOpenGL3_RenderDrawData(ImGui::GetDrawData());
  }
  glDeleteTextures(static_cast<GLsizei>(doomed_.size()), doomed_.data());
  doomed_.clear();
  return differs;
}

}  // namespace skerry
