#include "shared/pack/primer.hpp"

#include <optional>

namespace skerry {
namespace {

constexpr unsigned char primer_bytes[] = {
#include "shared/pack/primer_bytes.inc"
};

constexpr uint32_t even_chance = 32768;

std::optional<Models> learn_primer() {
  Models models;
  BitCoder coder({reinterpret_cast<const char*>(primer_bytes), sizeof primer_bytes}, int64_t{16} << 20);
  while (coder.code(false, even_chance) && !coder.failed()) {
    World world;
    code_world(coder, models, world);
  }
  if (coder.failed() || !coder.at_end()) return std::nullopt;
  return models;
}

}  // namespace

std::string encode_primer(std::vector<World> worlds) {
  Models models;
  BitCoder coder;
  for (World& world : worlds) {
    coder.code(true, even_chance);
    code_world(coder, models, world);
  }
  coder.code(false, even_chance);
  return coder.finish();
}

Models primed_models(BitCoder& coder) {
  static const std::optional<Models> primed = learn_primer();
  if (!primed) coder.fail("the schema no longer fits format 1; see \"Changing the format\" in docs/packs.md");
  return primed.value_or(Models{});
}

}  // namespace skerry
