#pragma once

#include <vector>

#include "shared/base/id.hpp"

namespace skerry {

/// Where in some list each id is. It is no template, so the web player holds its code once.
class IdIndex {
 public:
  /// `index` must not be negative. It replaces any that the id had.
  void set(Id id, int index);
  /// -1 if it was never set.
  int find(Id id) const;
  bool contains(Id id) const { return find(id) >= 0; }
  bool empty() const { return used_ == 0; }

 private:
  struct Slot {
    Id id;
    int index = -1;
  };
  /// The id's slot, or the free one that it would take.
  size_t slot_of(Id id) const;

  std::vector<Slot> slots_;  ///< A power of two of them, at most half used.
  size_t used_ = 0;
};

}  // namespace skerry
