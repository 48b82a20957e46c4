#include "editor/rules/treasure/pilot.hpp"

#include <cstdlib>
#include <tuple>

#include "editor/rules/treasure/hands.hpp"

namespace skerry::treasure {
namespace {

class Pilot {
 public:
  Pilot(const Survey& survey, const std::vector<Move>& plan, const Budget& budget)
      : survey_(survey), budget_(budget), hands_{survey.start} {
    for (const Item item : {Item::shovel, Item::rod, Item::machete, Item::boat_keys}) needed_.add(item, 1);
    for (const Move& move : plan) {
      if (move.kind != Move::pass_door) needed_.add(move.kind == Move::unlock ? Item::key : Item::bomb, 1);
    }
    hands_.press(0);
  }

  Hands& hands() { return hands_; }

  /// Gets, nearest first, each bone and each needed item that `progress` has.
  bool catch_up_with(const Progress& progress) {
    progress_ = &progress;
    std::vector<int> errands;
    for (int index = 0; index < std::ssize(survey_.features); ++index) {
      if (wanted(index)) errands.push_back(index);
    }
    const Destination destination{
        [&](Place place, bool afloat) { return find_errand(place, afloat).has_value(); },
        [&] { return nearest(errands); }};
    for (int idle = 0;;) {
      while (!errands.empty() && !wanted(errands.back())) errands.pop_back();
      if (errands.empty() || hands_.won()) return true;
      const int bones = run().bones();
      if (!travel(destination)) return false;
      const std::optional<Errand> errand = find_errand(run().place(), run().afloat());
      if (errand && !carry_out(*errand)) return false;
      idle = errand && errand->tool != Item::none && run().bones() == bones ? idle + 1 : 0;
      if (idle > 2) return false;
    }
  }

  bool make(const Move& move) {
    const auto side_from = [&](Place place) { return move.place.cell - place.cell; };
    const auto reached = [&](Place place, bool) {
      const Point side = side_from(place);
      return place.site == move.place.site &&
             std::abs(side.x) + std::abs(side.y) == (move.kind == Move::blast ? 0 : 1);
    };
    if (!travel({reached, [&] { return move.place; }})) return false;
    if (move.kind == Move::blast) return hands_.blast();
    const Point side = side_from(run().place());
    return move.kind == Move::unlock ? hands_.unlock(side) : hands_.step(side);
  }

 private:
  struct Errand {
    Point side;
    Item tool;  ///< None for a trial.
  };

  const Run& run() const { return hands_.run; }

  bool carry_out(const Errand& errand) {
    if (errand.tool == Item::none) return hands_.go(errand.side) && hands_.win_trial(survey_);
    return errand.tool == Item::rod ? hands_.fish(errand.side) : hands_.dig(errand.side);
  }

  bool travel(const Destination& destination) {
    if (budget_.spent() || run().ticks > Recording::max_ticks) return false;
    const std::optional<std::vector<Point>> way = find_way(survey_, run(), destination, budget_);
    return way && std::all_of(way->begin(), way->end(), [&](Point side) { return hands_.step(side); });
  }

  bool wanted(int index) const {
    const Feature& feature = survey_.features[index];
    const Thing& thing = *feature.thing;
    const int site = feature.place.site;
    if (!progress_->taken[index] || run().ground(site).spent(index - survey_.first_features[site]))
      return false;
    if (!gives_item(thing)) return thing.holds_bone();
    return needed_.has(thing.item) && (is_used_up(thing.item) || !run().inventory.has(thing.item));
  }

  /// The tool with which a wanted bone can be had now, from land or from a boat.
  std::optional<Item> tool_for(const Feature& bone, bool afloat) const {
    const Ground ground = run().ground(bone.place.site);
    const bool cuttable = can_cut(run(), bone.place);
    if (bone.in_water && run().inventory.has(Item::rod) &&
        (cuttable || ground.footing(bone.place.cell) == Footing::water))
      return Item::rod;
    if (bone.diggable && !afloat && run().inventory.has(Item::shovel) &&
        (cuttable || ground.diggable(bone.place.cell)))
      return Item::shovel;
    return std::nullopt;
  }

  /// What there is to do at a place. A pickup is done with by getting there.
  std::optional<Errand> find_errand(Place place, bool afloat) const {
    std::optional<Errand> errand;
    const int first = survey_.first_features[place.site];
    for (const Point side : {four_sides[0], four_sides[1], four_sides[2], four_sides[3], Point{}}) {
      survey_.hunt().sites[place.site].for_each_at(place.cell + side, [&](int index, const Thing& thing) {
        if (errand || !wanted(first + index)) return;
        if (thing.role == Role::trial) {
          if (side != Point{}) errand = {side, Item::none};
        } else if (thing.has(Behavior::pickup)) {
          if (side == Point{}) errand = {side, thing.item};
        } else if (const std::optional<Item> tool = tool_for(survey_.features[first + index], afloat)) {
          errand = {side, *tool};
        }
      });
    }
    return errand;
  }

  Place nearest(std::vector<int>& errands) const {
    std::erase_if(errands, [&](int index) { return !wanted(index); });
    const auto remoteness = [&](int index) {
      const Feature& feature = survey_.features[index];
      const bool tool_missing =
          feature.thing->buried() && !run().inventory.has(feature.in_water ? Item::rod : Item::shovel);
      return std::tuple(tool_missing, feature.place.site != run().at,
                        squared_distance(feature.place.cell, run().hero.cell()));
    };
    return survey_
        .features[*std::min_element(errands.begin(), errands.end(),
                                    [&](int a, int b) { return remoteness(a) < remoteness(b); })]
        .place;
  }

  const Survey& survey_;
  const Budget& budget_;
  Hands hands_;
  Inventory needed_;
  const Progress* progress_ = nullptr;
};

}  // namespace

Result<Recording> follow_plan(const Survey& survey, const std::vector<Move>& plan, const Budget& budget) {
  Pilot pilot(survey, plan, budget);
  Progress progress = opening(survey);
  bool going = pilot.catch_up_with(progress);
  for (size_t i = 0; going && i < plan.size(); ++i) {
    progress = after(survey, std::move(progress), plan[i]);
    going = pilot.make(plan[i]) && pilot.catch_up_with(progress);
  }
  Hands& hands = pilot.hands();
  if (hands.run.ticks > Recording::max_ticks)
    return failure("the win that was planned takes more than the 24 hours that inputs may last");
  if (!hands.won())
    return failure(
        "a win may be possible, but none that was planned worked in the real game; a saved replay would "
        "prove it");
  return std::move(hands.inputs);
}

}  // namespace skerry::treasure
