#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "editor/io/images.hpp"
#include "editor/project/linked_images.hpp"
#include "editor/project/project.hpp"
#include "editor/project/recovery.hpp"
#include "resources/builtin.hpp"
#include "shared/base/text.hpp"
#include "tests/support/files.hpp"
#include "tests/support/small_world.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

using doctest::Contains;
namespace fs = std::filesystem;

constexpr Id cove = "cove"_id;
constexpr Id reef = "reef"_id;
constexpr auto overwrite = ProjectFolder::IfChanged::overwrite;
constexpr auto replace = ProjectFolder::IfExists::replace;

/// A saved project and an editor's world.
struct Editing {
  Scratch scratch;
  Path path = scratch / "project";
  Path state = scratch / "state";
  World world = two_seas();
  ProjectFolder project = ok(ProjectFolder::create(path, world));

  World on_disk() const { return ok(read_project(path, &builtin_library())); }
  void save() { REQUIRE(ok(project.save(world)).saved()); }

  /// Another editor opens the project, changes it and saves.
  World outside(const std::function<void(World&)>& change) const {
    ProjectFolder other = ok(ProjectFolder::open(path, &builtin_library()));
    World changed = other.saved();
    change(changed);
    REQUIRE(ok(other.save(changed)).saved());
    return changed;
  }

  void crash() const {
    Recovery recovery = ok(Recovery::start(state));
    ok(recovery.keep(world, &project));
  }
  Restored restore() const {
    const std::vector<RecoveryCopy> copies = Recovery::left_behind(state);
    REQUIRE(copies.size() == 1);
    return ok(Recovery::restore(copies[0], &builtin_library()));
  }
};

TEST_CASE_FIXTURE(Editing, "saving: only changed parts are written, and only our own files removed") {
  scratch.write("project/README.md", "mine");
  scratch.write("project/images/0123456789abcdef.png", "mine too");
  world.tilesets = {plain_tileset(rgb(0x112233))};
  save();
  const FileStamp manifest = stamp_of(path / "skerry.json");
  const FileStamp untouched = stamp_of(path / "maps/reef.json");
  paint(world, cove, {0, 0}, 1);
  world.maps[0].edit().name = "Bay";
  world.tilesets.clear();
  save();
  CHECK((stamp_of(path / "skerry.json") == manifest));
  CHECK((stamp_of(path / "maps/reef.json") == untouched));
  FileNames names;
  for (const auto& [name, bytes] : files_in(path)) names.push_back(name);
  CHECK((names == FileNames{"README.md", "images/0123456789abcdef.png", "maps/bay-cove.json",
                            "maps/reef.json", "skerry.json"}));
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "saving: enough files to be flushed on several threads all arrive") {
  for (int number = 2; number < 100; ++number) world.maps.emplace_back(sea_map(cat("Key", number), number));
  save();
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "saving: a foreign folder, an existing project and an invalid world are refused") {
  scratch.write("photos/cat.png", "cat");
  const Files before = files_in(scratch.path());
  CHECK(refusal(ProjectFolder::create(scratch / "photos", world, replace)) == Contains("not empty"));
  CHECK(refusal(ProjectFolder::create(path, world)) == Contains("already a project"));
  world.maps[0].edit().layers[0].edit().opacity = 7;
  CHECK(refusal(project.save(world)) == Contains("opacity"));
  CHECK(refusal(ProjectFolder::create(scratch / "new/deep", world)) == Contains("opacity"));
  CHECK_FALSE(fs::exists(scratch / "new"));
  CHECK((files_in(scratch.path()) == before));
}

TEST_CASE_FIXTURE(Editing, "saving: replacing a damaged project still spares what is not Skerry's") {
  scratch.write("project/skerry.json", "{");
  const Path foreign = scratch.write("project/maps/tiled.json", R"({"type": "map"})");
  world.maps.pop_back();
  CHECK(refusal(ProjectFolder::create(path, world, replace)) == Contains("tiled.json: it is damaged or not"));
  fs::remove(foreign);
  ok(ProjectFolder::create(path, world, replace));
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "saving: two editors cannot silently overwrite each other") {
  CHECK(ok(project.changed_outside()).empty());
  const World theirs = outside([](World& other) {
    paint(other, cove, {1, 1}, 2);
    other.maps[1].edit().name = "Shoal";
    other.maps.emplace_back(sea_map("Key", 2));
  });
  paint(world, cove, {2, 2}, 1);
  const FileNames changed{"maps/cove.json", "maps/reef.json", "maps/key.json", "maps/shoal-reef.json"};
  CHECK((ok(project.changed_outside()) == changed));
  CHECK((ok(project.save(world)).changed_outside == changed));
  CHECK((on_disk() == theirs));

  CHECK(ok(project.save(world, overwrite)).saved());
  world.maps.push_back(theirs.maps[2]);
  CHECK((on_disk() == world));
  CHECK((ok(project.changed_outside()) == FileNames{"maps/key.json"}));
}

TEST_CASE_FIXTURE(Editing, "saving: overwriting keeps a second file for a map, out of the project") {
  std::string twin = ok(read_file(path / "maps/cove.json"));
  twin.replace(twin.find("Cove"), 4, "Hours of work");
  scratch.write("project/maps/cove copy.json", twin);
  paint(world, cove, {2, 2}, 1);
  CHECK(refusal(project.reload()) == Contains("the same id"));
  CHECK(ok(project.save(world, overwrite)).saved());
  CHECK((on_disk() == world));
  CHECK(fs::exists(path / "maps/cove.json"));
  CHECK(ok(read_file(path / "maps/cove copy.json.orig")) == twin);
  CHECK(ok(project.changed_outside()).empty());
}

TEST_CASE_FIXTURE(Editing, "saving: an edit in place is noticed at once, and a touch is no change") {
  const std::string text = ok(read_file(path / "skerry.json"));
  ok(write_file(path / "skerry.json", text));
  CHECK(ok(project.changed_outside()).empty());
  const auto time = fs::last_write_time(path / "skerry.json");
  scratch.write("project/skerry.json", std::string(text).replace(text.find("Seas"), 4, "Bays"));
  fs::last_write_time(path / "skerry.json", time);
  CHECK((ok(project.changed_outside()) == FileNames{"skerry.json"}));
}

TEST_CASE_FIXTURE(Editing, "saving: a project that was deleted can be written again") {
  world.tilesets = {plain_tileset(white)};
  save();
  fs::remove_all(path);
  CHECK(ok(project.save(world)).changed_outside.size() == 5);
  CHECK(ok(project.save(world, overwrite)).saved());
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "merging: outside changes come in part by part") {
  outside([](World& other) {
    paint(other, reef, {1, 1}, 2);
    other.maps.emplace_back(sea_map("Key", 2));
    other.tile_kinds.emplace_back(TileKind{"lava"});
  });
  paint(world, cove, {2, 2}, 1);
  world.tile_kinds.emplace_back(TileKind{"ice"});
  world.title = "Ours";
  Reload reload = ok(project.reload());
  CHECK(reload.disk.world.maps[0].same(project.saved().maps[0]));
  const Merged merged = reload.merged_into(world, Keep::ours);
  CHECK(merged.clashes.empty());
  CHECK((merged.taken == FileNames{"tile kind \"lava\"", "map \"Reef\"", "map \"Key\""}));
  CHECK(merged.world.maps[0].same(world.maps[0]));
  CHECK(merged.world.title == "Ours");
  CHECK(merged.world.tile_kinds.size() == 2);
  world = merged.world;
  project.accept(std::move(reload));
  save();
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "merging: an image that did not change is not decoded again") {
  world.tilesets = {plain_tileset(white)};
  save();
  outside([](World& other) { other.tilesets[0].edit().spacing = 1; });
  CHECK(ok(project.reload()).disk.world.tilesets[0]->sheet.image.same(world.tilesets[0]->sheet.image));
}

TEST_CASE_FIXTURE(Editing, "merging: clashes are named, and go the way that is asked") {
  const World theirs = outside([](World& other) {
    paint(other, cove, {1, 1}, 2);
    other.maps.pop_back();
    other.title = "Theirs";
  });
  paint(world, cove, {2, 2}, 1);
  paint(world, reef, {2, 2}, 1);
  world.title = "Ours";
  const Reload reload = ok(project.reload());
  const Merged merged = reload.merged_into(world, Keep::ours);
  CHECK((merged.clashes == FileNames{"the world's title", "map \"Cove\"", "map \"Reef\""}));
  CHECK((merged.world == world));
  CHECK((reload.merged_into(world, Keep::theirs).world == theirs));
}

TEST_CASE_FIXTURE(Editing, "merging: a repainted image reloads, and is nobody's edit") {
  const Shared<Image> repainted = plain_tileset(black).sheet.image;
  world.tilesets = {plain_tileset(white)};
  SUBCASE("owned") {
    save();
    ok(write_file(*fs::directory_iterator(path / "images"), encode_png(*repainted)));
    CHECK(ok(project.changed_outside()).size() == 1);
  }
  SUBCASE("linked") {
    const Path file = fs::canonical(scratch.write("art.png", encode_png(*world.tilesets[0]->sheet.image)));
    world.tilesets[0].edit().sheet.file = file;
    save();
    ImageWatcher watcher;
    CHECK(watcher.poll(world).empty());
    ok(write_file(file, encode_png(*repainted)));
    use_linked_images(world, watcher.poll(world));
    CHECK((world.tilesets[0]->sheet.image == repainted));
    CHECK(watcher.poll(world).empty());
    outside([](World& other) { other.tilesets[0].edit().spacing = 1; });
  }
  const Merged merged = ok(project.reload()).merged_into(world, Keep::ours);
  CHECK(merged.clashes.empty());
  CHECK((merged.world.tilesets[0]->sheet.image == repainted));
  CHECK((merged.world == on_disk()));
}

TEST_CASE_FIXTURE(Editing, "recovery: a world never saved comes back once its editor is gone") {
  {
    Recovery recovery = ok(Recovery::start(state));
    ok(recovery.keep(world, nullptr));
    const Path reef_file = fs::directory_iterator(state)->path() / "maps/reef.json";
    const FileStamp untouched = stamp_of(reef_file);
    paint(world, cove, {1, 1}, 1);
    ok(recovery.keep(world, nullptr));
    CHECK((stamp_of(reef_file) == untouched));
    CHECK(Recovery::left_behind(state).empty());
  }
  const RecoveryCopy copy = Recovery::left_behind(state).at(0);
  CHECK(copy.title == "Seas");
  CHECK(copy.origin.empty());
  CHECK(std::abs(copy.time - std::time(nullptr)) < 600);
  {
    const Restored restored = restore();
    CHECK((restored.world == world));
    CHECK_FALSE(restored.project);
    CHECK(refusal(Recovery::discard(copy)) == Contains("another program"));
  }
  ok(Recovery::discard(copy));
  CHECK(fs::is_empty(state));
}

TEST_CASE_FIXTURE(Editing, "recovery: saved work leaves no copy") {
  {
    Recovery recovery = ok(Recovery::start(state));
    ok(recovery.keep(world, &project));
    ok(recovery.clear());
  }
  CHECK(fs::is_empty(state));
}

TEST_CASE_FIXTURE(Editing, "recovery: clearing away old copies spares what a link there leads to") {
  fs::create_directories(state);
  fs::create_directory_symlink(path, state / "unsaved-link");
  CHECK(Recovery::left_behind(state).empty());
  CHECK((on_disk() == world));
}

TEST_CASE_FIXTURE(Editing, "recovery: a restored copy saves into its project") {
  world.tilesets = {plain_tileset(white)};
  save();
  paint(world, cove, {1, 1}, 1);
  world.tilesets[0].edit().margin = 1;
  world.maps.pop_back();
  crash();
  CHECK(Recovery::left_behind(state).at(0).origin == project.path());
  Restored restored = restore();
  CHECK(ok(restored.project->save(restored.world)).saved());
  CHECK((on_disk() == world));
  CHECK(files_in(path).size() == 4);
}

TEST_CASE_FIXTURE(Editing, "recovery: a restored copy notices what changed on disk meanwhile") {
  paint(world, cove, {1, 1}, 1);
  world.title = "Ours";
  crash();
  Id theirs = reef;
  FileNames clashes;
  SUBCASE("another map") {}
  SUBCASE("the same map") {
    theirs = cove;
    clashes = {"map \"Cove\""};
  }
  outside([&](World& other) {
    paint(other, theirs, {3, 3}, 2);
    other.tile_size = 8;
  });
  // A second crash, before anything is saved, forgets nothing.
  {
    Restored first = restore();
    ok(first.recovery.keep(first.world, &*first.project));
  }
  Restored restored = restore();
  CHECK(ok(restored.project->save(restored.world)).changed_outside.size() == 2);
  const Merged merged = ok(restored.project->reload()).merged_into(restored.world, Keep::ours);
  CHECK((merged.clashes == clashes));
  if (theirs == reef) paint(world, reef, {3, 3}, 2);
  world.tile_size = 8;
  CHECK((merged.world == world));
}

/// Makes writes fail as on a full disk, for the length of a scope.
class FullDisk {
 public:
  explicit FullDisk(rlim_t bytes) : handler_(signal(SIGXFSZ, SIG_IGN)) {
    getrlimit(RLIMIT_FSIZE, &usual_);
    const rlimit small{bytes, usual_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &small);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &usual_);
    signal(SIGXFSZ, handler_);
  }

 private:
  void (*handler_)(int);
  rlimit usual_{};
};

TEST_CASE_FIXTURE(Editing, "saving: a full disk leaves the project and the recovery copy as they were") {
  Recovery recovery = ok(Recovery::start(state));
  ok(recovery.keep(world, &project));
  const Files before = files_in(scratch.path());
  world.title = "Fuller";
  paint(world, cove, {0, 0}, 1);
  for (int i = 0; i < 1200; ++i) paint(world, reef, {i % 40, i / 40}, i);
  for (const rlim_t room : {0, 20, 300, 3000}) {
    const auto [saved, kept] = [&] {
      const FullDisk full(room);
      return std::pair(project.save(world), recovery.keep(world, &project));
    }();
    CHECK(refusal(saved) == Contains("cannot write it"));
    CHECK(refusal(kept) == Contains("cannot write it"));
    CHECK((files_in(scratch.path()) == before));
  }
  ok(recovery.keep(world, &project));
  save();
  CHECK((on_disk() == world));
}

/// Each version differs from the last in every file, and adds, renames and removes some.
World version(int number) {
  World world = two_seas();
  world.title = cat(number);
  paint(world, cove, {0, 0}, number);
  world.maps[1].edit().name = cat("Reef ", number);
  world.maps.emplace_back(sea_map(cat("Key", number), 2));
  world.tilesets = {plain_tileset(rgb(number))};
  return world;
}

int version_of(const World& world) {
  const int number = parse_integer(world.title).value_or(-1);
  REQUIRE((world == version(number)));
  return number;
}

/// Edits, keeps and saves until it is killed. It writes a byte to `progress` for each version kept.
[[noreturn]] void edit_forever(const Path& path, const Path& state, int number, int progress) {
  Result<ProjectFolder> project = ProjectFolder::open(path, &builtin_library());
  Result<Recovery> recovery = Recovery::start(state);
  while (project && recovery) {
    const World world = version(++number);
    if (!recovery->keep(world, &*project) || write(progress, "+", 1) != 1) break;
    const Result<ProjectFolder::Outcome> outcome = project->save(world);
    if (!outcome || !outcome->saved()) break;
  }
  _exit(1);
}

int64_t microseconds() {
  timespec now{};
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1000000 + now.tv_nsec / 1000;
}

TEST_CASE_FIXTURE(Editing, "saving: 200 kills at random moments lose neither project nor unsaved work") {
  world = version(0);
  const int64_t start = microseconds();
  save();
  const int save_time = static_cast<int>(std::min<int64_t>(microseconds() - start, 20000));
  Random random(1);
  int saved = 0;
  int cut_short = 0;
  for (int kills = 0; kills < 200; ++kills) {
    int progress[2];
    REQUIRE(pipe(progress) == 0);
    const pid_t child = fork();
    REQUIRE(child >= 0);
    if (child == 0) edit_forever(path, state, saved, progress[1]);
    close(progress[1]);
    char bytes[4096];
    int kept = saved + static_cast<int>(read(progress[0], bytes, 1));
    usleep(random.below(3 * save_time));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    REQUIRE(WIFSIGNALED(status));
    kept += static_cast<int>(read(progress[0], bytes, sizeof bytes));
    close(progress[0]);

    cut_short += fs::exists(path / project::staging_name);
    const Files before = files_in(path);
    saved = version_of(on_disk());
    REQUIRE((saved == kept || saved == kept - 1));
    REQUIRE((files_in(path) == before));
    const int recovered = version_of(restore().world);
    REQUIRE((recovered == kept || recovered == kept + 1));
    ok(Recovery::discard(Recovery::left_behind(state).at(0)));
  }
  CHECK(cut_short > 0);
  project = ok(ProjectFolder::open(path, &builtin_library()));
  save();
  CHECK(files_in(path).size() == 6);
}

TEST_CASE_FIXTURE(Editing,
                  "saving: a save cut short after its commit reads as done, and spares later edits") {
  const std::string text = ok(read_file(path / "skerry.json"));
  scratch.write("project/.skerry-save/0", std::string(text).replace(text.find("Seas"), 4, "Bays"));
  SUBCASE("a sound plan") {
    scratch.write("project/.skerry-save/plan", cat("+1@1 skerry.json", '\0'));
    CHECK(on_disk().title == "Bays");
    CHECK(ok(read_file(path / "skerry.json")) == text);
    CHECK(ok(ProjectFolder::open(path, &builtin_library())).saved().title == "Bays");
    CHECK_FALSE(fs::exists(path / project::staging_name));
    CHECK(ok(read_file(path / "skerry.json.orig")) == text);
  }
  SUBCASE("a plan that points outside") {
    scratch.write("project/.skerry-save/plan", cat("+0@0 maps/../../out.json", '\0'));
    CHECK(refusal(project.save(world)) == Contains("unfinished save is damaged"));
    CHECK_FALSE(fs::exists(scratch / "out.json"));
  }
}

}  // namespace
}  // namespace skerry::test
