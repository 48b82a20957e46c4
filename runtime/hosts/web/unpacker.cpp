// A second, tiny module, which unpacks the player in the page and packs it in the build. It gets the player
// to two thirds of its gzipped size. It cannot use the packs' coder, which needs the standard library.

#include "runtime/hosts/web/code_model.hpp"
#include "runtime/hosts/web/page.hpp"

namespace skerry::squeeze {
namespace {

constexpr uint32_t room = 4 << 20;

struct Memory {
  CodeModel model;
  uint8_t packed[room]{};
  uint8_t plain[room]{};
  uint32_t plain_done = 0;
  uint32_t packed_done = 0;
  uint32_t low = 0;
  uint32_t high = 0;
};

/// An instance of the module does one job, and is then dropped.
Memory& memory() {
  static Memory instance;
  return instance;
}

}  // namespace

FOR_PAGE(packed) uint8_t* packed_bytes() { return memory().packed; }
FOR_PAGE(plain) uint8_t* plain_bytes() { return memory().plain; }

/// Packs or unpacks one more plain byte with a binary arithmetic coder, and returns how many packed ones
/// there are so far. A browser optimizes a function only between calls, so one call for all bytes would be
/// slow.
FOR_PAGE(code) uint32_t code_byte(bool packing) {
  auto& [model, packed, plain, done, used, low, high] = memory();
  if (done == 0) {
    model.start();
    high = UINT32_MAX;
  }
  for (int place = 7; place >= 0; --place) {
    const uint32_t middle = low + static_cast<uint32_t>(uint64_t{high - low} * model.predict() >> 16);
    const uint32_t window =
        uint32_t{packed[used]} << 24 | packed[used + 1] << 16 | packed[used + 2] << 8 | packed[used + 3];
    const uint32_t bit = packing ? plain[done] >> place & 1 : window <= middle;
    plain[done] |= bit << place;
    (bit ? high : low) = bit ? middle : middle + 1;
    model.learn(bit);
    for (; (low ^ high) >> 24 == 0; low <<= 8, high = high << 8 | 255) packed[used++] = high >> 24;
  }
  ++done;
  // If nothing follows, this byte and then zeros lie between the two.
  if (packing) packed[used] = high >> 24;
  return used + 1;
}

}  // namespace skerry::squeeze
