#include "shared/pack/value_model.hpp"

#include <bit>
#include <cmath>

namespace skerry {
namespace {

enum ValueSet { flag_set, count_set, digit_set, byte_set, end_set, letter_set, word_start_set };

constexpr double powers_of_ten[] = {1, 10, 100, 1000, 10000, 100000, 1000000};
constexpr uint64_t raw_bits = std::size(powers_of_ten);

/// The text with its last number one higher: "m10" after "m09". Empty if it has no number.
std::string counted_on(std::string text) {
  const auto is_digit = [](char letter) { return letter >= '0' && letter <= '9'; };
  size_t end = text.size();
  while (end > 0 && !is_digit(text[end - 1])) --end;
  if (end == 0) return {};
  for (; end > 0 && text[end - 1] == '9'; --end) text[end - 1] = '0';
  if (end > 0 && is_digit(text[end - 1])) {
    ++text[end - 1];
  } else {
    text.insert(end, "1");
  }
  return text;
}

}  // namespace

void ValueModel::begin(BitCoder& coder, uint32_t number) {
  coder_ = &coder;
  world_ = number;
  histories_.assign(1 << 12, {});
  recent_ = {};
  topic = 0;
}

std::array<uint32_t, 7> ValueModel::contexts_for(uint32_t context, uint32_t hint) {
  const History& last = history_of(context);
  const uint32_t on_topic = with(context, topic);
  const uint32_t after_one = with(context, last[0]);
  return {on_topic,
          context,
          with(on_topic, hint),
          with(on_topic, world_),
          with(after_one, hint),
          with(with(after_one, last[1]), world_),
          with(with(context, recent_[0]), recent_[1])};
}

void ValueModel::note(uint32_t context, uint64_t value) {
  History& last = history_of(context);
  last = {static_cast<uint32_t>(value) + 1, last[0]};
}

bool ValueModel::flag(uint32_t context, bool value, uint32_t hint, int lean) {
  value = mixer_.code(*coder_, value, flag_set, contexts_for(context, hint), 0, lean);
  note(context, value);
  return value;
}

uint64_t ValueModel::count(uint32_t context, uint64_t value, uint32_t hint) {
  value = mixer_.count(*coder_, value, count_set, contexts_for(context, hint));
  note(context, value);
  recent_ = {static_cast<uint32_t>(value), recent_[0]};
  return value;
}

int64_t ValueModel::integer(uint32_t context, int64_t value, uint32_t hint) {
  return unfold_sign(count(context, fold_sign(value), hint));
}

uint8_t ValueModel::byte(uint32_t context, uint8_t value, uint32_t hint) {
  const auto contexts = contexts_for(context, hint);
  uint32_t node = 1;
  for (int bit = 7; bit >= 0; --bit)
    node += node + mixer_.code(*coder_, value >> bit & 1, byte_set, contexts, node);
  note(context, node);
  return static_cast<uint8_t>(node);
}

double ValueModel::number(uint32_t context, double value) {
  const auto scaled = [&](uint64_t digits) {
    const double exact = value * powers_of_ten[digits];
    return std::abs(value) < 1e9 ? (static_cast<int64_t>(exact * 2) + (exact < 0 ? -1 : 1)) / 2 : 0;
  };
  uint64_t digits = 0;
  while (digits < raw_bits && static_cast<double>(scaled(digits)) / powers_of_ten[digits] != value) ++digits;
  digits = count(context, digits);
  if (digits < raw_bits) {
    return static_cast<double>(integer(with(context, static_cast<uint32_t>(digits)), scaled(digits))) /
           powers_of_ten[digits];
  }
  value = std::bit_cast<double>(count(with(context, raw_bits), std::bit_cast<uint64_t>(value)));
  if (std::isfinite(value)) return value;
  coder_->fail("it holds a number that is not finite");
  return 0;
}

std::string ValueModel::spell(uint32_t context, const std::string& value) {
  std::string text;
  uint64_t recent = 0;  // The last eight letters, in lower case.
  uint32_t whole = context;
  uint32_t word = 0;
  uint32_t last_word = 0;
  uint32_t kinds = 0;  // Two bits a letter: other, digit, capital or small.
  while (coder_->charge(8)) {
    const auto four = static_cast<uint32_t>(recent);
    const std::array contexts{four & 0xFF,
                              kinds & 63,
                              four & 0xFFFF,
                              four & 0xFFFFFF,
                              four,
                              word,
                              whole,
                              with(word, last_word),
                              with(context, kinds & 3),
                              with(four, static_cast<uint32_t>(recent >> 32) & 0xFFFF)};
    if (mixer_.code(*coder_, text.size() == value.size(), end_set, contexts, 0, -600)) break;
    const uint8_t given = text.size() < value.size() ? value[text.size()] : 0;
    uint32_t node = 1;
    for (int bit = 7; bit >= 0; --bit)
      node +=
          node + mixer_.code(*coder_, given >> bit & 1, word ? letter_set : word_start_set, contexts, node);
    const uint32_t letter = node & 0xFF;
    const uint32_t kind = letter - 'a' < 26 ? 3 : letter - 'A' < 26 ? 2 : letter - '0' < 10;
    const uint32_t small = kind == 2 ? letter + 32 : letter;
    text += static_cast<char>(letter);
    recent = recent << 8 | small;
    kinds = kinds << 2 | kind;
    whole = with(whole, letter);
    if (kind < 2 && word) last_word = word;
    word = kind < 2 ? 0 : with(word, small);
  }
  return text;
}

uint32_t ValueModel::remember(const std::string& word) {
  const auto [entry, fresh] = word_numbers_.emplace(word, static_cast<uint32_t>(words_.size()));
  if (fresh) words_.push_back(word);
  return entry->second;
}

std::string ValueModel::text(uint32_t context, const std::string& value) {
  const uint32_t last = history_of(with(context, 0))[0] - 1;
  const std::string next = last < words_.size() ? counted_on(words_[last]) : std::string();
  const auto known = word_numbers_.find(value);
  uint64_t number = known == word_numbers_.end() ? words_.size() : known->second;
  if (!next.empty() && flag(with(context, 1), value == next)) {
    number = remember(next);
  } else if (flag(with(context, 2), number < words_.size())) {
    number = count(context, number);
  } else {
    number = remember(spell(context, value));
  }
  note(with(context, 0), number);
  if (number >= words_.size()) coder_->fail("it repeats a text that it never gave");
  if (coder_->failed()) return {};
  const std::string& word = words_[static_cast<size_t>(number)];
  return coder_->charge(3 * static_cast<int64_t>(word.size())) ? word : std::string();
}

}  // namespace skerry
