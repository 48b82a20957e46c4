#pragma once

#include <cstddef>
#include <string_view>

#include "shared/base/color.hpp"

#define FROM_PAGE(name) [[clang::import_module("page"), clang::import_name(#name)]]
#define FOR_PAGE(name) [[clang::export_name(#name)]]

/// What page.js does for the player. Text crosses as UTF-8.
namespace skerry::page {

FROM_PAGE(setTitle) void set_title(const char* text, size_t size);
/// Shows a message in place of the game.
FROM_PAGE(refuse) void refuse(const char* text, size_t size);
/// The result of the call that the page is making.
FROM_PAGE(answer) void answer(const char* text, size_t size);
/// Hands the text that is stored under the key to `receive`.
FROM_PAGE(loadProgress) void load_progress(const char* key, size_t key_size);
FROM_PAGE(keepProgress) void keep_progress(const char* key, size_t key_size, const char* text, size_t size);

FROM_PAGE(show) void show(const Color* pixels, int width, int height);
/// Where the picture goes, in device pixels.
FROM_PAGE(place) void place(int x, int y, int width, int height);
FROM_PAGE(toggleFullscreen) void toggle_fullscreen();

/// Starts decoding a recording, which from then on goes by its address.
FROM_PAGE(decodeTape) void decode_tape(const char* file, size_t size);
/// Leaves `out` as it is past the recording's end.
FROM_PAGE(readTape) void read_tape(const char* file, double first, float* out, size_t count);

}  // namespace skerry::page
