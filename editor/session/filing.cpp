// Opening and saving. filing_watch.cpp has what happens unasked.

#include "editor/session/filing.hpp"

#include "editor/formats/formats.hpp"
#include "editor/formats/playable.hpp"
#include "editor/formats/tiled/left_out.hpp"
#include "editor/session/disk.hpp"
#include "editor/session/editor.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

bool is_project(const Path& path) {
  std::error_code ignored;
  return path.filename() == "skerry.json" || std::filesystem::exists(path / "skerry.json", ignored);
}

std::string bulleted(const std::vector<std::string>& items) {
  std::string text;
  for (const std::string& item : items) text += cat("\n  - ", item);
  return text;
}

std::vector<std::string> left_out_of(const Path& file, const World& world) {
  return fit_to_tiled(world, TiledFile::map_id(file), file.stem().string()).left_out;
}

}  // namespace

Result<Opened> read_for_editing(const std::string& input) {
  Opened opened{.disk = std::make_shared<Disk>()};
  if (is_project(input)) {
    Result<ProjectFolder> project = ProjectFolder::open(input, &builtin_library(), &opened.notes);
    if (!project) return project.error();
    opened.world = project->saved();
    opened.source = project->path().string();
    opened.disk->project = std::move(*project);
    return opened;
  }
  const FileStamp stamp = stamp_of(input);
  Result<Loaded> loaded = load_world(input);
  if (!loaded) return loaded.error();
  std::error_code ignored;
  if (std::filesystem::exists(input, ignored))
    opened.source = std::filesystem::absolute(input, ignored).lexically_normal().string();
  opened.world = std::move(loaded->world);
  opened.notes = std::move(loaded->notes);
  opened.foreign = !opened.world.maps.empty() && needs_meaning(opened.world, *opened.world.maps.front());
  if (!opened.source.empty()) opened.disk->tiled = TiledFile::of(opened.source, opened.world, stamp);
  return opened;
}

std::string Filing::folder() const {
  const std::string& near = !path_.empty() ? path_ : source_;
  std::error_code ignored;
  return (near.empty() ? std::filesystem::current_path(ignored) : Path(near).parent_path()).string();
}

bool Filing::unsaved() const { return saved_revision_ != editor_.document.revision(); }

void Filing::enqueue(Task task) {
  tasks_.push_back(std::move(task));
  if (!editor_.jobs.pending(running_)) update();
}

void Filing::show(Opened opened) {
  // What was queued for the old world must not run on the new one. Its work was saved or given up.
  while (editor_.jobs.pending(running_)) editor_.jobs.wait(running_);
  tasks_.clear();
  if (disk_ && disk_->recovery) (void)disk_->recovery->clear();

  disk_ = opened.disk ? opened.disk : std::make_shared<Disk>();
  path_ = disk_->project ? disk_->project->path().string() : "";
  source_ = opened.source;
  in_place_ = disk_->tiled.has_value();
  left_out_.clear();
  // A Tiled map has no place for its command, so the settings are where that is kept.
  const auto trusted = editor_.settings.trusted.find(source_);
  if (in_place_ && trusted != editor_.settings.trusted.end()) {
    opened.world.run_command = trusted->second.command;
    opened.world.run_export = trusted->second.export_path;
  }
  editor_.show_world(std::move(opened.world));
  saved_revision_ = opened.unsaved ? std::nullopt : std::optional(editor_.document.revision());
  kept_revision_ = opened.unsaved ? std::optional(editor_.document.revision()) : std::nullopt;
  if (!source_.empty()) editor_.settings.remember(source_);
  present(std::move(opened.notes), opened.foreign);
}

void Filing::present(std::vector<std::string> notes, bool unplayable) {
  report_ = std::move(notes);
  if (unplayable || report_.size() > 1) {
    editor_.dialog = unplayable ? Dialog::meanings : Dialog::report;
  } else if (!report_.empty()) {
    editor_.warn(failure(report_.front()));
  }
}

void Filing::once_safe(std::function<void()> then) {
  finish_gesture(editor_);
  editor_.document.commit();
  if (!unsaved()) return then();
  const std::string& title = editor_.world().title;
  editor_.ask(
      {"Save your changes?",
       cat(title.empty() ? "This world" : cat("\"", title, "\""), " has changes that are not saved."),
       {{"Save", [this, then] { save([this, then] { once_safe(then); }); }}, {"Discard", then}, {"Cancel"}}});
}

void Filing::load(const std::string& label, std::function<Result<Opened>()> read) {
  editor_.jobs.cancel(loading_);
  loading_ = editor_.jobs.start(label, [this, read = std::move(read)](const auto&) {
    return [this, opened = std::make_shared<Result<Opened>>(read())] {
      if (!*opened) return editor_.ask({"It cannot be opened", opened->error().message(), {{"OK"}}});
      // Asking last covers edits made while it loaded, and spares the question if the file is bad.
      once_safe([this, opened] { show(std::move(**opened)); });
    };
  });
}

void Filing::open(const std::string& input) {
  std::error_code ignored;
  const bool same = in_place_ ? std::filesystem::equivalent(input, source_, ignored)
                              : !path_.empty() && is_project(input) && project::project_root(input) == path_;
  if (!same) return load("Opening", [input] { return read_for_editing(input); });
  // What is open here may be saved on the way, so it has to be read after that.
  once_safe([this, input] {
    Result<Opened> opened = read_for_editing(input);
    if (!opened) return editor_.warn(opened.error());
    show(std::move(*opened));
  });
}

void Filing::open_made(const std::string& label, std::function<Result<World>()> make) {
  load(label, [make = std::move(make)]() -> Result<Opened> {
    Result<World> world = make();
    return world ? Result<Opened>(Opened{std::move(*world)}) : world.error();
  });
}

void Filing::quit() {
  for (const Jobs::Shown& job : editor_.jobs.shown()) {
    if (job.label == exporting)
      return editor_.tell("An export is still being written. Let it finish, or cancel it, and then quit.");
  }
  once_safe([this] {
    saved_revision_ = editor_.document.revision();
    enqueue([this] {
      return [this, disk = disk_](const auto&) {
        if (disk->recovery) (void)disk->recovery->clear();
        return [this] { editor_.quit = true; };
      };
    });
  });
}

void Filing::saved(uint64_t revision, const std::function<void()>& then) {
  saved_revision_ = revision;
  next_keep_ = 0;
  editor_.settings.remember(home());
  editor_.tell(cat("Saved to ", home()));
  if (then) then();
}

void Filing::save(std::function<void()> then) {
  if (home().empty()) return save_as(std::move(then));
  in_place_ ? save_in_place(then) : write(false, then);
}

void Filing::save_in_place(const std::function<void()>& then) {
  finish_gesture(editor_);
  const std::vector<std::string> left_out = left_out_of(source_, editor_.world());
  const bool agreed = std::includes(left_out_.begin(), left_out_.end(), left_out.begin(), left_out.end());
  // A save with a sequel comes before closing, when what is left out is gone for good.
  if (left_out.empty() || (agreed && !then)) return save_what_fits(then);
  const auto go_without = [=, this] {
    left_out_ = left_out;
    then ? write(false, then) : save_what_fits({});
  };
  editor_.ask({"A Tiled map cannot hold all of this",
               cat(Path(source_).filename().string(), " has no place for:", bulleted(left_out),
                   "\n\nA Skerry project keeps everything, and can be exported to Tiled at any time."),
               {{"Save as a project...", [=, this] { save_as(then); }},
                {then ? "Save the map and lose these" : "Save only the map", go_without},
                {"Cancel"}}});
}

void Filing::save_what_fits(std::function<void()> then) {
  if (!in_place_) return save(std::move(then));
  write(false, [this, then = std::move(then)] {
    const std::vector<std::string> left_out = left_out_of(source_, editor_.world());
    if (!left_out.empty()) {
      saved_revision_.reset();
      editor_.warn(failure(cat("still not saved: ", left_out.front(), left_out.size() > 1 ? " and more" : "",
                               ". Save As makes a project that keeps everything")));
    }
    if (then) then();
  });
}

void Filing::write(bool overwrite, const std::function<void()>& then) {
  finish_gesture(editor_);
  editor_.document.commit();
  enqueue([=, this] {
    return [=, this, disk = disk_, world = editor_.world(),
            revision = editor_.document.revision()](const auto&) -> Jobs::Finish {
      const Result<Disk::Written> outcome = disk->save(world, overwrite);
      if (outcome && outcome->done) {
        return [=, this] {
          for (const std::string& note : outcome->notes) editor_.warn(failure(note));
          saved(revision, then);
        };
      }
      Result<Reload> reload = outcome ? disk->reload() : outcome.error();
      if (reload)
        return [=, this, shared = std::make_shared<Reload>(std::move(*reload))] {
          take_reload(shared, [=, this] { write(false, then); });
        };
      return [=, this, error = reload.error(), clash = static_cast<bool>(outcome)] {
        Question question{
            in_place_ ? "The map was not saved" : "The project was not saved",
            cat(error.message(), "\n\nYour work is still here, and the files are as they were."),
            {{"Save elsewhere...", [=, this] { save_as(then); }}, {"Cancel"}}};
        if (clash)
          question.answers.insert(question.answers.begin() + 1,
                                  {"Overwrite the changed files", [=, this] { write(true, then); }});
        editor_.ask(std::move(question));
      };
    };
  });
}

void Filing::save_as(std::function<void()> then) {
  editor_.file_request = {
      "Save the project as a folder", true, (Path(folder()) / file_stem_for(editor_.world().title)).string(),
      "", [this, then = std::move(then)](const std::string& chosen) {
        if (!is_project(chosen)) return create(chosen, false, then);
        if (project::project_root(chosen) == path_) return write(false, then);
        editor_.ask({"Replace that project?",
                     cat(chosen, " already holds a Skerry project."),
                     {{"Replace", [=, this] { create(chosen, true, then); }}, {"Cancel"}}});
      }};
}

void Filing::create(const std::string& folder, bool replace, const std::function<void()>& then) {
  editor_.document.commit();
  enqueue([=, this] {
    return [=, this, disk = disk_, world = editor_.world(),
            revision = editor_.document.revision()](const auto&) -> Jobs::Finish {
      Result<ProjectFolder> project = ProjectFolder::create(
          folder, world, replace ? ProjectFolder::IfExists::replace : ProjectFolder::IfExists::refuse);
      if (!project) {
        return [=, this, error = project.error()] {
          editor_.ask({"The project was not saved",
                       error.message(),
                       {{"Choose another folder...", [=, this] { save_as(then); }}, {"Cancel"}}});
        };
      }
      disk->project = std::move(*project);
      disk->tiled.reset();
      return [=, this, path = disk->project->path().string()] {
        auto& trusted = editor_.settings.trusted;
        if (trusted.contains(home())) trusted[path] = trusted[home()];
        path_ = path;
        in_place_ = false;
        saved(revision, then);
      };
    };
  });
}

}  // namespace skerry
