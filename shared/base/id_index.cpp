#include "shared/base/id_index.hpp"

#include <algorithm>

namespace skerry {

size_t IdIndex::slot_of(Id id) const {
  const size_t mask = slots_.size() - 1;
  size_t at = static_cast<size_t>(scramble(id.value)) & mask;
  while (slots_[at].index >= 0 && slots_[at].id != id) at = (at + 1) & mask;
  return at;
}

void IdIndex::set(Id id, int index) {
  if (2 * used_ >= slots_.size()) {
    std::vector<Slot> old(std::max<size_t>(2 * slots_.size(), 8));
    old.swap(slots_);
    for (const Slot& slot : old) {
      if (slot.index >= 0) slots_[slot_of(slot.id)] = slot;
    }
  }
  Slot& slot = slots_[slot_of(id)];
  used_ += slot.index < 0;
  slot = {id, index};
}

int IdIndex::find(Id id) const { return empty() ? -1 : slots_[slot_of(id)].index; }

}  // namespace skerry
