#pragma once

#include <cstdint>

/// What a world may hold. Readers check a claimed size against these before they take memory for it.
namespace skerry::limits {

inline constexpr int map_side = 8192;
inline constexpr int layers = 64;
inline constexpr int64_t world_cells = int64_t{256} << 20;
inline constexpr int maps = 4096;
inline constexpr int image_side = 8192;
inline constexpr int64_t file_bytes = int64_t{1} << 30;

/// These two keep every pixel coordinate, and the sum of two, inside an `int`.
inline constexpr int cell_pixels = 4096;
inline constexpr int coordinate = 1 << 28;

inline constexpr int pattern_rules = 4096;
/// How many cells from its own a rule can test, and can put down tiles.
inline constexpr int pattern_radius = 4;
inline constexpr int pattern_reach = 64;
/// How many results the rules of one layer give in a cell.
inline constexpr int pattern_stack = 32;

inline constexpr int frame_side = 4096;
inline constexpr int song_ms = 4 * 60 * 60 * 1000;
inline constexpr int song_notes = 1 << 20;
inline constexpr int song_tracks = 64;
inline constexpr int recording_bytes = 64 << 20;
/// How deep field values, or tiles drawn under tiles, may nest.
inline constexpr int nesting = 16;

}  // namespace skerry::limits
