#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "editor/formats/formats.hpp"

namespace skerry::fuzz {

/// One reader to fuzz.
struct Target {
  enum Form {
    binary,   ///< An input is the file.
    text,     ///< An input is the file, and after it any others, each headed by a line "==> NAME".
    pack,     ///< An input is a pack without its checksum.
    link,     ///< As text, but a link's checksum is mended.
    members,  ///< An input is the number of a sample, and edits for `odd_world`.
  };
  std::string_view name;
  Form form;
  std::string_view file;  ///< Its extension picks the reader.
};

std::span<const Target> targets();

/// Exports of the samples, and the files of tests/fuzz/seeds that have the target's extension.
std::vector<std::string> seeds_of(const Target& target);

/// Reads an input as Skerry would. Its files are written to a scratch folder.
Result<Loaded> read_input(const Target& target, std::string_view input);

}  // namespace skerry::fuzz
