#include "shared/pack/pack.hpp"

#include <array>

#include "shared/base/text.hpp"
#include "shared/pack/primer.hpp"
#include "shared/world/validate.hpp"

namespace skerry {
namespace {

/// The first byte is 0xB0 plus the format's version. No UTF-8 text starts with such a byte.
constexpr uint8_t mark = 0xB0;
/// In place of a version: a world packed whole, for this build of Skerry alone.
constexpr int whole_format = 0;

/// A pack of up to this many bytes has a 16-bit checksum; a longer one has 32 bits.
constexpr size_t small_pack = 130;

/// The memory that decoding may take, so that a tiny file cannot claim a huge world.
constexpr int64_t free_memory = int64_t{32} << 20;
constexpr int64_t memory_per_byte = int64_t{32} << 10;

/// The reflected CRC with that polynomial; it notices any error within `width` neighbouring bits.
template <uint32_t Polynomial, int Width>
std::string crc(std::string_view bytes) {
  static constexpr auto table = [] {
    std::array<uint32_t, 256> entries{};
    for (uint32_t i = 0; i < 256; ++i) {
      entries[i] = i;
      for (int bit = 0; bit < 8; ++bit) entries[i] = entries[i] >> 1 ^ (entries[i] & 1 ? Polynomial : 0);
    }
    return entries;
  }();
  uint32_t sum = 0xFFFFFFFF >> (32 - Width);
  for (const char byte : bytes) sum = sum >> 8 ^ table[(sum ^ static_cast<uint8_t>(byte)) & 255];
  std::string out;
  for (int shift = 0; shift < Width; shift += 8) out += static_cast<char>(~sum >> shift);
  return out;
}

std::string checksum(std::string_view bytes) {
  return bytes.size() + 2 <= small_pack ? crc<0x8408, 16>(bytes) : crc<0xEDB88320, 32>(bytes);
}

/// Codes the body of a pack.
void code_body(BitCoder& coder, World& world, int format, Coding coding = {}) {
  coding.whole = format == whole_format;
  coding.format = coding.whole ? pack_format : format;
  Models models = coding.whole ? Models{} : primed_models(coder);
  code_world(coder, models, world, coding);
}

Result<std::string> encode_unchecked(World world, int format, const Coding& coding = {}) {
  BitCoder coder;
  code_body(coder, world, format, coding);
  if (coder.failed()) return failure(cat("the world cannot be packed: ", coder.failure()));
  std::string pack = static_cast<char>(mark + format) + coder.finish();
  // A world that compresses beyond belief is padded until a reader will believe it.
  const int64_t shortest = ceil_div(coder.charged() - free_memory, memory_per_byte);
  if (std::ssize(pack) < shortest) pack.resize(static_cast<size_t>(shortest));
  return with_checksum(std::move(pack));
}

Result<std::string> encode_checked(const World& world, int format) {
  Result<std::string> pack = encode_unchecked(world, format);
  if (!pack) return pack;
  const Result<World> decoded = decode_pack(*pack, world.library);
  if (decoded && *decoded == world) return pack;
  return failure(cat("the pack did not decode to the world that went in, so it was not written",
                     decoded ? "" : cat(" (", decoded.error().message(), ")")));
}

}  // namespace

std::string with_checksum(std::string body) { return body += checksum(body); }

bool starts_like_pack(std::string_view bytes) { return !bytes.empty() && (bytes.front() & 0xF0) == mark; }

Result<std::string> encode_pack(const World& world, Id start) {
  if (const Status valid = validate(world); !valid) return valid.error();
  return encode_checked(shipped_world(world, start), pack_format);
}

Result<PackSize> measure_pack(const World& world, Id start, const std::atomic<bool>* cancel) {
  if (const Status valid = validate(world); !valid) return valid.error();
  PackSize size;
  IdChanges original;
  const Result<std::string> pack = encode_unchecked(shipped_world(world, start, &original), pack_format,
                                                    {.parts = &size.parts, .cancel = cancel});
  if (!pack) return pack.error();
  size.bytes = pack->size();
  auto rest = static_cast<double>(size.bytes);
  for (PackPart& part : size.parts) {
    if (const auto id = original.find(part.id); id != original.end()) part.id = id->second;
    rest -= part.bytes;
  }
  size.parts.push_back({.bytes = rest});
  return size;
}

Result<std::string> encode_library(const World& library) { return encode_checked(library, whole_format); }

Result<std::string> encode_player_library(const World& library) {
  return encode_checked(without_editor_data(library), pack_format);
}

Result<World> decode_pack(std::string_view bytes, const World* library) {
  if (!starts_like_pack(bytes)) return failure("it is not a Skerry pack or link");
  const size_t sum_size = bytes.size() <= small_pack ? 2 : 4;
  const std::string_view body = bytes.substr(0, bytes.size() - std::min(sum_size, bytes.size()));
  if (body.empty() || checksum(body) != bytes.substr(body.size())) {
    return failure("it is damaged or cut short: its checksum does not match");
  }
  const int format = bytes.front() & 15;
  if (format > pack_format)
    return failure(cat("it is in pack format ", format, ", which needs a newer Skerry"));
  BitCoder coder(body.substr(1), free_memory + memory_per_byte * static_cast<int64_t>(body.size()));
  World world;
  code_body(coder, world, format);
  if (!coder.at_end()) coder.fail("its world does not end where it does");
  if (coder.failed()) return failure(cat("it is not a valid pack: ", coder.failure()));
  world.library = library;
  if (const Status valid = validate(world); !valid) return valid.error();
  sort_parts(world);
  return world;
}

}  // namespace skerry
