#pragma once

#include <string>
#include <vector>

#include "editor/cli/commands.hpp"
#include "shared/world/world.hpp"

namespace skerry::cli {

struct Input {
  World world;
  Id map;  ///< Absent without --map.
};

/// The request's inputs as one world. What was missing from them is printed as notes.
Input load_input(const Request& request);

/// Results go to standard output, and notes to standard error, so that a pipe gets only the former.
void print_line(const std::string& text);
void print_notes(const std::vector<std::string>& notes);
void note_if_unwinnable(const Input& input);

}  // namespace skerry::cli
