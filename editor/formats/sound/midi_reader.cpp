#include <algorithm>
#include <array>
#include <cmath>
#include <list>
#include <map>

#include "editor/document/sound/instruments.hpp"
#include "editor/document/sound/song_edits.hpp"
#include "editor/formats/sound/binary_song.hpp"
#include "editor/formats/sound/midi.hpp"
#include "editor/io/failure.hpp"
#include "shared/base/text.hpp"
#include "shared/world/limits.hpp"

namespace skerry {
namespace {

constexpr size_t largest_midi_file = size_t{32} << 20;

/// A stretch of the file that knows where it is, for errors.
struct MidiBytes {
  std::string_view rest;
  size_t offset = 0;

  [[noreturn]] void refuse(std::string cause) const { fail(cat("byte ", offset), std::move(cause)); }
  MidiBytes take(size_t count) {
    if (count > rest.size())
      refuse(cat("it is cut short: ", counted(static_cast<int64_t>(count), "byte"), " should follow, not ",
                 rest.size()));
    const MidiBytes part{rest.substr(0, count), offset};
    rest.remove_prefix(count);
    offset += count;
    return part;
  }
  uint32_t number(size_t size) {
    uint32_t value = 0;
    for (const char byte : take(size).rest) value = value << 8 | static_cast<uint8_t>(byte);
    return value;
  }
  uint32_t varying_number() {
    uint32_t value = 0;
    for (int i = 0; i < 4; ++i) {
      const uint32_t byte = number(1);
      value = value << 7 | (byte & 127);
      if (byte < 128) return value;
    }
    refuse("a number runs over four bytes");
  }
  uint8_t data() {
    if (!rest.empty() && rest.front() & 128) refuse("a status byte stands where data should");
    return static_cast<uint8_t>(number(1));
  }
};

struct MidiEvent {
  int64_t tick = 0;
  std::string_view payload;
  uint32_t track = 0;
  uint8_t status = 0;
  uint8_t first = 0;  ///< For a meta event, its type.
  uint8_t second = 0;
};

void read_midi_track(MidiBytes bytes, uint32_t track, std::vector<MidiEvent>& events) {
  int64_t tick = 0;
  uint8_t running = 0;
  while (!bytes.rest.empty()) {
    MidiEvent event{.tick = tick += bytes.varying_number(), .track = track};
    const bool has_status = bytes.rest.empty() || bytes.rest.front() & 128;
    event.status = has_status ? static_cast<uint8_t>(bytes.number(1)) : running;
    if (event.status == 0) bytes.refuse("an event has no status byte");
    if (event.status < midi::exclusive) {
      running = event.status;
      event.first = bytes.data();
      const int kind = event.status & 0xF0;
      if (kind != midi::program && kind != midi::pressure) event.second = bytes.data();
    } else if (event.status == midi::meta || event.status == midi::exclusive ||
               event.status == midi::escape) {
      if (event.status == midi::meta) event.first = static_cast<uint8_t>(bytes.number(1));
      event.payload = bytes.take(bytes.varying_number()).rest;
    } else {
      bytes.refuse(cat("status 0x", hex(event.status, 2), " has no place in a file"));
    }
    events.push_back(event);
  }
}

/// Every track's events in the order that they happen.
struct MidiFile {
  uint32_t division = 0;
  std::vector<MidiEvent> events;
};

MidiFile read_midi_chunks(MidiBytes bytes) {
  if (!bytes.rest.starts_with("MThd")) fail("", "it is not a MIDI file: it does not begin with \"MThd\"");
  if (bytes.rest.size() > largest_midi_file)
    fail("", cat("a MIDI file has at most ", largest_midi_file >> 20, " MiB"));
  bytes.take(4);
  MidiBytes header = bytes.take(bytes.number(4));
  if (header.number(2) > 1) fail("", "only MIDI formats 0 and 1 are read");
  const uint32_t promised = header.number(2);
  MidiFile file{header.number(2)};
  if (file.division == 0 || file.division & 0x8000)
    fail("", "its time must be in ticks a beat, not SMPTE frames or zero");
  uint32_t tracks = 0;
  // Transfers and old programs leave such bytes after the last track.
  constexpr std::string_view padding("\0\x1A\r\n", 4);
  while (bytes.rest.find_first_not_of(padding) != std::string_view::npos) {
    const std::string_view kind = bytes.take(4).rest;
    if (kind == "MThd") bytes.refuse("there is a second header");
    const MidiBytes chunk = bytes.take(bytes.number(4));
    if (kind == "MTrk") read_midi_track(chunk, tracks++, file.events);
  }
  if (tracks < promised)
    bytes.refuse(cat("it is cut short: it has ", tracks, " of its ", counted(promised, "track")));
  std::stable_sort(file.events.begin(), file.events.end(),
                   [](const MidiEvent& a, const MidiEvent& b) { return a.tick < b.tick; });
  return file;
}

/// The nearest preset to a General MIDI program, which come in families of eight.
Track instrument_for_program(int program) {
  constexpr const char* families[] = {"Keys",    "Bell",  "Organ",   "Pluck", "Bass", "Strings",
                                      "Strings", "Brass", "Harmony", "Flute", "Lead", "Strings",
                                      "Strings", "Pluck", "Bell",    "Noise"};
  return instrument_preset(families[program / 8]);
}

/// Names in MIDI files are Latin-1 unless they are valid UTF-8.
std::string midi_text(std::string_view bytes) {
  bytes = trimmed(bytes.substr(0, bytes.find('\0')));
  bool valid = true;
  for (std::string_view rest = bytes; !rest.empty();) valid &= take_code_point(rest) != 0xFFFD;
  std::string words;
  for (const char byte : bytes) {
    const bool wide = !valid && byte & 128;
    if (wide) words += static_cast<char>(0xC0 | static_cast<uint8_t>(byte) >> 6);
    words += wide ? static_cast<char>(byte & 0xBF) : byte;
  }
  return words;
}

/// Plays the events through, and keeps what a song can hold.
class MidiPerformance {
 public:
  explicit MidiPerformance(const MidiFile& file) {
    int64_t tick = 0;
    for (const MidiEvent& event : file.events) {
      exact_ms_ += static_cast<double>(event.tick - tick) * beat_us_ / 1000 / file.division;
      tick = event.tick;
      if (exact_ms_ > limits::song_ms)
        fail("", cat("a song lasts at most ", limits::song_ms / 3600000, " hours"));
      song_.length = static_cast<int>(std::lround(exact_ms_));
      if (event.status == midi::meta) take_meta(event);
      if (event.status < midi::exclusive) take_message(event);
    }
  }

  Song finish(std::vector<std::string>& losses) {
    if (song_.notes.empty()) fail("", "it has no notes");
    make_tracks();
    if (song_.loop_start >= song_.length) song_.loop_start = 0;
    int64_t unclosed = 0;
    for (const auto& [key, notes] : open_) unclosed += std::ssize(notes);
    const auto report = [&](int64_t count, const char* what, const char* fate) {
      if (count > 0) losses.push_back(cat(counted(count, what), fate));
    };
    report(tempo_changes_, "tempo change", " went into the notes' times; the grid keeps the first tempo");
    report(unclosed, "note", " never ended, and got no length");
    report(unopened_, "note-off", " had no note to end");
    report(bends_, "pitch bend", " left out");
    report(controls_, "control change", " (volume, pan, pedal and the like) left out");
    report(late_programs_, "program change", " left out: a track has one instrument");
    return std::move(song_);
  }

 private:
  struct Channel {
    std::optional<uint32_t> source;  ///< The file's track that has its first note.
    std::optional<int> program;
  };

  void take_meta(const MidiEvent& event) {
    MidiBytes payload{event.payload};
    if (event.first == midi::track_name) names_.emplace(event.track, midi_text(event.payload));
    if (event.first == midi::marker && lower_case(event.payload) == lower_case(midi::loop_marker))
      song_.loop_start = song_.length;
    if (event.first == midi::time_signature && event.payload.size() >= 2 && song_.notes.empty()) {
      const uint32_t quarters = payload.number(1) * 4;
      song_.meter = std::clamp(static_cast<int>(quarters >> std::min(payload.number(1), 8U)), 1, 32);
    }
    if (event.first != midi::tempo || event.payload.size() != 3) return;
    const uint32_t beat_us = payload.number(3);
    if (beat_us == 0 || std::exchange(beat_us_, beat_us) == beat_us) return;
    if (event.tick > 0) return void(++tempo_changes_);
    song_.tempo = static_cast<int>(std::clamp(std::lround(60e6 / beat_us), 1L, 1000L));
  }

  void take_message(const MidiEvent& event) {
    const int kind = event.status & 0xF0;
    const int number = event.status & 15;
    Channel& channel = channels_[number];
    bends_ += kind == midi::bend;
    controls_ += kind == midi::control;
    if (kind == midi::program && channel.source) late_programs_ += channel.program != event.first;
    if (kind == midi::program && !channel.source) channel.program = event.first;
    if (kind != midi::note_on && kind != midi::note_off) return;
    std::list<size_t>& open = open_[{number, event.first}];
    if (kind == midi::note_on && event.second > 0) {
      if (song_.notes.size() == limits::song_notes)
        fail("", cat("a song has at most ", limits::song_notes, " notes"));
      if (!channel.source) channel.source = event.track;
      open.push_back(song_.notes.size());
      song_.notes.push_back(
          {.start = song_.length, .key = event.first, .track = number, .level = event.second});
    } else if (open.empty()) {
      ++unopened_;
    } else {
      Note& note = song_.notes[open.front()];
      note.hold = song_.length - note.start;
      open.pop_front();
    }
  }

  /// Channels 0 to 3 keep their numbers even when empty, as those pick the instruments of a .bs file.
  void make_tracks() {
    const std::vector<Track> plain = binary_song_tracks();
    std::array<int, midi::channels> track_of{};
    for (int number = 0; number < midi::channels; ++number) {
      const Channel& channel = channels_[number];
      if (!channel.source && number >= std::ssize(plain)) continue;
      Track track = number == midi::drum_channel ? instrument_preset("Drums")
                    : channel.program            ? instrument_for_program(*channel.program)
                                                 : plain[number % plain.size()];
      const auto same_source = [&](const Channel& other) { return other.source == channel.source; };
      if (channel.source && !names_[*channel.source].empty() &&
          std::count_if(channels_.begin(), channels_.end(), same_source) == 1)
        track.name = names_[*channel.source];
      track_of[number] = static_cast<int>(song_.tracks.size());
      must(add_track(song_, track));
    }
    for (Note& note : song_.notes) note.track = track_of[note.track];
  }

  Song song_;
  double exact_ms_ = 0;
  uint32_t beat_us_ = 500000;
  std::array<Channel, midi::channels> channels_;
  std::map<uint32_t, std::string> names_;
  std::map<std::pair<int, int>, std::list<size_t>> open_;  ///< By channel and key, oldest first.
  int64_t tempo_changes_ = 0;
  int64_t unopened_ = 0;
  int64_t bends_ = 0;
  int64_t controls_ = 0;
  int64_t late_programs_ = 0;
};

}  // namespace

Result<Song> decode_midi(std::string_view bytes, std::vector<std::string>& losses) {
  return guarded("", [&] { return MidiPerformance(read_midi_chunks({bytes})).finish(losses); });
}

}  // namespace skerry
