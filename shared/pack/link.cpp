#include "shared/pack/link.hpp"

#include "shared/base/text.hpp"
#include "shared/pack/pack.hpp"

namespace skerry {
namespace {

/// Letters and digits only: chat clients read "_", "*" and "~" as markup, and drop a final "-".
constexpr std::string_view link_digits = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
constexpr uint32_t link_base = link_digits.size();
/// What mail and chat put around or inside a long word.
constexpr std::string_view wrapping = " \t\r\n<>\"'`()[].,;:!?*_-";

/// 32 bytes fill 43 digits almost exactly. A shorter last block takes the fewest digits that hold it,
/// and no two sizes take the same number.
constexpr size_t block_bytes = 32;
constexpr size_t digits_for(size_t bytes) { return (bytes * 43 + block_bytes - 1) / block_bytes; }

/// Rewrites a big-endian number in another base, in exactly `length` places. False if it does not fit.
bool change_base(std::string number, uint32_t from, uint32_t to, size_t length, std::string& out) {
  std::string result(length, '\0');
  for (size_t place = length; place-- > 0;) {
    uint32_t rest = 0;
    for (char& digit : number) {
      rest = rest * from + static_cast<uint8_t>(digit);
      digit = static_cast<char>(rest / to);
      rest %= to;
    }
    result[place] = static_cast<char>(rest);
  }
  out += result;
  return number.find_first_not_of('\0') == std::string::npos;
}

}  // namespace

std::string link_from_pack(std::string_view pack, std::string_view player_url) {
  std::string link;
  for (size_t at = 0; at < pack.size(); at += block_bytes) {
    const std::string_view block = pack.substr(at, block_bytes);
    change_base(std::string(block), 256, link_base, digits_for(block.size()), link);
  }
  for (char& digit : link) digit = link_digits[static_cast<uint8_t>(digit)];
  return player_url.empty() ? link : cat(player_url.substr(0, player_url.find('#')), "#", link);
}

size_t link_length(size_t pack_bytes) { return digits_for(pack_bytes); }

Result<std::string> pack_from_link(std::string_view text) {
  text = without_byte_order_mark(text);
  text.remove_prefix(text.rfind('#') + 1);
  std::string values;
  for (size_t i = 0; i < text.size(); ++i) {
    if (wrapping.find(text[i]) != std::string_view::npos) continue;
    const size_t value = link_digits.find(text[i]);
    if (value == std::string_view::npos) {
      return Error{"", cat("character ", i + 1),
                   "it is not a Skerry link, which has only letters and digits"};
    }
    values += static_cast<char>(value);
  }
  std::string pack;
  for (size_t at = 0; at < values.size(); at += digits_for(block_bytes)) {
    const std::string block = values.substr(at, digits_for(block_bytes));
    const size_t bytes = block.size() * block_bytes / digits_for(block_bytes);
    const bool whole = change_base(block, link_base, 256, bytes, pack) && digits_for(bytes) == block.size();
    if (!starts_like_pack(pack)) break;
    if (!whole) return failure("the link is damaged or cut short");
  }
  if (!starts_like_pack(pack)) return failure("it is not a Skerry link");
  return pack;
}

bool looks_like_link(std::string_view text) {
  constexpr size_t shortest = 12;
  text = trimmed(text);
  return text.find('#') != std::string_view::npos ||
         (text.size() >= shortest && text.find_first_of("./\\") >= text.size() - 1);
}

Result<std::string> pack_from_file_content(std::string_view content) {
  return starts_like_pack(content) ? std::string(content) : pack_from_link(content);
}

}  // namespace skerry
