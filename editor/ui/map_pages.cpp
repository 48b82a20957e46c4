#include "editor/ui/map_pages.hpp"

#include <algorithm>
#include <tuple>

#include "runtime/render/tile_painter.hpp"

namespace skerry {
namespace {

constexpr Size page_size{256, 256};
constexpr size_t spare_pages = 160;
/// Past this many changes, finding each costs more than drawing what is in view.
constexpr int many_changes = 96;

Rect page_area(std::pair<int, int> key) { return pixels_of({key.first, key.second, 1, 1}, page_size); }

/// The smallest rectangle that holds the cells of `area` in which two grids differ.
Rect changed_cells(const Grid& a, const Grid& b, Rect area) {
  Rect changed;
  std::vector<Cell> ours(area.width);
  std::vector<Cell> theirs(area.width);
  for (int y = area.y; y < area.bottom(); ++y) {
    a.read_row({area.x, y}, ours);
    b.read_row({area.x, y}, theirs);
    const auto first = std::mismatch(ours.begin(), ours.end(), theirs.begin()).first - ours.begin();
    const auto end = ours.rend() - std::mismatch(ours.rbegin(), ours.rend(), theirs.rbegin()).first;
    changed = unite(changed, {area.x + static_cast<int>(first), y, static_cast<int>(end - first), 1});
  }
  return changed;
}

bool same_setting(const Layer& a, const Layer& b) {
  const auto setting = [](const Layer& layer) {
    return std::tuple(layer.id, layer.parent, layer.visible, layer.opacity, layer.tint, layer.offset,
                      layer.cell_size, layer.cells.bounds(), std::string_view(layer.tile_kind),
                      layer.picture.image.get(), layer.repeat_x, layer.repeat_y);
  };
  return &a == &b || (setting(a) == setting(b) && a.derivation == b.derivation && a.pinned == b.pinned);
}

}  // namespace

bool same_settings(const Map& a, const Map& b) {
  // Painting with a new tileset adds it to the list, which changes nothing that is already drawn.
  const size_t common = std::min(a.tilesets.size(), b.tilesets.size());
  return a.bounds == b.bounds && a.cell_size == b.cell_size && a.background == b.background &&
         a.color_set == b.color_set &&
         std::equal(a.tilesets.begin(), a.tilesets.begin() + static_cast<ptrdiff_t>(common),
                    b.tilesets.begin()) &&
         std::equal(a.layers.begin(), a.layers.end(), b.layers.begin(), b.layers.end(),
                    [](const auto& x, const auto& y) { return same_setting(*x, *y); });
}

void MapPages::invalidate(Rect map_pixels) {
  const Rect area = cells_touching(map_pixels, {level_.shrink, level_.shrink}).grown(1);
  for (auto& [key, page] : level_.pages) page.stale = unite(page.stale, intersect(area, page_area(key)));
}

void MapPages::invalidate_all() {
  for (auto& [key, page] : level_.pages) page.stale = page_area(key);
}

void MapPages::compare_layers(const Layer& now, const Layer& before, int overhang) {
  const Point offset = cell_at(layer_style(*map_, now).offset, {1, 1});
  int changes = 0;
  now.cells.for_each_change(before.cells, [&](Rect chunk) {
    const Rect cells = ++changes <= many_changes ? changed_cells(now.cells, before.cells, chunk) : Rect{};
    if (cells.empty()) return;
    invalidate(pixels_of(cells.grown(1), layer_cell_size(*map_, now)).moved(offset).grown(overhang));
    for (const auto& layer : map_->layers) {
      if (layer->derivation.source == now.id || layer->derivation.mask == now.id)
        invalidate(derived_pixels(assets_, *map_, *layer, cells));
    }
  });
  const auto same = [](const auto& a, const auto& b) { return a.same(b); };
  auto [ours, theirs] = std::mismatch(now.entities.begin(), now.entities.end(), before.entities.begin(),
                                      before.entities.end(), same);
  const auto [our_end, their_end] =
      std::mismatch(now.entities.rbegin(), std::reverse_iterator(ours), before.entities.rbegin(),
                    std::reverse_iterator(theirs), same);
  for (const auto& range : {std::span(ours, our_end.base()), std::span(theirs, their_end.base())}) {
    for (size_t i = 0; i < range.size() && ++changes <= many_changes; ++i)
      invalidate(entity_extent(*map_, *range[i]).moved(offset));
  }
  if (changes > many_changes) invalidate_all();
}

void MapPages::notice_changes(const World& assets, const Shared<Map>& map, const Look& look) {
  const Shared<Map> before = std::exchange(map_, map);
  const bool new_assets = !same_assets(assets, assets_);
  const bool new_look = std::exchange(look_, look) != look;
  if (new_assets) assets_ = assets;
  if (!before || before->id != map->id) {
    level_.pages.clear();
    stand_in_.pages.clear();
  } else if (new_assets || new_look || !same_settings(*map, *before)) {
    invalidate_all();
  } else if (!map.same(before)) {
    const int overhang = tile_overhang(assets, *map);
    for (size_t i = 0; i < map->layers.size(); ++i) {
      if (!map->layers[i].same(before->layers[i]))
        compare_layers(*map->layers[i], *before->layers[i], overhang);
    }
  }
}

bool MapPages::refresh(Context& ui, Rect wanted, double seconds_allowed) {
  // A small stale patch is where the designer is painting, so it goes first; then what has waited longest.
  std::vector<std::tuple<bool, uint64_t, int64_t, Pages::iterator>> due;
  for (int y = wanted.y; y < wanted.bottom(); ++y) {
    for (int x = wanted.x; x < wanted.right(); ++x) {
      const auto page = level_.pages.try_emplace({x, y}, Page{.stale = page_area({x, y})}).first;
      const Rect stale = page->second.stale;
      if (!stale.empty())
        due.emplace_back(stale.size() == page_size, page->second.drawn,
                         squared_distance({x, y}, wanted.center()), page);
    }
  }
  std::sort(due.begin(), due.end(), [](const auto& a, const auto& b) {
    return std::tie(get<0>(a), get<1>(a), get<2>(a)) < std::tie(get<0>(b), get<1>(b), get<2>(b));
  });
  const Scene scene{.type_sprites = map_->cell_size.width >= 2 * level_.shrink,
                    .guides = true,
                    .false_color = look_.false_color,
                    .focus = look_.focus};
  const double deadline = steady_seconds() + seconds_allowed;
  for (const auto& entry : due) {
    if (&entry != &due.front() && steady_seconds() > deadline) return false;
    auto& [key, page] = *get<3>(entry);
    Canvas canvas(page.stale.size());
    ui.pictures.renderer().draw_map(canvas, *map_, {page.stale.origin(), {1, level_.shrink}, look_.time_ms},
                                    scene);
    if (page.texture) {
      page.texture.patch(page.stale.origin() - page_area(key).origin(), to_image(std::move(canvas)));
    } else {
      page.texture.set(ui.gpu, to_image(std::move(canvas)));
    }
    page.stale = {};
    page.drawn = ++draws_;
  }
  return true;
}

void MapPages::show(const Level& level, const Lens& lens) {
  ImDrawList* list = ImGui::GetWindowDrawList();
  sample_sharply(list, lens.zoom * level.shrink >= 1);
  for (const auto& [key, page] : level.pages) {
    const Rect area = page_area(key);
    const ImVec2 min = lens.to_screen(Vec2{1.0 * area.x, 1.0 * area.y} * level.shrink);
    const ImVec2 max = lens.to_screen(Vec2{1.0 * area.right(), 1.0 * area.bottom()} * level.shrink);
    if (page.texture && max.x > lens.min.x && max.y > lens.min.y && min.x < lens.max.x && min.y < lens.max.y)
      list->AddImage(page.texture.id(), min, max);
  }
  sample_sharply(list, false);
}

void MapPages::draw(Context& ui, const Shared<Map>& map, const Look& look, const Lens& lens,
                    double seconds_allowed) {
  notice_changes(ui.pictures.renderer().sprites().world(), map, look);
  int shrink = 1;
  while (lens.zoom * shrink * 2 <= 1.001) shrink *= 2;
  if (shrink != level_.shrink) {
    if (stand_in_.pages.empty()) stand_in_ = std::move(level_);
    level_ = {shrink, {}};
  }
  const Size span{page_size.width * shrink, page_size.height * shrink};
  const Rect wanted = intersect(lens.cells_shown(span), cells_touching(pixel_bounds(*map), span));
  if (level_.pages.size() > static_cast<size_t>(wanted.area()) + spare_pages) {
    std::erase_if(level_.pages, [&](const auto& entry) {
      return !wanted.grown(1).contains({entry.first.first, entry.first.second});
    });
  }
  if (refresh(ui, wanted, seconds_allowed)) {
    stand_in_.pages.clear();
  } else {
    ui.redraw_within(0);
  }
  const Rect bounds = pixel_bounds(*map);
  ImGui::PushClipRect(lens.to_screen(bounds.origin()), lens.to_screen(Point{bounds.right(), bounds.bottom()}),
                      true);
  show(stand_in_, lens);
  show(level_, lens);
  ImGui::PopClipRect();
}

}  // namespace skerry
