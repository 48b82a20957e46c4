#include "shared/pack/bit_coder.hpp"

#include <algorithm>
#include <bit>

namespace skerry {

BitCoder::BitCoder(std::string_view bytes, int64_t memory) : decoding_(true), in_(bytes), memory_(memory) {
  for (int i = 0; i < 4; ++i) shift();
}

void BitCoder::shift() {
  if (decoding()) {
    window_ = window_ << 8 | (position_ < in_.size() ? static_cast<uint8_t>(in_[position_]) : 0);
    if (++position_ > in_.size() + 4) fail("it ends too early");
  } else {
    out_ += static_cast<char>(high_ >> 24);
  }
  low_ <<= 8;
  high_ = high_ << 8 | 255;
}

uint32_t BitCoder::uniform(uint32_t value, uint32_t count) {
  uint32_t first = 0;
  while (count > 1) {
    const uint32_t lower = count / 2;
    const bool in_lower = code(value < first + lower, static_cast<uint32_t>((uint64_t{lower} << 16) / count));
    if (!in_lower) first += lower;
    count = in_lower ? lower : count - lower;
  }
  return first;
}

bool BitCoder::refuse_claim() {
  fail("it claims to hold far more than a pack of its size can");
  return false;
}

void BitCoder::fail(std::string cause) {
  if (!failed()) failure_ = std::move(cause);
}

int64_t BitCoder::bits() const {
  return static_cast<int64_t>(out_.size()) * 8 + std::countl_zero(high_ - low_);
}

std::string BitCoder::finish() {
  // The ends differ in their top byte, so one byte followed by zeros always falls between them.
  if (low_ != 0) out_ += static_cast<char>(high_ >> 24);
  return std::move(out_);
}

bool BitCoder::at_end() const {
  return window_ == (low_ != 0 ? high_ & 0xFF000000 : 0) &&
         in_.find_first_not_of('\0', position_) == std::string_view::npos;
}

}  // namespace skerry
