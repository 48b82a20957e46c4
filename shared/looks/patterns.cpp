#include "shared/looks/patterns.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

#include "shared/base/sort.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// A word holds a strip of a row, with room on both sides for the cells that tests look at.
constexpr int strip_margin = limits::pattern_radius;
constexpr int strip_width = 64 - 2 * strip_margin;

/// The bits from `first` up to `end`, as far as a word has them.
uint64_t bit_span(int first, int end) {
  const auto below = [](int bit) { return bit >= 64 ? ~uint64_t{0} : (uint64_t{1} << std::max(bit, 0)) - 1; };
  return below(end) & ~below(first);
}

int farthest_axis(Point offset) { return std::max(std::abs(offset.x), std::abs(offset.y)); }

bool on_lattice(const PatternRule& rule, Point at) {
  const auto [width, height] = rule.every;
  if (width == 1 && height == 1) return true;
  const int x = rule.stagger == Stagger::rows ? at.x + (floor_div(at.y, height) & 1) : at.x;
  const int y = rule.stagger == Stagger::columns ? at.y + (floor_div(at.x, width) & 1) : at.y;
  return (x - rule.phase.x) % width == 0 && (y - rule.phase.y) % height == 0;
}

/// Whether smooth noise, with hills about `side` cells apart, is above its middle.
bool in_patch(Point at, int side, uint32_t salt) {
  const Point corner{floor_div(at.x, side), floor_div(at.y, side)};
  const Point part = at - corner * side;
  int64_t height = 0;
  for (int i = 0; i < 4; ++i) {
    const auto level = static_cast<int32_t>(position_noise(corner + Point{i % 2, i / 2}, salt));
    height += int64_t{level} * (i % 2 ? part.x : side - part.x) * (i / 2 ? part.y : side - part.y);
  }
  return height >= 0;
}

Dice roll_dice(const PatternRule& rule, int total_weight, Point at, int flips) {
  enum Die : uint32_t { chance, patch, result, across, down };
  // Chance and patches are the same for all mirror images, so that a rule's share of cells is as stated.
  const auto salt = [&](Die die, int image) {
    return (static_cast<uint32_t>(rule.key) * 8 + image) * 8 + die;
  };
  Dice dice{rule.key, flips};
  if (rule.chance < 100 && noise_below(position_noise(at, salt(chance, 0)), 100) >= rule.chance) return dice;
  if (rule.patches > 0 && !in_patch(at, rule.patches, salt(patch, 0))) return dice;
  dice.result = pick_by_weight(rule.results, total_weight, position_noise(at, salt(result, flips)));
  if (rule.scatter == Rect{}) return dice;
  dice.nudge = rule.scatter.origin() +
               Point{noise_below(position_noise(at, salt(across, flips)), rule.scatter.width + 1),
                     noise_below(position_noise(at, salt(down, flips)), rule.scatter.height + 1)};
  return dice;
}

/// The tile, bare of flips and look, in the map's slots. Empty if the map cannot hold it.
Cell as_painted(Cell cell, const PatternSet& set, const Map& map) {
  if (cell.empty()) return cell;
  const auto slot = std::find(map.tilesets.begin(), map.tilesets.end(), set.tilesets[cell.slot()]);
  return slot == map.tilesets.end() ? Cell{}
                                    : Cell::of(static_cast<int>(slot - map.tilesets.begin()), cell.tile());
}

}  // namespace

/// One pass of the rules over an area. It keeps a bit for each cell and painted value, so that a test is
/// made for a whole strip of cells at once.
class Patterns::Run {
 public:
  Run(const Patterns& patterns, const Layer& layer, const Grid& source, Rect area, const Judge& judge)
      : layer_(layer),
        judge_(judge),
        bounds_(source.bounds()),
        area_(area),
        radius_(patterns.reach_.tests),
        strips_(ceil_div(area.width, strip_width)),
        plane_size_(static_cast<size_t>(area.height + 2 * radius_) * strips_),
        planes_(plane_size_ * patterns.value_count()),
        open_(static_cast<size_t>(area.height) * strips_),
        depths_(area.area()) {
    for (int row = -radius_; row < area.height + radius_; ++row) read_row(patterns, source, row);
    for (size_t i = 0; i < open_.size(); ++i)
      open_[i] = bit_span(strip_margin, strip_margin + std::min(area.width - left_of(i), strip_width));
  }

  void close_painted(const Grid& mask) {
    for (size_t i = 0; i < open_.size(); ++i) {
      for (int bit = 0; bit < 64; ++bit) {
        if (!mask.get(cell_of(i, bit)).empty()) open_[i] &= ~(uint64_t{1} << bit);
      }
    }
  }

  void apply(const Rule& rule, std::vector<Firing>& out) {
    for (size_t i = 0; i < open_.size(); ++i) {
      std::array<uint64_t, 4> fits{};
      for (size_t image = 0; open_[i] != 0 && image < 4; ++image) {
        if ((mirror_images[image] & ~rule.stored->flips) != 0) continue;
        fits[image] = fitting_cells(
            rule.tests, mirror_images[image], open_[i],
            [&](const Test& test, Point offset) { return holding(test, rule.stored->beyond, i, offset); });
      }
      for (uint64_t left = fits[0] | fits[1] | fits[2] | fits[3]; left != 0; left &= left - 1) {
        const int bit = std::countr_zero(left);
        if (fire_cell(rule, fits, bit, cell_of(i, bit), out)) open_[i] &= ~(uint64_t{1} << bit);
      }
    }
  }

 private:
  int left_of(size_t strip) const { return static_cast<int>(strip) % strips_ * strip_width; }
  Point cell_of(size_t strip, int bit) const {
    return area_.origin() + Point{left_of(strip) + bit - strip_margin, static_cast<int>(strip) / strips_};
  }

  /// Past the grid's edge, the nearest cell inside stands in.
  void read_row(const Patterns& patterns, const Grid& source, int row) {
    const int y = std::clamp(area_.y + row, bounds_.y, bounds_.bottom() - 1);
    std::array<Cell, 64> cells;
    for (int strip = 0; strip < strips_; ++strip) {
      const int left = cell_of(strip, 0).x;
      const int first = std::max(bounds_.x - left, 0);
      const int end = std::min({bounds_.right() - left, area_.right() + radius_ - left, 64});
      source.read_row({left + first, y}, std::span(cells).subspan(first, end - first));
      uint64_t* words = &planes_[static_cast<size_t>(row + radius_) * strips_ + strip];
      for (int start = first, stop = first; start < end; start = stop) {
        while (stop < end && cells[stop] == cells[start]) ++stop;
        words[patterns.value_of(cells[start]) * plane_size_] |=
            bit_span(start == first ? 0 : start, stop == end ? 64 : stop);
      }
    }
  }

  uint64_t holding(const Test& test, Beyond beyond, size_t strip, Point offset) const {
    const uint64_t* words = &planes_[strip + static_cast<size_t>(offset.y + radius_) * strips_];
    uint64_t found = 0;
    for (const size_t value : test.values) found |= words[value * plane_size_];
    if (beyond != Beyond::nearest) {
      const Point left = cell_of(strip, 0) + Point{0, offset.y};
      const bool row_inside = left.y >= bounds_.y && left.y < bounds_.bottom();
      const uint64_t inside = row_inside ? bit_span(bounds_.x - left.x, bounds_.right() - left.x) : 0;
      found = test.outside ? found | ~inside : found & inside;
    }
    return std::rotr(found, offset.x);
  }

  Dice roll_at(const Rule& rule, Point cell, int flips) const {
    const auto& pins = layer_.derivation.pins;
    const Cell pin = layer_.pinned.get(cell);
    if (!pin.empty() && static_cast<size_t>(pin.tile()) < pins.size()) {
      for (const Dice& dice : pins[pin.tile()]) {
        if (dice.rule == rule.stored->key && dice.flips == flips &&
            dice.result < std::ssize(rule.stored->results))
          return dice;
      }
    }
    return roll_dice(*rule.stored, rule.total_weight, cell - layer_.derivation.origin, flips);
  }

  /// Returns whether the cell is closed to later rules.
  bool fire_cell(const Rule& rule, const std::array<uint64_t, 4>& fits, int bit, Point cell,
                 std::vector<Firing>& out) {
    if (!on_lattice(*rule.stored, cell - layer_.derivation.origin)) return false;
    uint8_t& depth = depths_[static_cast<size_t>(cell.y - area_.y) * area_.width + cell.x - area_.x];
    bool covered = false;
    for (size_t image = 0; image < 4; ++image) {
      if ((fits[image] >> bit & 1) == 0) continue;
      Firing firing{rule.stored, cell, roll_at(rule, cell, mirror_images[image])};
      if (judge_) judge_(firing);
      if (firing.dice.result < 0) continue;
      out.push_back(firing);
      if (rule.stored->stops || ++depth == limits::pattern_stack) return true;
      covered = covered || rule.stored->results[firing.dice.result].covers;
    }
    return covered;
  }

  const Layer& layer_;
  const Judge& judge_;
  Rect bounds_;
  Rect area_;
  int radius_;
  int strips_;
  size_t plane_size_;
  std::vector<uint64_t> planes_;  ///< By value, then row, then strip.
  std::vector<uint64_t> open_;    ///< By row, then strip: the cells that rules may still apply to.
  std::vector<uint8_t> depths_;
};

PatternReach reach_of(const PatternSet& set) {
  PatternReach reach;
  for (const PatternRule& rule : set.rules) {
    const int scatter = std::max(farthest_axis(rule.scatter.origin()),
                                 farthest_axis({rule.scatter.right(), rule.scatter.bottom()}));
    for (const PatternTest& test : rule.tests) reach.tests = std::max(reach.tests, farthest_axis(test.at));
    for (const PatternResult& result : rule.results) {
      for (const PatternTile& tile : result.tiles) {
        reach.tiles = std::max(reach.tiles, farthest_axis(tile.cell));
        reach.nudge = std::max(reach.nudge, farthest_axis(tile.nudge) + scatter);
      }
    }
  }
  return reach;
}

Patterns::Patterns(const PatternSet& set, const Map& map, const Layer& layer)
    : set_(&set), reach_(reach_of(set)) {
  for (const PatternRule& rule : set.rules) {
    for (const PatternTest& test : rule.tests) {
      for (const Cell cell : test.tiles) named_.push_back(as_painted(cell, set, map));
    }
  }
  sort_list(named_);
  named_.erase(std::unique(named_.begin(), named_.end()), named_.end());
  const auto& muted = layer.derivation.muted;
  for (const PatternRule& stored : set.rules) {
    if (!stored.active || stored.results.empty() ||
        std::find(muted.begin(), muted.end(), stored.group) != muted.end())
      continue;
    Rule& rule = rules_.emplace_back(Rule{&stored});
    for (const PatternResult& result : stored.results) rule.total_weight += result.weight;
    for (const auto& [at, is, tiles] : stored.tests) {
      // "Anything painted" is the opposite of "nothing painted", which is one value.
      Test& test = rule.tests.emplace_back(Test{at, is != tiles.empty()});
      if (tiles.empty()) test.values = {nothing_painted};
      for (const Cell cell : tiles) {
        if (const Cell own = as_painted(cell, set, map); !own.empty()) test.values.push_back(value_of(own));
      }
      const bool named = std::find(tiles.begin(), tiles.end(), stored.outside) != tiles.end();
      test.outside = stored.beyond == Beyond::fails ? !test.is
                     : tiles.empty()                ? stored.outside.empty()
                                                    : named;
    }
  }
}

size_t Patterns::value_of(Cell painted) const {
  if (painted.empty()) return nothing_painted;
  const Cell bare = Cell::of(painted.slot(), painted.tile());
  const auto found = std::lower_bound(named_.begin(), named_.end(), bare);
  return found != named_.end() && *found == bare ? first_named + (found - named_.begin()) : unnamed;
}

std::vector<Firing> Patterns::fire(const Map& map, const Layer& layer, Rect cells, const Judge& judge) const {
  std::vector<Firing> firings;
  const Layer* source = source_of(map, layer);
  cells = source ? intersect(cells, source->cells.bounds()) : Rect{};
  if (cells.empty()) return firings;
  Run run(*this, layer, source->cells, cells, judge);
  const Layer* mask = find_by_id(map.layers, layer.derivation.mask);
  if (mask && mask->cells.uniform(cells) != Cell{}) run.close_painted(mask->cells);
  // Later rules lie beneath, while each rule's own firings stay in reading order.
  for (const Rule& rule : rules_) {
    const auto first = std::ssize(firings);
    run.apply(rule, firings);
    std::reverse(firings.begin() + first, firings.end());
  }
  std::reverse(firings.begin(), firings.end());
  return firings;
}

const Layer* source_of(const Map& map, const Layer& layer) {
  const Layer* source = find_by_id(map.layers, layer.derivation.source);
  return source && source->kind == LayerKind::tiles ? source : nullptr;
}

}  // namespace skerry
