#pragma once

#include <algorithm>
#include <cstddef>
#include <functional>

namespace skerry {

struct Sortable {
  virtual bool less(size_t a, size_t b) = 0;
  virtual void swap(size_t a, size_t b) = 0;
};
/// A merge sort.
void sort_items(Sortable& items, size_t count);

/// Keeps equal items in their order. The standard sorts add 2 to 6 kB to the web player for each type and
/// ordering, so there all lists share a slower one.
template <class List, class Less = std::less<>>
void sort_list(List& list, Less is_less = {}) {
#ifdef __wasm__
  struct Items final : Sortable {
    Items(List& all, Less& order) : items(all), before(order) {}
    bool less(size_t a, size_t b) override { return before(items[a], items[b]); }
    void swap(size_t a, size_t b) override { std::swap(items[a], items[b]); }
    List& items;
    Less& before;
  } items(list, is_less);
  sort_items(items, list.size());
#else
  std::stable_sort(list.begin(), list.end(), is_less);
#endif
}

}  // namespace skerry
