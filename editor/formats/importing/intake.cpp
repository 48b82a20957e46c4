#include "editor/formats/importing/intake.hpp"

#include <algorithm>

#include "editor/io/failure.hpp"
#include "resources/builtin.hpp"
#include "shared/world/validate.hpp"

namespace skerry::importing {

Intake::Intake(const Path& file) {
  loaded_.world.title = file.stem().string();
  loaded_.world.library = &builtin_library();
}

void Intake::note(const std::string& text) {
  if (noted_.insert(text).second) loaded_.notes.push_back(text);
}

void Intake::claim_cells(int64_t count) { must(validate_cell_count(cells_ += count)); }

Map& Intake::keep_map(Map map) {
  map.order = static_cast<int>(loaded_.world.maps.size());
  return loaded_.world.maps.emplace_back(std::move(map)).edit();
}

Loaded Intake::finish() {
  sort_parts(loaded_.world);
  must(validate(loaded_.world));
  return std::move(loaded_);
}

void fit_frame(World& world, int cell_width) {
  constexpr int smallest = 16;
  constexpr int largest = 256;  // Keeps the frame inside its limit.
  const Size usual = World{}.frame;
  world.tile_size = std::min(cell_width * ceil_div(smallest, cell_width), largest);
  world.frame = {usual.width * world.tile_size / smallest, usual.height * world.tile_size / smallest};
}

}  // namespace skerry::importing
