#pragma once

#include <array>
#include <cstdint>

namespace skerry::squeeze {

constexpr uint32_t mix(uint32_t a, uint32_t b) {
  const uint32_t sum = (a * 0x2F0B4C47 + b + 1) * 0x9E3779B1;
  return sum ^ sum >> 15;
}

/// Follows a WebAssembly module byte by byte, to tell where its instructions begin. Outside the code section
/// each byte counts as one. Losing its way costs only bytes.
class CodeReader {
 public:
  uint32_t position = 0;
  uint32_t section = 0;
  uint32_t opcode = 0;                    ///< Of the instruction under way; zero between two.
  uint32_t operands = 0;                  ///< Still to come.
  uint32_t shift = 0;                     ///< Bits read of this operand.
  uint32_t current = 0;                   ///< A hash of this instruction so far.
  uint32_t opcodes = 0;                   ///< The last four.
  std::array<uint32_t, 3> before{};       ///< Hashes of the last instructions.
  std::array<uint32_t, 256> last_with{};  ///< Of the last with each opcode.

  void take(uint32_t byte) {
    constexpr uint32_t header_bytes = 8;
    ++position;
    if (position > header_bytes && position > section_end_ && operands == 0) {
      section = byte;
      begin(section_size, 1);
    } else if (operands == 0) {
      begin(byte, section == code_section ? operands_of(byte) : 0);
    } else {
      current = mix(current, byte);
      number_ |= (byte & 127) << (shift & 31);
      shift += 7;
      if (byte < 128 || opcode == f32_const || opcode == f64_const) end_operand();
    }
    if (operands > 0) return;
    last_with[opcode] = current;
    before = {current, before[0], before[1]};
    opcodes = opcodes << 8 | opcode;
    opcode = current = 0;
    if (section == code_section && position >= body_end_ && position < section_end_) begin(body_size, 1);
  }

 private:
  static constexpr uint32_t code_section = 10;
  enum Opcode : uint8_t {
    block = 0x02,
    branch_if_true = 0x04,
    branch = 0x0C,
    branch_table = 0x0E,
    leave = 0x0F,
    call_indirect = 0x11,
    local_get = 0x20,
    first_load = 0x28,
    last_store = 0x3E,
    f32_const = 0x43,
    f64_const = 0x44,
    prefixed = 0xFC,
    // Other parts of a module, which are read as if they were instructions.
    section_size = 0xF0,
    body_count,
    body_size,
    local_groups,
    list,
  };

  /// A float's operands are its bytes.
  static constexpr uint32_t operands_of(uint32_t code) {
    if (code == call_indirect || (code >= first_load && code <= last_store)) return 2;
    if (code == f32_const || code == f64_const) return code == f32_const ? 4 : 8;
    return (code >= block && code <= branch_if_true) ||
           (code >= branch && code < call_indirect && code != leave) ||
           (code >= local_get && code < f32_const) || code == prefixed;
  }

  void begin(uint32_t code, uint32_t count) {
    opcode = code;
    operands = count;
    current = mix(code, 0);
  }

  void end_operand() {
    constexpr uint32_t memory_copy = 10;
    constexpr uint32_t memory_fill = 11;
    const uint32_t value = number_;
    number_ = shift = 0;
    --operands;
    if (opcode == section_size) {
      section_end_ = position + value;
      if (section == code_section) begin(body_count, 1);
    } else if (opcode == body_size) {
      body_end_ = position + value;
      begin(local_groups, 1);
    } else if (opcode == local_groups || opcode == branch_table) {
      begin(list, opcode == local_groups ? 2 * value : value + 1);
    } else if (opcode == prefixed && (value == memory_copy || value == memory_fill)) {
      begin(list, value == memory_copy ? 2 : 1);
    }
  }

  uint32_t section_end_ = 0;
  uint32_t body_end_ = 0;
  uint32_t number_ = 0;
};

}  // namespace skerry::squeeze
