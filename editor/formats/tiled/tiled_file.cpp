#include "editor/formats/tiled/tiled_file.hpp"

#include "editor/formats/tiled/left_out.hpp"
#include "editor/formats/tiled/map_reader.hpp"
#include "editor/formats/tiled/tilesets.hpp"

namespace skerry {
namespace {

/// Replacing a file would get past its permissions, which is how version control locks one.
void require_writable(const Path& file) {
  using std::filesystem::perms;
  std::error_code ignored;
  if ((std::filesystem::status(file, ignored).permissions() & perms::owner_write) == perms::none)
    fail({file.string(), "", "it is read-only"});
}

}  // namespace

std::optional<TiledFile> TiledFile::of(const Path& file, const World& world, FileStamp stamp) {
  using namespace tiled;
  if (world.maps.size() != 1 || world.maps.front()->id != map_id(file) || extension_of(file) == ".world")
    return std::nullopt;
  const Json kept = kept_in(world.maps.front()->foreign);
  if (!kept.contains(first_gids_key)) return std::nullopt;
  TiledFile opened;
  Known& known = opened.known_ = {folder_of(file) / file.filename(), world};
  Output unused(file);
  const Destination links(unused, syntax_of(file), member(kept, links_key));
  for (const auto& tileset : world.tilesets) {
    const std::vector<Path> files = files_named_as(*tileset, links);
    known.linked.insert(known.linked.end(), files.begin(), files.end());
    if (const auto own = file_holding(*tileset, files)) known.tileset_files[tileset->id] = *own;
  }
  for (const auto& entry : member(kept, templates_key).items())
    known.linked.push_back(resolve(links.folder, entry.key()));
  known.version = opened.version_with(stamp);
  return opened;
}

Id TiledFile::map_id(const Path& file) { return tiled::imported_map_id(file.stem().string(), 0); }

Result<TiledFile> TiledFile::open(const Path& file, std::vector<std::string>& notes) {
  const FileStamp stamp = stamp_of(file);
  Result<Loaded> loaded = read_tmx(file);
  if (!loaded) return loaded.error();
  notes = std::move(loaded->notes);
  std::optional<TiledFile> opened = of(file, loaded->world, stamp);
  if (!opened) return Error{file.string(), "", "it is not a Tiled map"};
  return std::move(*opened);
}

Result<TiledFile> TiledFile::resume(const Path& file, uint64_t version) {
  std::vector<std::string> notes;
  Result<TiledFile> opened = open(file, notes);
  if (!opened || opened->known_.version == version) return opened;
  // What the work began from is gone. With nothing in its place, every part that differs counts as a clash.
  opened->known_.world = {};
  opened->known_.version = version;
  return opened;
}

uint64_t TiledFile::version_with(FileStamp of_map) const {
  Hasher hasher;
  const auto add = [&](FileStamp stamp) {
    hasher.add(static_cast<int64_t>(stamp.inode)).add(stamp.size).add(stamp.modified_ns);
  };
  add(of_map);
  for (const Path& file : known_.linked) add(stamp_of(file));
  return hasher.value();
}

bool TiledFile::changed_outside() const { return version_with(stamp_of(path())) != known_.version; }

Result<std::vector<std::string>> TiledFile::save(const World& world) {
  return guarded(path().string(), [&]() -> std::vector<std::string> {
    if (world.maps.empty()) fail("", "the world has no map to write");
    Fitted fitted = fit_to_tiled(world, map_id(path()), path().stem().string());
    if (fitted.left_out.empty() && fitted.world == known_.world && !changed_outside()) return {};
    World alone = world;
    alone.maps = {world.maps[index_of(world.maps, fitted.world.maps.front()->id)]};
    Output output(path());
    tiled::InPlace in_place{known_.tileset_files};
    const std::string text = tiled::map_text(alone, {}, output, tiled::syntax_of(path()), &in_place);
    require_writable(path());
    for (const auto& [file, bytes] : in_place.rewritten) require_writable(file);
    Status status = output.commit(text);
    if (!status) fail(status.error());
    for (const auto& [file, bytes] : in_place.rewritten) {
      if (status) status = write_file(file, bytes);
    }
    // Even if a tileset could not be written, the new map is no outside change.
    known_.version = version_with(stamp_of(path()));
    known_.world.maps = fitted.world.maps;
    must(status);
    drop_unused(in_place.side_files);
    known_.world = std::move(fitted.world);
    return output.notes();
  });
}

/// Baked tiles get a new file whenever they change, so that the old map is whole until the new one is there.
void TiledFile::drop_unused(const std::map<Path, bool>& side_files) {
  std::erase_if(known_.made, [&](const auto& entry) {
    const auto& [file, stamp] = entry;
    if (side_files.contains(file)) return false;
    std::error_code ignored;
    if (stamp_of(file) == stamp) std::filesystem::remove(file, ignored);
    return true;
  });
  for (const auto& [file, is_new] : side_files) {
    if (is_new) known_.made[file] = stamp_of(file);
  }
}

Result<Reload> TiledFile::reload() {
  Reload reload{known_.world};
  Result<TiledFile> now = open(path(), reload.notes);
  if (!now) return now.error();
  reload.disk.world = now->known_.world;
  reloaded_ = std::move(now->known_);
  return reload;
}

void TiledFile::accept() {
  if (reloaded_) known_ = std::move(*reloaded_);
  reloaded_.reset();
}

}  // namespace skerry
