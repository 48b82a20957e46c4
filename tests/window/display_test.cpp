// The real programs in real windows, on a virtual display of the test's own.

#include "editor/project/project.hpp"
#include "editor/project/recovery.hpp"
#include "shared/base/text.hpp"
#include "tests/support/desktop.hpp"
#include "tests/support/test.hpp"
#include "tests/window/scenes.hpp"

namespace skerry::test {
namespace {

TEST_CASE("the editor paints, plays with sound, is killed, restores the work and saves it" *
          doctest::skip(no_display_tools())) {
  const Desktop desktop;
  const Path project = desktop.home / "sea";
  ok(ProjectFolder::create(project, generated({"archipelago", 1})));
  const World before = ok(read_project(project, &builtin_library()));
  Running first(desktop.command(bin_dir() / "skerry", {project}));
  desktop.focus("Archipelago.-.Skerry");
  desktop.send(
      "key p mousemove 400 200 sleep 0.3 mousedown 1 sleep 0.3 mousemove 480 260 sleep 0.3 mouseup 1");
  desktop.focus("Archipelago.[*].-.Skerry");
  desktop.send("key F5");
  CHECK(desktop.hears_sound());
  pause_for(4);
  first.stop(SIGKILL);
  CHECK(ok(read_project(project, &builtin_library())) == before);

  Running second(desktop.command(bin_dir() / "skerry", {}));
  desktop.focus("Skerries.-.Skerry");
  desktop.send("key Return");
  desktop.focus("Archipelago.[*].-.Skerry");
  desktop.send("key ctrl+s");
  desktop.focus("Archipelago.-.Skerry");
  desktop.send("key ctrl+q");
  CHECK(second.ends_well());
  const World after = ok(read_project(project, &builtin_library()));
  CHECK(ground_of(*after.maps[0]) != ground_of(*before.maps[0]));
  CHECK(after.maps[0]->layers[1] == before.maps[0]->layers[1]);
  CHECK(Recovery::left_behind(desktop.home / "state/skerry").empty());
}

TEST_CASE("the player opens a link in a window, plays its tune, and quits from its pause screen" *
          doctest::skip(no_display_tools())) {
  const Desktop desktop;
  const Ran link =
      run(desktop.home.path(), {bin_dir() / "skerry", "share", source_dir() / "resources/samples/skerries"});
  Running player(desktop.command(bin_dir() / "skerry-play", {link.out}));
  desktop.focus("The.Skerries");
  CHECK(desktop.hears_sound());
  desktop.send("key q sleep 0.5 key q");
  CHECK(player.ends_well());
}

}  // namespace
}  // namespace skerry::test
