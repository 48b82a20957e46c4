#include "editor/session/disk.hpp"

namespace skerry {

Result<Disk::Written> Disk::save(const World& world, bool overwrite) {
  if (project) {
    const auto outcome = project->save(
        world, overwrite ? ProjectFolder::IfChanged::overwrite : ProjectFolder::IfChanged::refuse);
    return outcome ? Result<Written>({outcome->saved()}) : outcome.error();
  }
  if (!overwrite && tiled->changed_outside()) return Written{};
  Result<std::vector<std::string>> notes = tiled->save(world);
  return notes ? Result<Written>({true, std::move(*notes)}) : notes.error();
}

Result<bool> Disk::changed_outside() {
  if (!project) return tiled && tiled->changed_outside();
  const Result<FileNames> changed = project->changed_outside();
  return changed ? Result<bool>(!changed->empty()) : changed.error();
}

Result<Reload> Disk::reload() { return project ? project->reload() : tiled->reload(); }

void Disk::accept(Reload reload) { project ? project->accept(std::move(reload)) : tiled->accept(); }

}  // namespace skerry
