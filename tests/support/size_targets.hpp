#pragma once

#include <cstddef>
#include <string>
#include <vector>

namespace skerry::test {

/// Whole packs or links, against the form that another game ships.
struct SizeTarget {
  std::string work;
  double ratio = 1;
  std::string unit;
  std::string peer_name;
  size_t peer = 0;  ///< Zero if the corpus is absent.
  size_t ours = 0;

  bool met() const { return static_cast<double>(ours) <= ratio * static_cast<double>(peer); }
};

std::vector<SizeTarget> size_targets();

}  // namespace skerry::test
