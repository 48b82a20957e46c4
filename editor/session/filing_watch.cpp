// What `Filing` does unasked: recovery copies, and taking in changes made outside.

#include <ctime>

#include "editor/session/disk.hpp"
#include "editor/session/editor.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

/// With the time to write it, a recovery copy stays well within five seconds of the document.
constexpr double keep_interval = 1.5;
constexpr double look_interval = 1.5;

std::string listed(const std::vector<std::string>& parts) {
  constexpr size_t most = 5;
  std::string text;
  for (size_t i = 0; i < std::min(parts.size(), most); ++i) text += cat(i > 0 ? ", " : "", parts[i]);
  return parts.size() > most ? cat(text, " and ", parts.size() - most, " more") : text;
}

std::string age_of(int64_t time) {
  const int64_t minutes = std::max<int64_t>(std::time(nullptr) - time, 0) / 60;
  if (minutes == 0) return "moments ago";
  return (minutes < 120    ? counted(minutes, "minute")
          : minutes < 2880 ? counted(minutes / 60, "hour")
                           : counted(minutes / 1440, "day")) +
         " ago";
}

}  // namespace

std::optional<uint64_t> Filing::revision_to_keep() const {
  return unsaved() ? std::optional(editor_.document.revision()) : std::nullopt;
}

double Filing::next_due() const {
  const bool behind = kept_revision_ != revision_to_keep();
  return behind && !editor_.host.state_folder.empty() ? std::min(next_keep_, next_look_) : next_look_;
}

void Filing::update() {
  if (!disk_ || editor_.quit || editor_.jobs.pending(running_)) return;
  if (!tasks_.empty()) {
    const Task task = std::move(tasks_.front());
    tasks_.pop_front();
    running_ = editor_.jobs.start("Saving", task(), false);
  } else if (editor_.now() >= next_due()) {
    // The one that has waited longer goes first, or a slow look outside would keep the copy from being made.
    next_due() < next_look_ ? keep_recovery() : look_outside();
  }
}

void Filing::complain(const Error& error) {
  if (std::exchange(last_complaint_, error.message()) != error.message()) editor_.warn(error);
}

void Filing::keep_recovery() {
  next_keep_ = editor_.now() + keep_interval;
  const std::optional<uint64_t> revision = revision_to_keep();
  running_ = editor_.jobs.start(
      "",
      [=, this, disk = disk_, world = editor_.world(),
       folder = editor_.host.state_folder](const auto&) -> Jobs::Finish {
        Status kept = Done{};
        if (!disk->recovery) {
          Result<Recovery> started = Recovery::start(folder);
          if (started) {
            disk->recovery = std::move(*started);
          } else {
            kept = started.error();
          }
        }
        const SourceFile source =
            disk->tiled ? SourceFile{disk->tiled->path(), disk->tiled->version()} : SourceFile{};
        if (kept)
          kept = revision ? disk->recovery->keep(world, disk->project ? &*disk->project : nullptr, source)
                          : disk->recovery->clear();
        return [=, this] {
          if (!kept)
            return complain(
                failure(cat("no recovery copy can be kept, so save soon. ", kept.error().message())));
          kept_revision_ = revision;
        };
      });
}

void Filing::look_outside() {
  next_look_ = editor_.now() + look_interval;
  const bool may_reload = editor_.questions.empty() && !editor_.document.changing();
  running_ =
      editor_.jobs.start("", [=, this, disk = disk_, world = editor_.world()](const auto&) -> Jobs::Finish {
        std::vector<std::string> notes;
        if (std::vector<Art> images = disk->images.poll(world, &notes); !images.empty()) {
          return [this, images = std::move(images), notes] { take_images(images, notes); };
        }
        if (!may_reload) return nullptr;
        const Result<bool> changed = disk->changed_outside();
        if (changed && !*changed) return nullptr;
        Result<Reload> reload = changed ? disk->reload() : changed.error();
        if (!reload) return [this, error = reload.error()] { complain(error); };
        return [this, shared = std::make_shared<Reload>(std::move(*reload))] {
          if (editor_.questions.empty() && !editor_.document.changing() && !editor_.gesture)
            take_reload(shared, {});
        };
      });
}

void Filing::take_images(const std::vector<Art>& images, const std::vector<std::string>& notes) {
  const auto renew = [&](World& state) { use_linked_images(state, images); };
  editor_.document.amend(renew);
  // These hold states of their own, which would bring the old pixels back.
  if (editor_.floating) {
    renew(editor_.floating->under);
    renew(editor_.floating->shown);
  }
  editor_.tuning.drop_base();
  leave_tool(editor_);
  for (const std::string& note : notes) editor_.warn(failure(note));
  if (notes.empty())
    editor_.tell(cat("Reloaded ", Path(images.front().file).filename().string(),
                     images.size() > 1 ? " and other images." : "."));
}

void Filing::take_reload(const std::shared_ptr<Reload>& reload, const std::function<void()>& then) {
  const auto apply = [this, reload, then, source = std::weak_ptr<Disk>(disk_)](Keep keep) {
    if (source.lock() != disk_) return;  // Another world has been opened since the question was asked.
    finish_gesture(editor_);
    Merged merged = reload->merged_into(editor_.world(), keep);
    const bool as_on_disk = !unsaved() || merged.world == reload->disk.world;
    editor_.edit("Take in outside changes", [&](World& world) {
      world = std::move(merged.world);
      return Done{};
    });
    saved_revision_ = as_on_disk ? std::optional(editor_.document.revision()) : std::nullopt;
    if (!merged.taken.empty()) editor_.tell(cat("Changed outside and reloaded: ", listed(merged.taken), "."));
    for (const std::string& note : reload->notes) editor_.warn(failure(note));
    last_complaint_.clear();
    tasks_.emplace_front([this, reload] {
      return [disk = disk_, reload](const auto&) {
        disk->accept(std::move(*reload));
        return nullptr;
      };
    });
    if (then) then();
  };
  const std::vector<std::string> clashes = reload->merged_into(editor_.world(), Keep::ours).clashes;
  if (clashes.empty()) return apply(Keep::ours);
  editor_.ask(
      {"Changed both here and outside",
       cat("Another program or editor changed what you have also changed: ", listed(clashes),
           ".\n\nIf you take theirs, Undo brings yours back. If you keep yours, saving replaces theirs."),
       {{"Keep mine", [apply] { apply(Keep::ours); }}, {"Take theirs", [apply] { apply(Keep::theirs); }}}});
}

bool Filing::offer_recovery() {
  std::vector<RecoveryCopy> copies = editor_.host.state_folder.empty()
                                         ? std::vector<RecoveryCopy>()
                                         : Recovery::left_behind(editor_.host.state_folder);
  const bool any = !copies.empty();
  offer(std::move(copies));
  return any;
}

void Filing::offer(std::vector<RecoveryCopy> copies) {
  if (copies.empty()) return;
  const RecoveryCopy copy = copies.front();
  copies.erase(copies.begin());
  const auto restore = [this, copy] {
    load("Restoring", [copy]() -> Result<Opened> {
      Result<Restored> restored = Recovery::restore(copy, &builtin_library());
      if (!restored) return restored.error();
      auto disk = std::make_shared<Disk>(std::move(restored->project), std::move(restored->recovery));
      if (const SourceFile& source = restored->source; !source.path.empty()) {
        Result<TiledFile> file = TiledFile::resume(source.path, source.version);
        if (file) disk->tiled = std::move(*file);
        if (!file)
          restored->notes.push_back(cat(file.error().message(), "; the work can be saved as a project"));
      }
      return Opened{std::move(restored->world), std::move(restored->notes), copy.origin.string(),
                    std::move(disk), true};
    });
  };
  const auto discard = [this, copy, copies] {
    if (const Status gone = Recovery::discard(copy); !gone) editor_.warn(gone.error());
    offer(copies);
  };
  editor_.ask({"Restore unsaved work?",
               cat("Skerry closed with unsaved changes to \"", copy.title.empty() ? "Untitled" : copy.title,
                   "\", made ", age_of(copy.time), ".\n",
                   copy.origin.empty() ? "It was never saved." : copy.origin.string()),
               {{"Restore", restore}, {"Discard", discard}, {"Later", [this, copies] { offer(copies); }}}});
}

}  // namespace skerry
