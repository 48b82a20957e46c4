#pragma once

#include <string>

#include "editor/rules/steps/space.hpp"

namespace skerry::steps {

/// The most memory that a search takes.
inline constexpr size_t search_bytes = size_t{640} << 20;
inline constexpr int64_t any_effort = INT64_MAX;

struct Plan {
  SearchEnd end = SearchEnd::gave_up;
  std::string moves;
  bool shortest = false;

  bool wins() const { return end == SearchEnd::accepted; }
};

/// Finds a shortest win, going on from at most `effort` states. If `layouts` has any, which must be sorted,
/// it keeps to those.
Plan find_shortest(Space& space, int64_t effort, const Budget& budget,
                   std::span<const uint32_t> layouts = {});

enum class Exploring : uint8_t {
  hasty,     ///< Takes more steps left to be better than fewer, which can miss a win.
  thorough,  ///< Misses nothing, so that running out of states is a proof.
};
/// Finds some win in a puzzle too large for `find_shortest`, going on from at most `effort` changes to the
/// board.
Plan explore(Space& space, Exploring manner, int64_t effort, const Budget& budget);
/// Explores on past any win, for the sake of `Space::visits`. Returns whether it went everywhere.
bool roam(Space& space, int64_t effort, const Budget& budget);

/// A win with whatever stretches cut out that it can do without.
std::string trimmed_moves(const Board& start, std::string moves, const Budget& budget);
/// Tries for a shortest win with that effort, and then for any.
Plan find_win(const Board& start, int64_t effort, const Budget& budget);

}  // namespace skerry::steps
