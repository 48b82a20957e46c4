#pragma once

#include "shared/pack/world_coder.hpp"

namespace skerry {

/// Codes the parts of a world that are no plain records: cells, pixels, recordings and places on a map.
/// Each function encodes its last argument, or decodes into it.
class BulkCoder {
 public:
  BulkCoder(BitCoder& coder, Models& models, const Coding& coding)
      : coder_(coder), models_(models), values_(models.values), coding_(coding) {}

  /// `grid` is one of the layer's, whose earlier members give its bounds.
  void code_grid(const Map& map, const Layer& layer, Grid& grid);
  /// The art's size is known already.
  void code_image(uint32_t context, Art& art);
  void code_recording(uint32_t context, SoundFile& file);
  void code_position(uint32_t context, const Map& map, Vec2& position);
  /// Cheap if it is a whole number of cells.
  void code_extent(uint32_t context, const Map& map, Vec2& extent);

 private:
  bool require(const Status& status);
  bool mixes(Size size);
  void code_cells(Rect bounds, Size cell_size, uint32_t family, Grid& grid);
  void charge_band(const Grid& grid, int y);

  BitCoder& coder_;
  Models& models_;
  ValueModel& values_;
  const Coding& coding_;
  int64_t cells_ = 0;
  int64_t mixed_ = 0;
};

}  // namespace skerry
