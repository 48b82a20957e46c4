// What was released must open for ever. "Golden files" in docs/packs.md says how to add to them.

#include <algorithm>
#include <cstdlib>
#include <map>

#include "editor/formats/formats.hpp"
#include "editor/rules/tools.hpp"
#include "runtime/game/game.hpp"
#include "shared/base/text.hpp"
#include "shared/pack/link.hpp"
#include "shared/pack/pack.hpp"
#include "shared/world/schema.hpp"
#include "tests/support/paths.hpp"
#include "tests/support/test.hpp"

namespace skerry::test {
namespace {

Path golden_dir() { return source_dir() / "tests/golden"; }

/// A golden file is written only on request, and never replaced.
bool is_to_write(const Path& file) {
  return std::getenv("SKERRY_WRITE_GOLDEN") != nullptr && !std::filesystem::exists(file);
}

std::map<std::string, World> golden_projects() {
  std::map<std::string, World> worlds;
  for (const auto& entry : std::filesystem::directory_iterator(golden_dir())) {
    if (!entry.is_directory()) continue;
    Loaded loaded = ok(load_world(entry.path().string()));
    CHECK(loaded.notes.empty());
    worlds[entry.path().filename()] = std::move(loaded.world);
  }
  return worlds;
}

template <class T>
std::string shown(const T& value) {
  if constexpr (schema::Described<T>) {
    std::string text;
    if constexpr (schema::Tuple<T>)
      describe(schema::Of<T>{}, [&](auto, auto member, auto) { text += cat(", ", shown(value.*member)); });
    return "record" + text;
  } else if constexpr (schema::is_vector<T>) {
    return cat("list of ", value.size(), " x ", shown(typename T::value_type{}));
  } else if constexpr (schema::is_shared<T>) {
    return "record";
  } else if constexpr (std::is_enum_v<T>) {
    return cat("choice ", schema::name_of(value));
  } else if constexpr (std::is_same_v<T, bool>) {
    return value ? "true" : "false";
  } else if constexpr (std::is_arithmetic_v<T>) {
    return cat(std::is_integral_v<T> ? "integer " : "number ", value);
  } else if constexpr (std::is_same_v<T, std::string>) {
    return cat("text \"", value, "\"");
  } else if constexpr (std::is_same_v<T, Color>) {
    return cat("color ", hex(value.r, 2), hex(value.g, 2), hex(value.b, 2), hex(value.a, 2));
  } else {
    return std::is_same_v<T, Id> ? "id" : value == T{} ? "blank" : "other";
  }
}

/// Walks the schema from `World`. A record goes by the first way that leads to it.
class SchemaWalk {
 public:
  template <class T>
  void list(const std::string& way) {
    if constexpr (schema::is_vector<T>) {
      list<typename T::value_type>(way);
    } else if constexpr (schema::is_shared<T>) {
      list<std::remove_cvref_t<decltype(*T{})>>(way);
    } else if constexpr (std::is_enum_v<T>) {
      for (int place = 0; const std::string_view name : names(schema::Of<T>{}))
        lines.push_back(cat(way, " choice ", place++, ": ", name));
    } else if constexpr (schema::Described<T>) {
      if (ways_.emplace(&schema::defaults<T>(), way).second) list_members<T>(way);
    }
  }

  /// Takes each member that `value` sets off `unused`.
  template <class T>
  void use(const T& value) {
    if constexpr (schema::is_vector<T>) {
      for (const auto& item : value) use(item);
    } else if constexpr (schema::is_shared<T>) {
      use(*value);
    } else if constexpr (schema::Described<T>) {
      describe(schema::Of<T>{}, [&](const char* name, auto member, auto) {
        if (value.*member == schema::defaults<T>().*member) return;
        unused.erase(cat(ways_[&schema::defaults<T>()], ".", name));
        use(value.*member);
      });
    }
  }

  std::vector<std::string> lines;
  std::set<std::string> unused;

 private:
  template <class T>
  void list_members(const std::string& way) {
    int packed = 0;
    describe(schema::Of<T>{}, [&](const char* name, auto member, auto where) {
      const auto& usual = schema::defaults<T>().*member;
      std::string place = "in projects";
      if constexpr (std::is_base_of_v<schema::Everywhere, decltype(where)>)
        place = where.since == 1 ? cat("member ", packed++) : cat("since format ", where.since);
      lines.push_back(cat(way, ".", name, " ", place, ": ", shown(usual)));
      // Notes have a coder of their own, and a project writes them whole.
      if (!std::is_same_v<T, Note>) unused.insert(cat(way, ".", name));
      list<std::remove_cvref_t<decltype(usual)>>(cat(way, ".", name));
    });
    lines.push_back(cat(way, " has ", packed, " members in format 1"));
  }

  std::map<const void*, std::string> ways_;
};

std::vector<std::string> built_in_lines(const World& library) {
  std::vector<std::string> lines;
  for (const auto& tileset : library.tilesets) {
    for (const Tile& tile : tileset->tiles) {
      if (!tile.part)
        lines.push_back(
            cat("tile ", tileset->id.text(), " ", tile.id, ": \"", tile.name, "\" \"", tile.kind, "\""));
    }
  }
  for (const auto& set : library.color_sets) lines.push_back("color set " + set->id.text());
  for (const auto& song : library.songs) lines.push_back("song " + song->id.text());
  for (const auto& effect : library.effects) lines.push_back("effect " + effect->id.text());
  for (const auto& kind : library.tile_kinds) lines.push_back("tile kind " + kind->name);
  for (const auto& type : library.entity_types) lines.push_back("entity type " + type->name);
  return lines;
}

/// Lines may be added, but none that the file has may change.
void check_lines_stand(const std::string& name, const std::vector<std::string>& lines) {
  std::string text;
  for (const std::string& line : lines) text += line + "\n";
  if (is_to_write(golden_dir() / name)) ok(write_file(golden_dir() / name, text));
  const std::string released = ok(read_file(golden_dir() / name));
  const std::set<std::string_view> present(lines.begin(), lines.end());
  for (const std::string_view line : split(released, "\r\n"))
    CHECK_MESSAGE(present.contains(line), name, " no longer holds: ", std::string(line));
}

TEST_CASE("golden: the members, defaults and choices of format 1 stand, and so do the built-in names") {
  SchemaWalk walk;
  walk.list<World>("world");
  for (int place = 0; const std::string_view name : value_type_names)
    walk.lines.push_back(cat("value type ", place++, ": ", name));
  check_lines_stand("schema.list", walk.lines);
  check_lines_stand("built-in.list", built_in_lines(*ok(starter_world("treasure")).library));
}

TEST_CASE("golden: between them, the projects set every member and have every rule set") {
  SchemaWalk walk;
  walk.list<World>("world");
  std::set<std::string> rules;
  for (const auto& [name, world] : golden_projects()) {
    walk.use(world);
    for (const auto& map : world.maps) {
      if (!map->replays.empty()) rules.insert(map->rules);
    }
  }
  for (const std::string& member : walk.unused) FAIL_CHECK("no golden project sets ", member);
  for (const RuleTools& each : rule_tools()) CHECK(rules.contains(std::string(each.name)));
}

void check_replays_win(const World& project, const World& shipped) {
  for (size_t index = 0; index < project.maps.size(); ++index) {
    for (const Replay& saved : project.maps[index]->replays) {
      if (!saved.ending.empty()) continue;
      const Recording inputs = ok(parse_recording(saved.inputs));
      const Game played = ok(replay(shipped, inputs, start_of(shipped.maps[index]->id, saved)));
      CHECK(played.play().won());
      CHECK(played.hash() == ok(replay(project, inputs, start_of(project.maps[index]->id, saved))).hash());
    }
  }
}

TEST_CASE("golden: each pack and link opens to its project's world, and its replays win") {
  for (const auto& [name, project] : golden_projects()) {
    for (const char* extension : {".skpack", ".txt"}) {
      const Path file = golden_dir() / (name + extension);
      INFO(file.string());
      if (is_to_write(file)) ok(export_world(project, file));
      const World opened = ok(decode_pack(ok(pack_from_file_content(ok(read_file(file)))), project.library));
      REQUIRE(opened == shipped_world(project));
      check_replays_win(project, opened);
    }
  }
}

}  // namespace
}  // namespace skerry::test
