#pragma once

#include <span>

#include "tests/bench/bench.hpp"

/// Each feature on a large world, beside the same on one a tenth of the size.
namespace skerry::bench {

/// A world that is large in one way.
struct Subject {
  std::string_view name;
  World (*make)(bool large);
};
std::span<const Subject> subjects();

/// Whether to measure that cell of a table. To profile one, `SKERRY_BENCH_ONLY` names a part of "work,
/// subject".
bool is_wanted(std::string_view work, std::string_view subject);
/// As "120 ms (9.5x)".
std::string grown(double small, double large, const std::string& text);
void print_heading(const Words& cells);

}  // namespace skerry::bench
