#pragma once

#include <string>
#include <vector>

#include "shared/pack/note_model.hpp"
#include "shared/pack/plane_model.hpp"
#include "shared/pack/value_model.hpp"

namespace skerry {

/// All that the coder has learnt from the worlds that it has coded.
struct Models {
  ValueModel values;
  NoteModel notes;
  PlaneModel cells{PlaneModel::Symbols::cells};
  PlaneModel indices{PlaneModel::Symbols::indices};
  PlaneModel colors{PlaneModel::Symbols::colors};
  uint32_t worlds = 0;

  /// Starts on another world.
  void begin(BitCoder& coder) {
    values.begin(coder, ++worlds);
    for (PlaneModel* planes : {&cells, &indices, &colors}) planes->begin(coder, worlds);
  }
};

}  // namespace skerry
