#include "editor/rules/treasure/regions.hpp"

namespace skerry::treasure {
namespace {

/// Reads the passages of a site's cells, row by row from the top.
class PassageReader {
 public:
  PassageReader(const World& world, const Site& site) : site_(site), cut_(site.map), cleared_(site.map) {
    for (int layer = 0; layer < std::ssize(site.map->layers); ++layer) clear_layer(world, layer);
    for (const Site::Peg& peg : site.pegs) {
      const Thing& thing = site.things[peg.thing];
      const bool changes_passage =
          thing.has(Behavior::solid) || thing.has(Behavior::door) || thing.leads_on();
      if (changes_passage && site.map->bounds.contains(peg.cell)) fixtures_.push_back(peg.cell);
    }
    std::sort(fixtures_.begin(), fixtures_.end(),
              [](Point a, Point b) { return a.y != b.y ? a.y > b.y : a.x > b.x; });
    fixtures_.erase(std::unique(fixtures_.begin(), fixtures_.end()), fixtures_.end());
    for (auto& row : kinds_) row.resize(site.map->bounds.width);
  }

  bool sound() const { return sound_; }
  const Shared<Map>& cleared() const { return cleared_; }

  void read(int y, std::span<Passage> out) {
    const Point start{site_.map->bounds.x, y};
    auto& [now, cut, cleared] = kinds_;
    site_.meanings.read_row(*site_.map, start, now);
    if (std::any_of(now.begin(), now.end(), weak)) {
      site_.meanings.read_row(*cut_, start, cut);
      site_.meanings.read_row(*cleared_, start, cleared);
    }
    for (size_t x = 0; x < out.size(); ++x) {
      out[x] = {footing_of(now[x])};
      if (out[x].footing != Footing::solid || !weak(now[x])) continue;
      const bool bombable = now[x]->bombable;
      if (footing_of(cut[x]) != Footing::solid) {
        out[x] = {.footing = footing_of(cut[x]), .cut = true, .blast = bombable, .either = bombable};
      } else if (footing_of(cleared[x]) != Footing::solid) {
        out[x] = {.footing = footing_of(cleared[x]), .cut = !bombable, .blast = true};
      }
    }
    for (; !fixtures_.empty() && fixtures_.back().y == y; fixtures_.pop_back())
      add_fixtures(fixtures_.back(), out[fixtures_.back().x - start.x]);
  }

 private:
  static bool weak(const TileKind* kind) { return kind && (kind->cuttable || kind->bombable); }

  void clear_layer(const World& world, int index) {
    const Map& map = *site_.map;
    const Layer& layer = *map.layers[index];
    const TileKind* own = find_tile_kind(world, layer.tile_kind);
    const auto kind_of = [&](Cell cell) { return own && !cell.empty() ? own : site_.meanings.of(cell); };
    const auto peel = [&](Cell cell, bool bombs) {
      for (const TileKind* kind = kind_of(cell); weak(kind) && (bombs || kind->cuttable);
           kind = kind_of(cell)) {
        sound_ = sound_ && kind->solid && !kind->diggable && layer_cell_size(map, layer) == map.cell_size;
        cell = cleared_cell(world, map, index, cell);
      }
      return cell;
    };
    const std::vector<Cell> cells = layer.cells.distinct();
    if (std::none_of(cells.begin(), cells.end(), [&](Cell cell) { return weak(kind_of(cell)); })) return;
    cut_.edit().layers[index].edit().cells.transform([&](Cell cell) { return peel(cell, false); });
    cleared_.edit().layers[index].edit().cells.transform([&](Cell cell) { return peel(cell, true); });
  }

  void add_fixtures(Point cell, Passage& passage) const {
    const auto any = [&](const auto& test) {
      return site_.find_at(cell,
                           [&](int, const Thing& thing) { return !thing.starts_open && test(thing); }) >= 0;
    };
    if (site_.find_at(cell, [](int, const Thing& thing) { return thing.leads_on(); }) >= 0)
      passage = {.footing = Footing::land, .blast = any([](const Thing& thing) { return thing.sealed(); })};
    if (any([](const Thing& thing) { return thing.is_wall(); })) passage = {};
    if (passage.footing == Footing::solid) return;
    passage.lock = any([](const Thing& thing) { return thing.takes_a_key(); });
    passage.shut = any([](const Thing& thing) {
      return !thing.takes_a_key() &&
             (thing.has(Behavior::door) || (thing.has(Behavior::solid) && !thing.sealed()));
    });
  }

  const Site& site_;
  Shared<Map> cut_;
  Shared<Map> cleared_;
  std::vector<Point> fixtures_;  ///< The cells whose things change their passage, the next to be read last.
  std::array<std::vector<const TileKind*>, 3> kinds_;
  bool sound_ = true;
};

/// Calls `visit(above, below)` with the labels of each two stretches that touch across two rows.
template <class Visit>
void for_each_touch(std::span<const Regions::Stretch> above, std::span<const Regions::Stretch> below,
                    Visit visit) {
  for (size_t a = 0, b = 0; a < above.size() && b < below.size();) {
    if (above[a].region >= 0 && below[b].region >= 0) visit(above[a].region, below[b].region);
    const int above_end = a + 1 < above.size() ? above[a + 1].x : INT_MAX;
    const int below_end = b + 1 < below.size() ? below[b + 1].x : INT_MAX;
    a += above_end <= below_end;
    b += below_end <= above_end;
  }
}

/// Gives each stretch a label of its own, and unites those that belong together.
class Labels {
 public:
  int add(Passage passage) {
    if (passage.footing == Footing::solid) return -1;
    passages_.push_back(passage);
    parents_.push_back(static_cast<int>(parents_.size()));
    return parents_.back();
  }
  void unite_if_alike(int a, int b) {
    if (passages_[a] != passages_[b] || passages_[a].gate()) return;
    a = root(a);
    b = root(b);
    parents_[std::max(a, b)] = std::min(a, b);
  }

  /// Turns labels into regions. A parent always comes before its child, so its entry already holds its
  /// region.
  void number(int site, Regions::Rows& rows, std::vector<Region>& regions) {
    for (int y = rows.bounds.y; y < rows.bounds.bottom(); ++y) {
      rows.for_each_stretch(y, [&](int x, int length, int label) {
        if (label < 0) return;
        if (parents_[label] == label) {
          parents_[label] = static_cast<int>(regions.size());
          regions.push_back({passages_[label], {site, {x, y}}});
        } else {
          parents_[label] = parents_[parents_[label]];
        }
        regions[parents_[label]].area += length;
      });
    }
    for (Regions::Stretch& stretch : rows.stretches) {
      if (stretch.region >= 0) stretch.region = parents_[stretch.region];
    }
  }

 private:
  int root(int label) {
    while (parents_[label] != label) label = parents_[label] = parents_[parents_[label]];
    return label;
  }

  std::vector<int> parents_;
  std::vector<Passage> passages_;
};

void add_borders(const Regions::Rows& rows, Regions& regions) {
  // Most touches repeat a recent one, and need not be stored to be sorted out.
  std::vector<std::pair<int, int>> recent(std::min<size_t>(4096, rows.stretches.size()) + 1);
  const auto touch = [&](int a, int b) {
    if (a == b || a < 0 || b < 0) return;
    const std::pair<int, int> border = std::minmax(a, b);
    auto& slot = recent[position_noise({border.first, border.second}) % recent.size()];
    if (slot != border) regions.borders.push_back(slot = border);
  };
  for (int y = rows.bounds.y; y < rows.bounds.bottom(); ++y) {
    const std::span<const Regions::Stretch> row = rows.row(y);
    for (size_t i = 1; i < row.size(); ++i) touch(row[i - 1].region, row[i].region);
    if (y > rows.bounds.y) for_each_touch(rows.row(y - 1), row, touch);
  }
}

void add_edge_borders(const Hunt& hunt, int site, Regions& regions) {
  const Rect bounds = hunt.sites[site].map->bounds;
  for (const Site::Edge& edge : hunt.sites[site].edges) {
    const Rect strip = intersect(bounds.grown(1), edge.cells);
    for (int y = strip.y; y < strip.bottom(); ++y) {
      for (int x = strip.x; x < strip.right(); ++x) {
        const Point inside{std::clamp(x, bounds.x, bounds.right() - 1),
                           std::clamp(y, bounds.y, bounds.bottom() - 1)};
        const int here = regions.at({site, inside});
        const int there = regions.at({edge.site, Point{x, y} + edge.shift});
        if ((inside.x == x || inside.y == y) && here >= 0 && there >= 0)
          regions.borders.emplace_back(std::minmax(here, there));
      }
    }
  }
}

bool add_site(const Hunt& hunt, int site, const Budget& budget, Regions& regions) {
  PassageReader reader(hunt.world, hunt.sites[site]);
  Regions::Rows rows{.bounds = hunt.sites[site].map->bounds, .cleared = reader.cleared()};
  Labels labels;
  std::vector<Passage> passages(rows.bounds.width);
  for (int y = rows.bounds.y; y < rows.bounds.bottom(); ++y) {
    if (budget.spent()) return false;
    reader.read(y, passages);
    for (int x = 0; x < rows.bounds.width; ++x) {
      if (x == 0 || passages[x] != passages[x - 1] || passages[x].gate())
        rows.stretches.push_back({rows.bounds.x + x, labels.add(passages[x])});
    }
    rows.starts.push_back(rows.stretches.size());
    if (y > rows.bounds.y)
      for_each_touch(rows.row(y - 1), rows.row(y), [&](int a, int b) { labels.unite_if_alike(a, b); });
  }
  labels.number(site, rows, regions.all);
  add_borders(rows, regions);
  regions.sound = regions.sound && reader.sound();
  regions.sites.push_back(std::move(rows));
  return true;
}

}  // namespace

int Regions::at(Place place) const {
  const Rows& rows = sites[place.site];
  if (!rows.bounds.contains(place.cell)) return -1;
  const std::span<const Stretch> row = rows.row(place.cell.y);
  const auto after = std::upper_bound(row.begin(), row.end(), place.cell.x,
                                      [](int x, const Stretch& each) { return x < each.x; });
  return (after - 1)->region;
}

std::optional<Regions> find_regions(const Hunt& hunt, const Budget& budget) {
  Regions regions;
  for (int site = 0; site < std::ssize(hunt.sites); ++site) {
    if (!add_site(hunt, site, budget, regions)) return std::nullopt;
  }
  for (int site = 0; site < std::ssize(hunt.sites); ++site) add_edge_borders(hunt, site, regions);
  std::sort(regions.borders.begin(), regions.borders.end());
  regions.borders.erase(std::unique(regions.borders.begin(), regions.borders.end()), regions.borders.end());
  return regions;
}

}  // namespace skerry::treasure
