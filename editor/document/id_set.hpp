#pragma once

#include <algorithm>
#include <vector>

#include "shared/base/id.hpp"

namespace skerry {

/// A selection's ids, in one sorted list. Every entity of a map is looked up in it after each edit, which in
/// a tree of 100,000 would be mostly waiting for memory.
class IdSet {
 public:
  IdSet() = default;
  IdSet(std::initializer_list<Id> ids) : IdSet(std::vector(ids)) {}
  IdSet(std::vector<Id> ids) : ids_(std::move(ids)) {
    std::sort(ids_.begin(), ids_.end());
    ids_.erase(std::unique(ids_.begin(), ids_.end()), ids_.end());
  }

  bool operator==(const IdSet&) const = default;
  bool empty() const { return ids_.empty(); }
  size_t size() const { return ids_.size(); }
  auto begin() const { return ids_.begin(); }
  auto end() const { return ids_.end(); }

  bool contains(Id id) const {
    if (empty()) return false;
    // Without a branch that cannot be predicted, this is quicker than `std::binary_search`.
    const Id* first = ids_.data();
    for (size_t left = size(); left > 1; left -= left / 2)
      first += first[left / 2].value <= id.value ? left / 2 : 0;
    return *first == id;
  }

  /// Takes the id out if it is in, and otherwise puts it in.
  void toggle(Id id) {
    const auto place = std::lower_bound(ids_.begin(), ids_.end(), id);
    contains(id) ? ids_.erase(place) : ids_.insert(place, id);
  }

 private:
  std::vector<Id> ids_;
};

}  // namespace skerry
