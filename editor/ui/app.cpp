#include "editor/ui/app.hpp"

#define GLFW_INCLUDE_NONE
#include <GLFW/glfw3.h>
#include <imgui_impl_glfw.h>
#include <imgui_impl_opengl3.h>

#include <cstdio>
#include <cstdlib>

#include "editor/session/sharing.hpp"
#include "editor/session/templates.hpp"
#include "editor/ui/gl_gpu.hpp"
#include "editor/ui/screen.hpp"
#include "editor/ui/system_dialog.hpp"
#include "runtime/hosts/desktop/speaker.hpp"
#include "runtime/hosts/desktop/user_files.hpp"
#include "runtime/hosts/desktop/window.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

/// ImGui needs a few frames after an event for layout and hover states to settle.
constexpr int settling_frames = 3;
constexpr double longest_opening = 0.15;
constexpr double shortest_frame = 1.0 / 250;

Host host_for(GLFWwindow* window) {
  return {user_folder("XDG_STATE_HOME", "/.local/state"),
          [window] {
            const char* text = glfwGetClipboardString(window);
            return std::string(text ? text : "");
          },
          [window](const std::string& text) { glfwSetClipboardString(window, text.c_str()); },
          glfwPostEmptyEvent};
}

/// The editor in a GLFW window. It draws only when something has happened, and otherwise sleeps.
class App {
 public:
  App(GLFWwindow* window, Settings settings, std::string settings_file)
      : window_(window),
        editor_(host_for(window), settings),
        saved_settings_(std::move(settings)),
        settings_file_(std::move(settings_file)) {
    listen();
    ImGui_ImplGlfw_InitForOpenGL(window, true);
    ImGui_ImplOpenGL3_Init("#version 330 core");
    // Keys come here first, so that the running game can keep those it plays with.
    glfwSetKeyCallback(window, [](GLFWwindow* from, int key, int scancode, int action, int mods) {
      const bool command = mods & (GLFW_MOD_CONTROL | GLFW_MOD_ALT | GLFW_MOD_SUPER);
      if (!stirred(from).screen_.game_key(key_code(key), action != GLFW_RELEASE, command))
        ImGui_ImplGlfw_KeyCallback(from, key, scancode, action, mods);
    });
    screen_.dialogs().system_dialog = [this](const FileRequest& request, auto done) {
      system_dialogs_.show(request, std::move(done));
    };
  }
  App(const App&) = delete;
  App& operator=(const App&) = delete;
  ~App() {
    ImGui_ImplOpenGL3_Shutdown();
    ImGui_ImplGlfw_Shutdown();
  }

  void run(Opened opened) {
    editor_.update(steady_seconds());
    editor_.filing.show(std::move(opened));
    editor_.filing.offer_recovery();
    opens_by_ = steady_seconds() + longest_opening;
    while (!editor_.quit) {
      if (editor_.update(steady_seconds())) frames_owed_ = settling_frames;
      if (system_dialogs_.poll()) frames_owed_ = settling_frames;
      if (frames_owed_ > 0 || steady_seconds() >= last_frame_ + screen_.next_frame()) draw();
      if (editor_.playtest.active() || editor_.sound.sounding()) serve_game();
      if (frames_owed_ == 0) keep_settings();
      wait();
    }
    keep_settings();
  }

 private:
  static App& stirred(GLFWwindow* window) {
    App& app = *static_cast<App*>(glfwGetWindowUserPointer(window));
    app.frames_owed_ = settling_frames;
    return app;
  }

  /// ImGui's own callbacks go in after these, and pass each event on to them.
  void listen() {
    glfwSetWindowUserPointer(window_, this);
    const auto stir = [](GLFWwindow* from, auto...) { stirred(from); };
    glfwSetCursorPosCallback(window_, stir);
    glfwSetCursorEnterCallback(window_, stir);
    glfwSetMouseButtonCallback(window_, stir);
    glfwSetScrollCallback(window_, stir);
    glfwSetCharCallback(window_, stir);
    glfwSetWindowRefreshCallback(window_, [](GLFWwindow* from) { stirred(from).gpu_.forget_shown(); });
    glfwSetWindowContentScaleCallback(window_, stir);
    glfwSetWindowSizeCallback(window_, [](GLFWwindow* from, int width, int height) {
      Settings& settings = stirred(from).editor_.settings;
      settings.window_width = width;
      settings.window_height = height;
    });
    glfwSetWindowFocusCallback(window_, [](GLFWwindow* from, int focused) {
      if (!focused) stirred(from).editor_.playtest.paused = true;
      stirred(from).editor_.playtest.controls.release_all();
    });
    glfwSetWindowCloseCallback(window_, [](GLFWwindow* from) {
      glfwSetWindowShouldClose(from, GLFW_FALSE);
      if (stirred(from).editor_.questions.empty()) stirred(from).editor_.filing.quit();
    });
    glfwSetDropCallback(window_, [](GLFWwindow* from, int count, const char** paths) {
      drop_files(stirred(from).editor_, {paths, paths + count});
    });
  }

  void draw() {
    frames_owed_ = std::max(frames_owed_ - 1, 0);
    last_frame_ = steady_seconds();
    ImGui_ImplOpenGL3_NewFrame();
    ImGui_ImplGlfw_NewFrame();
    screen_.frame(std::max(ImGui_ImplGlfw_GetContentScaleForWindow(window_), 1.0F));
    Size pixels;
    glfwGetFramebufferSize(window_, &pixels.width, &pixels.height);
    const bool unfinished = frames_owed_ > 0 || screen_.next_frame() <= 0;
    if (!unfinished) opens_by_ = 0;
    if (last_frame_ >= opens_by_ && gpu_.present(pixels)) glfwSwapBuffers(window_);
    const std::string& name = editor_.world().title;
    const std::string title =
        cat(name.empty() ? "Untitled" : name, editor_.filing.unsaved() ? " *" : "", " - Skerry");
    if (std::exchange(title_, title) != title) glfwSetWindowTitle(window_, title.c_str());
  }

  /// Sound starts with the first play test or note, so that opening the editor does not wait for a device.
  void serve_game() {
    if (!speaker_) {
      speaker_.emplace();
      if (!speaker_->problem().empty()) editor_.tell(speaker_->problem());
    }
    if (editor_.playtest.active()) poll_gamepads(editor_.playtest.controls);
    speaker_->feed([&](std::span<float> out) {
      editor_.playtest.render_sound(out);
      editor_.sound.mix_sound(out);
    });
  }

  void keep_settings() {
    if (settings_file_.empty() || editor_.settings == saved_settings_ ||
        (ImGui::IsAnyMouseDown() && !editor_.quit))
      return;
    saved_settings_ = editor_.settings;
    if (!save_settings(saved_settings_, settings_file_))
      editor_.warn({settings_file_, "", "the settings cannot be saved"});
  }

  void wait() {
    const double since_frame = steady_seconds() - last_frame_;
    double seconds =
        std::min(editor_.quiet_seconds(), frames_owed_ > 0 ? 0 : screen_.next_frame() - since_frame);
    if (system_dialogs_.waiting() || editor_.playtest.active()) seconds = std::min(seconds, 0.05);
    if (editor_.sound.sounding()) seconds = std::min(seconds, 0.015);
    // Where the display does not hold a swap back, this keeps the loop from spinning.
    seconds = std::max(seconds,
                       (editor_.playtest.running() ? 0.75 / ticks_per_second : shortest_frame) - since_frame);
    seconds > 0 && !editor_.quit ? glfwWaitEventsTimeout(seconds) : glfwPollEvents();
  }

  GLFWwindow* window_;
  GlGpu gpu_;
  Editor editor_;
  Screen screen_{editor_, gpu_};
  SystemDialogs system_dialogs_;
  std::optional<Speaker> speaker_;
  Settings saved_settings_;
  std::string settings_file_;
  std::string title_;
  int frames_owed_ = settling_frames;
  double last_frame_ = 0;
  /// The window opens on a finished picture, and not on the steps to one, if that is ready by this time.
  double opens_by_ = 0;
};

int refuse(const Error& error) {
  std::fprintf(stderr, "skerry: %s\n", error.message().c_str());
  return 2;
}

}  // namespace

int run_editor(const std::string& input) {
  Result<Opened> opened = input.empty() ? Opened{sample_world()} : read_for_editing(input);
  if (!opened) return refuse(opened.error());
  const std::string folder = user_folder("XDG_CONFIG_HOME", "/.config");
  const std::string settings_file = folder.empty() ? "" : folder + "/settings.json";
  const Settings settings = load_settings(settings_file);
  const Result<Window> window = open_window("Skerry", {settings.window_width, settings.window_height});
  if (!window) return refuse(window.error());
  App(window->get(), settings, settings_file).run(std::move(*opened));
  return 0;
}

}  // namespace skerry
