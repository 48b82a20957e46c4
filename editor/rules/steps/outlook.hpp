#pragma once

#include "runtime/rules/steps/board.hpp"

/// Bounds that need no search. They allow all that the game does, so what they rule out is proved.
namespace skerry::steps {

/// Whether the hero might ever enter each cell: if one key opened every lock, one crate filled every hole
/// and no piece were in the way.
std::vector<bool> hopeful_cells(const Board& board, bool count_steps = true);

inline constexpr int no_way = 1 << 20;
/// For each cell, the fewest steps over hopeful cells to a flag, or `no_way`.
std::vector<int> flag_distances(const Board& board);
/// The fewest cells of that ground on any way over hopeful cells to a flag, or `no_way`.
int fewest_on_the_way(const Board& board, Ground ground);

}  // namespace skerry::steps
