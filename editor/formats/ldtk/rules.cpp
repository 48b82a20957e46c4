#include <cmath>

#include "editor/formats/ldtk/project.hpp"
#include "shared/world/limits.hpp"
#include "shared/world/validate.hpp"

namespace skerry::ldtk {
namespace {

/// In a pattern, a positive number is required and a negative one forbidden. These stand for many values.
constexpr int any_value = 1000001;
constexpr int group_step = 1000;

std::vector<Cell> values_named(const LayerDef& source, int number) {
  if (number == any_value) return {};
  if (number < group_step) return {Cell::of(values_slot, number)};
  std::vector<Cell> values;
  for (auto [at, end] = source.values_by_group.equal_range(number / group_step - 1); at != end; ++at)
    values.push_back(Cell::of(values_slot, at->second));
  // An empty list would mean any value, so a group with no members names one that no cell has.
  if (values.empty()) values.push_back(Cell::of(values_slot, Cell::max_tile));
  return values;
}

std::vector<PatternTest> read_tests(Element& def, const LayerDef& source) {
  const auto side = static_cast<int>(def.integer("size", 1, 2 * limits::pattern_radius + 1, 1));
  const std::vector<double> pattern = take_numbers(def, "pattern", static_cast<size_t>(side) * side);
  std::vector<PatternTest> tests;
  for (int i = 0; i < side * side; ++i) {
    const auto number = static_cast<int>(pattern[i]);
    if (number != 0)
      tests.push_back(
          {{i % side - side / 2, i / side - side / 2}, number > 0, values_named(source, std::abs(number))});
  }
  return tests;
}

/// Lists of tile ids: each is a stamp, or one tile.
Json take_stamps(Element& def) {
  if (def.has("tileRectsIds")) return def.list("tileRectsIds");
  if (def.text("tileMode") == "Stamp") return Json::array({def.list("tileIds")});
  Json stamps = Json::array();
  for (const Json& id : def.list("tileIds")) stamps.push_back(Json::array({id}));
  return stamps;
}

/// The tiles lie as they do on their sheet, around the rule's cell at `pivot`.
PatternResult read_result(const Element& def, const Json& stamp, const TilesetDef& art, Vec2 pivot,
                          int grid) {
  PatternResult result;
  Rect block;
  for (const Json& number : stamp) {
    if (!number.is_number_unsigned() || number > Cell::max_tile)
      def.refuse(cat(json_text(number), " is no tile id"));
    const int id = number.get<int>();
    const Point on_sheet{id % art.tileset.columns, id / art.tileset.columns};
    result.tiles.push_back({Cell::of(art_slot, id), on_sheet});
    result.covers = result.covers || (id < std::ssize(art.opaque) && art.opaque[id] == '1');
    block = unite(block, Rect::at(on_sheet, {1, 1}));
  }
  if (std::max(block.width, block.height) > limits::pattern_reach)
    def.refuse(cat("a rule's stamp has at most ", limits::pattern_reach, " tiles a side"));
  for (PatternTile& placed : result.tiles) {
    const Point pixel{static_cast<int>((placed.cell.x - block.x - pivot.x * (block.width - 1)) * grid),
                      static_cast<int>((placed.cell.y - block.y - pivot.y * (block.height - 1)) * grid)};
    placed.cell = {floor_div(pixel.x + grid / 2, grid), floor_div(pixel.y + grid / 2, grid)};
    placed.nudge = pixel - placed.cell * grid;
  }
  return result;
}

void read_placing(Element& def, PatternRule& rule) {
  const auto pixels = [&](const std::string& key) {
    return static_cast<int>(def.integer(key, -limits::cell_pixels, limits::cell_pixels));
  };
  const Point offset{pixels("tileXOffset"), pixels("tileYOffset")};
  const Rect range = Rect::spanning({pixels("tileRandomXMin"), pixels("tileRandomYMin")},
                                    {pixels("tileRandomXMax"), pixels("tileRandomYMax")});
  rule.scatter = Rect::at(range.origin() + offset, {range.width - 1, range.height - 1});
  rule.every = {std::max(def.whole("xModulo"), 1), std::max(def.whole("yModulo"), 1)};
  rule.phase = {def.whole("xOffset"), def.whole("yOffset")};
  const std::string checker = def.text("checker");
  rule.stagger = checker == "Horizontal" ? Stagger::rows
                 : checker == "Vertical" ? Stagger::columns
                                         : Stagger::none;
  if (rule.stagger == Stagger::rows) rule.phase.x = 0;
  if (rule.stagger == Stagger::columns) rule.phase.y = 0;
}

void read_chance(Element& def, PatternRule& rule) {
  const double chance = def.number("chance", 1);
  rule.chance = chance >= 1   ? 100
                : chance <= 0 ? 0
                              : std::clamp(static_cast<int>(std::lround(chance * 100)), 1, 99);
  constexpr double finest = 0.5;
  constexpr double coarsest = 1.0 / 256;
  if (def.flag("perlinActive"))
    rule.patches = static_cast<int>(std::lround(1 / std::clamp(def.number("perlinScale"), coarsest, finest)));
}

PatternRule read_rule(Project& project, Element& def, const LayerDef& layer, TilesetDef& art) {
  PatternRule rule{
      .key = def.whole("uid"),
      .active = def.flag("active", true),
      .tests = read_tests(def, project.layers.at(layer.source)),
      .flips = (def.flag("flipX") ? flip_horizontal : 0) | (def.flag("flipY") ? flip_vertical : 0),
      .stops = def.flag("breakOnMatch", true),
      .beyond = def.has("outOfBoundsValue") ? Beyond::tile : Beyond::fails};
  if (const auto value = static_cast<int>(def.integer("outOfBoundsValue", 0, Cell::max_tile)); value > 0)
    rule.outside = Cell::of(values_slot, value);
  read_placing(def, rule);
  read_chance(def, rule);
  const Vec2 pivot{take_fraction(def, "pivotX"), take_fraction(def, "pivotY")};
  const auto opacity = static_cast<int>(std::lround(100 * take_fraction(def, "alpha", 1)));
  for (const Json& stamp : take_stamps(def)) {
    if (stamp.empty()) continue;
    PatternResult& result = rule.results.emplace_back(read_result(def, stamp, art, pivot, layer.grid));
    // LDtk tries no later rule in a cell that has an opaque tile.
    result.covers = result.covers && !rule.stops && opacity == 100 && rule.scatter == Rect{};
    for (PatternTile& placed : result.tiles) {
      placed.opacity = opacity;
      complete_tile(project, art.tileset, placed.tile.tile());
    }
  }
  if (rule.patches > 0 || rule.chance < 100)
    project.note(
        "rules with chance or Perlin noise keep their stored look, and use Skerry's own dice where you "
        "paint");
  return rule;
}

RuleGroup read_group(Element& def, const std::vector<RuleGroup>& earlier) {
  RuleGroup group{unused_name(def.text("name", "Rules"),
                              [&](const std::string& name) { return has_name(earlier, name); }),
                  def.whole("uid"), def.flag("isOptional")};
  for (const Json& biome : def.list("requiredBiomeValues")) group.biomes.emplace_back(node_text(biome));
  group.needs_all_biomes = def.whole("biomeRequirementMode") == 1;
  return group;
}

}  // namespace

size_t pattern_set_for(Project& project, LayerDef& layer, int tileset) {
  auto& sets = project.world().pattern_sets;
  const auto [entry, added] = layer.sets.try_emplace(tileset, sets.size());
  if (!added) return entry->second;
  TilesetDef& art = project.tilesets.at(tileset);
  PatternSet set{derived_id(layer.values.id, "rules", tileset),
                 layer.sets.size() == 1 ? layer.name : cat(layer.name, " with ", art.tileset.name),
                 {project.layers.at(layer.source).values.id, art.tileset.id}};
  Element owner({{"groups", layer.rule_groups}}, cat("layer \"", layer.name, "\""));
  layer.groups.clear();
  for (Element& def : take_elements(owner, "groups", "group")) {
    const RuleGroup& group = layer.groups.emplace_back(read_group(def, layer.groups));
    const bool active = def.flag("active", true) || group.optional;
    for (Element& element : take_elements(def, "rules", "rule")) {
      PatternRule& rule = set.rules.emplace_back(read_rule(project, element, layer, art));
      rule.group = group.name;
      rule.active = rule.active && active;
    }
    if (std::max(set.rules.size(), layer.groups.size()) > limits::pattern_rules)
      owner.refuse(cat("a layer has at most ", limits::pattern_rules, " rules"));
  }
  must(validate(set));
  sets.emplace_back(std::move(set));
  return entry->second;
}

}  // namespace skerry::ldtk
