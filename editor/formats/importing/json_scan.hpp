#pragma once

#include <string_view>

/// Skipping through JSON text without parsing it, to keep its bulk out of the tree. Each returns the text's
/// size or more if what it looks for is missing.
namespace skerry::importing {

/// The quote that closes the one at `quote`.
inline size_t string_end(std::string_view text, size_t quote) {
  size_t at = quote + 1;
  while (at < text.size() && text[at] != '"') at += text[at] == '\\' ? 2 : 1;
  return at;
}

/// The bracket that closes the one at `at`.
inline size_t bracket_end(std::string_view text, size_t at) {
  for (size_t depth = 0; at < text.size(); ++at) {
    const char letter = text[at];
    if (letter == '"') at = string_end(text, at);
    if (letter == '{' || letter == '[') ++depth;
    if ((letter == '}' || letter == ']') && --depth == 0) break;
  }
  return at;
}

}  // namespace skerry::importing
