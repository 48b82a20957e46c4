#include "editor/session/settings.hpp"

#include "editor/io/files.hpp"
#include "editor/io/json.hpp"

namespace skerry {
namespace {

struct Number {
  const char* name;
  int Settings::* member;
  int low;
  int high;
};

constexpr Number numbers[] = {
    {"ui_scale", &Settings::ui_scale, 0, 300},
    {"window_width", &Settings::window_width, 640, 16384},
    {"window_height", &Settings::window_height, 400, 16384},
    {"left_width", &Settings::left_width, 100, 2000},
    {"right_width", &Settings::right_width, 100, 2000},
    {"layers_height", &Settings::layers_height, 60, 2000},
    {"problems_height", &Settings::problems_height, 60, 2000},
};

constexpr std::pair<const char*, bool Settings::*> switches[] = {
    {"panels", &Settings::panels},
    {"problems", &Settings::problems},
    {"grid", &Settings::grid},
    {"minimap", &Settings::minimap},
    {"screen_guide", &Settings::screen_guide},
    {"animate", &Settings::animate},
    {"dim_others", &Settings::dim_others},
    {"muted", &Settings::muted},
};

}  // namespace

void Settings::remember(const std::string& path) {
  constexpr size_t most = 12;
  std::erase(recent, path);
  recent.insert(recent.begin(), path);
  if (recent.size() > most) recent.pop_back();
}

Settings load_settings(const std::string& file) {
  Settings settings;
  const Result<std::string> text = read_file(file);
  Result<Json> parsed = text ? parse_json(*text) : text.error();
  if (!parsed || !parsed->is_object()) return settings;
  Json& json = *parsed;
  if (json["preset"] == "ldtk") settings.preset = InputPreset::ldtk;
  for (const auto& [name, member, low, high] : numbers) {
    if (json[name].is_number_integer()) settings.*member = std::clamp(json[name].get<int>(), low, high);
  }
  for (const auto& [name, member] : switches) {
    if (json[name].is_boolean()) settings.*member = json[name];
  }
  for (const Json& path : json["recent"]) {
    if (path.is_string()) settings.recent.push_back(path);
  }
  for (const auto& [action, keys] : json["keys"].items()) {
    if (keys.is_string()) settings.keys[action] = keys;
  }
  for (const auto& [home, pair] : json["trusted"].items()) {
    if (pair.is_array() && pair.size() == 2 && pair[0].is_string() && pair[1].is_string())
      settings.trusted[home] = {pair[0], pair[1]};
  }
  return settings;
}

bool save_settings(const Settings& settings, const std::string& file) {
  Json json{{"preset", settings.preset == InputPreset::ldtk ? "ldtk" : "tiled"},
            {"keys", settings.keys},
            {"recent", settings.recent}};
  for (const Number& number : numbers) json[number.name] = settings.*number.member;
  for (const auto& [name, member] : switches) json[name] = settings.*member;
  for (const auto& [home, game] : settings.trusted) {
    // Trust in a world that was never saved ends with the editor.
    if (!home.empty()) json["trusted"][home] = Json::array({game.command, game.export_path});
  }
  std::error_code ignored;
  std::filesystem::create_directories(Path(file).parent_path(), ignored);
  return static_cast<bool>(write_file(file, json.dump(2, ' ', false, Json::error_handler_t::replace) + "\n"));
}

}  // namespace skerry
