// libFuzzer's entry points. It passes over arguments that begin with "--", so those are ours.

#include <cstdio>
#include <cstdlib>

#include "editor/io/failure.hpp"
#include "shared/base/random.hpp"
#include "shared/base/text.hpp"
#include "tests/fuzz/exercise.hpp"
#include "tests/fuzz/odd_world.hpp"
#include "tests/fuzz/targets.hpp"

/// Weak, as only the fuzzing build has it.
extern "C" [[gnu::weak]] size_t LLVMFuzzerMutate(uint8_t* data, size_t size, size_t max_size);

namespace skerry::fuzz {
namespace {

const Target*& chosen_target() {
  static const Target* target = nullptr;
  return target;
}

std::string_view option_in(std::span<char*> arguments, std::string_view prefix) {
  for (const std::string_view argument : arguments) {
    if (argument.starts_with(prefix)) return argument.substr(prefix.size());
  }
  return {};
}

void write_seeds(const Target& target, const Path& folder) {
  std::filesystem::create_directories(folder);
  int count = 0;
  for (const std::string& seed : seeds_of(target)) must(write_file(folder / cat("seed-", ++count), seed));
}

/// Blind changes of bytes seldom turn one number into a telling other one.
void replace_a_number(std::string& text, Random& random) {
  constexpr std::string_view digits = "-0123456789";
  std::vector<size_t> starts;
  for (size_t at = 2; at < text.size(); ++at) {
    // Rows of cells are left out, as they would outnumber all else.
    const std::string_view before = std::string_view(text).substr(at - 2, 2);
    const bool named =
        before == ": " || before == "\":" || before == "=\"" || before == ", " || before[1] == '[';
    if (named && digits.find(text[at]) != digits.npos) starts.push_back(at);
  }
  if (starts.empty()) return;
  const size_t start = starts[random.below(static_cast<int>(starts.size()))];
  text.replace(start, text.find_first_not_of(digits, start) - start,
               cat(edge_numbers[random.below(edge_numbers.size())]));
}

}  // namespace

/// With no `--target=NAME`, it lists them. `--seeds=FOLDER` gets the target's seeds.
extern "C" int LLVMFuzzerInitialize(const int* count, char*** words) {
  const std::span arguments(*words, *count);
  const std::string_view name = option_in(arguments, "--target=");
  for (const Target& target : targets()) {
    if (target.name == name) chosen_target() = &target;
  }
  if (!chosen_target()) {
    if (!name.empty()) std::fputs("There is no such target. These are all:\n", stderr);
    for (const Target& target : targets()) std::puts(std::string(target.name).c_str());
    std::exit(name.empty() ? 0 : 2);
  }
  if (const std::string_view folder = option_in(arguments, "--seeds="); !folder.empty())
    write_seeds(*chosen_target(), folder);
  return 0;
}

extern "C" size_t LLVMFuzzerCustomMutator(uint8_t* data, size_t size, size_t max_size, unsigned seed) {
  const Target::Form form = chosen_target()->form;
  Random random(seed);
  if ((form != Target::text && form != Target::members) || random.below(3) == 0)
    return LLVMFuzzerMutate(data, size, max_size);
  std::string input(data, data + size);
  if (form == Target::text) {
    replace_a_number(input, random);
  } else {
    for (int i = 0; i < 4; ++i) input += static_cast<char>(random.next());
  }
  if (input.size() > max_size || std::equal(input.begin(), input.end(), data, data + size))
    return LLVMFuzzerMutate(data, size, max_size);
  std::copy(input.begin(), input.end(), data);
  return input.size();
}

extern "C" int LLVMFuzzerTestOneInput(const uint8_t* data, size_t size) {
  const std::string_view input(reinterpret_cast<const char*>(data), size);
  const Result<Loaded> loaded = read_input(*chosen_target(), input);
  const Status kept = loaded ? exercise(loaded->world, content_hash(input)) : Done{};
  if (kept) return 0;
  std::fprintf(stderr, "Broken promise: %s\n", kept.error().message().c_str());
  std::abort();
}

}  // namespace skerry::fuzz
