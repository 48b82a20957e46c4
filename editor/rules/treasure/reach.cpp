#include "editor/rules/treasure/survey.hpp"
#include "editor/rules/treasure/treasure_tools.hpp"

namespace skerry::treasure {
namespace {

struct Ability {
  std::string_view label;
  std::optional<Item> item;  ///< Absent for boats.
};
constexpr std::array<Ability, 5> abilities{{{"by boat", std::nullopt},
                                            {"with the boat keys", Item::boat_keys},
                                            {"with the machete", Item::machete},
                                            {"with a key", Item::key},
                                            {"with a bomb", Item::bomb}}};

/// Allows one ability after another, each as soon as it leads somewhere new. Returns each region's stage.
std::vector<Cell> find_stages(const Survey& survey, std::vector<std::string>& labels) {
  std::vector<Cell> stages(survey.region_count());
  Progress progress(survey);
  Means means = boundless;
  means.boats = false;
  for (const Ability& ability : abilities) {
    if (ability.item) means.forbidden.add(*ability.item, 1);
  }
  const auto try_stage = [&](const Means& tried, std::string_view label) {
    bool grew = false;
    for (const int region : spread(survey, progress, tried)) {
      if (!stages[region].empty()) continue;
      stages[region] = {static_cast<uint32_t>(labels.size()) + 1};
      grew = true;
    }
    if (grew) labels.emplace_back(label);
    return grew;
  };
  means.wiring = false;
  try_stage(means, survey.start.afloat() ? "from the start" : "on foot");
  for (size_t next = 0; next < abilities.size();) {
    const Ability& ability = abilities[next++];
    Means more = means;
    if (ability.item) more.forbidden.add(*ability.item, -1);
    more.boats = means.boats || !ability.item || ability.item == Item::boat_keys;
    if (!try_stage(more, ability.label)) continue;
    means = more;
    next = 0;
  }
  try_stage(boundless, survey.classic ? "with several items" : "with items and wires");
  return stages;
}

}  // namespace

Reach reach(const World& world, Id map, const Budget& budget) {
  const Result<Run> start = first_tick(world, map);
  const std::optional<Survey> survey = start ? make_survey(*start, budget) : std::nullopt;
  if (!survey) return {};
  Reach result;
  const std::vector<Cell> stages = find_stages(*survey, result.labels);
  for (size_t site = 0; site < survey->regions.sites.size(); ++site) {
    const Regions::Rows& rows = survey->regions.sites[site];
    Grid grid(rows.bounds);
    std::vector<Cell> cells(rows.bounds.width);
    for (int y = rows.bounds.y; y < rows.bounds.bottom(); ++y) {
      rows.for_each_stretch(y, [&](int x, int length, int region) {
        std::fill_n(cells.begin() + (x - rows.bounds.x), length, region < 0 ? Cell{} : stages[region]);
      });
      grid.write_row({rows.bounds.x, y}, cells);
    }
    result.maps.push_back({survey->hunt().sites[site].map->id, std::move(grid)});
  }
  return result;
}

}  // namespace skerry::treasure
