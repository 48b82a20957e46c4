#pragma once

#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "shared/pack/mixer.hpp"

namespace skerry {

constexpr uint32_t context_of(std::string_view text) {
  uint32_t context = 0;
  for (const char letter : text) context = with(context, static_cast<uint8_t>(letter));
  return context;
}

/// Codes flags, numbers and texts. Each context learns its own values: in all worlds so far, in this world,
/// under the present topic, and after the values that came before.
class ValueModel {
 public:
  /// Starts on a world. `number` sets what it learns apart from what earlier worlds taught.
  void begin(BitCoder& coder, uint32_t number);
  void hurry() { mixer_.hurry(); }

  /// What the values are about, such as a map's rules or an entity's type.
  uint32_t topic = 0;

  /// `hint` is anything else known to both sides that may predict the value.
  bool flag(uint32_t context, bool value, uint32_t hint = 0, int lean = 0);
  uint64_t count(uint32_t context, uint64_t value, uint32_t hint = 0);
  int64_t integer(uint32_t context, int64_t value, uint32_t hint = 0);
  uint8_t byte(uint32_t context, uint8_t value, uint32_t hint);
  /// Exact for every finite value; whole numbers and short decimals are cheap.
  double number(uint32_t context, double value);
  /// A text is the last one of its context counted on ("Level 2"), one given before, or else spelt.
  std::string text(uint32_t context, const std::string& value);

 private:
  /// The last two values of a context.
  using History = std::array<uint32_t, 2>;

  History& history_of(uint32_t context) { return histories_[context >> 20]; }
  std::array<uint32_t, 7> contexts_for(uint32_t context, uint32_t hint);
  void note(uint32_t context, uint64_t value);
  std::string spell(uint32_t context, const std::string& value);
  uint32_t remember(const std::string& word);

  BitCoder* coder_ = nullptr;
  uint32_t world_ = 0;
  Mixer mixer_{18, 8};
  std::vector<History> histories_;
  History recent_{};  ///< The last two numbers of any context.
  std::vector<std::string> words_;
  std::map<std::string, uint32_t> word_numbers_;
};

}  // namespace skerry
