// Run My Game.

#include <unistd.h>

#include "editor/project/project_folder.hpp"
#include "tests/window/pipeline/town.hpp"

namespace skerry::test {
namespace {

void run_to_the_end(Driver& app) {
  app.settle();
  for (int waits = 0; app.editor.launch.running() && waits < 2000; ++waits) {
    usleep(5000);
    app.frame();
  }
}

TEST_CASE_FIXTURE(Town, "one key saves the Tiled map and runs the command that the designer typed") {
  Driver app(opened());
  paint_second_tile(app, {3, 3});
  app.key("F12");
  app.click(app.widget("game command"));
  app.type(R"(cp "$SKERRY_FILE" copy.tmx && echo copied)");
  app.key("Enter");
  run_to_the_end(app);
  CHECK(app.editor.launch.output() == "copied\n");
  CHECK(ground_of(*open_tiled(*this / "maps/copy.tmx").maps[0]).get({3, 3}).tile() == 1);
  CHECK(text("maps/town.tmx").find("copied") == std::string::npos);
  CHECK_FALSE(app.editor.filing.unsaved());

  const std::string settings = *this / "settings.json";
  REQUIRE(save_settings(app.editor.settings, settings));
  app.editor.settings = load_settings(settings);
  app.editor.filing.show(opened());
  app.key("F12");
  run_to_the_end(app);
  CHECK(app.editor.launch.output() == "copied\n");
}

TEST_CASE("a project's command is confirmed before it runs and whenever it changes, and names stay text") {
  const Scratch scratch;
  World world = open_sea().world;
  world.maps[0].edit().name = "$(touch name) \"; touch name";
  world.run_export = "../out/`touch file` it's.tmj";
  world.run_command = R"(test -f "$SKERRY_FILE" && echo "$SKERRY_MAP")";
  ok(ProjectFolder::create(scratch / "project", world));
  const Files before = files_in(scratch / "project");
  Driver app(ok(read_for_editing(scratch / "project")));
  app.key("F12");
  CHECK(app.editor.questions.at(0).text.find(world.run_command) != std::string::npos);
  give_answer(app, "Cancel");
  CHECK(files_in(scratch.path()).size() == before.size());

  app.key("F12");
  give_answer(app, "Run");
  run_to_the_end(app);
  CHECK(app.editor.launch.output() == world.maps[0]->name + "\n");
  CHECK(files_in(scratch / "project") == before);
  app.key("F12");
  CHECK(app.editor.questions.empty());
  run_to_the_end(app);

  for (const auto member : {&World::run_export, &World::run_command}) {
    app.editor.change("Edit").*member = " " + world.*member;
    app.key("F12");
    give_answer(app, "Cancel");
    app.editor.go_to_step(0);
  }
  app.editor.change("Edit").run_command = "echo shown\n\n\necho hidden";
  app.key("F12");
  CHECK(app.editor.questions.empty());
  CHECK(last_notice(app) == doctest::Contains("one line"));
}

TEST_CASE_FIXTURE(Town, "a game that fails shows its output, and one that goes on can be stopped") {
  Driver app(opened());
  REQUIRE(app.editor.launch.set_up("echo no such level >&2; exit 3", "out.tmj"));
  app.key("F12");
  run_to_the_end(app);
  CHECK(app.editor.dialog == Dialog::launch);
  CHECK(app.editor.launch.status() == "Your game failed with exit code 3.");
  CHECK(app.editor.launch.output() == "no such level\n");
  app.key("Escape");

  REQUIRE(app.editor.launch.set_up("sleep 30", ""));
  app.key("F12");
  app.settle();
  REQUIRE(app.editor.launch.running());
  app.key("Shift+F12");
  app.click(app.widget("stop game"));
  CHECK_FALSE(app.editor.launch.running());
}

}  // namespace
}  // namespace skerry::test
