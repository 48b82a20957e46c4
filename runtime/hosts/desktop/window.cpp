#include "runtime/hosts/desktop/window.hpp"

#include <glad/glad.h>
// glad must come first.
#include <GLFW/glfw3.h>

#include <cstdlib>

#include "shared/base/text.hpp"

namespace skerry {

void CloseWindow::operator()(GLFWwindow* window) const {
  glfwDestroyWindow(window);
  glfwTerminate();
}

Result<Window> open_window(const std::string& title, Size size) {
  const auto refusal = [] {
    const char* cause = nullptr;
    glfwGetError(&cause);
    return failure(cat("cannot open a window: ", cause ? cause : "OpenGL 3.3 is not available"));
  };
  // Left to itself, GLFW tries Wayland first and its library prints a complaint.
  if (!std::getenv("WAYLAND_DISPLAY") && glfwPlatformSupported(GLFW_PLATFORM_X11))
    glfwInitHint(GLFW_PLATFORM, GLFW_PLATFORM_X11);
  // A bundled Xlib looks for its keyboard tables where it was built. Without any, no accent can be typed.
  setenv("XLOCALEDIR", "/usr/share/X11/locale", 0);
  if (!glfwInit()) return refusal();
  glfwWindowHint(GLFW_CONTEXT_VERSION_MAJOR, 3);
  glfwWindowHint(GLFW_CONTEXT_VERSION_MINOR, 3);
  glfwWindowHint(GLFW_OPENGL_PROFILE, GLFW_OPENGL_CORE_PROFILE);
  glfwWindowHint(GLFW_OPENGL_FORWARD_COMPAT, GLFW_TRUE);
  glfwWindowHint(GLFW_DEPTH_BITS, 0);
  glfwWindowHint(GLFW_STENCIL_BITS, 0);
  glfwWindowHintString(GLFW_X11_CLASS_NAME, "skerry");
  glfwWindowHintString(GLFW_WAYLAND_APP_ID, "skerry");
  if (GLFWmonitor* monitor = glfwGetPrimaryMonitor()) {
    Size room;
    glfwGetMonitorWorkarea(monitor, nullptr, nullptr, &room.width, &room.height);
    if (!room.empty()) size = {std::min(size.width, room.width), std::min(size.height, room.height)};
  }
  Window window(glfwCreateWindow(size.width, size.height, title.c_str(), nullptr, nullptr));
  if (!window) return refusal();
  glfwMakeContextCurrent(window.get());
  if (!gladLoadGLLoader(reinterpret_cast<GLADloadproc>(glfwGetProcAddress))) return refusal();
  glfwSwapInterval(1);
  return window;
}

std::string key_code(int glfw_key) {
  if (glfw_key >= GLFW_KEY_A && glfw_key <= GLFW_KEY_Z)
    return cat("Key", static_cast<char>('A' + glfw_key - GLFW_KEY_A));
  if (glfw_key >= GLFW_KEY_KP_0 && glfw_key <= GLFW_KEY_KP_9) return cat("Numpad", glfw_key - GLFW_KEY_KP_0);
  switch (glfw_key) {
    case GLFW_KEY_UP: return "ArrowUp";
    case GLFW_KEY_DOWN: return "ArrowDown";
    case GLFW_KEY_LEFT: return "ArrowLeft";
    case GLFW_KEY_RIGHT: return "ArrowRight";
    case GLFW_KEY_SPACE: return "Space";
    case GLFW_KEY_ENTER: return "Enter";
    case GLFW_KEY_KP_ENTER: return "NumpadEnter";
    case GLFW_KEY_LEFT_SHIFT: return "ShiftLeft";
    case GLFW_KEY_BACKSPACE: return "Backspace";
    case GLFW_KEY_ESCAPE: return "Escape";
    case GLFW_KEY_F11: return "F11";
    default: return "";
  }
}

void poll_gamepads(Controls& controls) {
  // The standard layout's number for each of GLFW's buttons.
  constexpr int standard[GLFW_GAMEPAD_BUTTON_LAST + 1] = {0, 1, 2, 3, 4, 5, 8, 9, 16, 10, 11, 12, 15, 13, 14};
  for (int index = GLFW_JOYSTICK_1; index <= GLFW_JOYSTICK_LAST; ++index) {
    Gamepad pad;
    if (GLFWgamepadstate state; glfwGetGamepadState(index, &state)) {
      pad = {0, state.axes[GLFW_GAMEPAD_AXIS_LEFT_X], state.axes[GLFW_GAMEPAD_AXIS_LEFT_Y]};
      for (int button = 0; button <= GLFW_GAMEPAD_BUTTON_LAST; ++button) {
        if (state.buttons[button] == GLFW_PRESS) pad.buttons |= 1U << standard[button];
      }
    }
    controls.gamepad(index, pad);
  }
}

}  // namespace skerry
