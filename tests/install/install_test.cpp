// Skerry as its users get it: from the archive, unpacked somewhere else.

#include "tests/support/desktop.hpp"
#include "tests/web/browser.hpp"

namespace skerry::test {
namespace {

std::string output_of(const Scratch& scratch, const std::vector<std::string>& words) {
  const Ran ran = run(scratch.path(), words);
  REQUIRE_MESSAGE(ran.exit_code == 0, words.front(), ": ", ran.out, ran.err);
  return ran.out;
}

std::string cmake_tool(const char* name) { return Path(SKERRY_CMAKE).replace_filename(name); }

Path unpacked_archive(const Scratch& scratch) {
  output_of(scratch,
            {cmake_tool("cpack"), "--config", bin_dir().parent_path() / "CPackConfig.cmake", "-B", "made"});
  const Path prefix = scratch / "elsewhere ü";
  std::filesystem::create_directory(prefix);
  for (const auto& file : std::filesystem::directory_iterator(scratch / "made")) {
    if (extension_of(file) == ".gz")
      output_of(scratch, {"tar", "-xzf", file.path(), "-C", prefix, "--strip-components=1"});
  }
  std::filesystem::remove_all(scratch / "made");
  return prefix;
}

/// No file names the checkout or the toolchain as a place to look, so neither need exist.
void check_stands_alone(const Scratch& scratch, const Path& prefix) {
  const std::string toolchain = Path(SKERRY_CXX).parent_path().parent_path() / "lib";
  for (const char* program : {"bin/skerry", "bin/skerry-play"}) {
    CHECK(output_of(scratch, {"ldd", prefix / program}).find(source_dir()) == std::string::npos);
    CHECK(ok(read_file(prefix / program)).find(":" + toolchain) == std::string::npos);
  }
  for (const auto& [name, text] : files_in(prefix / "lib/cmake"))
    CHECK(text.find(source_dir()) == std::string::npos);
  for (const char* file :
       {"share/applications/skerry.desktop", "share/icons/hicolor/scalable/apps/skerry.svg",
        "share/skerry/notices/LICENSE", "share/skerry/notices/third_party/NOTICES.md"})
    CHECK_MESSAGE(std::filesystem::exists(prefix / file), file);
}

void check_main_job(const Scratch& scratch, const Path& prefix) {
  const std::string skerry = prefix / "bin/skerry";
  CHECK(files_in(prefix / "share/skerry/samples") == files_in(source_dir() / "resources/samples"));
  output_of(scratch, {skerry, "generate", "archipelago", "--seed", "3", "-o", "isles"});
  scratch.write("win.txt", output_of(scratch, {skerry, "solve", "isles"}));
  output_of(scratch, {skerry, "export", "isles", "--web", "-o", "isles.html"});
  output_of(scratch, {skerry, "export", "isles.html", "--desktop", "-o", "game"});
  CHECK(output_of(scratch, {scratch / "game/skerry-play", "--inputs", "win.txt"}) ==
        output_of(scratch, {skerry, "replay", "isles", "--inputs", "win.txt", "--json"}));
  if (no_display_tools()) return;
  const Desktop desktop;
  Running editor(desktop.command(skerry, {scratch / "isles"}));
  desktop.focus("Archipelago.-.Skerry");
  desktop.send("key ctrl+q");
  CHECK(editor.ends_well());
}

void check_example(const Scratch& scratch, const Path& prefix, const Path& example) {
  const Path copy = scratch.path() / example.filename();
  std::filesystem::copy(example, copy, std::filesystem::copy_options::recursive);
  output_of(scratch, {SKERRY_CMAKE, "-S", copy, "-B", copy / "build", "-G", SKERRY_GENERATOR,
                      cat("-DCMAKE_MAKE_PROGRAM=", SKERRY_MAKE), cat("-DCMAKE_CXX_COMPILER=", SKERRY_CXX),
                      cat("-DCMAKE_PREFIX_PATH=", prefix.string())});
  output_of(scratch, {SKERRY_CMAKE, "--build", copy / "build"});
  output_of(scratch,
            {cmake_tool("ctest"), "--test-dir", copy / "build", "--no-tests=error", "--output-on-failure"});
}

TEST_CASE("from its archive Skerry stands alone, does its main job, and every example builds against it" *
          doctest::skip(no_web_player())) {
  const Scratch scratch;
  const Path prefix = unpacked_archive(scratch);
  check_stands_alone(scratch, prefix);
  check_main_job(scratch, prefix);
  for (const auto& example : std::filesystem::directory_iterator(source_dir() / "examples")) {
    if (example.is_directory()) check_example(scratch, prefix, example);
  }
}

}  // namespace
}  // namespace skerry::test
