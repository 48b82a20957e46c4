#include "shared/base/sort.hpp"

#include <utility>
#include <vector>

namespace skerry {

void sort_items(Sortable& items, size_t count) {
  std::vector<size_t> order(count);
  std::vector<size_t> merged(count);
  for (size_t i = 0; i < count; ++i) order[i] = i;
  for (size_t run = 1; run < count; run *= 2, order.swap(merged)) {
    for (size_t out = 0; out < count;) {
      const size_t middle = std::min(out + run, count);
      const size_t end = std::min(middle + run, count);
      for (size_t left = out, right = middle; out < end; ++out) {
        const bool from_right = left == middle || (right < end && items.less(order[right], order[left]));
        merged[out] = order[from_right ? right++ : left++];
      }
    }
  }
  // Each cycle of the order is put in place by swaps, and marked as done.
  for (size_t start = 0; start < count; ++start) {
    size_t at = start;
    for (; order[at] != start; at = std::exchange(order[at], at)) items.swap(at, order[at]);
    order[at] = at;
  }
}

}  // namespace skerry
