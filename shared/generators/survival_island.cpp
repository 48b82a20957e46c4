#include "shared/generators/survival_island.hpp"

#include "shared/generators/hunt.hpp"
#include "shared/generators/landmass.hpp"

namespace skerry::survival {

std::vector<Fields> share_supplies(Size map, int huts, int ruins, int percent, Random random) {
  struct Supply {
    std::string_view field;
    int64_t usual;
    int least;
  };
  const Supply supplies[] = {{"keys", huts + 2, 1},
                             {"chips", int64_t{7} * huts, repair_chips},
                             {"backups", std::max<int64_t>(50 * map.area() / 160 / 160, 14),
                              backups_for_both_recipes + unknown_sectors(map)},
                             {"food", int64_t{2} * huts, 0}};
  std::vector<Fields> contents(ruins);
  for (const Supply& supply : supplies) {
    Random own(random.next());
    for (int64_t left = std::max<int64_t>(supply.usual * percent / 100, supply.least); left > 0 && ruins > 0;
         --left) {
      Fields& ruin = own.pick(contents);
      set_field(ruin, supply.field, int64_t{number_of(find_field(ruin, supply.field)) + 1});
    }
  }
  return contents;
}

}  // namespace skerry::survival

namespace skerry::gen {
namespace {

constexpr Parameter supplies_parameter{
    "supplies", "Supplies", "How much the ruins hold, in percent. There is always enough to win.",
    0,          400,        100};

struct Outpost {
  Draft& draft;
  LandmassPlan plan;

  int count(SiteRole role) const {
    return static_cast<int>(std::count_if(plan.sites.begin(), plan.sites.end(),
                                          [&](const Site& site) { return site.role == role; }));
  }
};

/// An island too small for its share of portals to come to one still gets one, if a site is left.
void ensure_portal(Outpost& work) {
  if (work.count(SiteRole::portal) > 0) return;
  for (auto site = work.plan.sites.rbegin(); site != work.plan.sites.rend(); ++site) {
    if (site->role != SiteRole::empty) continue;
    site->role = SiteRole::portal;
    return;
  }
}

/// Each place stands in the middle of its clearing, so all can walk round it.
Status run_outpost(Draft& draft) {
  Result<LandmassPlan> plan = plan_landmass(draft, survival::day_song);
  if (!plan) return plan.error();
  if (draft.stages() <= landscape_stages) return Done{};
  Outpost work{draft, std::move(*plan)};
  ensure_portal(work);
  std::vector<Fields> contents =
      survival::share_supplies(draft.size(), work.count(SiteRole::hut), work.count(SiteRole::ruin),
                               draft.setting("supplies"), draft.stream("supplies"));
  draft.place(survival::hero_type, work.plan.start);
  draft.place("supply_boat", work.plan.boat);
  // In the order of `SiteRole`.
  constexpr std::string_view types[] = {"", "ranger", "hut", "ruin", "portal", "satellite"};
  size_t ruins = 0;
  for (const Site& site : work.plan.sites) {
    if (site.role == SiteRole::empty) continue;
    Entity& place = draft.place(types[static_cast<int>(site.role)], site.at);
    if (site.role == SiteRole::ruin) place.fields = std::move(contents[ruins++]);
  }
  return Done{};
}

}  // namespace

Generator survival_generator() {
  Generator own = landmass_generator();
  own.landscape = own.name;
  own.name = own.rules = survival::rules_name;
  own.help = "A landmass to survive on, with huts, portals and ruins full of supplies.";
  own.hero = survival::hero_type;
  // Of the treasure hunt's settings, supplies take the place of bones, and the others go.
  for (Parameter& parameter : own.parameters) {
    if (parameter.name == bones_parameter.name) parameter = supplies_parameter;
  }
  std::erase_if(own.parameters, [](const Parameter& parameter) {
    return parameter.name == complexity_parameter.name || parameter.name == caves_parameter.name;
  });
  own.stages.resize(landscape_stages);
  own.stages.emplace_back("places");
  own.run = run_outpost;
  return own;
}

}  // namespace skerry::gen
