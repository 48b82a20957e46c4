#pragma once

#include <map>
#include <string>

#include "editor/ui/screen.hpp"

namespace skerry::test {

/// Keeps texture pixels in memory, or with `keeps_pixels` off, does nothing at all.
class MemoryGpu : public Gpu {
 public:
  ImTextureID create(Size size) override;
  void write(ImTextureID texture, Point at, const Image& pixels) override;
  void destroy(ImTextureID texture) override { doomed_.push_back(texture); }
  void end_frame();

  bool keeps_pixels = true;
  int64_t pixels_written = 0;
  std::map<ImTextureID, Image> textures;

 private:
  ImTextureID last_ = 1000;
  std::vector<ImTextureID> doomed_;
};

/// The real interface with no window, driven by the events that a window would send.
class Driver {
 public:
  explicit Driver(Opened opened, Size window = {1440, 900}, std::string state_folder = {},
                  bool keeps_pixels = true);

  /// One frame, a sixtieth of a second later.
  void frame();
  /// Frames until no work is running and the interface asks for no more.
  void settle();
  /// Lets time pass, as it does while the designer is away.
  void wait(double seconds);

  void move_to(ImVec2 at);
  void press(ImGuiMouseButton button = ImGuiMouseButton_Left);
  void release(ImGuiMouseButton button = ImGuiMouseButton_Left);
  void click(ImVec2 at, ImGuiMouseButton button = ImGuiMouseButton_Left);
  void double_click(ImVec2 at);
  void drag(ImVec2 from, ImVec2 to, ImGuiMouseButton button = ImGuiMouseButton_Left);
  /// The modifiers that are down from now on.
  void hold(ImGuiKeyChord modifiers);
  /// As "Ctrl+Z".
  void key(std::string_view chord);
  void type(const std::string& text);
  /// Runs an action by typing its name into the command palette.
  void command(const std::string& name);
  /// Holds a key of the game, by its browser name, for some frames.
  void play_key(std::string_view code, int frames);

  /// A point of the widget that was marked with that name in the last frame; throws if there is none.
  ImVec2 widget(const std::string& name, float across = 0.5F) const;
  bool shows(const std::string& name) const { return marks_.contains(name); }
  /// The middle of a cell of the open map, on the screen.
  ImVec2 cell(Point cell) const;
  /// The color that the last frame's images give a screen pixel. Text and shapes do not count.
  Color pixel(ImVec2 at) const;

  std::function<void()> after_frame;
  std::string clipboard;
  MemoryGpu gpu;
  Editor editor;
  Screen screen{editor, gpu};

 private:
  std::map<std::string, std::pair<ImVec2, ImVec2>> marks_;
  double now_ = 1;
};

}  // namespace skerry::test
