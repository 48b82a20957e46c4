// A file dialog inside the window, which works where the system has none.

#include <cstdlib>

#include "editor/formats/ship/desktop_game.hpp"
#include "editor/io/files.hpp"
#include "editor/ui/dialogs.hpp"
#include "editor/ui/widgets.hpp"

namespace skerry {
namespace {

namespace fs = std::filesystem;

class FileForm : public Form {
 public:
  FileForm(FileRequest request, SystemDialog system_dialog)
      : request_(std::move(request)), system_dialog_(std::move(system_dialog)) {
    const Path suggestion = request_.suggestion;
    enter(request_.saving ? suggestion.parent_path() : suggestion);
    if (request_.saving) name_ = suggestion.filename().string();
  }

  void draw(Context& ui, bool& open) override {
    if (!begin_dialog(request_.title.c_str(), {680, 500}, open)) return;
    if (flat_button(icon::arrow_up)) enter(folder_.parent_path());
    tooltip("Up one folder");
    ImGui::SameLine(0, px(2));
    if (flat_button(icon::house)) enter(home());
    tooltip("Home");
    ImGui::SameLine();
    text(folder_.string(), theme::quiet);

    ImGui::BeginChild("entries", {0, -3 * ImGui::GetFrameHeightWithSpacing() - px(12)},
                      ImGuiChildFlags_FrameStyle);
    bool take = draw_entries();
    ImGui::EndChild();
    ImGui::SetNextItemWidth(-FLT_MIN);
    if (std::exchange(focus_, false)) ImGui::SetKeyboardFocusHere();
    if (ImGui::InputTextWithHint("##name", "A name, or a whole path", &name_,
                                 ImGuiInputTextFlags_AutoSelectAll))
      message_.clear();
    ui.mark("file name");
    if (system_dialog_ && ImGui::Button("System dialog...")) {
      system_dialog_(request_, [answer = std::weak_ptr(answer_)](Result<std::string> path) {
        if (const auto slot = answer.lock()) *slot = std::move(path);
      });
    }
    if (system_dialog_) ImGui::SameLine();
    text(message_, theme::sand);
    if (const auto answer = std::exchange(*answer_, std::nullopt)) {
      take = *answer && !(*answer)->empty();
      if (take) name_ = **answer;
      if (!*answer) message_ = answer->error().cause;
    }
    const char* label = !request_.saving ? "Open" : replacing() ? "Replace" : "Save";
    take = confirm_buttons(ui, label, open, !name_.empty() || is_project(folder_)) || take;
    ImGui::EndPopup();
    if (take && accept()) open = false;
  }

 private:
  struct Entry {
    bool file = false;
    std::string key;
    std::string name;
    bool project = false;

    auto operator<=>(const Entry&) const = default;
  };

  static Path home() {
    const char* folder = std::getenv("HOME");
    return folder ? folder : "/";
  }
  static bool is_project(const Path& path) {
    std::error_code ignored;
    return fs::exists(path / "skerry.json", ignored);
  }

  void enter(const Path& folder) {
    std::error_code error;
    std::vector<Entry> entries;
    for (fs::directory_iterator item(folder, error), end; !error && item != end; item.increment(error)) {
      std::error_code ignored;
      const std::string name = item->path().filename().string();
      const bool file = !item->is_directory(ignored);
      if (!name.starts_with('.'))
        entries.push_back({file, lower_case(name), name, !file && is_project(item->path())});
    }
    message_ = error ? error.message() : "";
    if (error && !folder_.empty()) return;
    std::sort(entries.begin(), entries.end());
    entries_ = std::move(entries);
    folder_ = folder.lexically_normal();
    if (!folder_.has_filename()) folder_ = folder_.parent_path();
    focus_ = true;
  }

  /// Returns whether an entry was double-clicked to take it.
  bool draw_entries() {
    std::optional<Entry> clicked;
    draw_rows(entries_.size(), [&](int i) {
      const Entry& entry = entries_[i];
      const char* sign = entry.project ? icon::map : entry.file ? icon::file : icon::folder;
      if (list_row(i, cat(sign, "  ", entry.name), entry.name == name_,
                   entry.project ? "Skerry project" : ""))
        clicked = entry;
    });
    if (entries_.empty()) text("This folder is empty.", theme::quiet);
    if (!clicked) return false;
    const bool twice = ImGui::IsMouseDoubleClicked(ImGuiMouseButton_Left);
    if (clicked->file || (clicked->project && request_.extension.empty())) {
      name_ = clicked->name;
      return twice;
    }
    if (twice) enter(folder_ / clicked->name);
    return false;
  }

  Path typed() const {
    return (name_.starts_with("~/") ? home() / name_.substr(2) : folder_ / name_).lexically_normal();
  }
  Path target() const {
    Path path = typed();
    if (!request_.extension.empty() && extension_of(path) != request_.extension) path += request_.extension;
    return path;
  }
  bool replacing() const { return confirmed_ == target(); }

  bool accept() {
    std::error_code ignored;
    const bool as_project =
        request_.extension.empty() &&
        (is_project(typed()) ||
         (request_.saving && (fs::is_empty(typed(), ignored) || is_desktop_game(typed()))));
    if (fs::is_directory(typed(), ignored) && !as_project) {
      enter(typed());
      name_.clear();
      return false;
    }
    const bool exists = fs::exists(target(), ignored);
    focus_ = true;
    if (!request_.saving && !exists) {
      message_ = "There is no such file.";
      return false;
    }
    if (request_.saving && exists && !request_.extension.empty() && !replacing()) {
      confirmed_ = target();
      message_ = cat(confirmed_.filename().string(), " is already there. Replace it?");
      return false;
    }
    request_.chosen(target().string());
    return true;
  }

  FileRequest request_;
  SystemDialog system_dialog_;
  /// The system's dialog can outlive this one.
  std::shared_ptr<std::optional<Result<std::string>>> answer_ =
      std::make_shared<std::optional<Result<std::string>>>();
  Path folder_;
  std::vector<Entry> entries_;
  std::string name_;
  std::string message_;
  Path confirmed_;
  bool focus_ = true;
};

}  // namespace

std::unique_ptr<Form> file_form(FileRequest request, SystemDialog system_dialog) {
  return std::make_unique<FileForm>(std::move(request), std::move(system_dialog));
}

}  // namespace skerry
