#include "editor/io/base64.hpp"

#include <algorithm>
#include <array>
#include <cstdint>

namespace skerry {
namespace {

constexpr std::string_view base64_alphabet =
    "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/";

}  // namespace

std::string to_base64(std::string_view bytes) {
  std::string text((bytes.size() + 2) / 3 * 4, '=');
  char* out = text.data();
  for (size_t at = 0; at < bytes.size(); at += 3, out += 4) {
    const size_t count = std::min<size_t>(3, bytes.size() - at);
    uint32_t bits = 0;
    for (size_t i = 0; i < count; ++i) bits |= uint32_t{static_cast<uint8_t>(bytes[at + i])} << (16 - 8 * i);
    for (size_t i = 0; i <= count; ++i) out[i] = base64_alphabet[bits >> (18 - 6 * i) & 63];
  }
  return text;
}

Result<std::string> from_base64(std::string_view text) {
  static constexpr auto values = [] {
    std::array<int8_t, 256> table{};
    table.fill(-1);
    for (int8_t i = 0; i < 64; ++i) table[static_cast<uint8_t>(base64_alphabet[i])] = i;
    return table;
  }();
  std::string bytes(text.size() / 4 * 3 + 3, '\0');
  char* out = bytes.data();
  uint32_t bits = 0;
  int count = 0;
  for (const char letter : text) {
    const int8_t value = values[static_cast<uint8_t>(letter)];
    if (value < 0 && std::string_view(" \t\r\n=").find(letter) != std::string_view::npos) continue;
    if (value < 0) return failure("the data is not valid base64");
    bits = bits << 6 | value;
    count += 6;
    if (count >= 8) *out++ = static_cast<char>(bits >> (count -= 8));
  }
  bytes.resize(out - bytes.data());
  return bytes;
}

}  // namespace skerry
