#pragma once

#include <string>

#include "runtime/rules/steps/board.hpp"

/// The pieces and mechanisms of a board, as a designer speaks of them.
namespace skerry::steps {

/// Whether a solution is expected to use it: a piece, key, lock, striker, trigger or start of a chain.
bool is_thing(Square square);
/// Whether one works the other: a key and a lock, or a striker and a gong or a trigger and a switch of one
/// color.
bool are_partners(Square a, Square b);
/// What it has to be paired with, as "gold gong". Empty if it needs nothing.
std::string partner_name(Square square);
/// As "silver trigger at 4,2", for a thing or a partner.
std::string thing_name(const Board& board, int cell);

}  // namespace skerry::steps
