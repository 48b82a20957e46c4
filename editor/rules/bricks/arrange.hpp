#pragma once

#include <functional>

#include "editor/rules/bricks/plan.hpp"
#include "editor/rules/search.hpp"

namespace skerry::bricks {

/// Equal for two layouts that add up the same numbers. It passes over the order of terms, zeros, spare signs,
/// and which of two containers with one target has which sum.
uint64_t idea_of(const Layout& layout, const Targets& targets);

/// Offers `accept` layouts that meet the targets and that drags can make, at least one of each idea, until it
/// returns true. Gives up after `effort` steps. Ends `exhausted` once it has offered all.
SearchEnd find_arrangements(const Puzzle& puzzle, int64_t effort, const Budget& budget,
                            const std::function<bool(const Layout&)>& accept);

}  // namespace skerry::bricks
