#include "editor/session/launch/launch.hpp"

#include <limits>

#include "editor/formats/formats.hpp"
#include "editor/session/editor.hpp"
#include "editor/session/launch/process.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

GameCommand command_of(const World& world) { return {world.run_command, world.run_export}; }

bool is_trusted(const Editor& editor) {
  const auto found = editor.settings.trusted.find(editor.filing.home());
  return found != editor.settings.trusted.end() && found->second == command_of(editor.world());
}

/// What the designer confirms must be all that there is, so nothing may be invisible or off the screen.
Status check_readable(const GameCommand& game) {
  constexpr size_t longest = 1000;
  for (const std::string& text : {game.command, game.export_path}) {
    const bool control =
        std::any_of(text.begin(), text.end(), [](unsigned char letter) { return letter < ' '; });
    if (control || text.size() > longest)
      return failure(
          cat("the game's command and its file must each be one line of at most ", longest, " characters"));
  }
  if (!game.export_path.empty() && extension_of(game.export_path).empty())
    return failure("the file to export needs an extension, such as .tmj, which picks its format");
  return Done{};
}

/// Where the command starts, and relative paths too.
Path folder_for(const Editor& editor) {
  return editor.filing.path().empty() ? editor.filing.folder() : editor.filing.path();
}

/// Empty if the world is to be saved instead.
Path export_file(const Editor& editor) {
  if (editor.world().run_export.empty()) return {};
  const Path file = (folder_for(editor) / editor.world().run_export).lexically_normal();
  std::error_code ignored;
  return std::filesystem::equivalent(file, editor.filing.home(), ignored) ? Path() : file;
}

/// Keeps the end of the output, without the codes that color it on a terminal.
void add_output(std::string& output, std::string_view more) {
  constexpr size_t most = size_t{64} << 10;
  for (size_t i = 0; i < more.size(); ++i) {
    if (more.substr(i, 2) == "\x1B[") {
      i = std::min(more.find_first_not_of("0123456789;?", i + 2), more.size());
    } else if (static_cast<unsigned char>(more[i]) >= ' ' || more[i] == '\n' || more[i] == '\t') {
      output += more[i];
    }
  }
  if (output.size() > most) output.erase(0, output.size() - most);
}

}  // namespace

bool Launch::set_up(const std::string& command, const std::string& export_path) {
  const GameCommand game{std::string(trimmed(command)), std::string(trimmed(export_path))};
  // A small change to someone else's command is no sign that all of it has been read.
  const bool own = is_trusted(editor_) || command_of(editor_.world()) == GameCommand{};
  const bool stored = editor_.edit("Set the game's command", [&](World& world) {
    world.run_command = game.command;
    world.run_export = game.export_path;
    return check_readable(game);
  });
  if (stored && own) editor_.settings.trusted[editor_.filing.home()] = game;
  return stored;
}

void Launch::run() {
  finish_gesture(editor_);
  const GameCommand game = command_of(editor_.world());
  const Status readable = check_readable(game);
  if (!readable) editor_.warn(readable.error());
  const auto change = [this] { editor_.dialog = Dialog::launch; };
  if (!readable || game.command.empty()) return change();
  if (is_trusted(editor_)) return prepare();
  const Path file = export_file(editor_);
  const auto trust = [this, game, home = editor_.filing.home()] {
    editor_.settings.trusted[home] = game;
    run();
  };
  editor_.ask({"Run this command?",
               cat("This project asks to ",
                   file.empty() ? "be saved" : cat("write or replace\n\n", file.string(), "\n"),
                   file.empty() ? " " : "\n", "and then to run\n\n", game.command, "\n\nin ",
                   folder_for(editor_).string(),
                   ". A command can do anything that you can, so run it only if you trust it."),
               {{"Run", trust}, {"Change...", change}, {"Cancel"}}});
}

void Launch::prepare() {
  stop();
  output_.clear();
  // Saving may take in a changed project, so the command that was trusted is fixed here.
  const std::string command = editor_.world().run_command;
  const Path file = export_file(editor_);
  if (file.empty())
    return editor_.filing.save_what_fits([=, this] { start(command, editor_.filing.home()); });
  exporting_ = editor_.jobs.start(exporting, [=, this, world = editor_.world(),
                                              map = editor_.map_id()](const std::atomic<bool>& cancelled) {
    return [=, this, notes = export_world(world, file, {.map = map, .cancel = &cancelled})] {
      if (!notes) return end(cat("It was not exported: ", notes.error().message()), true);
      for (const std::string& note : *notes) add_output(output_, cat("Skerry: ", note, "\n"));
      start(command, file.string());
    };
  });
}

void Launch::start(const std::string& command, const std::string& file) {
  process_.reset();
  Result<std::shared_ptr<Process>> started = Process::start(
      command, folder_for(editor_).string(),
      {cat("SKERRY_FILE=", file), cat("SKERRY_MAP=", editor_.map() ? editor_.map()->name : "")});
  if (!started) return end(started.error().message(), true);
  process_ = std::move(*started);
  running_ = true;
  failed_ = false;
  status_ = "Your game is running.";
  editor_.tell(status_);
}

void Launch::stop() {
  editor_.jobs.cancel(exporting_);
  process_.reset();
  if (running_) end("Your game was stopped.", false);
}

void Launch::end(std::string status, bool failed) {
  running_ = false;
  failed_ = failed;
  status_ = std::move(status);
  if (failed && editor_.dialog == Dialog::none && !editor_.gesture) {
    editor_.dialog = Dialog::launch;
  } else {
    failed ? editor_.warn(failure(status_)) : editor_.tell(status_);
  }
}

bool Launch::update() {
  if (!process_) return false;
  // In this order, so that all that it printed before it ended is there to show.
  const std::optional<Process::Exit> exit = running_ ? process_->exit() : std::nullopt;
  const std::string more = process_->take_output();
  add_output(output_, more);
  if (exit && exit->signal != 0) {
    end(cat("Your game was ended by signal ", exit->signal, "."), true);
  } else if (exit) {
    end(exit->code == 0 ? "Your game has ended." : cat("Your game failed with exit code ", exit->code, "."),
        exit->code != 0);
  }
  return exit || (!more.empty() && editor_.dialog == Dialog::launch);
}

double Launch::next_due() const {
  constexpr double look_interval = 0.05;
  const bool alive = running_ || (process_ && process_->may_print());
  return alive ? editor_.now() + look_interval : std::numeric_limits<double>::infinity();
}

}  // namespace skerry
