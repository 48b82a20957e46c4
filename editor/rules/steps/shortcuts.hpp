#pragma once

#include "editor/rules/steps/solver.hpp"
#include "editor/rules/tools.hpp"

namespace skerry::steps {

/// A saved replay that wins from the start.
struct Intended {
  std::string name;
  std::string moves;  ///< Without its bumps, and what it undid.
};
/// The one with the fewest moves.
std::optional<Intended> intended_win(const World& world, const Map& map, const Budget& budget);

/// Reports a win that is shorter than the intended one, and each thing that some win does without.
void find_shortcuts(const Map& map, const Board& board, const std::string& win,
                    const std::optional<Intended>& intended, const Budget& budget,
                    std::vector<Finding>& findings);

}  // namespace skerry::steps
