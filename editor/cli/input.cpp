#include "editor/cli/input.hpp"

#include <cstdio>

#include "editor/formats/editions/editions.hpp"
#include "editor/formats/formats.hpp"
#include "editor/io/failure.hpp"
#include "editor/rules/tools.hpp"
#include "shared/world/ids.hpp"
#include "shared/world/validate.hpp"

namespace skerry::cli {

Input load_input(const Request& request) {
  Input input;
  for (const std::string& name : request.inputs) {
    Loaded loaded = must(load_world(name));
    print_notes(loaded.notes);
    if (&name == &request.inputs.front()) {
      input.world = std::move(loaded.world);
    } else {
      merge_worlds(input.world, std::move(loaded.world));
    }
  }
  if (request.inputs.size() > 1) must(validate(input.world));
  input.world = must(edition_world(input.world, request.edition));
  if (!request.map.empty()) input.map = must(choose_map(input.world, request.map));
  return input;
}

void print_line(const std::string& text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fputc('\n', stdout);
  if (std::fflush(stdout) != 0 || std::ferror(stdout)) fail("", "cannot write to standard output");
}

void print_notes(const std::vector<std::string>& notes) {
  for (const std::string& note : notes) std::fprintf(stderr, "skerry: note: %s\n", note.c_str());
}

void note_if_unwinnable(const Input& input) {
  if (const auto note = unwinnable_note(input.world, input.map)) print_notes({*note});
}

}  // namespace skerry::cli
