#pragma once

#include <vector>

#include "shared/pack/mixer.hpp"
#include "shared/world/song.hpp"

namespace skerry {

/// Codes the notes of songs, each from those before it in the song and on its track.
///
/// A start is a number of pulses after the last, and the milliseconds by which it misses. Holds follow when
/// all starts are known, since a note tends to last until the next one of its track.
class NoteModel {
 public:
  void hurry() { mixer_.hurry(); }
  /// When decoding, `notes` are blank ones to fill in.
  void code(BitCoder& coder, std::vector<Note>& notes);

 private:
  Mixer mixer_{16, 20};
  uint32_t songs_ = 0;
};

}  // namespace skerry
