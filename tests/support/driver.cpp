#include "tests/support/driver.hpp"

#include <imgui_internal.h>

#include <stdexcept>

#include "editor/ui/shortcuts.hpp"

namespace skerry::test {

ImTextureID MemoryGpu::create(Size size) {
  if (keeps_pixels) textures[last_ + 1] = {size, {}, std::vector<Color>(size.area())};
  return ++last_;
}

void MemoryGpu::write(ImTextureID texture, Point at, const Image& pixels) {
  pixels_written += pixels.size.area();
  if (!keeps_pixels) return;
  Image& target = textures.at(texture);
  const Rect area = Rect::at(at, pixels.size);
  if (intersect(area, Rect::at({}, target.size)) != area)
    throw std::runtime_error("a write falls outside its texture");
  for (ptrdiff_t y = 0; y < area.height; ++y) {
    std::copy_n(pixels.colors.begin() + y * area.width, area.width,
                target.colors.begin() + (at.y + y) * target.size.width + at.x);
  }
}

void MemoryGpu::end_frame() {
  for (const ImTextureID texture : std::exchange(doomed_, {})) textures.erase(texture);
}

Driver::Driver(Opened opened, Size window, std::string state_folder, bool keeps_pixels)
    : editor({std::move(state_folder), [this] { return clipboard; },
              [this](const std::string& text) { clipboard = text; }, nullptr},
             {}, 1) {
  ImGuiIO& io = ImGui::GetIO();
  io.BackendFlags |= ImGuiBackendFlags_RendererHasTextures | ImGuiBackendFlags_RendererHasVtxOffset;
  io.DisplaySize = ImVec2(window.width, window.height);
  io.ConfigErrorRecoveryEnableTooltip = false;
  gpu.keeps_pixels = keeps_pixels;
  screen.context().marks = &marks_;
  editor.filing.show(std::move(opened));
  settle();
}

void Driver::frame() {
  gpu.end_frame();
  marks_.clear();
  ImGui::GetIO().DeltaTime = 1.0F / 60;
  editor.update(now_ += 1.0 / 60);
  screen.frame();
  // The packaged ImGui has no asserts, but it counts the misuse that it recovers from.
  const ImGuiContext& imgui = *ImGui::GetCurrentContext();
  if (imgui.ErrorCountCurrentFrame > 0) throw std::runtime_error("ImGui was misused; its log says how");
  if (imgui.HoveredIdPreviousFrameItemCount > 1) throw std::runtime_error("two widgets have one id");
  for (ImTextureData* texture : ImGui::GetPlatformIO().Textures) {
    texture->SetTexID(texture->Status == ImTextureStatus_WantDestroy ? ImTextureID_Invalid : 1);
    texture->SetStatus(texture->Status == ImTextureStatus_WantDestroy ? ImTextureStatus_Destroyed
                                                                      : ImTextureStatus_OK);
  }
  if (after_frame) after_frame();
}

void Driver::settle() {
  constexpr int most_frames = 500;
  for (int calm = 0, frames = 0; calm < 3 && frames < most_frames; ++frames) {
    editor.settle();
    frame();
    calm = screen.next_frame() > 0 && editor.jobs.idle() ? calm + 1 : 0;
  }
}

void Driver::wait(double seconds) {
  now_ += seconds;
  settle();
}

void Driver::move_to(ImVec2 at) {
  ImGui::GetIO().AddMousePosEvent(at.x, at.y);
  frame();
  frame();
}

void Driver::press(ImGuiMouseButton button) {
  ImGui::GetIO().AddMouseButtonEvent(button, true);
  frame();
}

void Driver::release(ImGuiMouseButton button) {
  ImGui::GetIO().AddMouseButtonEvent(button, false);
  frame();
}

void Driver::click(ImVec2 at, ImGuiMouseButton button) { drag(at, at, button); }

void Driver::double_click(ImVec2 at) {
  click(at);
  ImGui::GetIO().MouseClickedTime[0] = ImGui::GetTime();
  click(at);
}

void Driver::drag(ImVec2 from, ImVec2 to, ImGuiMouseButton button) {
  move_to(from);
  press(button);
  if (from != to) {
    move_to((from + to) / 2);
    move_to(to);
  }
  release(button);
  frame();
  // However soon the next click comes, it is a click of its own.
  ImGui::GetIO().MouseClickedTime[button] = -1;
}

void Driver::hold(ImGuiKeyChord modifiers) {
  for (const ImGuiKey modifier : {ImGuiMod_Ctrl, ImGuiMod_Shift, ImGuiMod_Alt})
    ImGui::GetIO().AddKeyEvent(modifier, modifiers & modifier);
  frame();
}

void Driver::key(std::string_view chord) {
  const ImGuiKeyChord keys = parse_chord(chord);
  if (keys == 0) throw std::runtime_error("no key is named " + std::string(chord));
  hold(keys & ImGuiMod_Mask_);
  for (const bool down : {true, false}) {
    ImGui::GetIO().AddKeyEvent(static_cast<ImGuiKey>(keys & ~ImGuiMod_Mask_), down);
    frame();
  }
  hold(0);
}

void Driver::type(const std::string& text) {
  frame();
  ImGui::GetIO().AddInputCharactersUTF8(text.c_str());
  frame();
}

void Driver::command(const std::string& name) {
  key("Ctrl+Shift+P");
  type(name);
  key("Enter");
  settle();
}

void Driver::play_key(std::string_view code, int frames) {
  screen.game_key(code, true, false);
  for (int i = 0; i < frames; ++i) frame();
  screen.game_key(code, false, false);
  frame();
}

ImVec2 Driver::widget(const std::string& name, float across) const {
  if (!shows(name)) throw std::runtime_error("no widget is marked " + name);
  const auto [min, max] = marks_.at(name);
  return {min.x + (max.x - min.x) * across, (min.y + max.y) / 2};
}

ImVec2 Driver::cell(Point cell) const {
  return screen.viewport().lens().to_screen(center_of_cell(cell, editor.map()->cell_size));
}

Color Driver::pixel(ImVec2 at) const {
  at += ImVec2(0.5F, 0.5F);
  Color color;
  for (const ImDrawList* list : ImGui::GetDrawData()->CmdLists) {
    for (const ImDrawCmd& draw : list->CmdBuffer) {
      const auto texture = draw.UserCallback || draw.TexRef._TexData ? gpu.textures.end()
                                                                     : gpu.textures.find(draw.TexRef._TexID);
      const bool clipped = at.x < draw.ClipRect.x || at.y < draw.ClipRect.y || at.x >= draw.ClipRect.z ||
                           at.y >= draw.ClipRect.w;
      if (texture == gpu.textures.end() || clipped) continue;
      const ImDrawVert& first = list->VtxBuffer[static_cast<int>(
          draw.VtxOffset + list->IdxBuffer[static_cast<int>(draw.IdxOffset)])];
      const ImDrawVert& last = (&first)[2];
      const ImVec2 part = (at - first.pos) / (last.pos - first.pos);
      if (part.x < 0 || part.y < 0 || part.x >= 1 || part.y >= 1) continue;
      const Image& image = texture->second;
      color = image.colors[static_cast<size_t>(part.y * image.size.height) * image.size.width +
                           static_cast<size_t>(part.x * image.size.width)];
    }
  }
  return color;
}

}  // namespace skerry::test
