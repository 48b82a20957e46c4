#include "editor/document/snapshot_size.hpp"

#include <algorithm>

namespace skerry {
namespace {

/// Sums `cost(item, earlier)` over the items that are not shared. `earlier` has the same id, or is blank.
template <class T, class Cost>
size_t unshared(const std::vector<Shared<T>>& items, const std::vector<Shared<T>>& others, Cost cost) {
  const auto in_place = [&](size_t i) {
    return i < items.size() && i < others.size() &&
           (items[i].same(others[i]) || items[i]->id == others[i]->id);
  };
  // Removing one item moves all that follow, so those are looked up by id.
  using Entry = std::pair<Id, size_t>;
  std::vector<Entry> moved;
  for (size_t i = 0; i < others.size(); ++i) {
    if (!in_place(i)) moved.emplace_back(others[i]->id, i);
  }
  std::sort(moved.begin(), moved.end());

  const T blank{};
  const auto earlier_of = [&](size_t i) -> const T& {
    if (in_place(i)) return *others[i];
    const auto found = std::lower_bound(moved.begin(), moved.end(), Entry(items[i]->id, 0));
    return found != moved.end() && found->first == items[i]->id ? *others[found->second] : blank;
  };
  size_t bytes = items.size() * sizeof(Shared<T>);
  for (size_t i = 0; i < items.size(); ++i) {
    if (const T& earlier = earlier_of(i); &earlier != items[i].get())
      bytes += sizeof(T) + cost(*items[i], earlier);
  }
  return bytes;
}

template <class T>
size_t list_bytes(const std::vector<T>& items) {
  return items.size() * sizeof(T);
}

size_t art_bytes(const Art& art, const Art& earlier) {
  if (!art.image || art.image.same(earlier.image)) return 0;
  return list_bytes(art.image->indices) + list_bytes(art.image->colors);
}

size_t entity_bytes(const Entity& entity, const Entity& /*earlier*/) {
  return list_bytes(entity.points) + list_bytes(entity.fields) + list_bytes(entity.wires) +
         entity.foreign.json.size();
}

size_t layer_bytes(const Layer& layer, const Layer& earlier) {
  size_t bytes = unshared(layer.entities, earlier.entities, entity_bytes) + layer.foreign.json.size() +
                 art_bytes(layer.picture, earlier.picture);
  for (const auto grid : {&Layer::cells, &Layer::kept, &Layer::pinned})
    bytes += (layer.*grid).bytes_beyond(earlier.*grid);
  for (const std::vector<Dice>& pin : layer.derivation.pins) bytes += list_bytes(pin);
  return bytes;
}

size_t map_bytes(const Map& map, const Map& earlier) {
  size_t bytes = unshared(map.layers, earlier.layers, layer_bytes) + map.foreign.json.size();
  for (const Replay& replay : map.replays) bytes += replay.inputs.size();
  return bytes;
}

size_t tileset_bytes(const Tileset& tileset, const Tileset& earlier) {
  const Art none;
  size_t bytes =
      art_bytes(tileset.sheet, earlier.sheet) + list_bytes(tileset.tiles) + tileset.foreign.json.size();
  for (const Tile& tile : tileset.tiles) {
    const Tile* before = find_tile(earlier, tile.id);
    bytes += art_bytes(tile.art, before ? before->art : none) + tile.foreign.json.size();
  }
  return bytes;
}

size_t pattern_set_bytes(const PatternSet& set, const PatternSet& /*earlier*/) {
  size_t bytes = list_bytes(set.rules);
  for (const PatternRule& rule : set.rules) bytes += list_bytes(rule.tests) + list_bytes(rule.results);
  return bytes;
}

size_t song_bytes(const Song& song, const Song& earlier) {
  const bool new_recording = song.recording && !song.recording.bytes.same(earlier.recording.bytes);
  return list_bytes(song.notes) + (new_recording ? song.recording.bytes->size() : 0);
}

/// Stamps have no ids, and a world has few.
size_t stamp_bytes(const World& world, const World& other) {
  size_t bytes = 0;
  for (const auto& stamp : world.stamps) {
    const auto same = [&](const auto& earlier) { return stamp.same(earlier); };
    if (std::none_of(other.stamps.begin(), other.stamps.end(), same)) bytes += stamp->cells.bytes_beyond({});
  }
  return bytes;
}

}  // namespace

size_t bytes_beyond(const World& world, const World& other) {
  return sizeof(World) + world.foreign.json.size() + unshared(world.maps, other.maps, map_bytes) +
         unshared(world.tilesets, other.tilesets, tileset_bytes) +
         unshared(world.pattern_sets, other.pattern_sets, pattern_set_bytes) +
         unshared(world.songs, other.songs, song_bytes) + unshared(world.effects, other.effects, song_bytes) +
         stamp_bytes(world, other);
}

}  // namespace skerry
