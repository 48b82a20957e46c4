#include "editor/formats/ship/web_page.hpp"

#include "editor/formats/editions/editions.hpp"
#include "editor/formats/ship/installed.hpp"
#include "editor/io/base64.hpp"
#include "editor/io/failure.hpp"
#include "shared/base/text.hpp"

namespace skerry {
namespace {

constexpr std::string_view pack_tag = "<script data-skerry-pack";

std::string html_escaped(std::string_view text) {
  std::string out;
  for (const char letter : text) {
    const bool special = std::string_view("<>&\"'").find(letter) != std::string_view::npos;
    out += special ? cat("&#", int{letter}, ";") : std::string(1, letter);
  }
  return out;
}

/// The part of a page from the first `opens` after `tag`, up to the next `closes`.
std::optional<std::string_view> slot_in(std::string_view page, std::string_view tag, char opens,
                                        char closes) {
  const size_t at = page.find(tag);
  const size_t first = at == std::string_view::npos ? at : page.find(opens, at + tag.size());
  const size_t end = first == std::string_view::npos ? first : page.find(closes, first + 1);
  if (end == std::string_view::npos) return std::nullopt;
  return page.substr(first + 1, end - first - 1);
}

}  // namespace

Path web_player_path() { return installed_path("share/skerry/player.html"); }

Result<std::string> page_with_game(std::string player, const World& world, std::string_view pack) {
  const auto fill = [&](std::string_view tag, char opens, char closes, const std::string& text) {
    const std::optional<std::string_view> slot = slot_in(player, tag, opens, closes);
    if (slot) player.replace(slot->data() - player.data(), slot->size(), text);
    return slot.has_value();
  };
  const bool filled = fill("<title", '>', '<', html_escaped(world.title.empty() ? "Skerry" : world.title)) &&
                      fill("<meta name=\"description\"", '"', '"', html_escaped(world.about)) &&
                      fill(pack_tag, '>', '<', to_base64(pack));
  if (!filled) return failure("it is not Skerry's web player");
  return player;
}

Result<std::string> write_web_page(const World& world, const ExportOptions& options, Output& output) {
  const std::string path = web_player_path().string();
  if (stamp_of(path) == FileStamp{})
    return Error{path, "", "the web player is missing; in a checkout, ./run build makes it"};
  const Result<std::string> page =
      page_with_game(must(read_file(path)), world, must(pack_for_export(world, options.map, output)));
  return page ? page : page.error().in_file(path);
}

Result<std::string> pack_in_page(std::string_view page) {
  const std::optional<std::string_view> slot = slot_in(page, pack_tag, '>', '<');
  if (!slot) return failure("it is not a page that Skerry exported, or it is cut short");
  if (trimmed(*slot).empty()) return failure("it is a player with no game of its own");
  return from_base64(*slot);
}

bool names_page_only(std::string_view text) {
  text = trimmed(text);
  const std::string scheme = lower_case(text.substr(0, 8));
  return (scheme.starts_with("file://") || scheme.starts_with("http://") || scheme.starts_with("https://")) &&
         text.find_first_of("#?") >= text.size() - 1;
}

Path file_at_address(std::string_view address) {
  constexpr std::string_view scheme = "file://";
  address = trimmed(address);
  if (!lower_case(address.substr(0, scheme.size())).starts_with(scheme)) return {};
  address = address.substr(0, address.find_first_of("?#")).substr(scheme.size());
  std::string path;
  for (size_t at = 0; at < address.size(); ++at) {
    const auto escaped =
        address[at] == '%' ? parse_integer<uint8_t>(address.substr(at + 1, 2), 16) : std::nullopt;
    path += escaped ? static_cast<char>(*escaped) : address[at];
    if (escaped) at += 2;
  }
  return path;
}

}  // namespace skerry
