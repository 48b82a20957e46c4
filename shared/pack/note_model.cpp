#include "shared/pack/note_model.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

#include "shared/world/limits.hpp"

namespace skerry {
namespace {

/// The first of the two weight sets for each thing coded.
enum NoteSet {
  unit_set = 0,
  pulses_set = 2,
  track_set = 4,
  key_set = 6,
  miss_set = 8,
  hold_set = 10,
  level_set = 12,
  cents_set = 14,
  slide_set = 16,
  kind_set = 18
};

int pulses_in(int wait, int pulse) { return (wait + pulse / 2) / pulse; }

/// Of the first few different waits between notes, the one of which the others are most nearly multiples.
int find_pulse(const std::vector<Note>& notes) {
  constexpr size_t most_tried = 48;
  const auto wait_at = [&](size_t i) { return notes[i].start - notes[i - 1].start; };
  std::vector<int> tried;
  int best = 1;
  int64_t least = INT64_MAX;
  for (size_t i = 1; i < notes.size() && tried.size() < most_tried; ++i) {
    const int pulse = wait_at(i);
    if (pulse == 0 || std::find(tried.begin(), tried.end(), pulse) != tried.end()) continue;
    tried.push_back(pulse);
    int64_t bits = 0;
    for (size_t j = 1; j < notes.size(); ++j) {
      const int pulses = pulses_in(wait_at(j), pulse);
      bits += std::bit_width(fold_sign(pulses)) + 2 * std::bit_width(fold_sign(wait_at(j) - pulses * pulse));
    }
    if (bits < least) best = pulse;
    least = std::min(least, bits);
  }
  return best;
}

/// What a track has played lately. Lists of keys have a byte for each, the latest lowest.
struct Voice {
  uint32_t keys = 0;
  uint32_t clock = 0;
  uint32_t gap = 0;  ///< Pulses between its last two starts.
  uint32_t hold = 0;
  uint32_t level = 0;
  uint32_t next_start = UINT32_MAX;
};

class SongCoder {
 public:
  SongCoder(BitCoder& coder, Mixer& mixer, uint32_t song) : coder_(coder), mixer_(mixer), song_(song) {}

  void code(std::vector<Note>& notes) {
    int unit = 0;
    bool slides = false;
    bool levels = false;
    for (const Note& note : notes) {
      unit = std::gcd(unit, note.hold);
      slides = slides || note.slide_cents != 0 || note.slide_ms != 0;
      levels = levels || note.level != full_level;
    }
    pulse_ = 1 + count(unit_set, coder_.decoding() ? 0 : find_pulse(notes) - 1, {0});
    unit = count(unit_set, unit, {1});
    slides = count(kind_set, slides, {0}) != 0;
    levels = count(kind_set, levels, {1}) != 0;
    std::vector<uint32_t> phrases;
    for (size_t i = 0; i < notes.size() && !coder_.failed(); ++i) {
      code_onset(notes[i]);
      phrases.push_back(with(tune_[0], tune_[1]));
      if (levels) code_level(notes[i]);
      if (slides) code_slide(notes[i]);
    }
    if (unit > 0 && !coder_.failed()) code_holds(notes, phrases, unit);
  }

 private:
  /// From 0 to the length of the longest song, which is as large as anything about a note gets.
  int count(NoteSet set, int value, std::initializer_list<uint32_t> given) {
    std::array<uint32_t, Mixer::max_inputs> contexts{};
    std::transform(given.begin(), given.end(), contexts.begin(),
                   [&](uint32_t each) { return with(each, set); });
    const uint64_t coded =
        mixer_.count(coder_, static_cast<uint32_t>(value), set, {contexts.data(), given.size()});
    return in_range(static_cast<int64_t>(std::min<uint64_t>(coded, INT32_MAX)), limits::song_ms * 2);
  }

  int integer(NoteSet set, int value, std::initializer_list<uint32_t> contexts) {
    return static_cast<int>(unfold_sign(count(set, static_cast<int>(fold_sign(value)), contexts)));
  }

  int in_range(int64_t value, int most) {
    if (value >= 0 && value <= most) return static_cast<int>(value);
    coder_.fail("it holds a note that is out of range");
    return 0;
  }

  /// A context that holds only within this song.
  uint32_t own(uint32_t first, uint32_t second = 0) const { return with(with(song_, first), second); }

  void code_onset(Note& note) {
    const uint32_t last_two = own(tune_[0], tune_[1]);
    const uint32_t last_four = with(with(last_two, tune_[2]), tune_[3]);
    const int wait = coder_.decoding() ? 0 : note.start - start_;
    const int pulses = count(
        pulses_set, pulses_in(wait, pulse_),
        {own(rhythm_ & 0xFF), own(rhythm_ & 0xFFFF), own(rhythm_), own(tune_[0]), last_two, last_four,
         own(rhythm_ & 15, clock_ % 4), own(sounding_, clock_ % 12), own(sounding_, clock_ % 16), sounding_});
    clock_ += pulses;
    const uint32_t step = std::min(pulses, 15);
    if (pulses > 0) sounding_ = 0;
    rhythm_ = rhythm_ << 4 | step;

    const uint32_t after = with(step, rhythm_ >> 4 & 0xF0);
    const int track = count(track_set, note.track,
                            {own(after), own(rhythm_ & 0xFFFFF), own(rhythm_), own(tune_[0], step),
                             with(last_two, step), with(last_four, step), own(sounding_, clock_ % 4),
                             own(sounding_, clock_ % 12), own(sounding_, clock_ % 16), after});
    note.track = in_range(track, limits::song_tracks - 1);
    rhythm_ = rhythm_ << 4 | (note.track & 15);
    sounding_ = with(sounding_, note.track);
    note.key = code_key(note, step, last_two, last_four);
    tune_ = {with(note.track << 7 | note.key, step), tune_[0], tune_[1], tune_[2]};

    const int miss = integer(miss_set, wait - pulses_in(wait, pulse_) * pulse_,
                             {own(step), own(drift_, step == 0), own(with(drift_, note.track), step),
                              own(with(drift_, step), clock_ % 4), own(with(tune_[0], tune_[1]), drift_),
                              own(last_miss_, step == 0), step == 0});
    note.start = start_ = in_range(start_ + int64_t{pulses} * pulse_ + miss, limits::song_ms);
    last_miss_ = miss;
    drift_ = std::clamp(drift_ + miss, -8, 8);
  }

  /// Bit by bit from the top, so that a context can be where the choice lies relative to an earlier key.
  int code_key(const Note& note, uint32_t step, uint32_t last_two, uint32_t last_four) {
    Voice& voice = voices_[note.track];
    const auto track = static_cast<uint32_t>(note.track);
    const uint32_t gap = std::min(clock_ - voice.clock, 16U);
    const uint32_t place = track << 4 | step;
    const uint32_t before = voice.keys & 0xFF;
    const uint32_t leap = before - (voice.keys >> 8 & 0xFF);
    uint32_t key = 0;
    for (uint32_t bit = 64; bit > 0; bit >>= 1) {
      const uint32_t middle = key | bit;
      const auto from = [&](uint32_t other) { return with(bit, middle - other); };
      const std::array contexts{own(with(track, before), middle),
                                own(track, middle),
                                own(with(track, voice.keys & 0xFFFF), middle),
                                own(with(track, voice.keys), middle),
                                own(with(place, last_key_), middle),
                                with(with(last_two, place), middle),
                                with(with(last_four, place), middle),
                                with(from(before), gap == 0),
                                own(with(from(before), leap), track),
                                own(from(last_key_), track << 1 | (step == 0)),
                                own(from(voice.keys >> 8 & 0xFF), track),
                                own(with(bit, middle % 12)),
                                own(with(track, gap << 8 | voice.gap), middle)};
      if (mixer_.code(coder_, (note.key & bit) != 0, key_set + (bit < 8), contexts)) key = middle;
    }
    voice.keys = voice.keys << 8 | key;
    voice.clock = clock_;
    voice.gap = gap;
    last_key_ = key;
    return static_cast<int>(key);
  }

  void code_level(Note& note) {
    Voice& voice = voices_[note.track];
    note.level = count(level_set, note.level,
                       {own(note.track, voice.level), own(note.track), own(note.track, note.key),
                        own(note.track, clock_ % 4), own(tune_[0], tune_[1])});
    voice.level = note.level;
  }

  void code_slide(Note& note) {
    note.slide_cents = integer(cents_set, note.slide_cents, {own(note.track), own(tune_[0]), 0});
    note.slide_ms =
        count(slide_set, note.slide_ms, {own(note.slide_cents), own(tune_[0]), note.slide_cents == 0});
  }

  void code_holds(std::vector<Note>& notes, const std::vector<uint32_t>& phrases, int unit) {
    std::vector<uint32_t> gaps(notes.size());
    for (size_t i = notes.size(); i-- > 0;) {
      // A chord's notes all have the gap to the next chord.
      Voice& voice = voices_[notes[i].track];
      const auto start = static_cast<uint32_t>(notes[i].start);
      const uint32_t gap = std::min((voice.next_start - start + pulse_ / 2) / pulse_, 32U);
      gaps[i] = voice.gap = gap > 0 ? gap : voice.gap;
      voice.next_start = start;
    }
    uint32_t last = 0;
    for (size_t i = 0; i < notes.size() && !coder_.failed(); ++i) {
      Note& note = notes[i];
      Voice& voice = voices_[note.track];
      const uint32_t room = own(note.track, gaps[i]);
      const bool together = i > 0 && note.start - notes[i - 1].start < pulse_ / 2;
      last = voice.hold = count(hold_set, note.hold / unit,
                                {room, own(note.track), own(gaps[i]), with(room, voice.hold),
                                 with(room, note.key), with(room, phrases[i]), own(together, last), own(0)});
      note.hold = in_range(int64_t{last} * unit, limits::song_ms);
    }
  }

  BitCoder& coder_;
  Mixer& mixer_;
  uint32_t song_;
  int pulse_ = 1;
  int start_ = 0;
  int drift_ = 0;  ///< How far the starts have strayed from the pulse.
  int last_miss_ = 0;
  uint32_t clock_ = 0;     ///< In pulses.
  uint32_t rhythm_ = 0;    ///< The latest waits and tracks, four bits each.
  uint32_t sounding_ = 0;  ///< The tracks that have started a note on this pulse.
  uint32_t last_key_ = 0;
  std::array<uint32_t, 4> tune_{};  ///< The latest notes.
  std::array<Voice, limits::song_tracks> voices_{};
};

}  // namespace

void NoteModel::code(BitCoder& coder, std::vector<Note>& notes) {
  SongCoder(coder, mixer_, with(0, ++songs_)).code(notes);
}

}  // namespace skerry
