#pragma once

#include "editor/rules/treasure/survey.hpp"

namespace skerry::treasure {

/// Looks for a win by playing the real game a step at a time, so it copes with any behaviors and wires, and
/// with jumping. It proves nothing if it finds none.
Solution explore(const Survey& survey, const Budget& budget);

}  // namespace skerry::treasure
