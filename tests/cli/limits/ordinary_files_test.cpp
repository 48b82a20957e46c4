// Each text format as other systems and other countries save it.

#include <unistd.h>

#include <clocale>
#include <cstdlib>

#include "editor/formats/art/palettes.hpp"
#include "editor/formats/formats.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/input/recording.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/pack.hpp"
#include "tests/support/files.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

/// A folder's files, and the one to open.
struct Specimen {
  std::string main;
  Files files;
};

Specimen seed_specimen(const char* folder, const char* main) {
  return {main, files_in(source_dir() / "tests/fuzz/seeds" / folder)};
}

Specimen exported_specimen(const World& world, const std::string& main) {
  const Scratch out;
  ok(export_world(world, main == "skerry.json" ? out.path() : out / main));
  return {main, files_in(out.path())};
}

std::vector<Specimen> specimens() {
  std::vector<Specimen> all{seed_specimen("tiled", "map.tmx"), seed_specimen("tiled", "map.tmj"),
                            seed_specimen("tiled", "all.world"), seed_specimen("ldtk", "game.ldtk")};
  const World fractions = ok(load_world((source_dir() / "tests/fuzz/seeds/ldtk/game.ldtk").string())).world;
  for (const char* main : {"skerry.json", "link.txt"})
    all.push_back(exported_specimen(shipped_world(fractions), main));
  for (const auto& [rules, main] : {std::pair("steps", "level.steps"),
                                    {"platform", "level.map"},
                                    {"bricks", "level.bricks"},
                                    {"bricks", "level.json"}})
    all.push_back(exported_specimen(ok(starter_world(rules)), main));
  return all;
}

using Change = std::string (*)(const std::string& text);

std::string as_it_is(const std::string& text) { return text; }

std::string with_line_ends(const std::string& text, std::string_view end) {
  std::string changed;
  for (const char letter : text) changed += letter == '\n' ? end : std::string_view(&letter, 1);
  return changed;
}

std::string from_windows(const std::string& text) {
  return "\xEF\xBB\xBF" + with_line_ends(text + "\n", "\r\n");
}

/// The one line break that belongs to a text stays as it is.
std::string with_blank_lines(const std::string& text) {
  std::string changed = "\n" + with_line_ends(text, "\n\n") + "\n \n";
  if (const size_t at = changed.find("rains.\n"); at != std::string::npos) changed.erase(at + 6, 1);
  return changed;
}

/// All that the files hold, as the text of a project, less where they lie.
Files meaning_of(const Specimen& specimen, Change change = as_it_is, const std::string& folder = "plain",
                 bool upper_case = false) {
  const Scratch scratch;
  std::string main = specimen.main;
  for (size_t at = main.find('.'); upper_case && at < main.size(); ++at)
    main[at] = static_cast<char>(std::toupper(main[at]));
  for (const auto& [name, bytes] : specimen.files)
    scratch.write(cat(folder, "/", name == specimen.main ? main : name),
                  name.ends_with(".png") ? bytes : change(bytes));
  ok(export_world(ok(load_world((scratch / folder / main).string())).world, scratch / folder / "read"));
  return files_in(scratch / folder / "read");
}

TEST_CASE("each text format reads the same with CRLF, a BOM, blank lines, capitals and accents in its path") {
  for (const Specimen& specimen : specimens()) {
    CAPTURE(specimen.main);
    const Files clean = meaning_of(specimen);
    CHECK((meaning_of(specimen, from_windows) == clean));
    CHECK((meaning_of(specimen, with_blank_lines) == clean));
    CHECK((meaning_of(specimen, as_it_is, "Mes cartes/été 島", specimen.main != "skerry.json") == clean));
  }
}

/// Compiles a locale with decimal commas, and uses it for its scope.
class DecimalCommas {
 public:
  DecimalCommas() {
    const Path source = scratch_.write(
        "source", "LC_NUMERIC\ndecimal_point \",\"\nthousands_sep \".\"\ngrouping 3\nEND LC_NUMERIC\n");
    run(scratch_.path(), {"localedef", "--force", "--inputfile", source, scratch_ / "commas"});
    setenv("LOCPATH", scratch_.path().c_str(), 1);
    std::setlocale(LC_NUMERIC, "commas");
  }
  DecimalCommas(const DecimalCommas&) = delete;
  DecimalCommas& operator=(const DecimalCommas&) = delete;
  ~DecimalCommas() {
    std::setlocale(LC_NUMERIC, "C");
    unsetenv("LOCPATH");
  }

 private:
  Scratch scratch_;
};

bool lacks_locales() noexcept { return access("/usr/share/i18n/charmaps", R_OK) != 0; }

TEST_CASE("each text format is read and written the same in a locale with decimal commas" *
          doctest::skip(lacks_locales())) {
  const auto everything = [] {
    std::vector<Files> results;
    for (const Specimen& specimen : specimens())
      results.insert(results.end(), {specimen.files, meaning_of(specimen)});
    const World tiled = ok(load_world((source_dir() / "tests/fuzz/seeds/tiled/map.tmx").string())).world;
    for (const char* main : {"a.tmx", "a.tmj"}) results.push_back(exported_specimen(tiled, main).files);
    return results;
  };
  const std::vector<Files> usual = everything();
  const DecimalCommas commas;
  REQUIRE(*std::localeconv()->decimal_point == ',');
  CHECK((everything() == usual));
}

TEST_CASE("palettes read the same with any line ends, and with blanks before them") {
  const Scratch scratch;
  const std::vector<Color> colors{rgb(0x010203), rgb(0xFF0009)};
  for (const char* end : {"\r", " \n", "\n  \r\n"}) {
    const std::string gpl =
        "GIMP Palette\nName: Crépuscule\nColumns: 4\n#\n  1   2   3\tNuit\n255   0   9\tDoré\n";
    const Palette palette = ok(read_palette(scratch.write("a.gpl", with_line_ends(gpl, end))));
    CHECK(palette.name == "Crépuscule");
    CHECK((palette.colors == colors));
    CHECK(
        (ok(read_palette(scratch.write("a.hex", with_line_ends("010203\nff0009\n", end)))).colors == colors));
  }
}

TEST_CASE("palettes and inputs read the same from other systems") {
  const Scratch scratch;
  const std::vector<Color> colors{rgb(0x010203), rgb(0xFF0009)};
  for (const Change change : {as_it_is, from_windows, with_blank_lines}) {
    CHECK((ok(read_palette(scratch.write("été/Crépuscule.GPL", change("GIMP Palette\n1 2 3\n255 0 9"))))
               .colors == colors));
    CHECK((ok(read_palette(scratch.write("été/Crépuscule.HEX", change("010203\nFF0009")))).colors == colors));
    CHECK(recording_text(ok(parse_recording(change("R*48\nUR\n1,2>3,4")))) == "R*48 UR 1,2>3,4");
  }
}

}  // namespace
}  // namespace skerry::test
