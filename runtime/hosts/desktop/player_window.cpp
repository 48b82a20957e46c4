#include "runtime/hosts/desktop/player_window.hpp"

#include <glad/glad.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <cstdio>

#include "runtime/hosts/desktop/speaker.hpp"
#include "runtime/hosts/desktop/user_files.hpp"
#include "runtime/hosts/desktop/window.hpp"

namespace skerry {
namespace {

Player& player_of(GLFWwindow* window) { return *static_cast<Player*>(glfwGetWindowUserPointer(window)); }

Size pixels_of(GLFWwindow* window) {
  Size size;
  glfwGetFramebufferSize(window, &size.width, &size.height);
  return size;
}

void report_mouse(GLFWwindow* window) {
  Vec2 cursor;
  int width = 0;
  glfwGetCursorPos(window, &cursor.x, &cursor.y);
  glfwGetWindowSize(window, &width, nullptr);
  const Size pixels = pixels_of(window);
  const Size frame = player_of(window).world().frame;
  const Point at = frame_point(frame, fit_frame(frame, pixels),
                               cell_at(cursor * (1.0 * pixels.width / std::max(width, 1)), {1, 1}));
  for (const int button : {GLFW_MOUSE_BUTTON_LEFT, GLFW_MOUSE_BUTTON_RIGHT}) {
    player_of(window).controls().pointer(button, at, glfwGetMouseButton(window, button) == GLFW_PRESS);
  }
}

void listen(GLFWwindow* window) {
  glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int, int action, int) {
    player_of(from).controls().key(key_code(key), action != GLFW_RELEASE);
  });
  glfwSetMouseButtonCallback(window, [](GLFWwindow* from, int, int, int) { report_mouse(from); });
  glfwSetCursorPosCallback(window, [](GLFWwindow* from, double, double) { report_mouse(from); });
  glfwSetWindowFocusCallback(window,
                             [](GLFWwindow* from, int focused) { player_of(from).set_focus(focused); });
}

void toggle_fullscreen(GLFWwindow* window, Rect& windowed) {
  if (glfwGetWindowMonitor(window)) {
    return glfwSetWindowMonitor(window, nullptr, windowed.x, windowed.y, windowed.width, windowed.height, 0);
  }
  GLFWmonitor* monitor = glfwGetPrimaryMonitor();
  const GLFWvidmode* mode = monitor ? glfwGetVideoMode(monitor) : nullptr;
  if (!mode) return;
  glfwGetWindowPos(window, &windowed.x, &windowed.y);
  glfwGetWindowSize(window, &windowed.width, &windowed.height);
  glfwSetWindowMonitor(window, monitor, 0, 0, mode->width, mode->height, mode->refreshRate);
}

/// Binds a texture as the framebuffer to read from, so that showing a frame needs no shader.
void prepare_blit() {
  GLuint texture = 0;
  GLuint framebuffer = 0;
  glGenTextures(1, &texture);
  glBindTexture(GL_TEXTURE_2D, texture);
  glGenFramebuffers(1, &framebuffer);
  glBindFramebuffer(GL_READ_FRAMEBUFFER, framebuffer);
  glFramebufferTexture2D(GL_READ_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, texture, 0);
}

std::string title_of(const Player& player) {
  return player.world().title.empty() ? "Skerry" : player.world().title;
}

void give_window(GLFWwindow* window, Player& player) {
  const Size frame = player.world().frame;
  glfwSetWindowUserPointer(window, &player);
  glfwSetWindowTitle(window, title_of(player).c_str());
  glTexImage2D(GL_TEXTURE_2D, 0, GL_RGBA8, frame.width, frame.height, 0, GL_RGBA, GL_UNSIGNED_BYTE, nullptr);
}

void show(GLFWwindow* window, const Canvas& frame) {
  const Size size = frame.size;
  const Rect to = fit_frame(size, pixels_of(window));
  glTexSubImage2D(GL_TEXTURE_2D, 0, 0, 0, size.width, size.height, GL_RGBA, GL_UNSIGNED_BYTE,
                  frame.pixels.data());
  glClearColor(0, 0, 0, 1);
  glClear(GL_COLOR_BUFFER_BIT);
  glBlitFramebuffer(0, 0, size.width, size.height, to.x, to.bottom(), to.right(), to.y, GL_COLOR_BUFFER_BIT,
                    GL_NEAREST);
  glfwSwapBuffers(window);
}

}  // namespace

Status play_in_window(std::unique_ptr<Player> player, const std::function<std::unique_ptr<Player>()>& newer) {
  constexpr double between_looks = 0.25;
  const Result<Window> opened =
      open_window(title_of(*player), fit_frame(player->world().frame, {1280, 720}).size());
  if (!opened) return opened.error();
  GLFWwindow* window = opened->get();
  Speaker speaker;
  if (!speaker.problem().empty()) std::fprintf(stderr, "%s\n", speaker.problem().c_str());
  prepare_blit();
  give_window(window, *player);
  listen(window);

  Rect windowed;
  for (double last = glfwGetTime(), looked = last; !glfwWindowShouldClose(window);) {
    if (last > looked + between_looks) {
      looked = last;
      if (std::unique_ptr<Player> next = newer()) give_window(window, *(player = std::move(next)));
    }
    // Where the display does not hold a swap back, this wait keeps the loop from spinning.
    const double pace = player->paused() ? 0.03 : 0.75 / ticks_per_second;
    glfwWaitEventsTimeout(std::max(last + pace - glfwGetTime(), 0.0));
    poll_gamepads(player->controls());
    const double now = glfwGetTime();
    const Commands commands = player->advance(now - std::exchange(last, now));
    if (commands & command_keep_progress) keep_progress(*player);
    if (commands & command_quit) break;
    if (commands & command_fullscreen) toggle_fullscreen(window, windowed);
    speaker.feed([&](std::span<float> out) { player->render_sound(out); });
    show(window, player->draw());
  }
  return Done{};
}

}  // namespace skerry
